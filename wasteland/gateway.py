"""The site as granian runs it.

granian's WSGI interface empties any header that is not ASCII, so one odd cookie of another program on the same host
would take the session's cookie with it. Its ASGI interface passes bytes, and a2wsgi goes from there to WSGI.
"""

from collections.abc import Iterable
from string import punctuation
from typing import Any, cast
from urllib.parse import quote_from_bytes

from a2wsgi import WSGIMiddleware

from wasteland import wsgi

THREADS = 4


def _site(environ: Any, start_response: Any) -> Iterable[bytes]:
    body: Any = wsgi.application(environ | {"wsgi.input_terminated": True}, start_response)
    if path := getattr(body, "path_to_send", None):
        environ["asgi.scope"]["paths_to_send"].append(str(path))
        body.close()
        return []
    return cast(Iterable[bytes], body)


# The send queue is unbounded. With a limit, a thread would block for ever on a download that the client abandoned.
_in_threads = WSGIMiddleware(_site, workers=THREADS, send_queue_size=0)


async def application(scope: Any, receive: Any, send: Any) -> None:
    async def receive_or_fail() -> Any:
        """Raise on a disconnect, since a2wsgi would treat the part of the body that arrived as all of it."""
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionResetError("The client left before it had sent its request.")
        return message

    async def send_or_stream(message: Any) -> None:
        """granian reads a named file only as fast as the client takes it. A body would pile up in memory."""
        is_file = paths and message["type"] == "http.response.body"
        await send({"type": "http.response.pathsend", "path": paths[0]} if is_file else message)

    paths: list[str] = []
    # a2wsgi decodes the query string as ASCII, but clients such as curl send other bytes unescaped.
    query = quote_from_bytes(scope["query_string"], safe=punctuation).encode()
    await _in_threads(scope | {"query_string": query, "paths_to_send": paths}, receive_or_fail, send_or_stream)
