"""What either page shows, read from a browser."""

import functools
import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests" / "support"))

GLYPHS = {"unknown": ".", "water": "~", "miss": "o", "hit": "x", "sunk": "#", "mine": "*",
          "revealed": "!", "island": "^", "shot": "?", "hidden-mine": "+", "wreckage": "#"}


@functools.cache
def axe_source():
    folder = subprocess.run([ROOT / "tools/npm/install"], check=True, text=True,
                            stdout=subprocess.PIPE).stdout.strip()
    return Path(folder, "node_modules/axe-core/axe.min.js").read_text()


class Reading:
    """Mixed into a browser that has `evaluate`."""

    def each(self, selector, expression="it.textContent"):
        return self.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})].map(it => {expression})")

    def text(self, selector):
        return self.each(selector, "it.innerText")[0]

    def shown(self, selector):
        return sum(self.each(selector, "it.checkVisibility()"))

    def spoken(self, seat, cell):
        """What a screen reader says of a cell, after its name."""
        labels = self.each(f'#side-{seat} [aria-label^="{cell}, "]', "it.ariaLabel")
        return labels[0].partition(", ")[2]

    def placed(self, selector, expression):
        """The pictures that match, by the column and row that they are drawn on."""
        found = self.each(selector, "(({e, f}) => [e / 40, f / 40, " + expression + "])"
                          "(it.parentNode.transform.baseVal[0].matrix)")
        return {(round(x), round(y)): value for x, y, value in found}

    def drawn(self, seat):
        """A grid's marks, a line a row."""
        marks = self.placed(f"#side-{seat} .marks .sign", "it.classList[1]")
        width, height = (size + 1 for size in max(marks))
        return ["".join(GLYPHS[marks[x, y]] for x in range(width)) for y in range(height)]

    def signs(self, seat, kind):
        """The cells that have such a sign or figure, and the figures."""
        found = self.placed(f"#side-{seat} :is(.signs, .figures) .{kind}", "it.textContent")
        return {f"{chr(ord('A') + x)}{y + 1}": text for (x, y), text in found.items()}

    def overflow(self):
        return self.evaluate("document.documentElement.scrollWidth - innerWidth")

    def barriers(self):
        """What axe-core finds wrong, by every rule that it runs unasked."""
        if not self.evaluate("'axe' in window"):
            self.evaluate(axe_source() + ";0")
        return self.evaluate(
            "axe.run({preload: false, resultTypes: ['violations']}).then(({violations}) =>"
            " violations.map(it => [it.id, it.nodes[0].html, it.nodes[0].failureSummary]))")
