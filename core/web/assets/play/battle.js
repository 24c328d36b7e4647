// The screen of a battle, for a player or a spectator.

import { SEATS, otherSeat } from "../shared/cells.js";
import { button, html } from "../shared/dom.js";
import { briefOf, strikesOn, tagsOn } from "../shared/history.js";
import { iconButton } from "../shared/icons.js";
import { marksOf } from "../shared/marks.js";
import { Panel, seatFlag } from "../shared/panel.js";
import { _ } from "../shared/texts.js";
import { Aiming } from "./aiming.js";
import { Ending } from "./ending.js";
import { notify } from "./notices.js";
import { Playback } from "./playback.js";
import { StatusLine, statusOfGame } from "./status.js";

/**
 * The cells that a seat's grid took in the latest run of shots at it.
 * @param {Entry[]} log
 * @param {Seat} seat
 */
function lastStruck(log, seat) {
    const volleys = log.filter((entry) => entry.shots.length > 0);
    const end = volleys.map((entry) => strikesOn(entry, seat).length > 0).lastIndexOf(true);
    return end < 0 ? [] : strikesOn(volleys[end], seat).map(([cell]) => cell);
}

export class Battle {
    /**
     * @param {import("./connection.js").Connection} connection
     * @param {View} view
     */
    constructor(connection, view) {
        const { rules, names } = view.page;
        /** @param {Seat} seat */
        const panel = (seat) =>
            new Panel(rules, seat, seat === view.seat ? _("Your fleet") : names[seat]);
        this.connection = connection;
        this.view = view;
        this.own = view.seat ?? "a";
        this.enemy = otherSeat(this.own);
        this.panels = { a: panel("a"), b: panel("b") };
        this.status = new StatusLine();
        this.ending = new Ending(connection);
        this.aiming = view.seat && new Aiming(connection, view, view.seat, () => this.draw());
        this.playback = new Playback(
            { a: this.panels.a.board, b: this.panels.b.board },
            view,
            connection.log,
            () => this.draw(),
        );
        this.list = html("ol", { id: "log", tabindex: 0, "aria-labelledby": "log-title" });
        this.claim = button({ id: "claim" }, () => connection.act("claims"), _("Claim the win"));
        /** On a narrow screen one grid is large: the enemy's, unless they are swapped. */
        this.swapped = false;
        this.swap = iconButton("swap", _("Swap the grids"), () => this.setSwapped(!this.swapped));

        for (const seat of SEATS) {
            const { grid } = this.panels[seat].board;
            grid.listen((cell, how) => this.pick(seat, cell, how));
            grid.element.addEventListener(
                "contextmenu",
                (event) => this.pencil(seat, grid.cellUnder(event)) && event.preventDefault(),
            );
        }
        this.element = html(
            "div",
            { class: "battle" },
            html("div", { class: "top" }, this.status.element, this.claim, this.ending.element),
            this.panels[this.enemy].element,
            this.aiming?.element,
            this.panels[this.own].element,
            html(
                "section",
                { class: "log" },
                html(
                    "div",
                    { class: "heading" },
                    html("h2", { id: "log-title" }, _("Last shots")),
                    this.swap,
                ),
                this.list,
            ),
        );
        this.panels[this.own].element.classList.add("own");
        this.panels[this.enemy].element.classList.add("enemy");
        this.setSwapped(Boolean(this.aiming?.revealing()));
    }

    focus() {
        this.panels[this.aiming?.target() ?? this.enemy].board.grid.focus();
    }

    /** @param {boolean} swapped */
    setSwapped(swapped) {
        this.swapped = swapped;
        this.panels[this.own].element.classList.toggle("small", !swapped);
        this.panels[this.enemy].element.classList.toggle("small", swapped);
    }

    /** @param {string} key */
    press(key) {
        if (!this.aiming || this.view.phase === "over") {
            return false;
        }
        const shortcut = /** @type {Record<string, HTMLElement>} */ (this.aiming.buttons)[key];
        if (shortcut && !shortcut.hidden) {
            shortcut.click();
            return true;
        }
        return key === "p" && this.pencil(this.enemy, this.panels[this.enemy].board.grid.cursor);
    }

    /**
     * @param {Seat} seat
     * @param {number | null} cell
     */
    pencil(seat, cell) {
        if (!this.aiming || seat !== this.enemy || cell === null) {
            return false;
        }
        this.aiming.cyclePencil(cell);
        return true;
    }

    /**
     * @param {Seat} seat
     * @param {number} cell
     * @param {string} how
     */
    pick(seat, cell, how) {
        const { element, board } = this.panels[seat];
        if (element.matches(".small") && how !== "key" && this.swap.offsetParent) {
            this.setSwapped(!this.swapped);
        } else if (this.aiming?.pick(seat, cell, how)) {
            this.playback.hurried = this.playback.running;
        } else if (tagsOn(this.connection.log, seat).has(cell)) {
            notify(board.grid.cells[cell].getAttribute("aria-label") ?? "");
        }
    }

    /** @param {View} view */
    update(view) {
        this.view = view;
        this.aiming?.update(view);
        this.playback.catchUp(view, this.connection.log);
        this.draw();
    }

    draw() {
        const { view, aiming, playback } = this;
        const log = playback.log.slice(0, playback.count);
        const over = view.phase === "over" && !playback.running;
        SEATS.forEach((seat) => this.drawPanel(seat, log));
        this.drawLog(log);
        this.status.showPresence(view);
        if (playback.running) {
            this.status.element.classList.remove("urgent");
        } else if (this.element.isConnected) {
            this.status.say(statusOfGame(view), view.page.choices.length > 0);
            this.followTarget();
        }
        this.claim.hidden = !view.claimable;
        this.element.classList.toggle("over", over);
        if (aiming) {
            aiming.draw();
            aiming.element.hidden = over;
        }
        if (over) {
            this.ending.draw(view);
        }
    }

    /** Brings the reader's own grid forward while a cell of it is owed, and the enemy's afterwards. */
    followTarget() {
        const revealing = Boolean(this.aiming?.revealing());
        if (revealing !== this.element.matches(".revealing")) {
            this.element.classList.toggle("revealing", revealing);
            this.setSwapped(revealing);
            this.focus();
        }
    }

    /**
     * @param {Seat} seat
     * @param {Entry[]} log
     */
    drawPanel(seat, log) {
        const { view, aiming, playback } = this;
        const panel = this.panels[seat];
        const side = playback.sides[seat];
        const targeted = seat === aiming?.target();
        const choices = new Set(targeted ? view.page.choices : []);
        panel.rename(seat === view.seat ? _("Your fleet") : view.page.names[seat]);
        panel.draw(side, {
            marks: playback.struck[seat],
            signs: [
                ["last", lastStruck(log, seat)],
                ...(aiming?.signsOn(seat, marksOf(side)) ?? []),
            ],
            tags: tagsOn(log, seat),
            heat: targeted && aiming.heatShown ? aiming.hint?.heat : null,
        });
        panel.board.grid.light(targeted ? aiming.aimed : []);
        panel.board.grid.cells.forEach((element, cell) =>
            element.classList.toggle("choice", choices.has(cell)),
        );
    }

    /** @param {Entry[]} log */
    drawLog(log) {
        const { rules, names } = this.view.page;
        const added = log.slice(this.list.children.length).map((entry) => {
            return html("li", {}, seatFlag(entry.seat), briefOf(rules, names, entry));
        });
        this.list.prepend(...added.reverse());
    }
}
