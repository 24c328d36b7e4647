// A chart of the game, move by move. A click on it goes to that move.

import { fill, html, svg } from "../shared/dom.js";
import { moved, path } from "../shared/shapes.js";
import { _ } from "../shared/texts.js";

const CHART = { height: 170, left: 50, right: 12, top: 12, bottom: 40 };

/**
 * @typedef {(move: number, value: number) => Point} Scale
 *
 * @typedef {object} Plot
 * @property {string} id
 * @property {string} label For a screen reader.
 * @property {string} axis What the values are.
 * @property {number} highest
 * @property {(at: Scale) => SVGElement[]} series
 */

/**
 * Round numbers from 0 up to `highest`, about `wanted` of them.
 * @param {number} highest
 * @param {number} wanted
 */
function ticks(highest, wanted) {
    const steps = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500];
    const step = steps.find((size) => highest / size <= wanted) ?? highest;
    return Array.from({ length: Math.floor(highest / step) + 1 }, (unused, i) => i * step);
}

export class Chart {
    /**
     * @param {Plot} plot
     * @param {number} moves
     * @param {(move: number) => void} seek
     */
    constructor(plot, moves, seek) {
        this.plot = plot;
        this.moves = Math.max(1, moves);
        this.cursor = path("cursor", `M0 ${CHART.top}V${this.y(0)}`);
        this.move = 0;
        this.width = 0;
        this.element = html("div", {
            id: plot.id,
            class: "chart",
            role: "img",
            "aria-label": plot.label,
        });
        this.element.style.height = `${CHART.height}px`;

        /** @param {MouseEvent} event */
        const seekTo = (event) => {
            const x = event.clientX - this.element.getBoundingClientRect().left;
            seek(Math.round((x - this.x(0)) / (this.x(1) - this.x(0))));
        };
        // A finger that moves is scrolling, so only its tap counts.
        this.element.addEventListener("click", seekTo);
        this.element.addEventListener("pointermove", (event) => {
            if (event.pointerType === "mouse" && event.buttons === 1) {
                seekTo(event);
            }
        });
        new ResizeObserver(() => this.layOut()).observe(this.element);
    }

    /** @param {number} move */
    x(move) {
        return CHART.left + (move / this.moves) * (this.width - CHART.left - CHART.right);
    }

    /** @param {number} value */
    y(value) {
        return (
            CHART.top + (1 - value / this.plot.highest) * (CHART.height - CHART.top - CHART.bottom)
        );
    }

    /** Drawn in pixels, so that its labels keep their size at any width. */
    layOut() {
        const { axis, highest, series } = this.plot;
        this.width = this.element.clientWidth;
        const axes = svg(
            "g",
            { class: "axes" },
            ...ticks(highest, 5).flatMap((value) => [
                path("", `M${this.x(0)} ${this.y(value)}H${this.x(this.moves)}`),
                svg("text", { x: CHART.left - 16, y: this.y(value) }, String(value)),
            ]),
            ...ticks(this.moves, this.width / 60).map((move) =>
                svg("text", { x: this.x(move), y: this.y(0) + 14 }, String(move)),
            ),
            svg(
                "text",
                { class: "axis", x: this.x(this.moves / 2), y: CHART.height - 8 },
                _("Move"),
            ),
            moved(
                `translate(8 ${this.y(highest / 2)}) rotate(-90)`,
                svg("text", { class: "axis" }, axis),
            ),
        );
        const viewBox = `0 0 ${this.width} ${CHART.height}`;
        fill(
            this.element,
            svg(
                "svg",
                { viewBox },
                axes,
                ...series((move, value) => [this.x(move), this.y(value)]),
                this.cursor,
            ),
        );
        this.draw(this.move);
    }

    /** @param {number} move */
    draw(move) {
        this.move = move;
        this.cursor.setAttribute("transform", `translate(${this.x(move)})`);
    }
}
