"""What a player has added to a crew, as its printouts need it."""

import html
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from django.utils.html import strip_tags

from rosters import prose
from rosters.looks import Look
from rosters.models import Crew
from rosters.printing.sheet import Card, Personal


@dataclass(frozen=True)
class Identity:
    look: Look
    backstory: str = ""
    # By the model's id.
    models: Mapping[int, Personal] = field(default_factory=dict)

    def on(self, cards: Iterable[Card], *, save_ink: bool) -> list[Card]:
        """The cards with their models' notes and, unless ink is to be saved, photos."""
        found = ((card, self.models.get(card.member.id, Personal())) for card in cards)
        return [replace(card, personal=Personal(own.notes) if save_ink else own) for card, own in found]


def identity_of(crew: Crew) -> Identity:
    members = crew.members.only("crew", "notes", "photo")
    models = {each.pk: Personal(each.notes, each.photo_id or "", each.photo_url or "") for each in members}
    return Identity(crew.look, crew.backstory, models)


def plain(markdown: str) -> list[str]:
    """Its lines, without their formatting but for a list's bullets."""
    marked = re.sub(r"<li>\s*", "• ", prose.as_html(markdown))
    return [line for line in html.unescape(strip_tags(marked)).splitlines() if line.strip()]
