// The list of moves, and the account of the one being shown.

import { fill, html, setAttributes } from "../shared/dom.js";
import { briefOf } from "../shared/history.js";
import { seatFlag } from "../shared/panel.js";
import { _, withCells } from "../shared/texts.js";

const GRADES = ["blunder", "mistake", "inaccurate"];

/**
 * For the worst shot, unless it is good.
 * @param {ShotNote[]} notes
 */
function gradeBadge(notes) {
    const worst = GRADES.flatMap((grade) => notes.filter((note) => note.grade === grade))[0];
    return worst && html("span", { class: `grade ${worst.grade}` }, worst.gradeName);
}

/** @param {Frame} frame */
function storyOf({ entry }) {
    return entry?.text ?? _("The game begins.");
}

export class Moves {
    /**
     * @param {Replay} replay
     * @param {(move: number) => void} seek
     */
    constructor({ rules, names, frames }, seek) {
        this.frames = frames;
        this.buttons = frames.map((frame, move) => {
            const { entry, notes } = frame;
            const row = html(
                "button",
                { type: "button", tabindex: -1 },
                html("span", { class: "number" }, String(move)),
                entry && seatFlag(entry.seat),
                " ",
                entry ? briefOf(rules, names, entry) : storyOf(frame),
                gradeBadge(notes),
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
        const longestVolley = Math.max(1, ...frames.map(({ notes }) => notes.length));
        this.account.style.setProperty("--shots", String(longestVolley));
        new ResizeObserver(() => this.scrollToCurrent()).observe(this.list);
    }

    /** @param {number} move */
    draw(move) {
        const frame = this.frames[move];
        const notes = frame.notes.map((note) =>
            html("li", { class: note.grade }, ...withCells(note.text)),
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
        fill(this.account, story, thought, html("ul", {}, ...notes));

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
