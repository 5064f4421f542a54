"""Laws: short sentences that the table makes up, and that every screen shows."""

from typing import Any

from squares.core import SquaresError
from squares.core.words import one_line, quoted
from squares.evening.actions import Law, Repeal
from squares.evening.state import Accepted, EveningState

MAX_LAWS = 5
MAX_LAW = 80


def pass_or_repeal(evening: EveningState, action: Law | Repeal) -> Accepted:
    if isinstance(action, Law):
        text = _new_law(action.text, evening.laws)
        evening.laws, action = (*evening.laws, text), Law(text)
    else:
        text = _law_meant(action.law, evening.laws)
        evening.laws, action = tuple(law for law in evening.laws if law != text), Repeal(text)
    if not evening.dealt:
        return Accepted(action)
    word: Any = action.do
    return Accepted(action, [{"event": word, "text": text, **evening.table_facts()}])


def _new_law(text: str, laws: tuple[str, ...]) -> str:
    """The text as it is pinned. Raises if it cannot be added to these laws."""
    law = _tidied(text)
    if not law:
        raise SquaresError("a law needs some words.")
    if len(law) > MAX_LAW:
        raise SquaresError(f"a law has at most {MAX_LAW} characters.")
    if law.casefold() in map(str.casefold, laws):
        raise SquaresError(f"{quoted(law)} is a law already.")
    if len(laws) >= MAX_LAWS:
        raise SquaresError(f"a table has at most {MAX_LAWS} laws. Remove one first.")
    return law


def _law_meant(wanted: str | int, laws: tuple[str, ...]) -> str:
    """The law with this text, or else with this number."""
    by_number = {str(number): law for number, law in enumerate(laws, 1)}
    by_text = {law.casefold(): law for law in laws} if isinstance(wanted, str) else {}
    if law := (by_number | by_text).get(_tidied(str(wanted)).casefold()):
        return law
    advice = f"Give its text, or its number up to {len(laws)}." if laws else "There are no laws."
    raise SquaresError(f"there is no law {quoted(wanted)}. {advice}")


def _tidied(text: str) -> str:
    return " ".join(one_line(text).split())
