"""Runs scripts/translations on a small source tree, as a developer and CI would."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from catalogues.checks import fault_of

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/translations"


def widget(body, name="Panel", macro="Q_OBJECT"):
    return f"class {name} : public QWidget {{\n{macro}\nvoid fill();\n}};\nvoid {name}::fill() {{ {body} }}\n"


class FaultTest(unittest.TestCase):
    def test_accepts_what_languages_differ_in(self):
        for source, translation in (
            ("%1 of %2", "%2 中的 %1"),
            ("&File", "文件(&F)"),
            ("at most 100,000 rows", "höchstens 100 000 Zeilen"),
            ("over 8 million values", "超过 800 万个值"),
        ):
            with self.subTest(source):
                self.assertIsNone(fault_of(source, translation))

    def test_refuses_what_would_mislead(self):
        for source, translation, fault in (
            ("Open", "", "not translated"),
            ("%1 of %2", "%1 von %1", "placeholders"),
            ("Use --fresh", "Nutzen Sie --frisch", "options"),
            ("<b>Run</b>", "<b>Lauf", "tags"),
            ("one\ntwo", "eins zwei", "line ends"),
            ("&File", "Datei", "keyboard"),
            ("95% confidence", "90% Konfidenz", "number"),
            ("within 0.5%", "bis 0,5%", "number"),
            ("over 8 million values", "超过 8000 万个值", "number"),
        ):
            with self.subTest(translation):
                self.assertIn(fault, fault_of(source, translation))


class CommandsTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write("translations/not_messages.txt", "")
        self.write("translations/gridtune_de.ts", "<TS/>")
        self.write("app/main.cpp", "")
        self.write("widgets/panel.cpp", widget('tr("Open %1\\nnow");'))
        listed = self.run_script("update").stdout
        answers = re.sub(r'en +"(.*)"\nde +""', r'en "\1"\nde "übersetzt: \1"', listed)
        self.write("todo.txt", answers)
        self.assertIn("left to translate: 0", self.run_script("update", self.root / "todo.txt").stderr)
        self.assertEqual(self.run_script("check").returncode, 0)

    def write(self, name, text):
        (self.root / name).parent.mkdir(exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def catalogue(self):
        return (self.root / "translations/gridtune_de.ts").read_text(encoding="utf-8")

    def run_script(self, *arguments):
        command = [sys.executable, SCRIPT, "--root", self.root, *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    def assert_check_fails(self, reason):
        run = self.run_script("check")
        self.assertEqual(run.returncode, 1)
        self.assertIn(reason, run.stderr)

    def test_a_new_text_fails_until_it_is_translated(self):
        self.write("app/main.cpp", widget('tr("Close");', "Window"))
        self.assert_check_fails("Window: 'Close' is missing")
        self.assertIn('en    "Close"', self.run_script("update").stdout)
        self.assert_check_fails("Window: 'Close' is not translated")

    def test_a_new_message_of_the_core_fails(self):
        self.write("core/load.cpp", 'throw Error("cannot read " + name);')
        self.assert_check_fails("Core: 'cannot read %1' is missing")

    def test_a_translation_marked_unfinished_fails(self):
        unfinished = self.catalogue().replace("<translation>", '<translation type="unfinished">', 1)
        self.write("translations/gridtune_de.ts", unfinished)
        self.assert_check_fails("is not translated")

    def test_a_removed_text_fails_until_the_update(self):
        self.write("widgets/panel.cpp", "")
        self.assert_check_fails("is no longer in the code")
        self.run_script("update")
        self.assertEqual(self.run_script("check").returncode, 0)

    def test_a_moved_text_keeps_its_translation(self):
        self.write("widgets/panel.cpp", widget('tr("Open %1\\nnow");', "Dock"))
        self.assertEqual(self.run_script("update").stdout, "")
        self.assertRegex(self.catalogue(), r"(?s)<name>Dock</name>.*übersetzt: Open %1\nnow")
        self.assertIn("Model-translated", self.catalogue())

    def test_a_text_that_would_not_be_found_at_run_time_fails(self):
        self.write("app/main.cpp", widget('tr("Close");', "Window", macro=""))
        self.assert_check_fails("lacks Q_OBJECT")

    def test_a_plural_form_fails(self):
        self.write("app/main.cpp", widget('tr("%n configs", nullptr, count);', "Window"))
        self.assert_check_fails("%n is not supported")

    def test_a_catalogue_with_a_merge_conflict_is_named(self):
        self.write("translations/gridtune_de.ts", "<<<<<<< HEAD\n" + self.catalogue())
        self.assert_check_fails("gridtune_de.ts is no valid XML")
