# Limits are for Tiers 1, 2 and 3. No source gives this Faction's Training Table, so it has none here.
factions:
  zetans:
    name: Zetans
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder, Sneki-snek/Fallout-Factions]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: [Invaders from Beyond, Tractor Beam]
    captive_table: abduct-captive
    classes:
      zetan-commander:
        name: Zetan Commander
        rank: champion
        leader: true
        stats: {S: 5, P: 6, E: 7, C: 4, I: 7, A: 5, L: 3}
        health: 3
        perks: [natural-leader, power-armor]
        source: community
        weapon_sets:
          electro-suppressor-and-plasma-grenades: {weapons: [electro-suppressor, plasma-grenades], rating: 56}
          alien-disintegrator: {weapons: [alien-disintegrator], rating: 71}
      zetan-lieutenant:
        name: Zetan Lieutenant
        rank: champion
        stats: {S: 3, P: 4, E: 4, C: 4, I: 6, A: 5, L: 2}
        health: 2
        perks: []
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          cryo-blaster: {weapons: [cryo-blaster], rating: 26}
          toxin-blaster: {weapons: [toxin-blaster], rating: 28}
          alien-blaster: {weapons: [alien-blaster], rating: 30}
      zetan-trooper:
        name: Zetan Trooper
        rank: grunt
        stats: {S: 2, P: 4, E: 4, C: 3, I: 5, A: 4, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          cryo-blaster: {weapons: [cryo-blaster], rating: 17}
          toxin-blaster: {weapons: [toxin-blaster], rating: 19}
          alien-blaster: {weapons: [alien-blaster], rating: 21}
      alien-drone:
        name: Alien Drone
        rank: grunt
        stats: {S: 2, P: 4, E: 6, C: 1, I: 1, A: 4, L: 1}
        health: 3
        perks: [machine, programmed]
        source: community
        weapon_sets:
          alien-laser: {weapons: [alien-laser], rating: 30}
      flatwoods-monster:
        name: Flatwoods Monster
        rank: grunt
        stats: {S: 2, P: 4, E: 5, C: 6, I: 6, A: 5, L: 2}
        health: 2
        perks: [mind-control]
        source: community
        weapon_sets:
          alien-laser: {weapons: [alien-laser], rating: 40}
    training:
      source: community
      borrows: true
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables: {}
    quest_lines:
      who-goes-there:
        name: Who Goes There
        source: community
        goals:
        - tier: 1
          target: 3
          text: Earn 4 or more XP in a game
          event: earn_xp
          where: {min: 4}
          auto: true
        - tier: 1
          target: 5
          text: Teach a model a Perk
          event: gain_perk
          auto: true
        - tier: 1
          target: 1
          text: Recruit a Flatwoods Monster
          event: story_action
          where: {action: recruit, class: flatwoods-monster}
          auto: true
        - tier: 2
          target: 6
          text: End a game with a Flatwoods Monster still standing
          event: end_game
          where: {what: survive, class: flatwoods-monster}
          auto: true
        - tier: 2
          target: 6
          text: Take the Scout action
          event: story_action
          where: {action: scout}
          auto: true
        - tier: 2
          target: 3
          text: Use a Standard Ploy
          event: use_ploy
          where: {ploy_kind: standard}
        - tier: 3
          target: 1
          text: Have 5 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 5}
          auto: true
        - tier: 3
          target: 10
          text: Incapacitate an enemy with a Flatwoods Monster using Mind Control
          event: incapacitate
          where: {class: flatwoods-monster, condition: borrowed-weapon}
        - tier: 3
          target: 5
          text: Earn the most XP in a game as the Attacker
          event: most_xp
          where: {role: attacker}
          auto: true
      invasion-of-the-zetans:
        name: Invasion of the Zetans
        source: community
        goals:
        - tier: 1
          target: 15
          text: Cause a Meltdown
          event: table_event
          where: {what: meltdown}
        - tier: 1
          target: 3
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 1
          target: 2
          text: Play a game on the enemy's Home Turf
          event: play_game
          where: {turf: enemy}
          auto: true
        - tier: 2
          target: 10
          text: Deal an Injury with Meltdown
          event: table_event
          where: {what: meltdown-injury}
        - tier: 2
          target: 3
          text: Earn the most XP in a game on the enemy's Home Turf
          event: most_xp
          where: {turf: enemy}
          auto: true
        - tier: 2
          target: 1
          text: Have 4 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 4}
          auto: true
        - tier: 3
          target: 6
          text: Incapacitate an enemy Champion through Meltdown
          event: incapacitate
          where: {victim: champion, condition: meltdown}
        - tier: 3
          target: 1
          text: Have 10 or more Reach
          event: have_at_least
          where: {measure: reach, min: 10}
          auto: true
        - tier: 3
          target: 5
          text: Modify a weapon for 3 or more Parts
          event: modify_weapon
          where: {min_parts: 3}
          auto: true
        - tier: 3
          target: 1
          text: Have a model with 7 Upgrades
          event: have_at_least
          where: {measure: model-upgrades, min: 7}
          auto: true
      not-of-this-world:
        name: Not of This World
        source: community
        goals:
        - tier: 1
          target: 3
          text: Teach a model an Intelligence Perk
          event: gain_perk
          where: {stats: [I]}
          auto: true
        - tier: 1
          target: 8
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 1
          target: 5
          text: Incapacitate an enemy Leader
          event: incapacitate
          where: {victim: leader}
          auto: true
        - tier: 2
          target: 6
          text: Give a model an Upgrade
          event: upgrade_model
          auto: true
        - tier: 2
          target: 12
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 2
          target: 1
          text: Earn the most XP in a game on your Home Turf
          event: most_xp
          where: {turf: own}
          auto: true
        - tier: 3
          target: 9
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 3
          target: 2
          text: Earn the most XP in an Exert Power game
          event: most_xp
          where: {objectives: [exert-power]}
          auto: true
        - tier: 3
          target: 12
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
