// Files that come and go, and texts that travel in a link.

import { find, html } from "../shared/dom.js";
import { _ } from "../shared/texts.js";
import { goTo, tokenIn } from "./address.js";

/** A replay's events follow its scripts, and both can be long. */
const SNIFFED_BYTES = 4 << 20;
export const EXPORT_TITLE = "# Seabattle export 1";

/** @param {File} file It goes to the screen for its kind. */
export async function openFile(file) {
    // UTF-16 has a zero beside each Latin letter.
    const start = (await file.slice(0, SNIFFED_BYTES).text()).replaceAll("\0", "");
    const isReplay = /(^|["\uFFFD])(events|players)"? *:/im.test(start);
    const isScript = /\.lua(\.txt)?$/i.test(file.name);
    const screen = isScript ? "?script" : isReplay ? "?open" : "?rules";
    goTo(start.startsWith(EXPORT_TITLE) ? "?data" : screen, { file });
}

/** @param {(file: File) => void} take */
export function pickFile(take = openFile) {
    // No list of types: phones grey out the files whose ending they do not know.
    const input = html("input", {
        type: "file",
        hidden: "",
        onchange: ({ target }) => target.files[0] && take(target.files[0]),
    });
    // Safari on a phone may forget one that is not on the page. It goes with the screen.
    find("main").appendChild(input).click();
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(file: Blob, how: "readAsText" | "readAsDataURL") => Promise<string>} */
export function readFile(file, how) {
    const reader = new FileReader();
    return new Promise((resolve, reject) => {
        reader.onload = () => resolve(String(reader.result));
        reader.onerror = () => reject(reader.error);
        reader[how](file);
    });
}

/** @param {Blob} file Its slice has no type, which might hold a comma. */
export const base64Of = async (file) =>
    (await readFile(file.slice(), "readAsDataURL")).split(",")[1] ?? "";

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));

/** @type {(text: string, screen: string, setup: Setup) => Promise<string>} Compressed, after the "#". */
export async function linkHolding(text, screen, { base }) {
    const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
    const base64 = await base64Of(await new Response(packed).blob());
    const fragment = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `${base ? `${base}/` : location.origin + location.pathname}?${screen}#${fragment}`;
}

/**
 * @param {string} fragment From `linkHolding`, or so a stranger says.
 * @param {number} mostBytes
 */
export async function unpack(fragment, mostBytes) {
    const base64 = tokenIn(fragment.replace("#", "")).replaceAll("-", "+").replaceAll("_", "/");
    let size = 0;
    const limit = new TransformStream({
        transform: (chunk, out) =>
            (size += chunk.length) > mostBytes ? out.error() : out.enqueue(chunk),
    });
    try {
        const packed = new Blob([bytesOf(base64)]).stream();
        const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
        return await new Response(unpacked).text();
    } catch {
        const damaged = _("This link is damaged, or was cut short.");
        throw new Error(size > mostBytes ? _("This link holds too much.") : damaged);
    }
}
