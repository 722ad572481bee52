"""Where the site is, as seen from outside."""

from django.conf import settings

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")


def public_origin() -> str | None:
    """Behind an HTTPS proxy, the site's first name in WASTELAND_HOSTS. The server's own port is of no use there."""
    if not settings.SECURE_SSL_REDIRECT:
        return None
    names = (name.strip().lstrip(".") for name in settings.ALLOWED_HOSTS)
    return "https://" + next((name for name in names if name not in ("", "*", *LOOPBACK_NAMES)), "localhost")
