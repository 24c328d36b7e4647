// The screen for placing a fleet: ships and mines are dragged, tapped or steered, and the server says
// where they may lie. It opens on a random fleet, so a player in a hurry only says "Ready".

import { ARROWS, Board, Layer } from "../shared/board.js";
import { boundsOf, cellName, cellOf, clamp, pointOf } from "../shared/cells.js";
import { button, div, enable, find, html, svg } from "../shared/dom.js";
import { signName, signPicture } from "../shared/marks.js";
import { shipLabel } from "../shared/panel.js";
import { CELL, atPoint, box } from "../shared/shapes.js";
import { shipPicture } from "../shared/ships.js";
import { _ } from "../shared/texts.js";
import { closeDialog } from "../shared/widgets.js";
import { invitationTo, openInvitation, rulesList, trustNote } from "./dialogs.js";
import { card, notifyOfError, setText, speak, tool } from "./parts.js";
import { request } from "./server.js";
import { isSeated, statusOfGame } from "./status.js";

/**
 * The shape with its cell number `grip` as near to a point as the grid allows.
 * @param {Rules} rules
 * @param {Point[]} shape
 * @param {number} grip
 * @param {Point} point
 * @returns {Point[] | null} Null if it is too large for the grid.
 */
function placedAt(rules, shape, grip, point) {
    const { left, top, width, height } = boundsOf(shape);
    if (width > rules.width || height > rules.height) {
        return null;
    }
    const dx = clamp(point[0] - shape[grip][0], -left, rules.width - width - left);
    const dy = clamp(point[1] - shape[grip][1], -top, rules.height - height - top);
    return shape.map(([x, y]) => [x + dx, y + dy]);
}

/** @type {(points: Point[]) => Point[]} With its top left corner at the origin. */
function atOrigin(points) {
    const { left, top } = boundsOf(points);
    return points.map(([x, y]) => [x - left, y - top]);
}

/**
 * A quarter of a turn. A straight ship goes back the way it came.
 * @param {Point[]} points
 * @returns {Point[]}
 */
function turned(points) {
    return points.map(([x, y]) => (isStraight(points) ? [y, x] : [-y, x]));
}

/**
 * @param {Point[]} points
 * @returns {Point[]}
 */
function mirrored(points) {
    return points.map(([x, y]) => [-x, y]);
}

/** @param {Point[]} points */
function isStraight(points) {
    const { width, height } = boundsOf(points);
    return width === 1 || height === 1;
}

/**
 * The same for two shapes that are alike wherever they lie.
 * @param {Point[]} points
 */
function outlineOf(points) {
    return atOrigin(points).map(String).sort().join(" ");
}

/**
 * The shape that follows the one that `points` have, however that is turned or mirrored.
 * @param {Point[][]} shapes
 * @param {Point[]} points
 */
function nextShape(shapes, points) {
    const outlines = [points, mirrored(points)].flatMap((side) => {
        const half = turned(turned(side));
        return [side, turned(side), half, turned(half)].map(outlineOf);
    });
    return shapes[
        (shapes.findIndex((shape) => outlines.includes(outlineOf(shape))) + 1) % shapes.length
    ];
}

class FleetEditor {
    /**
     * @param {Rules} rules
     * @param {(moved: boolean) => void} changed A piece has moved, or another is chosen.
     */
    constructor(rules, changed) {
        this.rules = rules;
        this.changed = changed;
        this.board = new Board(rules, _("Your fleet"));
        this.layer = new Layer("pieces");
        this.board.effects.before(this.layer.element);
        /** @type {Point[][]} */
        this.pieces = [];
        /** The chosen piece, or -1; and which of its cells it is held by. */
        this.chosen = -1;
        this.grip = 0;
        /** Whether the arrow keys move the chosen piece. */
        this.carried = false;
        this.locked = false;
        this.justDragged = false;

        const { grid } = this.board;
        grid.listen((cell, how) => this.pick(cell, how));
        grid.element.addEventListener("pointerdown", (event) => this.startDrag(event));
        grid.element.addEventListener("focusout", (event) => {
            this.carried &&= grid.element.contains(
                /** @type {Node | null} */ (event.relatedTarget),
            );
        });
    }

    cells() {
        return this.pieces.map((points) => points.map((point) => cellOf(this.rules, point)));
    }

    /** @param {number[][]} pieces */
    load(pieces) {
        this.pieces = pieces.map((cells) => this.board.pointsOf(cells));
        this.chosen = -1;
        this.carried = false;
    }

    /**
     * The piece on a cell, and which of its cells that is. The chosen piece lies on top.
     * @param {number} cell
     */
    pieceAt(cell) {
        const cells = this.cells();
        const piece = cells[this.chosen]?.includes(cell)
            ? this.chosen
            : cells.findIndex((it) => it.includes(cell));
        return { piece, grip: cells[piece]?.indexOf(cell) ?? 0 };
    }

    /** @param {PointerEvent} down */
    startDrag(down) {
        const { grid } = this.board;
        const start = grid.cellUnder(down);
        const { piece, grip } = this.pieceAt(start ?? -1);
        this.justDragged = false;
        if (piece < 0 || this.locked || down.button !== 0 || !down.isPrimary) {
            return;
        }
        const drag = new AbortController();
        const move = (/** @type {PointerEvent} */ event) => {
            const point = grid.pointNear(event);
            if (event.isPrimary && (this.justDragged || cellOf(this.rules, point) !== start)) {
                Object.assign(this, { chosen: piece, grip, justDragged: true });
                this.moveGrip(point);
            }
        };
        const drop = () => {
            drag.abort();
            // The click that may follow comes before any timer.
            setTimeout(() => (this.justDragged = false));
        };
        addEventListener("pointermove", move, { signal: drag.signal });
        // Else a quick drag counts as a fling, and the browser swallows the next tap.
        addEventListener("touchmove", (event) => event.preventDefault(), {
            signal: drag.signal,
            passive: false,
        });
        addEventListener("pointerup", drop, { signal: drag.signal });
        addEventListener("pointercancel", drop, { signal: drag.signal });
    }

    /**
     * @param {number} cell
     * @param {string} how
     */
    pick(cell, how) {
        if (this.locked || this.justDragged) {
            return;
        }
        const { piece, grip } = this.pieceAt(cell);
        if (piece < 0) {
            this.moveGrip(pointOf(this.rules, cell));
        } else if (piece === this.chosen && how !== "key") {
            this.grip = grip;
            this.reshape(turned);
        } else if (this.carried && piece === this.chosen) {
            this.putDown();
        } else {
            Object.assign(this, { chosen: piece, grip, carried: how === "key" });
            speak(_("{piece}: chosen", { piece: this.pieceName(piece) }));
            this.changed(false);
        }
    }

    putDown() {
        speak(_("{piece}: put down", { piece: this.pieceName(this.chosen) }));
        this.chosen = -1;
        this.carried = false;
        this.changed(false);
    }

    /**
     * @param {string} key
     * @returns {boolean} Whether it was used.
     */
    steer(key) {
        const step = ARROWS[key];
        if (this.carried && step) {
            const [x, y] = this.pieces[this.chosen][this.grip];
            this.moveGrip([x + step[0], y + step[1]]);
        } else if (this.chosen >= 0 && key === "Escape") {
            this.putDown();
        } else {
            return false;
        }
        return true;
    }

    bend() {
        const shapes = this.rules.fleet[this.chosen]?.shapes;
        this.reshape((points) => nextShape(shapes ?? [points], points));
    }

    /**
     * Changes the chosen piece. A shape that is too large for the grid is turned.
     * @param {(points: Point[]) => Point[]} change
     * @param {Point} [point] Where its held cell is to go, if that is not to stay.
     */
    reshape(change, point) {
        const { rules, grip } = this;
        const before = this.pieces[this.chosen];
        if (!before || this.locked) {
            return;
        }
        const [shape, place] = [change(before), point ?? before[grip]];
        const after =
            placedAt(rules, shape, grip, place) ?? placedAt(rules, turned(shape), grip, place);
        if (after && String(after) !== String(before)) {
            this.pieces[this.chosen] = after;
            if (this.carried) {
                this.board.grid.focus(cellOf(rules, after[grip]));
            }
            this.changed(true);
        }
    }

    /** @param {Point} point */
    moveGrip(point) {
        this.reshape((points) => points, point);
    }

    /** @param {number} piece */
    pieceName(piece) {
        const entry = this.rules.fleet[piece];
        const cells = this.cells()[piece].map((cell) => cellName(this.rules, cell));
        return `${entry ? shipLabel(entry) : _("mine")} (${cells.join(" ")})`;
    }

    /** @param {number} piece At the origin. */
    picture(piece) {
        const shape = atOrigin(this.pieces[piece]);
        const entry = this.rules.fleet[piece];
        const berth = shape.map((point) => atPoint(point, box("berth", 0, 0, CELL, CELL)));
        return svg(
            "g",
            { class: "piece" },
            ...berth,
            entry ? shipPicture(shape, entry.name) : signPicture("hidden-mine"),
        );
    }

    /** @param {number[]} faulty The pieces that may not lie where they do. */
    draw(faulty) {
        const { rules, board } = this;
        const keys = this.pieces.map((points, piece) => `${piece} ${outlineOf(points)}`);
        this.layer.show(keys.map((key, piece) => [key, () => this.picture(piece)]));
        this.pieces.forEach((points, piece) => {
            const { left, top } = boundsOf(points);
            const picture = /** @type {SVGElement} */ (this.layer.shown.get(keys[piece]));
            picture.style.translate = `${left * CELL}px ${top * CELL}px`;
            picture.classList.toggle("chosen", piece === this.chosen);
            picture.classList.toggle("faulty", faulty.includes(piece));
            if (piece === this.chosen && picture.nextSibling) {
                this.layer.element.append(picture);
            }
        });
        const owners = new Map(
            this.cells().flatMap((cells, piece) => cells.map((cell) => [cell, piece])),
        );
        board.grid.cells.forEach((element, cell) => {
            const piece = owners.get(cell);
            const empty = rules.islands.includes(cell) ? signName("island") : _("open sea");
            const words = piece === undefined ? [empty] : [this.pieceName(piece)];
            board.grid.describe(
                cell,
                faulty.includes(piece ?? -1) ? [...words, _("not allowed here")] : words,
            );
            element.classList.toggle("held", piece !== undefined && !this.locked);
        });
    }
}

export class Placing {
    /**
     * @param {import("./connection.js").Connection} connection
     * @param {View} view
     * @param {import("./status.js").StatusBar} status
     */
    constructor(connection, view, status) {
        const { rules } = view.page;
        const { pieces, places } = connection.notes();
        const editor = new FleetEditor(rules, (moved) => (moved ? this.judge() : this.draw()));
        editor.load(pieces ?? []);
        editor.locked = Boolean(places);
        this.connection = connection;
        this.view = view;
        this.status = status;
        this.editor = editor;
        /** @type {Promise<Arrangement | null> | null} The latest question, unless it failed. */
        this.question = null;
        /** @type {Arrangement["faults"]} */
        this.faults = [];
        this.sending = false;
        this.invitationDue = !pieces;

        this.turn = tool("turn", _("Turn"), "r", () => editor.reshape(turned));
        this.mirror = tool("mirror", _("Mirror"), "m", () => editor.reshape(mirrored));
        this.bend = tool("bend", _("Bend"), "b", () => editor.bend());
        this.shuffle = tool("shuffle", _("Shuffle"), "s", () => this.judge(true));
        this.mirror.hidden = rules.fleet.every(({ shapes }) => shapes.every(isStraight));
        this.bend.hidden = rules.fleet.every(({ shapes }) => shapes.length === 1);
        this.ready = button({ id: "ready", "aria-keyshortcuts": "f" }, () => this.toggleReady());
        this.invite = button({ id: "invite" }, () => this.offerLink(), _("Invite a friend"));
        // The offered game then is gone, which leads back to the one before it.
        const options = { key: connection.key, body: { withdraw: true } };
        const withdraw = () =>
            request(`games/${view.rematch_of}/rematch`, options).catch(notifyOfError);
        this.withdraw = button({ id: "withdraw" }, withdraw, _("Withdraw the offer"));
        this.advice = html("p", { id: "advice" });
        const tools = div("row tools", this.turn, this.mirror, this.bend, this.shuffle);
        const buttons = div("row decisions", this.invite, this.withdraw, this.ready);
        const panel = div("panel", editor.board.framed());
        const orders = div("orders stack", this.advice, tools, buttons);
        const about = card(
            "rules",
            rules.name,
            rulesList(rules, view.pace),
            view.pace !== null && trustNote(),
        );
        this.element = div("placing", status.element, panel, orders, about);
    }

    focus() {
        this.editor.board.grid.focus();
    }

    /** @param {string} key */
    press(key) {
        if (["r", "m", "b"].includes(key) && this.editor.chosen < 0) {
            this.editor.pick(this.editor.board.grid.cursor, "key");
        }
        return this.editor.steer(key);
    }

    /** @param {View} view */
    update(view) {
        this.view = view;
        if (find("#invitation") && isSeated(view)) {
            closeDialog();
        } else if (find("#invitation") || (this.invitationDue && this.mayInvite())) {
            this.offerLink();
        }
        if (!this.question) {
            this.judge(this.editor.pieces.length === 0);
        }
        this.draw();
        this.sendFleet();
    }

    mayInvite() {
        return !isSeated(this.view) && Boolean(invitationTo(this.connection.id));
    }

    /** One that is open is brought up to date, unless it is closed in the meantime. */
    offerLink() {
        const open = find("#invitation");
        this.invitationDue = false;
        openInvitation(
            this.connection,
            () => (open ?? this.element).isConnected && this.mayInvite(),
        );
    }

    /**
     * Has the server check the fleet, or draw a new one.
     * @returns {Promise<string | null | undefined>} What follows "places", if it is legal and unmoved.
     */
    async judge(shuffle = false) {
        const { editor, connection } = this;
        const question = connection.post("fleet", shuffle ? {} : { pieces: editor.cells() });
        this.question = question;
        this.draw();
        /** @type {Arrangement | null} */
        const verdict = await question;
        if (question !== this.question) {
            return null;
        }
        this.question = verdict && question;
        this.faults = verdict?.faults ?? [];
        if (verdict && shuffle) {
            editor.load(verdict.pieces);
            speak(_("The fleet is placed at random."));
        }
        connection.note({ pieces: editor.cells() });
        this.draw();
        return verdict?.places;
    }

    async toggleReady() {
        const places = this.editor.locked ? null : await this.judge();
        this.connection.note({ places });
        this.editor.load(this.editor.cells());
        this.editor.locked = Boolean(places);
        this.draw();
        this.sendFleet();
    }

    /** A fleet is held back until both seats are taken. */
    async sendFleet() {
        const { places } = this.connection.notes();
        if (places && this.editor.locked && isSeated(this.view) && !this.sending) {
            this.sending = true;
            this.draw();
            if (!(await this.connection.act(`places ${places}`))) {
                this.sending = false;
                this.toggleReady();
            }
        }
    }

    draw() {
        const { editor, faults, ready, view } = this;
        const points = editor.pieces[editor.chosen] ?? [];
        const held = editor.locked && !this.sending;
        editor.draw(faults.map(({ piece }) => piece));
        this.status.say(
            editor.locked ? statusOfGame(view) : _("Place your fleet."),
            !editor.locked,
        );
        enable(this.turn, points.length > 1);
        enable(this.mirror, points.length > 1 && !isStraight(points));
        enable(this.bend, editor.rules.fleet[editor.chosen]?.shapes.length > 1);
        enable(this.shuffle, !editor.locked);
        enable(ready, !this.sending && editor.pieces.length > 0 && faults.length === 0);
        ready.classList.toggle("primary", !held);
        setText(ready, held ? _("Change my fleet") : _("Ready"));
        this.invite.hidden = !this.mayInvite();
        this.withdraw.hidden = !view.rematch_of;

        const fault = faults.find(({ piece }) => piece === editor.chosen) ?? faults[0];
        const usual = held
            ? _(
                  "Your fleet is ready. Keep this page open, or come back once your friend has joined.",
              )
            : _("Drag a ship, or tap it and then its new place. Tap it again to turn it.");
        const text = fault?.why ?? usual;
        this.advice.classList.toggle("fault", Boolean(fault));
        if (setText(this.advice, text)) {
            speak(text);
        }
    }
}
