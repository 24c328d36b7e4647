// A game's screen: placing, and then the battle.

import { fill, find, shortcutOf } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { isSeatStored, savedGame } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { closeDialog } from "../shared/widgets.js";
import { gameAddress, goTo, tokenIn } from "./address.js";
import { Battle } from "./battle.js";
import { Connection } from "./connection.js";
import { openHelp } from "./dialogs.js";
import { rememberGame, rememberGone } from "./games.js";
import { dueSeat, handOver } from "./hand-over.js";
import { carrySeat, showInvitation } from "./home.js";
import { confirmFirst, notify, showScreen } from "./parts.js";
import { Placing } from "./placing.js";
import { statusOf } from "./server.js";
import { StatusBar, comeBackBy, isSeated } from "./status.js";

/** @param {string} id */
function warnOfUnstoredSeat(id) {
    if (savedGame(id).key && !isSeatStored(id)) {
        notify(_("This browser cannot store your seat. A reload would lose it."), true);
    }
}

/**
 * @param {string} id
 * @param {Visit} visit
 * @param {Seat} [holder]
 */
async function showGame(id, { setup, left }, holder) {
    /** @type {Placing | Battle | undefined} */
    let screen;
    const connection = new Connection(id, left, update, holder);
    const status = new StatusBar(connection);
    const help = iconButton("help", _("Rules and help"), () => openHelp(connection, setup));
    const resign = iconButton("flag", _("Resign"), () => {
        const pause = `${_("To take a break instead, just leave.")} ${comeBackBy(connection)}`;
        const giveUp = () => connection.act("resigns");
        confirmFirst(_("Give up this game?"), pause, _("Resign"), giveUp).id = "resigning";
    });

    /** @param {View} before */
    async function update(before) {
        const { view } = connection;
        const { seat, phase, page } = view;
        const Screen = seat && phase === "placing" && !page.placed[seat] ? Placing : Battle;
        if (!(screen instanceof Screen)) {
            screen = new Screen(connection, status);
            fill(find("#game-tools"), resign, help);
            showScreen(left, screen.element);
            // After a reload it would only put a ring on the first cell.
            if (navigator.userActivation?.hasBeenActive) {
                screen.focus();
            }
            warnOfUnstoredSeat(id);
        }
        resign.hidden = !seat || !isSeated(view) || ["showing", "over"].includes(phase);
        if (resign.hidden && find("#resigning")) {
            closeDialog();
        }
        rememberGame(id, view);
        await screen.update(before);
        // A shared device changes hands once its holder has seen the turn's end.
        const isShown = screen instanceof Battle && !screen.playback.running;
        if (holder && isShown && dueSeat(connection.view) !== holder && !left.aborted) {
            goTo(gameAddress(id), { replace: true });
        }
    }

    /** @param {KeyboardEvent} event */
    function press(event) {
        const key = shortcutOf(event);
        const used = screen?.press(key);
        const control = /^[a-z]$/.test(key) && find(`[aria-keyshortcuts=${key}]`);
        if (control && !event.repeat) {
            control.click();
        }
        if (used || control) {
            event.preventDefault();
        }
    }

    const warn = () => notify(comeBackBy(connection), true);
    addEventListener("keydown", press, { signal: left, capture: true });
    addEventListener("storage", () => screen?.draw(), { signal: left });
    left.addEventListener("abort", warn);
    try {
        await connection.follow();
    } catch (error) {
        const before = savedGame(id).summary?.rematchOf;
        left.removeEventListener("abort", warn);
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
export async function show(visit) {
    const { left } = visit;
    const id = tokenIn(visit.value);
    const secrets = new URLSearchParams(location.hash.slice(1));
    const key = tokenIn(secrets.get("key"));
    const invitation = tokenIn(key ? secrets.get("invitation") : location.hash.slice(1));
    if (key) {
        await carrySeat(id, key, invitation);
    } else if (!invitation) {
        const holder = savedGame(id).keys && (await handOver(id, left));
        await (left.aborted || showGame(id, visit, holder));
    } else if (savedGame(id).key) {
        goTo(gameAddress(id), { replace: true });
    } else {
        await showInvitation(id, invitation, left);
    }
}
