"""Choosing a game on the page: opponents, one's own rules, and two on one device.
tests/browser/run runs this."""

import base64
import subprocess
import unittest
import zlib
from pathlib import Path

from page_test import (FULL, ON_ITS_SIDE, PHONE, SMALL, PageTest, cell, house, kari, oleg, server,
                       verdict_on_the_file)
from players import FLEET_IS_LEGAL, MY_TURN

CHECKED = "document.querySelector('.words[aria-busy=false]')"
FJORD = "name: Фьорд\ngrid: 7x5\nfleet: [{name: Tug, shape: [XX, X.]}, 2]\nislands: [C3]\n"


def edit(settings=None, **device):
    kari.arrive(server.url, settings, **device)
    kari.use("#to-rules")
    kari.wait_until(CHECKED)


def words(player=kari):
    player.wait_until(CHECKED)
    return player.text(".words")


def previewed(ships):
    """Until then, what is under the preview may move."""
    kari.wait_until(f"document.querySelectorAll('.preview .ship').length == {ships}")


def checked(name, text):
    """The rules in a file, as the command line prints them."""
    Path(name).write_text(text)
    return subprocess.run(["seabattle", "check", name], check=True, capture_output=True,
                          text=True).stdout


def link_to(content):
    return f"{server.url}?rules#{base64.urlsafe_b64encode(zlib.compress(content)).decode()}"


class Opponents(PageTest):
    def test_they_are_named_by_strength_and_the_chosen_one_plays(self):
        kari.arrive(server.url, **PHONE)
        self.assertEqual(kari.each("#opponents small"), ["random", "hunter", "density", "admiral"])
        strengths = kari.each("#opponents b")
        self.assertEqual((strengths[0], len(set(strengths))), ("Beginner", 4))
        self.assert_in_sight(kari, "#start", "#together", "#invite", ".uses")
        kari.click("[value=hunter]")
        kari.reload()
        kari.see("#summary", strengths[1])
        kari.start_battle()
        self.assertEqual(kari.text(".enemy h2"), "hunter")


class Editing(PageTest):
    def test_rules_made_by_touch_are_previewed_kept_and_played(self):
        edit(house({"fleet": "[2]"}), **PHONE)
        kari.type("#rules-name", "Skerries")
        for _ in range(4):
            kari.click("#own-sea .fewer")
        kari.type("#rows", "5")
        for number in (0, 7, 8, 7):
            kari.click(cell(number, "#own-sea"))
        kari.click("#add-ship")
        kari.click(cell(15, "#drawing"))
        kari.type("#ship-name", "Tug")
        self.assert_usable(kari)
        kari.click("#done")
        kari.click("#ships .more")
        kari.click("#rule-shoot_again")
        self.assertRegex(words(), r"(?s)6 by 5.*Tug")
        self.assertEqual(kari.shown("#own-sea .ship"), 3)
        self.assert_usable(kari)

        name, text = kari.downloaded("#download")
        wanted = ("name: Skerries\ngrid: 6x5\nfleet: [{name: Tug, shape: [XX, X.]}, 2, 2]\n"
                  "islands: [A1, C2]\nshoot_again: true\n")
        self.assertEqual((name, checked("made.yaml", text)),
                         ("Skerries.yaml", checked("wanted.yaml", wanted)))
        kari.click("#keep")
        kari.see("#summary", "Skerries")
        kari.reload()
        previewed(3)
        kari.start_battle()
        self.assertEqual(kari.drawn("b")[:2], ["^.....", "..^..."])
        kari.play_out()
        self.assertEqual(verdict_on_the_file(kari)["status"], "finished")

    def test_every_shipped_variant_passes_through_unchanged(self):
        edit()
        for offer in server.ask("/api/setup")["variants"]:
            kari.evaluate(f"(it => {{ it.value = '{offer['id']}'; it.dispatchEvent(new Event('input'))"
                          " })(window['start-from'])")
            kari.wait_until(CHECKED)
            self.assertEqual(kari.each(".words li"), offer["rules"]["sentences"])

    def test_a_fleet_that_cannot_fit_says_so_beside_its_field_and_is_not_kept(self):
        edit({"language": "nb"}, **PHONE)
        kari.type("#columns", "4")
        kari.wait_until("document.querySelector('#own-fleet .fault')")
        self.assertNotRegex(kari.text("#own-fleet .fault"), r"\b(fleet|grid|fit)\b|--")
        kari.click("#keep")
        kari.wait_until("document.activeElement.matches('#own-fleet .fault')")
        self.assert_in_sight(kari, "#own-fleet .fault")
        self.assert_usable(kari)
        kari.click("#undo")
        kari.wait_until("!window.problem")
        self.assertEqual(kari.evaluate("columns.value"), "10")

    def test_a_ship_in_two_parts_is_refused_where_it_is_drawn(self):
        edit(house({"fleet": "[2]"}))
        kari.click("#ships .kind")
        kari.click(cell(11, "#drawing"))
        kari.see("#drawing .fault", "joined")
        kari.click(cell(10, "#drawing"))
        self.assertIn("4", words())
        self.assertEqual(kari.text("#drawing .fault"), "")

    def test_a_ship_can_be_drawn_when_a_late_check_has_come_meanwhile(self):
        edit({"rules": "archipelago"})
        kari.evaluate("window['rule-shoot_again'].click(), document.querySelector('#ships .kind').click()")
        kari.wait_until(CHECKED)
        kari.type("#ship-name", "Barge")
        self.assertIn("Barge", words())

    def test_rules_that_another_tab_has_kept_are_replaced_only_after_a_question(self):
        edit()
        kari.type("#rules-name", "Twins")
        with kari.another_tab(link_to(b"name: Twins\ngrid: 12x12")):
            kari.see(".words", "12 by 12")
            kari.click("#keep")
            kari.see("#summary", "Twins")
        kari.click("#keep")
        kari.wait_until("window.choices || document.querySelector('dialog')")
        self.assertEqual(kari.each("dialog h2"), ["Replace the rules “Twins”?"])

    def test_a_side_that_is_typed_digit_by_digit_keeps_the_islands(self):
        edit({"rules": "archipelago"})
        kari.type("#columns", "1")
        kari.call("Input.insertText", text="2")
        self.assertRegex(words(), "(?s)12 by 11.*I10")

    def test_a_field_keeps_the_focus_and_what_is_half_typed_while_the_rules_are_checked(self):
        edit()
        for selector, text in (("#rules-name", "Two "), ("#rows", "x")):
            kari.type(selector, text)
            words()
            self.assertEqual(kari.each(selector, "[it == document.activeElement, it.value]"), [[True, text]])
        kari.click("#columns")
        self.assertEqual(kari.evaluate("rows.value"), "10")

    def test_rules_that_clash_say_so(self):
        edit()
        self.assertEqual(kari.shown("#rule-tells, #rule-mines-effect"), 0)
        kari.select("#rule-tells", "only hit")
        kari.select("#rule-salvo", "each ship")
        kari.see("#own-more[open] .fault", "sinkings")

    def test_a_handicap_is_set_for_each_player(self):
        edit(house(SMALL))
        kari.click("#uneven")
        kari.select("#rule-salvo-a", "number")
        kari.type("#rule-salvo-a-number", "3")
        kari.select("#rule-shots-b", "number")
        kari.type("#rule-shots-b-number", "7")
        self.assertIn("volley of 3", words())
        self.assert_usable(kari)
        kari.click("#keep")
        kari.start_battle()
        self.assertEqual(kari.text("#fire"), "Fire 0/3")
        kari.see("#seat-b", "shots left: 7")

    def test_what_is_not_yet_kept_outlasts_leaving_and_another_start_can_be_undone(self):
        edit()
        kari.type("#rows", "12")
        kari.go_home()
        kari.use("#change-rules")
        self.assertIn("10 by 12", words())
        kari.select("#start-from", "Archipelago")
        kari.see(".words", "11 by 11")
        kari.click("#undo")
        kari.see(".words", "10 by 12")

    def test_kept_rules_are_replaced_or_deleted_only_after_a_question(self):
        edit()
        kari.type("#rules-name", "<b>Ours</b>")
        kari.click("#keep")
        previewed(10)
        kari.use("#change-rules")
        kari.type("#rows", "12")
        kari.click("#keep")
        kari.see("dialog", "Replace the rules “<b>Ours</b>”?")
        kari.click("#confirm")
        kari.select("#rules", "Classic")
        previewed(5)
        kari.select("#rules", "Ours")
        previewed(10)
        kari.use("#change-rules")
        self.assertIn("10 by 12", words())
        kari.click("#delete")
        kari.click("#confirm")
        kari.see("#summary", "Russian fleet")
        self.assertNotIn("Ours", kari.text("#rules"))

    def test_the_first_releases_house_rules_are_offered_and_previewed(self):
        kari.arrive(server.url, house({"fleet": "[4, 4]"}))
        for rules, ships in (("House", 2), ("Classic", 5), ("House", 2)):
            kari.select("#rules", rules)
            previewed(ships)
        kari.arrive(server.url, house({"grid": "3x3"}))
        kari.see("#rules-fault", "fit")

    def test_it_fits_and_is_accessible_in_each_language(self):
        for language, device in (("ru", {"width": 320, "height": 568}),
                                 ("nb", {**ON_ITS_SIDE, "dark": True})):
            edit({"language": language, "rules": "archipelago"}, **device)
            self.assertNotIn("Dredger", kari.text("#ships"))
            self.assert_in_sight(kari, "#keep")
            self.assert_usable(kari)


class FilesAndLinks(PageTest):
    def test_a_dropped_file_is_shown_and_played_however_it_was_saved(self):
        for encoding in ("utf-8", "utf-16"):
            kari.arrive(server.url)
            kari.drop("fjord.yaml", FJORD.replace("\n", "\r\n").encode(encoding))
            kari.see(".words", "7 by 5")
            self.assertEqual(kari.evaluate("window['rules-name'].value"), "Фьорд")
        kari.click("#keep")
        kari.use("#start")
        kari.see("#rules h2", "Фьорд")

    def test_the_button_opens_a_file(self):
        Path("fjord.yaml").write_text(FJORD)
        kari.arrive(server.url)
        kari.call("Page.setInterceptFileChooserDialog", enabled=True)
        for time in range(2):
            kari.click("#open")
            kari.wait_for(lambda: kari.reported("Page.fileChooserOpened")[time:])
            # Safari on a phone may forget an input that is not on the page.
            self.assertEqual(len(kari.each("input[type=file]")), 1)
            kari.call("DOM.setFileInputFiles", files=[str(Path("fjord.yaml").resolve())],
                      backendNodeId=kari.reported("Page.fileChooserOpened")[time]["backendNodeId"])
            kari.see(".words", "7 by 5")
            kari.go_home()

    def test_a_wrong_file_shows_its_line_and_cause_in_the_pages_language(self):
        for language, cause in (("en", "Line 2: .*salvo"), ("ru", "Строка 2: [А-Я].*salvo")):
            kari.arrive(server.url, {"language": language}, **PHONE)
            kari.drop("<i>.yaml", b"grid: 8x8\nsalov: <img src=x>\n")
            kari.see("#unread h2", "<i>.yaml")
            self.assertRegex(kari.text("#unread p"), cause)
            self.assertEqual(kari.text("#unread code"), "salov: <img src=x>")
        self.assert_usable(kari)

    def test_a_link_carries_the_rules_to_another_browser(self):
        kari.arrive(link_to(FJORD.encode()))
        kari.use("#share")
        kari.wait_until("window.link")
        self.assert_usable(kari)
        oleg.arrive(kari.evaluate("link.value") + ".")
        self.assertEqual(words(oleg), words())
        self.assertIn("Tug", words(oleg))


class TwoOnOneDevice(PageTest):
    def begin(self, rules, **device):
        kari.arrive(server.url, house(rules), **device)
        kari.use("#together")
        kari.type("#first-name", "Kari")
        kari.type("#other-name", "Oleg")
        self.assert_usable(kari)
        kari.use("#begin")

    def take(self, name):
        kari.see("h1", f"Pass the device to {name}.")
        self.assertEqual(kari.shown(".sea .ship:not(.wreck), .hidden-mine, .pencil-ship"), 0)
        self.assertEqual(kari.each("#spoken p"), [])
        kari.use("#take")
        kari.wait_until("!window.take")

    def test_no_hand_over_shows_a_fleet_or_the_others_notes(self):
        self.begin({"fleet": "[4, 3, 2]"}, **PHONE)
        fleets = []
        for name in ("Kari", "Oleg"):
            self.take(name)
            kari.wait_until(FLEET_IS_LEGAL)
            fleets.append(kari.each(".held", "it.dataset.cell"))
            kari.say_ready()
        self.assertNotEqual(*fleets)
        for name, fleet in zip(("Kari", "Oleg"), fleets):
            self.take(name)
            kari.wait_until(MY_TURN)
            self.assertEqual(kari.each(".own [data-cell][aria-label*=', ship']", "it.dataset.cell"), fleet)
            self.assertEqual(kari.shown(".enemy .sea .ship, .pencil-ship"), 0)
            kari.use("#pencil")
            kari.click(cell(55, ".enemy"))
            kari.use("#pencil")
            kari.click(cell(0, ".enemy"))
            kari.click("#fire")
            kari.see(".hand-over", f"{name} fires at A1")
            for device in (ON_ITS_SIDE, PHONE):
                kari.emulate(**device)
                self.assert_in_sight(kari, "#take", ".grid")
        self.assert_usable(kari)
        self.take("Kari")
        kari.wait_until("document.querySelector('.pencil-ship')")
        kari.reload()
        self.take("Kari")
        kari.go_home()
        kari.see("#games", "Kari – Oleg Unfinished")

    def test_a_whole_game_names_its_winner_and_the_other_starts_the_rematch(self):
        self.begin({**FULL, "shoot_again": "true"})
        for first, second in (("Kari", "Oleg"), ("Oleg", "Kari")):
            for name in (first, second):
                self.take(name)
                kari.say_ready()
            self.take(first)
            for number in range(3):
                kari.wait_until(f"{MY_TURN} && log.children.length == {2 + number}")
                kari.choose(".enemy", number)
            kari.see("#outcome", f"{first} wins.")
            self.assertEqual(verdict_on_the_file(kari)["winner"], "a")
            self.assert_usable(kari)
            kari.use("#rematch")
        kari.go_home()
        self.assertEqual(kari.shown("#to-record"), 0)


if __name__ == "__main__":
    unittest.main()
