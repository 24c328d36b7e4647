"""What the first screen offers on a static host."""

import unittest

from hosting import Host
from players import MY_TURN, ChromiumPlayer


class Choosing(unittest.TestCase):
    def test_a_friend_needs_a_server_and_two_can_share_the_device(self):
        with Host() as host, ChromiumPlayer() as player:
            player.arrive(host.url, {"houseRules": {"grid": "1x1", "fleet": "[1]"}})
            player.see("#no-friends", "server")
            self.assertEqual((player.shown("#invite"), player.barriers()), (0, []))
            self.assertEqual(player.each(".uses a", "it.search"), ["?rules", "?open", "?script"])
            player.use("#together")
            player.use("#begin")
            for _ in range(2):
                player.use("#take")
                player.say_ready()
            player.use("#take")
            player.wait_until(MY_TURN)
            player.use("#help")
            self.assertNotIn("link", player.text("dialog"))
            player.press("Escape")
            player.choose(".enemy", 0)
            player.see("#outcome", "Player A wins.")
            player.use("#rematch")
            player.see("h1", "Pass the device to Player B.")


if __name__ == "__main__":
    unittest.main()
