# Limits are for Tiers 1, 2 and 3.
factions:
  disciples:
    name: Disciples
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder, Sneki-snek/Fallout-Factions,
      starter-set, snoopuk/FalloutFactions2026]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: [Thrill Kill!, Thin the Herd]
    captive_table: taken-for-a-ride
    classes:
      tormentor:
        name: Tormentor
        rank: champion
        leader: true
        stats: {S: 6, P: 5, E: 5, C: 5, I: 5, A: 6, L: 3}
        health: 3
        perks: [natural-leader]
        source: community
        weapon_sets:
          handmade-rifle: {weapons: [handmade-rifle], rating: 44}
          precision-hunting-rifle: {weapons: [precision-hunting-rifle], rating: 45}
          44-pistol-and-machete: {weapons: [44-pistol, machete], rating: 47}
      butcher:
        name: Butcher
        rank: champion
        stats: {S: 4, P: 5, E: 4, C: 4, I: 5, A: 5, L: 2}
        health: 2
        perks: []
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          syringer: {weapons: [syringer], rating: 28}
          handmade-rifle: {weapons: [handmade-rifle], rating: 30}
          marksmans-handmade-rifle: {weapons: [marksmans-handmade-rifle], rating: 30}
          10mm-pistol-and-nuka-grenade: {weapons: [10mm-pistol, nuka-grenade], rating: 40}
      psycho:
        name: Psycho
        rank: grunt
        stats: {S: 5, P: 3, E: 4, C: 4, I: 3, A: 4, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          short-hunting-rifle: {weapons: [short-hunting-rifle], rating: 15}
          light-handmade-rifle: {weapons: [light-handmade-rifle], rating: 20}
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 21}
          10mm-pistol-and-machete: {weapons: [10mm-pistol, machete], rating: 21}
      scavver:
        name: Scavver
        rank: grunt
        stats: {S: 4, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          hunting-rifle: {weapons: [hunting-rifle], rating: 21}
          handmade-rifle: {weapons: [handmade-rifle], rating: 23}
          rangers-hunting-rifle: {weapons: [rangers-hunting-rifle], rating: 23}
      waster:
        name: Waster
        rank: grunt
        stats: {S: 4, P: 3, E: 3, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: []
        max_same_weapon_set: 3
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          short-hunting-rifle: {weapons: [short-hunting-rifle], rating: 10}
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 14}
          10mm-pistol-and-hand-weapon: {weapons: [10mm-pistol, hand-weapon], rating: 15}
    training:
      source: starter
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables:
        default:
        - {faces: [1, 1], stats: [S]}
        - {faces: [2, 2], stats: [P]}
        - {faces: [3, 3], stats: [E]}
        - {faces: [4, 4], stats: [C]}
        - {faces: [5, 6], stats: [I]}
        - {faces: [7, 8], stats: [A]}
        - {faces: [9, 9], stats: [S, P, E, C, I, A]}
        - {faces: [10, 10], stats: [L, H]}
    quest_lines:
      rise-to-power:
        name: Rise to Power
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
          text: Play an Ambush game
          event: play_game
          where: {objectives: [ambush]}
          auto: true
        - tier: 1
          target: 1
          text: Have 50 or more Caps
          event: have_at_least
          where: {measure: caps, min: 50}
          auto: true
        - tier: 2
          target: 3
          text: Play a Raid game as the Attacker
          event: play_game
          where: {objectives: [raid], role: attacker}
          auto: true
        - tier: 2
          target: 3
          text: End a Story Phase with 5 or more Reach
          event: have_at_least
          where: {measure: reach, min: 5, when: story_phase_end}
          auto: true
        - tier: 2
          target: 5
          text: Modify a weapon
          event: modify_weapon
          auto: true
        - tier: 3
          target: 1
          text: Have 3 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 3}
          auto: true
        - tier: 3
          target: 8
          text: Teach a model a Perk
          event: gain_perk
          auto: true
        - tier: 3
          target: 1
          text: Have 10 or more Scouting Points
          event: have_at_least
          where: {measure: scouting-points, min: 10}
          auto: true
        - tier: 3
          target: 6
          text: Incapacitate an enemy Leader
          event: incapacitate
          where: {victim: leader}
          auto: true
      let-them-know-fear:
        name: Let Them Know Fear
        source: community
        goals:
        - tier: 1
          target: 1
          text: Have 2 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 2}
          auto: true
        - tier: 1
          target: 10
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
        - tier: 1
          target: 4
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 2
          target: 1
          text: Take the Taken for a Ride action
          event: story_action
          where: {action: taken-for-a-ride}
          auto: true
        - tier: 2
          target: 8
          text: Incapacitate an enemy Champion
          event: incapacitate
          where: {victim: champion}
          auto: true
        - tier: 2
          target: 5
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 2
          target: 1
          text: Have a model with 5 Upgrades
          event: have_at_least
          where: {measure: model-upgrades, min: 5}
          auto: true
        - tier: 3
          target: 3
          text: Earn the most XP in a Duel game
          event: most_xp
          where: {objectives: [duel]}
          auto: true
        - tier: 3
          target: 5
          text: Incapacitate an enemy Leader in melee
          event: incapacitate
          where: {victim: leader, attack: melee}
          auto: true
        - tier: 3
          target: 1
          text: Have 7 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 7}
          auto: true
        - tier: 3
          target: 10
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
      the-blooded-blade:
        name: The Blooded Blade
        source: community
        goals:
        - tier: 1
          target: 5
          text: Modify a Melee weapon
          event: modify_weapon
          where: {weapon_types: [melee]}
          auto: true
        - tier: 1
          target: 2
          text: Teach a model a Strength Perk
          event: gain_perk
          where: {stats: [S]}
          auto: true
        - tier: 1
          target: 10
          text: Incapacitate an enemy in melee
          event: incapacitate
          where: {attack: melee}
          auto: true
        - tier: 2
          target: 3
          text: Incapacitate an enemy Leader in melee
          event: incapacitate
          where: {victim: leader, attack: melee}
          auto: true
        - tier: 2
          target: 10
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
        - tier: 2
          target: 6
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 3
          target: 4
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 3
          target: 1
          text: Have 5 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 5}
          auto: true
        - tier: 3
          target: 8
          text: Incapacitate an enemy Leader in melee
          event: incapacitate
          where: {victim: leader, attack: melee}
          auto: true
        - tier: 3
          target: 1
          text: Have Comfortable Quarters
          event: have_at_least
          where: {measure: facilities, min: 1, facility: comfortable-quarters}
          auto: true
