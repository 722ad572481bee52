"""A league arrives from a file, whole or not at all. Its players become guests."""

from collections import defaultdict
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import DataError, IntegrityError, models, transaction

from campaigns.files import soundness
from campaigns.files.league_file import FORMAT, TABLES, VERSION, public
from campaigns.files.references import CREW, ENTRY, SHAPES, USER, renumbered
from campaigns.integrity.invariants import UNREADABLE
from campaigns.integrity.replay import restate
from campaigns.models import Campaign, Membership, Record, Tap
from campaigns.people.services import new_guest, new_guest_code, require_account
from rosters.files import safe
from rosters.journal import Actor, idempotent, writing
from rosters.models import Change, Entry
from rules.models import StoredRulebook
from rules.refusal import Refusal, parsed
from rules.rulebook import Rulebook

LARGEST = 50_000_000
BY_LABEL = {table._meta.label_lower: table for table in TABLES}
DAMAGE = (*UNREADABLE, IntegrityError, DataError)


@idempotent
def import_league(by: Actor, content: bytes) -> Campaign:
    require_account(by.user)
    data = _opened(content)
    with transaction.atomic():
        try:
            arrival = Arrival(data)
            campaign = arrival.stored()
        except DAMAGE as fault:
            raise Refusal(f"That league file is damaged ({str(fault)[:200]}). Export it again.", field="file") from None
        # Last, so that it follows the file's entries in the history.
        with writing(by, "people", lock=None) as journal:
            restate(journal, arrival.rows)
            journal.create(Membership(campaign=campaign, user_id=by.user.pk, organiser=True))
            Record.objects.create(entry=journal.entry, campaign=campaign)
            return journal.conclude(campaign, f"{campaign} arrives from a file, and {by.user} organises it")


def _opened(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST:
        raise Refusal("That file is over 50 MB, which no league is.", field="file")
    data = safe.json_data(safe.decoded(content)[0])
    if data.get("format") != FORMAT:
        raise Refusal("That is not a league's export. An organiser gets one under Print and export.", field="file")
    if data.get("version") != VERSION:
        raise Refusal(f"That league file is of version {data.get('version')}. Update Wasteland Ledger to open it.")
    return data


class Arrival:
    """Rows are stored twice: once to get their ids, and again when all that they refer to have theirs."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.ids: dict[str, dict[Any, Any]] = defaultdict(dict)
        self.rows: list[models.Model] = []

    def stored(self) -> Campaign:
        for player in self.data["players"]:
            self.ids[USER][player["id"]] = new_guest(player["username"].partition(" (guest")[0]).pk
        for digest, book in self.data["rulebooks"].items():
            self.ids["rules.storedrulebook"][digest] = StoredRulebook.keep(parsed(Rulebook, book)).pk
        made = {table: self._insert(table) for table in TABLES}
        for table, pairs in made.items():
            self._complete(table, pairs)
        link = Entry.crews.through
        link.objects.bulk_create(
            link(entry_id=self.ids[ENTRY][entry], crew_id=self.ids[CREW][crew])
            for entry, crew in self.data["entry_crews"]
        )
        ((_, campaign),) = made[Campaign]
        assert isinstance(campaign, Campaign)
        soundness.check(campaign, self.rows)
        return campaign

    def _insert(self, table: type[models.Model]) -> list[tuple[dict[str, Any], models.Model]]:
        filed = self.data["rows"][table._meta.label_lower]
        rows = [table(**self._columns(table, values)) for values in filed]
        skipped = [each.name for each in table._meta.fields if each.is_relation or isinstance(each, models.JSONField)]
        for row in rows:
            row.clean_fields(exclude=[*skipped, "summary"])
        table._default_manager.bulk_create(rows, batch_size=200)
        self.rows += rows
        self.ids[table._meta.label_lower] = {values.get("id"): row.pk for values, row in zip(filed, rows, strict=True)}
        return list(zip(filed, rows, strict=True))

    def _complete(self, table: type[models.Model], pairs: list[tuple[dict[str, Any], models.Model]]) -> None:
        """Set what had no id the first time, and the dates that inserting overwrote."""
        for values, row in pairs:
            now = {name: value for name, value in self._values(table, values).items() if name != "id"}
            late = {
                each.attname: each.to_python(now[each.attname])
                for each in table._meta.fields
                if each.attname in now
                and (each.is_relation or each.name in ("created_at", *SHAPES.get(table._meta.label_lower, ())))
            }
            if differing := {name: value for name, value in late.items() if getattr(row, name) != value}:
                table._default_manager.filter(pk=row.pk).update(**differing)
                vars(row).update(differing)

    def _columns(self, table: type[models.Model], values: dict[str, Any]) -> dict[str, Any]:
        columns = {name: value for name, value in self._values(table, values).items() if name != "id"}
        if table in (Entry, Tap):
            columns["key"] = uuid4().hex
        elif table is Membership:
            columns |= {"organiser": False, "guest_code": "" if values["void"] else new_guest_code()}
        elif table is Change:
            columns["row"] = self.ids[values["table"]][values["row"]]
            columns |= {side: self._values(BY_LABEL[values["table"]], values[side]) for side in ("before", "after")}
            if "campaign_id" in columns["before"]:
                # A draft that was meant for another league, which stays behind.
                columns["before"]["campaign_id"] = columns["after"]["campaign_id"]
        return columns

    def _values(self, table: type[models.Model], values: dict[str, Any]) -> dict[str, Any]:
        """A row's values, or some of them, with this installation's ids."""
        label, found = table._meta.label_lower, {}
        fields = {each.attname: each for each in table._meta.fields}
        for name, value in public(values).items():
            if target := table if name == "id" else fields[name].related_model:
                other = target._meta.label_lower
                found[name] = self.ids[USER if other == settings.AUTH_USER_MODEL.lower() else other].get(value)
            else:
                found[name] = renumbered(value, SHAPES.get(label, {}).get(name), self.ids)
        return found
