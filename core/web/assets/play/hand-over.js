// Two on one device: between their turns the page has only a spectator's view, which holds no fleet.

import { SEATS } from "../shared/cells.js";
import { button, div, find, html } from "../shared/dom.js";
import { strikesOn, tagsOn } from "../shared/history.js";
import { Panel } from "../shared/panel.js";
import { _, withCells } from "../shared/texts.js";
import { rememberGame } from "./games.js";
import { note, showScreen } from "./parts.js";
import { request } from "./server.js";

/** Of a long run of shots, so many are told. */
const MOST_TOLD = 3;

/** @param {View} view Who is to have the device; nobody once the game is over. */
export function dueSeat({ phase, turn, page }) {
    return (phase === "placing" ? SEATS.find((seat) => !page.placed[seat]) : turn) ?? undefined;
}

/**
 * Shows what the last player did, until the next one has the device.
 * @param {string} id
 * @param {AbortSignal} left
 * @returns {Promise<Seat | undefined>}
 */
export async function handOver(id, left) {
    /** @type {View} */
    const view = await request(`games/${id}`);
    const seat = dueSeat(view);
    rememberGame(id, view);
    if (!seat || left.aborted) {
        return undefined;
    }
    const { rules, names, sides, log } = view.page;
    const name = names[seat];
    const run = log.slice(log.map((entry) => entry.seat).lastIndexOf(seat) + 1);
    const told = (run.length > 0 ? run : log.slice(-1))
        .filter((entry) => entry.shots.length > 0 || entry.revealed !== null)
        .slice(-MOST_TOLD);
    const panel = new Panel(rules, seat, name);
    const struck = told.flatMap((entry) => strikesOn(entry, seat)).map(([cell]) => cell);
    panel.draw(sides[seat], { signs: [["last", struck]], tags: tagsOn(log, seat) });
    const news = told.map(({ text, note: more }) =>
        html("p", {}, ...withCells(`${text} ${more ?? ""}`)),
    );
    return new Promise((resolve) => {
        const taken = () => resolve(seat);
        const take = button({ id: "take", class: "primary" }, taken, _("I am {name}", { name }));
        const title = html("h1", {}, _("Pass the device to {name}.", { name }));
        const caution = note(_("The next screen shows your fleet. Let nobody else look."));
        const words = div("card stack", ...news, title, take, caution);
        showScreen(left, div("hand-over stack narrow", told.length > 0 && panel.element, words));
        // Not the button, which one Enter too many would press.
        find("main").focus();
    });
}
