// Starts the page, and shows the screen that the address names.

import { button, fill, find, html } from "../shared/dom.js";
import { savedGame } from "../shared/storage.js";
import { _, useTexts } from "../shared/texts.js";
import { RECORD_ADDRESS, addressedGame, goTo, linkTo } from "./address.js";
import { request } from "./api.js";
import { showGame } from "./game.js";
import { preferredLanguage, showHeader } from "./header.js";
import { showHome } from "./home.js";
import { showInvitation } from "./joining.js";
import { clearNotice } from "./notices.js";
import { showRecord } from "./record.js";

let screen = new AbortController();

/** @param {Error} error */
function showFailure(error) {
    const home = linkTo(undefined, { class: "button" }, _("To the first screen"));
    const again = button({}, () => location.reload(), _("Try again"));
    fill(
        find("main"),
        html(
            "div",
            { class: "card failure" },
            html("h1", {}, error.message),
            html("div", { class: "row" }, again, home),
        ),
    );
}

/** @param {Setup} setup */
async function showScreen(setup) {
    screen.abort();
    screen = new AbortController();
    clearNotice();
    fill(find("#game-tools"));
    document.title = "Seabattle";
    scrollTo(0, 0);
    const { id, invitation } = addressedGame();
    if (location.search === RECORD_ADDRESS) {
        await showRecord(screen.signal);
    } else if (!id) {
        showHome(setup);
    } else if (!invitation) {
        await showGame(id, screen.signal);
    } else if (savedGame(id).key) {
        goTo(id, true);
    } else {
        await showInvitation(id, invitation, screen.signal);
    }
}

async function start() {
    document.documentElement.lang = preferredLanguage();
    /** @type {Setup} */
    const setup = await request("setup");
    document.documentElement.lang = setup.language;
    useTexts(setup.texts);
    showHeader();
    addEventListener("popstate", () => {
        find("main").focus({ preventScroll: true });
        showScreen(setup).catch(showFailure);
    });
    await showScreen(setup);
}

start().catch(showFailure);
