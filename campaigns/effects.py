"""Stores each of the rules' effects, and says in a sentence what changed."""

from dataclasses import asdict
from functools import singledispatch

from django.utils import timezone

from campaigns.models import Ability, Legacy, Legend
from campaigns.scene import Scene
from rosters.models import Member
from rules import effects
from rules.terms import CrewStatus, MemberStatus, amount
from rules.words import counted


@singledispatch
def apply(effect: effects.Effect, scene: Scene) -> str:
    """Returns the sentence, or "" where there is nothing to tell."""
    raise NotImplementedError(type(effect))


@apply.register
def note(effect: effects.Note, scene: Scene) -> str:
    return effect.text


@apply.register
def gain(effect: effects.Gain, scene: Scene) -> str:
    crew = scene.crew(effect.crew)
    held = getattr(crew, effect.resource)
    change = max(effect.amount, -held)
    if not change:
        return ""
    scene.journal.update(crew, **{effect.resource: held + change})
    why = f" for {effect.why}" if effect.why else ""
    return f"{crew.name} {'gains' if change > 0 else 'gives up'} {amount(abs(change), effect.resource)}{why}."


@apply.register
def gain_chem(effect: effects.GainChem, scene: Scene) -> str:
    crew, chem, most = scene.crew(effect.crew), scene.book.chems[effect.chem], scene.book.values.chem_doses
    held = crew.chems.get(chem.id, 0)
    doses = max(min(held + effect.doses, most), 0)
    scene.journal.update(crew, chems={key: n for key, n in (crew.chems | {chem.id: doses}).items() if n})
    if effect.doses < 0:
        return f"{crew.name} gives up {counted(held - doses, 'dose')} of {chem.name}."
    spilled = f" It cannot hold more than {most}." if held + effect.doses > most else ""
    return f"{crew.name} gains {counted(doses - held, 'dose')} of {chem.name}.{spilled}" if effect.doses else ""


@apply.register
def mark_goal(effect: effects.MarkGoal, scene: Scene) -> str:
    crew = scene.crew(effect.crew)
    goal = scene.book.factions[crew.faction].quest_lines[crew.quest_line].by_id[effect.goal]
    marks = crew.goals.get(effect.goal, 0) + effect.marks
    scene.journal.update(crew, goals=crew.goals | {effect.goal: marks})
    progress = "achieved" if marks >= goal.target else f"{marks} of {goal.target}"
    return f"{crew.name} marks “{goal.text}”: {progress}."


@apply.register
def set_turf(effect: effects.SetTurf, scene: Scene) -> str:
    crew = scene.crew(effect.crew)
    scene.journal.update(
        crew,
        facilities=list(effect.facilities),
        hazard=effect.hazard,
        nomadic=effect.nomadic,
        underground=effect.underground,
    )
    return f"{crew.name} {effect.text}."


@apply.register
def end_crew(effect: effects.EndCrew, scene: Scene) -> str:
    crew = scene.crew(effect.crew)
    scene.journal.update(crew, status=effect.status)
    endings = {CrewStatus.WIPED_OUT: "is Wiped Out", CrewStatus.ASCENDED: "Ascends into Legend, and Disbands"}
    return f"{crew.name} {endings.get(effect.status, 'retires')}."


@apply.register
def unlock_ability(effect: effects.UnlockAbility, scene: Scene) -> str:
    crew = scene.crew(effect.crew)
    faction = scene.book.factions[crew.faction]
    line = faction.quest_lines[crew.first_quest_line or crew.quest_line]
    if earlier := scene.campaign.abilities.filter(faction=faction.id, void=False).first():
        scene.journal.update(earlier, quest_line=line.id, crew_id=crew.pk)
    else:
        scene.journal.create(Ability(campaign=scene.campaign, faction=faction.id, quest_line=line.id, crew=crew))
    return f"Every {faction.name} crew now has the Ascension Ability of {line.name}."


@apply.register
def set_status(effect: effects.SetStatus, scene: Scene) -> str:
    member = scene.member(effect.member)
    for_good = effect.status in (MemberStatus.DEAD, MemberStatus.GONE)
    if member.status in (MemberStatus.DEAD, MemberStatus.GONE, effect.status):
        return ""
    _move(scene, member, effect.status, fate=effect.why if for_good else "")
    sentence = {
        MemberStatus.DEAD: f"{member.name} dies.",
        MemberStatus.GONE: f"{member.name} leaves {scene.crew(member.crew_id).name}.",
        MemberStatus.ABSENT: f"{member.name} is Absent until after the next game.",
    }.get(effect.status, f"{member.name} is back.")
    return " ".join([sentence, *(_companions_leave(scene, member) if for_good else [])])


def _companions_leave(scene: Scene, champion: Member) -> list[str]:
    companions = (each for each in scene.members(champion.crew_id) if each.companion_of_id == champion.pk)
    why = f"the loss of {champion.name}"
    return [text for each in companions if (text := apply(effects.SetStatus(each.pk, MemberStatus.GONE, why), scene))]


def _move(scene: Scene, member: Member, status: MemberStatus, *, captor: int | None = None, fate: str = "") -> None:
    captured_at = timezone.now() if captor else None
    scene.journal.update(member, status=status, captor_id=captor, captured_at=captured_at, fate=fate[:200])


@apply.register
def capture(effect: effects.Capture, scene: Scene) -> str:
    member = scene.member(effect.member)
    _move(scene, member, MemberStatus.CAPTIVE, captor=effect.captor)
    if effect.captor is None:
        return f"Nobody is left to hold {member.name}, who waits for a new crew."
    captor = scene.crew(effect.captor)
    scene.journal.rely_on(captor)
    return f"{member.name} is now a Captive of {captor.name}."


@apply.register
def release(effect: effects.Release, scene: Scene) -> str:
    member = scene.member(effect.member)
    if member.status != MemberStatus.CAPTIVE:
        return ""
    home = scene.crew(member.crew_id)
    scene.journal.rely_on(home)
    if not home.is_active:
        _move(scene, member, MemberStatus.CAPTIVE)
        return f"{member.name} is free, but has no crew to go back to."
    _move(scene, member, MemberStatus.READY)
    return f"{member.name} is free, and goes home to {home.name}."


@apply.register
def join(effect: effects.Join, scene: Scene) -> str:
    member, crew = scene.member(effect.member), scene.crew(effect.crew)
    left_behind = _companions_leave(scene, member)
    _move(scene, member, MemberStatus.READY)
    scene.journal.update(member, crew_id=crew.pk, companion_of_id=None)
    scene.journal.rely_on(crew)
    return " ".join([f"{member.name} joins {crew.name}.", *left_behind])


@apply.register
def reprofile(effect: effects.Reprofile, scene: Scene) -> str:
    member = scene.member(effect.member)
    scene.journal.update(member, **Member.columns(effect.profile))
    return f"{member.name} {effect.text}." if effect.text else ""


@apply.register
def make_legend(effect: effects.MakeLegend, scene: Scene) -> str:
    member = scene.member(effect.member)
    profile = Member.columns(member.profile)
    legend = scene.journal.create(
        Legend(campaign=scene.campaign, member=member, name=member.name, stored_profile=profile)
    )
    return f"{legend.name} is a Legend for hire, for {amount(legend.fee, 'caps')}."


@apply.register
def record_legacy(effect: effects.RecordLegacy, scene: Scene) -> str:
    member = scene.member(effect.member)
    crew = scene.crew(member.crew_id)
    legacy = Legacy(
        campaign=scene.campaign, crew=crew, member=member, kind=effect.kind, enemy_faction=effect.enemy_faction
    )
    scene.journal.create(legacy)
    return f"A legacy for the next {scene.book.factions[crew.faction].name} crew: {legacy}."


@apply.register
def set_underdog(effect: effects.SetUnderdog, scene: Scene) -> str:
    scene.journal.update(scene.current_battle, underdog_id=effect.crew)
    return ""


@apply.register
def brief(effect: effects.Brief, scene: Scene) -> str:
    values = asdict(effect)
    crews = {"attacker_id": values.pop("attacker"), "home_turf_of_id": values.pop("home_turf_of")}
    scene.journal.update(scene.current_battle, **values, **crews)
    where = f"on the Home Turf of {scene.crew(effect.home_turf_of).name}" if effect.home_turf_of else "in the Wasteland"
    return f"The game is {scene.current_battle.objective_name}, {where}. {scene.crew(effect.attacker).name} attacks."


@apply.register
def set_hazard(effect: effects.SetHazard, scene: Scene) -> str:
    scene.journal.update(scene.current_battle, hazard=effect.hazard)
    return ""
