"""The page that `replay --html` writes, in Chromium. tests/cli/page.sh runs this."""

import http.server
import itertools
import json
import re
import subprocess
import threading
import unittest
from pathlib import Path

from reading import ROOT, Reading
from chromium import CONTROL, SHIFT, Chromium


class Browser(Chromium, Reading):
    pass


HERE = Path(__file__).resolve().parent
MINES = (HERE / "mines.yaml").read_text()
NORTH, SOUTH = "a", "b"
numbers = itertools.count()
browser = Browser()
each, text, shown, spoken, drawn = (browser.each, browser.text, browser.shown, browser.spoken,
                                    browser.drawn)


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


def game_of(variant, *events):
    return (f"seabattle: 2\nvariant: {variant}\nplayers: {{a: North, b: South}}\nevents:\n"
            + "".join(f"  - {event}\n" for event in events))


def move():
    return int(text("#counter").split("/")[0])


def rings(seat, kind):
    return sorted(browser.signs(seat, kind))


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.page = page_of(MINES)

    def tearDown(self):
        self.assertEqual(browser.complaints(), [])


class Drawing(PageTest):
    def test_opens_on_the_end_with_the_result(self):
        browser.open(self.page)
        self.assertEqual(text("h1"), "North against South")
        self.assertEqual((text("#result"), text(".verdict")), ("North wins.", "Verified"))
        self.assertEqual(text("#counter"), "11 / 11")
        self.assertEqual(drawn(NORTH), ["xx..!.", "~~~...", "..~~~.", "..~*~o", "..~~~."])
        self.assertEqual(drawn(SOUTH), ["#~!...", "#o....", "#~~~..", "~~*~~~", ".~~~~#"])
        self.assertEqual(each(".count"), ["3 afloat", "1 afloat"])
        self.assertEqual((shown(".sea .ship"), shown(".wreck"), shown("#fault")), (6, 2, 0))

    def test_stepping_back_shows_what_stepping_on_did(self):
        browser.open(self.page, "#0")
        frames = []
        for key in ["ArrowRight"] * 11 + ["ArrowLeft"] * 12:
            frames.append((drawn(NORTH), drawn(SOUTH), text("#account"), shown(".wreck")))
            browser.press(key)
        self.assertEqual(frames, frames[::-1])
        self.assertEqual(frames[0][0], ["......"] * 5)
        self.assertEqual(len({frame[2] for frame in frames}), 12)

    def test_a_volley_is_ringed_and_reviewed(self):
        browser.open(self.page, "#7")
        self.assertEqual((rings(NORTH, "last"), rings(SOUTH, "last")), ([], ["A2", "B2"]))
        self.assertIn("B2 is a blunder", text("#account"))
        self.assertEqual(rings(SOUTH, "best"), [])
        browser.press("h")
        self.assertEqual(rings(SOUTH, "best"), ["B1", "C1"])

    def test_a_backfire_is_ringed_on_both_grids(self):
        replay = cut_before("  - a fires").replace("reveal", "backfire")
        browser.open(page_of(replay + "  - a fires C4 mine/miss, F1 miss\n  - b resigns\n"), "#3")
        self.assertEqual((rings(NORTH, "last"), rings(SOUTH, "last")), (["C4"], ["C4", "F1"]))
        self.assertEqual(drawn(NORTH)[3], "..o+..")
        self.assertIn("backfire: miss", text("#moves [aria-current]"))

    def test_the_heat_on_a_shot_is_the_chance_in_its_note(self):
        analysis = json.loads(seabattle("analyze", HERE / "mines.yaml", "--json"))
        browser.open(self.page)
        browser.press("h")
        for shot in analysis["shots"]:
            browser.click(f"#moves li:nth-child({shot['event'] + 1}) button")
            figures = browser.signs(SOUTH if shot["seat"] == "a" else NORTH, "percent")
            percent = int(figures.get(shot["cell"], 0))
            self.assertAlmostEqual(percent, shot["chance"] * 100, delta=0.5, msg=shot)
            note = [it for it in each("#account .shot") if it.startswith(shot["cell"])][0]
            self.assertTrue(percent == 0 or "%" not in note or f"{percent}%" in note, note)
        self.assertEqual(len(analysis["shots"]), 10)

    def test_no_note_gives_an_equal_chance_as_its_reason(self):
        browser.open(page_of((ROOT / "replays/salvo-mines.yaml").read_text()))
        notes = browser.evaluate("JSON.parse(game.text).frames.flatMap(it => it.notes)")
        pairs = [re.findall(r"\d+%", note["text"]) for note in notes if "likel" in note["text"]]
        self.assertEqual([pair for pair in pairs if len(pair) == 2 and pair[0] == pair[1]], [])
        self.assertGreater(len(pairs), 10)

    def test_heat_follows_a_reveal_and_lasts_to_the_end(self):
        browser.open(self.page, "#5")
        browser.press("h")
        self.assertRegex(spoken(SOUTH, "C1"), "revealed, 100%")
        browser.press("End")
        self.assertEqual(spoken(NORTH, "C1"), "ship, 100%")

    def test_hidden_fleets_are_neither_drawn_nor_spoken(self):
        browser.open(self.page, "#3")
        self.assertEqual((spoken(SOUTH, "A2"), spoken(SOUTH, "C4")), ("ship", "hidden mine"))
        browser.click("#fleets")
        self.assertEqual((spoken(SOUTH, "A2"), spoken(SOUTH, "C4")), ("not shot", "not shot"))
        self.assertEqual((shown(".sea .ship"), shown(".sea .hidden-mine")), (1, 0))

    def test_a_fleet_appears_when_it_is_placed(self):
        browser.open(self.page, "#1")
        self.assertEqual([shown(f"#side-{seat} .sea .ship") for seat in "ab"], [3, 0])
        self.assertEqual((spoken(NORTH, "A1"), spoken(SOUTH, "A1")), ("ship", "not shot"))

    def test_every_state_has_its_own_shape(self):
        browser.open(self.page)
        shapes = each(".legend svg", "it.innerHTML.replace(/class=\"[^\"]*\"/g, '')")
        self.assertEqual((len(shapes), len(set(shapes))), (10, 10))

    def test_the_theme_follows_the_system_until_switched(self):
        def brightness():
            return int(each("body", "getComputedStyle(it).backgroundColor.match(/\\d+/)[0]")[0])
        browser.open(self.page)
        self.assertGreater(brightness(), 200)
        browser.open(self.page, dark=True)
        self.assertLess(brightness(), 50)
        browser.click("#moon")
        self.addCleanup(browser.evaluate, "localStorage.clear()")
        self.assertGreater(brightness(), 200)

    def test_nothing_sticks_out_of_a_phone(self):
        long_names = MINES.replace("North", "N" * 255).replace("Minefield", "M" * 255)
        for page in (self.page, page_of(long_names), page_of(MINES, "--lang", "ru"),
                     page_of((ROOT / "replays/salvo-mines.yaml").read_text(), "--lang", "nb")):
            browser.open(page, width=320)
            self.assertEqual(browser.overflow(), 0)
            self.assertGreater(max(each(".grid", "it.clientWidth")), 260)

    def test_on_a_phone_the_grid_the_note_and_the_chart_are_in_sight_together(self):
        page = page_of((ROOT / "replays/salvo-mines.yaml").read_text())
        for width, height in ((360, 740), (667, 375)):
            browser.open(page, width=width, height=height, touch=True)
            browser.click("#chart > svg", 5 / 19)
            browser.wait_until("timeline.value == 5")
            self.assertEqual((shown("#side-a"), shown("#side-b")), (0, 1))
            for part in ("#side-b .grid", "#account .shot", "#chart"):
                box = browser.box(part)
                self.assertTrue(box["top"] >= 0 and box["bottom"] <= height, (part, box))
            self.assertLessEqual(browser.box("#account .shot")["bottom"],
                                 browser.box("#account")["bottom"])
            self.assertGreater(browser.box("#side-b .grid")["width"], 250)
            browser.click("#other")
            self.assertEqual((shown("#side-a"), shown("#side-b")), (1, 0))

    def test_a_wide_grid_has_heat_figures_on_a_phone(self):
        fleet = "A1-D1 A3-C3"
        page = page_of(game_of("{grid: 20x14, fleet: [4, 3]}", f"a places {fleet}",
                               f"b places {fleet}", "a fires T14 miss"))
        browser.open(page, "#3-heat", width=320)
        heights = each("#side-b .percent", "it.getBoundingClientRect().height")
        self.assertEqual((len(heights), browser.overflow()), (280, 0))
        self.assertGreater(min(heights), 7)

    def test_the_largest_grid(self):
        fleet = "A1-I1 A3-H3 A5-G5 A7-F7 A9-E9 Z23-Z26"
        browser.open(page_of(game_of("{grid: 26x26, fleet: [9, 8, 7, 6, 5, 4]}",
                                     f"a places {fleet}", f"b places {fleet}", "a fires Z26 hit")))
        self.assertEqual(drawn(SOUTH)[24:], ["." * 24 + "~.", "." * 25 + "x"])
        self.assertRegex(text("#account"), r"~\d+%")
        browser.press("h")
        self.assertEqual(each(".count"), ["estimate · 6 afloat"] * 2)

    def test_the_column_ze_is_set_apart_from_a_three(self):
        browser.open(page_of(game_of("{grid: 8x3, fleet: [2]}", "a places A1-B1", "b places A1-B1",
                                     "a fires H3 miss"), "--lang", "ru"))
        face = "getComputedStyle(it).fontFamily"
        self.assertEqual(each("#account .letter-ze, #moves .letter-ze"), ["З"] * 3)
        figures = set(each("[role=rowheader], #account", face))
        self.assertEqual(figures & set(each("[role=columnheader], .letter-ze", face)), set())

    def test_russian(self):
        browser.open(page_of(MINES, "--lang", "ru"), "#7")
        self.assertEqual(browser.evaluate("document.documentElement.lang"), "ru")
        self.assertEqual("".join(each("#side-a [role=columnheader]")), "АБВГДЕ")
        self.assertIn("Б2 мимо", text("#account"))
        self.assertRegex(text("#ledger"), r"Везение\s+~?[-+]\d,\d")


class Review(PageTest):
    def test_it_leads_with_the_figures_of_analyze(self):
        analysis = json.loads(seabattle("analyze", HERE / "mines.yaml", "--json"))
        browser.open(self.page)
        rows = each("#ledger tr", "[...it.cells].map(cell => cell.textContent)")[1:5]
        for (label, *figures), key in zip(rows, ("hiding", "aiming", "first_move", "luck")):
            self.assertEqual(label.lower().replace(" ", "_"), key)
            for figure, player in zip(figures, analysis["players"]):
                self.assertAlmostEqual(float(figure.lstrip("~")), player["review"][key], delta=0.06)
        line = re.findall(r",(\d+)", each("#chart .line", "it.getAttribute('d')")[0])
        for shot in analysis["shots"]:
            north = 100 * (shot["win"] if shot["seat"] == "a" else 1 - shot["win"])
            self.assertAlmostEqual(100 - int(line[shot["event"]]), north, delta=1)
            browser.click(f"#moves li:nth-child({shot['event'] + 1}) button")
            self.assertAlmostEqual(int(text(".chance.seat-a b").strip("<>%")), north, delta=1)

    def test_the_biggest_swing_is_a_link_and_a_mark_and_adds_no_history(self):
        path = ROOT / "replays/salvo-mines.yaml"
        swing = json.loads(seabattle("analyze", path, "--json"))["swing"]
        browser.open(page_of(path.read_text()))
        entries = browser.evaluate("history.length")
        browser.click("#swing a")
        browser.wait_until(f"location.hash == '#{swing}-heat'")
        self.assertEqual((move(), browser.evaluate("history.length")), (swing, entries))
        self.assertAlmostEqual(browser.box("#chart .swing")["right"],
                               browser.box("#chart .cursor")["right"], delta=5)

    def test_a_volleys_worst_shot_comes_first_and_its_try_advises_the_ring(self):
        browser.open(page_of((ROOT / "replays/salvo-mines.yaml").read_text()), "#5-heat")
        worst, better = re.findall(r"[A-J]\d+", text("#account p"))
        self.assertIn("blunder", text("#account p"))
        self.assertIn(better, rings(SOUTH, "best"))
        self.assertEqual(set(rings(SOUTH, "best")) & set(rings(SOUTH, "last")), set())
        browser.press("r")
        self.assertEqual(shown("#trial .sign.last"), 10)
        browser.click(f'#trial [aria-label^="{better}, "]')
        self.assertIn(f"That is better than {worst}. {better} is among the best", text("#judgement"))
        browser.click('#trial [aria-label*="known water"]')
        self.assertIn(f"No ship could be there, while {better} had", text("#judgement"))

    def test_a_try_under_totals_has_the_earlier_answers_and_takes_the_arrows(self):
        browser.open(page_of(game_of(
            "{grid: 6x2, fleet: [2], salvo: 2, totals: true}", "a places A1-B1", "b places C1-D1",
            "a fires C1, F2 = miss, hit", "b fires E1, E2 = miss, miss",
            "a fires A2, A1 = miss, miss")))
        browser.press("r")
        self.assertEqual(text("#told").split(), "3 North: C1 F2 = miss hit".split())
        self.assertEqual(each("#trial .tag"), ["3", "3"])
        for key in ("ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
            browser.press(key)
        self.assertRegex(text("#judgement"), r"^That is better than A\d\. D1 ")

    def test_a_costly_shot_leads_to_its_move_and_can_be_tried_again(self):
        browser.open(self.page)
        browser.click("#costliest a[href^='#7-']")
        browser.wait_until("timeline.value == 7")
        self.assertEqual(text("#moves [aria-current] .grade"), "blunder")
        browser.press("r")
        self.assertEqual((shown("#trial .sea .ship"), shown("#trial .sign.miss")), (1, 0))
        browser.click('#trial [data-cell="2"]')
        self.assertRegex(text("#judgement"), r"^That is better than B2\. C1 is among the best")
        self.assertEqual(browser.barriers(), [])
        browser.press("Escape")
        browser.wait_until("!window.trial")

    def test_n_goes_round_the_mistakes(self):
        analysis = json.loads(seabattle("analyze", HERE / "mines.yaml", "--json"))
        mistakes = sorted({shot["event"] for shot in analysis["shots"]
                           if shot["grade"] in ("mistake", "blunder")})
        browser.open(self.page)
        for wanted in [*mistakes, mistakes[0]]:
            browser.press("n")
            self.assertEqual(move(), wanted)

    def test_a_scripts_note_and_map_are_shown(self):
        Path("noter.lua").write_text("""return {api = 2, fire = function(view)
            sea.note("<b>hm</b>")
            sea.heat({A1 = 1, B1 = 2})
            return view.enemy.A1 == "unknown" and "A1" or "B1" end}""")
        Path("tiny.yaml").write_text("grid: 2x1\nfleet: [1]\n")
        seabattle("match", "tiny.yaml", "noter.lua", "noter.lua", "--games", "2", "--notes",
                  "--save", "noted.yaml")
        browser.open(page_of(Path("noted.yaml").read_text()), "#3")
        self.assertEqual(text("#thought"), "<b>hm</b>")
        self.assertEqual(browser.signs(SOUTH, "percent")["B1"], "99")


class FormatTwo(PageTest):
    def test_a_hidden_fleet_is_left_out_unless_it_is_shown(self):
        game = ["{grid: 4x4, fleet: [2, 1]}", "a places A1-B1 D4", "b places hidden",
                "a fires C1 sunk", "b resigns"]
        browser.open(page_of(game_of(*game)))
        self.assertEqual((shown("#side-b .sea .ship"), spoken(SOUTH, "A3")), (1, "not shot"))
        browser.open(page_of(game_of(*game, "b shows A3-A4 C1")), "#2")
        self.assertEqual((shown("#side-b .sea .ship"), spoken(SOUTH, "A3")), (2, "ship"))

    def test_shapes_islands_labels_and_column_letters(self):
        browser.open(page_of(game_of(
            "{grid: 4x4, fleet: [{name: Tender, shape: [XX, X.]}], islands: [D4], tells: hits,"
            " columns: WIND}", "a places A1+B1+A2", "b places A1+B1+B2", "a fires B2 hit",
            "b resigns")), "#3")
        self.assertEqual("".join(each("#side-b [role=columnheader]")), "WIND")
        self.assertEqual([spoken(SOUTH, cell) for cell in ("I1", "W2", "D4")],
                         ["Tender", "not shot", "island"])
        self.assertEqual(each("#moves [aria-current]"), ["3 North: I2 hit (Tender) "])
        browser.press("f")
        self.assertEqual(browser.signs(SOUTH, "tag"), {"B2": "Te"})

    def test_totals_and_a_draw(self):
        browser.open(page_of(game_of(
            "{grid: 5x2, fleet: [1], salvo: 3, totals: true, equal_turns: true, tells: sinkings}",
            "a places A1", "b places E1", "a fires A1, C1, E1 = miss, miss, sunk",
            "b fires B2, C2, A1 = miss, miss, sunk")), "#3")
        self.assertRegex(text("#result"), "draw")
        self.assertEqual(text("#moves [aria-current] .brief").split(),
                         "North: A1 C1 E1 = miss ×2 sunk (1)".split())
        self.assertEqual(drawn(SOUTH)[0], "o.o.#")
        browser.press("f")
        self.assertEqual(drawn(SOUTH)[0], "?.?.?")
        self.assertEqual(browser.signs(SOUTH, "tag"), {"A1": "3", "C1": "3", "E1": "3"})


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
                ("#timeline", 0.36, 4), ("#chart > svg", 0.82, 9), ("#moves li:nth-child(3)", 0.5, 2)]:
            browser.click(selector, across)
            self.assertEqual(move(), wanted, selector)

    def test_a_finger_scrolls_over_the_chart_and_only_its_tap_seeks(self):
        browser.open(self.page, width=360, height=500, touch=True)
        start = browser.point_in("#chart > svg")
        browser.drag(start, {"x": start["x"] - 30, "y": start["y"] - 150})
        self.assertEqual(move(), 11)
        browser.open(self.page, width=360, height=500, touch=True)
        browser.click("#chart > svg", 0.8)
        browser.wait_until("timeline.value == 9")

    def test_after_a_click_space_plays_and_the_arrows_step(self):
        for selector in ("#back", "#speed", "#heat", "#moves li:nth-child(6)"):
            browser.open(self.page, "#5")
            browser.click(selector)
            before = (move(), text("#speed"), each("#heat", "it.ariaPressed"))
            browser.press("ArrowLeft")
            self.assertEqual(move(), before[0] - 1, selector)
            browser.evaluate("play.onclick = () => window.played = true")
            browser.press(" ")
            self.assertTrue(browser.evaluate("window.played"), selector)
            self.assertEqual((text("#speed"), each("#heat", "it.ariaPressed")), before[1:])

    def test_a_double_click_stays_on_its_move_and_the_move_stays_in_sight(self):
        in_sight = ("(row => row.top >= moves.getBoundingClientRect().top - 1"
                    " && row.bottom <= moves.getBoundingClientRect().bottom + 1)"
                    "(moves.querySelector('[aria-current]').getBoundingClientRect())")
        browser.open(page_of((ROOT / "replays/shoot-again.yaml").read_text()), "#50",
                     height=1200)
        browser.wait_until(in_sight)
        # Move 60 is cut by the list's edge, so its first click scrolls.
        box, row = browser.box("#moves"), browser.box("#moves li:nth-child(61)")
        browser.evaluate(f"moves.scrollTop += {row['y'] + row['height'] / 2 - box['bottom']}")
        for count in (1, 2):
            browser.trace({"x": box["x"] + 60, "y": box["bottom"] - 5}, count=count)
            self.assertEqual(move(), 60)
        for key in ("Home", "End"):
            browser.press(key)
            self.assertTrue(browser.evaluate(in_sight))
        browser.emulate(width=360)
        browser.wait_until(in_sight)

    def test_the_address_follows_the_move_so_a_reload_keeps_it(self):
        browser.open(self.page)
        browser.press("ArrowLeft")
        browser.press("h")
        browser.wait_until("location.hash == '#10-heat'")
        browser.reload()
        self.assertEqual((move(), each("#heat", "it.ariaPressed")), (10, ["true"]))

    def test_autoplay_shows_every_move_and_stops(self):
        browser.open(self.page, still=False)
        browser.evaluate("""speed.click(); speed.click(); window.seen = [];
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
        for _ in range(17):
            browser.press("Tab")
            stops.append(browser.evaluate("document.activeElement.closest('[id]').id"))
        self.assertEqual(stops, ["moon", "account", "timeline", "first", "back", "play", "forward",
                                 "last", "speed", "mistake", "retry", "fleets", "heat",
                                 *["costliest"] * 3, "moves"])
        browser.press("ArrowUp")
        self.assertEqual(browser.evaluate("document.activeElement.textContent"),
                         "10 North reveals a ship's cell: E1.")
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
                     ("columnheader", "F"), ("rowheader", "5"), ("cell", "D4, found mine")]:
            self.assertIn(node, nodes)

    def test_an_accessibility_checker_finds_nothing(self):
        for dark in (False, True):
            browser.open(self.page, "#7-heat", dark=dark)
            self.assertEqual(browser.barriers(), [])


class Trust(PageTest):
    def test_each_status_of_verification(self):
        for replay, status, badge, moves, fault in [
                (cut_before("  - b resigns"), 0, "Verified so far", 10, ""),
                (cut_before("ts\n  - a fires B2"), 1, "Cut off", 5, "Line 19: "),
                (MINES.replace("A2 hit", "A2 miss"), 1, "Invalid", 6, "Line 20: "),
                (MINES.replace("F5 mines", "B1 mines"), 1, "Invalid", 1, "Line 15: "),
                (MINES + f"digest: {'a' * 64}\n", 1, "Invalid", 11, "digest")]:
            browser.open(page_of(replay, status=status))
            self.assertEqual((text(".verdict"), move(), shown("#fault")), (badge, moves, status))
            self.assertIn(fault, "".join(each("#fault")))
            self.assertEqual(shown("#digest"), 0)
            self.assertEqual(browser.complaints(), [])

    def test_an_unfinished_game_keeps_a_scripts_fleet_secret(self):
        play = ["seabattle", "play", "russian", "--vs", "hunter", "--seed", "7", "--fleet", "auto"]
        for moves, ships in (("E5\n", [10, 0]), ("E5\nresign\n", [10, 10])):
            subprocess.run([*play, "--save", "save.yaml", "--force"], input=moves, text=True,
                           check=True, capture_output=True)
            browser.open(page_of(Path("save.yaml").read_text()))
            self.assertEqual(browser.evaluate(
                "['a', 'b'].map(seat => Math.max(...JSON.parse(game.text).frames.map(it =>"
                " it.changes[seat].ships?.filter(ship => !ship.sunk).length ?? 0)))"),
                ships)

    def test_names_and_descriptions_stay_text(self):
        words = "</script></title><!--<script><b id=loud>\"'&amp; {{!game}} %s \\"
        replay = MINES
        for old in ("North", "Minefield", "A short game with every state of a cell."):
            replay = replay.replace(old, json.dumps(words))
        browser.open(page_of(replay), "#3")
        for selector in ("h1 .seat-a", "#variant", "#description", "#side-a h2"):
            self.assertEqual(each(selector, "it.textContent"), [words])
        for selector in ("title", "#account", "#result"):
            self.assertIn(words, each(selector, "it.textContent")[0])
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
        self.assertRegex(text("body"), r"(?s)North wins.*JavaScript.*North: Hiding .* Hits 4/6")
        self.assertEqual(shown("#table"), 0)


if __name__ == "__main__":
    unittest.main()
