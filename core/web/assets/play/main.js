// Starts the page: the bar above every screen, and the screen that the address names.

import { install, isSite } from "../engine/client.js";
import { button, div, fill, find, html, setPressed } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { saveSettings, settings } from "../shared/storage.js";
import { _, useTexts } from "../shared/texts.js";
import { themeButton } from "../shared/widgets.js";
import { HOME, linkTo } from "./address.js";
import { openFile } from "./files.js";
import { homeButton, notify, notifyOfError, sleep } from "./parts.js";
import { notLoaded, request, statusOf } from "./server.js";
import { playSound } from "./sound.js";

/**
 * By the first parameter of the address. Each is loaded when it is wanted.
 * @type {Record<string, () => Promise<{show: (visit: Visit) => Promise<void>}>>}
 */
const SCREENS = {
    home: () => import("./home.js"),
    game: () => import("./game.js"),
    data: () => import("../engine/backup.js"),
    rules: () => import("./rules.js"),
    record: () => import("./record.js"),
    script: () => import("../editor/screen.js"),
    open: () => import("../replay/screen.js"),
    review: () => import("../replay/screen.js"),
};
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
    const { lang } = document.documentElement;
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => (saveSettings({ language: target.value }), location.reload());
    const select = html(
        "select",
        { id: "language", "aria-label": _("Language"), onchange },
        ...options,
    );
    select.value = lang;
    return div("language", html("span", { "aria-hidden": true }, lang), select);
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
    find("#game-tools")?.replaceChildren();
    const again = statusOf(error) !== 404 && button({}, () => location.reload(), _("Try again"));
    const failure = [html("h1", {}, error.message), div("row wrap", again, homeButton())];
    fill(find("main"), div("card stack narrow failure", ...failure));
}

/** @param {Setup} setup */
async function followAddress(setup) {
    notify("");
    screen.abort();
    screen = new AbortController();
    document.title = "Seabattle";
    // What was spoken may name the ships of whoever had the device.
    ["main", "#game-tools", "#spoken"].forEach((it) => fill(find(it)));
    scrollTo(0, 0);
    const parameters = [...new URLSearchParams(location.search)];
    const [name, value] = parameters.find(([it]) => Object.hasOwn(SCREENS, it)) ?? ["home", ""];
    const left = screen.signal;
    try {
        const { show } = await SCREENS[name]().catch((cause) => {
            reportError(cause);
            throw new Error(notLoaded());
        });
        await (left.aborted || show({ setup, left, value, file: history.state?.file }));
    } catch (error) {
        if (!left.aborted) {
            showFailure(/** @type {Error} */ (error));
        }
    }
}

/** @param {DragEvent} event A file may be dropped on any screen. */
function acceptFile(event) {
    const { types, files } = event.dataTransfer ?? new DataTransfer();
    if (types.includes("Files")) {
        event.preventDefault();
        event.stopPropagation();
        event.type === "drop" && openFile(files[0]).catch(notifyOfError);
    }
}

async function start() {
    document.documentElement.lang = preferredLanguage();
    /** @type {Setup} */
    const setup = await request("setup");
    document.documentElement.lang = setup.language;
    useTexts(setup.texts);
    showHeader();
    guardDoubleClicks();
    addEventListener("dragover", acceptFile, { capture: true });
    addEventListener("drop", acceptFile, { capture: true });
    addEventListener("popstate", () => {
        find("main").focus({ preventScroll: true });
        followAddress(setup);
    });
    const shown = followAddress(setup);
    if (isSite) {
        // A game's screen is not done until it is left.
        await install(Promise.race([shown, sleep(1000)]));
    }
}

start().catch(showFailure);
