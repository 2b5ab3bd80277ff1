"""A first game teaches the rules: each tip comes once, when it is first needed."""

from __future__ import annotations

from engines.bluff.rules import CALLED, CLAIMED, OPEN

from . import saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engines.bluff import Bluff
    from engines.bluff.rules import View
    from pocket.session import Session
    from pocket.shell import Shell


def give_one(shell: Shell, session: Session[Bluff]) -> bool:
    """False if none is due."""
    left = saved.tips_left(session.note)
    for name in _topics(session.game.view(None)):
        tip = 1 << saved.TIPS.index(name)
        if left & tip:
            break
    else:
        return False

    def read() -> None:
        session.set_note(saved.after_tip(session.note, tip))
        shell.pop()

    title, body = shell.texts("games/bluff/tips")(name).split(": ", 1)
    shell.guard()  # A press too many must not close what comes only once.
    shell.open("pocket.dialogs.Pages", title, body, read)
    return True


def _topics(view: View) -> list[str]:
    if view.phase == CLAIMED:
        return ["answer"]
    if view.phase == CALLED:
        return ["called"]
    if view.phase != OPEN:
        return []
    topics = ["claim" if view.pyramid else "aim"]
    if any(view.penalties):
        topics.append("scores")
    if view.stake > 1:
        topics.append("stake")
    if not view.cards_left:
        topics.append("last card")
    return topics
