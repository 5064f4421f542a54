"""What people do with the page, for the tests in Chromium."""

from pathlib import Path

from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
PHONE = {"width": 360, "height": 640}
TELEVISION = {"width": 1920, "height": 1080}
# The ring in reading order: A1 to E1, then A2 and E2, and so on.
DECK = ("--deck", "7H 9S 10C JD 2C 3D 4S")
STACKED = ("--players", "North,East", *DECK)
REAL = ("--players", "North,East", "--real-cards")
OPENING = {"A1": "7 hearts", "E1": "2 clubs", "A5": "king spades", "E5": "10 diamonds"}
FOR_EVER = 3_600_000


def rule_file(text):
    Path("rules.yaml").write_text(text)
    return "--rules", "rules.yaml"


def turns(count):
    return rule_file(f"variants: [limits: {{max_turns: {count}}}]")


def from_the_cookbook(name):
    plugin = EXAMPLES / "cookbook" / "squares_cookbook" / f"{name.replace('-', '_')}.py"
    return *rule_file(f"variants: [{name}]"), "--plugin", plugin


def gifts():
    return from_the_cookbook("give-sips")


def button(page, name):
    return page.get_by_role("button", name=name)


def press(page, name):
    button(page, name).click()


def key(page, name):
    """Presses a key, once the control that has the focus is ready."""
    expect(page.locator(":focus[aria-disabled]")).to_have_count(0)
    page.keyboard.press(name)


def uncovered(page):
    """Waits until all dialogs have closed. Call it before going to a link, or reloading.

    A dialog that closes takes its step out of the browser's history a few milliseconds later, and
    that cancels a navigation which has just begun.
    """
    page.wait_for_function("() => !history.state?.layers")
    return page


def card(page, cell):
    return button(page, f"{cell},")


def cells(page, marked):
    return page.locator(marked).evaluate_all("cards => cards.map(card => card.dataset.cell)")


def expect_on_the_first_screen(part, ratio=0.99):
    # Playwright scrolls about while it waits for a control to take a tap. A finger does not.
    part.page.evaluate("scrollTo(0, 0)")
    expect(part).to_be_in_viewport(ratio=ratio)


def name_field(page):
    return page.locator("#name")


def play(page, move):
    """Returns when the page shows the result."""
    cell, guess = move.split()
    card(page, cell).click()
    press(page.locator("#choices"), guess)
    expect(page.locator(".card[aria-pressed=true]")).to_have_count(0)


def sit(page, name):
    name_field(page).fill(name)
    press(page, "Take a seat")
    expect(name_field(page)).to_be_hidden()
    return page


def remove(page, name):
    press(page, f"Remove {name}")
    press(page.get_by_role("alertdialog"), "Remove")


def open_person(page, name):
    press(page, f"{name}: book")
    return page.get_by_role("dialog")


def book(page, name, sips, reason=""):
    panel = open_person(page, name)
    panel.get_by_label("to book").fill(str(sips))
    panel.get_by_label("What for?").fill(reason)
    press(panel, "Book")


def stop(page):
    press(page, "Stop the round")
    press(page.get_by_role("alertdialog"), "Stop")


def undo(page):
    press(page, "Undo")
    press(page.get_by_role("alertdialog"), "Take back")


def show(page, cell, real_card):
    """Taps in a card such as "7 hearts", once the page asks for the one at `cell`."""
    expect(page.locator("#whose")).to_contain_text(cell)
    for key in real_card.split():
        press(page.locator("#picker"), key)


def lay_opening(page):
    for cell, each in OPENING.items():
        show(page, cell, each)
    expect(page.locator("#picker")).to_be_hidden()


def set_moment(page, milliseconds):
    """Stretches the time for which controls are deaf, so that a second tap falls within it."""
    page.evaluate(
        "ms => document.documentElement.style.setProperty('--moment', `${ms}ms`)", milliseconds
    )


def tap(page, control):
    """Without waiting for it to be ready."""
    box = control.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def stop_time(page):
    """For a page with a clock. What is due happens first, so the page may have to reconnect."""
    page.clock.pause_at(FOR_EVER)


def retell(page, change):
    """Gives the page its last message again, after some JavaScript has changed `view`."""
    page.evaluate(
        f"""() => {{
            const {{ you, view }} = JSON.parse(told);
            {change};
            stream.onmessage({{ data: JSON.stringify({{ you, view }}) }});
        }}"""
    )


def actions(page):
    """Gives a function that tells which actions the page has sent from now on."""
    page.evaluate(
        """() => {
            const real = fetch;
            window.sent = [];
            window.fetch = (route, options) => {
                if (route === "act") sent.push(JSON.parse(options.body).do);
                return real(route, options);
            };
        }"""
    )
    return lambda: page.evaluate("sent")
