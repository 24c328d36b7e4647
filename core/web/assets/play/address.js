// The address says which screen is shown. It is relative, so that it keeps the page's path, and a
// password that the page's address has.

import { html } from "../shared/dom.js";

export const HOME = "./";

/** @param {string | null | undefined} text A chat may have added the sentence's full stop. */
export function tokenIn(text) {
    return text?.match(/^[\w-]+/)?.[0] ?? "";
}

/** @param {string} id */
export function gameAddress(id) {
    return `?game=${id}`;
}

/**
 * @param {string} address
 * @param {{replace?: boolean, file?: File}} options
 */
export function goTo(address, { replace = false, file } = {}) {
    history[replace ? "replaceState" : "pushState"]({ file }, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * A link to a screen, which needs no reload.
 * @param {string} address
 * @param {import("../shared/dom.js").Attributes} attributes
 * @param {import("../shared/dom.js").Child[]} children
 */
export function linkTo(address, attributes, ...children) {
    const link = html("a", { href: address, ...attributes }, ...children);
    link.addEventListener("click", (event) => {
        if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
            event.preventDefault();
            goTo(link.getAttribute("href") ?? address);
        }
    });
    return link;
}
