# The game's own words. `forms` are other ways in which a page writes one. No text holds a number that a league can edit.
glossary:
  fatigue:
    name: Fatigue
    text: An Action costs a model one. With two it is Exhausted. All of it goes when the Round ends.
    source: core
  exhausted:
    name: Exhausted
    text: It has two Fatigue, and cannot be activated again in this Round.
    source: core
  harm:
    name: Harm
    text: Light wounds. Each gives attacks on the model a Bonus Die. It can hold three, or four with Power Armor or
      Burly; more becomes an Injury.
    source: core
  injury:
    name: Injury
    forms: [Injuries]
    text: Dealt by Hits that reach the target's Endurance. A model with as many as its Health is Incapacitated.
    source: core
  incapacitated:
    name: Incapacitated
    forms: [Incapacitate, Incapacitates]
    text: Off the table, by Injuries that reach its Health or by Hits of twice its Endurance. In a league it rolls on the
      Aftermath Table after the game.
    source: core
  health:
    name: Health
    text: The H of a profile, which is how many Injuries Incapacitate the model.
    source: core
  endurance:
    name: Endurance
    text: The E of a profile. Fewer Hits than this deal 1 Harm, as many deal an Injury too, and twice as many
      Incapacitate.
    source: core
  hit:
    name: Hit
    forms: [Hits]
    text: A die that rolls the tested statistic or less. A test of 4P is four dice against Perception.
    source: core
  dud:
    name: Dud
    forms: [Duds]
    text: A die that is no Hit.
    source: core
  bonus-dice:
    name: Bonus Dice
    forms: [Bonus Die]
    text: Standard dice on top of those that the test names.
    source: core
  luck-dice:
    name: Luck dice
    forms: [Luck die, Luck Hit, Luck Hits]
    text: As many of a test's dice as the model has Luck. One that Hits earns another die, and sets off the weapon's
      Critical Effect.
    source: core
  fortune-smiles:
    name: Fortune Smiles
    text: Roll one more standard die for each Luck die that Hit.
    source: core
  critical-effect:
    name: Critical Effect
    text: What a weapon also does, once in an attack, if a Luck die Hits.
    source: core
  unlucky:
    name: Unlucky
    text: The test has neither Luck dice nor Bonus Dice. A shot past the weapon's range is Unlucky.
    source: core
  wide-open:
    name: Wide Open
    text: The shooter can see the whole of the target, and gains a Bonus Die.
    source: core
  engaged:
    name: Engaged
    forms: [Engagement]
    text: In melee with an enemy. Its Actions are then Brawl and Back Off.
    source: core
  get-moving:
    name: Get Moving
    text: An Action. Move up to 8", or Hurry up to 12" for one more Fatigue.
    source: core
  open-fire:
    name: Open Fire
    text: An Action. Shoot at a model in sight.
    source: core
  patch-up:
    name: Patch Up
    text: An Action. A model that is not Engaged recovers 2 Harm.
    source: core
  brawl:
    name: Brawl
    text: An Action. Attack in melee, with a Bonus Die for having moved in this Turn, and one for each other friend
      Engaged with the target.
    source: core
  back-off:
    name: Back Off
    text: An Action. Move up to 3" out of a melee.
    source: core
  initiative:
    name: Initiative
    text: Its holder takes the Round's first Turn. The first crew to Pass has it in the next Round.
    source: core
  supporting-fire:
    name: Supporting Fire
    text: A shot gains a Bonus Die for each friend who takes a Fatigue to help, up to the shooter's Charisma.
    source: starter
  confusion:
    name: Confusion
    text: A 2I test for the friends near a model that falls. One that fails takes a Fatigue or flees.
    source: ruling
  control-area:
    name: Control Area
    text: The ground around a model within which it commands its friends. See your book for its size.
    source: community
  search-token:
    name: Search Token
    forms: [Search Tokens, Rummage, Rummages]
    text: A model can Rummage one as an Action. Two dice then give Caps and Parts, or a Chem.
    source: starter
  ploy-token:
    name: Ploy Token
    forms: [Ploy Tokens]
    text: Pays for a Ploy during a game. Most crews start with one for each Tier, and an Underdog may get more.
    source: community
  insurgency-token:
    name: Insurgency Token
    forms: [Insurgency Tokens]
    text: The Railroad places one once both crews have deployed. Each of its Runners counts as one too.
    source: community
  reputation:
    name: Reputation
    text: The Ratings of a crew's models that are ready, added up.
    source: community
  underdog:
    name: Underdog
    forms: [Overdog]
    text: The crew with the lower Reputation is the Underdog, and the other the Overdog. The gap can give the Underdog
      Ploy Tokens and Chems.
    source: community
  reach:
    name: Reach
    text: A crew's influence. It adds dice to Barter, and pays for Facilities and bounties.
    source: community
  scouting-points:
    name: Scouting Points
    forms: [Scouting Point]
    text: Earned by scouting. They turn an encounter into a raid, or add dice to the roll for a Facility.
    source: community
  home-turf:
    name: Home Turf
    text: A crew's base, with its Hazard and Facilities. Raids on the crew are fought there.
    source: community
  nomadic:
    name: Nomadic
    forms: [Nomad]
    text: The crew has no Home Turf, and cannot be raided.
    source: community
  absent:
    name: Absent
    text: It misses the rest of this Story Phase and the next game, and then returns.
    source: starter
  captive:
    name: Captive
    forms: [Captives]
    text: Held by another crew, and out of play until it is freed.
    source: community
  serious-injury:
    name: Serious Injury
    forms: [Serious Injuries]
    text: Lowers a statistic until the model Recuperates, or leaves it Absent.
    source: starter
  failing-forward:
    name: Failing Forward
    text: XP for a crew that failed any test during the game.
    source: starter
