// The list of moves, and the account of the one being shown.

import { fill, html, setAttributes } from "../shared/dom.js";
import { briefOf } from "../shared/history.js";
import { seatFlag } from "../shared/panel.js";
import { _, withCells } from "../shared/texts.js";

/** @param {Frame} frame */
function storyOf({ entry }) {
    return entry?.text ?? _("The game begins.");
}

export class Moves {
    /**
     * @param {Replay} replay
     * @param {(move: number) => void} seek
     */
    constructor({ rules, names, frames, summary }, seek) {
        this.frames = frames;
        this.buttons = frames.map((frame, move) => {
            const { entry, notes } = frame;
            const grade = notes[0]?.grade ?? "best";
            const poor = grade !== "best" && grade !== "good";
            const row = html(
                "button",
                { type: "button", tabindex: -1 },
                html("span", { class: "number" }, String(move)),
                entry && seatFlag(entry.seat),
                " ",
                entry ? briefOf(rules, names, entry) : storyOf(frame),
                poor && html("span", { class: `grade ${grade}` }, summary?.grades[grade]),
            );
            // The first click of two may scroll another row under the pointer.
            row.addEventListener("click", (event) => event.detail > 1 || seek(move));
            return row;
        });
        this.current = this.buttons[0];
        this.list = html(
            "ol",
            { id: "moves", "aria-labelledby": "moves-title" },
            ...this.buttons.map((row) => html("li", {}, row)),
        );
        this.element = html(
            "section",
            { id: "history", class: "card" },
            html("h2", { id: "moves-title" }, _("Moves")),
            this.list,
        );
        this.account = html("div", { id: "account", tabindex: 0, "aria-atomic": true });
        new ResizeObserver(() => this.scrollToCurrent()).observe(this.list);
    }

    /** @param {number} move */
    draw(move) {
        const frame = this.frames[move];
        const notes = frame.notes.map((note) =>
            html("p", { class: `shot ${note.grade}` }, ...withCells(note.text)),
        );
        const thought =
            frame.thought?.text && html("p", {}, html("q", { id: "thought" }, frame.thought.text));
        const story = html(
            "p",
            {},
            frame.entry && seatFlag(frame.entry.seat),
            " ",
            ...withCells(storyOf(frame)),
            " ",
            html("span", { class: "then" }, frame.status),
        );
        // A volley's story may fill the box, so its worst shot goes before it.
        const lead = notes.length > 1 && notes.shift();
        fill(this.account, lead, story, thought, ...notes).scrollTop = 0;

        // The list is one stop for the Tab key, and the focus follows the move.
        const focused = document.activeElement === this.current;
        setAttributes(this.current, { tabindex: -1, "aria-current": null });
        this.current = setAttributes(this.buttons[move], { tabindex: 0, "aria-current": "step" });
        if (focused) {
            this.current.focus({ preventScroll: true });
        }
        this.scrollToCurrent();
    }

    /** Not by scrollIntoView, which would move the whole page. */
    scrollToCurrent() {
        const row = this.current.getBoundingClientRect();
        const list = this.list.getBoundingClientRect();
        if (row.top < list.top || row.bottom > list.bottom) {
            this.list.scrollTop += row.top - list.top - Math.max(0, list.height - row.height) / 2;
        }
    }
}
