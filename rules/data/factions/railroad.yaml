# Limits are for Tiers 1, 2 and 3. The ruling `boston` says what stands in for the parts that no source gives.
factions:
  railroad:
    name: Railroad
    text: From one unchecked transcription, which has no Quest Lines, training dice, Captive action, Facility limit or
      modifications for its own weapons. In a league it borrows Quest Lines, and trains, holds Captives and builds as
      the Survivors do.
    source: community
    transcriptions: [snoopuk/FalloutFactions2026]
    limits:
      upgrades: [4, 6, 8]
      champions: [3, 4, 5]
      facilities: [3, 5, 6]
    ploys: [Boobytrap, Infiltration, Shock Assault, Tripwire, Concealed Snipers]
    ploy_tokens: {start: [0, 1, 2], per_enemy_downed: 1, other_ploys_cost: 3}
    captive_table: redeem-captive
    classes:
      lead-field-agent:
        name: Lead Field Agent
        rank: champion
        leader: true
        stats: {S: 5, P: 6, E: 5, C: 5, I: 6, A: 6, L: 3}
        health: 3
        perks: [natural-leader]
        source: community
        weapon_sets:
          railway-rifle: {weapons: [railway-rifle], rating: 44}
          precision-combat-rifle: {weapons: [precision-combat-rifle], rating: 47}
          deliverer-and-hand-weapon: {weapons: [deliverer, hand-weapon], rating: 50}
      heavy:
        name: Heavy
        rank: champion
        stats: {S: 5, P: 5, E: 4, C: 4, I: 5, A: 4, L: 2}
        health: 2
        perks: []
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          baseball-bat-and-sawn-off-shotgun: {weapons: [baseball-bat, sawn-off-shotgun], rating: 30}
          railway-rifle: {weapons: [railway-rifle], rating: 32}
          gauss-rifle: {weapons: [gauss-rifle], rating: 43}
      runner:
        name: Runner
        rank: grunt
        stats: {S: 4, P: 3, E: 3, C: 3, I: 4, A: 3, L: 2}
        health: 1
        perks: [hit-the-deck, scout, sprint]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          machete: {weapons: [machete], rating: 14}
          stun-baton: {weapons: [stun-baton], rating: 14}
          hand-weapon-and-10mm-pistol: {weapons: [hand-weapon, 10mm-pistol], rating: 16}
      field-agent:
        name: Field Agent
        rank: grunt
        stats: {S: 3, P: 4, E: 4, C: 4, I: 4, A: 3, L: 2}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          hunting-rifle: {weapons: [hunting-rifle], rating: 21}
          precision-pipe-rifle: {weapons: [precision-pipe-rifle], rating: 22}
          railway-rifle: {weapons: [railway-rifle], rating: 25}
      tourist:
        name: Tourist
        rank: grunt
        stats: {S: 3, P: 3, E: 3, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: []
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          pipe-pistol-and-hand-weapon: {weapons: [pipe-pistol, hand-weapon], rating: 11}
          10mm-pistol-and-hand-weapon: {weapons: [10mm-pistol, hand-weapon], rating: 12}
          pipe-rifle: {weapons: [pipe-rifle], rating: 14}
    training:
      source: ruling
      rating:
        champion: {S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, H: 20}
        grunt: {S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, H: 12}
      tables:
        default:
        - {faces: [1, 1], stats: [S]}
        - {faces: [2, 2], stats: [P]}
        - {faces: [3, 3], stats: [E]}
        - {faces: [4, 4], stats: [C]}
        - {faces: [5, 5], stats: [I]}
        - {faces: [6, 6], stats: [A]}
        - {faces: [7, 8], stats: [S, P, E, C, I, A]}
        - {faces: [9, 10], stats: [L, H]}
    borrows_quest_lines: [the-superhuman-gambit, ad-victoriam, evangelism, cathedral-of-atom, servants-of-the-wood,
      crusade-of-the-light, heralds-of-ill-omen, rise-to-power, the-blooded-blade, take-the-high-ground,
      best-kept-secrets, style-and-finesse, the-professionals, survival-of-the-fittest, ours-by-right, my-home-town,
      every-time-that-i-return, rumble-in-the-jungle, display-dominance, loot-and-plunder, hunting-grounds,
      flotsam-and-jetsam, ours-for-the-taking, its-party-time, not-of-this-world]
