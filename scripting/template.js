// My Seabattle opponent: finishes the ships it has hit, and otherwise shoots at random.
//
//   seabattle play --vs 'exec:node FILE'             play against it
//   seabattle bot check 'exec:node FILE'             try it under every kind of rule
//   seabattle match russian 'exec:node FILE' hunter  see whether it wins
//
// It reads a JSON object a line, and answers each with one line. So print anything else with
// console.error. One process plays many games.

/** @typedef {{targets: string[], enemy: Record<string, string>, afloat: number[]}} View */

let dice = 0n;

/** Like Math.random, but seeded by the game, so that a match can be played again. */
function random() {
    dice = BigInt.asUintN(64, dice * 6364136223846793005n + 1442695040888963407n);
    return Number(dice >> 32n) / 2 ** 32;
}

/**
 * The cells that share a side with one such as "B7". Some may be off the grid.
 * @param {string} cell
 */
function neighbours(cell) {
    const [column, row] = [cell.charCodeAt(0), Number(cell.slice(1))];
    /** @type {(x: number, y: number) => string} */
    const at = (x, y) => String.fromCharCode(column + x) + (row + y);
    return [at(0, -1), at(-1, 0), at(1, 0), at(0, 1)];
}

/**
 * How much you want to shoot at a cell. Start here.
 * @param {View} view
 * @param {string} cell
 */
function score(view, cell) {
    if (view.enemy[cell] === "revealed") {
        return 2; // the enemy struck a mine and gave this cell away
    }
    if (neighbours(cell).some((other) => view.enemy[other] === "hit")) {
        return 1;
    }
    // To do better than 0 everywhere: view.afloat lists the lengths still to find.
    return 0;
}

/** @param {{call: string, seed: string, view: View}} message */
function answer({ call, seed, view }) {
    if (call === "start") {
        dice = BigInt(seed); // a new game; the message also has `rules`, `seat` and `memory`
    } else if (call === "fire") {
        // In a salvo, once for each shot.
        const scores = view.targets.map((cell) => score(view, cell) + random() / 1000);
        return view.targets[scores.indexOf(Math.max(...scores))];
    }
    // null leaves "place" and "reveal" to chance, and remembers nothing at "finish". To place your
    // own ships, answer such as {ships: ["A1-A4", "C1"]}.
    return null;
}

import("node:readline").then(({ createInterface }) =>
    createInterface({ input: process.stdin }).on("line", (line) =>
        console.log(JSON.stringify(answer(JSON.parse(line)))),
    ),
);
