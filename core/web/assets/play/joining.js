// An invitation. The seat is taken by a tap, so that a link's preview in a chat cannot take it.

import { SEATS } from "../shared/cells.js";
import { button, enable, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveGame, savedGame, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { goTo, linkTo } from "./address.js";
import { gamePath, request } from "./api.js";
import { nameField } from "./choices.js";
import { rulesList, trustNote } from "./help.js";
import { hero } from "./home.js";
import { notify } from "./notices.js";

/**
 * @param {string} id
 * @param {string} invitation
 */
async function takeSeat(id, invitation) {
    // It is kept first, so that a lost answer costs no seat.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const nonce =
        savedGame(id).nonce ??
        [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    saveGame({ id, nonce });
    const body = { invitation, nonce, name: settings().name || undefined };
    /** @type {Ticket} */
    const { key } = await request(gamePath(id, "/join"), { body });
    saveGame({ id, key });
    goTo(id, true);
}

/**
 * @param {string} id
 * @param {string} invitation
 * @param {AbortSignal} left
 */
export async function showInvitation(id, invitation, left) {
    /** @type {View} */
    const { players, page } = await request(gamePath(id));
    if (left.aborted) {
        return;
    }
    const join = button(
        { id: "join", class: "primary" },
        () => {
            enable(join, false);
            takeSeat(id, invitation).catch((error) => {
                notify(error.message);
                enable(join, true);
            });
        },
        icon("aim"),
        _("Join the game"),
    );
    const name = nameField();
    name.addEventListener("keydown", (event) => event.key === "Enter" && join.click());
    const watch = linkTo(id, { id: "watch", class: "button" }, _("Watch the game"));
    const seated = SEATS.filter((seat) => players[seat].joined);
    const top =
        seated.length < 2
            ? hero(
                  _("{name} invites you to a battle.", { name: page.names[seated[0]] }),
                  name,
                  join,
              )
            : hero(_("Both seats are taken."), savedGame(id).nonce && join, watch);
    const rules = html(
        "section",
        { class: "card" },
        html("h2", {}, page.rules.name),
        rulesList(page.rules),
        trustNote(),
    );
    fill(find("main"), html("div", { class: "home" }, top, html("div", { class: "cards" }, rules)));
}
