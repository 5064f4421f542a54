"""Random rule sets that use the whole language, and that load."""

COUNTERS = {
    "glass": {"start": 1},
    "pot": {"keep": True, "show": False},
    "lives": {"each": True, "start": 2},
    "tokens": {"each": True, "keep": True},
}
ROLE = "dealer"

OF_THE_TABLE = ["left", "turn", "round", "total", "place", "seats", *COUNTERS]
OF_THE_CELL = ["neighbours", "spread", "row", "column"]
OF_THE_CARD = ["value", "group", "gap", "alike", "penalty"]
OF_THE_TALLY = ["streak", "misses"]
NUMBERS_AT = {
    "ask": OF_THE_TABLE + OF_THE_CELL,
    "answers": OF_THE_TABLE + OF_THE_CELL + OF_THE_CARD,
    "counts_as": OF_THE_TABLE + OF_THE_CELL + OF_THE_CARD,
    "guess": OF_THE_TABLE + OF_THE_CELL + OF_THE_CARD + OF_THE_TALLY + ["cost"] * 4,
    "drink": OF_THE_TABLE + OF_THE_TALLY + ["owed"] * 4,
    **dict.fromkeys(["turn", "start", "end", "any time"], OF_THE_TABLE + OF_THE_TALLY),
}
WORDS = ["player", "others", "everyone", "next", "previous", "leader", "loser", "last-guesser"]
WORDS += ["next-guesser", "mates"] * 2
STAGES = ["guess"] * 6 + ["turn", "drink"] * 2 + ["start", "end", "ask", "counts_as", "any time"]


class RandomRules:
    def __init__(self, chance, without=()):
        """`without` are numbers that the rules must not use."""
        self.chance, self.without = chance, without
        self.names = [f"R{number}" for number in range(chance.randint(3, 9))]

    def pick(self, choices):
        return self.chance.choice([each for each in choices if each not in self.without])

    def options(self):
        answers = {"this": self.when("answers"), "that": self.when("answers")}
        return {
            "counters": COUNTERS,
            "roles": [ROLE],
            "questions": {"own": {"answers": answers}},
            "rules": [self.rule(name) for name in self.names],
        }

    def rule(self, name):
        stage = self.pick(STAGES)
        rule = {"name": name, "when": self.when(stage)}
        if stage == "ask":
            return rule | {"then": {"ask": self.pick(["own", "colour", "suit", "nothing"])}}
        at = "guess" if stage == "counts_as" else stage
        # A rule that changes the cost of a miss is refused if it cannot fit one.
        may_miss = stage != "counts_as" and not {"streak", "not"} & {*rule["when"]}
        may_miss = may_miss and rule["when"].get("result") != "right"
        self.picked = (
            [self.pick(["choice", "anyone"])] if at == "any time" else ["choice", "anyone"]
        )
        thens = [self.then(at, may_miss) for _ in range(self.pick([1, 1, 2, 3]))]
        if stage == "counts_as":
            thens[0]["counts_as"] = self.pick(["right", "wrong"])
        optional = stage == "guess" and self.chance.random() < 0.25
        return rule | {"at": at, "optional": optional, "then": thens if thens[1:] else thens[0]}

    def amount(self, stage, low=0):
        name = self.pick(NUMBERS_AT[stage])
        formula = {"of": name, "times": self.pick([-1, 1, 2]), "plus": self.pick([-2, 0, 3])}
        formula |= self.pick([{}, {"divide": 2}])
        return self.pick([self.chance.randint(low, 3), self.chance.randint(low, 3), name, formula])

    def test(self, stage):
        return self.pick(
            [
                {"min": self.pick([1, 2, self.pick(NUMBERS_AT[stage])])},
                {"max": self.pick([2, 4, self.pick(NUMBERS_AT[stage])])},
                [2, self.pick(NUMBERS_AT[stage])],
                {"of": self.pick(NUMBERS_AT[stage]), "plus": 1},
                2,
            ]
        )

    def who(self):
        measure = self.pick(["total", "score", "misses", "streak", "lives", "tokens"])
        seat = {"seat": self.pick([-1, 2, "opposite"])}
        return self.pick(
            [
                *WORDS,
                *[ROLE, ROLE, {"players": ["East", "West"]}, seat, seat | {"of": ROLE}],
                *({how: measure} for how in ("has", "most", "least")),
            ]
        )

    def when(self, stage, depth=0):
        pick = self.pick
        number = pick([name for name in NUMBERS_AT[stage] if name not in COUNTERS])
        parts = [
            (number, self.test(stage)),
            (number, self.test(stage)),
            ("count", {pick([*COUNTERS, ROLE]): self.test(stage)}),
            ("player", ["North", "South"]),
            ("is", self.who()),
            ("nobody", self.who()),
            ("fired", pick(self.names)),
            ("last_guess", pick([{"result": "wrong"}, {"colour": "red"}, {}])),
        ]
        if "row" in NUMBERS_AT[stage]:
            parts += [("beside", {"colour": "black"}), ("question", "higher-lower")]
            parts += [("cell", ["B1", "A2"]), ("last_guess", {"touches": pick([True, False])})]
        if "value" in NUMBERS_AT[stage]:
            parts += [("colour", "red"), ("rank", ["J", "Q", "K", "A"])]
            parts += [(pick(["beside", "last_guess"]), {"same": pick(["suit", "colour"])})]
        if stage in ("guess", "counts_as"):
            parts += [("tie", False), ("said", "higher")]
        if stage == "guess":
            parts += [("result", "wrong"), ("result", "right")] * 2
        if depth < 2 and self.chance.random() < 0.3:
            inner = [self.when(stage, depth + 1) for _ in range(2)]
            return dict([pick([("any", inner), ("not", inner[0])]), *[pick(parts)] * pick([0, 1])])
        return dict(pick(parts) for _ in range(pick([0, 1, 1, 1, 2])))

    def then(self, at, may_miss):
        pick, in_a_turn = self.pick, at in ("guess", "turn")
        if in_a_turn and self.chance.random() < 0.08:
            return {"who": "choice", "sips": pick([0, 3, "place", "lives"]), "split": True}
        for_them = [
            ("sips", self.amount(at)),
            ("add", {pick(["lives", "tokens"]): self.amount(at, -2), "glass": self.amount(at)}),
            ("set", {pick(["lives", "tokens"]): self.amount(at)}),
        ]
        if at != "drink":
            for_them += [("score", self.amount(at, -3)), ("role", ROLE)]
        others = [
            (pick(["add", "set"]), {pick(["glass", "pot"]): self.amount(at)}),
            ("say", "{Player} {glass} {tokens} {dealer}"),
        ]
        if in_a_turn or at == "start":
            others += [("next", pick(["them", self.who(), *["choice"] * in_a_turn]))]
        if in_a_turn:
            others += [("turn", pick(["again", "skip", "reverse", *["pass"] * (at == "turn")]))] * 2
            for_them += [("out", True)] * (self.chance.random() < 0.4)
            others += [("end", True)] * (self.chance.random() < 0.15)
        if (in_a_turn and may_miss) or at == "drink":
            others += [
                ("cost", self.amount(at)),
                ("multiply", pick([0, 2, "row" if at == "guess" else 3])),
            ]
            others += [("divide", 2)]
        if at == "guess":
            others += [("redraw", pick([True, "group"]))] * (self.chance.random() < 0.4)
        then = dict(pick(others) for _ in range(pick([0, 1, 2])))
        if not then or self.chance.random() < 0.7:
            then |= dict(pick(for_them) for _ in range(pick([1, 2])))
            may_pick = in_a_turn or at == "any time"
            then["who"] = pick([self.who(), self.who(), *[pick(self.picked)] * may_pick])
            if may_pick and then["who"] != "player" and self.chance.random() < 0.25:
                then["mate"] = True
            if "say" in then:
                then["say"] += " {who}"
        return then
