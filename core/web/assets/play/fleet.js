// The fleet of one's own rules: a row for each kind of ship, and a grid to draw one on.

import { ARROWS, Board, Layer } from "../shared/board.js";
import { boundsOf, pointOf } from "../shared/cells.js";
import { button, div, enable, fill, html, setAttributes, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { signName } from "../shared/marks.js";
import { CELL, atPoint, box, viewBoxOf } from "../shared/shapes.js";
import { shipPicture } from "../shared/ships.js";
import { _ } from "../shared/texts.js";
import { closeDialog, openDialog } from "../shared/widgets.js";
import { field, numberControl, textControl } from "./fields.js";
import { note } from "./parts.js";

/** @typedef {{ship: VariantShip, count: number}} Kind */

/** @type {(count: number) => number[]} */
export const upTo = (count) => [...Array(count).keys()];

/**
 * A grid with nothing on it, for Board.
 * @param {number} width
 * @param {number} height
 * @param {string[]} letters As many as are known.
 */
export function bareGrid(width, height, letters = []) {
    const columns = upTo(width).map((x) => letters[x] ?? String.fromCharCode(65 + x));
    return /** @type {Rules} */ ({ width, height, columns, islands: upTo(0) });
}

/** @type {(ship: VariantShip) => Point[]} */
function pointsOf({ size = 0, shape = ["X".repeat(size)] }) {
    return shape.flatMap((row, y) =>
        [...row].flatMap((mark, x) => (mark === "." ? [] : [/** @type {Point} */ ([x, y])])),
    );
}

/** @type {(points: Point[], name?: string) => VariantShip} */
function shipOf(points, name) {
    const { left, top, width, height } = boundsOf(points);
    const drawn = new Set(points.map(([x, y]) => `${x - left} ${y - top}`));
    const shape = upTo(height).map((y) =>
        upTo(width)
            .map((x) => (drawn.has(`${x} ${y}`) ? "X" : "."))
            .join(""),
    );
    const straight = points.length === width * height && Math.min(width, height) === 1;
    return { size: points.length, ...(name && { name }), ...(!straight && { shape }) };
}

/**
 * While it is being drawn a ship may be in parts, each of which gets a hull.
 * @param {Point[]} points
 * @param {string} name
 */
function picturesOf(points, name = "") {
    const loose = new Map(points.map((point) => [String(point), point]));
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

/** @param {VariantShip[]} fleet */
function kindsOf(fleet) {
    /** @type {Map<string, Kind>} */
    const kinds = new Map();
    for (const ship of fleet) {
        const key = JSON.stringify([ship.size, ship.name, ship.shape]);
        kinds.set(key, { ship, count: (kinds.get(key)?.count ?? 0) + 1 });
    }
    return [...kinds.values()];
}

export class FleetList {
    /** @param {(fleet: VariantShip[]) => void} changed */
    constructor(changed) {
        this.changed = changed;
        /** @type {Kind[]} Two that come to be alike stay apart, so that no row jumps. */
        this.kinds = [];
        /** @type {(() => void)[]} */
        this.rows = [];
        this.list = html("ul", { id: "ships" });
        this.fault = html("p", { class: "fault" });
        this.add = button({ id: "add-ship" }, () => this.addShip(), icon("plus"), _("Add a ship"));
    }

    fleet() {
        return this.kinds.flatMap(({ ship, count }) => upTo(count).map(() => ship));
    }

    /** @param {VariantShip[]} fleet */
    draw(fleet) {
        if (JSON.stringify(fleet) !== JSON.stringify(this.fleet())) {
            this.listKinds(kindsOf(fleet));
        }
        this.rows.forEach((draw) => draw());
    }

    /** @param {Kind[]} kinds */
    listKinds(kinds) {
        this.kinds = kinds;
        this.rows = [];
        fill(this.list, ...kinds.map((kind, i) => this.row(kind, i)));
    }

    /**
     * @param {Kind} kind
     * @param {number} number
     */
    row(kind, number) {
        const open = button({ class: "kind" }, () => this.openDrawing(kind));
        const count = numberControl(`count-${number}`, _("Ships"), { highest: 100 }, (value) => {
            kind.count = value;
            this.changed(this.fleet());
        });
        const item = html("li", {}, open, setAttributes(count.element, { role: "group" }));
        /** @type {VariantShip} */
        let shown;
        this.rows.push(() => {
            count.draw(kind.count);
            item.classList.toggle("none", kind.count === 0);
            if (shown !== kind.ship) {
                shown = kind.ship;
                const points = pointsOf(shown);
                const { width, height } = boundsOf(points);
                const frame = { viewBox: viewBoxOf(width, height), "aria-hidden": true };
                const picture = svg("svg", frame, ...picturesOf(points, shown.name));
                const label = shown.name || _("ship of {size}", { size: points.length });
                picture.style.setProperty("--cells", String(width));
                fill(open, picture, html("span", {}, html("bdi", {}, label), icon("pencil")));
                count.element.setAttribute("aria-label", label);
            }
        });
        return item;
    }

    addShip() {
        const kind = { ship: { size: 2 }, count: 1 };
        this.listKinds([...this.kinds, kind]);
        this.changed(this.fleet());
        this.openDrawing(kind);
    }

    /** @param {Kind} kind Each tap changes it at once. */
    openDrawing(kind) {
        const bounds = boundsOf(pointsOf(kind.ship));
        const grid = bareGrid(Math.max(7, bounds.width + 2), Math.max(4, bounds.height + 2));
        const board = new Board(grid, _("Draw the ship"));
        const layer = new Layer("drawing");
        const cells = new Set(pointsOf(kind.ship).map(([x, y]) => (y + 1) * grid.width + x + 1));
        const draw = () => {
            const points = board.pointsOf([...cells]);
            const picture = () => svg("g", {}, ...picturesOf(points, kind.ship.name));
            layer.show([[`${points} ${kind.ship.name}`, picture]]);
            board.grid.cells.forEach((unused, cell) =>
                board.grid.describe(cell, [cells.has(cell) ? signName("ship") : _("open sea")]),
            );
            enable(done, cells.size > 0);
        };
        /** @param {VariantShip} ship */
        const change = (ship) => {
            kind.ship = ship;
            this.changed(this.fleet());
            draw();
        };
        board.effects.before(layer.element);
        board.grid.listen((cell) => {
            if (!cells.delete(cell)) {
                cells.add(cell);
            }
            const points = [...cells].map((it) => pointOf(grid, it));
            change(points.length > 0 ? shipOf(points, kind.ship.name) : kind.ship);
        });
        const name = textControl("ship-name", (it) => change(shipOf(pointsOf(kind.ship), it)));
        const remove = () => {
            closeDialog();
            this.listKinds(this.kinds.filter((it) => it !== kind));
            this.changed(this.fleet());
            this.add.focus();
        };
        const done = button({ id: "done", class: "primary" }, closeDialog, _("Done"));
        draw();
        const dialog = openDialog(
            _("Draw the ship"),
            note(_("Tap a cell to add it to the ship. Tap it again to take it away.")),
            board.framed(),
            field(_("Its name, if you like"), name, kind.ship.name),
            div("row", button({ id: "remove-ship" }, remove, _("Remove")), done),
            this.fault,
        );
        dialog.id = "drawing";
    }
}
