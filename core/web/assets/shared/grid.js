// A board's cells and their headings, for the pointer, the keyboard and a screen reader.

import { cellName, cellOf, clamp, pointOf } from "./cells.js";
import { html } from "./dom.js";

/** @type {Record<string, Point>} */
export const ARROWS = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
};

/** @typedef {(cell: number, how: string) => void} Pick `how` is "key", or a pointer's type. */

export class Grid {
    /**
     * @param {Rules} rules
     * @param {string} label
     */
    constructor(rules, label) {
        this.rules = rules;
        this.cursor = 0;
        this.cells = Array.from({ length: rules.width * rules.height }, (unused, cell) => {
            return html("div", { role: "cell", "data-cell": cell });
        });
        this.columns = rules.columns.map((name) => html("div", { role: "columnheader" }, name));
        this.rows = Array.from({ length: rules.height }, (unused, y) => {
            return html("div", { role: "rowheader" }, String(y + 1));
        });
        const rows = this.rows.map((heading, y) => {
            const cells = this.cells.slice(y * rules.width, (y + 1) * rules.width);
            return html("div", { role: "row" }, heading, ...cells);
        });
        const headings = html(
            "div",
            { role: "row" },
            html("div", { role: "cell" }),
            ...this.columns,
        );
        this.element = html(
            "div",
            { class: "grid", role: "table", "aria-label": label },
            headings,
            ...rows,
        );
    }

    /**
     * Lets cells be chosen. The grid is one stop for the Tab key.
     * @param {Pick} pick
     */
    listen(pick) {
        this.element.setAttribute("role", "grid");
        for (const cell of this.element.querySelectorAll("[role=cell]")) {
            cell.setAttribute("role", "gridcell");
        }
        this.cells[0].tabIndex = 0;
        // Not every browser tells a click's pointer. One with no press is a screen reader's.
        let how = "key";
        this.element.addEventListener("pointerdown", (event) => {
            how = event.pointerType;
        });
        this.element.addEventListener("click", (event) => {
            const cell = this.cellUnder(event);
            if (cell !== null) {
                this.focus(cell);
                pick(cell, how);
            }
            how = "key";
        });
        this.element.addEventListener("keydown", (event) => this.press(event, pick));
    }

    /**
     * @param {KeyboardEvent} event
     * @param {Pick} pick
     */
    press(event, pick) {
        if (event.defaultPrevented || event.altKey || event.metaKey) {
            return;
        }
        const { width, height } = this.rules;
        /** @type {Record<string, Point>} */
        const steps = {
            ...ARROWS,
            Home: [-width, 0],
            End: [width, 0],
            PageUp: [0, -height],
            PageDown: [0, height],
        };
        const step = steps[event.key];
        if (step) {
            const [x, y] = pointOf(this.rules, this.cursor);
            this.focus(
                cellOf(this.rules, [
                    clamp(x + step[0], 0, width - 1),
                    clamp(y + step[1], 0, height - 1),
                ]),
            );
            event.preventDefault();
        } else if (event.key === "Enter" || event.key === " ") {
            event.preventDefault();
            if (!event.repeat) {
                pick(this.cursor, "key");
            }
        }
    }

    /** @param {Event} event */
    cellUnder(event) {
        const cell = /** @type {HTMLElement} */ (event.target).dataset.cell;
        return cell === undefined ? null : Number(cell);
    }

    /**
     * The nearest cell, also for a pointer that has left the grid.
     * @param {PointerEvent} event
     * @returns {Point}
     */
    pointNear(event) {
        const first = this.cells[0].getBoundingClientRect();
        return [
            clamp(Math.floor((event.clientX - first.left) / first.width), 0, this.rules.width - 1),
            clamp(Math.floor((event.clientY - first.top) / first.height), 0, this.rules.height - 1),
        ];
    }

    focus(cell = this.cursor) {
        this.cells[cell].tabIndex = 0;
        this.cells[cell].focus({ preventScroll: true });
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
            headings.forEach((heading, i) => {
                heading.classList.toggle(
                    "lit",
                    points.some((point) => point[axis] === i),
                );
            });
        });
    }

    /**
     * @param {number} cell
     * @param {string[]} words
     */
    describe(cell, words) {
        const label = [cellName(this.rules, cell), ...words].join(", ");
        if (this.cells[cell].getAttribute("aria-label") !== label) {
            this.cells[cell].setAttribute("aria-label", label);
        }
    }
}
