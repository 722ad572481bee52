# What each Faction is like, and the lists in names.yaml that its models and crews are named from.
# `classes` gives another list to the classes of that name. A Faction that is not here takes the `settlers` names.
automatrons:
  blurb: A handful of robots around their maker. They are hard to wear down and never lose their nerve, but each loss hurts.
  names: robots
  classes: {The Mechanist: scientists}
  crews: [Spare Parts, The Night Shift, Assembly Line, Fatal Error, The Recall]
brotherhood-of-steel:
  blurb: Few soldiers, in the best armour there is. Knights walk through fire while scribes and initiates do the legwork.
  names: soldiers
  crews: [Talon Patrol, Anvil Lance, The Long Watch, Recon Team Halberd, Iron Oath]
children-of-atom:
  blurb: Zealots who spread radiation over the table, and are luckier for standing near it.
  names: faithful
  crews: [The Bright Choir, Half-Life Pilgrims, The Warm Congregation, Heralds of Division, The Kindled]
cult-of-the-mothman:
  blurb: A cheap crowd of believers, with hatchlings on the wing and one huge monster to follow.
  names: faithful
  classes: {Holy Mothman: moths, Mothman Hatchling: moths}
  crews: [The Lamplighters, Dust of His Wings, The Red-Eyed Flock, Porchlight Parish, The Chrysalis]
disciples:
  blurb: Strong raiders who want to be within arm's reach. Close the distance, and let the knives work.
  names: raiders
  crews: [The Red Hour, Whetstone, The Quiet Knives, Last Rites, The Flensers]
gunners:
  blurb: Mercenaries with solid guns. In place of Ploys of their own, they buy fortifications for each game.
  names: soldiers
  crews: [Overpass Company, Paid in Full, The Retainer, Toll Platoon, Hazard Pay]
institute:
  blurb: A Courser and ranks of synths that can be spared, able to appear where the enemy is not looking.
  names: synths
  classes: {Institute Scientist: scientists}
  crews: [Retrieval Unit Nine, Surface Survey, The Control Group, Field Trial, Clean Room]
minutemen:
  blurb: Neighbours with long guns, who arrive early and can call down a mortar.
  names: settlers
  crews: [The Millpond Militia, Third Lantern Company, The Early Risers, Fence Line Volunteers, The Muster]
operators:
  blurb: Well-dressed raiders with a sharp eye, who would rather shoot first and from a distance.
  names: mobsters
  crews: [The Silent Partners, Net Profit, The Pinstripes, Hostile Takeover, The Fine Print]
railroad:
  blurb: Lightly built agents who fight with traps and ambushes, and earn Ploys as enemies fall.
  names: agents
  crews: [The Night Train, Dead Drop, Branch Line, The Signalmen, Lost Luggage]
super-mutants:
  blurb: Big, strong and at home in radiation. Even the Grunts soak up Harm, though Champions are few.
  names: mutants
  classes: {Puny Human: settlers}
  crews: [Big Green, The Meat Bags, Loud Ones, Smash First, The Tall Order]
survivors:
  blurb: Ordinary people and their dogs, cheap enough to come in numbers, with a specialist for every job.
  names: settlers
  crews: [Tato Hill Watch, The Good Neighbours, Last Stop Co-op, The Water Board, Still Here]
the-pack:
  blurb: Every one of them can sprint. Reach the loot first, and fall on stragglers together.
  names: wild
  crews: [The Menagerie, Feeding Time, Painted Teeth, The Stampede, Loud Plumage]
trappers:
  blurb: Strong, plain hunters out of the fog, who spoil the enemy's aim and haul their prey in.
  names: trappers
  crews: [Low Tide, The Gaff Hooks, Catch of the Day, Fogbound, The Chum Line]
wasteland-raiders:
  blurb: A boss in scrap armour, and a cheap mob with a taste for Chems. Something of everything, and easy to learn.
  names: raiders
  crews: [The Road Tax, Bad Habits, Tetanus, The Scrap Kings, Burnt Offerings]
zetans:
  blurb: Frail, clever visitors with strange guns, tough drones and a tractor beam.
  names: aliens
  crews: [Landing Party, The Sample Takers, Lights Over the Barn, Second Contact, Saucer Six]
