# Limits are for Tiers 1, 2 and 3.
factions:
  brotherhood-of-steel:
    name: Brotherhood of Steel
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder, Sneki-snek/Fallout-Factions,
      trevorius/Fallout-Factions-Tracker, snoopuk/FalloutFactions2026]
    limits:
      upgrades: [4, 6, 8]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: [The Chain That Binds, Vertibird Drop]
    captive_table: judge-captive
    classes:
      paladin:
        name: Paladin
        rank: champion
        leader: true
        stats: {S: 7, P: 5, E: 7, C: 6, I: 5, A: 4, L: 2}
        health: 4
        perks: [natural-leader, power-armor]
        source: community
        weapon_sets:
          flamer: {weapons: [flamer], rating: 67}
          gatling-laser: {weapons: [gatling-laser], rating: 72}
          minigun: {weapons: [minigun], rating: 79}
      field-scribe:
        name: Field Scribe
        rank: champion
        stats: {S: 3, P: 4, E: 4, C: 3, I: 6, A: 4, L: 2}
        health: 2
        perks: [spotter]
        max_same_weapon_set: 2
        source: community
        training: scribe
        weapon_sets:
          laser-pistol: {weapons: [laser-pistol], rating: 21}
          10mm-pistol: {weapons: [10mm-pistol], rating: 26}
          crusader-pistol: {weapons: [crusader-pistol], rating: 31}
      knight:
        name: Knight
        rank: grunt
        stats: {S: 6, P: 5, E: 6, C: 4, I: 4, A: 4, L: 2}
        health: 3
        perks: [power-armor]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          laser-pistol-and-machete: {weapons: [laser-pistol, machete], rating: 50}
          ripper: {weapons: [ripper], rating: 55}
          laser-rifle: {weapons: [laser-rifle], rating: 60}
      aspirant:
        name: Aspirant
        rank: grunt
        stats: {S: 4, P: 5, E: 5, C: 4, I: 4, A: 4, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          laser-pistol-and-hand-weapon: {weapons: [laser-pistol, hand-weapon], rating: 20}
          crusader-pistol-and-hand-weapon: {weapons: [crusader-pistol, hand-weapon], rating: 23}
          combat-rifle: {weapons: [combat-rifle], rating: 24}
          laser-rifle: {weapons: [laser-rifle], rating: 25}
      initiate:
        name: Initiate
        rank: grunt
        stats: {S: 3, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2}
        health: 1
        perks: [sprint]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          recon-hunting-rifle: {weapons: [recon-hunting-rifle], rating: 19}
          laser-rifle: {weapons: [laser-rifle], rating: 23}
          combat-rifle: {weapons: [combat-rifle], rating: 24}
      paladin-brotherhood-first-expeditionary-force:
        name: Paladin
        rank: champion
        leader: true
        replaces: paladin
        stats: {S: 7, P: 5, E: 7, C: 6, I: 5, A: 4, L: 2}
        health: 4
        perks: [natural-leader, power-armor]
        source: community
        weapon_sets:
          laser-pistol-and-war-glaive: {weapons: [laser-pistol, war-glaive], rating: 64}
          flamer: {weapons: [flamer], rating: 67}
          gatling-laser: {weapons: [gatling-laser], rating: 72}
      knight-brotherhood-first-expeditionary-force:
        name: Knight
        rank: grunt
        replaces: knight
        stats: {S: 6, P: 5, E: 6, C: 4, I: 4, A: 4, L: 2}
        health: 3
        perks: [power-armor]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          ripper: {weapons: [ripper], rating: 55}
          laser-pistol-and-war-glaive: {weapons: [laser-pistol, war-glaive], rating: 56}
          laser-rifle: {weapons: [laser-rifle], rating: 60}
      hopeful:
        name: Hopeful
        rank: grunt
        stats: {S: 3, P: 4, E: 4, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: []
        source: community
        weapon_sets:
          hand-weapon: {weapons: [hand-weapon], rating: 8}
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 14}
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 15}
          pipe-bolt-action-rifle: {weapons: [pipe-bolt-action-rifle], rating: 16}
      knight-lyons-brotherhood:
        name: Knight
        rank: grunt
        replaces: knight
        stats: {S: 6, P: 5, E: 6, C: 4, I: 4, A: 4, L: 2}
        health: 3
        perks: [power-armor]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          laser-pistol-and-machete: {weapons: [laser-pistol, machete], rating: 50}
          ripper: {weapons: [ripper], rating: 55}
          laser-rifle: {weapons: [laser-rifle], rating: 60}
          flamer: {weapons: [flamer], rating: 60}
          gatling-laser: {weapons: [gatling-laser], rating: 65}
          minigun: {weapons: [minigun], rating: 70}
      head-scribe:
        name: Head Scribe
        rank: champion
        leader: true
        stats: {S: 4, P: 5, E: 4, C: 5, I: 7, A: 5, L: 3}
        health: 3
        perks: [lucky-charm, natural-leader, spotter]
        source: community
        training: scribe
        weapon_sets:
          laser-pistol: {weapons: [laser-pistol], rating: 32}
          10mm-pistol: {weapons: [10mm-pistol], rating: 37}
          crusader-pistol: {weapons: [crusader-pistol], rating: 41}
      paladin-brotherhood-outcasts:
        name: Paladin
        rank: champion
        leader: true
        replaces: paladin
        stats: {S: 7, P: 5, E: 7, C: 6, I: 5, A: 4, L: 2}
        health: 4
        perks: [natural-leader, power-armor]
        source: community
        weapon_sets:
          super-sledge: {weapons: [super-sledge], rating: 56}
          flamer: {weapons: [flamer], rating: 67}
          gatling-laser: {weapons: [gatling-laser], rating: 72}
          minigun: {weapons: [minigun], rating: 79}
          missile-launcher: {weapons: [missile-launcher], rating: 82}
      knight-brotherhood-outcasts:
        name: Knight
        rank: grunt
        replaces: knight
        stats: {S: 6, P: 5, E: 6, C: 4, I: 4, A: 4, L: 2}
        health: 3
        perks: [power-armor]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          combat-shotgun: {weapons: [combat-shotgun], rating: 47}
          laser-pistol-and-machete: {weapons: [laser-pistol, machete], rating: 50}
          ripper: {weapons: [ripper], rating: 55}
          shishkebab: {weapons: [shishkebab], rating: 56}
          laser-rifle: {weapons: [laser-rifle], rating: 60}
          plasma-rifle: {weapons: [plasma-rifle], rating: 63}
      defender:
        name: Defender
        rank: grunt
        stats: {S: 5, P: 4, E: 5, C: 4, I: 4, A: 4, L: 2}
        health: 2
        perks: [power-armor]
        source: community
        weapon_sets:
          combat-shotgun: {weapons: [combat-shotgun], rating: 34}
          assault-rifle: {weapons: [assault-rifle], rating: 40}
          laser-pistol-and-ripper: {weapons: [laser-pistol, ripper], rating: 44}
      knight-captain:
        name: Knight Captain
        rank: champion
        leader: true
        stats: {S: 4, P: 6, E: 5, C: 5, I: 5, A: 5, L: 3}
        health: 3
        perks: [natural-leader]
        source: community
        weapon_sets:
          precision-combat-rifle: {weapons: [precision-combat-rifle], rating: 39}
          silenced-10mm-pistol-and-hunting-rifle: {weapons: [silenced-10mm-pistol, hunting-rifle], rating: 44}
      knight-journeyman:
        name: Knight Journeyman
        rank: grunt
        stats: {S: 4, P: 4, E: 5, C: 4, I: 4, A: 5, L: 2}
        health: 1
        perks: []
        source: community
        weapon_sets:
          precision-combat-rifle: {weapons: [precision-combat-rifle], rating: 26}
          hand-weapon-and-precision-combat-rifle: {weapons: [hand-weapon, precision-combat-rifle], rating: 28}
          silenced-10mm-pistol-and-hunting-rifle: {weapons: [silenced-10mm-pistol, hunting-rifle], rating: 30}
    variants:
      brotherhood-first-expeditionary-force:
        name: Brotherhood First Expeditionary Force
        removes: [paladin, knight, aspirant]
        adds: [paladin-brotherhood-first-expeditionary-force, knight-brotherhood-first-expeditionary-force, hopeful]
        ploys: {Vertibird Drop: Steel Dawn}
      lyons-brotherhood:
        name: Lyon's Brotherhood
        removes: [paladin, knight]
        adds: [knight-lyons-brotherhood, head-scribe]
        ploys: {The Chain That Binds: 'Or Even Better, Some Ammo'}
      brotherhood-outcasts:
        name: Brotherhood Outcasts
        removes: [paladin, knight, initiate]
        adds: [paladin-brotherhood-outcasts, knight-brotherhood-outcasts, defender]
      brotherhood-recon-squad:
        name: Brotherhood Recon Squad
        removes: [paladin, knight]
        adds: [knight-captain, knight-journeyman]
        ploys: {The Chain That Binds: Retake the Old World}
    training:
      source: community
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables:
        default:
        - {faces: [1, 2], stats: [S]}
        - {faces: [3, 4], stats: [P]}
        - {faces: [5, 5], stats: [E]}
        - {faces: [6, 6], stats: [C]}
        - {faces: [7, 7], stats: [I]}
        - {faces: [8, 8], stats: [A]}
        - {faces: [9, 9], stats: [S, P, E, C, I, A]}
        - {faces: [10, 10], stats: [L, H]}
        scribe:
        - {faces: [1, 1], stats: [S]}
        - {faces: [2, 2], stats: [P]}
        - {faces: [3, 3], stats: [E]}
        - {faces: [4, 4], stats: [C]}
        - {faces: [5, 7], stats: [I]}
        - {faces: [8, 8], stats: [A]}
        - {faces: [9, 9], stats: [S, P, E, C, I, A]}
        - {faces: [10, 10], stats: [L, H]}
    quest_lines:
      ad-victoriam:
        name: Ad Victoriam
        source: community
        goals:
        - tier: 1
          target: 3
          text: Use a Standard Ploy
          event: use_ploy
          where: {ploy_kind: standard}
        - tier: 1
          target: 1
          text: Win a game as the Underdog
          event: win_game
          where: {standing: underdog}
          auto: true
        - tier: 1
          target: 3
          text: Earn 4 or more XP in a game
          event: earn_xp
          where: {min: 4}
          auto: true
        - tier: 2
          target: 10
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 2
          target: 3
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 2
          target: 1
          text: Have 6 or more Reach
          event: have_at_least
          where: {measure: reach, min: 6}
          auto: true
        - tier: 3
          target: 3
          text: Incapacitate an enemy Leader with a ranged attack
          event: incapacitate
          where: {victim: leader, attack: ranged}
          auto: true
        - tier: 3
          target: 3
          text: End a Story Phase with 6 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 6, when: story_phase_end}
          auto: true
        - tier: 3
          target: 6
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
      by-steel:
        name: By Steel
        source: community
        goals:
        - tier: 1
          target: 1
          text: Recruit a Knight
          event: story_action
          where: {action: recruit, class: knight}
          auto: true
        - tier: 1
          target: 3
          text: Use the Ploy Vertibird Drop
          event: use_ploy
          where: {ploy: vertibird-drop}
        - tier: 1
          target: 1
          text: Play a Duel game that you picked
          event: play_game
          where: {objectives: [duel], chosen: true}
          auto: true
        - tier: 2
          target: 1
          text: Recruit a Knight
          event: story_action
          where: {action: recruit, class: knight}
          auto: true
        - tier: 2
          target: 1
          text: Take the Judge Captive action
          event: story_action
          where: {action: judge-captive}
          auto: true
        - tier: 2
          target: 6
          text: Pass a Confusion test
          event: table_event
          where: {what: pass-confusion}
        - tier: 3
          target: 1
          text: Recruit a Knight
          event: story_action
          where: {action: recruit, class: knight}
          auto: true
        - tier: 3
          target: 1
          text: Have 5 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 5}
          auto: true
        - tier: 3
          target: 8
          text: Incapacitate an enemy Champion with a ranged attack
          event: incapacitate
          where: {victim: champion, attack: ranged}
          auto: true
      protect-humanity-from-itself:
        name: Protect Humanity From Itself
        source: community
        goals:
        - tier: 1
          target: 6
          text: End a game with a Field Scribe still standing
          event: end_game
          where: {what: survive, class: field-scribe}
          auto: true
        - tier: 1
          target: 3
          text: Use the Ploy The Chain That Binds
          event: use_ploy
          where: {ploy: the-chain-that-binds}
        - tier: 1
          target: 8
          text: Rummage for Caps and Parts
          event: table_event
          where: {what: rummage-caps-parts}
        - tier: 2
          target: 4
          text: Teach a Field Scribe a Perk
          event: gain_perk
          where: {class: field-scribe}
          auto: true
        - tier: 2
          target: 4
          text: Modify a weapon
          event: modify_weapon
          auto: true
        - tier: 2
          target: 4
          text: Incapacitate an enemy who has a modified weapon
          event: incapacitate
          where: {condition: victim-has-modification}
          auto: true
        - tier: 3
          target: 1
          text: Have a Field Scribe with Intelligence 9
          event: have_at_least
          where: {measure: model-stat, min: 9, stats: [I], class: field-scribe}
          auto: true
        - tier: 3
          target: 8
          text: Rummage for Caps and Parts with a Field Scribe
          event: table_event
          where: {what: rummage-caps-parts, class: field-scribe}
        - tier: 3
          target: 3
          text: Have 6 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 6}
          auto: true
