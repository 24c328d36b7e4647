// The bar above every screen: the way home, the language, the sound and the theme.

import { fill, find, html } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { saveSettings, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { themeButton } from "../shared/widgets.js";
import { linkTo } from "./address.js";
import { playSound } from "./sound.js";

const LANGUAGES = { en: "English", nb: "Norsk", ru: "Русский" };

export function preferredLanguage() {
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
    return html(
        "div",
        { class: "language" },
        html("span", { "aria-hidden": true }, select.value),
        select,
    );
}

function soundButton() {
    const element = iconButton("sound", _("Sound"), () => {
        saveSettings({ sound: !settings().sound });
        show();
        playSound("miss");
    });
    const show = () => element.setAttribute("aria-pressed", String(Boolean(settings().sound)));
    show();
    return element;
}

export function showHeader() {
    const logo = html("img", { src: "assets/icon.svg", alt: "" });
    fill(
        find("header"),
        linkTo(
            undefined,
            { class: "brand", "aria-label": "Seabattle" },
            logo,
            html("span", {}, "Seabattle"),
        ),
        html("div", { id: "game-tools" }),
        languageChoice(),
        soundButton(),
        themeButton(),
    );
}
