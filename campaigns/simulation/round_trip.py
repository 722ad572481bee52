"""A round trip: every export is imported, compared with its source and verified, and play goes on with the copies."""

from contextlib import suppress

from django.db import transaction

from campaigns.core.loader import StateLoader
from campaigns.crews.services.founding import discard_draft, edit_draft, import_crew
from campaigns.crews.services.upkeep import retire_crew
from campaigns.files import league_file, league_import
from campaigns.integrity import verify
from campaigns.models import Campaign, Step
from campaigns.people.services import claim_guest
from campaigns.simulation import battles, crew_comparison, founding, league_comparison, names
from campaigns.simulation.league import SimulatedLeague
from rosters.building import ROLL, Edits
from rosters.files import exporting, reading
from rosters.files.listing import key
from rosters.files.matching import Reading
from rosters.journal import Actor
from rosters.models import Crew
from rules.refusal import Refusal

MOST_CREWS, MOST_MOVES = 8, 40


class Mismatch(Exception):
    """An export was refused or came back changed, which is a fault of the product. It has a line for each fault."""


def run(sim: SimulatedLeague) -> None:
    _play_until_new_step_kind(sim)
    move(sim)
    _require_none(
        [fault for crew in _some_crews(sim) for kind in exporting.FORMATS for fault in _copy(sim, crew, kind)]
    )
    _swap_a_crew_for_its_copy(sim)
    _require_none(verify())


def move(sim: SimulatedLeague) -> None:
    _require_none(_move_league(sim))


def _require_none(faults: list[str]) -> None:
    if faults:
        raise Mismatch("\n".join(faults))


def _play_until_new_step_kind(sim: SimulatedLeague) -> None:
    """Play single moves until a kind of step is open that no export has held yet, or stop early at random."""
    for _ in range(MOST_MOVES):
        if not (work := battles.under_way(sim)):
            return
        battles.advance(sim, sim.dice.choice(work), most_moves=1)
        kinds = set(Step.objects.open().filter(campaign=sim.campaign).values_list("kind", flat=True))
        if kinds - sim.exported_kinds or sim.one_in(MOST_MOVES):
            sim.exported_kinds |= kinds
            return


def _move_league(sim: SimulatedLeague) -> list[str]:
    """The organiser imports the league's file, and everyone claims their place in the copy."""
    source = Campaign.objects.get(pk=sim.campaign.pk)
    try:
        copy = league_import.import_league(sim.as_organiser, league_file.exported(sim.organiser, source).encode())
    except Refusal as refusal:
        return [f"The file of league {source.pk} is refused: {refusal.detail}"]
    faults = [*league_comparison.differences(source, copy), *verify()]
    people = {**sim.players, sim.organiser.pk: sim.organiser}
    memberships = zip(source.memberships.order_by("pk"), list(copy.memberships.order_by("pk")), strict=False)
    for membership, guest in memberships:
        if guest.guest_code:
            claim_guest(Actor(people[membership.user_id]), guest.guest_code)
    sim.campaign, sim.tables = Campaign.objects.get(pk=copy.pk), []
    faults += league_comparison.changed_roles(source, copy)
    return [f"League {source.pk}, imported as {copy.pk}: {fault}" for fault in faults]


def _some_crews(sim: SimulatedLeague) -> list[Crew]:
    """The newest crews, which are mostly in play, and one older crew."""
    crews = list(sim.campaign.crews.order_by("-pk"))
    older = crews[MOST_CREWS:]
    return crews[:MOST_CREWS] + sim.dice.sample(older, min(len(older), 1))


def _read(sim: SimulatedLeague, crew: Crew, kind: str) -> Reading:
    written = exporting.FORMATS[kind](crew, StateLoader().crew_state(crew.pk))
    return reading.read(written.encode(), sim.campaign.book)


def _imported(sim: SimulatedLeague, crew: Crew, kind: str) -> Crew:
    return import_crew(sim.player_of(crew), _read(sim, crew, kind).settled(), sim.campaign)


def _copy(sim: SimulatedLeague, crew: Crew, kind: str) -> list[str]:
    """Import one of a crew's files as a draft, which is compared and discarded."""
    source = StateLoader().crew_state(crew.pk)
    # Text and CSV list only living models, and an empty list cannot be imported.
    if kind != "json" and not source.roster:
        return []
    try:
        # Text has no statistics, so it must ask what a class is that the rulebook lacks.
        if kind == "txt" and any(each.profile.class_name == names.OWN_CLASS for each in source.roster):
            asked = [each.key for each in _read(sim, crew, kind).unmatched]
            is_right = asked == [f"class:{key(names.OWN_CLASS)}"]
            return [] if is_right else [f"The txt file of crew {crew.pk} ({crew}) asks {asked}, and not for a class."]
        draft = _imported(sim, crew, kind)
    except Refusal as refusal:
        return [f"The {kind} file of crew {crew.pk} ({crew}) is refused: {refusal.detail}"]
    faults = crew_comparison.differences(source, StateLoader().crew_state(draft.pk), kind)
    discard_draft(sim.player_of(draft), draft)
    return [f"The {kind} file of crew {crew.pk} ({crew}): {fault}" for fault in faults]


def _swap_a_crew_for_its_copy(sim: SimulatedLeague) -> None:
    """Retire one crew, and enter its re-imported export in its place."""
    active = sim.active_crews()
    for crew in sim.dice.sample(active, len(active)):
        if StateLoader().crew_state(crew.pk).ready:
            with suppress(Refusal), transaction.atomic():
                draft = _imported(sim, crew, sim.pick("file", list(exporting.FORMATS)))
                retire_crew(sim.player_of(crew), crew, "It goes on from its file")
                break
    else:
        return
    if not draft.quest_line:
        edit_draft(sim.player_of(draft), draft, Edits(quest_line=crew.quest_line, facility="lookout", hazard=ROLL))
    founding.admitted(sim, draft)
