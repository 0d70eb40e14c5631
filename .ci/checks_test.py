"""Shows that the project's own checks catch what they are for."""

import tempfile
import unittest
from pathlib import Path

import layers
import prose
import units


class ChecksTest(unittest.TestCase):
    def tree(self, files: dict[str, str]) -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        for name, text in files.items():
            file = Path(folder.name, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
        return Path(folder.name)

    def test_an_include_from_a_later_layer(self) -> None:
        root = self.tree({"core/text/a.cpp": '#include "core/io/b.hpp"',
                          "core/io/b.cpp": '#include "core/text/a.hpp"'})
        self.assertEqual(layers.against_the_layers(layers.includes(root)),
                         ["core/text/a.cpp includes core/io/b.hpp, from a later layer"])

    def test_a_circle_of_three_folders(self) -> None:
        files = {f"core/io/{own}/x.cpp": f'#include "core/io/{other}/x.hpp"'
                 for own, other in zip("abc", "bca")}
        self.assertEqual(len(layers.circles(layers.includes(self.tree(files)))), 1)
        del files["core/io/c/x.cpp"]
        self.assertEqual(layers.circles(layers.includes(self.tree(files))), [])

    def test_too_many_folders(self) -> None:
        for count, faults in ((10, 0), (11, 1)):
            root = self.tree({f"ui/{number}/x.cpp": "" for number in range(count)})
            self.assertEqual(len(layers.crowds(root)), faults)

    def test_prose_outside_tr(self) -> None:
        for code in ('f("No such file.");', 'tr("%1").arg("the goal");', 'n + " moves";',
                     'f(1\'000, "Cancel");', '// not translated\nf();\n\nf("Cancel");'):
            self.assertEqual(len(prose.untranslated(code)), 1, code)
        for code in ('tr("No such " "file.");', 'trn("%n move", "%n moves", f(n));', 'f("goal-test", \'"\');',
                     'f(R"(digraph of it)");', 'f("Arad"); // not translated', '// says "No such file."'):
            self.assertEqual(prose.untranslated(code), [], code)

    def test_folders_with_the_same_private_name_stay_apart(self) -> None:
        root = self.tree({f"{folder}/x.cpp": f"namespace {{\nint {name}() {{}}\n}} // namespace\n"
                          for folder, name in zip("abc", "ffg")})
        a, b, c = sorted(root.glob("*/x.cpp"))
        self.assertEqual(units.united([a, b, c]), [[a, c], [b]])

    def test_only_headers_that_all_ask_for_are_precompiled(self) -> None:
        root = self.tree({"a.cpp": "#include <map>\n#include <set>\n", "b.cpp": "#include <map>\n"})
        self.assertEqual([headers for _, headers in units.sharing_headers(list(root.iterdir()))], [["map"]])


if __name__ == "__main__":
    unittest.main()
