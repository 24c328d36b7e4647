"""The page that `serve` gives, in Chromium and Firefox. tests/cli/browser.sh runs this."""

import json
import signal
import subprocess
import unittest
from pathlib import Path

from players import (FLEET_IS_LEGAL, MY_TURN, OVER, ChromiumPlayer, FirefoxPlayer,
                     play_each_other)
from served import Server, seal

PHONE = {"width": 360, "height": 740, "touch": True}
SMALL = {"grid": "5x4", "fleet": "[2, 1]"}
server, kari, oleg = Server("--limit", "claim=1"), ChromiumPlayer(), ChromiumPlayer()


def setUpModule():
    for context in (server, kari, oleg):
        unittest.enterModuleContext(context)


def house(rules, **settings):
    return {"variant": "russian", "opponent": "random", "houseRules": rules, **settings}


def verdict_on_the_file(player):
    Path("game.yaml").write_text(server.ask(player.each("#download", "it.pathname")[0]))
    return json.loads(subprocess.run(["seabattle", "verify", "--json", "game.yaml"], check=True,
                                     capture_output=True).stdout)


def pieces(player):
    """The cells of each piece that is being placed, by its label."""
    return sorted({label.split(", ")[1] for label in player.each(".held", "it.ariaLabel")})


def lay_out(player, *cells):
    """Starts placing from these pieces, as after a reload."""
    player.wait_until(FLEET_IS_LEGAL)
    player.evaluate("(key => localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]),"
                    f" pieces: {list(cells)}}}))"
                    "('seabattle.game.' + new URLSearchParams(location.search).get('game'))")
    player.reload()
    player.wait_until(FLEET_IS_LEGAL)


def cell(number, grid=""):
    return f'{grid} [data-cell="{number}"]'


def meet(rules, host=PHONE, **guest):
    """Kari invites Oleg, and both are left placing."""
    kari.arrive(server.url, house(rules, name="Kari"), **host)
    kari.use("#invite")
    kari.wait_until("window.link")
    link = kari.evaluate("link.value")
    oleg.arrive(link, {"name": "Oleg"}, **guest)
    oleg.use("#join")
    kari.wait_until("!window.invitation")
    return link


class PageTest(unittest.TestCase):
    def tearDown(self):
        for player in (kari, oleg):
            complaints = player.complaints()
            player.navigate("about:blank")
            # The tests make some requests fail, and the browser notes those too.
            self.assertEqual([it for it in complaints
                              if it.get("entry", {}).get("source") != "network"], [])


class WholeGames(PageTest):
    def test_a_russian_game_by_touch_leads_to_its_file_and_review(self):
        kari.arrive(server.url, **PHONE)
        kari.start_battle()
        for selector in ("#status", "#side-b .tally", "#side-a .tally", "#log li", "#fire"):
            self.assertLessEqual(kari.box(selector)["bottom"], 740, selector)
        kari.play_out()
        verdict = verdict_on_the_file(kari)
        self.assertEqual(verdict["status"], "finished")
        self.assertEqual(kari.text("#outcome"),
                         "Victory!" if verdict["winner"] == "a" else "Defeat")
        self.assertEqual(kari.shown(".sea .ship"), 20)
        addresses = [it["request"]["url"] for it in kari.reported("Network.requestWillBeSent")]
        self.assertEqual([url for url in addresses if not url.startswith(server.url)], [])
        kari.follow("#review")
        self.assertEqual(kari.text("#verdict"), "Verified")
        self.assertEqual(kari.evaluate("+timeline.max"), verdict["events"])

    def test_two_browsers_by_touch_and_by_keyboard_and_their_rematch(self):
        meet({**SMALL, "mines.count": "1", "shoot_again": "true"}, keyboard=True)
        kari.wait_until("presence.innerText == 'Oleg is here'")
        for player in (oleg, kari):
            player.say_ready()
        for player in (oleg, kari):
            player.wait_until("window.log")
        play_each_other(kari, oleg)
        self.assertEqual(sorted([kari.text("#outcome"), oleg.text("#outcome")]),
                         ["Defeat", "Victory!"])
        self.assertEqual([kari.drawn(seat) for seat in "ab"], [oleg.drawn(seat) for seat in "ab"])
        oleg.use("#rematch")
        kari.wait_until("offer.innerText == 'Oleg wants a rematch.'")
        kari.use("#rematch")
        for player in (oleg, kari):
            player.say_ready()
        oleg.wait_until(MY_TURN)
        self.assertEqual(kari.evaluate("location.href"), oleg.evaluate("location.href"))

    def test_every_house_rule_plays_to_a_verified_end(self):
        for rules in (
                {"salvo": "3", "totals": "true", "tells": "hits", "touching": "any",
                 "fleet": "[{name: Tender, shape: [XX, X.]}, 2]", "equal_turns": "true"},
                {"salvo": "longest", "mines.count": "2", "mines.effect": "backfire",
                 "touching": "corners", "bent": "true", "fleet": "[3, 1]", "tells": "sinkings"},
                {"islands": "[A1, C3]", "mines.count": "1", "mines.effect": "skip_turn",
                 "tells": "nothing", "columns": "VWXYZ"}):
            kari.arrive(server.url, house({**SMALL, **rules}), keyboard="salvo" in rules)
            kari.start_battle()
            kari.play_out()
            self.assertEqual(verdict_on_the_file(kari)["events"], kari.events())

    def test_with_motion_each_shot_is_shown_in_its_turn(self):
        kari.arrive(server.url, house(SMALL, sound=True), still=False)
        kari.start_battle()
        kari.evaluate("""window.seen = []; new MutationObserver(changes => seen.push(...changes
            .filter(it => it.target.matches(".effects") && it.addedNodes.length)
            .map(it => it.target.closest(".panel").id + (it.addedNodes[0].querySelector(".tracer")
                ? " shell" : " impact")))).observe(document, {childList: true, subtree: true})""")
        kari.take_turn()
        kari.wait_until(f"log.children.length == 4 && {MY_TURN}")
        self.assertEqual(kari.evaluate("seen"),
                         ["side-b shell", "side-b impact", "side-a shell", "side-a impact"])
        kari.wait_until("!document.querySelector('.effects g')")
        kari.emulate(still=True)
        kari.take_turn()
        self.assertEqual(len(kari.evaluate("seen")), 4)

    def test_a_game_in_firefox(self):
        with FirefoxPlayer() as firefox:
            firefox.arrive(server.url, house({**SMALL, "fleet": "[1]"}))
            firefox.use("#start")
            firefox.wait_until(FLEET_IS_LEGAL)
            firefox.drag(".held", cell(7))
            self.assertEqual(pieces(firefox), ["ship of 1 (C2)"])
            firefox.say_ready()
            firefox.play_out()
            self.assertEqual(verdict_on_the_file(firefox)["status"], "finished")
            self.assertEqual((firefox.overflow(), firefox.complaints()), (0, []))


class Placing(PageTest):
    def test_dragging_and_tapping_and_why_a_place_is_illegal(self):
        for device in (PHONE, {}):
            kari.arrive(server.url, house({**SMALL, "islands": "[E4]"}), **device)
            kari.use("#start")
            lay_out(kari, [0, 1], [4])
            kari.drag(cell(1), cell(8))
            kari.wait_until("document.querySelector('#advice.fault')")
            self.assertRegex(kari.text("#advice"), "C2-D2.*E1")
            self.assertEqual((kari.shown(".faulty"), kari.each("#ready", "it.ariaDisabled")),
                             (2, ["true"]))
            kari.click(cell(19))
            kari.wait_until("advice.innerText.includes('island')")
            kari.click(cell(11))
            kari.wait_until(FLEET_IS_LEGAL)
            kari.click(cell(10))
            kari.wait_until("document.querySelector('[aria-label*=\"(A3 A4)\"]')")
            kari.say_ready()
            kari.wait_until(MY_TURN)
            self.assertEqual([kari.spoken("a", name) for name in ("A3", "A4", "B3", "E1")],
                             ["ship", "ship", "not shot", "ship"])

    def test_the_keys_move_turn_mirror_bend_and_shuffle(self):
        kari.arrive(server.url, house({"fleet": "[3]", "bent": "true"}), keyboard=True)
        kari.use("#start")
        lay_out(kari, [0, 1, 2])
        kari.tab_to("[data-cell]")
        for keys, cells in ((["Enter", "ArrowDown", "ArrowRight"], "B2 C2 D2"), (["r"], "B2 B3 B4"),
                            (["b"], "B2 B3 C3"), (["m"], "B2 B3 A3"), (["r"], "B2 A2 A1"),
                            (["Enter", "ArrowDown"], "B2 A2 A1")):
            for key in keys:
                kari.press(key)
            self.assertEqual(pieces(kari), [f"ship of 3 ({cells})"], keys)
        kari.press("s")
        kari.wait_until("!document.querySelector('[aria-label*=\"(B2 A2 A1\"]')")

    def test_a_fleet_is_held_until_the_friend_comes_even_over_a_reload(self):
        kari.arrive(server.url, house(SMALL), **PHONE)
        kari.use("#invite")
        kari.wait_until("window.link")
        link = kari.evaluate("link.value")
        self.assertEqual(kari.shown(".qr"), 1)
        kari.use("#meanwhile")
        kari.wait_until(FLEET_IS_LEGAL)
        before = pieces(kari)
        kari.use("#ready")
        kari.reload()
        kari.wait_until("document.querySelector('h1')?.innerText.startsWith('Waiting')")
        oleg.arrive(link)
        oleg.use("#join")
        oleg.say_ready()
        kari.wait_until(MY_TURN)
        names = " ".join(label.partition("(")[2][:-1] for label in before).split()
        self.assertEqual([kari.spoken("a", name) for name in names], ["ship"] * 3)


class Firing(PageTest):
    def test_a_tap_only_aims(self):
        kari.arrive(server.url, house(SMALL), **PHONE)
        kari.start_battle()
        for number in (3, 3, 6):
            kari.click(cell(number, "#side-b"))
        kari.wait_until("fire.innerText == 'Fire B2'")
        sent = [it["request"].get("postData", "") for it in
                kari.reported("Network.requestWillBeSent")]
        self.assertEqual([body for body in sent if "fires" in body], [])

    def test_a_volley_and_pencil_marks_outlast_a_reload(self):
        kari.arrive(server.url, house({"salvo": "3", "totals": "true"}))
        kari.start_battle()
        for number in (0, 1, 2, 3, 1):
            kari.click(cell(number, "#side-b"))
        self.assertIn("full", kari.text("#notice"))
        kari.click(cell(10, "#side-b"), button="right")
        kari.use("#pencil")
        for number in (11, 11, 12, 12, 12):
            kari.click(cell(number, "#side-b"))
        kari.reload()
        kari.wait_until(MY_TURN)
        signs = [list(kari.signs("b", kind)) for kind in ("aim", "pencil-ship", "pencil-water")]
        self.assertEqual(signs, [["A1", "C1"], ["A2"], ["B2"]])
        self.assertEqual((kari.text("#fire"), kari.each("#fire", "it.ariaDisabled")),
                         ("Fire 2/3", ["true"]))

    def test_hints_and_odds_are_for_games_against_scripts(self):
        kari.arrive(server.url, house({"grid": "3x1", "fleet": "[2]"}))
        kari.start_battle()
        kari.use("#hint")
        kari.wait_until("fire.innerText == 'Fire B1' && fire.ariaDisabled == 'false'")
        kari.use("#heat")
        self.assertEqual(kari.signs("b", "percent"), {"A1": "50", "B1": "100", "C1": "50"})
        kari.use("#fire")
        kari.wait_until("document.querySelectorAll('.percent').length == 2")
        meet(SMALL)
        kari.say_ready()
        kari.wait_until("window.fire")
        self.assertEqual(kari.shown("#hint, #heat"), 0)


class Continuity(PageTest):
    def test_a_restarted_server_loses_nothing_and_the_first_screen_lists_the_game(self):
        kari.arrive(server.url, house({}), **PHONE)
        kari.start_battle()
        kari.take_turn()
        kari.wait_until(f"log.children.length == 4 && {MY_TURN}")
        grids = [kari.drawn(seat) for seat in "ab"]
        server.end(signal.SIGKILL)
        kari.wait_until("notice.innerText.startsWith('No connection')")
        server.command[server.command.index("--listen") + 1] = f"127.0.0.1:{server.port}"
        server.start()
        kari.wait_until("!notice.innerText")
        kari.use(".brand")
        kari.wait_until("window.games")
        self.assertRegex(kari.text("#games"), r"random\s+It is your turn")
        kari.use("#games a")
        kari.wait_until(MY_TURN)
        self.assertEqual([kari.drawn(seat) for seat in "ab"], grids)
        kari.take_turn()

    def test_choices_are_remembered_and_bad_ones_explained(self):
        kari.arrive(server.url)
        kari.use("summary")
        kari.click("#rule-grid")
        kari.evaluate("document.activeElement.select()")
        kari.call("Input.insertText", text="3x3")
        kari.reload()
        kari.use("#start")
        kari.wait_until("notice.innerText.includes('fit')")
        kari.use("summary")
        kari.use("#reset")
        self.assertEqual(kari.each("#rule-grid", "it.value"), ["10x10"])

    def test_a_latecomer_watches_and_sees_no_fleet_until_the_end(self):
        link = meet(SMALL)
        for player in (kari, oleg):
            player.say_ready()
        kari.wait_until(MY_TURN)
        oleg.arrive(link)
        self.assertEqual(oleg.text("h1"), "Both seats are taken.")
        oleg.use("#watch")
        oleg.wait_until("window.log")
        self.assertEqual(oleg.shown(".sea .ship, #fire, #flag"), 0)
        kari.use("#flag")
        kari.use("#confirm")
        oleg.wait_until(OVER)
        self.assertEqual((oleg.text("#outcome"), oleg.shown(".sea .ship")), ("Oleg wins.", 4))

    def test_a_sealed_seat_that_goes_silent_forfeits(self):
        silent = server.start_game(opponent="friend", name="Mute", seat="b", sealed=True)
        kari.arrive(silent.given["link"])
        kari.use("#join")
        kari.say_ready()
        silent.do(f"places sealed {seal('b', 'A1-B1 D4')}")
        kari.wait_until(MY_TURN)
        kari.choose("#side-b", 0)
        kari.wait_until("document.querySelector('#status').innerText == 'Mute is to answer.'")
        self.assertEqual((list(kari.signs("b", "aim")), kari.shown(".choice")), (["A1"], 0))
        kari.use("#claim")
        kari.wait_until(OVER)
        self.assertEqual(kari.text("#outcome"), "Victory!")

    def test_an_unknown_game_is_explained(self):
        kari.arrive(server.url + "?game=" + "0" * 32)
        self.assertIn("game", kari.text(".failure h1"))


class Record(PageTest):
    def test_it_sums_results_trends_and_habits(self):
        """One ship fills the grid, so whoever fires first wins."""
        kari.arrive(server.url, house({"grid": "3x1", "fleet": "[3]"}), width=320)
        self.assertEqual(kari.shown("#to-record"), 0)
        for plan in ("win", "hint", "resign"):
            kari.start_battle()
            if plan == "hint":
                events = kari.events()
                kari.press("h")
                kari.wait_until(f"log.children.length > {events}")
            if plan == "resign":
                kari.use("#flag")
                kari.use("#confirm")
                kari.wait_until(OVER)
            kari.play_out()
            kari.open(server.url, width=320)
        kari.follow("#to-record")
        kari.wait_until("document.querySelectorAll('#hiding a').length == 2 && !reviewing.innerText")
        self.assertEqual(kari.each("#outcomes tr:last-child *:is(th, td)", "it.innerText"),
                         ["random", "1 (+1)", "0", "1"])
        self.assertEqual(kari.text("#aiming p"), "last 0.0, mean 0.0")
        self.assertEqual(kari.each("#habits .percent", "it.textContent"), ["100"] * 3)
        self.assertEqual((kari.barriers(), kari.overflow()), ([], 0))
        kari.follow("#aiming a")
        self.assertEqual(kari.text("#verdict"), "Verified")


class EveryScreen(PageTest):
    def test_names_stay_text(self):
        name = "<img id=loud src=x> {name} &amp;"
        kari.arrive(server.url, house(SMALL, name=name))
        kari.use("#invite")
        kari.wait_until("window.link")
        oleg.arrive(kari.evaluate("link.value"))
        self.assertEqual(oleg.text("h1"), f"{name} invites you to a battle.")
        oleg.use("#join")
        oleg.say_ready()
        oleg.wait_until("window.log")
        self.assertEqual((oleg.text("#side-a h2"), oleg.each("#loud")), (name, []))

    def test_each_is_accessible_translated_and_fits_320_pixels(self):
        def check(player):
            self.assertEqual((player.barriers(), player.overflow()), ([], 0))

        rules = {"grid": "6x5", "fleet": "[3, 1]", "bent": "true", "salvo": "2"}
        kari.arrive(server.url, house(rules, language="ru", name="Щ" * 40), width=320, height=568)
        self.assertEqual(kari.text("#start"), "Играть с компьютером")
        kari.use("summary")
        check(kari)
        kari.use("#invite")
        kari.wait_until("window.link")
        check(kari)
        oleg.arrive(kari.evaluate("link.value"), {"language": "nb"}, width=320, dark=True)
        check(oleg)
        oleg.use("#join")
        kari.wait_until("!window.invitation")
        for player in (kari, oleg):
            player.wait_until(FLEET_IS_LEGAL)
            check(player)
            player.say_ready()
        kari.wait_until(MY_TURN)
        kari.take_turn()
        oleg.wait_until(MY_TURN)
        self.assertRegex(kari.text("#spoken"), r"А1 (мимо|ранил|убил)")
        for player in (kari, oleg):
            check(player)
        oleg.use("#help")
        check(oleg)
        oleg.press("Escape")
        kari.use("#flag")
        kari.use("#confirm")
        for player in (kari, oleg):
            player.wait_until(OVER)
            check(player)
        self.assertEqual(oleg.text("#outcome"), "Seier!")


if __name__ == "__main__":
    unittest.main()
