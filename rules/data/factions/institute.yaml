# Limits are for Tiers 1, 2 and 3. The ruling `boston` says what stands in for the parts that no source gives.
factions:
  institute:
    name: Institute
    text: From one unchecked transcription, which has no Quest Lines, training dice, Captive action, Facility limit or
      modifications for its own weapons. In a league it borrows Quest Lines, and trains, holds Captives and builds as
      the Survivors do.
    source: community
    transcriptions: [snoopuk/FalloutFactions2026]
    limits:
      upgrades: [4, 6, 8]
      champions: [5, 6, 7]
      facilities: [3, 5, 6]
    ploys: [Molecular Relay, Bogeyman of the Wasteland]
    captive_table: redeem-captive
    classes:
      courser:
        name: Courser
        rank: champion
        leader: true
        stats: {S: 6, P: 7, E: 6, C: 6, I: 6, A: 7, L: 3}
        health: 3
        perks: [natural-leader, rad-resistant, stealth-boy]
        source: community
        weapon_sets:
          synth-relay-grenade-and-focused-institute-pistol:
            {weapons: [synth-relay-grenade, focused-institute-pistol], rating: 57}
          automatic-institute-rifle: {weapons: [automatic-institute-rifle], rating: 60}
          scattered-institute-rifle: {weapons: [scattered-institute-rifle], rating: 64}
      synth-infiltrator:
        name: Synth Infiltrator
        rank: champion
        stats: {S: 4, P: 4, E: 4, C: 3, I: 5, A: 4, L: 2}
        health: 2
        perks: [hidden, rad-resistant]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          44-pistol-and-stun-baton: {weapons: [44-pistol, stun-baton], rating: 29}
          submachine-gun: {weapons: [submachine-gun], rating: 32}
          syringer: {weapons: [syringer], rating: 33}
          precision-combat-rifle: {weapons: [precision-combat-rifle], rating: 36}
      institute-scientist:
        name: Institute Scientist
        rank: champion
        stats: {S: 3, P: 4, E: 3, C: 4, I: 7, A: 3, L: 2}
        health: 2
        perks: [adaptable, medic, rad-resistant]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          institute-pistol-and-shock-baton: {weapons: [institute-pistol, shock-baton], rating: 28}
          scattered-institute-rifle: {weapons: [scattered-institute-rifle], rating: 30}
      gen-2-synth:
        name: Gen 2 Synth
        rank: grunt
        stats: {S: 3, P: 4, E: 4, C: 2, I: 3, A: 4, L: 2}
        health: 2
        perks: [rad-resistant]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          shock-baton-and-focused-institute-pistol: {weapons: [shock-baton, focused-institute-pistol], rating: 19}
          institute-rifle: {weapons: [institute-rifle], rating: 20}
          precision-institute-rifle: {weapons: [precision-institute-rifle], rating: 23}
      gen-1-synth:
        name: Gen 1 Synth
        rank: grunt
        stats: {S: 3, P: 3, E: 3, C: 2, I: 2, A: 3, L: 1}
        health: 1
        perks: [disposable]
        max_same_weapon_set: 3
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          shock-baton: {weapons: [shock-baton], rating: 8}
          institute-pistol: {weapons: [institute-pistol], rating: 9}
          institute-pistol-and-shock-baton: {weapons: [institute-pistol, shock-baton], rating: 11}
          institute-rifle: {weapons: [institute-rifle], rating: 15}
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
