// The ways into a game: the first screen, an invitation, and a seat's private link.

import { SEATS } from "../shared/cells.js";
import { button, div, enable, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { saveGame, saveSettings, savedGame, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { openDialog } from "../shared/widgets.js";
import { enterGame, gameAddress, goTo, linkTo } from "./address.js";
import { Choices, nameField, offeredRules } from "./choices.js";
import { rulesCard } from "./dialogs.js";
import { gamesCard } from "./games.js";
import { attended, dialogButton, linkButton, notify, showScreen } from "./parts.js";
import { seascape } from "./seascape.js";
import { request, statusOf } from "./server.js";

/**
 * The frame that the first screen and an invitation share.
 * @param {string} title
 * @param {Child[]} actions
 * @param {HTMLElement[]} cards
 * @param {HTMLElement} [below]
 */
function heroScreen(title, actions, cards, below) {
    const sky = div("sky", html("h1", {}, title), seascape());
    const hero = html("section", { class: "hero" }, sky, div("start row wrap", ...actions));
    return div("home stack", div("lead stack", hero, below), div("stack", ...cards));
}

/**
 * @param {Setup} setup
 * @param {(pace: number) => void} chosen
 */
function askPace({ paces, pace: usual }, chosen) {
    const last = paces.find(({ value }) => value === settings().pace)?.value ?? usual;
    const buttons = paces.map(({ value: pace, label }) => {
        const marked = pace === last && { class: "primary", autofocus: "" };
        const choose = () => (saveSettings({ pace }), chosen(pace));
        return dialogButton({ id: `pace-${pace}`, ...marked }, choose, label);
    });
    const why = _("If one of you takes longer, the other may claim the win.");
    openDialog(_("How long may a move take?"), html("p", {}, why), ...buttons);
}

/** @param {() => void} named */
function askNames(named) {
    /** @type {(seat: Seat, label: string) => string} */
    const labelOf = (seat, label) =>
        settings().helped === seat ? `${label} ${_("(gets extra help)")}` : label;
    openDialog(
        _("Two on one device"),
        html("p", {}, _("Take turns with the device. Nobody sees the other’s fleet.")),
        nameField("name", labelOf("a", _("Who fires first?")), "first-name"),
        nameField("otherName", labelOf("b", _("And who is the other?")), "other-name"),
        dialogButton({ id: "begin", class: "primary" }, named, _("Start the game")),
    );
}

/** @param {Setup} setup What there is to do besides playing. */
function otherUses(setup) {
    /** @type {[string, IconName, string, string][]} */
    const uses = [
        ["rules", "pencil", _("Make your own rules"), _("Draw ships and islands.")],
        ["open", "folder", _("Open a saved game"), _("Check it, and see what decided it.")],
        ["script", "code", _("Write an opponent"), _("In Lua, and match it against ours.")],
    ];
    const links = uses
        .filter(([name]) => name !== "script" || setup.engine)
        .map(([name, picture, title, about]) => {
            const parts = [icon(picture), title, html("small", {}, about)];
            return linkTo(`?${name}`, { id: `to-${name}`, class: "button card" }, ...parts);
        });
    return html("nav", { class: "uses row" }, ...links);
}

/** @param {Visit} visit */
export async function show({ setup, left }) {
    const choices = new Choices(setup, await offeredRules(setup));
    /** @param {{opponent: string, pace?: number, other_name?: string}} against */
    async function start(against) {
        buttons.forEach((it) => enable(it, false));
        const named = { ...against, name: settings().name || undefined };
        /** @type {Ticket | null} */
        const ticket = await attended(
            choices
                .forRequest()
                .then((rules) => request("games", { body: { ...rules, ...named } })),
        );
        buttons.forEach((it) => enable(it, true));
        enterGame(ticket, left);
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
    const actions = [choices.summary, buttons[0], buttons[1], friends];
    const data = linkButton("to-data", "?data", "download", _("Your data"));
    const title = _("Find their fleet before they find yours.");
    const cards = [gamesCard(left), choices.element, data];
    showScreen(left, heroScreen(title, actions, cards, otherUses(setup)));
}

/**
 * The seat is taken by a tap, so that a link's preview in a chat cannot take it.
 * @param {string} id
 * @param {string} invitation
 * @param {AbortSignal} left
 */
export async function showInvitation(id, invitation, left) {
    /** @type {View} */
    const view = await request(`games/${id}`);
    const hosts = SEATS.filter((seat) => view.players[seat].joined);
    /** @type {(title: string, ...actions: Child[]) => void} */
    const offer = (title, ...actions) =>
        showScreen(left, heroScreen(title, actions, [rulesCard(view)]));
    const watch = linkTo(gameAddress(id), { id: "watch", class: "button" }, _("Watch the game"));
    const showTaken = () => offer(_("Both seats are taken."), watch);
    async function takeSeat() {
        // It is kept first, so that a lost answer costs no seat, and a second tap takes the same.
        const nonce = savedGame(id).nonce ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
        saveGame({ id, nonce });
        const body = { invitation, nonce, name: settings().name || undefined };
        try {
            saveGame({ id, key: (await request(`games/${id}/join`, { body })).key });
            left.aborted || goTo(gameAddress(id), { replace: true });
        } catch (error) {
            await (statusOf(error) === 409 ? showTaken() : Promise.reject(error));
        }
    }
    if (hosts.length === 2) {
        await (savedGame(id).nonce ? takeSeat() : showTaken());
    } else {
        const join = button(
            { id: "join", class: "primary" },
            () => attended(takeSeat()),
            _("Join the game"),
        );
        const name = nameField();
        name.addEventListener("keydown", (event) => event.key === "Enter" && join.click());
        offer(
            _("{name} invites you to a battle.", { name: view.page.names[hosts[0]] }),
            name,
            join,
        );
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
