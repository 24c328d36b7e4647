// Starts the page: the bar above every screen, and the screen that the address names.

import { install, isSite } from "../engine/client.js";
import { button, div, fill, find, html, setPressed } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { saveSettings, settings } from "../shared/storage.js";
import { _, useTexts } from "../shared/texts.js";
import { themeButton } from "../shared/widgets.js";
import { HOME, linkTo } from "./address.js";
import { openFile } from "./files.js";
import { notify, notifyOfError, sleep } from "./parts.js";
import { SCREENS } from "./screens.js";
import { request, statusOf } from "./server.js";
import { playSound } from "./sound.js";

const LANGUAGES = { en: "English", nb: "Norsk", ru: "Русский" };
/** Two clicks within these are one double click. */
const DOUBLE_MILLISECONDS = 500;
const DOUBLE_PIXELS = 24;

let screen = new AbortController();

function preferredLanguage() {
    const wanted = navigator.languages.map((tag) => tag.split("-")[0].replace(/^n[no]$/, "nb"));
    return settings().language ?? wanted.find((language) => language in LANGUAGES) ?? "en";
}

function languageChoice() {
    const options = Object.entries(LANGUAGES).map(([value, name]) =>
        html("option", { value, lang: value }, name),
    );
    const select = html("select", { id: "language", "aria-label": _("Language") }, ...options);
    select.value = document.documentElement.lang;
    select.addEventListener("change", () => {
        saveSettings({ language: select.value });
        location.reload();
    });
    return div("language", html("span", { "aria-hidden": true }, select.value), select);
}

function showHeader() {
    const logo = [html("img", { src: "assets/icon.svg", alt: "" }), html("span", {}, "Seabattle")];
    const brand = linkTo(HOME, { class: "brand", "aria-label": "Seabattle" }, ...logo);
    const sound = iconButton("sound", _("Sound"), () => {
        saveSettings({ sound: !settings().sound });
        setPressed(sound, settings().sound);
        playSound("miss");
    });
    setPressed(sound, settings().sound);
    const tools = html("div", { id: "game-tools" });
    fill(find("header"), brand, tools, languageChoice(), sound, themeButton());
}

/** The second half of a double click must not land on what the first half put under the pointer. */
function guardDoubleClicks() {
    /** @type {(x: number, y: number) => Element | null | undefined} */
    const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest("a, button, [data-cell]");
    let first = { x: 0, y: 0, time: -Infinity, control: controlAt(-1, -1), label: "" };
    /** @param {MouseEvent} event Its `detail` is 0 if a key or a script clicked. */
    function check(event) {
        const { clientX: x, clientY: y, timeStamp: time, detail } = event;
        const double =
            (detail > 1 || time - first.time < DOUBLE_MILLISECONDS) &&
            Math.hypot(x - first.x, y - first.y) < DOUBLE_PIXELS;
        const there = controlAt(first.x, first.y);
        const changed = there !== first.control || (there?.textContent ?? "") !== first.label;
        if (detail > 0 && double && changed) {
            event.preventDefault();
            event.stopPropagation();
        } else if (detail > 0) {
            const control = controlAt(x, y);
            first = { x, y, time, control, label: control?.textContent ?? "" };
        }
    }
    addEventListener("click", check, { capture: true });
}

/** @param {Error} error */
function showFailure(error) {
    screen.abort();
    const home = linkTo(HOME, { class: "button" }, _("To the first screen"));
    const again = statusOf(error) !== 404 && button({}, () => location.reload(), _("Try again"));
    const failure = [html("h1", {}, error.message), div("row", again, home)];
    fill(find("main"), div("card stack failure", ...failure));
}

/** @param {Setup} setup */
async function showScreen(setup) {
    notify("");
    screen.abort();
    screen = new AbortController();
    document.title = "Seabattle";
    fill(find("main"));
    scrollTo(0, 0);
    const parameters = [...new URLSearchParams(location.search)];
    const [name, value] = parameters.find(([it]) => Object.hasOwn(SCREENS, it)) ?? ["home", ""];
    const left = screen.signal;
    try {
        const { show } = await SCREENS[name]().catch((cause) => {
            reportError(cause);
            throw new Error(
                _("The game could not be loaded. Check the connection, and try again."),
            );
        });
        await (left.aborted || show({ setup, left, value, file: history.state?.file }));
    } catch (error) {
        if (!left.aborted) {
            showFailure(/** @type {Error} */ (error));
        }
    }
}

/** A file may be dropped on any screen. */
function acceptDrops() {
    addEventListener("dragover", (event) => {
        if (event.dataTransfer?.types.includes("Files")) {
            event.preventDefault();
        }
    });
    addEventListener(
        "drop",
        (event) => {
            const file = event.dataTransfer?.files[0];
            if (file) {
                event.preventDefault();
                event.stopPropagation();
                openFile(file).catch(notifyOfError);
            }
        },
        { capture: true },
    );
}

async function start() {
    document.documentElement.lang = preferredLanguage();
    /** @type {Setup} */
    const setup = await request("setup");
    document.documentElement.lang = setup.language;
    useTexts(setup.texts);
    showHeader();
    guardDoubleClicks();
    acceptDrops();
    addEventListener("popstate", () => {
        find("main").focus({ preventScroll: true });
        showScreen(setup);
    });
    const shown = showScreen(setup);
    if (isSite) {
        // A game's screen is not done until it is left.
        await install(Promise.race([shown, sleep(1000)]));
    }
}

start().catch(showFailure);
