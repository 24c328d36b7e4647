// What the screens are built of, and the things said in passing, on the screen or to a screen reader.

import { button, div, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { _, withCells } from "../shared/texts.js";
import { closeDialog, openDialog } from "../shared/widgets.js";
import { HOME, linkTo } from "./address.js";
import { redraw } from "./redraw.js";

const NOTICE_MILLISECONDS = 5000;
const SLOW_MILLISECONDS = 2000;
const SPOKEN_KEPT = 8;
let noticeTimer = 0;

/** @type {(...children: Child[]) => HTMLElement} */
export const note = (...children) => html("p", { class: "note" }, ...children);

/** @type {(id: string, title: string, ...children: Child[]) => HTMLElement} */
export const card = (id, title, ...children) =>
    html("section", { id, class: "card stack" }, html("h2", {}, title), ...children);

/** @type {(id: string, href: string, name: IconName, label: string) => HTMLAnchorElement} */
export const linkButton = (id, href, name, label) =>
    linkTo(href, { id, class: "button" }, icon(name), label);

export const homeButton = () => linkButton("to-home", HOME, "back", _("To the first screen"));

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * A button that a key presses too.
 * @param {IconName} name Also its id.
 * @param {string} label
 * @param {string | null} key
 * @param {() => void} action
 * @param {Attributes} state
 */
export function tool(name, label, key, action, state) {
    const attributes = { id: name, class: "tool", "aria-keyshortcuts": key, ...state };
    return button(attributes, action, icon(name), label);
}

/** @type {typeof button} It closes its dialog first. */
export const dialogButton = (attributes, action, ...children) =>
    button(attributes, () => (closeDialog(), action()), ...children);

/** @param {string} text Empty to take the notice away. */
export function notify(text, lasting = false) {
    clearTimeout(noticeTimer);
    redraw(find("#notice"), text && html("p", {}, ...withCells(text)));
    if (text && !lasting) {
        noticeTimer = setTimeout(() => notify(""), NOTICE_MILLISECONDS);
    }
}

/** @param {Error} error */
export function notifyOfError(error) {
    notify(error.message);
    return null;
}

/** @param {string} text A notice that no longer holds, if it is still shown. */
export function retract(text) {
    if (find("#notice").textContent === text) {
        notify("");
    }
}

/**
 * Tells the reader if something that they asked for is slow, or fails.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T | null>}
 */
export async function attended(work) {
    const slow = _("Waiting for an answer…");
    const timer = setTimeout(() => notify(slow, true), SLOW_MILLISECONDS);
    const result = await work.catch(notifyOfError);
    clearTimeout(timer);
    retract(slow);
    return result;
}

/** @param {string} text */
export function speak(text) {
    const log = find("#spoken");
    log.append(html("p", {}, text));
    if (log.children.length > SPOKEN_KEPT) {
        log.children[0].remove();
    }
}

/**
 * A screen that has been left in the meantime is not shown.
 * @param {AbortSignal} left
 * @param {HTMLElement} element
 */
export function showScreen(left, element) {
    if (!left.aborted) {
        fill(find("main"), element);
    }
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {() => void} action
 */
export function confirmFirst(question, consequence, yes, action) {
    const confirm = dialogButton({ id: "confirm", class: "primary" }, action, yes);
    const cancel = button({ id: "cancel" }, closeDialog, _("Cancel"));
    return openDialog(question, html("p", {}, consequence), div("row", cancel, confirm));
}
