"""Django's mail settings, from `EMAIL_URL`."""

import ssl
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

import certifi
import environ
from django.core.mail.backends import smtp

TIMEOUT_SECONDS = 10
# A server on this port speaks TLS from the first byte, and never answers a client that waits to send STARTTLS.
IMPLICIT_TLS_PORT = 465


class Backend(smtp.EmailBackend):
    @cached_property
    def ssl_context(self) -> ssl.SSLContext:
        """Trust certifi's roots where Python has none, as python.org's for macOS is installed."""
        context = ssl.create_default_context()
        if not context.get_ca_certs() and not ssl.get_default_verify_paths().capath:
            context.load_verify_locations(certifi.where())
        return context


def settings_for(url: str) -> dict[str, Any]:
    """django-environ reads `smtps://` as STARTTLS. Use implicit TLS instead on port 465, which is its default."""
    found = {"EMAIL_TIMEOUT": TIMEOUT_SECONDS, **environ.Env.email_url_config(url)}
    if found.get("EMAIL_BACKEND") == "django.core.mail.backends.smtp.EmailBackend":
        found["EMAIL_BACKEND"] = "wasteland.mail.Backend"
    if urlsplit(url).scheme == "smtps" and not found["EMAIL_PORT"]:
        found["EMAIL_PORT"] = IMPLICIT_TLS_PORT
    if found["EMAIL_PORT"] == IMPLICIT_TLS_PORT:
        found |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
    return found
