"""The game's numbers and the league's options, by name."""

from pydantic import Field

from rules.rulebook.base import MOST_DRAWN, Count, Entry, Frozen, Several


class Number(Entry):
    value: bool | Count


class Values(Frozen):
    """The bare values of `numbers.yaml`, typed, so that a rule can read `values.starting_rating`."""

    starting_rating: Count
    starting_reach: Count
    grunts_per_champion: Count
    chem_doses: Count
    max_stat: int = Field(ge=1)
    max_luck: int = Field(ge=1)
    health_upgrades: Count
    rival_reach: Count
    meetings_for_annihilation: Several
    annihilation_before_ascension: bool
    search_tokens: Count
    rounds: int = Field(ge=1)
    injury_harm_overflows: bool = True
    raid_cost: Count
    annihilation_search_tokens: Count
    annihilation_xp: Count
    annihilation_reach: Count
    ascension_rounds: int = Field(ge=1)
    ascension_objective_tokens: Count
    ascension_search_tokens: Count
    tokens_to_ascend: Count
    defender_xp: Count
    defender_reach: Count
    gap_per_ploy: int = Field(ge=1)
    most_gap_ploys: Count
    xp_for_playing: Count
    xp_for_fallen_champion: Count
    xp_for_failing_forward: Count
    xp_for_goal: Count
    xp_for_matching_perk: Count
    upgrades_per_perk: int = Field(ge=1)
    last_upgrade_with_perk: Count
    monument_reach: Count
    story_actions: Count
    rare_chem_price: Count
    tier_2_cost: Count
    tier_3_cost: Count
    quest_switch_cost: Count
    barter_dice: Several
    barter_caps: Count
    outpost_caps: Count
    barter_fame: Count
    craft_dice: Several
    vault_dice: Several
    scout_dice: Several
    wayfinder_dice: Several
    lookout_dice: int = Field(ge=0, le=MOST_DRAWN)
    scout_points: Count
    recuperate_dice: Several
    infirmary_dice: int = Field(ge=0, le=MOST_DRAWN)
    expand_cost: Count
    surface_cost: Count
    migrate_dice: Several
    free_recruit_below: Count
    bounty_caps: Count
    no_deal_xp: Count
    quarters_xp: Count
    savant_discount: Count
    stash_discount: Count
    chemist_worth: Count
    hydra_doses: Count
    lieutenant_upgrades: Count
    blessing_xp: Count
    blessing_scouting_points: Count
