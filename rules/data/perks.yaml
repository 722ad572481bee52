# requires: a statistic and the least value it needs. campaign: the Perk matters between games.
perks:
  strong-back:
    name: Strong Back
    text: Once in each of its Turns it can Rummage without taking Fatigue.
    kind: learned
    requires: S3
    source: community
  basher:
    name: Basher
    text: Adds 2 to the Pushback of its melee weapons, or gives them Pushback (4) if they have none.
    kind: learned
    requires: S4
    source: community
  big-leagues:
    name: Big Leagues
    text: Its Luck is 1 higher for melee attacks.
    kind: learned
    requires: S4
    source: community
  drag:
    name: Drag
    text: 'When it Backs Off, roll 3S: it takes one enemy along for every Hit.'
    kind: learned
    requires: S4
    source: community
  steady-aim:
    name: Steady Aim
    text: Gains a Bonus Die with a Rifle or Heavy weapon when it has not moved.
    kind: learned
    requires: S4
    source: community
  mancatcher:
    name: Mancatcher
    text: After it Incapacitates a Champion in melee, a passed 1S test captures them in place of their Aftermath roll.
    kind: learned
    requires: S5
    campaign: true
    source: community
  charge:
    name: Charge
    text: Ending a move Engaged lets it Brawl at no cost.
    kind: learned
    requires: S5
    source: community
  wide-swings:
    name: Wide Swings
    text: In melee it gains a Bonus Die for each enemy Engaged with it beyond the first.
    kind: learned
    requires: S6
    source: community
  grenadier:
    name: Grenadier
    text: Adds 3" to the range of its Grenades.
    kind: learned
    requires: S6
    source: community
  iron-fist:
    name: Iron Fist
    text: Carries the Iron Fist as an extra weapon.
    kind: learned
    requires: S7
    weapon: iron-fist
    campaign: true
    source: community
  freight-train:
    name: Freight Train
    text: Being Engaged does not stop it from using Get Moving.
    kind: learned
    requires: S6
    source: community
  wayfinder:
    name: Wayfinder
    text: Rolls 3P instead of 2P when it Scouts.
    kind: learned
    requires: P3
    campaign: true
    source: community
  hobble:
    name: Hobble
    text: An enemy it damages with a shot (not Area) cannot take the next Turn while a friend of theirs could.
    kind: learned
    requires: P3
    source: community
  sniper:
    name: Sniper
    text: Other models give no cover against its Rifle.
    kind: learned
    requires: P4
    source: community
  overwatch:
    name: Overwatch
    text: An enemy that moved in the last Turn is Wide Open to its shots.
    kind: learned
    requires: P4
    source: community
  spotter:
    name: Spotter
    text: Friends in its Control Area can roll one Rummage die again.
    kind: learned
    requires: P4
    source: community
  penetrator:
    name: Penetrator
    text: Against its shots (not Area), an Endurance of 5 or more counts as 1 lower.
    kind: learned
    requires: P5
    source: community
  pickpocket:
    name: Pickpocket
    text: When it Backs Off, a passed 3P test takes one dose of a Chem from the enemy.
    kind: learned
    requires: P5
    source: community
  called-shot:
    name: Called Shot
    text: Adds 2 to the Aim of its Pistols and Rifles.
    kind: learned
    requires: P6
    source: community
  rifleman:
    name: Rifleman
    text: Its Luck is 1 higher with a Rifle, to no more than 3.
    kind: learned
    requires: P6
    source: community
  awareness:
    name: Awareness
    text: Can give Supporting Fire without being in the shooter's Control Area.
    kind: learned
    requires: P7
    source: community
  stonewall:
    name: Stonewall
    text: Enemies cannot Back Off from it.
    kind: learned
    requires: E3
    source: community
  selfless:
    name: Selfless
    text: Can choose to be the only target of an Area attack, which then gains a Bonus Die.
    kind: learned
    requires: E3
    source: community
  rad-resistant:
    name: Rad Resistant
    text: Radiation Tokens do nothing to it.
    kind: learned
    requires: E4
    source: community
  immortal:
    name: Immortal
    text: Rolls two dice for a Serious Injury and chooses between them.
    kind: learned
    requires: E4
    campaign: true
    source: community
  bullet-magnet:
    name: Bullet Magnet
    text: An enemy for whom it is the closest valid target has to shoot at it.
    kind: learned
    requires: E5
    source: community
  odd-anatomy:
    name: Odd Anatomy
    text: 'Roll 2E against a Critical Effect: as many Hits as the attacker has Luck dice left cancels it.'
    kind: learned
    requires: E5
    source: community
  cannibal:
    name: Cannibal
    text: Recovers all its Harm when a model in base contact is Incapacitated.
    kind: learned
    requires: E5
    source: community
  toughness:
    name: Toughness
    text: The first time it would be Incapacitated in a game, a passed 2E test keeps it in play at its Harm limit.
    kind: learned
    requires: E6
    source: community
  unending-stamina:
    name: Unending Stamina
    text: Once each Round it can take an Injury to act although Exhausted.
    kind: learned
    requires: E6
    source: community
  lifegiver:
    name: Lifegiver
    text: Recovers 2 Harm at the start of each Round.
    kind: learned
    requires: E7
    source: community
  warden:
    name: Warden
    text: While it is not Absent, its crew rolls twice on the Captive table and chooses.
    kind: learned
    requires: C3
    campaign: true
    source: community
  fast-talker:
    name: Fast Talker
    text: A passed 2C test saves it from capture.
    kind: learned
    requires: C3
    campaign: true
    source: community
  lieutenant:
    name: Lieutenant
    text: If its crew has no Leader in the Story Phase, this becomes Natural Leader and it takes two free Upgrades that
      the limit ignores.
    kind: learned
    requires: C4
    campaign: true
    source: community
  inspirational:
    name: Inspirational
    text: Its Control Area is 2" larger.
    kind: learned
    requires: C4
    source: core
    page: RB 106
  lone-wanderer:
    name: Lone Wanderer
    text: Gains 2 Bonus Dice on its tests while no friend is in its Control Area.
    kind: learned
    requires: C5
    source: community
  unassuming:
    name: Unassuming
    text: Enemies cannot shoot it if one of its friends is a closer valid target.
    kind: learned
    requires: C5
    source: community
  partyboy-girl:
    name: Partyboy/girl
    text: When it uses a Chem, it also recovers one Injury or all its Harm.
    kind: learned
    requires: C5
    source: community
  intimidation:
    name: Intimidation
    text: Enemies in its Control Area have 1 less Intelligence for Confusion tests.
    kind: learned
    requires: C6
    source: community
  animal-friend:
    name: Animal Friend
    text: A Dog joins it for every game and deploys in base contact.
    kind: learned
    requires: C6
    source: community
  cap-collector:
    name: Cap Collector
    text: Finds twice the Caps when it Rummages.
    kind: learned
    requires: C7
    excludes: [scrapper]
    source: community
  maneuver:
    name: Maneuver
    text: The first time it moves in a Round, one friend in its Control Area can move 2".
    kind: learned
    requires: C6
    source: community
  adaptable:
    name: Adaptable
    text: Once a game it can take any test on Intelligence.
    kind: learned
    requires: I3
    source: community
  savant:
    name: Savant
    text: Pays 2 XP less for each of its Upgrades.
    kind: learned
    requires: I4
    campaign: true
    source: community
  informant:
    name: Informant
    text: Once both crews are deployed, as many friends as its Luck can deploy again.
    kind: learned
    requires: I4
    source: community
  scrapper:
    name: Scrapper
    text: Finds twice the Caps and twice the Parts when it Rummages.
    kind: learned
    requires: I4
    excludes: [cap-collector]
    source: community
  chemist:
    name: Chemist
    text: While it is not Absent, its crew starts each game with a free Common Chem worth up to 10 Caps.
    kind: learned
    requires: I5
    campaign: true
    source: community
  strategist:
    name: Strategist
    text: While it is not Absent, a passed 1I test returns one Scouting Point whenever its crew spends some.
    kind: learned
    requires: I5
    campaign: true
    source: community
  medic:
    name: Medic
    text: Its Patch Up removes 3 Harm, and can treat a friend up to 1" away.
    kind: learned
    requires: I6
    source: core
    page: RB 107
  trigonometry:
    name: Trigonometry
    text: Gains 2 Bonus Dice when it shoots from at least 2" higher than the target.
    kind: learned
    requires: I6
    source: community
  coroner:
    name: Coroner
    text: While it is not Absent, it rolls 2I for every Dead or Broken result in its crew; each Hit is 1 XP.
    kind: learned
    requires: I6
    campaign: true
    source: community
  gun-nut:
    name: Gun Nut
    text: While it is not Absent, its crew can buy one more weapon modification after the Story Actions.
    kind: learned
    requires: I7
    campaign: true
    source: community
  devious:
    name: Devious
    text: If its crew has the Initiative when a Round ends, it takes an extra Action, with the normal Fatigue.
    kind: learned
    requires: I5
    source: community
  sprint:
    name: Sprint
    text: Goes 2" further with Get Moving and with Movement Orders.
    kind: learned
    requires: A3
    source: community
  parting-shot:
    name: Parting Shot
    text: When it Backs Off, it fires a Pistol at that enemy at no cost.
    kind: learned
    requires: A4
    source: community
  hidden:
    name: Hidden
    text: Is placed at the start of Round 1, in any spot that no enemy's Control Area covers.
    kind: learned
    requires: A4
    source: community
  blitz:
    name: Blitz
    text: Can move 3" once it has Brawled.
    kind: learned
    requires: A4
    source: community
  gunslinger:
    name: Gunslinger
    text: Adds 4" to the range of its Pistols.
    kind: learned
    requires: A5
    source: community
  fire-and-move:
    name: Fire and Move
    text: Can move 4" once it has fired.
    kind: learned
    requires: A6
    source: community
  hit-the-deck:
    name: Hit the Deck
    text: Enemies can shoot it only if it has Fatigue or is Wide Open.
    kind: learned
    requires: A6
    source: community
  guns-akimbo:
    name: Guns Akimbo
    text: Every Pistol it carries is Fast.
    kind: learned
    requires: A6
    source: community
  reflexes:
    name: Reflexes
    text: When an enemy comes into its Proximity, a passed 2A test lets it fire a weapon that is not Slow.
    kind: learned
    requires: A7
    source: community
  moving-target:
    name: Moving Target
    text: Can take a Fatigue to have 2 more Endurance against an attack.
    kind: learned
    requires: A7
    source: community
  malfunction:
    name: Malfunction
    text: An enemy whose shot at it scores no Hits suffers 1 Harm.
    kind: learned
    requires: L2
    source: community
  ricochet:
    name: Ricochet
    text: When a shot at it scores no Hits, pick a model within 6" and roll the shot against them.
    kind: learned
    requires: L2
    source: community
  fortune-finder:
    name: Fortune Finder
    text: Rolls an additional die of Caps when it Rummages.
    kind: learned
    requires: L2
    source: community
  lend-luck:
    name: Lend Luck
    text: Friends can use its Luck to attack (not Area) an enemy within 3" of it.
    kind: learned
    requires: L3
    source: community
  lucky-charm:
    name: Lucky Charm
    text: When its crew spends its last Ploy Token, a passed 4L test returns one.
    kind: learned
    requires: L3
    source: community
  four-leaf-clover:
    name: Four Leaf Clover
    text: Each of its Luck Hits adds two dice for Fortune Smiles.
    kind: learned
    requires: L3
    source: community
  bloody-mess:
    name: Bloody Mess
    text: When it Incapacitates a model, enemies within 2" of that model suffer 1 Harm.
    kind: learned
    requires: L3
    source: community
  grim-reapers-sprint:
    name: Grim Reaper's Sprint
    text: Recovers a Fatigue when it Incapacitates with two or more Luck Hits.
    kind: learned
    requires: L4
    source: community
  better-criticals:
    name: Better Criticals
    text: Adds 2 to the number of each Critical Effect that has one.
    kind: learned
    requires: L4
    source: community
  mysterious-stranger:
    name: Mysterious Stranger
    text: Once a game, in Round 2 or later, a passed 1L test brings on the Stranger.
    kind: learned
    requires: L4
    source: community
  eye-catching:
    name: Eye Catching
    text: Counts as Wide Open at all times.
    kind: innate
    source: community
  flight:
    name: Flight
    text: Moves freely past enemies, up and down, never falls, and can move when Engaged.
    kind: automatron
    source: community
  hardy:
    name: Hardy
    text: Takes Fatigue only for its own Actions.
    kind: innate
    source: community
  kaboom:
    name: Kaboom!
    text: 'Can blow itself up: all within 3" reach their Harm limit, and it is Incapacitated and rolls a Serious Injury
      instead of Aftermath.'
    kind: innate
    campaign: true
    source: community
  keep-up:
    name: Keep Up!
    text: Can go along when a friendly Champion in base contact moves or Backs Off.
    kind: innate
    source: community
  machine:
    name: Machine
    text: Neither fails nor causes Confusion tests, cannot use Chems, and ignores radiation, Poison and Tranquilize.
    kind: innate
    source: community
  making-a-withdrawal:
    name: Making a Withdrawal
    text: The enemy can cancel any Harm or Injury from it by paying its crew 5 Caps each.
    kind: innate
    source: community
  mind-control:
    name: Mind Control
    text: Can shoot the weapon (not One & Done) of an enemy in its Control Area, using their statistic and its own Luck.
    kind: innate
    source: community
  all-the-toys:
    name: All the Toys
    text: Pays for Upgrades in Parts instead of XP, and each second Upgrade brings an Automatron Perk.
    kind: innate
    campaign: true
    source: community
  atoms-glow:
    name: Atom's Glow
    text: Attacks with 1 more Luck if it or its target is within 3" of radiation.
    kind: innate
    source: community
  beast:
    name: Beast
    text: Cannot be Leader and cannot learn Perks.
    kind: innate
    campaign: true
    source: community
  burly:
    name: Burly
    text: Can carry 4 Harm.
    kind: innate
    source: community
  burrowing:
    name: Burrowing
    text: Moves past enemies and through Terrain, though it still has to climb.
    kind: innate
    source: community
  disposable:
    name: Disposable
    text: Friends take no Confusion test when it falls.
    kind: innate
    source: community
  mythical:
    name: Mythical
    text: Has 2 Fatigue when each Round starts, and Confusion never makes it flee.
    kind: innate
    source: community
  natural-leader:
    name: Natural Leader
    text: Leads whenever it can and never fails Confusion. Friends in its Control Area can test on its Intelligence.
    kind: innate
    campaign: true
    source: core
    page: RB 108
  offerings:
    name: Offerings
    text: Can spend a Rummage on taking Fatigue off the Holy Mothman.
    kind: innate
    source: community
  omens:
    name: Omens
    text: Tests by enemies in its Control Area are Unlucky.
    kind: innate
    source: community
  outsider:
    name: Outsider
    text: Cannot train or modify weapons. It counts toward no crew limit and causes friends no Confusion.
    kind: innate
    campaign: true
    source: community
  point-blank:
    name: Point Blank
    text: Being Engaged does not stop it from shooting.
    kind: innate
    source: community
  power-armor:
    name: Power Armor
    text: Can carry 4 Harm, ignores radiation, and takes Fatigue only for its own Actions.
    kind: innate
    source: community
  power-of-prayer:
    name: Power of Prayer
    text: Gives Rad Resistant to friends in its Control Area.
    kind: innate
    source: community
  praise-be:
    name: Praise Be!
    text: Mythical gives just 1 Fatigue, and Offerings made in its Control Area leave the Search Token in place.
    kind: innate
    source: community
  programmed:
    name: Programmed
    text: Cannot lead, train, learn Perks or earn XP.
    kind: innate
    campaign: true
    source: community
  prove-your-worth:
    name: Prove Your Worth
    text: Gives Bullet Magnet to Grunts in its Control Area that are not Unassuming.
    kind: innate
    source: community
  self-destruct:
    name: Self-Destruct
    text: When it is Incapacitated, all within 3" suffer 1 Harm.
    kind: innate
    source: community
  sic-em:
    name: Sic 'Em
    text: Can be given a Movement Order from anywhere.
    kind: innate
    source: community
  stealth-boy:
    name: Stealth Boy
    text: An enemy can shoot it only from as many inches as their Perception.
    kind: innate
    source: community
  sticky-fingers:
    name: Sticky Fingers
    text: When it Rummages for Chems it finds another, worth no more than the dice show.
    kind: innate
    source: community
  survivalist:
    name: Survivalist
    text: Harm that an attack deals to it can go to a friend within 3" who has none.
    kind: innate
    source: core
    page: RB 109
  swarm:
    name: Swarm
    text: As many as three count as a single Companion, and each one's Rating is added to the Champion's.
    kind: innate
    campaign: true
    source: community
  try-outs:
    name: Try Outs
    text: Attacks with 2 more Strength and Agility while its Leader is in sight.
    kind: innate
    source: community
  visions:
    name: Visions
    text: When first activated in a Round, it can take a Fatigue to place a Radiation Token more than 3" from any model
      or token.
    kind: innate
    source: community
  know-your-enemy:
    name: Know Your Enemy
    text: Gains a Bonus Die when it attacks the named Faction.
    kind: innate
    source: community
  personal-stash:
    name: Personal Stash
    text: While it is not Absent, its crew pays 3 Caps less for each Common Chem.
    kind: innate
    campaign: true
    source: community
  vats:
    name: V.A.T.S.
    text: 'Call the number of Hits before its roll: if you are right, they count double.'
    kind: innate
    source: community
  cluster-bombs:
    name: Cluster Bombs
    text: After it moves, it can drop Cluster Bombs at no cost.
    kind: automatron
    weapon: cluster-bombs
    source: community
  fat-man-launcher:
    name: Fat Man Launcher
    text: Its crew can spend a Ploy at the end of a Round to fire the Fat Man.
    kind: automatron
    weapon: fat-man
    source: community
  gas-launcher:
    name: Gas Launcher
    text: An enemy that Engages it rolls two dice, and takes a Fatigue if either beats their Intelligence.
    kind: automatron
    source: community
  hook-arm:
    name: Hook Arm
    text: Its melee weapon has Duel.
    kind: automatron
    source: community
  radiation-coils:
    name: Radiation Coils
    text: Counts as a Radiation Token.
    kind: automatron
    source: community
  recon-sensors:
    name: Recon Sensors
    text: Friends within 3" gain a Bonus Die with their Rifles.
    kind: automatron
    source: community
  regeneration-field:
    name: Regeneration Field
    text: A friend without this Perk recovers 1 Harm when activated within 3".
    kind: automatron
    source: community
  sensor-array:
    name: Sensor Array
    text: Uses the Leader's Charisma for Supporting Fire, and its supporters take no Fatigue.
    kind: automatron
    source: community
  unstable:
    name: Unstable
    text: Pays for its first Action in a Round with 1 Harm instead of Fatigue.
    kind: automatron
    source: community
  sermons:
    name: Sermons
    text: Can take a Fatigue to lend Strong Back, Sniper, Selfless or Hit the Deck to a friend in its Control Area.
    kind: innate
    source: community
  on-the-house:
    name: On the House
    text: The crew that hires it gets a dose of the named Chem.
    kind: innate
    campaign: true
    source: community
  greater-numbers:
    name: Greater Numbers
    text: The fee brings two models, each of Rating 21.
    kind: innate
    campaign: true
    source: community
  unstoppable:
    name: Unstoppable
    text: Gains Toughness in Round 1, Iron Fist in Round 2 and Wide Swings in Round 3.
    kind: innate
    source: community
  improvised-lasso:
    name: Improvised Lasso
    text: As an Action, drags an enemy within 8" by 4" unless they pass a 2S test.
    kind: innate
    source: community
  rule-no-1-read-the-manual:
    name: 'Rule No.1: Read the Manual'
    text: Every shot it takes is Unlucky.
    kind: innate
    source: community
  okey-dokey:
    name: Okey Dokey
    text: Can take a Fatigue to add a Bonus Die to any test.
    kind: innate
    source: community
  the-one-and-only:
    name: The One and Only
    text: Both crews cannot hire it for the same game; the one with Initiative chooses first.
    kind: innate
    campaign: true
    source: community
  recruiter:
    name: Recruiter
    text: If it is still standing when the game ends, its crew can Recruit without using an action.
    kind: innate
    campaign: true
    source: community
  wasteland-wanderer:
    name: Wasteland Wanderer
    text: Any crew can hire it for one game as a Legend.
    kind: innate
    campaign: true
    source: community
  king-of-the-castle:
    name: King of the Castle
    text: Its crew can use the Nuka-nuke Launcher Ploy and the Ploys of the three Nuka-World gangs.
    kind: innate
    source: community
  every-minimum-acceptable-safety-standard-met:
    name: Every Minimum Acceptable Safety Standard Met
    text: Has no Harm limit.
    kind: innate
    source: community
  zip-of-nuka-cola:
    name: Zip of Nuka-Cola
    text: When it is Incapacitated, each crew with a model within 2" gains a Nuka-Cola.
    kind: innate
    source: community
  one-rule:
    name: One Rule
    text: Gives Blitz to friends in its Control Area.
    kind: innate
    source: community
  cheater:
    name: Cheater
    text: Being Engaged does not stop it from moving, shooting, Patching Up or Rummaging.
    kind: innate
    source: community
  roboteer:
    name: Roboteer
    text: Has a robot Companion, whose Rating is added to its own. The Perk is free when it is recruited.
    kind: companion
    brings: robot
    campaign: true
    source: community
  creature-tamer:
    name: Creature Tamer
    text: Has a creature Companion, whose Rating is added to its own. The Perk is free when it is recruited.
    kind: companion
    brings: creature
    campaign: true
    source: community
  covering-fire:
    name: Covering Fire
    text: 'See your book: no source gives this rule.'
    kind: innate
    source: community
  scout:
    name: Scout
    text: 'See your book: no source gives this rule.'
    kind: innate
    source: community
