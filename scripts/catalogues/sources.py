"""Every text that the code wants translated."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from .catalogue import Key, key_of
from .core_messages import core_messages

CORE_CONTEXT = "Core"


class SourceError(Exception):
    """The code has a text that cannot be translated as it stands, or the texts cannot be listed."""


def _lupdate() -> str:
    folders = os.pathsep.join(["/usr/lib/qt6/bin", "/usr/lib64/qt6/bin", *os.get_exec_path()])
    program = shutil.which("lupdate", path=folders)
    if program is None:
        raise SourceError("lupdate was not found. On Debian: apt install qt6-l10n-tools")
    return program


def _window_texts(root: Path) -> dict[Key, str]:
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder) / "texts.ts"
        command = [_lupdate(), "-silent", "-locations", "absolute", "app", "widgets", "-ts", str(listing)]
        run = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
        # Such as "lacks Q_OBJECT macro": the program would then look in another context than the catalogue has.
        if run.returncode != 0 or run.stderr:
            raise SourceError(f"lupdate cannot tell the context of every text:\n{run.stderr}")
        texts = {}
        for context in ElementTree.parse(listing).iter("context"):
            for message in context.iter("message"):
                place = next(message.iter("location"))
                file = os.path.relpath(Path(folder) / place.get("filename", ""), root)
                texts[key_of(context, message)] = where = f"{file}:{place.get('line')}"
                if message.get("numerus"):
                    raise SourceError(f"{where}: %n is not supported. Write one text for 1 and another for more.")
        return texts


def source_texts(root: Path) -> dict[Key, str]:
    """Each with a note on where it stands."""
    return _window_texts(root) | {Key(CORE_CONTEXT, text): note for text, note in core_messages(root).items()}
