"""`headjudge serve`."""

import click

from headjudge.cli import common


@click.command("serve", short_help="Open the workbench in a browser.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8613,
    show_default=True,
    metavar="N",
    help="The port; 0 takes any free one.",
)
@click.option(
    "--host",
    is_flag=False,
    flag_value="0.0.0.0",
    metavar="[ADDRESS]",
    help="Serve a local network, at this address of the machine or else at all of them."
    " Only those who have the printed link, or its QR code, get in.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@common.time_limit_option
def command(port: int, host: str | None, no_browser: bool, time_limit: float | None) -> None:
    """Serve the workbench: build a board, drag its timestamps, see why.

    Without --host, only this machine can reach it.

    \b
    Example:
      headjudge serve --port 8613
    """
    from headjudge.web.server import TIME_LIMIT, serve

    serve(port, browser=not no_browser, time_limit=time_limit or TIME_LIMIT, host=host)
