// This browser's finished games, and what they add up to.

import { otherSeat } from "../shared/cells.js";
import { marksOf } from "../shared/marks.js";
import { saveGame, savedGame, savedGames } from "../shared/storage.js";

/** @typedef {SavedGame & {result: Result}} FinishedGame */

const UNSHOT = ["unknown", "water", "island", "revealed"];

/**
 * @param {string} id
 * @param {View} view
 * @param {string} against
 */
export function noteResult(id, { seat, finished, winner, page }, against) {
    const { result, hinted } = savedGame(id);
    if (!seat || !finished || result) {
        return;
    }
    const won = hinted ? "hinted" : "won";
    saveGame({
        id,
        result: {
            seat,
            against,
            outcome: winner === seat ? won : winner ? "lost" : "drawn",
            time: Date.now(),
            columns: page.rules.columns,
            height: page.rules.height,
            ships: page.sides[seat].ships.flatMap((ship) => ship.cells),
            fired: marksOf(page.sides[otherSeat(seat)]).some((mark) => !UNSHOT.includes(mark)),
        },
    });
}

/** The oldest first. */
export function finishedGames() {
    const games = savedGames().map(({ id }) => savedGame(id));
    return /** @type {FinishedGame[]} */ (games.filter((game) => game.result)).sort(
        (first, second) => first.result.time - second.result.time,
    );
}

/**
 * By the opponent's name, in the order of those.
 * @param {FinishedGame[]} games
 */
export function sumOutcomes(games) {
    /** @type {Map<string, Record<Result["outcome"], number>>} */
    const sums = new Map();
    for (const { result } of games) {
        const sum = sums.get(result.against) ?? { won: 0, hinted: 0, drawn: 0, lost: 0 };
        sum[result.outcome]++;
        sums.set(result.against, sum);
    }
    return [...sums].sort(([first], [second]) => first.localeCompare(second));
}

/**
 * How often each cell had a ship, on grids of the size of the latest fleet's.
 * @param {FinishedGame[]} games
 */
export function sumHabits(games) {
    const fleets = games.map((game) => game.result).filter(({ ships }) => ships.length > 0);
    const latest = fleets.at(-1);
    if (!latest) {
        return null;
    }
    const { columns, height } = latest;
    const alike = fleets.filter(
        (it) => it.columns.length === columns.length && it.height === height,
    );
    const counts = Array.from({ length: columns.length * height }, () => 0);
    for (const cell of alike.flatMap(({ ships }) => ships)) {
        counts[cell]++;
    }
    return { columns, height, games: alike.length, counts };
}
