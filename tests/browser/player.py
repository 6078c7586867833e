"""A player who sees only the page, and plays by taps, by drags or by the keyboard."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
MY_MOVE = 'body:not(:has(.outdated)) .table[aria-busy="false"]:not([data-phase="wait"])'
IN_FRONT = "dialog[open]:not(.outdated), body:has(#scrim[hidden]) #app"


def button(page, name):
    """A button by its whole name: in the open sheet if there is one."""
    return page.locator(IN_FRONT).get_by_role("button", name=name, exact=True)


def card(page, name):
    return page.locator(f'.hand [data-drag="{name}"]')


def cards_in(page, zone):
    return page.locator(f"{zone} [data-card]").evaluate_all("faces => faces.map((face) => face.dataset.card)")


def hand(page):
    return cards_in(page, ".hand")


def revision(page):
    return page.locator(".table").get_attribute("data-revision")


def phase(page):
    """Wait until the bots have played and Python has answered, and say what comes next."""
    return page.wait_for_selector(MY_MOVE).get_attribute("data-phase")


def next_frame(page):
    """Wait for the work that the page puts off until a tap has been painted."""
    page.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))")


def sheet(page, name):
    found = page.locator(f'dialog[open][data-sheet="{name}"]:not(.outdated, :has(progress))')
    expect(found).to_be_visible()
    return found


def choose(page, legend, option):
    page.get_by_role("group", name=legend, exact=True).get_by_role("radio", name=option, exact=True).check()


def from_menu(page, name):
    """Open a sheet from the table's menu, or from the first screen."""
    page.wait_for_selector("main")
    if page.locator(".table").count():
        button(page, "Menu").click()
    button(page, name).click()


def set_speed(page, speed="Instant"):
    from_menu(page, "Settings")
    choose(page, "Speed", speed)
    button(page, "Close").click()


def start_match(page, players=2, deals=None, preset=None, level=None):
    button(page, "Set up").click()
    choose(page, "Players", "2")
    if level:
        choose(page, "Heron", level)
    choose(page, "Players", str(players))
    if preset:
        choose(page, "Rules", preset)
    if deals:
        choose(page, "Length", "Set deals")
        page.get_by_role("spinbutton").fill(str(deals))
    button(page, "Deal").click()
    phase(page)


class Clicks:
    def __init__(self, page):
        self.page = page

    def press(self, locator):
        locator.click()

    def draw(self):
        self.press(self.page.locator(".stock"))

    def lay_all(self):
        self.press(self.page.locator(".actions .primary"))

    def discard(self, name):
        self.press(card(self.page, name))
        self.press(button(self.page, "Discard"))


class Taps(Clicks):
    def press(self, locator):
        locator.tap()


class Drags(Clicks):
    """Drags with the mouse, and lays down by dragging too wherever a card is marked."""

    def drag(self, source, target):
        start, end = (centre(locator) for locator in (source, target))
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def draw(self):
        self.drag(self.page.locator(".stock"), self.page.locator(".hand"))

    def lay_all(self):
        before = revision(self.page)
        for marked in self.page.locator(".hand .card:is(.ready, .fits)").all():
            self.drag(marked, self.page.locator(".melds"))
            if phase(self.page) != "play" or revision(self.page) != before:
                return
        super().lay_all()

    def discard(self, name):
        self.drag(card(self.page, name), self.page.locator(".pile"))


class FingerDrags(Drags):
    def drag(self, source, target):
        devtools = self.page.context.new_cdp_session(self.page)
        (x0, y0), (x1, y1) = (centre(locator) for locator in (source, target))
        for step in range(5):
            point = {"x": x0 + (x1 - x0) * step / 4, "y": y0 + (y1 - y0) * step / 4}
            kind = "touchMove" if step else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        devtools.detach()


class Keys(Clicks):
    def press(self, locator):
        """Tab to it, as a person without a pointer must."""
        locator.wait_for()
        for _ in range(80):
            if locator.evaluate("element => element === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {locator}")

    def draw(self):
        self.page.keyboard.press("d")

    def lay_all(self):
        self.page.keyboard.press("a")

    def discard(self, name):
        for _ in range(12):
            if self.page.evaluate("document.activeElement.dataset.drag") != name:
                self.page.keyboard.press("ArrowRight")
        self.page.keyboard.press("x")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def play_step(page, hands=None):
    """Make one move if the deal is still going, and say whether it was."""
    hands = hands or Clicks(page)
    now = phase(page)
    if now == "over":
        return False
    before = revision(page)
    if now == "draw":
        hands.draw()
    elif page.locator(".actions .primary").count():
        hands.lay_all()
    else:
        hands.discard(spare_card(page))
    page.wait_for_selector(f'.table:not([data-revision="{before}"])')
    return True


def spare_card(page):
    """Sorted into melds, the hand ends with its least useful card. One that fits a meld would ask first."""
    unmarked = cards_in(page, ".hand .card:not(.fits)")
    return (unmarked or hand(page))[-1]


def play_deal(page, hands=None):
    """Play the deal on screen to its end, and wait for its result."""
    while play_step(page, hands):
        pass
    return sheet(page, "result")


def play_match(page, hands=None):
    """Play until the match is over, and return how many deals that took."""
    deals = 1
    while play_deal(page, hands).get_by_role("button", name="Next deal").count():
        (hands or Clicks(page)).press(button(page, "Next deal"))
        deals += 1
    return deals
