"""Damaged input for each reader, as Hypothesis strategies. `benchmarks/fuzz.py` runs them long.

A target is a strategy, and a function that must answer or raise `Refusal`.
"""

import copy
import json
import re
from contextlib import suppress
from functools import cache

from hypothesis import strategies as st

import headjudge
from headjudge.core.errors import Refusal
from headjudge.core.files import Document, parse_yaml, read_yaml
from headjudge.magic.cards.card import PrintedCard, PrintedFace
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.library.decks import is_deck_list
from headjudge.magic.oracle import compile_card, compile_effect
from headjudge.magic.reports.result_report import render_result
from headjudge.magic.scenario import sources
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Fixed
from headjudge.schema import FILE
from headjudge.yugioh.duel.table import Duel
from headjudge.yugioh.reports import terminal
from tests.rulings import ROOT

WORDINGS = (
    "Other Elves you control get +1/+1 and have forestwalk.",
    'As long as you control three or more artifacts, creatures have "{T}: Add {G}."',
    "{2}: Until end of turn, target land becomes a 3/3 blue Bird creature with flying.",
    "This creature's power is equal to twice the number of cards in your hand.",
    "Enchant creature\nEnchanted creature loses all abilities and is a Frog.",
    "You may have this creature enter as a copy of any creature, except it's an artifact.",
    "Choose one —\n• Gain control of target artifact.\n• Target creature gets -X/-X.",
    "Level up {1}\nLEVEL 2-3\n4/4\nFlying\nLEVEL 4+\n6/6",
    "As this enchantment enters, choose a color.\nAll permanents are the chosen color.",
)
TYPE_LINES = ("Creature — Elf", "Enchantment — Aura", "Instant", "Legendary Artifact", "Land")
DECKS = (
    "Commander\n1 Ashaya, Soul of the Wild\n\nDeck\n2 Forest (M21) 274\n\nSideboard\n1 Opt\n",
    "My deck\n4x Fire // Ice (c21) 263 *F* [Ramp] ^Have,#37d67a^\n\nSB: 2 [2XM#310] Opt #note\n",
    "[metadata]\nName=x\n[Main]\n4 Opt|XLN\n[Sideboard]\nShock+\n",
    '<Deck>\n<Cards Quantity="4" Sideboard="false" Name="Opt"/>\n</Deck>\n',
    'Count,Name,Section\n4,Opt,main\n1,"Urborg, Tomb of Yawgmoth",sideboard\n',
)
MARKS = (
    *"\"'{}[]():;,./\\|&*!#%?-+—•<>=~ \t\n\r\0\x85\u2028²٣ß",
    *("0", "-1", "1000000", "9" * 30, "X", "*a", "&a ", "<<: ", "---\n", "? ", "%YAML 1.3\n---\n"),
    *("!!int ", "!!bool ", "!!set ", "!!binary ", "!!omap ", "!!float ", '"\\ud800"', ".nan"),
)
ODD_VALUES = (None, True, False, 0, 1, 2, -1, 10**6, 2**32, 1.5, "", " ", "\ud800", [], {}, [[]])
_TOKEN = re.compile(r"\w+|\W")


@cache
def samples(*patterns):
    return [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def boards():
    return st.sampled_from(samples("examples/seed/*.yaml", "tests/cases/*/*.yaml"))


def transcripts():
    return st.sampled_from(samples("tests/yugioh/cases/*.yaml"))


def _place(draw, items):
    return draw(st.integers(0, max(len(items) - 1, 0)))


@st.composite
def damaged_text(draw, texts):
    """Cut, repeat and splice runs of words, and put in stray marks."""
    tokens, other = _TOKEN.findall(draw(texts)), _TOKEN.findall(draw(texts))
    for _ in range(draw(st.integers(1, 3))):
        at, start, length = _place(draw, tokens), _place(draw, other), draw(st.integers(0, 8))
        run, mark = tokens[at : at + length], draw(st.sampled_from(MARKS))
        spliced = other[start : start + draw(st.integers(1, 12))]
        new = draw(st.sampled_from([[], spliced, run + spliced, run * 2, run * 40, [mark, *run]]))
        tokens[at : at + length] = new
    return "".join(tokens)[:4000]


@cache
def _keys():
    definitions = json.loads(FILE.read_text(encoding="utf-8"))["definitions"]
    names = ("magic", "magic.Entry", "yugioh", "yugioh.Play", "yugioh.Card")
    forms = (definitions[name].get("anyOf", [definitions[name]])[-1] for name in names)
    return [list(Fixed.model_fields), *(list(form["properties"]) for form in forms)]


def _slots(data):
    steps = list(data) if isinstance(data, dict) else range(len(data))
    for step in steps:
        yield data, step
        if isinstance(data[step], dict | list):
            yield from _slots(data[step])


@st.composite
def damaged_data(draw, paths):
    """Replace, drop, rename and add values, with odd ones or with others of the same file."""
    data = copy.deepcopy(_case(draw(paths)))
    for _ in range(draw(st.integers(1, 3))):
        if not (slots := list(_slots(data))):
            break
        (holder, step), (other, other_step) = (slots[_place(draw, slots)] for _ in "ab")
        value = draw(st.just(other[other_step]) | st.sampled_from(ODD_VALUES).map(copy.deepcopy))
        value, way = copy.deepcopy(value), draw(st.sampled_from(["set", "drop", "add", "recase"]))
        if way == "set":
            holder[step] = value
        elif way == "drop":
            del holder[step]
        elif isinstance(holder, list):
            holder.insert(step, copy.deepcopy(holder[_place(draw, holder)]))
        elif way == "recase":
            holder[str(step).title()] = holder.pop(step)
        else:
            keys = next((keys for keys in _keys() if step in keys), [1, None, "x"])
            holder[draw(st.sampled_from(keys))] = value
    return data


@cache
def _case(path):
    return {k: v for k, v in read_yaml(path).data.items() if k not in ("title", "source", "note")}


def compile_wording(given):
    type_line, text = given
    face = PrintedFace(name="Test", type_line=type_line, oracle_text=text, power="1", toughness="1")
    for ability in compile_card(PrintedCard(name="Test", faces=(face,))).faces[0].abilities:
        describe_ability(ability)
    compile_effect(text)


def solve_wording(given):
    type_line, text = given
    card = {"name": "Test", "type_line": type_line, "oracle_text": text, "power": 1, "toughness": 1}
    choices = {"color": "R", "creature_type": "Elf", "land_type": "Island", "x": 2}
    board = ["Llanowar Elves", "Forest"]
    if type_line == "Instant":
        board.append(
            {"resolve": "Test", "targets": board[:1] * ("arget" in text), "choices": choices}
        )
    else:
        host = {"attached_to": board[0]} if "Aura" in type_line else {}
        board.append({"card": "Test", "choices": choices, **host})
    solve_data({"cards": [card], "board": board})


def solve_data(data):
    result = headjudge.solve(data)
    result.model_dump(mode="json")
    render_result(result, 100) if isinstance(result, headjudge.Result) else terminal.render_result(
        result
    )


def verify_data(data):
    headjudge.verify(data, time_limit=5).model_dump(mode="json")


def read_data(data):
    read_document(Document(data))


def read_text(text):
    deck = is_deck_list(text)
    read_document(sources.from_deck(text, "x") if deck else sources.as_scenario(parse_yaml(text)))


def read_document(document):
    Duel(document) if sources.game_of(document) == "yugioh" else read_board(document)


def targets(wordings=WORDINGS):
    """Return the targets by name: first those that only read, and then those that also solve."""
    cards = st.tuples(st.sampled_from(TYPE_LINES), damaged_text(st.sampled_from(wordings)))
    files = (boards() | transcripts()).map(lambda path: path.read_text(encoding="utf-8"))
    return {
        "wording, compiled": (cards, compile_wording),
        "YAML text, read": (damaged_text(files), read_text),
        "deck list, read": (damaged_text(st.sampled_from(DECKS)), read_text),
        "scenario, read": (damaged_data(boards()), read_data),
        "transcript, read": (damaged_data(transcripts()), read_data),
        "custom card, solved": (cards, solve_wording),
        "scenario, solved": (damaged_data(boards()), solve_data),
        "transcript, solved": (damaged_data(transcripts()), solve_data),
        "ruling, verified": (damaged_data(boards() | transcripts()), verify_data),
    }


def is_answered(attempt, given):
    """Tell an answer from a refusal. Anything else is raised."""
    with suppress(Refusal):
        attempt(given)
        return True
    return False
