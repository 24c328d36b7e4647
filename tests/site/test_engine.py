"""The engine in WebAssembly gives what the program gives, in each browser."""

import json
import unittest

from hosting import ROOT
from players import MY_TURN, OVER
from visiting import FirefoxVisitor, SiteTest, WebKitVisitor, base64_of, verify

# Each goes as deep in C as the sandbox lets it.
DEEP = """
local function nest() return pcall(nest) end
local function replace() return (("a"):gsub(".", replace)) end
local function resume() return coroutine.wrap(resume)() end
return {fire = function(view)
  nest() pcall(replace) pcall(resume) load(("("):rep(1000))
  pcall(string.find, ("a"):rep(5000), ("a?"):rep(5000))
  return view.targets[1]
end}"""
# Keys that collide, which no count of instructions shows.
UNCOUNTED = """
return {fire = function(view)
  local keys = {}
  for i = 1, 1e9 do keys[1 + i * 2 ^ -52] = true end
end}"""


class InEachBrowser:
    def rerun(self, content):
        body = {"base64": base64_of(content), "rerun": True}
        return self.visitor.request("replays", body=body)["games"]

    def assert_same_verdicts(self, content):
        wanted, got = verify(content), self.rerun(content)
        for verdict in wanted:
            del verdict["file"]
        self.assertEqual([{key: it.get(key) for key in other} for it, other in zip(got, wanted)], wanted)
        self.assertEqual(len(got), len(wanted))
        return got

    def test_a_game_is_played_offline_and_reruns_here_and_in_the_program(self):
        self.visit_and_go_offline()
        game = self.visitor.begin()
        self.visitor.say_ready()
        self.visitor.play_out()
        text = self.visitor.request(f"games/{game}/replay")
        (verdict,) = self.assert_same_verdicts(text)
        self.assertEqual((verdict["status"], verdict["rerun"]), ("finished", "same"))

    def test_the_deepest_script_fits_the_browser_s_stack(self):
        self.visitor.open(self.host.url)
        self.visitor.begin(opponent={"name": "deep", "source": DEEP})
        self.visitor.say_ready()
        self.visitor.wait_until(MY_TURN)
        self.visitor.take_turn()
        self.visitor.wait_until(f"({MY_TURN} || {OVER}) && log.children.length >= 2")
        self.assertFalse(self.visitor.shown("#ending"))


class Chromium(InEachBrowser, SiteTest):
    def test_the_corpus_reruns_with_the_same_verdicts(self):
        self.visitor.open(self.host.url)
        for folder in sorted((ROOT / "tests/corpus").glob("v*")):
            got = []
            for file in sorted(folder.glob("*.yaml")):
                got += [{"file": file.name, **it} for it in self.assert_same_verdicts(file.read_bytes())]
            recorded = [json.loads(line) for line in (folder / "verdicts.jsonl").read_text().splitlines()]
            self.assertCountEqual([{key: it[key] for key in recorded[0]} for it in got], recorded)

    def test_files_in_utf16_open_and_a_broken_one_names_its_line(self):
        self.visitor.open(self.host.url)
        name = "Флот 🚢"
        text = f"\ufeff# {'я🚢' * 700}\nname: {name}\ngrid: 5x4\nfleet: [2, 1]\n"
        for encoding in ("utf-16-le", "utf-16-be"):
            answer = self.visitor.request("rules", body={"base64": base64_of(text.encode(encoding))})
            self.assertEqual((answer["fault"], answer["variant"]["name"]), (None, name))
            broken = text.replace("5x4", "5x4 # \ud83d.").encode(encoding, "surrogatepass")
            answer = self.visitor.request("rules", body={"base64": base64_of(broken)})
            self.assertEqual(answer["fault"]["line"], 3)

    def test_a_script_that_hangs_costs_a_worker_and_not_the_game(self):
        visitor = self.visitor
        visitor.open(self.host.url)
        # The page's seconds pass twenty times as fast.
        visitor.evaluate("(real => setInterval = (tick, time) => real(tick, time / 20))(setInterval), 0")
        game = visitor.begin(opponent={"name": "slow", "source": UNCOUNTED})
        visitor.say_ready()
        visitor.wait_until(MY_TURN)
        visitor.take_turn()
        visitor.see("#notice", "took too long")
        visitor.resign()
        text = visitor.request(f"games/{game}/replay")
        self.assertRegex(text, r"a fires .*\n  - a resigns\n")


class Firefox(InEachBrowser, SiteTest):
    browser = FirefoxVisitor


class WebKit(InEachBrowser, SiteTest):
    browser = WebKitVisitor


if __name__ == "__main__":
    unittest.main()
