"""Prints the digest of each game in a file, going by docs/replay-format.md alone.

It takes keys, values and events only as the program spells them."""
import hashlib
import sys

import yaml


def counted(key, text):
    return f"{key} {len(text.encode())}:{text}"


def variant_lines(variant):
    mines = variant.get("mines", {"count": 0, "effect": "reveal"})
    yield counted("name", variant.get("name", "Unnamed"))
    yield counted("description", variant.get("description", ""))
    yield f"grid {variant.get('grid', '10x10')}"
    yield "fleet " + " ".join(map(str, sorted(variant.get("fleet", [5, 4, 3, 3, 2]), reverse=True)))
    yield f"touching {variant.get('touching', 'none')}"
    yield f"salvo {variant.get('salvo', False)}".lower()
    yield f"shoot_again {variant.get('shoot_again', False)}".lower()
    yield f"mines {mines['count']} {mines['effect']}"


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
    yield "seabattle 1"
    yield from variant_lines(game["variant"])
    if "seed" in game:
        yield f"seed {game['seed']}"
    if "match" in game:
        yield counted("match", game["match"]["id"])
        yield f"game {game['match']['game']}"
    for seat in "ab":
        player = game["players"][seat]
        yield counted(f"player {seat}", player["name"])
        if "script" in player:
            budget = player["budget"]
            yield (f"script {player['script']} {player['api']} "
                   f"{budget['instructions']} {budget['memory']}")
        if "source" in player:
            assert player["script"] == blake2b(player["source"])
    yield from map(event_line, game["events"])
    yield f"result {game['result']}"


def blake2b(text):
    return hashlib.blake2b(text.encode(), digest_size=32).hexdigest()


with open(sys.argv[1], encoding="utf-8") as file:
    for document in yaml.safe_load_all(file):
        print(blake2b("".join(line + "\n" for line in canonical_lines(document))))
