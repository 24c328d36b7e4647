// The bar that says whose turn it is, who is away, and what time and shots each seat has left.

import { SEATS, otherSeat } from "../shared/cells.js";
import { button, div, fill, html } from "../shared/dom.js";
import { _ } from "../shared/texts.js";
import { setText, speak } from "./parts.js";

/** @param {View} view */
export function isSeated(view) {
    return SEATS.every((seat) => view.players[seat].joined);
}

/** @param {View} view */
export function statusOfGame(view) {
    if (isSeated(view)) {
        return view.page.status;
    }
    return view.rematch_of ? _("The rematch is offered.") : _("Waiting for a friend to join.");
}

/** @param {number} seconds In the largest unit that it has three of. */
export function spellDuration(seconds) {
    const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
    const [unit, size] = units.find(([, it]) => seconds >= 3 * it) ?? ["second", 1];
    const style = { style: "unit", unit, unitDisplay: /** @type {const} */ ("long") };
    return Math.floor(seconds / size).toLocaleString(document.documentElement.lang, style);
}

/** @param {number} time With its date, unless that is today's. */
export function spellTime(time) {
    const today = new Date(time).toDateString() === new Date().toDateString();
    const dateStyle = today ? undefined : "medium";
    const { lang } = document.documentElement;
    return new Date(time).toLocaleString(lang, { dateStyle, timeStyle: "short" });
}

/**
 * Only of another person.
 * @param {View} view
 * @param {Seat} seat
 */
function presenceOf(view, seat) {
    const { joined, kind, away } = view.players[seat];
    const isElsewhere = seat !== view.seat && joined && kind !== "script" && !view.shared;
    return isElsewhere && (away ? _("is away") : _("is here"));
}

export class StatusBar {
    /** @param {import("./connection.js").Connection} connection */
    constructor(connection) {
        /** @type {View | null} */
        this.view = null;
        /** When the view came: its clocks run from then. */
        this.heard = 0;
        this.text = html("h1", { id: "status" });
        this.seats = html("ul", { id: "seats" });
        this.claim = button({ id: "claim", class: "primary" }, () => connection.act("claims"));
        this.element = div("status", this.text, this.seats, this.claim);
        const ticker = setInterval(() => this.drawSeats(), 1000);
        connection.left.addEventListener("abort", () => clearInterval(ticker));
    }

    /**
     * @param {string} text
     * @param {boolean} urgent Whether the reader is to act.
     */
    say(text, urgent) {
        this.element.classList.toggle("urgent", urgent);
        if (setText(this.text, text)) {
            speak(text);
        }
        this.drawTitle();
    }

    /** A hidden tab hears no news, so its title says what will stay true. */
    drawTitle() {
        const dot = this.element.matches(".urgent") ? "● " : "";
        const text = (document.hidden && this.comeBackBy()) || this.text.textContent;
        document.title = `${dot}${text} · Seabattle`;
    }

    /**
     * @param {View} view
     * @param {Entry[]} log
     */
    update(view, log) {
        for (const seat of SEATS) {
            const presence = presenceOf(view, seat);
            if (presence && presence !== (this.view && presenceOf(this.view, seat))) {
                speak(`${view.page.names[seat]} ${presence}`);
            }
        }
        const begun = log.some((entry) => entry.shots.length > 0);
        setText(this.claim, begun ? _("Claim the win") : _("Call the game off"));
        if (view.claimable && this.claim.hidden) {
            speak(this.claim.textContent ?? "");
        }
        this.claim.hidden = !view.claimable;
        this.view = view;
        this.heard = Date.now();
        this.drawSeats();
    }

    /** What a player who leaves must know; empty if no clock can run out. */
    comeBackBy() {
        const { view } = this;
        if (!view?.seat || !view.pace || view.finished || !isSeated(view)) {
            return "";
        }
        // Out of turn, the clock may start at any moment.
        const seconds = view.players[view.seat].left;
        const due = seconds === null ? Date.now() + view.pace * 1000 : this.heard + seconds * 1000;
        const fields = { time: spellTime(due), name: view.page.names[otherSeat(view.seat)] };
        return due > Date.now()
            ? _("Come back by {time}, or {name} may claim the game.", fields)
            : _("Your time is up, so {name} may claim the game.", fields);
    }

    drawSeats() {
        const { view } = this;
        if (view) {
            const watching =
                !view.seat && !view.shared && html("li", {}, _("You are only watching."));
            fill(this.seats, watching, ...SEATS.map((seat) => this.seatItem(view, seat)));
        }
    }

    /**
     * @param {View} view
     * @param {Seat} seat
     */
    seatItem(view, seat) {
        const { away, left } = view.players[seat];
        const seconds = Math.max(0, Math.ceil((left ?? 0) - (Date.now() - this.heard) / 1000));
        const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
        const time = seconds < 3600 ? digits : spellDuration(seconds);
        const shots = view.page.shots_left?.[seat] ?? null;
        const facts = [
            presenceOf(view, seat),
            left !== null && (seconds > 0 ? _("{time} left", { time }) : _("time is up")),
            shots !== null && _("shots left: {count}", { count: shots }),
        ].filter(Boolean);
        const dot = presenceOf(view, seat) ? (away ? "away" : "here") : null;
        const name = html("bdi", {}, seat === view.seat ? _("You") : view.page.names[seat]);
        const said = html("span", {}, !dot && "· ", facts.join(" · "));
        return facts.length > 0 && html("li", { id: `seat-${seat}`, class: dot }, name, " ", said);
    }
}
