# Models that no crew buys. `perk` or `fortification` is what brings one onto the table.
extra_models:
  mysterious-stranger:
    name: Mysterious Stranger
    text: Comes on through the Perk of that name. No source gives its rank, its Rating or when it leaves.
    stats: {S: 5, P: 5, E: 6, C: 4, I: 5, A: 6, L: 3}
    health: 1
    weapons: [mysterious-44]
    perk: mysterious-stranger
    source: community
  gunner-turret:
    name: Turret
    text: A fortification of the Gunners. No source gives its Rating or says when it fires.
    rank: grunt
    stats: {S: 1, P: 4, E: 4, C: 1, I: 1, A: 1, L: 1}
    health: 1
    perks: [machine]
    weapons: [gunner-turret]
    fortification: turret
    source: community
  nukatron:
    name: Nukatron
    text: Hostile to both crews, from a Ploy of the starter set's Galactic Zone. It is not the Companion of that name.
      No source gives its rank or Rating.
    stats: {S: 4, P: 5, E: 6, C: 0, I: 1, A: 2, L: 1}
    health: 1
    weapons: [nukatron-lasers]
    source: starter
