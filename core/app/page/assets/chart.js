// The game's course: each seat's hits, and the hits it could expect, move by move.

const CHART = { height: 210, left: 30, right: 12, top: 10, bottom: 24 };

/**
 * Round numbers from 0 up to `highest`, about `wanted` of them.
 * @param {number} highest
 * @param {number} wanted
 */
function ticks(highest, wanted) {
    const steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
    const step = steps.find((size) => highest / size <= wanted) ?? highest;
    return Array.from({ length: Math.floor(highest / step) + 1 }, (_, i) => i * step);
}

class Chart {
    /**
     * @param {Game} game
     * @param {(move: number) => void} seek
     */
    constructor(game, seek) {
        this.frames = game.frames;
        this.moves = Math.max(1, game.frames.length - 1);
        this.highest = Math.max(game.fleetCells, ...game.frames[game.frames.length - 1].expected);
        this.root = find("#chart");
        this.cursor = svg("path", { class: "cursor", d: `M0 ${CHART.top}V${this.y(0)}` });
        this.move = 0;
        this.width = 0;
        /** @param {PointerEvent} event */
        const point = (event) => {
            if (event.buttons === 1) {
                const x = event.clientX - this.root.getBoundingClientRect().left;
                seek(Math.round((x - this.x(0)) / (this.x(1) - this.x(0))));
            }
        };
        this.root.addEventListener("pointerdown", point);
        this.root.addEventListener("pointermove", point);
        this.layOut();
        addEventListener("resize", () => this.layOut());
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
        this.width = this.root.clientWidth;
        const axes = svg("g", { class: "axes" });
        for (const hits of ticks(this.highest, 5)) {
            axes.append(
                svg("path", { d: `M${this.x(0)} ${this.y(hits)}H${this.x(this.moves)}` }),
                svg("text", { x: CHART.left / 2 - 2, y: this.y(hits) }, String(hits)),
            );
        }
        for (const move of ticks(this.moves, this.width / 70)) {
            axes.append(svg("text", { x: this.x(move), y: CHART.height - 8 }, String(move)));
        }
        const size = { viewBox: `0 0 ${this.width} ${CHART.height}`, height: CHART.height };
        this.root.replaceChildren(
            svg("svg", size, axes, this.series(0), this.series(1), this.cursor),
        );
        this.draw(this.move);
    }

    /** @param {Seat} seat */
    series(seat) {
        /** @param {"hits" | "expected"} key */
        const line = (key) =>
            svg("polyline", {
                class: key,
                points: this.frames
                    .map((frame, i) => `${this.x(i)},${this.y(frame[key][seat])}`)
                    .join(" "),
            });
        const group = svg("g", { class: `seat-${seat}` }, line("expected"), line("hits"));
        this.frames.forEach((frame, i) => {
            if (frame.seat === seat && frame.shots.some((shot) => shot.answer === "sunk")) {
                const place = { x: this.x(i) - 6, y: this.y(frame.hits[seat]) - 6 };
                group.append(
                    svg("use", { ...place, width: 12, height: 12, href: `#flag-${seat}` }),
                );
            }
        });
        return group;
    }

    /** @param {number} move */
    draw(move) {
        this.move = move;
        this.cursor.setAttribute("transform", `translate(${this.x(move)})`);
    }
}
