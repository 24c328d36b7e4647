// What this browser remembers. Where it may store nothing, it remembers until the tab is reloaded.

const GAME_PREFIX = "seabattle.game.";
const SETTINGS = "seabattle.settings";

/** @type {Map<string, string>} What could not be stored. */
const unstored = new Map();

function storedKeys() {
    try {
        return Object.keys(localStorage);
    } catch {
        return [];
    }
}

/**
 * @param {string} key
 * @param {string | null} [newer]
 */
function readStored(key, newer = unstored.get(key)) {
    try {
        return JSON.parse(newer ?? localStorage.getItem(key) ?? "{}");
    } catch {
        return {};
    }
}

/**
 * @param {string} key
 * @param {object} changes
 */
function updateStored(key, changes) {
    const text = JSON.stringify({ ...readStored(key), ...changes });
    try {
        localStorage.setItem(key, text);
        unstored.delete(key);
    } catch {
        unstored.set(key, text);
    }
}

/** @returns {Settings} */
export function settings() {
    return readStored(SETTINGS);
}

/** @param {Settings} changes */
export function saveSettings(changes) {
    updateStored(SETTINGS, changes);
}

/**
 * @param {string} id
 * @returns {SavedGame}
 */
export function savedGame(id) {
    return { ...readStored(GAME_PREFIX + id), id };
}

/** @param {SavedGame} changes */
export function saveGame(changes) {
    updateStored(GAME_PREFIX + changes.id, changes);
}

/** @param {string} id Whether a reload would keep its seat. */
export function isSeatStored(id) {
    return "key" in readStored(GAME_PREFIX + id, null);
}

/** @param {Ticket} ticket */
export function saveTicket({ id, seat, key, other_key: other, invitation }) {
    const keys = seat === "a" ? { a: key, b: other } : { a: other, b: key };
    saveGame({ id, key, invitation, ...(other && { keys }) });
}

/** @param {string} id */
export function forgetGame(id) {
    unstored.delete(GAME_PREFIX + id);
    if (storedKeys().length > 0) {
        localStorage.removeItem(GAME_PREFIX + id);
    }
}

/** The games that this browser has a seat in, the latest first. */
export function savedGames() {
    return [...new Set([...unstored.keys(), ...storedKeys()])]
        .filter((key) => key.startsWith(GAME_PREFIX))
        .map((key) => savedGame(key.slice(GAME_PREFIX.length)))
        .flatMap(({ summary, ...game }) => (game.key && summary ? [{ ...game, summary }] : []))
        .sort((first, second) => second.summary.time - first.summary.time);
}
