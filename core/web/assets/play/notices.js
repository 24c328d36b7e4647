// Things said in passing, on the screen or to a screen reader.

import { button, fill, find, html } from "../shared/dom.js";
import { _, withCells } from "../shared/texts.js";
import { closeDialog, openDialog } from "../shared/widgets.js";

const NOTICE_MILLISECONDS = 5000;
const SPOKEN_KEPT = 8;
let noticeTimer = 0;

export function clearNotice() {
    clearTimeout(noticeTimer);
    fill(find("#notice"));
}

/** @param {string} text */
export function notify(text, lasting = false) {
    clearTimeout(noticeTimer);
    if (find("#notice").textContent !== text) {
        fill(find("#notice"), html("p", {}, ...withCells(text)));
    }
    if (!lasting) {
        noticeTimer = setTimeout(clearNotice, NOTICE_MILLISECONDS);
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
 * @param {string} yes
 * @param {() => void} action
 */
export function confirmFirst(question, yes, action) {
    const agree = () => {
        closeDialog();
        action();
    };
    openDialog(
        question,
        html(
            "div",
            { class: "row" },
            button({}, closeDialog, _("Cancel")),
            button({ id: "confirm", class: "primary" }, agree, yes),
        ),
    );
}
