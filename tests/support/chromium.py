"""One headless Chromium tab, driven by the DevTools protocol over a pair of pipes."""

import base64
import json
import os
import select
import shutil
import subprocess
import tempfile
from pathlib import Path

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-dev-shm-usage", "--disable-lcd-text", "--hide-scrollbars", "--remote-debugging-pipe",
    # Processes that no page uses, and that take half of the time to start.
    "--disable-extensions",
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
]
PATIENCE_SECONDS = 300
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "End": 35, "Home": 36, "ArrowLeft": 37,
             "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}
ALT, CONTROL, SHIFT = 1, 2, 8


class Tab:
    """What any browser can do that has `evaluate` and `trace`."""

    def wait_until(self, condition):
        if not self.evaluate(
                f"(async end => {{ while (!({condition})) {{ if (Date.now() > end) return false;"
                " await new Promise(wake => setTimeout(wake, 10)); } return true;"
                f" }})(Date.now() + {PATIENCE_SECONDS * 1000 // 3})"):
            raise AssertionError(f"never came true: {condition}\n"
                                 + self.evaluate("document.body.innerText"))

    def box(self, selector):
        return self.evaluate(
            f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")

    def point_in(self, selector, across=0.5):
        """Waits for the element, and scrolls to it."""
        element = f"document.querySelector({json.dumps(selector)})"
        self.wait_until(f"{element}?.checkVisibility()")
        box = self.evaluate(f"{element}.scrollIntoView({{block: 'nearest'}}),"
                            f"{element}.getBoundingClientRect().toJSON()")
        return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}

    def click(self, selector, across=0.5, button="left"):
        self.trace(self.point_in(selector, across), button=button)

    def drag(self, start, end):
        """Between two elements, or two points."""
        start, end = (self.point_in(it) if isinstance(it, str) else it for it in (start, end))
        self.trace(*({axis: start[axis] + (end[axis] - start[axis]) * step / 4 for axis in "xy"}
                     for step in range(5)))


class Chromium(Tab):
    """Use it in a `with` block. `reports` holds what the tab has reported since `open`."""

    def __enter__(self):
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        if not program:
            raise SystemExit("chromium is not on PATH (Debian's package: chromium)")
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = FLAGS + [f"--user-data-dir={self.profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        self.log = Path(self.profile.name, "chromium.log")
        # Chromium reads descriptor 3 and writes 4.
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", program, *flags],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log)
        self.unread = b""
        self.calls = 0
        self.reports = []
        self.session = {}
        self.touch = False
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        return self

    def __exit__(self, *_):
        # Chromium leaves when its pipe closes.
        self.process.stdin.close()
        try:
            self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.process.stdout.close()
        self.profile.cleanup()

    def receive(self):
        pipe = self.process.stdout.fileno()
        while b"\0" not in self.unread:
            ready = select.select([pipe], [], [], PATIENCE_SECONDS)[0]
            more = os.read(pipe, 1 << 20) if ready else b""
            if not more:
                raise RuntimeError("Chromium does not answer:\n" + self.log.read_text()[-2000:])
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if message.get("method") == "Inspector.targetCrashed":
            raise RuntimeError("The tab has crashed:\n" + self.log.read_text()[-2000:])
        if "method" in message:
            self.reports.append(message)
        return message

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.calls:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def reported(self, method):
        return [event["params"] for event in self.reports if event["method"] == method]

    def complaints(self):
        """The exceptions and the log's entries since `open`."""
        self.evaluate("0")
        return self.reported("Runtime.exceptionThrown") + self.reported("Log.entryAdded")

    def navigate(self, url):
        self.reports = []
        self.call("Page.navigate", url=url)
        self.wait_for_load()

    def wait_for_load(self):
        while not self.reported("Page.loadEventFired"):
            self.receive()

    def emulate(self, width=1280, height=800, scale=1, dark=False, touch=False, still=True):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=scale, mobile=False)
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch)
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "reduce" if still else "no-preference"}])
        self.touch = touch

    def open(self, page, fragment="", **device):
        """`page` is a URL or a file. `device` is for `emulate`."""
        url = (page if "://" in str(page) else Path(page).resolve().as_uri()) + fragment
        if "#" in url and self.evaluate("location.href").partition("#")[0] == url.partition("#")[0]:
            # Else a change of the fragment alone would load nothing.
            self.navigate("about:blank")
        self.emulate(**device)
        self.navigate(url)

    def follow(self, selector):
        """Clicks a link to another page."""
        self.reports = []
        self.click(selector)
        self.wait_for_load()

    def reload(self):
        self.reports = []
        self.call("Page.reload")
        self.wait_for_load()

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                           awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression}: {answer['exceptionDetails']['text']} "
                               f"{answer['result'].get('description', '')}")
        return answer["result"].get("value")

    def press(self, key, modifiers=0, code=""):
        fields = {"key": key, "code": code, "modifiers": modifiers,
                  "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
        text = "\r" if key == "Enter" else key if len(key) == 1 else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **fields)
        self.call("Input.dispatchKeyEvent", type="keyUp", **fields)

    def trace(self, *points, count=1, button="left"):
        """Presses at the first point, and lets go at the last: with a finger, if it is emulated."""
        if self.touch:
            for i, point in enumerate(points):
                self.call("Input.dispatchTouchEvent", type="touchMove" if i else "touchStart",
                          touchPoints=[point])
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            return
        steps = [("mousePressed", points[0]), *(("mouseMoved", point) for point in points[1:]),
                 ("mouseReleased", points[-1])]
        for kind, point in steps:
            self.call("Input.dispatchMouseEvent", type=kind, button=button, clickCount=count,
                      buttons=int(kind != "mouseReleased"), **point)

    def screenshot(self, selector=None):
        """A PNG of the window, or of one element."""
        params = {}
        if selector:
            box = self.box(selector)
            box["y"] += self.evaluate("scrollY")
            clip = {key: box[key] for key in ("x", "y", "width", "height")}
            params = {"clip": {**clip, "scale": 1}, "captureBeyondViewport": True}
        return base64.b64decode(self.call("Page.captureScreenshot", **params)["data"])
