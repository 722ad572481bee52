# Limits are for Tiers 1, 2 and 3. No source gives this Faction's Training Table, so it has none here.
factions:
  automatrons:
    name: Automatrons
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder]
    limits:
      upgrades: [4, 6, 8]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: [You Will Rue the Day!, The Flesh is Weak but Steel is Strong!]
    captive_table: toil-for-the-mechanist
    machine_captive_table: toil-for-the-mechanist-machines
    classes:
      the-mechanist:
        name: The Mechanist
        rank: champion
        leader: true
        stats: {S: 4, P: 5, E: 5, C: 5, I: 7, A: 5, L: 3}
        health: 3
        perks: [natural-leader, stealth-boy]
        source: community
        weapon_sets:
          laser-pistol-and-mr-handy-buzz-blade: {weapons: [laser-pistol, mr-handy-buzz-blade], rating: 42}
      legendary-assaultron:
        name: Legendary Assaultron
        rank: champion
        stats: {S: 6, P: 6, E: 5, C: 1, I: 1, A: 5, L: 2}
        health: 2
        perks: [all-the-toys, hardy, machine, sprint]
        source: community
        weapon_sets:
          stunning-claws-and-assaultron-eye-beam: {weapons: [stunning-claws, assaultron-eye-beam], rating: 40}
          assaultron-claws-and-assaultron-eye-beam: {weapons: [assaultron-claws, assaultron-eye-beam], rating: 45}
          shishkebab-and-assaultron-eye-beam: {weapons: [shishkebab, assaultron-eye-beam], rating: 49}
      robobrain:
        name: Robobrain
        rank: champion
        stats: {S: 4, P: 4, E: 5, C: 4, I: 5, A: 4, L: 2}
        health: 2
        perks: [hardy, machine]
        source: community
        weapon_sets:
          robot-bash-and-robot-lasers: {weapons: [robot-bash, robot-lasers], rating: 35}
          robot-bash-and-mesmetron: {weapons: [robot-bash, mesmetron], rating: 39}
      mr-handy:
        name: Mr. Handy
        rank: grunt
        stats: {S: 5, P: 5, E: 5, C: 1, I: 1, A: 4, L: 1}
        health: 3
        perks: [all-the-toys, hardy, machine]
        source: community
        weapon_sets:
          robot-lasers-and-various-appendages: {weapons: [robot-lasers, various-appendages], rating: 52}
          medical-unit: {weapons: [robot-lasers, various-appendages], perks: [medic], rating: 57}
          flamer-and-robot-lasers-and-various-appendages: {weapons: [flamer, robot-lasers, various-appendages], rating: 60}
      protectron:
        name: Protectron
        rank: grunt
        stats: {S: 4, P: 5, E: 5, C: 1, I: 1, A: 2, L: 1}
        health: 2
        perks: [all-the-toys, hardy, machine, self-destruct]
        source: community
        weapon_sets:
          nail-gun-and-robot-bash: {weapons: [nail-gun, robot-bash], rating: 30}
          robot-lasers-and-robot-bash: {weapons: [robot-lasers, robot-bash], rating: 32}
          medical-unit: {weapons: [robot-bash], perks: [medic], rating: 33}
          hand-cryojet-and-robot-bash: {weapons: [hand-cryojet, robot-bash], rating: 35}
          robot-lasers-and-shock-hand: {weapons: [robot-lasers, shock-hand], rating: 35}
      eyebot:
        name: Eyebot
        rank: grunt
        stats: {S: 2, P: 4, E: 4, C: 1, I: 1, A: 5, L: 1}
        health: 1
        perks: [all-the-toys, bullet-magnet, eye-catching, flight, machine]
        source: community
        weapon_sets:
          eyebot-laser: {weapons: [eyebot-laser], rating: 15}
    training:
      source: community
      champion_rating_unless_perk: all-the-toys
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables: {}
    quest_lines:
      mechanical-menace:
        name: Mechanical Menace
        source: community
        goals:
        - tier: 1
          target: 4
          text: Use the Ploy You Will Rue the Day!
          event: use_ploy
          where: {ploy: you-will-rue-the-day}
        - tier: 1
          target: 3
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 1
          target: 8
          text: Rummage for Caps and Parts
          event: table_event
          where: {what: rummage-caps-parts}
        - tier: 2
          target: 5
          text: Give a model an Upgrade
          event: upgrade_model
          auto: true
        - tier: 2
          target: 6
          text: Take the Recuperate action
          event: story_action
          where: {action: recuperate}
          auto: true
        - tier: 2
          target: 1
          text: Roll on the Vault Table
          event: story_event
          where: {what: vault-roll}
          auto: true
        - tier: 3
          target: 6
          text: Play a Scavenge Parts game
          event: play_game
          where: {objectives: [scavenge-parts]}
          auto: true
        - tier: 3
          target: 1
          text: Teach one model its 4th Perk
          event: gain_perk
          where: {nth: 4}
          auto: true
        - tier: 3
          target: 3
          text: Take the Scout action
          event: story_action
          where: {action: scout}
          auto: true
        - tier: 3
          target: 1
          text: Have a Machine with a statistic of 9
          event: have_at_least
          where: {measure: model-stat, min: 9, perk: machine}
          auto: true
      an-age-of-robots:
        name: An Age of Robots
        source: community
        goals:
        - tier: 1
          target: 10
          text: Take a Running Shot
          event: table_event
          where: {what: running-shot}
        - tier: 1
          target: 4
          text: Use the Ploy The Flesh is Weak but Steel is Strong!
          event: use_ploy
          where: {ploy: the-flesh-is-weak-but-steel-is-strong}
        - tier: 1
          target: 1
          text: Take the Expand action
          event: story_action
          where: {action: expand}
          auto: true
        - tier: 2
          target: 10
          text: Give an enemy Fatigue with Suppress
          event: table_event
          where: {what: suppress-fatigue}
        - tier: 2
          target: 1
          text: Take the Toil for the Mechanist action
          event: story_action
          where: {action: toil-for-the-mechanist}
          auto: true
        - tier: 2
          target: 3
          text: Modify a weapon
          event: modify_weapon
          auto: true
        - tier: 3
          target: 3
          text: End a Story Phase with 6 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 6, when: story_phase_end}
          auto: true
        - tier: 3
          target: 10
          text: Deal Harm with Self-Destruct
          event: table_event
          where: {what: self-destruct-harm}
        - tier: 3
          target: 4
          text: End a Story Phase with 3 different weapon sets among your Mr. Handy and Protectron models
          event: have_at_least
          where: {measure: distinct-weapon-sets, min: 3, classes: [mr-handy, protectron], when: story_phase_end}
          auto: true
        - tier: 3
          target: 4
          text: End a game with more Machines than other models
          event: table_event
          where: {what: machine-majority}
      the-superhuman-gambit:
        name: The Superhuman Gambit
        source: community
        goals:
        - tier: 1
          target: 3
          text: Earn 4 or more XP in a game
          event: earn_xp
          where: {min: 4}
          auto: true
        - tier: 1
          target: 3
          text: Play a game as the Defender
          event: play_game
          where: {role: defender}
          auto: true
        - tier: 1
          target: 4
          text: Mark a rival
          event: story_event
          where: {what: mark-rival}
        - tier: 2
          target: 6
          text: Incapacitate an enemy Champion with your Leader
          event: incapacitate
          where: {victim: champion, by: leader}
          auto: true
        - tier: 2
          target: 4
          text: Take the Set Bounty action
          event: story_action
          where: {action: set-bounty}
          auto: true
        - tier: 2
          target: 1
          text: Play an Annihilation game
          event: play_game
          where: {objectives: [annihilation]}
          auto: true
        - tier: 3
          target: 4
          text: Incapacitate an enemy Leader with your Leader
          event: incapacitate
          where: {victim: leader, by: leader}
          auto: true
        - tier: 3
          target: 3
          text: Play a Raid game as the Attacker
          event: play_game
          where: {objectives: [raid], role: attacker}
          auto: true
        - tier: 3
          target: 1
          text: Have 5 or more Champions
          event: have_at_least
          where: {measure: champions, min: 5}
          auto: true
        - tier: 3
          target: 10
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
