"""A shared link is a stranger's input. Its content goes to the readers that tests/fuzz/ covers."""

import base64
import json
import random
import unittest
import zlib

from hosting import ROOT
from visiting import SiteTest

RULES = "name: Фьорд <i>\ngrid: 7x5\nfleet: [{name: Tug, shape: [XX, X.]}, 2]\nislands: [C3]\n".encode()
GAME = (ROOT / "tests/browser/mines.yaml").read_bytes()
DAMAGED, TOO_MUCH = "This link is damaged, or was cut short.", "This link holds too much."
# What each has once it shows a link's content, and once it has refused it.
SCREENS = {"rules": (".own-rules", "#unread"), "open": (".review, #listed", ".opened #fault")}


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).rstrip(b"=")


def mangled(chance, text):
    at = chance.randrange(len(text))
    noise = bytes(chance.choices(b"Az09-_%=#.<>[{:\n", k=chance.randint(1, 4)))
    return text[:at] + chance.choice([b"", noise + text[at:], noise + text[at + len(noise):],
                                      text[at + len(noise):], text[at // 2:]])


def follow(visitor, screen, link):
    """Returns the screen's reason for refusing the link, if it has one."""
    shown, refused = SCREENS[screen]
    visitor.module("play/address.js", f"it.goTo('?{screen}#{link.decode()}')")
    visitor.wait_until(f"document.querySelector('{shown}, {refused}, .failure')")
    assert visitor.each("main :is(.failure, i)") == []
    reason = "".join(visitor.each(refused))
    assert "could not be loaded" not in reason, "the engine has broken down"
    return reason


class Links(SiteTest):
    def setUp(self):
        super().setUp()
        self.visitor.open(self.host.url)

    def unpacked(self, links, most):
        return self.visitor.module("play/files.js", f"""Promise.all(
            {json.dumps([link.decode() for link in links])}.map(
                link => it.unpack("#" + link, {most}).catch(error => error.message)))""")

    def test_a_mangled_link_gives_all_that_it_held_or_nothing(self):
        chance = random.Random(1)
        for content in (RULES, GAME):
            links = [packed(content) + b").", *(mangled(chance, packed(content)) for _ in range(200))]
            self.assertEqual(set(self.unpacked(links, 1 << 20)), {content.decode(), DAMAGED})

    def test_a_link_is_limited_when_unpacked(self):
        links = [packed(b"#" * size) for size in (1000, 1001, 200_000_000)]
        self.assertEqual(self.unpacked(links, 1000), ["#" * 1000, TOO_MUCH, TOO_MUCH])

    def test_whatever_a_link_holds_its_screen_shows_it_or_says_why_not(self):
        chance, visitor = random.Random(2), self.visitor
        for screen, content, most in (("rules", RULES, 512 << 10), ("open", GAME, 1 << 20)):
            faults = [follow(visitor, screen, packed(mangled(chance, content))) for _ in range(12)]
            self.assertEqual({bool(it) for it in faults}, {False, True})
            self.assertIn(DAMAGED, follow(visitor, screen, packed(content)[:-9]))
            self.assertIn(TOO_MUCH, follow(visitor, screen, packed(content.ljust(most + 1, b"#"))))
        self.assertEqual(visitor.reported("Runtime.exceptionThrown"), [])


if __name__ == "__main__":
    unittest.main()
