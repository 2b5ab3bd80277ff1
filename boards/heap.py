"""Left alone, the heap grows piece by piece, and only when it is full.

It would then always be nearly full, with a garbage collection inside most key presses.
"""

import gc

_MOST_HEAP = 200_000  # a board with megabytes would only take longer over it
_STEP = 8192  # the firmware rounds a large piece up to this, and wastes what was not asked for
_foothold = [0] * 128


def take_the_heap() -> None:
    """One huge list makes it take one large piece now, and what is left of the list holds that.

    It leaves at least one step, into which the heap grows when it has no gap for a large object.
    The largest is the table of 7.7 KB that the firmware needs once 1,260 names have been loaded.
    """
    global _foothold
    steps = min(gc.mem_free(), _MOST_HEAP) // _STEP - 1  # type: ignore[attr-defined]
    try:
        _foothold = _foothold * ((steps * _STEP - 128) // 528)  # 512 bytes and their tables
    except MemoryError:  # this chip's memory lies in several banks
        return
    _foothold.clear()
    _foothold.extend(range(8))  # the firmware gives a piece back if only its first block is used
