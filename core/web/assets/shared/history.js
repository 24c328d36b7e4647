// What the events say about cells.

import { cellName } from "./cells.js";
import { html } from "./dom.js";
import { signName } from "./marks.js";
import { _, withCells } from "./texts.js";

/**
 * The cells of a seat's grid that an event fell on, each with its answer.
 * @param {Entry} entry
 * @param {Seat} seat
 * @returns {[number, Mark][]}
 */
export function strikesOn(entry, seat) {
    if (entry.revealed !== null) {
        return entry.seat === seat ? [[entry.revealed, "revealed"]] : [];
    }
    return entry.shots.flatMap((shot) => {
        const mark = entry.seat === seat ? shot.backfire : shot.answer;
        return mark && mark !== "unfired" ? [[shot.cell, mark]] : [];
    });
}

/**
 * What players note on paper: the number of a pooled volley, and the ship that an answer named.
 * @param {Entry[]} log
 * @param {Seat} seat Whose grid.
 * @param {boolean} byMove A volley has its event's number, and not its own among the seat's.
 */
export function tagsOn(log, seat, byMove = false) {
    /** @type {Map<number, import("./board.js").Tag>} */
    const tags = new Map();
    const volleys = [...log.entries()].filter(([, it]) => it.seat !== seat && it.shots.length > 0);
    volleys.forEach(([event, volley], i) => {
        const answers = pooledAnswers(volley)
            .map(({ text }) => text)
            .join(", ");
        const number = (byMove ? event : i) + 1;
        const spoken = _("volley {number}: {answers}", { number, answers });
        for (const { cell, answer, label } of volley.shots) {
            if (answer === "shot" || (answer === "hit" && answers)) {
                tags.set(cell, { text: String(number), spoken });
            } else if (label && answer !== "mine") {
                tags.set(cell, { text: [...label].slice(0, 2).join(""), spoken: label });
            }
        }
    });
    return tags;
}

/** @param {Answer} told */
function answerText({ answer, label }) {
    return `${answer === "mine" ? _("mine") : signName(answer)}${label && ` (${label})`}`;
}

/**
 * With those that are alike counted together.
 * @param {Entry} volley
 */
function pooledAnswers({ pooled }) {
    const texts = pooled.map(answerText);
    return [...new Set(texts)].map((text) => {
        const count = texts.filter((other) => other === text).length;
        return {
            answer: pooled[texts.indexOf(text)].answer,
            text: count > 1 ? `${text} ×${count}` : text,
        };
    });
}

/**
 * An event in few words.
 * @param {Rules} rules
 * @param {Record<Seat, string>} names
 * @param {Entry} entry
 */
export function briefOf(rules, names, entry) {
    if (entry.shots.length === 0) {
        return html("span", { class: "brief" }, ...withCells(entry.text));
    }
    const pooled = pooledAnswers(entry).map(({ answer, text }) =>
        html("span", { class: `call ${answer}` }, text),
    );
    const calls = entry.shots.map((shot) => {
        const own = pooled.length === 0 || shot.answer === "mine" || shot.answer === "unfired";
        const name = html("b", {}, ...withCells(cellName(rules, shot.cell)));
        return html(
            "span",
            { class: own ? `call ${shot.answer}` : "call" },
            name,
            own && ` ${answerText(shot)}`,
            shot.backfire && `, ${_("backfire: {answer}", { answer: signName(shot.backfire) })}`,
        );
    });
    const parts = [...calls, pooled.length > 0 && "=", ...pooled, entry.note].filter(Boolean);
    const shooter = html("span", { class: "spoken" }, `${names[entry.seat]}: `);
    return html("span", { class: "brief" }, shooter, ...parts.flatMap((part) => [part, " "]));
}
