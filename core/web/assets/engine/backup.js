// The screen that exports all that this browser keeps, and imports it. The export is a replay file of
// the games. All else is in its comments, a line for each text.

import { EXPORT_TITLE, base64Of, bytesOf, download, pickFile } from "../play/files.js";
import { card, confirmFirst, homeButton, note, showScreen } from "../play/parts.js";
import { button, div, fill, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { freeName, inStore, persist } from "../shared/kept.js";
import { saveGame, saveSettings, savedGame, savedGames, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { CHANGES, recordOf, textsFrom } from "./store.js";

const MARK = "\n#seabattle ";
const MOST_MEGABYTES = 256;
const GAME = /^games\/local_[0-9a-f]{32}\.yaml$/;

/** @typedef {{texts: Map<string, Uint8Array>, listed: SavedGame[], player: string}} Backup */

/** @type {(whole: Uint8Array, start: Uint8Array) => boolean} */
const startsWith = (whole, start) => start.every((byte, i) => byte === whole[i]);
/** @type {typeof startsWith} */
const isSame = (one, other) => one.length === other.length && startsWith(one, other);
const readAll = () => inStore("readonly", (texts) => textsFrom(texts, ""));

async function exportAll() {
    /** @type {(entry: unknown) => BlobPart} */
    const comment = (entry) => MARK + JSON.stringify(entry);
    const listed = savedGames().map((game) => comment({ game }));
    const parts = [EXPORT_TITLE, comment({ player: settings().name ?? "" }), ...listed];
    for (const [name, { bytes }] of await readAll()) {
        const base64 = GAME.test(name) ? undefined : await base64Of(new Blob([bytes]));
        parts.push(comment({ name, base64 }), ...(base64 === undefined ? ["\n", bytes] : []));
    }
    const today = new Date().toISOString().slice(0, 10);
    download(`seabattle-${today}.yaml`, new Blob([...parts, comment("end"), "\n"]));
}

/** @param {any} game The list of games trusts these types. */
function isListable({ id, key, summary: { against, variant, time, due = 0 } }) {
    const areTexts = [id, key, against, variant].every((it) => typeof it === "string");
    const areTimes = [time, due].every((it) => Number.isInteger(it) && Math.abs(it) < 1e15);
    return areTexts && areTimes && /^[\w-]+$/.test(id + key);
}

/** @type {(backup: Backup, entry: any, rest: string) => void} Throws if the entry is unsound. */
function take(backup, { name, base64, game, player }, rest) {
    if (typeof player === "string") {
        backup.player = player;
    } else if (game && isListable(game)) {
        backup.listed.push(game);
    } else if (/^(games|rules|scripts)\//.test(name)) {
        backup.texts.set(
            `${name}`,
            GAME.test(name) ? new TextEncoder().encode(rest) : bytesOf(base64),
        );
    } else {
        throw new RangeError();
    }
}

/** @type {(file: File) => Promise<Backup>} */
async function readBackup(file) {
    const fields = { name: file.name, most: MOST_MEGABYTES };
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
        throw new Error(_("{name} is larger than {most} MB.", fields));
    }
    const [title, ...sections] = (await file.text()).replace(/\r\n?/g, "\n").split(MARK);
    if (title.trim() !== EXPORT_TITLE) {
        throw new Error(_("{name} was not exported from this page.", fields));
    }
    /** @type {Backup} */
    const backup = { texts: new Map(), listed: [], player: "" };
    let line = title.split("\n").length + 1;
    for (const [head, ...rest] of sections.map((section) => section.split("\n"))) {
        if (head === '"end"') {
            return backup;
        }
        try {
            take(backup, JSON.parse(head), rest.join("\n"));
        } catch {
            break;
        }
        line += 1 + rest.length;
    }
    throw new Error(_("{name} is damaged or cut short at line {line}.", { ...fields, line }));
}

/**
 * Nothing that is here is lost: a game only grows, and rules or a script that differ get a new name.
 * @param {Backup} backup
 */
async function importAll({ texts, listed, player }) {
    persist();
    let count = 0;
    await inStore("readwrite", async (store) => {
        const here = await textsFrom(store, "");
        for (const [name, bytes] of texts) {
            const suits = (/** @type {string} */ it) => isSame(bytes, here.get(it)?.bytes ?? bytes);
            const place = name.startsWith("games/") ? name : freeName(name, suits);
            const old = here.get(place)?.bytes;
            if (!old || (bytes.length > old.length && startsWith(bytes, old))) {
                store.put(here.set(place, recordOf(bytes)).get(place), place);
            } else if (GAME.test(name) && !startsWith(old, bytes)) {
                count++;
            }
        }
    });
    listed.forEach((game) => saveGame({ ...game, ...savedGame(game.id) }));
    saveSettings({ name: settings().name || player });
    new BroadcastChannel(CHANGES).postMessage(null);
    const kept = _("Imported. Games that went on differently here stay as they are: {count}.", {
        count,
    });
    return count > 0 ? kept : _("Imported.");
}

/** @type {(texts: Map<string, unknown>, listed: SavedGame[]) => string} */
function countsOf(texts, { length: games }) {
    const [rules, scripts] = ["rules/", "scripts/"].map(
        (start) => [...texts.keys()].filter((name) => name.startsWith(start)).length,
    );
    return _("Games: {games}. Rules: {rules}. Scripts: {scripts}.", { games, rules, scripts });
}

/** @param {Visit} visit */
export async function show({ left, file: dropped }) {
    const counts = html("p", { id: "counts" });
    const status = html("p", { id: "data-status", role: "status" });
    /** @param {Promise<string | void>} [work] */
    async function tell(work) {
        try {
            const said = await work;
            fill(counts, countsOf(await readAll(), savedGames()));
            fill(status, said || "");
        } catch (error) {
            fill(status, /** @type {Error} */ (error).message);
        }
    }
    /** @param {File} file */
    async function offer(file) {
        const backup = await readBackup(file);
        const warning = _(
            "A game’s script runs when the game is shown. Import only a file that you trust.",
        );
        const about = `${countsOf(backup.texts, backup.listed)} ${warning}`;
        const question = _("Import {name}?", { name: file.name });
        confirmFirst(question, about, _("Import"), () => tell(importAll(backup)));
    }
    const [save, load] = [() => tell(exportAll()), () => pickFile((file) => tell(offer(file)))];
    const buttons = [
        button({ id: "export", class: "primary" }, save, icon("download"), _("Export everything")),
        button({ id: "import" }, load, icon("folder"), _("Import a file")),
    ];
    const safety = (await navigator.storage?.persisted?.())
        ? _("The browser keeps it until you clear this site’s data.")
        : _("The browser may clear it when space runs short, or after a long time unused.");
    const why = _(
        "Export a file to be safe, or to move to another device. It holds your seats, so keep it to yourself.",
    );
    const parts = [counts, note(`${safety} ${why}`), div("row wrap", ...buttons), status];
    const title = div("heading wrap title", html("h1", {}, _("Your data")), homeButton());
    await tell();
    showScreen(left, div("narrow stack", title, card("data", _("Kept in this browser"), ...parts)));
    if (dropped && !left.aborted) {
        await tell(offer(dropped));
    }
}
