// The record: results by opponent, aiming and hiding over time, and where one's ships tend to lie.

import { Board, bareGrid } from "../shared/board.js";
import { div, fill, html } from "../shared/dom.js";
import { saveGame, savedGames } from "../shared/storage.js";
import { _, spellTenths } from "../shared/texts.js";
import { linkTo } from "./address.js";
import { card, homeButton, note, showScreen } from "./parts.js";
import { request, statusOf } from "./server.js";

/** @typedef {SavedGame & {result: Result}} FinishedGame */

const TREND_GAMES = 30;

/** @param {Sums["opponents"]} opponents */
function outcomesCard(opponents) {
    const rows = opponents.map(({ name, won, hinted, drawn, lost }) => {
        const counts = [hinted > 0 ? `${won} (+${hinted})` : won, drawn, lost];
        const heading = html("th", { scope: "row" }, html("bdi", {}, name));
        return html("tr", {}, heading, ...counts.map((count) => html("td", {}, String(count))));
    });
    const titles = [_("Opponent"), _("Won"), _("Drawn"), _("Lost")];
    const headings = html(
        "tr",
        {},
        ...titles.map((text) => html("th", { scope: "col", class: "note" }, text)),
    );
    const apart =
        opponents.some(({ hinted }) => hinted > 0) &&
        note(_("Wins with hints are counted apart, in brackets."));
    return card("outcomes", _("Results"), html("table", {}, headings, ...rows), apart);
}

/** @param {NonNullable<Sums["habits"]>} habits */
function habitsCard({ columns, height, games, percents }) {
    const title = _("Where your ships lie");
    const board = new Board(bareGrid(columns.length, height, columns), title);
    const side = { marks: ".".repeat(columns.length * height), ships: [], mines: [], afloat: [] };
    board.draw({ ...side, whole: true }, { heat: { percents, exact: true } });
    const count = { count: games };
    const about = _(
        "In per cent of your games on this grid ({count}). An enemy can learn a habit.",
        count,
    );
    return card("habits", title, div("panel", board.frame), note(about));
}

/** @param {number} shots */
function spellShots(shots, rough = false) {
    return (rough ? "~" : "") + spellTenths(shots, { signDisplay: "exceptZero" });
}

/**
 * One figure of the review, game by game; nothing, if no game has it.
 * @param {"aiming" | "hiding"} key
 * @param {string} title
 * @param {FinishedGame[]} games
 */
function trend(key, title, games) {
    const points = games.flatMap(({ id, result, figures }) => {
        const shots = figures?.[key] ?? null;
        return shots === null ? [] : [{ id, result, shots, rough: figures?.rough }];
    });
    const last = points.at(-1);
    if (!last) {
        return null;
    }
    const reach = Math.max(2, ...points.map(({ shots }) => Math.abs(shots)));
    const mean = points.reduce((sum, { shots }) => sum + shots, 0) / points.length;
    const bars = points.map(({ id, result, shots, rough }) => {
        const label = `${result.against}: ${spellShots(shots, rough)}`;
        const style = `--share: ${Math.abs(shots) / reach}`;
        const link = linkTo(`?review=${id}`, { title: label, "aria-label": label, style });
        return html("li", { class: shots < 0 ? "loss" : "gain" }, link);
    });
    const isRough = points.some(({ rough }) => rough);
    const figures = { last: spellShots(last.shots, last.rough), mean: spellShots(mean, isRough) };
    const scale = [reach, 0, -reach].map((shots) => html("span", {}, spellShots(shots)));
    return html(
        "div",
        { id: key, class: "trend" },
        html("h3", {}, title),
        note(_("last {last}, mean {mean}", figures)),
        html("div", { class: "scale note", "aria-hidden": true }, ...scale),
        html("ol", {}, ...bars),
    );
}

/**
 * Draws the trends, and again as the server reviews each game whose figures are missing or outdated.
 * @param {FinishedGame[]} games
 * @param {Figures["method"]} method The server's.
 * @param {AbortSignal} left
 */
function trendsCard(games, method, left) {
    const awaited = games.filter((game) => !game.figures || game.figures.method !== method);
    const [charts, status] = [html("div"), html("p", { id: "reviewing", role: "status" })];
    async function follow() {
        fill(charts, trend("aiming", _("Aiming"), games), trend("hiding", _("Hiding"), games));
        fill(
            status,
            awaited.length > 0 && _("Games still to review: {count}", { count: awaited.length }),
        );
        const game = awaited.pop();
        if (!game || left.aborted) {
            return;
        }
        try {
            const figures = await request(`games/${game.id}/figures`, { signal: left });
            game.figures = { ...figures[game.result.seat], method };
            saveGame({ id: game.id, figures: game.figures });
        } catch (error) {
            // A game that the server no longer has keeps the figures that it had.
            if (statusOf(error) !== 404) {
                fill(status, /** @type {Error} */ (error).message);
                return;
            }
        }
        follow();
    }
    follow();
    const about = _(
        "Aiming is beside the best shots, and hiding beside a random fleet. Each bar leads to its review.",
    );
    return card("trends", _("Shots gained, game by game"), charts, status, note(about));
}

/** @param {Visit} visit */
export async function show({ setup, left }) {
    const games = savedGames()
        .flatMap(({ result, ...game }) => (result ? [{ ...game, result }] : []))
        .sort((first, second) => first.result.time - second.result.time);
    const body = { results: games.map((game) => game.result) };
    /** @type {Sums} */
    const { opponents, habits } = await request("record", { body });
    const fought = games.filter(({ result }) => result.fired).slice(-TREND_GAMES);
    const parts = [
        div("heading wrap title", html("h1", {}, _("Your record")), homeButton()),
        games.length > 0 ? outcomesCard(opponents) : note(_("You have not yet finished a game.")),
        fought.length > 0 && trendsCard(fought, setup.review_method, left),
        habits && habitsCard(habits),
    ];
    showScreen(left, div("record stack", ...parts));
}
