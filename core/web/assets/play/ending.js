// The end of a game: who won and why, a rematch, the review and the replay file.

import { button, div, html, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveTicket, savedGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { gameAddress, goTo } from "./address.js";
import { download } from "./files.js";
import { linkButton, note, notifyOfError, setText } from "./parts.js";
import { bunting } from "./seascape.js";
import { request } from "./server.js";

/** @param {Result["outcome"]} [outcome] None for a game that counts for nothing. */
export function outcomeName(outcome) {
    const won = _("Victory!");
    return outcome
        ? { won, hinted: won, drawn: _("A draw"), lost: _("Defeat") }[outcome]
        : _("Called off");
}

/** @param {View} view The seat whose offer of a rematch waits for a friend's answer. */
export function offererOf({ pace, rematch }) {
    return pace && rematch?.seats.length === 1 ? rematch.seats[0] : null;
}

/**
 * Offers a rematch, takes it, or goes back to the one that was offered.
 * @param {import("./connection.js").Connection} connection
 */
async function playAgain(connection) {
    /** @type {Ticket | null} */
    const ticket = await connection.post("rematch");
    if (ticket && !connection.left.aborted) {
        // On one device, each key stays with its player.
        const keys = Object.values(savedGame(connection.id).keys ?? {});
        saveTicket({ ...ticket, other_key: keys.find((key) => key !== ticket.key) });
        goTo(gameAddress(ticket.id));
    }
}

export class Ending {
    /** @param {import("./connection.js").Connection} connection */
    constructor(connection) {
        const path = `games/${connection.id}`;
        const review = linkButton("review", `?review=${connection.id}`, "chart", _("Review"));
        const save = () =>
            request(`${path}/replay`).then(
                (text) => download(`seabattle-${connection.id.slice(-8)}.yaml`, text),
                notifyOfError,
            );
        const file = button({ id: "download" }, save, icon("download"), _("Replay file"));
        const flags = bunting("SEABATTLE", [0, 1], [200, 1], 10);
        const again = () => playAgain(connection);
        this.connection = connection;
        this.flags = svg("svg", { viewBox: "0 0 200 20", "aria-hidden": true }, flags);
        this.title = html("h1", { id: "outcome" });
        this.why = html("p", { id: "why" });
        this.shots = note();
        this.offer = html("p", { id: "offer", role: "status" });
        this.again = button({ id: "rematch", class: "primary" }, again, _("Rematch"));
        this.decline = button({ id: "withdraw" }, () => this.withdraw());
        this.watch = html("a", { id: "watch", class: "button primary" }, _("Watch the rematch"));
        this.element = html(
            "section",
            { id: "ending", class: "card", hidden: "", tabindex: -1, "aria-labelledby": "outcome" },
            this.flags,
            div("outcome", this.title, this.why, this.shots, this.offer),
            div("row", this.again, this.decline, this.watch, review, file),
        );
    }

    async withdraw() {
        if (await this.connection.change("rematch", { withdraw: true })) {
            this.again.focus();
        }
    }

    /** @param {View} view */
    draw(view) {
        const { seat, winner, page } = view;
        const volleys = this.connection.log.filter((entry) => entry.seat === (seat ?? winner));
        const shots = volleys.flatMap((entry) => entry.shots);
        const count = shots.filter((shot) => shot.answer !== "unfired").length;
        this.flags.toggleAttribute("hidden", !winner || !(view.shared || winner === seat));
        setText(this.title, seat ? outcomeName(page.result?.outcome) : page.status);
        setText(this.why, page.ending ?? "");
        setText(this.shots, count > 0 ? _("Shots fired: {count}", { count }) : "");
        this.drawRematch(view);
        if (this.element.hidden) {
            this.element.hidden = false;
            this.element.focus();
        }
    }

    /** @param {View} view */
    drawRematch(view) {
        const offerer = offererOf(view);
        const mine = offerer === view.seat;
        const wish = offerer && _("{name} wants a rematch.", { name: view.page.names[offerer] });
        setText(this.offer, wish ? (mine ? _("The rematch is offered.") : wish) : "");
        setText(this.decline, mine ? _("Withdraw the offer") : _("Decline"));
        const plays = view.seat || savedGame(this.connection.id).keys;
        this.again.hidden = !plays;
        this.decline.hidden = !view.seat || !offerer;
        this.watch.hidden = Boolean(plays || offerer || !view.rematch);
        this.watch.href = gameAddress(view.rematch?.id ?? "");
    }
}
