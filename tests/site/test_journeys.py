"""What the site is for, from a plain file server under a sub-path, and then offline."""

import unittest

from test_editor import Author
from visiting import PHONE, ChromiumVisitor, SiteTest, verify


class Phone(SiteTest):
    def test_a_phone_plays_admiral_under_rules_drawn_by_hand(self):
        child = self.visitor
        self.visit_and_go_offline(**PHONE)
        self.check_screen()
        child.click("#to-rules")
        child.wait_until("document.querySelector('.words[aria-busy=false]')")
        child.type("#rules-name", "Skerries")
        for side in ("#columns", "#rows"):
            child.type(side, "6")
        for kind in (0, 1, 1, 2, 2, 2):  # all but the boats
            child.click(f"#ships li:nth-child({kind + 1}) .fewer")
        child.click('#own-sea [data-cell="0"]')
        child.click("#add-ship")
        child.click('#drawing [data-cell="15"]')
        child.type("#ship-name", "Tug")
        self.check_screen()
        child.click("#done")
        child.see(".words", "Tug")
        self.check_screen()
        child.click("#keep")
        child.see("#summary", "Skerries")
        child.click("[value=admiral]")
        child.start_battle()
        self.check_screen()
        child.take_turn()
        child.reload()
        child.play_out()
        self.check_screen()

        text = child.downloaded("#download")[1]
        for wanted in ("name: Skerries", "name: Tug", "islands: [A1]", "name: admiral"):
            self.assertIn(wanted, text)
        (verdict,) = verify(text)
        self.assertEqual((verdict["status"], verdict["rerun"]), ("finished", "same"))
        child.click("#review")
        child.wait_until("document.querySelector('#share')")
        self.check_screen()
        self.assertEqual(child.complaints(), [])


class Pupil(Author, ChromiumVisitor):
    pass


class Laptop(SiteTest):
    browser = Pupil

    def test_a_laptop_writes_a_script_matches_hunter_and_downloads_a_game_that_reruns(self):
        pupil = self.visitor
        self.visit_and_go_offline()
        pupil.click("a[href='?script']")
        pupil.at_script("first.lua")
        pupil.write("-- Written offline.\nreturn {fire = function(view) return view.targets[1] end}")
        pupil.select("#opponent", "hunter")
        pupil.select("#games", "^20$")
        self.assertRegex(pupil.run("#match"), r"Won: \d+\. Drawn: 0\. Lost: [1-9]")
        self.check_screen()
        pupil.run()
        text = pupil.downloaded("#save-game")[1]
        self.assertRegex(text, r"(?s)Written offline.*name: hunter")
        (verdict,) = verify(text)
        self.assertEqual((verdict["status"], verdict["rerun"]), ("finished", "same"))
        self.assertEqual(pupil.complaints(), [])


if __name__ == "__main__":
    unittest.main()
