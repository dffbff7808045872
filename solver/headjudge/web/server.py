"""Runs the workbench: on this machine's loopback address, or behind a secret on a local network."""

import os
import secrets
import socket
import threading
import webbrowser
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import segno
import uvicorn

from headjudge.core.errors import Problem, Refusal
from headjudge.web.app import create_app

LOOPBACK = "127.0.0.1"
TIME_LIMIT = 120.0
_SECRET_BYTES = 16


def serve(
    port: int = 8613,
    *,
    browser: bool = True,
    time_limit: float = TIME_LIMIT,
    host: str | None = None,
) -> None:
    """Serve the workbench until Ctrl-C. Port 0 takes any free one.

    `time_limit` is the seconds that one question may take. With `host`, an address of this machine
    or "0.0.0.0" for all of them, it lets in only those who have the link that it prints.
    Raises `Refusal` if the port is taken.
    """
    secret = secrets.token_urlsafe(_SECRET_BYTES) if host else None
    with _listener(host or LOOPBACK, port) as listener:
        address, port = listener.getsockname()[:2]
        first, *others = (
            f"http://{name}:{port}/{f'{secret}/' * bool(secret)}" for name in reachable_at(address)
        )
        config = uvicorn.Config(
            create_app(time_limit, secret), log_level="warning", ws="none", proxy_headers=False
        )
        print(f"The workbench is at {first} (Ctrl-C stops it)", flush=True)
        if secret:
            print(*(f"It is also at {link}\n" for link in others), sep="", end="")
            segno.make_qr(first).terminal(compact=True)
            print("Anyone on this network who has that link can use it.", flush=True)
        if browser:  # a browser in a terminal would not return
            threading.Thread(target=webbrowser.open, args=(first,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            _Server(config).run([listener])


def reachable_at(address: str) -> list[str]:
    """Return what a link may name, with the likeliest address of a home network first."""
    bound = ip_address(address)
    found = [bound]
    if bound.is_unspecified:
        own = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
        every = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in own)
        found = [each for each in every if each.version == bound.version and not each.is_link_local]
        found.sort(key=lambda each: (each.is_loopback, not str(each).startswith("192.168.")))
    return [f"[{each}]" if each.version == 6 else str(each) for each in found]


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = os.strerror(code) if (code := error.errno or 0) > 0 else "there is no such address"
        hint = "Choose another with --port."
        if host != LOOPBACK:
            hint = "Choose another with --port, or give --host an address of this machine."
        raise Refusal(Problem(f"cannot listen on port {port}: {cause}", hint=hint)) from None


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hang up on searches under way, which uvicorn would wait for."""
        for connection in list(self.server_state.connections):
            connection.transport.close()
        await super().shutdown(sockets)
