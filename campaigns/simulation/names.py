"""Random names: some plain, and some that an importer could mistake for a count, a price or a heading."""

from campaigns.simulation.league import SimulatedLeague

FIRST_WORDS = ("Rust", "Ash", "Glow", "Iron", "Dust", "Salt", "Tin", "Cinder", "Bone", "Static")
LAST_WORDS = ("Dogs", "Saints", "Rats", "Wardens", "Crows", "Drifters", "Kings", "Pilgrims")
AWKWARD = (
    *("#1 Crew", "3 Dog", "2x4", "101", "1. Recon", "Rex x2", "Vera (Boss) - x2", "Zed [34]", "Tin: 20 pts"),
    *("Total", "Crew: None", "Faction", "name", "Knight", "Survivors", "Pipe Rifle", "Captive", "(Companion)"),
    *("x;=1+1", "=1+1", "-", "@home", "'Tis Rex", 'Al "Bones", Jr.', "Salt & Tin", "A|B", "{Ash}", "<b>"),
    *("Jürgen Müller", "Zoë d\u2019Arc", "Мария", "核子", "☢"),
)
# What a correction calls a class. The rulebook has none of that name.
OWN_CLASS = "Old Hand"


def of_crew(sim: SimulatedLeague) -> str:
    """One in six is a name that the league has already."""
    if sim.one_in(6) and (rivals := sim.active_crews()):
        return sim.dice.choice(rivals).name
    if sim.one_in(2):
        return sim.pick("crew name", AWKWARD)
    return f"{sim.dice.choice(FIRST_WORDS)} {sim.dice.choice(LAST_WORDS)}"


def of_model(sim: SimulatedLeague) -> str:
    """Empty for a model that is called after its class."""
    return sim.pick("model name", AWKWARD) if sim.one_in(2) else ""
