// The line that says whose turn it is, and whether the friend is there.

import { SEATS } from "../shared/cells.js";
import { fill, html } from "../shared/dom.js";
import { _, withCells } from "../shared/texts.js";
import { speak } from "./notices.js";

/** @param {View} view */
export function statusOfGame(view) {
    const seated = SEATS.every((seat) => view.players[seat].joined);
    return seated ? view.page.status : _("Waiting for a friend to join.");
}

export class StatusLine {
    constructor() {
        this.text = html("h1", { id: "status" });
        this.presence = html("p", { id: "presence" });
        this.element = html("div", { class: "status" }, this.text, this.presence);
    }

    /**
     * @param {string} text
     * @param {boolean} urgent Whether the reader is to act.
     */
    say(text, urgent) {
        this.element.classList.toggle("urgent", urgent);
        document.title = `${urgent ? "● " : ""}${text} · Seabattle`;
        if (this.text.textContent !== text) {
            fill(this.text, ...withCells(text));
            speak(text);
        }
    }

    /** @param {View} view */
    showPresence(view) {
        const seat =
            view.seat && SEATS.find((it) => it !== view.seat && view.players[it].kind !== "script");
        const player = seat && view.players[seat];
        const name = seat ? view.page.names[seat] : "";
        const text = player?.present
            ? _("{name} is here", { name })
            : _("{name} is away", { name });
        this.presence.hidden = !player?.joined;
        this.presence.classList.toggle("present", Boolean(player?.present));
        if (player?.joined && this.presence.textContent !== text) {
            fill(this.presence, html("span", {}, text));
            speak(text);
        }
    }
}
