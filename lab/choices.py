"""The open moves by their kind, and which choices are worth telling apart."""

from squares.core import Position


def guesses(position: Position) -> list[str]:
    return [move for move in position.moves if move not in position.offers]


def ability_moves(position: Position) -> list[str]:
    """The moves that anyone can make now, whoever has the turn."""
    return [move for ability in position.abilities for move in ability.moves]


def distinct_choices(position: Position) -> list[str]:
    """The open choices, but of the amounts that one player can be given only the largest.

    Ten sips can be shared among three players in 786,432 orders. The best player to give one sip
    to is taken to be the best for all ten.
    """
    largest: dict[object, tuple[int, str]] = {}
    for name, (variant, decision, choice) in position.offers.items():
        is_share = choice.player and choice.amount
        key = (variant, decision.name, choice.player) if is_share else name
        largest[key] = max(largest.get(key, (0, name)), (choice.amount or 0, name))
    return [name for _, name in largest.values()]


def any_gift(position: Position, choices: list[str]) -> str | None:
    """One of these choices, if they only say who else takes sips, and no sip can come back."""
    hooks = position.rules.hooks
    if hooks.follow_sips or hooks.adjust_sips:
        return None
    gifts = [position.offers[name].choice for name in choices]
    if not all(gift.player and len(gift.sips) == 1 and gift.sips[0].amount > 0 for gift in gifts):
        return None
    return next((gift.name for gift in gifts if gift.sips[0].player != position.player), None)
