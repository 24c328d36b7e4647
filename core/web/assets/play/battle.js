// The screen of a battle, for a player or a spectator. It shows new events one at a time, so that
// each shot can be seen and heard to fall.

import { SEATS, otherSeat } from "../shared/cells.js";
import { div, html, prefersStillness } from "../shared/dom.js";
import { FLIGHT_MILLISECONDS, showFlight, showImpact } from "../shared/effects.js";
import { briefOf, strikesOn, tagsOn } from "../shared/history.js";
import { iconButton } from "../shared/icons.js";
import { marksOf } from "../shared/marks.js";
import { Panel, seatFlag } from "../shared/panel.js";
import { _ } from "../shared/texts.js";
import { Aiming } from "./aiming.js";
import { Ending } from "./ending.js";
import { notify, sleep, speak } from "./parts.js";
import { playSound } from "./sound.js";
import { statusOfGame } from "./status.js";

const LINGER_MILLISECONDS = 480;
const SALVO_MILLISECONDS = 450;
/** Further behind than this, as after a sleep, it skips to the present. */
const MOST_BEHIND = 12;

class Playback {
    /**
     * @param {Record<Seat, import("../shared/board.js").Board>} boards
     * @param {View} view
     * @param {Entry[]} log
     * @param {() => void} draw
     */
    constructor(boards, view, log, draw) {
        this.boards = boards;
        this.draw = draw;
        this.view = view;
        this.log = log;
        /** How many events have been shown. */
        this.count = log.length;
        /** The grids as last known in full, and the cells struck since. */
        this.sides = { ...view.page.sides };
        /** @type {Record<Seat, Map<number, Mark>>} */
        this.struck = { a: new Map(), b: new Map() };
        this.running = false;
        this.hurried = false;
    }

    /**
     * @param {View} view
     * @param {Entry[]} log
     */
    async catchUp(view, log) {
        this.view = view;
        this.log = log;
        if (this.running) {
            return;
        }
        this.running = true;
        while (this.count < this.log.length && this.log.length - this.count <= MOST_BEHIND) {
            await this.show(this.log[this.count]);
        }
        this.count = this.log.length;
        SEATS.forEach((seat) => this.settle(seat));
        this.running = false;
        this.hurried = false;
        this.draw();
    }

    /** @param {Seat} seat */
    settle(seat) {
        this.sides[seat] = this.view.page.sides[seat];
        this.struck[seat].clear();
    }

    /** @param {number} milliseconds */
    async pause(milliseconds) {
        if (!document.hidden && !prefersStillness()) {
            await sleep(this.hurried ? milliseconds / 4 : milliseconds);
        }
    }

    /** @param {Entry} entry */
    async show(entry) {
        const target = otherSeat(entry.seat);
        const strikes = strikesOn(entry, target);
        this.draw();
        if (strikes.length > 0) {
            playSound("gun");
        }
        await Promise.all(
            strikes.map(async ([cell, mark], i) => {
                await this.pause((i * SALVO_MILLISECONDS) / strikes.length);
                showFlight(this.boards[target], cell, entry.seat === (this.view.seat ?? "a"));
                await this.pause(FLIGHT_MILLISECONDS);
                this.land(target, cell, mark);
            }),
        );
        strikesOn(entry, entry.seat).forEach(([cell, mark]) => this.land(entry.seat, cell, mark));
        this.count++;
        // The view tells how a grid is now, which is how it was here only if nothing later fell on it.
        const later = this.log.slice(this.count);
        SEATS.filter((seat) => later.every((it) => strikesOn(it, seat).length === 0)).forEach(
            (seat) => this.settle(seat),
        );
        // What a mine does is easily missed, so it is said to everyone.
        const mined = entry.note || entry.shots.some((shot) => shot.backfire);
        (mined ? notify : speak)([entry.text, entry.note].filter(Boolean).join(" "));
        this.draw();
        if (strikes.length > 0 && (later.length > 0 || this.view.turn !== this.view.seat)) {
            await this.pause(LINGER_MILLISECONDS);
        }
    }

    /**
     * @param {Seat} seat
     * @param {number} cell
     * @param {Mark} mark
     */
    land(seat, cell, mark) {
        const wreck =
            mark === "sunk"
                ? this.view.page.sides[seat].ships.find((ship) => ship.cells.includes(cell))
                : undefined;
        this.struck[seat].set(cell, mark);
        showImpact(this.boards[seat], cell, mark, wreck?.cells);
        playSound(mark === "sunk" || mark === "mine" ? "sunk" : mark === "hit" ? "hit" : "miss");
        this.draw();
    }
}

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
     * @param {import("./status.js").StatusBar} status
     */
    constructor(connection, view, status) {
        const { rules } = view.page;
        const draw = () => this.draw();
        this.connection = connection;
        this.view = view;
        this.status = status;
        this.panels = { a: new Panel(rules, "a", ""), b: new Panel(rules, "b", "") };
        this.enemy = otherSeat(view.seat ?? "a");
        const [own, enemy] = [this.panels[view.seat ?? "a"], this.panels[this.enemy]];
        this.ending = new Ending(connection);
        this.aiming = view.seat && new Aiming(connection, view, view.seat, draw, enemy.board.grid);
        const boards = { a: this.panels.a.board, b: this.panels.b.board };
        this.playback = new Playback(boards, view, connection.log, draw);
        this.list = html("ol", { id: "log", tabindex: 0, "aria-labelledby": "log-title" });
        // On a small screen one grid is large: the enemy's, unless they are swapped.
        const swap = () => this.enlarge(this.panels.a.element.matches(".small") ? "a" : "b");
        this.swap = iconButton("swap", _("Swap the grids"), swap);

        for (const seat of SEATS) {
            const { board } = this.panels[seat];
            board.grid.listen(
                (cell, how) => this.pick(seat, cell, how),
                (cell) => this.steer(seat, cell),
            );
            board.element.addEventListener("contextmenu", (event) => {
                if (this.pencil(seat, board.grid.cellUnder(event))) {
                    event.preventDefault();
                }
            });
        }
        own.element.classList.add("own");
        enemy.element.classList.add("enemy");
        const heading = div("heading", html("h2", { id: "log-title" }, _("Last shots")), this.swap);
        const log = html("section", { class: "log" }, heading, this.list);
        const top = div("top", status.element, this.ending.element);
        this.element = div("battle", top, enemy.element, this.aiming?.element, own.element, log);
        this.enlarge(this.enemy);
    }

    focus() {
        this.panels[this.aiming?.target() ?? this.enemy].board.grid.focus();
    }

    /** @param {Seat} large */
    enlarge(large) {
        SEATS.forEach((seat) =>
            this.panels[seat].element.classList.toggle("small", seat !== large),
        );
    }

    /** @param {string} key */
    press(key) {
        return key === "p" && this.pencil(this.enemy, this.panels[this.enemy].board.grid.cursor);
    }

    /**
     * @param {Seat} seat
     * @param {number} cell
     */
    steer(seat, cell) {
        if (seat === this.aiming?.target()) {
            this.aiming.steer(cell);
            this.draw();
        }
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
            this.enlarge(seat);
        } else if (this.aiming?.pick(seat, cell, how)) {
            this.playback.hurried = this.playback.running;
        } else if (tagsOn(this.connection.log, seat).has(cell)) {
            notify(board.grid.cells[cell].getAttribute("aria-label") ?? "");
        }
    }

    /** @param {View} view It is done when the news has been shown, or left to an earlier call. */
    async update(view) {
        this.view = view;
        this.aiming?.update(view);
        const shown = this.playback.catchUp(view, this.connection.log);
        this.draw();
        await shown;
    }

    draw() {
        const { view, aiming, playback } = this;
        const log = playback.log.slice(0, playback.count);
        const over = view.finished && !playback.running;
        SEATS.forEach((seat) => this.drawPanel(seat, log));
        this.drawLog(log);
        if (playback.running) {
            this.status.element.classList.remove("urgent");
        } else if (this.element.isConnected) {
            this.status.say(statusOfGame(view), view.page.choices.length > 0);
            this.followTarget();
        }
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
            this.enlarge(revealing ? otherSeat(this.enemy) : this.enemy);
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
        const added = log
            .slice(this.list.children.length)
            .map((entry) => html("li", {}, seatFlag(entry.seat), briefOf(rules, names, entry)));
        this.list.prepend(...added.reverse());
    }
}
