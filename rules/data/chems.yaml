# A Common Chem has a cost in Caps; a Rare one has its face on the Rare Chem table.
chems:
  rad-x:
    name: Rad-X
    text: Radiation does nothing to one model until the Round ends.
    cost: 5
    source: community
  psycho:
    name: Psycho
    text: One attack gains 2 Bonus Dice.
    cost: 6
    source: community
  nuka-cola:
    name: Nuka-Cola
    text: Adds 3" to a Control Area for a Turn.
    cost: 8
    source: community
  stimpak:
    name: Stimpak
    text: A model recovers 2 Harm as it is activated.
    cost: 9
    source: community
  steady:
    name: Steady
    text: One shot is taken with 1 more Perception.
    cost: 10
    source: community
  jet:
    name: Jet
    text: Remove a Fatigue from any friend before you activate a model.
    cost: 15
    source: community
  psycho-jet:
    name: Psycho Jet
    text: One attack gains 2 Bonus Dice, and the attacker then recovers a Fatigue.
    rare: true
    face: 1
    source: community
  whiskey:
    name: Whiskey
    text: One test is taken with 2 more Strength or Endurance.
    rare: true
    face: 2
    source: community
  med-x:
    name: Med-X
    text: A model has 1 more Health until the game ends.
    rare: true
    face: 3
    source: community
  nuka-cola-dark:
    name: Nuka-Cola Dark
    text: Adds 3" to a Control Area and 1 to Luck for a Turn.
    rare: true
    face: 4
    source: community
  day-tripper:
    name: Day Tripper
    text: One test is taken with 2 more Luck.
    rare: true
    face: 5
    source: community
  buffout:
    name: Buffout
    text: A model has 2 more Endurance against an attack.
    rare: true
    face: 6
    source: community
  mentats:
    name: Mentats
    text: A Confusion test that failed is passed instead.
    rare: true
    face: 7
    source: community
  hydra:
    name: Hydra
    text: Roll a Serious Injury again and keep the new result, up to three times for a model.
    rare: true
    campaign: true
    face: 8
    source: community
  calmex:
    name: Calmex
    text: Set one Rummage die to any number.
    rare: true
    face: 9
    source: community
  daddy-o:
    name: Daddy-O
    text: A Control Area is twice its size until the game ends.
    rare: true
    face: 10
    source: community
