"""Compares an imported league with its source. It shares no code with the export or the import.

An import keeps the order of each table, so the nth row of the copy matches the nth of the source.
"""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.db.models import Field, JSONField, Model, Q, QuerySet

from campaigns.core.loader import StateLoader
from campaigns.integrity.invariants import UNREADABLE, short_error
from campaigns.models import Campaign, Enrolment, EntryKind, Membership, Pairing, Side, Step
from rosters.models import Crew, Entry, Member
from rules.terms import CrewStatus

# Secrets and keys, which a file leaves out.
NOT_EXPORTED = ("invite_code", "discord_webhook", "last_post_at", "key", "fingerprint", "subject")
# For each table, the copy's id of each row of the source.
NewIds = dict[str, dict[Any, Any]]


def differences(source: Campaign, copy: Campaign) -> Iterator[str]:
    memberships = zip(source.memberships.order_by("pk"), copy.memberships.order_by("pk"), strict=False)
    new_ids: NewIds = {settings.AUTH_USER_MODEL: {old.user_id: new.user_id for old, new in memberships}}
    pairs: list[tuple[Model, Model]] = []
    for olds, news in zip(_tables(source), _tables(copy), strict=True):
        # The import adds to the journal.
        before, after = list(olds), list(news[: len(olds)] if olds.model is Entry else news)
        if len(before) != len(after):
            yield f"it has {len(after)} {olds.model._meta.verbose_name_plural}, and had {len(before)}."
            return
        pairs += zip(before, after, strict=True)
        new_ids[olds.model._meta.label] = {old.pk: new.pk for old, new in zip(before, after, strict=True)}
    for old, new in pairs:
        # A draft comes only as a part of the league's history, and so as discarded.
        if isinstance(old, Crew) and old.status == CrewStatus.DRAFT:
            old.void = True
        for column in old._meta.concrete_fields:
            was, now = getattr(old, column.attname), getattr(new, column.attname)
            if not (column.primary_key or column.name in NOT_EXPORTED or _is_same(column, was, now, new_ids)):
                yield f"{new._meta.verbose_name} {new.pk} has {column.name} {now!r}, and had {was!r}."
        if (
            isinstance(old, Step)
            and isinstance(new, Step)
            and old.is_open
            and _question_text(old) != _question_text(new)
        ):
            yield f"step {new.pk} ({new.kind}) asks {_question_text(new)}, and asked {_question_text(old)}."


def changed_roles(source: Campaign, copy: Campaign) -> Iterator[str]:
    """The users whose role differs in the copy. Call it after every player has claimed their guest."""

    def roles(league: Campaign) -> set[tuple[Any, ...]]:
        rows = Membership.objects.filter(campaign=league, void=False)
        return set(rows.values_list("user__username", "organiser"))

    for name, organiser in sorted(roles(source) - roles(copy)):
        role = "an organiser" if organiser else "a player"
        yield f"{name} is no longer {role}."


def _tables(league: Campaign) -> list[QuerySet[Any]]:
    """The league's rows, by table. Drafts are not exported, unless they played before their entry was undone."""
    sides = Side.objects.filter(battle__campaign=league)
    crews = Crew.objects.filter(Q(pk__in=league.crews) | Q(pk__in=sides.values("crew")))
    tables: list[QuerySet[Any]] = [
        Campaign.objects.filter(pk=league.pk),
        crews,
        Member.objects.filter(crew__in=crews),
        Enrolment.objects.filter(crew__in=league.crews),
        sides,
        Pairing.objects.filter(night__campaign=league),
        league.entries.exclude(kind__in=(EntryKind.DRAFT, EntryKind.WAIVER_REQUEST)),
        *(rows.all() for rows in (league.battles, league.steps, league.nights, league.challenges)),
        *(rows.all() for rows in (league.legends, league.legacies, league.abilities)),
    ]
    return [rows.order_by("pk") for rows in tables]


def _is_same(column: "Field[Any, Any]", was: Any, now: Any, new_ids: NewIds) -> bool:
    if isinstance(column, JSONField):
        return _is_same_but_for_ids(was, now, new_ids)
    ids = new_ids.get(column.related_model._meta.label) if isinstance(column.related_model, type) else None
    if ids is None or was is None:
        return bool(was == now)
    # A row that is not compared, such as a draft that never played, must at least be another row.
    return bool(now == ids[was] if was in ids else now not in (None, was))


def _is_same_but_for_ids(was: Any, now: Any, new_ids: NewIds) -> bool:
    """Compare JSON, allowing any number to be a renumbered id. An id that was missed shows in `_question_text`."""
    if isinstance(was, dict) and isinstance(now, dict):
        return len(was) == len(now) and all(
            any(_is_same_but_for_ids(list(old), list(new), new_ids) for new in now.items()) for old in was.items()
        )
    if isinstance(was, list) and isinstance(now, list):
        return len(was) == len(now) and all(_is_same_but_for_ids(*pair, new_ids) for pair in zip(was, now, strict=True))
    # As text, an id can have more after it: "12/0".
    old, slash, rest = str(was).partition("/")
    renumbered = (f"{ids[int(old)]}{slash}{rest}" for ids in new_ids.values() if old.isdecimal() and int(old) in ids)
    return was == now or str(now) in renumbered


def _question_text(step: Step) -> list[str]:
    """The step as its player reads it."""
    try:
        question = StateLoader().question(step)
    except UNREADABLE as error:
        return [f"nothing that can be read ({short_error(error)})"]
    if question is None:
        return []
    options = [*question.options, *(option for field in question.fields for option in field.options)]
    return [question.title, question.prompt, *sorted(f"{each.label} {each.disabled_reason or ''}" for each in options)]
