// The first screen: one tap to a game, the choices for it, and this browser's games.

import { button, enable, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { goTo } from "./address.js";
import { request } from "./api.js";
import { Choices } from "./choices.js";
import { notify } from "./notices.js";
import { gamesCard } from "./saved-games.js";
import { seascape } from "./seascape.js";

/**
 * The frame that the first screen and an invitation share.
 * @param {string} title
 * @param {import("../shared/dom.js").Child[]} children
 */
export function hero(title, ...children) {
    return html(
        "section",
        { class: "hero" },
        html("div", { class: "sky" }, html("h1", {}, title), seascape()),
        html("div", { class: "start" }, ...children),
    );
}

/** @param {Choices} choices */
function startButtons(choices) {
    /** @param {string} [opponent] */
    async function start(opponent) {
        buttons.forEach((it) => enable(it, false));
        try {
            /** @type {Ticket} */
            const { id, key, link, qr } = await request("games", {
                body: choices.newGame(opponent),
            });
            saveGame({ id, key, link, qr });
            goTo(id);
        } catch (error) {
            notify(/** @type {Error} */ (error).message);
            buttons.forEach((it) => enable(it, true));
        }
    }
    const buttons = [
        button(
            { id: "start", class: "primary" },
            () => start(),
            icon("aim"),
            _("Play the computer"),
        ),
        button({ id: "invite" }, () => start("friend"), icon("friend"), _("Play a friend")),
    ];
    return buttons;
}

/** @param {Setup} setup */
export function showHome(setup) {
    const choices = new Choices(setup);
    fill(
        find("main"),
        html(
            "div",
            { class: "home" },
            hero(
                _("Find their fleet before they find yours."),
                ...startButtons(choices),
                choices.summary,
            ),
            html("div", { class: "cards" }, gamesCard(), choices.element),
        ),
    );
}
