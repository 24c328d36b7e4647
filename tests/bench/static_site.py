#!/usr/bin/python3
"""Usage: tests/bench/static_site.py [size|moves|review|memory|matches]...

Measures build/site against its targets, in about four minutes. Chromium can slow only a page's own
thread, so the engine is run on that, and timed by that thread's processor time."""

import gzip
import json
import resource
import sys
import urllib.parse
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "site"))

from hosting import IS_OFFLINE_READY, ROOT, SITE, SUB_PATH, Host
from visiting import PHONE, ChromiumVisitor, native

START_ENGINE = """{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        window.memory = Object.values(made.exports).find(it => it instanceof WebAssembly.Memory);
        return made;
    };
    const code = await WebAssembly.compile(await (await fetch("engine/engine.wasm")).arrayBuffer());
    window.engine = await it.startEngine(code, () => {});
    WebAssembly.instantiate = instantiate;
}"""


class Bench(ChromiumVisitor):
    seconds = 0

    def start_engine(self, host, slowed=1):
        """In a new page, so that nothing is compiled yet."""
        self.open(host.url + "licences.txt")
        self.call("Performance.enable")
        self.call("Emulation.setCPUThrottlingRate", rate=slowed)
        self.timed(lambda: self.module("engine/instance.js", START_ENGINE))

    def timed(self, work):
        def now():
            return next(it["value"] for it in self.call("Performance.getMetrics")["metrics"]
                        if it["name"] == "ThreadTime")
        start, result = now(), work()
        self.seconds = now() - start
        return result

    def serve(self, path, body=None, key=None, **query):
        request = {"path": f"/api/{path}", "query": {"lang": "en", **query}, "key": key,
                   "body": None if body is None else json.dumps(body)}
        status, text = self.timed(lambda: self.evaluate(
            f"(it => [it.status, new TextDecoder().decode(it.bytes)])(engine.serve({json.dumps(request)}, true))"))
        assert status < 300, text
        return text if path.endswith("/replay") else json.loads(text)

    def megabytes(self):
        return self.evaluate("memory.buffer.byteLength") / 1e6

    def play(self, variant):
        """Follows the hints against admiral. Returns the replay and the seconds of admiral's moves."""
        ticket = self.serve("games", {"variant": variant, "opponent": "admiral"})
        game, key, times = f"games/{ticket['id']}", ticket["key"], []
        view = self.serve(f"{game}/actions", {"do": "places random"}, key)
        while not view["finished"]:
            since = len(view["events"])
            if view["turn"] != "a":
                view = self.serve(game, None, key, version=view["version"], since=since)
                times.append(self.seconds)
                continue
            rules, own = view["page"]["rules"], view["page"]["sides"]["a"]
            if view["phase"] == "revealing":
                verb, cells = "reveals", [next(cell for ship in own["ships"] for cell in ship["cells"]
                                               if own["marks"][cell] in ".~")]
            else:
                verb, cells = "fires", self.serve(f"{game}/hint", {}, key)["cells"]
                since = len(self.serve(game, None, key)["events"])
            names = (f"{chr(65 + it % rules['width'])}{it // rules['width'] + 1}" for it in cells)
            view = self.serve(f"{game}/actions", {"do": f"{verb} {', '.join(names)}", "after": since}, key)
        return self.serve(f"{game}/replay"), times


def size(bench, host):
    def kilobytes():
        paths = {urllib.parse.urlsplit(it).path[len(SUB_PATH):] or "index.html" for it in host.asked}
        return sum(len(gzip.compress((SITE / it).read_bytes())) for it in paths) / 1000

    host.withheld = "service-worker.js"
    bench.arrive(host.url, {"language": "ru"}, **PHONE)
    bench.start_battle()
    print(f"fetched before the first shot, gzipped: {kilobytes():.0f} kB (700)")
    host.release.set()
    bench.wait_until(IS_OFFLINE_READY)
    print(f"with all that is kept for use offline: {kilobytes():.0f} kB")


def moves(bench, host):
    bench.start_engine(host, slowed=4)
    print(f"slowed, the engine starts in {bench.seconds * 1000:.0f} ms")
    times = sorted(1000 * it for _ in range(20) for it in bench.play("russian")[1])
    print(f"slowed, admiral's move: median {times[len(times) // 2]:.0f} ms, 99th percentile "
          f"{times[len(times) * 99 // 100]:.0f} ms (100), longest {times[-1]:.0f} ms, of {len(times)}")


def review(bench, host):
    times = []
    for _ in range(5):
        bench.start_engine(host)
        text = bench.play("russian")[0]
        bench.start_engine(host, slowed=4)
        start = bench.seconds
        bench.serve("replays/review", {"text": text})
        times.append(start + bench.seconds)
    print(f"slowed, a Russian game's review, with the engine's start: median {sorted(times)[2]:.2f} s,"
          f" longest {max(times):.2f} s (2)")
    bench.open(host.url + "?open")
    bench.evaluate("window.longest = 0, new PerformanceObserver(all => all.getEntries().forEach("
                   "it => longest = Math.max(longest, it.duration))).observe({type: 'longtask'})")
    bench.pick("#choose", "game.yaml", text)
    bench.wait_until("document.querySelector('#share')")
    print(f"slowed, the page's longest task meanwhile: {bench.evaluate('longest'):.0f} ms")


def memory(bench, host):
    sums = {}
    for variant in sorted(it.stem for it in ROOT.glob("variants/*.yaml")):
        bench.start_engine(host)
        bench.serve("replays/review", {"text": bench.play(variant)[0]})
        sums[variant] = bench.megabytes()
    print("the engine after a game with a hint at each move, and its review, in MB (200):",
          ", ".join(f"{name} {sums[name]:.0f}" for name in sorted(sums, key=sums.get, reverse=True)))


def matches(bench, host):
    for first, second, games in (("random", "hunter", 2000), ("density", "hunter", 1000),
                                 ("density", "admiral", 100)):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        native("match", "russian", first, second, "--games", str(games), "--seed", "1", "--jobs", "1",
               "--json")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        bench.start_engine(host)
        script = {"name": first, "source": (ROOT / f"scripting/opponents/{first}.lua").read_text()}
        bench.serve("trial", {"variant": "russian", "script": script, "opponent": second, "seed": 1,
                              "games": games})
        print(f"{first} against {second}: {games / bench.seconds:.0f} games a second,"
              f" {seconds / bench.seconds:.2f} of the program's rate on one core (0.5)")


if __name__ == "__main__":
    for part in (size, moves, review, memory, matches):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            with Host() as host, Bench() as bench:
                part(bench, host)
