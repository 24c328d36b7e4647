"""What the site's tests share: visitors, and a test that has a fresh host and a browser."""

import base64
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from hosting import IS_OFFLINE_READY, SEABATTLE, Host
from players import ChromiumPlayer, FirefoxPlayer, Player
from webkit import WebKit

PHONE = {"width": 360, "height": 740, "touch": True}
TINY = {"name": "Tiny", "grid": "5x4", "fleet": [2, 1]}


class Visitor:
    """Mixed into a player."""

    def module(self, path, expression):
        """The expression's value, with the page's module as `it`."""
        return self.evaluate(f"import(new URL('assets/{path}', location)).then(async it => {expression})")

    def request(self, path, **options):
        return self.module("play/server.js", f"it.request({json.dumps(path)}, {json.dumps(options)})")

    def begin(self, variant=TINY, opponent="admiral"):
        """Opens a new game at the placing, without the first screen. Returns its id."""
        ticket = self.request("games", body={"variant": variant, "opponent": opponent}, local=True)
        self.module("shared/storage.js", f"it.saveGame({json.dumps(ticket)})")
        self.module("play/address.js", f"it.goTo('?game={ticket['id']}')")
        return ticket["id"]

    def stored(self):
        """The store's texts by name."""
        return self.module("engine/store.js", """Object.fromEntries(
            [...await it.transact("readonly", texts => it.textsFrom(texts, ""))]
            .map(([name, {bytes}]) => [name, new TextDecoder().decode(bytes)]))""")

    def pick(self, selector, name, content):
        """Uses a control that asks for a file."""
        self.evaluate(f"""(HTMLInputElement.prototype.click = function () {{
            const chosen = new DataTransfer();
            chosen.items.add(new File([Uint8Array.from(atob("{base64_of(content)}"),
                it => it.charCodeAt(0))], {json.dumps(name)}));
            this.files = chosen.files;
            this.dispatchEvent(new Event("change"));
        }}, 0)""")
        self.use(selector)


class ChromiumVisitor(ChromiumPlayer, Visitor):
    pass


class FirefoxVisitor(FirefoxPlayer, Visitor):
    pass


class WebKitVisitor(WebKit, Player, Visitor):
    pass


def base64_of(content):
    return base64.b64encode(content.encode() if isinstance(content, str) else content).decode()


def native(*arguments, file=None):
    """The program's lines of JSON. `file` is the content of the last argument. It must exit 0."""
    with tempfile.TemporaryDirectory() as folder:
        if file is not None:
            Path(folder, arguments[-1]).write_bytes(file.encode() if isinstance(file, str) else file)
        done = subprocess.run([SEABATTLE, *arguments], cwd=folder, capture_output=True, text=True,
                              env={"HOME": folder})
    assert done.returncode == 0, done.stdout + done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def verify(file):
    return native("verify", "--rerun", "--json", "game.yaml", file=file)


class SiteTest(unittest.TestCase):
    browser = ChromiumVisitor

    @classmethod
    def setUpClass(cls):
        cls.visitor = cls.enterClassContext(cls.browser())

    def setUp(self):
        self.host = self.enterContext(Host())

    def visit_and_go_offline(self, **device):
        visitor = self.visitor
        visitor.open(self.host.url, **device)
        visitor.wait_until(IS_OFFLINE_READY)
        self.host.stop()
        if isinstance(visitor, ChromiumVisitor):
            visitor.call("Network.clearBrowserCache")
        visitor.open(self.host.url, **device)
        visitor.wait_until("document.querySelector('#start')")

    def check_screen(self):
        self.assertEqual(self.visitor.barriers(), [])
        self.assertLessEqual(self.visitor.overflow(), 0)
