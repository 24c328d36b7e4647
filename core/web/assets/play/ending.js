// The end of a game: who won and why, a rematch, the review and the replay file.

import { button, div, find, html, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { savedGame } from "../shared/storage.js";
import { _, withCells } from "../shared/texts.js";
import { HOME, enterGame, gameAddress } from "./address.js";
import { download } from "./files.js";
import { linkButton, note, notifyOfError } from "./parts.js";
import { bunting } from "./seascape.js";
import { request } from "./server.js";

/** @param {Result["outcome"]} [outcome] None for a game that counts for nothing. */
export function outcomeName(outcome) {
    const [won, drawn, lost] = [_("Victory!"), _("A draw"), _("Defeat")];
    return outcome ? { won, hinted: won, drawn, lost }[outcome] : _("Called off");
}

/** @param {View} view The seat whose offer of a rematch waits for a friend's answer. */
export const offererOf = ({ pace, rematch }) =>
    pace && rematch?.seats.length === 1 ? rematch.seats[0] : null;

/** @param {Connection} connection Offers a rematch, takes it, or goes back to the one offered. */
async function playAgain(connection) {
    /** @type {Ticket | null} */
    const ticket = await connection.post("rematch");
    // On one device, each key stays with its player.
    const other = Object.values(savedGame(connection.id).keys ?? {}).find(
        (it) => it !== ticket?.key,
    );
    enterGame(ticket && { ...ticket, other_key: other }, connection.left);
}

/** @param {Connection} connection */
function rematchButtons(connection) {
    const { id, view } = connection;
    const offerer = offererOf(view);
    if (!view.seat && !savedGame(id).keys) {
        const next = !offerer && view.rematch && gameAddress(view.rematch.id);
        return [next && linkButton("watch", next, "forward", _("Watch the rematch"))];
    }
    const withdraw = () =>
        connection.post("rematch", { withdraw: true }).then(() => find("#rematch")?.focus());
    const no = offerer === view.seat ? _("Withdraw the offer") : _("Decline");
    return [
        button({ id: "rematch", class: "primary" }, () => playAgain(connection), _("Rematch")),
        offerer && button({ id: "withdraw" }, withdraw, no),
    ];
}

/** @param {Connection} connection */
export function endingCard(connection) {
    const { id, view, log } = connection;
    const { seat, winner, page } = view;
    const shots = log.flatMap((entry) => (entry.seat === (seat ?? winner) ? entry.shots : []));
    const count = shots.filter((shot) => shot.answer !== "unfired").length;
    const offerer = offererOf(view);
    const wish = offerer && _("{name} wants a rematch.", { name: page.names[offerer] });
    const flags = bunting("SEABATTLE", [0, 1], [200, 1], 10);
    const save = () =>
        request(`games/${id}/replay`).then(
            (text) => download(`seabattle-${id.slice(-8)}.yaml`, text),
            notifyOfError,
        );
    const words = [
        html("h1", { id: "outcome" }, seat ? outcomeName(page.result?.outcome) : page.status),
        html("p", { id: "why" }, ...withCells(page.ending ?? "")),
        count > 0 && note(_("Shots fired: {count}", { count })),
        html(
            "p",
            { id: "offer", role: "status" },
            wish && (offerer === seat ? _("The rematch is offered.") : wish),
        ),
    ];
    const buttons = [
        ...rematchButtons(connection),
        linkButton("new-game", HOME, "plus", _("New game")),
        linkButton("review", `?review=${id}`, "chart", _("Review")),
        button({ id: "download" }, save, icon("download"), _("Replay file")),
    ];
    const isWon = winner && (view.shared || winner === seat);
    return html(
        "section",
        { id: "ending", class: "card row wrap", tabindex: -1, "aria-labelledby": "outcome" },
        isWon && svg("svg", { viewBox: "0 0 200 20", "aria-hidden": true }, flags),
        div("outcome", ...words),
        div("row wrap", ...buttons),
    );
}
