# Names for models, made up for this project. `robots` also names every Machine, and `beasts` every Beast.
agents: [Almanac, Bellhop, Candle, Cobbler, Curfew, Domino, Echo, Ferry, Footnote, Gaslight, Hatpin, Inkwell, Juniper, Keyhole,
  Latch, Matinee, Nightjar, Overcoat, Parcel, Quill, Raincheck, Semaphore, Thimble, Usher, Vesper, Whistle, Yardarm, Zero Hour]
aliens: [Aazik, Blixx, Chirrik, Drozz, Eeko, Fzzt, Glorn, Hixil, Ikkit, Jzaal, Kreel, Luxxo, Mizzik, Nool, Oxxa, Plik, Qeel,
  Rikzi, Skree, Tzik, Uulo, Vreep, Wixx, Xaal, Yizzik, Zool]
beasts: [Biscuit, Bramble, Burr, Buttons, Chomper, Clover, Crumb, Dumpling, Fang, Gnash, Gravy, Gristle, Lump, Mange, Marrow,
  Mudge, Nibbles, Patch, Pickle, Rascal, Scraps, Slobber, Snaggle, Stump, Tick, Truffle, Waffles, Whiff]
faithful: [Amity, Ansel, Beacon, Candor, Clement, Constance, Dawn, Eben, Ember, Enoch, Fervor, Gideon, Halo, Hosea, Jubal, Keziah,
  Lumen, Mercy, Obed, Patience, Prudence, Selah, Solace, Tabitha, Thaddeus, Verity, Vigil, Zillah]
mobsters: [Ace Malone, Bijou, Carmine, Cufflinks, Dapper Lou, Diamond Vi, Dolores, Fat Margin, Frankie Spats, Gilda, Ivory, Jules,
  Lacquer, Lefty Marlowe, Mink, Nickel, Pearl, Quiet Sal, Rhinestone, Roulette, Sable, Silk, Sterling, Tux, Velvet, Vinnie Vig]
moths: [Ashwing, Candlewick, Dusk, Dustfall, Evenfall, Flicker, Gloam, Hush, Lantern Eye, Moonrise, Old Omen, Pale Wing, Shroud,
  Soot, Tatter, Wick]
mutants: [Anvil, Bash, Big Lunch, Boulder, Brick, Chunk, Clobber, Crunch, Dent, Girder, Gnaw, Grub, Gut, Hock, Knuckle, Loud,
  Lug, Mallet, Mulch, Rubble, Shank, Slab, Stomp, Thud, Thump, Two Lunch, Wallop, Wreck]
raiders: [Ashtray, Barb, Blister, Buckshot, Cinder, Clutch, Crank, Crowbar, Diesel, Fuse, Gash, Gasket, Grit, Hacksaw, Hubcap,
  Itch, Jackknife, Lockjaw, Maggot, Molar, Nails, Rash, Rivet, Roadkill, Scab, Shiv, Skid, Splint, Stitches, Tar, Vice, Weld]
robots: [Abacus, Bolts, Boiler, Cam, Chime, Cog, Dial, Dynamo, Fuse Box, Gimbal, Grommet, Kettle, Magneto, Ohm, Pinion, Piston,
  Relay, Rheostat, Rotor, Servo, Socket, Solder, Sprocket, Tappet, Toaster, Toggle, Valve, Widget]
scientists: [Dr Abara, Dr Brandt, Dr Castell, Dr Dunmore, Dr Eklund, Dr Farrow, Dr Grell, Dr Hoshino, Dr Ibarra, Dr Kessel,
  Dr Lindqvist, Dr Marchetti, Dr Okoro, Dr Pell, Dr Rao, Dr Voss]
settlers: [Abe, Alma, Amos, Bess, Cal, Clem, Cora, Dell, Edie, Elmer, Etta, Floyd, Gus, Hattie, Hollis, Ida, Ines, Jed, June,
  Lev, Lottie, Mabel, Mateo, Nell, Odell, Opal, Otis, Pru, Rosa, Rufus, Sadie, Tam, Vern, Wade, Willa, Zeke]
soldiers: [Aldous, Barrow, Calloway, Corbin, Dace, Drummond, Ferris, Garrick, Hale, Harker, Ibsen, Kade, Kimura, Larkin, Mercer,
  Navarro, Okafor, Pike, Quade, Ramos, Renner, Sato, Stroud, Thorne, Ulrich, Vance, Ward, Wexler, Yates, Zorn]
synths: [A3-18, B7-40, C2-65, D9-12, E4-77, F1-53, G6-29, H8-84, J5-31, K3-96, L7-08, M2-44, N9-61, P4-25, Q1-70, R6-13, S8-57,
  T5-82, U3-39, V7-94, W2-06, Y9-48, Z4-72]
trappers: [Barnacle, Bilge, Brine, Chowder, Clam, Cleat, Dredge, Driftwood, Eel, Flint, Gaff, Gill, Gull, Haddock, Keel, Kelp,
  Limpet, Mackerel, Murk, Pelt, Sculpin, Sinker, Snare, Tallow, Trawl, Wrack]
wild: [Baboon, Badger, Boar, Cobra, Condor, Coyote, Dingo, Ferret, Gator, Hornet, Hyena, Jackal, Lynx, Macaw, Magpie, Mamba,
  Mandrill, Ocelot, Panther, Peacock, Rhino, Shrike, Stoat, Vulture, Warthog, Weasel, Wolverine, Zebra]
