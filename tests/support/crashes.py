"""Kills a server at random moments of live games, and looks for anything that was lost."""
import http.client
import pathlib
import random
import subprocess
import threading
import time

from served import SALT, Server, seal

FLEET = "A4-B4 D4"
ANSWERS = {"A4": "hit", "B4": "sunk", "D4": "sunk"}
BROKEN = (OSError, http.client.HTTPException)


class Table:
    """Plays game after game of one kind, a request at a time, and remembers all that it is told."""

    def __init__(self, server, kind):
        self.server, self.kind = server, kind
        self.seats, self.told, self.actions, self.fault = [], {}, 0, None

    def hear(self, seat, view):
        _, earlier = self.told.get(seat.key, (seat, {"events": [], "version": 0}))
        kept = view["events"][:len(earlier["events"])]
        assert view["version"] >= earlier["version"] and len(kept) == len(earlier["events"]), view
        assert all(new == old or old.endswith("hidden") for new, old in zip(kept, earlier["events"]))
        assert view["version"] > earlier["version"] or view["call"] == earlier["call"], view
        self.told[seat.key] = (seat, view)
        return view

    def choose(self, seat, view):
        sealed = view["players"][seat.seat]["kind"] == "sealed"
        if view["turn"] != seat.seat:
            return None
        return {"placing": lambda: f"places sealed {seal('b', FLEET)}" if sealed else "places random",
                "firing": lambda: f"fires {seat.next_shot(view, 4)}",
                "answering": lambda: "answers " + ANSWERS.get(view["call"]["cells"][0], "miss"),
                "showing": lambda: sealed and f"shows {FLEET} salt {SALT}"}[view["phase"]]()

    def step(self):
        if not self.seats:
            self.seats = ([self.server.start_game(opponent="hunter")] if self.kind == "script" else
                          self.server.friends(sealed="b" if self.kind == "sealed" else ""))
        for seat in self.seats:
            view = self.hear(seat, seat.ask())
            action = self.choose(seat, view)
            if action:
                self.hear(seat, seat.do(action, after=len(view["events"]), question=0))
                self.actions += 1
            if view["finished"]:
                self.seats = []

    def play_until_broken(self):
        try:
            for _ in range(10000):
                self.step()
        except BROKEN:
            pass
        except Exception as fault:
            self.fault = fault


def survive_crashes(kills, program="seabattle"):
    """Returns how many actions were accepted, and how many files verify."""
    chance = random.Random(kills)
    with Server(program=program) as server:
        tables = [Table(server, kind) for kind in ("script", "friends", "sealed")]
        for table in tables:
            table.step()
        for _ in range(kills):
            threads = [threading.Thread(target=table.play_until_broken) for table in tables]
            for thread in threads:
                thread.start()
            time.sleep(chance.uniform(0.01, 0.15))
            server.process.kill()
            for thread in threads:
                thread.join()
            server.crash_and_restart()
        for table in tables:
            if table.fault:
                raise table.fault
            while table.seats:
                table.step()
            for seat, _ in list(table.told.values()):
                assert table.hear(seat, seat.ask())["finished"]
    files = sorted(pathlib.Path("games").glob("*.yaml"))
    subprocess.run([program, "verify", "--rerun", *files], check=True, stdout=subprocess.DEVNULL)
    return sum(table.actions for table in tables), len(files)
