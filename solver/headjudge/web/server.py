"""Runs the workbench on this machine's loopback address."""

import os
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from headjudge.core.errors import Problem, Refusal
from headjudge.web.app import create_app

LOOPBACK = "127.0.0.1"
TIME_LIMIT = 120.0


def serve(port: int = 8613, *, browser: bool = True, time_limit: float = TIME_LIMIT) -> None:
    """Serve the workbench until Ctrl-C. Port 0 takes any free one.

    `time_limit` is the seconds that one question may take. Raises `Refusal` if the port is taken.
    """
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        fault = f"cannot listen on port {port}: {os.strerror(error.errno or 0)}"
        raise Refusal(Problem(fault, hint="Choose another with --port.")) from None
    with listener:
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        config = uvicorn.Config(
            create_app(time_limit), log_level="warning", ws="none", proxy_headers=False
        )
        print(f"The workbench is at {address} (Ctrl-C stops it)", flush=True)
        if browser:  # a browser in a terminal would not return
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hang up on searches under way, which uvicorn would wait for."""
        for connection in list(self.server_state.connections):
            connection.transport.close()
        await super().shutdown(sockets)
