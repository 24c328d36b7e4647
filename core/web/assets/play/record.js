// The record: results by opponent, aiming and hiding over time, and where one's ships tend to lie.

import { Board } from "../shared/board.js";
import { fill, find, html } from "../shared/dom.js";
import { saveGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { linkTo } from "./address.js";
import { gamePath, request, statusOf } from "./api.js";
import { finishedGames, sumHabits, sumOutcomes } from "./results.js";
import { trend } from "./trend.js";

/** @typedef {import("./results.js").FinishedGame} FinishedGame */

const TREND_GAMES = 30;

/** @param {FinishedGame[]} games */
function outcomesCard(games) {
    const rows = sumOutcomes(games).map(([against, { won, hinted, drawn, lost }]) =>
        html(
            "tr",
            {},
            html("th", { scope: "row" }, html("bdi", {}, against)),
            html("td", {}, hinted > 0 ? `${won} (+${hinted})` : String(won)),
            html("td", {}, String(drawn)),
            html("td", {}, String(lost)),
        ),
    );
    const headings = [_("Opponent"), _("Won"), _("Drawn"), _("Lost")];
    return html(
        "section",
        { id: "outcomes", class: "card" },
        html("h2", {}, _("Results")),
        html(
            "table",
            {},
            html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
            ...rows,
        ),
        games.some(({ result }) => result.outcome === "hinted") &&
            html("p", { class: "note" }, _("Wins with hints are counted apart, in brackets.")),
    );
}

/** @param {FinishedGame[]} games */
function habitsCard(games) {
    const habits = sumHabits(games);
    if (!habits) {
        return null;
    }
    const { columns, height, counts } = habits;
    const title = _("Where your ships lie");
    const grid = { width: columns.length, height, columns, islands: /** @type {number[]} */ ([]) };
    const board = new Board(/** @type {Rules} */ (grid), title);
    const percents = counts
        .map((count) => Math.round((100 * count) / habits.games))
        .map((percent) => percent.toString(16).padStart(2, "0"))
        .join("");
    board.draw(
        { marks: ".".repeat(counts.length), whole: true, ships: [], mines: [], afloat: [] },
        { heat: { percents, exact: true } },
    );
    const note = _(
        "In per cent of your games on this grid ({count}). An enemy can learn a habit.",
        {
            count: habits.games,
        },
    );
    return html(
        "section",
        { id: "habits", class: "card" },
        html("h2", {}, title),
        html("div", { class: "panel" }, board.element),
        html("p", { class: "note" }, note),
    );
}

/**
 * Draws the trends, and again as the server reviews each game that has no figures yet.
 * @param {HTMLElement} card
 * @param {FinishedGame[]} games
 * @param {AbortSignal} left
 */
async function followTrends(card, games, left) {
    const awaited = games.filter((game) => !game.figures);
    const [charts, status] = [html("div"), html("p", { id: "reviewing", role: "status" })];
    const note = _("Beside a random fleet and a steady shooter. Each bar leads to its review.");
    fill(
        card,
        html("h2", {}, _("Shots gained, game by game")),
        charts,
        status,
        html("p", { class: "note" }, note),
    );
    for (let game = awaited.pop(); !left.aborted; game = awaited.pop()) {
        fill(charts, trend("aiming", _("Aiming"), games), trend("hiding", _("Hiding"), games));
        if (!game) {
            fill(status);
            return;
        }
        fill(status, _("Games still to review: {count}", { count: awaited.length + 1 }));
        try {
            game.figures = (await request(gamePath(game.id, "/figures")))[game.result.seat];
            saveGame({ id: game.id, figures: game.figures });
        } catch (error) {
            // A game that the server no longer has is left out.
            if (statusOf(error) !== 404) {
                fill(status, /** @type {Error} */ (error).message);
                return;
            }
        }
    }
}

/** @param {AbortSignal} left */
export async function showRecord(left) {
    const games = finishedGames();
    const fought = games.filter(({ result }) => result.fired).slice(-TREND_GAMES);
    const trends = html("section", { id: "trends", class: "card" });
    fill(
        find("main"),
        html(
            "div",
            { class: "record" },
            html(
                "div",
                { class: "title" },
                html("h1", {}, _("Your record")),
                linkTo(undefined, { class: "button" }, _("To the first screen")),
            ),
            games.length > 0
                ? outcomesCard(games)
                : html("p", {}, _("You have not yet finished a game.")),
            fought.length > 0 && trends,
            habitsCard(games),
        ),
    );
    await followTrends(trends, fought, left);
}
