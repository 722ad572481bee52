# A result with no faces is in the Core Rulebook, but we do not know its range: it can be picked by name.
tables:
  objective:
    name: Objective
    source: community
    results:
      overdog-raids:
        name: The Overdog raids
        text: The fight is on the Underdog's Home Turf.
        faces: [1, 2]
        effects: [{do: raid, by: overdog}]
      overdog-may-raid:
        name: Encounter, or the Overdog pays to raid
        text: The crews meet in the Wasteland, unless the Overdog spends Scouting Points on a raid.
        faces: [3, 5]
        effects: [{do: offer-raid, by: overdog}]
      underdog-may-raid:
        name: Encounter, or the Underdog pays to raid
        text: The crews meet in the Wasteland, unless the Underdog spends Scouting Points on a raid.
        faces: [6, 8]
        effects: [{do: offer-raid, by: underdog}]
      underdog-raids:
        name: The Underdog raids
        text: The fight is on the Overdog's Home Turf.
        faces: [9, 10]
        effects: [{do: raid, by: underdog}]

  aftermath:
    name: Aftermath
    source: starter
    text: These are the starter set's ranges, with one face given to Captured. Check them against your book.
    by_rank: true
    results:
      dead:
        name: Dead
        text: The model comes off the roster.
        faces: [1, 1]
        grunt_faces: [1, 1]
        effects: [{do: die}]
      captured:
        name: Captured
        text: The other crew holds the model Captive. This has no effect after Annihilation or Ascension.
        faces: [2, 2]
        effects: [{do: capture}]
      serious-injury:
        name: Serious Injury
        text: Roll again to see how bad it is.
        faces: [3, 5]
        effects: [{do: roll, table: serious-injury}]
      clean-bill-of-health:
        name: Clean Bill of Health
        text: No lasting harm.
        faces: [6, 9]
        grunt_faces: [2, 9]
      lesson-learned:
        name: Lesson Learned
        text: No lasting harm, and the crew gains 1 XP.
        faces: [10, 10]
        grunt_faces: [10, 10]
        effects: [{do: gain, resource: xp, amount: 1}]
      broken:
        name: Broken
        text: The model quits the crew.
        effects: [{do: leave}]

  serious-injury:
    name: Serious Injury
    source: starter
    text: These are the starter set's ranges. Check them against your book.
    results:
      lowered-strength:
        name: Lowered Strength
        text: 1 less Strength until the model Recuperates.
        faces: [1, 1]
        effects: [{do: lower, stat: S}]
      lowered-perception:
        name: Lowered Perception
        text: 1 less Perception until the model Recuperates.
        faces: [2, 2]
        effects: [{do: lower, stat: P}]
      lowered-endurance:
        name: Lowered Endurance
        text: 1 less Endurance until the model Recuperates.
        faces: [3, 3]
        effects: [{do: lower, stat: E}]
      lowered-charisma:
        name: Lowered Charisma
        text: 1 less Charisma until the model Recuperates.
        faces: [4, 4]
        effects: [{do: lower, stat: C}]
      lowered-intelligence:
        name: Lowered Intelligence
        text: 1 less Intelligence until the model Recuperates.
        faces: [5, 5]
        effects: [{do: lower, stat: I}]
      lowered-agility:
        name: Lowered Agility
        text: 1 less Agility until the model Recuperates.
        faces: [6, 6]
        effects: [{do: lower, stat: A}]
      resting-up:
        name: Resting Up
        text: The model is Absent for the rest of this Story Phase and for the next game.
        faces: [7, 10]
        effects: [{do: rest}]
      dead:
        name: Dead
        text: The model comes off the roster.
        effects: [{do: die}]

  annihilation:
    name: Annihilation
    source: core
    results:
      dead-in-a-ditch:
        name: Dead in a Ditch
        text: The Champion dies with the crew.
        faces: [1, 2]
        effects: [{do: die}]
      last-stand:
        name: Last Stand
        text: The Champion dies, and takes along one enemy who fell in this game, unless the crew Retreated.
        faces: [3, 3]
        effects: [{do: die}, {do: last-stand}]
      captured:
        name: Captured
        text: The enemy holds the Champion. Your next crew of this Faction can try a Rescue.
        faces: [4, 6]
        effects: [{do: enemy-captive}]
      betrayal:
        name: Betrayal
        text: A turncoat all along. The enemy can take the Champion on, as an Outsider if the Factions differ.
        faces: [7, 7]
        effects: [{do: betray}]
      mercenary:
        name: Mercenary
        text: The Champion gets away, and any crew in the league can hire them as a Legend.
        faces: [8, 9]
        effects: [{do: become-legend}]
      vengeance:
        name: Vengeance
        text: The Champion can lead your next crew of this Faction for free, with a grudge against the enemy's.
        faces: [10, 10]
        effects: [{do: leave}, {do: legacy, kind: vengeance}]

  ascension:
    name: Ascension
    source: core
    results:
      noble-end:
        name: Noble End
        text: The Champion dies a hero. Your next crew of this Faction can start with a Monument as well.
        faces: [1, 1]
        effects: [{do: die}, {do: legacy, kind: noble-end}]
      started-their-own-crew:
        name: Started Their Own Crew
        text: The Champion can lead your next crew of this Faction for free.
        faces: [2, 2]
        effects: [{do: leave}, {do: legacy, kind: started-their-own-crew}]
      vault-hunter:
        name: Vault Hunter
        text: The Champion goes looking for Vaults. Your next crew of this Faction can start with an Unopened one.
        faces: [3, 3]
        effects: [{do: leave}, {do: legacy, kind: vault-hunter}]
      captured:
        name: Captured
        text: Another player's crew, drawn by lot, holds the Champion. Your next crew of this Faction can try a Rescue.
        faces: [4, 5]
        effects: [{do: random-captive}]
      legend:
        name: Legend
        text: The Champion can take one free Upgrade, and is then a Legend for hire.
        faces: [6, 9]
        effects: [{do: upgrade}, {do: become-legend}]
      true-legend:
        name: True Legend
        text: All seven statistics rise by 1, as far as they can, and the Champion is a Legend for hire.
        faces: [10, 10]
        effects: [{do: raise-all}, {do: become-legend}]

  nourishment:
    name: Nourishment
    source: community
    results:
      skin-and-bones:
        name: Skin and Bones
        text: The recruit has a Serious Injury. You can then pay 5 Caps to give it an Upgrade.
        faces: [1, 1]
        effects: [{do: roll, table: serious-injury}, {do: buy-upgrade, amount: 5}]
      standard-recruit:
        name: Standard Recruit
        text: The recruit brings a die of Caps.
        faces: [2, 8]
        effects: [{do: gain-roll, resource: caps, amount: 1}]
      potential:
        name: Potential
        text: The recruit takes a free Upgrade.
        faces: [9, 10]
        effects: [{do: upgrade}]
