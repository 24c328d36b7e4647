// What a game says about itself: its rules, symbols and keys, and the links to it.

import { button, div, find, html, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { path } from "../shared/shapes.js";
import { savedGame } from "../shared/storage.js";
import { _, withCells } from "../shared/texts.js";
import { closeDialog, keyList, legend, openDialog } from "../shared/widgets.js";
import { gameAddress } from "./address.js";
import { card, note, speak } from "./parts.js";
import { spellDuration } from "./status.js";

/** Scanners need this many light modules all round. */
const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrPicture(rows) {
    const modules = rows.flatMap((row, y) =>
        [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const side = rows.length + 2 * QUIET_ZONE;
    const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
    const picture = { class: "qr", viewBox, role: "img", "aria-label": _("The link as a QR code") };
    return svg("svg", picture, path("", modules.join("")));
}

/**
 * @param {string} id The field's.
 * @param {string} label
 * @param {string} url
 */
export function linkBox(id, label, url) {
    const shown = { id, type: "text", readonly: "", "aria-label": label, value: url };
    const input = html("input", { ...shown, onfocus: ({ target }) => target.select() });
    const word = html("span", {}, _("Copy"));
    async function copy() {
        input.select();
        try {
            await navigator.clipboard.writeText(url);
        } catch {
            // A page on a local network is no secure context, and so has no navigator.clipboard.
            if (!document.execCommand("copy")) {
                return;
            }
        }
        speak((word.textContent = _("Copied")));
    }
    const send = () => navigator.share({ url }).catch(() => null);
    const share = "share" in navigator && button({}, send, icon("share"), _("Share"));
    return div("row wrap link", input, button({}, copy, icon("copy"), word), share);
}

/**
 * @param {Rules} rules
 * @param {number | null} pace
 */
export function rulesList(rules, pace) {
    const timing = pace && _("Time for each move: {time}.", { time: spellDuration(pace) });
    const items = [...rules.sentences, timing].map((text) =>
        text ? html("li", {}, ...withCells(text)) : null,
    );
    return html("ul", { class: "sentences" }, ...items);
}

const trustNote = () => note(_("The server holds your fleet, so its owner could read it."));

/** @param {View} view */
export const rulesCard = ({ page: { rules }, pace }) =>
    card("rules", rules.name, rulesList(rules, pace), pace !== null && trustNote());

/**
 * Earlier versions kept the whole link.
 * @param {string} id
 */
export function invitationTo(id) {
    const { invitation, link } = savedGame(id);
    return invitation ?? link?.split("#")[1];
}

/** @param {string} link */
function lanAdvice(link) {
    const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
    const advice = _(
        "This link works on this computer only. For other devices, restart the server with --lan. The game is kept, and gets new links.",
    );
    return local && note(advice);
}

/** @param {Connection} connection The link is asked for each time, as a restart may have changed it. */
function privateLinkButton(connection) {
    const title = _("Your private link");
    const what = _(
        "Open this link on another device or at another address, and play on there. Keep it to yourself: whoever has it can see your fleet and move for you.",
    );
    async function open() {
        /** @type {Link | null} */
        const given = await connection.post("link");
        const invitation = invitationTo(connection.id);
        if (given) {
            const link = invitation ? `${given.link}&invitation=${invitation}` : given.link;
            const box = linkBox("private-link", title, link);
            openDialog(title, html("p", {}, what), lanAdvice(link), box, qrPicture(given.qr));
        }
    }
    return button({ id: "carry" }, open, icon("share"), _("Continue on another device"));
}

/**
 * @param {Connection} connection
 * @param {() => boolean} wanted Whether it still is, once the link has come.
 */
export async function openInvitation(connection, wanted) {
    /** @type {Link | null} */
    const given = await connection.post("link", { invitation: invitationTo(connection.id) });
    const shown = /** @type {HTMLInputElement | null} */ (find("#invitation #link"));
    if (!given || !wanted() || shown?.value === given.link) {
        return;
    }
    const how = _(
        "Send this link, or let your friend scan the code. The first to join gets the seat.",
    );
    const advice = lanAdvice(given.link);
    openDialog(
        _("Invite a friend"),
        html("p", {}, how),
        advice,
        linkBox("link", _("The invitation’s link"), given.link),
        qrPicture(given.qr),
        button({ id: "meanwhile", class: "primary" }, closeDialog, _("Back to my fleet")),
        advice && privateLinkButton(connection),
    ).id = "invitation";
}

/**
 * @param {Connection} connection
 * @param {Setup} setup
 */
export function openHelp(connection, { base }) {
    const { page, pace, seat, shared } = connection.view;
    const { rules } = page;
    const keys = keyList([
        [["←", "↑", "→", "↓"], _("Move over the grid, or move the ship")],
        [["Enter"], _("Pick up or put down a ship; fire, or aim a volley")],
        [["R", "M", "B"], _("Turn, mirror or bend the ship")],
        [["S"], _("Shuffle")],
        [["F"], _("Ready; fire the volley")],
        [["P"], _("Pencil a cell (a right click does too)")],
        [["H", "O"], _("A hint; the heat map")],
    ]);
    const links = [
        html("h3", {}, _("A link for watching")),
        linkBox("link", _("A link for watching"), `${base}/${gameAddress(connection.id)}`),
        seat && !shared && privateLinkButton(connection),
        trustNote(),
    ];
    // Only a server's game can be reached from elsewhere.
    const isServed = !connection.id.startsWith("local_");
    openDialog(
        rules.name,
        rulesList(rules, pace),
        ...(isServed ? links : []),
        html("h3", {}, _("Symbols")),
        legend(rules, ["last", "aim", "pencil-ship", "pencil-water"]),
        html("h3", {}, _("Keys")),
        keys,
    );
}
