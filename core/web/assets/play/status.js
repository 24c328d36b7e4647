// The bar that says whose turn it is, who is away, and what time and shots each seat has left.

import { SEATS, otherSeat } from "../shared/cells.js";
import { button, div, html } from "../shared/dom.js";
import { _, spell, withCells } from "../shared/texts.js";
import { speak } from "./parts.js";
import { redraw } from "./redraw.js";

/** @param {View} view */
export const isSeated = (view) => SEATS.every((seat) => view.players[seat].joined);

/** @param {View} view */
export function statusOfGame(view) {
    const waiting = view.rematch_of
        ? _("The rematch is offered.")
        : _("Waiting for a friend to join.");
    return isSeated(view) ? view.page.status : waiting;
}

/** @param {number} seconds In the largest unit that it has three of. */
export function spellDuration(seconds) {
    const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
    const [unit, size] = units.find(([, it]) => seconds >= 3 * it) ?? ["second", 1];
    return spell(Math.floor(seconds / size), { style: "unit", unit, unitDisplay: "long" });
}

/** @param {number} time With its date, unless that is today's. */
export function spellTime(time) {
    const today = new Date(time).toDateString() === new Date().toDateString();
    const dateStyle = today ? undefined : "medium";
    const { lang } = document.documentElement;
    return new Date(time).toLocaleString(lang, { dateStyle, timeStyle: "short" });
}

/** @param {Connection} connection What a player who leaves must know; empty if no clock can run out. */
export function comeBackBy({ view, heard }) {
    if (!view.seat || !view.pace || view.finished || !isSeated(view)) {
        return "";
    }
    // Out of turn, the clock may start at any moment.
    const seconds = view.players[view.seat].left;
    const due = seconds === null ? Date.now() + view.pace * 1000 : heard + seconds * 1000;
    const fields = { time: spellTime(due), name: view.page.names[otherSeat(view.seat)] };
    return due > Date.now()
        ? _("Come back by {time}, or {name} may claim the game.", fields)
        : _("Your time is up, so {name} may claim the game.", fields);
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

/**
 * @param {Connection} connection
 * @param {Seat} seat
 */
function seatItem({ view, heard }, seat) {
    const { away, left } = view.players[seat];
    const seconds = Math.max(0, Math.ceil((left ?? 0) - (Date.now() - heard) / 1000));
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const time = seconds < 3600 ? digits : spellDuration(seconds);
    const shots = view.page.shots_left?.[seat] ?? null;
    const facts = [
        presenceOf(view, seat),
        left !== null && (seconds > 0 ? _("{time} left", { time }) : _("time is up")),
        shots !== null && _("shots left: {count}", { count: shots }),
    ].filter(Boolean);
    const dot = presenceOf(view, seat) ? (away ? "away" : "here") : "";
    const name = html("bdi", {}, seat === view.seat ? _("You") : view.page.names[seat]);
    const said = html("span", {}, !dot && "· ", facts.join(" · "));
    return (
        facts.length > 0 &&
        html("li", { id: `seat-${seat}`, class: `heading ${dot}` }, name, " ", said)
    );
}

export class StatusBar {
    /** @param {Connection} connection */
    constructor(connection) {
        this.connection = connection;
        this.element = div("status row wrap");
        this.text = "";
        /** @type {unknown[]} What a screen reader has heard, and need not hear again. */
        this.spoken = [];
        const ticker = setInterval(() => this.text && this.draw(), 1000);
        connection.left.addEventListener("abort", () => clearInterval(ticker));
        addEventListener("visibilitychange", () => this.drawTitle(), { signal: connection.left });
    }

    /**
     * @param {string} text
     * @param {boolean} urgent Whether the reader is to act.
     */
    say(text, urgent) {
        this.text = text;
        this.element.classList.toggle("urgent", urgent);
        this.draw();
        this.drawTitle();
    }

    /** A hidden tab hears no news, so its title says what will stay true. */
    drawTitle() {
        const dot = this.element.matches(".urgent") ? "● " : "";
        const text = (document.hidden && comeBackBy(this.connection)) || this.text;
        document.title = `${dot}${text} · Seabattle`;
    }

    draw() {
        const { connection, text } = this;
        const { view, log } = connection;
        const begun = log.some((entry) => entry.shots.length > 0);
        const claim = view.claimable && (begun ? _("Claim the win") : _("Call the game off"));
        const watching = !view.seat && !view.shared && html("li", {}, _("You are only watching."));
        redraw(
            this.element,
            html("h1", { id: "status" }, ...withCells(text)),
            html(
                "ul",
                { id: "seats", class: "row wrap" },
                watching,
                ...SEATS.map((it) => seatItem(connection, it)),
            ),
            claim &&
                button({ id: "claim", class: "primary" }, () => connection.act("claims"), claim),
        );
        const others = SEATS.filter((seat) => presenceOf(view, seat));
        const news = [
            text,
            claim,
            ...others.map((it) => `${view.page.names[it]} ${presenceOf(view, it)}`),
        ];
        news.forEach((it) => it && !this.spoken.includes(it) && speak(it));
        this.spoken = news;
    }
}
