"""A name for a crew as it stands, under which to cache what is derived from its own rows.

It is the key of the crew's latest journal entry, so any write makes a new one and nothing has to be invalidated.
Unlike an id, a key does not come round again after a restore.
"""

from django.db.models import OuterRef, QuerySet, Subquery

from rosters.models import Crew, Entry

_LATEST = Subquery(Entry.crews.through.objects.filter(crew=OuterRef("pk")).order_by("-pk").values("entry__key")[:1])


def with_revisions(crews: QuerySet[Crew]) -> QuerySet[Crew]:
    """In the crews' own query, so that no row can be older than its revision."""
    return crews.annotate(latest_entry=_LATEST)


def revision(crew: Crew) -> str:
    """Of a crew that came from `with_revisions`. Its rulebook changes outside the journal."""
    return f"{crew.pk}:{vars(crew)['latest_entry']}:{crew.rulebook_id}"
