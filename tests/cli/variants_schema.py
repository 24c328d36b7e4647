"""The JSON Schema agrees with `seabattle check`. Usage: variants_schema.py ROOT"""
import json
import pathlib
import subprocess
import sys

import jsonschema
import yaml

root = pathlib.Path(sys.argv[1])
schema = json.loads((root / "variants/variant.schema.json").read_text())
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)

shipped = list(root.glob("variants/*.yaml"))
assert len(shipped) >= 15
for path in shipped:
    validator.validate(yaml.safe_load(path.read_text()))

# No schema sees faults of YAML itself, a fleet that does not fit, or values that do not go together.
for path in root.glob("tests/invalid/variants/*.yaml"):
    if not path.name.startswith(("yaml-", "unfit-", "clash-")):
        assert not validator.is_valid(yaml.safe_load(path.read_text())), path

EDGES = {
    "name": ["", "x" * 255, "x" * 256],
    "description": ["x" * 4095, "x" * 4096],
    "grid": [0, 1, 26, 27, "26x26", "26 × 1", "1X26", "27x1", "1x27", "0x5", "5x", [5, 5]],
    "fleet": [[], [26], [27], [0], [1] * 100, [1] * 101, [[1]], "russian", "rus", {"2": 1},
              {"27": 1}, [{"name": "A" * 80, "size": 1}], [{"name": "A" * 81, "size": 1}],
              [{"name": "Tug"}], [{"shape": ["XX", ".X"]}], [{"shape": ["XO"]}], [{"sise": 1}]],
    "base": ["archipelago", "chess", ["russian"]],
    "bent": [True, "no", 1],
    "islands": [[], ["A1", "Z24-Z26"], ["A27"], [3]],
    "tells": ["cells", "sinkings", "hits", "nothing", "all", True],
    "totals": [True, False, "sum"],
    "equal_turns": [True, False, 2],
    "columns": ["ZYXWVUTSRQPONMLKJIHGFEDCBA", "ZYXWVUTSRQPONMLKJIHGFEDCBAÆ", 5],
    "touching": ["none", "corners", "any", "sides"],
    "salvo": [True, False, "ships", "longest", "enemy_ships", "on", 0, 1, 676, 677,
              {"a": 2, "b": "ships"}, {"b": 677}, {"c": 1}, {"a": {"a": 1}}],
    "shots": [False, True, 0, 1, 676, 677, {"a": 35}, {"a": False, "b": 0}],
    "shoot_again": [True, False, "yes", "off", 1, {"b": True}, {"b": 1}],
    "mines": [-1, 0, 675, 676, {}, {"count": 676}, {"x-a": 1}, {"size": 1}, {"effect": "boom"},
              {"effect": "reveal"}, {"effect": "skip_turn"}, {"effect": "backfire"}],
}
assert EDGES.keys() == schema["properties"].keys()
for key, values in EDGES.items():
    for value in values:
        variant = {"grid": 26, "fleet": [1], "touching": "any", "x-mine": [1], key: value}
        check = subprocess.run(["seabattle", "check", "/dev/stdin"], input=json.dumps(variant),
                               text=True, capture_output=True)
        assert check.returncode == (0 if validator.is_valid(variant) else 1), (variant, check)
