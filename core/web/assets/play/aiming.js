// Choosing cells: a shot, a volley or a cell to give away; and hints and pencil marks.

import { cellName, latinName, otherSeat, pointOf } from "../shared/cells.js";
import { button, div, enable, fill, html, setPressed } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { _, withCells } from "../shared/texts.js";
import { notify, speak, tool } from "./parts.js";

export class Aiming {
    /**
     * @param {import("./connection.js").Connection} connection
     * @param {View} view
     * @param {Seat} seat The reader's.
     * @param {() => void} changed
     * @param {import("../shared/board.js").Board["grid"]} grid The enemy's.
     */
    constructor(connection, view, seat, changed, grid) {
        this.connection = connection;
        this.view = view;
        this.seat = seat;
        this.changed = changed;
        this.grid = grid;
        this.aimed = (connection.notes().aimed ?? []).filter(
            (cell) => view.phase === "answering" || view.page.choices.includes(cell),
        );
        /** @type {number | null} Where the arrow keys have led, since the last shot. */
        this.steered = null;
        this.pencilling = false;
        /** @type {"shot" | "hint" | null} What the server has yet to answer. */
        this.pending = null;
        /** @type {Hint | null} It holds until the enemy's grid changes. */
        this.hint = null;
        this.heatShown = false;

        this.hintButton = tool("hint", _("Hint"), "h", () => this.takeHint());
        this.heatButton = tool("heat", _("Odds"), "o", () => this.toggleHeat());
        this.pencilButton = tool("pencil", _("Pencil"), null, () => this.togglePencil());
        const primary = { id: "fire", class: "primary", "aria-keyshortcuts": "f" };
        this.fire = button(primary, () => this.send());
        const helps =
            view.players[otherSeat(seat)].kind === "script"
                ? [this.hintButton, this.heatButton]
                : [];
        this.element = div("row actions", ...helps, this.pencilButton, this.fire);
    }

    revealing() {
        return this.view.phase === "revealing" && this.view.turn === this.seat;
    }

    /** The seat on whose grid cells are chosen. */
    target() {
        return this.revealing() ? this.seat : otherSeat(this.seat);
    }

    /** @param {View} view */
    update(view) {
        const target = this.target();
        const struck = view.page.sides[target].marks !== this.view.page.sides[target].marks;
        this.view = view;
        if (this.target() !== target) {
            this.steered = null;
        }
        if (struck || this.target() !== target || view.finished) {
            this.hint = null;
            // An action's result may come before the answer to its request.
            this.pending = null;
            this.aim([]);
        }
        this.steer(this.steered);
        this.refreshHeat();
    }

    /** @param {number[]} cells */
    aim(cells) {
        this.aimed = cells;
        this.connection.note({ aimed: cells });
    }

    /**
     * A single shot's aim follows the cursor, so that Enter and the button mean the same cell.
     * @param {number | null} cell
     */
    steer(cell) {
        const { choices, allowance } = this.view.page;
        this.steered = cell;
        if (cell !== null && !this.pending && allowance <= 1 && choices.length > 0) {
            this.aim(choices.includes(cell) ? [cell] : []);
        }
    }

    /**
     * A click fires a single shot at once. A finger only aims, as it slips easily, and so does Enter
     * on a cell that the page, and not the reader, put the cursor on.
     * @param {Seat} seat Whose grid.
     * @param {number} cell
     * @param {string} how
     * @returns {boolean} False if the cell cannot be chosen.
     */
    pick(seat, cell, how) {
        const { choices, allowance, rules } = this.view.page;
        if (this.pencilling && seat !== this.seat) {
            this.cyclePencil(cell);
            return true;
        }
        if (this.pending || seat !== this.target() || !choices.includes(cell)) {
            return false;
        }
        const again = this.aimed.includes(cell);
        this.steered = null;
        if (allowance <= 1) {
            this.aim([cell]);
            if (how === "mouse" || (how === "key" && again)) {
                this.send();
            }
        } else if (again || this.aimed.length < allowance) {
            this.aim(again ? this.aimed.filter((it) => it !== cell) : [...this.aimed, cell]);
            speak(`${cellName(rules, cell)}: ${this.aimed.length}/${allowance}`);
        } else {
            notify(_("The volley is full. Fire it, or take back a shot."));
        }
        this.changed();
        return true;
    }

    async send() {
        const cells = this.aimed.map((cell) => latinName(pointOf(this.view.page.rules, cell)));
        this.pending = "shot";
        this.changed();
        await this.connection.act(`${this.revealing() ? "reveals" : "fires"} ${cells.join(", ")}`);
        this.pending = null;
        this.changed();
        this.refreshHeat();
    }

    /** The server notes each hint in the replay, so one is asked for once. */
    async fetchHint() {
        if (!this.hint) {
            this.pending = "hint";
            this.changed();
            this.hint = await this.connection.post("hint");
            if (this.hint) {
                this.connection.accept(this.hint.view);
            }
            this.pending = null;
        }
        return this.hint;
    }

    /** A single shot is aimed at the hint. A volley keeps its cells, and is filled up. */
    async takeHint() {
        const hint = await this.fetchHint();
        const { allowance, rules } = this.view.page;
        if (hint) {
            const kept = allowance > 1 ? this.aimed : [];
            this.steered = null;
            this.aim([...new Set([...kept, ...hint.cells])].slice(0, allowance));
            this.grid.moveCursor(hint.cells[0]);
            const cells = hint.cells.map((cell) => cellName(rules, cell)).join(", ");
            (kept.length > 0 ? notify : speak)(_("Hint: {cells}", { cells }));
        }
        this.changed();
    }

    toggleHeat() {
        this.heatShown = !this.heatShown;
        this.changed();
        this.refreshHeat();
    }

    async refreshHeat() {
        if (this.heatShown && !this.hint && !this.pending && this.view.page.allowance > 0) {
            this.heatShown = (await this.fetchHint()) !== null && this.heatShown;
            this.changed();
        }
    }

    togglePencil() {
        this.pencilling = !this.pencilling;
        notify(
            this.pencilling ? _("Tap a cell to pencil it as a ship, as water, or not at all.") : "",
        );
        this.changed();
    }

    /** @param {number} cell */
    cyclePencil(cell) {
        const { [cell]: before, ...others } = this.connection.notes().pencil ?? {};
        /** @type {Record<number, Pencil> | false} */
        const mark = before !== "water" && { [cell]: before ? "water" : "ship" };
        this.connection.note({ pencil: { ...others, ...mark } });
        this.changed();
    }

    /**
     * @param {Seat} seat
     * @param {Mark[]} marks That seat's.
     * @returns {[import("../shared/marks.js").Sign, number[]][]}
     */
    signsOn(seat, marks) {
        const pencil = (seat !== this.seat && this.connection.notes().pencil) || {};
        const open = [...marks.keys()].filter((cell) => ["unknown", "shot"].includes(marks[cell]));
        return [
            ["pencil-ship", open.filter((cell) => pencil[cell] === "ship")],
            ["pencil-water", open.filter((cell) => pencil[cell] === "water")],
            ["aim", seat === this.target() ? this.aimed : []],
        ];
    }

    fireLabel() {
        const { allowance, rules, choices } = this.view.page;
        const verb = this.revealing() ? _("Reveal") : _("Fire");
        if (this.pending === "shot") {
            return _("On its way…");
        }
        if (allowance > 1) {
            return `${verb} ${this.aimed.length}/${allowance}`;
        }
        const prompt = choices.length > 0 ? _("Choose a cell") : verb;
        return this.aimed.length === 1 ? `${verb} ${cellName(rules, this.aimed[0])}` : prompt;
    }

    draw() {
        const { allowance, required, choices } = this.view.page;
        const enough = this.aimed.length >= Math.max(required, 1);
        fill(this.fire, icon("aim"), html("span", {}, ...withCells(this.fireLabel())));
        enable(
            this.fire,
            !this.pending && enough && this.aimed.every((it) => choices.includes(it)),
        );
        enable(this.hintButton, allowance > 0 && !this.pending);
        setPressed(this.heatButton, this.heatShown);
        setPressed(this.pencilButton, this.pencilling);
    }
}
