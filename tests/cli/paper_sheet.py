"""A person with a sheet of paper plays admiral to the end, through plain mode's prompts."""
import re
import subprocess

FLEET = "A1-A4 C1-C3 E1-G1 I1-J1 A6-A7 C9-D9 F5 H7 J10 J4"


def cells_of(ship):
    ends = [(end[0], int(end[1:])) for end in ship.split("-")]
    return {f"{chr(column)}{row}"
            for column in range(ord(ends[0][0]), ord(ends[-1][0]) + 1)
            for row in range(ends[0][1], ends[-1][1] + 1)}


class Sheet:
    def __init__(self):
        self.ships = [cells_of(ship) for ship in FLEET.split()]
        self.shot = set()

    def answer(self, cell):
        self.shot.add(cell)
        struck = [ship for ship in self.ships if cell in ship]
        return "miss" if not struck else "sunk" if struck[0] <= self.shot else "hit"


class Game:
    def __init__(self):
        self.process = subprocess.Popen(
            "seabattle play russian --vs admiral --fleet paper --seed 5 --save game.yaml".split(),
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def type(self, line=None):
        """All that is said up to the next prompt, or the end."""
        if line is not None:
            print(line, file=self.process.stdin, flush=True)
        said = ""
        for heard in self.process.stdout:
            said += heard
            if heard.endswith(":\n"):
                break
        return said


def saved():
    with open("game.yaml", encoding="utf-8") as file:
        return file.read()


def boats_sunk(sheet):
    return sum(len(ship) == 1 and ship <= sheet.shot for ship in sheet.ships)


def is_alone(cell, sheet):
    """No hit lies beside it, so a sinking here would be a boat's."""
    return not any(abs(ord(cell[0]) - ord(hit[0])) + abs(int(cell[1:]) - int(hit[1:])) == 1
                   for ship in sheet.ships for hit in ship & sheet.shot)


def play():
    sheet, game = Sheet(), Game()
    targets = (f"{column}{row}" for row in range(1, 11) for column in "ABCDEFGHIJ")
    stopped = slipped = False
    said = game.type()
    while "To check your fleet" not in said:
        asked = re.search(r"Your answer at (\w+):\n$", said)
        if not asked:
            assert said.endswith("Your shot:\n"), said
            said = game.type(next(targets))
            continue
        cell = asked[1]
        answer = sheet.answer(cell)
        if not stopped:
            before = saved()
            said = game.type("mine")
            assert "That cannot be true. No mine is left." in said and saved() == before, said
            stopped = True
        if answer == "hit" and not slipped:
            game.type("miss")
            assert f"b fires {cell} miss" in saved()
            assert game.type("undo").endswith(f"Your answer at {cell}:\n")
            assert f"b fires {cell} " not in saved()
            slipped = True
        if boats_sunk(sheet) == 4 and answer != "sunk" and is_alone(cell, sheet):
            assert "That cannot be true." in game.type("sunk")
        said = game.type(answer)
    assert slipped
    assert "does not agree with move" in game.type(FLEET.replace("A1-A4 C1-C3", "A1-A3 C1-C4"))
    assert "every answer was true" in game.type(FLEET)
    assert game.process.wait(120) == 0


play()
