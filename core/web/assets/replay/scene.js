// Both grids at one move, and the second try of a move.

import { Board } from "../shared/board.js";
import { SEATS, cellName, otherSeat } from "../shared/cells.js";
import { fill, html } from "../shared/dom.js";
import { showImpact } from "../shared/effects.js";
import { briefOf, strikesOn, tagsOn } from "../shared/history.js";
import { marksOf } from "../shared/marks.js";
import { Panel, Tally } from "../shared/panel.js";
import { _, withCells, withFields } from "../shared/texts.js";
import { openDialog } from "../shared/widgets.js";

/** @typedef {{heat: boolean, thought: boolean, fleets: boolean, other: boolean}} Layers */

/**
 * Without the ships and mines that the enemy has not found.
 * @param {Side} side
 */
function asEnemySaw(side) {
    const marks = marksOf(side);
    const ships = side.ships.filter(({ cells }) => cells.every((cell) => marks[cell] === "sunk"));
    return { ...side, whole: false, ships, mines: [] };
}

export class Scene {
    /** @param {Replay} replay */
    constructor(replay) {
        const { rules, names, frames } = replay;
        this.replay = replay;
        this.frames = frames;
        let sides = /** @type {Record<Seat, Position>} */ ({});
        this.positions = frames.map(
            ({ changes: { a, b } }) =>
                (sides = { a: { ...sides.a, ...a }, b: { ...sides.b, ...b } }),
        );
        this.panels = { a: new Panel(rules, "a", names.a), b: new Panel(rules, "b", names.b) };
        this.element = html("div", { id: "scene" }, this.panels.a.element, this.panels.b.element);
        this.element.style.setProperty("--aspect", String(rules.width / rules.height));
    }

    /** @param {number} move The grid that it fires at; for any other move, the mover's own. */
    concerned(move) {
        const { entry } = this.frames[move];
        return entry?.shots.length ? otherSeat(entry.seat) : (entry?.seat ?? "a");
    }

    /** @param {number} move */
    logAt(move) {
        return this.frames.slice(0, move + 1).flatMap((frame) => frame.entry ?? []);
    }

    /** @type {(move: number, layers: Layers, withImpacts: boolean) => void} */
    draw(move, layers, withImpacts) {
        const { entry, notes, thought } = this.frames[move];
        const log = this.logAt(move);
        const better = notes.flatMap((it) => (it.better === it.cell ? [] : (it.better ?? [])));
        const concerned = this.concerned(move);
        // A small screen has room for one grid.
        this.element.dataset.shown = layers.other ? otherSeat(concerned) : concerned;
        for (const seat of SEATS) {
            const position = this.positions[move][seat];
            const strikes = entry ? strikesOn(entry, seat) : [];
            const map = layers.thought && seat === concerned && thought?.heat;
            // The odds that the shooter faced, as the notes tell them.
            const faced = seat === concerned && notes.length > 0 ? move - 1 : move;
            this.panels[seat].draw(layers.fleets ? position : asEnemySaw(position), {
                signs: [
                    ["last", strikes.map(([cell]) => cell)],
                    ["best", layers.heat && seat === concerned ? better : []],
                ],
                tags: tagsOn(log, seat, true),
                heat: map || (layers.heat ? this.positions[faced][seat].heat : null),
            });
            for (const [cell, mark] of withImpacts ? strikes : []) {
                showImpact(this.panels[seat].board, cell, mark);
            }
        }
    }

    /**
     * The position as its shooter saw it, in which another cell can be tried.
     * @param {number} move One that has `tries`.
     */
    openSecondTry(move) {
        const { rules, names, patterns } = this.replay;
        const { notes, tries = "" } = this.frames[move];
        const target = this.concerned(move);
        const position = this.positions[move - 1][target];
        const side = asEnemySaw(position);
        const log = this.logAt(move - 1);
        const tags = tagsOn(log, target, true);
        const board = new Board(rules, names[target]);
        const tally = new Tally(rules);
        const played = cellName(rules, notes[0].cell ?? 0);
        const question = _("Where would you fire in place of {cell}?", { cell: played });
        const judgement = html("p", { id: "judgement", "aria-live": "polite" });
        /** @param {number} cell */
        const chanceOf = (cell) => {
            const digits = position.heat?.percents.slice(2 * cell, 2 * cell + 2) ?? "";
            return `${position.heat?.exact ? "" : "~"}${parseInt(digits, 16)}%`;
        };
        const called = notes.map((note) => note.cell ?? 0);
        /** @param {number[]} aimed */
        const draw = (aimed) =>
            board.draw(side, {
                tags,
                signs: [
                    ["last", called],
                    ["aim", aimed],
                ],
            });
        board.grid.listen((cell) => {
            const better = (notes.find((note) => note.cell === cell) ?? notes[0]).better ?? cell;
            const pattern = patterns[tries.slice(3 * cell, 3 * cell + 3)];
            const fields = {
                cell: cellName(rules, cell),
                chance: chanceOf(cell),
                better: cellName(rules, better),
                other: chanceOf(better),
                played,
            };
            draw([cell]);
            fill(judgement, ...withCells(withFields(pattern, fields)));
        });
        draw([]);
        tally.draw(side.afloat);
        // Under totals the marks do not hold all that was told.
        const told = log.flatMap((entry, event) => {
            const number = html("span", { class: "number" }, String(event + 1));
            const pooled = entry.seat !== target && entry.pooled.length > 0;
            return pooled ? html("li", {}, number, " ", briefOf(rules, names, entry)) : [];
        });
        openDialog(
            _("Move {number} again", { number: move }),
            html("div", { id: "trial", class: "panel" }, board.element, tally.element),
            fill(judgement, ...withCells(question)),
            told.length > 0 && html("ol", { id: "told" }, ...told),
        ).classList.add("second-try");
        board.grid.focus(notes[0].cell);
    }
}
