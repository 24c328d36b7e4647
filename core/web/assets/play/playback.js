// Shows a battle's new events one at a time, so that each shot can be seen and heard to fall.

import { SEATS, otherSeat } from "../shared/cells.js";
import { prefersStillness } from "../shared/dom.js";
import { FLIGHT_MILLISECONDS, showFlight, showImpact } from "../shared/effects.js";
import { strikesOn } from "../shared/history.js";
import { notify, sleep, speak } from "./parts.js";
import { playSound } from "./sound.js";

const LINGER_MILLISECONDS = 480;
const SALVO_MILLISECONDS = 450;
/** Further behind than this, as after a sleep, it skips to the present. */
const MOST_BEHIND = 12;

export class Playback {
    /**
     * @param {Connection} connection
     * @param {Record<Seat, import("../shared/panel.js").Panel>} panels
     * @param {() => void} draw
     */
    constructor(connection, panels, draw) {
        this.connection = connection;
        this.panels = panels;
        this.draw = draw;
        /** How many events have been shown. */
        this.count = connection.log.length;
        /** The grids as last known in full, and the cells struck since. */
        this.sides = { ...connection.view.page.sides };
        /** @type {Record<Seat, Map<number, Mark>>} */
        this.struck = { a: new Map(), b: new Map() };
        this.running = false;
        this.hurried = false;
    }

    /** It is done when the news has been shown, or left to an earlier call. */
    async catchUp() {
        const behind = () => this.connection.log.length - this.count;
        if (!this.running) {
            this.running = true;
            while (behind() > 0 && behind() <= MOST_BEHIND && !this.connection.left.aborted) {
                await this.show(this.connection.log[this.count]);
            }
            this.count += behind();
            this.running = this.hurried = false;
            this.settle();
        }
    }

    /** The view tells how a grid is now, which is how it was here only if nothing later fell on it. */
    settle() {
        const { view, log } = this.connection;
        for (const seat of SEATS) {
            if (log.slice(this.count).every((entry) => strikesOn(entry, seat).length === 0)) {
                this.sides[seat] = view.page.sides[seat];
                this.struck[seat].clear();
            }
        }
        this.draw();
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
        const fromBelow = entry.seat === (this.connection.view.seat ?? "a");
        this.draw();
        await Promise.all(
            strikes.map(async ([cell, mark], i) => {
                i > 0 || playSound("gun");
                await this.pause((i * SALVO_MILLISECONDS) / strikes.length);
                showFlight(this.panels[target].board, cell, fromBelow);
                await this.pause(FLIGHT_MILLISECONDS);
                this.land(target, cell, mark);
            }),
        );
        strikesOn(entry, entry.seat).forEach(([cell, mark]) => this.land(entry.seat, cell, mark));
        this.count++;
        // What a mine does is easily missed, so it is said to everyone.
        const mined = entry.note || entry.shots.some((shot) => shot.backfire);
        (mined ? notify : speak)([entry.text, entry.note].filter(Boolean).join(" "));
        this.settle();
        const { view, log } = this.connection;
        if (strikes.length > 0 && (this.count < log.length || view.turn !== view.seat)) {
            await this.pause(LINGER_MILLISECONDS);
        }
    }

    /**
     * @param {Seat} seat
     * @param {number} cell
     * @param {Mark} mark
     */
    land(seat, cell, mark) {
        const ship = this.connection.view.page.sides[seat].ships.find((it) =>
            it.cells.includes(cell),
        );
        this.struck[seat].set(cell, mark);
        showImpact(this.panels[seat].board, cell, mark, mark === "sunk" ? ship?.cells : []);
        playSound(mark === "sunk" || mark === "mine" ? "sunk" : mark === "hit" ? "hit" : "miss");
        this.draw();
    }
}
