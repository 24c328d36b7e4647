// The list of this browser's games. What is kept of each is in no language but for two names.

import { otherSeat } from "../shared/cells.js";
import { button, div, find, html } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { discardGame } from "../shared/kept.js";
import { forgetGame, saveGame, savedGame, savedGames } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { gameAddress, linkTo } from "./address.js";
import { offererOf, outcomeName } from "./ending.js";
import { card, confirmFirst, linkButton } from "./parts.js";
import { redraw } from "./redraw.js";
import { request, statusOf } from "./server.js";
import { isSeated, spellTime } from "./status.js";

/** Of the finished games, the list shows so many more at a time. */
const PAGE = 6;

/**
 * @param {View} view
 * @param {Seat} seat
 * @returns {GameState}
 */
function stateOf(view, seat) {
    if (view.shared) {
        return "unknown";
    }
    if (view.finished) {
        return offererOf(view) === otherSeat(seat) ? "challenged" : "over";
    }
    if (!isSeated(view)) {
        return view.rematch_of ? "offered" : "invited";
    }
    const due = view.phase === "placing" ? !view.page.placed[seat] : view.turn === seat;
    return view.claimable ? "claimable" : due ? "mine" : "theirs";
}

/**
 * @param {string} id
 * @param {View} view
 * @param {number} [time] When the game was last open.
 */
export function rememberGame(id, view, time = Date.now()) {
    const { players, page, shared } = view;
    const seat = savedGame(id).keys ? "a" : view.seat;
    if (seat) {
        const [enemy, { left }] = [otherSeat(seat), players[seat]];
        const name = shared ? `${players.a.name} – ${players.b.name}` : page.names[enemy];
        const summary = {
            against: players[enemy].joined || view.rematch_of ? name : "",
            variant: page.rules.name,
            state: stateOf(view, seat),
            over: view.finished,
            due: left === null ? undefined : Date.now() + left * 1000,
            rematchOf: view.rematch_of,
            time,
        };
        // A lie that comes to light later changes a result, but not its place in the record.
        const ended = savedGame(id).result?.time ?? Date.now();
        const result = page.result ? { ...page.result, time: ended } : undefined;
        saveGame({ id, summary, result });
    }
}

/**
 * A rematch that was withdrawn or declined counts for nothing. Another game stays in the list.
 * @param {string} id A game that the server no longer has.
 */
export function rememberGone(id) {
    const { summary } = savedGame(id);
    if (summary?.rematchOf) {
        forgetGame(id);
    } else if (summary) {
        saveGame({ id, summary: { ...summary, state: "gone", over: true } });
    }
}

/** @param {ListedGame} game */
function statusInList({ summary: { state, over, due }, result }) {
    const outcome = result && outcomeName(result.outcome);
    return {
        invited: _("Waiting for a friend to join."),
        offered: _("The rematch is offered."),
        challenged: _("Wants a rematch."),
        mine: due ? _("Your move, by {time}", { time: spellTime(due) }) : _("Your move"),
        theirs: _("Their move"),
        claimable: _("Their time is up."),
        gone: outcome ?? _("No longer on the server"),
        over: outcome ?? outcomeName(),
        // Of two on one device; and version 1 kept a sentence instead of a state.
        unknown: outcome ?? (over ? _("Finished") : _("Unfinished")),
    }[state ?? "unknown"];
}

/**
 * @param {ListedGame} game
 * @param {() => void} forgotten
 */
function gameItem(game, forgotten) {
    const { against, variant, state, over, time } = game.summary;
    const name = against || _("A friend");
    const label = _("Forget the game against {name}", { name });
    const loss = `${_("You cannot come back to it.")} ${game.result ? _("It will also leave your record.") : ""}`;
    const forget = () => {
        forgetGame(game.id);
        discardGame(game.id);
        forgotten();
        find("main").focus({ preventScroll: true });
    };
    const ask = () => confirmFirst(`${label}?`, loss, _("Forget"), forget);
    const link = linkTo(
        gameAddress(game.id),
        { class: "row wrap" },
        html("b", {}, html("bdi", {}, name)),
        html("span", { class: over && state !== "challenged" ? "" : "live" }, statusInList(game)),
        html("small", {}, `${variant} · ${spellTime(time)}`),
    );
    const remove = iconButton("close", label, ask, { id: null, class: "round plain" });
    return html("li", { id: `game-${game.id}`, class: "heading" }, link, remove);
}

/** @param {AbortSignal} left */
export function gamesCard(left) {
    let shown = PAGE;
    const listed = () => savedGames().filter(({ summary }, i) => i < shown || !summary.over);
    const section = card("games", "");

    function draw() {
        const [all, items] = [savedGames(), listed().map((game) => gameItem(game, draw))];
        const extend = () => ((shown += PAGE), refresh());
        const buttons = [
            items.length < all.length && button({ id: "more" }, extend, _("Show more")),
            all.some((game) => game.result) &&
                linkButton("to-record", "?record", "chart", _("Your record")),
        ];
        section.hidden = items.length === 0;
        redraw(
            section,
            html("h2", {}, _("Your games")),
            html("ul", {}, ...items),
            div("row", ...buttons),
        );
    }

    /** One game at a time. Without an answer, the list keeps what it last knew. */
    async function refresh() {
        draw();
        for (const { id, key, summary } of document.hidden ? [] : listed()) {
            if (left.aborted) {
                return;
            }
            await request(`games/${id}`, { key }).then(
                (view) => savedGame(id).key && rememberGame(id, view, summary.time),
                (error) => statusOf(error) === 404 && rememberGone(id),
            );
            draw();
        }
    }

    addEventListener("visibilitychange", refresh, { signal: left });
    addEventListener("focus", refresh, { signal: left });
    addEventListener("storage", draw, { signal: left });
    refresh();
    return section;
}
