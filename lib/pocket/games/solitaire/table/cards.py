"""The cards on the table. A draw repaints only around the cards that have changed."""

from __future__ import annotations

from engines.solitaire.variant import FIRST_PILE, PILES, PLACES, SPOTS, STOCK, WASTE
from pocket.canvas import HEIGHT, WIDTH
from pocket.cards import BACK, BLANK, COVERED, EMPTY, FREE, HINTED, PICKED

from ..layout import CARD_HEIGHT, FAN_STEP, SHORT, WIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engines.solitaire.view import View
    from pocket.canvas import Canvas
    from pocket.cards import Cards

    from ..layout import Layout

_ARROW_HEIGHT = 8  # of the cursor that stands over a card, between the ranks of the row above
_STILL_MS, _BLINK_MS = 1000, 300  # of a cursor that blinks, once it has been left alone
_CARDS_PER_EDGE = 9  # a pile shows one edge more for each so many cards


class Table:
    """Set `cursor`, `picked` and `hinted` at will; call follow_game() when the game has changed."""

    def __init__(self, view: View, cards: Cards, layout: Layout) -> None:
        self.view, self.cards, self.layout = view, cards, layout
        self.cursor: int | None = None
        self.picked: int | None = None
        self.hinted: tuple[int, ...] = ()
        self.face_down = False  # for a draw from nothing that must show no card
        self._talon = (STOCK, WASTE) if view.variant.has_stock else ()
        self.dealt = bytes([spot for spot in view.variant.spots if spot not in self._talon])
        self._cards: list[int | None] = [None] * SPOTS
        self._free: list[int] = []
        self._in_turn = b""
        self._under = {STOCK: (0, b"", False), WASTE: (0, b"", False)}
        self._changed: list[int] = []
        self._is_dark, self._still_ms = True, 0
        # The marks as they are on the canvas.
        self._old_cursor: int | None = None
        self._old_picked: int | None = None
        self._old_hinted: tuple[int, ...] = ()

    def follow_game(self, playable: list[int], except_pile: int | None = None) -> None:
        """The stock or the waste may stay as it is, while a card is on its way there."""
        cards, card_at = self._cards, self.view.card_at
        for spot in self.dealt:
            if (card := card_at(spot)) != cards[spot]:
                self.put(spot, card)
        free = sorted([spot for spot in playable if spot not in self._talon])
        for spot in free + self._free:
            if (spot in free) != (spot in self._free):
                self._change(spot)
        self._free = free
        # A free card's dark border goes over its neighbour's lit one.
        covered = [spot for spot in self.dealt if cards[spot] is not None and spot not in free]
        self._in_turn = bytes(covered + free)
        for spot in self._talon:
            if spot != except_pile:
                self.follow_pile(spot)

    def follow_pile(self, spot: int) -> None:
        view = self.view
        size = view.stock_size if spot == STOCK else view.waste_size
        edges = min(2, (size + _CARDS_PER_EDGE - 2) // _CARDS_PER_EDGE)
        if spot == STOCK:
            under = edges, b"", not size and view.can_recycle
        else:
            under = edges, view.waste_shown[:-1], False
        if under != self._under[spot]:
            self._under[spot] = under
            self._change(spot)
        self.put(spot, view.card_at(spot))

    def put(self, spot: int, card: int | None) -> None:
        if card != self._cards[spot]:
            self._cards[spot] = card
            self._change(spot)

    def blink(self, ms: int | None) -> bool:
        """That much time has passed, or with None a key was pressed. True if it shows."""
        self._still_ms = 0 if ms is None else self._still_ms + ms
        is_dark = self._still_ms < _STILL_MS or self._still_ms // _BLINK_MS % 2 == 0
        was_dark, self._is_dark = self._is_dark, is_dark
        if is_dark == was_dark or self.cursor is None or not self._has_to_blink(self.cursor):
            return False
        self._change(self.cursor)
        return True

    def _has_to_blink(self, spot: int) -> bool:
        """In Giza's bottom row there is room only for a thin arrow, which alone would be lost."""
        return self.layout.width[spot] < WIDE and not self.layout.has_room_below(spot)

    def name_at(self, spot: int) -> str:
        return self.cards.name(self.view.card_at(spot) or 0)

    def spot_at(self, x: int, y: int) -> int | None:
        """The uppermost card at that pixel, or the place of the stock or the waste."""
        layout, found = self.layout, None
        for spot in self.view.variant.spots:
            if self._cards[spot] is not None or spot in self._talon:
                if 0 <= x - layout.x[spot] < layout.width[spot]:
                    if 0 <= y - layout.y[spot] < layout.height[spot]:
                        found = spot
        return found

    def draw(self, canvas: Canvas, from_nothing: bool) -> None:
        if self.cursor != self._old_cursor:
            self._change(self.cursor)
            self._change(self._old_cursor)
        if self.picked != self._old_picked:
            self._change(self.picked)
            self._change(self._old_picked)
        if self.hinted != self._old_hinted:
            for spot in self.hinted + self._old_hinted:
                self._change(spot)
        while self._changed:
            spot = self._changed.pop()
            if not from_nothing:
                self._repaint(canvas, spot)
        if from_nothing:
            self._paint(canvas, 0, 0, WIDTH, HEIGHT)
        self._old_cursor = self.cursor
        self._old_picked = self.picked
        self._old_hinted = self.hinted

    def _change(self, spot: int | None) -> None:
        if spot is not None and spot not in self._changed:
            self._changed.append(spot)

    def _repaint(self, canvas: Canvas, spot: int) -> None:
        """One card at a time: a box around several could reach into the corners' text."""
        layout = self.layout
        frame = spot == self.picked or spot == self._old_picked  # these looks may be wider
        frame = frame or spot in self.hinted or spot in self._old_hinted
        left, y = self._left_of(spot) - frame, layout.y[spot]
        right = layout.x[spot] + layout.width[spot] + frame
        top, bottom = y - _ARROW_HEIGHT * self._is_pointed_at_from_above(spot), y + CARD_HEIGHT
        self.cards.clip(left, top, right, bottom)
        self.cards.clear(canvas)
        self._paint(canvas, left, top, right, bottom)

    def _left_of(self, spot: int) -> int:
        """With the edges of the pile under it."""
        if spot == WASTE:
            return self.layout.x[STOCK] + self.layout.width[STOCK]
        return 0 if spot == STOCK else self.layout.x[spot]

    def _paint(self, canvas: Canvas, left: int, top: int, right: int, bottom: int) -> None:
        """The cards' clip is set to this box already, and is the whole screen afterwards."""
        cards, layout = self.cards, self.layout
        xs, ys = layout.x, layout.y
        for spot in self._talon if top < CARD_HEIGHT else ():
            if self._left_of(spot) <= right and xs[spot] + layout.width[spot] >= left:
                self._paint_pile(canvas, spot)
        if self.hinted or self.picked is not None:  # these looks may be wider
            left, right = left - 1, right + 1
        left, top = left - WIDE, top - CARD_HEIGHT  # of a card that reaches into the box
        for spot in self._in_turn:
            if left < xs[spot] < right and top < ys[spot] < bottom:
                if self._cards[spot] is not None:
                    self._paint_card(canvas, spot, ys[spot], self._height_of(spot))
        for spot in self.hinted:
            self._lift(canvas, spot)
        if self.picked is not None:
            self._lift(canvas, self.picked)
        cursor = self.cursor
        if cursor is not None and left < xs[cursor] < right and self._cards[cursor] is not None:
            self._point(canvas, cursor)
        cards.clip(0, 0, WIDTH, HEIGHT)

    def _height_of(self, spot: int) -> int:
        """What lies wholly under two covers need not be painted."""
        cover = self.view.variant.first_cover[spot] if spot < PLACES else PLACES
        if cover < PLACES and self._cards[cover] is not None and self._cards[cover + 1] is not None:
            is_back = self._cards[spot] == BACK or self.face_down
            return SHORT + 2 if is_back else SHORT  # a back has a wider margin
        return self.layout.height[spot]

    def _look(self, spot: int) -> int:
        if spot == self.picked:
            return PICKED
        if spot == self.cursor and self._is_dark and self._has_to_blink(spot):
            return COVERED
        if spot in self.hinted:
            return HINTED
        return FREE if spot in self._free or spot in self._talon else COVERED

    def _paint_card(self, canvas: Canvas, spot: int, y: int, height: int) -> None:
        x, width = self.layout.x[spot], self.layout.width[spot]
        card, look = BACK if self.face_down else self._cards[spot] or 0, self._look(spot)
        self.cards.draw(canvas, x, y, width, height, card, look)
        if spot >= FIRST_PILE + PILES and look == COVERED and card != BACK:
            # Its edge would touch the rank above.
            self.cards.sign(canvas, x + width // 2, y, "gap")

    def _paint_pile(self, canvas: Canvas, spot: int) -> None:
        cards = self.cards
        x, width = self.layout.x[spot], self.layout.width[spot]
        edges, fanned, turns_over = self._under[spot]
        for index in range(len(fanned)):
            left = x - (len(fanned) - index) * FAN_STEP
            card = BACK if self.face_down else fanned[index]
            cards.draw(canvas, left, 1, FAN_STEP + 2, CARD_HEIGHT - 2, card, COVERED)
        if not fanned:
            for edge in range(min(edges, x // 2), 0, -1):
                cards.draw(canvas, x - 2 * edge + 1, 1, 9, CARD_HEIGHT - 2, BLANK, COVERED)
        if self._cards[spot] is not None:
            self._paint_card(canvas, spot, 0, CARD_HEIGHT)
            return
        cards.draw(canvas, x, 0, width, CARD_HEIGHT, BLANK, EMPTY)
        if spot == STOCK:
            cards.sign(canvas, x + width // 2, 6, "again" if turns_over else "spent")

    def _lift(self, canvas: Canvas, spot: int) -> None:
        """Paint a picked or hinted card again, for its edge to lie over its neighbours."""
        if spot in self._free and self._cards[spot] is not None and self.view.is_playable(spot):
            self._paint_card(canvas, spot, self.layout.y[spot], self.layout.height[spot])

    def _is_pointed_at_from_above(self, spot: int) -> bool:
        """Under its rank is the foot of the screen, or may be the rank of a card that covers it."""
        may_be_covered = self.view.variant.overlap and spot < PLACES
        return may_be_covered or not self.layout.has_room_below(spot)

    def _point(self, canvas: Canvas, spot: int) -> None:
        """In the place of a suit an arrow would pass for a spade, so chevrons stand there."""
        cards, layout = self.cards, self.layout
        left, y, width = layout.x[spot], layout.y[spot], layout.width[spot]
        x = left + width // 2
        if spot >= FIRST_PILE:
            cards.sign(canvas, x, y + SHORT - 1, "short-up", "short-up-shape")
        elif layout.has_room_below(spot) and self.view.is_playable(spot):
            cards.sign(canvas, x, y + 10, "up", "up-shape")
        elif width == WIDE:
            cards.sign(canvas, x, y - _ARROW_HEIGHT, "down", "down-shape")
        else:
            cards.sign(canvas, x, y - _ARROW_HEIGHT, "thin-down", "thin-down-shape")
        if width == WIDE and self._look(spot) == FREE:
            inset = 1 if cards.name(self._cards[spot] or 0) == "10" else 2  # or it reads as 0
            cards.sign(canvas, left + inset, y + 3, "dark", "wedge-right")
            cards.sign(canvas, left + WIDE - 1 - inset, y + 3, "dark", "wedge-left")
