// What the next game will be: its opponent, its rules and a handicap. All are remembered.

import { button, div, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { keptTexts } from "../shared/kept.js";
import { Tally } from "../shared/panel.js";
import { saveSettings, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { field, listControl, textControl } from "./fields.js";
import { pickFile } from "./files.js";
import { card, linkButton, note } from "./parts.js";
import { redraw } from "./redraw.js";
import { request } from "./server.js";

/** Before the name of rules that this browser keeps. */
export const KEPT = "kept/";
/** Version 1 kept one set of changes to a variant. */
const CHANGED = "changed/";

/** @type {(setup: Setup) => Promise<Offer[]>} */
export async function offeredRules({ variants }) {
    const { houseRules: set = {}, variant = variants[0].id } = settings();
    const changed = { value: CHANGED, label: _("House rules"), body: { variant, set } };
    const kept = await keptTexts("rules");
    return [
        ...kept.map(({ name, text }) => ({ value: KEPT + name, label: name, body: { text } })),
        ...(Object.keys(set).length > 0 ? [changed] : []),
        ...variants.map((it) => ({
            value: it.id,
            label: it.rules.name,
            body: { variant: it.id },
            known: it,
        })),
    ];
}

/** @param {Offer[]} offers */
export function chosenOf(offers) {
    const wishes = [settings().rules, CHANGED, settings().variant];
    const found = wishes.flatMap((wish) => offers.filter(({ value }) => value === wish));
    return [...found, ...offers.filter(({ known }) => known)][0];
}

/**
 * The rules as a request for a game names them. Those that are kept are a file, which is read first.
 * @param {Offer} offer
 * @param {boolean} local For the engine in this browser, which lacks a server's own variants.
 */
export async function keysOf({ body, known }, local = false) {
    const named = (local && known) || body;
    const { variant, fault } = body.text ? await request("rules", { body, local }) : named;
    return fault ? Promise.reject(new Error(fault.error)) : { variant, set: body.set };
}

/** @param {"name" | "otherName"} key */
export function nameField(key = "name", label = _("Your name"), id = "name") {
    const attributes = { autocomplete: "nickname", autocapitalize: "words" };
    const save = (/** @type {string} */ name) => saveSettings({ [key]: name });
    return field(label, textControl(id, settings()[key], save, attributes));
}

export class Choices {
    /**
     * @param {Setup} setup
     * @param {Offer[]} offers
     */
    constructor(setup, offers) {
        this.setup = setup;
        this.offers = offers;
        this.element = card("choices", "");
        this.summary = button({ id: "summary", class: "plain" }, () =>
            this.element.scrollIntoView(),
        );
        /** @type {Partial<RulesCheck>} The engine's word on what would be played. */
        this.preview = {};
        this.changes = 0;
        this.choose({});
    }

    opponent() {
        const { opponents, opponent } = this.setup;
        /** @param {string} [name] */
        const named = (name) => opponents.find(({ id }) => id === name);
        return named(settings().opponent) ?? named(opponent) ?? opponents[0];
    }

    handicap() {
        const [{ handicaps }, { helped, gets }] = [this.setup, settings()];
        const { value } = handicaps.find((it) => it.value === gets) ?? handicaps[0];
        return helped ? { seat: helped, gets: value } : undefined;
    }

    async forRequest() {
        return { ...(await keysOf(chosenOf(this.offers))), handicap: this.handicap() };
    }

    /** @param {Settings} changes */
    async choose(changes) {
        const change = ++this.changes;
        saveSettings(changes);
        this.draw();
        const preview =
            (!this.handicap() && chosenOf(this.offers).known) ||
            (await this.forRequest()
                .then((body) => request("rules", { body }))
                .catch((error) => ({ fault: { error: error.message } })));
        if (change === this.changes) {
            this.preview = preview;
            this.draw();
        }
    }

    opponentsField() {
        const options = this.setup.opponents.map(({ id, strength }) => {
            const radio = {
                type: "radio",
                name: "opponent",
                value: id,
                oninput: () => this.choose({ opponent: id }),
            };
            const input = html("input", {
                ...radio,
                checked: id === this.opponent().id ? "" : null,
            });
            return html(
                "label",
                {},
                input,
                html("b", {}, strength ?? id),
                strength && html("small", {}, id),
            );
        });
        const parts = [html("legend", {}, _("Computer opponent")), div("row wrap", ...options)];
        return html("fieldset", { id: "opponents" }, ...parts, note(this.opponent().description));
    }

    draw() {
        const [offer, handicap, { id, strength }] = [
            chosenOf(this.offers),
            this.handicap(),
            this.opponent(),
        ];
        const { rules, fault } = this.preview;
        /** @type {(key: keyof Settings, value: string, choices: Choice[]) => HTMLElement} */
        const setting = (key, value, choices) =>
            listControl(key, value, (it) => this.choose({ [key]: it }), choices);
        // Whoever starts a game has seat a.
        const seats = { "": _("Nobody: the same rules for both"), a: _("Me"), b: _("My opponent") };
        const helped = Object.entries(seats).map(([value, label]) => ({ value, label }));
        const why = _("A handicap gives a child or a beginner a fair chance.");
        const preview = rules && div("preview stack", rules.description, new Tally(rules).element);
        const change = linkButton("change-rules", "?rules", "pencil", _("Change them"));
        const open = button({ id: "open" }, () => pickFile(), icon("folder"), _("Open a file"));
        const parts = [offer.label, handicap && _("handicap"), strength ?? id];
        redraw(this.summary, parts.filter(Boolean).join(" · "), icon("pencil"));
        redraw(
            this.element,
            html("h2", {}, _("Your next game")),
            this.opponentsField(),
            field(_("Rules"), setting("rules", offer.value, this.offers), preview),
            html("p", { id: "rules-fault", class: "fault", role: "status" }, fault?.error),
            div("row wrap", change, open),
            field(_("Who gets extra help?"), setting("helped", handicap?.seat ?? "", helped), why),
            handicap &&
                field(_("What help?"), setting("gets", handicap.gets, this.setup.handicaps)),
            nameField(),
        );
    }
}
