# fee: the Caps that hire the Legend for one game.
legends:
  lucy:
    name: Lucy
    rank: grunt
    fee: 33
    stats: {S: 4, P: 5, E: 4, C: 4, I: 5, A: 5, L: 3}
    health: 2
    perks: [okey-dokey, the-one-and-only, wasteland-wanderer]
    weapons: [tranquilizer-pistol]
    source: community
  the-ghoul:
    name: The Ghoul
    rank: grunt
    fee: 65
    stats: {S: 4, P: 5, E: 6, C: 5, I: 4, A: 5, L: 3}
    health: 3
    perks: [fire-and-move, improvised-lasso, rad-resistant, the-one-and-only, wasteland-wanderer]
    weapons: [the-ghouls-pistol, the-ghouls-rifle]
    source: community
  cx404:
    name: CX404
    rank: grunt
    fee: 17
    stats: {S: 4, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2}
    health: 2
    perks: [beast, scrapper, sic-em, the-one-and-only, wasteland-wanderer]
    weapons: [claws-and-jaws]
    source: community
  maximus:
    name: Maximus
    rank: grunt
    fee: 42
    stats: {S: 6, P: 4, E: 6, C: 4, I: 4, A: 4, L: 2}
    health: 2
    perks: [burly, hardy, rad-resistant, rule-no-1-read-the-manual, the-one-and-only, wasteland-wanderer]
    weapons: [heavy-assault-rifle, power-armor-punch]
    source: community
  king-of-the-park:
    name: King of the Park
    rank: champion
    leader: true
    fee: 87
    stats: {S: 7, P: 5, E: 7, C: 6, I: 5, A: 5, L: 3}
    health: 4
    perks: [iron-fist, king-of-the-castle, natural-leader, power-armor]
    weapons: [iron-fist, nuka-nuke-launcher]
    source: community
  bottle-and-cappy:
    name: Bottle and Cappy
    rank: grunt
    fee: 48
    stats: {S: 4, P: 4, E: 4, C: 6, I: 5, A: 4, L: 4}
    health: 2
    perks: [every-minimum-acceptable-safety-standard-met, hidden, zip-of-nuka-cola]
    weapons: [splattercannon, bladed-commie-whacker]
    source: community
  redeye:
    name: Redeye
    rank: champion
    fee: 50
    stats: {S: 5, P: 5, E: 4, C: 6, I: 5, A: 5, L: 2}
    health: 2
    perks: [inspirational, intimidation, recruiter]
    weapons: [the-real-deal]
    source: community
  mason:
    name: Mason
    rank: champion
    leader: true
    fee: 63
    stats: {S: 5, P: 5, E: 5, C: 6, I: 6, A: 5, L: 3}
    health: 3
    perks: [inspirational, natural-leader, survivalist, toughness]
    weapons: [heavy-combat-shotgun]
    source: community
  pack-hounds:
    name: Pack Hounds
    rank: grunt
    fee: 42
    models: 2
    stats: {S: 4, P: 3, E: 5, C: 3, I: 3, A: 4, L: 1}
    health: 2
    perks: [beast, cannibal, greater-numbers, sic-em, sprint]
    weapons: [claws-and-jaws]
    source: community
  mags-black:
    name: Mags Black
    rank: champion
    leader: true
    fee: 61
    stats: {S: 5, P: 6, E: 5, C: 5, I: 6, A: 5, L: 2}
    health: 3
    perks: [making-a-withdrawal, natural-leader, rifleman]
    weapons: [suppressing-handmade-rifle]
    source: community
  william-black:
    name: William Black
    rank: champion
    fee: 50
    stats: {S: 4, P: 5, E: 5, C: 4, I: 5, A: 5, L: 2}
    health: 2
    perks: [sniper]
    weapons: [upgraded-handmade-rifle]
    source: community
  nisha:
    name: Nisha
    rank: champion
    leader: true
    fee: 68
    stats: {S: 6, P: 5, E: 5, C: 6, I: 6, A: 6, L: 3}
    health: 3
    perks: [blitz, natural-leader, one-rule]
    weapons: [disciples-blade, plasma-pistol]
    source: community
  dixie:
    name: Dixie
    rank: champion
    fee: 34
    stats: {S: 4, P: 4, E: 4, C: 5, I: 5, A: 5, L: 2}
    health: 2
    perks: [hidden, lone-wanderer]
    weapons: [44-pistol, upgraded-hand-weapon]
    source: community
  overboss-colter:
    name: Overboss Colter
    rank: champion
    leader: true
    fee: 72
    stats: {S: 7, P: 5, E: 7, C: 2, I: 3, A: 4, L: 1}
    health: 4
    perks: [cheater, natural-leader, power-armor]
    weapons: [powerful-combat-rifle, iron-fist]
    source: community
  nick-valentine:
    name: Nick Valentine
    rank: champion
    fee: 37
    stats: {S: 4, P: 5, E: 5, C: 6, I: 7, A: 4, L: 3}
    health: 2
    perks: [adaptable, informant, rad-resistant]
    weapons: [pipe-revolver]
    source: community
  paladin-danse:
    name: Paladin Danse
    rank: champion
    leader: true
    fee: 78
    stats: {S: 6, P: 6, E: 7, C: 5, I: 5, A: 4, L: 3}
    health: 4
    perks: [know-your-enemy, natural-leader, odd-anatomy, power-armor]
    perk_values: {know-your-enemy: super-mutants}
    weapons: [laser-rifle]
    source: community
  fist:
    name: Fist
    rank: champion
    leader: true
    fee: 72
    stats: {S: 7, P: 5, E: 6, C: 5, I: 5, A: 5, L: 2}
    health: 4
    perks: [burly, natural-leader, rad-resistant, toughness, unending-stamina]
    weapons: [minigun]
    source: community
  the-rogue-knight:
    name: The Rogue Knight
    rank: champion
    fee: 76
    stats: {S: 6, P: 5, E: 6, C: 4, I: 4, A: 4, L: 2}
    health: 3
    perks: [power-armor, unstoppable]
    weapons: [aeternus]
    source: community
  old-longfellow:
    name: Old Longfellow
    rank: champion
    fee: 54
    stats: {S: 4, P: 6, E: 5, C: 3, I: 5, A: 3, L: 3}
    health: 2
    perks: [hobble, on-the-house, penetrator]
    perk_values: {on-the-house: whiskey}
    weapons: [trusty-lever-action-rifle]
    source: community
  bilge:
    name: Bilge
    rank: champion
    leader: true
    fee: 64
    stats: {S: 6, P: 5, E: 6, C: 5, I: 5, A: 5, L: 2}
    health: 3
    perks: [natural-leader, power-armor]
    weapons: [breaching-harpoon-gun]
    source: community
  high-confessor-tektus:
    name: High Confessor Tektus
    rank: champion
    leader: true
    fee: 48
    stats: {S: 3, P: 5, E: 5, C: 7, I: 6, A: 5, L: 3}
    health: 3
    perks: [inspirational, natural-leader, rad-resistant, sermons]
    weapons: [gamma-gun]
    source: community
  grand-zealot-richter:
    name: Grand Zealot Richter
    rank: champion
    fee: 65
    stats: {S: 4, P: 5, E: 7, C: 4, I: 5, A: 5, L: 3}
    health: 2
    perks: [lifegiver, rad-resistant, toughness]
    weapons: [radium-rifle]
    source: community
