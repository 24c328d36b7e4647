"""The page that `serve` gives, in Chromium and Firefox. tests/browser/run runs this."""

import base64
import http.server
import json
import signal
import threading
import unittest
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from page_test import (FULL, ON_ITS_SIDE, PHONE, SMALL, PageTest, cell, house, kari, oleg, server,
                       verdict_on_the_file)
from players import FLEET_IS_LEGAL, MY_TURN, OVER, FirefoxPlayer, play_each_other
from served import SALT, Server, seal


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


def meet(rules, host=PHONE, **guest):
    """Kari invites Oleg, and both are left placing."""
    kari.arrive(server.url, house(rules, name="Kari"), **host)
    link = kari.invite()
    oleg.arrive(link, {"name": "Oleg"}, **guest)
    oleg.use("#join")
    kari.wait_until("!window.invitation")
    return link


def take_seat(rules=SMALL, own="A1-B1 D4", theirs="A1-B1 D4", device={}, name="Per", sealed=False,
              **start):
    """Kari gets seat a by its private link. Returns seat b, which the test plays by the API."""
    host = server.start_game(variant="russian", set=rules, opponent="friend", name="Kari", **start)
    friend = host.invite(name=name, sealed=sealed)
    host.do(f"places {own}")
    if theirs:
        friend.do(f"places sealed {seal('b', theirs)}" if sealed else f"places {theirs}")
    kari.arrive(host.ask("/link", {})["link"], **device)
    kari.wait_until(MY_TURN if theirs else "window.log")
    return friend


def restart_server(*options, number=signal.SIGTERM, meanwhile=lambda: None):
    """On the same port."""
    server.end(number)
    meanwhile()
    server.command[server.command.index("--listen") + 1:] = [f"127.0.0.1:{server.port}", *options]
    server.start()


def delete_game(player):
    for file in Path("games").glob(player.evaluate("location.search").partition("=")[2] + ".*"):
        file.unlink()


class WholeGames(PageTest):
    def test_a_russian_game_by_touch_leads_to_its_file_and_review(self):
        kari.arrive(server.url, **PHONE)
        kari.start_battle()
        self.assert_in_sight(kari, "#status", "#side-b .tally", "#side-a .tally", "#log li", "#fire")
        kari.play_out()
        verdict = verdict_on_the_file(kari)
        self.assertEqual(verdict["status"], "finished")
        self.assertEqual(kari.text("#outcome"),
                         "Victory!" if verdict["winner"] == "a" else "Defeat")
        self.assertIn("last ship", kari.text("#why"))
        self.assertEqual(kari.shown(".sea .ship"), 20)
        addresses = [it["request"]["url"] for it in kari.reported("Network.requestWillBeSent")]
        self.assertEqual([url for url in addresses if not url.startswith(server.url)], [])
        kari.use("#review")
        kari.see(".verdict", "Verified")
        self.assertEqual(kari.evaluate("+timeline.max"), verdict["events"])

    def test_two_browsers_by_touch_and_by_keyboard_and_their_rematch(self):
        meet({**SMALL, "mines.count": "1", "shoot_again": "true"}, keyboard=True)
        kari.see("#seats", "Oleg is here")
        for player in (oleg, kari):
            player.say_ready()
        for player in (oleg, kari):
            player.wait_until("window.log")
        play_each_other(kari, oleg)
        self.assertEqual(sorted([kari.text("#outcome"), oleg.text("#outcome")]),
                         ["Defeat", "Victory!"])
        self.assertEqual([kari.drawn(seat) for seat in "ab"], [oleg.drawn(seat) for seat in "ab"])
        oleg.use("#rematch")
        kari.see("#offer", "Oleg wants a rematch.")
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
        link = kari.invite()
        self.assertEqual(kari.shown(".qr"), 1)
        kari.use("#meanwhile")
        kari.wait_until(FLEET_IS_LEGAL)
        before = pieces(kari)
        kari.click_twice("#ready", "ready.innerText == 'Change my fleet'")
        kari.reload()
        kari.see("#status", "Waiting")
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
        self.assertEqual(kari.sent("fires"), [])

    def test_a_double_click_on_ready_fires_nothing(self):
        kari.arrive(server.url, house({}))
        kari.use("#start")
        kari.wait_until(FLEET_IS_LEGAL)
        # On the part of the button that the enemy's grid comes to lie under.
        point = kari.click_twice("#ready", MY_TURN, across=0.05)
        self.assertTrue(kari.evaluate("document.elementFromPoint({x}, {y})".format(**point)
                                      + ".matches('.choice')"))
        self.assertEqual(kari.sent("fires"), [])

    def test_enter_twice_on_ready_only_aims(self):
        kari.arrive(server.url, house(SMALL), keyboard=True)
        kari.start_battle()
        kari.press("Enter")
        self.assertEqual((kari.text("#fire"), kari.sent("fires")), ("Fire A1", []))

    def test_enter_fires_at_the_cell_that_the_button_names(self):
        for keys, name in ((["h"], "C1"), (["h", "ArrowRight"], "D1")):
            kari.arrive(server.url, house({"grid": "5x1", "fleet": "[3]"}), keyboard=True)
            kari.start_battle()
            for key in keys:
                kari.press(key)
                kari.wait_until("fire.ariaDisabled == 'false'")
            self.assertEqual(kari.text("#fire"), f"Fire {name}")
            kari.press("Enter")
            kari.see("#log", name)
            self.assertEqual([body.count(f"fires {name}") for body in kari.sent("fires")], [1])

    def test_enter_twice_on_a_mine_gives_no_cell_away(self):
        take_seat({"grid": "5x1", "fleet": "[2]", "mines.count": "1"},
                  "A1-B1 mines E1", "D1-E1 mines B1")
        kari.tab_to("#side-b [data-cell]")
        for key in ("ArrowRight", "Enter"):
            kari.press(key)
        kari.wait_until("document.querySelector('.revealing')")
        kari.press("Enter")
        self.assertEqual((kari.text("#fire"), kari.sent("reveals")), ("Reveal A1", []))

    def test_a_hint_keeps_the_cells_that_are_aimed(self):
        kari.arrive(server.url, house({"salvo": "3"}))
        kari.start_battle()
        for number in (0, 99):
            kari.click(cell(number, "#side-b"))
        kari.use("#hint")
        kari.see("#fire", "Fire 3/3")
        self.assertLess({"A1", "J10"}, set(kari.signs("b", "aim")))

    def test_a_shot_that_the_server_sits_on_is_seen_to_be_on_its_way(self):
        kari.arrive(server.url, house(SMALL))
        kari.start_battle()
        server.process.send_signal(signal.SIGSTOP)
        try:
            kari.choose("#side-b", 0)
            self.assertEqual(kari.text("#fire"), "On its way…")
            kari.see("#notice", "Waiting for an answer")
        finally:
            server.process.send_signal(signal.SIGCONT)
        kari.wait_until("log.children.length > 2 && !notice.innerText")

    def test_a_mine_says_what_it_does(self):
        rules = {"grid": "3x1", "fleet": "[1]", "mines.count": "1"}
        take_seat({**rules, "mines.effect": "skip_turn"}, "C1 mines A1", "A1 mines C1")
        kari.choose("#side-b", 2)
        for selector in ("#log", "#notice"):
            kari.see(selector, "You lose a turn")
        take_seat({**rules, "mines.effect": "backfire"}, "C1 mines A1", "A1 mines C1")
        kari.choose("#side-b", 2)
        kari.see("#log", "C1 mine, backfire: sunk")
        kari.see("#why", "backfire")

    def test_two_tabs_share_their_pencil_marks(self):
        kari.arrive(server.url, house(SMALL))
        kari.start_battle()
        with kari.another_tab(kari.evaluate("location.href")):
            kari.click(cell(1, "#side-b"), button="right")
        kari.wait_until("document.querySelector('.pencil-ship')")
        kari.click(cell(2, "#side-b"), button="right")
        self.assertEqual(list(kari.signs("b", "pencil-ship")), ["B1", "C1"])

    def test_sounds_that_the_browser_held_back_are_dropped(self):
        kari.arrive(server.url, house(SMALL, sound=True))
        kari.evaluate("""window.played = 0; AudioBufferSourceNode.prototype.start = () => played++;
            const allowed = new Promise(done => window.allow = done);
            AudioContext.prototype.resume = () => allowed;
            window.clock = 0; performance.now = () => clock""")
        kari.start_battle()
        kari.take_turn()
        kari.wait_until(f"log.children.length == 4 && {MY_TURN}")
        kari.evaluate("clock = 5000, allow()")
        self.assertEqual(kari.evaluate("played"), 0)
        kari.take_turn()
        kari.wait_until("played > 0")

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


class Handicaps(PageTest):
    def test_a_parent_gives_the_opponent_two_shots_a_turn(self):
        kari.arrive(server.url, house(SMALL), **PHONE)
        self.assertEqual(kari.shown("#gets"), 0)
        kari.select("#helped", "My opponent")
        kari.select("#gets", "two shots")
        self.assertIn("handicap", kari.text("#summary"))
        self.assert_usable(kari)
        oleg.arrive(kari.invite())
        oleg.use("#join")
        kari.wait_until("!window.invitation")
        for player in (kari, oleg):
            player.say_ready()
        kari.wait_until(MY_TURN)
        self.assertEqual(kari.text("#fire"), "Choose a cell")
        kari.take_turn()
        oleg.see("#fire", "Fire 0/2")

    def test_the_shots_that_are_left_are_in_sight_until_they_run_out(self):
        friend = take_seat({**SMALL, "shots": 1}, device=PHONE)
        kari.see("#seat-a", "shots left: 1")
        self.assert_in_sight(kari, "#seat-a", "#seat-b", "#fire")
        kari.take_turn()
        kari.see("#seat-a", "shots left: 0")
        friend.do("fires C3")
        kari.see("#why", "shots")
        self.assertEqual(kari.text("#outcome"), "A draw")

    def test_a_volley_has_a_shot_for_each_enemy_ship(self):
        friend = take_seat({**SMALL, "salvo": "enemy_ships"}, theirs="A1 C3-D3")
        self.assertEqual(kari.text("#fire"), "Fire 0/2")
        kari.take_turn()
        friend.do("fires E1, E2")
        kari.see("#fire", "Choose a cell")


class Pace(PageTest):
    def test_it_is_chosen_with_the_invitation_and_shown_to_all(self):
        kari.arrive(server.url, house(SMALL, name="Kari"), **PHONE)
        link = kari.invite(pace=3 * 86400)
        oleg.arrive(link)
        oleg.see("#rules", "Time for each move: 3 days.")
        oleg.use("#join")
        for player in (kari, oleg):
            player.wait_until("/You\\s+· (3 days|71 hours) left/.test(window.seats?.innerText)")
        oleg.arrive(link.partition("#")[0])
        oleg.wait_until("/Kari\\s+is here · (3 days|71 hours) left/.test(window.seats?.innerText)")

    def test_the_clock_runs_and_leaving_says_by_when_to_come_back(self):
        take_seat(pace=3000)
        before = kari.text("#seat-a")
        self.assertRegex(before, r"You\s+· [45]\d:\d\d left")
        kari.wait_until(f"document.querySelector('#seat-a').innerText < {json.dumps(before)}")
        with kari.another_tab(server.url):
            kari.see("#games", "Your move, by")
        kari.go_home()
        self.assertRegex(kari.text("#notice"), r"Come back by .*\d:\d\d.*, or Per may claim")

    def test_a_friend_who_lets_it_pass_loses(self):
        take_seat(pace=1)
        kari.take_turn()
        kari.see("#seat-b", "time is up")
        kari.see("#claim", "Claim the win")
        self.assert_usable(kari)
        kari.use("#claim")
        kari.see("#outcome", "Victory!")
        self.assertRegex(kari.text("#why"), "Per .* time")

    def test_before_the_first_shot_a_claim_calls_the_game_off(self):
        take_seat(theirs=None, pace=1)
        kari.see("#claim", "Call the game off")
        kari.use("#claim")
        kari.see("#outcome", "Called off")
        kari.go_home()
        kari.see("#games", "Called off")
        self.assertEqual(kari.shown("#to-record"), 0)

    def test_a_sealed_seat_that_goes_silent_loses(self):
        friend = take_seat(sealed=True, pace=1)
        kari.choose("#side-b", 9)
        friend.wait(lambda view: view["call"])
        friend.do("answers miss", question=0)
        friend.do("fires E1")
        kari.wait_until(f"log.children.length == 4 && {MY_TURN}")
        kari.choose("#side-b", 0)
        kari.see("#status", "Per is to answer.")
        self.assertEqual((list(kari.signs("b", "aim")), kari.shown(".choice")), (["A1"], 0))
        kari.use("#claim")
        kari.see("#outcome", "Victory!")


class Endings(PageTest):
    def test_a_resignation_is_named_and_closes_the_question_of_ones_own(self):
        friend = take_seat()
        kari.use("#flag")
        kari.see("dialog", "Come back by")
        friend.do("resigns")
        kari.see("#why", "Per resigns")
        self.assertEqual((kari.text("#outcome"), kari.shown("dialog")), ("Victory!", 0))

    def test_a_lie_is_named(self):
        friend = take_seat({"grid": "3x1", "fleet": "[1]"}, "A1", "A1", sealed=True)
        kari.choose("#side-b", 0)
        friend.wait(lambda view: view["call"])
        friend.do("answers miss", question=0)
        friend.do("fires A1")
        friend.do(f"shows A1 salt {SALT}")
        kari.see("#why", "lie")
        self.assertEqual(kari.text("#outcome"), "Victory!")

    def test_a_scripts_forfeit_is_named(self):
        Path("broken.lua").write_text('return { fire = function() error("no") end }')
        with Server("--bot", "broken.lua", data="other") as other:
            kari.arrive(other.url, house(SMALL, opponent="broken"))
            kari.start_battle()
            kari.take_turn()
            kari.see("#why", "broken forfeits")
            other.complaints()

    def test_the_review_keeps_the_theme_and_one_back_leaves_it(self):
        kari.arrive(server.url, house(SMALL))
        kari.start_battle()
        kari.take_turn()
        self.assertNotIn("friend", kari.text("#spoken"))
        kari.resign()
        kari.use("#moon")
        kari.use("#review")
        kari.wait_until("window.timeline")
        self.assertEqual(kari.each("body", "getComputedStyle(it).backgroundColor"),
                         ["rgb(8, 19, 31)"])
        for key in ("Home", "ArrowRight", "End"):
            kari.press(key)
        kari.click("#timeline")
        kari.evaluate("history.back()")
        kari.wait_until(OVER)


class Rematches(PageTest):
    def offer(self):
        """Oleg offers one, after a game that Kari gave up."""
        meet(SMALL)
        kari.resign()
        oleg.use("#rematch")
        oleg.wait_until("window.ready && window.withdraw")

    def test_an_offer_shows_in_the_friends_list_and_can_be_withdrawn(self):
        self.offer()
        self.assertEqual(oleg.shown("#flag"), 0)
        kari.go_home()
        kari.see("#games", "Oleg Wants a rematch.")
        oleg.use("#withdraw")
        oleg.wait_until(OVER)
        oleg.go_home()
        self.assertEqual(oleg.shown("#games li"), 1)
        kari.reload()
        kari.see("#games", "Oleg Defeat")

    def test_an_offer_can_be_declined(self):
        self.offer()
        kari.see("#withdraw", "Decline")
        kari.see("#offer", "Oleg wants a rematch.")
        self.assert_usable(kari)
        kari.use("#withdraw")
        oleg.see("#notice", "The rematch is off.")
        oleg.wait_until(OVER)
        self.assertEqual(kari.text("#offer"), "")

    def test_it_never_opens_a_finished_game(self):
        kari.arrive(server.url, house(SMALL))
        kari.start_battle()
        kari.resign()
        first = kari.evaluate("location.href")
        for _ in range(2):
            kari.open(first)
            kari.use("#rematch")
            kari.wait_until(FLEET_IS_LEGAL)
            kari.resign()


class Tabs(PageTest):
    def test_hidden_tabs_let_go_of_the_browsers_six_connections(self):
        kari.arrive(server.url, house(SMALL))
        with ExitStack() as tabs:
            for _ in range(6):
                kari.start_battle()
                kari.waiting.clear()
                kari.take_turn()
                kari.wait_for(lambda: kari.waiting)
                tabs.enter_context(kari.another_tab(server.url))
                kari.wait_for(lambda: not kari.waiting)
            kari.start_battle()

    def test_a_tab_that_comes_back_catches_up(self):
        friend = take_seat()
        kari.take_turn()
        with kari.another_tab(server.url):
            friend.do("fires C3")
            self.assertIn("Come back by", str(kari.call("Target.getTargets")))
        kari.see("#log", "C3 miss")

    def test_finished_and_missing_games_stop_asking(self):
        """Between friends it looks for a rematch for a while, but holds no connection."""
        alone, (first, _) = server.start_game(), server.friends()
        alone.do("places random")
        for seat in (alone, first):
            seat.do("resigns")
        for game, most in ((alone.given["id"], 1), (first.given["id"], 60), ("0" * 32, 1)):
            with self.subTest(most=most), kari.another_tab(f"{server.url}?game={game}"):
                kari.wait_until(f"{OVER} || document.querySelector('.failure')")
                kari.skip_time(1000)
                self.assertIn(len(kari.sent("api/games")), range(1, most + 1))
                self.assertEqual(kari.sent("version="), [])


class Proxy(http.server.BaseHTTPRequestHandler):
    """Serves the game under /sea/, to those who know the password."""

    def do_GET(self):
        if self.headers["Authorization"] != "Basic " + base64.b64encode(b"kari:secret").decode():
            return self.reply(401, {"WWW-Authenticate": "Basic realm=sea"}, b"")
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        with closing(server.connect()) as upstream:
            upstream.request(self.command, self.path, body or None, dict(self.headers))
            answer = upstream.getresponse()
            self.reply(answer.status, answer.headers, answer.read())

    do_POST = do_GET

    def reply(self, status, headers, body):
        self.send_response_only(status)
        for header in {**headers, "Connection": "close"}.items():
            self.send_header(*header)
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(body)


class Links(PageTest):
    def test_behind_a_password_and_under_a_path(self):
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
            threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
            self.addCleanup(restart_server)
            self.addCleanup(proxy.shutdown)
            place = f"127.0.0.1:{proxy.server_port}/sea"
            restart_server("--public-url", f"http://{place}")
            kari.arrive(f"http://kari:secret@{place}/", house(FULL))
            kari.start_battle()
            kari.play_out()
            kari.use("#review")
            kari.see(".verdict", "Verified")
            self.assertEqual([url for url in kari.sent("http") if f"{place}/" not in url], [])

    def test_the_private_link_carries_a_seat_and_its_invitation_to_another_address(self):
        kari.arrive(server.url, house(SMALL))
        invitation = kari.invite().partition("#")[2]
        kari.see("dialog", "--lan")
        self.addCleanup(restart_server)
        elsewhere = f"http://localhost:{server.port}"
        restart_server("--public-url", elsewhere)
        kari.wait_until(f"window.link?.value.startsWith('{elsewhere}')")
        kari.use("#carry")
        kari.wait_until("window['private-link']")
        self.assert_usable(kari)
        oleg.arrive(kari.evaluate("window['private-link'].value"))
        oleg.wait_until(f"window.link?.value.endsWith('#{invitation}')")
        self.assertEqual((oleg.text("#status"), oleg.evaluate("location.origin + location.hash")),
                         ("Place your fleet.", elsewhere))

    def test_the_other_seats_private_link_costs_no_seat(self):
        kari.open(take_seat().ask("/link", {})["link"])
        kari.see("#notice", "keeps its own")
        kari.wait_until(MY_TURN)

    def test_a_full_stop_after_a_link_does_no_harm(self):
        link = server.start_game(opponent="friend").given["link"]
        kari.arrive(link.partition("#")[0] + ").")
        kari.see("#seats", "You are only watching.")
        kari.arrive(link + ".")
        kari.use("#join")
        kari.wait_until(FLEET_IS_LEGAL)

    def test_a_seat_that_is_taken_meanwhile_leaves_no_join_button(self):
        host = server.start_game(opponent="friend")
        kari.arrive(host.given["link"])
        host.invite()
        kari.use("#join")
        for _ in range(2):
            kari.see("h1", "Both seats are taken.")
            self.assertEqual(kari.shown("#join"), 0)
            kari.reload()

    def test_a_latecomer_watches_and_sees_no_fleet_until_the_end(self):
        link = meet(SMALL)
        for player in (kari, oleg):
            player.say_ready()
        kari.wait_until(MY_TURN)
        oleg.arrive(link)
        oleg.use("#watch")
        oleg.see("#seats", "You are only watching.")
        self.assertEqual(oleg.shown(".sea .ship, #fire, #flag"), 0)
        self.assert_usable(oleg)
        kari.resign()
        oleg.wait_until(OVER)
        self.assertEqual((oleg.text("#outcome"), oleg.shown(".sea .ship")), ("Oleg wins.", 4))


class FirstScreen(PageTest):
    def test_a_restarted_server_loses_nothing_and_the_game_is_listed(self):
        kari.arrive(server.url, house({}), **PHONE)
        kari.start_battle()
        kari.take_turn()
        kari.wait_until(f"log.children.length == 4 && {MY_TURN}")
        grids = [kari.drawn(seat) for seat in "ab"]
        restart_server(number=signal.SIGKILL, meanwhile=lambda: kari.see("#notice", "No connection"))
        kari.wait_until("!notice.innerText")
        kari.go_home()
        kari.see("#games", "random Your move")
        kari.use("#games a")
        kari.wait_until(MY_TURN)
        self.assertEqual([kari.drawn(seat) for seat in "ab"], grids)
        kari.take_turn()

    def test_the_list_follows_the_language_and_the_games(self):
        friend = take_seat()
        kari.go_home()
        kari.see("#games", "Your move")
        friend.do("resigns")
        kari.evaluate("localStorage['seabattle.settings'] = JSON.stringify({language: 'nb'})")
        kari.reload()
        kari.see("#games", "Per Seier!")
        self.assertNotIn("Russian", kari.text("#games"))

    def test_a_seat_that_cannot_be_stored_is_said_to_be_so(self):
        kari.arrive(server.url, house(SMALL))
        kari.evaluate("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }, 0")
        kari.start_battle()
        kari.see("#notice", "cannot store your seat")
        kari.take_turn()

    def test_a_deleted_game_says_so_on_its_page_and_in_the_list(self):
        kari.arrive(server.url, house(SMALL))
        kari.start_battle()
        restart_server(meanwhile=lambda: delete_game(kari))
        kari.wait_until("document.querySelector('.failure')")
        self.assert_usable(kari)
        kari.use(".failure a")
        kari.see("#games", "No longer on the server")

    def test_forgetting_asks_first_and_a_double_tap_forgets_nothing(self):
        kari.arrive(server.url, house(SMALL), **PHONE)
        for _ in range(2):
            kari.start_battle()
            kari.resign()
            kari.use("#new-game")
        kari.click_twice("#games li button", "document.querySelector('dialog')")
        kari.see("dialog", "It will also leave your record.")
        self.assertEqual(kari.shown("#games li"), 2)
        self.assert_usable(kari)
        kari.click_twice("#confirm", "!document.querySelector('dialog')")
        self.assertEqual((kari.shown("#games li"), kari.shown("dialog")), (1, 0))

    def test_a_game_with_house_rules_is_called_so(self):
        kari.arrive(server.url, house(SMALL))
        kari.use("#start")
        kari.see("#rules h2", "house rules")


class Record(PageTest):
    def test_it_sums_results_trends_and_habits(self):
        kari.arrive(server.url, house(FULL), width=320)
        self.assertEqual(kari.shown("#to-record"), 0)
        for plan in ("win", "hint", "resign"):
            kari.start_battle()
            if plan == "hint":
                # From another device, so only the game's log knows of it.
                game = kari.evaluate("JSON.parse(localStorage['seabattle.game.'"
                                     " + location.search.slice(6)])")
                server.ask(f"/api/games/{game['id']}/hint", {}, key=game["key"])
                kari.see("#log", "hint")
            if plan == "resign":
                kari.resign()
            kari.play_out()
            kari.open(server.url, width=320)
        kari.use("#to-record")
        kari.wait_until("document.querySelectorAll('#hiding a').length == 2 && !reviewing.innerText")
        self.assertEqual(kari.each("#outcomes tr:last-child *:is(th, td)", "it.innerText"),
                         ["random", "1 (+1)", "0", "1"])
        self.assertEqual(kari.text("#aiming p"), "last 0.0, mean 0.0")
        self.assertEqual(kari.each("#habits .percent", "it.textContent"), ["100"] * 3)
        self.assert_usable(kari)
        kari.use("#aiming a")
        kari.see(".verdict", "Verified")

    def test_what_the_first_release_kept_in_the_browser_still_shows(self):
        """The server has the invitation, and neither of the finished games."""
        invited = server.start_game(opponent="friend").given
        kept = [{"id": invited["id"], "key": invited["key"], "link": invited["link"],
                 "qr": invited["qr"], "pieces": [[0, 1], [15]], "places": None,
                 "summary": {"against": "A friend", "variant": "custom", "over": False,
                             "status": "Waiting for a friend to join.", "time": 3}}]
        for time, outcome, ships in ((1, "hinted", [0, 1]), (2, "lost", [1, 2])):
            kept.append({
                "id": str(time) * 32, "key": "f" * 32, "aimed": [], "hinted": outcome == "hinted",
                "summary": {"against": "hunter", "variant": "Russian fleet", "status": "Du vinner.",
                            "over": True, "time": time},
                "result": {"seat": "a", "against": "hunter", "outcome": outcome, "time": time,
                           "columns": ["A", "B", "C"], "height": 1, "ships": ships, "fired": True},
                "figures": {"hiding": None, "aiming": -time, "luck": 0.5, "rough": False}})
        kari.arrive(server.url)
        kari.evaluate(f"{json.dumps(kept)}.forEach(it =>"
                      " localStorage['seabattle.game.' + it.id] = JSON.stringify(it))")
        kari.reload()
        kari.see("#games", "Waiting for a friend")
        self.assertEqual(kari.each("#games li span"),
                         ["Waiting for a friend to join.", "Defeat", "Victory!"])
        kari.use("#games a")
        kari.wait_until(FLEET_IS_LEGAL)
        self.assertEqual(pieces(kari), ["ship of 1 (D4)", "ship of 2 (A1 B1)"])
        kari.use("#invite")
        kari.wait_until(f"window.link?.value == '{invited['link']}'")
        kari.open(server.url + "?record")
        kari.wait_until("window.reviewing && !reviewing.innerText")
        self.assertEqual(kari.each("#outcomes tr:last-child *:is(th, td)", "it.innerText"),
                         ["hunter", "0 (+1)", "0", "1"])
        self.assertEqual(kari.text("#aiming p"), "last -2.0, mean -1.5")
        self.assertEqual(kari.each("#habits .percent", "it.textContent"), ["50", "100", "50"])


class EveryScreen(PageTest):
    def test_names_stay_text(self):
        name = "<img id=loud src=x> {name} &amp;"
        kari.arrive(server.url, house(SMALL, name=name))
        oleg.arrive(kari.invite())
        self.assertEqual(oleg.text("h1"), f"{name} invites you to a battle.")
        oleg.use("#join")
        oleg.say_ready()
        oleg.wait_until("window.log")
        self.assertEqual((oleg.text("#side-a h2"), oleg.each("#loud")), (name, []))

    def test_all_that_a_turn_needs_is_in_sight_on_any_grid(self):
        for grid in ("10x10", "6x26", "26x5"):
            kari.arrive(server.url, house({"grid": grid, "fleet": "[4, 3, 2]"}))
            kari.use("#start")
            for ready, parts in ((FLEET_IS_LEGAL, ("#status", ".grid", "#ready")),
                                 (MY_TURN, ("#status", ".own .grid", ".enemy .grid", "#fire"))):
                kari.wait_until(ready)
                for device in (PHONE, ON_ITS_SIDE, {}):
                    kari.emulate(**device)
                    self.assert_in_sight(kari, *parts)
                if ready == FLEET_IS_LEGAL:
                    kari.use("#ready")

    def test_on_a_phone_neither_a_notice_nor_a_long_name_hides_the_status(self):
        take_seat(name="Щ" * 40, device=PHONE)
        kari.use("#pencil")
        self.assertGreater(kari.box("#notice p")["top"], kari.box(".enemy .grid")["bottom"])
        self.assertLess(kari.box("#notice p")["bottom"], kari.box("#fire")["top"])
        self.assert_in_sight(kari, "#seat-b span")
        self.assertLess(kari.box("#seat-b span")["height"], 20)

    def test_each_is_accessible_translated_and_fits_320_pixels(self):
        check = self.assert_usable
        rules = {"grid": "6x5", "fleet": "[3, 1]", "bent": "true", "salvo": "2"}
        kari.arrive(server.url, house(rules, language="ru", name="Щ" * 40), width=320, height=568)
        self.assertEqual(kari.text("#start"), "Играть с компьютером")
        check(kari)
        kari.use("#invite")
        check(kari)
        kari.press("Escape")
        link = kari.invite()
        check(kari)
        oleg.arrive(link, {"language": "nb"}, width=320, dark=True)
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
        kari.resign()
        for player in (kari, oleg):
            player.wait_until(OVER)
            check(player)
        self.assertEqual(oleg.text("#outcome"), "Seier!")


if __name__ == "__main__":
    unittest.main()
