// What the next game will be: its opponent, its rules and a handicap. All are remembered.

import { button, div, fill, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { keptTexts } from "../shared/kept.js";
import { Tally } from "../shared/panel.js";
import { saveSettings, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { field, listControl, textControl } from "./fields.js";
import { pickFile } from "./files.js";
import { card, linkButton, note } from "./parts.js";
import { request } from "./server.js";

/**
 * Rules to choose. `body` names them in a request, and `known` saves asking about them.
 * @typedef {Choice & {body: {text?: string, variant?: string, set?: object}, known?: RulesCheck}} Offer
 */

/** Before the name of rules that this browser keeps. */
export const KEPT = "kept/";
/** Version 1 kept one set of changes to a variant. */
const CHANGED = "changed/";

/**
 * @param {Setup} setup
 * @returns {Promise<Offer[]>}
 */
export async function offeredRules({ variants }) {
    const { houseRules: set = {}, variant = variants[0].id } = settings();
    const changed = { value: CHANGED, label: _("House rules"), body: { variant, set } };
    return [
        ...(await keptTexts("rules")).map(({ name, text }) => {
            return { value: KEPT + name, label: name, body: { text } };
        }),
        ...(Object.keys(set).length > 0 ? [changed] : []),
        ...variants.map((it) => {
            const known = /** @type {RulesCheck} */ ({ variant: it.variant, rules: it.rules });
            return { value: it.id, label: it.rules.name, body: { variant: it.id }, known };
        }),
    ];
}

/** @param {Offer[]} offers */
export function chosenOf(offers) {
    const wishes = [settings().rules, CHANGED, settings().variant];
    const found = wishes.flatMap((wish) => offers.filter(({ value }) => value === wish));
    return [...found, ...offers.filter(({ known }) => known)][0];
}

/**
 * @param {"name" | "otherName"} key
 * @param {string} label
 */
export function nameField(key = "name", label = _("Your name"), id = "name") {
    const attributes = { autocomplete: "nickname", autocapitalize: "words" };
    const control = textControl(id, (name) => saveSettings({ [key]: name }), attributes);
    return field(label, control, settings()[key]);
}

export class Choices {
    /**
     * @param {Setup} setup
     * @param {Offer[]} offers
     */
    constructor(setup, offers) {
        this.setup = setup;
        this.offers = offers;
        this.summary = button({ id: "summary" }, () => this.element.scrollIntoView());
        this.preview = div("preview stack");
        this.fault = html("p", { id: "rules-fault", class: "fault", role: "status" });
        this.aboutOpponent = note();
        this.changes = 0;

        /** @type {(key: keyof Settings, choices: Choice[]) => import("./fields.js").Control} */
        const setting = (key, choices) =>
            listControl(key, choices, (value) => this.choose({ [key]: value }));
        const rules = setting("rules", offers);
        // Whoever starts a game has seat a.
        const seats = { "": _("Nobody: the same rules for both"), a: _("Me"), b: _("My opponent") };
        const helped = Object.entries(seats).map(([value, label]) => ({ value, label }));
        const why = _("A handicap gives a child or a beginner a fair chance.");
        this.help = field(_("What help?"), setting("gets", setup.handicaps), this.gets());
        const change = linkButton("change-rules", "?rules", "pencil", _("Change them"));
        const open = button({ id: "open" }, () => pickFile(), icon("folder"), _("Open a file"));
        this.element = card(
            "choices",
            _("Your next game"),
            this.opponentsField(),
            field(_("Rules"), rules, chosenOf(offers).value, this.preview),
            this.fault,
            div("row", change, open),
            field(
                _("Who gets extra help?"),
                setting("helped", helped),
                settings().helped ?? "",
                why,
            ),
            this.help,
            nameField(),
        );
        this.choose({});
    }

    opponentsField() {
        const options = this.setup.opponents.map(({ id, strength }) => {
            const input = html("input", { type: "radio", name: "opponent", value: id });
            input.checked = id === this.opponent().id;
            input.addEventListener("input", () => this.choose({ opponent: id }));
            const names = [html("b", {}, strength ?? id), strength && html("small", {}, id)];
            return html("label", {}, input, ...names);
        });
        const parts = [html("legend", {}, _("Computer opponent")), div("options", ...options)];
        return html("fieldset", { id: "opponents" }, ...parts, this.aboutOpponent);
    }

    opponent() {
        const { opponents, opponent } = this.setup;
        /** @param {string} [name] */
        const named = (name) => opponents.find(({ id }) => id === name);
        return named(settings().opponent) ?? named(opponent) ?? opponents[0];
    }

    gets() {
        const { handicaps } = this.setup;
        return (handicaps.find(({ value }) => value === settings().gets) ?? handicaps[0]).value;
    }

    /** As a request names them. */
    rules() {
        const seat = settings().helped;
        return {
            ...chosenOf(this.offers).body,
            ...(seat && { handicap: { seat, gets: this.gets() } }),
        };
    }

    /** To start a game, kept rules are sent as keys. */
    async forRequest() {
        const { text, ...rest } = this.rules();
        /** @type {RulesCheck} */
        const { variant, fault } = text ? await request("rules", { body: { text } }) : rest;
        if (fault) {
            throw new Error(fault.error);
        }
        return { ...rest, variant };
    }

    /** @param {Settings} changes The preview is the engine's word on what would be played. */
    async choose(changes) {
        saveSettings(changes);
        const body = this.rules();
        const { label, known } = chosenOf(this.offers);
        const { id, strength, description } = this.opponent();
        const parts = [label, body.handicap && _("handicap"), strength ?? id];
        fill(this.summary, parts.filter(Boolean).join(" · "), icon("pencil"));
        this.aboutOpponent.textContent = description;
        this.help.hidden = !body.handicap;

        const change = ++this.changes;
        const ask = () =>
            this.forRequest()
                .then((it) => request("rules", { body: it }))
                .catch((error) => ({ fault: { error: error.message } }));
        /** @type {RulesCheck} */
        const { rules, fault } = known && !body.handicap ? known : await ask();
        if (change === this.changes) {
            fill(this.preview, rules?.description, rules && new Tally(rules).element);
            fill(this.fault, fault?.error);
        }
    }
}
