// The game's course: who was likely to win, and each seat's hits beside those it could expect.

import { SEATS, otherSeat } from "../shared/cells.js";
import { html, svg } from "../shared/dom.js";
import { seatFlag } from "../shared/panel.js";
import { moved, path } from "../shared/shapes.js";
import { _ } from "../shared/texts.js";
import { Chart } from "./chart.js";

const SINKING = { a: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", b: "M0-6L6 0L0 6L-6 0Z" };

/**
 * @param {Replay} replay
 * @returns {import("./chart.js").Plot}
 */
function winPlot({ frames, names }) {
    const last = frames.length - 1;
    return {
        id: "win-chart",
        label: _("The chance that {name} wins, move by move.", { name: names.a }),
        axis: _("Chance to win, %"),
        highest: 100,
        series: (at) => {
            const line = frames.map(({ win }, move) => at(move, 100 * win)).join(" ");
            // Each seat has the area on its side of the line, and its name at that edge.
            const areas = SEATS.map((seat) => {
                const edge = seat === "a" ? 0 : 100;
                const [x, y] = at(0, Math.abs(edge - 12));
                return svg(
                    "g",
                    { class: `seat-${seat}` },
                    path("share", `M${at(0, edge)} ${line} ${at(last, edge)}Z`),
                    svg("text", { class: "name", x: x + 6, y }, names[seat]),
                );
            });
            return [...areas, svg("polyline", { class: "hits", points: line })];
        },
    };
}

/**
 * @param {Replay} replay
 * @param {import("./scene.js").Scene} scene
 * @returns {import("./chart.js").Plot}
 */
function hitsPlot({ frames, rules }, scene) {
    const fleetCells = rules.fleet.reduce((sum, { shapes }) => sum + shapes[0].length, 0);
    /** @type {(at: import("./chart.js").Scale, seat: Seat) => SVGElement} */
    const series = (at, seat) => {
        /** @param {"hits" | "expected"} key */
        const line = (key) =>
            svg("polyline", {
                class: key,
                points: frames.map((frame, move) => at(move, frame[key][seat])).join(" "),
            });
        /** @param {number} move */
        const afloat = (move) =>
            scene.position(move, otherSeat(seat)).afloat.filter(Boolean).length;
        // Counted on the enemy's grid, so a volley may have several, and a backfire counts.
        const sinkings = frames.flatMap((frame, move) =>
            Array.from({ length: move && afloat(move - 1) - afloat(move) }, (unused, i) => {
                const [x, y] = at(move, frame.hits[seat]);
                return moved(`translate(${x} ${y + i * 10})`, path("sinking", SINKING[seat]));
            }),
        );
        return svg("g", { class: `seat-${seat}` }, line("expected"), line("hits"), ...sinkings);
    };
    return {
        id: "chart",
        label: _("A chart of each player's hits and expected hits, move by move."),
        axis: _("Hits"),
        highest: Math.max(fleetCells, ...Object.values(frames[frames.length - 1].expected)),
        series: (at) => SEATS.map((seat) => series(at, seat)),
    };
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

export class Course {
    /**
     * @param {Replay} replay
     * @param {import("./scene.js").Scene} scene
     * @param {(move: number) => void} seek
     */
    constructor(replay, scene, seek) {
        this.charts = [winPlot(replay), hitsPlot(replay, scene)].map(
            (plot) => new Chart(plot, replay.frames.length - 1, seek),
        );
        const [win, hits] = this.charts.map((chart) => chart.element);
        this.element = html(
            "section",
            { id: "course", class: "card" },
            html("h2", {}, _("The course of the game")),
            win,
            chartKey(replay),
            hits,
        );
    }

    /** @param {number} move */
    draw(move) {
        this.charts.forEach((chart) => chart.draw(move));
    }
}
