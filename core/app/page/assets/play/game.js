// A game's screen: placing, and then the battle.

import { otherSeat } from "../shared/cells.js";
import { fill, find, shortcutOf } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { _ } from "../shared/texts.js";
import { Battle } from "./battle.js";
import { Connection } from "./connection.js";
import { openHelp } from "./help.js";
import { closeDialog, confirmFirst } from "./notices.js";
import { Placing } from "./placing.js";
import { statusOfGame } from "./status.js";
import { saveGame } from "./store.js";

/**
 * For the list on the first screen.
 * @param {string} id
 * @param {View} view
 */
function rememberGame(id, view) {
    if (view.seat) {
        const enemy = otherSeat(view.seat);
        const against = view.players[enemy].joined ? view.page.names[enemy] : _("A friend");
        const status = statusOfGame(view);
        saveGame({
            id,
            summary: {
                against,
                variant: view.page.rules.name,
                status,
                over: view.finished,
                time: Date.now(),
            },
        });
    }
}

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
            screen.focus();
        }
        resign.hidden =
            !view.seat ||
            !view.players[otherSeat(view.seat)].joined ||
            ["showing", "over"].includes(view.phase);
        rememberGame(id, view);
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
