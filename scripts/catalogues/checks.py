"""What can be wrong with a catalogue, short of its meaning."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from .catalogue import Catalogue, Key

PLACEHOLDER = re.compile(r"%L?\d+")
KEPT_AS_THEY_ARE = {
    "placeholders": PLACEHOLDER,
    "options": re.compile(r"(?<![A-Za-z-])--[a-z][a-z-]*[a-z]"),
    "HTML tags and file patterns": re.compile(r"</?[a-z]\w*>|\*\.\w+|;;|\[\*\]"),
    "line ends": re.compile(r"\n"),
}
MNEMONIC = re.compile(r"(?<!&)&[^\s&]")
# With what groups its digits, as 100,000 is 100 000 in German.
NUMBER = re.compile(r"\d+(?:[, \u202f]\d{3}(?!\d))*(?:\.\d+)?")


def _numbers(text: str) -> set[str]:
    # Chinese counts in ten thousands: 8 million is 800 万.
    text = re.sub(r"(\d+)00 万", r"\1", PLACEHOLDER.sub("", text))
    return {re.sub(r"[, \u202f]", "", number) for number in NUMBER.findall(text)}


def fault_of(source: str, translation: str) -> str | None:
    if not translation:
        return "is not translated"
    for name, pattern in KEPT_AS_THEY_ARE.items():
        if Counter(pattern.findall(source)) != Counter(pattern.findall(translation)):
            return f"has other {name} than its translation {translation!r}"
    if len(MNEMONIC.findall(source)) != len(MNEMONIC.findall(translation)):
        return f"and its translation {translation!r} must both have a & for the keyboard, or neither"
    if not _numbers(source) <= _numbers(translation):
        return f"has a number that its translation {translation!r} lacks"
    return None


def faults(catalogue: Catalogue, wanted: Collection[Key]) -> Iterator[str]:
    for key in sorted({*catalogue, *wanted}):
        if key not in wanted:
            fault: str | None = "is no longer in the code"
        else:
            fault = fault_of(key.source, catalogue[key]) if key in catalogue else "is missing"
        if fault:
            yield f"{key.context}: {key.source!r} {fault}"
