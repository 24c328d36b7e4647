// A board on which ships and mines are dragged, tapped or steered into place.

import { Board, Layer } from "../shared/board.js";
import { boundsOf, cellName, cellOf, pointOf } from "../shared/cells.js";
import { svg } from "../shared/dom.js";
import { ARROWS } from "../shared/grid.js";
import { signName, signPicture } from "../shared/marks.js";
import { shipLabel } from "../shared/panel.js";
import { CELL, atPoint, box } from "../shared/shapes.js";
import { shipPicture } from "../shared/ships.js";
import { _ } from "../shared/texts.js";
import { speak } from "./notices.js";
import { mirrored, nextShape, outlineOf, placedAt, reshaped, turned } from "./pieces.js";

export class FleetEditor {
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
        /** @type {Point[][]} */
        this.pieces = [];
        /** @type {number[]} */
        this.faulty = [];
        /** The chosen piece, or -1; and which of its cells it is held by. */
        this.chosen = -1;
        this.grip = 0;
        /** Whether the arrow keys move the chosen piece. */
        this.carried = false;
        this.locked = false;
        this.justDragged = false;

        const { grid } = this.board;
        grid.listen((cell, how) => this.pick(cell, how));
        grid.element.addEventListener("pointerdown", (event) => this.startDrag(event));
        grid.element.addEventListener("focusout", (event) => {
            this.carried &&= grid.element.contains(
                /** @type {Node | null} */ (event.relatedTarget),
            );
        });
    }

    cells() {
        return this.pieces.map((points) => points.map((point) => cellOf(this.rules, point)));
    }

    /** @param {number[][]} pieces */
    load(pieces) {
        this.pieces = pieces.map((cells) => this.board.pointsOf(cells));
        this.chosen = -1;
        this.carried = false;
    }

    /**
     * The piece on a cell, and which of its cells that is. The chosen piece lies on top.
     * @param {number} cell
     */
    pieceAt(cell) {
        const cells = this.cells();
        const piece = cells[this.chosen]?.includes(cell)
            ? this.chosen
            : cells.findIndex((it) => it.includes(cell));
        return { piece, grip: cells[piece]?.indexOf(cell) ?? 0 };
    }

    /** @param {PointerEvent} down */
    startDrag(down) {
        const { grid } = this.board;
        const start = grid.cellUnder(down);
        const { piece, grip } = this.pieceAt(start ?? -1);
        this.justDragged = false;
        if (piece < 0 || this.locked || down.button !== 0 || !down.isPrimary) {
            return;
        }
        const drag = new AbortController();
        const move = (/** @type {PointerEvent} */ event) => {
            const point = grid.pointNear(event);
            if (event.isPrimary && (this.justDragged || cellOf(this.rules, point) !== start)) {
                Object.assign(this, { chosen: piece, grip, justDragged: true });
                this.moveGrip(point);
            }
        };
        const drop = () => {
            drag.abort();
            // The click that may follow comes before any timer.
            setTimeout(() => (this.justDragged = false));
        };
        addEventListener("pointermove", move, { signal: drag.signal });
        // Else a quick drag counts as a fling, and the browser swallows the next tap.
        addEventListener("touchmove", (event) => event.preventDefault(), {
            signal: drag.signal,
            passive: false,
        });
        addEventListener("pointerup", drop, { signal: drag.signal });
        addEventListener("pointercancel", drop, { signal: drag.signal });
    }

    /**
     * @param {number} cell
     * @param {string} how
     */
    pick(cell, how) {
        if (this.locked || this.justDragged) {
            return;
        }
        const { piece, grip } = this.pieceAt(cell);
        if (piece < 0) {
            this.moveGrip(pointOf(this.rules, cell));
        } else if (piece === this.chosen && how !== "key") {
            this.grip = grip;
            this.turn();
        } else if (this.carried && piece === this.chosen) {
            this.putDown();
        } else {
            Object.assign(this, { chosen: piece, grip, carried: how === "key" });
            speak(_("{piece}: chosen", { piece: this.pieceName(piece) }));
            this.changed(false);
        }
    }

    putDown() {
        speak(_("{piece}: put down", { piece: this.pieceName(this.chosen) }));
        this.chosen = -1;
        this.carried = false;
        this.changed(false);
    }

    /**
     * @param {string} key
     * @returns {boolean} Whether it was used.
     */
    steer(key) {
        const step = ARROWS[key];
        if (this.carried && step) {
            const [x, y] = this.pieces[this.chosen][this.grip];
            this.moveGrip([x + step[0], y + step[1]]);
        } else if (this.chosen >= 0 && key === "Escape") {
            this.putDown();
        } else {
            return false;
        }
        return true;
    }

    /** @param {Point} point Where the chosen piece's held cell is to go. */
    moveGrip([x, y]) {
        this.change((points) => {
            const { left, top } = boundsOf(points);
            const [fromX, fromY] = points[this.grip];
            return placedAt(this.rules, points, [left + x - fromX, top + y - fromY]);
        });
    }

    turn() {
        this.reshape(turned);
    }

    mirror() {
        this.reshape(mirrored);
    }

    bend() {
        this.reshape((points) =>
            nextShape(this.rules.fleet[this.chosen]?.shapes ?? [points], points),
        );
    }

    /** @param {(points: Point[]) => Point[]} shapeOf */
    reshape(shapeOf) {
        this.change((points) => {
            const shape = shapeOf(points);
            return (
                reshaped(this.rules, points, shape, this.grip) ??
                reshaped(this.rules, points, turned(shape), this.grip)
            );
        });
    }

    /** @param {(points: Point[]) => Point[] | null} change */
    change(change) {
        const before = this.pieces[this.chosen];
        const after = before && !this.locked && change(before);
        if (after && String(after) !== String(before)) {
            this.pieces[this.chosen] = after;
            if (this.carried) {
                this.board.grid.focus(cellOf(this.rules, after[this.grip]));
            }
            this.changed(true);
        }
    }

    /** @param {number} piece */
    pieceName(piece) {
        const entry = this.rules.fleet[piece];
        const cells = this.cells()[piece].map((cell) => cellName(this.rules, cell));
        return `${entry ? shipLabel(entry) : _("mine")} (${cells.join(" ")})`;
    }

    /** @param {number} piece At the origin. */
    picture(piece) {
        const shape = placedAt(this.rules, this.pieces[piece], [0, 0]) ?? [];
        const entry = this.rules.fleet[piece];
        const berth = shape.map((point) => atPoint(point, box("berth", 0, 0, CELL, CELL)));
        return svg(
            "g",
            { class: "piece" },
            ...berth,
            entry ? shipPicture(shape, entry.name) : signPicture("hidden-mine"),
        );
    }

    draw() {
        const { rules, board } = this;
        const keys = this.pieces.map((points, piece) => `${piece} ${outlineOf(points)}`);
        this.layer.show(keys.map((key, piece) => [key, () => this.picture(piece)]));
        this.pieces.forEach((points, piece) => {
            const { left, top } = boundsOf(points);
            const picture = /** @type {SVGElement} */ (this.layer.shown.get(keys[piece]));
            picture.style.translate = `${left * CELL}px ${top * CELL}px`;
            picture.classList.toggle("chosen", piece === this.chosen);
            picture.classList.toggle("faulty", this.faulty.includes(piece));
            if (piece === this.chosen && picture.nextSibling) {
                this.layer.element.append(picture);
            }
        });
        const owners = new Map(
            this.cells().flatMap((cells, piece) => cells.map((cell) => [cell, piece])),
        );
        board.grid.cells.forEach((element, cell) => {
            const piece = owners.get(cell);
            const empty = rules.islands.includes(cell) ? signName("island") : _("open sea");
            const words = piece === undefined ? [empty] : [this.pieceName(piece)];
            board.grid.describe(
                cell,
                this.faulty.includes(piece ?? -1) ? [...words, _("not allowed here")] : words,
            );
            element.classList.toggle("held", piece !== undefined && !this.locked);
        });
    }
}
