// One modal dialog at a time.

import { find, html } from "./dom.js";
import { iconButton } from "./icons.js";
import { _ } from "./texts.js";

/**
 * It goes with the screen that opened it.
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(title, ...children) {
    closeDialog();
    const close = iconButton("close", _("Close"), closeDialog);
    const top = html(
        "div",
        { class: "dialog-top" },
        html("h2", { id: "dialog-title" }, title),
        close,
    );
    const dialog = html(
        "dialog",
        { "aria-labelledby": "dialog-title" },
        html("div", {}, top, ...children),
    );
    dialog.addEventListener("close", () => dialog.remove());
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
    find("main").append(dialog);
    dialog.showModal();
    return dialog;
}

export function closeDialog() {
    const dialog = document.querySelector("dialog");
    dialog?.close();
    dialog?.remove();
}
