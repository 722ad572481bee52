"""Marks the views that need no account. `wasteland.accounts.visitors` acts on the marks.

A visitor is a user with no name or password, whom only one browser's session knows. To every view without a mark,
a visitor is somebody who has yet to sign in.
"""

from collections.abc import Callable
from typing import Any, TypeGuard, TypeVar

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

V = TypeVar("V", bound=Callable[..., Any])


def open_to_visitors(view: V) -> V:
    """A visitor may use this view as an account does. It is for work on their drafts and games."""
    view.open_to_visitors = True  # type: ignore[attr-defined]
    return view


def adds_draft(view: V) -> V:
    """As `open_to_visitors`, for a view that makes one more draft, which counts against a visitor's limit."""
    view.adds_draft = True  # type: ignore[attr-defined]
    return open_to_visitors(view)


def admits_strangers(view: V) -> V:
    """Anyone may open this view, and posting to it makes a stranger a visitor.

    So on a POST `request.user` is always signed in. Where a site takes no visitors, a stranger is led to sign in.
    """
    view.makes_visitors = True  # type: ignore[attr-defined]
    return open_to_visitors(view)


def makes_visitors(view: V) -> V:
    """For the view that starts a draft."""
    return admits_strangers(adds_draft(view))


def is_visitor(user: object) -> bool:
    return getattr(user, "is_visitor", False)


def has_account(user: AbstractBaseUser | AnonymousUser) -> TypeGuard[AbstractBaseUser]:
    """A guest counts as having one."""
    return user.is_authenticated and not is_visitor(user)
