# Limits are for Tiers 1, 2 and 3.
factions:
  operators:
    name: Operators
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder, Sneki-snek/Fallout-Factions,
      starter-set]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [3, 5, 6]
    ploys: [That's Real Professional, Prepared for Anything]
    captive_table: taken-for-a-ride
    classes:
      boss:
        name: Boss
        rank: champion
        leader: true
        stats: {S: 5, P: 6, E: 5, C: 5, I: 6, A: 5, L: 3}
        health: 3
        perks: [natural-leader]
        source: community
        weapon_sets:
          marksmans-handmade-rifle: {weapons: [marksmans-handmade-rifle], rating: 44}
          combat-rifle: {weapons: [combat-rifle], rating: 50}
          plasma-pistol-and-shishkebab: {weapons: [plasma-pistol, shishkebab], rating: 51}
      made-man:
        name: Made Man
        rank: champion
        stats: {S: 4, P: 6, E: 4, C: 4, I: 5, A: 4, L: 2}
        health: 2
        perks: []
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          syringer: {weapons: [syringer], rating: 31}
          combat-rifle: {weapons: [combat-rifle], rating: 33}
          combat-shotgun-and-frag-grenades: {weapons: [combat-shotgun, frag-grenades], rating: 38}
          missile-launcher: {weapons: [missile-launcher], rating: 48}
      psycho:
        name: Psycho
        rank: grunt
        stats: {S: 4, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          10mm-pistol: {weapons: [10mm-pistol], rating: 15}
          combat-shotgun: {weapons: [combat-shotgun], rating: 17}
          10mm-pistol-and-hand-weapon: {weapons: [10mm-pistol, hand-weapon], rating: 21}
          10mm-pistol-and-baseball-bat: {weapons: [10mm-pistol, baseball-bat], rating: 22}
      scavver:
        name: Scavver
        rank: grunt
        stats: {S: 3, P: 4, E: 4, C: 4, I: 5, A: 3, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          handmade-rifle: {weapons: [handmade-rifle], rating: 23}
          marksmans-handmade-rifle: {weapons: [marksmans-handmade-rifle], rating: 24}
          combat-rifle: {weapons: [combat-rifle], rating: 27}
      waster:
        name: Waster
        rank: grunt
        stats: {S: 3, P: 4, E: 3, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: []
        max_same_weapon_set: 3
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          baseball-bat: {weapons: [baseball-bat], rating: 10}
          10mm-pistol-and-hand-weapon: {weapons: [10mm-pistol, hand-weapon], rating: 13}
          handmade-rifle: {weapons: [handmade-rifle], rating: 14}
    training:
      source: starter
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables:
        default:
        - {faces: [1, 1], stats: [S]}
        - {faces: [2, 3], stats: [P]}
        - {faces: [4, 4], stats: [E]}
        - {faces: [5, 5], stats: [C]}
        - {faces: [6, 7], stats: [I]}
        - {faces: [8, 8], stats: [A]}
        - {faces: [9, 9], stats: [S, P, E, C, I, A]}
        - {faces: [10, 10], stats: [L, H]}
    quest_lines:
      best-kept-secrets:
        name: Best-Kept Secrets
        source: community
        goals:
        - tier: 1
          target: 2
          text: Play a Search for a Vault Key game
          event: play_game
          where: {objectives: [search-for-a-vault-key]}
          auto: true
        - tier: 1
          target: 1
          text: Have a Lookout
          event: have_at_least
          where: {measure: facilities, min: 1, facility: lookout}
          auto: true
        - tier: 1
          target: 4
          text: Teach a model an Intelligence Perk
          event: gain_perk
          where: {stats: [I]}
          auto: true
        - tier: 2
          target: 1
          text: Have 3 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 3}
          auto: true
        - tier: 2
          target: 2
          text: Play a Pillage game as the Attacker
          event: play_game
          where: {objectives: [pillage], role: attacker}
          auto: true
        - tier: 2
          target: 10
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 3
          target: 6
          text: Incapacitate an enemy Leader with a ranged attack
          event: incapacitate
          where: {victim: leader, attack: ranged}
          auto: true
        - tier: 3
          target: 3
          text: Earn the most XP in an Occupy game
          event: most_xp
          where: {objectives: [occupy]}
          auto: true
        - tier: 3
          target: 1
          text: Have 5 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 5}
          auto: true
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
      style-and-finesse:
        name: Style and Finesse
        source: community
        goals:
        - tier: 1
          target: 6
          text: Pass a Confusion test
          event: table_event
          where: {what: pass-confusion}
        - tier: 1
          target: 3
          text: Earn 3 or more XP in a game
          event: earn_xp
          where: {min: 3}
          auto: true
        - tier: 1
          target: 2
          text: Teach a model a Charisma Perk
          event: gain_perk
          where: {stats: [C]}
          auto: true
        - tier: 2
          target: 1
          text: Spend 50 or more Caps on Chems before a game
          event: buy_chems
          where: {min_caps: 50}
          auto: true
        - tier: 2
          target: 3
          text: Modify a weapon for 3 or more Parts
          event: modify_weapon
          where: {min_parts: 3}
          auto: true
        - tier: 2
          target: 5
          text: Give a model an Upgrade
          event: upgrade_model
          auto: true
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
        - tier: 3
          target: 3
          text: End a Story Phase with 6 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 6, when: story_phase_end}
          auto: true
        - tier: 3
          target: 3
          text: Find a Rare Chem in a game
          event: table_event
          where: {what: find-rare-chem}
        - tier: 3
          target: 3
          text: Earn the most XP in a game on your Home Turf
          event: most_xp
          where: {turf: own}
          auto: true
      the-professionals:
        name: The Professionals
        source: community
        goals:
        - tier: 1
          target: 3
          text: Modify a Pistol or Rifle
          event: modify_weapon
          where: {weapon_types: [pistol, rifle]}
          auto: true
        - tier: 1
          target: 8
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 1
          target: 10
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 2
          target: 4
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 2
          target: 4
          text: Teach a model a Perception Perk
          event: gain_perk
          where: {stats: [P]}
          auto: true
        - tier: 2
          target: 1
          text: Earn the most XP in a game on your Home Turf
          event: most_xp
          where: {turf: own}
          auto: true
        - tier: 2
          target: 3
          text: Modify a weapon for 3 or more Parts
          event: modify_weapon
          where: {min_parts: 3}
          auto: true
        - tier: 3
          target: 3
          text: Earn the most XP in a game on the enemy's Home Turf
          event: most_xp
          where: {turf: enemy}
          auto: true
        - tier: 3
          target: 6
          text: Incapacitate an enemy Leader with a ranged attack
          event: incapacitate
          where: {victim: leader, attack: ranged}
          auto: true
        - tier: 3
          target: 4
          text: Play a Duel game
          event: play_game
          where: {objectives: [duel]}
          auto: true
        - tier: 3
          target: 1
          text: Have a model with 7 Upgrades
          event: have_at_least
          where: {measure: model-upgrades, min: 7}
          auto: true
