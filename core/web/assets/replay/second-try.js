// A position as its shooter saw it, in which another cell can be tried.

import { Board } from "../shared/board.js";
import { otherSeat } from "../shared/cells.js";
import { fill, html } from "../shared/dom.js";
import { tagsOn } from "../shared/history.js";
import { Tally } from "../shared/panel.js";
import { _, withCells } from "../shared/texts.js";
import { openDialog } from "../shared/widgets.js";
import { asEnemySaw } from "./scene.js";

/**
 * @param {Replay} replay
 * @param {import("./scene.js").Scene} scene
 * @param {number} move One that has `tries`.
 */
export function openSecondTry({ rules, names, frames }, scene, move) {
    const { entry, tries } = frames[move];
    const target = otherSeat(entry?.seat ?? "a");
    const side = asEnemySaw(scene.position(move - 1, target));
    const tags = tagsOn(scene.logAt(move - 1), target);
    const board = new Board(rules, names[target]);
    const tally = new Tally(rules);
    const judgement = html(
        "p",
        { id: "judgement", "aria-live": "polite" },
        _("Where would you fire?"),
    );
    board.grid.listen((cell) => {
        const text = tries?.[cell];
        if (text) {
            board.draw(side, { tags, signs: [["aim", [cell]]] });
            fill(judgement, ...withCells(text));
        }
    });
    board.draw(side, { tags });
    tally.draw(side.afloat);
    openDialog(
        _("Move {number} again", { number: move }),
        html("div", { id: "trial", class: "panel" }, board.element, tally.element),
        judgement,
    );
}
