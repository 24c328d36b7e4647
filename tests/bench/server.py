#!/usr/bin/python3 -B
"""The server's figures, on the loopback address. Name some measures, or none for all of them.

They take some five minutes together, and 1 GB in the temporary folder.
"""
import json
import os
import pathlib
import resource
import selectors
import socket
import statistics
import subprocess
import sys
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/support"))
from crashes import survive_crashes  # noqa: E402
from served import Seat, Server  # noqa: E402

BUILD = pathlib.Path(os.environ.get("SEABATTLE_BUILD", ROOT / "build/dev")).resolve()
PROGRAM, HELPER = str(BUILD / "seabattle"), str(BUILD / "tests/bench-server")
# Shots in reading order then take turns, and the 199th ends the game.
LONG = {"base": "russian", "shoot_again": False}
FLEET = "G10-J10 A1-C1 E1-G1 A3-B3 D3-E3 G3-H3 A5 C5 E5 G5"
CLIENTS = 16
ROUNDS = 5


def long_game(server):
    seats = server.friends(LONG)
    for seat in seats:
        seat.do("places " + FLEET, after=0)
    return seats


def request(seat, ending="", body=None):
    text = json.dumps(body) if body else ""
    head = f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n" if body else ""
    return (f"{'POST' if body else 'GET'} {seat.path}{ending} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {seat.key}\r\n{head}\r\n{text}")


def shot(seats, number, query=""):
    row, column = divmod(number // 2, 10)
    return request(seats[number % 2], "/actions" + query,
                   {"do": f"fires {chr(65 + column)}{row + 1}", "after": 2 + number})


def rate(*arguments):
    count, seconds = subprocess.check_output([HELPER, *map(str, arguments)]).split()
    return int(count) / float(seconds)


def drive(port, seconds, lists):
    paths = [pathlib.Path(f"requests-{number}") for number in range(len(lists))]
    for path, requests in zip(paths, lists):
        path.write_bytes("".join(text + "\0" for text in requests).encode())
    return rate("drive", port, seconds, *paths)


def fire(server, games, numbers):
    return drive(server.port, 60, [[shot(seats, number) for number in numbers
                                    for seats in games[client::CLIENTS]] for client in range(CLIENTS)])


def compare(what, pairs, against, target):
    """Each pair was measured back to back, so that a busy machine slows both alike."""
    ours, theirs = (statistics.median(column) for column in zip(*pairs))
    ratio = statistics.median(first / second for first, second in pairs)
    print(f"{what}: {ours:,.5g}; {against}: {theirs:,.5g}; ratio {ratio:.2f} ({target})")


def views():
    with Server(program=PROGRAM) as server:
        games = [long_game(server) for _ in range(64)]
        fire(server, games, range(100))
        for what, query in (("Views", ""), ("The page's views", "?lang=en&since=101")):
            lists = [[request(seat, query) for seats in games[client::CLIENTS] for seat in seats]
                     for client in range(CLIENTS)]
            size = games[0][0].ask(query).headers["Content-Length"]
            with subprocess.Popen([HELPER, "bare", size, "60"], stdout=subprocess.PIPE) as bare:
                port = int(bare.stdout.readline())
                pairs = [(drive(server.port, 1, lists), drive(port, 1, lists)) for _ in range(ROUNDS)]
                bare.terminate()
            compare(f"{what} of {size} bytes a second", pairs, "a bare handler", "target: 0.5")


def actions():
    with Server(program=PROGRAM) as server:
        games = [long_game(server) for _ in range(256)]
        rounds = [(fire(server, games, range(start, start + 24)),
                   *(rate("appends", "games", 256, threads, 6144 if threads > 1 else 1500)
                     for threads in (1, CLIENTS))) for start in range(0, 24 * ROUNDS, 24)]
    for column, against in ((1, "bare appends, one at a time"), (2, f"{CLIENTS} at a time")):
        compare("Actions a second", [(row[0], row[column]) for row in rounds], against, "target: 0.5")


def fill(folder, count, shots):
    """Copies of one game after so many shots. Returns the seats of each."""
    with Server(data=folder, program=PROGRAM) as server:
        seats = long_game(server)
        drive(server.port, 60, [[shot(seats, number) for number in range(shots)]])
        assert len(seats[0].ask()["events"]) == 2 + shots
    originals = {file.suffix: file.read_bytes() for file in pathlib.Path(folder).glob("[!.]*")}
    ids = [os.urandom(16).hex() for _ in range(count)]
    for name in ids:
        for suffix, text in originals.items():
            pathlib.Path(folder, name + suffix).write_bytes(text)
    os.sync()
    return [[Seat(None, {**seat.given, "id": name}) for seat in seats] for name in ids]


class Crowd:
    """Both seats of each game wait as the page does, while shots fall at a steady rate."""

    def __init__(self, server, games):
        self.server, self.games, self.selector = server, games, selectors.DefaultSelector()
        self.shots, self.fired_at, self.delays = [100] * len(games), {}, []
        self.free = [self.connect(None) for _ in range(CLIENTS)]
        for number, seats in enumerate(games):
            for seat in seats:
                self.connect((number, seat)).sendall(request(seat, "?lang=en").encode())
            self.pump(0)

    def connect(self, waiter):
        connection = socket.create_connection(("127.0.0.1", self.server.port), 60)
        self.selector.register(connection, selectors.EVENT_READ, (waiter, bytearray()))
        return connection

    def pump(self, timeout):
        for key, _ in self.selector.select(timeout):
            (waiter, received), more = key.data, key.fileobj.recv(1 << 16)
            assert more, "a connection was closed"
            received += more
            if not received.endswith(b"}\n"):
                continue
            head, _, body = bytes(received).partition(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), received
            received.clear()
            if not waiter:
                self.free.append(key.fileobj)
                continue
            view = json.loads(body)
            if (waiter, len(view["events"])) in self.fired_at:
                self.delays.append(time.monotonic() - self.fired_at.pop((waiter, len(view["events"]))))
            query = f"?lang=en&since={len(view['events'])}&version={view['version']}"
            key.fileobj.sendall(request(waiter[1], query).encode())

    def play(self, seconds, shots_a_second):
        start = time.monotonic()
        for count in range(seconds * shots_a_second):
            while not self.free or time.monotonic() < start + count / shots_a_second:
                self.pump(0.001)
            game = count % len(self.games)
            number = self.shots[game]
            self.shots[game] += 1
            self.fired_at[(game, self.games[game][1 - number % 2]), number + 3] = time.monotonic()
            self.free.pop(0).sendall(shot(self.games[game], number, f"?lang=en&since={number + 2}").encode())
        while self.fired_at and time.monotonic() < start + seconds + 60:
            self.pump(0.1)
        assert not self.fired_at, "some shots were never told"


def crowd():
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    games = fill("games", 2000, 100)
    with Server(program=PROGRAM) as server:
        players = Crowd(server, games)
        for _ in range(200):
            players.pump(0.01)
        players.play(30, 200)
        marks = statistics.quantiles(players.delays, n=100)
        print(f"2,000 games, 4,000 waiting, 200 shots a second: {server.megabytes('VmHWM'):.0f} MB "
              f"(target: under 200), no errors; a shot reaches the other seat in "
              f"{marks[49] * 1000:.1f} ms, 99th percentile {marks[98] * 1000:.1f} ms")


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def disk():
    def times(folder, games):
        start = time.perf_counter()
        with Server(data=folder, program=PROGRAM) as server:
            server.ask("/")
            return ((time.perf_counter() - start) * 1000,
                    statistics.median(milliseconds(lambda: server.ask(seats[0].path)) for seats in games),
                    statistics.median(milliseconds(server.start_game) for _ in range(5)))

    many, few = fill("many", 100000, 199), fill("few", 100, 199)
    rounds = [(times("many", many[turn::1000]), times("few", few)) for turn in range(15)]
    for column, what in enumerate(("start", "open a game", "make a game")):
        compare(f"Milliseconds to {what} among 100,000", [(ours[column], theirs[column]) for ours, theirs in rounds],
                "among 100", "target: 1")


def runaway():
    def against_script():
        seat = server.start_game(opponent="hunter", variant=LONG)
        seat.do("places " + FLEET)
        seat.play_out(10)

    def between_friends():
        seats = long_game(server)
        drive(server.port, 60, [[shot(seats, number) for number in range(199)]])

    pathlib.Path("endless.lua").write_text("return {api = 2, fire = function() while true do end end}\n")
    games = {"against a script": against_script, "between friends": between_friends}
    pairs = {what: [] for what in games}
    with Server("--bot", "endless.lua", "--instructions", "100000M", program=PROGRAM) as server:
        for _ in range(ROUNDS):
            alone = {what: milliseconds(game) for what, game in games.items()}
            stuck = server.start_game(opponent="endless", seat="b")
            stuck.do("places random")
            try:
                for what, game in games.items():
                    pairs[what].append((milliseconds(game), alone[what]))
                assert "forfeits" not in pathlib.Path(f"games/{stuck.given['id']}.yaml").read_text()
            finally:
                server.crash_and_restart()
    for what in games:
        compare(f"Milliseconds for a game {what}, beside a runaway script", pairs[what], "alone",
                "target: at most 2")


def crashes():
    accepted, files = survive_crashes(200, PROGRAM)
    print(f"200 kills: none of {accepted:,} accepted actions lost; all {files:,} files verify")


MEASURES = {measure.__name__: measure for measure in (views, actions, crowd, disk, runaway, crashes)}
for chosen in sys.argv[1:] or MEASURES:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        MEASURES[chosen]()
