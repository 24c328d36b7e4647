// The game's course: each seat's hits, and the hits it could expect, move by move.

import { SEATS, otherSeat } from "../shared/cells.js";
import { fill, html, svg } from "../shared/dom.js";
import { seatFlag } from "../shared/panel.js";
import { moved, path } from "../shared/shapes.js";
import { _ } from "../shared/texts.js";

const CHART = { height: 230, left: 46, right: 12, top: 16, bottom: 42 };
const SINKING = { a: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", b: "M0-6L6 0L0 6L-6 0Z" };

/**
 * Round numbers from 0 up to `highest`, about `wanted` of them.
 * @param {number} highest
 * @param {number} wanted
 */
function ticks(highest, wanted) {
    const steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
    const step = steps.find((size) => highest / size <= wanted) ?? highest;
    return Array.from({ length: Math.floor(highest / step) + 1 }, (unused, i) => i * step);
}

/** @param {Replay} replay */
function chartKey({ names }) {
    /** @type {(text: string, ...parts: SVGElement[]) => HTMLElement} */
    const item = (text, ...parts) =>
        html(
            "li",
            {},
            svg("svg", { viewBox: "-12 -8 24 16", "aria-hidden": true }, ...parts),
            text,
        );
    return html(
        "ul",
        { class: "chart-key" },
        ...SEATS.map((seat) =>
            html("li", { class: `seat-${seat}` }, seatFlag(seat), html("bdi", {}, names[seat])),
        ),
        item(_("Hits"), path("hits", "M-12 0H12")),
        item(_("Expected hits"), path("expected", "M-12 0H12")),
        item(
            _("A ship sunk"),
            ...SEATS.map((seat, i) =>
                moved(`translate(${i * 12 - 6})`, path(`seat-${seat}`, SINKING[seat])),
            ),
        ),
    );
}

export class Chart {
    /**
     * @param {Replay} replay
     * @param {import("./scene.js").Scene} scene
     * @param {(move: number) => void} seek
     */
    constructor(replay, scene, seek) {
        const { frames, rules } = replay;
        const fleetCells = rules.fleet.reduce((sum, { shapes }) => sum + shapes[0].length, 0);
        this.frames = frames;
        this.scene = scene;
        this.moves = Math.max(1, frames.length - 1);
        this.highest = Math.max(fleetCells, ...Object.values(frames[frames.length - 1].expected));
        this.cursor = path("cursor", `M0 ${CHART.top}V${this.y(0)}`);
        this.move = 0;
        this.width = 0;
        const label = _("A chart of each player's hits and expected hits, move by move.");
        this.plot = html("div", { id: "chart", role: "img", "aria-label": label });
        this.element = html(
            "section",
            { id: "course", class: "card" },
            html("h2", {}, _("The course of the game")),
            chartKey(replay),
            this.plot,
        );

        /** @param {MouseEvent} event */
        const seekTo = (event) => {
            const x = event.clientX - this.plot.getBoundingClientRect().left;
            seek(Math.round((x - this.x(0)) / (this.x(1) - this.x(0))));
        };
        // A finger that moves is scrolling, so only its tap counts.
        this.plot.addEventListener("click", seekTo);
        this.plot.addEventListener("pointermove", (event) => {
            if (event.pointerType === "mouse" && event.buttons === 1) {
                seekTo(event);
            }
        });
        new ResizeObserver(() => this.layOut()).observe(this.plot);
    }

    /** @param {number} move */
    x(move) {
        return CHART.left + (move / this.moves) * (this.width - CHART.left - CHART.right);
    }

    /** @param {number} hits */
    y(hits) {
        return CHART.top + (1 - hits / this.highest) * (CHART.height - CHART.top - CHART.bottom);
    }

    /** Drawn in pixels, so that its labels keep their size at any width. */
    layOut() {
        this.width = this.plot.clientWidth;
        const axes = svg(
            "g",
            { class: "axes" },
            ...ticks(this.highest, 5).flatMap((hits) => [
                path("", `M${this.x(0)} ${this.y(hits)}H${this.x(this.moves)}`),
                svg("text", { x: CHART.left - 14, y: this.y(hits) }, String(hits)),
            ]),
            ...ticks(this.moves, this.width / 70).map((move) =>
                svg("text", { x: this.x(move), y: this.y(0) + 14 }, String(move)),
            ),
            svg(
                "text",
                { class: "axis", x: this.x(this.moves / 2), y: CHART.height - 8 },
                _("Move"),
            ),
            moved(
                `translate(8 ${this.y(this.highest / 2)}) rotate(-90)`,
                svg("text", { class: "axis" }, _("Hits")),
            ),
        );
        const viewBox = `0 0 ${this.width} ${CHART.height}`;
        fill(
            this.plot,
            svg("svg", { viewBox }, axes, ...SEATS.map((seat) => this.series(seat)), this.cursor),
        );
        this.draw(this.move);
    }

    /** @param {Seat} seat */
    series(seat) {
        /** @param {"hits" | "expected"} key */
        const line = (key) => {
            const points = this.frames.map(
                (frame, move) => `${this.x(move)},${this.y(frame[key][seat])}`,
            );
            return svg("polyline", { class: key, points: points.join(" ") });
        };
        /** @param {number} move */
        const afloat = (move) =>
            this.scene.position(move, otherSeat(seat)).afloat.filter(Boolean).length;
        // Counted on the enemy's grid, so a volley may have several, and a backfire counts.
        const sinkings = this.frames.flatMap((frame, move) =>
            Array.from({ length: move && afloat(move - 1) - afloat(move) }, (unused, i) => {
                const place = `translate(${this.x(move)} ${this.y(frame.hits[seat]) + i * 10})`;
                return moved(place, path("sinking", SINKING[seat]));
            }),
        );
        return svg("g", { class: `seat-${seat}` }, line("expected"), line("hits"), ...sinkings);
    }

    /** @param {number} move */
    draw(move) {
        this.move = move;
        this.cursor.setAttribute("transform", `translate(${this.x(move)})`);
    }
}
