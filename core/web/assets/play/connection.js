// One game on the server: its latest view, and the reader's actions.

import { saveGame, savedGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { attended, notify, retract, sleep } from "./parts.js";
import { request, statusOf } from "./server.js";

const LONGEST_RETRY_MILLISECONDS = 5000;
/** After a game between friends, it looks for an offer of a rematch so often, and so many times. */
const LOOK_MILLISECONDS = 2000;
const LOOKS = 60;

const offline = () => _("No connection. Trying again; nothing is lost.");

export class Connection {
    /**
     * @param {string} id
     * @param {AbortSignal} left The screen's end.
     * @param {(before: View) => void} changed
     * @param {Seat} [holder] Of a device that two share. With none, it shows no seat's view.
     */
    constructor(id, left, changed, holder) {
        const { key, keys } = savedGame(id);
        this.id = id;
        this.holder = holder;
        this.key = keys ? holder && keys[holder] : key;
        this.left = left;
        this.changed = changed;
        /** The latest, once there is one; and when it came, as its clocks run from then. */
        this.view = /** @type {View} */ ({ version: -1 });
        this.heard = 0;
        /** @type {Entry[]} Every event so far. */
        this.log = [];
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
        /** With a version, the request waits for the next. */
        let seen = {};
        for (let failures = 0, looks = 0; !signal.aborted && looks < LOOKS;) {
            const query = { ...seen, since: this.log.length };
            /** @type {View | Error} */
            const view = await request(`games/${this.id}`, { key: this.key, query, signal }).catch(
                (error) => error,
            );
            if (view instanceof Error) {
                signal.aborted || this.complain(view, ++failures);
                seen = {};
                await sleep(Math.min(250 * 2 ** failures, LONGEST_RETRY_MILLISECONDS));
                continue;
            }
            failures = 0;
            seen = view.finished ? {} : { version: view.version, presence: view.presence };
            retract(offline());
            this.accept(view);
            if (view.finished) {
                looks += view.pace ? 1 : LOOKS;
                await sleep(LOOK_MILLISECONDS);
            }
        }
    }

    /**
     * @param {Error} error It is thrown unless it may pass.
     * @param {number} failures In a row.
     */
    complain(error, failures) {
        const status = statusOf(error);
        if ([403, 404].includes(status) || (status === 500 && !this.heard)) {
            throw error;
        }
        if (status || failures > 1) {
            notify(status ? error.message : offline(), !status);
        }
    }

    /** @param {View} view */
    accept(view) {
        const before = this.heard ? this.view : view;
        // Answers can overtake each other.
        if (view.version >= before.version && !this.left.aborted) {
            this.log = [...this.log.slice(0, view.page.since), ...view.page.log];
            this.view = view;
            this.heard = Date.now();
            this.changed(before);
        }
    }

    /**
     * A view in the answer is accepted.
     * @param {string} part Such as "hint".
     * @param {object} body
     * @returns {Promise<any>} Null if it failed, of which the reader is told.
     */
    async post(part, body = {}) {
        const options = {
            key: this.key ?? savedGame(this.id).key,
            query: { since: this.log.length },
        };
        const answer = await attended(request(`games/${this.id}/${part}`, { ...options, body }));
        const view = answer?.view ?? answer;
        if (view?.page) {
            this.accept(view);
        }
        return answer;
    }

    /** @param {string} action Such as "fires B7". */
    act(action) {
        return this.post("actions", { do: action, after: this.log.length });
    }
}
