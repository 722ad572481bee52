# Limits are for Tiers 1, 2 and 3. No source gives this Faction's Training Table, so it has none here.
factions:
  super-mutants:
    name: Super Mutants
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder, Sneki-snek/Fallout-Factions,
      trevorius/Fallout-Factions-Tracker, snoopuk/FalloutFactions2026]
    limits:
      upgrades: [4, 6, 8]
      champions: [2, 3, 4]
      facilities: [2, 4, 6]
    ploys: [Surging Advance, The Next Stage]
    captive_table: devour-captive
    classes:
      master:
        name: Master
        rank: champion
        leader: true
        stats: {S: 6, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [burly, natural-leader, rad-resistant]
        source: community
        weapon_sets:
          plasma-pistol-and-sledgehammer: {weapons: [plasma-pistol, sledgehammer], rating: 46}
          short-hunting-rifle-and-super-sledge: {weapons: [short-hunting-rifle, super-sledge], rating: 48}
      brute:
        name: Brute
        rank: champion
        stats: {S: 6, P: 5, E: 6, C: 5, I: 4, A: 5, L: 2}
        health: 2
        perks: [burly, rad-resistant]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          sledgehammer: {weapons: [sledgehammer], rating: 37}
          laser-rifle: {weapons: [laser-rifle], rating: 40}
          minigun: {weapons: [minigun], rating: 48}
      enforcer:
        name: Enforcer
        rank: grunt
        stats: {S: 5, P: 3, E: 5, C: 3, I: 4, A: 4, L: 2}
        health: 1
        perks: [burly, rad-resistant]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          pipe-pistol-and-hand-weapon: {weapons: [pipe-pistol, hand-weapon], rating: 17}
          hand-weapon-and-molotov-cocktails: {weapons: [hand-weapon, molotov-cocktails], rating: 25}
          heavy-pipe-pistol-and-sledgehammer: {weapons: [heavy-pipe-pistol, sledgehammer], rating: 25}
          molotov-cocktails-and-super-sledge: {weapons: [molotov-cocktails, super-sledge], rating: 26}
          short-hunting-rifle-and-molotov-cocktails: {weapons: [short-hunting-rifle, molotov-cocktails], rating: 28}
      hound:
        name: Hound
        rank: grunt
        stats: {S: 4, P: 2, E: 4, C: 3, I: 3, A: 5, L: 1}
        health: 1
        perks: [beast, burly, rad-resistant, sic-em]
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          claws-and-jaws: {weapons: [claws-and-jaws], rating: 10}
      skirmisher:
        name: Skirmisher
        rank: grunt
        stats: {S: 5, P: 4, E: 5, C: 4, I: 4, A: 4, L: 2}
        health: 1
        perks: [burly, rad-resistant]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          automatic-pipe-rifle: {weapons: [automatic-pipe-rifle], rating: 28}
          precision-pipe-rifle: {weapons: [precision-pipe-rifle], rating: 30}
          laser-rifle: {weapons: [laser-rifle], rating: 33}
          assault-rifle: {weapons: [assault-rifle], rating: 33}
      floater:
        name: Floater
        rank: grunt
        stats: {S: 4, P: 4, E: 5, C: 3, I: 3, A: 4, L: 2}
        health: 1
        perks: [beast, rad-resistant, self-destruct]
        source: community
        weapon_sets:
          claws-and-jaws: {weapons: [claws-and-jaws], rating: 14}
          claws-and-jaws-and-frost-breath: {weapons: [claws-and-jaws, frost-breath], rating: 18}
          claws-and-jaws-and-flame-breath: {weapons: [claws-and-jaws, flame-breath], rating: 23}
      centaur:
        name: Centaur
        rank: grunt
        stats: {S: 4, P: 3, E: 5, C: 1, I: 1, A: 3, L: 1}
        health: 2
        perks: [beast, burly, rad-resistant]
        max_in_crew: 1
        source: community
        weapon_sets:
          centaur-spit-and-claws-and-jaws: {weapons: [centaur-spit, claws-and-jaws], rating: 32}
      puny-human:
        name: Puny Human
        rank: grunt
        stats: {S: 3, P: 3, E: 3, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: [disposable, keep-up]
        source: community
        weapon_sets:
          hand-weapon: {weapons: [hand-weapon], rating: 8}
          baseball-bat: {weapons: [baseball-bat], rating: 9}
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 15}
      master-commonwealth-super-mutants:
        name: Master
        rank: champion
        leader: true
        replaces: master
        stats: {S: 6, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [burly, natural-leader, rad-resistant]
        source: community
        weapon_sets:
          laser-rifle: {weapons: [laser-rifle], rating: 44}
          plasma-pistol-and-sledgehammer: {weapons: [plasma-pistol, sledgehammer], rating: 46}
          assault-rifle: {weapons: [assault-rifle], rating: 46}
          short-hunting-rifle-and-super-sledge: {weapons: [short-hunting-rifle, super-sledge], rating: 48}
      brute-commonwealth-super-mutants:
        name: Brute
        rank: champion
        replaces: brute
        stats: {S: 6, P: 5, E: 6, C: 5, I: 4, A: 5, L: 2}
        health: 2
        perks: [burly, rad-resistant]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          automatic-pipe-rifle: {weapons: [automatic-pipe-rifle], rating: 30}
          precision-pipe-rifle: {weapons: [precision-pipe-rifle], rating: 31}
          hand-weapon-and-molotov-cocktails: {weapons: [hand-weapon, molotov-cocktails], rating: 34}
          heavy-pipe-pistol-and-sledgehammer: {weapons: [heavy-pipe-pistol, sledgehammer], rating: 40}
      suicider:
        name: Suicider
        rank: grunt
        stats: {S: 5, P: 3, E: 5, C: 2, I: 2, A: 4, L: 2}
        health: 1
        perks: [beast, burly, disposable, hardy, kaboom, rad-resistant]
        source: community
        weapon_sets:
          claws-and-jaws: {weapons: [claws-and-jaws], rating: 27}
      nightkin:
        name: Nightkin
        rank: champion
        stats: {S: 5, P: 5, E: 6, C: 5, I: 5, A: 5, L: 2}
        health: 2
        perks: [burly, rad-resistant, stealth-boy, toughness]
        source: community
        weapon_sets:
          sledgehammer: {weapons: [sledgehammer], rating: 42}
          incinerator: {weapons: [incinerator], rating: 50}
    variants:
      appalachian-super-mutants:
        name: Appalachian Super Mutants
        removes: [enforcer]
        adds: [floater]
        ploys: {The Next Stage: Going Underground}
      capital-wasteland-super-mutants:
        name: Capital Wasteland Super Mutants
        removes: [hound]
        adds: [centaur, puny-human]
        ploys: {Surging Advance: Quick Snack}
      commonwealth-super-mutants:
        name: Commonwealth Super Mutants
        removes: [master, brute, skirmisher]
        adds: [master-commonwealth-super-mutants, brute-commonwealth-super-mutants, suicider]
      black-mountain:
        name: Black Mountain
        removes: [brute]
        adds: [nightkin, centaur]
    training:
      source: community
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables: {}
    quest_lines:
      survival-of-the-fittest:
        name: Survival of the Fittest
        source: community
        goals:
        - tier: 1
          target: 4
          text: Give a model an Upgrade to Strength or Endurance
          event: upgrade_model
          where: {stats: [S, E]}
          auto: true
        - tier: 1
          target: 3
          text: Modify a weapon
          event: modify_weapon
          auto: true
        - tier: 1
          target: 4
          text: Incapacitate an enemy Champion
          event: incapacitate
          where: {victim: champion}
          auto: true
        - tier: 2
          target: 2
          text: Teach a model a Strength or Endurance Perk
          event: gain_perk
          where: {stats: [S, E]}
          auto: true
        - tier: 2
          target: 5
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
        - tier: 2
          target: 3
          text: End a game with fewer models lost than the enemy
          event: end_game
          where: {what: fewer-losses}
          auto: true
        - tier: 3
          target: 6
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 3
          target: 3
          text: Give one weapon its third modification
          event: modify_weapon
          where: {nth: 3}
          auto: true
        - tier: 3
          target: 1
          text: Have a model with 8 Upgrades
          event: have_at_least
          where: {measure: model-upgrades, min: 8}
          auto: true
      ours-by-right:
        name: Ours by Right
        source: community
        goals:
        - tier: 1
          target: 1
          text: Add a Facility to the Home Turf
          event: story_event
          where: {what: build-facility}
          auto: true
        - tier: 1
          target: 2
          text: Earn 3 or more XP in a game
          event: earn_xp
          where: {min: 3}
          auto: true
        - tier: 1
          target: 5
          text: Pass a Confusion test
          event: table_event
          where: {what: pass-confusion}
        - tier: 2
          target: 3
          text: End a Story Phase with 5 or more Reach
          event: have_at_least
          where: {measure: reach, min: 5, when: story_phase_end}
          auto: true
        - tier: 2
          target: 4
          text: Find a Rare Chem in a game
          event: table_event
          where: {what: find-rare-chem}
        - tier: 2
          target: 1
          text: Leave another crew Nomadic
          event: story_event
          where: {what: force-nomadic}
          auto: true
        - tier: 3
          target: 1
          text: Have 10 or more Reach
          event: have_at_least
          where: {measure: reach, min: 10}
          auto: true
        - tier: 3
          target: 3
          text: Play a Raid game as the Attacker
          event: play_game
          where: {objectives: [raid], role: attacker}
          auto: true
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
      dawn-of-a-new-age:
        name: Dawn of a New Age
        source: community
        goals:
        - tier: 1
          target: 2
          text: End a game within 3" of two or more Objective or Search Tokens
          event: table_event
          where: {what: end-near-two-tokens}
        - tier: 1
          target: 1
          text: Play a Hunting Party game that you picked
          event: play_game
          where: {objectives: [hunting-party], chosen: true}
          auto: true
        - tier: 1
          target: 4
          text: Teach a model a Perk
          event: gain_perk
          auto: true
        - tier: 2
          target: 1
          text: Have 6 or more Scouting Points
          event: have_at_least
          where: {measure: scouting-points, min: 6}
          auto: true
        - tier: 2
          target: 1
          text: Take the Devour Captive action
          event: story_action
          where: {action: devour-captive}
          auto: true
        - tier: 2
          target: 4
          text: Incapacitate an enemy Champion in melee
          event: incapacitate
          where: {victim: champion, attack: melee}
          auto: true
        - tier: 3
          target: 3
          text: Incapacitate an enemy Leader
          event: incapacitate
          where: {victim: leader}
          auto: true
        - tier: 3
          target: 3
          text: End a Story Phase with a Monument
          event: have_at_least
          where: {measure: facilities, min: 1, facility: monument, when: story_phase_end}
          auto: true
        - tier: 3
          target: 1
          text: Have 7 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 7}
          auto: true
