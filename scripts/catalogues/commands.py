"""The commands of scripts/translations."""

import argparse
import re
import sys
from pathlib import Path

from .catalogue import Catalogue, CatalogueError, Key, read_catalogue, write_catalogue
from .checks import PLACEHOLDER, fault_of, faults
from .sources import SourceError, source_texts

SHORTCUT = re.compile(r"((Ctrl|Shift|Alt)\+)+(\w|F\d+|%1|[^\w\s])|F\d+")


def _catalogue_files(root: Path) -> dict[str, Path]:
    return {path.stem.removeprefix("gridtune_"): path for path in sorted(root.glob("translations/gridtune_*.ts"))}


def _quoted(text: str) -> str:
    return '"' + text.replace("\n", r"\n") + '"'


def _read_answers(path: Path) -> dict[tuple[str, str], str]:
    """By language and English text, from what update() printed."""
    answers = {}
    source = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if entry := re.fullmatch(r'(\w+) +"(.*)"\s*', line):
            language, text = entry[1], entry[2].replace(r"\n", "\n")
            if language == "en":
                source = text
            else:
                answers[language, source] = text
    return answers


def _needs_no_translation(source: str) -> bool:
    return bool(SHORTCUT.fullmatch(source)) or not re.search(r"[A-Za-z.,:;]", PLACEHOLDER.sub("", source))


def _updated(old: Catalogue, wanted: list[Key]) -> Catalogue:
    """A text that moved to another class takes its translation along."""
    elsewhere = {(key.source, key.comment): text for key, text in old.items() if text}
    return {
        key: old.get(key)
        or elsewhere.get((key.source, key.comment))
        or (key.source if _needs_no_translation(key.source) else "")
        for key in wanted
    }


def update(root: Path, answers_file: Path | None) -> int:
    wanted = source_texts(root)
    answers = _read_answers(answers_file) if answers_file else {}
    left: dict[str, dict[str, str]] = {}
    for language, path in _catalogue_files(root).items():
        catalogue = _updated(read_catalogue(path), list(wanted))
        for key in wanted:
            if fault_of(key.source, catalogue[key]):
                catalogue[key] = answers.get((language, key.source)) or catalogue[key]
            if fault := fault_of(key.source, catalogue[key]):
                left.setdefault(key.source, {})[language] = catalogue[key]
                if catalogue[key]:
                    print(f"{path.name}: {key.source!r} {fault}", file=sys.stderr)
        write_catalogue(path, language, catalogue)
    notes = {key.source: note for key, note in wanted.items()}
    for source, translations in left.items():
        print(f"# {notes[source]}\nen    {_quoted(source)}")
        print(*(f"{language:5} {_quoted(text)}" for language, text in translations.items()), sep="\n", end="\n\n")
    print(f"Texts left to translate: {len(left)}", file=sys.stderr)
    return 0


def check(root: Path) -> int:
    wanted = source_texts(root)
    files = _catalogue_files(root).values()
    found = [f"{path.name}: {fault}" for path in files for fault in faults(read_catalogue(path), wanted)]
    if found:
        print(*found, "Run 'scripts/translations update', as docs/translating.md says.", sep="\n", file=sys.stderr)
        return 1
    print(f"All {len(wanted)} texts are translated in {', '.join(path.name for path in files)}.")
    return 0


def main(root: Path) -> int:
    parser = argparse.ArgumentParser(description="Keeps the catalogues in step with the code.")
    parser.add_argument("--root", type=Path, default=root, help="the source tree (default: this one)")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("check", help="fail if a text is missing, unfinished or obsolete, or its translation is unfit")
    updating = commands.add_parser("update", help="add and remove texts, and print those that are left to translate")
    updating.add_argument("answers", type=Path, nargs="?", help="what an earlier update printed, filled in")
    arguments = parser.parse_args()
    try:
        return check(arguments.root) if arguments.command == "check" else update(arguments.root, arguments.answers)
    except (CatalogueError, SourceError, OSError) as problem:
        print(problem, file=sys.stderr)
        return 1
