"""Who is asking, and under which idempotency key they write."""

import hashlib
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest

from rosters.journal import Actor
from web.stale import drawn_at, phone

AnyUser = AbstractBaseUser | AnonymousUser


def signed_in(request: HttpRequest) -> AbstractBaseUser:
    assert isinstance(request.user, AbstractBaseUser), "SignInMiddleware guards every page"
    return request.user


def is_write_form(request: HttpRequest) -> bool:
    """Whether a signed-in user has sent a form with `{% write_tokens %}`."""
    # An unreadable body has had its error response already, and reading it again would raise.
    was_read = request.method == "POST" and getattr(request, "csrf_processing_done", False)
    return was_read and "once" in request.POST and request.user.is_authenticated


def form_key(request: HttpRequest) -> str:
    """The idempotency key of a posted form: a hash of its one-time field and all else that was sent.

    So a double click is one write, while going back and sending other values or another file is a new one.
    """
    if "once" not in request.POST:
        return ""
    sent = sorted((name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken")
    files = [(each.name, each.size) for _, uploads in request.FILES.lists() for each in uploads]
    return hashlib.sha256(ascii((request.get_full_path(), sent, files)).encode()).hexdigest()


def actor(request: HttpRequest) -> Actor:
    """The user, with the form's idempotency key and what its page knew, to pass to a service."""
    return Actor(signed_in(request), form_key(request) or uuid4().hex, phone=phone(request), drawn_at=drawn_at(request))


def site_of(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").removesuffix("/")
