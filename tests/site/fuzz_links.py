#!/usr/bin/python3 -B
"""Usage: tests/site/fuzz_links.py SECONDS [SEED]

Follows mangled links on the built site, in Chromium. Each screen must show what its link holds, or say why
not. A link that does neither is written to build/fuzz/found/.
"""
import random
import re
import sys
import time

from hosting import ROOT, Host
from test_links import GAME, RULES, SCREENS, follow, packed
from visiting import ChromiumVisitor

WORDS = [b"<i>", b"\xff", b"\0", b"\n---\n", b"&a ", b"*a ", b"26", b"0", b"-1", b"4294967296", b"\xef\xbb\xbf"]


def seeds(first, name):
    files = sorted((ROOT / "tests/fuzz/seeds" / name).iterdir())
    return [first, *(file.read_bytes() for file in files if file.stat().st_size < 20000)]


def mutated(chance, texts):
    """By whole words and lines, since a changed byte seldom leaves a file that can be read."""
    parts = re.split(rb"(\W)" if chance.random() < 0.7 else rb"(\n)", chance.choice(texts))
    others = re.split(rb"(\W)", chance.choice(texts))
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(parts))
        parts[at] = chance.choice([b"", parts[at] * 2, chance.choice(parts), chance.choice(others),
                                   chance.choice(WORDS) + parts[at]])
    return b"".join(parts)


def main(seconds, seed=None):
    seed = seed or str(random.randrange(1 << 32))
    chance = random.Random(seed)
    texts = {"rules": seeds(RULES, "variant") + [it.read_bytes() for it in sorted(ROOT.glob("variants/*.yaml"))],
             "open": seeds(GAME, "replay")}
    followed = refused = 0
    with ChromiumVisitor() as visitor, Host() as host:
        visitor.open(host.url)
        deadline = time.monotonic() + int(seconds)
        while time.monotonic() < deadline:
            screen = chance.choice(list(SCREENS))
            link = packed(mutated(chance, texts[screen]))
            try:
                refused += bool(follow(visitor, screen, link))
                assert visitor.reported("Runtime.exceptionThrown") == []
            except Exception:
                found = ROOT / f"build/fuzz/found/link-{seed}"
                found.parent.mkdir(parents=True, exist_ok=True)
                found.write_text(f"?{screen}#{link.decode()}\n")
                raise
            followed += 1
    print(f"links: {followed} followed and {refused} refused, with the seed {seed}")


main(*sys.argv[1:])
