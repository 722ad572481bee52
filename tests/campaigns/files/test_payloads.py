"""Stored JSON has types, and an import takes both its checks and its renumbering from them."""

import json

import pytest
from django.apps import apps
from django.db.models import JSONField
from pydantic import ValidationError

from campaigns.core.tables import SELF_REFERENCES, TABLES
from campaigns.files.payloads import TYPES, StepPayload
from campaigns.files.references import parts, renumbered
from campaigns.integrity import verify
from campaigns.models import Pack
from rosters.models import Change
from rules.ids import IdOf
from rules.report import Report
from rules.state import Memo
from rules.steps import Step
from tests.campaigns.files.test_files import exported, moved, upload
from tests.club import Battle, ok, refused


def test_every_json_column_has_a_type():
    tables = [table for app in ("campaigns", "rosters") for table in apps.get_app_config(app).get_models()]
    columns = {(table, each.name) for table in tables for each in table._meta.fields if isinstance(each, JSONField)}
    typed = {(table, name) for table, types in TYPES.items() for name in types}
    # A pack is in no file, and a change holds other tables' columns.
    assert {(table, name) for table, name in columns - typed if table not in (Pack, Change)} == set()


@pytest.mark.parametrize("table", TABLES)
def test_a_table_is_imported_after_all_that_it_names(table):
    earlier = {"user", "storedrulebook", "photo", *(each._meta.model_name for each in TABLES[: TABLES.index(table)])}
    marks = {each.table for hint in TYPES.get(table, {}).values() for each in parts(hint) if isinstance(each, IdOf)}
    keys = [each for each in table._meta.fields if each.is_relation and each.attname != SELF_REFERENCES.get(table)]
    assert marks | {each.related_model._meta.model_name for each in keys} <= earlier


def test_a_step_cannot_carry_what_has_no_type():
    with pytest.raises(ValidationError, match="hostage"):
        Step(kind="redeem", crew=1, data={"hostage": 7})


@pytest.mark.parametrize(
    ("hint", "stored", "expected"),
    [
        (
            StepPayload,
            {"data": {"captive": 1, "hits_needed": 1}, "then": [{"kind": "x", "crew": 1, "data": {"victim": 2}}]},
            {"data": {"captive": 101, "hits_needed": 1}, "then": [{"kind": "x", "crew": 11, "data": {"victim": 102}}]},
        ),
        (Report | None, {"winner": None, "tokens": {"1": 1}}, {"winner": None, "tokens": {"11": 1}}),
        (Memo, {"xp": 1, "done": ["1/1", "2", "boss"]}, {"xp": 1, "done": ["101/1", "102", "boss"]}),
    ],
)
def test_marked_ids_are_renumbered_and_nothing_else(hint, stored, expected):
    assert renumbered(stored, hint, lambda mark, old: old + {"crew": 10, "member": 100}[mark.table]) == expected


def test_an_open_redeem_step_is_about_the_imported_captive(league):
    league.dogs.set("Tom", status="captive", captor=league.folk.id)
    league.story(league.folk, league.vigil).act("redeem-captive", "Tom").roll(6)
    new, crews = moved(league)
    battle = Battle(new, ok(league.sam.get("battles/")).results[0].id, [crews["Hill Folk"], crews["Steel Vigil"]])
    battle.answer("redeem", choice="4")
    assert crews["Hill Folk"]["Tom"].captor is None
    assert (league.dogs["Tom"].status, verify()) == ("captive", [])


def with_memo(league, **memo):
    league.play()
    data = json.loads(exported(league))
    data["rows"]["campaigns.side"][0]["memo"] |= memo
    return upload(league.sam, "campaigns/import/", json.dumps(data).encode())


@pytest.mark.parametrize(("memo", "saying"), [({"stand_in": 999_999}, "unknown model"), ({"xp": "3"}, "whole number")])
def test_a_payload_that_does_not_fit_its_type_is_refused(league, memo, saying):
    refused(with_memo(league, **memo), saying)


def test_a_house_rules_class_may_have_a_number_for_its_id(league):
    arrived = ok(with_memo(league, done=["760000"]))
    assert b'"done": ["760000"]' in league.sam.get(f"campaigns/{arrived.id}/export/league.json").content
