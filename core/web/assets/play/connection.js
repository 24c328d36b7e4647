// One game on the server: its latest view, and the reader's actions.

import { saveGame, savedGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { notify, notifyOfError, retract, sleep } from "./parts.js";
import { request, statusOf } from "./server.js";

const LONGEST_RETRY_MILLISECONDS = 5000;
const SLOW_MILLISECONDS = 2000;
/** After a game between friends, it looks for an offer of a rematch so often, and so many times. */
const LOOK_MILLISECONDS = 2000;
const LOOKS = 60;

export class Connection {
    /**
     * @param {string} id
     * @param {AbortSignal} left The screen's end.
     * @param {(view: View) => void} changed
     * @param {Seat} [holder] Of a device that two share. With none, it shows no seat's view.
     */
    constructor(id, left, changed, holder) {
        const { key, keys } = savedGame(id);
        this.id = id;
        this.holder = holder;
        this.key = keys ? holder && keys[holder] : key;
        this.left = left;
        this.changed = changed;
        /** @type {Entry[]} Every event so far. */
        this.log = [];
        this.version = -1;
        this.trouble = "";
    }

    /** @returns {Notes} What the seat has not sent. Storage alone has it, as tabs may share it. */
    notes() {
        const game = savedGame(this.id);
        return this.holder ? (game[this.holder] ?? {}) : game;
    }

    /** @param {Notes} changes */
    note(changes) {
        const { id, holder } = this;
        saveGame({ id, ...(holder ? { [holder]: { ...this.notes(), ...changes } } : changes) });
    }

    /**
     * Hears of changes until the screen is left. Throws if the server refuses the game for good.
     * @returns {Promise<void>}
     */
    follow() {
        return new Promise((resolve, reject) => {
            let watching = new AbortController();
            // Afresh whenever the page comes into sight: a phone that has slept holds a dead request.
            const restart = () => {
                watching.abort();
                watching = new AbortController();
                if (this.left.aborted) {
                    resolve();
                } else if (!document.hidden) {
                    this.watch(watching.signal).catch(reject);
                }
            };
            for (const type of ["visibilitychange", "focus", "online"]) {
                addEventListener(type, restart, { signal: this.left });
            }
            this.left.addEventListener("abort", restart);
            restart();
        });
    }

    /**
     * A browser has six connections to a server for all its tabs, so only an unfinished game holds
     * one in a waiting request.
     * @param {AbortSignal} signal
     */
    async watch(signal) {
        let seen = {};
        for (let failures = 0, looks = 0; !signal.aborted && looks < LOOKS;) {
            const view = await this.fetchView(seen, signal);
            if (typeof view === "string") {
                seen = {};
                if (++failures > 1 && !signal.aborted) {
                    notify((this.trouble = view), true);
                }
                await sleep(Math.min(250 * 2 ** failures, LONGEST_RETRY_MILLISECONDS));
                continue;
            }
            failures = 0;
            seen = view.finished ? {} : { version: view.version, presence: view.presence };
            retract(this.trouble);
            this.accept(view);
            if (view.finished) {
                looks += view.pace ? 1 : LOOKS;
                await sleep(LOOK_MILLISECONDS);
            }
        }
    }

    /**
     * @param {{version?: number, presence?: number}} seen With these, it waits for a change.
     * @param {AbortSignal} signal
     * @returns {Promise<View | string>} A sentence after a failure that may pass.
     */
    fetchView(seen, signal) {
        const query = { ...seen, since: this.log.length };
        return request(`games/${this.id}`, { key: this.key, query, signal }).catch((error) => {
            const damaged = statusOf(error) === 500 && this.version < 0;
            if (damaged || [403, 404].includes(statusOf(error))) {
                throw error;
            }
            return statusOf(error)
                ? error.message
                : _("No connection. Trying again; nothing is lost.");
        });
    }

    /** @param {View} view */
    accept(view) {
        // Answers can overtake each other.
        if (view.version >= this.version && !this.left.aborted) {
            this.log = [...this.log.slice(0, view.page.since), ...view.page.log];
            this.version = view.version;
            this.changed(view);
        }
    }

    /**
     * @param {string} part Such as "hint".
     * @param {object} body
     * @returns {Promise<any>} Null if it failed, of which the reader is told.
     */
    async post(part, body = {}) {
        const slow = _("Waiting for the server…");
        const timer = setTimeout(() => this.left.aborted || notify(slow, true), SLOW_MILLISECONDS);
        const key = this.key ?? savedGame(this.id).key;
        const options = { key, query: { since: this.log.length }, body };
        const answer = await request(`games/${this.id}/${part}`, options).catch(notifyOfError);
        clearTimeout(timer);
        retract(slow);
        return answer;
    }

    /**
     * A request that is answered with the view.
     * @param {string} part
     * @param {object} body
     * @returns {Promise<boolean>} Whether it was accepted.
     */
    async change(part, body) {
        const view = await this.post(part, body);
        if (view) {
            this.accept(view);
        }
        return view !== null;
    }

    /** @param {string} action Such as "fires B7". */
    act(action) {
        return this.change("actions", { do: action, after: this.log.length });
    }
}
