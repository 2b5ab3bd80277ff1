"""The one place where code is loaded by name, and unloaded again to give the heap back."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from typing import Any

# A build joins small modules into their package, so `engines` itself must go when they do.
_OURS = ("pocket.", "engines", "boards.", "adafruit_")
# A second copy of a class would confuse the tests and tools that share the process.
_CAN_UNLOAD = sys.implementation.name != "cpython"


class Loader:
    """Code stays loaded while it is `kept`, and other code until something else needs its room."""

    def __init__(self) -> None:
        # The board keeps what it still uses of its own modules.
        self.base = {name for name in sys.modules if name.startswith("pocket") or name == "boards"}
        self.core = self.base  # and what the open game needs under all its screens
        self.kept: Collection[str] = self.core  # all of it is loaded
        self.has_leftovers = False  # set by the loop: all that is not kept has had its turn

    def load(self, name: str) -> Any:
        """The module of that full name, such as `pocket.dialogs` or `engines.solver`."""
        if name not in sys.modules:
            if self.has_leftovers:
                self.unload()
            _import(name)
        self.has_leftovers = False
        return sys.modules[name]

    def keep(self) -> set[str]:
        """Keep all that is loaded now."""
        self.kept = kept = set(sys.modules)
        return kept

    def unload(self, has_garbage: bool = False) -> None:
        """Whatever still uses a module that is not kept, such as running work, keeps it alive."""
        self.has_leftovers = False
        # This is needed most when the heap is full, so it makes no list. The board lets a loop
        # delete from its own dict.
        for name in sys.modules if _CAN_UNLOAD and len(sys.modules) > len(self.kept) else ():
            if name not in self.kept and name.startswith(_OURS):
                del sys.modules[name]
                has_garbage = True
                package, _, leaf = name.rpartition(".")
                # A package that goes too is left whole, for its objects that are still in use.
                if package in self.kept and hasattr(sys.modules[package], leaf):
                    delattr(sys.modules[package], leaf)
        if has_garbage:
            collect_garbage()


class _Imported(GeneratorExit):
    """A built module ends with this, as the firmware would collect garbage after each import.

    That takes longer than the import. tools/build/quick_imports.py has the other half.
    """

    def close(self) -> None:
        """Do the rest of the import's work."""
        module = self.args[0]
        package, _, leaf = module.__name__.rpartition(".")
        sys.modules[module.__name__] = module
        if package:
            setattr(sys.modules[package], leaf, module)


def _end_import(name: str) -> None:
    raise _Imported(sys.modules[name])


def _import(name: str) -> None:
    sys.modules["end"] = _end_import  # type: ignore[assignment]
    try:
        while name not in sys.modules:
            try:
                __import__(name)
            except _Imported as imported:
                imported.close()
    finally:
        del sys.modules["end"]


def collect_garbage() -> None:
    """Do this often, and before anything is made that will last.

    The board never moves an object. One made above a pile of garbage stays up there, and enough
    of those leave no gap for a text table, however much is free.
    """
    if _CAN_UNLOAD:
        gc.collect()
        for _ in range(100):  # Allocating searches from the first hole, so plug the small ones.
            object()
