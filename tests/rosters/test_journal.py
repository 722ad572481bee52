from django.apps import apps

from rosters.models import Change, Entry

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
