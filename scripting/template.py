"""My Seabattle opponent: finishes the ships it has hit, and otherwise shoots at random.

    seabattle play --vs 'exec:python3 FILE'             play against it
    seabattle bot check 'exec:python3 FILE'             try it under every kind of rule
    seabattle match russian 'exec:python3 FILE' hunter  see whether it wins

It reads a JSON object a line, and answers each with one line. So print anything else to
standard error: print("here", file=sys.stderr). One process plays many games.
"""

import json
import random
import sys
from typing import Any

View = dict[str, Any]


def neighbours(cell: str) -> list[str]:
    """The cells that share a side with one such as "B7". Some may be off the grid."""
    column, row = ord(cell[0]), int(cell[1:])
    return [f"{chr(column + x)}{row + y}" for x, y in ((0, -1), (-1, 0), (1, 0), (0, 1))]


def score(view: View, cell: str) -> float:
    """How much you want to shoot at a cell. Start here."""
    if view["enemy"][cell] == "revealed":  # the enemy struck a mine and gave this cell away
        return 2
    if any(view["enemy"].get(other) == "hit" for other in neighbours(cell)):
        return 1
    # To do better than 0 everywhere: view["afloat"] lists the lengths still to find.
    return 0


def answer(message: dict[str, Any]) -> Any:
    if message["call"] == "start":  # a new game; it also has "rules", "seat" and "memory"
        random.seed(message["seed"])  # so that a match can be played again
    elif message["call"] == "fire":  # in a salvo, once for each shot
        view = message["view"]
        return max(view["targets"], key=lambda cell: score(view, cell) + random.random() / 1000)
    # None leaves "place" and "reveal" to chance, and remembers nothing at "finish". To place
    # your own ships, answer such as {"ships": ["A1-A4", "C1"]}.
    return None


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        print(json.dumps(answer(json.loads(line))), flush=True)
