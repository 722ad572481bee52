# Limits are for Tiers 1, 2 and 3. No source gives this Faction's Training Table, so it has none here.
factions:
  cult-of-the-mothman:
    name: Cult of the Mothman
    also_called: Followers of the Winged One
    source: community
    transcriptions: [D1025/fallout-faction-menager, Navapraditar/FalloutFactionsListBuilder]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
    ploys: [I Die for the Mothman, Expel Them from Our Lands]
    captive_table: sacrifice-captive
    classes:
      priest:
        name: Priest
        rank: champion
        leader: true
        stats: {S: 4, P: 4, E: 5, C: 5, I: 5, A: 4, L: 2}
        health: 2
        perks: [natural-leader, offerings, praise-be]
        source: community
        weapon_sets:
          hand-weapon: {weapons: [hand-weapon], rating: 18}
      holy-mothman:
        name: Holy Mothman
        rank: champion
        stats: {S: 6, P: 6, E: 7, C: 5, I: 6, A: 6, L: 3}
        health: 4
        perks: [burly, flight, hardy, mythical, rad-resistant]
        max_in_crew: 1
        source: community
        weapon_sets:
          mothman-sonic-screech-and-mothman-sonic-wave: {weapons: [mothman-sonic-screech, mothman-sonic-wave], rating: 70}
      faithful:
        name: Faithful
        rank: champion
        stats: {S: 4, P: 4, E: 5, C: 4, I: 5, A: 4, L: 2}
        health: 2
        perks: [offerings]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          flamer: {weapons: [flamer], rating: 32}
          hunting-rifle: {weapons: [hunting-rifle], rating: 36}
          hardened-sniper-rifle: {weapons: [hardened-sniper-rifle], rating: 39}
      cultist:
        name: Cultist
        rank: grunt
        stats: {S: 4, P: 4, E: 4, C: 4, I: 3, A: 4, L: 2}
        health: 1
        perks: [offerings]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 15}
          molotov-cocktails-and-heavy-pipe-pistol: {weapons: [molotov-cocktails, heavy-pipe-pistol], rating: 16}
          heavy-pipe-pistol-and-machete: {weapons: [heavy-pipe-pistol, machete], rating: 17}
          combat-shotgun: {weapons: [combat-shotgun], rating: 18}
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 18}
          handmade-rifle: {weapons: [handmade-rifle], rating: 20}
      mothman-hatchling:
        name: Mothman Hatchling
        rank: grunt
        stats: {S: 4, P: 4, E: 3, C: 3, I: 3, A: 4, L: 1}
        health: 2
        perks: [beast, flight, omens, point-blank, rad-resistant]
        source: community
        weapon_sets:
          hatchling-screech: {weapons: [hatchling-screech], rating: 18}
      seeker:
        name: Seeker
        rank: grunt
        stats: {S: 3, P: 3, E: 4, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: [offerings]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          pipe-pistol-and-machete: {weapons: [pipe-pistol, machete], rating: 12}
          10mm-pistol-and-machete: {weapons: [10mm-pistol, machete], rating: 14}
          pipe-revolver-and-machete: {weapons: [pipe-revolver, machete], rating: 15}
          44-pistol-and-machete: {weapons: [44-pistol, machete], rating: 16}
    training:
      source: community
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables: {}
    quest_lines:
      servants-of-the-wood:
        name: Servants of the Wood
        source: community
        goals:
        - tier: 1
          target: 8
          text: Rummage a Search Token
          event: table_event
          where: {what: rummage}
        - tier: 1
          target: 3
          text: Earn 3 or more XP in a game
          event: earn_xp
          where: {min: 3}
          auto: true
        - tier: 1
          target: 3
          text: Win a game
          event: win_game
          auto: true
        - tier: 2
          target: 2
          text: Teach a model an Intelligence Perk
          event: gain_perk
          where: {stats: [I]}
          auto: true
        - tier: 2
          target: 6
          text: Take the Scout action
          event: story_action
          where: {action: scout}
          auto: true
        - tier: 2
          target: 3
          text: Earn the most XP in a Hunting Party or Ambush game
          event: most_xp
          where: {objectives: [hunting-party, ambush]}
          auto: true
        - tier: 2
          target: 1
          text: Earn the Harsh Lesson XP by losing a Champion in a game
          event: earn_xp
          where: {reason: harsh-lesson}
          auto: true
        - tier: 3
          target: 12
          text: Pass a Confusion test
          event: table_event
          where: {what: pass-confusion}
        - tier: 3
          target: 1
          text: Have a model with Intelligence 9
          event: have_at_least
          where: {measure: model-stat, min: 9, stats: [I]}
          auto: true
        - tier: 3
          target: 1
          text: Have 10 or more Reach
          event: have_at_least
          where: {measure: reach, min: 10}
          auto: true
      crusade-of-the-light:
        name: Crusade of the Light
        source: community
        goals:
        - tier: 1
          target: 3
          text: Play a game as the Attacker
          event: play_game
          where: {role: attacker}
          auto: true
        - tier: 1
          target: 2
          text: Teach a model a Charisma Perk
          event: gain_perk
          where: {stats: [C]}
          auto: true
        - tier: 1
          target: 10
          text: See an enemy fail a Confusion test
          event: table_event
          where: {what: enemy-fails-confusion}
        - tier: 2
          target: 3
          text: Earn the most XP in a game
          event: most_xp
          auto: true
        - tier: 2
          target: 3
          text: Incapacitate an enemy Leader
          event: incapacitate
          where: {victim: leader}
          auto: true
        - tier: 2
          target: 6
          text: Modify a weapon
          event: modify_weapon
          auto: true
        - tier: 2
          target: 1
          text: Have 3 or more Facilities
          event: have_at_least
          where: {measure: facilities, min: 3}
          auto: true
        - tier: 3
          target: 12
          text: Use a Faction Ploy
          event: use_ploy
          where: {ploy_kind: faction}
        - tier: 3
          target: 2
          text: Earn the most XP in a Duel game
          event: most_xp
          where: {objectives: [duel]}
          auto: true
        - tier: 3
          target: 1
          text: Have 5 or more models that have learned a Perk
          event: have_at_least
          where: {measure: models-with-gained-perk, min: 5}
          auto: true
        - tier: 3
          target: 4
          text: Win a game as the Overdog
          event: win_game
          where: {standing: overdog}
          auto: true
      heralds-of-ill-omen:
        name: Heralds of Ill Omen
        source: community
        goals:
        - tier: 1
          target: 1
          text: Win a game on your Home Turf
          event: win_game
          where: {turf: own}
          auto: true
        - tier: 1
          target: 2
          text: Teach a model a Luck Perk
          event: gain_perk
          where: {stats: [L]}
          auto: true
        - tier: 1
          target: 14
          text: Incapacitate an enemy
          event: incapacitate
          auto: true
        - tier: 2
          target: 2
          text: Teach a model a Perception Perk
          event: gain_perk
          where: {stats: [P]}
          auto: true
        - tier: 2
          target: 10
          text: Incapacitate an enemy with a ranged attack
          event: incapacitate
          where: {attack: ranged}
          auto: true
        - tier: 2
          target: 3
          text: Take the Set Bounty action
          event: story_action
          where: {action: set-bounty}
          auto: true
        - tier: 2
          target: 1
          text: Win a game as the Underdog
          event: win_game
          where: {standing: underdog}
          auto: true
        - tier: 3
          target: 10
          text: Incapacitate an enemy Champion
          event: incapacitate
          where: {victim: champion}
          auto: true
        - tier: 3
          target: 3
          text: Win a game on the enemy's Home Turf
          event: win_game
          where: {turf: enemy}
          auto: true
        - tier: 3
          target: 1
          text: Have 100 or more Caps
          event: have_at_least
          where: {measure: caps, min: 100}
          auto: true
        - tier: 3
          target: 1
          text: Have 5 or more Champions
          event: have_at_least
          where: {measure: champions, min: 5}
          auto: true
