"""An event in one sentence: who did what, and then what came of it for the reader's crews.

A kind of entry or step that has no words of its own here is still told, in the journal's words.
"""

import re

from django.utils.formats import date_format

from campaigns.core.answering import ROLLED_FOR_ABSENT, before_answer
from campaigns.core.history import CANCELLED, TAKEN_BACK, UNDO_ASKED, UNDONE, UNDONE_AT_ONCE
from campaigns.models import EntryKind, Pairing, Step
from campaigns.notices.events import Event
from rules.state import Offer
from rules.steps.actions.deals import price_of
from rules.terms import RESOURCES, Resource, amount
from rules.words import counted, listed, one_line

MOST_OUTCOMES = 4
# The words that begin a note with a capital only because they begin it.
PLAIN_OPENING = r"(?:A|Also|Apply|Beware|Every|It|Its|No|Nobody|The|With)\b"
# Steps whose own words say what the reader is asked.
SELF_EXPLAINING = ("ransom-price", "ransom-offer", "sale-price")


def sentence(event: Event) -> str:
    if event.removed_from:
        return f"{event.entry.actor} removed you from {event.removed_from}, which you started."
    act, outcomes = _act(event), _outcomes(event)
    reason = f" (“{one_line(event.entry.reason)}”)" if event.entry.reason not in ("", UNDONE_AT_ONCE) else ""
    return f"{act}{reason}{': ' if outcomes else ''}{'; '.join(outcomes)}."


def _act(event: Event) -> str:
    entry = event.entry
    if event.step and entry.kind in (EntryKind.STEP, EntryKind.MENU):
        return f"{event.step.crew} ({entry.actor}) {_answer(event, event.step)}"
    if act := _of_battle(event) or _of_night(event) or _of_crew(event):
        return f"{entry.actor} {act}"
    return f"{_clause(event, entry.summary, opens=True)} (by {entry.actor})"


def _of_night(event: Event) -> str:
    pairing = next(iter(event.pairings), None)
    if pairing is None:
        return ""
    verb = "took back" if pairing.night.void else "set" if event.of_whole_night else "changed"
    night = pairing.night
    return f"{verb} the pairings of {f'round {night.number}' if night.number else date_format(night.day, 'j M')}"


def _table(pairing: Pairing, number: int, own: set[int]) -> str:
    if pairing.night.void or pairing.void:
        return f"{pairing} is off" if pairing.second else f"{pairing.first} loses its bye"
    if pairing.second is None:
        return f"{pairing.first} has a bye"
    first, second = sorted((pairing.first, pairing.second), key=lambda crew: crew.pk not in own)
    return f"{first} plays {second} at table {number}"


def _of_battle(event: Event) -> str:
    side, written = event.side, event.written
    if side is None:
        return ""
    title = f"{side.crew} v {side.opponent}"
    winner, loser = sorted((side.crew, side.opponent), key=lambda crew: crew.pk != written.get("winner_id"))
    result = f"{winner} beat {loser}" if written.get("winner_id") else f"{side.crew} drew with {side.opponent}"
    match event.entry.kind:
        case EntryKind.BATTLE if side.battle.past:
            return f"entered a past game in which {result}"
        case EntryKind.BATTLE:
            return f"started {title}"
        case EntryKind.RESULT:
            return f"reported that {result} in {side.battle.objective_name}"
        case EntryKind.FORFEIT:
            return f"entered a forfeit by {loser}, which gives {winner} the game"
        case EntryKind.CONFIRMATION:
            return f"confirmed the result of {title}"
        case EntryKind.DISPUTE:
            return f"disputed the result of {title}"
        case EntryKind.ADDITION:
            return f"added to the result of {title}"
        case EntryKind.AMENDMENT:
            return f"amended {title}"
        case EntryKind.BATTLE_NOTE:
            return f"wrote about {title}"
        case EntryKind.STEP if event.entry.summary.startswith(ROLLED_FOR_ABSENT):
            return f"had the server roll for an absent player in {title}"
        case EntryKind.UNDO_REQUEST if "undo_agreed" in written:
            return f"asked to undo {title}"
        case EntryKind.UNDO if written.get("void"):
            return f"{'cancelled' if event.entry.summary.endswith(CANCELLED) else 'undid'} {title}"
    return ""


def _of_crew(event: Event) -> str:
    entry = event.entry
    crew = max((each.name for each in event.crews.values() if each.name in entry.summary), key=len, default="")
    undone = _clause(event, entry.summary.removeprefix(UNDONE).removeprefix(UNDO_ASKED), opens=True)
    match entry.kind:
        case EntryKind.UNDO:
            return f"took back “{undone}”"
        case EntryKind.UNDO_REQUEST:
            return f"asked to take back “{undone}”"
        case EntryKind.CORRECTION if crew:
            return f"corrected {crew}"
        case EntryKind.ENTERED if crew:
            return f"entered {crew} in the league"
        case EntryKind.RETIRED if crew:
            return f"retired {crew}"
        case EntryKind.GOAL if crew:
            return f"ticked a goal for {crew}"
        case EntryKind.FINISHED if crew:
            return f"finished the open steps of {crew}"
    return ""


def _answer(event: Event, step: Step) -> str:
    outcome, member = step.outcome, step.member
    is_strangers = event.models_crew not in (None, step.crew)
    model = f"{member} of {event.models_crew}" if is_strangers else str(member or "")
    if member and (words := _deal(event, step, model)):
        return words
    title = outcome.get("title", "")
    topic, answer = title.partition(":")[0].rstrip("?"), event.entry.summary.partition(before_answer(title))[2]
    about = f" for {model}" if model else ""
    if answer in ("skipped", "done"):
        return f"{'skipped' if answer == 'skipped' else 'answered'} {topic}{about}"
    if outcome.get("source") and outcome.get("result"):
        return f"rolled “{answer}” on the {topic}{'' if topic.endswith('roll') else ' Table'}{about}"
    if step.kind == "pick-objective":
        return f"picked {topic.removeprefix('Pick ')}"
    return f"{'rolled' if outcome.get('dice') else 'chose'} “{answer}” at {topic}{about}"


def _deal(event: Event, step: Step, model: str) -> str:
    """Words for the steps by which one crew acts on another's model."""
    change = event.members.get(step.member) if step.member else None
    stored = change and (change.before.get("offer") or change.after.get("offer"))
    price = price_of(Offer(**stored)) if stored else ""
    answered = (change.after.get("offer") or {}).get("answer") if change else None
    sold = bool(change and change.after.get("captor_id") == step.crew_id)
    match step.kind:
        case "bounty" if change and "bounties" in change.after:
            return f"set a Bounty on {model}"
        case "last-stand":
            return f"made the Last Stand of {model}"
        case "betrayal":
            return f"answered the Betrayal of {model}"
        case "ransom-price" if price:
            return f"offered a ransom of {price} for {model}"
        case "ransom-offer" if price:
            return f"{'agreed to' if answered == 'yes' else 'refused'} a ransom of {price} for {model}"
        case "ransom" if answered == "failed":
            return f"called off the ransom of {model}"
        case "sale-price" if price:
            return f"put {model} up for sale at {price}"
        case "sale-offer" if price:
            return f"{'bought' if sold else 'declined to buy'} {model} for {price}"
        case "sale":
            return f"withdrew {model} from sale"
        case "captive-fate":
            return f"decided the fate of {model}"
    return ""


def _outcomes(event: Event) -> list[str]:
    """The entry's notes that name the reader's crews or models, or all of them if none does."""
    entry = event.entry
    if event.pairings:
        return [_table(each, number, event.own) for each, number in event.pairings.items()]
    names = [str(each) for each in (*event.own_crews, *event.own_members)]
    own = [note for note in entry.notes if any(name in note for name in names)]
    if entry.kind == EntryKind.AMENDMENT:
        # Its first note says what was wrong, such as who won, and may name only the opponent.
        own = [*entry.notes[:1], *own]
    if entry.kind == EntryKind.UNDO:
        # Its first note is of the entry that was picked, and the others of those that rested on it.
        later = 0 if event.written.get("void") else sum(note.startswith(TAKEN_BACK) for note in entry.notes[1:])
        return [f"{counted(later, 'later entry', 'later entries')} went with it"] if later else []
    if not own and event.to_answer and event.step and event.step.kind not in SELF_EXPLAINING:
        return [f"the next move fell to {event.to_answer.crew}"]
    notes = list(dict.fromkeys(own or entry.notes))
    for crew in event.own_crews:
        notes = _with_gains_summed(notes, crew.name, event.gains.get(crew.pk, {}))
    if len(notes) > MOST_OUTCOMES:
        kept = sorted(notes, key=lambda note: note not in entry.highlights)[: MOST_OUTCOMES - 1]
        notes = [*(note for note in notes if note in kept), f"and {len(notes) - len(kept)} more changes"]
    repeated = f"{event.own_crews[0]}: " if len(event.crews) == len(event.own_crews) == 1 else ""
    return [_clause(event, note).removeprefix(repeated) for note in notes]


def _with_gains_summed(notes: list[str], crew: str, gains: dict[Resource, int]) -> list[str]:
    """Several notes of what a crew gains and gives up, as one."""
    units = "|".join(label.removesuffix("s") for label in RESOURCES.values())
    single = [note for note in notes if re.match(rf"{re.escape(crew)} (gains|gives up) \d+ ({units})s?\b", note)]
    totals = (
        f"{verb} {amounts}"
        for verb, sign in (("gains", 1), ("gives up", -1))
        if (amounts := listed(amount(n * sign, resource) for resource, n in gains.items() if n * sign > 0))
    )
    if len(single) < 2 or not (total := ", and ".join(totals)):
        return notes
    return [f"{crew} {total}" if note == single[0] else note for note in notes if note not in single[1:]]


def _clause(event: Event, note: str, *, opens: bool = False) -> str:
    """A note as part of a sentence. A full stop inside a name, as in "Mr. Handy", stays."""
    names = sorted(map(str, (*event.crews.values(), *event.members)), key=len, reverse=True)
    kept = "|".join([*map(re.escape, names), "“.*?”"])

    def joined(found: re.Match[str]) -> str:
        return found[0] if found[1] else found[0].replace(". ", "; ").lower()

    start = "" if opens else f"|^{PLAIN_OPENING}"
    return re.sub(rf"({kept}){start}|\. (?:(?!{kept}){PLAIN_OPENING})?", joined, note.removesuffix("."))
