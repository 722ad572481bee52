"""The tables that hold a league, and which of their rows belong to an import that has not finished."""

from typing import TypeVar

from django.contrib.auth import get_user_model
from django.db import models
from django.db.models import Q, QuerySet

from campaigns.models import (
    Ability,
    Announcement,
    Attendance,
    Award,
    Battle,
    BattleReport,
    Campaign,
    Challenge,
    Enrolment,
    Headline,
    LeagueDate,
    Legacy,
    Legend,
    Membership,
    Night,
    Pairing,
    Record,
    Side,
    Step,
    Tap,
    Transfer,
)
from rosters.models import Change, Crew, Entry, Member

M = TypeVar("M", bound=models.Model)
# Each comes after those that it refers to, in a column or inside JSON.
TABLES: tuple[type[models.Model], ...] = (
    *(Campaign, Entry, Membership, Crew, Member, Legend, Legacy, Ability, Award),
    *(Enrolment, Battle, Side, Step, LeagueDate, Attendance, Night, Pairing, Challenge, Record),
    *(BattleReport, Headline),
    Announcement,
    *(Change, Tap),
)
# Columns that can refer to a later row of their own table.
SELF_REFERENCES: dict[type[models.Model], str] = {Entry: "undone_by_id", Member: "companion_of_id"}


def unfinished_imports() -> QuerySet[Transfer]:
    return Transfer.objects.filter(kind=Transfer.Kind.IMPORT).exclude(status=Transfer.Status.DONE)


def stored_by(imports: QuerySet[Transfer], table: type[models.Model]) -> Q:
    leagues = imports.exclude(campaign=None).values("campaign")
    guests = Transfer.guests.through.objects.filter(transfer__in=imports).values("user")
    crews = Transfer.crews.through.objects.filter(transfer__in=imports).values("crew")
    special: dict[type[models.Model], Q] = {
        get_user_model(): Q(pk__in=guests),
        Campaign: Q(pk__in=leagues),
        Entry: Q(actor__in=guests),
        Change: Q(entry__actor__in=guests),
        Crew: Q(pk__in=crews),
        Member: Q(crew__in=crews),
        Side: Q(battle__campaign__in=leagues),
        Tap: Q(battle__campaign__in=leagues),
        Attendance: Q(date__campaign__in=leagues),
        Pairing: Q(night__campaign__in=leagues),
    }
    return special.get(table, Q(campaign__in=leagues))


def published_rows(table: type[M]) -> QuerySet[M]:
    """All of a table but the rows of unfinished imports."""
    rows = table._default_manager.all()
    return rows.exclude(stored_by(unfinished_imports(), table)) if table in TABLES else rows
