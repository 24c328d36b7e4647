// Choosing cells: a shot, a volley or a cell to give away; and hints and pencil marks.

import { cellName, otherSeat, pointOf } from "../shared/cells.js";
import { button, enable, fill, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveGame, savedGame } from "../shared/storage.js";
import { _, withCells } from "../shared/texts.js";
import { notify, speak } from "./notices.js";

/**
 * As files and the API spell it.
 * @param {Rules} rules
 * @param {number} cell
 */
function latinName(rules, cell) {
    const [x, y] = pointOf(rules, cell);
    return `${String.fromCharCode(65 + x)}${y + 1}`;
}

export class Aiming {
    /**
     * @param {import("./connection.js").Connection} connection
     * @param {View} view
     * @param {Seat} seat The reader's.
     * @param {() => void} changed
     */
    constructor(connection, view, seat, changed) {
        const saved = savedGame(connection.id);
        this.connection = connection;
        this.view = view;
        this.seat = seat;
        this.changed = changed;
        this.aimed = (saved.aimed ?? []).filter(
            (cell) => view.phase === "answering" || view.page.choices.includes(cell),
        );
        this.pencil = saved.pencil ?? {};
        this.pencilling = false;
        this.sending = false;
        /** @type {Hint | null} It holds until the enemy's grid changes. */
        this.hint = null;
        this.heatShown = false;

        this.buttons = {
            h: button(
                { id: "hint", class: "tool" },
                () => this.takeHint(),
                icon("hint"),
                _("Hint"),
            ),
            o: button(
                { id: "heat", class: "tool" },
                () => this.toggleHeat(),
                icon("heat"),
                _("Odds"),
            ),
            pencil: button(
                { id: "pencil", class: "tool" },
                () => this.togglePencil(),
                icon("pencil"),
                _("Pencil"),
            ),
            f: button({ id: "fire", class: "primary" }, () => this.send()),
        };
        const { h, o, pencil, f } = this.buttons;
        h.hidden = o.hidden = view.players[otherSeat(seat)].kind !== "script";
        this.element = html("div", { class: "row actions" }, h, o, pencil, f);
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
        const changed = view.page.sides[target].marks !== this.view.page.sides[target].marks;
        this.view = view;
        if (changed || this.target() !== target || view.phase === "over") {
            this.hint = null;
            // An action's result may come before the answer to its request.
            this.sending = false;
            this.aim([]);
        }
        this.refreshHeat();
    }

    /** @param {number[]} cells */
    aim(cells) {
        this.aimed = cells;
        saveGame({ id: this.connection.id, aimed: cells });
    }

    /**
     * A click or Enter fires a single shot at once. A finger only aims, as it slips easily.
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
        if (this.sending || seat !== this.target() || !choices.includes(cell)) {
            return false;
        }
        const others = this.aimed.filter((it) => it !== cell);
        if (allowance <= 1) {
            this.aim([cell]);
        } else if (others.length < allowance) {
            this.aim(others.length < this.aimed.length ? others : [...others, cell]);
            speak(`${cellName(rules, cell)}: ${this.aimed.length}/${allowance}`);
        } else {
            notify(_("The volley is full. Fire it, or take back a shot."));
        }
        if (allowance <= 1 && (how === "mouse" || how === "key")) {
            this.send();
        }
        this.changed();
        return true;
    }

    complete() {
        const { required, choices } = this.view.page;
        const enough = this.aimed.length >= Math.max(required, 1);
        return !this.sending && enough && this.aimed.every((cell) => choices.includes(cell));
    }

    async send() {
        const cells = this.aimed.map((cell) => latinName(this.view.page.rules, cell)).join(", ");
        this.sending = true;
        this.changed();
        await this.connection.act(`${this.revealing() ? "reveals" : "fires"} ${cells}`);
        this.sending = false;
        this.changed();
        this.refreshHeat();
    }

    /** The server notes each hint in the replay, so one is asked for once. */
    async fetchHint() {
        if (!this.hint) {
            this.sending = true;
            this.changed();
            this.hint = await this.connection.hint();
            this.sending = false;
        }
        return this.hint;
    }

    async takeHint() {
        const hint = await this.fetchHint();
        if (hint) {
            this.aim(hint.cells);
            const cells = hint.cells.map((cell) => cellName(this.view.page.rules, cell)).join(", ");
            speak(_("Hint: {cells}", { cells }));
        }
        this.changed();
    }

    toggleHeat() {
        this.heatShown = !this.heatShown;
        this.changed();
        this.refreshHeat();
    }

    async refreshHeat() {
        if (this.heatShown && !this.hint && !this.sending && this.view.page.allowance > 0) {
            this.heatShown = (await this.fetchHint()) !== null && this.heatShown;
            this.changed();
        }
    }

    togglePencil() {
        this.pencilling = !this.pencilling;
        if (this.pencilling) {
            notify(_("Tap a cell to pencil it as a ship, as water, or not at all."));
        }
        this.changed();
    }

    /** @param {number} cell */
    cyclePencil(cell) {
        const { [cell]: before, ...others } = this.pencil;
        this.pencil = others;
        if (before !== "water") {
            this.pencil[cell] = before ? "water" : "ship";
        }
        saveGame({ id: this.connection.id, pencil: this.pencil });
        this.changed();
    }

    /**
     * @param {Seat} seat
     * @param {Mark[]} marks That seat's.
     * @returns {[import("../shared/marks.js").Sign, number[]][]}
     */
    signsOn(seat, marks) {
        const open = Object.keys(seat === this.seat ? {} : this.pencil)
            .map(Number)
            .filter((cell) => marks[cell] === "unknown" || marks[cell] === "shot");
        return [
            ["pencil-ship", open.filter((cell) => this.pencil[cell] === "ship")],
            ["pencil-water", open.filter((cell) => this.pencil[cell] === "water")],
            ["aim", seat === this.target() ? this.aimed : []],
        ];
    }

    draw() {
        const { allowance, rules } = this.view.page;
        const { h, o, pencil, f } = this.buttons;
        const verb = this.revealing() ? _("Reveal") : _("Fire");
        const cell = this.aimed.length === 1 ? cellName(rules, this.aimed[0]) : "";
        const detail = allowance > 1 ? `${this.aimed.length}/${allowance}` : cell;
        const prompt = !detail && this.view.page.choices.length > 0;
        fill(
            f,
            icon("aim"),
            html("span", {}, ...withCells(prompt ? _("Choose a cell") : `${verb} ${detail}`)),
        );
        enable(f, this.complete());
        enable(h, allowance > 0 && !this.sending);
        o.setAttribute("aria-pressed", String(this.heatShown));
        pencil.setAttribute("aria-pressed", String(this.pencilling));
    }
}
