import ast
import json
import random
import re
import subprocess
import sys

import pytest

from pocket.games import NAMES
from tests.support.command import environment
from tests.support.drives import write
from tests.support.shared import ROOT
from tools import build
from tools.build import linking
from tools.build.modules import as_source

PROGRAM = {
    "p/__init__.py": "from .rules import total\nfrom .clash import other\n",
    "p/terms.py": "SIZE = [7]\ndef _0(): return 1\ndef one(): return _0()\n",
    "p/rules.py": "from .terms import one as first\nfrom q.far import seven\n"
    "def _0(): return 10\ndef total(): return first() + _0() + seven\n",
    "p/clash.py": "SIZE = [8]\nother = SIZE\n",
    "q/__init__.py": "",
    "q/far.py": "from p.terms import SIZE\nseven = SIZE[0]\n",
    "q/helper.py": "def max(a): return -a\nclass Part:\n def max(self): return max(2)\n",
    "q/named.py": "value = 1\n",
    "q/main.py": "from .helper import Part\nfrom .named import value\n"
    "result = Part().max(), max(value, 3), 'q.named'\n",
}
PLAYER = """
import json, sys, zlib
sys.path[:0] = sys.argv[1:]
import pocket
from sim.handheld import Handheld
assert pocket.__file__.startswith(sys.argv[1])
for game, words in json.load(sys.stdin).items():
    handheld = Handheld(1, "en", game)
    print(game, [zlib.crc32(handheld.press(word).frame) for word in words])
"""


def python(*words, **more):
    call = [sys.executable, "-P", "-c", *map(str, words)]
    done = subprocess.run(call, env=environment(), capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def link(program, public=frozenset()):
    trees = linking.link({path: ast.parse(source) for path, source in program.items()}, public)
    return {path: as_source(tree, False) for path, tree in trees.items()}


@pytest.mark.parametrize("call, is_joined", [("open", True), ("load", True), ("open_page", False)])
def test_what_an_overlay_shares_with_its_screen_is_joined_but_not_a_page_s(call, is_joined):
    game = {
        "__init__": "",
        "play": f"from .table import draw\ndef pause(shell): shell.{call}('help.Help')",
        "table": "def draw(): pass",
        "help": "from .table import draw\nclass Help: pass",
    }
    linked = link({f"lib/pocket/games/fifth/{name}.py": game[name] for name in game})
    assert ("lib/pocket/games/fifth/table.py" not in linked) == is_joined
    assert ("from .play import draw" in linked["lib/pocket/games/fifth/help.py"]) == is_joined


def test_joined_modules_keep_their_own_globals_and_can_still_be_imported(tmp_path):
    linked = link(PROGRAM, {"p.rules", "p.terms", "p.clash"})
    assert len(PROGRAM.keys() - linked.keys()) == 3 and {"q/named.py", "q/far.py"} < linked.keys()
    write(tmp_path, {path: source.encode() for path, source in linked.items()})
    check = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import p.rules, p.terms, p.clash, "
        "q.main; print(p.rules.total(), p.terms.SIZE, p.clash.SIZE, p.other, q.main.result)"
    )
    assert python(check) == "18 [7] [8] [8] (-2, 3, 'q.named')\n"


def test_what_is_compiled_plays_as_the_source_does(tmp_path):
    origins = build._program()
    # The simulator is built with the program wherever it imports the shell's parts.
    origins |= {f"sim/{name}.py": ROOT / f"sim/{name}.py" for name in ("handheld", "flash")}
    files = {path: origin.read_bytes() for path, origin in origins.items() if path[-3:] != ".py"}
    files |= {path: text.encode() for path, text in build.modules(origins).items()}
    assert "lib/pocket/shell/loop.py" not in files
    files["sim/__init__.py"] = f"__path__.append({str(ROOT / 'sim')!r})".encode()
    write(tmp_path, files)
    chance, keys = random.Random(1), "A A A B up down down left right B:long B+left".split()
    walks = json.dumps({game: chance.choices(keys, k=400) for game in NAMES})
    built = python(PLAYER, tmp_path, tmp_path / "lib", ROOT, input=walks)
    assert built == python(PLAYER, ROOT / "lib", ROOT, input=walks)


def test_no_built_module_makes_a_tuple_only_to_take_it_apart():
    bracketed = re.compile(r"^ *[\w.]+, [\w.]+ = \([^()]*,[^()]*\)$", re.MULTILINE)
    assert bracketed.search("a.b, c = (d, e)")
    assert [
        path for path, text in build.modules(build.sources("any")).items() if bracketed.search(text)
    ] == []


@pytest.mark.parametrize("argument, is_joined", [("'help'", True), ("name", False)])
def test_a_bare_word_names_a_module_only_where_it_can_reach_the_loader(argument, is_joined):
    game = {
        "__init__": "",
        "play": "from .table import draw\nKIND = 'table'\n"
        f"def more(shell, name): shell.load({argument})",
        "table": "def draw(): pass",
        "help": "class Help: pass",
    }
    linked = link({f"lib/pocket/games/fifth/{name}.py": game[name] for name in game})
    assert ("lib/pocket/games/fifth/table.py" not in linked) == is_joined
