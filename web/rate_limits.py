"""Rate limits. They are counted in the database, so they hold across processes and servers."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from rules.refusal import Refusal
from web.models import Tally
from web.visitors import has_account

# A key in `request.META`, which Django's request shares with DRF's wrapper of it.
RETRY_AFTER = "wasteland.retry_after"


@dataclass(frozen=True)
class Limit:
    times: int
    minutes: int
    of: str
    per_user: bool = False


# A club shares one address, so a limit for an address leaves room for 40 players who each need a few tries.
LIMITS = {
    "sign-in": Limit(300, 15, "tries to sign in from this network"),
    "sign-up": Limit(300, 60, "tries to sign up from this network"),
    "reset": Limit(100, 60, "password resets from this network"),
    "reset-mail": Limit(5, 60, "password resets for this e-mail address"),
    "code": Limit(200, 15, "wrong invite or guest codes from this network"),
    "photo": Limit(100, 60, "photos sent by you", per_user=True),
    "pdf": Limit(200, 10, "PDFs made for you", per_user=True),
    "visitor": Limit(60, 60, "new visitors from this network"),
    "visitor-write": Limit(2000, 10, "changes by visitors from this network"),
}


def client_address(request: HttpRequest) -> str | None:
    """Each proxy appends the address that it was called from. What stands before those is the client's own claim."""
    # Not python-ipware: it drops the whole header if the client's part has an unclosed quote, so a client could choose
    # to be counted under the proxy's address as well as its own.
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    vouched = [forwarded[-settings.PROXIES]] if 0 < settings.PROXIES <= len(forwarded) else []
    for text in map(str.strip, (*vouched, request.META.get("REMOTE_ADDR", ""))):
        # Some proxies add the port.
        for host in (text, text.rpartition(":")[0].strip("[]")):
            with suppress(ValueError):
                address = ip_address(host.partition("%")[0])
                if isinstance(address, IPv6Address):
                    # One household has a whole /64 to pick from.
                    address = address.ipv4_mapped or ip_network((address, 64), strict=False).network_address
                return str(address)
    return None


def spend(request: HttpRequest, name: str, whose: str = "") -> None:
    """Count one use, or refuse it. Call it outside a write, whose rollback would take the count back."""
    now, key = timezone.now(), _key(request, name, whose)
    Tally.objects.filter(until__lte=now).delete()
    with transaction.atomic():
        fresh = {"until": now + timedelta(minutes=LIMITS[name].minutes)}
        tally, _ = Tally.objects.select_for_update().get_or_create(key=key, defaults=fresh)
        _require_room(request, name, tally)
        tally.count += 1
        tally.save(update_fields=["count"])


@contextmanager
def limit_wrong_codes(request: HttpRequest) -> Iterator[None]:
    """Wrap the lookup of an invite or guest code, to count each 404 against the limit.

    Past the limit a right code is refused too, or the guessing could go on.
    """
    if tally := Tally.objects.filter(key=_key(request, "code"), until__gt=timezone.now()).first():
        _require_room(request, "code", tally)
    try:
        yield
    except Http404:
        spend(request, "code")
        raise


def _key(request: HttpRequest, name: str, whose: str = "") -> str:
    if not whose:
        is_own = LIMITS[name].per_user and has_account(request.user)
        whose = f"user {request.user.pk}" if is_own else str(client_address(request))
    return salted_hmac(name, whose, algorithm="sha256").hexdigest()


def _require_room(request: HttpRequest, name: str, tally: Tally) -> None:
    if tally.count >= LIMITS[name].times:
        seconds = request.META[RETRY_AFTER] = max(1, math.ceil((tally.until - timezone.now()).total_seconds()))
        wait = f"{math.ceil(seconds / 60)} minutes" if seconds > 60 else "a minute"
        raise Refusal(f"There were too many {LIMITS[name].of}. Try again in {wait}.", code="too-many")


class RetryAfterMiddleware(MiddlewareMixin):
    """A request that met a limit is answered with 429, whichever form, page or route showed the refusal."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if RETRY_AFTER in request.META:
            response.status_code = 429
            response["Retry-After"] = request.META[RETRY_AFTER]
        return response
