# A Faction's Captive action is its table in captives.yaml.
story_actions:
  crew-training: {name: Crew Training, source: community, text: Spend XP on one Upgrade each for models that fought.}
  recruit: {name: Recruit, source: community, text: Buy models with Caps.}
  barter: {name: Barter, source: community, text: "Test Charisma for Caps, with a Bonus Die for each Reach."}
  scout: {name: Scout, source: community, text: Test Perception for Scouting Points. A scout who fails is Absent.}
  recuperate: {name: Recuperate, source: community, text: Injured models test Endurance to recover.}
  modify-weapons: {name: Modify Weapons, source: community, text: Spend Parts on one modification each for any weapons.}
  expand: {name: Expand, source: community, text: Spend Reach to roll for a new Facility.}
  craft-chems: {name: Craft Chems, source: community, text: Test Intelligence to make Chems.}
  open-vault: {name: Open Vault, source: community, text: Test Intelligence to open the Vault.}
  negotiate-release: {name: Negotiate Release, source: community, text: Offer a price for one of your models who is held.}
  set-bounty: {name: Set Bounty, source: community, text: Spend Reach to put Caps on the head of a rival's model.}
  migrate: {name: Migrate, source: community, text: "Give up the Home Turf, its Hazard and its Facilities for Caps."}
  settle: {name: Settle, source: community, text: Make the ground of this game your Home Turf.}
  surface: {name: Surface, source: community, text: Spend Reach to stop being Underground.}

# The XP that an Upgrade costs, for a model that holds 0, 1, 2 ... of them. The last price holds from there on.
upgrade_costs:
  source: community
  champion: [3, 4, 4, 5, 5, 6, 7]
  grunt: [2, 3, 3, 4, 4, 5, 6]
