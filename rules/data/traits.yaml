# valued: each weapon gives its own X.
traits:
  aim:
    name: Aim
    text: Take a Fatigue to roll X more Bonus Dice.
    valued: true
    source: core
    page: Folio 132
  area:
    name: Area
    text: 'Pick a point: one roll, without Bonus Dice, strikes every model within X" of it.'
    valued: true
    source: community
  beam:
    name: Beam
    text: 'See your book: no source gives this rule.'
    source: community
  big-swing:
    name: Big Swing
    text: Take a Fatigue to add X" to the range.
    valued: true
    source: community
  bladed:
    name: Bladed
    text: Its bearer gains a Bonus Die with a Makeshift Weapon.
    source: community
  cqb:
    name: CQB
    text: Cannot fire at anything outside its range.
    source: core
    page: Folio 132
  crackshot:
    name: Crackshot
    text: Once damage is done, take a Fatigue to add X Harm, which cannot become an Injury.
    valued: true
    source: community
  creative-projectiles:
    name: Creative Projectiles
    text: 'Spend Parts on an attack: each is one more die and 1 more Suppress.'
    source: community
  distress-signal:
    name: Distress Signal
    text: As an Action when not Engaged, move one other friend 2".
    source: community
  duel:
    name: Duel
    text: Enemies cannot Back Off from its bearer.
    source: community
  fast:
    name: Fast
    text: Can attack twice in one Turn.
    source: core
    page: Folio 132
  irradiate:
    name: Irradiate
    text: Place a Radiation Token next to the target.
    source: community
  non-lethal:
    name: Non-Lethal
    text: Never deals an Injury.
    source: community
  one-and-done:
    name: One & Done
    text: Can be used once a game.
    source: community
  overwhelm:
    name: Overwhelm
    text: Friends gain an extra Bonus Die when they Brawl with the bearer's opponent.
    source: community
  pulse:
    name: Pulse
    text: One roll, without Bonus Dice, strikes every model Engaged with the bearer.
    source: community
  reinforcements:
    name: Reinforcements
    text: 'See your book: no source gives this rule.'
    source: community
  running-shot:
    name: Running Shot
    text: Can fire at no cost once its bearer has moved.
    source: community
  selective-fire:
    name: Selective Fire
    text: Choose one of its listed Traits for each attack.
    source: community
  silenced:
    name: Silenced
    text: Once damage is done, its bearer can move 2", but not into an enemy's Proximity.
    source: community
  slow:
    name: Slow
    text: Can attack only once in a Round.
    source: community
  storm:
    name: Storm
    text: Gains X Bonus Dice against a target within half its range.
    valued: true
    source: core
    page: Folio 133
  unwieldy:
    name: Unwieldy
    text: A bearer with less than X Strength gets no Bonus Dice.
    valued: true
    source: community
  wind-up:
    name: Wind Up
    text: Moving into Engagement is worth 2 Bonus Dice rather than 1.
    source: core
    page: Folio 133
critical_effects:
  flush-out:
    name: Flush Out
    text: 'See your book: no source gives this rule.'
    valued: true
    source: community
  grisly:
    name: Grisly
    text: 'See your book: no source gives this rule.'
    source: community
  haul:
    name: Haul
    text: 'Roll X dice: the target is pulled 1" for each that does not beat the attacker''s Strength.'
    valued: true
    source: community
  ignite:
    name: Ignite
    text: 'Roll X dice: each that beats the target''s Agility is 1 more Damage.'
    valued: true
    source: community
  maim:
    name: Maim
    text: Deals 1 Harm on top.
    source: core
    page: Folio 130
  meltdown:
    name: Meltdown
    text: The target rolls 2E, and takes an Injury if it scores fewer Hits than it has Harm.
    source: community
  pierce:
    name: Pierce
    text: The target has 1 less Endurance against this attack, but at least 1.
    source: core
    page: Folio 130
  poison:
    name: Poison
    text: 'Roll X dice: each that beats the target''s Endurance is 1 Harm, which can become an Injury.'
    valued: true
    source: community
  pushback:
    name: Pushback
    text: 'Roll X dice: the target is pushed 1" for each that beats its Strength.'
    valued: true
    source: community
  seize:
    name: Seize
    text: The attacker Backs Off at no cost, taking the target with it.
    source: community
  showstopper:
    name: Showstopper
    text: When the Damage is at least the target's Endurance, Harm past the limit is an Injury as well.
    source: community
  suppress:
    name: Suppress
    text: 'Roll X dice: if one beats the target''s Intelligence, it takes a Fatigue.'
    valued: true
    source: core
    page: Folio 131
  tranquilize:
    name: Tranquilize
    text: Works like Poison, and a model it Incapacitates has a Clean Bill of Health.
    valued: true
    source: community
