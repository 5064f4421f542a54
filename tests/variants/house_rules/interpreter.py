"""House rules done the plain way, step by step on variables, to check the variant against.

It shares no code with the variant. From the engine it takes only the cards on the board.
"""

import math
from collections import Counter
from types import SimpleNamespace

from variants.house_rules.random_rules import COUNTERS, ROLE

GUESSES = {
    "higher-lower": ["higher", "lower"],
    "inside-outside": ["inside", "outside"],
    "suit": ["clubs", "diamonds", "hearts", "spades"],
    "colour": ["red", "black"],
    "own": ["this", "that"],
}


def thens(rule):
    return rule["then"] if isinstance(rule["then"], list) else [rule["then"]]


def has(rule, key):
    return any(key in then for then in thens(rule))


class Interpreter:
    """`move(legal)` checks the legal moves, plays one, and gives it with the card it turned.

    It may add to `booked`: sips that no rule sees until a rule is used or a card is turned.
    """

    def __init__(self, options, players, move, booked):
        self.rules, self.answers = options["rules"], options["questions"]["own"]["answers"]
        self.players, self.move, self.booked = players, move, booked
        self.round, self.counters, self.holders = 0, {}, []

    # Rounds and turns

    def start(self, table):
        self.round += 1
        for name, counter in COUNTERS.items():
            if self.round == 1 or not counter.get("keep"):
                for owner in self.players if counter.get("each") else [None]:
                    self.counters[name, owner] = counter.get("start", 0)
        self.totals, self.scored, self.streaks, self.misses = (Counter() for _ in range(4))
        self.turns, self.direction, self.out, self.last, self.ending = 0, 1, [], None, None
        self.mates, self.used, self.target = [], set(), None
        if self.round > 1:
            self.players = [*self.players[1:], self.players[0]]
        self.player = self.players[0]
        self.outside_a_turn("start", table)

    def begin(self, at, table):
        self.at, self.table, self.cell, self.guess = at, table, None, None
        self.sips, self.points, self.says, self.fired = Counter(), Counter(), [], []
        self.cost, self.factor, self.divisors = None, 1, []
        self.wishes, self.next, self.redraws = [], None, []

    def book(self):
        self.totals.update(self.booked)
        self.booked.clear()

    def settle(self):
        self.book()
        self.drink()
        self.totals.update(self.sips)
        self.scored.update(self.points)

    def drink(self):
        """Run the `drink` rules on the bill, and then put back what belongs to the turn."""
        turn = self.at, self.player, self.guess, self.fired
        owed, on_top, said = self.sips, Counter(), self.says
        self.at, self.guess, self.sips, self.says = "drink", None, on_top, []
        for player in self.players:
            self.player, self.owed, self.fired = player, owed[player], []
            for rule in self.rules:
                if (
                    rule.get("at") == "drink"
                    and self.owed
                    and self.holds(rule["when"], self.player)
                ):
                    self.run(rule)
            owed[self.player] = self.owed
        self.sips, self.says = owed + on_top, [*said, *dict.fromkeys(self.says)]
        self.at, self.player, self.guess, self.fired = turn

    def booking(self, table, player, sips):
        self.begin("booking", table)
        self.sips[player] = sips
        self.settle()

    def uses(self, table):
        """The moves of `any time` rules, each with its rule, its player and its target."""
        self.begin("any time", table)
        turn, uses = self.player, {}
        for rule in (rule for rule in self.rules if rule.get("at") == "any time"):
            whos = [then.get("who") for then in thens(rule)]
            for player in self.players:
                self.player = player
                move = f"use {rule['name']} by {self.player}"
                if move in self.used or not self.holds(rule["when"], self.player):
                    continue
                if "choice" in whos or "anyone" in whos:
                    for target in self.who("others" if "choice" in whos else "everyone"):
                        uses[f"{move} on {target}"] = rule, self.player, target
                else:
                    uses[move] = rule, self.player, None
        self.player = turn
        return uses

    def use(self, rule, player, target):
        self.used.add(f"use {rule['name']} by {player}")
        turn, self.player, self.target = self.player, player, target
        self.run(rule)
        self.player, self.target = turn, None
        self.settle()

    def outside_a_turn(self, at, table):
        self.begin(at, table)
        for rule in self.rules:
            if rule.get("at") == at:
                fitting = [each for each in self.players if self.holds(rule["when"], each)]
                for then in thens(rule):
                    people = [p for p in self.who(then.get("who", "everyone")) if p in fitting]
                    if people:
                        self.do(rule, then, {p: p for p in people}, people[0])
        self.settle()

    def turn(self, table):
        self.begin("turn", table)
        player, were_out = self.player, len(self.out)
        while "pass" not in self.wishes and not self.guess:
            self.book()
            asked, applied = self.questions()
            usable = [
                r for r in self.rules if r.get("at") == "turn" and r["name"] not in self.fired
            ]
            uses = {f"use {r['name']}": r for r in usable if self.holds(r["when"], player)}
            guesses = [f"{cell} {word}" for cell in asked for word in GUESSES[asked[cell]]]
            move, card = self.move([*guesses, *uses])
            if move in uses:
                self.run(uses[move])
            else:
                cell, said = move.split()
                self.guessed(cell, asked[cell], said, card, *applied[cell])
        self.settle()
        if self.guess:
            self.streaks[player], self.misses[player] = self.tally(player)
            self.last = self.guess
        self.turns += 1
        self.used = set()
        if len(self.out) > were_out and len(self.players) - len(self.out) < 2:
            self.ending = self.ending or "knockout"
        if self.guess and len(table.face_down) == 1 and not self.redraws:
            self.ending = self.ending or "complete"
        self.had_last_turn, self.player = player, self.following()

    def following(self):
        if self.next and self.next not in self.out:
            return self.next
        if "again" in self.wishes and self.player not in self.out:
            return self.player
        seats = [self.seat(self.player, self.direction * n) for n in range(1, 13)]
        waiting = [each for each in seats if each not in self.out] or [None, None]
        return waiting["skip" in self.wishes]

    def questions(self):
        """What each open cell asks, and the rules that count as run if it is guessed."""
        before, asked, fitted, closing = self.fired, {}, {}, {}
        for cell in filter(self.table.beside, self.table.face_down):
            self.cell, self.fired = cell, list(before)
            count = len(self.table.beside(cell))
            self.question = {1: "higher-lower", 2: "inside-outside"}.get(count, "suit")
            for rule in self.rules:
                if has(rule, "ask") and self.holds(rule["when"], self.player):
                    self.fired.append(rule["name"])
                    if rule["then"]["ask"] == "nothing":
                        closing.setdefault(cell, []).append(rule["name"])
                    else:
                        self.question = rule["then"]["ask"]
                        fitted.setdefault(cell, []).append(rule["name"])
            asked[cell] = self.question
        self.cell, self.fired = None, before
        closing = closing if len(closing) < len(asked) else {}
        closers = {name for names in closing.values() for name in names}
        applied = {cell: sorted({*fitted.get(cell, []), *closers}) for cell in asked}
        return {cell: asked[cell] for cell in asked if cell not in closing}, applied

    def guessed(self, cell, question, said, card, *asked_by):
        player = self.player
        self.at, self.cell, self.question = "guess", cell, question
        self.fired += asked_by
        self.guess = guess = SimpleNamespace(player=player, cell=cell, said=said, card=card)
        guess.correct, guess.tie = self.verdict()
        judged = []
        for rule in self.rules:
            if has(rule, "counts_as") and self.holds(rule["when"], player):
                judged.append(rule)
                self.fired.append(rule["name"])
        if judged:
            guess.correct = thens(judged[-1])[0]["counts_as"] == "right"
        for rule in self.rules:
            if rule.get("at") != "guess":
                continue
            if rule in judged if has(rule, "counts_as") else self.holds(rule["when"], player):
                use = f"use {rule['name']}"
                if not rule["optional"] or self.move([use, "decline"])[0] == use:
                    self.run(rule)
        self.sips[player] += self.miss()

    def miss(self):
        if self.guess.correct:
            return 0
        cost = self.number("penalty", self.player) if self.cost is None else self.cost
        return math.ceil(cost * self.factor / math.prod(self.divisors))

    def verdict(self):
        said, card = self.guess.said, self.guess.card
        if self.question == "own":
            return self.holds(self.answers[said], self.player), False
        if self.question in ("suit", "colour"):
            return said == getattr(card, self.question), False
        value, beside = self.table.value(card), self.beside()
        if value in beside:
            return False, True
        above, below = value > max(beside), value < min(beside)
        right = {"higher": above, "lower": below, "outside": above or below}
        return right.get(said, not (above or below)), False

    # then

    def run(self, rule):
        self.fired.append(rule["name"])
        self.result = rule["when"].get("result")
        for then in thens(rule):
            who = then.get("who", "player")
            people = self.picked(then) if who in ("choice", "anyone") else self.who(who)
            self.do(rule, then, dict.fromkeys(people, self.player), self.player)

    def picked(self, then):
        if self.target:
            return [self.target]
        player = self.player
        candidates = [p for p in self.players if p != player or then["who"] == "anyone"]
        own = {
            key: [a for name, a in then.get(key, {}).items() if (name, player) in self.counters]
            for key in ("add", "set")
        }
        amounts = [self.amount(then.get("sips", 0), player, 0, self.result)]
        amounts += [
            self.amount(a, player, -1000, self.result) for a in (then.get("score", 0), *own["add"])
        ]
        if not (
            any(amounts)
            or own["set"]
            or {"role", "out", "mate"} & {*then}
            or then.get("next") == "them"
        ):
            return []
        if not then.get("split"):
            return [self.move([f"give {each}" for each in candidates])[0].split()[1]]
        left = amounts[0]
        while left:
            legal = [f"give {each} {n}" for each in candidates for n in range(1, left + 1)]
            _, taker, share = self.move(legal)[0].split()
            self.sips[taker] += int(share)
            left -= int(share)
        return []

    def do(self, rule, then, people, player):
        """`people` gives, for each who is reached, whose amounts they get."""

        def amount(written, of, low=0):
            return self.amount(written, of, low, rule["when"].get("result"))

        changes = []
        for key, low in (("set", 0), ("add", -1000)):
            for name, written in then.get(key, {}).items():
                owners = people if COUNTERS[name].get("each") else {None: player}
                changes += [(key, (name, p), amount(written, of, low)) for p, of in owners.items()]
        for each, of in people.items():
            self.sips[each] += amount(then.get("sips", 0), of)
            self.points[each] += amount(then.get("score", 0), of, -1000)
        factor, divisor = amount(then.get("multiply", 1), player), then.get("divide", 1)
        if self.at == "drink":
            owed = amount(then["cost"], player) if "cost" in then else self.owed
            self.owed = math.ceil(owed * factor / divisor)
        else:
            self.cost = amount(then["cost"], player) if "cost" in then else self.cost
            self.factor *= factor
            self.divisors.append(divisor)
        for key, counter, value in changes:
            value += self.counters[counter] if key == "add" else 0
            self.counters[counter] = min(max(value, 0), 1000)
        if "role" in then and people:
            self.holders = list(people)
        if "mate" in then:
            group = {player, *people}
            group = group.union(*(old for old in self.mates if old & group))
            self.mates = [group, *(old for old in self.mates if not old & group)]
        if "out" in then:
            self.out += [each for each in people if each not in self.out]
        self.wishes.append(then.get("turn"))
        self.redraws += [then["redraw"]] if "redraw" in then else []
        if "end" in then:
            self.ending = self.ending or rule["name"]
        if "next" in then:
            self.choose_next(then["next"], people)
        if then.get("turn") == "reverse":
            self.direction *= -1
        if "say" in then:
            counts = {name: self.count(name, player) for name in COUNTERS}
            names = {"who": joined(people), ROLE: joined(self.who(ROLE)), "Player": player}
            self.says.append(then["say"].format(**counts, **names))

    def choose_next(self, written, them):
        named = (
            them if written == "them" else self.who("others" if written == "choice" else written)
        )
        if not (people := [p for p in self.players if p in named and p not in self.out]):
            return
        if self.at == "start":
            self.player = people[0]
        elif written == "choice":
            self.next = self.move([f"pick {each}" for each in people])[0].split()[1]
        else:
            seats = [self.seat(self.player, n + 1) for n in range(len(self.players))]
            self.next = next(each for each in seats if each in people)

    # who

    def seat(self, player, seats):
        return self.players[(self.players.index(player) + seats) % len(self.players)]

    def who(self, written):
        player, everyone = self.player, self.players
        match written:
            case "leader" | "loser":
                return self.who({"least" if written == "leader" else "most": "total"})
            case "next-guesser":
                seats = [self.seat(player, self.direction * n) for n in range(1, len(everyone))]
                found = [each for each in seats if each not in self.out][:1]
            case "mates":
                found = set().union(*(each for each in self.mates if player in each)) - {player}
            case {"players": found}:
                pass
            case {"seat": seats}:
                seats = len(everyone) // 2 if seats == "opposite" else seats
                found = [self.seat(p, seats) for p in self.who(written.get("of", "player"))]
            case dict():
                [(how, what)] = written.items()
                values = {each: self.measure(what, each) for each in everyone}
                wanted = (max if how == "most" else min)(values.values())
                found = [p for p, v in values.items() if (v > 0 if how == "has" else v == wanted)]
            case _:
                found = {
                    "player": [player],
                    "others": set(everyone) - {player},
                    "everyone": everyone,
                    "next": [self.seat(player, 1)],
                    "previous": [self.seat(player, -1)],
                    "last-guesser": [self.last and self.last.player],
                    ROLE: self.holders,
                }[written]
        return [each for each in everyone if each in found]

    def measure(self, what, player):
        if what in COUNTERS:
            return self.count(what, player)
        return {
            "total": self.totals[player],
            "score": self.totals[player] + self.scored[player],
            "misses": self.misses[player],
            "streak": max(self.streaks[player], 0),
        }[what]

    # Numbers

    def count(self, name, player):
        if name == ROLE:
            return int(player in self.holders)
        return self.counters[name, player if COUNTERS[name].get("each") else None]

    def beside(self):
        return [self.table.value(card) for card in self.table.beside(self.cell)]

    def tally(self, player):
        streak, misses = self.streaks[player], self.misses[player]
        if self.guess is None:
            return streak, misses
        if self.guess.correct:
            return max(streak, 0) + 1, misses
        return min(streak, 0) - 1, misses + 1

    def number(self, name, player, result=None):
        if name in COUNTERS:
            return self.count(name, player)
        table, cell, card = self.table, self.cell, self.guess and self.guess.card
        return {
            "value": lambda: table.value(card),
            "group": lambda: len(table.group(cell)),
            "penalty": lambda: len(table.group(cell)),
            "cost": self.miss,
            "owed": lambda: self.owed,
            "gap": lambda: min(abs(table.value(card) - each) for each in self.beside()),
            "alike": lambda: 1 + [each.rank for each in table.face_up.values()].count(card.rank),
            "streak": lambda: max(self.tally(player)[0] * (-1 if result == "wrong" else 1), 0),
            "misses": lambda: self.tally(player)[1],
            "neighbours": lambda: len(self.beside()),
            "spread": lambda: max(self.beside()) - min(self.beside()),
            "row": lambda: int(cell[1]),
            "column": lambda: "ABCDE".index(cell[0]) + 1,
            "left": lambda: len(table.face_down),
            "turn": lambda: self.turns + (self.at != "end"),
            "round": lambda: self.round,
            "total": lambda: self.totals[player],
            "place": lambda: 1 + sum(self.totals[p] < self.totals[player] for p in self.players),
            "seats": lambda: len(self.players),
        }[name]()

    def amount(self, written, player, low, result, high=1000):
        if isinstance(written, int):
            return written
        written = written if isinstance(written, dict) else {"of": written}
        value = self.number(written["of"], player, result) * written.get("times", 1)
        value = int((value + written.get("plus", 0)) / written.get("divide", 1))
        return min(max(value, low), high)

    # when

    def holds(self, when, player, result=None):
        result = when.get("result", result)
        return all(self.part_holds(key, wanted, player, result) for key, wanted in when.items())

    def part_holds(self, key, wanted, player, result):
        guess, last = self.guess, self.last

        def passes(value, test):
            def bound(written):
                return self.amount(written, player, 0, result, math.inf)

            if isinstance(test, list):
                return value in map(bound, test)
            if isinstance(test, dict) and "of" not in test:
                return bound(test.get("min", 0)) <= value <= bound(test.get("max", 10**12))
            return value >= bound(test) if key == "streak" else value == bound(test)

        def is_like(card):
            same = wanted.get("same")
            shared = not same or getattr(card, same) == getattr(guess.card, same)
            return shared and wanted.get("colour", card.colour) == card.colour

        match key:
            case "any":
                return any(self.holds(each, player, result) for each in wanted)
            case "not":
                return not self.holds(wanted, player, result)
            case "result":
                return guess.correct == (wanted == "right")
            case "tie":
                return guess.tie == wanted
            case "rank" | "colour":
                return getattr(guess.card, key) in wanted
            case "said":
                return guess.said == wanted
            case "question":
                return self.question == wanted
            case "cell":
                return self.cell in wanted
            case "player":
                return player in wanted
            case "is":
                return player in self.who(wanted)
            case "nobody":
                return not self.who(wanted)
            case "fired":
                return wanted in self.fired
            case "count":
                return all(passes(self.count(name, player), test) for name, test in wanted.items())
            case "beside":
                return any(map(is_like, self.table.beside(self.cell)))
            case "last_guess" if last is None:
                return False
            case "last_guess" if "touches" in wanted:
                return wanted["touches"] == (last.cell in self.table.setup.neighbours[self.cell])
            case "last_guess":
                return is_like(last.card) and not ("result" in wanted and last.correct)
        return passes(self.number(key, player, result), wanted)


def joined(names):
    *most, last = list(names) or ["nobody"]
    return f"{', '.join(most)} and {last}" if most else last
