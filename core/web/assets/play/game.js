// A game's screen: placing, and then the battle.

import { fill, find, shortcutOf } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { savedGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { closeDialog } from "../shared/widgets.js";
import { gameAddress, goTo, tokenIn } from "./address.js";
import { Battle } from "./battle.js";
import { Connection } from "./connection.js";
import { openHelp } from "./dialogs.js";
import { rememberGame, rememberGone } from "./games.js";
import { dueSeat, handOver } from "./hand-over.js";
import { carrySeat, showInvitation } from "./home.js";
import { confirmFirst, notify } from "./parts.js";
import { Placing } from "./placing.js";
import { statusOf } from "./server.js";
import { StatusBar, isSeated } from "./status.js";

/**
 * @param {string} id
 * @param {Setup} setup
 * @param {AbortSignal} left
 * @param {Seat} [holder]
 */
async function showGame(id, setup, left, holder) {
    /** @type {Placing | Battle | undefined} */
    let screen;
    const connection = new Connection(id, left, draw, holder);
    const status = new StatusBar(connection);
    const help = () => screen && openHelp(connection, screen.view, setup);
    const resign = iconButton("flag", _("Resign"), () => {
        const pause = `${_("To take a break instead, just leave.")} ${status.comeBackBy()}`;
        const giveUp = () => connection.act("resigns");
        confirmFirst(_("Give up this game?"), pause, _("Resign"), giveUp).id = "resigning";
    });

    /** @param {View} view */
    async function draw(view) {
        const { seat, phase, page } = view;
        const Screen = seat && phase === "placing" && !page.placed[seat] ? Placing : Battle;
        if (!screen) {
            fill(find("#game-tools"), resign, iconButton("help", _("Rules and help"), help));
        }
        if (!(screen instanceof Screen)) {
            screen = new Screen(connection, view, status);
            fill(find("main"), screen.element);
            // After a reload it would only put a ring on the first cell.
            if (navigator.userActivation?.hasBeenActive) {
                screen.focus();
            }
        }
        resign.hidden = !seat || !isSeated(view) || phase === "showing" || view.finished;
        if (resign.hidden && find("#resigning")) {
            closeDialog();
        }
        rememberGame(id, view, Date.now());
        status.update(view, connection.log);
        await screen.update(view);
        passOn();
    }

    /** A shared device changes hands once its holder has seen the turn's end. */
    function passOn() {
        const shown = screen instanceof Battle && !screen.playback.running && screen.view;
        if (holder && shown && dueSeat(shown) !== holder && !left.aborted) {
            goTo(gameAddress(id), { replace: true });
        }
    }

    /** @param {KeyboardEvent} event */
    function press(event) {
        const key = shortcutOf(event);
        const used = screen?.press(key);
        const control = /^[a-z]$/.test(key) && find(`[aria-keyshortcuts=${key}]:not([hidden])`);
        if (control && !event.repeat) {
            control.click();
        }
        if (used || control) {
            event.preventDefault();
        }
    }

    addEventListener("keydown", press, { signal: left, capture: true });
    addEventListener("visibilitychange", () => status.drawTitle(), { signal: left });
    addEventListener("storage", () => screen?.draw(), { signal: left });
    left.addEventListener("abort", () => {
        fill(find("#game-tools"));
        notify(status.comeBackBy(), true);
    });
    try {
        await connection.follow();
    } catch (error) {
        const before = savedGame(id).summary?.rematchOf;
        status.view = null;
        if (statusOf(error) === 404) {
            rememberGone(id);
        }
        if (statusOf(error) !== 404 || !before) {
            throw error;
        }
        goTo(gameAddress(before), { replace: true });
        notify(_("The rematch is off."));
    }
}

/**
 * After "?game=ID", "#INVITATION" offers a seat, and "#key=KEY" carries one.
 * @param {Visit} visit
 */
export async function show({ setup, left, value }) {
    const id = tokenIn(value);
    const secrets = new URLSearchParams(location.hash.slice(1));
    const key = tokenIn(secrets.get("key"));
    const invitation = tokenIn(key ? secrets.get("invitation") : location.hash.slice(1));
    if (key) {
        await carrySeat(id, key, invitation);
    } else if (!invitation) {
        const holder = savedGame(id).keys && (await handOver(id, left));
        await (left.aborted || showGame(id, setup, left, holder));
    } else if (savedGame(id).key) {
        goTo(gameAddress(id), { replace: true });
    } else {
        await showInvitation(id, invitation, left);
    }
}
