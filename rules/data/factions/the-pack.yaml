# Limits are for Tiers 1, 2 and 3.
factions:
  the-pack:
    name: The Pack
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder, Sneki-snek/Fallout-Factions,
      starter-set]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: [Brutality, Pack Hunters]
    captive_table: taken-for-a-ride
    classes:
      alpha:
        name: Alpha
        rank: champion
        leader: true
        stats: {S: 5, P: 5, E: 5, C: 6, I: 6, A: 5, L: 3}
        health: 3
        perks: [natural-leader, sprint]
        source: community
        weapon_sets:
          sawn-off-shotgun: {weapons: [sawn-off-shotgun], rating: 35}
          10mm-pistol-and-deathclaw-gauntlet: {weapons: [10mm-pistol, deathclaw-gauntlet], rating: 42}
          automatic-handmade-rifle-and-baseball-bat: {weapons: [automatic-handmade-rifle, baseball-bat], rating: 48}
      top-dog:
        name: Top Dog
        rank: champion
        stats: {S: 5, P: 4, E: 5, C: 5, I: 4, A: 5, L: 2}
        health: 2
        perks: [sprint]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          10mm-pistol-and-baseball-bat: {weapons: [10mm-pistol, baseball-bat], rating: 23}
          handmade-rifle-and-baseball-bat: {weapons: [handmade-rifle, baseball-bat], rating: 25}
          sledgehammer-and-predator-grenades: {weapons: [sledgehammer, predator-grenades], rating: 33}
          flamer: {weapons: [flamer], rating: 36}
      psycho:
        name: Psycho
        rank: grunt
        stats: {S: 4, P: 3, E: 4, C: 4, I: 3, A: 5, L: 2}
        health: 1
        perks: [sprint]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          sledgehammer: {weapons: [sledgehammer], rating: 14}
          light-handmade-rifle: {weapons: [light-handmade-rifle], rating: 18}
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 23}
          10mm-pistol-and-hand-weapon: {weapons: [10mm-pistol, hand-weapon], rating: 23}
          10mm-pistol-and-baseball-bat: {weapons: [10mm-pistol, baseball-bat], rating: 24}
      scavver:
        name: Scavver
        rank: grunt
        stats: {S: 4, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2}
        health: 1
        perks: [sprint]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          sawn-off-shotgun: {weapons: [sawn-off-shotgun], rating: 18}
          handmade-rifle: {weapons: [handmade-rifle], rating: 23}
          automatic-handmade-rifle: {weapons: [automatic-handmade-rifle], rating: 27}
      waster:
        name: Waster
        rank: grunt
        stats: {S: 3, P: 3, E: 3, C: 4, I: 3, A: 3, L: 1}
        health: 1
        perks: [sprint]
        max_same_weapon_set: 3
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          pipe-revolver: {weapons: [pipe-revolver], rating: 12}
          10mm-pistol: {weapons: [10mm-pistol], rating: 13}
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 14}
          light-handmade-rifle: {weapons: [light-handmade-rifle], rating: 16}
    training:
      source: starter
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables:
        default:
        - {faces: [1, 2], stats: [S]}
        - {faces: [3, 3], stats: [P]}
        - {faces: [4, 4], stats: [E]}
        - {faces: [5, 6], stats: [C]}
        - {faces: [7, 7], stats: [I]}
        - {faces: [8, 8], stats: [A]}
        - {faces: [9, 9], stats: [S, P, E, C, I, A]}
        - {faces: [10, 10], stats: [L, H]}
    quest_lines:
      rumble-in-the-jungle:
        name: Rumble in the Jungle
        source: community
        goals:
        - tier: 1
          target: 1
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 1
          target: 5
          text: Give a model an Upgrade
          event: upgrade_model
          auto: true
        - tier: 1
          target: 1
          text: Have 6 or more Scouting Points
          event: have_at_least
          where: {measure: scouting-points, min: 6}
          auto: true
        - tier: 2
          target: 2
          text: Teach a model a Strength Perk
          event: gain_perk
          where: {stats: [S]}
          auto: true
        - tier: 2
          target: 1
          text: Spend 30 or more Caps on Chems before a game
          event: buy_chems
          where: {min_caps: 30}
          auto: true
        - tier: 2
          target: 2
          text: Earn the most XP in a Duel game
          event: most_xp
          where: {objectives: [duel]}
          auto: true
        - tier: 3
          target: 1
          text: Have 10 or more Reach
          event: have_at_least
          where: {measure: reach, min: 10}
          auto: true
        - tier: 3
          target: 1
          text: Spend 50 or more Caps on Chems before a game
          event: buy_chems
          where: {min_caps: 50}
          auto: true
        - tier: 3
          target: 10
          text: Incapacitate an enemy Champion
          event: incapacitate
          where: {victim: champion}
          auto: true
        - tier: 3
          target: 6
          text: Pass a Confusion test
          event: table_event
          where: {what: pass-confusion}
      display-dominance:
        name: Display Dominance
        source: community
        goals:
        - tier: 1
          target: 1
          text: Earn the most XP in a game on your Home Turf
          event: most_xp
          where: {turf: own}
          auto: true
        - tier: 1
          target: 2
          text: Play an Exert Power game
          event: play_game
          where: {objectives: [exert-power]}
          auto: true
        - tier: 1
          target: 6
          text: Incapacitate an enemy in melee
          event: incapacitate
          where: {attack: melee}
          auto: true
        - tier: 2
          target: 2
          text: Earn the most XP in a game on the enemy's Home Turf
          event: most_xp
          where: {turf: enemy}
          auto: true
        - tier: 2
          target: 3
          text: End a Story Phase with 5 or more Reach
          event: have_at_least
          where: {measure: reach, min: 5, when: story_phase_end}
          auto: true
        - tier: 2
          target: 2
          text: Teach a model a Charisma Perk
          event: gain_perk
          where: {stats: [C]}
          auto: true
        - tier: 3
          target: 4
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 3
          target: 1
          text: Have a Lookout
          event: have_at_least
          where: {measure: facilities, min: 1, facility: lookout}
          auto: true
        - tier: 3
          target: 1
          text: Have a Monument
          event: have_at_least
          where: {measure: facilities, min: 1, facility: monument}
          auto: true
        - tier: 3
          target: 10
          text: Incapacitate an enemy Champion in melee
          event: incapacitate
          where: {victim: champion, attack: melee}
          auto: true
      loot-and-plunder:
        name: Loot and Plunder
        source: community
        goals:
        - tier: 1
          target: 10
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 1
          target: 4
          text: Play a Scavenge Chems, Scavenge Caps or Scavenge Parts game
          event: play_game
          where: {objectives: [scavenge-chems, scavenge-caps, scavenge-parts]}
          auto: true
        - tier: 1
          target: 4
          text: Modify a weapon
          event: modify_weapon
          auto: true
        - tier: 2
          target: 3
          text: Gain the Story Outcome of a Scavenge
          event: table_event
          where: {what: scavenge-outcome}
        - tier: 2
          target: 2
          text: Teach a model a Perception Perk
          event: gain_perk
          where: {stats: [P]}
          auto: true
        - tier: 2
          target: 1
          text: Have 50 or more Caps
          event: have_at_least
          where: {measure: caps, min: 50}
          auto: true
        - tier: 2
          target: 3
          text: Modify a weapon for 3 or more Parts
          event: modify_weapon
          where: {min_parts: 3}
          auto: true
        - tier: 3
          target: 2
          text: Earn the most XP in a Secure a Vault game
          event: most_xp
          where: {objectives: [secure-a-vault]}
          auto: true
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
        - tier: 3
          target: 3
          text: Modify a weapon for 3 or more Parts
          event: modify_weapon
          where: {min_parts: 3}
          auto: true
        - tier: 3
          target: 9
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
