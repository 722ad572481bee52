# Sources. core: the publisher's own text. community: a fan transcription of the Core Rulebook.
# starter: the 2024 starter set stands in. ruling: no source says, so we decided. The last two are provisional.
format: 1
name: Core Rulebook, Reach campaign
numbers:
  starting_rating: {name: Rating that a new crew can spend, value: 250, source: starter}
  starting_reach: {name: Reach of a new crew, value: 0, source: ruling}
  grunts_per_champion: {name: Grunts for each Champion, value: 5, source: starter}
  chem_doses: {name: Doses of one Chem that a crew can hold, value: 3, source: community}
  max_stat: {name: Highest statistic other than Luck, value: 9, source: community}
  max_luck: {name: Highest Luck, value: 5, source: community}
  health_upgrades: {name: Times that a model's Health can rise, value: 1, source: community}
  rival_reach: {name: Reach for a new or neglected rival, value: 1, source: community}
  meetings_for_annihilation: {name: The meeting that is an Annihilation, value: 5, source: core}
  annihilation_before_ascension: {name: Annihilation comes first when both are due, value: true, source: ruling}
  search_tokens: {name: Search Tokens that every game starts with, value: 2, source: community}
  rounds: {name: Rounds in an ordinary game, value: 4, source: core}
  injury_harm_overflows: {name: Harm that comes with an Injury can make a second one, value: true, source: core}
  raid_cost: {name: Scouting Points to turn an encounter into a raid, value: 2, source: community}
  annihilation_search_tokens: {name: Search Tokens that Annihilation adds, value: 4, source: core}
  annihilation_xp: {name: XP for Annihilating a crew, value: 5, source: core}
  annihilation_reach: {name: Reach for Annihilating a crew, value: 5, source: core}
  ascension_rounds: {name: Rounds in an Ascension game, value: 6, source: core}
  ascension_objective_tokens: {name: Objective Tokens that Ascension adds, value: 6, source: core}
  ascension_search_tokens: {name: Search Tokens that Ascension adds, value: 6, source: core}
  tokens_to_ascend: {name: Uncontested Tokens needed to Ascend, value: 4, source: core}
  defender_xp: {name: XP for stopping an Ascension, value: 10, source: core}
  defender_reach: {name: Reach for stopping an Ascension, value: 2, source: core}
  gap_per_ploy: {name: Reputation gap for each extra Ploy Token, value: 50, source: starter}
  most_gap_ploys: {name: Most extra Ploy Tokens for the Underdog, value: 3, source: starter}
  xp_for_playing: {name: XP for playing a game, value: 1, source: starter}
  xp_for_fallen_champion: {name: XP when a crew's own Champion is Incapacitated, value: 1, source: community}
  xp_for_failing_forward: {name: XP for Failing Forward, value: 1, source: community}
  xp_for_goal: {name: XP for achieving a quest goal, value: 1, source: starter}
  xp_for_matching_perk: {name: XP for a Perk of the statistic just raised, value: 1, source: community}
  upgrades_per_perk: {name: Upgrades for each Perk, value: 2, source: community}
  last_upgrade_with_perk: {name: The last Upgrade that brings a Perk, value: 8, source: community}
  monument_reach: {name: Reach from a Monument in each Story Phase, value: 1, source: community}
  story_actions: {name: Story Actions in a Story Phase, value: 2, source: starter}
  rare_chem_price: {name: Caps for selling a Rare Chem, value: 15, source: starter}
  tier_2_cost: {name: Caps to reach Tier 2, value: 100, source: starter}
  tier_3_cost: {name: Caps to reach Tier 3, value: 200, source: starter}
  quest_switch_cost: {name: Caps to switch Quest Line, value: 50, source: starter}
  barter_dice: {name: Dice in a Barter test, value: 3, source: community}
  barter_caps: {name: Caps for each Hit in Barter, value: 3, source: community}
  outpost_caps: {name: Caps for each Hit with a Trader Outpost, value: 4, source: community}
  barter_fame: {name: Reach from which Barter costs 1 Reach, value: 6, source: community}
  craft_dice: {name: Dice in a Craft Chems test, value: 4, source: community}
  vault_dice: {name: Dice in an Open Vault test, value: 2, source: community}
  scout_dice: {name: Dice in a Scout test, value: 2, source: community}
  wayfinder_dice: {name: Dice in a Wayfinder's Scout test, value: 3, source: community}
  lookout_dice: {name: Bonus Dice from a Lookout, value: 4, source: community}
  scout_points: {name: Scouting Points for each Hit, value: 2, source: community}
  recuperate_dice: {name: Dice in a Recuperate test, value: 2, source: community}
  infirmary_dice: {name: Bonus Dice from an Infirmary, value: 1, source: community}
  expand_cost: {name: Reach to Expand, value: 2, source: community}
  surface_cost: {name: Reach to Surface, value: 2, source: community}
  migrate_dice: {name: Dice of Caps for Migrating, value: 5, source: community}
  free_recruit_below: {name: Reputation under which Recruit takes no action, value: 200, source: community}
  bounty_caps: {name: Caps of Bounty for each Reach, value: 5, source: community}
  no_deal_xp: {name: XP when no ransom is agreed, value: 2, source: community}
  quarters_xp: {name: XP for a double with Comfortable Quarters, value: 1, source: community}
  savant_discount: {name: XP that a Savant saves on an Upgrade, value: 2, source: community}
  stash_discount: {name: Caps that Personal Stash saves on a Chem, value: 3, source: community}
  chemist_worth: {name: Highest price of a Chemist's free Chem, value: 10, source: community}
  hydra_doses: {name: Doses of Hydra for one Serious Injury, value: 3, source: community}
  lieutenant_upgrades: {name: Free Upgrades for a Lieutenant who takes over, value: 2, source: community}
  blessing_xp: {name: XP from a blessing, value: 3, source: community}
  blessing_scouting_points: {name: Scouting Points from a blessing, value: 2, source: community}
