# Limits are for Tiers 1, 2 and 3. No source gives this Faction's Training Table, so it has none here.
factions:
  gunners:
    name: Gunners
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: []
    captive_table: detain-captive
    classes:
      commander:
        name: Commander
        rank: champion
        leader: true
        stats: {S: 6, P: 5, E: 6, C: 6, I: 5, A: 4, L: 3}
        health: 3
        perks: [natural-leader, power-armor]
        source: community
        weapon_sets:
          laser-rifle: {weapons: [laser-rifle], rating: 64}
          plasma-rifle: {weapons: [plasma-rifle], rating: 68}
          plasma-rifle-and-ripper: {weapons: [plasma-rifle, ripper], rating: 74}
      captain:
        name: Captain
        rank: champion
        leader: true
        stats: {S: 4, P: 5, E: 4, C: 6, I: 5, A: 4, L: 3}
        health: 3
        perks: [natural-leader]
        source: community
        weapon_sets:
          laser-rifle: {weapons: [laser-rifle], rating: 35}
          plasma-rifle: {weapons: [plasma-rifle], rating: 39}
          plasma-rifle-and-ripper: {weapons: [plasma-rifle, ripper], rating: 43}
      officer:
        name: Officer
        rank: champion
        stats: {S: 4, P: 5, E: 4, C: 4, I: 4, A: 5, L: 2}
        health: 2
        perks: []
        source: community
        weapon_sets:
          precision-combat-rifle: {weapons: [precision-combat-rifle], rating: 28}
          combat-rifle: {weapons: [combat-rifle], rating: 29}
          plasma-pistol-and-ripper: {weapons: [plasma-pistol, ripper], rating: 34}
          missile-launcher: {weapons: [missile-launcher], rating: 46}
      corporal:
        name: Corporal
        rank: grunt
        stats: {S: 4, P: 5, E: 4, C: 2, I: 4, A: 3, L: 2}
        health: 1
        perks: []
        source: community
        weapon_sets:
          laser-rifle: {weapons: [laser-rifle], rating: 20}
          combat-rifle: {weapons: [combat-rifle], rating: 22}
          laser-rifle-and-stun-baton: {weapons: [laser-rifle, stun-baton], rating: 25}
      assaultron:
        name: Assaultron
        rank: grunt
        stats: {S: 6, P: 6, E: 5, C: 1, I: 1, A: 5, L: 1}
        health: 2
        perks: [hardy, machine, programmed, sprint]
        source: community
        weapon_sets:
          assaultron-claws-and-assaultron-eye-beam: {weapons: [assaultron-claws, assaultron-eye-beam], rating: 41}
      conscript:
        name: Conscript
        rank: grunt
        stats: {S: 4, P: 3, E: 3, C: 2, I: 3, A: 4, L: 1}
        health: 1
        perks: []
        source: community
        weapon_sets:
          laser-pistol: {weapons: [laser-pistol], rating: 11}
          laser-pistol-and-hand-weapon: {weapons: [laser-pistol, hand-weapon], rating: 13}
          10mm-pistol-and-hand-weapon: {weapons: [10mm-pistol, hand-weapon], rating: 14}
          10mm-pistol-and-frag-grenades: {weapons: [10mm-pistol, frag-grenades], rating: 15}
    training:
      source: community
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables: {}
    quest_lines:
      the-bottom-line:
        name: The Bottom Line
        source: community
        goals:
        - tier: 1
          target: 10
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 1
          target: 5
          text: Take the Barter action
          event: story_action
          where: {action: barter}
          auto: true
        - tier: 1
          target: 3
          text: Win a game
          event: win_game
          auto: true
        - tier: 2
          target: 6
          text: Give a model an Upgrade
          event: upgrade_model
          auto: true
        - tier: 2
          target: 3
          text: Modify a weapon for 3 or more Parts
          event: modify_weapon
          where: {min_parts: 3}
          auto: true
        - tier: 2
          target: 3
          text: Teach a model a Perception Perk
          event: gain_perk
          where: {stats: [P]}
          auto: true
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
        - tier: 3
          target: 2
          text: Give one weapon its third modification
          event: modify_weapon
          where: {nth: 3}
          auto: true
        - tier: 3
          target: 3
          text: Buy a Radio Beacon
          event: table_event
          where: {what: buy-radio-beacon}
        - tier: 3
          target: 12
          text: Use Patch Up
          event: table_event
          where: {what: patch-up}
      guns-for-hire:
        name: Guns for Hire
        source: community
        goals:
        - tier: 1
          target: 8
          text: Deal Harm past the limit
          event: table_event
          where: {what: excess-harm}
        - tier: 1
          target: 3
          text: Modify a Pistol or Rifle
          event: modify_weapon
          where: {weapon_types: [pistol, rifle]}
          auto: true
        - tier: 1
          target: 12
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 2
          target: 4
          text: Teach a model a Perk
          event: gain_perk
          auto: true
        - tier: 2
          target: 3
          text: Earn 3 or more XP in a game
          event: earn_xp
          where: {min: 3}
          auto: true
        - tier: 2
          target: 6
          text: Buy a Forward Deployment
          event: table_event
          where: {what: buy-forward-deployment}
        - tier: 3
          target: 1
          text: Have 3 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 3}
          auto: true
        - tier: 3
          target: 3
          text: Win a game on the enemy's Home Turf
          event: win_game
          where: {turf: enemy}
          auto: true
        - tier: 3
          target: 10
          text: Incapacitate an enemy Champion with a ranged attack
          event: incapacitate
          where: {victim: champion, attack: ranged}
          auto: true
        - tier: 3
          target: 1
          text: Have 7 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 7}
          auto: true
      take-the-high-ground:
        name: Take the High Ground
        source: community
        goals:
        - tier: 1
          target: 1
          text: Have 2 or more Scouting Points in each of 3 Locations
          event: have_at_least
          where: {measure: scouting-points, min: 2, locations: 3}
        - tier: 1
          target: 3
          text: Play an Investigate game
          event: play_game
          where: {objectives: [investigate]}
          auto: true
        - tier: 1
          target: 10
          text: Rummage for Caps and Parts
          event: table_event
          where: {what: rummage-caps-parts}
        - tier: 2
          target: 3
          text: Earn the most XP in a Hunting Party or Exert Power game
          event: most_xp
          where: {objectives: [hunting-party, exert-power]}
          auto: true
        - tier: 2
          target: 3
          text: End a Story Phase with 5 or more Reach
          event: have_at_least
          where: {measure: reach, min: 5, when: story_phase_end}
          auto: true
        - tier: 2
          target: 8
          text: Pass a Confusion test
          event: table_event
          where: {what: pass-confusion}
        - tier: 3
          target: 2
          text: Win a game on your Home Turf
          event: win_game
          where: {turf: own}
          auto: true
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
        - tier: 3
          target: 5
          text: Take the Recruit action
          event: story_action
          where: {action: recruit}
          auto: true
        - tier: 3
          target: 8
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
