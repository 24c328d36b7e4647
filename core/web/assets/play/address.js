// The address says which screen is shown: "?game=ID" a game, and "#INVITATION" after it a seat in it.
// "?record" is this browser's record.

import { html } from "../shared/dom.js";

/** @param {string} [id] None for the first screen. */
export function addressOf(id) {
    return new URL(id ? `?game=${encodeURIComponent(id)}` : "./", location.href).href;
}

export const RECORD_ADDRESS = "?record";

export function addressedGame() {
    return {
        id: new URLSearchParams(location.search).get("game"),
        invitation: location.hash.slice(1),
    };
}

/** @param {string} [id] */
export function goTo(id, replace = false) {
    history[replace ? "replaceState" : "pushState"](null, "", addressOf(id));
    dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * A link to a screen, which needs no reload.
 * @param {string | undefined} id
 * @param {import("../shared/dom.js").Attributes} attributes
 * @param {import("../shared/dom.js").Child[]} children
 */
export function linkTo(id, attributes, ...children) {
    const link = html("a", { href: addressOf(id), ...attributes }, ...children);
    link.addEventListener("click", (event) => {
        if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
            event.preventDefault();
            goTo(id);
        }
    });
    return link;
}
