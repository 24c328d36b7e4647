// What the screens are built of, and the things said in passing, on the screen or to a screen reader.

import { button, div, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { _, withCells } from "../shared/texts.js";
import { closeDialog, openDialog } from "../shared/widgets.js";
import { linkTo } from "./address.js";

/** @typedef {import("../shared/dom.js").Child} Child */
/** @typedef {import("../shared/icons.js").IconName} IconName */

const NOTICE_MILLISECONDS = 5000;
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

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * A button that a key presses too.
 * @param {IconName} name Also its id.
 * @param {string} label
 * @param {string | null} key
 * @param {() => void} action
 */
export function tool(name, label, key, action) {
    return button({ id: name, class: "tool", "aria-keyshortcuts": key }, action, icon(name), label);
}

/**
 * Leaves a text that has not changed alone, and with it a selection and a screen reader.
 * @param {Element} element
 * @param {string} text
 * @returns {boolean} Whether it changed.
 */
export function setText(element, text) {
    return element.textContent !== text && Boolean(fill(element, ...withCells(text)));
}

/** @param {string} text Empty to take the notice away. */
export function notify(text, lasting = false) {
    clearTimeout(noticeTimer);
    if (find("#notice").textContent !== text) {
        fill(find("#notice"), text && html("p", {}, ...withCells(text)));
    }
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

/** @param {string} text */
export function speak(text) {
    const log = find("#spoken");
    log.append(html("p", {}, text));
    if (log.children.length > SPOKEN_KEPT) {
        log.children[0].remove();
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
    const agree = () => {
        closeDialog();
        action();
    };
    const confirm = button({ id: "confirm", class: "primary" }, agree, yes);
    const cancel = button({ id: "cancel" }, closeDialog, _("Cancel"));
    return openDialog(question, html("p", {}, consequence), div("row", cancel, confirm));
}
