// Handing out links: an invitation with its QR code, and the link for watching.

import { button, html, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { path } from "../shared/shapes.js";
import { _ } from "../shared/texts.js";
import { closeDialog, openDialog } from "../shared/widgets.js";
import { speak } from "./notices.js";

/** Scanners need this many light modules all round. */
const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrPicture(rows) {
    const modules = rows.flatMap((row, y) =>
        [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const side = rows.length + 2 * QUIET_ZONE;
    const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
    return svg(
        "svg",
        { class: "qr", viewBox, role: "img", "aria-label": _("The link as a QR code") },
        path("", modules.join("")),
    );
}

/**
 * @param {string} label
 * @param {string} url
 */
export function linkBox(label, url) {
    const input = html("input", {
        id: "link",
        type: "text",
        readonly: "",
        "aria-label": label,
        value: url,
    });
    input.addEventListener("focus", () => input.select());
    const word = html("span", {}, _("Copy"));
    const copy = button(
        { id: "copy" },
        async () => {
            input.select();
            // A page on a local network is no secure context, and so has no navigator.clipboard.
            const copied = await navigator.clipboard?.writeText(url).then(
                () => true,
                () => false,
            );
            if (copied || document.execCommand("copy")) {
                word.textContent = _("Copied");
                speak(_("Copied"));
            }
        },
        icon("copy"),
        word,
    );
    const share =
        "share" in navigator &&
        button({}, () => navigator.share({ url }).catch(() => null), icon("share"), _("Share"));
    return html("div", { class: "row link" }, input, copy, share);
}

/**
 * @param {string} link
 * @param {string[]} [qr]
 */
export function openInvitation(link, qr) {
    const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
    const dialog = openDialog(
        _("Invite a friend"),
        html(
            "p",
            {},
            _("Send this link, or let your friend scan the code. The first to join gets the seat."),
        ),
        qr && qrPicture(qr),
        linkBox(_("The invitation’s link"), link),
        local &&
            html(
                "p",
                { class: "note" },
                _(
                    "This link works on this computer only. For other devices, start the server with --lan.",
                ),
            ),
        button({ id: "meanwhile", class: "primary" }, closeDialog, _("Back to my fleet")),
    );
    dialog.id = "invitation";
}
