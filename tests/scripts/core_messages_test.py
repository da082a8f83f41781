"""Which templates are found in the core's C++."""

import tempfile
import unittest
from pathlib import Path

from catalogues.core_messages import NOT_MESSAGES, core_messages


def templates_of(code, file="core/spec/spec.cpp", ignored=""):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {file: code, NOT_MESSAGES: ignored}.items():
            path = Path(folder) / name
            path.parent.mkdir(parents=True)
            path.write_text(text, encoding="utf-8")
        return {text for text, note in core_messages(Path(folder)).items() if note.startswith(file)}


class CoreMessagesTest(unittest.TestCase):
    def test_finds_each_way_of_making_a_sentence(self):
        for code, expected in {
            'fail("the file " "is empty");': {"the file is empty"},
            'fail("no kernel is named \'" + name + "\'. Check the name.");': {
                "no kernel is named '%1'",
                "Check the name",
            },
            'fmt::format("took {:.1f} ms of {}", a, b);': {"took %1 ms of %2"},
            'return "it is " + std::string(fast ? "too fast" : "too slow");': {"it is too fast", "it is too slow"},
            'fmt::format("left out {}", countOf(n, "config"));': {"left out %1", "%1 config", "%1 configs"},
            'names = {/*word*/ "registers", "vgpr"};': {"registers"},
        }.items():
            with self.subTest(code):
                self.assertEqual(templates_of(code), expected)

    def test_leaves_out_what_no_user_reads(self):
        for code in (
            '// fail("in a comment");',
            'if (line == "no such device") {}',
            'line.starts_with("no such device");',
            'run("SELECT name FROM sweeps");',
            'auto file = R"(int main() {\nreturn some value;\n})";',
        ):
            with self.subTest(code):
                self.assertEqual(templates_of(code), set())

    def test_leaves_out_what_is_listed(self):
        code = 'column("Kernel Name"); fail("it is empty");'
        self.assertEqual(templates_of(code, ignored="Kernel Name\n"), {"it is empty"})
        self.assertEqual(templates_of(code, file="core/export/cpp_style.cpp"), set())

    def test_finds_the_description_of_an_example(self):
        spec = '{\n  // a comment\n  "description": "A tiled product",\n  "name": "two words"\n}'
        self.assertEqual(templates_of(spec, file="kernels/gemm.json"), {"A tiled product"})
