"""People's names. A username is unique on the site. A display name is what the pages show."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.models import Campaign
from rules.refusal import Refusal
from rules.words import folded, one_line

LONGEST = 40


def tidied(name: str) -> str:
    """On one line, with no control characters. It is empty if nothing of it would be visible."""
    name = one_line("".join(" " if unicodedata.category(each) == "Cc" else each for each in name))
    return name if any(unicodedata.category(each)[0] in "LNPS" for each in name) else ""


def in_use(campaign: Campaign, *, but_for: int | None = None) -> set[str]:
    """The case-folded names of a league's people, except the user `but_for`."""
    people = campaign.memberships.filter(void=False).select_related("user")
    return {folded(str(each.user)) for each in people if each.user_id != but_for}


def require_free(user: AbstractBaseUser, name: str) -> None:
    """Refuse a new name that someone else has in one of the user's leagues."""
    if folded(name) == folded(str(user)):
        return
    for campaign in Campaign.objects.filter(memberships__user=user.pk, memberships__void=False):
        if campaign.format.is_organised and folded(name) in in_use(campaign, but_for=user.pk):
            raise Refusal(f"Someone in {campaign} goes by {name}. Add a surname or an initial.", field="display_name")


def guest_display_name(name: str, taken: set[str]) -> str:
    """A league's second Gus is "Gus 2". The name is added to `taken`."""
    stem = tidied(name) or "Guest"
    suffixes = (f" {number}" if number > 1 else "" for number in count(1))
    return _take((stem[: LONGEST - len(suffix)] + suffix for suffix in suffixes), taken)


def guest_usernames(names: Iterable[str]) -> Iterator[str]:
    """For each name, a username that nobody has. Only the API and the files show it."""
    user = get_user_model()
    taken = set(user.objects.filter(folded_username__contains=" (guest").values_list("folded_username", flat=True))
    for name in names:
        stem = user.normalize_username(re.sub(r"[^\w.@+-]+", "-", name).strip("-"))[:30] or "guest"
        yield _take((f"{stem} (guest{f' {number}' if number > 1 else ''})" for number in count(1)), taken)


def _take(candidates: Iterator[str], taken: set[str]) -> str:
    name = next(each for each in candidates if folded(each) not in taken)
    taken.add(folded(name))
    return name
