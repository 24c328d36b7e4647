"""People who play on the page that `serve` gives."""

import contextlib
import json
import re
import time

from reading import Reading
from chromium import Chromium
from firefox import Firefox

MY_TURN = "document.querySelector('.battle .urgent')"
OVER = "document.querySelector('#ending:not([hidden])')"
FLEET_IS_LEGAL = "document.querySelector('#ready[aria-disabled=false]')"


class Player(Reading):
    """Uses the page as a person does: by the mouse, by touch or, with `keyboard`, by keys alone."""

    keyboard = False

    def arrive(self, url, settings=None, keyboard=False, **device):
        """With nothing remembered but `settings`."""
        self.keyboard = keyboard
        self.rest(url)
        self.evaluate("localStorage.clear(), localStorage.setItem('seabattle.settings',"
                      f" {json.dumps(json.dumps(settings or {}))})")
        self.open(url, **device)
        self.wait_until("document.querySelector('main h1')")

    def rest(self, url):
        """Leaves the page for a picture beside it. Another origin would cost a new process."""
        picture = url.partition("?")[0] + "assets/icon.svg"
        if self.evaluate("location.href") != picture:
            self.open(picture)

    def use(self, selector):
        if not self.keyboard:
            self.click(selector)
            return
        self.tab_to(selector)
        self.press("Enter")

    def tab_to(self, selector):
        self.wait_until(f"document.querySelector({json.dumps(selector)})?.checkVisibility()")
        for _ in range(40):
            if self.evaluate(f"document.activeElement.matches({json.dumps(selector)})"):
                return
            self.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    def choose(self, grid, cell):
        """`grid` is a selector."""
        if not self.keyboard:
            self.click(f'{grid} [data-cell="{cell}"]')
            return
        self.tab_to(f"{grid} [data-cell]")
        width = len(self.each(f"{grid} [role=columnheader]"))
        start = int(self.evaluate("document.activeElement.dataset.cell"))
        down, right = cell // width - start // width, cell % width - start % width
        for key, steps in (("Down", down), ("Up", -down), ("Right", right), ("Left", -right)):
            for _ in range(steps):
                self.press(f"Arrow{key}")
        self.press("Enter")
        if not down and not right and "/" not in self.text("#fire"):
            # Where no key has led the cursor, the first Enter only aims.
            self.press("Enter")

    def see(self, selector, text):
        """Waits until the element holds the text."""
        self.wait_until(f"document.querySelector({json.dumps(selector)})?.innerText"
                        f".replace(/\\s+/g, ' ').includes({json.dumps(text)})")

    def select(self, selector, text):
        """The list's first option that has the text, in any case."""
        self.wait_until(f"document.querySelector('{selector}')")
        self.evaluate(f"""(list => {{
            list.value = [...list.options].find(it => /{text}/i.test(it.text)).value;
            list.dispatchEvent(new Event("input"));
        }})(document.querySelector("{selector}"))""")

    def downloaded(self, selector):
        """The name and text of the file that the control gives."""
        self.evaluate("""window.got = null, URL.createObjectURL = blob => {
            HTMLAnchorElement.prototype.click = async function () {
                got = [this.download, await blob.text()];
            }}, 0""")
        self.use(selector)
        self.wait_until("got")
        return self.evaluate("got")

    def go_home(self):
        self.use(".brand")
        self.wait_until("window.choices")

    def type(self, selector, text):
        """In place of what the field holds."""
        self.click(selector)
        self.evaluate("document.activeElement.select()")
        self.call("Input.insertText", text=text)

    def drop(self, name, content):
        """Drops a file of this text or these bytes on the page."""
        content = content.encode() if isinstance(content, str) else content
        self.evaluate(f"""(data => {{
            data.items.add(new File([new Uint8Array({list(content)})], {json.dumps(name)}));
            dispatchEvent(new DragEvent("drop", {{dataTransfer: data}}));
        }})(new DataTransfer())""")

    def invite(self, pace=600):
        """Returns the link."""
        self.use("#invite")
        self.use(f"#pace-{pace}")
        self.wait_until("window.link")
        return self.evaluate("link.value")

    def resign(self):
        self.use("#flag")
        self.use("#confirm")
        self.wait_until(OVER)

    def say_ready(self):
        self.wait_until(FLEET_IS_LEGAL)
        self.use("#ready")

    def start_battle(self):
        self.use("#start")
        self.say_ready()
        self.wait_until(MY_TURN)

    def events(self):
        return self.evaluate("log.children.length")

    def choices(self):
        """The grid to choose on, and its cells that may be chosen and are not known water."""
        found = self.each(".choice", "[it.closest('.panel').id, +it.dataset.cell, it.ariaLabel]")
        found.sort(key=lambda choice: "known water" in choice[2])
        return f"#{found[0][0]}", [cell for _, cell, _ in found]

    def take_turn(self):
        events = self.events()
        grid, cells = self.choices()
        volley = re.search(r"\d+/(\d+)", self.text("#fire"))
        for cell in cells[:int(volley[1]) if volley else 1]:
            self.choose(grid, cell)
        if self.keyboard and volley:
            self.press("f")
        elif volley or self.touch:
            self.wait_until("fire.ariaDisabled == 'false'")
            self.click("#fire")
        self.wait_until(f"log.children.length > {events}")

    def play_out(self):
        """Against a script, or another program."""
        while self.wait_until(f"{MY_TURN} || {OVER}") or not self.shown("#ending"):
            self.take_turn()


def play_each_other(first, second):
    while True:
        events = max(first.events(), second.events())
        for player in (first, second):
            player.wait_until(f"log.children.length >= {events}")
        if first.shown("#ending"):
            second.wait_until(OVER)
            return
        for player in (first, second):
            if player.evaluate(f"!!{MY_TURN}"):
                player.take_turn()
                break


class ChromiumPlayer(Chromium, Player):
    """Its hand has a clock of its own, so a busy machine neither makes nor breaks a double click."""

    hand_time = 0

    def __init__(self):
        self.waiting = set()

    def receive(self):
        """Keeps `waiting`: the unanswered requests that wait for a game's next version."""
        message = super().receive()
        method, params = message.get("method"), message.get("params")
        if method == "Network.requestWillBeSent" and "version=" in params["request"]["url"]:
            self.waiting.add(params["requestId"])
        elif method in ("Network.loadingFinished", "Network.loadingFailed"):
            self.waiting.discard(params["requestId"])
        return message

    def wait_for(self, condition):
        """For what the browser reports. Not as long as the server lets a request wait."""
        for _ in range(1500):
            if condition():
                return
            self.evaluate("new Promise(done => setTimeout(done, 10))")
        raise AssertionError("never came true")

    def trace(self, *points, count=1, **options):
        # Chromium crashes on a click that is dated before its page was loaded.
        self.hand_time = self.hand_time + 0.1 if count > 1 else max(self.hand_time + 1, time.time())
        super().trace(*points, count=count, **options)

    def call(self, method, **params):
        if method in ("Input.dispatchMouseEvent", "Input.dispatchTouchEvent"):
            self.hand_time += 0.01
            params["timestamp"] = self.hand_time
        return super().call(method, **params)

    def click_twice(self, selector, between, across=0.5):
        """A double click or tap, whose second half comes once the condition `between` holds."""
        point = self.point_in(selector, across)
        self.trace(point)
        self.wait_until(between)
        self.trace(point, count=2)
        return point

    def sent(self, word):
        """The addresses and bodies of the requests since `open` that have the word."""
        self.evaluate("0")
        requests = (it["request"] for it in self.reported("Network.requestWillBeSent"))
        return [text for it in requests if word in (text := it["url"] + it.get("postData", ""))]

    def skip_time(self, seconds):
        """Runs the page's clock ahead, and leaves it standing."""
        self.call("Emulation.setVirtualTimePolicy", policy="pauseIfNetworkFetchesPending",
                  budget=seconds * 1000)
        while not self.reported("Emulation.virtualTimeBudgetExpired"):
            self.receive()

    @contextlib.contextmanager
    def another_tab(self, url):
        """In front of the present one, which is hidden meanwhile."""
        before, target = self.session, self.call("Target.createTarget", url="about:blank")
        self.wait_until("document.hidden")
        self.session = {}
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        try:
            self.call("Page.enable")
            self.call("Network.enable")
            self.open(url)
            yield
        finally:
            self.session = {}
            self.call("Target.closeTarget", **target)
            self.session = before
            self.call("Page.bringToFront")


class FirefoxPlayer(Firefox, Player):
    pass
