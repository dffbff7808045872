"""Keeps other sites' pages away from the server, and the page away from other sites."""

import re
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from headjudge.core.files import MAX_BYTES

# Any port, for a forwarded one. Another name may be a site's, pointed at this machine.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def refused(status: int, message: str) -> JSONResponse:
    return JSONResponse({"problems": [{"message": message}]}, status)


class Guard:
    def __init__(self, app: ASGIApp, secret: str | None) -> None:
        self._app, self._secret = app, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = _refusal(scope, self._secret) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)


def _refusal(scope: Scope, secret: str | None) -> JSONResponse | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    if secret:  # which no other site knows, so any name of this machine will do
        given = scope["path"].removeprefix("/").partition("/")[0]
        if not compare_digest(given.encode(), secret.encode()):
            return refused(403, "this needs the link that headjudge serve printed as it started")
    elif not _OWN_HOST.fullmatch(host):
        return refused(403, "the workbench answers only at 127.0.0.1 or localhost")
    if headers.get("origin") not in (None, f"http://{host}"):
        return refused(403, "the workbench answers only its own page")
    if scope["method"] != "POST":
        return None
    if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        return refused(415, "the request must be JSON")
    length = headers.get("content-length", "")
    if not length.isdecimal() or "transfer-encoding" in headers:
        return refused(411, "the request must state its length")
    if int(length) > MAX_BYTES:
        return refused(413, f"the request is larger than the limit, {MAX_BYTES:,} bytes")
    return None
