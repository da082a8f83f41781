"""The sentences that the core writes in English, as templates for widgets/language/message_translator.cpp."""

import errno
import os
import re
from collections.abc import Iterator
from pathlib import Path

from .cpp_strings import Hole, Scanner, Template

NOT_MESSAGES = "translations/not_messages.txt"
# Their text is generated code, the vocabulary of other programs' files, or for the terminal alone.
SILENT_FILES = re.compile(
    r"""analysis/(kernel_names|roofline/collect_command)
      | backends/gpu/(compile_unit|cubin|support_headers)
      | backends/host/(convergence|machine|options|tokens|unit)
      | export/(case_lookup|cpp_style|macros_style|rocrand_splice|source_text|t4_writer|unified_diff)
      | formats/(input/units|sweeps/(nvbench|vocabulary)|profiles/nvidia/(ncu_metrics|nvprof_metrics))
      | run/selftest | spec/(draft/(guess_inputs|guess_launch|known_launch)|invocation_line)""",
    re.VERBOSE,
)
NOT_PROSE = re.compile(
    r"""^\s*(\#|//|==|gridtune\ \w+\ --) | ^\s*("\w+":\ |[\[{]\ ?")
      | \b(SELECT|INSERT|UPDATE|DELETE|PRAGMA|CREATE|WHERE|AND)\b
      | \ //\ [A-Z] | is_host\ else | __attribute__ | __gridtune | ^(\w+,\ )+\w+$
      | ^[\w\ ]*\b[a-z]+_[a-z_]+\ [a-z]+_[\w\ ]*$""",
    re.VERBOSE,
)
# message_translator.cpp cuts a message at the same places.
SENTENCE_END = re.compile(r"(?<![ .])\.(?: +|$)|(?<=\?) ")
# Specs have comments, so they are no JSON that Python reads.
EXAMPLE_DESCRIPTION = re.compile(r'"description": "(.*)"')
SYSTEM_ERRORS = (errno.ENOENT, errno.EACCES, errno.EPERM, errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EISDIR,
                 errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG, errno.EIO, errno.ENOMEM)  # fmt: skip
# While a template is cut up, each hole is one character from here on.
FIRST_HOLE = 0xE000
HOLES = re.compile("[\ue000-\uf8ff]+")
# Punctuation that joins it to other text, and a hole for the clauses before it, which are matched by themselves.
EDGES = re.compile(rf"^(?:{HOLES.pattern}(?:[:;] |(?=[A-Za-z]{{2}}| [A-Z][a-z]))|[\s,;:])+|[\s,;]+$|: $")


def _is_prose(sentence: str) -> bool:
    has_word = re.search(r"(?<![\w-])[A-Za-z][a-z]+\b", sentence)
    return bool(has_word) and " " in sentence and not NOT_PROSE.search(sentence)


def _sentences(template: Template) -> Iterator[tuple[str, str]]:
    """Each with %1, %2 and so on for its holes, and a note on what they hold."""
    codes = [part.code if isinstance(part, Hole) else "" for part in template]
    flat = "".join(chr(FIRST_HOLE + i) if isinstance(part, Hole) else part for i, part in enumerate(template))
    for line in flat.split("\n"):
        for cut in [] if NOT_PROSE.search(line) else SENTENCE_END.split(line):
            sentence = EDGES.sub("", cut)
            notes = []
            for number, holes in enumerate(HOLES.findall(sentence), 1):
                sentence = sentence.replace(holes, f"%{number}", 1)
                notes.append(f"%{number} is " + " + ".join(codes[ord(hole) - FIRST_HOLE] for hole in holes))
            if _is_prose(sentence):
                yield sentence, "; ".join(notes)


def core_messages(root: Path) -> dict[str, str]:
    """Each template, with a note for its translator."""
    found = {os.strerror(number): "from the C library" for number in SYSTEM_ERRORS}
    for path in sorted(root.glob("kernels/*.json")):
        found |= dict.fromkeys(EXAMPLE_DESCRIPTION.findall(path.read_text(encoding="utf-8")), f"kernels/{path.name}")
    for path in sorted((root / "core").rglob("*.[ch]pp")):
        name = path.relative_to(root / "core")
        if SILENT_FILES.fullmatch(name.with_suffix("").as_posix()):
            continue
        scanner = Scanner(path.read_text(encoding="utf-8"))
        sentences = [sentence for template in scanner.templates for sentence in _sentences(template)]
        for sentence, note in sentences + [(word, "") for word in scanner.words]:
            found.setdefault(sentence, f"core/{name}: {note}".removesuffix(": "))
    ignored = set((root / NOT_MESSAGES).read_text(encoding="utf-8").splitlines())
    return {sentence: note for sentence, note in found.items() if sentence not in ignored}
