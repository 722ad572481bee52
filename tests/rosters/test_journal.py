from django.apps import apps

from rosters.journal import Actor, writing
from rosters.models import Change, Crew, Entry

LAYERS = ["rules", "rosters", "campaigns", "ferals"]


def test_one_write_is_one_entry_with_befores_and_afters(league):
    battle, entries = league.play(downed=["Tom"]), Entry.objects.count()
    battle.roll("Tom", 1)
    entry = Entry.objects.latest("pk")
    assert (Entry.objects.count() - entries, entry.actor.username, entry.dice) == (1, "ann", [1])
    change = entry.changes.get(table="rosters.member")
    assert (change.before["status"], change.after["status"]) == ("ready", "dead")
    assert entry.changes.get(table="rosters.crew").kind == Change.Kind.RELIED_ON


def test_no_foreign_key_points_up():
    upward = [
        str(field)
        for level, label in enumerate(LAYERS)
        for model in apps.get_app_config(label).get_models()
        for field in model._meta.get_fields()
        if field.concrete and field.related_model and field.related_model._meta.app_label in LAYERS[level + 1 :]
    ]
    assert upward == []


def test_updates_in_bulk_are_all_saved_though_a_row_was_fetched_twice(league):
    first, second = Crew.objects.get(pk=league.dogs.id), Crew.objects.get(pk=league.dogs.id)
    with writing(Actor(first.owner), "correction", lock=None) as journal, journal.in_bulk():
        journal.update(first, name="Rusty Dogs")
        journal.update(second, tier=2)
    assert Crew.objects.values_list("name", "tier").get(pk=first.pk) == ("Rusty Dogs", 2)
