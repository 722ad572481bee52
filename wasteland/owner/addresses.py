"""Where the site is as seen from outside, and where a request comes from."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest

from web.responses import is_local

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")
PAGE_HEADERS = ("Origin", "Referer")


def public_origin() -> str | None:
    """Behind an HTTPS proxy, the site's first name in WASTELAND_HOSTS. The server's own port is of no use there."""
    if not settings.SECURE_SSL_REDIRECT:
        return None
    names = (name.strip().lstrip(".") for name in settings.ALLOWED_HOSTS)
    return "https://" + next((name for name in names if name not in ("", "*", *LOOPBACK_NAMES)), "localhost")


def is_private(request: HttpRequest) -> bool:
    """Whether nobody on the network can read the answer: it goes over HTTPS, or stays on this machine.

    A proxy on this machine calls from loopback too, and anyone can send any Host header. So every sign must agree.
    """
    if request.is_secure():
        return True
    # With no settings of its own, nginx adds no header, but speaks HTTP/1.0 as no browser does.
    is_proxied = (
        settings.PROXIES > 0
        or request.META.get("SERVER_PROTOCOL") == "HTTP/1.0"
        or any(name.lower().startswith(PROXY_HEADERS) for name in request.headers)
    )
    named = [f"//{request.get_host()}", *(request.headers[name] for name in PAGE_HEADERS if name in request.headers)]
    try:
        caller = ip_address(request.META.get("REMOTE_ADDR", ""))
        caller = getattr(caller, "ipv4_mapped", None) or caller
        return caller.is_loopback and not is_proxied and all(map(is_local, named))
    except ValueError:
        return False
