# Limits are for Tiers 1, 2 and 3. No source gives this Faction's Training Table, so it has none here.
factions:
  trappers:
    name: Trappers
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: [The Fog Thickens, 'Hook, Line, and...']
    captive_table: eat-captive
    classes:
      ruthless-trapper:
        name: Ruthless Trapper
        rank: champion
        leader: true
        stats: {S: 6, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [natural-leader]
        source: community
        weapon_sets:
          harpoon-gun: {weapons: [harpoon-gun], rating: 45}
          flechette-harpoon-gun: {weapons: [flechette-harpoon-gun], rating: 49}
          barbed-harpoon-gun: {weapons: [barbed-harpoon-gun], rating: 50}
      relentless-trapper:
        name: Relentless Trapper
        rank: champion
        stats: {S: 5, P: 5, E: 4, C: 4, I: 4, A: 4, L: 2}
        health: 2
        perks: []
        source: community
        weapon_sets:
          recon-hunting-rifle: {weapons: [recon-hunting-rifle], rating: 33}
          meat-hook-and-double-barreled-shotgun: {weapons: [meat-hook, double-barreled-shotgun], rating: 36}
          harpoon-gun: {weapons: [harpoon-gun], rating: 40}
      grim-trapper:
        name: Grim Trapper
        rank: grunt
        stats: {S: 4, P: 3, E: 4, C: 4, I: 3, A: 4, L: 2}
        health: 1
        perks: []
        source: community
        weapon_sets:
          pole-hook: {weapons: [pole-hook], rating: 15}
          meat-hook-and-pipe-revolver: {weapons: [meat-hook, pipe-revolver], rating: 17}
          pole-hook-and-molotov-cocktails: {weapons: [pole-hook, molotov-cocktails], rating: 17}
      scrounging-trapper:
        name: Scrounging Trapper
        rank: grunt
        stats: {S: 4, P: 3, E: 3, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: []
        source: community
        weapon_sets:
          pole-hook: {weapons: [pole-hook], rating: 11}
          meat-hook-and-pipe-pistol: {weapons: [meat-hook, pipe-pistol], rating: 12}
          lever-action-rifle: {weapons: [lever-action-rifle], rating: 13}
      stalking-trapper:
        name: Stalking Trapper
        rank: grunt
        stats: {S: 4, P: 4, E: 4, C: 4, I: 3, A: 3, L: 2}
        health: 1
        perks: []
        source: community
        weapon_sets:
          pipe-rifle: {weapons: [pipe-rifle], rating: 18}
          lever-action-rifle: {weapons: [lever-action-rifle], rating: 20}
          precision-pipe-rifle: {weapons: [precision-pipe-rifle], rating: 22}
    training:
      source: community
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables: {}
    quest_lines:
      like-sitting-ducks:
        name: Like Sitting Ducks
        source: community
        goals:
        - tier: 1
          target: 3
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 1
          target: 8
          text: Incapacitate an enemy
          event: incapacitate
          auto: true
        - tier: 1
          target: 3
          text: Teach a model an Agility Perk
          event: gain_perk
          where: {stats: [A]}
          auto: true
        - tier: 2
          target: 3
          text: Teach a model a Perception Perk
          event: gain_perk
          where: {stats: [P]}
          auto: true
        - tier: 2
          target: 5
          text: Incapacitate an enemy during the Ploy Hook, Line, and...
          event: incapacitate
          where: {ploy: hook-line-and}
        - tier: 2
          target: 4
          text: Modify a Pistol, Rifle or Heavy weapon
          event: modify_weapon
          where: {weapon_types: [pistol, rifle, heavy]}
          auto: true
        - tier: 3
          target: 10
          text: Incapacitate an enemy Champion with a ranged attack
          event: incapacitate
          where: {victim: champion, attack: ranged}
          auto: true
        - tier: 3
          target: 4
          text: Earn the most XP in a game on the enemy's Home Turf
          event: most_xp
          where: {turf: enemy}
          auto: true
        - tier: 3
          target: 1
          text: Have a model with 7 Upgrades
          event: have_at_least
          where: {measure: model-upgrades, min: 7}
          auto: true
      hunting-grounds:
        name: Hunting Grounds
        source: community
        goals:
        - tier: 1
          target: 6
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 1
          target: 3
          text: Play a Pillage game
          event: play_game
          where: {objectives: [pillage]}
          auto: true
        - tier: 1
          target: 1
          text: Have 6 or more Scouting Points
          event: have_at_least
          where: {measure: scouting-points, min: 6}
          auto: true
        - tier: 2
          target: 1
          text: Win a game on your Home Turf
          event: win_game
          where: {turf: own}
          auto: true
        - tier: 2
          target: 10
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
        - tier: 2
          target: 3
          text: Earn 4 or more XP in a game
          event: earn_xp
          where: {min: 4}
          auto: true
        - tier: 3
          target: 1
          text: Have 5 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 5}
          auto: true
        - tier: 3
          target: 4
          text: Play an Exert Power game
          event: play_game
          where: {objectives: [exert-power]}
          auto: true
        - tier: 3
          target: 5
          text: Play a game as the Overdog
          event: play_game
          where: {standing: overdog}
          auto: true
        - tier: 3
          target: 3
          text: Earn the most XP in a game on your Home Turf
          event: most_xp
          where: {turf: own}
          auto: true
      flotsam-and-jetsam:
        name: Flotsam and Jetsam
        source: community
        goals:
        - tier: 1
          target: 8
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 1
          target: 3
          text: Play a Hunting Party game
          event: play_game
          where: {objectives: [hunting-party]}
          auto: true
        - tier: 1
          target: 4
          text: Take the Barter action
          event: story_action
          where: {action: barter}
          auto: true
        - tier: 2
          target: 1
          text: Have learned Perks of 3 different statistics
          event: have_at_least
          where: {measure: perk-stats, min: 3}
          auto: true
        - tier: 2
          target: 2
          text: Play an Occupy game
          event: play_game
          where: {objectives: [occupy]}
          auto: true
        - tier: 2
          target: 12
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
        - tier: 3
          target: 1
          text: Have 6 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 6}
          auto: true
        - tier: 3
          target: 4
          text: Earn the most XP in an Ambush game
          event: most_xp
          where: {objectives: [ambush]}
          auto: true
        - tier: 3
          target: 1
          text: Have 3 doses each of 3 Common Chems
          event: have_at_least
          where: {measure: common-chem-kinds, min: 3, doses: 3}
          auto: true
