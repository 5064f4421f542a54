"""House rules, made and changed by tapping the parts of their sentence."""

import re

import pytest
import yaml
from playwright.sync_api import expect
from web.command import served

from browser.pages import FOR_EVER, PHONE, TELEVISION, button, press, rule_file, set_moment
from browser.test_access import faults
from browser.test_chooser import as_text, choosing, download, downloaded, fits_the_width, seat, use
from squares.configs.loader import compact_data, ready_names
from squares.configs.recipes import recipes
from squares.core import Game, load_rules

TOKENS = "Earn tokens, and cash in three"


class Finger:
    """Taps what the builder shows, and counts the taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def _tap(self, area, names):
        for name in names:
            self.page.locator(area).get_by_role("button", name=name, exact=True).last.click()
            self.taps += 1
        return self

    def tap(self, *names):
        return self._tap("#chooser", names)

    def pick(self, *names):
        return self._tap("#tray", names)

    def part(self, *names):
        return self._tap("#sentence", names)

    def type(self, label, text):
        box = self.page.locator("#tray").get_by_role("textbox", name=label, exact=True)
        box.click()
        box.fill(text)
        self.taps += 1
        return self

    def tick(self, label):
        self.page.locator("#tray").get_by_role("checkbox", name=label).click()
        self.taps += 1
        return self


def making(page):
    return Finger(page).tap("+ Make a rule")


def listed(page):
    return page.locator("#house-rules .change")


def row(page, name):
    return page.locator(".rule", has=button(page, f"Change: {name}"))


def add(page, recipe):
    press(page, "Pick a recipe")
    press(page, recipe)


def offered(page):
    return page.locator("#tray .pill").all_inner_texts()


def house(page):
    return downloaded(page, "house-rules")


@pytest.fixture
def host(screen):
    with served() as table:
        yield choosing(screen(table.host))


@pytest.mark.parametrize("size", [PHONE, TELEVISION], ids=["phone", "television"])
def test_a_simple_rule_takes_eight_taps_and_is_named_from_its_sentence(screen, size):
    with served() as table:
        host = choosing(screen(table.host, size))
        finger = making(host).pick("A card")
        expect(host.locator("#tray [aria-pressed=true]")).to_have_count(0)
        finger.pick("J")
        assert faults(host) == []
        finger.tap("Next").pick("Someone drinks", "Everyone", "2")
        expect(host.locator("#read-out")).to_contain_text("a jack, everyone takes 2 sips")
        assert faults(host) == []
        assert fits_the_width(host)
        assert finger.tap("Done").taps == 8
        name = "Jack means everyone drinks"
        assert house(host) == {
            "rules": [{"name": name, "when": {"rank": "J"}, "then": {"who": "everyone", "sips": 2}}]
        }
        use(host)
        expect(host.locator("#lobby-rules")).to_contain_text(name)


def test_a_counter_is_made_where_it_is_first_needed(host):
    finger = making(host).pick("A right guess", "Count something").type("New counter", "tokens")
    finger.pick("Make").tick("One for each player")
    assert faults(host) == []
    finger.tap("Next").pick("+1").part("+ and").pick("Someone drinks", "Everyone else", "tokens")
    assert finger.tap("Done").taps == 13
    assert house(host) == {
        "rules": [
            {
                "name": "A right guess means more tokens",
                "when": {"result": "right"},
                "then": [{"add": {"tokens": 1}}, {"who": "others", "sips": "tokens"}],
            }
        ],
        "counters": {"tokens": {"each": True}},
    }


def test_a_role_is_made_where_it_is_first_needed_and_gets_a_button(host):
    finger = making(host).pick("A card", "5").tap("Next").pick("Give a role")
    assert finger.type("New role", "thumb master").pick("Make").tap("Done").taps == 8
    finger = making(host).pick("At any time, with a button", "A role", "thumb master")
    finger.pick("Someone drinks", "Someone the player picks", "1")
    assert finger.tap("Done").taps == 8
    options = house(host)
    assert options["roles"] == ["thumb master"]
    assert [{**rule, "name": None} for rule in options["rules"]] == [
        {"name": None, "when": {"rank": "5"}, "then": {"role": "thumb master"}},
        {
            "name": None,
            "at": "any time",
            "when": {"is": "thumb master"},
            "then": {"who": "choice", "sips": 1},
        },
    ]


def test_mates_and_what_is_owed_or_a_miss_costs_can_be_tapped(host):
    finger = making(host).pick("A miss", "Become mates", "Someone the player picks")
    finger.part("+ and").pick("Someone drinks", "The same people", "More", "Worked out…")
    finger.pick(re.compile("what (the|this|a) miss", re.I), "More: Divided by").tap("Done")
    finger = making(host).pick("Whenever someone has to drink").tap("Next")
    finger.pick("Someone drinks", re.compile("Each of .* mates"), "What is owed")
    finger.part("+ and").pick("It costs half").tap("Done")
    making(host).pick("A tie", "Someone drinks", "More", "Whoever is up next", "1").tap("Done")
    finger = making(host).pick("A tie", "Someone drinks", "More", "By seat…", "Opposite")
    expect(host.locator("#sentence")).to_contain_text("whoever sits opposite the player")
    finger.tap("Next").pick("1").tap("Done")
    assert [(rule.get("at"), rule["then"]) for rule in house(host)["rules"]] == [
        (None, {"who": "choice", "mate": True, "sips": {"of": "cost", "divide": 2}}),
        ("drink", [{"who": "mates", "sips": "owed"}, {"divide": 2}]),
        (None, {"who": "next-guesser", "sips": 1}),
        (None, {"who": {"seat": "opposite"}, "sips": 1}),
    ]


def test_renaming_a_counter_a_role_or_a_rule_renames_it_everywhere(screen):
    text = """
variants:
  - house-rules:
      counters: {glass: {each: yes}}
      roles: [boss]
      rules:
        - {name: Pour, then: {add: {glass: 1}, role: boss, say: "A glass: {glass}, {boss}."}}
        - name: Empty
          when: {fired: Pour, not: {count: {glass: {min: glass}}}, is: boss}
          then: {who: {most: glass}, sips: {of: glass, plus: 1}, score: boss}
"""
    with served(*rule_file(text)) as table:
        host = choosing(screen(table.host))
        finger = Finger(host).tap("Change: Pour").type("Name", "Fill").part("glass")
        for refused, why in [("boss", "is taken"), ("value", "already means"), ("", "Type a name")]:
            finger.type("Name of the counter", refused)
            host.keyboard.press("Enter")
            expect(host.locator("#tray .mistake")).to_contain_text(why)
            expect(host.get_by_label("Name of the counter")).to_have_value("glass")
        finger.type("Name of the counter", "cup").part("boss").type("Name of the role", "chief")
        finger.tap("Done")
        for old, new in [
            ("glass", "cup"),
            ("boss", "chief"),
            ("Pour", "Fill"),
            ("A cup", "A glass"),
        ]:
            text = text.replace(old, new)
        assert house(host) == yaml.safe_load(text)["variants"][0]["house-rules"]


def test_a_files_own_counter_wins_over_a_word_of_the_language(screen):
    rule = "{name: Debt, then: {add: {owed: 1}, sips: owed}}"
    text = f"variants: [house-rules: {{counters: {{owed: 0}}, rules: [{rule}]}}]"
    with served(*rule_file(text)) as table:
        host = choosing(screen(table.host))
        expect(host.locator(".rule.draft")).to_have_count(0)
        Finger(host).tap("Change: Debt").part("owed").type("Name of the counter", "tab").tap("Done")
        assert house(host)["rules"][0]["then"] == {"add": {"tab": 1}, "sips": "tab"}


def test_an_unfinished_rule_is_a_draft_and_does_not_come_into_play(host):
    making(host).pick("A card", "K").tap("Back")
    expect(row(host, "King").locator("mark")).to_have_text("what happens?")
    finger = making(host).pick("A tie", "Count something").type("New counter", "ties")
    finger.pick("Make").tap("Back")
    assert faults(host) == []
    press(host, "Use these rules")
    press(host, "Finish it")
    expect(host.locator("#tray-title")).to_have_text("What happens?")
    press(host, "Keep as a draft")
    press(host, "Use these rules")
    press(host, "Play without it")
    expect(host.locator("#chooser")).to_be_hidden()
    in_force = host.evaluate("fetch('rules/menu').then((answer) => answer.json())")
    assert in_force["in_force_rules"]["variants"] == {"gassen": {}}
    expect(listed(choosing(host))).to_have_text(["King", "A tie means more ties"])


def test_only_what_fits_is_offered_and_a_misfit_is_told_in_the_screens_words(host):
    finger = making(host).pick("A right guess", "More")
    assert not {"It is free", "The guess counts as", "Ask instead"} & {*offered(host)}
    assert {"Someone drinks", "End the round"} <= {*offered(host)}
    finger.part("right").pick("Wrong", "It is free").part("wrong").pick("Remove this part")
    finger.part("+ only if").pick("A card", "K").part("After a guess")
    finger.pick("At the end of a round")
    expect(host.locator("#sentence .misfit")).to_have_text(["a king", "0"])
    expect(host.locator("#tray .mistake")).to_have_text(
        "This cannot be used at the end of a round."
    )
    finger.pick("Remove this part", "Remove this part").part("+ only if")
    assert "A card" not in offered(host)
    finger.tap("Next").pick("Someone drinks")
    assert "Everyone" in offered(host)
    assert "Someone the player picks" not in offered(host)


def test_a_box_in_a_rule_uses_what_it_shows(host):
    finger = making(host).pick("A miss", "Someone drinks", "Everyone").type("Sips to drink", "40")
    expect(host.locator("#read-out")).to_contain_text("40 sips")
    host.keyboard.press("Backspace")
    host.keyboard.press("Backspace")
    expect(host.locator("#sentence .gap")).to_have_text("how many?")
    finger.type("Sips to drink", "4000x")
    expect(host.get_by_role("textbox", name="Sips to drink")).to_have_value("4000")
    expect(host.locator("#tray .mistake")).to_have_text("This must be at most 1000.")
    expect(button(host, "Keep as a draft")).to_be_visible()


def test_a_double_tap_answers_one_question_and_cards_stay_ready_as_the_sentence_grows(host):
    finger = making(host).pick("A card")
    expect(host.locator("[aria-disabled]")).to_have_count(0)
    set_moment(host, FOR_EVER)
    finger.pick("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q")
    button(host, "Next").dblclick()
    expect(host.locator("#tray-title")).to_have_text("What happens?")


def test_a_question_of_ones_own_is_tapped_together(host):
    finger = making(host).tap("Next").pick("More", "Ask instead").type("New question", "height")
    finger.pick("Make").type("Answers: name 1", "picture").pick("+ Only if", "The card's rank", "K")
    finger.pick("Add to: Answers").type("Answers: name 2", "other")
    finger.pick("+ Only if", "The card's value", "At most").type("The card's value", "12")
    assert fits_the_width(host)
    finger.tap("Done")
    answers = {"picture": {"rank": "K"}, "other": {"value": {"max": 12}}}
    assert house(host)["questions"] == {"height": {"answers": answers}}


def test_recipes_are_added_once_reordered_and_removed_with_their_counters(host):
    press(host, "Pick a recipe")
    expect(host.locator(".sheet .recipes b")).to_have_text([each.title for each in recipes()])
    assert faults(host) == []
    press(host, TOKENS)
    add(host, "On an ace")
    Finger(host).tap("Change: Cheers").type("Name", "Toast").tap("Done")
    press(host, "Remove: Earn")
    press(host, "Pick a recipe")
    expect(button(host, "On an ace")).to_be_disabled()
    press(host, TOKENS)
    press(host, "Earlier: Earn")
    press(host, "Later: Cash in")
    press(host, "Remove: Toast")
    press(host, "Put back")
    options = house(host)
    assert [rule["name"] for rule in options["rules"]] == ["Earn", "Cash in", "Toast"]
    assert options["counters"] == {"tokens": {"each": True, "keep": True}}
    press(host, "Remove: Earn")
    assert "counters" in house(host)
    press(host, "Remove: Cash in")
    assert "counters" not in house(host)
    assert faults(host) == []


def test_a_condition_on_a_role_asks_for_the_role_and_offers_nothing_pointless(host):
    finger = making(host).pick("A role")
    assert offered(host) == []
    expect(host.get_by_role("textbox", name="New role")).to_be_in_viewport()
    finger.pick("More")
    assert "Whoever has had most" in offered(host)
    assert "Everyone else" not in offered(host)


def test_a_tap_on_the_words_beside_a_tick_box_ticks_it(host):
    making(host).pick("A miss", "Count something").type("New counter", "tokens").pick("Make")
    host.locator("#tray").get_by_text("One for each player").click()
    expect(host.get_by_role("checkbox", name="One for each player")).to_be_checked()


def test_the_drivers_recipe_asks_who_drives_and_makes_that_person_sober(host):
    [recipe] = [each for each in recipes() if "driver" in each.title]
    add(host, recipe.title)
    expect(host.get_by_role("heading", name="Who is the driver?")).to_be_visible()
    assert faults(host) == []
    host.get_by_role("textbox", name="Name", exact=True).fill(" East ")
    press(host.locator(".sheet"), "Add")
    expect(host.locator(".rule").first).to_contain_text(recipe.about)
    game = Game(load_rules(download(host)), ["East", "North"], deck="7H 9S 10C JD 2C 3D")
    game.play("B1 lower")
    assert game.totals == {"East": 0, "North": 2}


def test_a_recipe_about_a_person_offers_the_people_at_the_table(screen):
    with served() as table:
        host = screen(table.host)
        seat(host, "West")
        add(choosing(host), "The birthday child")
        press(host.get_by_role("group", name="At the table"), "West")
        assert house(host)["rules"][0]["when"] == {"player": "West"}


def ready_options():
    for name in ready_names():
        for variant in compact_data(load_rules(name)).get("variants", ()):
            if isinstance(variant, dict) and "house-rules" in variant:
                yield pytest.param([variant["house-rules"]], id=name)


def recipe_options():
    for section in dict.fromkeys(recipe.section for recipe in recipes()):
        yield pytest.param(
            [each.options for each in recipes() if each.section == section], id=section
        )


@pytest.mark.parametrize("sets", [*ready_options(), *recipe_options()])
def test_every_rule_of_a_ready_file_or_recipe_can_be_changed_by_tapping(host, sets):
    def rules_as_text():
        press(host, "Edit as text")
        return yaml.safe_load(as_text(host).input_value())["variants"][-1]["house-rules"]["rules"]

    parts = host.locator("#sentence .phrase:not(.adder)")
    choices = host.locator(
        "#tray :is(.pill[aria-pressed=false], .number .icon):not([data-key=settings] *)"
    )
    press(host, "Edit as text")
    for options in sets:
        as_text(host).fill(yaml.safe_dump({"variants": ["squares", {"house-rules": options}]}))
        press(host, "Take this text")
        expect(listed(host)).to_have_count(len(options["rules"]))
        expect(host.locator(".rule.draft")).to_have_count(0)
        before = rules_as_text()
        press(host, "Back")
        for place in range(len(before)):
            listed(host).nth(place).click()
            changeable = None
            for part in parts.all():
                part.click()
                assert host.locator("#tray button").count(), before[place]
                assert fits_the_width(host), before[place]
                changeable = part if choices.count() else changeable
            if changeable.get_attribute("aria-pressed") == "false":
                changeable.click()
            choices.last.click()
            press(host, "Back")
        after = rules_as_text()
        assert [old == new for old, new in zip(before, after, strict=True)] == [False] * len(before)


# It calls the controls' handlers itself, as thousands of taps would take an hour with the guard.
_TAP_AT_RANDOM = """async ([seed, count]) => {
  const random = (size) => (seed = (seed * 48271) % 2147483647) % size;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const tap = (buttons) => buttons.length && buttons[random(buttons.length)].onclick?.();
  const named = (words) => all("#chooser button").filter((each) => each.textContent === words);
  const { finishedRules } = await import("./static/chooser/rules.js");
  const made = [];
  for (let rule = 0; rule < count; rule++) {
    tap(named("+ Make a rule"));
    for (let step = 0; step < 60 && (step < 12 || !named("Done").length); step++) {
      const [[box], [text]] = [all("#tray [aria-label^=New]"), all("#tray textarea")];
      if (text && !text.value) text.oninput({ target: { value: "Cheers!" } });
      else if (box && !random(3)) box.onchange({ target: { value: `thing ${step}` } });
      else if (named("Done").length) tap(all("#sentence .phrase"));
      else if (!random(5)) tap(named("Next"));
      if (random(2)) tap(all("#tray .unfold[aria-expanded=false]"));
      tap(all("#tray .pill").filter((each) => each.textContent !== "Remove rule"));
    }
    const finished = named("Done").length > 0;
    tap(named("Back"));
    const body = JSON.stringify({ rules: finishedRules() });
    tap(all(".rule [aria-label^=Remove]"));
    if (!finished) continue;
    const headers = { "Content-Type": "application/json" };
    const answer = await (await fetch("rules/check", { method: "POST", headers, body })).json();
    made.push({ body, remarks: answer.mistakes ?? answer.warnings, loads: !answer.mistake });
  }
  return made;
}"""


def test_whatever_is_tapped_together_loads_or_is_refused_without_a_word_of_yaml(screen):
    with served() as table:
        host = screen(table.host)
        seat(host, "North, East")
        made = choosing(host).evaluate(_TAP_AT_RANDOM, [2024, 150])
    keys = r"when|then|who|at|set|add|say|sips|cost|ask|next|split|mate|counts_as|multiply|divide"
    in_yaml = re.compile(rf'"({keys})"|\b({keys}|each|result|turn|min|max): |\w_\w')
    told = [(remark["cause"], each["body"]) for each in made for remark in each["remarks"]]
    assert [each for each in told if in_yaml.search(each[0])] == []
    assert sum(each["loads"] for each in made) > 75


def test_a_word_that_the_builder_has_no_phrase_for_is_offered_by_its_title(screen):
    def with_a_new_word(route):
        menu = route.fetch().json()
        [models] = [each["models"] for each in menu["variants"] if each["name"] == "house-rules"]
        ways = [{"kind": "words", "words": [{"value": "sun"}, {"value": "rain"}]}]
        word = {"title": "The weather", "default": None, "ways": ways, "stages": ["start"]}
        models["When"]["fields"]["weather"] = word
        route.fulfill(json=menu)

    with served() as table:
        host = screen(table.host)
        host.route("**/rules/menu", with_a_new_word)
        finger = making(choosing(host)).pick("More")
        assert "The weather" not in offered(host)
        finger.pick("At the start of a round", "The weather", "Rain")
        expect(host.locator("#sentence")).to_contain_text("if the weather is rain")
