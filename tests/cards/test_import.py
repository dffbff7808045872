import bz2
import errno
import gzip
import io
import json
import lzma
import os
import signal
import subprocess
import sys
import weakref
import zipfile

import pytest

from headjudge import cards
from headjudge.core.errors import Refusal
from headjudge.magic.library import imported, importing, lookup, mtgjson, scryfall
from tests.cards.samples import (
    DATA,
    atomic_cards,
    bulk_file,
    json_lines,
    mtgjson_entry,
    needs_data,
    scryfall_card,
)


@pytest.fixture
def load(tmp_path):
    def write_and_import(content, name="cards.json"):
        (tmp_path / name).write_bytes(content)
        return cards.import_(tmp_path / name)

    return write_and_import


def zipped(content):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("AtomicCards.json", content)
    return archive.getvalue()


BANNER, ATOMIC = scryfall_card(), atomic_cards(mtgjson_entry())
FORMS = {
    "lines": json_lines(BANNER),
    "lines, gzipped": bulk_file(BANNER),
    "lines, from Windows": b"\xef\xbb\xbf\r\n" + json_lines(BANNER, BANNER).replace(b"\n", b"\r\n"),
    "array": json.dumps([BANNER], indent=2).encode(),
    "one card": json.dumps(BANNER, indent=2).encode(),
    "a reply": json.dumps({"object": "list", "data": [BANNER]}).encode(),
    "atomic": ATOMIC,
    "atomic, gz": gzip.compress(ATOMIC),
    "atomic, xz": lzma.compress(ATOMIC),
    "atomic, bz2": bz2.compress(ATOMIC),
    "atomic, zip": zipped(ATOMIC),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_card(load, form):
    report = load(FORMS[form])
    assert (report.cards, report.new) == (1, 1)
    shown = cards.show("test banner")
    assert (shown.source, shown.layers, shown.understood) == ("imported", ["7c"], True)
    assert shown.faces[0].oracle_text == BANNER["oracle_text"]


def test_the_date_is_the_datas(load):
    load(ATOMIC)
    assert lookup.data_dates() == ("2026-11-30", "2026-04-17")
    load(bulk_file(BANNER), "oracle-cards-20260908090157.jsonl.gz")
    assert lookup.data_dates().cards == "2026-09-08"


def test_an_imported_card_comes_before_the_shipped_one(load):
    assert load(json_lines(scryfall_card("Humility"))).reworded == 1
    assert cards.show("Humility").layers == ["7c"]
    assert "Humility" not in [card.name for card in cards.list(layer="7b")]


def test_the_same_wording_reuses_the_shipped_compilation(load):
    bears = {"mana_cost": "{1}{G}", "type_line": "Creature — Bear", "power": "2", "toughness": "2"}
    assert load(json_lines(scryfall_card("Grizzly Bears", oracle_text="", **bears))).reworded == 0
    found = lookup.stored("灰棕熊")
    assert found.record and found.compiled


def test_the_old_file_is_let_go_before_it_is_replaced(load, monkeypatch):
    load(json_lines(scryfall_card("First Banner")))
    old, replace_whole = weakref.ref(imported.store()), importing.replace_whole

    def as_on_windows(*arguments):
        assert old() is None
        replace_whole(*arguments)

    monkeypatch.setattr(importing, "replace_whole", as_on_windows)
    assert load(json_lines(scryfall_card("Second Banner"))).cards == 1


def test_an_import_adds_short_names_and_changes_none(load):
    load(json_lines(scryfall_card("Ashaya, Test Banner"), scryfall_card("Zzyzx, Test Banner")))
    assert lookup.find("Ashaya").name == "Ashaya, Soul of the Wild"
    assert lookup.find("Zzyzx").name == "Zzyzx, Test Banner"


def test_earlier_imports_stay(load):
    load(atomic_cards(mtgjson_entry(foreignData=[{"language": "German", "name": "Prüfbanner"}])))
    load(json_lines(scryfall_card("Test Flag")))
    assert lookup.find("prufbanner").name == "Test Banner"
    assert lookup.suggest("Test Flg") == 'Did you mean "Test Flag"?'


@pytest.mark.parametrize(
    "fields",
    [
        {"layout": "token"},
        {"layout": "art_series"},
        {"layout": "flip", "type_line": "Token Enchantment"},
        {"set_type": "funny", "promo_types": ["playtest"]},
    ],
)
def test_a_token_art_card_or_joke_never_shadows_a_real_card(load, fields):
    shipped = lookup.find("Humility")
    fakes = [scryfall_card(name, oracle_text="", **fields) for name in ("Humility", "Test Banner")]
    load(json_lines(BANNER, *fakes))
    assert lookup.find("Humility") == shipped
    assert cards.show("Test Banner").layers == ["7c"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"4 Opt\n", "not a card"),
        (b"<html>", "not valid"),
        (b"[]", "no card"),
        (json_lines(BANNER).decode().encode("utf-16"), "UTF-8"),
        (json_lines(BANNER, BANNER)[:-20], "after entry 1"),
        (bulk_file(BANNER)[:-4], "cut off"),
        (zipped(ATOMIC)[:-30], "cut off"),
        (ATOMIC[:-1], "cut off"),
        (json_lines(BANNER, {"name": "Bare"}), 'entry 2 (Bare) lacks the field "type_line"'),
        (json_lines(scryfall_card(power=2)), '"power"'),
        (json_lines(scryfall_card(" ")), "name"),
        (json_lines(scryfall_card(layout="token")), "only tokens"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_leaves_the_old_cards(load, data_folder, content, cause):
    load(json_lines(scryfall_card("Test Flag")))
    before = imported.path().read_bytes()
    with pytest.raises(Refusal) as caught:
        load(content)
    assert cause in str(caught.value)
    assert "cards.json" in str(caught.value)
    assert [path.read_bytes() for path in data_folder.iterdir()] == [before]


def test_a_full_disk_leaves_the_old_cards(load, data_folder, monkeypatch):
    load(json_lines(scryfall_card("Test Flag")))
    before = imported.path().read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="No space left"):
        load(ATOMIC)
    assert [path.read_bytes() for path in data_folder.iterdir()] == [before]


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGKILL")
def test_being_killed_while_writing_leaves_the_old_cards(load, tmp_path):
    load(json_lines(scryfall_card("Test Flag")))
    (tmp_path / "new.json").write_bytes(ATOMIC)
    code = (
        "import os, sys; from headjudge import cards;"
        "os.fsync = lambda _: os.kill(os.getpid(), 9); cards.import_(sys.argv[1])"
    )
    run = subprocess.run([sys.executable, "-c", code, tmp_path / "new.json"], check=False)
    assert run.returncode == -signal.SIGKILL
    assert lookup.stored("Test Flag") and not lookup.stored("Test Banner")
    assert load(ATOMIC).cards == 1


def test_a_damaged_store_says_what_to_do(load):
    load(ATOMIC)
    content = imported.path().read_bytes()
    imported.release()
    imported.path().write_bytes(content[:-40])
    with pytest.raises(Refusal, match="Delete this file"):
        lookup.find("Test Banner")


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("omen", "adventure"),
        ("prepare", "adventure"),
        ("aftermath", "split"),
        ("modal_dfc", "modal"),
    ],
)
def test_layouts_and_the_order_of_faces(theirs, ours):
    entries = [mtgjson_entry("A // B", layout=theirs, side=s, faceName=s.upper()) for s in "ba"]
    card = mtgjson.card_of("A // B", entries)
    assert (card.layout, [face.name for face in card.faces]) == (ours, ["A", "B"])


@needs_data
def test_scryfalls_real_cards_agree_with_mtgjsons(load):
    content = (DATA / "scryfall-sample.json.gz").read_bytes()
    report = load(content)
    assert report.cards > 1_700 and report.skipped > 0
    for printing in filter(None, map(scryfall.card_of, json.loads(gzip.decompress(content)))):
        row = lookup.stored(printing.name).row
        assert row is None or (row.layout or "normal") == printing.layout, printing.name
    assert report.new < 20
    assert lookup.find("Hanweir, the Writhing Township").faces[0].mana_value == 3
