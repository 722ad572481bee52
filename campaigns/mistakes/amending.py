"""Changing an old battle without undoing it: only the difference is applied, and later games stand."""

from campaigns.battles.queries import games
from campaigns.battles.results import enter
from campaigns.models import Battle
from campaigns.policy import Seat
from campaigns.scene import Scene
from campaigns.steps import queue
from campaigns.writing import require_reason, write
from rosters import corrections, undo
from rosters.journal import Actor, idempotent
from rosters.models import Change, Crew, Entry
from rules import steps
from rules.effects import Effect, Gain, GainChem, Happened, Release, Reprofile
from rules.game_events import game_facts
from rules.refusal import Refusal
from rules.report import Report
from rules.rulebook import Rulebook
from rules.rulebook.base import Frozen, find
from rules.rulebook.tables import Rewards, Row
from rules.state import MemberState
from rules.steps.rows import is_withheld
from rules.terms import RESOURCES, MemberStatus
from rules.verdict import decide

WOUND_TABLES = ("aftermath", "serious-injury")


class Amendment(Frozen):
    """`winner` is None for a draw, and left out for no change. `fate` is a result of either wound table."""

    winner: int | None = None
    rewards: dict[int, Rewards] = {}
    member: int | None = None
    fate: str = ""


def fates(book: Rulebook) -> dict[str, tuple[str, Row]]:
    """Every result that is final, with its table."""
    rows = ((table, row) for table in reversed(WOUND_TABLES) for row in book.tables[table].results.values())
    return {row.id: (table, row) for table, row in rows if not any(effect.do == "roll" for effect in row.effects)}


def require_amendable(seat: Seat, crews: list[Crew], battle: Battle) -> None:
    if not all(map(seat.owns, crews)):
        seat.require_organiser("amend a battle")
    if battle.void or battle.forfeit or not battle.is_applied:
        raise Refusal("Only a game whose result has applied can be amended.")
    if battle.confirmation == Battle.Confirmation.DISPUTED and not _settles(seat, crews):
        raise Refusal("You are in this dispute. Undo the battle with your opponent, or ask another organiser.")


def is_amendable(seat: Seat, crews: list[Crew], battle: Battle) -> bool:
    try:
        require_amendable(seat, crews, battle)
    except Refusal:
        return False
    return True


def _settles(seat: Seat, crews: list[Crew]) -> bool:
    return seat.is_neutral(crews) or all(map(seat.speaks_for, crews))


@idempotent
def amend_battle(by: Actor, battle: Battle, amendment: Amendment, reason: str) -> Battle:
    with write(by, "amendment", battle.campaign, reason=reason) as scene:
        battle = enter(scene, battle)
        require_amendable(scene.seat, scene.crews_in(battle.pk), battle)
        require_reason(reason, "amendment")
        changed = _amend_result(scene, battle, amendment)
        if amendment.member or amendment.fate:
            _amend_fate(scene, battle, amendment)
        if not (changed or scene.journal.entry.notes):
            raise Refusal("Nothing would change: the battle says that already.")
        scene.journal.rely_on(*scene.crews_in(battle.pk))
        _put_to_the_players(scene, battle)
        return scene.journal.conclude(battle, f"{scene.title(battle.pk)}: amended")


def _put_to_the_players(scene: Scene, battle: Battle) -> None:
    """An organiser who fought in the battle cannot confirm it for the opponent, who gets a new say."""
    settled = _settles(scene.seat, scene.crews_in(battle.pk))
    for side in scene.sides(battle.pk):
        agrees = side.stance if settled else scene.seat.owns(scene.crew(side.crew_id))
        scene.journal.update(side, stance=side.Stance.AGREES if agrees else "")
    confirmation = Battle.Confirmation.CONFIRMED if settled else Battle.Confirmation.PENDING
    scene.journal.update(battle, confirmation=confirmation, undo_agreed={})


def _amend_result(scene: Scene, battle: Battle, amendment: Amendment) -> bool:
    """Whether anything changed."""
    crews = {crew.pk: crew for crew in scene.crews_in(battle.pk)}
    winner = amendment.winner if "winner" in amendment.model_fields_set else battle.winner_id
    if strangers := {winner, *amendment.rewards} - {None, *crews}:
        raise Refusal(f"Crew {strangers.pop()} did not fight in this battle.")
    if winner != battle.winner_id and battle.state.is_final:
        raise Refusal(
            "The winner of this game decided which crew ended. Undo the battle to change that.", field="winner"
        )
    old = Report.model_validate(battle.report)
    entered = {crew: given.over(old.rewards.get(crew, Rewards())) for crew, given in amendment.rewards.items()}
    new = old.model_copy(update={"winner": winner, "rewards": old.rewards | entered})
    objective = battle.book.objectives[battle.objective]
    changed = winner != battle.winner_id
    ended = (
        decide(old, scene.state(battle.pk), battle.book).endings if battle.state.is_final and not battle.past else {}
    )
    for crew in [] if battle.past else crews:
        before, after = old.rewards_for(crew, battle.winner_id, objective), new.rewards_for(crew, winner, objective)
        difference = _difference(crew, before, after, battle.book)
        if difference and crew in ended:
            raise Refusal(f"{crews[crew].name} ended in this game, and so gains nothing from it.", field="rewards")
        changed |= bool(difference)
        queue.carry_out(scene, difference)
    if winner != battle.winner_id:
        scene.journal.note(f"{crews[winner].name} won it." if winner else "It was a draw.")
        if old.made_nomadic and battle.attacker_id:
            new = new.model_copy(update={"made_nomadic": False})
            defender = crews[scene.side(battle.pk, battle.attacker_id).opponent_id].name
            scene.journal.note(
                f"The Raid no longer drives out {defender}. Correct that crew to give its Home Turf back."
            )
        if winner and not battle.past and not _was_winner(winner, battle):
            facts = game_facts(winner, scene.battle_state(battle.pk) or battle.state)
            queue.carry_out(scene, [Happened(winner, "win_game", "an amended result", facts)])
    scene.journal.update(battle, winner_id=winner, report=new.model_dump(mode="json", exclude_unset=True))
    return changed


def _was_winner(crew: int, battle: Battle) -> bool:
    """Quest marks for a win stay when the win is amended away, so they are not given twice."""
    changes = Change.objects.filter(
        table="campaigns.battle", row=battle.pk, entry__in=undo.standing(Entry.objects.all())
    )
    return changes.filter(after__winner_id=crew).exists()


def _difference(crew: int, before: Rewards, after: Rewards, book: Rulebook) -> list[Effect]:
    why = "the amended result"
    gains = {each: after.resources.get(each, 0) - before.resources.get(each, 0) for each in RESOURCES}
    # Common Chems were cleared after the game whichever way it went.
    rare = (chem for chem in before.chems | after.chems if find(book.chems, chem, "a Chem", field="rewards").rare)
    doses = {chem: after.chems.get(chem, 0) - before.chems.get(chem, 0) for chem in rare}
    return [
        *(Gain(crew, resource, gain, why) for resource, gain in gains.items() if gain),
        *(GainChem(crew, chem, gain) for chem, gain in doses.items() if gain),
    ]


def _amend_fate(scene: Scene, battle: Battle, amendment: Amendment) -> None:
    table, row = find(fates(battle.book), amendment.fate, "a fate", field="fate")
    wounds = battle.steps.filter(kind__in=WOUND_TABLES, phase=steps.Phase.WOUNDED, void=False)
    rolls = list(wounds.filter(member=amendment.member).order_by("pk"))
    if not rolls or rolls[-1].is_open:
        raise Refusal("That model has no finished Aftermath roll in this battle.", field="member")
    last, member = rolls[-1], scene.member(rolls[-1].member_id or 0)
    old = battle.book.tables[last.kind].results.get(last.outcome.get("result", ""))
    if old and old.id == row.id:
        return
    if member.crew_id != last.crew_id or not scene.crew(member.crew_id).is_active:
        raise Refusal(
            f"{member.name} has changed crews since, or the crew has ended. That fate stands.", field="member"
        )
    if old:
        _reverse(scene, old, member.state, rolls[-1].outcome.get("changes", ()))
    if not member.state.at_home:
        raise Refusal(f"{member.name} is {member.status} through something later. Correct the model instead.")
    scene.journal.note(f"{member.name}: {row.name}, and not {old.name if old else 'as before'}.")
    queue.carry_out(scene, [steps.Step(kind=table, crew=member.crew_id, member=member.pk, phase=steps.Phase.WOUNDED)])
    step = scene.steps[max(scene.steps)]
    queue.close(scene, step, scene.question(step), steps.Answer(choice=row.id), "picked")


def _reverse(scene: Scene, row: Row, member: MemberState, changes: list[str]) -> None:
    """Take away what is left of a result. What play has healed or undone since needs nothing."""
    opponent = scene.side(scene.current_battle.pk, member.crew).opponent_id
    was_absent = any("is Absent" in change for change in changes)
    for effect in row.effects:
        if effect.do == "gain" and effect.resource and not is_withheld(effect, member):
            queue.carry_out(scene, [Gain(member.crew, effect.resource, -(effect.amount or 0), row.name)])
        elif effect.do == "capture" and member.captor == opponent:
            queue.carry_out(scene, [Release(member.id)])
        elif effect.do == "lower" and effect.stat in member.profile.lowered and not was_absent:
            healed = member.profile.but(lowered=tuple(stat for stat in member.profile.lowered if stat != effect.stat))
            queue.carry_out(scene, [Reprofile(member.id, healed, "is not injured after all")])
        elif (effect.do in ("die", "leave") and not member.on_roster) or (was_absent and _still_resting(scene, member)):
            back = corrections.Correction.model_validate({"members": {member.id: {"status": MemberStatus.READY}}})
            members = {each.pk: each for each in scene.members(member.crew)}
            corrections.correct(scene.journal, scene.crew(member.crew), members, back)


def _still_resting(scene: Scene, member: MemberState) -> bool:
    later = games(member.crew).filter(battle__gt=scene.battle_id, battle__past=False, battle__status__in=Battle.APPLIED)
    served = any(member.id in (*side.sitting_out, *side.lineup) for side in later)
    return member.status == MemberStatus.ABSENT and not served
