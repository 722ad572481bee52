# face: the d10 result that gives it. The Facilities' faces follow the order in which their one source lists them.
facilities:
  unopened-vault:
    name: Unopened Vault
    text: 'Allows Open Vault: a passed 2I test gives a roll on the Vault Table, and the Facility is gone.'
    face: 1
    source: community
  factory:
    name: Factory
    text: Modify Weapons can add to a weapon that is modified already.
    face: 2
    source: community
  trader-outpost:
    name: Trader Outpost
    text: Each Hit in Barter is worth 4 Caps instead of 3.
    face: 3
    source: community
  chem-lab:
    name: Chem Lab
    text: 'Allows Craft Chems: a 4I test makes Common Chems, and Rare ones with Luck.'
    face: 4
    source: community
  infirmary:
    name: Infirmary
    text: Recuperate rolls one more die, and every Hit restores a statistic.
    face: 5
    source: community
  food-store:
    name: Food Store
    text: You can roll on the Nourishment table for every model you Recruit.
    face: 6
    source: community
  lookout:
    name: Lookout
    text: Scout rolls four more dice.
    face: 7
    source: community
  comfortable-quarters:
    name: Comfortable Quarters
    text: In Crew Training either die can be rolled again, and a double is worth 1 XP.
    face: 8
    source: community
  tunnels:
    name: Tunnels
    text: A lost Raid sends the crew Underground instead of making it Nomadic, unless it is Underground already.
    face: 9
    source: community
  monument:
    name: Monument
    text: The crew gains 1 Reach at the end of each Story Phase.
    face: 10
    source: community
hazards:
  irradiated:
    name: Irradiated
    text: Add two Radiation Tokens. Every one of them reaches 5".
    face: 1
    ploy: Flareup
    source: community
  minefield:
    name: Minefield
    text: 'Roll a die for any move longer than 6": on a 1, that model and all within 3" take an Injury.'
    face: 2
    ploy: Defuse
    source: community
  bog:
    name: Bog
    text: No move across open ground can be longer than 4".
    face: 3
    ploy: Easy Target
    source: community
  security-turrets:
    name: Security Turrets
    text: Each time a player Passes, two neutral turrets fire at the closest model.
    face: 4
    ploy: Verification
    source: community
  low-visibility:
    name: Low Visibility
    text: A model can target no further, in inches, than twice its Perception.
    face: 5
    ploy: Floodlights
    source: community
  barren:
    name: Barren
    text: Keep Major Terrain 12" apart. Wide Open is worth 2 Bonus Dice.
    face: 6
    ploy: Still and Clear
    source: community
  city-ruins:
    name: City Ruins
    text: Use at least 6 Major and 8 Minor Terrain. A shot from 2" higher gains a Bonus Die.
    face: 7
    ploy: Dead Drop
    source: community
  unstable-fuel:
    name: Unstable Fuel
    text: 'Use four Search Tokens. A Search or Radiation Token that is hit blows up: an Injury within 1", a Fatigue within
      3".'
    face: 8
    ploy: Remote Explosives
    source: community
  harrowed:
    name: Harrowed
    text: Every Control Area but a Natural Leader's is half its size.
    face: 9
    ploy: Theatrics
    source: community
  none:
    name: No Hazard
    text: The ground holds no special danger.
    face: 10
    source: ruling
