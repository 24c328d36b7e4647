"""A server on the loopback address and its clients, for tests and benchmarks."""
import hashlib
import http.client
import json
import re
import signal
import subprocess
import tempfile

SMALL = {"grid": "4x4", "fleet": [2, 1], "shoot_again": True}
SALT = "5a" * 32


def seal(seat, fleet):
    text = f"seabattle seal {seat} {SALT} {fleet}"
    return hashlib.blake2b(text.encode(), digest_size=32).hexdigest()


class Site:
    """Whatever answers on a port of the loopback address."""
    port = 0
    prefix = ""
    password = None  # as a browser sends it to a proxy that asks for one

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def send(self, path, body=None, key=None, headers=None, method=None):
        """The connection, with the request sent."""
        headers = {"Content-Type": "application/json", **(headers or {})}
        if self.password:
            headers |= {"Authorization": f"Basic {self.password}", "Seabattle-Key": key}
        elif key is not None:
            headers["Authorization"] = f"Bearer {key}"
        if isinstance(body, dict):
            body = json.dumps(body)
        connection = self.connect()
        connection.request(method or ("GET" if body is None else "POST"), self.prefix + path, body,
                           {name: value for name, value in headers.items() if value is not None})
        return connection

    def ask(self, path, body=None, status=200, **options):
        return answer(self.send(path, body, **options), status)

    def start_game(self, **body):
        return Seat(self, self.ask("/api/games", {"variant": SMALL, **body}, 201))

    def friends(self, variant=SMALL, sealed="", **body):
        """Both seats of a new game. `sealed` has the seats that keep their fleets."""
        first = self.start_game(variant=variant, opponent="friend", sealed="a" in sealed, **body)
        return first, first.invite(sealed="b" in sealed)


def answer(connection, status=200):
    """JSON parsed, and anything else as text with its `headers`."""
    response = connection.getresponse()
    text = response.read().decode()
    connection.close()
    assert response.status == status, f"{response.status}, not {status}: {text}"
    is_json = response.headers["Content-Type"] == "application/json"
    value = json.loads(text) if is_json else text
    if status >= 400:
        assert set(value) <= {"error", "line", "column"} and value["error"][-1] in ".?", text
    value = type("Answer", (type(value),), {})(value)
    value.headers = response.headers
    return value


class Seat:
    def __init__(self, site, given):
        self.site, self.given, self.key = site, given, given["key"]
        self.seat, self.path = given["seat"], f"/api/games/{given['id']}"

    def ask(self, ending="", body=None, status=200):
        return self.site.ask(self.path + ending, body, status, key=self.key)

    def invite(self, **body):
        body["invitation"] = self.given["invitation"]
        return Seat(self.site, self.site.ask(self.path + "/join", body))

    def do(self, action, status=200, **body):
        if "after" not in body:
            body["after"] = len(self.ask()["events"])
        return self.ask("/actions", {"do": action, **body}, status)

    def wait(self, wanted):
        view = self.ask()
        for _ in range(1000):
            if wanted(view):
                return view
            view = self.ask(f"?version={view['version']}")
        raise AssertionError(view)

    def next_shot(self, view, side):
        """The first cell that this seat has not shot."""
        shot = {cell for event in view["events"] if event.startswith(f"{self.seat} fires")
                for cell in re.findall(r"[A-Z]\d+", event)}
        cells = (f"{chr(65 + column)}{row + 1}" for row in range(side) for column in range(side))
        return next(cell for cell in cells if cell not in shot)

    def play_out(self, side=4):
        """Shoots in reading order until the end, and returns the last view."""
        while True:
            view = self.wait(lambda view: view["finished"] or view["allowance"])
            if view["finished"]:
                return view
            self.do(f"fires {self.next_shot(view, side)}", after=len(view["events"]))


class Server(Site):
    """`seabattle serve`. As a context, it must stop cleanly and complain of nothing unasked."""

    def __init__(self, *options, data="games", program="seabattle", before=()):
        self.command = [*before, program, "serve", "--data", data, "--listen", "127.0.0.1:0", *options]
        self.errors = tempfile.TemporaryFile("a+")
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, stderr=self.errors,
                                        text=True)
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.complaints()
        self.port = int(re.fullmatch(r"http://.*:(\d+)/", self.url)[1])

    def complaints(self):
        """What it has written to standard error since the last call."""
        self.errors.seek(0)
        text = self.errors.read()
        self.errors.truncate(0)
        return text

    def end(self, number=signal.SIGTERM):
        """Returns the rest of its output."""
        self.process.send_signal(number)
        try:
            with self.process.stdout as output:
                self.process.wait(120)
                return output.read()
        finally:
            self.process.kill()

    def megabytes(self, field):
        """VmRSS now, or VmHWM at the most."""
        with open(f"/proc/{self.process.pid}/status") as status:
            return int(re.search(rf"{field}:\s*(\d+)", status.read())[1]) * 1024 / 1e6

    def crash_and_restart(self):
        self.end(signal.SIGKILL)
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if self.process.returncode is None:
            self.end()
        with self.errors:
            complaints = self.complaints()
        if kind:
            print(complaints)
        else:
            assert (self.process.returncode, complaints) == (0, ""), complaints
