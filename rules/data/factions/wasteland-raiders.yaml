# Limits are for Tiers 1, 2 and 3. No source gives this Faction's Training Table, so it has none here.
factions:
  wasteland-raiders:
    name: Wasteland Raiders
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder, Sneki-snek/Fallout-Factions,
      trevorius/Fallout-Factions-Tracker, snoopuk/FalloutFactions2026]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 5, 5]
      facilities: [2, 4, 6]
    ploys: [In Moderation, Oh Yeah!]
    captive_table: sell-captive
    classes:
      boss:
        name: Boss
        rank: champion
        leader: true
        stats: {S: 5, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [natural-leader, personal-stash, power-armor]
        source: community
        weapon_sets:
          44-pistol-and-machete: {weapons: [44-pistol, machete], rating: 40}
          assault-rifle: {weapons: [assault-rifle], rating: 45}
          combat-rifle-and-baseball-bat: {weapons: [combat-rifle, baseball-bat], rating: 48}
          minigun: {weapons: [minigun], rating: 54}
      butcher:
        name: Butcher
        rank: champion
        stats: {S: 5, P: 5, E: 5, C: 4, I: 4, A: 5, L: 2}
        health: 2
        perks: [power-armor, sticky-fingers]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          hunting-rifle: {weapons: [hunting-rifle], rating: 41}
          flamer: {weapons: [flamer], rating: 45}
          missile-launcher: {weapons: [missile-launcher], rating: 56}
      veteran:
        name: Veteran
        rank: champion
        stats: {S: 4, P: 4, E: 4, C: 4, I: 4, A: 4, L: 2}
        health: 2
        perks: [sticky-fingers]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          pipe-pistol-and-hand-weapon: {weapons: [pipe-pistol, hand-weapon], rating: 23}
          pipe-pistol-and-machete: {weapons: [pipe-pistol, machete], rating: 24}
          sawn-off-shotgun: {weapons: [sawn-off-shotgun], rating: 25}
          pipe-rifle: {weapons: [pipe-rifle], rating: 25}
      scavver:
        name: Scavver
        rank: grunt
        stats: {S: 3, P: 4, E: 4, C: 3, I: 3, A: 3, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          short-hunting-rifle: {weapons: [short-hunting-rifle], rating: 16}
          pipe-rifle: {weapons: [pipe-rifle], rating: 18}
          sawn-off-shotgun: {weapons: [sawn-off-shotgun], rating: 18}
          automatic-pipe-rifle: {weapons: [automatic-pipe-rifle], rating: 20}
      psycho:
        name: Psycho
        rank: grunt
        stats: {S: 4, P: 3, E: 4, C: 3, I: 3, A: 4, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 17}
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 17}
          molotov-cocktails-and-baseball-bat: {weapons: [molotov-cocktails, baseball-bat], rating: 19}
          baseball-grenades-and-hand-weapon: {weapons: [baseball-grenades, hand-weapon], rating: 22}
      scum:
        name: Scum
        rank: grunt
        stats: {S: 3, P: 3, E: 3, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: []
        max_same_weapon_set: 3
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 12}
          pipe-pistol-and-molotov-cocktails: {weapons: [pipe-pistol, molotov-cocktails], rating: 13}
          pipe-pistol-and-machete: {weapons: [pipe-pistol, machete], rating: 14}
          pipe-rifle: {weapons: [pipe-rifle], rating: 16}
      boss-the-forged:
        name: Boss
        rank: champion
        leader: true
        replaces: boss
        stats: {S: 5, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [natural-leader, power-armor, prove-your-worth]
        source: community
        weapon_sets:
          44-pistol-and-machete: {weapons: [44-pistol, machete], rating: 40}
          assault-rifle: {weapons: [assault-rifle], rating: 45}
          combat-rifle-and-baseball-bat: {weapons: [combat-rifle, baseball-bat], rating: 48}
          minigun: {weapons: [minigun], rating: 54}
      forged:
        name: Forged
        rank: champion
        stats: {S: 5, P: 4, E: 4, C: 4, I: 4, A: 4, L: 2}
        health: 2
        perks: [sticky-fingers]
        source: community
        weapon_sets:
          sledgehammer-and-10mm-pistol: {weapons: [sledgehammer, 10mm-pistol], rating: 20}
          assault-rifle: {weapons: [assault-rifle], rating: 24}
          combat-rifle: {weapons: [combat-rifle], rating: 27}
          flamer: {weapons: [flamer], rating: 33}
      volunteer:
        name: Volunteer
        rank: grunt
        stats: {S: 2, P: 3, E: 4, C: 2, I: 2, A: 2, L: 1}
        health: 1
        perks: [disposable, try-outs]
        source: community
        weapon_sets:
          machete: {weapons: [machete], rating: 7}
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 10}
          pipe-pistol-and-machete: {weapons: [pipe-pistol, machete], rating: 12}
      boss-pack-master:
        name: Boss
        rank: champion
        leader: true
        replaces: boss
        stats: {S: 5, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [animal-friend, natural-leader, power-armor]
        source: community
        weapon_sets:
          44-pistol-and-machete: {weapons: [44-pistol, machete], rating: 40}
          assault-rifle: {weapons: [assault-rifle], rating: 45}
          combat-rifle-and-baseball-bat: {weapons: [combat-rifle, baseball-bat], rating: 48}
          minigun: {weapons: [minigun], rating: 54}
      trained-dog:
        name: Trained Dog
        rank: grunt
        stats: {S: 4, P: 4, E: 4, C: 3, I: 3, A: 4, L: 2}
        health: 1
        perks: [sic-em]
        source: community
        weapon_sets:
          claws-and-jaws: {weapons: [claws-and-jaws], rating: 14}
      stupid-mutt:
        name: Stupid Mutt
        rank: grunt
        stats: {S: 4, P: 3, E: 4, C: 3, I: 3, A: 4, L: 1}
        health: 1
        perks: [beast, sic-em]
        source: community
        weapon_sets:
          claws-and-jaws: {weapons: [claws-and-jaws], rating: 7}
      boss-the-vipers:
        name: Boss
        rank: champion
        leader: true
        replaces: boss
        stats: {S: 5, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [informant, natural-leader, power-armor]
        source: community
        weapon_sets:
          44-pistol-and-machete: {weapons: [44-pistol, machete], rating: 40}
          assault-rifle: {weapons: [assault-rifle], rating: 45}
          combat-rifle-and-baseball-bat: {weapons: [combat-rifle, baseball-bat], rating: 48}
          minigun: {weapons: [minigun], rating: 54}
      butcher-the-vipers:
        name: Butcher
        rank: champion
        replaces: butcher
        stats: {S: 5, P: 5, E: 5, C: 4, I: 4, A: 5, L: 2}
        health: 2
        perks: [devious, power-armor]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          hunting-rifle: {weapons: [hunting-rifle], rating: 41}
          flamer: {weapons: [flamer], rating: 45}
          missile-launcher: {weapons: [missile-launcher], rating: 56}
      veteran-the-vipers:
        name: Veteran
        rank: champion
        replaces: veteran
        stats: {S: 4, P: 4, E: 4, C: 4, I: 4, A: 4, L: 2}
        health: 2
        perks: [devious]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          pipe-pistol-and-hand-weapon: {weapons: [pipe-pistol, hand-weapon], rating: 23}
          pipe-pistol-and-machete: {weapons: [pipe-pistol, machete], rating: 24}
          sawn-off-shotgun: {weapons: [sawn-off-shotgun], rating: 25}
          pipe-rifle: {weapons: [pipe-rifle], rating: 25}
      boss-the-khans:
        name: Boss
        rank: champion
        leader: true
        replaces: boss
        stats: {S: 5, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [natural-leader, personal-stash, power-armor]
        source: community
        weapon_sets:
          44-pistol-and-machete: {weapons: [44-pistol, machete], rating: 40}
          assault-rifle: {weapons: [assault-rifle], rating: 45}
          hunting-rifle: {weapons: [hunting-rifle], rating: 45}
          combat-rifle-and-baseball-bat: {weapons: [combat-rifle, baseball-bat], rating: 48}
          flamer: {weapons: [flamer], rating: 52}
          minigun: {weapons: [minigun], rating: 54}
          missile-launcher: {weapons: [missile-launcher], rating: 68}
      survivalist:
        name: Survivalist
        rank: champion
        stats: {S: 4, P: 5, E: 4, C: 4, I: 4, A: 4, L: 2}
        health: 2
        perks: [survivalist]
        source: community
        weapon_sets:
          short-hunting-rifle: {weapons: [short-hunting-rifle], rating: 21}
          pipe-rifle: {weapons: [pipe-rifle], rating: 25}
          sawn-off-shotgun: {weapons: [sawn-off-shotgun], rating: 28}
          automatic-pipe-rifle: {weapons: [automatic-pipe-rifle], rating: 32}
    variants:
      the-forged:
        name: The Forged
        removes: [boss, butcher, scum]
        adds: [boss-the-forged, forged, volunteer]
      pack-master:
        name: Pack Master
        removes: [boss, psycho, scum]
        adds: [boss-pack-master, trained-dog, stupid-mutt]
      the-vipers:
        name: The Vipers
        removes: [boss, butcher, veteran]
        adds: [boss-the-vipers, butcher-the-vipers, veteran-the-vipers]
      the-khans:
        name: The Khans
        removes: [boss, butcher]
        adds: [boss-the-khans, survivalist]
        ploys: {Oh Yeah!: Shrug It Off}
    training:
      source: community
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables: {}
    quest_lines:
      ours-for-the-taking:
        name: Ours for the Taking
        source: community
        goals:
        - tier: 1
          target: 2
          text: Play a Pillage game as the Attacker
          event: play_game
          where: {objectives: [pillage], role: attacker}
          auto: true
        - tier: 1
          target: 1
          text: End a Story Phase with 6 or more Scouting Points
          event: have_at_least
          where: {measure: scouting-points, min: 6, when: story_phase_end}
          auto: true
        - tier: 1
          target: 10
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 2
          target: 2
          text: Play an Ambush game as the Attacker
          event: play_game
          where: {objectives: [ambush], role: attacker}
          auto: true
        - tier: 2
          target: 2
          text: Play a game as the Underdog
          event: play_game
          where: {standing: underdog}
          auto: true
        - tier: 2
          target: 10
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
        - tier: 3
          target: 5
          text: Have 6 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 6}
          auto: true
        - tier: 3
          target: 10
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
      its-party-time:
        name: It's Party Time
        source: community
        goals:
        - tier: 1
          target: 3
          text: Earn XP by Failing Forward
          event: table_event
          where: {what: failing-forward}
          auto: true
        - tier: 1
          target: 16
          text: Use a Chem
          event: table_event
          where: {what: use-chem}
        - tier: 1
          target: 2
          text: Play a Scavenge Chems game
          event: play_game
          where: {objectives: [scavenge-chems]}
          auto: true
        - tier: 2
          target: 1
          text: Have a Chem Lab
          event: have_at_least
          where: {measure: facilities, min: 1, facility: chem-lab}
          auto: true
        - tier: 2
          target: 5
          text: Buy a Chem before a game
          event: buy_chems
          auto: true
        - tier: 2
          target: 3
          text: Find a Rare Chem in a game
          event: table_event
          where: {what: find-rare-chem}
        - tier: 3
          target: 8
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 3
          target: 4
          text: Take the Craft Chems action
          event: story_action
          where: {action: craft-chems}
          auto: true
        - tier: 3
          target: 6
          text: Use a Rare Chem
          event: table_event
          where: {what: use-rare-chem}
      make-them-fear-us:
        name: Make Them Fear Us
        source: community
        goals:
        - tier: 1
          target: 1
          text: Take the Sell Captive action
          event: story_action
          where: {action: sell-captive}
          auto: true
        - tier: 1
          target: 5
          text: Give a model an Upgrade
          event: upgrade_model
          auto: true
        - tier: 1
          target: 10
          text: Incapacitate an enemy
          event: incapacitate
          auto: true
        - tier: 2
          target: 4
          text: Take the Recruit action
          event: story_action
          where: {action: recruit}
          auto: true
        - tier: 2
          target: 4
          text: Modify a weapon
          event: modify_weapon
          auto: true
        - tier: 2
          target: 4
          text: Incapacitate an enemy while three friends are within 6"
          event: incapacitate
          where: {condition: three-allies-within-6}
        - tier: 3
          target: 10
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
        - tier: 3
          target: 1
          text: Leave another crew Nomadic
          event: story_event
          where: {what: force-nomadic}
          auto: true
        - tier: 3
          target: 1
          text: Have a model with a statistic of 9
          event: have_at_least
          where: {measure: model-stat, min: 9}
          auto: true
