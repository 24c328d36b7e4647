// Line drawings for buttons.

import { button, svg } from "./dom.js";
import { path } from "./shapes.js";

const ICONS = {
    aim: "M12 5a7 7 0 1 0 0 14a7 7 0 0 0 0-14M12 2v6m0 8v6M2 12h6m8 0h6",
    back: "M15 5l-7 7l7 7",
    bend: "M5 4h5v10h9v5H5z",
    chart: "M4 4v16h16M8 15l4-5l3 3l5-7",
    close: "M6 6l12 12M18 6L6 18",
    code: "M8 7l-5 5l5 5M16 7l5 5l-5 5M13.5 5l-3 14",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    device: "M7 3h10v18H7zM11 18h2M2 9v6M22 9v6",
    download: "M12 4v11m-5-5l5 5l5-5M5 20h14",
    first: "M6 6v12M18 6l-8 6l8 6z",
    flag: "M6 21V4h13l-3 4.5l3 4.5H6",
    folder: "M3 19V5h6l2 3h10v11z",
    forward: "M9 5l7 7l-7 7",
    friend: "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 15a6 6 0 0 1 3.5 5",
    heat: "M4 4h7v7H4zM13 13h7v7h-7zM13 4h7v7h-7zM4 13h7v7H4zM15 6l3 3M18 6l-3 3",
    help: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7m0 3.2v.1",
    hint: "M9 17v-1.5a6 6 0 1 1 6 0V17zM10 21h4",
    last: "M18 6v12M6 6l8 6l-8 6z",
    minus: "M5 12h14",
    mirror: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
    moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4A7 7 0 0 0 20 14.5z",
    pause: "M8 5v14M16 5v14",
    pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    play: "M8 5l11 7l-11 7z",
    plus: "M5 12h14M12 5v14",
    share: "M12 15V3M8 7l4-4l4 4M7 11H5v10h14V11h-2",
    shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3l-3 3M18 14l3 3l-3 3",
    sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    swap: "M8 20V4M4 8l4-4l4 4M16 4v16m-4-4l4 4l4-4",
    turn: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
    undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
    const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
    return svg("svg", frame, path("", ICONS[name]));
}

/**
 * A button that shows only its icon.
 * @param {IconName} name Also its id.
 * @param {string} label
 * @param {() => void} action
 * @param {Attributes} more
 */
export function iconButton(name, label, action, more = {}) {
    const attributes = { id: name, class: "round", "aria-label": label, title: label, ...more };
    return button(attributes, action, icon(name));
}
