// The fleet of one's own rules: a row for each kind of ship, and a grid to draw one on.

import { ARROWS, Board, Layer, bareGrid } from "../shared/board.js";
import { boundsOf, upTo } from "../shared/cells.js";
import { button, div, enable, find, html, setAttributes, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { signName } from "../shared/marks.js";
import { CELL, atPoint, box, framedCells } from "../shared/shapes.js";
import { shipPicture } from "../shared/ships.js";
import { _ } from "../shared/texts.js";
import { closeDialog, openDialog } from "../shared/widgets.js";
import { field, numberControl, textControl } from "./fields.js";
import { dialogButton, note } from "./parts.js";

/** @typedef {{ship: VariantShip, count: number}} Kind */

/** @type {(ship: VariantShip) => Point[]} */
function pointsOf({ size = 0, shape = ["X".repeat(size)] }) {
    return shape.flatMap((row, y) =>
        [...row].flatMap((mark, x) => (mark === "." ? [] : [/** @type {Point} */ ([x, y])])),
    );
}

/** @type {(points: Point[], name?: string) => VariantShip} */
function shipOf(points, name) {
    const { left, top, width, height } = boundsOf(points);
    const rows = upTo(height).map(() => Array(width).fill("."));
    points.forEach(([x, y]) => (rows[y - top][x - left] = "X"));
    const shape = rows.map((row) => row.join(""));
    const straight = points.length === width * height && Math.min(width, height) === 1;
    return { size: points.length, ...(name && { name }), ...(!straight && { shape }) };
}

/** @param {Point[]} points While it is being drawn a ship may be in parts, each of which gets a hull. */
function picturesOf(points, name = "") {
    const loose = new Set(points.map(String));
    /** @type {(x: number, y: number) => Point[]} */
    const takePart = (x, y) =>
        loose.delete(`${x},${y}`)
            ? [[x, y], ...Object.values(ARROWS).flatMap(([u, v]) => takePart(x + u, y + v))]
            : [];
    const parts = points.map(([x, y]) => takePart(x, y)).filter((part) => part.length > 0);
    return [
        ...points.map((point) => atPoint(point, box("drawn", 0, 0, CELL - 2, CELL - 2, 4))),
        ...parts.map((part) => shipPicture(part, name)),
    ];
}

export class FleetList {
    /** @param {(fleet: VariantShip[]) => void} changed */
    constructor(changed) {
        this.changed = () => changed(this.fleet());
        /** @type {Kind[]} Two that come to be alike stay apart, so that no row jumps. */
        this.kinds = [];
        /** It is shown where a ship is drawn. */
        this.fault = html("p", { class: "fault", role: "status" });
    }

    fleet() {
        return this.kinds.flatMap(({ ship, count }) => upTo(count).map(() => ship));
    }

    /** @param {VariantShip[]} fleet */
    list(fleet) {
        if (JSON.stringify(fleet) !== JSON.stringify(this.fleet())) {
            const keys = fleet.map((ship) => JSON.stringify([ship.size, ship.name, ship.shape]));
            this.kinds = [...new Set(keys)].map((key) => ({
                ship: fleet[keys.indexOf(key)],
                count: keys.filter((it) => it === key).length,
            }));
        }
        return html(
            "ul",
            { id: "ships", class: "stack" },
            ...this.kinds.map((it, i) => this.row(it, i)),
        );
    }

    /**
     * @param {Kind} kind
     * @param {number} number
     */
    row(kind, number) {
        const points = pointsOf(kind.ship);
        const label = kind.ship.name || _("ship of {size}", { size: points.length });
        const picture = framedCells(points, ...picturesOf(points, kind.ship.name));
        const words = html("span", { class: "heading" }, html("bdi", {}, label), icon("pencil"));
        const open = button({ class: "kind wrap" }, () => this.openDrawing(kind), picture, words);
        /** @param {number} count */
        const recount = (count) => ((kind.count = count), this.changed());
        const count = numberControl(`count-${number}`, kind.count, recount, {
            label,
            lowest: 0,
            highest: 100,
        });
        setAttributes(picture, { "aria-hidden": true, opacity: kind.count > 0 ? 1 : 0.3 });
        return html("li", { class: "row" }, open, count);
    }

    addShip() {
        const kind = { ship: { size: 2 }, count: 1 };
        this.kinds.push(kind);
        this.changed();
        this.openDrawing(kind);
    }

    /** @param {Kind} kind Each tap changes it at once. */
    openDrawing(kind) {
        const bounds = boundsOf(pointsOf(kind.ship));
        const grid = bareGrid(Math.max(7, bounds.width + 2), Math.max(4, bounds.height + 2));
        const board = new Board(grid, _("Draw the ship"));
        const layer = new Layer("drawing");
        const cells = new Set(pointsOf(kind.ship).map(([x, y]) => (y + 1) * grid.width + x + 1));
        const done = button({ id: "done", class: "primary" }, closeDialog, _("Done"));
        const reshape = (name = kind.ship.name) => {
            const points = cells.size > 0 ? board.pointsOf([...cells]) : pointsOf(kind.ship);
            kind.ship = shipOf(points, name);
            draw();
            this.changed();
        };
        function draw() {
            const [points, { name }] = [board.pointsOf([...cells]), kind.ship];
            layer.show([[`${points} ${name}`, () => svg("g", {}, ...picturesOf(points, name))]]);
            board.grid.cells.forEach((unused, cell) =>
                board.grid.describe(cell, [cells.has(cell) ? signName("ship") : _("open sea")]),
            );
            enable(done, cells.size > 0);
        }
        board.effects.before(layer.element);
        board.grid.listen((cell) => {
            cells.delete(cell) || cells.add(cell);
            reshape();
        });
        const name = textControl("ship-name", kind.ship.name, reshape);
        const remove = () => {
            this.kinds = this.kinds.filter((it) => it !== kind);
            this.changed();
            find("#add-ship").focus();
        };
        draw();
        openDialog(
            _("Draw the ship"),
            note(_("Tap a cell to add it to the ship. Tap it again to take it away.")),
            board.frame,
            field(_("Its name, if you like"), name),
            div("row", dialogButton({ id: "remove-ship" }, remove, _("Remove")), done),
            this.fault,
        ).id = "drawing";
    }
}
