"""The manual's links lead somewhere, and it leaves no key out."""

import re
import shlex

import pytest
from pydantic import BaseModel

import headjudge
from headjudge.magic.layers import result
from headjudge.magic.layers.readings import OF_DEPENDENCY, READINGS
from headjudge.magic.scenario import file_format
from tests.manual.commands import IN_PAGES, PAGES
from tests.robustness import surface
from tests.rulings import ROOT


def test_every_command_is_well_formed():
    """Also those that are too slow for the suite."""
    lines = [each.line.partition(" > ")[0] for each in IN_PAGES if each.matches(r"headjudge \w")]
    for line in lines:
        assert surface.parsed(shlex.split(line, comments=True)[1:]).args == [], line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_every_key_of_a_scenario_and_a_result_is_documented():
    page = "".join((ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("scenario", "plays"))
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    models = [
        model
        for module in (file_format, result)
        for model in vars(module).values()
        if isinstance(model, type) and issubclass(model, BaseModel)
        if model.__module__ == module.__name__
    ]
    keys = {field.alias or key for model in models for key, field in model.model_fields.items()}
    assert keys - documented == set()


def test_every_reading_is_documented():
    page = (ROOT / "docs/readings.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `([\w-]+)` \|", page, re.MULTILINE) == [*READINGS, *OF_DEPENDENCY]


def test_every_public_name_can_be_imported():
    assert [getattr(headjudge, name).__name__ for name in headjudge.__all__] == headjudge.__all__
