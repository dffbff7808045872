"""Writing a file so that it is whole, whatever stops us."""

import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from glob import escape
from pathlib import Path

from headjudge.core.errors import Problem, Refusal

_ABANDONED_SECONDS = 3_600


def save_text(path: Path, text: str) -> None:
    """Save text as UTF-8, or refuse with the cause. A link is followed, as by a shell's `>`."""
    content = text.encode(errors="replace")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device, such as /dev/stdout
            path.write_bytes(content)
        else:
            replace_whole(Path(os.path.realpath(path)), [content])
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refusal(Problem(f"cannot write the file: {error.strerror}", str(path))) from None


def replace_whole(path: Path, chunks: Iterable[bytes]) -> None:
    """Write a hidden draft, then rename it: the file is the old one or the new, never a part."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.new")
    try:
        with draft.open("xb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_old_drafts(path: Path) -> None:
    """Remove what killed processes left of their drafts of this file."""
    for draft in path.parent.glob(f".{escape(path.name)}.*.new"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
