"""Rebuilding the shipped library: `python -m headjudge.magic.library.build DATA_FOLDER`."""

import ast
import gzip
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from headjudge.core.names import key
from headjudge.core.sorted_lines import as_lines
from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.printed import Printing, keep_better
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.library import mtgjson, scripted, shipped_cards, tokens
from headjudge.magic.library.aliases import Aliases
from headjudge.magic.library.compiling import (
    abilities_of,
    card_layers,
    compile_printing,
    is_understood,
    layers_by_ability,
)
from headjudge.magic.library.packing import Packer
from headjudge.magic.oracle.faces import scripter

Table = Sequence[Sequence[str]]

SOURCES = ("cards.json.gz", "names-zh.json.gz", "card-usage.json.gz")
_MAGIC = Path(__file__).parents[1]
_BUILDER = "aliases build compiling mtgjson packing scripted tokens"
_SOURCE_KINDS = (".py", ".lark", ".txt", ".tsv", ".json", ".yaml", ".toml")
_HANZI = range(0x3400, 0xA000)


def fingerprint() -> str:
    """Return a hash of the grammar and the builder. Layout and comments in Python do not count."""
    sources = [_MAGIC / "library" / f"{name}.py" for name in _BUILDER.split()]
    sources += [_MAGIC.parent / "core/names.py"]
    folders = (_MAGIC / "cards", _MAGIC / "oracle", _MAGIC.parent / "core/grammar")
    grammar = (path for folder in folders for path in folder.rglob("*"))
    sources += [path for path in grammar if path.suffix in _SOURCE_KINDS]
    digest = hashlib.blake2b(digest_size=12)
    for path in sorted(sources, key=Path.as_posix):
        text = path.read_text(encoding="utf-8")
        digest.update(repr(_code(ast.parse(text)) if path.suffix == ".py" else text).encode())
    return digest.hexdigest()


def _code(node: object) -> object:
    """Return a syntax tree as plain values, which `ast.dump` writes differently in each Python."""
    if isinstance(node, ast.Constant):
        return repr(node.value)
    if isinstance(node, ast.AST):
        return [type(node).__name__, *(_code(value) for _, value in ast.iter_fields(node) if value)]
    return [_code(item) for item in node] if isinstance(node, list) else node


def read_printings(data_folder: Path) -> dict[str, Printing]:
    printings: dict[str, Printing] = {}
    for printing in mtgjson.read_file(data_folder / "cards.json.gz"):
        keep_better(printings, key(printing.name), printing)
    return printings


def card_tables(printings: Mapping[str, Printing]) -> dict[str, Table]:
    """Compile the cards and the predefined tokens."""
    sources = {"cards": list(printings.values()), "tokens": tokens.predefined()}
    members = [(table, printing) for table, each in sources.items() for printing in each]
    with scripting():
        whole = [compile_printing(printing) for _, printing in members]
        rules = scripter().rules()
    keys = (key(each.name) + shipped_cards.TOKEN * (table == "tokens") for table, each in members)
    scripts = scripted.tables(dict(zip(keys, whole, strict=True)), rules)
    compiled = [
        (*each, scripted.without_scripts(card)) for each, card in zip(members, whole, strict=True)
    ]
    layers = layers_by_ability(ability for *_, card in compiled for ability in abilities_of(card))
    packer = Packer(face for *_, card in compiled for face in _stored_faces(card))
    tables: dict[str, list[shipped_cards.Row]] = {table: [] for table in sources}
    for table, printing, card in compiled:
        all_layers, static_layers = card_layers(card, layers)
        tables[table].append(
            shipped_cards.Row(
                key=key(card.name),
                name=card.name,
                digest=printing.digest(),
                flags=shipped_cards.UNREAD * (not is_understood(card))
                + shipped_cards.JOKE * printing.joke,
                layers=" ".join(all_layers),
                static_layers=" ".join(static_layers),
                layout="" if card.layout == "normal" else card.layout,
                faces=packer.pack(_stored_faces(card)),
            )
        )
    return {**tables, **scripts, "parts": list(packer.parts.items())}


def name_tables(
    printings: Mapping[str, Printing], chinese: Mapping[str, Mapping[str, str]]
) -> dict[str, Table]:
    """Index the faces, and the Chinese names in Simplified script with a table to convert by."""
    from opencc import OpenCC

    hanzi = dict(_simplified_characters())
    conversion = str.maketrans(hanzi)
    aliases = Aliases(printings, lambda name_key: name_key.translate(conversion))
    # A character may convert differently in a phrase than alone.
    converters = [OpenCC(config) for config in ("s2t", "s2tw", "t2s")]
    for english, names in chinese.items():
        for card_key in aliases.meant_by(key(english))[:1]:
            for script, name in names.items():
                converted = [converter.convert(name) for converter in converters]
                aliases.translate(card_key, name, not script.endswith("community"), converted)
    names_table = list(aliases.rows())
    used = {letter for fields in names_table for letter in fields[0]}
    return {"names": names_table, "hanzi": [pair for pair in hanzi.items() if pair[1] in used]}


def usage_table(printings: Mapping[str, Printing], usage: Mapping[str, Mapping[str, Any]]) -> Table:
    known = ((card_key, usage.get(card.name, {})) for card_key, card in printings.items())
    return [
        (card_key, str(each.get("rank") or ""), " ".join(sorted(each["legal"])))
        for card_key, each in known
        if each.get("rank") or each.get("legal")
    ]


def build(data_folder: Path, out: Path = shipped_cards.FOLDER) -> dict[str, Table]:
    """Write the library from the `SOURCES` in a folder, and return its tables."""
    about = [("fingerprint", fingerprint())]
    with gzip.open(data_folder / "cards.json.gz") as stream:
        about.append(("date", mtgjson.read_date(stream) or "unknown"))
    chinese, usage = (
        json.loads(gzip.decompress((data_folder / n).read_bytes())) for n in SOURCES[1:]
    )
    printings = read_printings(data_folder)
    tables = card_tables(printings) | name_tables(printings, chinese)
    tables |= {"usage": usage_table(printings, usage), "about": about}
    out.mkdir(exist_ok=True)
    # A running program has the old files mapped: replace them, never write into them.
    for name, rows in tables.items():
        (out / f"{name}.new").write_bytes(b"".join(as_lines(rows)))
    for name in tables:
        (out / f"{name}.new").replace(out / f"{name}.tsv")
    return tables


def _stored_faces(card: Card) -> tuple[Face, ...]:
    return tuple(
        face.model_copy(update={"name": None}) if face.name == card.name else face
        for face in card.faces
    )


def _simplified_characters() -> Iterator[tuple[str, str]]:
    from opencc import OpenCC

    letters = [chr(code) for code in _HANZI]
    converted = OpenCC("tw2s").convert("\n".join(letters)).split("\n")
    return ((old, new) for old, new in zip(letters, converted, strict=True) if old != new)


@click.command()
@click.argument("data_folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data_folder: Path) -> None:
    """Rebuild the shipped card library from the cards, Chinese names and usage in DATA_FOLDER."""
    for name in SOURCES:
        if not (data_folder / name).is_file():
            raise click.UsageError(f"{data_folder} has no {name}")
    cards = [shipped_cards.Row(*fields) for fields in build(data_folder)["cards"]]
    understood = sum(shipped_cards.UNREAD not in row.flags for row in cards)
    size = sum(path.stat().st_size for path in shipped_cards.FOLDER.iterdir())
    click.echo(f"{len(cards):,} cards, {understood:,} understood, {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
