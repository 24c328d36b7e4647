// A grid on which ships and mines are dragged, tapped or steered. It knows nothing of where they may lie.

import { ARROWS, Board, Layer } from "../shared/board.js";
import { boundsOf, cellName, cellOf, clamp, pointOf } from "../shared/cells.js";
import { svg } from "../shared/dom.js";
import { signName, signPicture } from "../shared/marks.js";
import { shipLabel } from "../shared/panel.js";
import { CELL, atPoint, box } from "../shared/shapes.js";
import { shipPicture } from "../shared/ships.js";
import { _ } from "../shared/texts.js";
import { speak } from "./parts.js";

/** @typedef {(points: Point[]) => Point[]} Change */

/** @param {Point[]} points */
export function isStraight(points) {
    const { width, height } = boundsOf(points);
    return width === 1 || height === 1;
}

/** @type {Change} A quarter of a turn. A straight ship goes back the way it came. */
export const turned = (points) => points.map(([x, y]) => (isStraight(points) ? [y, x] : [-y, x]));

/** @type {Change} */
export const mirrored = (points) => points.map(([x, y]) => [-x, y]);

/** @type {Change} With its top left corner at the origin. */
function atOrigin(points) {
    const { left, top } = boundsOf(points);
    return points.map(([x, y]) => [x - left, y - top]);
}

/** @param {Point[]} points The same for two shapes that are alike wherever they lie. */
const outlineOf = (points) => atOrigin(points).map(String).sort().join(" ");

export class Arranging {
    /**
     * @param {Rules} rules
     * @param {(moved: boolean) => void} changed A piece has moved, or another is chosen.
     */
    constructor(rules, changed) {
        this.rules = rules;
        this.changed = changed;
        this.board = new Board(rules, _("Your fleet"));
        this.layer = new Layer("pieces");
        this.board.effects.before(this.layer.element);
        /** @type {number[][]} The cells of each. */
        this.pieces = [];
        /** The chosen piece, or -1; and which of its cells it is held by. */
        this.chosen = -1;
        this.grip = 0;
        /** Whether the arrow keys move the chosen piece. */
        this.carried = false;
        this.locked = false;
        this.justDragged = false;

        const { element } = this.board.grid;
        this.board.grid.listen((cell, how) => this.pick(cell, how));
        element.addEventListener("pointerdown", (event) => this.startDrag(event));
        element.addEventListener("focusout", (event) => {
            this.carried &&= element.contains(/** @type {Node | null} */ (event.relatedTarget));
        });
    }

    /** @param {number[][]} pieces None of them is chosen. */
    load(pieces = this.pieces) {
        Object.assign(this, { pieces, chosen: -1, carried: false });
    }

    /** @param {number} cell The piece on it, where the chosen one lies on top, and its cell's number. */
    pieceAt(cell) {
        const { pieces, chosen } = this;
        const piece = pieces[chosen]?.includes(cell)
            ? chosen
            : pieces.findIndex((it) => it.includes(cell));
        return { chosen: piece, grip: pieces[piece]?.indexOf(cell) };
    }

    /** @param {PointerEvent} down */
    startDrag(down) {
        const { grid } = this.board;
        const start = grid.cellUnder(down);
        const held = this.pieceAt(start ?? -1);
        this.justDragged = false;
        if (held.chosen < 0 || this.locked || down.button !== 0 || !down.isPrimary) {
            return;
        }
        const drag = new AbortController();
        const options = { signal: drag.signal, passive: false };
        const move = (/** @type {PointerEvent} */ event) => {
            const point = grid.pointNear(event);
            if (event.isPrimary && (this.justDragged || cellOf(this.rules, point) !== start)) {
                Object.assign(this, held, { justDragged: true });
                this.reshape(undefined, point);
            }
        };
        const drop = () => {
            drag.abort();
            // The click that may follow comes before any timer.
            setTimeout(() => (this.justDragged = false));
        };
        addEventListener("pointermove", move, options);
        // Else a quick drag counts as a fling, and the browser swallows the next tap.
        addEventListener("touchmove", (event) => event.preventDefault(), options);
        addEventListener("pointerup", drop, options);
        addEventListener("pointercancel", drop, options);
    }

    /**
     * @param {number} cell
     * @param {string} how
     */
    pick(cell, how) {
        if (this.locked || this.justDragged) {
            return;
        }
        const held = this.pieceAt(cell);
        if (held.chosen < 0) {
            this.reshape(undefined, pointOf(this.rules, cell));
        } else if (held.chosen === this.chosen && how !== "key") {
            this.grip = held.grip;
            this.reshape(turned);
        } else if (held.chosen === this.chosen && this.carried) {
            this.press("Escape");
        } else {
            Object.assign(this, held, { carried: how === "key" });
            speak(_("{piece}: chosen", { piece: this.pieceName(this.chosen) }));
            this.changed(false);
        }
    }

    /**
     * @param {string} key
     * @returns {boolean} Whether it was used up.
     */
    press(key) {
        const step = this.carried && ARROWS[key];
        if (step) {
            const [x, y] = pointOf(this.rules, this.pieces[this.chosen][this.grip]);
            this.reshape(undefined, [x + step[0], y + step[1]]);
        } else if (this.chosen >= 0 && key === "Escape") {
            speak(_("{piece}: put down", { piece: this.pieceName(this.chosen) }));
            this.load();
            this.changed(false);
        } else if (this.chosen < 0 && ["r", "m", "b"].includes(key)) {
            this.pick(this.board.grid.cursor, "key");
        }
        return Boolean(step);
    }

    /** Gives the chosen ship the shape that follows its own, however that is turned or mirrored. */
    bend() {
        const { shapes } = this.rules.fleet[this.chosen];
        this.reshape((points) => {
            const outlines = [points, mirrored(points)].flatMap((side) => {
                const half = turned(turned(side));
                return [side, turned(side), half, turned(half)].map(outlineOf);
            });
            const present = shapes.findIndex((shape) => outlines.includes(outlineOf(shape)));
            return shapes[(present + 1) % shapes.length];
        });
    }

    /**
     * Changes or moves the chosen piece, within the grid. A shape that is too large for it is turned.
     * @param {Change} change
     * @param {Point} [point] Where its held cell is to go, if that is not to stay.
     */
    reshape(change = (points) => points, point) {
        const { rules, grip } = this;
        const before = this.pieces[this.chosen];
        if (!before) {
            return;
        }
        const [x, y] = point ?? pointOf(rules, before[grip]);
        const wanted = change(this.board.pointsOf(before));
        const [after] = [wanted, turned(wanted)].map(atOrigin).flatMap((shape) => {
            const { width, height } = boundsOf(shape);
            const left = clamp(x - shape[grip][0], 0, rules.width - width);
            const top = clamp(y - shape[grip][1], 0, rules.height - height);
            const fits = width <= rules.width && height <= rules.height;
            return fits ? [shape.map(([u, v]) => cellOf(rules, [left + u, top + v]))] : [];
        });
        if (after && String(after) !== String(before)) {
            this.pieces[this.chosen] = after;
            if (this.carried) {
                this.board.grid.focus(after[grip]);
            }
            this.changed(true);
        }
    }

    /** @param {number} piece */
    pieceName(piece) {
        const entry = this.rules.fleet[piece];
        const cells = this.pieces[piece].map((cell) => cellName(this.rules, cell));
        return `${entry ? shipLabel(entry) : _("mine")} (${cells.join(" ")})`;
    }

    /** @param {number[]} faulty The pieces that may not lie where they do. */
    draw(faulty) {
        const { rules, board, layer } = this;
        const pieces = this.pieces.map((cells) => board.pointsOf(cells));
        const pictures = layer.show(
            pieces.map(atOrigin).map((shape, piece) => {
                const entry = rules.fleet[piece];
                const berth = () => shape.map((it) => atPoint(it, box("berth", 0, 0, CELL, CELL)));
                const body = () =>
                    entry ? shipPicture(shape, entry.name) : signPicture("hidden-mine");
                return [
                    `${piece} ${outlineOf(shape)}`,
                    () => svg("g", { class: "piece" }, ...berth(), body()),
                ];
            }),
        );
        pictures.forEach((picture, piece) => {
            const { left, top } = boundsOf(pieces[piece]);
            picture.style.translate = `${left * CELL}px ${top * CELL}px`;
            picture.classList.toggle("chosen", piece === this.chosen);
            picture.classList.toggle("faulty", faulty.includes(piece));
        });
        if (pictures[this.chosen]?.nextSibling) {
            layer.element.append(pictures[this.chosen]);
        }
        board.grid.cells.forEach((element, cell) => {
            const piece = this.pieceAt(cell).chosen;
            const empty = rules.islands.includes(cell) ? signName("island") : _("open sea");
            const fault = faulty.includes(piece) && _("not allowed here");
            board.grid.describe(cell, [piece < 0 ? empty : this.pieceName(piece), fault]);
            element.classList.toggle("held", piece >= 0 && !this.locked);
        });
    }
}
