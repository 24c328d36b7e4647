// A game's screen: placing, and then the battle.

import { otherSeat } from "../shared/cells.js";
import { fill, find, shortcutOf } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { _ } from "../shared/texts.js";
import { closeDialog } from "../shared/widgets.js";
import { Battle } from "./battle.js";
import { Connection } from "./connection.js";
import { openHelp } from "./help.js";
import { confirmFirst } from "./notices.js";
import { Placing } from "./placing.js";
import { rememberGame } from "./saved-games.js";

/**
 * @param {string} id
 * @param {AbortSignal} left
 */
export function showGame(id, left) {
    /** @type {Placing | Battle | undefined} */
    let screen;
    const connection = new Connection(id, (view) => left.aborted || show(view));
    const resign = iconButton("flag", _("Resign"), () => {
        confirmFirst(_("Give up this game?"), _("Resign"), () => connection.act("resigns"));
    });

    /** @param {View} view */
    function show(view) {
        const placing =
            view.seat !== null && view.phase === "placing" && !view.page.placed[view.seat];
        const Screen = placing ? Placing : Battle;
        if (!screen) {
            fill(
                find("#game-tools"),
                resign,
                iconButton("help", _("Rules and help"), () => openHelp(id, view.page.rules)),
            );
        }
        if (!(screen instanceof Screen)) {
            closeDialog();
            screen = new Screen(connection, view);
            screen.element.style.setProperty(
                "--aspect",
                String(view.page.rules.width / view.page.rules.height),
            );
            fill(find("main"), screen.element);
            // After a reload it would only put a ring on the first cell.
            if (navigator.userActivation?.hasBeenActive) {
                screen.focus();
            }
        }
        resign.hidden =
            !view.seat ||
            !view.players[otherSeat(view.seat)].joined ||
            ["showing", "over"].includes(view.phase);
        rememberGame(id, view, Date.now());
        screen.update(view);
    }

    /** @param {KeyboardEvent} event */
    function press(event) {
        if (screen?.press(shortcutOf(event))) {
            event.preventDefault();
        }
    }

    fill(find("main"));
    addEventListener("keydown", press, { signal: left, capture: true });
    return connection.follow(left);
}
