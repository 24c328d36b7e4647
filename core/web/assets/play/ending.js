// The end of a game: who won, a rematch, the review and the replay file.

import { otherSeat } from "../shared/cells.js";
import { button, fill, html, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { goTo, linkTo } from "./address.js";
import { apiAddress, gamePath } from "./api.js";
import { speak } from "./notices.js";
import { bunting } from "./seascape.js";

/** @param {View} view */
function outcome({ seat, winner, page }) {
    if (!seat) {
        return page.status;
    }
    if (!winner) {
        return _("A draw");
    }
    return winner === seat ? _("Victory!") : _("Defeat");
}

export class Ending {
    /** @param {import("./connection.js").Connection} connection */
    constructor(connection) {
        this.connection = connection;
        this.element = html("section", {
            id: "ending",
            class: "card",
            hidden: "",
            tabindex: -1,
            "aria-labelledby": "outcome",
        });
        this.offer = html("p", { id: "offer" });
        this.next = html("span", { class: "next" });
    }

    async rematch() {
        /** @type {Ticket | null} */
        const ticket = await this.connection.post("/rematch");
        if (ticket) {
            saveGame({ id: ticket.id, key: ticket.key });
            goTo(ticket.id);
        }
    }

    /** @param {View} view */
    open(view) {
        const { id, log } = this.connection;
        const shots = log.flatMap((entry) =>
            entry.seat === (view.seat ?? view.winner) ? entry.shots : [],
        );
        const fired = shots.filter((shot) => shot.answer !== "unfired").length;
        const last = log[log.length - 1];
        const flags = svg(
            "svg",
            { class: "dressing", viewBox: "0 0 200 20", "aria-hidden": true },
            bunting("SEABATTLE", [0, 1], [200, 1], 10),
        );
        const review = html(
            "a",
            { id: "review", class: "button", href: apiAddress(gamePath(id, "/review")) },
            icon("chart"),
            _("Review"),
        );
        const file = html(
            "a",
            {
                id: "download",
                class: "button",
                href: apiAddress(gamePath(id, "/replay")),
                download: "",
            },
            icon("download"),
            _("Replay file"),
        );
        const again =
            view.seat &&
            button(
                { id: "rematch", class: "primary" },
                () => this.rematch(),
                icon("turn"),
                _("Rematch"),
            );
        fill(
            this.element,
            view.seat !== null && view.winner === view.seat && flags,
            html(
                "div",
                { class: "outcome" },
                html("h1", { id: "outcome" }, outcome(view)),
                html(
                    "p",
                    { class: "note" },
                    last.shots.length > 0 ? _("Shots fired: {count}", { count: fired }) : last.text,
                ),
                this.offer,
            ),
            html("div", { class: "row" }, again, this.next, review, file),
        );
        this.element.hidden = false;
        this.element.focus();
    }

    /** @param {View} view */
    draw(view) {
        if (this.element.hidden) {
            this.open(view);
        }
        const { seat, rematch, page } = view;
        if (!seat) {
            if (rematch && !this.next.firstChild) {
                fill(
                    this.next,
                    linkTo(rematch.id, { class: "button primary" }, _("Watch the rematch")),
                );
            }
        } else if (
            rematch?.seats.includes(otherSeat(seat)) &&
            !rematch.seats.includes(seat) &&
            !this.offer.firstChild
        ) {
            this.offer.textContent = _("{name} wants a rematch.", {
                name: page.names[otherSeat(seat)],
            });
            speak(this.offer.textContent);
        }
    }
}
