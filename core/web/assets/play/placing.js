// The screen for placing a fleet, which the server judges. It opens on a random fleet, so a player in a
// hurry only says "Ready".

import { button, div, find, html } from "../shared/dom.js";
import { _, withCells } from "../shared/texts.js";
import { closeDialog } from "../shared/widgets.js";
import { Arranging, isStraight, mirrored, turned } from "./arranging.js";
import { invitationTo, openInvitation, rulesCard } from "./dialogs.js";
import { attended, speak, tool } from "./parts.js";
import { redraw } from "./redraw.js";
import { request } from "./server.js";
import { isSeated, statusOfGame } from "./status.js";

export class Placing {
    /**
     * @param {Connection} connection
     * @param {import("./status.js").StatusBar} status
     */
    constructor(connection, status) {
        const { view } = connection;
        const { pieces, places } = connection.notes();
        this.connection = connection;
        this.status = status;
        this.fleet = new Arranging(view.page.rules, (moved) =>
            moved ? this.judge() : this.draw(),
        );
        this.fleet.load(pieces);
        this.fleet.locked = Boolean(places);
        /** @type {Promise<Arrangement | null> | null} The latest question, unless it failed. */
        this.question = null;
        /** @type {Arrangement["faults"]} */
        this.faults = [];
        this.sending = false;
        this.invitationDue = !pieces;
        this.orders = div("orders stack");
        const panel = div("panel", this.fleet.board.frame);
        this.element = div("placing", status.element, panel, this.orders, rulesCard(view));
    }

    focus() {
        this.fleet.board.grid.focus();
    }

    /** @param {string} key */
    press(key) {
        return this.fleet.press(key);
    }

    update() {
        if (find("#invitation") && isSeated(this.connection.view)) {
            closeDialog();
        } else if (find("#invitation") || (this.invitationDue && this.mayInvite())) {
            this.offerLink();
        }
        if (!this.question) {
            this.judge(this.fleet.pieces.length === 0);
        }
        this.sendFleet();
    }

    mayInvite() {
        return !isSeated(this.connection.view) && Boolean(invitationTo(this.connection.id));
    }

    /** One that is open is brought up to date, unless it is closed in the meantime. */
    offerLink() {
        const shown = find("#invitation") ?? this.element;
        this.invitationDue = false;
        openInvitation(this.connection, () => shown.isConnected && this.mayInvite());
    }

    /**
     * Has the server check the fleet, or draw a new one.
     * @returns {Promise<string | null | undefined>} What follows "places", if it is legal and unmoved.
     */
    async judge(shuffle = false) {
        const { fleet, connection } = this;
        const question = connection.post("fleet", shuffle ? {} : { pieces: fleet.pieces });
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
            fleet.load(verdict.pieces);
            speak(_("The fleet is placed at random."));
        }
        connection.note({ pieces: fleet.pieces });
        this.draw();
        return verdict?.places;
    }

    async toggleReady() {
        const places = this.fleet.locked ? null : await this.judge();
        this.connection.note({ places });
        this.fleet.load();
        this.fleet.locked = Boolean(places);
        this.sendFleet();
    }

    /** A fleet is held back until both seats are taken. */
    async sendFleet() {
        const { places } = this.connection.notes();
        const isDue =
            places && this.fleet.locked && isSeated(this.connection.view) && !this.sending;
        this.sending ||= Boolean(isDue);
        this.draw();
        if (isDue && !(await this.connection.act(`places ${places}`))) {
            this.sending = false;
            this.toggleReady();
        }
    }

    tools() {
        const { fleet } = this;
        const { fleet: ships } = fleet.rules;
        const points = fleet.board.pointsOf(fleet.pieces[fleet.chosen] ?? []);
        /** @param {boolean} usable */
        const when = (usable) => ({ "aria-disabled": !usable });
        const [isLong, canBend] = [points.length > 1, ships[fleet.chosen]?.shapes.length > 1];
        return [
            tool("turn", _("Turn"), "r", () => fleet.reshape(turned), when(isLong)),
            ships.some(({ shapes }) => !shapes.every(isStraight)) &&
                tool(
                    "mirror",
                    _("Mirror"),
                    "m",
                    () => fleet.reshape(mirrored),
                    when(isLong && !isStraight(points)),
                ),
            ships.some(({ shapes }) => shapes.length > 1) &&
                tool("bend", _("Bend"), "b", () => fleet.bend(), when(canBend)),
            tool("shuffle", _("Shuffle"), "s", () => this.judge(true), when(!fleet.locked)),
        ];
    }

    /** @param {boolean} held Whether the fleet is ready, and waits for a friend. */
    decisions(held) {
        const { view, key } = this.connection;
        // The offered game then is gone, which leads back to the one before it.
        const withdraw = () =>
            attended(
                request(`games/${view.rematch_of}/rematch`, { key, body: { withdraw: true } }),
            );
        const unready = this.sending || this.fleet.pieces.length === 0 || this.faults.length > 0;
        const ready = { id: "ready", "aria-keyshortcuts": "f", "aria-disabled": unready };
        const label = held ? _("Change my fleet") : _("Ready");
        return [
            this.mayInvite() &&
                button({ id: "invite" }, () => this.offerLink(), _("Invite a friend")),
            view.rematch_of && button({ id: "withdraw" }, withdraw, _("Withdraw the offer")),
            button({ ...ready, class: held ? null : "primary" }, () => this.toggleReady(), label),
        ];
    }

    draw() {
        const { fleet, faults, connection } = this;
        if (!this.element.isConnected) {
            return;
        }
        const held = fleet.locked && !this.sending;
        const fault = faults.find(({ piece }) => piece === fleet.chosen) ?? faults[0];
        const usual = held
            ? _(
                  "Your fleet is ready. Keep this page open, or come back once your friend has joined.",
              )
            : _("Drag a ship, or tap it and then its new place. Tap it again to turn it.");
        const advice = { id: "advice", class: fault ? "fault" : null, role: "status" };
        fleet.draw(faults.map(({ piece }) => piece));
        this.status.say(
            held ? statusOfGame(connection.view) : _("Place your fleet."),
            !fleet.locked,
        );
        redraw(
            this.orders,
            html("p", advice, ...withCells(fault?.why ?? usual)),
            div("row", ...this.tools()),
            div("row decisions", ...this.decisions(held)),
        );
    }
}
