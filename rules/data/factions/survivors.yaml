# Limits are for Tiers 1, 2 and 3.
factions:
  survivors:
    name: Survivors
    source: community
    transcriptions: [demo-crew-sheet, D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder, Sneki-snek/Fallout-Factions,
      snoopuk/FalloutFactions2026]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [3, 5, 6]
    ploys: [No Place Like Home, Some Rain Must Fall]
    captive_table: redeem-captive
    classes:
      local-leader:
        name: Local Leader
        rank: champion
        leader: true
        stats: {S: 4, P: 5, E: 5, C: 6, I: 6, A: 5, L: 3}
        health: 3
        perks: [inspirational, natural-leader, survivalist]
        source: community
        weapon_sets:
          junk-jet: {weapons: [junk-jet], rating: 34}
          sawn-off-shotgun-and-officers-sword: {weapons: [sawn-off-shotgun, officers-sword], rating: 40}
          combat-rifle: {weapons: [combat-rifle], rating: 45}
      specialist-hunter:
        name: Specialist (Hunter)
        rank: champion
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [sniper, survivalist]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          precision-hunting-rifle: {weapons: [precision-hunting-rifle], rating: 35}
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 38}
      specialist-medic:
        name: Specialist (Medic)
        rank: champion
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [medic, survivalist]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          hand-weapon: {weapons: [hand-weapon], rating: 20}
      specialist-trader:
        name: Specialist (Trader)
        rank: champion
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [fortune-finder, survivalist]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          flare-gun: {weapons: [flare-gun], rating: 24}
      security-guard:
        name: Security Guard
        rank: grunt
        stats: {S: 3, P: 4, E: 5, C: 3, I: 3, A: 4, L: 2}
        health: 1
        perks: [survivalist]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          hunting-rifle: {weapons: [hunting-rifle], rating: 22}
          automatic-pipe-rifle: {weapons: [automatic-pipe-rifle], rating: 24}
          combat-rifle: {weapons: [combat-rifle], rating: 27}
      swatter:
        name: Swatter
        rank: grunt
        stats: {S: 4, P: 3, E: 5, C: 3, I: 3, A: 4, L: 2}
        health: 1
        perks: [survivalist]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 21}
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 21}
          baseball-grenades-and-baseball-bat: {weapons: [baseball-grenades, baseball-bat], rating: 25}
          sawn-off-shotgun-and-hand-weapon: {weapons: [sawn-off-shotgun, hand-weapon], rating: 27}
      good-boy:
        name: Good Boy
        rank: grunt
        stats: {S: 4, P: 3, E: 3, C: 3, I: 3, A: 4, L: 1}
        health: 1
        perks: [beast, sic-em, survivalist]
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          claws-and-jaws: {weapons: [claws-and-jaws], rating: 7}
      settler:
        name: Settler
        rank: grunt
        stats: {S: 3, P: 4, E: 3, C: 3, I: 4, A: 3, L: 1}
        health: 1
        perks: [survivalist]
        max_same_weapon_set: 3
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          hand-weapon: {weapons: [hand-weapon], rating: 8}
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 14}
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 15}
          pipe-bolt-action-rifle: {weapons: [pipe-bolt-action-rifle], rating: 16}
      local-leader-diamond-city-security:
        name: Local Leader
        rank: champion
        leader: true
        replaces: local-leader
        stats: {S: 4, P: 5, E: 5, C: 6, I: 6, A: 5, L: 3}
        health: 3
        perks: [inspirational, natural-leader, survivalist]
        source: community
        weapon_sets:
          junk-jet: {weapons: [junk-jet], rating: 34}
          baseball-grenades-and-baseball-bat: {weapons: [baseball-grenades, baseball-bat], rating: 37}
          sawn-off-shotgun-and-officers-sword: {weapons: [sawn-off-shotgun, officers-sword], rating: 40}
          combat-rifle: {weapons: [combat-rifle], rating: 45}
      specialist-hunter-diamond-city-security:
        name: Specialist (Hunter)
        rank: champion
        replaces: specialist-hunter
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [sniper, survivalist]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          baseball-grenades-and-baseball-bat: {weapons: [baseball-grenades, baseball-bat], rating: 31}
          precision-hunting-rifle: {weapons: [precision-hunting-rifle], rating: 35}
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 38}
      benchwarmer:
        name: Benchwarmer
        rank: grunt
        stats: {S: 4, P: 3, E: 4, C: 2, I: 2, A: 3, L: 1}
        health: 1
        perks: [survivalist]
        source: community
        weapon_sets:
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 14}
          pipe-rifle: {weapons: [pipe-rifle], rating: 16}
          baseball-grenades-and-baseball-bat: {weapons: [baseball-grenades, baseball-bat], rating: 17}
      local-leader-ghouls:
        name: Local Leader
        rank: champion
        leader: true
        replaces: local-leader
        stats: {S: 4, P: 5, E: 5, C: 6, I: 6, A: 5, L: 3}
        health: 3
        perks: [inspirational, natural-leader, rad-resistant]
        source: community
        weapon_sets:
          junk-jet: {weapons: [junk-jet], rating: 34}
          sawn-off-shotgun-and-officers-sword: {weapons: [sawn-off-shotgun, officers-sword], rating: 40}
          combat-rifle: {weapons: [combat-rifle], rating: 45}
      specialist-hunter-ghouls:
        name: Specialist (Hunter)
        rank: champion
        replaces: specialist-hunter
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [rad-resistant, sniper]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          precision-hunting-rifle: {weapons: [precision-hunting-rifle], rating: 35}
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 38}
      specialist-medic-ghouls:
        name: Specialist (Medic)
        rank: champion
        replaces: specialist-medic
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [medic, rad-resistant]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          hand-weapon: {weapons: [hand-weapon], rating: 20}
      specialist-trader-ghouls:
        name: Specialist (Trader)
        rank: champion
        replaces: specialist-trader
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [fortune-finder, rad-resistant]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          flare-gun: {weapons: [flare-gun], rating: 24}
      settler-ghouls:
        name: Settler
        rank: grunt
        replaces: settler
        stats: {S: 3, P: 4, E: 3, C: 3, I: 4, A: 3, L: 1}
        health: 1
        perks: [rad-resistant]
        max_same_weapon_set: 3
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          hand-weapon: {weapons: [hand-weapon], rating: 8}
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 14}
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 15}
          pipe-bolt-action-rifle: {weapons: [pipe-bolt-action-rifle], rating: 16}
      ghoul-guard:
        name: Ghoul Guard
        rank: grunt
        stats: {S: 4, P: 4, E: 5, C: 4, I: 4, A: 4, L: 2}
        health: 1
        perks: [rad-resistant]
        source: community
        weapon_sets:
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 24}
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 24}
          hunting-rifle: {weapons: [hunting-rifle], rating: 25}
          automatic-pipe-rifle: {weapons: [automatic-pipe-rifle], rating: 27}
          sawn-off-shotgun-and-hand-weapon: {weapons: [sawn-off-shotgun, hand-weapon], rating: 30}
      cool-cat:
        name: Cool Cat
        rank: champion
        leader: true
        stats: {S: 5, P: 5, E: 6, C: 7, I: 4, A: 5, L: 3}
        health: 3
        perks: [natural-leader, power-armor, survivalist]
        source: community
        weapon_sets:
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 43}
          assault-rifle: {weapons: [assault-rifle], rating: 48}
          flamer: {weapons: [flamer], rating: 52}
      specialist-trader-atom-cats:
        name: Specialist (Trader)
        rank: champion
        replaces: specialist-trader
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [fortune-finder, survivalist]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          10mm-pistol: {weapons: [10mm-pistol], rating: 20}
          flare-gun: {weapons: [flare-gun], rating: 24}
      atom-cat:
        name: Atom Cat
        rank: grunt
        stats: {S: 4, P: 4, E: 5, C: 6, I: 4, A: 4, L: 2}
        health: 2
        perks: [power-armor, survivalist]
        source: community
        weapon_sets:
          baseball-bat: {weapons: [baseball-bat], rating: 31}
          pipe-rifle: {weapons: [pipe-rifle], rating: 33}
          sawn-off-shotgun-and-baseball-bat: {weapons: [sawn-off-shotgun, baseball-bat], rating: 40}
      local-leader-wasteland-caravan:
        name: Local Leader
        rank: champion
        leader: true
        replaces: local-leader
        stats: {S: 4, P: 5, E: 5, C: 6, I: 6, A: 5, L: 3}
        health: 3
        perks: [natural-leader, strong-back, survivalist]
        source: community
        weapon_sets:
          junk-jet: {weapons: [junk-jet], rating: 34}
          sawn-off-shotgun-and-officers-sword: {weapons: [sawn-off-shotgun, officers-sword], rating: 40}
          combat-rifle: {weapons: [combat-rifle], rating: 45}
      specialist-caravan-guard:
        name: Specialist (Caravan Guard)
        rank: champion
        stats: {S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2}
        health: 2
        perks: [keep-up, survivalist]
        source: community
        weapon_sets:
          automatic-pipe-rifle: {weapons: [automatic-pipe-rifle], rating: 33}
          combat-rifle: {weapons: [combat-rifle], rating: 38}
      pack-brahmin:
        name: Pack Brahmin
        rank: grunt
        stats: {S: 4, P: 3, E: 5, C: 1, I: 2, A: 2, L: 1}
        health: 2
        perks: [beast, rad-resistant]
        source: community
        weapon_sets:
          trample: {weapons: [trample], rating: 15}
    variants:
      diamond-city-security:
        name: Diamond City Security
        removes: [local-leader, specialist-hunter, settler]
        adds: [local-leader-diamond-city-security, specialist-hunter-diamond-city-security, benchwarmer]
        ploys: {No Place Like Home: Home Run}
      ghouls:
        name: Ghouls
        removes: [local-leader, specialist-hunter, specialist-medic, specialist-trader, settler, security-guard, swatter]
        adds: [local-leader-ghouls, specialist-hunter-ghouls, specialist-medic-ghouls, specialist-trader-ghouls, settler-ghouls,
          ghoul-guard]
        ploys: {Some Rain Must Fall: 'Lookin'' Pale, Smoothskin'}
      atom-cats:
        name: Atom Cats
        removes: [local-leader, specialist-trader, swatter]
        adds: [cool-cat, specialist-trader-atom-cats, atom-cat]
        ploys: {No Place Like Home: The Way of Cool}
      wasteland-caravan:
        name: Wasteland Caravan
        removes: [local-leader, good-boy]
        adds: [local-leader-wasteland-caravan, specialist-caravan-guard, pack-brahmin]
    training:
      source: community
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables:
        default:
        - {faces: [1, 1], stats: [S]}
        - {faces: [2, 2], stats: [P]}
        - {faces: [3, 3], stats: [E]}
        - {faces: [4, 4], stats: [C]}
        - {faces: [5, 5], stats: [I]}
        - {faces: [6, 6], stats: [A]}
        - {faces: [7, 8], stats: [S, P, E, C, I, A]}
        - {faces: [9, 10], stats: [L, H]}
    quest_lines:
      dear-hearts-and-gentle-people:
        name: Dear Hearts and Gentle People
        source: community
        goals:
        - tier: 1
          target: 8
          text: Use Patch Up
          event: table_event
          where: {what: patch-up}
        - tier: 1
          target: 2
          text: Gain a Rare Chem
          event: story_event
          where: {what: gain-rare-chem}
          auto: true
        - tier: 1
          target: 3
          text: Modify a Pistol or Rifle
          event: modify_weapon
          where: {weapon_types: [pistol, rifle]}
          auto: true
        - tier: 2
          target: 4
          text: Take the Barter action
          event: story_action
          where: {action: barter}
          auto: true
        - tier: 2
          target: 3
          text: Use the Ploy No Place Like Home
          event: use_ploy
          where: {ploy: no-place-like-home}
        - tier: 2
          target: 4
          text: Give a model an Upgrade
          event: upgrade_model
          auto: true
        - tier: 3
          target: 3
          text: End a game with fewer models lost than the enemy
          event: end_game
          where: {what: fewer-losses}
          auto: true
        - tier: 3
          target: 5
          text: Have a Champion recover from a Serious Injury
          event: story_event
          where: {what: recover-serious-injury}
          auto: true
        - tier: 3
          target: 1
          text: Have 5 or more Champions
          event: have_at_least
          where: {measure: champions, min: 5}
          auto: true
      my-home-town:
        name: My Home Town
        source: community
        goals:
        - tier: 1
          target: 1
          text: Add a Facility to the Home Turf
          event: story_event
          where: {what: build-facility}
          auto: true
        - tier: 1
          target: 1
          text: Have 50 or more Caps
          event: have_at_least
          where: {measure: caps, min: 50}
          auto: true
        - tier: 1
          target: 3
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 2
          target: 10
          text: Incapacitate an enemy
          event: incapacitate
          auto: true
        - tier: 2
          target: 4
          text: Teach a model a Charisma or Intelligence Perk
          event: gain_perk
          where: {stats: [C, I]}
          auto: true
        - tier: 2
          target: 5
          text: Take the Recruit action
          event: story_action
          where: {action: recruit}
          auto: true
        - tier: 3
          target: 1
          text: Have 10 or more Reach
          event: have_at_least
          where: {measure: reach, min: 10}
          auto: true
        - tier: 3
          target: 2
          text: Take the Redeem Captive action
          event: story_action
          where: {action: redeem-captive}
          auto: true
        - tier: 3
          target: 6
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
      every-time-that-i-return:
        name: Every Time That I Return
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
          text: Modify a weapon
          event: modify_weapon
          auto: true
        - tier: 1
          target: 3
          text: Take the Scout action
          event: story_action
          where: {action: scout}
          auto: true
        - tier: 2
          target: 3
          text: Take the Settle action
          event: story_action
          where: {action: settle}
          auto: true
        - tier: 2
          target: 5
          text: Give a model an Upgrade
          event: upgrade_model
          auto: true
        - tier: 2
          target: 10
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 3
          target: 4
          text: Give a model an Upgrade with a roll of 7 or more
          event: upgrade_model
          where: {min_roll: 7}
          auto: true
        - tier: 3
          target: 1
          text: Bring a Captive home with a Rescue
          event: table_event
          where: {what: rescue-captive}
          auto: true
        - tier: 3
          target: 1
          text: Have a model with a statistic of 9
          event: have_at_least
          where: {measure: model-stat, min: 9}
          auto: true
