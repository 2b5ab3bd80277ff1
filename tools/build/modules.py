"""What the linker needs to know about a module: its imports, and where each global comes from."""

import ast
from collections.abc import Container, Iterator, Mapping
from importlib.util import resolve_name

from tools.build.names import Function, bound_by

Origin = tuple[str, str]  # a module, and a name in it

_GAMES = "pocket.games"


def module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


def as_source(tree: ast.Module, keeps_lines: bool) -> str:
    """With `keeps_lines`, each statement starts on the line where it was written."""
    for node in ast.walk(tree):
        match node:  # with the brackets of `a, b = (c, d)`, the board would really make a tuple
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    lines = list(filter(None, ast.unparse(tree).split("\n")))
    if keeps_lines:
        added = 0
        for written, now in zip(_starts(tree), _starts(ast.parse("\n".join(lines))), strict=True):
            gap = written - now - added
            lines[now - 1], added = "\n" * gap + lines[now - 1], added + max(gap, 0)
    return "\n".join(lines) + "\n"


def _starts(node: ast.AST) -> Iterator[int]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt | ast.ExceptHandler):
            yield getattr(child, "lineno", 0)
            yield from _starts(child)


def _called(call: ast.Call) -> str:
    """The name of the function or method, if it has one."""
    return getattr(call.func, "attr", getattr(call.func, "id", ""))


class Module:
    def __init__(self, path: str, tree: ast.Module) -> None:
        self.path, self.tree = path, tree
        self.name, self.is_package = module_name(path), path.endswith("/__init__.py")
        outer, _, self.leaf = self.name.rpartition(".")
        self.package = self.name if self.is_package else outer
        self.nodes = list(ast.walk(tree))
        self.has_classes = any(isinstance(node, ast.ClassDef) for node in self.nodes)
        self.knows_its_place = any(
            isinstance(node, ast.Name) and node.id in ("__file__", "__name__", "globals")
            for node in self.nodes
        )
        self.loads_by_variable = any(
            isinstance(node, ast.Call)
            and _called(node) == "load"
            and not all(isinstance(argument, ast.Constant) for argument in node.args)
            for node in self.nodes
        )
        self.origins: dict[str, Origin] = {}
        for statement in self.tree.body:
            for name, origin in self._bindings(statement):
                agrees = self.origins.get(name, origin) == origin
                self.origins[name] = origin if agrees else (self.name, name)
        for node in self.nodes:
            if isinstance(node, ast.Global):
                self.origins |= {name: (self.name, name) for name in node.names}

    def source_of(self, node: ast.ImportFrom) -> str:
        return resolve_name("." * node.level + (node.module or ""), self.package)

    def imports(self, node: ast.AST, known: Container[str]) -> list[str]:
        """The modules of the program that a statement names."""
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            source = self.source_of(node)
            whole = [f"{source}.{alias.name}" for alias in node.names]
            names = [name if name in known else source for name in whole]
        return [name for name in names if name in known]

    def imported_whole(self, known: Container[str]) -> Iterator[str]:
        for node in self.nodes:
            if isinstance(node, ast.Import):
                yield from self.imports(node, known)
            elif isinstance(node, ast.ImportFrom):
                yield from set(self.imports(node, known)) - {self.source_of(node)}

    def loads(self, known: Mapping[str, "Module"]) -> Iterator[tuple[str, bool]]:
        """Each module that a string may name, and whether it is loaded with this one still there.

        A name may reach the loader through a variable, so any string with a dot counts. One too
        many only leaves a module in a file of its own. A bare word counts if it is given to load(),
        or if the game gives load() a variable somewhere.
        """
        called_with = {
            node.args[0]: _called(node)
            for node in self.nodes
            if isinstance(node, ast.Call) and node.args
        }
        # A game names its own modules without their package, and the shell those of any game.
        own = [game for game in known if game.rpartition(".")[0] == _GAMES]
        home = [game for game in own if f"{self.name}.".startswith(game + ".")]
        beside = (known[name] for game in home for name in known if name.startswith(game))
        any_word = any(module.loads_by_variable for module in beside)
        for node in self.nodes:
            if isinstance(node, ast.Constant) and called_with.get(node) not in ("text", "count"):
                text = str(node.value)
                if not ("." in text or any_word or called_with.get(node) == "load"):
                    continue
                names = {text, *(f"{game}.{text}" for game in home or own)}
                names |= {name.rpartition(".")[0] for name in names}  # it may be `module.Class`
                for name in names & known.keys():
                    yield name, called_with.get(node) in ("load", "open")

    def can_rename(self, name: str) -> bool:
        """Not if the same name is also a parameter, or is bound in a way that `rename` misses."""
        methods: set[ast.AST] = set()
        for node in self.nodes:
            if isinstance(node, ast.ClassDef):
                methods.update(line for line in node.body if isinstance(line, Function))
                inside = [each for line in node.body for each in _in_own_scope(line)]
                if any(name in bound_by(each) for each in inside):
                    if any(isinstance(each, ast.Name) and each.id == name for each in inside):
                        return False
        handled = {*methods, *self._top_binders()}
        return not any(
            name in bound_by(node) and node not in handled and not isinstance(node, ast.Name)
            for node in self.nodes
        )

    def rename(self, name: str, new_name: str) -> None:
        for node in self.nodes:
            if isinstance(node, ast.Name) and node.id == name:
                node.id = new_name
        for binder in self._top_binders():
            if name in bound_by(binder):
                setattr(binder, "asname" if isinstance(binder, ast.alias) else "name", new_name)

    def _top_binders(self) -> Iterator[ast.AST]:
        for statement in self.tree.body:
            if isinstance(statement, ast.ImportFrom):
                yield from statement.names
            elif isinstance(statement, Function | ast.ClassDef):
                yield statement

    def _bindings(self, statement: ast.stmt) -> Iterator[tuple[str, Origin]]:
        if isinstance(statement, ast.ImportFrom):
            for alias in statement.names:
                yield alias.asname or alias.name, (self.source_of(statement), alias.name)
        elif isinstance(statement, ast.Import):
            for alias in statement.names:
                yield bound_by(alias)[0], ("", alias.name)
        else:
            for node in _in_own_scope(statement):
                yield from ((name, (self.name, name)) for name in bound_by(node))


def _in_own_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The node and those below it, but not the insides of functions, classes and comprehensions."""
    yield node
    if isinstance(node, Function | ast.ClassDef):
        children: list[ast.AST] = [*node.decorator_list]
    elif isinstance(node, ast.comprehension):
        children = [node.iter]
    else:
        children = [] if isinstance(node, ast.Lambda) else list(ast.iter_child_nodes(node))
    for child in children:
        yield from _in_own_scope(child)
