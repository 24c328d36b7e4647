// The screen for placing a fleet. It opens on a random one, so a player in a hurry only says "Ready".

import { SEATS } from "../shared/cells.js";
import { button, enable, fill, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveGame, savedGame } from "../shared/storage.js";
import { _, withCells } from "../shared/texts.js";
import { closeDialog } from "../shared/widgets.js";
import { FleetEditor } from "./fleet-editor.js";
import { rulesList, trustNote } from "./help.js";
import { speak } from "./notices.js";
import { isStraight } from "./pieces.js";
import { openInvitation } from "./sharing.js";
import { StatusLine, statusOfGame } from "./status.js";

export class Placing {
    /**
     * @param {import("./connection.js").Connection} connection
     * @param {View} view
     */
    constructor(connection, view) {
        const { rules } = view.page;
        const saved = savedGame(connection.id);
        this.connection = connection;
        this.view = view;
        this.status = new StatusLine();
        this.editor = new FleetEditor(rules, (moved) =>
            moved ? this.ask({ pieces: this.editor.cells() }) : this.draw(),
        );
        this.editor.load(saved.pieces ?? []);
        this.editor.locked = Boolean(saved.places);
        /** @type {Arrangement | null} The server's latest. */
        this.verdict = null;
        this.judging = false;
        /** "Ready" was said while the server was judging. */
        this.readyDue = false;
        this.questions = 0;
        this.sending = false;
        this.invitationDue = !saved.pieces;

        const { editor } = this;
        this.buttons = {
            r: button({ id: "turn" }, () => editor.turn(), icon("turn"), _("Turn")),
            m: button({ id: "mirror" }, () => editor.mirror(), icon("mirror"), _("Mirror")),
            b: button({ id: "bend" }, () => editor.bend(), icon("bend"), _("Bend")),
            s: button({ id: "shuffle" }, () => this.ask({}), icon("shuffle"), _("Shuffle")),
            f: button({ id: "ready", class: "primary" }, () => this.toggleReady()),
        };
        const { r, m, b, s, f } = this.buttons;
        m.hidden = rules.fleet.every(({ shapes }) => shapes.every(isStraight));
        b.hidden = rules.fleet.every(({ shapes }) => shapes.length === 1);
        this.invite = button(
            { id: "invite" },
            () => this.showInvitation(),
            icon("friend"),
            _("Invite a friend"),
        );
        this.advice = html("p", { id: "advice" });
        this.element = html(
            "div",
            { class: "placing" },
            this.status.element,
            html("div", { class: "panel" }, editor.board.element),
            html(
                "div",
                { class: "orders" },
                this.advice,
                html("div", { class: "row tools" }, r, m, b, s),
                f,
                this.invite,
                trustNote(),
            ),
            html("section", { class: "card" }, html("h2", {}, rules.name), rulesList(rules)),
        );
        this.ask(saved.pieces ? { pieces: saved.pieces } : {});
    }

    focus() {
        this.editor.board.grid.focus();
    }

    /** @param {string} key */
    press(key) {
        const shortcut = /** @type {Record<string, HTMLElement>} */ (this.buttons)[key];
        const { editor } = this;
        if ("rmb".includes(key) && shortcut && editor.chosen < 0) {
            editor.pick(editor.board.grid.cursor, "key");
        }
        shortcut?.click();
        return Boolean(shortcut) || editor.steer(key);
    }

    seated() {
        return SEATS.every((seat) => this.view.players[seat].joined);
    }

    /** @param {View} view */
    update(view) {
        this.view = view;
        if (this.seated() && document.querySelector("#invitation")) {
            closeDialog();
        } else if (this.invitationDue) {
            this.showInvitation();
        }
        this.invitationDue = false;
        this.draw();
        this.sendFleet();
    }

    showInvitation() {
        const { link, qr } = savedGame(this.connection.id);
        if (link && !this.seated()) {
            openInvitation(link, qr);
        }
    }

    /** @param {{pieces?: number[][]}} question Pieces are checked; with none, the fleet is shuffled. */
    async ask(question) {
        const number = ++this.questions;
        this.judging = true;
        this.readyDue = false;
        this.draw();
        /** @type {Arrangement | null} */
        const verdict = await this.connection.post("/fleet", question);
        if (number !== this.questions) {
            return;
        }
        if (!verdict) {
            setTimeout(
                () => this.element.isConnected && number === this.questions && this.ask(question),
                2000,
            );
            return;
        }
        this.verdict = verdict;
        this.judging = false;
        this.editor.faulty = verdict.faults.map(({ piece }) => piece);
        if (!question.pieces) {
            this.editor.load(verdict.pieces);
            speak(_("The fleet is placed at random."));
        }
        saveGame({ id: this.connection.id, pieces: this.editor.cells() });
        this.draw();
        if (this.readyDue && verdict.places) {
            this.toggleReady();
        }
    }

    toggleReady() {
        this.readyDue = this.judging && !this.editor.locked;
        if (this.readyDue) {
            return;
        }
        const places = this.editor.locked ? null : this.verdict?.places;
        saveGame({ id: this.connection.id, places });
        this.editor.load(this.editor.cells());
        this.editor.locked = Boolean(places);
        this.draw();
        this.sendFleet();
    }

    /** A fleet is held back until both seats are taken. */
    async sendFleet() {
        const { places } = savedGame(this.connection.id);
        if (places && this.seated() && !this.sending) {
            this.sending = true;
            this.draw();
            if (!(await this.connection.act(`places ${places}`))) {
                this.sending = false;
                this.toggleReady();
            }
        }
    }

    draw() {
        const { editor, verdict } = this;
        const { r, m, b, s, f } = this.buttons;
        const points = editor.pieces[editor.chosen] ?? [];
        editor.draw();
        this.status.say(
            editor.locked ? statusOfGame(this.view) : _("Place your fleet."),
            !editor.locked,
        );
        this.status.showPresence(this.view);
        enable(r, points.length > 1);
        enable(m, points.length > 1 && !isStraight(points));
        enable(b, editor.rules.fleet[editor.chosen]?.shapes.length > 1);
        enable(s, !editor.locked);
        enable(f, !this.sending && (editor.locked || Boolean(verdict?.places)));
        const held = editor.locked && !this.sending;
        fill(f, icon(held ? "pencil" : "check"), held ? _("Change my fleet") : _("Ready"));
        f.classList.toggle("primary", !held);
        this.invite.hidden = this.seated() || !savedGame(this.connection.id).link;
        if (verdict && !this.judging) {
            this.advise(
                verdict.faults.find(({ piece }) => piece === editor.chosen) ?? verdict.faults[0],
            );
        }
    }

    /** @param {Arrangement["faults"][0] | undefined} fault */
    advise(fault) {
        const usual = this.editor.locked
            ? _("Your fleet is ready. The battle begins when your friend’s is.")
            : _("Drag a ship, or tap it and then its new place. Tap it again to turn it.");
        const text = fault?.why ?? usual;
        if (this.advice.textContent !== text) {
            fill(this.advice, ...withCells(text)).classList.toggle("fault", Boolean(fault));
            speak(text);
        }
    }
}
