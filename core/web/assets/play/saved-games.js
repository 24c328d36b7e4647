// The list of this browser's games.

import { otherSeat } from "../shared/cells.js";
import { fill, find, html } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { forgetGame, saveGame, savedGame, savedGames } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { RECORD_ADDRESS, linkTo } from "./address.js";
import { gamePath, request } from "./api.js";
import { confirmFirst } from "./notices.js";
import { finishedGames, noteResult } from "./results.js";
import { statusOfGame } from "./status.js";

/** So many of the latest games are asked for their news. */
const GAMES_REFRESHED = 6;

/**
 * @param {string} id
 * @param {View} view
 * @param {number} time When the game was last open.
 */
export function rememberGame(id, view, time) {
    if (view.seat) {
        const enemy = otherSeat(view.seat);
        const against = view.players[enemy].joined ? view.page.names[enemy] : _("A friend");
        const status = statusOfGame(view);
        saveGame({
            id,
            summary: { against, variant: view.page.rules.name, status, over: view.finished, time },
        });
        noteResult(id, view, against);
    }
}

/** @param {HTMLElement} section */
function listGames(section) {
    const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
        dateStyle: "medium",
        timeStyle: "short",
    });
    const items = savedGames().map(({ id, against, variant, status, over, time }) => {
        const forget = () => {
            forgetGame(id);
            listGames(section);
            find("main").focus({ preventScroll: true });
        };
        const remove = iconButton(
            "close",
            _("Forget the game against {name}", { name: against }),
            () =>
                over
                    ? forget()
                    : confirmFirst(
                          _("Forget this game? You cannot come back to it."),
                          _("Forget"),
                          forget,
                      ),
        );
        remove.removeAttribute("id");
        const link = linkTo(
            id,
            {},
            html("b", {}, html("bdi", {}, against)),
            html("span", { class: over ? "" : "live" }, status),
            html("small", {}, `${variant} · ${dates.format(time)}`),
        );
        return html("li", {}, link, remove);
    });
    section.hidden = items.length === 0;
    const record =
        finishedGames().length > 0 &&
        html(
            "a",
            { id: "to-record", class: "button", href: RECORD_ADDRESS },
            icon("chart"),
            _("Your record"),
        );
    return fill(section, html("h2", {}, _("Your games")), html("ul", {}, ...items), record);
}

export function gamesCard() {
    const section = listGames(html("section", { id: "games", class: "card" }));
    for (const { id, status, time } of savedGames()
        .filter(({ over }) => !over)
        .slice(0, GAMES_REFRESHED)) {
        /** @param {View} view */
        const refresh = (view) => {
            if (section.isConnected && savedGame(id).key && statusOfGame(view) !== status) {
                rememberGame(id, view, time);
                listGames(section);
            }
        };
        // Without an answer, the list keeps what it last knew.
        request(gamePath(id), { key: savedGame(id).key }).then(refresh, () => null);
    }
    return section;
}
