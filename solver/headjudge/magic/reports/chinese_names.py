"""Writes the cards' Chinese names: `python -m headjudge.magic.reports.chinese_names FILE`."""

import gzip
import json
from pathlib import Path

import click

from headjudge.core.messages import FOLDER
from headjudge.core.sorted_lines import as_lines


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path) -> None:
    """Read names-zh.json.gz. A printed name goes first, if need be from the other script."""
    from opencc import OpenCC

    simplified, traditional = OpenCC("tw2s").convert, OpenCC("s2tw").convert
    rows: dict[str, list[tuple[str, str]]] = {"zh-Hans": [], "zh-Hant": []}
    for english, names in json.loads(gzip.decompress(file.read_bytes())).items():
        hans, hant = names.get("zh-Hans"), names.get("zh-Hant")
        hans = hans or (simplified(hant) if hant else names["zh-Hans-community"])
        rows["zh-Hans"].append((english, hans))
        rows["zh-Hant"].append((english, hant or traditional(hans)))
    for language, table in rows.items():
        (FOLDER / language / "cards.tsv").write_bytes(b"".join(as_lines(table)))


if __name__ == "__main__":
    main()
