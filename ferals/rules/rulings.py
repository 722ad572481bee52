"""What we decided where the game's rules are silent. Every one is provisional."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ruling:
    name: str
    text: str


RULINGS = (
    Ruling("Turns", "The party shares one turn. Enter the Ferals' attacks after ending it."),
    Ruling("Order", "The two actions of a pair may come in either order, and any one of them may be taken alone."),
    Ruling("Weapons", "Everyone carries all three. The number beside a weapon is how many dice it rolls."),
    Ruling("Reloading", "A rifle holds one shot. One reload action fills it, ready for the next turn."),
    Ruling(
        "Medics", "A medical test is a non-combat action. Anyone able to act may treat anyone alive, themselves too."
    ),
    Ruling("Skulls", "Each skull costs the patient 1 HP, after any healing."),
    Ruling("Healing limit", "A game is one sitting of play. A test that restores no HP does not use up its healing."),
    Ruling(
        "Bleeding", "The turn in which a character falls is the first of its three. More harm does not shorten them."
    ),
    Ruling("At 0 HP", "A character cannot act, even once the bleeding stops. More harm then starts three new turns."),
    Ruling("Recovery", "The turn of the healing is the one spent waiting, unless the patient had acted in it."),
    Ruling("The slow turn", "Its attack is with any weapon. A shove or a reload is not an attack."),
    Ruling("Ceilings", "HP and PP never rise above the 4 that they start at."),
    Ruling("A new game", "Everyone starts whole, with a loaded rifle, unless you carry on from the last game."),
)
