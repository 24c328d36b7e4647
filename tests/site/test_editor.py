"""Writing an opponent on the site, held to the command line's results."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from hosting import ROOT, SEABATTLE, SITE, Host
from players import MY_TURN, ChromiumPlayer
from served import Server

CODE = "document.querySelector('.code')?.shadowRoot"
IDLE = "document.querySelector('#result[aria-busy=false] :is(h2, p)')"
EXAMPLES = dict(re.findall(r"<!-- file: (\S+) -->\n```lua\n(.*?)```",
                           (ROOT / "docs/tutorial.md").read_text(), re.S))
CONTROL = 2


class Author(ChromiumPlayer):
    def at_script(self, name):
        self.wait_until(f"window.scripts?.value == {json.dumps(name)} && !document.querySelector('dialog')")

    def in_code(self, selector):
        return self.evaluate(f"[...{CODE}.querySelectorAll('{selector}')].map(it => it.textContent)")

    def source(self):
        return "\n".join(self.in_code(".cm-line"))

    def write(self, text):
        """In place of the whole script."""
        self.click(".code")
        self.press("a", CONTROL)
        self.call("Input.insertText", text=text)

    def fires(self, body):
        """`body` starts on line 2."""
        self.write(f"local function fire(view)\n{body}\nreturn view.targets[1]\nend\nreturn {{ fire = fire }}")

    def run(self, control=None):
        """By its key, unless a button is named. Returns the result's text."""
        self.evaluate("result.replaceChildren(), result.ariaBusy = null")
        if control:
            self.use(control)
        else:
            self.press("Enter", CONTROL)
        self.wait_until(IDLE)
        return self.text("#result")


pupil = Author()


def setUpModule():
    unittest.enterModuleContext(pupil)


class Editor(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.host = self.enterContext(Host())
        pupil.arrive(self.host.url + "?script")
        pupil.at_script("first.lua")

    def tearDown(self):
        self.assertEqual(pupil.reported("Runtime.exceptionThrown"), [])

    def seabattle(self, *arguments):
        return subprocess.run([SEABATTLE, *arguments], cwd=self.folder, check=True, text=True,
                              capture_output=True).stdout

    def download(self, control):
        name, text = pupil.downloaded(control)
        (self.folder / name).write_text(text)
        return name, text

    def start_from(self, example):
        pupil.use("#plus")
        pupil.use(f"[data-example='{example}']")
        pupil.at_script(example)

    def test_a_mistake_marks_its_line_and_prints_are_shown(self):
        self.assertEqual(pupil.source(), EXAMPLES["first.lua"])
        pupil.fires("print('<b>', #view.targets)\nlocal n = #view.target")
        self.assertIn("Error on line 3", pupil.run())
        self.assertIn("did you mean view.targets?", pupil.text("#fault"))
        self.assertEqual(pupil.in_code(".faulty"), ["local n = #view.target"])
        self.assertEqual(pupil.text("#prints"), "<b>\t100\n".replace("\t", " "))
        self.assertEqual(pupil.barriers(), [])

        pupil.fires("if view.shots = 1 then end")
        self.assertIn("Error on line 2", pupil.run())
        pupil.fires("print(#view.targets)")
        self.assertIn("hunter", pupil.run())
        self.assertEqual(pupil.in_code(".faulty"), [])
        self.assertGreater(len(pupil.text("#prints").split()), 20)

    def test_a_fault_of_ones_other_script_is_shown_as_that_ones_and_wins_no_match(self):
        for name, source, said in (("a.lua", "\nlocal = 1", "a.lua:2: <name> expected"),
                                   ("b.lua", "return 5", "b.lua: the script returns the number 5"),
                                   ("c.lua", "return {fire = function()\nerror('oops') end}", "c.lua:2: oops")):
            pupil.drop(name, source)
            pupil.at_script(name)
            pupil.select("#scripts", "first")
            pupil.at_script("first.lua")
            pupil.select("#opponent", name)
            self.assertIn(f"The script could not play\n{said}".lower(), pupil.run("#match").lower())
            self.assertEqual(pupil.in_code(".faulty"), [])

    def test_view_and_sea_are_completed_with_all_that_a_script_has(self):
        pupil.fires("for _, t in ipairs{view, view.rules, sea} do local keys = {}"
                    " for key in pairs(t) do keys[#keys + 1] = key end"
                    " print(table.concat(keys, ' ')) end error()")
        pupil.run()
        real = pupil.text("#prints").splitlines()
        for typed, names in zip(("view.", "view.rules.", "sea."), real, strict=True):
            pupil.write(typed)
            pupil.wait_until(f"{CODE}.querySelector('.cm-completionLabel')?.closest("
                             "'.cm-tooltip:not(.cm-tooltip-autocomplete-disabled)')")
            self.assertLessEqual(set(names.split()), set(pupil.in_code(".cm-completionLabel")))
            pupil.press("Escape")
        pupil.write("sea.neig")
        pupil.wait_until(f"{CODE}.querySelector('.cm-completionInfo')?.textContent.includes('share a side')")
        pupil.evaluate("new Promise(done => setTimeout(done, 200))")  # it ignores a key that comes at once
        pupil.press("Tab")
        self.assertEqual(pupil.source(), "sea.neighbours")

    def test_its_games_are_those_of_the_command_line(self):
        self.start_from("mine.lua")
        self.assertEqual(self.download("#download"), ("mine.lua", EXAMPLES["mine.lua"]))
        (self.folder / "counter.lua").write_text(EXAMPLES["counter.lua"])
        pupil.select("#games", "^20$")
        common = ("--games", "20", "--seed", "1", "--json")

        bench = json.loads(self.seabattle("bot", "bench", "mine.lua", *common))
        low, high = (bench["mean_shots"] + sign * bench["ci95"] for sign in (-1, 1))
        self.assertIn(f"{low:.1f} to {high:.1f}", pupil.run("#count"))

        match = ("match", "russian", "mine.lua", "hunter", *common)
        mine = json.loads(self.seabattle(*match))["players"][0]
        result = pupil.run("#match")
        self.assertIn(f"Won: {mine['wins']}. Drawn: 0. Lost: {mine['losses']}.", result)
        self.assertIn(f"{mine['score_low']:.0%} to {mine['score_high']:.0%}", result)
        self.assertEqual(pupil.barriers(), [])

        pupil.run()
        name, text = self.download("#save-game")
        self.seabattle(*match, "--game", "1", "--save", "native.yaml")
        events = [re.findall(r"^  - [ab] .*", it, re.M) for it in (text, (self.folder / "native.yaml").read_text())]
        self.assertGreater(len(events[0]), 40)
        self.assertEqual(*events)
        self.assertEqual(json.loads(self.seabattle("verify", "--rerun", "--json", name))["rerun"], "same")

    def test_a_lost_game_opens_with_its_notes_and_the_way_back_keeps_the_result(self):
        pupil.fires("sea.note('my plan') sea.heat({A1 = 1})")
        pupil.select("#games", "^20$")
        result = pupil.run("#match")
        pupil.use("[aria-label='Game 3']")  # it fires first in the odd ones
        pupil.wait_until("window.table")
        for key in ("Home", *["ArrowRight"] * 3):  # past the two fleets
            pupil.press(key)
        pupil.see("main", "my plan")
        self.assertEqual(pupil.each("#script-map", "it.ariaPressed"), ["true"])
        pupil.evaluate("history.back()")
        pupil.at_script("first.lua")
        self.assertEqual(pupil.text("#result"), result)

    def test_a_match_can_be_stopped_and_keeps_what_it_has(self):
        pupil.select("#opponent", "admiral")
        pupil.select("#games", "^2000$")
        pupil.use("#match")
        pupil.wait_until("document.querySelector('progress').value > 0")
        pupil.use("#stop")
        pupil.wait_until(IDLE)
        self.assertLess(int(re.search(r"Lost: (\d+)", pupil.text("#result"))[1]), 1900)

    def test_an_endless_script_costs_its_budget_or_its_worker(self):
        pupil.fires("while true do end")
        self.assertIn("the budget of 200000000 instructions is spent", pupil.run("#match"))
        self.assertEqual(pupil.in_code(".faulty"), ["while true do end"])
        # Each of these instructions is too slow for a budget to end them soon.
        pupil.fires("local t = {} for i = 1, 4000 do t[i * 4095] = i end while not t[4095 * 5000] do end")
        pupil.use("#run")
        pupil.use("#stop")
        pupil.wait_until(IDLE)
        pupil.fires("")
        self.assertIn("hunter", pupil.run())

    def test_a_budget_goes_as_far_as_on_the_command_line(self):
        pupil.fires("local kept = {} for i = 1, 1e9 do kept[i % 99 + 1] = {kept[i % 99 + 1], ('n'):rep(50)}"
                    " if i % 5000 == 0 then print(i) end end")
        self.assertIn("bytes is spent", pupil.run())
        name, _ = self.download("#download")
        subprocess.run([SEABATTLE, "match", "russian", name, "hunter", "--games", "1", "--log", "log"],
                       cwd=self.folder, capture_output=True, check=True)
        reached = [int(text.split()[-1]) for text in (pupil.text("#prints"), (self.folder / "log").read_text())]
        self.assertEqual(*reached)

    def test_its_author_can_play_against_it(self):
        self.start_from("learner.lua")
        pupil.use("#challenge")
        pupil.say_ready()
        pupil.wait_until(MY_TURN)
        pupil.reload()
        pupil.wait_until(MY_TURN)
        pupil.see("main", "learner")
        pupil.take_turn()

    def test_a_series_keeps_memory_as_on_the_command_line(self):
        self.start_from("learner.lua")
        for name, text in EXAMPLES.items():
            (self.folder / name).write_text(text)
        for control, choice in (("#opponent", "stubborn"), ("#games", "^20$"), ("#series", "10")):
            pupil.select(control, choice)
        table = self.seabattle("match", "russian", "learner.lua", "stubborn.lua", "--games", "20",
                               "--series", "10", "--seed", "1", "--json")
        wins = json.loads(table)["players"][0]["wins"]
        self.assertGreaterEqual(wins, 17)
        self.assertIn(f"Won: {wins}.", pupil.run("#match"))

    def test_scripts_are_kept_opened_renamed_and_deleted(self):
        pupil.write("-- Привет")
        text = "-- blåbær\nreturn {}\n"
        pupil.drop("first.lua", text.replace("\n", "\r\n").encode("utf-16"))
        pupil.at_script("first-2.lua")
        pupil.reload()
        pupil.at_script("first-2.lua")
        self.assertEqual(pupil.source(), text)
        pupil.drop("old.lua", text.encode("latin-1"))
        pupil.see("#notice", "not text in UTF-8")

        pupil.use("#pencil")
        pupil.type("#script-name", "my bot")
        pupil.use("#rename")
        pupil.at_script("my-bot.lua")
        self.assertEqual(pupil.each("#scripts option"), ["first.lua", "my-bot.lua"])
        for control in ("#pencil", "#delete", "#confirm"):
            pupil.use(control)
        pupil.at_script("first.lua")
        self.assertEqual((pupil.each("#scripts option"), pupil.source()), (["first.lua"], "-- Привет"))

    def test_under_serve_the_script_runs_in_the_browser_alone(self):
        # The engine in the browser knows neither of these by name.
        rules, bot = self.folder / "harbour.yaml", self.folder / "house.lua"
        rules.write_text("grid: 12x8")
        bot.write_text(EXAMPLES["first.lua"])
        with Server("--engine", SITE / "engine", "--variant", rules, "--bot", bot, data=self.folder,
                    program=SEABATTLE) as server:
            pupil.arrive(server.url)
            pupil.use("#to-script")
            pupil.at_script("first.lua")
            self.assertIn("hunter", pupil.run())
            self.assertIn("grid: 12x8", self.download("#save-game")[1])
            self.assertNotIn("house", pupil.each("#opponent option"))
            self.assertEqual(pupil.evaluate(f"getComputedStyle({CODE}.firstChild).display"), "flex")
            pupil.use("#challenge")
            pupil.say_ready()
            pupil.wait_until(MY_TURN)
            self.assertEqual(pupil.sent("view.targets"), [])
            self.assertEqual([it for it in pupil.complaints() if "favicon" not in str(it)], [])

    def test_a_script_that_cannot_be_kept_says_so_and_stays(self):
        pupil.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }")
        pupil.write("-- precious")
        pupil.see("#saved", "Download it")
        self.start_from("counter.lua")
        pupil.select("#scripts", "first")
        pupil.wait_until(f"{CODE}?.textContent.includes('precious')")

    def test_every_example_plays_and_fits_a_phone(self):
        pupil.emulate(width=360, height=740, dark=True)
        for name in ("finisher.lua", "counter.lua", "mine.lua", "learner.lua"):
            pupil.use("#next-lesson")
            pupil.at_script(name)
            self.assertIn("hunter", pupil.run("#run"))
        self.assertEqual((pupil.overflow(), pupil.barriers()), (0, []))


if __name__ == "__main__":
    unittest.main()
