"""The folder that `standings --html` writes, opened from disk. tests/cli/standings.sh runs this."""

import json
import re
import subprocess
import unittest
from pathlib import Path

from reading import Reading
from chromium import Chromium


class Browser(Chromium, Reading):
    pass


HOSTILE = '<img src=x onerror="alert(1)">&amp;'
RANDOM = "return {fire = function(view) %s return view.targets[math.random(#view.targets)] end}"
ENTRIES = {
    HOSTILE: RANDOM % 'assert(math.random(30) > 1, "</pre><i>oops")',
    "w" * 200: 'return {fire = function(view) return view.targets[1] end,'
               ' place = function() return {"A1-B1", "D4"} end}',
    "محمد": RANDOM % "",
    "index": RANDOM % "",
    # So many that some games are shown without a review.
    **{f"pupil {number}": RANDOM % "" for number in range(20)},
}
browser = Browser()
players = {}


def seabattle(*arguments):
    return subprocess.run(["seabattle", *arguments], capture_output=True, text=True, check=True).stdout


def each(selector):
    return browser.each(selector, "it.textContent.trim()")


def page_of(name):
    browser.open("site/index.html")
    return f"site/player-{each('.scores bdi').index(name) + 1}.html"


def setUpModule():
    Path("class").mkdir()
    for name, source in ENTRIES.items():
        Path("class", name + ".lua").write_text(source)
    seabattle("match", "russian", "--set", "grid=4x4", "--set", "fleet=2,1", "class", "--games", "10",
              "--seed", "1", "--save", "f.yaml")
    table = json.loads(seabattle("standings", "f.yaml", "--html", "site", "--json", "--title", HOSTILE))
    players.update({player["name"]: player for player in table["players"]})
    unittest.enterModuleContext(browser)


class Pages(unittest.TestCase):
    def tearDown(self):
        self.assertEqual(browser.complaints(), [])

    def follow_to_game(self, selector):
        browser.follow(selector)
        browser.wait_until("document.querySelector('main svg')")
        return browser.evaluate("self.viewedGame")

    def test_the_table_has_every_name_as_text_with_its_own_figures(self):
        browser.open("site/index.html")
        self.assertEqual(each("h1"), [HOSTILE])
        self.assertEqual(each("img"), [])
        shown = dict(zip(each(".scores bdi"), each(".scores td:nth-child(5)")))
        self.assertEqual(shown, {name: f"{it['wins']}–{it['losses']}" for name, it in players.items()})

    def test_a_cell_leads_to_a_win_and_a_loss_of_those_two(self):
        browser.open("site/index.html")
        names = each(".cross bdi")
        browser.follow(".cross tr:nth-child(6) td:nth-child(9) a")
        self.assertEqual(each("h1") + each(":target bdi"), [names[4], names[7]])
        for kind, winner in (("won", names[4]), ("lost", names[7])):
            game = self.follow_to_game(f":target .{kind}")
            self.assertEqual(set(game["names"].values()), {names[4], names[7]})
            self.assertIn(winner, game["verdict"]["result"])
            browser.follow("#leave")
            self.assertRegex(browser.evaluate("location.href"), r"/player-5\.html#against-8$")

    def test_every_pairing_shows_each_result_that_it_had(self):
        for page in Path("site").glob("player-*.html"):
            rows = re.findall(r'id="against-.*?<td>(\d+)–(\d+)<td(.*)', page.read_text())
            self.assertEqual(len(rows), len(ENTRIES) - 1)
            for won, lost, links in rows:
                self.assertEqual((won != "0", lost != "0"), ('"won"' in links, '"lost"' in links))

    def test_a_forfeit_has_its_report_and_its_game(self):
        browser.open(page_of(HOSTILE))
        self.assertIn(f"{players[HOSTILE]['forfeits']} ×", each("#forfeits p")[0])
        self.assertIn("</pre><i>oops", each("#forfeits pre")[0])
        self.assertIn(HOSTILE, self.follow_to_game("#forfeits a")["names"].values())

    def test_the_maps_show_a_habit_and_a_costly_move_leads_to_it(self):
        browser.open(page_of("w" * 200))
        self.assertEqual(each(".map:first-child td[style]"), ["100"] * 2 + ["0"] * 13 + ["100"])
        self.assertRegex(each(".figures dd")[1], r"^-\d.* ± ")
        told = each(".sentences li")[0]
        move = int(re.search(r"move (\d+)", told)[1])
        game = self.follow_to_game(".sentences a")
        self.assertIn(game["frames"][move]["notes"][0]["text"], told)
        self.assertEqual(browser.evaluate("location.hash"), f"#{move}-heat")

    def test_every_page_fits_a_phone_and_has_no_barrier(self):
        for page in ("site/index.html", page_of("w" * 200), page_of(HOSTILE)):
            browser.open(page, width=360)
            self.assertEqual((browser.overflow(), browser.barriers()), (0, []), page)


if __name__ == "__main__":
    unittest.main()
