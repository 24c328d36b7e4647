// Light or dark: the system's, until the reader chooses.

import { iconButton } from "./icons.js";
import { _ } from "./texts.js";

/**
 * Sets the theme, and gives the button that switches it.
 * @param {boolean | undefined} chosen Whether the reader has chosen dark.
 * @param {(dark: boolean) => void} [remember]
 */
export function themeButton(chosen, remember) {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const isDark = () => chosen ?? system.matches;
    const element = iconButton("moon", _("Dark theme"), () => {
        chosen = !isDark();
        remember?.(chosen);
        apply();
    });
    function apply() {
        document.documentElement.dataset.theme = isDark() ? "dark" : "light";
        element.setAttribute("aria-pressed", String(isDark()));
    }
    system.addEventListener("change", apply);
    apply();
    return element;
}
