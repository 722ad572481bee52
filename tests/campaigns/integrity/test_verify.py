"""`wasteland verify` passes what was played, and names each kind of damage."""

import threading
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction

from campaigns.core.writing import write
from campaigns.crews.services.founding import draft_crew, edit_draft, enter_league
from campaigns.files.league_file import exported
from campaigns.files.league_import import import_league
from campaigns.house_rules.services import change_rulebook, patching
from campaigns.integrity import verify
from campaigns.leagues import demo, demo_crews
from campaigns.leagues.services import start_league
from campaigns.models import Battle, Campaign, EntryKind, Legacy, Record, Side, Step, Tap
from ferals.models import Party
from rosters.building import Edits
from rosters.journal import Actor, writing
from rosters.models import Change, Crew, Entry, Member
from rules.steps import Phase
from tests.club import RAIDERS, Player, ok
from web.snapshot import snapshot


def uncaught(plantings):
    """Plants each damage alone. Returns those that verify did not name, with what it said instead."""
    assert verify() == []
    missed = {}
    for saying, plant in plantings.items():
        with transaction.atomic():
            plant()
            if not any(saying in fault for fault in verify()):
                missed[saying] = verify()
            transaction.set_rollback(True)
    return missed


def erase(table, pk):
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table._meta.db_table} WHERE {table._meta.pk.column} = %s", [pk])


@pytest.fixture
def mistake(league):
    """A faulty service: it keeps the journal properly, so only an invariant can tell."""

    def made(row, **values):
        with writing(Actor(league.olga.user), "mistake", lock=None) as journal:
            row = type(row).objects.get(pk=row.pk) if row.pk else journal.create(row)
            journal.update(row, **values)
            Record.objects.create(entry=journal.entry, campaign_id=league.id)
            return journal.conclude(row, "A mistake")

    return made


def test_it_names_what_disagrees_with_the_journal(league):
    league.dogs.adjust(caps=50)
    league.dogs.adjust(caps=60)
    dogs, tom = league.dogs.id, league.dogs["Tom"].id
    changes = Change.objects.filter(table="rosters.crew", row=dogs, kind="changed").order_by("pk")
    first, last = list(changes)[-2:]
    with writing(Actor(league.ann.user), "ferals-party", lock=None) as journal:
        party = journal.conclude(journal.create(Party(owner=league.ann.user, name="Strays")), "A party")
    crew, member, change = (table.objects.filter for table in (Crew, Member, Change))
    assert not uncaught(
        {
            f"Crew {dogs} (Rust Dogs) has caps 999, but the journal says 60.": lambda: crew(pk=dogs).update(caps=999),
            "(Tom) has perks ['sniper'], but": lambda: member(pk=tom).update(perks=["sniper"]),
            "(Tom) has captured_at '2": lambda: member(pk=tom).update(captured_at=last.entry.created_at),
            f"Ferals Party {party.pk} (Lost) has name 'Lost'": lambda: Party.objects.update(name="Lost"),
            f"had caps 50 before entry {last.entry_id}, but the entries until then leave it 127.": change(
                pk=first.pk
            ).delete,
            "has caps 60, but the journal says 50.": change(pk=last.pk).delete,
            "has only half of a change to caps": lambda: change(pk=last.pk).update(before={}),
            "(Stowaway) was made by no entry": lambda: Party.objects.create(owner=party.owner, name="Stowaway"),
            f"Member {tom} is missing, though entry": lambda: erase(Member, tom),
            f"refers to entry {last.entry_id}, which is missing": lambda: erase(Entry, last.entry_id),
            "a table, rosters.ghost, that": lambda: change(pk=last.pk).update(table="rosters.ghost"),
            "was begun and never finished": lambda: Entry.objects.create(actor=party.owner, kind="step", key="k"),
            "is in no league's history": lambda: Record.objects.earliest("pk").delete(),
        }
    )


@pytest.mark.long
def test_it_names_what_is_misplaced_or_used_twice(league, mistake):
    league.ascension().roll("Mags", 1)
    legacy = Legacy.objects.get()
    heirs = league.found(league.ann, RAIDERS, name="Heirs", legacies=[legacy.pk])
    vigil, folk = Crew(pk=league.vigil.id), Crew(pk=league.folk.id)
    june, doc = (Member(pk=league.folk[name].id) for name in ("June", "Doc"))
    second = Legacy(campaign_id=league.id, crew=legacy.crew, member=legacy.member, kind="vault-hunter")
    assert not uncaught(
        {
            "has -1 doses of hydra, which is less than none": lambda: mistake(folk, chems={"hydra": -1}),
            "(June) is in no known place": lambda: mistake(june, status="lost"),
            "(June) cannot be read": lambda: mistake(june, stats="none"),
            "(June) is still at home in a crew that has ended": lambda: mistake(folk, status="retired"),
            "(Doc) is a Companion whose Champion": lambda: mistake(doc, companion_of_id=heirs["Tom"].id),
            "(Doc) was hired for one game": lambda: mistake(doc, temporary=True),
            "(Doc) is a Captive with no captor, and no legacy": lambda: mistake(doc, status="captive"),
            "which is not active in its league": lambda: mistake(doc, status="captive", captor_id=league.dogs.id),
            f"Legacy {legacy.pk} was used 2 times": lambda: mistake(legacy, used_by_id=folk.pk),
            "which is no successor of its Faction": lambda: mistake(legacy, used_by_id=vigil.pk),
            "left 2 legacies": lambda: mistake(second),
            "The check of resources met a row that cannot be read": lambda: mistake(folk, chems=[1]),
        }
    )


@pytest.mark.long
def test_it_names_a_crew_or_battle_with_no_way_on(league, mistake):
    story = Battle(pk=league.play().id)
    live = Battle.objects.get(pk=league.log(league.folk, league.vigil).id)
    dogs, vigil = league.dogs.id, league.vigil.id
    menu = Step.objects.get(crew=dogs, kind="story-action", closed_by=None)

    def step(kind, crew, phase, **more):
        return mistake(
            Step(campaign_id=league.id, rulebook=live.rulebook, kind=kind, crew_id=crew, phase=phase, **more)
        )

    def deadlock():
        mags, orr = league.dogs["Mags"].id, league.vigil["Orr"].id
        mistake(story, report={"incapacitated": [{"member": mags}, {"member": orr}]})
        step("last-stand", dogs, Phase.ENDING, member_id=mags, battle=story)
        step("last-stand", vigil, Phase.ENDING, member_id=orr, battle=story)

    def tap(number, **game):
        Tap.objects.create(battle=live, number=number, undo_to=0, actor=league.olga.user, key="k", game=game)

    assert not uncaught(
        {
            "waits for steps that wait for each other": deadlock,
            "(monument) has no answer, and did not resolve itself": lambda: step("monument", dogs, Phase.QUEST),
            "(Rust Dogs) is stuck, since it or one of its steps": lambda: mistake(menu, payload={"then": 1}),
            "has no Leader, and is not asked": lambda: mistake(Member(pk=league.dogs["Mags"].id), status="dead"),
            "has no step to settle its Objective": lambda: mistake(live, status="preparing"),
            "is being played with no Objective": lambda: mistake(live, objective=""),
            "has lost its result": lambda: mistake(live, status="done"),
            "has no step left": lambda: mistake(live, status="story"),
            "never applied": lambda: mistake(story, status="reported", confirmation="confirmed"),
            "is done, but has an open step": lambda: mistake(story, status="done"),
            "was taken back, but has an open step": lambda: mistake(story, void=True),
            "does not have two sides": lambda: mistake(Side.objects.latest("pk"), void=True),
            f"are in two battles at once, {story.pk} and {live.pk}": lambda: mistake(story, status="playing"),
            "has reached tap 2, but holds 1": lambda: tap(2),
            f"Tap 1 of battle {live.pk} cannot be read": lambda: tap(1, models="none"),
        }
    )


@pytest.mark.long
def test_a_demo_passes_with_house_rules_undos_and_drafts_and_so_does_its_import(db):
    olga = Player("olga")
    by = Actor(olga.user)
    campaign = demo.start_demo(by)
    ok(olga.post(f"battles/{campaign.battles.latest('pk').pk}/undo/", {"reason": "Entered twice"}))
    change_rulebook(by.again(), campaign, patching({"numbers": {"story_actions": {"value": 3}}}))
    moved = draft_crew(by.again(), demo_crews.RAIDERS, start_league(by.again(), "Elsewhere"))
    enter_league(by.again(), edit_draft(by.again(), moved, Edits(name="Incomers")), campaign, "A guest crew")
    draft_crew(by.again(), demo_crews.MUTANTS)
    assert verify() == []

    copy = import_league(by.again(), exported(olga.user, campaign).encode())
    assert verify() == []
    restated = copy.entries.latest("pk").changes
    assert set(Crew.objects.filter(pk__in=restated.filter(table="rosters.crew").values("row"))) == {
        copy.crews.get(name="Incomers")
    }
    assert not restated.filter(table__in=["campaigns.battle", "campaigns.side", "campaigns.step"])


def test_the_command_fails_on_any_fault(league):
    league.dogs.adjust(caps=50)
    call_command("verify", stdout=(said := StringIO()))
    assert said.getvalue().startswith("No faults")
    assert f"holds {Entry.objects.count()} journal entries" in said.getvalue()
    Crew.objects.update(caps=51)
    with pytest.raises(CommandError, match="1 fault found") as failure:
        call_command("verify", stdout=(said := StringIO()))
    assert failure.value.returncode == 1
    assert said.getvalue() == f"Crew {league.dogs.id} (Rust Dogs) has caps 51, but the journal says 50.\n"


@pytest.mark.django_db(transaction=True)
def test_it_reads_one_moment_and_keeps_no_writer_waiting():
    by = Actor(Player("olga").user)
    campaign = start_league(by, "Before")

    def rename():
        with write(by.again(), EntryKind.OPTIONS, campaign) as ctx:
            ctx.journal.update(campaign, name="After")
            ctx.journal.conclude(campaign, "Renamed")
        connection.close()

    with snapshot():
        assert Campaign.objects.get().name == "Before"
        (writer := threading.Thread(target=rename)).start()
        writer.join()
        assert (Campaign.objects.get().name, verify()) == ("Before", [])
    assert (Campaign.objects.get().name, verify()) == ("After", [])
