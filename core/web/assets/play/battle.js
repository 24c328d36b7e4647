// The screen of a battle, for a player or a spectator.

import { SEATS, otherSeat } from "../shared/cells.js";
import { div, find, html } from "../shared/dom.js";
import { briefOf, strikesOn, tagsOn } from "../shared/history.js";
import { iconButton } from "../shared/icons.js";
import { marksOf } from "../shared/marks.js";
import { Panel, seatFlag } from "../shared/panel.js";
import { _ } from "../shared/texts.js";
import { Aiming, targetOf } from "./aiming.js";
import { endingCard } from "./ending.js";
import { notify } from "./parts.js";
import { Playback } from "./playback.js";
import { redraw } from "./redraw.js";
import { statusOfGame } from "./status.js";

export class Battle {
    /**
     * @param {Connection} connection
     * @param {import("./status.js").StatusBar} status
     */
    constructor(connection, status) {
        const { seat, page } = connection.view;
        const draw = () => this.draw();
        /** @param {Seat} it */
        const panel = (it) => new Panel(page.rules, it, "");
        this.connection = connection;
        this.status = status;
        this.panels = { a: panel("a"), b: panel("b") };
        this.enemy = otherSeat(seat ?? "a");
        const [own, enemy] = [this.panels[seat ?? "a"], this.panels[this.enemy]];
        this.aiming = seat && new Aiming(connection, draw, enemy.board.grid);
        this.playback = new Playback(connection, this.panels, draw);
        // On a small screen one grid is large: the enemy's, unless they are swapped.
        const swap = () => this.enlarge(this.panels.a.element.matches(".small") ? "a" : "b");
        this.swap = iconButton("swap", _("Swap the grids"), swap, { class: "round plain" });
        this.top = div("top");
        this.actions = div("row actions");
        this.list = html("ol", { id: "log", tabindex: 0, "aria-labelledby": "log-title" });

        for (const it of SEATS) {
            this.panels[it].board.grid.listen(
                (cell, how) => this.pick(it, cell, how),
                (cell) => it === targetOf(connection.view) && this.aiming?.steer(cell),
            );
        }
        enemy.board.element.addEventListener("contextmenu", (event) => {
            const cell = enemy.board.grid.cellUnder(event);
            if (cell !== null && this.aiming?.cyclePencil(cell)) {
                event.preventDefault();
            }
        });
        own.element.classList.add("own", "small");
        enemy.element.classList.add("enemy");
        const heading = div("heading", html("h2", { id: "log-title" }, _("Last shots")), this.swap);
        const log = html("section", { class: "log" }, heading, this.list);
        this.element = div("battle", this.top, enemy.element, this.actions, own.element, log);
    }

    focus() {
        this.panels[targetOf(this.connection.view)].board.grid.focus();
    }

    /** @param {Seat} large */
    enlarge(large) {
        SEATS.forEach((it) => this.panels[it].element.classList.toggle("small", it !== large));
    }

    /** @param {string} key */
    press(key) {
        return key === "p" && this.aiming?.cyclePencil(this.panels[this.enemy].board.grid.cursor);
    }

    /**
     * @param {Seat} seat
     * @param {number} cell
     * @param {string} how
     */
    pick(seat, cell, how) {
        const { element, board } = this.panels[seat];
        if (element.matches(".small") && how !== "key" && this.swap.offsetParent) {
            this.enlarge(seat);
        } else if (this.aiming?.pick(seat, cell, how)) {
            this.playback.hurried = this.playback.running;
        } else if (tagsOn(this.connection.log, seat).has(cell)) {
            notify(board.grid.cells[cell].getAttribute("aria-label") ?? "");
        }
    }

    /** @param {View} before */
    update(before) {
        this.aiming?.update(before);
        return this.playback.catchUp();
    }

    draw() {
        const { connection, aiming, status, element } = this;
        const { view } = connection;
        const log = connection.log.slice(0, this.playback.count);
        const isCurrent = !this.playback.running && log.length === connection.log.length;
        const over = view.finished && isCurrent;
        if (connection.left.aborted) {
            return;
        }
        SEATS.forEach((seat) => this.drawPanel(seat, log));
        for (const entry of log.slice(this.list.children.length)) {
            const brief = briefOf(view.page.rules, view.page.names, entry);
            this.list.prepend(html("li", {}, seatFlag(entry.seat), brief));
        }
        status.say(
            isCurrent ? statusOfGame(view) : status.text,
            isCurrent && view.page.choices.length > 0,
        );
        redraw(this.top, over ? endingCard(connection) : status.element);
        redraw(this.actions, ...(aiming && !over ? aiming.buttons() : []));
        if (over !== element.matches(".over") && element.classList.toggle("over")) {
            find("#ending").focus();
        }
        // The reader's own grid comes forward while a cell of it is owed, and the enemy's afterwards.
        if (isCurrent && (targetOf(view) !== this.enemy) !== element.matches(".revealing")) {
            element.classList.toggle("revealing");
            this.enlarge(targetOf(view));
            this.focus();
        }
    }

    /**
     * @param {Seat} seat
     * @param {Entry[]} log
     */
    drawPanel(seat, log) {
        const { view } = this.connection;
        const [panel, side] = [this.panels[seat], this.playback.sides[seat]];
        const aiming = seat === targetOf(view) ? this.aiming : null;
        const choices = new Set(aiming && view.page.choices);
        const last = log
            .map((it) => strikesOn(it, seat))
            .filter((it) => it.length > 0)
            .at(-1);
        panel.rename(seat === view.seat ? _("Your fleet") : view.page.names[seat]);
        panel.draw(side, {
            marks: this.playback.struck[seat],
            signs: [
                ["last", last?.map(([cell]) => cell) ?? []],
                ...(this.aiming?.signsOn(seat, marksOf(side)) ?? []),
            ],
            tags: tagsOn(log, seat),
            heat: aiming?.heatShown ? aiming.hint?.heat : null,
        });
        panel.board.grid.light(aiming?.aimed ?? []);
        panel.board.grid.cells.forEach((it, cell) =>
            it.classList.toggle("choice", choices.has(cell)),
        );
    }
}
