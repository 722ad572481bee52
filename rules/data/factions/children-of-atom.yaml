# Limits are for Tiers 1, 2 and 3. No source gives this Faction's Training Table, so it has none here.
factions:
  children-of-atom:
    name: Children of Atom
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: [Revelations, Be Not Afraid]
    captive_table: convert-captive
    classes:
      prophet:
        name: Prophet
        rank: champion
        leader: true
        stats: {S: 4, P: 4, E: 5, C: 6, I: 6, A: 5, L: 3}
        health: 3
        perks: [natural-leader, rad-resistant, visions]
        source: community
        weapon_sets:
          gamma-gun: {weapons: [gamma-gun], rating: 38}
      crusader:
        name: Crusader
        rank: champion
        stats: {S: 4, P: 5, E: 6, C: 4, I: 4, A: 5, L: 2}
        health: 2
        perks: [atoms-glow]
        source: community
        weapon_sets:
          precision-pipe-rifle: {weapons: [precision-pipe-rifle], rating: 38}
          radium-rifle: {weapons: [radium-rifle], rating: 40}
          combat-rifle: {weapons: [combat-rifle], rating: 45}
      evangelist:
        name: Evangelist
        rank: champion
        stats: {S: 3, P: 3, E: 5, C: 5, I: 5, A: 4, L: 2}
        health: 2
        perks: [maneuver, power-of-prayer, visions]
        max_in_crew: 1
        source: community
        weapon_sets:
          makeshift-weapon: {weapons: [makeshift-weapon], rating: 21}
      zealot:
        name: Zealot
        rank: grunt
        stats: {S: 4, P: 5, E: 5, C: 3, I: 3, A: 4, L: 2}
        health: 1
        perks: [atoms-glow]
        source: community
        weapon_sets:
          precision-pipe-rifle: {weapons: [precision-pipe-rifle], rating: 29}
          radium-rifle: {weapons: [radium-rifle], rating: 31}
          combat-rifle: {weapons: [combat-rifle], rating: 34}
      child-of-atom:
        name: Child of Atom
        rank: grunt
        stats: {S: 3, P: 4, E: 4, C: 3, I: 3, A: 4, L: 2}
        health: 1
        perks: [atoms-glow]
        source: community
        weapon_sets:
          pipe-pistol: {weapons: [pipe-pistol], rating: 16}
          automatic-pipe-rifle: {weapons: [automatic-pipe-rifle], rating: 20}
          gamma-gun: {weapons: [gamma-gun], rating: 22}
          precision-pipe-rifle: {weapons: [precision-pipe-rifle], rating: 23}
          radium-rifle: {weapons: [radium-rifle], rating: 26}
    training:
      source: community
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables: {}
    quest_lines:
      in-atoms-glow:
        name: In Atom's Glow
        source: community
        goals:
        - tier: 1
          target: 2
          text: Turn a Search Token into a Radiation Token
          event: table_event
          where: {what: search-turns-radioactive}
        - tier: 1
          target: 6
          text: Have five Radiation Tokens on the table
          event: table_event
          where: {what: five-radiation-tokens}
        - tier: 1
          target: 2
          text: Incapacitate an enemy Champion near a Radiation Token
          event: incapacitate
          where: {victim: champion, condition: victim-near-radiation}
        - tier: 2
          target: 2
          text: Teach a model Rad Resistant
          event: gain_perk
          where: {perk: rad-resistant}
          auto: true
        - tier: 2
          target: 5
          text: Incapacitate an enemy during the Ploy Be Not Afraid
          event: incapacitate
          where: {ploy: be-not-afraid}
        - tier: 2
          target: 4
          text: Modify a Pistol or Rifle
          event: modify_weapon
          where: {weapon_types: [pistol, rifle]}
          auto: true
        - tier: 3
          target: 8
          text: Incapacitate an enemy Champion using Gamma Gun or Radium Rifle
          event: incapacitate
          where: {victim: champion, weapons: [gamma-gun, radium-rifle]}
        - tier: 3
          target: 4
          text: Earn the most XP in a game on the enemy's Home Turf
          event: most_xp
          where: {turf: enemy}
          auto: true
        - tier: 3
          target: 1
          text: Have 10 or more Reach
          event: have_at_least
          where: {measure: reach, min: 10}
          auto: true
        - tier: 3
          target: 5
          text: Modify a Gamma Gun or Radium Rifle
          event: modify_weapon
          where: {weapons: [gamma-gun, radium-rifle]}
          auto: true
      evangelism:
        name: Evangelism
        source: community
        goals:
        - tier: 1
          target: 2
          text: Play an Occupy game
          event: play_game
          where: {objectives: [occupy]}
          auto: true
        - tier: 1
          target: 3
          text: Earn 4 or more XP in a game
          event: earn_xp
          where: {min: 4}
          auto: true
        - tier: 1
          target: 1
          text: Have 5 or more Scouting Points
          event: have_at_least
          where: {measure: scouting-points, min: 5}
          auto: true
        - tier: 2
          target: 3
          text: Take the Recruit action
          event: story_action
          where: {action: recruit}
          auto: true
        - tier: 2
          target: 5
          text: Play a game as the Overdog
          event: play_game
          where: {standing: overdog}
          auto: true
        - tier: 2
          target: 1
          text: Have 4 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 4}
          auto: true
        - tier: 3
          target: 1
          text: Have 7 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 7}
          auto: true
        - tier: 3
          target: 4
          text: Teach a model a Charisma Perk
          event: gain_perk
          where: {stats: [C]}
          auto: true
        - tier: 3
          target: 10
          text: Incapacitate an enemy Champion
          event: incapacitate
          where: {victim: champion}
          auto: true
        - tier: 3
          target: 3
          text: Earn the most XP in an Occupy game as the Attacker
          event: most_xp
          where: {objectives: [occupy], role: attacker}
          auto: true
      cathedral-of-atom:
        name: Cathedral of Atom
        source: community
        goals:
        - tier: 1
          target: 8
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 1
          target: 1
          text: Have 50 or more Caps
          event: have_at_least
          where: {measure: caps, min: 50}
          auto: true
        - tier: 1
          target: 4
          text: Take the Barter action
          event: story_action
          where: {action: barter}
          auto: true
        - tier: 2
          target: 2
          text: Teach a model a Perception Perk
          event: gain_perk
          where: {stats: [P]}
          auto: true
        - tier: 2
          target: 6
          text: Pass a Confusion test
          event: table_event
          where: {what: pass-confusion}
        - tier: 2
          target: 10
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 3
          target: 3
          text: Earn the most XP in a game on your Home Turf
          event: most_xp
          where: {turf: own}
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
