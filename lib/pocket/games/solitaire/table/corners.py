"""The words and figures in the table's empty corners."""

from __future__ import annotations

from engines.solitaire.variant import WASTE
from pocket.canvas import CENTRE, FOOTER, LINE, RIGHT, WIDTH
from pocket.texts import clock

from ..layout import LAST_SECONDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.canvas import Canvas
    from pocket.sheet import Sheet
    from pocket.texts import Texts

    from .cards import Table


def need(table: Table, picked: int, text: Texts, words: str) -> tuple[str, str]:
    """`J + 2`, and those words about the 2."""
    value = table.view.wanted_ranks(picked)[0]
    wanted = table.cards.ranks[value - 1]
    if value == 1 and "free" in words:  # a lone A would pass for the button
        words = "ace " + words
    return f"{table.name_at(picked)} + {wanted}", text(words, wanted)


def news(table: Table, text: Texts, bonus: int) -> str:
    """For under the score: what a row has just paid, or in TriPeaks what goes on the waste."""
    view = table.view
    if not view.variant.tripeaks:
        return text("row", bonus) if bonus else ""
    words = text("one of", *[table.cards.ranks[value - 1] for value in view.wanted_ranks(WASTE)])
    return text("run", view.run, words) if view.run > 1 else words


def draw_message(canvas: Canvas, table: Table, heading: str, body: str) -> None:
    """A heading in the bold figures of the cards, if there is one, and words under it."""
    boxes = table.layout.corner
    align = align_of(table)
    if heading:
        x, y, width = boxes[0]
        if canvas.stale(x, y, width, LINE, (heading,)):
            canvas.text(x + width * align // 2, y + 1, heading, align, table.cards.art)
        boxes = boxes[1:]
    lines = _wrap(canvas.font, body, boxes) if body else []
    if len(lines) > len(boxes):
        if heading:  # the words matter more
            draw_message(canvas, table, "", body)
            return
        canvas.fault("too long for the corner: " + body)
    for box, line in zip(boxes, lines + [""] * len(boxes)):  # noqa: B905
        canvas.label(box[0], box[1], box[2], line, align)


def draw_counts(canvas: Canvas, table: Table, recycles_left: int | None, hinted: bool) -> None:
    """Under the stock: the key that turns it, its cards, and how often it can come again."""
    view, layout = table.view, table.layout
    if view.variant.has_stock:
        count = f"Ⓑ{view.stock_size}" if view.can_draw else "Ⓑ" * view.can_recycle
        x, y, width = layout.stock_count
        canvas.label(x, y, width, count, CENTRE, hinted)
        if view.variant.recycles:
            x, y, width = layout.passes
            canvas.label(x, y, width, f"↻{recycles_left}", CENTRE)


def draw_clock(canvas: Canvas, table: Table, seconds: int) -> None:
    """The last seconds of a time limit are bold, and flash."""
    x, y, width = table.layout.clock
    limit = table.view.variant.seconds
    if not limit or limit - seconds > LAST_SECONDS:
        shown = clock(limit - seconds if limit else seconds)
        canvas.label(x, y, width, shown if seconds < 3600 else f"{seconds // 60 % 1000}'", RIGHT)
    elif canvas.stale(x, y, width, LINE, seconds):
        canvas.text(x + width - 2, y + 1, f":{limit - seconds:02}", RIGHT, table.cards.art)
        if not seconds % 2:
            canvas.invert(x + width - 21, y, 21, LINE)


def quiet_line(table: Table, playable: list[int]) -> int:
    """Where a line across the screen hides no rank that is in play, as far as can be."""
    if table.view.variant.giza:
        return 0
    return FOOTER if all(table.layout.has_room_below(spot) for spot in playable) else LINE


def draw_last_word(canvas: Canvas, y: int, words: str) -> None:
    """The table stays in view, so that the player can see why the game is over."""
    canvas.erase(0, y - 1, WIDTH, LINE + 2)
    canvas.fill(0, y, WIDTH, LINE)
    canvas.text(WIDTH // 2, y + 1, words, CENTRE)


def align_of(table: Table) -> int:
    x, _, width = table.layout.corner[0]
    return RIGHT if x + width == WIDTH else CENTRE


def _wrap(font: Sheet, text: str, boxes: tuple[tuple[int, int, int], ...]) -> list[str]:
    """`¶` starts a new line, as long as that leaves a line for each part."""
    parts = text.split(" ¶ ")
    while len(parts) > len(boxes):
        parts[-2:] = [" ".join(parts[-2:])]
    lines: list[str] = []
    space = font.width(" ") + 2 * font.gap
    for part in parts:
        line, end = "", 0
        for word in part.split():
            width = font.width(word)
            end += space + width
            if line and end <= boxes[min(len(lines), len(boxes) - 1)][2]:
                line += " " + word
            else:
                if line:
                    lines.append(line)
                line, end = word, width
        lines.append(line)
    return lines
