"""A crew's Home Turf, and how it is lost."""

from dataclasses import replace
from typing import Any

from rules.effects import SetTurf
from rules.state import CrewState


def changed(crew: CrewState, text: str, **changes: Any) -> SetTurf:
    """The crew's Home Turf as it is, but for `changes`."""
    return replace(SetTurf(crew.id, text, crew.facilities, crew.hazard, crew.nomadic, crew.underground), **changes)


def made_nomadic(crew: CrewState) -> SetTurf:
    return SetTurf(crew.id, "becomes Nomadic, and loses its Hazard and Facilities", (), "", nomadic=True)


def goes_underground(crew: CrewState) -> bool:
    return "tunnels" in crew.facilities and not crew.underground


def lendable(crew: CrewState) -> tuple[str, ...]:
    """Opening a Vault uses it up, so only its own crew can."""
    return tuple(facility for facility in crew.facilities if facility != "unopened-vault")


def driven_out(crew: CrewState) -> SetTurf:
    if goes_underground(crew):
        return changed(crew, "goes Underground through its Tunnels, and keeps its Home Turf", underground=True)
    return made_nomadic(crew)
