"""Cache keys that change whenever a crew does, or a part of it.

A revision holds the idempotency key of the crew's latest journal entry, so nothing has to be invalidated. The entry's
id would not do, since ids are used again after a restore.
"""

import hashlib
import pickle

from django.db.models import OuterRef, QuerySet, Subquery

from rosters.models import Crew, Entry

_LATEST = Subquery(Entry.crews.through.objects.filter(crew=OuterRef("pk")).order_by("-pk").values("entry__key")[:1])


def with_revisions(crews: QuerySet[Crew]) -> QuerySet[Crew]:
    """Annotate each crew with its latest entry, in the same query, so that old data is never cached under a new key."""
    return crews.annotate(latest_entry=_LATEST)


def revision(crew: Crew) -> str:
    """The cache key of a crew from `with_revisions`. It includes the rulebook, which changes outside the journal."""
    return f"{crew.pk}:{vars(crew)['latest_entry']}:{crew.rulebook_id}"


def content_key(*values: object) -> str:
    """The cache key of what is made from these plain values alone. It outlasts a change to the rest of the crew."""
    return hashlib.sha256(pickle.dumps(values)).hexdigest()
