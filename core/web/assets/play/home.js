// The ways into a game: the first screen, an invitation, and a seat's private link.

import { SEATS } from "../shared/cells.js";
import { button, div, enable, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveGame, saveSettings, saveTicket, savedGame, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { closeDialog, openDialog } from "../shared/widgets.js";
import { gameAddress, goTo, linkTo } from "./address.js";
import { Choices, nameField, offeredRules } from "./choices.js";
import { rulesList, trustNote } from "./dialogs.js";
import { gamesCard } from "./games.js";
import { card, linkButton, notify, notifyOfError } from "./parts.js";
import { seascape } from "./seascape.js";
import { request, statusOf } from "./server.js";

/**
 * The frame that the first screen and an invitation share.
 * @param {string} title
 * @param {import("../shared/dom.js").Child[]} actions
 * @param {HTMLElement[]} cards
 * @param {HTMLElement} [below]
 */
function showHero(title, actions, cards, below) {
    const sky = div("sky", html("h1", {}, title), seascape());
    const hero = html("section", { class: "hero" }, sky, div("start", ...actions));
    fill(find("main"), div("home stack", div("lead stack", hero, below), div("stack", ...cards)));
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

/** @param {() => void} named */
function askNames(named) {
    const start = () => {
        closeDialog();
        named();
    };
    /** @type {(seat: Seat, label: string) => string} */
    const labelOf = (seat, label) =>
        settings().helped === seat ? `${label} ${_("(gets extra help)")}` : label;
    openDialog(
        _("Two on one device"),
        html("p", {}, _("Take turns with the device. Nobody sees the other’s fleet.")),
        nameField("name", labelOf("a", _("Who fires first?")), "first-name"),
        nameField("otherName", labelOf("b", _("And who is the other?")), "other-name"),
        button({ id: "begin", class: "primary" }, start, _("Start the game")),
    );
}

/** @param {Setup} setup What there is to do besides playing. */
function otherUses(setup) {
    /** @type {[string, import("../shared/icons.js").IconName, string, string][]} */
    const uses = [
        ["rules", "pencil", _("Make your own rules"), _("Draw ships and islands.")],
        ["open", "folder", _("Open a saved game"), _("Check it, and see what decided it.")],
        ["script", "code", _("Write an opponent"), _("In Lua, and match it against ours.")],
    ];
    const links = uses
        .filter(([name]) => name !== "script" || setup.engine)
        .map(([name, picture, title, about]) => {
            const parts = [icon(picture), html("b", {}, title), html("small", {}, about)];
            return linkTo(`?${name}`, { id: `to-${name}`, class: "card" }, ...parts);
        });
    return html("nav", { class: "uses" }, ...links);
}

/** @param {Visit} visit */
export async function show({ setup, left }) {
    const choices = new Choices(setup, await offeredRules(setup));
    /** @param {{opponent: string, pace?: number, other_name?: string}} against */
    async function start(against) {
        buttons.forEach((it) => enable(it, false));
        /** @type {Ticket | null} */
        const ticket = await choices
            .forRequest()
            .then((rules) => ({ ...rules, ...against, name: settings().name || undefined }))
            .then((body) => request("games", { body }))
            .catch(notifyOfError);
        buttons.forEach((it) => enable(it, true));
        if (ticket) {
            saveTicket(ticket);
            goTo(gameAddress(ticket.id));
        }
    }
    const play = () => start({ opponent: choices.opponent().id });
    const share = () =>
        askNames(() => start({ opponent: "here", other_name: settings().otherName }));
    const invite = () => askPace(setup, (pace) => start({ opponent: "friend", pace }));
    const buttons = [
        button({ id: "start", class: "primary" }, play, icon("aim"), _("Play the computer")),
        button({ id: "together" }, share, icon("device"), _("Two on one device")),
        button({ id: "invite" }, invite, icon("friend"), _("Play a friend")),
    ];
    const noServer = _("To play a friend on another device, someone must run a Seabattle server.");
    const friends = setup.friends ? buttons[2] : html("p", { id: "no-friends" }, noServer);
    if (!left.aborted) {
        const actions = [choices.summary, buttons[0], buttons[1], friends];
        const data = linkButton("to-data", "?data", "download", _("Your data"));
        const title = _("Find their fleet before they find yours.");
        showHero(title, actions, [gamesCard(left), choices.element, data], otherUses(setup));
    }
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
    const showTaken = () => left.aborted || showHero(_("Both seats are taken."), [watch], [rules]);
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
        showHero(title, [name, join], [rules]);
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
