"""Finds the texts that C++ code puts together from literals, `+`, `?:` and fmt::format, as templates with holes."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

TOKEN = re.compile(
    r"""(?P<word>/\*word\*/)
      | (?P<skip>//[^\n]*|/\*.*?\*/|^\s*\#[^\n]*)
      | R"(?P<fence>\w*)\((?P<raw>.*?)\)(?P=fence)"
      | (?P<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])')
      | \d[\w.']* | \w+(?:::\w+)* | \+\+ | \+= | [=!<>]= | << | && | \|\| | :: | \S""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
FORMAT_FIELD = re.compile(r"(\{\{|\}\}|\{\d*(?::(?:[^{}]|\{\})*)?\})")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
SEPARATORS = {",", ";", "=", "+=", "<<", "return", "throw", "else"}
# Text that the code looks for is not text that it shows.
COMPARISONS = {"==", "!="}
SEARCHES = re.compile(r"static_assert|(starts|ends)_with|r?find.*|contains.*|replaceAll|is[A-Z].*|has[A-Z].*")


@dataclass(frozen=True)
class Hole:
    """A part that is only known at run time. `code` is the expression that gives it."""

    code: str


@dataclass(frozen=True)
class Text:
    value: str
    is_marked_word: bool = False


@dataclass(frozen=True)
class Group:
    opener: str
    items: Sequence["Item"]


Item = str | Text | Group
Template = tuple[str | Hole, ...]


def _text_of(token: re.Match[str]) -> str | None:
    if token["text"]:
        return re.sub(r"\\(.)", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), token["text"][1:-1])
    # A raw string of several lines is a file's content.
    return token["raw"] if token["raw"] and "\n" not in token["raw"] else None


def _parse(tokens: Iterator[re.Match[str]]) -> list[Item]:
    items: list[Item] = []
    marked = False
    for token in tokens:
        if (text := _text_of(token)) is not None:
            if items and isinstance(items[-1], Text):
                items[-1] = Text(items[-1].value + text)
            else:
                items.append(Text(text, marked))
        elif token[0] in CLOSERS:
            items.append(Group(token[0], _parse(tokens)))
        elif token[0] in CLOSERS.values():
            break
        elif not token["skip"] and not token["word"]:
            items.append(token[0])
        marked = bool(token["word"])
    return items


def _split(items: Sequence[Item], separators: set[str]) -> list[list[Item]]:
    parts: list[list[Item]] = [[]]
    for item in items:
        if isinstance(item, str) and item in separators:
            parts.append([])
        else:
            parts[-1].append(item)
    return parts


def _code_of(items: Sequence[Item]) -> str:
    def spelling(item: Item) -> str:
        if isinstance(item, Group):
            return item.opener + _code_of(item.items) + CLOSERS[item.opener]
        return f'"{item.value}"' if isinstance(item, Text) else item

    return "".join(map(spelling, items))


def _products(choices: Sequence[Sequence[Template]]) -> list[Template]:
    return [tuple(itertools.chain(*chosen)) for chosen in itertools.product(*choices)]


class Scanner:
    """`templates` has one entry for each way through a text's conditions; `words` those marked with /*word*/."""

    def __init__(self, source: str) -> None:
        self.templates: list[Template] = []
        self.words: list[str] = []
        self._scan(_parse(TOKEN.finditer(source)))

    def _scan(self, items: Sequence[Item]) -> None:
        for expression in _split(items, SEPARATORS):
            self.templates += self._evaluate(expression)

    def _evaluate(self, items: Sequence[Item]) -> list[Template]:
        if "?" in items:
            branches = _split(items, {":"})
            return [text for branch in branches for text in self._evaluate(_split(branch, {"?"})[-1])]
        if any(sign in items for sign in COMPARISONS):
            return [(Hole(_code_of(items)),)]
        if "+" in items:
            return _products([self._evaluate(term) for term in _split(items, {"+"})])
        return self._evaluate_term(items)

    def _evaluate_term(self, items: Sequence[Item]) -> list[Template]:
        match items:
            case [Text(value, is_marked_word)]:
                self.words += [value] if is_marked_word else []
                return [(value,)]
            case [Group("(", inner)] | ["std::string", Group("(", inner)] if "," not in inner:
                return self._evaluate(inner)
            case ["fmt::format", Group("(", [Text(pattern), *arguments])]:
                return self._format(pattern, _split(arguments, {","})[1:])
            case ["countOf", Group("(", arguments)]:
                count, noun = _split(arguments, {","})[0], _split(arguments, {","})[-1]
                self.templates += _products([[(Hole(_code_of(count)), " ")], self._evaluate(noun), [("",), ("s",)]])
            case ["unknownWord", Group("(", [Text(noun), *_])]:
                self.templates.append((f"unknown {noun} ", Hole("the word")))
            case _:
                self._scan_inside(items)
        return [(Hole(_code_of(items)),)]

    def _scan_inside(self, items: Sequence[Item]) -> None:
        for before, item in zip(["", *items], items, strict=False):
            if isinstance(item, Text):
                self.templates += self._evaluate([item])
            elif isinstance(item, Group) and not (
                item.opener == "(" and isinstance(before, str) and SEARCHES.fullmatch(before)
            ):
                self._scan(item.items)

    def _format(self, pattern: str, arguments: Sequence[Sequence[Item]]) -> list[Template]:
        choices: list[Sequence[Template]] = []
        position = 0
        for index, piece in enumerate(FORMAT_FIELD.split(pattern)):
            if index % 2 == 0 or piece in ("{{", "}}"):
                choices.append([(piece[0] if index % 2 else piece,)])
                continue
            number = piece[1:-1].partition(":")[0]
            argument = int(number) if number else position
            position += piece.count("{")
            choices.append(self._evaluate(arguments[argument] if argument < len(arguments) else []))
        return _products(choices)
