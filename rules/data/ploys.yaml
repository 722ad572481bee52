# A Faction, a variant and a Hazard list their Ploys by name. `perks` are those that give a crew the Ploy.
# Each costs one Ploy Token and works once a game, unless `cost`, `repeats` or `each_round` says otherwise.
ploys:
  teamwork:
    name: Teamwork
    kind: standard
    when: As your Turn ends
    text: Take another Turn straight away, with another model.
    source: community
  second-wind:
    name: Second Wind
    kind: standard
    when: As your Turn starts
    text: An Exhausted friend recovers a Fatigue and takes this Turn.
    source: community
  lucky-break:
    name: Lucky Break
    kind: standard
    when: During a test, before Fortune Smiles
    text: Roll all of its Duds again.
    repeats: true
    source: community
  the-chain-that-binds:
    name: The Chain That Binds
    kind: faction
    when: Before the first Turn of the game
    text: Each Grunt in the Control Area of one of your Champions takes one Action, and its Fatigue.
    source: community
  vertibird-drop:
    name: Vertibird Drop
    kind: faction
    when: Before the crews deploy
    text: One model stays off the table. In your second Turn, place it against any edge.
    source: community
  no-place-like-home:
    name: No Place Like Home
    kind: faction
    when: When a friend is Incapacitated
    text: Add a Bonus Die to each Confusion test that this causes.
    source: community
  some-rain-must-fall:
    name: Some Rain Must Fall
    kind: faction
    when: When an enemy Incapacitates a friend, once Confusion is tested
    text: Each friend who can do so attacks that enemy, and takes no Fatigue for it.
    source: community
  in-moderation:
    name: In Moderation
    kind: faction
    when: When a friend Rummages and takes a Chem
    text: It finds a dose of any Rare Chem as well.
    source: community
  oh-yeah:
    name: Oh Yeah!
    kind: faction
    when: As your Turn starts
    text: Give up a dose of a Chem. An Exhausted Grunt loses all Fatigue and adds 3 Bonus Dice to its attacks. It
      cannot recover from being Exhausted again, and is Incapacitated as the Round ends.
    source: community
  surging-advance:
    name: Surging Advance
    kind: faction
    when: As any Round but the first starts
    text: Move each friend who is not Engaged up to 4", but not into an enemy's Proximity.
    source: community
  the-next-stage:
    name: The Next Stage
    kind: faction
    when: As your Turn starts
    text: Every friend recovers 1 Harm, and has 1 more Endurance until the Round ends.
    source: community
  brutality:
    name: Brutality
    kind: faction
    when: When your attack Incapacitates an enemy
    text: Models up to 5" away test for Confusion, and need 2 Hits.
    perks: [king-of-the-castle]
    source: community
  pack-hunters:
    name: Pack Hunters
    kind: faction
    when: When one of your Champions uses Get Moving
    text: It can give Movement Orders to friends anywhere on the table.
    perks: [king-of-the-castle]
    source: community
  thats-real-professional:
    name: That's Real Professional
    kind: faction
    when: As you activate a model that has a Combat Rifle or a Handmade Rifle
    text: Until its Turn ends, the rifle gains Fast and a Bonus Die.
    perks: [king-of-the-castle]
    source: community
  prepared-for-anything:
    name: Prepared for Anything
    kind: faction
    when: As your Turn starts
    text: Take Common Chems that cost up to 18 Caps together.
    perks: [king-of-the-castle]
    source: community
  thrill-kill:
    name: Thrill Kill!
    kind: faction
    when: When a friend Incapacitates an enemy
    text: Each friend up to 4" from that enemy recovers a Fatigue.
    perks: [king-of-the-castle]
    source: community
  thin-the-herd:
    name: Thin the Herd
    kind: faction
    when: When a friend is Incapacitated
    text: Until the Round ends, your Champions add 3 Bonus Dice to their tests.
    perks: [king-of-the-castle]
    source: community
  i-die-for-the-mothman:
    name: I Die for the Mothman
    kind: faction
    when: As a Round starts
    text: Until it ends, a Holy Mothman recovers Fatigue whenever you lose a model with Offerings.
    source: community
  expel-them-from-our-lands:
    name: Expel Them from Our Lands
    kind: faction
    when: Just before an enemy takes a Search Token
    text: Place a Holy Mothman or a Hatchling up to 1" from the token.
    source: community
  invaders-from-beyond:
    name: Invaders from Beyond
    kind: faction
    when: When a friend uses Get Moving
    text: For this Action, Hurrying costs your models no more Fatigue, and enemy Proximity does not hinder them.
    source: community
  tractor-beam:
    name: Tractor Beam
    kind: faction
    when: As your Turn starts
    text: Move an enemy up to 4". It cannot be a Leader.
    source: community
  revelations:
    name: Revelations
    kind: faction
    when: As any Round but the first starts
    text: Until it ends, radiation has a reach of 6" in place of 3".
    source: community
  be-not-afraid:
    name: Be Not Afraid
    kind: faction
    when: As your Turn starts
    text: Pick an enemy. Until the game ends, nothing makes it immune to radiation.
    source: community
  the-fog-thickens:
    name: The Fog Thickens
    kind: faction
    when: As a Round starts
    text: Until it ends, the shots of both crews are Unlucky.
    source: community
  hook-line-and:
    name: Hook, Line, and...
    kind: faction
    when: When an enemy ends a move up to 3" from a Search Token
    text: Each enemy that close to the token tests 5A, and suffers 5 Damage minus its Hits. An enemy that you moved
      there rolls its Hits again.
    source: community
  you-will-rue-the-day:
    name: You Will Rue the Day!
    kind: faction
    when: As a Round starts
    text: Until it ends, your Leader recovers a Fatigue whenever one of your Machines is Incapacitated.
    source: community
  the-flesh-is-weak-but-steel-is-strong:
    name: The Flesh is Weak but Steel is Strong!
    kind: faction
    when: When one of your Machines would be Incapacitated
    text: It recovers an Injury and all of its Harm.
    source: community
  steel-dawn:
    name: Steel Dawn
    kind: faction
    when: When a friend in Power Armor gathers dice for an attack
    text: Add a Bonus Die for each friend in its Control Area who wears no Power Armor.
    source: community
  or-even-better-some-ammo:
    name: Or Even Better, Some Ammo
    kind: faction
    when: Before the first Turn of the game
    text: Pick a Slow weapon. It loses that Trait for Round 2.
    source: community
  retake-the-old-world:
    name: Retake the Old World
    kind: faction
    when: Before the first Turn of the game
    text: Move half of the Search Tokens, rounded down, up to 3" each.
    source: community
  going-underground:
    name: Going Underground
    kind: faction
    when: As you activate a Floater
    text: Place it, and another Floater if you like, anywhere outside the Control Areas of enemies. Each takes a
      Fatigue.
    source: community
  quick-snack:
    name: Quick Snack
    kind: faction
    when: As you activate a Rad Resistant model up to 3" from one of your Puny Humans
    text: The human is eaten, and the model recovers all Harm and Injuries. Each of your other Puny Humans takes 2
      Fatigue.
    source: community
  home-run:
    name: Home Run
    kind: faction
    when: When a friend deals Damage with a baseball weapon
    text: The target takes a Fatigue and is pushed 4" away. Each enemy that it runs into rolls a die, and takes a
      Fatigue if that beats its Agility.
    source: community
  lookin-pale-smoothskin:
    name: Lookin' Pale, Smoothskin
    kind: faction
    when: As any Round but the first starts
    text: Place a Radiation Token wherever you like.
    source: community
  the-way-of-cool:
    name: The Way of Cool
    kind: faction
    when: As you activate a Cool Cat or an Atom Cat
    text: Until the Round ends, an enemy must pass a 2C test to target it. One that fails wastes the Action and takes
      a Fatigue.
    source: community
  shrug-it-off:
    name: Shrug It Off
    kind: faction
    when: As a Round starts
    text: Until it ends, friends gain Odd Anatomy while in your Leader's Control Area.
    source: community
  flareup:
    name: Flareup
    kind: home-turf
    when: As a Round starts
    text: Until it ends, add 2" to the reach of radiation.
    source: community
  defuse:
    name: Defuse
    kind: home-turf
    when: When a friend triggers a mine
    text: It tests 4I. If it passes, the mine harms nobody. If it fails, your crew gains 1 XP.
    source: community
  easy-target:
    name: Easy Target
    kind: home-turf
    when: As a Round starts
    text: Until it ends, every attack on a model in the Bog gains a Bonus Die.
    source: community
  verification:
    name: Verification
    kind: home-turf
    when: As a Round starts
    text: Pick a model. The turrets ignore it until the game ends.
    source: community
  floodlights:
    name: Floodlights
    kind: home-turf
    when: As a Round starts
    text: Until it ends, Low Visibility does not limit what your models see.
    source: community
  still-and-clear:
    name: Still and Clear
    kind: home-turf
    when: As a Round starts
    text: Until it ends, add 6" to the range of every weapon of either crew that shoots and lacks CQB.
    source: community
  dead-drop:
    name: Dead Drop
    kind: home-turf
    when: As a Round starts
    text: Place two Search Tokens; your opponent can then place one. Keep each 6" from every model and Search Token.
    source: community
  remote-explosives:
    name: Remote Explosives
    kind: home-turf
    when: As your Turn starts
    text: A Search Token or Radiation Token of your choice explodes.
    source: community
  theatrics:
    name: Theatrics
    kind: home-turf
    when: When any model fails a Confusion test
    text: The test counts as passed, but the model must attack the closest model in its sight, friend or enemy.
    source: community
  fat-man:
    name: Fat Man
    kind: perk
    when: As a Round ends
    text: A model with the Fat Man Launcher that is not Incapacitated attacks with it.
    perks: [fat-man-launcher]
    source: community
  nuka-nuke-launcher:
    name: Nuka-nuke Launcher
    kind: perk
    when: As a Round ends
    text: The King of the Park attacks with this weapon, unless he is Incapacitated.
    perks: [king-of-the-castle]
    source: community
  molecular-relay:
    name: Molecular Relay
    kind: faction
    when: Before the crews deploy
    text: Keep up to two Gen 1 or Gen 2 Synths off the table. As Round 1 starts, place them anywhere outside the
      Control Areas of enemies.
    source: community
  bogeyman-of-the-wasteland:
    name: Bogeyman of the Wasteland
    kind: faction
    when: Before the first Turn of the game
    text: Every enemy takes a Confusion test.
    source: community
  mortar-bombardment:
    name: Mortar Bombardment
    kind: faction
    when: As your Turn starts
    text: Pick a point. Every model up to 3" from it suffers 1 Harm, which can become an Injury.
    source: community
  rapid-response:
    name: Rapid Response
    kind: faction
    when: Before the first Turn of the game
    text: In Round 1, Covering Fire moves a model 3" in place of 2".
    source: community
  boobytrap:
    name: Boobytrap
    kind: faction
    when: When an enemy ends a move up to 3" from a Search Token
    text: Your Leader attacks every model that close to the token with the Boobytrap, and gets no Bonus Dice.
    each_round: true
    source: community
  infiltration:
    name: Infiltration
    kind: faction
    when: As you activate a model up to 3" from an Insurgency Token
    text: It takes a Fatigue, and is placed against another Insurgency Token before it acts.
    each_round: true
    source: community
  shock-assault:
    name: Shock Assault
    kind: faction
    when: When a friend ends Get Moving
    text: Each enemy up to 3" from it, but not Engaged with it, suffers 1 Harm, which cannot become an Injury.
    each_round: true
    source: community
  tripwire:
    name: Tripwire
    kind: faction
    when: When a moving enemy meets the line between two Insurgency Tokens
    text: It stops there, suffers 1 Harm and takes a Fatigue.
    each_round: true
    source: community
  concealed-snipers:
    name: Concealed Snipers
    kind: faction
    when: When a friend fires a weapon that has Aim
    text: Measure its sight and range from an Insurgency Token.
    each_round: true
    source: community

# By Faction: the Resource Points that a crew has for each game at Tiers 1, 2 and 3, and what they buy.
fortifications:
  gunners:
    points: [4, 8, 12]
    options:
      radio-beacon: {name: Radio Beacon, cost: 4, text: Allows one Standard Ploy., source: community}
      turret: {name: Turret, cost: 3, source: community}
      forward-deployment: {name: Forward Deployment, cost: 3, source: community}
      large-wall: {name: Large Wall, cost: 2, source: community}
      minefield: {name: Minefield, cost: 2, source: community}
      rad-barrels: {name: Rad Barrels, cost: 2, source: community}
      small-wall: {name: Small Wall, cost: 1, source: community}
