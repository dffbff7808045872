"""All that users may rely on, as text. `python -m tests.robustness.surface` pins it again."""

import dataclasses
import inspect
from pathlib import Path
from typing import get_args

import click
from pydantic import BaseModel

import headjudge
import headjudge.cards
from headjudge.cli.main import cli
from headjudge.cli.status import Status
from headjudge.core.model import OnDemand
from headjudge.magic.audit.entry import Options
from headjudge.magic.proofs.play_verdicts import PlayOutcomes
from headjudge.yugioh.duel.file_format import Scenario as Transcript
from headjudge.yugioh.library.showing import BuiltInCard, ListedCard

PINNED = Path(__file__).with_name("surface.txt")
HEADING = """\
# The public surface: once released, a line here may be added to, but never changed or removed.
# A model's keys are those of its JSON. To pin it again: python -m tests.robustness.surface
"""


def commands(command=cli, name="headjudge"):
    """Yield each command and subcommand with its full name."""
    yield name, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            yield from commands(command.get_command(context, each), f"{name} {each}")


def parsed(words):
    """Parse the words after `headjudge`, without running the command."""
    known = dict(commands())
    depth = 2 if isinstance(known[f"headjudge {words[0]}"], click.Group) else 1
    name = " ".join(["headjudge", *words[:depth]])
    return known[name].make_context(name, words[depth:])


def _usage(parameter):
    if isinstance(parameter, click.Argument):
        name = parameter.name.upper() + "..." * (parameter.nargs == -1)
        return name if parameter.required else f"[{name}]"
    choices = "|".join(getattr(parameter.type, "choices", ()))
    return "/".join(parameter.opts) + ("" if parameter.is_flag else f"={choices}")


def _signature(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return signature.replace(parameters=bare, return_annotation=signature.empty)


def _models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    arguments = get_args(annotation)
    if marks := [each for each in arguments if isinstance(each, OnDemand)]:
        arguments = [marks[0].model_in_file(arguments[0])]
    for argument in arguments:
        yield from _models_in(argument)


def _keys(model, seen):
    """Yield a line for the model, and for each that it holds."""
    if model not in seen:
        seen.add(model)
        model.model_rebuild()
        fields = {f.alias or name: f for name, f in model.model_fields.items() if not f.exclude}
        game = "yugioh." * (".yugioh." in model.__module__)
        yield f"{game}{model.__name__}: {' '.join([*fields, *model.model_computed_fields])}"
        for field in fields.values():
            for inner in _models_in(field.annotation):
                yield from _keys(inner, seen)


def describe():
    lines = ["## Commands"]
    lines += [" ".join([name, *map(_usage, command.params)]) for name, command in commands()]
    lines += ["exit statuses: " + " ".join(f"{s.name.lower()}={s.value}" for s in Status)]
    lines += ["", "## Python"]
    models = []
    for package in (headjudge, headjudge.cards):
        for name in package.__all__:
            value, full = getattr(package, name), f"{package.__name__}.{name}"
            lines.append(
                f"class {full}" if inspect.isclass(value) else f"{full}{_signature(value)}"
            )
            models += _models_in(value)
    lines.append(f"options of audit: {' '.join(Options.__annotations__)}")
    fields = dataclasses.fields(headjudge.Problem)
    lines.append(f"fields of Problem: {' '.join(field.name for field in fields)}")
    lines += ["", "## Keys"]
    seen = set()
    models += [PlayOutcomes, Transcript, BuiltInCard, ListedCard]
    lines += sorted(line for model in models for line in _keys(model, seen))
    return HEADING + "\n" + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PINNED.write_text(describe(), encoding="utf-8")
