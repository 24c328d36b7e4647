"""A server and two people, which all the tests of a run share."""

import atexit
import contextlib
import functools
import json
import subprocess
import unittest
from pathlib import Path

from players import ChromiumPlayer
from served import Server

PHONE = {"width": 360, "height": 740, "touch": True}
ON_ITS_SIDE = {"width": 667, "height": 375, "touch": True}
SMALL = {"grid": "5x4", "fleet": "[2, 1]"}
# One ship fills the grid, so whoever fires first wins.
FULL = {"grid": "3x1", "fleet": "[3]"}
server, kari, oleg = Server(), ChromiumPlayer(), ChromiumPlayer()


def house(rules, **settings):
    return {"variant": "russian", "opponent": "random", "houseRules": rules, **settings}


def verdict_on_the_file(player):
    Path("game.yaml").write_text(player.downloaded("#download")[1])
    return json.loads(subprocess.run(["seabattle", "verify", "--json", "game.yaml"], check=True,
                                     capture_output=True).stdout)


def cell(number, grid=""):
    return f'{grid} [data-cell="{number}"]'


class PageTest(unittest.TestCase):
    @staticmethod
    @functools.cache
    def setUpClass():
        started = contextlib.ExitStack()
        atexit.register(started.close)
        for context in (server, kari, oleg):
            started.enter_context(context)

    def tearDown(self):
        for player in (kari, oleg):
            complaints = player.complaints()
            player.rest(server.url)
            # The tests make some requests fail, and the browser notes those too.
            self.assertEqual([it for it in complaints
                              if it.get("entry", {}).get("source") != "network"], [])

    def assert_usable(self, player):
        self.assertEqual((player.barriers(), player.overflow()), ([], 0))

    def assert_in_sight(self, player, *selectors):
        width, height = player.evaluate("[innerWidth, innerHeight]")
        for selector in selectors:
            box = player.box(selector)
            self.assertTrue(0 <= box["top"] < box["bottom"] <= height
                            and 0 <= box["left"] < box["right"] <= width, (selector, box))
