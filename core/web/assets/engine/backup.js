// The screen that exports all that this browser keeps, and imports it. The export is a replay file of
// the games. All else is in its comments, a line for each text.

import { HOME, linkTo } from "../play/address.js";
import { base64Of, download, pickFile } from "../play/files.js";
import { card, confirmFirst, note } from "../play/parts.js";
import { button, div, fill, find, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { inStore, persist, recordOf } from "../shared/kept.js";
import { saveGame, saveSettings, savedGame, savedGames, settings } from "../shared/storage.js";
import { _ } from "../shared/texts.js";
import { CHANGES, textsFrom } from "./store.js";

const TITLE = "# Seabattle export 1";
const MARK = "\n#seabattle ";
const MOST_MEGABYTES = 256;
const GAME = /^games\/local_[0-9a-f]{32}\.yaml$/;

/** @typedef {{texts: Map<string, Uint8Array>, listed: SavedGame[], name?: string}} Backup */

/** @type {(whole: Uint8Array, start: Uint8Array) => boolean} */
const startsWith = (whole, start) => start.every((byte, i) => byte === whole[i]);
const readAll = () => inStore("readonly", (texts) => textsFrom(texts, ""));

async function exportAll() {
    /** @type {BlobPart[]} */
    const parts = [TITLE, MARK, JSON.stringify({ player: settings().name, listed: [] })];
    savedGames().forEach((game) => parts.push(MARK, JSON.stringify({ listed: [game] })));
    for (const [name, { bytes }] of await readAll()) {
        const base64 = GAME.test(name) ? undefined : await base64Of(new Blob([bytes]));
        parts.push(MARK, JSON.stringify({ name, base64 }), ...(base64 === undefined ? ["\n", bytes] : []));
    }
    download(`seabattle-${new Date().toISOString().slice(0, 10)}.yaml`, new Blob([...parts, `${MARK}"end"\n`]));
}

/** @param {any} game The list of games trusts these types. */
function isListable({ id, key, summary }) {
    const texts = [id, key, summary.against, summary.variant];
    const times = [summary.time, summary.due ?? 0];
    return (
        texts.every((text) => typeof text === "string") &&
        /^[\w-]+$/.test(id + key) &&
        times.every((time) => Number.isInteger(time) && Math.abs(time) < 1e15)
    );
}

/** @type {(file: File) => Promise<Backup>} */
async function readBackup(file) {
    const fields = { name: file.name, most: MOST_MEGABYTES };
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
        throw new Error(_("{name} is larger than {most} MB.", fields));
    }
    const [title, ...sections] = (await file.text()).replace(/\r\n?/g, "\n").split(MARK);
    if (title.trim() !== TITLE) {
        throw new Error(_("{name} was not exported from this page.", fields));
    }
    /** @type {Backup} */
    const backup = { texts: new Map(), listed: [] };
    let line = title.split("\n").length + 1;
    for (const section of sections) {
        const [head] = section.split("\n", 1);
        try {
            const entry = JSON.parse(head);
            if (entry === "end") {
                return backup;
            }
            take(backup, entry, section.slice(head.length + 1));
        } catch {
            break;
        }
        line += section.split("\n").length;
    }
    throw new Error(_("{name} is damaged or cut short at line {line}.", { ...fields, line }));
}

/** @type {(backup: Backup, entry: any, rest: string) => void} Throws if the entry is unsound. */
function take(backup, { name, base64, listed, player }, rest) {
    if (listed?.every(isListable)) {
        backup.listed.push(...listed);
        backup.name ??= player && String(player);
    } else if (GAME.test(name)) {
        backup.texts.set(name, new TextEncoder().encode(rest));
    } else if (/^(games|rules|scripts)\//.test(name)) {
        backup.texts.set(String(name), Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
    } else {
        throw new RangeError();
    }
}

/**
 * Where a text of the file goes, if anywhere. Nothing that is here is lost: a game only grows, and
 * rules or a script that differ get a name of their own.
 * @type {(name: string, bytes: Uint8Array, here: Map<string, StoredText>, copy?: number) => string | null}
 */
function placeFor(name, bytes, here, copy = 1) {
    const place = copy > 1 ? name.replace(/(\.\w+)?$/, ` (${copy})$1`) : name;
    const old = here.get(place)?.bytes;
    if (!old) {
        return place;
    }
    if (name.startsWith("games/")) {
        return bytes.length > old.length && startsWith(bytes, old) ? place : null;
    }
    const isSame = bytes.length === old.length && startsWith(bytes, old);
    return isSame ? null : placeFor(name, bytes, here, copy + 1);
}

/** @param {Backup} backup */
async function importAll({ texts, listed, name: player }) {
    persist();
    const diverged = await inStore("readwrite", async (store) => {
        const here = await textsFrom(store, "");
        return [...texts].filter(([name, bytes]) => {
            const place = placeFor(name, bytes, here);
            const old = here.get(name)?.bytes;
            if (place) {
                store.put(here.set(place, recordOf(bytes)).get(place), place);
            }
            return GAME.test(name) && old && !place && !startsWith(old, bytes);
        });
    });
    listed.forEach((game) => saveGame({ ...game, ...savedGame(game.id) }));
    saveSettings({ name: settings().name || player });
    new BroadcastChannel(CHANGES).postMessage(null);
    const count = diverged.length;
    return count > 0
        ? _("Imported. Games that went on differently here stay as they are: {count}.", { count })
        : _("Imported.");
}

/** @type {(names: string[], listed: SavedGame[]) => string} */
function countsOf(names, listed) {
    const [rules, scripts] = ["rules/", "scripts/"].map(
        (start) => names.filter((name) => name.startsWith(start)).length,
    );
    const counts = { games: listed.length, rules, scripts };
    return _("Games: {games}. Rules: {rules}. Scripts: {scripts}.", counts);
}

export async function show() {
    const counts = html("p", { id: "counts" });
    const status = html("p", { id: "data-status", role: "status" });
    const count = async () => fill(counts, countsOf([...(await readAll()).keys()], savedGames()));
    /** @param {Promise<string | void>} work */
    const tell = (work) =>
        work.then(async (text) => (await count(), text)).catch((error) => error.message)
            .then((text) => fill(status, text));
    /** @param {File} file */
    async function offer(file) {
        const backup = await readBackup(file);
        const warning = _("A game’s script runs when the game is shown. Import only a file that you trust.");
        const about = `${countsOf([...backup.texts.keys()], backup.listed)} ${warning}`;
        const question = _("Import {name}?", { name: file.name });
        confirmFirst(question, about, _("Import"), () => tell(importAll(backup)));
    }
    const save = button({ id: "export", class: "primary" }, () => tell(exportAll()), icon("download"), _("Export everything"));
    const load = button({ id: "import" }, () => pickFile((file) => tell(offer(file))), icon("share"), _("Import a file"));
    const safety = (await navigator.storage?.persisted?.())
        ? _("The browser keeps it until you clear this site’s data.")
        : _("The browser may clear it when space runs short, or after a long time unused.");
    const why = _("Export a file to be safe, or to move to another device. It holds your seats, so keep it to yourself.");
    const home = linkTo(HOME, { class: "button" }, _("To the first screen"));
    const parts = [counts, note(`${safety} ${why}`), div("row link", save, load), status];
    await tell(Promise.resolve());
    fill(find("main"), div("record stack", div("heading title", html("h1", {}, _("Your data")), home), card("data", _("Kept in this browser"), ...parts)));
}
