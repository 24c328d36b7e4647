// The address says which screen is shown. It is relative, so that it keeps the page's path, and a
// password that the page's address has.

import { html } from "../shared/dom.js";
import { saveTicket } from "../shared/storage.js";

export const HOME = "./";

/** @param {string | null | undefined} text A chat may have added the sentence's full stop. */
export const tokenIn = (text) => text?.match(/^[\w-]+/)?.[0] ?? "";

/** @param {string} id */
export const gameAddress = (id) => `?game=${id}`;

/**
 * @param {string} address
 * @param {{replace?: boolean, file?: File}} options
 */
export function goTo(address, { replace = false, file } = {}) {
    history[replace ? "replaceState" : "pushState"]({ file }, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}

/** @type {(ticket: Ticket | null, left: AbortSignal) => void} Unless the reader has gone elsewhere. */
export function enterGame(ticket, left) {
    if (ticket && !left.aborted) {
        saveTicket(ticket);
        goTo(gameAddress(ticket.id));
    }
}

/**
 * A link to a screen, which needs no reload.
 * @param {string} address
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function linkTo(address, attributes, ...children) {
    /** @param {MouseEvent} event */
    function onclick(event) {
        if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
            event.preventDefault();
            goTo(address);
        }
    }
    return html("a", { href: address, onclick, ...attributes }, ...children);
}
