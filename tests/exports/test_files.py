import errno
import os

import pytest

from headjudge.core.errors import Refusal
from headjudge.core.files import read_yaml
from headjudge.magic.exports import FORMATS, exporter

BOARD = {"title": "Moon: 日本", "board": ["Blood Moon", "Tundra"]}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_scenario_reads_back_and_its_name_stays_in_the_folder(tmp_path):
    with exporter("yaml", tmp_path / "new" / "folder") as files:
        for name in ("../Urza's Lim-Dûl", "urzas lim dul", "", "x" * 500):
            assert files.add(name, BOARD) is None
    names = ["urzas-lim-dul.yaml", "urzas-lim-dul-2.yaml", "board.yaml", f"{'x' * 100}.yaml"]
    assert files.files == [tmp_path / "new" / "folder" / name for name in names]
    assert read_yaml(files.files[0]).data == BOARD


@pytest.mark.parametrize("format", FORMATS)
def test_nothing_is_overwritten_unasked(tmp_path, format):
    def write(title, force):
        with exporter(format, tmp_path, force=force) as files:
            assert files.add("a", BOARD | {"title": title}) is None
        return contents(tmp_path)

    first = write("first", force=False)
    with pytest.raises(Refusal, match="already exists"):
        write("second", force=False)
    assert contents(tmp_path) == first
    assert b"second" in b"".join(write("second", force=True).values())


@pytest.mark.parametrize("format", FORMATS)
def test_a_full_disk_leaves_the_earlier_boards_whole(tmp_path, monkeypatch, format):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with exporter(format, tmp_path) as files:
        files.add("a", BOARD)
        before = contents(tmp_path)
        monkeypatch.setattr(os, "fsync", full)
        with pytest.raises(Refusal, match="No space left"):
            files.add("b", BOARD)
    assert before
    assert contents(tmp_path) == before


def test_a_bad_format_or_folder_is_refused(tmp_path):
    with pytest.raises(Refusal, match="The formats are yaml, xmage, forge, quiz"):
        exporter("pdf", tmp_path)
    (tmp_path / "file").touch()
    with (
        pytest.raises(Refusal, match="cannot make the folder"),
        exporter("yaml", tmp_path / "file"),
    ):
        pass
