"""`headjudge schema`."""

import click


@click.command("schema", short_help="Print the JSON Schema of scenario files, for an editor.")
def command() -> None:
    """Print the JSON Schema of Magic scenarios and Yu-Gi-Oh! transcripts.

    \b
    Example:
      headjudge schema > scenario.schema.json

    \b
    An editor with the YAML language server then completes a file that starts:
      # yaml-language-server: $schema=scenario.schema.json
    """
    from headjudge.schema import FILE

    click.echo(FILE.read_text(encoding="utf-8"), nl=False)
