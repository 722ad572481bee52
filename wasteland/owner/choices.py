"""Changing the site's settings, and keeping the copy of them that pages read."""

import secrets
from contextlib import suppress
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Campaign, LeagueDate
from campaigns.models.leagues import time_zones
from wasteland.owner.models import Site
from web import site_settings


@transaction.atomic
def change(**values: Any) -> Site:
    """Takes `invitation_only` and `time_zone`."""
    Site.store(**values)
    if (site := Site.load()).invitation_only and not site.invite_code:
        replace_invitation()
    transaction.on_commit(refresh_copy)
    return Site.load()


def replace_invitation() -> None:
    Site.store(invite_code=secrets.token_urlsafe(16))


def leagues_that_would_shift() -> QuerySet[Campaign]:
    """They follow the site's zone and have coming dates, which another zone would show at another time of day."""
    coming = LeagueDate.objects.filter(void=False, called_off=False, starts_at__gt=timezone.now())
    return Campaign.objects.filter(void=False, time_zone="", pk__in=coming.values("campaign")).order_by("pk")


def refresh_copy() -> None:
    """The job process calls this each second, which is how other servers learn of a change."""
    invitation_only, zone = Site.objects.values_list("invitation_only", "time_zone").first() or (False, "")
    # A backup may come from a machine that knows more zones.
    stored = site_settings.SiteSettings(invitation_only, zone if zone and zone in time_zones() else "")
    # On a full disk, the next call tries again.
    with suppress(OSError):
        if stored != site_settings.current():
            site_settings.write(stored)


def after_migrating(**signal: Any) -> None:
    if Site._meta.db_table in connection.introspection.table_names():
        refresh_copy()
