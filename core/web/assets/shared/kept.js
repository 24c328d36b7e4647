// The rules and scripts that the reader keeps in this browser, beside its games.

import { isFull, namesFrom, recordOf, textsFrom, transact } from "../engine/store.js";
import { _ } from "./texts.js";

/** @typedef {"rules" | "scripts"} Kind */

/** @param {boolean} full */
export function storeFailure(full) {
    return full
        ? _(
              "This browser's storage is full, so nothing has changed. Free some space, and try again.",
          )
        : _("This browser does not let the page store anything, so nothing has changed.");
}

let asked = false;

/** Asks the browser not to clear the store when space runs short. Some ask the reader. */
export function persist() {
    if (!asked) {
        asked = true;
        navigator.storage?.persist?.().catch(() => {});
    }
}

/** @type {typeof transact} What it throws has a sentence for the reader. */
export const inStore = (mode, work) =>
    transact(mode, work).catch((error) => Promise.reject(new Error(storeFailure(isFull(error)))));

/**
 * The first of "a.lua", "a-2.lua" and so on that will do.
 * @param {string} name
 * @param {(name: string) => boolean} suits
 */
export function freeName(name, suits) {
    let free = name;
    for (let copy = 2; !suits(free); copy++) {
        free = name.replace(/(\.lua)?$/, `-${copy}$1`);
    }
    return free;
}

/** @param {Kind} kind The newest first; none where nothing may be stored. */
export async function keptTexts(kind) {
    const found = await inStore("readonly", (texts) => textsFrom(texts, `${kind}/`)).catch(
        () => [],
    );
    return [...found]
        .map(([path, { bytes, changed }]) => ({
            name: path.slice(kind.length + 1),
            text: new TextDecoder().decode(bytes),
            changed,
        }))
        .sort((first, second) => second.changed - first.changed);
}

/** @type {(kind: Kind, name: string, text: string) => Promise<unknown>} */
export function keepText(kind, name, text) {
    const record = recordOf(new TextEncoder().encode(text));
    persist();
    return inStore("readwrite", (texts) => texts.put(record, `${kind}/${name}`));
}

/** @type {(kind: Kind, name: string) => Promise<unknown>} */
export const discardText = (kind, name) =>
    inStore("readwrite", (texts) => texts.delete(`${kind}/${name}`));

/** @type {(id: string) => Promise<unknown>} A game that a server has is not touched. */
export const discardGame = (id) =>
    inStore("readwrite", (texts) => texts.delete(namesFrom(`games/${id}.`))).catch(() => {});
