"""Changing how a crew and its models look. A crew that has ended can still be given its story."""

from collections.abc import Mapping
from typing import Any

from campaigns.core.context import WriteContext
from campaigns.core.writing import write_crew
from campaigns.models import EntryKind
from rosters.journal import Actor, idempotent
from rosters.models import Crew, Member, Photo
from rules.refusal import Refusal
from rules.words import listed

# By column, the words for it in the history.
NEW = {
    "colour": "a new colour",
    "emblem": "a new emblem",
    "backstory": "a new backstory",
    "photo_id": "a new photo",
    "notes": "new notes",
}
REMOVABLE = {"backstory": "the backstory", "photo_id": "the photo", "notes": "the notes"}


@idempotent
def describe_crew(by: Actor, crew: Crew, values: Mapping[str, str]) -> Crew:
    """`values` has any of `colour`, `emblem` and `backstory`."""
    with write_crew(by, EntryKind.IDENTITY, crew) as (ctx, crew):
        return _change(ctx, crew, crew, crew.name, values)


@idempotent
def describe_member(
    by: Actor, member: Member, *, notes: str | None = None, photo: bytes | None = None, remove_photo: bool = False
) -> Crew:
    """`photo` comes from `rosters.photos.portrait`, which is too slow to call under the league's lock."""
    with write_crew(by, EntryKind.IDENTITY, member.crew) as (ctx, crew):
        member = ctx.member(member.pk)
        if member.void or member.crew_id != crew.pk:
            raise Refusal(f"{member.name} is no longer in {crew.name}.")
        values: dict[str, Any] = {} if notes is None else {"notes": notes}
        if photo or remove_photo:
            values["photo_id"] = Photo.keep(photo).pk if photo else None
        return _change(ctx, crew, member, f"{member.name} of {crew.name}", values)


def _change(ctx: WriteContext, crew: Crew, row: Crew | Member, who: str, values: Mapping[str, Any]) -> Crew:
    changed = {name: value for name, value in values.items() if getattr(row, name) != value}
    removed = [name for name, value in changed.items() if name in REMOVABLE and not value]
    if crew.is_draft or not changed:
        # The league's history shows neither.
        ctx.journal.entry.kind = EntryKind.DRAFT
    elif removed and not ctx.access.owns(crew):
        ctx.journal.entry.kind = EntryKind.REMOVAL
    ctx.journal.update(row, **changed)
    return ctx.journal.conclude(crew, _summary(who, [name for name in changed if name not in removed], removed))


def _summary(who: str, renewed: list[str], removed: list[str]) -> str:
    gains = [f"gets {listed(NEW[name] for name in renewed)}"] if renewed else []
    losses = [f"loses {listed(REMOVABLE[name] for name in removed)}"] if removed else []
    return f"{who} {', and '.join(gains + losses) or 'stays the same'}"
