# Limits are for Tiers 1, 2 and 3. The ruling `boston` says what stands in for the parts that no source gives.
factions:
  minutemen:
    name: Minutemen
    text: From one unchecked transcription, which has no Quest Lines, training dice, Captive action, Facility limit or
      modifications for its own weapons. In a league it borrows Quest Lines, and trains, holds Captives and builds as
      the Survivors do.
    source: community
    transcriptions: [snoopuk/FalloutFactions2026]
    limits:
      upgrades: [4, 6, 8]
      champions: [3, 4, 5]
      facilities: [3, 5, 6]
    ploys: [Mortar Bombardment, Rapid Response]
    captive_table: redeem-captive
    classes:
      colonel:
        name: Colonel
        rank: champion
        leader: true
        stats: {S: 4, P: 6, E: 5, C: 5, I: 6, A: 5, L: 3}
        health: 3
        perks: [covering-fire, natural-leader]
        source: community
        weapon_sets:
          short-hunting-rifle-and-revolutionary-sword: {weapons: [short-hunting-rifle, revolutionary-sword], rating: 39}
          scoped-laser-musket: {weapons: [scoped-laser-musket], rating: 42}
          focused-laser-musket: {weapons: [focused-laser-musket], rating: 45}
      lieutenant:
        name: Lieutenant
        rank: champion
        stats: {S: 4, P: 5, E: 4, C: 4, I: 5, A: 4, L: 2}
        health: 2
        perks: [covering-fire]
        max_same_weapon_set: 2
        source: community
        weapon_sets:
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 30}
          submachine-gun: {weapons: [submachine-gun], rating: 31}
          scoped-laser-musket: {weapons: [scoped-laser-musket], rating: 34}
          combat-rifle: {weapons: [combat-rifle], rating: 35}
      breacher:
        name: Breacher
        rank: grunt
        stats: {S: 4, P: 3, E: 4, C: 3, I: 4, A: 4, L: 2}
        health: 1
        perks: [covering-fire]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          pipe-revolver-and-hand-weapon: {weapons: [pipe-revolver, hand-weapon], rating: 18}
          pipe-revolver-and-baseball-bat: {weapons: [pipe-revolver, baseball-bat], rating: 20}
          broadsider: {weapons: [broadsider], rating: 30, max_in_crew: 2}
      rifleman:
        name: Rifleman
        rank: grunt
        stats: {S: 3, P: 4, E: 4, C: 4, I: 4, A: 3, L: 2}
        health: 1
        perks: [covering-fire]
        max_same_weapon_set: 3
        source: community
        weapon_sets:
          submachine-gun: {weapons: [submachine-gun], rating: 17}
          laser-musket: {weapons: [laser-musket], rating: 20}
          hardened-sniper-rifle: {weapons: [hardened-sniper-rifle], rating: 25}
      militia:
        name: Militia
        rank: grunt
        stats: {S: 3, P: 4, E: 3, C: 3, I: 3, A: 3, L: 1}
        health: 1
        perks: [covering-fire]
        max_same_weapon_set: 3
        max_share_of_grunts: 0.5
        source: community
        weapon_sets:
          pipe-pistol: {weapons: [pipe-pistol], rating: 10}
          pipe-rifle: {weapons: [pipe-rifle], rating: 14}
          double-barreled-shotgun: {weapons: [double-barreled-shotgun], rating: 14}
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
