# Where no source says, we decided. All of these are provisional.
rulings:
  limits:
    name: Limits bind purchases
    source: ruling
    text: A model that arrives through a table is never turned away by a limit. The Leader counts as one of the
      Champions.
  companions:
    name: Companions
    source: ruling
    text: Any Champion can take Roboteer or Creature Tamer when bought. A Companion counts toward no Grunt limit,
      rolls Aftermath as a Grunt, sits out whenever its Champion does, and leaves when its Champion is gone for
      good.
  promotion:
    name: A new Leader
    source: ruling
    text: A crew whose Leader is gone for good promotes a Champion, or failing that a Grunt, at the end of the Story
      Phase. The model gains Natural Leader and keeps its rank and Rating.
  nobody-ready:
    name: Nobody ready
    source: ruling
    text: A crew with nobody ready can forfeit a game, which ends all Absence, or retire. A forfeit counts in the
      standings and marks no rival.
  rival-reach:
    name: Reach from rivals
    source: ruling
    text: A crew gains Reach on a first meeting, or when, before the mark, it had met some other active crew more
      often than this one.
  annihilation-due:
    name: Annihilation stays due
    source: ruling
    text: Every meeting from the fifth on is an Annihilation. When an Ascension is due too, Annihilation comes first.
  encounter:
    name: Who picks an encounter
    source: ruling
    text: In the Wasteland the Underdog attacks and picks the Objective. A 10 on the Hazard roll means no Hazard.
  rescue:
    name: Rescue
    source: ruling
    text: Picking Rescue replaces the Objective roll. It is fought on the captor's Home Turf, or in the Wasteland
      against a Nomad. If both crews could pick it, the Underdog is asked first.
  occupy:
    name: Occupy
    source: ruling
    text: The Attacker borrows the Defender's Facilities only if it wins.
  tokens:
    name: Uncontested Tokens
    source: ruling
    text: Objective and Search Tokens both count in an Ascension game. A crew that Retreated holds none. If both
      crews are ready to Ascend and hold equally many, both stay in play.
  ending-crews:
    name: Crews that end
    source: ruling
    text: They roll no Aftermath and gain nothing from their last game. Their Captives go home and their Grunts
      disperse; then every Champion rolls, even one held Captive elsewhere, and so does a Grunt who leads.
  aftermath:
    name: Captured and Broken
    source: ruling
    text: Captured has the face 2 for Champions, and no effect after Annihilation or Ascension. Broken has no face;
      picked by name, the model leaves the crew.
  last-stand:
    name: Last Stand
    source: ruling
    text: The Champion dies whether or not there is a victim. The victim rolls no Aftermath.
  betrayal:
    name: Betrayal
    source: ruling
    text: The turncoat loses Natural Leader. If it is refused, or the other crew has ended, it is gone.
  random-captor:
    name: Nobody to capture
    source: ruling
    text: If no other player has an active crew, Captured on the Ascension Table is rolled again.
  legend:
    name: Legends
    source: ruling
    text: A Legend's free Upgrade ignores the Upgrade limit, and a True Legend's Rating does not change. The fee
      is the model's own Rating.
  training-tables:
    name: Training Tables
    source: ruling
    text: Brotherhood Scribes train on the scribe table and the rest on the soldier table. Where no source gives
      a Faction's table, the player picks the statistic.
  goals:
    name: Quest goals
    source: ruling
    text: A variant's replacement class or Ploy counts for the original.
  roll-off:
    name: Equal Reputations
    source: ruling
    text: Each crew rolls a die, and the lower is the Underdog.
  recruit:
    name: Recruit
    source: ruling
    text: Recruit takes no action once in a Story Phase. A Leader can be bought only by a crew that has none. Captives
      count toward their own crew's limits.
  absent:
    name: Absent models
    source: ruling
    text: An Absent model cannot take a test, train, Recuperate or have a weapon modified.
  facilities:
    name: Facility rolls
    source: ruling
    text: If every die shows a Facility that the crew has, it rolls again for free. A crew that Settles on seized
      ground keeps all its Facilities, whatever the limit. An Unopened Vault is never lent or shared.
  free-upgrades:
    name: Free Upgrades
    source: ruling
    text: They count toward the Upgrade limit and are bound by it, except for a Legend's and a Lieutenant's. All
      the Toys pays as many Parts as others pay XP.
  bounty:
    name: Bounties
    source: ruling
    text: The worse of two Aftermath dice is the lower. A crew cannot collect its own Bounty. A Captive handed over
      for its Bounty is gone for good.
  ransom:
    name: Negotiate Release
    source: ruling
    text: The price is in Caps and Parts, and cannot be spent while the offer stands. Each Captive can be negotiated
      for once in a Story Phase. No answer counts as no. If the crew loses the price in another way, an agreed
      handover waits until it can pay; calling it off counts as no, and gives no XP.
  put-off:
    name: Story Actions put off
    source: ruling
    text: Story Actions, and all else that was put off from a Story Phase, cannot be taken from the start of the
      crew's next battle until its result is in.
  late-tier:
    name: Moving up between games
    source: ruling
    text: A crew that comes by its last goal, or the Caps, after its Story Phase can still move up a Tier before its
      next battle.
  captive-tables:
    name: Captive tables
    source: ruling
    text: After a failed Redeem test the model stays Captive. At a Trial it tests the better of its two statistics.
      Two blessings must differ.
  fast-talker:
    name: Fast Talker
    source: ruling
    text: A Champion who talks its way out of capture on the Annihilation or Ascension Table rolls on it again.
  hired-legends:
    name: Hired Legends
    source: ruling
    text: A Legend leaves after the game, unharmed. The Underdog can put its gap toward the fee before it spends
      any on Chems, and what is left gives its Ploy Tokens and budget. A retired Champion comes without Natural
      Leader and without injuries, and only one crew of a game can hire it.
  holding:
    name: Goals to hold something
    source: ruling
    text: They are checked during the Story Phase of the crew's latest game, and mark once in each at most.
  game-xp:
    name: A game's XP
    source: ruling
    text: For quests it is the XP for playing, for a fallen Champion and for Failing Forward, the Objective's, and
      the Aftermath's.
  unreachable:
    name: Goals out of reach
    source: ruling
    text: Where a variant cannot reach a goal at all, the crew can switch Quest Line for free at the end of any
      Story Phase.
  legacies:
    name: Legacies
    source: ruling
    text: A crew takes one legacy Leader, in place of a bought one; it keeps its own class and profile. Legacy Facilities
      can pass the limit, but never duplicate. A legacy Captive costs nothing and does not lead, and joins at once
      if its captor has left play.
  critical-harm:
    name: Critical Effects and Harm
    source: ruling
    text: Harm from Maim or Poison joins the attack's own, and whatever passes the limit is one Injury.
      Meltdown is tested last, against the Harm that the target then has.
  turns:
    name: Turns and Passing
    source: ruling
    text: A crew that has Passed takes no more Turns in that Round, which ends when both have. A model can take
      another Turn until it is Exhausted. Fatigue never goes past 2, so a model with 1 cannot Hurry or Aim. A game is
      over once a crew has nobody standing. A model with no melee weapon Brawls with a Makeshift Weapon.
  supporting-fire:
    name: Supporting Fire
    source: starter
    text: Each friend who takes a Fatigue adds a Bonus Die to a shot, up to as many as the shooter's Charisma.
  survivalist:
    name: Survivalist
    source: ruling
    text: The friend takes all of an attack's Harm, a Critical Effect's too. An Injury stays with the target.
  several-targets:
    name: Area and Pulse
    source: ruling
    text: The one roll is compared with each model's own Endurance, and a Critical Effect's dice are rolled anew for
      each. Harm on a target gives no Bonus Dice. An Area can strike its own attacker.
  non-lethal:
    name: Non-Lethal
    source: ruling
    text: Any Damage is 1 Harm, however high. Harm past the limit is lost, and Meltdown does nothing.
  attack-perks:
    name: Perks in an attack
    source: ruling
    text: V.A.T.S. counts the Hits of Fortune Smiles, and doubles before Ignite adds to them. Penetrator comes before
      Pierce. Odd Anatomy is tested against the Luck Hits, and Toughness last of all; a pass leaves the model one
      Injury short of falling. The Bonus Die of Selfless counts although an Area attack has no others.
  confusion:
    name: Confusion
    source: ruling
    text: The players measure who takes the 2I test. A model that fails takes a Fatigue or flees, as its player chooses.
      One that flees counts as Incapacitated, is credited to nobody, and causes no further test.
  ploys:
    name: The price of a Ploy
    source: starter
    text: A Ploy costs one Ploy Token and works once in a game. Only Lucky Break can be used again.
  radio-beacon:
    name: Radio Beacons
    source: ruling
    text: A Standard Ploy costs the Gunners its Ploy Token as well as the use of a Radio Beacon. Their Home Turf's Ploy
      needs no Beacon.
  rummage:
    name: Rummage
    source: starter
    text: Roll two dice. Take the higher in Caps and the lower in Parts, or else a Common Chem that costs no more than
      their total, or any Rare Chem on 18 or more. A 10 leaves a Radiation Token. When a crew Retreats, the other rolls
      for Caps and Parts for each Search Token that is left.
  rummage-perks:
    name: Perks and Rummaging
    source: ruling
    text: Fortune Finder's die is added to the Caps before another Perk doubles them, and leaves no Radiation Token.
      Strong Back pays for the Turn's one Rummage, and gives no second. Sticky Fingers' other Chem is a Common one. No
      Perk counts for the tokens that a Retreat leaves.
  boston:
    name: The Institute, Minutemen and Railroad
    source: ruling
    text: In a league they use the Survivors' training dice, Captive table and Facility limit, and pick any Quest Line
      that needs no other Faction's class, Ploy, Captive action, weapon or fortification. Their own weapons take no
      modifications.
  railroad-ploys:
    name: The Railroad's Ploys
    source: ruling
    text: Each of its own costs one Ploy Token. It gains a token for every enemy that is Incapacitated, whatever the
      cause, and an Underdog's extra tokens as any crew does. The Harm of Tripwire can become an Injury.
  swiss-pairing:
    name: Pairing a tournament
    source: ruling
    text: Unless the organiser sets a number, there are enough rounds to leave one player unbeaten, and at least three
      for three or more players. The first is drawn. In the others, what matters most is no rematch, then no second
      bye, then equal points, then that the bye goes to the lowest place, and last that nobody repeats a table.
  swiss-standings:
    name: A tournament's standings
    source: ruling
    text: A win or a bye gives 3 points and a draw 1. Ties go first to the mean of the opponents' points per round,
      in which a player's own bye has no part. Then, between exactly two, they go to the winner of their game, and
      then to scenario points scored less conceded. Players who are still level share the place.
  tournament-absences:
    name: Time and absence in a tournament
    source: ruling
    text: A game that runs out of time is decided by the scores as they stand. A player who does not come to a table
      forfeits, and the two count as having met. A round for which a player was not paired scores nothing.
  tournament-lists:
    name: A tournament's lists
    source: ruling
    text: A list is built as a new crew is, but to the organiser's Rating limit and with the Champion limit of the
      organiser's Tier. It needs no Quest Line, Facility or Hazard. Its models have no Upgrades or injuries.
  fixed-lists:
    name: Games of fixed lists
    source: ruling
    text: A one-off game or a tournament's game is any scenario, raid or Wasteland Objective, fought on nobody's Home
      Turf and with no Legends. Each starts with the whole list, and nothing that happens in it lasts.
  fixed-lists-attacker:
    name: Who attacks with fixed lists
    source: ruling
    text: The Underdog attacks, or with equal Reputations the crew that is named first. The Attacker can choose to
      defend instead, as after a roll-off. An Objective can have a Hazard, and a scenario has none.
  fixed-lists-chems:
    name: Chems with fixed lists
    source: ruling
    text: The Caps that a list leaves under the Rating limit buy Common Chems afresh for each game. An Underdog adds
      its budget to them, and has its extra Ploy Tokens as in a league.
