"""A crew's roster as a PDF, found on disk without loading its models."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.conf import settings
from django.core.cache import caches

from campaigns.crews import queries as crews
from campaigns.printing import documents
from rosters.models import Crew, Member
from rosters.printing import kept
from rosters.printing.layouts import Options
from rosters.revisions import revision


@dataclass(frozen=True)
class Roster:
    """One way to print a crew, which is from `with_revisions`. Only its latest PDF is kept."""

    crew: Crew
    options: Options
    # The address that its QR code leads to, without a path.
    site: str

    def ready(self) -> bytes | None:
        """The PDF, if it is made and nothing on it has changed. The Story layout shows other crews, so cannot tell."""
        version, name = caches["pdfs"].get(self._key(), (None, ""))
        return kept.find(name) if self.options.layout != "story" and version == self._version else None

    def make(self, before_making: Callable[[], None] = lambda: None) -> bytes:
        version, document = self._version, documents.of_crew(self.crew, self.options, self.site)
        made, name = kept.pdf_of(document, before_making), kept.name_of(document)
        _, earlier = caches["pdfs"].get(self._key(), (None, name))
        caches["pdfs"].set(self._key(), (version, name))
        if earlier != name:
            kept.drop(earlier)
        return made

    def _key(self) -> str:
        return hashlib.sha256(ascii((self.crew.pk, self.options, self.site)).encode()).hexdigest()

    @cached_property
    def _version(self) -> str:
        """The revision, and all that can change without an entry for the crew. Closing an account erases photos."""
        photos = list(Member.objects.filter(crew=self.crew).order_by("pk").values_list("photo", flat=True))
        others = crews.byline(self.crew), crews.abilities(self.crew), photos
        return ascii((settings.RUN_ID, revision(self.crew), others))
