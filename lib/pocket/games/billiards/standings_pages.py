"""The evening's tables: a knockout, the standings, the cross-table, the Kolkhoz and the journal.

up, down    turn the pages of a table; in the journal, choose a match
A           the next table; in the journal, correct or delete that match
right       the next table
left        the table before
B           back
"""

from __future__ import annotations

from pocket.canvas import CENTRE, FOOTER, LINE, RIGHT, WIDTH, draw_heading
from pocket.keys import DOWN, LEFT, UP, A, B
from pocket.names import listed, name_of
from pocket.screen import Screen

from .naming import fitted_people, with_sign
from .saved.match import matches_in
from .saved.tallies import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocket.canvas import Canvas
    from pocket.shell import Shell

    from .saved.match import Match, Shown, Side

_ROWS = 5
_TOP = 11
_BOUTS = 4  # on a page
_NAMES_LEFT = 12
_NAMES_END = 52  # at the least
_GAP = 5  # between columns


class StandingsPages(Screen):
    text_table = "games/billiards/standings"
    is_page = True

    def __init__(
        self, shell: Shell, tables: dict[str, Any], subject: str, cursor: int, back: Any, again: str
    ) -> None:
        """overview.py makes the tables. `again` names its function that does so."""
        super().__init__(shell)
        self._tables, self._back, self._again = tables, back, again
        members, rows = listed(shell.store), tables["standings"] + tables["kolkhoz"]
        self._guests = [name_of(shell.store, row[1]) for row in rows if row[1] not in members]
        self._rounds = [
            (title, bouts[at : at + _BOUTS])
            for title, bouts in tables["bracket"]
            for at in range(0, len(bouts), _BOUTS)
        ]
        most = max([0] + [max([frames or 0 for frames in row]) for row in tables["cross-table"]])
        widest = "0" * len(str(most))
        self._pitch = shell.canvas.font.width(widest + ":" + widest) + _GAP + 1
        self._columns = max(1, (WIDTH - _NAMES_END) // self._pitch)
        count = len(tables["standings"])
        lengths = [
            ("places", _pages(len(tables["places"]), _ROWS)),
            ("bracket", len(self._rounds)),
            ("standings", _pages(count, _ROWS) or int(not tables["kolkhoz"])),
            ("cross-table", _pages(count, _ROWS) * _pages(count, self._columns)),
            ("kolkhoz", _pages(len(tables["kolkhoz"]), _ROWS)),
            ("journal", len(tables["journal"])),  # its matches are counted when it is turned to
        ]
        self._subjects, self._lengths = [name for name, size in lengths if size], dict(lengths)
        self.subject, self.cursor = "", 0  # the page, or in the journal a match from the latest
        self._turn_to(subject)
        if cursor and self.subject == subject:
            self.cursor = min(cursor, self._lengths[subject] - 1)
        if tables["cut"]:
            shell.say(self.text("cut", tables["cut"]))

    def press(self, key: int) -> None:
        if key == B:
            self.shell.leave_for(*self._back)
        elif key == UP or key == DOWN:
            self.cursor = (self.cursor + (1 if key == DOWN else -1)) % self._lengths[self.subject]
        elif key == A and self.subject == "journal":
            match = self._matches(self.cursor, 1)[0]
            self.shell.open("result_form.ResultForm", match, self.way_back())
        else:
            self._turn_to(self._beside(-1 if key == LEFT else 1))

    def way_back(self) -> Any:
        return self._again, self.subject, self._back, self.cursor

    def point(self, x: int, y: int) -> int | None:
        if self.subject != "journal":
            return None
        top = self.cursor - self.cursor % _ROWS
        place, count = top + (y - _TOP + 1) // LINE, self._lengths["journal"]
        if y < _TOP - 1 and x > 96:
            self.cursor = top + _ROWS if top + _ROWS < count else 0
        elif _TOP - 1 <= y < FOOTER and place < count:
            self.cursor = place
            return A
        return None

    def draw(self, canvas: Canvas) -> None:
        subject, text = self.subject, self.text
        is_journal, length = subject == "journal", self._lengths[subject]
        page = self.cursor // _ROWS if is_journal else self.cursor
        if canvas.scene((subject, page)):
            {
                "places": self._draw_places,
                "bracket": self._draw_bracket,
                "standings": self._draw_standings,
                "cross-table": self._draw_cross_table,
                "kolkhoz": self._draw_kolkhoz,
                "journal": self._draw_journal,
            }[subject](canvas, page)
            keys = [text("correct")] if is_journal else [f"▼ {page + 1}/{length}"][: length - 1]
            if len(self._subjects) > 1:
                keys.append(("▶ " if is_journal else "Ⓐ ") + text("to " + self._beside(1)))
            keys.append(text("back") if len(keys) < 2 else "Ⓑ")
            canvas.label(0, FOOTER, WIDTH, " · ".join(keys), CENTRE)
        for row in range(_ROWS if is_journal else 0):
            canvas.highlight(0, _TOP - 1 + row * LINE, WIDTH, LINE, row == self.cursor % _ROWS)

    def _beside(self, step: int) -> str:
        return self._subjects[(self._subjects.index(self.subject) + step) % len(self._subjects)]

    def _turn_to(self, subject: str) -> None:
        self.subject, self.cursor = subject if subject in self._subjects else self._subjects[0], 0
        if self.subject == "journal":
            pages = self._tables["journal"]
            self._counts = [len(list(matches_in(unpack(page), 0))) for _, page in pages]
            self._lengths["journal"] = sum(self._counts)
        for page, (_, bouts) in enumerate(self._rounds if self.subject == "bracket" else ()):
            if any(all(sides) and not figures for sides, figures in bouts):
                self.cursor = page
                break

    def _rows(self, page: int) -> list[Any]:
        rows: list[Any] = self._tables[self.subject]
        return rows[page * _ROWS :][:_ROWS]

    def _draw_places(self, canvas: Canvas, page: int) -> None:
        rows = self._rows(page)
        self._draw_rows(canvas, [place for place, _ in rows], [side for _, side in rows], [])

    def _draw_bracket(self, canvas: Canvas, page: int) -> None:
        title, bouts = self._rounds[page]
        draw_heading(canvas, self.text(*title))
        self._draw_matches(canvas, bouts, 0, _TOP + 1, LINE + 2)

    def _draw_standings(self, canvas: Canvas, page: int) -> None:
        """A row is a place, a person, their margin and their totals."""
        text, rows, all_rows = self.text, self._rows(page), self._tables["standings"]
        matches = [f"{row[3]}:{row[4]}" + (f" ={row[5]}" if row[5] else "") for row in rows]
        columns = [[text("matches")] + matches] if rows else []
        if any(row[3:5] != row[6:] for row in all_rows):
            columns.append([text("frames")] + [f"{row[6]}:{row[7]}" for row in rows])
        if any(row[2] for row in all_rows):
            columns.append(["+/-"] + [with_sign(row[2]) for row in rows])
        self._draw_rows(canvas, [row[0] for row in rows], [row[1:2] for row in rows], columns)
        if not rows:
            canvas.text(WIDTH // 2, 28, text("no matches"), CENTRE)

    def _draw_cross_table(self, canvas: Canvas, page: int) -> None:
        frames = self._tables["cross-table"]
        everybody = list(range(len(frames)))
        down, across = divmod(page, _pages(len(frames), self._columns))
        lines, columns = everybody[down * _ROWS :][:_ROWS], []
        for rival in everybody[across * self._columns :][: self._columns]:
            column = [str(rival + 1)]
            for one in lines:
                won, lost = frames[one][rival], frames[rival][one]
                column.append("·×"[one == rival] if won is None else f"{won}:{lost}")
            columns.append(column)
        sides = [self._tables["standings"][one][1:2] for one in lines]
        self._draw_rows(canvas, [one + 1 for one in lines], sides, columns, self._pitch)

    def _draw_kolkhoz(self, canvas: Canvas, page: int) -> None:
        rows = self._rows(page)
        columns = [
            [self.text("racks")] + [str(row[2]) for row in rows],
            [self.text("points")] + [with_sign(row[3]) for row in rows],
        ]
        self._draw_rows(canvas, [row[0] for row in rows], [row[1:2] for row in rows], columns)

    def _draw_journal(self, canvas: Canvas, page: int) -> None:
        draw_heading(canvas, self.text("journal"), page, _pages(self._lengths["journal"], _ROWS))
        matches, left = self._matches(page * _ROWS, _ROWS), 0
        for row, match in enumerate(matches):
            left = max(left, canvas.text(1, _TOP + row * LINE, str(match.number)) + 2)
        shown = [([match.side(0), match.side(1)], match.figures) for match in matches]
        self._draw_matches(canvas, shown, left, _TOP, LINE)

    def _matches(self, skipped: int, count: int) -> list[Match]:
        """The latest first."""
        found: list[Match] = []
        for at in range(len(self._counts) - 1, -1, -1):
            if skipped < self._counts[at] and len(found) < count:
                top, page = self._tables["journal"][at]
                matches = list(matches_in(unpack(page), top))
                matches.reverse()
                found += matches[max(0, skipped) :]
            skipped -= self._counts[at]
        return found[:count]

    def _draw_matches(
        self, canvas: Canvas, matches: Sequence[Shown], left: int, y: int, pitch: int
    ) -> None:
        results = ["{}:{}".format(*figures) if figures else "-" for _, figures in matches]
        middle, gap = (left + WIDTH) // 2, max(map(canvas.font.width, results)) // 2 + 4
        names = self._names([one for sides, _ in matches for one in sides], middle - left - gap - 1)
        for row, result in enumerate(results):
            canvas.text(middle - gap, y, names[2 * row], RIGHT)
            canvas.text(middle, y, result, CENTRE)
            canvas.text(middle + gap + 1, y, names[2 * row + 1])
            if result != "-":  # a name may end in a figure
                canvas.invert(middle - gap + 2, y - 1, 2 * gap - 3, LINE)
            y += pitch

    def _draw_rows(
        self,
        canvas: Canvas,
        places: list[int],
        sides: Sequence[Side],
        columns: list[list[str]],
        pitch: int = 0,
    ) -> None:
        """A column is its heading and its cells. The last ones go if the names need their room."""
        draw_heading(canvas, self.text(self.subject))
        widths = [pitch or max(map(canvas.font.width, column)) + _GAP for column in columns]
        while len(widths) > 1 and sum(widths) > WIDTH - _NAMES_END + _GAP:
            widths.pop()
        x = WIDTH - sum(widths) + _GAP // 2
        for row, name in enumerate(self._names(sides, min(x, WIDTH) - _NAMES_LEFT - 1)):
            canvas.text(_NAMES_LEFT - 3, _TOP + row * LINE, str(places[row]), RIGHT)
            canvas.text(_NAMES_LEFT, _TOP + row * LINE, name)
        for index, width in enumerate(widths):
            for row, cell in enumerate(columns[index]):
                canvas.text(x + width // 2 - 1, row and _TOP + (row - 1) * LINE, cell, CENTRE)
            x += width

    def _names(self, sides: Sequence[Side], width: int) -> list[str]:
        return fitted_people(self, sides, width, self._guests)


def _pages(count: int, size: int) -> int:
    return (count + size - 1) // size
