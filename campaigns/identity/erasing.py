"""Deleting stored photos: those that nothing needs any more, and those of an account that closes."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q, QuerySet

from campaigns.core.tables import unfinished_imports
from campaigns.models import EntryKind, Transfer
from rosters.models import Change, Entry, Member, Photo
from rosters.references import references_to
from rosters.undo import standing

COLUMN = "photo_id"


@transaction.atomic
def delete_unused_photos() -> None:
    """A photo stays while an undo could bring it back. An import stores its photos before their models."""
    if not unfinished_imports().filter(status__in=Transfer.UNDER_WAY).exists():
        unshown = set(_unshown().values_list("pk", flat=True))
        undoable = standing(Entry.objects.exclude(record=None))
        replacing = Change.objects.filter(entry__in=undoable, before__has_key=COLUMN)
        if unshown:
            _delete(unshown - {before[COLUMN] for before in replacing.values_list("before", flat=True)})


def erase_photos_of(user: int) -> None:
    """Erase what the user has uploaded, from others' copies too, and take the photos off the user's own models.

    The journal forgets them as well, so no undo can ask for one.
    """
    uploads = _uploads(Q(entry__actor=user))
    uploads -= _uploads(Q(**{f"after__{COLUMN}__in": uploads}) & ~Q(entry__actor=user))
    _forget(Change.objects.filter(_naming(uploads)), uploads)
    for key in references_to(Photo):
        key.model._default_manager.filter(**{f"{key.name}__in": uploads}).update(**{key.name: None})
    worn = set[str]()
    for key in references_to(Photo):
        owner = "crew__owner" if key.model is Member else "user"
        rows = key.model._default_manager.filter(**{owner: user})
        worn |= _forget(Change.objects.filter(table=key.model._meta.label_lower, row__in=rows.values("pk")))
        rows.update(**{key.name: None})
    unshown = set(_unshown().filter(pk__in=worn).values_list("pk", flat=True))
    _delete(uploads | {each for each in unshown if not Change.objects.filter(_naming([each])).exists()})


def _uploads(which: Q) -> set[str]:
    """Copying a crew, importing a league and undoing all set a photo too, but one that was there already."""
    changes = Change.objects.filter(which, after__has_key=COLUMN).exclude(
        entry__kind__in=(EntryKind.UNDO, EntryKind.PEOPLE)
    )
    changes = changes.exclude(table="rosters.member", kind=Change.Kind.CREATED)
    return {after[COLUMN] for after in changes.values_list("after", flat=True) if after[COLUMN]}


def _naming(digests: Collection[str]) -> Q:
    return Q(**{f"before__{COLUMN}__in": list(digests)}) | Q(**{f"after__{COLUMN}__in": list(digests)})


def _forget(changes: QuerySet[Change], only: Collection[str] | None = None) -> set[str]:
    """Blank the photos that these changes name, and return them."""
    forgotten = set()
    for change in changes.filter(after__has_key=COLUMN):
        for values in (change.before, change.after):
            if values.get(COLUMN) and (only is None or values[COLUMN] in only):
                forgotten.add(values[COLUMN])
                values[COLUMN] = None
                change.save(update_fields=["before", "after"])
    return forgotten


def _unshown() -> QuerySet[Photo]:
    photos = Photo.objects.all()
    for key in references_to(Photo):
        photos = photos.exclude(pk__in=key.model._default_manager.exclude(**{key.name: None}).values(key.name))
    return photos


def _delete(digests: Collection[str]) -> None:
    Photo.objects.filter(pk__in=digests).only("pk").delete()
