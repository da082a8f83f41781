"""Qt's .ts files, in one order and with no line numbers, so that a diff shows only what changed in meaning."""

import itertools
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

HEADER = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: a language model wrote these translations, and no native speaker has reviewed them. -->
<TS version="2.1" language="{language}" sourcelanguage="en">
"""


class CatalogueError(Exception):
    """A .ts file cannot be read."""


class Key(NamedTuple):
    context: str
    source: str
    #: The second argument of tr(), which tells two meanings of one text apart.
    comment: str = ""


#: An empty translation is unfinished.
Catalogue = dict[Key, str]


def key_of(context: ElementTree.Element, message: ElementTree.Element) -> Key:
    return Key(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))


def read_catalogue(path: Path) -> Catalogue:
    try:
        document = ElementTree.parse(path)
    except ElementTree.ParseError as problem:
        raise CatalogueError(f"{path} is no valid XML: {problem}") from problem
    return {
        key_of(context, message): "" if translation.get("type") else translation.text or ""
        for context in document.iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
    }


def write_catalogue(path: Path, language: str, catalogue: Catalogue) -> None:
    lines = []
    for context, keys in itertools.groupby(sorted(catalogue), lambda key: key.context):
        lines += ["<context>", f"    <name>{escape(context)}</name>"]
        for key in keys:
            state = "" if catalogue[key] else ' type="unfinished"'
            lines += ["    <message>", f"        <source>{escape(key.source)}</source>"]
            lines += [f"        <comment>{escape(key.comment)}</comment>"] if key.comment else []
            lines += [f"        <translation{state}>{escape(catalogue[key])}</translation>", "    </message>"]
        lines.append("</context>")
    path.write_text(HEADER.format(language=language) + "\n".join([*lines, "</TS>\n"]), encoding="utf-8")
