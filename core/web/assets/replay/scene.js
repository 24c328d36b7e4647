// Both grids at one move.

import { SEATS, otherSeat } from "../shared/cells.js";
import { html } from "../shared/dom.js";
import { showImpact } from "../shared/effects.js";
import { strikesOn, tagsOn } from "../shared/history.js";
import { marksOf } from "../shared/marks.js";
import { Panel } from "../shared/panel.js";

/** @typedef {{heat: boolean, thought: boolean, fleets: boolean}} Layers */

/**
 * @param {Partial<Position>[]} changes
 * @returns {Position[]}
 */
function wholePositions(changes) {
    let position = /** @type {Position} */ (changes[0]);
    return changes.map((change) => (position = { ...position, ...change }));
}

/**
 * Without the ships and mines that the enemy has not found.
 * @param {Side} side
 */
export function asEnemySaw(side) {
    const marks = marksOf(side);
    const ships = side.ships.filter(({ cells }) => cells.every((cell) => marks[cell] === "sunk"));
    return { ...side, whole: false, ships, mines: [] };
}

export class Scene {
    /** @param {Replay} replay */
    constructor({ rules, names, frames, positions }) {
        this.frames = frames;
        this.positions = { a: wholePositions(positions.a), b: wholePositions(positions.b) };
        this.panels = { a: new Panel(rules, "a", names.a), b: new Panel(rules, "b", names.b) };
        this.element = html("div", { id: "scene" }, this.panels.a.element, this.panels.b.element);
        this.element.style.setProperty("--columns", String(rules.width));
        this.element.style.setProperty("--aspect", String(rules.width / rules.height));
    }

    /**
     * @param {number} move
     * @param {Seat} seat
     */
    position(move, seat) {
        return this.positions[seat][this.frames[move].positions[seat]];
    }

    /** @param {number} move */
    logAt(move) {
        return this.frames.slice(0, move + 1).flatMap((frame) => frame.entry ?? []);
    }

    /**
     * @param {number} move
     * @param {Layers} layers
     */
    draw(move, layers) {
        const { entry, notes } = this.frames[move];
        const log = this.logAt(move);
        const better = notes.flatMap((note) => (note.better === note.cell ? [] : note.better));
        for (const seat of SEATS) {
            const position = this.position(move, seat);
            this.panels[seat].draw(layers.fleets ? position : asEnemySaw(position), {
                signs: [
                    ["last", entry ? strikesOn(entry, seat).map(([cell]) => cell) : []],
                    ["best", layers.heat && entry?.seat !== seat ? better : []],
                ],
                tags: tagsOn(log, seat),
                heat: this.heatOn(move, seat, layers),
            });
        }
    }

    /**
     * @param {number} move
     * @param {Seat} seat
     * @param {Layers} layers
     */
    heatOn(move, seat, layers) {
        const { entry, thought } = this.frames[move];
        const volley = Boolean(entry?.shots.length);
        // The grid that is fired at; for any other move, the mover's own.
        const concerned = entry?.seat === (volley ? otherSeat(seat) : seat);
        if (layers.thought && concerned && thought?.heat) {
            return thought.heat;
        }
        // The odds that the shooter faced, as the notes tell them.
        return layers.heat ? this.position(volley && concerned ? move - 1 : move, seat).heat : null;
    }

    /** @param {number} move */
    showImpacts(move) {
        const { entry } = this.frames[move];
        for (const seat of SEATS) {
            for (const [cell, mark] of entry ? strikesOn(entry, seat) : []) {
                showImpact(this.panels[seat].board, cell, mark);
            }
        }
    }
}
