// Shows new events one at a time, so that each shot can be seen to fall.

import { SEATS, otherSeat } from "../shared/cells.js";
import { prefersStillness } from "../shared/dom.js";
import { FLIGHT_MILLISECONDS, showFlight, showImpact } from "../shared/effects.js";
import { strikesOn } from "../shared/history.js";
import { speak } from "./notices.js";
import { playSound } from "./sound.js";

const LINGER_MILLISECONDS = 480;
const SALVO_MILLISECONDS = 450;
/** Further behind than this, as after a sleep, it skips to the present. */
const MOST_BEHIND = 12;

export class Playback {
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
            await new Promise((resolve) =>
                setTimeout(resolve, this.hurried ? milliseconds / 4 : milliseconds),
            );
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
        speak(entry.text);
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
