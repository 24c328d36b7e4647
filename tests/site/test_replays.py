"""Opening, verifying and sharing a saved game, with the engine in the browser."""

import base64
import json
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from hosting import ROOT, SEABATTLE, Host
from players import ChromiumPlayer

host, player, folder = Host(), ChromiumPlayer(), tempfile.TemporaryDirectory()
MINES = (ROOT / "tests/browser/mines.yaml").read_text()
OWN_SCRIPT = "-- a secret method\nreturn { fire = function(view) return view.targets[1] end }\n"


def setUpModule():
    for it in (host, player, folder):
        unittest.enterModuleContext(it)
    Path(folder.name, "own.lua").write_text(OWN_SCRIPT)


def seabattle(*words, **options):
    return subprocess.run([SEABATTLE, *words], cwd=folder.name, capture_output=True, text=True,
                          **options)


def match(first, games):
    seabattle("match", "russian", first, "hunter", "--set", "grid=5x5", "--set", "fleet=[3,2]",
              "--games", str(games), "--seed", "1", "--save", "match.yaml", "--force", check=True)
    return Path(folder.name, "match.yaml").read_text()


def first_game(text):
    return "---" + text.split("\n---")[0].removeprefix("---") + "\n"


def forged(game):
    """Another seed gives other moves, and without its digest the game is still legal."""
    lines = [line for line in game.splitlines(True) if not line.startswith("digest")]
    return "".join("seed: 5\n" if line.startswith("seed:") else line for line in lines)


def drop(content, **device):
    player.arrive(host.url, **device)
    player.drop("games.yaml", content)


class Replays(unittest.TestCase):
    def tearDown(self):
        self.assertEqual(player.barriers(), [])
        self.assertEqual(player.overflow(), 0)

    def test_a_file_as_windows_saves_it_is_reviewed_and_one_back_leaves(self):
        drop(MINES.replace("\n", "\r\n").encode("utf-16"), width=360, height=740)
        player.see(".review .verdict", "Verified")
        self.assertEqual(player.shown("#checks"), 0)
        self.assertLess(player.box("#table")["top"], 140)
        self.assertGreater(player.box("#side-b .grid")["width"], 300)
        player.use("#costliest a")
        player.wait_until("history.state.place == '#7-heat'")
        player.reload()
        player.see("#counter", "7 / 11")
        player.use("#leave")
        player.wait_until("window.start")

    def test_the_list_of_languages_keeps_its_keys(self):
        drop(MINES)
        player.see("#counter", "11 / 11")
        player.evaluate("language.focus()")
        player.press("Home")
        self.assertEqual(player.text("#counter"), "11 / 11")

    def test_a_fault_shows_its_line(self):
        drop(MINES.replace("A2 hit", "A2 miss"))
        player.see("#fault", "Line 20: ")
        self.assertEqual((player.text(".verdict"), player.text("#counter")), ("Invalid", "6 / 6"))
        drop(MINES.replace("grid: 6x5", "grid: 6x500"))
        player.see(".opened #fault", "Line 6: ")

    def test_shipped_scripts_are_run_again_unasked_and_a_forgery_is_found(self):
        game = first_game(match("density", 2))
        drop(game)
        player.see("#checks", "made the same moves")
        verdict = json.loads(seabattle("verify", "-", "--rerun", "--json", input=forged(game)).stdout)
        drop(forged(game))
        player.see("#checks.failed", f"did not play this game. Line {verdict['rerun_line']}: ")
        self.assertEqual(player.shown(".verdict"), 0)

    def test_a_strangers_script_runs_only_when_allowed(self):
        drop(first_game(match("own.lua", 2)))
        player.see("#checks", "not yet checked")
        player.use("#rerun")
        player.use("#cancel")
        player.see("#checks", "not yet checked")
        player.use("#rerun")
        player.use("#confirm")
        player.see("#checks", "made the same moves")

    def test_a_file_of_many_lists_them_with_the_failed_first(self):
        games = match("own.lua", 4)
        drop(games + forged(first_game(games)), width=360, height=740)
        player.see("#listed", "hunter – own")
        self.assertEqual(player.each("#listed .verdict"), ["Verified"] * 5)
        player.use("#rerun")
        player.use("#confirm")
        player.see("#checks.failed", "1 of 5")
        self.assertEqual(player.each("#listed .number"), list("51234"))
        # Only an earlier game holds its script's source.
        player.use("#listed a[href$='=4']")
        player.use("#rerun")
        player.use("#confirm")
        player.see("#checks", "made the same moves")
        player.use("#leave")
        player.see("#checks.failed", "1 of 5")

    def test_a_shared_link_holds_the_game_and_no_source(self):
        game = first_game(match("own.lua", 2))
        drop(game)
        player.use("#share")
        player.wait_until("window.link")
        link = player.evaluate("link.value")
        text = zlib.decompress(base64.urlsafe_b64decode(link.partition("#")[2] + "==")).decode()
        self.assertTrue("a secret method" in game and "a secret method" not in text)
        self.assertEqual(text.splitlines()[-1], game.splitlines()[-1])
        self.assertEqual(seabattle("verify", "-", input=text).returncode, 0)
        player.open("about:blank")
        player.open(link + ".")
        player.see("#digest", game.split()[-1])
        player.use("#leave")
        player.wait_until("window.start")

    def test_a_game_that_was_played_here_is_reviewed_in_its_theme(self):
        player.arrive(host.url, {"dark": True})
        player.start_battle()
        player.take_turn()
        player.resign()
        player.use("#review")
        player.see("#ledger", "By what both had been told")
        self.assertEqual(player.evaluate("document.documentElement.style.colorScheme"), "dark")
        player.use("#share")
        player.wait_until("window.link")
        player.evaluate("history.back()")
        player.wait_until("document.querySelector('#ending:not([hidden])')")


if __name__ == "__main__":
    unittest.main()
