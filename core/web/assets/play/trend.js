// One figure of the review, game by game. Each bar leads to its game's review.

import { html } from "../shared/dom.js";
import { _ } from "../shared/texts.js";
import { apiAddress, gamePath } from "./api.js";

/**
 * @param {number} shots
 * @param {boolean} rough
 */
function spell(shots, rough) {
    const text = shots.toLocaleString(document.documentElement.lang, {
        signDisplay: "exceptZero",
        minimumFractionDigits: 1,
        maximumFractionDigits: 1,
    });
    return rough ? `~${text}` : text;
}

/**
 * Nothing, if no game has that figure.
 * @param {"aiming" | "hiding"} key
 * @param {string} title
 * @param {import("./results.js").FinishedGame[]} games
 */
export function trend(key, title, games) {
    const points = games.flatMap(({ id, result, figures }) => {
        const shots = figures?.[key] ?? null;
        return figures && shots !== null ? [{ id, result, shots, rough: figures.rough }] : [];
    });
    const last = points.at(-1);
    if (!last) {
        return null;
    }
    const reach = Math.max(2, ...points.map(({ shots }) => Math.abs(shots)));
    const mean = points.reduce((sum, { shots }) => sum + shots, 0) / points.length;
    const bars = points.map(({ id, result, shots, rough }) => {
        const label = `${result.against}: ${spell(shots, rough)}`;
        const link = html("a", {
            href: apiAddress(gamePath(id, "/review")),
            class: shots < 0 ? "loss" : "gain",
            title: label,
            "aria-label": label,
        });
        link.style.setProperty("--share", String(Math.abs(shots) / reach));
        return html("li", {}, link);
    });
    const isRough = points.some(({ rough }) => rough);
    const summary = _("last {last}, mean {mean}", {
        last: spell(last.shots, last.rough),
        mean: spell(mean, isRough),
    });
    return html(
        "div",
        { id: key, class: "trend" },
        html("h3", {}, title),
        html("p", {}, summary),
        html(
            "div",
            { class: "scale", "aria-hidden": true },
            ...[reach, 0, -reach].map((shots) => html("span", {}, spell(shots, false))),
        ),
        html("ol", {}, ...bars),
    );
}
