// Choosing cells: a shot, a volley or a cell to give away; and hints and pencil marks.

import { cellName, latinName, otherSeat, pointOf } from "../shared/cells.js";
import { button, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { _, withCells } from "../shared/texts.js";
import { notify, speak, tool } from "./parts.js";

/** @param {View} view */
const isRevealing = ({ phase, turn, seat }) => phase === "revealing" && turn === seat;

/** @param {View} view The seat on whose grid cells are chosen. */
export const targetOf = (view) => (isRevealing(view) && view.seat) || otherSeat(view.seat ?? "a");

export class Aiming {
    /**
     * @param {Connection} connection
     * @param {() => void} changed
     * @param {import("../shared/board.js").Board["grid"]} grid The enemy's.
     */
    constructor(connection, changed, grid) {
        const { phase, page } = connection.view;
        this.connection = connection;
        this.changed = changed;
        this.grid = grid;
        this.aimed = (connection.notes().aimed ?? []).filter(
            (cell) => phase === "answering" || page.choices.includes(cell),
        );
        /** @type {number | null} Where the arrow keys have led, since the last shot. */
        this.steered = null;
        this.pencilling = false;
        /** @type {"shot" | "hint" | null} What the server has yet to answer. */
        this.pending = null;
        /** @type {Hint | null} It holds until the enemy's grid changes. */
        this.hint = null;
        this.heatShown = false;
    }

    /** @param {View} before */
    update(before) {
        const { view } = this.connection;
        const target = targetOf(before);
        const struck = view.page.sides[target].marks !== before.page.sides[target].marks;
        if (struck || targetOf(view) !== target || view.finished) {
            this.hint = null;
            // An action's result may come before the answer to its request.
            this.pending = null;
            this.aim([]);
        }
        this.steer(targetOf(view) === target ? this.steered : null);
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
        const { choices, allowance } = this.connection.view.page;
        this.steered = cell;
        if (cell !== null && !this.pending && allowance <= 1 && choices.length > 0) {
            this.aim(choices.includes(cell) ? [cell] : []);
        }
        this.changed();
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
        const { view } = this.connection;
        const { choices, allowance, rules } = view.page;
        if (this.pencilling && seat !== view.seat) {
            return this.cyclePencil(cell);
        }
        if (this.pending || seat !== targetOf(view) || !choices.includes(cell)) {
            return false;
        }
        const again = this.aimed.includes(cell);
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
        this.steer(null);
        return true;
    }

    /**
     * @param {"shot" | "hint"} kind
     * @param {Promise<any>} asked
     */
    async wait(kind, asked) {
        this.pending = kind;
        this.changed();
        const answer = await asked;
        this.pending = null;
        return answer;
    }

    async send() {
        const { view } = this.connection;
        const cells = this.aimed.map((cell) => latinName(pointOf(view.page.rules, cell)));
        const action = `${isRevealing(view) ? "reveals" : "fires"} ${cells.join(", ")}`;
        await this.wait("shot", this.connection.act(action));
        this.refreshHeat();
    }

    /** The server notes each hint in the replay, so one is asked for once. */
    async fetchHint() {
        this.hint ??= await this.wait("hint", this.connection.post("hint"));
    }

    /** A single shot is aimed at the hint. A volley keeps its cells, and is filled up. */
    async takeHint() {
        await this.fetchHint();
        const { hint } = this;
        const { allowance, rules } = this.connection.view.page;
        if (hint) {
            const kept = allowance > 1 ? this.aimed : [];
            this.aim([...new Set([...kept, ...hint.cells])].slice(0, allowance));
            this.grid.moveCursor(hint.cells[0]);
            const cells = hint.cells.map((cell) => cellName(rules, cell)).join(", ");
            (kept.length > 0 ? notify : speak)(_("Hint: {cells}", { cells }));
        }
        this.steer(null);
    }

    async refreshHeat(shown = this.heatShown) {
        this.heatShown = shown;
        if (shown && !this.hint && !this.pending && this.connection.view.page.allowance > 0) {
            await this.fetchHint();
            this.heatShown &&= this.hint !== null;
        }
        this.changed();
    }

    togglePencil() {
        const how = _("Tap a cell to pencil it as a ship, as water, or not at all.");
        this.pencilling = !this.pencilling;
        notify(this.pencilling ? how : "");
        this.changed();
    }

    /** @param {number} cell */
    cyclePencil(cell) {
        const { [cell]: before, ...others } = this.connection.notes().pencil ?? {};
        /** @type {Record<number, Pencil> | false} */
        const mark = before !== "water" && { [cell]: before ? "water" : "ship" };
        this.connection.note({ pencil: { ...others, ...mark } });
        this.changed();
        return true;
    }

    /**
     * @param {Seat} seat
     * @param {Mark[]} marks That seat's.
     * @returns {[Sign, number[]][]}
     */
    signsOn(seat, marks) {
        const { view } = this.connection;
        const pencil = (seat !== view.seat && this.connection.notes().pencil) || {};
        const open = [...marks.keys()].filter((cell) => ["unknown", "shot"].includes(marks[cell]));
        return [
            ["pencil-ship", open.filter((cell) => pencil[cell] === "ship")],
            ["pencil-water", open.filter((cell) => pencil[cell] === "water")],
            ["aim", seat === targetOf(view) ? this.aimed : []],
        ];
    }

    fireLabel() {
        const { view } = this.connection;
        const { allowance, rules, choices } = view.page;
        const verb = isRevealing(view) ? _("Reveal") : _("Fire");
        if (this.pending === "shot") {
            return _("On its way…");
        }
        if (allowance > 1) {
            return `${verb} ${this.aimed.length}/${allowance}`;
        }
        const prompt = choices.length > 0 ? _("Choose a cell") : verb;
        return this.aimed.length === 1 ? `${verb} ${cellName(rules, this.aimed[0])}` : prompt;
    }

    buttons() {
        const { aimed, pending, heatShown, pencilling } = this;
        const { players, page } = this.connection.view;
        const helps = Object.values(players).some(({ kind }) => kind === "script");
        const isAimed =
            aimed.length >= Math.max(page.required, 1) &&
            aimed.every((it) => page.choices.includes(it));
        const hint = { "aria-disabled": page.allowance === 0 || pending !== null };
        const fire = { id: "fire", class: "primary", "aria-keyshortcuts": "f" };
        const label = [icon("aim"), html("span", {}, ...withCells(this.fireLabel()))];
        return [
            helps && tool("hint", _("Hint"), "h", () => this.takeHint(), hint),
            helps &&
                tool("heat", _("Odds"), "o", () => this.refreshHeat(!heatShown), {
                    "aria-pressed": heatShown,
                }),
            tool("pencil", _("Pencil"), null, () => this.togglePencil(), {
                "aria-pressed": pencilling,
            }),
            button(
                { ...fire, "aria-disabled": !isAimed || pending !== null },
                () => this.send(),
                ...label,
            ),
        ];
    }
}
