"""The table as people see it."""

import os
import re
from pathlib import Path

import pexpect
import pyte
import pytest
from samples import DECK

from squares.core.plugins import installed

TWELVE = ["North", "East", "South", "West", *(f"Player {n} of a long name" for n in range(5, 13))]
PROMPT = r"your (move|choice)( at \w+)?:|Another round\?"


class Terminal:
    """The command in a real pseudo-terminal of 80 by 24."""

    def __init__(self, *arguments, **environment):
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.screen)
        environment = os.environ | {"TERM": "xterm-256color"} | environment
        self.child = pexpect.spawn(
            "squares", list(arguments), dimensions=(24, 80), encoding="utf-8", env=environment
        )
        self.child.delaybeforesend = None

    def wait(self, pattern=PROMPT):
        self.child.expect(pattern, timeout=60)
        self._stream.feed(self.child.before + ("" if pattern is pexpect.EOF else self.child.after))
        return "\n".join(self.screen.display)

    def type(self, line, pattern=PROMPT):
        self.child.sendline(line)
        return self.wait(pattern)


@pytest.mark.parametrize(("rules", "players"), [("gassen", TWELVE[:2]), ("house", TWELVE)])
def test_a_whole_game_fits_80_by_24_and_offers_another_round(rules, players):
    terminal = Terminal("play", "--rules", rules, "--seed", "3")
    terminal.wait("Who is playing")
    assert "at least two players" in terminal.type("North", "Who is playing")
    shown, turns = terminal.type(",".join(players)), 0
    while "Another round?" not in shown:
        assert re.search(r"(?m)^(Gassen|House rules) *$", shown)
        assert all(cell in shown for cell in ("A1", "E5"))
        asked = terminal.type(re.findall(r"┏(\w\d)", shown)[0])
        shown = terminal.type(re.findall(r'Type\s+"\w\d\s+(\w+)"', asked)[-1])
        turns += 1
    assert turns == {"gassen": 12, "house": 16}[rules]
    assert "The board is complete." in shown
    assert "East, your move:" in terminal.type("yes")
    (terminal.child.sendintr if rules == "gassen" else terminal.child.sendeof)()
    assert "the evening" in terminal.wait(pexpect.EOF).lower()
    assert terminal.child.wait() == 0


def on_a_screen(output):
    """What a terminal of 80 by 24 shows after this output."""
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed(output.replace("\n", "\r\n"))
    return screen


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_suits_are_red_and_black_unless_colour_is_off(squares, monkeypatch, no_colour):
    monkeypatch.setenv("TERM", "xterm-256color")
    flags = ["--players", "North,East", "--deck", DECK]
    done = squares("play", *flags, stdin="B1 lower", FORCE_COLOR="1", NO_COLOR=no_colour)
    screen = on_a_screen(done.stdout.partition("The game stops")[0])
    inks = {c.data: c.fg for row in screen.buffer.values() for c in row.values()}
    assert (inks["♥"], inks["♠"]) == (("default",) * 2 if no_colour else ("d70000", "000000"))


def test_a_pipe_says_who_drinks_and_why_and_text_stays_text(squares):
    Path("r.yaml").write_text('name: "[bold]:smile:\\e[2J"\nvariants: pole')
    flags = ["--rules", "r.yaml", "--players", "[red]North[/],東", "--deck", DECK]
    shown = squares("play", *flags, stdin="B1 lower\nA2 lower\n").stdout
    assert "[red]North[/] said lower at B1 and turned 9♠: wrong." in shown
    assert "[red]North[/] drinks 2 sips for a group of 2 cards.\n" in shown
    assert "東 said lower at A2 and turned 7♣, a tie: right!\nEveryone drinks 1.\n" in shown
    assert "[bold]:smile:" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("environment", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C"}])
def test_a_terminal_without_unicode_gets_plain_cards(squares, environment):
    flags = ["--rules", "dry", "--players", ",".join(TWELVE), "--deck", DECK]
    shown = squares("play", *flags, stdin="B1 lower\nodds\nrules\n", **environment).stdout
    assert shown.isascii()
    assert "| 7H|" in shown
    assert "North takes 2 points" in shown


def test_hints_fit_beside_the_board(squares):
    flags = ["--rules", "house", "--players", ",".join(TWELVE[:4]), "--hints", "--seed", "1"]
    output = squares("play", *flags, stdin="B1 lower", COLUMNS="80", LINES="24").stdout
    shown = "\n".join(on_a_screen(output.partition("\nThe game stops")[0]).display)
    assert "House rules" in shown
    assert len(re.findall(r"\w\d \w+ +\d+%", shown.partition("House rules")[2])) == 24


def test_a_cell_waits_for_its_guess_and_a_near_miss_of_a_rule_file_is_pointed_out(squares):
    Path("gas.yaml").write_text("variants: pole")
    done = squares("play", "--rules", "gas", stdin="North;East\nb1\nodds\nl\njoin South, West\n")
    assert 'write "gas.yaml" in full' in done.stderr
    assert "North, your move at B1: l" in done.stdout
    assert "North said lower at B1" in done.stdout
    assert "Name one person" in done.stdout


def test_a_board_that_is_too_wide_is_drawn_in_bands(squares):
    Path("r.yaml").write_text(f"variants:\n- custom-board:\n    picture: |\n      {'D' * 25}U\n")
    shown = squares("play", "--rules", "r.yaml", "--players", "North,East").stdout
    assert re.search(r"Y   Z *\n 1 (░░░ )+ \?  .{2}[♣♦♥♠]", shown)


def test_a_bots_move_does_not_hide_the_last_sips_and_a_leaver_is_marked(squares):
    flags = ["--players", "North,East,South", "--bot", "East=random", "--deck", DECK]
    shown = squares("play", *flags, stdin="B1 lower\nleave South\n").stdout
    assert "Before that: North drinks 2.\nEast said" in shown
    assert "South (left)" in shown.partition("Standings")[2]


def test_a_large_board_is_drawn_small(squares):
    Path("r.yaml").write_text("variants: [gassen: {size: 14}]")
    shown = squares("play", "--rules", "r.yaml", "--players", "North,East", "--deck", "10H").stdout
    assert re.search(r"^ 1 10♥  \?  ░░░", shown, re.M)
    assert max(len(line) for line in shown.splitlines() if "resume" not in line) <= 80


def test_the_prompt_comes_back_after_ctrl_z_and_fg():
    shell = pexpect.spawn("bash", ["--norc"], encoding="utf-8", timeout=60)
    shell.sendline("squares play --players North,East --no-save")
    shell.expect("your move: ")
    shell.send("B1 hi")
    shell.expect("B1 hi")
    shell.sendcontrol("z")
    shell.expect("Stopped")
    shell.sendline("fg")
    shell.expect("North, your move: B1 hi")
    shell.sendline("gher")
    shell.expect("said higher at B1")
    shell.close()


def test_rules_change_between_rounds_and_a_file_is_read_afresh(squares):
    def lines():
        yield from ("rules gas", "stop")
        Path("my rules.yaml").write_text("name: Second\nvariants: gass")
        yield "rules my rules.yaml"
        Path("my rules.yaml").write_text("name: Second\nvariants: gas")
        yield "rules 'my rules.yaml'"

    Path("my rules.yaml").write_text("name: First")
    flags = ["--rules", "my rules.yaml", "--players", "North,East"]
    shown = squares("play", *flags, stdin=lines()).stdout
    assert "between rounds" in shown
    assert 'yaml:2: there is no variant "gass"' in shown
    assert "\nSecond, round 2\n" in shown


def test_whoever_is_at_the_keyboard_is_asked_about_a_protected_name_that_matches_nobody(squares):
    Path("r.yaml").write_text("variants: [limits: {sober: [Sout]}]")
    flags = ["--rules", "r.yaml", "--players", "North,South"]
    shown = squares("play", *flags, stdin=iter(["no", "North, Sout"])).stdout
    asked, _, dealt = shown.partition("Who is playing?")
    assert re.search(r'(?s)"Sout".*\nDeal all the same\?', asked)
    assert "your move" not in asked
    assert re.search(r"Sout +0 sober", dealt)
    assert "South, your" in squares("play", *flags, stdin=iter(["yes", "B1 lower"])).stdout
    script = squares("play", *flags, stdin="B1 lower\n")
    assert "South, your" in script.stdout
    assert "Sout" in script.stderr


def test_new_rules_that_protect_nobody_at_the_table_are_asked_about_too(squares):
    Path("r.yaml").write_text("name: Careful\nvariants: [limits: {sober: [Sout]}]")
    lines = iter(["stop", "rules r.yaml", "no", "sober South", "yes", "yes"])
    shown = squares("play", "--players", "North,South", stdin=lines).stdout
    assert shown.count("Deal all the same?") == 2
    assert shown.rindex("Deal all the same?") < shown.index("Careful, round 2")


def test_a_booking_without_a_reason_offers_the_laws_at_the_keyboard(squares):
    lines = iter(["law Left hand", "drink East 1", "1"])
    shown = squares("play", "--players", "North,East", stdin=lines).stdout
    assert "East drinks 1 sip for Left hand." in shown.partition("For which law?")[2]


def test_a_command_is_not_taken_for_the_law_of_a_booking(squares):
    lines = iter(["law Left hand", "drink East 1", "drink North 1"])
    done = squares("play", "--players", "North,East", stdin=lines)
    assert "Nothing is booked." in done.stdout + done.stderr
    assert "East drinks" not in done.stdout


def test_going_home_names_the_winner_of_the_evening(squares):
    flags = ["--players", "North,East", "--deck", DECK]
    shown = squares("play", *flags, stdin="B1 lower\nC1 lower\nstop\nno\n").stdout
    assert "East leads the evening.\n" in shown
    assert shown.endswith("no\nEast wins the evening with 0 sips.\n")


def test_a_counter_lights_up_for_the_turn_that_changed_it(squares):
    Path("r.yaml").write_text(
        "variants: [house-rules: {counters: {cup: {}}, "
        "rules: [{name: Pour, when: {rank: 9}, then: {add: {cup: 2}}}]}]"
    )
    flags = ["--rules", "r.yaml", "--players", "North,East", "--deck", DECK]
    shown = squares("play", *flags, stdin="B1 higher\nC1 lower\n", FORCE_COLOR="1").stdout
    styles = re.findall(r"\x1b\[([\d;]+)mcup (\d)", shown)
    assert [("7" in style.split(";"), n) for style, n in styles] == [
        (False, "0"),
        (True, "2"),
        (False, "2"),
    ]


def test_the_rule_file_names_the_players_unless_the_flag_does(squares):
    Path("r.yaml").write_text("players: [South, West]")
    assert "South, your move" in squares("play", "--rules", "r.yaml").stdout
    assert (
        "East, your move" in squares("play", "--rules", "r.yaml", "--players", "East,West").stdout
    )


@pytest.mark.parametrize("comma", ",;\uff0c\uff1b\u3001\u060c")
def test_names_are_parted_alike_in_the_flag_and_in_a_rule_file(events, comma):
    Path("r.yaml").write_text(f"players: South{comma}West", encoding="utf-8")
    for flags in (["--rules", "r.yaml"], ["--players", f"South{comma}West"]):
        assert events("play", *flags)[0]["players"] == ["South", "West"]


def test_the_standings_say_why_someone_with_no_sips_is_last(squares):
    lines = "B1 lower\nstop\nyes\njoin South\ndrink North 1\nstop\n"
    flags = ["--players", "North,East", "--deck", "7H 9S", "--save", "g.jsonl"]
    for shown in (squares("play", *flags, stdin=lines), squares("replay", "g.jsonl")):
        assert re.search(r"1\. +North +2\s+2\. +East \(no turn\) +0", shown.stdout)
        assert "South (missed a round)" in shown.stdout


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("North, East and South", ["North", "East", "South"]),
        ("North, East, and South", ["North", "East", "South"]),
        ("North en East", ["North", "East"]),
        ("North and South, East and West", ["North and South", "East and West"]),
    ],
)
def test_names_can_be_typed_as_they_are_said(squares, typed, names):
    shown = squares("play", stdin=typed).stdout
    assert re.findall(r"^1\. +(.+) \(no turn\)", shown, re.M) == names


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["friday.yaml"], "Write: --rules friday.yaml"),
        (["party"], "Write: --rules party"),
        (["--players", "North,East", "--bot", "West=table"], "name it among the players too"),
    ],
)
def test_a_slip_in_the_flags_is_answered_with_what_to_write(squares, flags, advice):
    assert advice in squares("play", *flags, status=2).stderr


def test_a_bare_name_of_rules_after_the_end_gets_an_example(squares):
    shown = squares("play", "--players", "North,East", stdin="stop\nparty\n").stdout
    assert '"rules party"' in shown


@pytest.mark.parametrize(("name", "heading"), [("name: Friday", "Friday"), ("", "our rules")])
def test_the_heading_is_the_name_of_the_rules_or_else_of_their_file(squares, name, heading):
    Path("our rules.yaml").write_text(f"{name}\nvariants: [pole, gas]")
    shown = squares("play", "--rules", "our rules.yaml", "--players", "North,East").stdout
    assert shown.splitlines()[1] == heading


def test_the_start_of_a_game_says_which_built_ins_a_package_replaces(squares, monkeypatch, request):
    (about := Path("theirs-1.dist-info")).mkdir()
    (about / "METADATA").write_text("Name: theirs\nVersion: 1\n")
    (about / "entry_points.txt").write_text(
        "[squares.variants]\npole = their_pole:Pole\n[squares.bots]\nrandom = their_pole:first\n"
    )
    Path("their_pole.py").write_text(
        "import squares.variants.pole\n"
        "class Pole(squares.variants.pole.Pole): pass\n"
        "def first(position, chance): return position.moves[0]\n"
    )
    monkeypatch.syspath_prepend(Path.cwd())
    installed.cache_clear()
    request.addfinalizer(installed.cache_clear)
    flags = ["play", "--players", "North,East"]
    assert squares(*flags, "--rules", "house", "--bot", "East=random").stderr.splitlines() == [
        'The package theirs replaces the built-in variant "pole".',
        'The package theirs replaces the built-in bot "random".',
    ]
    assert not squares(*flags).stderr
