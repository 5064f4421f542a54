"""The handlers of the actions that start a round, take one back, or choose its rules."""

from collections.abc import Mapping

from squares.core import IllegalMoveError, Protection, Rules
from squares.core.plugins import replaced
from squares.evening.actions import ChangeRules, DealAgain, DealCards, NextRound, UndoRound
from squares.evening.events import Event
from squares.evening.people import Person, all_under
from squares.evening.recorder import Recorder
from squares.evening.reporting import next_rules_event
from squares.evening.rounds import Opening, Round
from squares.evening.sentences import about_protected, about_replacements
from squares.evening.state import Accepted, Cards, EveningState


def first_opening(evening: EveningState) -> Opening:
    return Opening(
        evening.rules,
        evening.players,
        evening.seed,
        evening.deck,
        evening.real_cards,
        protections=_protections(evening.people),
    )


def deal(evening: EveningState, cards: Cards, recorder: Recorder) -> list[Event]:
    if evening.dealt:
        raise IllegalMoveError("The cards are dealt already.")
    opening = first_opening(evening)
    first = Round(opening, opening.game(cards), evening.facts)
    recorder.store(Accepted(DealCards(), [first.log.start], first.game.opening))
    evening.rounds = [first]
    recorder.catch_up(with_pending=False)
    evening.notices += [*first.game.notices, *_replaced_in(evening.rules)]
    return [first.log.start]


def deal_again(evening: EveningState, cards: Cards) -> Accepted:
    protections = _protections(evening.people)
    opening = evening.round.opening._replace(players=evening.players, protections=protections)
    evening.rounds[-1] = new = _round_from(evening, opening, cards)
    return Accepted(DealAgain(), [new.log.start], new.game.opening)


def next_round(evening: EveningState, cards: Cards) -> Accepted:
    rules, (deck, board) = evening.rules, evening.next_cards
    people = all_under(rules, evening.people) if evening.new_rules else evening.people
    opening = evening.round.next_opening(rules)._replace(
        deck=deck, board=board, protections=_protections(people), new_rules=evening.new_rules
    )
    evening.rounds.append(new := _round_from(evening, opening, cards))
    for before in evening.seated:
        now = people.get(before.name, before).protection
        evening.notices += about_protected(before.name, before.protection, now, rules.unit)
    evening.people, evening.new_rules, evening.next_cards = people, False, ((), None)
    return Accepted(NextRound(), [new.log.start], new.game.opening)


def undo_round(evening: EveningState) -> Accepted:
    if not evening.can_undo_round:
        raise IllegalMoveError("Only a new round can be taken back, before its first move.")
    event = evening.rounds[-2].come_back_from(evening.round, evening.facts)
    evening.new_rules |= evening.rounds.pop().opening.new_rules
    return Accepted(UndoRound(), evening.with_end(event))


def change_rules(evening: EveningState, action: ChangeRules, recorder: Recorder) -> list[Event]:
    rules = action.rules
    if not evening.dealt:
        evening.rules, evening.people = rules, all_under(rules, evening.people)
        return [next_rules_event(rules, rules)]
    # Rules that refuse these people are refused now, and not at the deal.
    evening.round.next_opening(rules)._replace(real_cards=False).game(())
    event = next_rules_event(evening.game.rules, rules)
    recorder.store(Accepted(action, [event]))
    evening.rules, evening.new_rules = rules, True
    evening.notices += _replaced_in(rules)
    return [event]


def _replaced_in(rules: Rules) -> list[str]:
    """A notice for each built-in variant of these rules that a package replaces."""
    return about_replacements("variant", replaced(), rules.packages)


def _round_from(evening: EveningState, opening: Opening, cards: Cards) -> Round:
    game = opening.game(cards)
    evening.notices += [each for each in game.notices if each not in evening.game.notices]
    return Round(opening, game, evening.facts)


def _protections(people: Mapping[str, Person]) -> dict[str, Protection]:
    return {name: person.protection for name, person in people.items()}
