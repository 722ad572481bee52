# Ranges are in inches. A modification costs `parts`, adds `rating`, and sets whatever else it names.
weapons:
  10mm-pistol:
    name: 10mm Pistol
    type: pistol
    range: 10
    test: 3A
    traits: {cqb: true, fast: true}
    source: community
    mods:
      range-14: {range: 14, parts: 2, rating: 4}
      test-4a: {test: 4A, parts: 4, rating: 6}
      suppress-1: {criticals: {suppress: 1}, parts: 2, rating: 5}
  44-pistol:
    name: .44 Pistol
    type: pistol
    range: 14
    test: 4A
    traits: {aim: 1}
    criticals: {pierce: true}
    source: community
    mods:
      range-18: {range: 18, parts: 3, rating: 10}
      aim-2: {traits: {aim: 2}, parts: 3, rating: 6}
  aeternus:
    name: Aeternus
    type: heavy
    range: 10
    test: 4S
    traits: {slow: true, storm: 3}
    criticals: {ignite: 2}
    source: community
  alien-blaster:
    name: Alien Blaster
    type: pistol
    range: 12
    test: 4A
    traits: {slow: true}
    criticals: {meltdown: true}
    source: community
    mods:
      range-14: {range: 14, parts: 3, rating: 4}
      no-slow: {removes: [slow], parts: 5, rating: 10}
  alien-disintegrator:
    name: Alien Disintegrator
    type: rifle
    range: 16
    test: 5P
    traits: {cqb: true}
    criticals: {meltdown: true}
    source: community
    mods:
      aim-1: {traits: {aim: 1}, parts: 3, rating: 6}
      no-cqb: {removes: [cqb], parts: 7, rating: 12}
  alien-laser:
    name: Alien Laser
    type: pistol
    range: 14
    test: 3A
    traits: {fast: true}
    criticals: {ignite: 2}
    source: community
    mods:
      range-16: {range: 16, parts: 2, rating: 3}
      ignite-3: {criticals: {ignite: 3}, parts: 5, rating: 10}
  assault-rifle:
    name: Assault Rifle
    type: rifle
    range: 20
    test: 4P
    traits: {storm: 1}
    criticals: {maim: true}
    source: community
    mods:
      test-5p: {test: 5P, parts: 3, rating: 8}
      fast: {traits: {fast: true}, parts: 5, rating: 12}
  assaultron-claws:
    name: Assaultron Claws
    type: melee
    test: 4S
    traits: {fast: true}
    criticals: {maim: true}
    source: community
    mods:
      test-5s: {test: 5S, parts: 4, rating: 6}
      pierce: {criticals: {pierce: true}, parts: 4, rating: 8}
  assaultron-eye-beam:
    name: Assaultron Eye Beam
    type: pistol
    range: 5
    test: 5A
    traits: {cqb: true, running-shot: true, slow: true}
    criticals: {maim: true}
    source: community
    mods:
      no-cqb: {removes: [cqb], parts: 3, rating: 4}
      no-slow: {removes: [slow], parts: 3, rating: 4}
  automatic-handmade-rifle:
    name: Automatic Handmade Rifle
    type: rifle
    range: 14
    test: 3P
    traits: {storm: 2}
    criticals: {suppress: 2}
    source: community
    mods:
      range-18: {range: 18, parts: 2, rating: 5}
      maim: {criticals: {maim: true}, parts: 4, rating: 8}
  automatic-institute-rifle:
    name: Automatic Institute Rifle
    text: No source gives its modifications.
    type: rifle
    range: 12
    test: 4P
    criticals: {flush-out: 4}
    source: community
  automatic-pipe-rifle:
    name: Automatic Pipe Rifle
    type: rifle
    range: 16
    test: 3P
    traits: {aim: 1, storm: 1}
    criticals: {suppress: 2}
    source: community
    mods:
      range-20: {range: 20, parts: 2, rating: 5}
      test-4p: {test: 4P, parts: 4, rating: 8}
  barbed-harpoon-gun:
    name: Barbed Harpoon Gun
    type: heavy
    range: 16
    test: 6S
    traits: {aim: 1, slow: true}
    criticals: {pierce: true}
    source: community
    mods:
      aim-2: {traits: {aim: 2}, parts: 3, rating: 8}
      haul-2: {criticals: {haul: 2}, parts: 5, rating: 12}
  baseball-bat:
    name: Baseball Bat
    type: melee
    test: 3S
    traits: {wind-up: true}
    criticals: {suppress: 1}
    source: community
    mods:
      test-4s: {test: 4S, parts: 2, rating: 5}
  baseball-grenades:
    name: Baseball Grenades
    type: grenade
    range: 8
    test: 3A
    traits: {area: 2, big-swing: 6, cqb: true}
    criticals: {suppress: 1}
    source: community
  bladed-commie-whacker:
    name: Bladed Commie Whacker
    type: melee
    test: 2S
    traits: {fast: true}
    criticals: {pierce: true}
    source: community
  bloatfly-larvae:
    name: Bloatfly Larvae
    type: pistol
    range: 10
    test: 2A
    traits: {fast: true}
    source: community
  bloodbug-proboscis:
    name: Bloodbug Proboscis
    type: melee
    test: 4S
    criticals: {poison: 2}
    source: community
  boobytrap:
    name: Boobytrap
    text: The weapon of the Railroad's Ploy. No source gives its type.
    type: gear
    test: 3S
    criticals: {maim: true}
    source: community
  breaching-harpoon-gun:
    name: Breaching Harpoon Gun
    type: heavy
    range: 16
    test: 5S
    traits: {aim: 1, slow: true}
    criticals: {haul: 3, pushback: 3}
    source: community
  broadsider:
    name: Broadsider
    text: No source gives its modifications.
    type: heavy
    range: 36
    test: 5S
    traits: {beam: true, cqb: true, slow: true}
    criticals: {maim: true}
    source: community
  centaur-spit:
    name: Centaur Spit
    type: grenade
    range: 10
    test: 2A
    traits: {area: 1, cqb: true, irradiate: true, slow: true}
    source: community
  claws-and-jaws:
    name: Claws & Jaws
    type: melee
    test: 4S
    traits: {fast: true}
    criticals: {suppress: 1}
    source: community
  cluster-bombs:
    name: Cluster Bombs
    type: grenade
    range: 3
    test: 2A
    traits: {area: 2, cqb: true}
    source: community
  combat-rifle:
    name: Combat Rifle
    type: rifle
    range: 24
    test: 4P
    criticals: {maim: true}
    source: community
    mods:
      range-30: {range: 30, parts: 3, rating: 9}
      test-5p: {test: 5P, parts: 3, rating: 10}
      bladed: {traits: {bladed: true}, parts: 2, rating: 3}
  combat-shotgun:
    name: Combat Shotgun
    type: rifle
    range: 10
    test: 4P
    traits: {storm: 1}
    criticals: {maim: true}
    source: community
    mods:
      range-14: {range: 14, parts: 4, rating: 10}
      test-5p: {test: 5P, parts: 5, rating: 12}
      fast: {traits: {fast: true}, parts: 3, rating: 8}
  crusader-pistol:
    name: Crusader Pistol
    type: pistol
    range: 12
    test: 4A
    criticals: {maim: true}
    source: community
    mods:
      ignite-1: {criticals: {ignite: 1}, parts: 3, rating: 7}
  cryo-blaster:
    name: Cryo Blaster
    type: pistol
    range: 12
    test: 2A
    traits: {fast: true}
    criticals: {suppress: 2}
    source: community
    mods:
      test-3a: {test: 3A, parts: 4, rating: 6}
  deathclaw-claws:
    name: Deathclaw Claws
    type: melee
    test: 5S
    criticals: {maim: true, pushback: 1}
    source: community
  deathclaw-gauntlet:
    name: Deathclaw Gauntlet
    type: melee
    test: 5S
    traits: {wind-up: true}
    criticals: {pierce: true}
    source: community
    mods:
      maim: {criticals: {maim: true}, parts: 4, rating: 8}
  deliverer:
    name: Deliverer
    text: No source gives its modifications.
    type: pistol
    range: 8
    test: 4A
    traits: {cqb: true, silenced: true}
    criticals: {pierce: true}
    source: community
  disciples-blade:
    name: Disciple's Blade
    type: melee
    test: 4S
    traits: {fast: true}
    criticals: {maim: true}
    source: community
  doe-shove:
    name: Doe Shove
    type: melee
    test: 2S
    source: community
  double-barreled-shotgun:
    name: Double-Barreled Shotgun
    type: rifle
    range: 12
    test: 3P
    traits: {storm: 2}
    criticals: {maim: true}
    source: community
    mods:
      test-4p: {test: 4P, parts: 4, rating: 8}
      storm-3: {traits: {storm: 3}, parts: 6, rating: 8}
  electro-suppressor:
    name: Electro Suppressor
    type: melee
    test: 4S
    criticals: {suppress: 3}
    source: community
    mods:
      wind-up: {traits: {wind-up: true}, parts: 1, rating: 3}
  eyebot-laser:
    name: Eyebot Laser
    type: pistol
    range: 10
    test: 3A
    traits: {cqb: true}
    criticals: {ignite: 1}
    source: community
    mods:
      range-14: {range: 14, parts: 2, rating: 4}
      no-cqb: {removes: [cqb], parts: 2, rating: 4}
  fat-man:
    name: Fat Man
    type: heavy
    range: 18
    test: 5S
    traits: {area: 2, cqb: true, irradiate: true, one-and-done: true}
    source: community
  flame-breath:
    name: Flame Breath
    type: pistol
    range: 6
    test: 3A
    traits: {area: 1, cqb: true}
    criticals: {ignite: 2}
    source: community
  flamer:
    name: Flamer
    type: heavy
    range: 6
    test: 4S
    traits: {area: 2, cqb: true}
    criticals: {ignite: 3}
    source: community
    mods:
      test-5s: {test: 5S, parts: 4, rating: 11}
      range-9: {range: 9, parts: 5, rating: 12}
  flare-gun:
    name: Flare Gun
    type: gear
    traits: {distress-signal: true}
    source: community
  flechette-harpoon-gun:
    name: Flechette Harpoon Gun
    type: heavy
    range: 10
    test: 5S
    traits: {slow: true, storm: 3}
    source: community
    mods:
      range-12: {range: 12, parts: 4, rating: 10}
      maim: {criticals: {maim: true}, parts: 5, rating: 12}
  focused-institute-pistol:
    name: Focused Institute Pistol
    text: No source gives its modifications.
    type: pistol
    range: 10
    test: 4A
    traits: {cqb: true}
    criticals: {ignite: 2}
    source: community
  focused-laser-musket:
    name: Focused Laser Musket
    text: No source gives its modifications.
    type: rifle
    range: 15
    test: 5P
    criticals: {pierce: true}
    source: community
  frag-grenades:
    name: Frag Grenades
    type: grenade
    range: 10
    test: 3A
    traits: {area: 1, cqb: true}
    criticals: {suppress: 2}
    source: community
  frost-breath:
    name: Frost Breath
    type: pistol
    range: 6
    test: 4A
    traits: {area: 1, cqb: true}
    criticals: {suppress: 2}
    source: community
  gamma-gun:
    name: Gamma Gun
    type: pistol
    range: 8
    test: 3A
    traits: {cqb: true}
    criticals: {poison: 2}
    source: community
    mods:
      test-4a: {test: 4A, parts: 3, rating: 8}
      poison-3: {criticals: {poison: 3}, parts: 4, rating: 6}
  gatling-laser:
    name: Gatling Laser
    type: heavy
    range: 16
    test: 4S
    traits: {area: 1, slow: true}
    criticals: {ignite: 2}
    source: community
    mods:
      range-20: {range: 20, parts: 5, rating: 12}
      selective-fire: {traits: {selective-fire: true}, modes: {area: 1, storm: 3}, removes: [area], parts: 5, rating: 12}
  gauss-rifle:
    name: Gauss Rifle
    text: No source gives its modifications.
    type: rifle
    range: 18
    test: 3P
    traits: {aim: 3}
    criticals: {grisly: true}
    source: community
  gunner-turret:
    name: Gunner Turret
    type: rifle
    range: 16
    test: 6P
    traits: {cqb: true}
    criticals: {suppress: 3}
    source: community
  hand-cryojet:
    name: Hand Cryojet
    type: heavy
    range: 6
    test: 3S
    traits: {area: 2, cqb: true, slow: true}
    criticals: {suppress: 1}
    source: community
  hand-weapon:
    name: Hand Weapon
    type: melee
    test: 3S
    traits: {fast: true}
    source: community
    mods:
      test-4s: {test: 4S, parts: 3, rating: 4}
      maim: {criticals: {maim: true}, parts: 3, rating: 4}
  handmade-rifle:
    name: Handmade Rifle
    type: rifle
    range: 18
    test: 4P
    criticals: {suppress: 2}
    source: community
    mods:
      range-22: {range: 22, parts: 2, rating: 8}
      suppress-3: {criticals: {suppress: 3}, parts: 4, rating: 10}
      test-5p: {test: 5P, parts: 3, rating: 8}
  hardened-sniper-rifle:
    name: Hardened Sniper Rifle
    type: rifle
    range: 36
    test: 2P
    traits: {aim: 3}
    criticals: {showstopper: true}
    source: community
    mods:
      test-3p: {test: 3P, parts: 8, rating: 10}
      pierce: {criticals: {pierce: true}, parts: 8, rating: 10}
  harpoon-gun:
    name: Harpoon Gun
    type: heavy
    range: 16
    test: 5S
    traits: {aim: 1, slow: true}
    criticals: {haul: 3}
    source: community
    mods:
      range-20: {range: 20, parts: 5, rating: 12}
      maim: {criticals: {maim: true}, parts: 5, rating: 12}
  hatchling-screech:
    name: Hatchling Screech
    type: pistol
    range: 8
    test: 4A
    traits: {cqb: true}
    criticals: {pushback: 1}
    source: community
  heavy-assault-rifle:
    name: Heavy Assault Rifle
    type: rifle
    range: 20
    test: 5P
    traits: {storm: 1}
    criticals: {maim: true}
    source: community
  heavy-combat-shotgun:
    name: Heavy Combat Shotgun
    type: rifle
    range: 10
    test: 5P
    traits: {storm: 1}
    criticals: {maim: true}
    source: community
  heavy-pipe-pistol:
    name: Heavy Pipe Pistol
    type: pistol
    range: 8
    test: 4A
    traits: {cqb: true}
    criticals: {pierce: true}
    source: community
    mods:
      range-12: {range: 12, parts: 3, rating: 4}
      no-cqb: {removes: [cqb], parts: 3, rating: 4}
  hunting-rifle:
    name: Hunting Rifle
    type: rifle
    range: 22
    test: 3P
    traits: {aim: 1}
    criticals: {pierce: true}
    source: community
    mods:
      range-26: {range: 26, parts: 2, rating: 6}
      test-4p: {test: 4P, parts: 4, rating: 8}
      aim-2: {traits: {aim: 2}, parts: 3, rating: 8}
  incinerator:
    name: Incinerator
    type: heavy
    range: 10
    test: 4S
    traits: {area: 1, cqb: true}
    criticals: {ignite: 3}
    source: community
    mods:
      range-14: {range: 14, parts: 4, rating: 11}
      test-5s: {test: 5S, parts: 5, rating: 12}
  institute-pistol:
    name: Institute Pistol
    text: No source gives its modifications.
    type: pistol
    range: 9
    test: 3A
    traits: {cqb: true}
    criticals: {flush-out: 2}
    source: community
  institute-rifle:
    name: Institute Rifle
    text: No source gives its modifications.
    type: rifle
    range: 15
    test: 4P
    criticals: {flush-out: 3}
    source: community
  iron-fist:
    name: Iron Fist
    type: melee
    test: 5S
    traits: {fast: true}
    criticals: {maim: true}
    source: community
  junk-jet:
    name: Junk Jet
    type: heavy
    range: 10
    test: 3S
    traits: {creative-projectiles: true}
    criticals: {suppress: 1}
    source: community
    mods:
      range-14: {range: 14, parts: 3, rating: 5}
      test-4s: {test: 4S, criticals: {suppress: 2}, parts: 3, rating: 5}
  laser-musket:
    name: Laser Musket
    text: No source gives its modifications.
    type: rifle
    range: 15
    test: 4P
    criticals: {pierce: true}
    source: community
  laser-pistol:
    name: Laser Pistol
    type: pistol
    range: 10
    test: 3A
    traits: {cqb: true}
    criticals: {ignite: 2}
    source: community
    mods:
      range-14: {range: 14, parts: 2, rating: 3}
      fast: {traits: {fast: true}, parts: 4, rating: 7}
  laser-rifle:
    name: Laser Rifle
    type: rifle
    range: 18
    test: 4P
    criticals: {ignite: 1}
    source: community
    mods:
      range-22: {range: 22, parts: 2, rating: 7}
      fast: {traits: {fast: true}, parts: 3, rating: 8}
  lever-action-rifle:
    name: Lever-Action Rifle
    type: rifle
    range: 16
    test: 3P
    traits: {fast: true}
    source: community
    mods:
      test-4p: {test: 4P, parts: 3, rating: 8}
      pierce: {criticals: {pierce: true}, parts: 3, rating: 5}
  light-handmade-rifle:
    name: Light Handmade Rifle
    type: rifle
    range: 12
    test: 3P
    traits: {bladed: true}
    criticals: {suppress: 1}
    source: community
    mods:
      suppress-2: {criticals: {suppress: 2}, parts: 3, rating: 5}
      test-4p: {test: 4P, parts: 4, rating: 8}
  machete:
    name: Machete
    type: melee
    test: 4S
    criticals: {maim: true}
    source: community
    mods:
      test-5s: {test: 5S, parts: 2, rating: 6}
  makeshift-weapon:
    name: Makeshift Weapon
    type: melee
    test: 2S
    source: community
  marksmans-handmade-rifle:
    name: Marksman's Handmade Rifle
    type: rifle
    range: 30
    test: 2P
    traits: {aim: 3}
    criticals: {suppress: 3}
    source: community
    mods:
      range-36: {range: 36, parts: 2, rating: 6}
      test-3p: {test: 3P, parts: 4, rating: 5}
  meat-hook:
    name: Meat Hook
    type: melee
    test: 4S
    criticals: {pierce: true}
    source: community
    mods:
      seize: {criticals: {seize: true}, parts: 3, rating: 6}
  mesmetron:
    name: Mesmetron
    type: pistol
    range: 10
    test: 2A
    traits: {cqb: true, non-lethal: true}
    criticals: {suppress: 3}
    source: community
  minigun:
    name: Minigun
    type: heavy
    range: 14
    test: 4S
    traits: {slow: true, storm: 3}
    criticals: {pierce: true}
    source: community
    mods:
      selective-fire: {traits: {selective-fire: true}, modes: {area: 1, storm: 3}, removes: [storm], parts: 5, rating: 12}
  mirelurk-claws:
    name: Mirelurk Claws
    type: melee
    test: 2S
    criticals: {maim: true}
    source: community
  missile-launcher:
    name: Missile Launcher
    type: heavy
    range: 26
    test: 4S
    traits: {area: 2, slow: true}
    criticals: {maim: true}
    source: community
    mods:
      suppress-2: {criticals: {suppress: 2}, parts: 5, rating: 12}
      test-6s: {test: 6S, removes: [area], parts: 3, rating: 6}
  molotov-cocktails:
    name: Molotov Cocktails
    type: grenade
    range: 8
    test: 2A
    traits: {area: 2, cqb: true}
    criticals: {ignite: 2}
    source: community
  mothman-sonic-screech:
    name: Mothman Sonic Screech
    type: pistol
    range: 10
    test: 5A
    criticals: {pushback: 1}
    source: community
  mothman-sonic-wave:
    name: Mothman Sonic Wave
    type: melee
    test: 5S
    traits: {pulse: true}
    criticals: {pushback: 2}
    source: community
  mr-handy-buzz-blade:
    name: Mr. Handy Buzz Blade
    type: melee
    test: 4S
    traits: {overwhelm: true, wind-up: true}
    criticals: {pierce: true}
    source: community
    mods:
      test-5s: {test: 5S, parts: 4, rating: 6}
  mysterious-44:
    name: Mysterious .44
    type: pistol
    range: 18
    test: 4A
    traits: {aim: 1}
    criticals: {pierce: true}
    source: community
  nail-gun:
    name: Nail Gun
    type: rifle
    range: 12
    test: 3P
    traits: {cqb: true, fast: true}
    criticals: {pierce: true}
    source: community
    mods:
      test-4p: {test: 4P, parts: 4, rating: 8}
      no-cqb: {removes: [cqb], parts: 2, rating: 4}
  nuka-dispenser:
    name: Nuka Dispenser
    type: pistol
    range: 8
    test: 4P
    traits: {fast: true}
    criticals: {suppress: 1}
    source: community
  nuka-grenade:
    name: Nuka Grenade
    type: grenade
    range: 8
    test: 5A
    traits: {area: 2, cqb: true, irradiate: true, one-and-done: true}
    criticals: {maim: true}
    source: community
  nuka-nuke-launcher:
    name: Nuka-Nuke Launcher
    type: heavy
    range: 20
    test: 5S
    traits: {area: 2, cqb: true, irradiate: true, one-and-done: true}
    source: community
  nukatron-lasers:
    name: Nukatron Lasers
    type: rifle
    range: 16
    test: 4P
    traits: {fast: true}
    criticals: {suppress: 1}
    source: starter
  officers-sword:
    name: Officer's Sword
    type: melee
    test: 4S
    traits: {fast: true}
    criticals: {pierce: true}
    source: community
    mods:
      test-5s: {test: 5S, parts: 2, rating: 6}
      suppress-2: {criticals: {suppress: 2}, parts: 3, rating: 5}
  pipe-bolt-action-rifle:
    name: Pipe Bolt-Action Rifle
    type: rifle
    range: 20
    test: 3P
    traits: {aim: 1}
    criticals: {pierce: true}
    source: community
    mods:
      test-4p: {test: 4P, parts: 4, rating: 8}
      aim-2: {traits: {aim: 2}, parts: 3, rating: 6}
  pipe-pistol:
    name: Pipe Pistol
    type: pistol
    range: 8
    test: 4A
    traits: {cqb: true}
    source: community
    mods:
      range-12: {range: 12, parts: 2, rating: 3}
      aim-1: {traits: {aim: 1}, parts: 2, rating: 3}
      suppress-1: {criticals: {suppress: 1}, parts: 2, rating: 3}
  pipe-revolver:
    name: Pipe Revolver
    type: pistol
    range: 12
    test: 3A
    traits: {aim: 1, cqb: true}
    criticals: {pierce: true}
    source: community
    mods:
      range-16: {range: 16, parts: 2, rating: 3}
      no-cqb: {removes: [cqb], parts: 2, rating: 4}
  pipe-rifle:
    name: Pipe Rifle
    type: rifle
    range: 20
    test: 3P
    traits: {aim: 1}
    criticals: {suppress: 1}
    source: community
    mods:
      range-24: {range: 24, parts: 3, rating: 6}
      test-4p: {test: 4P, parts: 3, rating: 6}
  plasma-grenades:
    name: Plasma Grenades
    type: grenade
    range: 8
    test: 4A
    traits: {area: 2, cqb: true}
    source: community
  plasma-pistol:
    name: Plasma Pistol
    type: pistol
    range: 12
    test: 4A
    traits: {cqb: true}
    criticals: {meltdown: true}
    source: community
    mods:
      ignite-2: {criticals: {ignite: 2}, parts: 5, rating: 10}
      range-16: {range: 16, parts: 3, rating: 8}
      test-5a: {test: 5A, parts: 4, rating: 8}
  plasma-rifle:
    name: Plasma Rifle
    type: rifle
    range: 18
    test: 4P
    criticals: {meltdown: true}
    source: community
    mods:
      ignite-2: {criticals: {ignite: 2}, parts: 5, rating: 10}
      range-22: {range: 22, parts: 3, rating: 8}
      test-5p: {test: 5P, parts: 4, rating: 8}
  pole-hook:
    name: Pole Hook
    type: melee
    test: 4S
    traits: {overwhelm: true}
    criticals: {seize: true}
    source: community
    mods:
      wind-up: {traits: {wind-up: true}, parts: 3, rating: 4}
  power-armor-punch:
    name: Power Armor Punch
    type: melee
    test: 4S
    criticals: {pushback: 3}
    source: community
  powerful-combat-rifle:
    name: Powerful Combat Rifle
    type: rifle
    range: 24
    test: 5P
    criticals: {maim: true}
    source: community
  precision-combat-rifle:
    name: Precision Combat Rifle
    type: rifle
    range: 30
    test: 4P
    traits: {aim: 2}
    criticals: {suppress: 2}
    source: community
    mods:
      test-5p: {test: 5P, parts: 3, rating: 10}
      bladed: {traits: {bladed: true}, parts: 2, rating: 6}
  precision-hunting-rifle:
    name: Precision Hunting Rifle
    type: rifle
    range: 24
    test: 3P
    traits: {aim: 2}
    criticals: {pierce: true}
    source: community
    mods:
      range-30: {range: 30, parts: 3, rating: 4}
      test-4p: {test: 4P, parts: 4, rating: 8}
      aim-3: {traits: {aim: 3}, parts: 4, rating: 10}
  precision-institute-rifle:
    name: Precision Institute Rifle
    text: No source gives its modifications.
    type: rifle
    range: 20
    test: 4P
    traits: {aim: 2}
    criticals: {pierce: true}
    source: community
  precision-pipe-rifle:
    name: Precision Pipe Rifle
    type: rifle
    range: 20
    test: 3P
    traits: {aim: 2}
    criticals: {pierce: true}
    source: community
    mods:
      range-24: {range: 24, parts: 3, rating: 6}
      aim-3: {traits: {aim: 3}, parts: 3, rating: 6}
  predator-grenades:
    name: Predator Grenades
    type: grenade
    range: 8
    test: 4A
    traits: {area: 3, cqb: true}
    criticals: {maim: true}
    source: community
  radium-rifle:
    name: Radium Rifle
    type: rifle
    range: 14
    test: 3P
    traits: {storm: 2}
    criticals: {poison: 2}
    source: community
    mods:
      test-4p: {test: 4P, parts: 4, rating: 8}
      poison-3: {criticals: {poison: 3}, parts: 4, rating: 6}
  radstag-antlers:
    name: Radstag Antlers
    type: melee
    test: 4S
    traits: {wind-up: true}
    criticals: {pierce: true}
    source: community
  railway-rifle:
    name: Railway Rifle
    text: No source gives its modifications.
    type: rifle
    range: 12
    test: 4P
    traits: {storm: 2}
    criticals: {pierce: true}
    source: community
  rangers-hunting-rifle:
    name: Ranger's Hunting Rifle
    type: rifle
    range: 18
    test: 3P
    traits: {aim: 1, bladed: true}
    criticals: {pierce: true}
    source: community
    mods:
      range-22: {range: 22, parts: 2, rating: 7}
      test-4p: {test: 4P, parts: 4, rating: 8}
      aim-2: {traits: {aim: 2}, parts: 3, rating: 8}
  recon-hunting-rifle:
    name: Recon Hunting Rifle
    type: rifle
    range: 24
    test: 4P
    traits: {aim: 1}
    criticals: {pierce: true}
    source: community
    mods:
      range-28: {range: 28, parts: 2, rating: 6}
      test-5p: {test: 5P, parts: 4, rating: 8}
      aim-2: {traits: {aim: 2}, parts: 3, rating: 8}
  revolutionary-sword:
    name: Revolutionary Sword
    text: No source gives its modifications.
    type: melee
    test: 4S
    traits: {duel: true}
    criticals: {pierce: true}
    source: community
  ripper:
    name: Ripper
    type: melee
    test: 5S
    traits: {fast: true}
    criticals: {maim: true}
    source: community
    mods:
      pierce: {criticals: {pierce: true}, parts: 4, rating: 8}
  robot-bash:
    name: Robot Bash
    type: melee
    test: 4S
    source: community
  robot-lasers:
    name: Robot Lasers
    type: rifle
    range: 16
    test: 4P
    traits: {fast: true}
    criticals: {suppress: 1}
    source: community
    mods:
      suppress-2: {criticals: {suppress: 2}, parts: 4, rating: 8}
  sawn-off-shotgun:
    name: Sawn-off Shotgun
    type: rifle
    range: 8
    test: 4P
    traits: {cqb: true, storm: 2}
    criticals: {maim: true}
    source: community
    mods:
      range-10: {range: 10, parts: 3, rating: 6}
      test-5p: {test: 5P, traits: {storm: 1}, parts: 4, rating: 8}
  scattered-institute-rifle:
    name: Scattered Institute Rifle
    text: No source gives its modifications.
    type: rifle
    range: 14
    test: 4P
    traits: {storm: 2}
    criticals: {flush-out: 2}
    source: community
  scoped-laser-musket:
    name: Scoped Laser Musket
    text: No source gives its modifications.
    type: rifle
    range: 22
    test: 4P
    criticals: {pierce: true}
    source: community
  securitron-smg:
    name: Securitron SMG
    type: rifle
    range: 12
    test: 3P
    traits: {storm: 3}
    criticals: {suppress: 2}
    source: community
  security-turret:
    name: Security Turret
    type: rifle
    range: 16
    test: 6P
    criticals: {suppress: 3}
    source: community
  shishkebab:
    name: Shishkebab
    type: melee
    test: 4S
    criticals: {ignite: 2}
    source: community
    mods:
      ignite-3: {criticals: {ignite: 3}, parts: 4, rating: 8}
      fast: {traits: {fast: true}, parts: 3, rating: 6}
  shock-baton:
    name: Shock Baton
    text: No source gives its modifications.
    type: melee
    test: 3S
    criticals: {maim: true}
    source: community
  shock-hand:
    name: Shock Hand
    type: melee
    test: 4S
    traits: {fast: true, non-lethal: true}
    criticals: {suppress: 1}
    source: community
    mods:
      no-non-lethal: {removes: [non-lethal], parts: 3, rating: 4}
      suppress-2: {criticals: {suppress: 2}, parts: 2, rating: 2}
  short-hunting-rifle:
    name: Short Hunting Rifle
    type: rifle
    range: 14
    test: 3P
    criticals: {pierce: true}
    source: community
    mods:
      test-4p: {test: 4P, parts: 4, rating: 6}
      fast: {traits: {fast: true}, parts: 3, rating: 8}
  shoulder-launchers:
    name: Shoulder Launchers
    type: heavy
    range: 12
    test: 3S
    traits: {area: 2}
    criticals: {maim: true}
    source: community
  silenced-10mm-pistol:
    name: Silenced 10mm Pistol
    type: pistol
    range: 10
    test: 3A
    traits: {cqb: true, fast: true, silenced: true}
    source: community
    mods:
      range-14: {range: 14, parts: 2, rating: 4}
      test-4a: {test: 4A, parts: 4, rating: 6}
      suppress-1: {criticals: {suppress: 1}, parts: 2, rating: 5}
  sledgehammer:
    name: Sledgehammer
    type: melee
    test: 4S
    traits: {unwieldy: 5, wind-up: true}
    criticals: {maim: true}
    source: community
    mods:
      test-5s: {test: 5S, parts: 2, rating: 6}
      suppress-1: {criticals: {suppress: 1}, parts: 3, rating: 6}
  splattercannon:
    name: Splattercannon
    type: rifle
    range: 22
    test: 5P
    criticals: {suppress: 3}
    source: community
  stun-baton:
    name: Stun Baton
    type: melee
    test: 4S
    criticals: {suppress: 2}
    source: community
    mods:
      wind-up: {traits: {wind-up: true}, parts: 2, rating: 6}
  stunning-claws:
    name: Stunning Claws
    type: melee
    test: 4S
    traits: {fast: true}
    criticals: {suppress: 2}
    source: community
    mods:
      test-5s: {test: 5S, parts: 4, rating: 6}
      maim: {criticals: {maim: true}, parts: 4, rating: 8}
  submachine-gun:
    name: Submachine Gun
    text: No source gives its modifications.
    type: rifle
    range: 8
    test: 2P
    traits: {fast: true, storm: 3}
    source: community
  super-sledge:
    name: Super Sledge
    type: melee
    test: 6S
    traits: {unwieldy: 6}
    criticals: {maim: true}
    source: community
    mods:
      wind-up: {traits: {wind-up: true}, parts: 3, rating: 7}
      suppress-1: {criticals: {suppress: 1}, parts: 3, rating: 7}
  suppressing-handmade-rifle:
    name: Suppressing Handmade Rifle
    type: rifle
    range: 22
    test: 4P
    criticals: {suppress: 3}
    source: community
  synth-relay-grenade:
    name: Synth Relay Grenade
    text: Its Reinforcements are a Gen 1 Synth. No source gives its modifications.
    type: grenade
    range: 10
    test: 1A
    traits: {area: 1, cqb: true, reinforcements: true}
    source: community
  syringer:
    name: Syringer
    type: rifle
    range: 16
    test: 2P
    traits: {aim: 2}
    criticals: {poison: 3}
    source: community
    mods:
      range-20: {range: 20, parts: 4, rating: 15}
      test-3p: {test: 3P, parts: 3, rating: 8}
      suppress-3: {criticals: {suppress: 3}, parts: 5, rating: 10}
  the-ghouls-pistol:
    name: The Ghoul's Pistol
    type: pistol
    range: 8
    test: 5A
    traits: {cqb: true}
    criticals: {maim: true}
    source: community
  the-ghouls-rifle:
    name: The Ghoul's Rifle
    type: rifle
    range: 18
    test: 5P
    traits: {one-and-done: true}
    criticals: {suppress: 2}
    source: community
  the-real-deal:
    name: The Real Deal
    type: melee
    test: 4S
    traits: {fast: true}
    criticals: {maim: true}
    source: community
  toxin-blaster:
    name: Toxin Blaster
    type: pistol
    range: 12
    test: 3A
    criticals: {poison: 2}
    source: community
    mods:
      range-14: {range: 14, parts: 2, rating: 3}
  trample:
    name: Trample
    type: melee
    test: 4S
    traits: {wind-up: true}
    criticals: {pushback: 3}
    source: community
  tranquilizer-pistol:
    name: Tranquilizer Pistol
    type: pistol
    range: 10
    test: 3A
    traits: {cqb: true}
    criticals: {tranquilize: 3}
    source: community
  trusty-lever-action-rifle:
    name: Trusty Lever Action Rifle
    type: rifle
    range: 16
    test: 4P
    criticals: {pierce: true}
    source: community
  upgraded-hand-weapon:
    name: Upgraded Hand Weapon
    type: melee
    test: 4S
    traits: {fast: true}
    source: community
  upgraded-handmade-rifle:
    name: Upgraded Handmade Rifle
    type: rifle
    range: 18
    test: 5P
    traits: {fast: true}
    criticals: {suppress: 2}
    source: community
  various-appendages:
    name: Various Appendages
    type: melee
    test: 4S
    traits: {fast: true}
    criticals: {maim: true, suppress: 2, tranquilize: 1}
    source: community
    mods:
      test-5s: {test: 5S, parts: 4, rating: 6}
  war-glaive:
    name: War Glaive
    type: melee
    test: 6S
    traits: {unwieldy: 6, wind-up: true}
    source: community
    mods:
      ignite-2: {criticals: {ignite: 2}, parts: 5, rating: 10}
      meltdown: {criticals: {meltdown: true}, parts: 7, rating: 12}
      suppress-2: {criticals: {suppress: 2}, parts: 3, rating: 5}
  yao-guai-claws-and-jaws:
    name: Yao Guai Claws & Jaws
    type: melee
    test: 5S
    criticals: {maim: true, pushback: 2}
    source: community
