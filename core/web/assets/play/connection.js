// One game on the server: its latest view, and the reader's actions.

import { saveGame, savedGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { gamePath, request, statusOf } from "./api.js";
import { clearNotice, notify } from "./notices.js";

const LONGEST_RETRY_MILLISECONDS = 5000;

export class Connection {
    /**
     * @param {string} id
     * @param {(view: View) => void} changed
     */
    constructor(id, changed) {
        this.id = id;
        this.key = savedGame(id).key;
        this.changed = changed;
        /** @type {Entry[]} Every event so far. */
        this.log = [];
        this.version = -1;
    }

    /**
     * Hears of every change until `left`. Throws if the server refuses the game for good.
     * @param {AbortSignal} left
     */
    async follow(left) {
        let stop = new AbortController();
        // A phone that has slept holds a dead request.
        const restart = () => document.hidden || stop.abort("restart");
        document.addEventListener("visibilitychange", restart, { signal: left });
        addEventListener("online", restart, { signal: left });
        left.addEventListener("abort", () => stop.abort("restart"));

        let failures = 0;
        /** @type {{version?: number, presence?: number}} */
        let seen = {};
        while (!left.aborted) {
            stop = new AbortController();
            const query = { ...seen, since: this.log.length };
            /** @type {View | null} */
            const view = await request(gamePath(this.id), { key: this.key, query, stop }).catch(
                (error) => {
                    if ([403, 404].includes(statusOf(error))) {
                        throw error;
                    }
                    return null;
                },
            );
            seen = view ? { version: view.version, presence: view.presence } : {};
            if (view && !left.aborted) {
                if (failures > 0) {
                    clearNotice();
                }
                failures = 0;
                this.accept(view);
            } else if (stop.signal.reason !== "restart") {
                await this.backOff(++failures, left);
            }
        }
    }

    /**
     * @param {number} failures
     * @param {AbortSignal} left
     */
    async backOff(failures, left) {
        if (failures > 1 && !left.aborted) {
            notify(_("No connection. Trying again; nothing is lost."), true);
        }
        const wait = Math.min(250 * 2 ** failures, LONGEST_RETRY_MILLISECONDS);
        await new Promise((resolve) => setTimeout(resolve, wait));
    }

    /** @param {View} view */
    accept(view) {
        // Answers can overtake each other.
        if (view.version >= this.version) {
            this.log = [...this.log.slice(0, view.page.since), ...view.page.log];
            this.version = view.version;
            this.changed(view);
        }
    }

    /**
     * @param {string} part Such as "/hint".
     * @param {object} body
     * @returns {Promise<any>} Null if it failed, of which the reader is told.
     */
    post(part, body = {}) {
        const query = { since: this.log.length };
        return request(gamePath(this.id, part), { key: this.key, query, body }).catch((error) => {
            notify(error.message);
            return null;
        });
    }

    /**
     * A hint is an event, which the next action must have seen.
     * @returns {Promise<Hint | null>}
     */
    async hint() {
        const hint = await this.post("/hint");
        if (hint) {
            saveGame({ id: this.id, hinted: true });
        }
        const query = { since: this.log.length };
        await request(gamePath(this.id), { key: this.key, query }).then(
            (view) => this.accept(view),
            () => null,
        );
        return hint;
    }

    /**
     * @param {string} action Such as "fires B7".
     * @returns {Promise<boolean>} Whether it was accepted.
     */
    async act(action) {
        const after = /^(places|resigns)/.test(action) ? undefined : this.log.length;
        /** @type {View | null} */
        const view = await this.post("/actions", { do: action, after });
        if (view) {
            this.accept(view);
        }
        return view !== null;
    }
}
