from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

from rules.refusal import Refusal


def require_owner(user: AbstractBaseUser | AnonymousUser) -> None:
    if not getattr(user, "is_superuser", False):
        raise Refusal("Only the site's owner can do that.", code="forbidden")
