# No source gives the rewards of the ordinary Objectives, so none is listed: players enter what their book awards.
objectives:
  raid: {name: Raid, kind: raid, source: community, text: A win for the Attacker can leave the Defender Nomadic.}
  pillage: {name: Pillage, kind: raid, source: community}
  ambush: {name: Ambush, kind: raid, source: community}
  occupy:
    name: Occupy
    kind: raid
    source: community
    text: An Attacker who wins can use the Defender's Facilities in this Story Phase.
  duel: {name: Duel, kind: encounter, source: community}
  hunting-party: {name: Hunting Party, kind: encounter, source: community}
  exert-power: {name: Exert Power, kind: encounter, source: community}
  investigate: {name: Investigate, kind: encounter, source: community}
  scavenge-caps: {name: Scavenge Caps, kind: encounter, source: community}
  scavenge-chems: {name: Scavenge Chems, kind: encounter, source: community}
  scavenge-parts: {name: Scavenge Parts, kind: encounter, source: community}
  search-for-a-vault-key: {name: Search for a Vault Key, kind: encounter, source: community}
  secure-a-vault: {name: Secure a Vault, kind: encounter, source: community}
  rescue: {name: Rescue, kind: rescue, source: core, text: The Attacker tries to free its Captives.}
  annihilation:
    name: Annihilation
    kind: final
    source: core
    text: Play until one crew Retreats or has nobody left standing. That crew is Wiped Out.
  ascension:
    name: Ascension
    kind: final
    source: core
    text: Hold Uncontested Tokens when the last Round ends. A crew that tries to Ascend and fails is Wiped Out.
