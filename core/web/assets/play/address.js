// The address says which screen is shown: "?record", or "?game=ID". After the latter,
// "#INVITATION" offers a seat, and "#key=KEY" carries one.

import { html } from "../shared/dom.js";

/** @param {string | null | undefined} text A chat may have added the sentence's full stop. */
function tokenIn(text) {
    return text?.match(/^[\w-]+/)?.[0];
}

export function addressedGame(address = location.href) {
    const { searchParams, hash } = new URL(address);
    const secrets = new URLSearchParams(hash.slice(1));
    const key = tokenIn(secrets.get("key"));
    return {
        id: tokenIn(searchParams.get("game")),
        invitation: tokenIn(key ? secrets.get("invitation") : hash.slice(1)),
        key,
    };
}

/**
 * Relative, so that it keeps the page's path, and a password in its address.
 * @param {string} [id] None for the first screen.
 */
export function addressOf(id) {
    return id ? `?game=${id}` : "./";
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
