// The ways into a game: the first screen with its remembered choices, an invitation, and a seat's
// private link.

import { SEATS } from "../shared/cells.js";
import { button, div, enable, fill, find, html, setAttributes } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { Tally } from "../shared/panel.js";
import { saveGame, saveSettings, savedGame, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { closeDialog, openDialog } from "../shared/widgets.js";
import { gameAddress, goTo, linkTo } from "./address.js";
import { rulesList, trustNote } from "./dialogs.js";
import { gamesCard } from "./games.js";
import { card, field, notify, notifyOfError, sleep } from "./parts.js";
import { seascape } from "./seascape.js";
import { request, statusOf } from "./server.js";

/** The rules are checked once typing has paused for so long. */
const TYPING_MILLISECONDS = 300;

function nameField() {
    const value = settings().name ?? "";
    const element = field("name", _("Your name"), { value }, (name) => saveSettings({ name }));
    const attributes = { autocomplete: "nickname", autocapitalize: "words", maxlength: 40 };
    setAttributes(element.children[1], attributes);
    return element;
}

class Choices {
    /** @param {Setup} setup */
    constructor(setup) {
        this.setup = setup;
        this.summary = html("p", { id: "summary" });
        this.preview = div("preview stack");
        this.fault = html("p", { id: "rules-fault", role: "status" });
        this.aboutOpponent = html("span");
        this.houseRules = div("stack");
        this.changes = 0;

        /** @type {(id: keyof Settings, label: string, about: import("./parts.js").FieldValue) => HTMLElement} */
        const setting = (id, label, about) =>
            field(id, label, about, (value) => {
                saveSettings({ [id]: value });
                this.listHouseRules();
            });
        const variant = setting("variant", _("Variant"), {
            value: this.variant().id,
            choices: setup.variants.map(({ id, rules }) => ({ value: id, label: rules.name })),
            help: this.preview,
        });
        const opponent = setting("opponent", _("Computer opponent"), {
            value: this.opponent().id,
            choices: setup.opponents.map(({ id }) => ({ value: id, label: id })),
            help: this.aboutOpponent,
        });
        // Whoever starts a game has seat a.
        const seats = { "": _("Nobody: the same rules for both"), a: _("Me"), b: _("My opponent") };
        const helped = setting("helped", _("Who gets extra help?"), {
            value: settings().helped ?? "",
            choices: Object.entries(seats).map(([value, label]) => ({ value, label })),
            help: _("A handicap gives a child or a beginner a fair chance."),
        });
        this.help = setting("gets", _("What help?"), {
            value: this.gets(),
            choices: setup.handicaps,
        });
        const forget = () => {
            saveSettings({ houseRules: {} });
            this.listHouseRules();
        };
        const reset = button({ id: "reset" }, forget, _("Back to the variant’s rules"));
        const more = html(
            "details",
            {},
            html("summary", {}, _("House rules")),
            this.houseRules,
            reset,
        );
        const fields = [variant, opponent, helped, this.help, nameField(), more, this.fault];
        this.element = card("choices", _("Your next game"), ...fields);
        this.listHouseRules();
    }

    variant() {
        const { variants } = this.setup;
        return variants.find(({ id }) => id === settings().variant) ?? variants[0];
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

    /** As a request names them. Only house rules that differ from the variant's are set. */
    rules() {
        const { id, keys } = this.variant();
        const changes = Object.entries(settings().houseRules ?? {}).filter(
            ([key, value]) => key in keys && value !== keys[key],
        );
        const handicap = settings().helped
            ? { seat: settings().helped, gets: this.gets() }
            : undefined;
        return { variant: id, set: Object.fromEntries(changes), handicap };
    }

    listHouseRules() {
        const values = { ...this.variant().keys, ...this.rules().set };
        const fields = this.setup.options.map(({ key, label, ...about }) =>
            field(`rule-${key}`, label, { value: values[key], ...about }, (value) => {
                saveSettings({ houseRules: { ...this.rules().set, [key]: value } });
                this.describe();
            }),
        );
        fill(this.houseRules, ...fields);
        this.describe();
    }

    /** With rules of one's own, the preview is the server's word on what would be played. */
    async describe() {
        const body = this.rules();
        const { rules } = this.variant();
        const changed = Object.keys(body.set).length > 0;
        const extras = [changed && _("house rules"), body.handicap && _("handicap")];
        const parts = [rules.name, ...extras, this.opponent().id];
        this.summary.textContent = parts.filter(Boolean).join(" · ");
        this.aboutOpponent.textContent = this.opponent().description;
        this.help.hidden = !body.handicap;

        const change = ++this.changes;
        let answer = { rules, message: "" };
        if (extras.some(Boolean)) {
            await sleep(TYPING_MILLISECONDS);
            answer =
                change === this.changes && (await request("rules", { body }).catch((it) => it));
        }
        if (change === this.changes) {
            fill(this.preview, rules.description, answer.rules && new Tally(answer.rules).element);
            fill(this.fault, answer.message);
        }
    }
}

/**
 * The frame that the first screen and an invitation share.
 * @param {string} title
 * @param {import("../shared/dom.js").Child[]} actions
 * @param {HTMLElement[]} cards
 */
function showHero(title, actions, ...cards) {
    const sky = div("sky", html("h1", {}, title), seascape());
    const hero = html("section", { class: "hero" }, sky, div("start", ...actions));
    fill(find("main"), div("home stack", hero, div("stack", ...cards)));
}

/**
 * @param {Setup} setup
 * @param {(pace: number) => void} chosen
 */
function askPace({ paces, pace: usual }, chosen) {
    const last = paces.find(({ value }) => value === settings().pace)?.value ?? usual;
    const buttons = paces.map(({ value, label }) => {
        const choose = () => {
            closeDialog();
            saveSettings({ pace: value });
            chosen(value);
        };
        const marked = value === last && { class: "primary", autofocus: "" };
        return button({ id: `pace-${value}`, ...marked }, choose, label);
    });
    const why = _("If one of you takes longer, the other may claim the win.");
    openDialog(_("How long may a move take?"), html("p", {}, why), ...buttons);
}

/** @param {Visit} visit */
export function show({ setup, left }) {
    const choices = new Choices(setup);
    /** @param {{opponent: string, pace?: number}} against */
    async function start(against) {
        buttons.forEach((it) => enable(it, false));
        const body = { ...choices.rules(), ...against, name: settings().name || undefined };
        /** @type {Ticket | null} */
        const ticket = await request("games", { body }).catch(notifyOfError);
        buttons.forEach((it) => enable(it, true));
        if (ticket) {
            saveGame({ id: ticket.id, key: ticket.key, invitation: ticket.invitation });
            goTo(gameAddress(ticket.id));
        }
    }
    const play = () => start({ opponent: choices.opponent().id });
    const invite = () => askPace(setup, (pace) => start({ opponent: "friend", pace }));
    const buttons = [
        button({ id: "start", class: "primary" }, play, icon("aim"), _("Play the computer")),
        button({ id: "invite" }, invite, icon("friend"), _("Play a friend")),
    ];
    const title = _("Find their fleet before they find yours.");
    showHero(title, [...buttons, choices.summary], gamesCard(left), choices.element);
}

/**
 * @param {string} id
 * @param {string} invitation
 * @returns {Promise<boolean>} False if someone else has the seat.
 */
async function takeSeat(id, invitation) {
    // It is kept first, so that a lost answer costs no seat.
    const nonce = savedGame(id).nonce ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    saveGame({ id, nonce });
    const body = { invitation, nonce, name: settings().name || undefined };
    try {
        saveGame({ id, key: (await request(`games/${id}/join`, { body })).key });
        goTo(gameAddress(id), { replace: true });
        return true;
    } catch (error) {
        return statusOf(error) === 409 ? false : Promise.reject(error);
    }
}

/**
 * The seat is taken by a tap, so that a link's preview in a chat cannot take it.
 * @param {string} id
 * @param {string} invitation
 * @param {AbortSignal} left
 */
export async function showInvitation(id, invitation, left) {
    /** @type {View} */
    const { players, page, pace } = await request(`games/${id}`);
    const hosts = SEATS.filter((seat) => players[seat].joined);
    const rules = card("rules", page.rules.name, rulesList(page.rules, pace), trustNote());
    const watch = linkTo(gameAddress(id), { id: "watch", class: "button" }, _("Watch the game"));
    const showTaken = () => left.aborted || showHero(_("Both seats are taken."), [watch], rules);
    const tryJoining = async () => (await takeSeat(id, invitation)) || showTaken();
    if (hosts.length === 2) {
        await (savedGame(id).nonce ? tryJoining() : showTaken());
    } else if (!left.aborted) {
        const accept = async () => {
            enable(join, false);
            await tryJoining().catch(notifyOfError);
            enable(join, true);
        };
        const join = button({ id: "join", class: "primary" }, accept, _("Join the game"));
        const name = nameField();
        name.addEventListener("keydown", (event) => event.key === "Enter" && join.click());
        const title = _("{name} invites you to a battle.", { name: page.names[hosts[0]] });
        showHero(title, [name, join], rules);
    }
}

/**
 * Takes over the seat of a private link, and the key out of the address.
 * @param {string} id
 * @param {string} key
 * @param {string} [invitation]
 */
export async function carrySeat(id, key, invitation) {
    // Throws if the key is wrong.
    await request(`games/${id}`, { key });
    const own = savedGame(id).key ?? key;
    saveGame({ id, key: own, ...(invitation && { invitation }) });
    goTo(gameAddress(id), { replace: true });
    if (own !== key) {
        notify(_("That link is for the other seat. This browser keeps its own."));
    }
}
