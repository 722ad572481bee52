"""On a club's laptop, links and QR codes are for phones, although the organiser browses by loopback."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest


class Request(WSGIRequest):
    def build_absolute_uri(self, location: str | None = None) -> str:
        link = super().build_absolute_uri(location)
        parts = urlsplit(link)
        # A program gets the address by which it asked, since it may follow a link with its token.
        is_page = not self.path_info.startswith("/api/")
        if settings.LAN_ORIGIN and is_page and parts.hostname in ("localhost", "127.0.0.1", "::1"):
            return link.replace(f"{parts.scheme}://{parts.netloc}", str(settings.LAN_ORIGIN), 1)
        return link
