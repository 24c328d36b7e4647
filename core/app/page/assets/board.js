// One side's grid: a picture, and the same in a table for screen readers.

const CELL = 20;

/**
 * A ship lying across, with its stern at the origin.
 * @param {number} length
 */
function hullPath(length) {
    if (length === 1) {
        return "M6 3.5H10Q15.5 4.5 18.5 10Q15.5 15.5 10 16.5H6Q2 16.5 2 10T6 3.5Z";
    }
    const bow = length * CELL - 1;
    return (
        `M7 2.5H${bow - 14}Q${bow - 4} 3 ${bow} 10Q${bow - 4} 17 ${bow - 14} 17.5H7` +
        "Q1.5 17.5 1.5 10T7 2.5Z"
    );
}

class Board {
    /**
     * @param {Game} game
     * @param {Seat} seat
     */
    constructor(game, seat) {
        this.game = game;
        this.seat = seat;
        this.side = game.sides[seat];
        this.root = find(`#side-${seat}`);
        this.width = game.columns.length;
        this.cells = Array.from({ length: this.width * game.height }, (_, i) => this.makeCell(i));
        this.hulls = this.side.ships.map((ship) => this.makeHull(ship));
        this.tally = this.side.ships.map((ship) => this.makeTally(ship));
        this.rings = svg("g", {});
        for (const { cell, length, down } of this.side.ships) {
            for (let i = 0; i < length; i++) {
                this.cells[cell + i * (down ? this.width : 1)].holds = game.words.ship;
            }
        }
        for (const cell of this.side.mines) {
            this.cells[cell].holds = game.words.hiddenMine;
        }
        find(".tally", this.root).append(...this.tally);
        find(".grid", this.root).append(this.makePicture(), this.makeTable());
    }

    /** @param {number} cell */
    square(cell) {
        const x = (cell % this.width) * CELL;
        return { x, y: Math.floor(cell / this.width) * CELL, width: CELL, height: CELL };
    }

    /** @param {number} cell */
    makeCell(cell) {
        const square = this.square(cell);
        const tip = svg("title", {});
        return {
            name: this.game.columns[square.x / CELL] + (square.y / CELL + 1),
            holds: "",
            drawn: "",
            tip,
            heat: svg("rect", square, tip),
            mark: svg("use", square),
            percent: svg("text", { x: square.x + CELL / 2, y: square.y + CELL / 2 }),
            spoken: html("td", {}),
        };
    }

    /** @param {Ship} ship */
    makeHull(ship) {
        const { x, y } = this.square(ship.cell);
        const transform = `translate(${x} ${y})` + (ship.down ? " rotate(90 10 10)" : "");
        return svg("path", { class: "hull", d: hullPath(ship.length), transform });
    }

    /** @param {Ship} ship */
    makeTally({ length }) {
        return svg(
            "svg",
            { viewBox: `0 0 ${length * CELL} ${CELL}`, width: length * 11, height: 11 },
            svg("path", { d: hullPath(length) }),
        );
    }

    makePicture() {
        const { columns, height } = this.game;
        const sea = { width: this.width * CELL, height: height * CELL };
        // Labels keep their size on the screen as the grid grows, as far as a cell has room.
        const font = Math.min(13, Math.max(5, 2.5 + 0.5 * Math.max(this.width, height)));
        const margin = font * 1.8;
        const labels = svg("g", { class: "labels", "font-size": font });
        let lines = "";
        columns.forEach((letter, i) => {
            labels.append(svg("text", { x: (i + 0.5) * CELL, y: -margin / 2 }, letter));
            lines += i > 0 ? `M${i * CELL} 0v${sea.height}` : "";
        });
        for (let i = 0; i < height; i++) {
            labels.append(svg("text", { x: -margin / 2, y: (i + 0.5) * CELL }, String(i + 1)));
            lines += i > 0 ? `M0 ${i * CELL}h${sea.width}` : "";
        }
        const mines = this.side.mines.map((cell) =>
            svg("use", { ...this.square(cell), href: "#mark-hidden-mine", class: "secret" }),
        );
        const viewBox = [-margin, -margin, sea.width + margin + 2, sea.height + margin + 2];
        const picture = svg(
            "svg",
            { viewBox: viewBox.join(" "), "aria-hidden": "true" },
            labels,
            svg("rect", { class: "sea", ...sea, rx: 2 }),
            svg("g", { class: "heat" }, ...this.cells.map((cell) => cell.heat)),
            svg("path", { class: "lines", d: lines }),
            ...this.hulls,
            ...mines,
            svg("g", { class: "marks" }, ...this.cells.map((cell) => cell.mark)),
            svg("g", { class: "percents" }, ...this.cells.map((cell) => cell.percent)),
            this.rings,
        );
        picture.style.maxWidth = `${viewBox[2] * 3.5}px`;
        return picture;
    }

    makeTable() {
        const letters = this.game.columns.map((letter) => html("th", { scope: "col" }, letter));
        const table = html(
            "table",
            { "aria-labelledby": `name-${this.seat}` },
            html("tr", {}, html("td", {}), ...letters),
        );
        for (let row = 0; row < this.game.height; row++) {
            const cells = this.cells.slice(row * this.width, (row + 1) * this.width);
            table.append(
                html(
                    "tr",
                    {},
                    html("th", { scope: "row" }, String(row + 1)),
                    ...cells.map((cell) => cell.spoken),
                ),
            );
        }
        return html("div", { class: "spoken" }, table);
    }

    /**
     * @param {Frame} frame
     * @param {Layers} layers
     */
    draw(frame, layers) {
        const position = this.side.positions[frame.positions[this.seat]];
        const placed = position.sunk !== "";
        this.root.classList.toggle("unplaced", !placed);
        this.hulls.forEach((hull, i) => {
            const sunk = position.sunk[i] === "1";
            hull.classList.toggle("sunk", sunk);
            hull.classList.toggle("secret", !sunk);
            this.tally[i].classList.toggle("sunk", sunk);
        });
        const afloat = this.side.ships.filter((_, i) => position.sunk[i] === "0");
        find(".afloat b", this.root).textContent = String(afloat.length);
        find(".afloat .spoken", this.root).textContent = afloat.map((s) => s.length).join(", ");
        find(".estimate", this.root).hidden = position.exact || !layers.heat;
        this.drawCells(position, { ...layers, fleets: layers.fleets && placed });
        this.drawRings(frame, layers);
    }

    /**
     * @param {Position} position
     * @param {Layers} layers
     */
    drawCells(position, layers) {
        const heat = this.cells.map((_, i) =>
            layers.heat ? parseInt(position.heat.slice(2 * i, 2 * i + 2), 16) : 0,
        );
        // The colours stretch to the likeliest cell, but only part of the way if it is unlikely.
        const likeliest = Math.max(1, ...heat);
        const hottest = Math.max(likeliest, Math.sqrt(30 * likeliest));
        this.cells.forEach((cell, i) => {
            const mark = this.game.marks[Number(position.marks[i])];
            const unknown = mark.id === "unknown";
            const chance = heat[i] ? `${position.exact ? "" : "~"}${heat[i]}%` : "";
            const holds = layers.fleets && unknown ? cell.holds : "";
            const spoken = [holds || mark.name, chance].filter(Boolean).join(", ");
            const warmth = ((heat[i] / hottest) ** 1.3).toFixed(2);
            if (cell.drawn !== spoken + warmth) {
                cell.drawn = spoken + warmth;
                cell.heat.style.setProperty("--warmth", warmth);
                cell.mark.setAttribute("href", `#mark-${mark.id}`);
                cell.percent.textContent = unknown && heat[i] ? String(heat[i]) : "";
                cell.tip.textContent = `${cell.name}: ${spoken}`;
                cell.spoken.textContent = spoken;
            }
        });
    }

    /**
     * @param {Frame} frame
     * @param {Layers} layers
     */
    drawRings(frame, layers) {
        /** @type {(id: string, cell: number) => SVGElement} */
        const ring = (id, cell) => svg("use", { ...this.square(cell), href: `#mark-${id}` });
        const rings = [];
        const own = frame.seat === this.seat;
        for (const shot of frame.shots) {
            if (own ? shot.backfired : shot.answer !== "unfired") {
                rings.push(ring("last", shot.cell));
            }
            if (!own && layers.heat && shot.best !== shot.cell) {
                rings.push(ring("best", shot.best));
            }
        }
        if (own && frame.revealed !== null) {
            rings.push(ring("last", frame.revealed));
        }
        this.rings.replaceChildren(...rings);
    }
}
