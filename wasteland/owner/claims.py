"""The one-time link that makes its user an owner of the site."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import timedelta

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from rules.refusal import Refusal
from wasteland.accounts.models import User
from wasteland.owner.models import Claim

LIFETIME = timedelta(hours=1)
TERMS = "It works once, within an hour."
GONE = (
    "This link has been used, or is over an hour old. If the site has no owner yet, double-click its Start file again. "
    "In a terminal, this makes a new link: wasteland owner"
)


def accounts() -> QuerySet[User]:
    """Guests, visitors and closed accounts have no password."""
    return User.objects.filter(is_active=True).exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)


def has_accounts() -> bool:
    return accounts().exists()


def owners() -> QuerySet[User]:
    return accounts().filter(is_superuser=True)


def has_owner() -> bool:
    return owners().exists()


def new_path() -> str:
    code, now = secrets.token_urlsafe(24), timezone.now()
    Claim.objects.filter(until__lte=now).delete()
    Claim.objects.create(key=_key(code), until=now + LIFETIME)
    return reverse("owner-claim", args=[code])


def is_open(code: str) -> bool:
    return _open(code).exists()


@transaction.atomic
def use(code: str, account: Callable[[], User]) -> User:
    """Make an owner of the user that `account` finds or makes. If it refuses, the link stays good.

    Every other link ends too, since each start of an empty site leaves one in its log.
    """
    list(Claim.objects.select_for_update().order_by("pk"))
    if not is_open(code):
        raise Refusal(GONE)
    Claim.objects.all().delete()
    user = account()
    user.is_superuser = user.is_staff = True
    user.save(update_fields=["is_superuser", "is_staff"])
    return user


def _open(code: str) -> QuerySet[Claim]:
    return Claim.objects.filter(key=_key(code), until__gt=timezone.now())


def _key(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
