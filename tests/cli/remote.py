"""The cases of remote.sh. All traffic goes to servers that this file starts on the loopback address."""
import http.server
import json
import os
import re
import subprocess
import sys
import threading
import time

from served import SALT, SMALL, Seat, Server, seal

CELLS = [f"{column}{row}" for row in range(1, 7) for column in "ABCDEF"]


class Terminal:
    def __init__(self, home, *arguments):
        environment = {**os.environ, "XDG_DATA_HOME": os.path.abspath(home)}
        self.process = subprocess.Popen(["seabattle", *arguments], env=environment, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.STDOUT)
        self.seen = ""

    def until(self, pattern):
        """The first line from here on that matches."""
        for line in self.process.stdout:
            self.seen += line
            if re.search(pattern, line):
                return line.strip()
        raise AssertionError(f"no {pattern} in:\n{self.seen}")

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def play(self):
        """Shoots in reading order, and reveals at random."""
        cells = iter(CELLS)
        for line in self.process.stdout:
            self.seen += line
            if line.startswith("Your shot"):
                self.type(next(cells))
            elif line.rstrip().endswith(":") and "reveal" in line.lower():
                self.type("random")

    def end(self, status=0):
        self.seen += self.process.communicate(timeout=120)[0]
        assert self.process.returncode == status, self.seen
        return self.seen

    def kill(self):
        self.process.kill()
        self.process.communicate()


def verdict(path):
    return json.loads(subprocess.run(["seabattle", "verify", "--json", path], check=True,
                                     capture_output=True).stdout)


def events(text):
    return re.findall(r"(?m)^  - ([ab] .*)", text)


def two_terminals():
    mines = "mines={count: 3, effect: %s}"
    with Server() as server:
        for number, rules in enumerate([
            ["shoot_again=true"],
            ["touching=any", "salvo=ships", mines % "reveal", "equal_turns=true"],
            ["touching=any", "salvo=5", mines % "backfire", "totals=true", "tells=hits"],
            ["salvo=4", mines % "backfire", "bent=true", "islands=C3"],
            ["fleet=[{name: Tug, shape: [XX, X.]}, {name: Ark, size: 3}]", "totals=true", "salvo=3"],
            ["tells=nothing", mines % "skip_turn"],
        ]):
            settings = [f"--set={rule}" for rule in ["grid=6x6", "fleet=3,2,1", *rules]]
            first = Terminal("one", "invite", server.url, "classic", *settings, "--name", "North",
                             "--fleet", "auto", "--save", f"a{number}.yaml")
            link = first.until("^http://")
            second = Terminal("two", "join", link, "--name", "S\033[2Jouth", "--fleet", "auto",
                              "--save", f"b{number}.yaml")
            thread = threading.Thread(target=second.play)
            thread.start()
            first.play()
            thread.join()
            assert "\033" not in first.end() + second.end()
            served = server.ask(f"/api/games/{re.search('game=(.*)#', link)[1]}/replay")
            for path in f"a{number}.yaml", f"b{number}.yaml":
                assert verdict(path)["status"] == "finished"
                saved = open(path).read()
                assert "North" in saved and saved.count(" places sealed ") == 2
                # The loser's showing is not waited for long.
                assert events(saved) in (events(served), events(served)[:-1])
                assert os.stat(path + ".seat").st_mode & 0o077 == 0


def through_kills():
    with Server() as server:
        server.command[server.command.index("127.0.0.1:0")] = f"127.0.0.1:{server.port}"
        first = Terminal("one", "invite", server.url, "--set=grid=4x4", "--set=fleet=2,1",
                         "--save", "game.yaml")
        link = first.until("^http://")
        first.kill()
        first = Terminal("one", "play", "--resume", "game.yaml", "--fleet", "A1-B1 D4")
        assert first.until("^http://") == link
        game, invitation = re.search("game=(.*)#(.*)", link).groups()
        other = Seat(server, server.ask(f"/api/games/{game}/join", {"invitation": invitation}))
        first.until("is to place a fleet")
        first.kill()
        # As if the program had died between sending its seal and hearing it back.
        saved = open("game.yaml").read()
        open("game.yaml", "w").write(saved[:saved.index("  - a places")])
        first = Terminal("one", "play", "--resume", "game.yaml")
        other.do("places A3-A4 C1")
        first.type("D4")
        first.until("D4: miss")
        first.until("is to fire")
        first.kill()
        for root, _, files in os.walk("games"):
            assert not any("A1-B1" in open(f"{root}/{name}", errors="replace").read() for name in files)

        other.do("fires A1")
        first = Terminal("one", "play", "--resume", "game.yaml")
        assert other.wait(lambda view: len(view["events"]) == 4)["events"][3] == "b fires A1 hit"
        first.type("A3")
        first.until("A3: hit")
        server.end(9)
        first.until("connection to the server is lost")
        server.start()
        other.do("fires C3")
        first.until("connection is back")
        first.type("A4", "C1")
        other.wait(lambda view: view["allowance"])
        other.do("fires C4")
        assert other.wait(lambda view: view["finished"])["fleets"]["a"] == "A1-B1 D4"
        first.end()
    assert (verdict("game.yaml")["winner"], verdict("game.yaml")["unshown"]) == ("a", [])
    Terminal("one", "play", "--resume", "game.yaml").end()

    # Another game under that name has nothing to do with the seat file that is left.
    Terminal("one", "play", "--fleet", "auto", "--save", "game.yaml", "--force").end()
    first = Terminal("one", "play", "--resume", "game.yaml")
    first.type("A1")
    assert "You fire at A1" in first.end()


def explanations():
    def refused(cause, *arguments, home="one"):
        assert cause in (told := Terminal(home, *arguments).end(2)), told
        assert not os.path.exists("game.yaml")

    with Server() as server:
        link = server.start_game(opponent="friend").given["link"]
        refused("not an invitation link", "join", "hello")
        refused("not an invitation link", "join", "file:///etc/?game=x#y")
        refused("put it in quotes", "join", link.split("#")[0])
        refused("no such game", "join", re.sub("game=.", "game=", link))
        refused("not this game's", "join", link[:-2], "--save", "game.yaml")
        with open("old.yaml", "w") as old:
            old.write("an old game")
        refused("not this game's", "join", link[:-2], "--save", "old.yaml", "--force")
        assert open("old.yaml").read() == "an old game"
        refused("off the grid", "join", link, "--fleet", "H8", "--save", "game.yaml")
        with open("game.yaml.seat", "w") as old:
            old.write("an old seat")
        refused("game.yaml.seat: ", "invite", server.url, "--save", "game.yaml")
        refused("game.yaml.seat: ", "join", link, "--save", "game.yaml")
        assert open("game.yaml.seat").read() == "an old seat"
        os.remove("game.yaml.seat")
        for pace in "0", "31d", "1h30", "soon", "-5":
            refused("--pace takes", "invite", server.url, "--pace", pace)
        refused("not a server's address", "invite", "ftp://127.0.0.1/")
        Terminal("one", "join", f" <{link}>", "--save", "old.yaml", "--force").end()
        assert verdict("old.yaml")["status"] == "unfinished"
        refused("taken, by you; go on with", "join", link)
        refused("seat is taken", "join", link, "--save", "game.yaml", home="two")
        refused("место занято", "join", link, "--lang", "ru", home="two")
    with Server("--limit", "games=1") as full:
        refused("refuses: The server has no room", "invite", full.url, "--save", "game.yaml")
        assert "at its limit" in full.complaints()
    refused("cannot be reached", "invite", server.url, "--save", "game.yaml")


def silence():
    with Server() as server:
        other = server.start_game(opponent="friend", seat="b", sealed=True, pace=2)
        first = Terminal("one", "join", other.given["link"], "--fleet", "auto", "--save", "game.yaml")
        other.wait(lambda view: view["events"])
        other.do(f"places sealed {seal('b', 'A1-B1 D4')}")
        first.type("A1")
        first.until("Type claim")
        first.kill()
        first = Terminal("one", "play", "--resume", "game.yaml")
        first.until("Type claim|Your shot")
        first.kill()
        assert "Your shot" not in first.seen, first.seen
        # The shot was never answered, so it is no event.
        assert "called off" in Terminal("one", "play", "--resume", "game.yaml", "--claim").end()
    assert "b forfeits absent" in open("game.yaml").read() and verdict("game.yaml")["winner"] is None


def while_waiting():
    with Server() as server:
        first = Terminal("one", "invite", server.url, "--set=grid=4x4", "--set=fleet=2,1", "--pace", "1h30m",
                         "--fleet", "A1-B1 D4", "--save", "game.yaml")
        game, invitation = re.search("game=(.*)#(.*)", first.until("^http://")).groups()
        other = Seat(server, server.ask(f"/api/games/{game}/join", {"invitation": invitation, "name": "Bo"}))
        assert other.do("places A3-A4 C1")["pace"] == 5400
        first.type("D4")
        first.until("Bo is to fire")
        first.type("status")
        first.until("Bo has 1 h (29|30) min left")
        first.until("Open in row 4")
        first.type("claim")
        first.until("cannot be done now")
        first.type("quit")
        assert re.search(r"Come back by 20\d\d-.*\n.*--resume game.yaml", first.end())
        first = Terminal("one", "play", "--resume", "game.yaml")
        first.until("Bo is to fire")
        first.type("resign")
        assert "You resign." in first.end()
        assert other.ask()["winner"] == "b"


class Proxy(http.server.ThreadingHTTPServer):
    """Passes requests on to a server, but answers with each of `faults` first."""

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), ProxyHandler)
        self.behind, self.faults, self.url = server, [], f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        pass


class ProxyHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
        if self.server.faults:
            status, text = self.server.faults.pop(0), b"<html>"
        else:
            answer = self.server.behind.send(self.path, body, headers={
                "Seabattle-Key": self.headers["Seabattle-Key"]}).getresponse()
            status, text = answer.status, answer.read()
        self.send_response(status)
        self.send_header("Location", "https://127.0.0.1/moved")
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    do_POST = do_GET

    def log_message(self, *_):
        pass


def proxies():
    with Server() as server, Proxy(server) as proxy:
        for faults, cause in (([301], "redirects to https://127.0.0.1/moved"), ([401], "wants a name and password"),
                              ([502] * 9, "a proxy answers 502")):
            proxy.faults = faults
            assert cause in (told := Terminal("one", "invite", proxy.url).end(2)), told
        proxy.faults = [500]
        other = server.start_game(opponent="friend", seat="b")
        first = Terminal("one", "join", other.given["link"].replace(server.url, proxy.url + "/"),
                         "--fleet", "auto", "--save", "game.yaml")
        other.wait(lambda view: view["events"])
        other.do("places A3-A4 C1")
        first.until("Your shot")
        proxy.faults = [500, 504]
        first.type("A3")
        first.until("A3: hit")
        assert not proxy.faults
        first.end()
        proxy.shutdown()
    os.environ.update(http_proxy=proxy.url, no_proxy="")
    assert "http_proxy names a proxy" in (told := Terminal("one", "invite", server.url).end(2)), told


def seats_of_the_release():
    """The release's seat file has no newer key, and its game is of format 2."""
    with Server() as server:
        other = server.start_game(opponent="friend", seat="b")
        first = Terminal("one", "join", other.given["link"], "--fleet", "A1-B1 D4", "--save", "game.yaml")
        other.wait(lambda view: view["events"])
        other.do("places A3-A4 C1")
        first.until("Your shot")
        first.end()
        saved = open("game.yaml").read()
        open("game.yaml", "w").write(saved.replace("seabattle: 3", "seabattle: 2"))
        first = Terminal("one", "play", "--resume", "game.yaml")
        first.type("A3", "A4", "C1")
        assert "You win." in first.end()
    assert verdict("game.yaml")["winner"] == "a"


class Cheat(http.server.ThreadingHTTPServer):
    """Seats the client as b, with A1-B1 D4, and then gives it these views: [events, call] each."""

    def __init__(self, views, rules):
        super().__init__(("127.0.0.1", 0), CheatHandler)
        self.views, self.rules, self.told, self.events = list(views), rules, [], []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        pass

    def join(self, path, fleet="A1-B1 D4"):
        link = f"http://127.0.0.1:{self.server_port}/?game=g#i"
        return Terminal(f"home-{path}", "join", link, "--fleet", fleet, "--save", path)

    def answer(self, path, body):
        if path.endswith("/header"):
            return f"seabattle: 2\nvariant: {json.dumps({**SMALL, **self.rules})}\n" \
                   "players: {a: North, b: South}\nevents:\n"
        if path.endswith("/join"):
            return json.dumps({"id": "g", "seat": "b", "key": "k"})
        more, call = [], None
        if body.get("do", "").startswith("places"):
            self.events = [f"a places sealed {seal('a', 'A3-A4 C1')}", f"b {body['do']}"]
        elif self.events:
            self.told += [body["do"]] if body else []
            if not self.views:
                time.sleep(0.2)
                return "<html>"
            more, call = self.views.pop(0)
        return json.dumps({"version": len(self.views), "events": self.events + more, "call": call,
                           "players": {"a": {"joined": True}}})


class CheatHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        size = int(self.headers.get("Content-Length", 0))
        text = self.server.answer(self.path, json.loads(self.rfile.read(size) or "{}")).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    do_POST = do_GET

    def log_message(self, *_):
        pass


def cheating():
    def call(cells, kind="shots", asked=None, seat="a"):
        question = {"number": 0, "seat": "b", "kind": kind, "cells": (asked or cells).split()}
        return {"seat": seat, "cells": cells.split(), "question": question}

    probing, history = "asks more about your fleet", "does not go on from yours"
    totals = {"salvo": 2, "totals": True}
    backfire = {"mines": {"count": 1, "effect": "backfire"}}
    won = ["a fires A1 hit", "a fires B1 sunk", "a fires D4 sunk"]
    cases = [
        (probing, {}, [([], call("A1")), ([], call("B1"))], ["answers A1 hit"]),
        (probing, {}, [([], call("A1 B1"))], []),
        (probing, {}, [([], call("A1", asked="B1"))], []),
        (probing, totals, [([], call("A1 C3"))], []),
        (probing, totals, [([], call("A1 C3", "totals", "A1"))], []),
        (probing, backfire, [([], call("A1", "backfire"))], []),
        ("dropped a shot", {}, [([], call("A1")), (["a fires C3 miss"], None)], ["answers A1 hit"]),
        (history, {}, [(["a fires A1 hit"], None), (["a fires B1 hit"], None)], []),
        (history, {}, [(["a fires A1 hit"], None), ([], call("B1"))], []),
        ("did not make", {}, [(["a fires C3 miss", "b fires D1 miss"], None)], []),
        ("'hit', not 'miss'", {}, [(["a fires A1 miss"], None)], []),
        ("not the ones that were sealed", {}, [(won + [f"a shows B3-B4 D1 salt {SALT}"], None)], []),
        ("cannot be so", {}, [(["\033[2J"], None)], []),
        ("not a Seabattle server's", {}, [], []),
    ]
    for number, (cause, rules, views, answers) in enumerate(cases):
        with Cheat(views, rules) as server:
            told = server.join(f"{number}.yaml").end(2)
            assert cause in told and "\033" not in told and server.told == answers, (number, told)
            assert verdict(f"{number}.yaml")["status"] == "unfinished"
            if cause in (probing, "'hit', not 'miss'"):
                # The refusal may have told of the fleet, so a restart gives no second try.
                server.views = [([], call("D4"))] * 2
                told = Terminal("one", "play", "--resume", f"{number}.yaml").end(2)
                assert "stopped for good" in told and cause in told and server.told == answers
            server.shutdown()

    # What was answered is remembered, so a restart gives no second question.
    with Cheat([([], call("A1"))], {}) as server:
        server.join("asked.yaml").end(2)
        server.views = [([], call("B1"))] * 2
        assert probing in Terminal("one", "play", "--resume", "asked.yaml").end(2)
        assert server.told == ["answers A1 hit"]
        server.shutdown()

    mine = (["a fires C3 miss", "b fires D1 mine"], None)
    with Cheat([(mine[0][:1], None), *[mine] * 3], {"mines": {"count": 1, "effect": "reveal"}}) as server:
        first = server.join("reveal.yaml", "A1-B1 D4 mines A4")
        first.type("D1", "A1", "B1")
        assert "dropped the cell" in first.end(2)
        server.views = [mine] * 3
        first = Terminal("one", "play", "--resume", "reveal.yaml")
        first.type("D4")
        assert "dropped the cell" in first.end(2)
        assert server.told == ["fires D1"] + ["reveals A1"] * 3, server.told
        server.shutdown()


globals()[sys.argv[1]]()
