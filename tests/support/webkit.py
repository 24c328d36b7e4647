"""One window of WebKitGTK, which is Safari's engine, driven by WebDriver on the loopback address."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from chromium import PATIENCE_SECONDS, Tab


class WebKit(Tab):
    """Use it in a `with` block."""

    touch = False

    def __enter__(self):
        if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
            raise SystemExit("WebKitWebDriver or xvfb-run is not on PATH (tools/setup browsers)")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        settings = Path(self.home.name, ".config/gtk-3.0/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\n")
        self.process = subprocess.Popen(
            ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24",
             "WebKitWebDriver", f"--port={self.port}"], start_new_session=True,
            env={"PATH": os.environ["PATH"], "HOME": self.home.name, "NO_AT_BRIDGE": "1",
                 "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.session = "/session"
        try:
            self.connect()
        except BaseException:
            self.__exit__()
            raise
        return self

    def connect(self):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                break
            except ConnectionRefusedError:
                if time.monotonic() > deadline or self.process.poll() is not None:
                    raise RuntimeError("WebKitWebDriver does not start") from None
                time.sleep(0.05)
        timeouts = {"script": PATIENCE_SECONDS * 1000}
        self.session += "/" + self.call("", capabilities={
            "alwaysMatch": {"timeouts": timeouts}})["sessionId"]

    def __exit__(self, *_):
        os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait()
        self.home.cleanup()

    def call(self, command, **body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE_SECONDS)
        try:
            connection.request("POST", self.session + command, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise RuntimeError(f"{command}: {value}")
        return value

    def open(self, url, width=1280, height=900):
        self.call("/window/rect", width=width, height=height)
        self.call("/url", url=url)

    def evaluate(self, expression):
        answer = self.call("/execute/async", args=[], script=(
            f"(async () => JSON.stringify(await ({expression}) ?? null))()"
            ".then(arguments[0], error => arguments[0]({error: String(error)}))"))
        if isinstance(answer, dict):
            raise RuntimeError(f"{expression}: {answer['error']}")
        return json.loads(answer)

    def trace(self, *points, button="left"):
        """Presses the mouse at the first point, and lets go at the last."""
        moves = [{"type": "pointerMove", "x": round(it["x"]), "y": round(it["y"]), "duration": 0}
                 for it in points]
        down, up = ({"type": kind, "button": 0 if button == "left" else 2}
                    for kind in ("pointerDown", "pointerUp"))
        self.call("/actions", actions=[
            {"type": "pointer", "id": "mouse", "actions": [moves[0], down, *moves[1:], up]}])
