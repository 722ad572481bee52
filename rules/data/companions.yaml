# swarm: how many of them one Champion can bring.
companions:
  mr-handy:
    name: Mr. Handy
    kind: robot
    rank: grunt
    stats: {S: 5, P: 5, E: 5, C: 0, I: 1, A: 4, L: 1}
    health: 3
    perks: [hardy, machine, programmed]
    source: community
    weapon_sets:
      robot-lasers-and-various-appendages: {weapons: [robot-lasers, various-appendages], rating: 52}
      medical-unit: {weapons: [robot-lasers, various-appendages], perks: [medic], rating: 57}
      robot-lasers-and-various-appendages-and-flamer: {weapons: [robot-lasers, various-appendages, flamer], rating: 60}
  protectron:
    name: Protectron
    kind: robot
    rank: grunt
    stats: {S: 4, P: 5, E: 5, C: 0, I: 1, A: 2, L: 1}
    health: 2
    perks: [hardy, machine, programmed, self-destruct]
    source: community
    weapon_sets:
      nail-gun-and-robot-bash: {weapons: [nail-gun, robot-bash], rating: 30}
      robot-lasers-and-robot-bash: {weapons: [robot-lasers, robot-bash], rating: 32}
      medical-unit: {weapons: [robot-bash], perks: [medic], rating: 33}
      hand-cryojet-and-robot-bash: {weapons: [hand-cryojet, robot-bash], rating: 35}
      robot-lasers-and-shock-hand: {weapons: [robot-lasers, shock-hand], rating: 35}
  eyebot:
    name: Eyebot
    kind: robot
    rank: grunt
    stats: {S: 2, P: 4, E: 4, C: 0, I: 1, A: 5, L: 1}
    health: 1
    perks: [bullet-magnet, eye-catching, flight, machine, programmed]
    source: community
    weapon_sets:
      eyebot-laser: {weapons: [eyebot-laser], rating: 15}
  securitron-mk-1-0:
    name: Securitron MK 1.0
    kind: robot
    rank: grunt
    stats: {S: 5, P: 5, E: 6, C: 0, I: 1, A: 2, L: 2}
    health: 2
    perks: [burly, hardy, machine, programmed]
    source: community
    weapon_sets:
      robot-lasers-and-securitron-smg-and-robot-bash: {weapons: [robot-lasers, securitron-smg, robot-bash], rating: 45}
  securitron-mk-2-0:
    name: Securitron MK 2.0
    kind: robot
    rank: grunt
    stats: {S: 5, P: 6, E: 7, C: 0, I: 1, A: 2, L: 2}
    health: 2
    perks: [burly, hardy, lifegiver, machine, programmed]
    source: community
    weapon_sets:
      robot-lasers-and-securitron-smg-and-robot-bash-and-shoulder-launchers: {weapons: [robot-lasers, securitron-smg,
          robot-bash, shoulder-launchers], rating: 70}
  nukatron:
    name: Nukatron
    kind: robot
    rank: grunt
    stats: {S: 4, P: 5, E: 5, C: 0, I: 1, A: 2, L: 1}
    health: 2
    perks: [hardy, machine, programmed, self-destruct]
    source: community
    weapon_sets:
      robot-lasers-and-robot-bash: {weapons: [robot-lasers, robot-bash], rating: 30}
      nuka-dispenser-and-robot-bash: {weapons: [nuka-dispenser, robot-bash], rating: 25}
      robot-bash: {weapons: [robot-bash], rating: 20}
  mr-frothy:
    name: Mr. Frothy
    kind: robot
    rank: grunt
    stats: {S: 5, P: 5, E: 6, C: 0, I: 1, A: 4, L: 1}
    health: 3
    perks: [flight, hardy, machine, programmed, self-destruct]
    source: community
    weapon_sets:
      nuka-dispenser-and-robot-bash: {weapons: [nuka-dispenser, robot-bash], rating: 40}
  brahmin:
    name: Brahmin
    kind: creature
    rank: grunt
    stats: {S: 4, P: 3, E: 5, C: 1, I: 1, A: 2, L: 1}
    health: 2
    perks: [beast, rad-resistant]
    source: community
    weapon_sets:
      trample: {weapons: [trample], rating: 15}
  bloatfly:
    name: Bloatfly
    kind: creature
    rank: grunt
    stats: {S: 2, P: 3, E: 2, C: 1, I: 1, A: 3, L: 1}
    health: 1
    perks: [beast, flight, rad-resistant, swarm]
    swarm: 3
    source: community
    weapon_sets:
      bloatfly-larvae: {weapons: [bloatfly-larvae], rating: 5}
  bloodbug:
    name: Bloodbug
    kind: creature
    rank: grunt
    stats: {S: 3, P: 2, E: 3, C: 1, I: 1, A: 3, L: 1}
    health: 1
    perks: [beast, flight, rad-resistant, swarm]
    swarm: 3
    source: community
    weapon_sets:
      bloodbug-proboscis: {weapons: [bloodbug-proboscis], rating: 10}
  deathclaw:
    name: Deathclaw
    kind: creature
    rank: grunt
    stats: {S: 7, P: 2, E: 6, C: 1, I: 1, A: 5, L: 1}
    health: 3
    perks: [beast, blitz, burly, rad-resistant, wide-swings]
    source: community
    weapon_sets:
      deathclaw-claws: {weapons: [deathclaw-claws], rating: 70}
  mongrel:
    name: Mongrel
    kind: creature
    rank: grunt
    stats: {S: 4, P: 4, E: 4, C: 1, I: 2, A: 4, L: 1}
    health: 1
    perks: [beast, rad-resistant, sprint, swarm]
    swarm: 3
    source: community
    weapon_sets:
      claws-and-jaws: {weapons: [claws-and-jaws], rating: 10}
  radstag:
    name: Radstag
    kind: creature
    rank: grunt
    stats: {S: 4, P: 3, E: 4, C: 1, I: 1, A: 3, L: 1}
    health: 1
    perks: [beast, rad-resistant]
    source: community
    weapon_sets:
      radstag-antlers: {weapons: [radstag-antlers], rating: 10}
  radstag-doe:
    name: Radstag Doe
    kind: creature
    rank: grunt
    stats: {S: 3, P: 3, E: 3, C: 1, I: 1, A: 3, L: 1}
    health: 1
    perks: [beast, rad-resistant, swarm]
    swarm: 3
    source: community
    weapon_sets:
      doe-shove: {weapons: [doe-shove], rating: 5}
  yao-guai:
    name: Yao Guai
    kind: creature
    rank: grunt
    stats: {S: 7, P: 3, E: 7, C: 1, I: 1, A: 4, L: 1}
    health: 3
    perks: [beast, burly, freight-train, hardy, rad-resistant]
    source: community
    weapon_sets:
      yao-guai-claws-and-jaws: {weapons: [yao-guai-claws-and-jaws], rating: 70}
  mirelurk:
    name: Mirelurk
    kind: creature
    rank: grunt
    stats: {S: 5, P: 2, E: 4, C: 1, I: 1, A: 3, L: 1}
    health: 2
    perks: [beast, burly, rad-resistant]
    source: community
    weapon_sets:
      mirelurk-claws: {weapons: [mirelurk-claws], rating: 17}
  mole-rat:
    name: Mole Rat
    kind: creature
    rank: grunt
    stats: {S: 3, P: 2, E: 3, C: 1, I: 1, A: 3, L: 1}
    health: 1
    perks: [beast, burrowing, disposable, rad-resistant, swarm]
    swarm: 3
    source: community
    weapon_sets:
      claws-and-jaws: {weapons: [claws-and-jaws], rating: 6}
