"""People who play on the page that `serve` gives."""

import json
import re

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
        self.open(url.partition("?")[0] + "assets/icon.svg", **device)
        self.evaluate("localStorage.clear(), localStorage.setItem('seabattle.settings',"
                      f" {json.dumps(json.dumps(settings or {}))})")
        self.open(url, **device)
        self.wait_until("document.querySelector('main h1')")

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
    pass


class FirefoxPlayer(Firefox, Player):
    pass
