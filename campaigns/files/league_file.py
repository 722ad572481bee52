"""A whole league as one JSON file: its rulebooks, its players' names, and its rows by table."""

import json
from collections.abc import Iterable
from datetime import date
from typing import Any

from django.contrib.auth import get_user_model
from django.db import models, transaction
from django.db.models import Q, QuerySet

from campaigns import models as league
from campaigns import policy
from campaigns.models import Campaign
from rosters.models import Change, Crew, Entry, Member
from rules.models import StoredRulebook
from rules.terms import CrewStatus

FORMAT, VERSION = "wasteland-league", 1
# They would let a holder of the file in, or mean nothing on another installation.
PRIVATE = ("invite_code", "guest_code", "discord_webhook", "last_post_at", "key", "fingerprint", "subject")
# Each comes after those that it needs.
TABLES: tuple[type[models.Model], ...] = (
    *(Campaign, Entry, league.Membership, Crew, Member, league.Enrolment, league.Battle, league.Side, league.Step),
    *(league.Legend, league.Legacy, league.Ability, league.Night, league.Pairing, league.Record, Change, league.Tap),
)


def public(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name not in PRIVATE}


def exported(user: policy.Visitor, campaign: Campaign) -> str:
    policy.seat(user, campaign).require_organiser("export all of it")
    with transaction.atomic():
        Campaign.objects.select_for_update().get(pk=campaign.pk)
        found = _querysets(campaign)
        rows = {table._meta.label_lower: list(map(public, found[table].order_by("pk").values())) for table in TABLES}
        links = Entry.crews.through.objects.filter(entry__in=found[Entry], crew__in=found[Crew])
        entry_crews = list(links.order_by("pk").values_list("entry", "crew"))
    held = {(table, row.get("id")) for table, each in rows.items() for row in each}
    rows["rosters.change"] = [
        change | {"before": public(change["before"]), "after": public(change["after"])}
        for change in rows["rosters.change"]
        if (change["table"], change["row"]) in held
    ]
    entered = set(campaign.crews.values_list("pk", flat=True))
    for crew in rows["rosters.crew"]:
        crew["void"] = crew["id"] not in entered
    everything = [row for each in rows.values() for row in each]
    everything += [change[side] for change in rows["rosters.change"] for side in ("before", "after")]
    users = get_user_model().objects.filter(pk__in=_values(everything, "user", "owner", "actor", "reported_by"))
    books = StoredRulebook.objects.filter(pk__in=_values(everything, "rulebook", "based_on"))
    data = {
        "format": FORMAT,
        "version": VERSION,
        "players": list(users.order_by("pk").values("id", "username")),
        "rulebooks": {book.digest: json.loads(book.data) for book in books.order_by("pk")},
        "rows": rows,
        "entry_crews": entry_crews,
    }
    return json.dumps(data, ensure_ascii=False, default=_iso)


def _iso(moment: date) -> str:
    return moment.isoformat()


def _values(rows: Iterable[dict[str, Any]], *keys: str) -> set[Any]:
    return {row.get(f"{key}_id") for row in rows for key in keys} - {None}


def _querysets(campaign: Campaign) -> dict[type[models.Model], QuerySet[Any]]:
    """Drafts are private and stay behind. One whose entry was undone comes along as void, for its history's sake."""
    entering = Change.objects.filter(
        entry__record__campaign=campaign, table="rosters.crew", before__status=CrewStatus.DRAFT
    )
    crews = Crew.objects.filter(Q(pk__in=campaign.crews) | Q(pk__in=entering.values("row")))
    drafting = Entry.objects.filter(kind__in=("draft", "waiver-request"))
    entries = Entry.objects.filter(
        Q(pk__in=campaign.entries.exclude(pk__in=drafting))
        | Q(pk__in=Entry.objects.filter(Q(record=None) | Q(record__campaign=campaign), crews__in=crews))
    )
    special: dict[type[models.Model], Q] = {
        Campaign: Q(pk=campaign.pk),
        Entry: Q(pk__in=entries),
        Crew: Q(pk__in=crews),
        Member: Q(crew__in=crews),
        league.Enrolment: Q(campaign=campaign, crew__in=crews),
        league.Side: Q(battle__campaign=campaign),
        league.Tap: Q(battle__campaign=campaign, battle__status=league.Battle.Status.PLAYING),
        league.Pairing: Q(night__campaign=campaign),
        league.Record: Q(campaign=campaign, entry__in=entries),
        Change: Q(entry__in=entries),
    }
    return {table: table._default_manager.filter(special.get(table, Q(campaign=campaign))) for table in TABLES}
