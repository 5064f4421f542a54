"""What scores mean for the planner's place, and what a move costs it after its own turn."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf
from types import MappingProxyType

from squares.core import (
    Bill,
    Chance,
    Dealer,
    Game,
    Position,
    RuleError,
    Table,
    Told,
    result_of,
    right_cards,
)
from squares.core.engine import bill_if
from squares.lab.bots.rollouts import Rollouts, pick
from squares.lab.choices import distinct_choices
from squares.lab.expectation import Amounts, Expectation, scores

FAR = 10**6
STEPS = (3, 10, 30, FAR)
"""Each score is moved up and down by these amounts. More of them get past a near rival."""
MOST_TOLD_APART = 12
"""At a larger table the work would grow too fast, and all rivals count alike."""
NEXT_TURNS, MOST_TURNS = 12, 30
"""The most turns in a short rollout, and in a long one."""
ANOTHER_ROUND = 0.7
"""The assumed chance that another round is played."""
KNOCKOUT = 40
"""What going out first counts for, in points. Otherwise an end to misses would look good."""


def weights(position: Position) -> dict[str, float]:
    """How bad a point of each player's is for the mover, whose own counts 1.

    A rival's counts below 0 and a partner's above. Where the highest score wins, the signs turn.
    """
    me, players = str(position.player), position.table.players
    table = position.table._replace(had_turn=frozenset(players))

    def place(player: str, points: int) -> int:
        scored = {**table.scored, player: table.scored.get(player, 0) + points}
        rows = result_of(position.rules, table._replace(scored=MappingProxyType(scored))).standings
        return next(row.place for row in rows if row.player == me)

    steps = STEPS if len(players) <= MOST_TOLD_APART else (FAR,)
    lost = {name: sum(place(name, n) - place(name, -n) for n in steps) for name in players}
    # Where scores do not decide the places, drinking little is still worth something.
    return {name: lost[name] / abs(lost[me]) for name in players} if lost[me] else {me: 1}


def weighted_sum(amounts: Mapping[str, float], weight: Mapping[str, float]) -> float:
    return sum(weight.get(player, 0) * amount for player, amount in amounts.items())


def cost_to(me: str, weight: Mapping[str, float]) -> Callable[[str, Mapping[str, float]], float]:
    """How bad amounts are for whoever chooses. Other players mind only their own amount."""
    return lambda player, amounts: weighted_sum(
        amounts, weight if player == me else {player: weight[me]}
    )


def cost_of_next_turns(
    position: Position, move: str, weight: Amounts, dealer: Dealer, rollouts: Rollouts
) -> float:
    """What is scored after this turn, until it has gone round and the mover has played again."""
    me, cost, gone_round = str(position.player), 0.0, False
    ahead = rollouts.after_turn(position, move, dealer)
    for _ in range(NEXT_TURNS):
        if ahead.player is None:
            break
        player = ahead.table.turn.player
        if player == me:
            cost += weight[me] * _cheapest(ahead, dealer, rollouts)
            if gone_round:
                break
        before, played = ahead, rollouts.move_or_pass(ahead)
        ahead = rollouts.after_turn(before, played, dealer)
        if player != me:
            scored = _scored(before, ahead)
            if played not in before.offers:
                # A guess's mean cost is a steadier measure than its cost with this one card.
                scored[player] = _risk(before, played, rollouts)
            cost, gone_round = cost + weighted_sum(scored, weight), True
    return cost + _beyond_the_turns(ahead.table, me, weight)


def cost_of_the_rest(
    position: Position, move: str, weight: Amounts, dealer: Dealer, rollouts: Rollouts
) -> float:
    """What is scored in the rest of the round, and in the next if players keep a counter."""
    greedy = _GreedyRollouts(rollouts, str(position.player), weight)
    key = int(greedy.chance.random() * 2**32)
    cost, table = greedy.play_out(greedy.after_turn(position, move, dealer), dealer, key)
    if table.ending and any(each.keep and not each.role for each in table.setup.counters.values()):
        # Rules may allow no further round.
        with suppress(RuleError):
            seats = (*table.players[1:], table.players[0])
            game = Game(position.rules, seats, seed=key, round=table.round + 1, previous=table)
            cost += ANOTHER_ROUND * greedy.play_out(game.position, Chance(str(key)), key)[0]
    return cost


class _GreedyRollouts(Rollouts):
    """One player takes whatever is cheapest in each turn, and the others play as by default."""

    def __init__(self, rollouts: Rollouts, me: str, weight: Amounts) -> None:
        super().__init__(rollouts.chance, rollouts.work)
        self._me, self._weight = me, weight
        self._expectation = Expectation(self.work, scores, cost_to(me, weight), width=1)

    def play_out(self, position: Position, dealer: Dealer, key: int) -> tuple[float, Table]:
        """What the turns from here on cost, and the table after them."""
        cost = 0.0
        for turn in range(MOST_TURNS):
            if position.player is None:
                break
            # So that the others choose alike after each of the moves that are compared.
            self.chance.seed(key + turn)
            if position.player == self._me:
                expected, move = self.cheapest(position)
                cost, position = cost + expected, self.after_turn(position, move, dealer)
            else:
                before = position
                position = self.after_turn(before, self.move_or_pass(before), dealer)
                cost += weighted_sum(_scored(before, position), self._weight)
        return cost + _beyond_the_turns(position.table, self._me, self._weight), position.table

    def default_move(self, position: Position) -> str:
        if position.offers and position.player == self._me:
            return self.cheapest(position)[1]
        return super().default_move(position)

    def cheapest(self, position: Position) -> tuple[float, str]:
        """The cheapest of the likeliest guess and the choices: its mean cost, and the move."""
        moves = [super().default_move(position)] if position.questions else []
        costs = [
            (weighted_sum(self._expectation.of(position, move), self._weight), move)
            for move in (*moves, *distinct_choices(position))
        ]
        return min(costs, key=lambda each: each[0])


def _beyond_the_turns(table: Table, me: str, weight: Amounts) -> float:
    """What no turn's bill shows: who is out, and what the end of the round charged."""
    lasted = {player: table.out.get(player, inf) for player in table.players}
    behind = sum((turn > lasted[me]) - (turn < lasted[me]) for turn in lasted.values())
    at_end = weighted_sum(scores(table.at_end.bill), weight) if table.at_end else 0
    return at_end + KNOCKOUT * behind / max(len(lasted) - 1, 1)


def _cheapest(position: Position, dealer: Dealer, rollouts: Rollouts) -> float:
    """Roughly what a turn costs its player at best."""
    me, unseen = position.table.turn.player, position.table.unseen
    if not position.questions:
        return _scored(position, rollouts.after_turn(position, None, dealer))[me]
    costs = [
        _scored(position, rollouts.after_turn_with(position, name, unseen[0]))[me]
        for name, offer in position.offers.items()
        if offer.choice.ends_turn and not offer.choice.draws
    ]
    for cell in position.questions:
        rollouts.work.judged(position, len(moves := position.guesses_at(cell)))
        likeliest = max(moves, key=lambda move: len(right_cards(position, move)))
        costs.append(_risk(position, likeliest, rollouts))
    return min(costs)


def _risk(position: Position, guess: str, rollouts: Rollouts) -> float:
    """What a guess costs its player on average, if one miss stands for all."""
    me, unseen = position.table.turn.player, position.table.unseen
    rollouts.work.judged(position)
    right = set(right_cards(position, guess))
    if not (wrong := [card for card in unseen if card not in right]):
        return 0
    rollouts.work.billed(position)
    bill = bill_if(position, guess, Told([card := pick(wrong, rollouts.chance)]))
    if isinstance(bill, Bill):
        miss: float = scores(bill).get(me, 0)
    else:
        miss = _scored(position, rollouts.after_turn_with(position, guess, card))[me]
    return miss * len(wrong) / len(unseen)


def _scored(before: Position, after: Position) -> dict[str, float]:
    """What a turn added to each score, without the end of the round that it may bring."""
    earlier, end = before.table.scores, after.table.at_end
    at_end = scores(end.bill) if end else {}
    return {p: score - earlier[p] - at_end.get(p, 0) for p, score in after.table.scores.items()}
