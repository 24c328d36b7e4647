// One seat's grid: its cells, for the pointer, the keyboard and a screen reader, over a picture of
// the sea and all that is on it.

import { cellName, cellOf, clamp, pointOf, upTo } from "./cells.js";
import { div, html, setAttributes, svg } from "./dom.js";
import { islandsPicture, marksOf, signName, signPicture } from "./marks.js";
import { CELL, atPoint, box, jitter, path, viewBoxOf } from "./shapes.js";
import { shipPicture } from "./ships.js";

/** @type {Record<string, Point>} */
export const ARROWS = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
};

/** @type {Record<string, Point>} To an edge. */
const LEAPS = { Home: [-99, 0], End: [99, 0], PageUp: [0, -99], PageDown: [0, 99] };

/** @typedef {(cell: number, how: string) => void} Pick `how` is "key", or a pointer's type. */

class Grid {
    /**
     * @param {Rules} rules
     * @param {string} label
     */
    constructor(rules, label) {
        this.rules = rules;
        this.cursor = 0;
        this.cells = upTo(rules.width * rules.height).map((cell) =>
            html("div", { role: "cell", "data-cell": cell }),
        );
        this.columns = rules.columns.map((name) => html("div", { role: "columnheader" }, name));
        this.rows = upTo(rules.height).map((y) => html("div", { role: "rowheader" }, `${y + 1}`));
        const rows = this.rows.map((heading, y) => {
            const cells = this.cells.slice(y * rules.width, (y + 1) * rules.width);
            return html("div", { role: "row" }, heading, ...cells);
        });
        const corner = html("div", { role: "cell" });
        rows.unshift(html("div", { role: "row" }, corner, ...this.columns));
        this.element = html("div", { class: "grid", role: "table", "aria-label": label }, ...rows);
    }

    /**
     * Lets cells be chosen. The grid is one stop for the Tab key.
     * @param {Pick} pick
     * @param {(cell: number) => void} [moved] The keys have moved the cursor.
     */
    listen(pick, moved) {
        this.element.setAttribute("role", "grid");
        for (const cell of this.element.querySelectorAll("[role=cell]")) {
            cell.setAttribute("role", "gridcell");
        }
        this.cells[0].tabIndex = 0;
        // Not every browser tells a click's pointer. One with no press is a screen reader's.
        let how = "key";
        this.element.addEventListener("pointerdown", (event) => (how = event.pointerType));
        this.element.addEventListener("click", (event) => {
            const cell = this.cellUnder(event);
            // On a Mac, a click with Ctrl is a right click.
            if (cell !== null && !event.ctrlKey) {
                this.focus(cell);
                pick(cell, how);
            }
            how = "key";
        });
        this.element.addEventListener("keydown", (event) => {
            const step = ARROWS[event.key] ?? LEAPS[event.key];
            if (event.defaultPrevented || event.altKey || event.metaKey) {
                return;
            }
            if (step) {
                event.preventDefault();
                const [x, y] = pointOf(this.rules, this.cursor);
                this.focus(cellOf(this.rules, this.nearest([x + step[0], y + step[1]])));
                moved?.(this.cursor);
            } else if (event.key === "Enter" || event.key === " ") {
                event.preventDefault();
                if (!event.repeat) {
                    pick(this.cursor, "key");
                }
            }
        });
    }

    /** @param {Event} event */
    cellUnder(event) {
        const cell = /** @type {HTMLElement} */ (event.target).dataset.cell;
        return cell === undefined ? null : Number(cell);
    }

    /** @type {(point: Point) => Point} */
    nearest([x, y]) {
        return [clamp(x, 0, this.rules.width - 1), clamp(y, 0, this.rules.height - 1)];
    }

    /** @param {PointerEvent} event It may have left the grid. */
    pointNear({ clientX, clientY }) {
        const { left, top, width } = this.cells[0].getBoundingClientRect();
        const [x, y] = [clientX - left, clientY - top].map((it) => Math.floor(it / width));
        return this.nearest([x, y]);
    }

    focus(cell = this.cursor) {
        this.moveCursor(cell, true);
    }

    /** @param {number} cell */
    moveCursor(cell, focus = this.element.contains(document.activeElement)) {
        this.cells[cell].tabIndex = 0;
        if (focus) {
            this.cells[cell].focus({ preventScroll: true });
        }
        // Only now, or the focus would leave the grid for a moment.
        if (cell !== this.cursor) {
            this.cells[this.cursor].removeAttribute("tabindex");
        }
        this.cursor = cell;
    }

    /**
     * Lights the headings of these cells.
     * @param {number[]} cells
     */
    light(cells) {
        const points = cells.map((cell) => pointOf(this.rules, cell));
        [this.columns, this.rows].forEach((headings, axis) => {
            const lit = points.map((point) => point[axis]);
            headings.forEach((heading, i) => heading.classList.toggle("lit", lit.includes(i)));
        });
    }

    /**
     * @param {number} cell
     * @param {unknown[]} words Those that are not there are left out.
     */
    describe(cell, words) {
        const label = [cellName(this.rules, cell), ...words.filter(Boolean)].join(", ");
        if (this.cells[cell].getAttribute("aria-label") !== label) {
            this.cells[cell].setAttribute("aria-label", label);
        }
    }
}

/**
 * @typedef {{text: string, spoken: string}} Tag A few characters on a cell.
 *
 * @typedef {object} Extras What is drawn over a side.
 * @property {Map<number, Mark>} [marks] These replace the side's own.
 * @property {[Sign, number[]][]} [signs]
 * @property {Map<number, Tag>} [tags]
 * @property {Heat | null} [heat]
 */

/** Keeps a group's pictures in step with a list, so that only the new ones make an entrance. */
export class Layer {
    /** @param {string} kind */
    constructor(kind) {
        this.element = svg("g", { class: kind });
        /** @type {Map<string, SVGElement>} */
        this.shown = new Map();
    }

    /** @param {[key: string, make: () => SVGElement][]} pictures Returned as they are shown. */
    show(pictures) {
        const before = this.shown;
        this.shown = new Map(
            [...new Map(pictures)].map(([key, make]) => [
                key,
                before.get(key) ?? this.element.appendChild(make()),
            ]),
        );
        before.forEach((picture, key) => this.shown.has(key) || picture.remove());
        return [...this.shown.values()];
    }
}

/**
 * A grid with nothing on it.
 * @param {number} width
 * @param {number} height
 * @param {string[]} letters As many as are known.
 */
export function bareGrid(width, height, letters = []) {
    const columns = upTo(width).map((x) => letters[x] ?? String.fromCharCode(65 + x));
    return /** @type {Rules} */ ({ width, height, columns, islands: upTo(0) });
}

/** @param {Rules} rules */
function seaPicture({ width, height }) {
    const edge = -CELL / 2;
    const down = upTo(width).map((x) => `M${edge + x * CELL} ${edge}v${height * CELL}`);
    const across = upTo(height).map((y) => `M${edge} ${edge + y * CELL}h${width * CELL}`);
    const waves = upTo(Math.ceil((width * height) / 2)).map((i) => {
        const [x, y] = [jitter(i) * (width - 1), jitter(i + 0.5) * (height - 0.5)];
        return `M${x * CELL - 10} ${y * CELL - 10}q6 4 12 0q6 4 12 0`;
    });
    return [
        path("waves", waves.join("")),
        path("lines", [...down.slice(1), ...across.slice(1)].join("")),
    ];
}

/** @param {number} share From 0 to 1. */
const warmth = (share) =>
    setAttributes(box("warmth", 0, 0, CELL - 2, CELL - 2, 4), { style: `--share: ${share}` });

/**
 * One who sees the ship on a cell, or that there is none, knows more than its answer told.
 * @param {Mark} mark
 * @param {Side} side
 * @param {Ship | undefined} ship
 * @returns {Mark}
 */
function seenMark(mark, side, ship) {
    if (ship?.sunk) {
        return "sunk";
    }
    if (mark === "shot" && side.whole) {
        return ship ? "hit" : "miss";
    }
    return mark;
}

export class Board {
    /**
     * @param {Rules} rules
     * @param {string} label
     */
    constructor(rules, label) {
        this.rules = rules;
        this.grid = new Grid(rules, label);
        this.heat = new Layer("heat");
        this.islands = new Layer("land");
        this.ships = new Layer("ships");
        this.marks = new Layer("marks");
        this.signs = new Layer("signs");
        this.figures = new Layer("figures");
        this.effects = svg("g", { class: "effects" });
        const layers = [this.heat, this.islands, this.ships, this.marks, this.signs, this.figures];
        const picture = svg(
            "svg",
            { class: "sea", viewBox: viewBoxOf(rules.width, rules.height), "aria-hidden": true },
            ...seaPicture(rules),
            ...layers.map((layer) => layer.element),
            this.effects,
        );
        this.element = div("board", div("water"), picture, this.grid.element);
        this.element.classList.toggle("fine", rules.width > 12);
        setAttributes(this.element, {
            style: `--columns: ${rules.width}; --rows: ${rules.height}`,
        });
        this.showIslands(rules.islands);
        /** In this, the board shrinks to the room that there is. */
        this.frame = div("frame", this.element);
        this.frame.style.aspectRatio = `${rules.width + 0.6} / ${rules.height + 0.6}`;
    }

    /** @param {number[]} cells */
    showIslands(cells) {
        this.islands.show([[String(cells), () => islandsPicture(this.pointsOf(cells))]]);
    }

    /** @param {number[]} cells */
    pointsOf(cells) {
        return cells.map((cell) => pointOf(this.rules, cell));
    }

    /**
     * @param {number} cell
     * @param {string} key
     * @param {() => SVGElement} make
     * @returns {[string, () => SVGElement]}
     */
    onCell(cell, key, make) {
        return [`${cell} ${key}`, () => atPoint(pointOf(this.rules, cell), make())];
    }

    /**
     * @param {Side} side
     * @param {Extras} extras
     */
    draw(side, { marks: replaced, signs = [], tags = new Map(), heat } = {}) {
        const ships = new Map(side.ships.flatMap((ship) => ship.cells.map((cell) => [cell, ship])));
        const marks = marksOf(side).map((mark, cell) =>
            seenMark(replaced?.get(cell) ?? mark, side, ships.get(cell)),
        );
        const notes = [...tags].filter(([cell]) => !side.whole && !ships.has(cell));
        /** @type {Sign[]} */
        const states = marks.map((mark, cell) =>
            mark !== "mine" && side.mines.includes(cell) ? "hidden-mine" : mark,
        );
        const percents = marks.map((unused, cell) => {
            return heat ? parseInt(heat.percents.slice(2 * cell, 2 * cell + 2), 16) : 0;
        });
        const warm = [...percents.keys()].filter((cell) => percents[cell] > 0);
        const levels = [...new Set(warm.map((cell) => percents[cell]))].sort((x, y) => x - y);

        this.ships.show(
            side.ships.map((ship) => [`${ship.cells} ${ship.sunk}`, () => this.ship(ship)]),
        );
        this.marks.show(
            states.map((state, cell) => {
                const plain = state === "sunk" && !ships.has(cell) ? "wreckage" : state;
                const sign = state === "water" && percents[cell] > 0 ? "unknown" : plain;
                return this.onCell(cell, sign, () => signPicture(sign));
            }),
        );
        this.signs.show(
            signs.flatMap(([sign, cells]) =>
                cells.map((cell) => this.onCell(cell, sign, () => signPicture(sign))),
            ),
        );
        this.heat.show(
            warm.map((cell) => {
                // Half by rank, so that one great value does not flatten the rest.
                const rank = (levels.indexOf(percents[cell]) + 1) / levels.length;
                const share = ((percents[cell] / levels[levels.length - 1]) ** 2 + rank ** 2) / 2;
                return this.onCell(cell, String(share), () => warmth(share));
            }),
        );
        this.figures.show([
            ...warm.map((cell) => this.figure(cell, "percent", String(percents[cell]))),
            ...notes
                .filter(([cell]) => !percents[cell])
                .map(([cell, tag]) => this.figure(cell, `tag on-${marks[cell]}`, tag.text)),
        ]);

        states.forEach((state, cell) => {
            const ship = ships.get(cell);
            this.grid.describe(cell, [
                ship && (ship.name || signName("ship")),
                !(ship && state === "unknown") && signName(state),
                tags.get(cell)?.spoken,
                percents[cell] > 0 && `${heat?.exact ? "" : "~"}${percents[cell]}%`,
                ...signs.map(([sign, cells]) => cells.includes(cell) && signName(sign)),
            ]);
        });
    }

    /** @param {Ship} ship */
    ship(ship) {
        const picture = shipPicture(this.pointsOf(ship.cells), ship.name);
        picture.classList.toggle("wreck", ship.sunk);
        return picture;
    }

    /**
     * @param {number} cell
     * @param {string} kind
     * @param {string} text
     */
    figure(cell, kind, text) {
        return this.onCell(cell, `${kind} ${text}`, () => svg("text", { class: kind }, text));
    }
}
