#!/usr/bin/python3 -B
"""Times every command, the API, the C library and the site, under shipped and untuned rules.

Each line has the processor time of one unit of a job, and the most memory held. Beside another
build the two run in turn, and the line says how many times as fast this one is. The worst lines
come again at the end. All of it takes about half an hour; --rules and --jobs choose a part.
"""
import argparse
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/support"))
from served import Server  # noqa: E402

RULES = {path.stem: {"base": path.stem} for path in sorted(ROOT.glob("variants/*.yaml"))} | {
    "tiny": {"grid": "4x4", "fleet": [2, 1]},
    "tight": {"base": "russian", "grid": "8x7"},
    "strip": {"grid": "26x3", "fleet": [5, 4, 3, 2, 2], "touching": "corners"},
    "20x20": {"base": "russian", "grid": "20x20"},
    "armada": {"grid": "26x26", "fleet": [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] * 6, "salvo": "ships",
               "shoot_again": False},
    "bent-mines": {"grid": "14x14", "fleet": [6, 5, 4, 3, 2], "bent": True, "mines": {"count": 8}},
    "blind-totals": {"base": "classic", "grid": "12x12", "salvo": 5, "shoot_again": False,
                     "totals": True, "tells": "nothing"},
}
SEEDED = ("--seed", "1", "--jobs", "1")


class Unable(Exception):
    """This build lacks the job, or refuses it under these rules."""


class Build:
    """Each job is a function of a count. It returns processor seconds and megabytes."""

    def __init__(self, folder):
        self.folder = folder.resolve()
        self.program = str(self.folder / "seabattle")
        self.compiled = {}

    def command(self, *arguments, typed=""):
        return run(self.program, *arguments, typed=typed)

    def repeat(self, count, *arguments, typed=""):
        runs = [self.command(*arguments, typed=typed) for _ in range(count)]
        return sum(seconds for seconds, _ in runs), max(memory for _, memory in runs)

    def linked(self, source):
        """A program on this build's C library."""
        if source not in self.compiled:
            cache = (self.folder / "CMakeCache.txt").read_text()
            home = re.search(r"CMAKE_HOME_DIRECTORY:INTERNAL=(.*)", cache)[1]
            program = Path(f"{source.stem}-{id(self)}").resolve()
            run("cc", "-O2", f"-I{home}/core/include", source, self.folder / "libseabattle.a", "-o",
                program, "-lyaml", "-lsodium", "-lutf8proc", "-ljansson", "-lm")
            self.compiled[source] = program
        return self.compiled[source]


def run(*command, typed=""):
    """GNU time gives the memory, since a child of Python starts with Python's own peak."""
    with tempfile.TemporaryFile("w+") as text, tempfile.TemporaryFile("w+") as errors:
        text.write(typed)
        text.seek(0)
        child = subprocess.Popen(["/usr/bin/time", "-qf", "\n%M", *map(str, command)], stdin=text,
                                 stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = status
        errors.seek(0)
        lines = errors.read().splitlines()
    if status != 0:
        raise Unable(lines[0])
    return usage.ru_utime + usage.ru_stime, int(lines[-1]) / 1000


def saved(count):
    """A file of so many games. The oldest build at hand writes it, so that all can read it."""
    path = Path(f"games-{count}.yaml")
    if not path.exists():
        BUILDS[-1].command("match", "rules.yaml", "hunter", "random", "--games", 2 * count, *SEEDED,
                           "--save", path)
    return path


def events():
    """The first saved game's."""
    game = saved(1).read_text().split("\nevents:\n")[1].split("\nresult:")[0]
    return re.findall(r"^ *- \"?([ab] [^\"\n]*)", game, re.M)


def every_cell():
    width, height = re.search(r"grid: (\d+)x(\d+)", saved(1).read_text()).groups()
    return [f"{chr(65 + x)}{y + 1}" for y in range(int(height)) for x in range(int(width))]


def play(build, count):
    """Reading order, through plain mode. What is not legal at the time is refused."""
    return build.repeat(count, "play", "rules.yaml", "--plain", "--vs", "hunter", "--fleet", "auto",
                        "--seed", "1", "--save", "played.yaml", "--force",
                        typed="\n".join(every_cell() * 2) + "\n")


def api(build, count):
    """The server's side of the saved game, played again between friends."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with tempfile.TemporaryDirectory() as data, Server(data=data, program=build.program) as server:
        for _ in range(count):
            seats = dict(zip("ab", server.friends(json.loads(Path("rules.yaml").read_text()))))
            for number, event in enumerate(events()):
                seat, verb, rest = event.split(" ", 2)
                if verb == "fires":
                    shots = re.sub(r"\(.*?\)|=.*", "", rest).split(",")
                    rest = ", ".join(shot.split()[0] for shot in shots)
                seats[seat].do(f"{verb} {rest}", after=number)
        memory = server.megabytes("VmHWM")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, memory


def site(build, count):
    """The browser's engine, in games of hints against admiral. It is build/site, or SEABATTLE_SITE."""
    import static_site
    if build is not BUILDS[0] or not static_site.SITE.exists():
        raise Unable("no site is built")
    with static_site.Host() as host, static_site.Bench() as browser:
        browser.start_engine(host)
        rules = json.loads(Path("rules.yaml").read_text())
        browser.timed(lambda: [browser.play(rules) for _ in range(count)])
        return browser.seconds, browser.megabytes()


def once(*arguments):
    return "run", 50, lambda build, count: build.repeat(count, *arguments)


def on_file(*arguments):
    return "run", 50, lambda build, count: build.repeat(count, *arguments, saved(1))


def on_games(*arguments):
    return "pair", 5000, lambda build, count: build.command(*arguments, saved(count))


def in_games(*arguments, unit="pair", each=2):
    return unit, 50000, lambda build, count: build.command(*arguments, "--games", each * count, *SEEDED)


def match(script):
    return in_games("match", "rules.yaml", script, script)


# By name: the unit, the most units to take, and the job.
JOBS = {
    "variants": once("variants"),
    "check": once("check", "rules.yaml"),
    "odds": once("odds", "rules.yaml", "--estimate"),
    **{name: match(name) for name in ("random", "hunter", "density", "admiral")},
    **{name: match(f"{name}.lua") for name in ("finisher", "counter")},
    "play": ("game", 50, play),
    "verify": on_games("verify"),
    "rerun": on_games("verify", "--rerun"),
    "standings": on_games("standings"),
    "replay": on_file("replay", "--plain"),
    "replay-html": on_file("replay", "--html", "-"),
    "analyze": on_file("analyze", "--game", "1"),
    "bot-list": once("bot", "list"),
    "bot-new": once("bot", "new", "new.lua", "--force"),
    "bot-check": once("bot", "check", "finisher.lua", "--seed", "1"),
    "bot-ask": on_file("bot", "ask", "--move", "3", "density"),
    "bot-bench": in_games("bot", "bench", "density", "rules.yaml", unit="game", each=1),
    "bot-exploit": once("bot", "exploit", "hunter", "rules.yaml", "--games", "300", *SEEDED),
    "api": ("game", 5, api),
    "library-play": ("game", 5000, lambda build, count: run(
        build.linked(ROOT / "tests/bench/library.c"), Path("rules.yaml").read_text(), count,
        typed="\n".join(events()) + "\n")),
    "library-verify": ("pair", 5000, lambda build, count: run(
        build.linked(ROOT / "docs/examples/count-wins/count_wins.c"), typed=saved(count).read_text())),
    "site": ("game", 1, site),
}
TAKE_NO_RULES = ("variants", "bot-list", "bot-new", "bot-check")


def measure(most, job):
    """By build, the least seconds a unit and the memory; none for a build that is unable."""
    count = 1
    while (seconds := job(BUILDS[0], count)[0]) < OPTIONS.seconds / 2 and count < most:
        count = min(most, count * min(20, round(OPTIONS.seconds / max(seconds, 1e-3))))
    runs = {build: [] for build in BUILDS}
    for build in BUILDS * OPTIONS.rounds:
        try:
            runs[build].append(job(build, count))
        except Unable:
            if build is BUILDS[0]:
                raise
    return [(min(own)[0] / count, min(own)[1]) for own in runs.values() if own]


def time_rules(rules_name):
    """Yields each line, with its ratio to the other build or else its slowness."""
    for path in Path().glob("games-*.yaml"):
        path.unlink()
    Path("rules.yaml").write_text(json.dumps(RULES[rules_name]))
    for name, (unit, most, job) in JOBS.items():
        if not re.fullmatch(OPTIONS.jobs, name) or name in TAKE_NO_RULES and rules_name != "russian":
            continue
        line = f"{rules_name:16} {name:15}"
        try:
            (seconds, memory), *other = measure(most, job)
        except Unable as why:
            print(line, why, flush=True)
            continue
        line += f"{seconds * 1000:10.3f} ms a {unit:4} {memory:5.0f} MB"
        for its_seconds, its_memory in other:
            line += f"   beside {its_seconds * 1000:10.3f} ms {its_memory:5.0f} MB {its_seconds / seconds:6.2f}x"
        print(line, flush=True)
        if other or not OPTIONS.beside:
            yield other[0][0] / seconds if other else -seconds, line


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--build", type=Path, default=ROOT / "build/release", help="default: build/release")
parser.add_argument("--beside", type=Path, help="the folder of an older build")
parser.add_argument("--rules", default=".*", help=f"a regular expression for: {' '.join(RULES)}")
parser.add_argument("--jobs", default=".*", help=f"a regular expression for: {' '.join(JOBS)}")
parser.add_argument("--seconds", type=float, default=0.4, help="to aim for in each run")
parser.add_argument("--rounds", type=int, default=3, help="the quickest of them counts")
OPTIONS = parser.parse_args()
BUILDS = [Build(folder) for folder in (OPTIONS.build, OPTIONS.beside) if folder]

with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    os.environ["XDG_DATA_HOME"] = os.environ["XDG_CONFIG_HOME"] = scratch
    tutorial = (ROOT / "docs/tutorial.md").read_text()
    for file, text in re.findall(r"<!-- file: (\S+) -->\n```lua\n(.*?)```", tutorial, re.S):
        Path(file).write_text(text)
    timed = [line for name in RULES if re.fullmatch(OPTIONS.rules, name) for line in time_rules(name)]
print("\nThe worst:", *(line for _, line in sorted(timed)[:10]), sep="\n")
