"""Prints the digest of each game in a file, going by docs/replay-format.md alone.

It takes keys, values and events only as the program spells them."""
import hashlib
import sys

import yaml


def counted(key, text):
    return f"{key} {len(text.encode())}:{text}"


def size_of(ship):
    return ship.get("size") or "".join(ship["shape"]).count("X")


def fleet_lines(fleet):
    ships = [ship if isinstance(ship, dict) else {"size": ship} for ship in fleet]
    ships.sort(key=size_of, reverse=True)
    yield "fleet " + " ".join(str(size_of(ship)) for ship in ships)
    if any(isinstance(ship, dict) for ship in fleet):
        for ship in ships:
            shape = " " + "/".join(ship["shape"]) if "shape" in ship else ""
            yield counted("ship", ship.get("name", "")) + shape


def by_seat(value):
    if isinstance(value, dict):
        return f"{{a: {by_seat(value['a'])}, b: {by_seat(value['b'])}}}"
    return str(value).lower()


def variant_lines(variant):
    mines = variant.get("mines", {"count": 0, "effect": "reveal"})
    yield counted("name", variant.get("name", "Unnamed"))
    yield counted("description", variant.get("description", ""))
    yield f"grid {variant.get('grid', '10x10')}"
    yield from fleet_lines(variant.get("fleet", [5, 4, 3, 3, 2]))
    yield f"touching {variant.get('touching', 'none')}"
    yield f"salvo {by_seat(variant.get('salvo', False))}"
    yield f"shoot_again {by_seat(variant.get('shoot_again', False))}"
    yield f"mines {mines['count']} {mines['effect']}"
    for key in ("bent", "islands", "tells", "totals", "equal_turns", "columns"):
        value = variant.get(key)
        if value and value != "cells":
            words = " ".join(value) if key == "islands" else "true" if value is True else value
            yield f"{key} {words}"
    if variant.get("shots"):
        yield f"shots {by_seat(variant['shots'])}"


def piece_order(piece):
    ends = [(int(cell[1:]), ord(cell[0])) for cell in piece.split("-")]
    assert ends == sorted(ends)
    return sum(ends[0]) - sum(ends[-1]), ends[0]


def event_line(event):
    if " places " not in event:
        return event
    seat, pieces = event.split(" places ")
    groups = [" ".join(sorted(group.split(), key=piece_order)) for group in pieces.split(" mines ")]
    return f"{seat} places " + " mines ".join(groups)


def canonical_lines(game):
    yield f"seabattle {game['seabattle']}"
    yield from variant_lines(game["variant"])
    if "seed" in game:
        yield f"seed {game['seed']}"
    if "match" in game:
        yield counted("match", game["match"]["id"])
        yield f"game {game['match']['game']}"
    for seat in "ab":
        player = game["players"][seat]
        player = {"name": player} if isinstance(player, str) else player
        yield counted(f"player {seat}", player["name"])
        if "program" in player:
            yield "program"
        if "script" in player:
            budget = player["budget"]
            yield (f"script {player['script']} {player['api']} "
                   f"{budget['instructions']} {budget['memory']}")
        if "options" in player:
            pairs = sorted(player["options"].items())
            yield counted("options", ",".join(f"{key}={value}" for key, value in pairs))
        if "memory" in player:
            yield f"memory {blake2b(player['memory'])}"
        if "source" in player and "modules" not in player:
            assert player["script"] == blake2b(player["source"])
    yield from map(event_line if game["seabattle"] == 1 else str, game["events"])
    yield f"result {game['result']}"


def blake2b(text):
    return hashlib.blake2b(text.encode(), digest_size=32).hexdigest()


with open(sys.argv[1], encoding="utf-8") as file:
    for document in yaml.safe_load_all(file):
        print(blake2b("".join(line + "\n" for line in canonical_lines(document))))
