"""A full disk, a kill and other threads."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from headjudge.core.errors import Refusal
from headjudge.core.junit import Case, write_junit
from headjudge.core.saving import save_text
from headjudge.magic.exports import exporter
from headjudge.magic.work.store import Store

resource = pytest.importorskip("resource", reason="only Unix can limit a file's size")


@contextmanager
def room_for(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_full_disk_leaves_the_earlier_report(tmp_path):
    path = tmp_path / "report.xml"
    path.write_text("earlier")
    with pytest.raises(Refusal, match="cannot write the file"), room_for(50):
        write_junit(path, "suite", [Case("one", "passed")])
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_a_full_disk_leaves_the_pieces_of_an_audit(tmp_path):
    path = tmp_path / "audit.sqlite"
    store = Store(path)
    store.put("first", "kept")
    with pytest.raises(Refusal, match="cannot save the work"), room_for(path.stat().st_size):
        store.put("second", "x" * 100_000)
    assert (store.get("first"), store.get("second")) == ("kept", None)
    store.close()


def test_being_killed_while_writing_a_board_leaves_only_whole_ones(tmp_path):
    code = """if True:
        import os, pathlib, sys
        from headjudge.magic.exports import exporter
        with exporter("yaml", pathlib.Path(sys.argv[1])) as files:
            files.add("a", {"board": ["Forest"]})
            os.fsync = lambda _: os.kill(os.getpid(), 9)
            files.add("b", {"board": ["Island"]})
    """
    done = subprocess.run([sys.executable, "-c", code, tmp_path], check=False)
    assert done.returncode == -signal.SIGKILL
    assert [path.name for path in tmp_path.glob("[!.]*")] == ["a.yaml"]
    with exporter("yaml", tmp_path) as files:
        assert files.add("b", {"board": ["Island"]}) is None


def test_saving_follows_a_link_and_keeps_the_mode(tmp_path):
    path, link = tmp_path / "page.html", tmp_path / "link.html"
    path.touch(mode=0o600)
    link.symlink_to(path)
    save_text(link, "new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_threads_may_be_the_first_to_use_each_part():
    program = Path(__file__).with_name("threads.py")
    done = subprocess.run([sys.executable, program], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
