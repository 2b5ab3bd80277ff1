"""The evening's menu: who takes part and who plays next, and the way to its tables."""

from __future__ import annotations

from engines.billiards.terms import FEWEST_IN_A_KNOCKOUT, Terms
from pocket.menu import Choice, Item
from pocket.names import MOST, listed
from pocket.results import Values

from .lines import EveningMenu, Number
from .saved.notes import has_open_racks
from .saved.plans import BALLS, POINTS, Plan, knockout_of, sides_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.shell import Shell

_TABLES = range(1, 9)
_PLAYERS = 1  # the line that opens the roster


class Evening(EveningMenu):
    def __init__(
        self,
        shell: Shell,
        back: Any,
        setup: bytes,
        seated: list[int],
        subject: str,
        cursor: int = 0,
        in_roster: int = -1,
    ) -> None:
        """`back` is what leave_for() takes to return to the set-up, whose match this is.

        `subject` is the table at which the standings open, and `in_roster` the roster's cursor.
        """
        super().__init__(shell)
        self._back, self._seated, self._subject = back, seated, subject
        self._terms, self._plan = Terms.unpack(setup), Plan(shell.store, shell.slot)
        self.cursor = cursor
        if in_roster >= 0:
            self.show_roster(in_roster)

    def shown(self) -> None:
        text, plan = self.text, self._plan
        self.title = text("evening")
        label, *rotas = text("rota").split("; ")
        if not knockout_of(Values(self.shell.store, self.shell.slot))[1]:
            rotas.pop()
        self.items = [
            Choice(label, rotas, plan.rota % len(rotas), self._set_rota),
            Item(text("players"), self.show_roster, str(len(plan.roster))),
            Item(text("standings"), self._show_standings),
            Item(text("other tables"), self._show_tables),
            Item(text("knockout…"), self._offer_knockout),
            Number(text("tables"), _TABLES, plan.other_tables + 1, str, self._set_tables),
            Item(text("handicaps"), self._show_handicaps),
            self._question("new evening", False),
            self._question("erase", True),
        ]

    def way_back(self) -> Any:
        state = self._terms.pack(), self._seated, self._subject, self.cursor
        top = self.shell.screen
        in_roster = getattr(top, "cursor", 0) if top is not self and self.cursor == _PLAYERS else -1
        return ("evening.Evening", self._back) + state + (in_roster,)

    def _set_rota(self, rota: int) -> None:
        self._plan.follow(rota, self._seated)
        self.items[_PLAYERS].value = str(len(self._plan.roster))

    def _set_tables(self, tables: int) -> None:
        self._plan.other_tables = tables - 1
        self._plan.keep()

    def show_roster(self, cursor: int = 0) -> None:
        plan = self._plan
        self.shell.open("roster.Roster", plan.roster, plan.keep, self._terms.doubles, MOST, cursor)

    def _show_standings(self) -> None:
        self.shell.leave_for("overview.start", self._subject, self.way_back())

    def _show_tables(self) -> None:
        self.shell.leave_for(
            "other_tables.start", self._terms.pack(), (), self.way_back(), self._back
        )

    def _show_handicaps(self) -> None:
        if listed(self.shell.store):
            kind = POINTS if self._terms.numbered else BALLS
            self.shell.leave_for("handicaps.Handicaps", self.way_back(), kind)
        else:
            self.shell.say(self.text("no names"))

    def _offer_knockout(self) -> None:
        doubles = self._terms.doubles
        sides = sides_of(self._plan.roster, 1 + doubles)
        if len(sides) >= FEWEST_IN_A_KNOCKOUT:
            self.shell.leave_for("overview.seed", sides, self.way_back(), self._back + ((),))
        else:
            self.show_roster()
            self.shell.say(self.text("three pairs" if doubles else "three players"))

    def _question(self, key: str, erase: bool) -> Item:
        shell = self.shell
        label, body, yes, done = self.text(key).split("; ")

        def agreed() -> None:
            evenings = shell.load("saved.evenings")
            evenings.begin_evening(shell.store, shell.slot, shell.session_of(0), erase)
            self._plan = Plan(shell.store, shell.slot)
            shell.say(done)

        def ask() -> None:
            last = shell.session_of(0)
            more = " ¶ " + self.text("kolkhoz ends") if last and has_open_racks(last) else ""
            shell.open("pocket.dialogs.Question", label + "?", body + more, yes, agreed)

        return Item(label, ask)
