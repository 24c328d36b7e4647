// Who was likely to win, move by move. A click on the chart goes to that move.

import { SEATS } from "../shared/cells.js";
import { div, html, svg } from "../shared/dom.js";
import { seatFlag } from "../shared/panel.js";
import { path } from "../shared/shapes.js";
import { _ } from "../shared/texts.js";

/** In the picture's own units. Stretched much further, it would be drawn blurred. */
const CHART_WIDTH = 1000;

export class Chart {
    /**
     * @param {Replay} replay
     * @param {(move: number) => void} seek
     */
    constructor({ frames, names, summary }, seek) {
        const last = Math.max(1, frames.length - 1);
        this.step = CHART_WIDTH / last;
        const points = frames.map(({ win }, move) => [
            move * this.step,
            100 - (win?.percent ?? 50),
        ]);
        const swing = summary?.swing.move ?? 0;
        this.frames = frames;
        this.cursor = path("cursor", "M0 0V100");
        const label = _("The chance that {name} wins, move by move.", { name: names.a });
        const picture = svg(
            "svg",
            { viewBox: `0 0 ${CHART_WIDTH} 100`, preserveAspectRatio: "none", role: "img" },
            svg("title", {}, label),
            // Each seat has the area on its side of the line.
            path("share seat-a", `M0,100 ${points.join(" ")} ${CHART_WIDTH},100Z`),
            path("share seat-b", `M0,0 ${points.join(" ")} ${CHART_WIDTH},0Z`),
            path("even", `M0 50H${CHART_WIDTH}`),
            path("line", `M${points.join(" ")}`),
            swing > 0 && path("swing", `M${points[swing - 1]} ${points[swing]}`),
            this.cursor,
        );
        /** @param {MouseEvent} event */
        const seekTo = (event) => {
            const { left, width } = picture.getBoundingClientRect();
            seek(Math.round(((event.clientX - left) / width) * last));
        };
        // A finger that moves is scrolling, so only its tap counts.
        picture.addEventListener("click", seekTo);
        picture.addEventListener("pointermove", (event) => {
            if (event.pointerType === "mouse" && event.buttons === 1) {
                seekTo(event);
            }
        });
        this.chances = { a: html("b"), b: html("b") };
        const [first, second] = SEATS.map((seat) => {
            const name = html("bdi", {}, names[seat]);
            return div(`chance seat-${seat}`, seatFlag(seat), name, this.chances[seat]);
        });
        const key = div("chances", first, html("span", {}, _("Chance to win")), second);
        this.element = html("div", { id: "chart" }, key, picture);
        this.element.hidden = !frames[0].win;
    }

    /** @param {number} move */
    draw(move) {
        this.cursor.setAttribute("transform", `translate(${move * this.step})`);
        for (const seat of SEATS) {
            this.chances[seat].textContent = this.frames[move].win?.[seat] ?? "";
        }
    }
}
