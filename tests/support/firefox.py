"""One headless Firefox tab, driven by WebDriver BiDi on the loopback address."""

import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import websocket

from chromium import PATIENCE_SECONDS, Tab

# Firefox turns its own background traffic off when it is remotely controlled.
PREFERENCES = 'user_pref("ui.prefersReducedMotion", 1);\nuser_pref("fission.autostart", false);\n'


class Firefox(Tab):
    """Use it in a `with` block."""

    touch = False

    def __enter__(self):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        if not program:
            raise SystemExit("firefox is not on PATH (Debian's package: firefox-esr)")
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder = Path(self.profile.name)
        (folder / "user.js").write_text(PREFERENCES)
        self.process = subprocess.Popen(
            [program, "--headless", "--no-remote", "--profile", folder,
             "--remote-debugging-port", "0"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            self.connect(folder / "WebDriverBiDiServer.json")
        except BaseException:
            self.__exit__()
            raise
        return self

    def connect(self, announcement):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (announcement.exists() and announcement.read_text().rstrip().endswith("}")):
            if time.monotonic() > deadline or self.process.poll() is not None:
                raise RuntimeError("Firefox does not start")
            time.sleep(0.05)
        port = json.loads(announcement.read_text())["ws_port"]
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session", PATIENCE_SECONDS, suppress_origin=True,
            http_no_proxy=["127.0.0.1"])
        self.calls = 0
        self.entries = []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        if hasattr(self, "socket"):
            self.socket.shutdown()
        self.profile.cleanup()

    def call(self, method, **params):
        self.calls += 1
        self.socket.send(json.dumps({"id": self.calls, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv())).get("id") != self.calls:
            self.entries.append(message["params"])
        if "error" in message:
            raise RuntimeError(f"{method}: {message['message']}")
        return message["result"]

    def complaints(self):
        self.evaluate("0")
        return [entry["text"] for entry in self.entries if entry["level"] == "error"]

    def open(self, url, width=1280, height=800):
        self.call("browsingContext.setViewport", context=self.context,
                  viewport={"width": width, "height": height})
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self.call("script.evaluate", target={"context": self.context}, awaitPromise=True,
                           expression=f"Promise.resolve(({expression})).then(JSON.stringify)")
        if answer["type"] != "success":
            raise RuntimeError(f"{expression}: {answer['exceptionDetails']['text']}")
        return json.loads(answer["result"].get("value", "null"))

    def trace(self, *points, button="left"):
        """Presses the mouse at the first point, and lets go at the last."""
        moves = [{"type": "pointerMove", "x": round(it["x"]), "y": round(it["y"])} for it in points]
        down, up = ({"type": kind, "button": 0 if button == "left" else 2}
                    for kind in ("pointerDown", "pointerUp"))
        self.call("input.performActions", context=self.context, actions=[
            {"type": "pointer", "id": "mouse", "actions": [moves[0], down, *moves[1:], up]}])
