"""Patterns for "key: value" as a host may first write it, each with what to write instead."""

_YES = "(yes|true)"
_RANK = r"(\d+|[jqka]|jack|queen|king|ace)"
_SUIT = "(?P<s>club|diamond|heart|spade)s?"
_TAKE = "(drinks?|sip|takes?|shots?|slok|slokken|extra|extra_sips|add|plus|amount|penalty)"
_SAY = "(says|message|text|print|show|announce|shout|tell|note|dare|action|rule|do)"
_MISS = "(miss|missed|incorrect|false|no|lose|lost|fail|bad|fout)"
_HIT = "(hit|correct|true|yes|win|won|good|goed)"
_WHO = "(to|target|drinker|players?)"
_NUMERALS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SEAT = "(the )?((person|player|neighbou?r) )?((to|on) (the|your|my) )?{}( neighbou?r| player)?"

WHEN = {
    f"(last|last_card|final_card|last_turn): {_YES}|(card|turn|cell): last": "left: 1",
    f"(first|first_card|first_turn|first_guess): {_YES}|(card|turn): first": "turn: 1",
    r"(cards_left|remaining|cards_remaining): (?P<n>\d+)": "left: {n}",
    f"(card|value): (?P<r>[jqka]|jack|queen|king|ace)|(?:card|number): (?P<n>{_RANK})": (
        "rank: {r}{n}"
    ),
    "(card|cards|ranks): (?P<r>\\[.*])": "rank: {r}",
    r"(rank|card): (?P<r>jack|queen|king|ace|\d+)'?s": "rank: {r}",
    **{
        f"(card|rank|value): (an? )?{word}(e?s)?": f"rank: {number}"
        for number, word in enumerate(_NUMERALS, 2)
    },
    f"(card|rank): (an? )?(?P<c>red|black) (?P<r>{_RANK})s?": "rank: {r}, colour: {c}",
    f"(card|rank): (?P<r>{_RANK}) ?(of )?{_SUIT}": "rank: {r}, suit: {s}s",
    **{
        f"(card|rank): (?P<r>{_RANK}){suit[0]}": f"rank: {{r}}, suit: {suit}"
        for suit in ("clubs", "diamonds", "hearts", "spades")
    },
    f"(card|rank): (face|picture|court|royal).*|(face|face_card|picture): {_YES}": (
        "rank: [J, Q, K]"
    ),
    f"(card|rank|value): even|even: {_YES}": "rank: [2, 4, 6, 8, 10]",
    f"(card|rank|value): odd|odd: {_YES}": "rank: [3, 5, 7, 9]",
    "(card|suit|color): (?P<c>red|black)": "colour: {c}",
    f"(card|colou?r): {_SUIT}": "suit: {s}s",
    f"(result|guess|answer): {_MISS}|(guess|answer|outcome): wrong": "result: wrong",
    f"(result|guess|answer): {_HIT}|(guess|answer|outcome): right": "result: right",
    f"(wrong|miss|missed): {_YES}|(right|correct): (no|false)": "result: wrong",
    f"(right|correct): {_YES}|(wrong|miss): (no|false)": "result: right",
    f"(result|card): (tie|same|equal|pole)|(same|equal|pair|pole|same_value): {_YES}": "tie: yes",
    r"(guess|answer|says?|call|called|guessed): (?P<w>\w+)": "said: {w}",
    r"(in_a_row|run|right_in_a_row): (?P<n>\d+)": "streak: {n}",
    r"(wrong|misses)_in_a_row: (?P<n>\d+)": "result: wrong, streak: {n}",
    f"first_(miss|mistake|wrong): {_YES}": "result: wrong, misses: 1",
    r"(position|place|square|at): (?P<c>[a-z]\d+)": "cell: {c}",
    f"(player|who): (?-i:leader|winner)|(leader|leading): {_YES}": "place: 1",
    "(who|name|players): (?P<p>.+)": "player: {p}",
    "(next_to|neighbou?rs?|adjacent|beside): (?P<r>[jqka]|jack|queen|king|ace)s?": (
        "beside: {{rank: {r}}}"
    ),
    r"(next_to|beside): (?P<r>\d+)": "beside: {{rank: {r}}}",
    f"(next_to|beside): {_SUIT}": "beside: {{suit: {s}s}}",
    "(next_to|beside): (?P<c>red|black)": "beside: {{colour: {c}}}",
    r"(difference|distance|off_by): (?P<n>\d+)": "gap: {n}",
    "(or|either|one_of): .*": "any: [{{rank: K}}, {{suit: hearts}}]",
    "(unless|except): .*": "not: {{player: North}}",
    r"rank: \{.*": "value: {{min: 11, max: 13}}",
}
THEN = {
    r"(give|gives|give_away|give_out|hand_out|give_sips): (?P<n>\w+)": "who: choice, sips: {n}",
    rf"{_TAKE}: (?P<n>\d+|value|group).*|sips: (?P<m>\d+) \w+": "sips: {n}{m}",
    r"(all|everyone|everybody)(_drinks?)?: (?P<n>\d+)": "who: everyone, sips: {n}",
    r"(every(one|body)_else|rest)(_drinks?)?: (?P<n>\d+)": "who: others, sips: {n}",
    r"(you|player): (?P<n>\d+)": "sips: {n}",
    r"(?P<w>others|next|previous|leader)(_player)?(_drinks?)?: (?P<n>\d+)": "who: {w}, sips: {n}",
    f"{_TAKE}: (?P<w>everyone|others|next|previous)": "who: {w}, sips: 1",
    f"({_TAKE}|sips|cost|multiply): (double|x2|2x)|double: {_YES}": "multiply: 2",
    f"({_TAKE}|sips|cost|multiply): (triple|x3|3x)|triple: {_YES}": "multiply: 3",
    f"(multiply|sips|cost): (0?[.,]5|1/2|half)|half: {_YES}": "divide: 2",
    r"(times|multiplier|factor): (?P<n>\d+)": "multiply: {n}",
    f"(free|safe|no_penalty|no_sips): {_YES}|cost: (free|nothing|none)": "cost: 0",
    f"({_TAKE}|sips|cost): (card|card.value|rank)": "sips: value",
    r"(points?|bonus): (?P<n>[-+]?\d+)": "score: {n}",
    f"(who|{_WHO}): (all|everybody|table|all players)|{_WHO}: everyone": "who: everyone",
    f"(who|{_WHO}): (everyone else|everybody else|rest|the rest|other)": "who: others",
    f"(who|{_WHO}): (me|you|self|guesser|current)": "who: player",
    f"(who|{_WHO}): ({_SEAT.format('left')}|next player)": "who: next",
    f"(who|{_WHO}): ({_SEAT.format('right')}|previous player|last)": "who: previous",
    f"(who|{_WHO}): (choose|chosen|pick|someone|anyone|any)": "who: choice",
    f"(who|{_WHO}): (winner|best|lowest|first)": "who: leader",
    rf"{_WHO}: (?P<w>\w+)": "who: {w}",
    f"(again|go_again|play_again|extra_turn): {_YES}|turn: (extra|repeat|keep|stay|same)": (
        "turn: again"
    ),
    "(skip|skip_next|skip_turn): .*": "turn: skip",
    "(reverse|direction): .*|turn: (back|backwards)": "turn: reverse",
    r"(result|verdict|count_as|counts): (?P<v>right|wrong)": "counts_as: {v}",
    f"correct: {_YES}|counts_as: {_HIT}": "counts_as: right",
    f"counts_as: {_MISS}": "counts_as: wrong",
    f"(new_card|replace|redeal|discard|draw_again): {_YES}": "redraw: yes",
    "(ask|question): (red.or.black|red.black|color)|question: colour": "ask: colour",
    "(ask|question): (higher.or.lower|high.low)": "ask: higher-lower",
    "(ask|question): inside.or.outside": "ask: inside-outside",
    "question: (?P<q>.+)": "ask: {q}",
    f"{_SAY}: (?P<t>.+)": 'say: "{t}"',
}
NUMBER = {
    r"(>=|at least) ?(?P<n>\d+)|(?P<m>\d+) ?(\+|or more|or higher)": "{{min: {n}{m}}}",
    r"(<=|at most) ?(?P<n>\d+)|(?P<m>\d+) or (less|fewer|lower)": "{{max: {n}{m}}}",
    r"(?P<n>\d+) ?(-|to|\.\.) ?(?P<m>\d+)": "{{min: {n}, max: {m}}}",
    r"(\d+,? )+(or )?\d+": "[2, 4, 6]",
}
RULE = {
    "(if|on|condition|conditions|trigger)": "when",
    "(do|effect|effects|action|actions)": "then",
    "(title|rule|description)": "name",
}

# What takes more than another line.
NOTES = {
    r"beside: .*\b(?P<k>suit|colour): same.*|same_(suit|colou?r): .*": (
        'List each case under "any", as in any: [{{suit: hearts, beside: {{suit: hearts}}}}, ...]'
    ),
    r"beside: .*\bvalue: .*": "Name the ranks, as in beside: {{rank: [2, 3]}}",
    r"(?P<k>who|turn): \[[a-z, ]+]": 'A rule has one "{k}", so write a rule for each.',
    "player: (?-i:loser|others|everyone|anyone|all|next|previous)": (
        'It takes names: leave it out for anyone, or test the player\'s "total".'
    ),
    r"(multiply|sips|cost): \d*[.,]\d+": (
        "Amounts are whole numbers. For a cheap miss, write then: {{divide: 2}}"
    ),
}
NOTES_ON = {
    "when": {
        "(sips|cost|penalty|drinks?): .*": (
            'Test "group" for the cards that a miss counts, or "total" for what the player has '
            'drunk. What happens goes inside "then".'
        ),
        "every.*": "List the turns, as in turn: [5, 10, 15]",
    },
    "then": {
        r"sips: -\d+|(minus|less|subtract|discount): \d+": (
            'Sips cannot be taken back. "divide: 2" or "cost: 1" makes a miss cheaper, and '
            '"score: -1" lowers the score alone.'
        ),
    },
}
