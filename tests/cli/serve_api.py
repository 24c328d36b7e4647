"""The server's API and promises. serve.sh runs each test_ function in an empty folder."""
import array
import base64
import concurrent.futures
import contextlib
import json
import os
import pathlib
import re
import resource
import shutil
import signal
import socket
import subprocess
import sys
import time

from crashes import survive_crashes
from served import SALT, SMALL, Seat, Server, Site, answer, seal

ROOT = pathlib.Path(__file__).resolve().parents[2]
FLEET_A, FLEET_B = "A1-B1 D4", "A3-A4 C1"


def placed(server, sealed="", **body):
    seats = server.friends(sealed=sealed, **body)
    for seat, fleet in zip(seats, (FLEET_A, FLEET_B)):
        seat.do(f"places sealed {seal(seat.seat, fleet)}" if seat.seat in sealed else f"places {fleet}")
    return seats


def timeless(view):
    """Without what changes by itself."""
    players = {seat: {**player, "away": None, "left": None} for seat, player in view["players"].items()}
    return {**view, "players": players, "presence": None, "claimable": None}


def refused(seat, action, status, **body):
    before = seat.ask()
    error = seat.do(action, status, **body)["error"]
    assert timeless(seat.ask()) == timeless(before)
    return error


def file_of(seat, ending="yaml"):
    return pathlib.Path("games", f"{seat.given['id']}.{ending}")


def verdict(seat):
    pathlib.Path("replay.yaml").write_text(seat.site.ask(seat.path + "/replay"))
    done = subprocess.run(["seabattle", "verify", "--rerun", "--json", "replay.yaml"], check=True,
                          stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_two_friends_play_a_game():
    with Server() as server:
        a = server.start_game(opponent="friend", name="Kari")
        assert all(re.fullmatch("[0-9a-f]{32}", a.given[key]) for key in ("id", "key", "invitation"))
        assert a.given["link"] == f"{server.url}?game={a.given['id']}#{a.given['invitation']}"
        assert a.given["qr"][0].startswith("11111110") and len(a.given["qr"]) == len(a.given["qr"][0])
        alone = a.ask()
        assert (alone["phase"], alone["turn"], alone["players"]["b"]["joined"]) == ("placing", None, False)
        refused(a, "places random", 409)
        waiting = server.send(f"{a.path}?version={alone['version']}")
        b = a.invite(name="Ольга")
        assert answer(waiting)["players"]["b"].items() >= {"name": "Ольга", "kind": "person", "joined": True}.items()
        private = b.ask("/link", {})
        assert private["link"] == f"{server.url}?game={a.given['id']}#key={b.key}" and private["qr"]
        assert a.ask("/link", {"invitation": a.given["invitation"]})["link"] == a.given["link"]
        server.ask(a.path + "/link", {}, 403)

        assert b.ask("/actions", {"do": "places c1 a4-a3"})["events"] == ["b places A3-A4 C1"]
        refused(a, "fires A1", 409)
        refused(b, "places random", 409)
        assert "touch" in refused(a, "places A1-B1 C2", 422)
        view = a.do("places " + FLEET_A)
        assert view["events"] == ["b places hidden", "a places " + FLEET_A] and "fleets" not in view
        assert (view["phase"], view["turn"], view["allowance"]) == ("firing", "a", 1)
        assert server.ask(a.path)["events"] == ["b places hidden", "a places hidden"]

        refused(b, "fires A1", 409)
        assert a.do("fires A3", after=2)["events"][2] == "a fires A3 hit"
        refused(a, "fires A3", 409, after=2)
        refused(a, "fires A4", 409, after=4)
        refused(a, "fires A4", 400, after=None)
        for action in ("fires A3", "fires E1", "fires A4, B4", "fires A4 miss", "a fires A4", "",
                       "hints", "forfeits error", "places hidden", "dances", "fires A4\nresult: a wins"):
            refused(a, action, 422)
        a.ask("/replay", status=409)
        a.ask("/review", status=409)
        a.ask("/figures", status=409)
        a.ask("/rematch", {}, 409)
        a.ask("/hint", {}, 422)
        a.do("fires A4")
        end = a.do("fires C1")
        assert (end["phase"], end["turn"], end["winner"]) == ("over", None, "a")
        assert server.ask(a.path)["fleets"] == end["fleets"] == {"a": FLEET_A, "b": FLEET_B}
        refused(b, "resigns", 409)
        assert verdict(a)["status"] == "finished"
        replay = server.ask(a.path + "/replay")
        assert "seabattle: 3" in replay and "Ольга" in replay
        assert ".yaml" in replay.headers["Content-Disposition"]
        assert '<html lang="ru"' in server.ask(a.path + "/review?lang=ru")
        analysis = json.loads(subprocess.run(["seabattle", "analyze", "--json", "-"], check=True,
                                             input=replay.encode(), capture_output=True).stdout)
        figures = server.ask(a.path + "/figures")
        for player in analysis["players"]:
            for key, value in player["review"].items():
                assert abs(figures[player["seat"]][key] - value) < 0.001, (figures, player)

        again = Seat(server, b.ask("/rematch", {}))
        assert a.ask()["rematch"] == {"id": again.given["id"], "seats": ["b"]}
        assert b.ask("/rematch", {}) == again.given and again.seat == "a"
        other = Seat(server, a.ask("/rematch", {}))
        assert other.path == again.path and other.ask()["players"]["b"]["name"] == "Kari"
        assert other.do("resigns")["winner"] == "a"


def test_a_script_plays_and_its_seed_stays_secret():
    with Server() as server:
        seat = server.start_game(opponent="density", seat="b", variant="russian")
        seed = re.search(r"seed: \"(\d+)\"", file_of(seat).read_text())[1]
        arranged = seat.ask("/fleet", {})
        seat.do("places " + arranged["places"])
        view = seat.wait(lambda view: view["finished"] or view["allowance"])
        assert "a places hidden" in view["events"] and len(seat.ask("/hint", {})["cells"]) == 1
        assert seat.ask()["events"][-1] == "b hints"
        fleet = re.search("a places (.*)", file_of(seat).read_text())[1]
        for ending in ("", "?lang=en", "/header"):
            told = str(seat.ask(ending))
            assert seed not in told and fleet not in told and "function" not in told
        assert seat.play_out(10)["fleets"]["a"] == fleet
        assert verdict(seat)["status"] == "finished"
        assert Seat(server, seat.ask("/rematch", {})).ask()["players"]["a"]["kind"] == "script"


def test_a_random_fleet_does_not_come_from_the_seed():
    with Server() as server:
        seats = [server.start_game(opponent="random", variant="russian") for _ in range(2)]
        file_of(seats[1]).write_text(file_of(seats[0]).read_text())
        for seat in seats:
            seat.do("places random")
            seat.wait(lambda view: view["allowance"])
        first, second = (seat.do("resigns")["fleets"] for seat in seats)
        assert first["b"] == second["b"] and first["a"] != second["a"]


def test_keys_and_invitations():
    with Server() as server:
        a, stranger = server.start_game(opponent="friend", seat="b"), server.start_game()
        join, invitation = a.path + "/join", a.given["invitation"]
        for wrong in ("", "0" * 32, a.key, None, 5):
            server.ask(join, {"invitation": wrong}, 403)
        server.ask(stranger.path + "/join", {"invitation": ""}, 403)
        server.ask(join, {"invitation": invitation, "name": "n" * 1000}, 422)
        b = a.invite(nonce="my nonce")
        server.crash_and_restart()
        assert b.seat == "a" and a.invite(nonce="my nonce").ask()["seat"] == "a"
        for body in ({}, {"nonce": "theirs"}, {"nonce": ""}):
            server.ask(join, {"invitation": invitation, **body}, 409)
        for key in ("", invitation, stranger.key, a.key[:-1], a.key + "0"):
            server.ask(a.path, status=403, key=key)
            server.ask(a.path + "/actions", {"do": "resigns"}, 403, key=key)
        server.ask(a.path + "/actions", {"do": "resigns"}, 403)
        for secret in (a.key, b.key, invitation, "my nonce"):
            assert not any(secret.encode() in file.read_bytes() for file in pathlib.Path("games").iterdir())
        assert all(file.stat().st_mode & 0o077 == 0 for file in pathlib.Path("games").iterdir())


def test_of_requests_that_race_one_wins():
    def statuses(path, body, key=None):
        connections = [server.send(path, body, key) for _ in range(12)]
        return sorted(connection.getresponse().status for connection in connections)

    with Server() as server:
        a = server.start_game(opponent="friend")
        assert statuses(a.path + "/join", {"invitation": a.given["invitation"]}) == [200] + [409] * 11
        a, _ = placed(server)
        assert statuses(a.path + "/actions", {"do": "fires A3", "after": 2}, a.key) == [200] + [409] * 11

        def play(opponent):
            seat = server.start_game(opponent=opponent)
            seat.do("places random")
            return seat.play_out()["winner"]

        with concurrent.futures.ThreadPoolExecutor(8) as threads:
            assert all(threads.map(play, ["random", "hunter", "density", "admiral"] * 3))


def test_bad_requests():
    pathlib.Path("mine.yaml").write_text("grid: 9x9\n")
    pathlib.Path("mine.lua").write_text("return {fire = function() return 'A1' end}\n")
    with Server() as server:
        seat, games = server.start_game(), "/api/games"
        for body in ("", "{", "[]", "5", '{"a": 1, "a": 2}', b'{"name": "\xff"}', "[" * 60000):
            server.ask(games, body, 400)
            server.ask(seat.path + "/actions", body, 400, key=seat.key)
        assert "may hold" in str(server.ask(games, {"name": "a\0"}, 400))
        seat.ask("/actions", {"do": 5}, 400)
        assert "'sealed'" in server.ask(games, {"seled": True}, 400)["error"]
        for ending in ("/actions", "/join", "/rematch", "/link", "/fleet", "/hint"):
            assert "'extra'" in seat.ask(ending, {"extra": 1}, 400)["error"]
        for body in ({"text": "", "base64": ""}, {"base64": "*"}):
            server.ask("/api/rules", body, 400)
        seat.ask("?version=x", status=400)
        assert server.ask(seat.path, "[" * 60000, method="GET")["phase"] == "placing"
        for body in ({"variant": "mine.yaml"}, {"variant": "mine"}, {"variant": 5}, {"seat": "c"},
                     {"variant": {"base": "mine.yaml"}}, {"set": {"base": "mine.yaml"}}, {"set": []},
                     {"variant": {"grid": "2x2"}}, {"variant": {"gird": 9}}, {"set": {"grid": "3x3"}},
                     {"set": {"tells": "nothing", "salvo": "ships"}}, {"opponent": "mine.lua"},
                     {"opponent": "./mine.lua"}, {"opponent": {"source": "return {}"}},
                     {"opponent": "human"}, {"name": 5}, {"sealed": "yes"}, {"pace": 60},
                     {"opponent": {"name": "mine", "source": "return {}"}}, {"other_name": "Kim"},
                     *({"opponent": "friend", "pace": pace} for pace in (0, 2.5, "60", 2592001))):
            server.ask(games, body, 422)
        for kind in ("text/plain", "application/x-www-form-urlencoded", "application/jsonp", None):
            server.ask(games, {}, 415, headers={"Content-Type": kind})
        server.ask(games, "{}".ljust(65536), 201, headers={"Content-Type": "Application/JSON; charset=utf-8"})
        server.ask(games, "{}".ljust(65537), 413)
        server.ask(games, " " * 3000000, 413)
        server.ask(games, iter([b" " * 40000] * 2), 413)
        server.ask(games, "", 413, headers={"Content-Length": str(1 << 40)})
        for path in (f"{games}/{'0' * 32}", f"{games}/../mine", f"{games}/%2e%2e%2fmine/replay",
                     seat.path + "/seats", seat.path + ".yaml", "/assets/../../mine.yaml", "/mine.yaml"):
            server.ask(path, status=404)
        server.ask(games, status=405)
        seat.ask("", {}, 405)
        server.ask(seat.path, status=405, method="DELETE")
        assert len(list(pathlib.Path("games").glob("*.yaml"))) == 2
        assert server.ask(f"{games}/0?lang=ru", status=404)["error"] == "Такой партии нет."
        assert server.ask(f"{games}/0", status=404)["error"] == "There is no such game."


def test_names_stay_text():
    name = '"}\n- </script><b>\x1b[2J: #\\'
    with Server() as server:
        seat = server.start_game(name=name, variant={**SMALL, "name": "</title><b>", "description": "🌊"})
        shown = name.replace("\n", " ").replace("\x1b", "?")
        server.crash_and_restart()
        assert seat.do("resigns")["players"]["a"]["name"] == shown
        assert verdict(seat)["status"] == "finished"
        review = seat.ask("/review")
        assert "</script><b>" not in review and "</title><b>" not in review


def test_the_page_and_its_policy():
    with Server() as server:
        page = server.ask("/?game=1")
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';")
        assert page.headers["X-Content-Type-Options"] == "nosniff"
        for asset in re.findall(r'(?:src|href)="(assets/[^"]+)"', page):
            assert server.ask("/" + asset)
        assert server.ask("/", status=304, headers={"If-None-Match": page.headers["ETag"]}) == ""
        assert server.ask("/", method="HEAD") == ""
        assert server.start_game().ask().headers["Cache-Control"] == "no-store"


def test_only_its_own_host_is_served():
    with Server("--public-url", "https://Sea.example/play/") as server:
        for host in ("localhost", f"LOCALHOST:{server.port}", "[::1]:80", "sea.example"):
            server.ask("/", headers={"Host": host})
        for host in ("evil.example", "localhost.evil.example", "sea.example@evil", "192.0.2.1", "",
                     "localhost:80/x", "example"):
            server.ask("/", status=403, headers={"Host": host})
            server.ask("/api/games", {}, 403, headers={"Host": host})
        assert server.start_game(opponent="friend").given["link"].startswith("https://Sea.example/play/?game=")


def bound_address(server):
    for line in pathlib.Path("/proc/net/tcp").read_text().splitlines()[1:]:
        _, local, _, state = line.split()[:4]
        if state == "0A" and int(local[-4:], 16) == server.port:
            return socket.inet_ntoa(int(local[:8], 16).to_bytes(4, sys.byteorder))
    return None


def test_what_it_binds_and_prints():
    with Server("--listen", ":0") as server:
        assert bound_address(server) == "127.0.0.1" and "█" not in server.end()
    with Server("--lan", "--listen", ":0") as server:
        assert bound_address(server) == "0.0.0.0" and "0.0.0.0" not in server.url
        assert server.start_game(opponent="friend").given["link"].startswith(server.url)
        code = [line for line in server.end().splitlines() if "█" in line]
        assert len(code) >= 13 and code[1].startswith("██ ▄▄▄▄▄ █") and code[1].endswith("█ ▄▄▄▄▄ ██")


def test_offers_and_nodes():
    pathlib.Path("pond.yaml").write_text("grid: 3x3\nfleet: [2]\n")
    pathlib.Path("stubborn.lua").write_text("-- Knows one cell.\nreturn {api = 2, fire = function() return 'A1' end}\n")
    with Server("--variant", "pond.yaml", "--bot", "stubborn.lua", "--node", "n1") as server:
        setup = server.ask("/api/setup?lang=nb")
        assert [variant["id"] for variant in setup["variants"]][:2] == ["pond", "russian"]
        assert setup["language"] == "nb" and setup["opponents"][0]["strength"] == "Nybegynner"
        assert (setup["friends"], setup["engine"]) == (True, False)
        assert setup["opponents"][-1] == {"id": "stubborn", "description": "Knows one cell.", "strength": None}
        seat = server.start_game(variant="pond", opponent="stubborn", seat="b", set={"grid": "4x4"})
        assert seat.given["id"].startswith("n1-") and "grid: 4x4" in seat.ask("/header")
        seat.do("places A4-B4")
        assert "a forfeits illegal" in seat.play_out()["events"]
        with Server("--node", "n2") as other:
            other.ask(seat.path, status=404)
        for options, why in (([], "another server keeps"), (["--listen", f":{server.port}"], "in use")):
            twin = subprocess.run(server.command + options, capture_output=True, text=True, timeout=60)
            assert twin.returncode == 2 and why in twin.stderr


def test_waiting_requests():
    with Server("--limit", "wait=2") as server:
        a, b = placed(server)
        view = b.ask()
        assert b.ask(f"?version={view['version'] + 1}")["version"] == view["version"]
        start = time.monotonic()
        assert timeless(b.ask(f"?version={view['version']}")) == timeless(view) and time.monotonic() - start > 1
    with Server() as server:
        a.site = b.site = server
        page = a.ask("?lang=en")
        assert page["players"]["b"]["away"]
        watching = server.send(f"{a.path}?lang=en&version={page['version']}&presence={page['presence']}", key=a.key)
        path = f"{a.path}?version={page['version']}"
        waiting = [server.send(path, key=b.key), server.send(path)]
        assert not answer(watching)["players"]["b"]["away"]
        a.do("fires B2")
        assert [answer(one)["events"][1:] for one in waiting] == [
            ["b places " + FLEET_B, "a fires B2 miss"], ["b places hidden", "a fires B2 miss"]]
        # The one too many is refused, and the rest do not keep the server from stopping.
        waiting = [server.send(f"{a.path}?version={page['version'] + 1}", key=b.key) for _ in range(17)]
        with concurrent.futures.ThreadPoolExecutor(17) as threads:
            answers = [threads.submit(one.getresponse) for one in waiting]
            assert next(concurrent.futures.as_completed(answers)).result().status == 429
            server.end()


def test_limits():
    def create(status, address):
        return server.ask("/api/games", {}, status, headers={"X-Forwarded-For": address})

    limits = ["--limit", "new-games=2", "--limit", "requests=5", "--limit", "silence=1"]
    with Server(*limits) as server:
        for _ in range(7):
            create(201, "192.0.2.1")
        with socket.create_connection(("127.0.0.1", server.port), 60) as silent:
            assert silent.recv(1) == b""
    with Server(*limits, "--public-url", "https://sea.example", "--limit", "games=10") as server:
        create(201, "2001:db8::1")
        create(201, "2001:db8::2")
        assert int(create(429, "192.0.2.9, 2001:db8::3").headers["Retry-After"]) > 1000
        create(201, "192.0.2.2")
        create(507, "192.0.2.2")
        assert "limit of 10 games" in server.complaints()
        assert 429 in [server.send("/api/games/0").getresponse().status for _ in range(20)]
        next(pathlib.Path("games").glob("*.yaml")).unlink()
        create(201, "192.0.2.3")
        create(507, "192.0.2.3")
        server.complaints()


def test_one_visitor_cannot_keep_others_from_their_reviews_or_moves():
    def review(address):
        return server.send("/api/replays/review", {"text": replay}, headers={"X-Forwarded-For": address})

    with Server("--public-url", "https://sea.example", "--limit", "memory=200") as server:
        seat = server.start_game(variant="russian", opponent="hunter")
        seat.do("places random")
        seat.play_out(10)
        replay = seat.ask("/replay")
        flood = [review("192.0.2.1") for _ in range(40)]
        assert answer(review("192.0.2.2"))["frames"]
        assert {one.getresponse().status for one in flood} == {200, 429}

        unfinished = [server.send("/api/replays", " " * 4000000, headers={"Content-Length": "4000001"})
                      for _ in range(16)]
        seat = server.start_game(opponent="hunter")
        seat.do("places random")
        assert seat.play_out()["winner"]
        for one in unfinished:
            one.send(b" ")
        assert 429 in {one.getresponse().status for one in unfinished}


def test_deleted_games_and_old_invitations_are_gone():
    with Server() as server:
        (a, b), (other, _), against_script = placed(server), placed(server), server.start_game()
        waiting = server.send(f"{a.path}?version={a.ask()['version']}", key=a.key)
        for ending in ("yaml", "seats"):
            file_of(a, ending).unlink()
        answer(waiting, 404)
        b.do("resigns", 404, after=2)
        other.do("resigns")
        server.command += ["--limit", "invitation=1"]
        server.crash_and_restart()
        for untaken in (server.start_game(opponent="friend"), Seat(server, other.ask("/rematch", {}))):
            untaken.ask("?version=1", status=404)
        until(lambda: other.ask()["rematch"] is None)
        assert against_script.ask()["phase"] == "placing"
        assert len(list(pathlib.Path("games").glob("[!.]*"))) == 4


def test_the_clock_stands_still_while_the_server_is_down():
    with Server() as server:
        a, b = placed(server, pace=3)
        a.do("fires B2")
        server.end(signal.SIGKILL)
        time.sleep(3)
        started = time.monotonic()
        server.start()
        view = a.ask()
        while not view["claimable"]:
            view = a.ask(f"?version={view['version']}&presence={view['presence']}")
        assert time.monotonic() - started > 2.9 and view["players"]["b"]["left"] == 0
        server.crash_and_restart()
        until(lambda: a.ask()["claimable"])
        assert a.do("claims")["winner"] == "a" and b.ask()["ending"] == "absent"


def test_only_the_time_that_a_server_ran_counts_against_a_seat():
    def left(moved, *outages):
        """All in seconds ago. The server stopped for the last time 100 s ago."""
        server.end()
        now = int(time.time())
        for ending in ("yaml", "seats"):
            os.utime(file_of(a, ending), (now - moved,) * 2)
        times = [(now - ago) * 1000 for ago in (100, 100, *outages)]
        pathlib.Path("games/.outages").write_bytes(array.array("q", times).tobytes().ljust(3200, b"\0"))
        server.start()
        return a.ask()["players"]["a"]["left"]

    with Server() as server:
        a, _ = placed(server, pace=9000)
        # To the nearest 100 s, as the test's own time passes too.
        assert round(left(2100), -2) == 7000
        assert round(left(50100, 20100, 1100, 49100, 20600), -2) == 6500
        assert 1 < left(9099) <= 60
        assert left(9200) == 0
        assert round(left(50000, -5000, -6000), -2) == 9000, "a damaged file counts against nobody"


def test_an_idle_game_leaves_memory_and_comes_back():
    def is_open():
        descriptors = pathlib.Path(f"/proc/{server.process.pid}/fd")
        return any(os.path.realpath(one).endswith(".yaml") for one in descriptors.iterdir())

    with Server("--limit", "idle=1") as server:
        seat = server.start_game(opponent="hunter")
        seat.do("places random")
        view = seat.wait(lambda view: view["allowance"])
        until(lambda: not is_open())
        # A pace is timed from the last change of the files.
        changed = file_of(seat).stat().st_mtime_ns
        assert seat.ask() == view and file_of(seat).stat().st_mtime_ns == changed
        until(lambda: seat.ask() and is_open())
        seat.play_out()
        assert verdict(seat)["status"] == "finished"


def test_more_games_than_fit_in_memory_play_on():
    pathlib.Path("order.lua").write_text("return function(open) return open[math.random(#open)] end\n")
    pathlib.Path("mine.lua").write_text(
        "local pick = require 'order'\nreturn {api = 2, fire = function(view) return pick(view.targets) end}\n")
    with Server("--limit", "open=1", "--limit", "wait=2", "--bot", "mine.lua") as server:
        (a, b), (other, _) = placed(server), placed(server)
        view = b.ask()
        waiting = [server.send(f"{seat.path}?version={view['version']}", key=seat.key) for seat in (b, other)]
        for opponent in ("mine", "admiral"):
            seat = server.start_game(opponent=opponent)
            seat.do("places random")
            seat.play_out()
            assert verdict(seat)["status"] == "finished" and "forfeits" not in str(seat.ask())
        assert timeless(answer(waiting[0])) == timeless(view) and answer(waiting[1])["version"] == view["version"]
        waiting = server.send(f"{b.path}?version={view['version']}", key=b.key)
        a.do("fires B2")
        assert b.wait(lambda view: view["allowance"]) and answer(waiting)


def test_a_slow_script_holds_up_no_other_game():
    pathlib.Path("endless.lua").write_text("return {api = 2, fire = function() while true do end end}\n")
    with Server("--bot", "endless.lua", "--instructions", "100000M") as server:
        stuck = server.start_game(opponent="endless", seat="b")
        stuck.do("places random")
        until(lambda: file_of(stuck).read_text().count(" places ") == 2)
        seat = server.start_game(opponent="hunter")
        seat.do("places random")
        assert seat.play_out()["winner"] and "a forfeits" not in file_of(stuck).read_text()
        server.crash_and_restart()


def test_a_full_disk_refuses_the_action_and_keeps_the_game():
    def limit_files(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Server() as server:
        a, b = placed(server)
        shooter, _ = placed(server, sealed="b")
        lonely = server.start_game(opponent="friend")
        files = {file: file.read_bytes() for file in pathlib.Path("games").glob("[!.]*")}
        view = b.ask()
        waiting = server.send(f"{b.path}?version={view['version']}", key=b.key)
        limit_files(len(files[file_of(a)]) + 5)
        assert "hit" not in refused(a, "fires A3", 507)
        assert "cannot save" in server.complaints()
        limit_files(100)
        refused(shooter, "fires A3", 507)
        server.ask("/api/games", {}, 507)
        server.ask(lonely.path + "/join", {"invitation": lonely.given["invitation"]}, 507)
        assert files == {file: file.read_bytes() for file in pathlib.Path("games").glob("[!.]*")}
        limit_files(resource.RLIM_INFINITY)
        a.do("fires B2")
        assert answer(waiting)["events"][2:] == ["a fires B2 miss"]
        lonely.invite()
        server.complaints()


def test_a_restart_keeps_keys_and_a_waiting_call():
    with Server() as server:
        variant = {**SMALL, "shoot_again": False, "salvo": 2, "mines": {"count": 1, "effect": "backfire"}}
        seat = server.start_game(variant=variant, opponent="hunter", seat="b", sealed=True)
        seat.do("places sealed " + "0" * 64)
        seat.wait(lambda view: view["call"])
        view = seat.do("answers miss", question=0)
        assert view["call"]["question"]["cells"] == view["call"]["cells"][1:]
        server.end()
        for ending, torn in (("yaml", "  - b resig"), ("seats", '{"call":{"aft')):
            with file_of(seat, ending).open("a") as file:
                file.write(torn)
        server.start()
        assert seat.ask() == view
        refused(seat, "answers miss", 409, question=0)
        assert seat.do("answers miss", question=1)["phase"] == "firing"
        server.crash_and_restart()
        seat.do("resigns")
        assert seat.wait(lambda view: view["finished"])["fleets"]["b"] is None
        assert verdict(seat)["unshown"] == ["b"]


def test_a_damaged_game_harms_no_other():
    with Server() as server:
        (a, _), (other, _) = placed(server), placed(server)
        server.end()
        with file_of(a).open("a") as file:
            file.write("  - a fires A3 miss\n")
        server.start()
        assert "A3" not in a.ask(status=500)["error"] and file_of(a).name in server.complaints()
        other.do("fires A3")


def test_crashes_lose_nothing():
    actions, _ = survive_crashes(8)
    assert actions > 8


def test_a_sealed_client_that_lies_is_caught():
    with Server() as server:
        a, b = server.friends(sealed="b")
        refused(b, "places " + FLEET_B, 422)
        refused(b, "places random", 422)
        refused(a, "places sealed " + seal("a", FLEET_A), 422)
        refused(a, "places A1-B1 C2", 422)
        b.do("places sealed " + seal("b", FLEET_B))
        assert re.fullmatch("a places sealed [0-9a-f]{64}", a.do("places " + FLEET_A)["events"][1])
        view = a.do("fires A3")
        assert (view["phase"], view["turn"], len(view["events"])) == ("answering", "b", 2)
        assert view["call"] == {"seat": "a", "cells": ["A3"], "question":
                                {"number": 0, "seat": "b", "kind": "shots", "cells": ["A3"]}}
        refused(a, "fires A4", 409)
        refused(a, "answers hit", 409, question=0)
        refused(b, f"shows {FLEET_B} salt {SALT}", 409)
        refused(b, "answers miss", 400)
        for lie in ("mine", "unfired", "miss, miss", "B1 miss", "A3 ?", "sunk (A1-A2)", ""):
            refused(b, "answers " + lie, 422, question=0)
        b.do("answers miss", question=0)
        for cell in ("A1", "B1", "D4"):
            b.do("fires " + cell)
        view = b.wait(lambda view: view["events"][-1].startswith("a shows " + FLEET_A))
        assert (view["phase"], view["turn"], view["winner"]) == ("showing", "b", None)
        a.ask("/replay", status=409)
        assert "over" in refused(b, "places sealed " + seal("b", FLEET_B), 409)
        assert "seal" in refused(b, f"shows B3-B4 D1 salt {SALT}", 422)
        assert "seal" in refused(b, f"shows {FLEET_B} salt {'0' * 64}", 422)
        refused(a, "claims", 409)
        view = b.do(f"shows {FLEET_B} salt {SALT}")
        assert (view["winner"], view["ending"]) == ("a", "lied") and view["events"][-1].startswith("b shows")
        assert verdict(a)["winner"] == "a"


def test_a_sealed_client_that_goes_silent_forfeits():
    with Server("--limit", "claim=1", "--limit", "idle=1") as server:
        a, b = placed(server, sealed="ab")
        assert a.ask()["pace"] == 1
        a.do("fires B2")
        b.do("answers miss", question=0)
        b.do("fires B2")
        a.do("answers miss", question=0)
        a.do("fires A3")
        until(lambda: a.ask()["claimable"])
        assert not b.ask()["claimable"] and not server.ask(a.path)["claimable"]
        view = a.do("claims")
        assert (view["phase"], view["winner"], view["call"]) == ("over", "a", None)
        refused(b, "answers hit", 409, question=0)
        assert verdict(a)["unshown"] == ["a", "b"]
        assert a.do(f"shows {FLEET_A} salt {SALT}")["fleets"] == {"a": FLEET_A, "b": None}
        assert verdict(a)["unshown"] == ["b"]


def test_a_sinking_that_can_mean_two_ships_is_refused():
    with Server() as server:
        a, b = server.friends({"grid": "4x4", "fleet": [3, 2, 1], "touching": "any", "shoot_again": True}, sealed="b")
        a.do("places random")
        b.do("places sealed " + "0" * 64)
        for cell in ("A1", "B1"):
            a.do("fires " + cell)
            b.do("answers hit", question=0)
        a.do("fires C1")
        refused(b, "answers sunk", 422, question=0)
        assert b.do("answers sunk (B1-C1)", question=0)["events"][-1] == "a fires C1 sunk (B1-C1)"


@contextlib.contextmanager
def corpus_games(folder):
    """Serves a copy, and gives each game's seats, which must see what they saw when it was stored."""
    corpus = ROOT / "tests/corpus" / folder
    shutil.copytree(corpus / "games", "games", copy_function=shutil.copyfile)
    with Server() as server:
        games = {}
        for name, seats in json.loads((corpus / "seats.json").read_text()).items():
            games[name] = [Seat(server, seat["given"]) for seat in seats]
            for seat, then in zip(games[name], (seat["view"] for seat in seats)):
                now = seat.ask()
                for key, value in then.items():
                    assert key == "players" or now[key] == value, (name, key, now[key])
                assert all(now["players"][one].items() >= then["players"][one].items() for one in "ab")
        yield games


def test_a_folder_of_format_3_opens_with_its_seats():
    with corpus_games("served-v3") as games:
        assert games["script"][0].play_out()["winner"]
        assert games["friends"][1].do("fires A1")["events"][-1] == "b fires A1 hit"
        assert games["here"][1].do("fires D4")["events"][-1] == "b fires D4 sunk"
        assert games["resigned"][0].ask("/rematch", {})["id"] == games["offered rematch"][0].given["id"]


def test_a_folder_of_format_2_opens_with_its_seats():
    with corpus_games("served-v2") as games:
        games["script"][0].play_out(10)
        games["script's rematch"][0].do("places random")
        games["script's rematch"][0].play_out()
        games["invitation"][0].invite().do("resigns")
        games["friends"][1].do("fires B1")
        games["friends"][1].do("fires D4")
        assert games["resigned"][0].ask("/rematch", {})["id"] == games["offered rematch"][0].given["id"]
        games["offered rematch"][0].do("resigns")
        games["call"][1].do("answers hit", question=0)
        assert games["call"][0].do("resigns")["winner"] == "b"
        assert games["showing"][1].do(f"shows {FLEET_B} salt {SALT}")["winner"] == "b"
        for seats in games.values():
            assert verdict(seats[0])["status"] == "finished" and "forfeits" not in str(seats[0].ask())
            assert "</html>" in seats[0].ask("/review")


def test_memory_has_one_bound_and_is_given_back():
    if os.environ.get("SEABATTLE_SANITIZE"):
        return

    def place(_):
        seat = server.start_game(variant="german", opponent="here")
        assert seat.do("places random", after=0)["events"]

    def send_large_body(_):
        server.ask("/api/record", '{"results": [' + "{}," * 340000 + "{}]}", 422)

    with Server(before=["prlimit", f"--as={1000000 * 1024}"]) as server:
        with concurrent.futures.ThreadPoolExecutor(24) as threads:
            work = [threads.submit(job, 0) for job in [place, place, send_large_body] * 8]
            for job in work:
                job.result()
        assert server.megabytes("VmHWM") < 400
        until(lambda: server.megabytes("VmRSS") < 50)


def test_a_script_gets_the_memory_that_the_server_has_and_never_forfeits_for_its_lack():
    for name, megabytes in (("large", 30), ("huge", 140)):
        pathlib.Path(f"{name}.lua").write_text(f"""local kept = {{}}
            return {{fire = function(view)
                for i = #kept + 1, {megabytes} do kept[i] = ('x'):rep(1000000) end
                return view.targets[1]
            end}}""")
    with Server("--bot", "large.lua", "--bot", "huge.lua", "--memory", "400M", "--instructions", "10000M",
                "--limit", "memory=200") as server:
        large, huge = (server.start_game(opponent=name, seat="b") for name in ("large", "huge"))
        large.do("places random")
        large.wait(lambda view: view["allowance"])
        version = huge.do("places random")["version"]
        assert "too little memory" in huge.ask(f"?version={version}", status=507)["error"]
        assert "--limit memory=200" in server.complaints() and "forfeits" not in file_of(huge).read_text()
        assert large.play_out()["ending"] == "sunk"
        server.end()
        server.complaints()


def test_the_engine_is_handed_out_where_it_has_been_built():
    os.mkdir("engine")
    for name in ("engine.js", "engine.wasm", "codemirror.js", "other.js"):
        pathlib.Path("engine", name).write_text(name)
    with Server() as server:
        server.ask("/engine/engine.js", status=404)
    with Server("--engine", "engine") as server:
        assert server.ask("/api/setup")["engine"] and server.ask("/engine/engine.js") == "engine.js"
        assert server.ask("/engine/engine.wasm").headers["Content-Type"] == "application/wasm"
        server.ask("/engine/other.js", status=404)


def test_the_manuals_proxy_works_under_a_path_with_a_password_and_a_crowd():
    """Its configuration, with nothing changed but the addresses."""
    manual = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/serving.md").read_text(), re.S)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    front = Site()
    with socket.create_server(("127.0.0.1", 0)) as free:
        front.port = free.getsockname()[1]
    with contextlib.ExitStack() as stack:
        for node, port in (("one", 8001), ("two", 8002)):
            server = stack.enter_context(Server("--node", node, "--public-url", "https://example.org/sea"))
            manual = manual.replace(f":{port}", f":{server.port}")
        assert "listen [::]:80;" in manual
        manual = manual.replace("listen [::]:80;", "auth_basic sea; auth_basic_user_file users;")
        manual = manual.replace("listen 80;", f"listen 127.0.0.1:{front.port};")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        pathlib.Path("users").write_text("kim:{PLAIN}secret\n")
        pathlib.Path("nginx.conf").write_text("daemon off; master_process off; pid nginx.pid;\n" +
                                              manual.replace("http {", "http { access_log off; " + folders))
        nginx = stack.enter_context(subprocess.Popen(["/usr/sbin/nginx", "-p", os.getcwd(), "-e", "stderr", "-c", "nginx.conf"]))
        stack.callback(nginx.terminate)
        until(lambda: os.path.exists("nginx.pid") or nginx.poll() is not None)
        assert front.send("/sea/").getresponse().status == 401
        front.password = base64.b64encode(b"kim:secret").decode()
        assert front.send("/sea").getresponse().headers["Location"].endswith("/sea/")
        front.prefix = "/sea"
        for asset in re.findall(r'(?:src|href)="(assets/[^"]+)"', front.ask("/")):
            assert front.ask("/" + asset)
        assert front.ask("/api/rules", {"text": "#\n" * 400000 + "grid: 12"})["fault"] is None
        games = [placed(front) for _ in range(4)]
        assert games[0][0].given["link"].startswith("https://example.org/sea/?game=")
        alone = front.start_game(opponent="hunter")
        assert {seat.given["id"][:3] for seat in (alone, *(a for a, _ in games), front.start_game())} == {"one", "two"}
        versions = [a.ask()["version"] for a, _ in games]
        waiting = [front.send(f"{a.path}?version={version}") for (a, _), version in zip(games, versions)
                   for _ in range(150)]
        alone.do("places random")
        assert alone.play_out()["winner"] and "result:" in alone.ask("/replay")
        for a, _ in games:
            a.do("fires B2")
        assert all(answer(one)["events"][-1] == "a fires B2 miss" for one in waiting)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
