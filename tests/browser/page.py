"""The page that `replay --html` writes, in Chromium. tests/cli/page.sh runs this."""

import http.server
import itertools
import json
import subprocess
import sys
import threading
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "support"))
from chromium import CONTROL, SHIFT, Chromium

MINES = (HERE / "mines.yaml").read_text()
NORTH, SOUTH = 0, 1
numbers = itertools.count()
browser = Chromium()


def setUpModule():
    unittest.enterModuleContext(browser)


def seabattle(*arguments, status=0):
    run = subprocess.run(["seabattle", *arguments], capture_output=True, text=True)
    assert run.returncode == status, f"{arguments} gave {run.returncode}: {run.stderr}"
    return run.stdout


def page_of(replay, *options, status=0):
    path = Path(f"game-{next(numbers)}.yaml")
    path.write_text(replay)
    page = path.with_suffix(".html")
    seabattle("replay", path, "--html", page, *options, status=status)
    return page


def cut_before(line):
    return MINES[:MINES.index(line)]


def each(selector, expression):
    return browser.evaluate(
        f"[...document.querySelectorAll({json.dumps(selector)})].map(it => {expression})")


def text(selector):
    return each(selector, "it.innerText")[0]


def shown(selector):
    return sum(each(selector, "getComputedStyle(it).display !== 'none'"))


def move():
    return int(text("#counter").split("/")[0])


def spoken(seat, cell):
    row, column = int(cell[1:]) + 1, ord(cell[0]) - ord("A") + 2
    return each(f"#side-{seat} tr:nth-child({row}) > :nth-child({column})", "it.textContent")[0]


def drawn(seat):
    """The grid's symbols, a line a row."""
    glyphs = {"unknown": ".", "water": "~", "miss": "o", "hit": "x", "sunk": "#", "mine": "*",
              "revealed": "!"}
    marks = each(f"#side-{seat} .marks use", "[it.y.baseVal.value, it.href.baseVal.slice(6)]")
    rows = itertools.groupby(marks, key=lambda mark: mark[0])
    return ["".join(glyphs[name] for _, name in row) for _, row in rows]


def rings(seat, kind):
    places = each(f'#side-{seat} use[href="#mark-{kind}"]',
                  "[it.x.baseVal.value, it.y.baseVal.value]")
    return [f"{chr(ord('A') + x // 20)}{y // 20 + 1}" for x, y in places]


def complaints():
    browser.evaluate("0")
    return browser.reported("Runtime.exceptionThrown") + browser.reported("Log.entryAdded")


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.page = page_of(MINES)

    def tearDown(self):
        self.assertEqual(complaints(), [])


class Drawing(PageTest):
    def test_opens_on_the_end_with_the_result(self):
        browser.open(self.page)
        self.assertEqual(text("h1"), "North against South")
        self.assertEqual((text("#result"), text("#status")), ("North wins.", "Verified"))
        self.assertEqual(text("#counter"), "11 / 11")
        self.assertEqual(drawn(NORTH), ["xx..!.", "~~~...", "..~~~.", "..~*~o", "..~~~."])
        self.assertEqual(drawn(SOUTH), ["#~!...", "#o....", "#~~~..", "~~*~~~", ".~~~~#"])
        self.assertEqual(each(".afloat b", "it.textContent"), ["3", "1"])
        self.assertEqual((shown(".hull"), shown(".hull.sunk"), shown("#fault")), (6, 2, 0))

    def test_stepping_back_shows_what_stepping_on_did(self):
        browser.open(self.page, "#0")
        frames = []
        for key in ["ArrowRight"] * 11 + ["ArrowLeft"] * 12:
            frames.append((drawn(NORTH), drawn(SOUTH), text("#account"), shown(".hull.sunk")))
            browser.press(key)
        self.assertEqual(frames, frames[::-1])
        self.assertEqual(frames[0][0], ["......"] * 5)
        self.assertEqual(len({frame[2] for frame in frames}), 12)

    def test_a_volley_is_ringed_and_reviewed(self):
        browser.open(self.page, "#7")
        self.assertEqual((rings(NORTH, "last"), rings(SOUTH, "last")), ([], ["B2", "A2"]))
        self.assertIn("B2 chance 0%, best was C1 with 100% wasted", text("#account"))
        self.assertEqual(rings(SOUTH, "best"), [])
        browser.press("h")
        self.assertEqual(rings(SOUTH, "best"), ["C1", "B1"])

    def test_a_backfire_is_ringed_on_both_grids(self):
        replay = cut_before("  - a fires").replace("reveal", "backfire")
        browser.open(page_of(replay + "  - a fires C4 mine/miss, F1 miss\n"))
        self.assertEqual((rings(NORTH, "last"), rings(SOUTH, "last")), (["C4"], ["C4", "F1"]))
        self.assertEqual(drawn(NORTH)[3], "..o...")

    def test_the_heat_before_each_shot_is_its_chance(self):
        analysis = json.loads(seabattle("analyze", HERE / "mines.yaml", "--json"))
        browser.open(self.page)
        browser.press("h")
        for shot in analysis["shots"]:
            browser.click(f"#moves li:nth-child({shot['event']}) button")
            said = spoken(SOUTH if shot["seat"] == "a" else NORTH, shot["cell"])
            percent = int(said.partition(", ")[2].rstrip("%") or 0)
            self.assertAlmostEqual(percent, shot["chance"] * 100, delta=0.5, msg=shot)
        self.assertEqual(len(analysis["shots"]), 10)

    def test_heat_follows_a_reveal_and_lasts_to_the_end(self):
        browser.open(self.page, "#4")
        browser.press("h")
        self.assertRegex(spoken(SOUTH, "C1"), r"^ship, \d\d?%$")
        browser.press("End")
        self.assertEqual(spoken(NORTH, "C1"), "ship, 100%")

    def test_hidden_fleets_are_neither_drawn_nor_spoken(self):
        browser.open(self.page, "#3")
        self.assertEqual((spoken(SOUTH, "A2"), spoken(SOUTH, "C4")), ("ship", "hidden mine"))
        browser.click("#fleets")
        self.assertEqual((spoken(SOUTH, "A2"), spoken(SOUTH, "C4")), ("not shot", "not shot"))
        self.assertEqual((shown(".hull"), shown(".secret")), (1, 0))

    def test_a_fleet_appears_when_it_is_placed(self):
        browser.open(self.page, "#1")
        self.assertEqual((shown("#side-0 .secret"), shown("#side-1 .secret")), (4, 0))
        self.assertEqual((spoken(NORTH, "A1"), spoken(SOUTH, "A1")), ("ship", "not shot"))

    def test_every_state_has_its_own_shape(self):
        browser.open(self.page)
        shapes = each("symbol[id^=mark-]", "[...it.querySelectorAll('path, circle')]"
                      ".map(part => part.getAttribute('d') ?? part.getAttribute('r')).join()")
        self.assertEqual(len(set(shapes)), 11)
        self.assertTrue(all(each("use", "!!document.querySelector(it.href.baseVal)")))

    def test_the_chart_rises_with_the_hits(self):
        browser.open(self.page)
        north = each("#chart .seat-0 .hits", "[...it.points].map(point => point.y)")[0]
        unit = (north[0] - north[-1]) / 4
        hits = [round((north[0] - y) / unit) for y in north]
        self.assertEqual(hits, [0, 0, 0, 2, 2, 2, 2, 3, 3, 4, 4, 4])
        self.assertEqual(shown("#chart .seat-0 use"), 2)

    def test_the_theme_follows_the_system_until_switched(self):
        def brightness():
            return int(each("body", "getComputedStyle(it).backgroundColor.match(/\\d+/)[0]")[0])
        browser.open(self.page)
        self.assertGreater(brightness(), 200)
        browser.open(self.page, dark=True)
        self.assertLess(brightness(), 50)
        browser.click("#theme")
        self.assertGreater(brightness(), 200)

    def test_nothing_sticks_out_of_a_phone(self):
        long_names = MINES.replace("North", "N" * 255).replace("Minefield", "M" * 255)
        for page in (self.page, page_of(long_names), page_of(MINES, "--lang", "ru")):
            browser.open(page, width=320)
            self.assertEqual(browser.evaluate("document.documentElement.scrollWidth"), 320)
            self.assertGreater(browser.box("#side-1 .grid")["width"], 130)

    def test_the_largest_grid(self):
        fleet = "A1-I1 A3-H3 A5-G5 A7-F7 A9-E9 Z23-Z26"
        browser.open(page_of(
            "seabattle: 1\nvariant: {grid: 26x26, fleet: [9, 8, 7, 6, 5, 4]}\n"
            f"players: {{a: {{name: A}}, b: {{name: B}}}}\nevents:\n  - a places {fleet}\n"
            f"  - b places {fleet}\n  - a fires Z26 hit\n"))
        self.assertEqual(drawn(SOUTH)[24:], ["." * 24 + "~.", "." * 25 + "x"])
        self.assertIn("chance ~", text("#account"))
        self.assertEqual(shown(".estimate"), 0)
        browser.press("h")
        self.assertEqual(shown(".estimate"), 2)

    def test_russian(self):
        browser.open(page_of(MINES, "--lang", "ru"), "#7")
        self.assertEqual(browser.evaluate("document.documentElement.lang"), "ru")
        self.assertEqual("".join(each("#side-0 th[scope=col]", "it.textContent")), "АБВГДЕ")
        self.assertIn("Б2 мимо", text("#account"))
        self.assertRegex(text("#scores"), r"Везение\s+[-+]\d,\d")


class Controls(PageTest):
    def test_keys(self):
        browser.open(self.page)
        for key, modifiers, wanted in [
                ("ArrowRight", 0, 11), ("ArrowLeft", 0, 10), ("Home", 0, 0), ("ArrowLeft", 0, 0),
                ("ArrowRight", SHIFT, 10), ("Home", CONTROL, 10), ("ArrowLeft", SHIFT, 0),
                ("End", 0, 11)]:
            browser.press(key, modifiers)
            self.assertEqual(move(), wanted, key)
        browser.press("р", code="KeyH")
        self.assertEqual(each("#heat", "it.ariaPressed"), ["true"])

    def test_mouse(self):
        browser.open(self.page)
        for selector, across, wanted in [
                ("#back", 0.5, 10), ("#first", 0.5, 0), ("#forward", 0.5, 1), ("#last", 0.5, 11),
                ("#timeline", 0.36, 4), ("#chart", 0.82, 9), ("#moves li:nth-child(3)", 0.5, 2)]:
            browser.click(selector, across)
            self.assertEqual(move(), wanted, selector)

    def test_autoplay_shows_every_move_and_stops(self):
        browser.open(self.page)
        browser.evaluate("""speed.value = 10; window.seen = [];
            new MutationObserver(() => seen.push(+timeline.value))
                .observe(counter, {childList: true})""")
        browser.press(" ")
        browser.wait_until("seen.length >= 12")
        self.assertEqual(browser.evaluate("[seen, play.ariaPressed]"), [list(range(12)), "false"])

    def test_a_step_pauses_autoplay(self):
        browser.open(self.page)
        self.assertEqual(browser.evaluate(
            "[play, forward].map(it => (it.click(), [play.ariaPressed, account.ariaLive]))"),
            [["true", "off"], ["false", "polite"]])

    def test_tab_reaches_every_control_and_the_list_once(self):
        browser.open(self.page)
        stops = []
        for _ in range(11):
            browser.press("Tab")
            stops.append(browser.evaluate("document.activeElement.closest('[id]').id"))
        self.assertEqual(stops, ["theme", "timeline", "first", "back", "play", "forward", "last",
                                 "speed", "fleets", "heat", "moves"])
        browser.press("ArrowUp")
        self.assertEqual(browser.evaluate("document.activeElement.ariaLabel"),
                         "10. North reveals a ship's cell: E1.")
        self.assertEqual(each("#moves [tabindex='0']", "it.ariaCurrent"), ["step"])

    def test_space_presses_a_focused_button_and_nothing_else(self):
        browser.open(self.page)
        browser.evaluate("back.focus()")
        browser.press(" ")
        self.assertEqual((move(), browser.evaluate("play.ariaPressed")), (10, "false"))

    def test_a_screen_reader_has_names_for_everything(self):
        browser.open(self.page)
        nodes = [(node["role"]["value"], node["name"]["value"])
                 for node in browser.call("Accessibility.getFullAXTree")["nodes"]
                 if not node["ignored"] and "name" in node]
        named = ("button", "slider", "combobox", "table", "image")
        self.assertEqual([node for node in nodes if node[0] in named and not node[1]], [])
        for node in [("table", "North"), ("table", "South"), ("slider", "Move"),
                     ("columnheader", "F"), ("rowheader", "5"), ("cell", "found mine")]:
            self.assertIn(node, nodes)


class Trust(PageTest):
    def test_each_status_of_verification(self):
        for replay, status, badge, moves, fault in [
                (cut_before("  - b resigns"), 0, "Verified so far", 10, ""),
                (cut_before("ts\n  - a fires B2"), 1, "Cut off", 5, "Line 19: "),
                (MINES.replace("A2 hit", "A2 miss"), 1, "Invalid", 6, "Line 20: "),
                (MINES.replace("F5 mines", "B1 mines"), 1, "Invalid", 1, "Line 15: "),
                (MINES + f"digest: {'a' * 64}\n", 1, "Invalid", 11, "digest")]:
            browser.open(page_of(replay, status=status))
            self.assertEqual((text("#status"), move(), shown("#fault")), (badge, moves, status))
            self.assertIn(fault, text("#fault"))
            self.assertEqual(shown("#digest"), 0)
            self.assertEqual(complaints(), [])

    def test_names_and_descriptions_stay_text(self):
        words = "</script></title><!--<script><b id=loud>\"'&amp; {{!game}} %s \\"
        replay = MINES
        for old in ("North", "Minefield", "A short game with every state of a cell."):
            replay = replay.replace(old, json.dumps(words))
        browser.open(page_of(replay), "#3")
        for selector in ("h1 .seat-0", "#variant", "#description", "#name-0"):
            self.assertEqual(each(selector, "it.textContent"), [words])
        for selector in ("title", "#account", "#result"):
            self.assertIn(words, each(selector, "it.textContent")[0])
        self.assertIn(words, each("meta[name=description]", "it.content")[0])
        self.assertEqual((len(each("#loud", "0")), len(each("script", "0"))), (0, 2))

    def test_the_page_asks_for_nothing(self):
        browser.open(self.page)
        urls = [sent["request"]["url"] for sent in browser.reported("Network.requestWillBeSent")]
        self.assertEqual([url for url in urls if not url.startswith("data:")],
                         [self.page.resolve().as_uri()])

    def test_the_policy_forbids_the_network_and_other_scripts(self):
        requests = []

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                requests.append(self.path)
                self.send_error(404)

            def log_message(self, *_):
                pass

        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        attempts = f"""(async () => {{
            const url = "http://127.0.0.1:{server.server_port}/";
            await fetch(url + "fetch", {{mode: "no-cors"}}).catch(() => 0);
            await new Promise(onerror =>
                Object.assign(new Image(), {{onerror, src: url + "image"}}));
            document.body.append(
                Object.assign(document.createElement("script"), {{text: "ran = 1"}}));
            return "ran" in window;
        }})()"""
        browser.open(self.page)
        self.assertEqual((browser.evaluate(attempts), requests), (False, []))
        unguarded = Path("unguarded.html")
        unguarded.write_text(self.page.read_text().replace("Content-Security-Policy", "none"))
        browser.open(unguarded)
        self.assertEqual((browser.evaluate(attempts), requests), (True, ["/fetch", "/image"]))
        browser.open(self.page)

    def test_without_scripts_the_result_and_scores_remain(self):
        browser.call("Emulation.setScriptExecutionDisabled", value=True)
        self.addCleanup(browser.call, "Emulation.setScriptExecutionDisabled", value=False)
        browser.open(self.page)
        self.assertRegex(text("body"), r"(?s)North wins.*JavaScript.*Shots\s+6\s+4")
        self.assertEqual(shown("#table"), 0)


if __name__ == "__main__":
    unittest.main()
