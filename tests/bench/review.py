#!/usr/bin/python3
"""Usage: tests/bench/review.py figures | time [OLDER-SEABATTLE]

figures: checks the review against 300 games of each pairing, in about five minutes.
time: what reviews take, from the usual game to the largest, and beside an older program."""

import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SEABATTLE = Path(os.environ.get("SEABATTLE_BUILD", ROOT / "build/release"), "seabattle").resolve()
GAMES = 300
SCRIPTS = ("random", "hunter", "density", "admiral")
seeds = itertools.count(int(os.environ.get("SEED", 2100)))  # nothing was tuned on these


def run(*words, program=SEABATTLE):
    return subprocess.run([program, *map(str, words)], check=True, capture_output=True,
                          text=True).stdout


def play(variant, first, second, *options, games=GAMES, program=SEABATTLE):
    """In series of one, no two games share a fleet."""
    run("match", variant, first, second, "--games", games, "--seed", next(seeds), "--series", 1,
        "--save", "games.yaml", "--force", *options, program=program)


def between_equals(variant):
    play(variant, "density", "density")
    games = [json.loads(run("analyze", "games.yaml", "--game", 1 + i, "--json")) for i in range(GAMES)]
    named = sum(game["decided_by"] == "aiming" for game in games)
    print(f"  density against itself: aiming is named in {named / GAMES:.1%} (5% at most)")
    tenths = [[] for _ in range(10)]
    for game in games:
        volleys = {shot["event"]: shot for shot in game["shots"]}
        for shot in list(volleys.values())[:-1]:
            won = shot["seat"] == game["winner"]
            for chance, outcome in ((shot["win"], won), (1 - shot["win"], not won)):
                tenths[min(int(chance * 10), 9)].append((chance, outcome))
    means = [[100 * sum(column) / len(tenth) for column in zip(*tenth)] for tenth in tenths]
    print("  win chance/won:", *(f"{chance:.0f}/{won:.0f}" for chance, won in means),
          f"; off by {max(abs(chance - won) for chance, won in means):.1f} at most (5)")


def against_random(variant):
    """Its fleets are uniform, and it lets a script sink most of them, as `bot bench` does."""
    aiming, bench = {}, {}
    for script in SCRIPTS:
        play(variant, script, "random")
        player = json.loads(run("analyze", "games.yaml", "--game", "all", "--json"))["players"]
        player = next(it for it in player if it["name"] == script)
        shots = run("bot", "bench", script, variant, "--games", 4000, "--seed", next(seeds))
        bench[script] = float(re.search(r"shots: ([\d.]+)", shots)[1])
        aiming[script] = player["review"]["aiming"]
        print(f"  {script}:", *(f"{line} {player['review'][line]:+.2f} ± {player['intervals'][line]:.2f};"
                                for line in ("hiding", "aiming", "luck")),
              f"bench {bench[script]}; aiming is named in",
              f"{player['decided_by']['aiming'] / player['wins']:.0%} of its wins")
    for first, second in itertools.combinations(SCRIPTS, 2):
        ours, theirs = aiming[second] - aiming[first], bench[first] - bench[second]
        met = abs(ours - theirs) <= max(abs(theirs) / 4, 1)
        print(f"  {second} over {first}: aiming {ours:.1f}, bench {theirs:.1f}", "" if met else "MISSED")


def seconds(*words, program=SEABATTLE):
    before = sum(os.times()[2:4])
    run(*words, program=program)
    return sum(os.times()[2:4]) - before


def times(older):
    for label, options, games in (("russian", [], 10), ("20x20", ["--set", "grid=20x20"], 2)):
        programs = [SEABATTLE, older] if older else [SEABATTLE]
        play("russian", "density", "hunter", *options, games=games, program=programs[-1])
        each = [sum(seconds("analyze", "games.yaml", "--game", 1 + i, "--json", program=program)
                    for i in range(games)) / games for program in programs]
        print(f"{label}: {each[0]:.2f} s", f"= {each[0] / each[1]:.2f} of the older (0.25)" * bool(older))
    fleets = ([5, 4, 3, 3, 2], [3, 2, 1, 1] * 25, [6] * 10 + [5] * 10, [1], [26] * 5)
    rules = ([], ["salvo=ships"], ["bent=true", "touching=any"], ["mines={count: 20, effect: backfire}"],
             ["salvo=5", "totals=true", "tells=nothing", "touching=any"],
             ["salvo=1", "totals=true", "tells=nothing", "touching=any", "bent=true"],
             ["salvo=300", "bent=true", "tells=sinkings"])
    for grid, fleet, keys in itertools.product(("14x14", "26x26"), fleets, rules):
        settings = [word for key in (f"grid={grid}", f"fleet={fleet}", *keys) for word in ("--set", key)]
        try:
            play("russian", "random", "random", *settings, games=2)
        except subprocess.CalledProcessError:
            continue  # the fleet does not fit
        taken = seconds("replay", "games.yaml", "--game", 1, "--html", "page.html", "--force")
        print(f"{grid}, {len(fleet)} ships up to {fleet[0]}, {' '.join(keys)}: {taken:.2f} s (2),",
              f"a page of {os.path.getsize('page.html') // 1000} kB", flush=True)


def main(what="", older=None):
    older = older and Path(older).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if what == "time":
            times(older)
        elif what == "figures":
            for variant in ("russian", "russian-salvo"):
                print(variant, flush=True)
                between_equals(variant)
                against_random(variant)
        else:
            sys.exit(__doc__)


main(*sys.argv[1:])
