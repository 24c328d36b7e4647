// Usage: node assemble.mjs BUILD LIBRARIES NPM [DIR]
// Puts the page, the engine and the editor together in BUILD/site, and copies that to DIR.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const [build, libraries, npm, target] = process.argv.slice(2).map((path) => resolve(path));
const site = `${build}/site`;
const assets = `${root}/core/web/assets`;
const esbuild = createRequire(`${npm}/`)("esbuild");
const recursive = { recursive: true, force: true };

/** @type {(path: string) => string} */
const read = (path) => fs.readFileSync(path, "utf8");
/** @type {(bytes: string | Buffer) => string} */
const hash = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
    fs
        .readdirSync(folder, { recursive: true })
        .filter((path) => /\.\w+$/.test(path))
        .sort();

fs.rmSync(site, recursive);
fs.cpSync(`${root}/core/web/site`, site, recursive);
await esbuild.build({
    absWorkingDir: assets,
    entryPoints: filesIn(assets).filter((path) => !/\.(ts|html)$|^contest|alone/.test(path)),
    outdir: `${site}/assets`,
    loader: { ".svg": "copy" },
    minify: true,
    charset: "utf8",
});
for (const name of ["engine.js", "engine.wasm"]) {
    fs.cpSync(`${build}/${name}`, `${site}/engine/${name}`);
}

const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
    "img-src 'self' data:; base-uri 'none'; form-action 'none'";
// Else each round of imports waits for the one before it.
const early = filesIn(site).filter((path) => /(play|shared)\/.*js$|client|store/.test(path));
const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon.png">
${early.map((path) => `<link rel="modulepreload" href="${path}">\n`).join("")}<title>`;
const index = read(`${assets}/index.html`);
fs.writeFileSync(
    `${site}/index.html`,
    index.replace("<html", "<html data-site").replace("<title>", head),
);

const examples = read(`${root}/docs/tutorial.md`).matchAll(
    /<!-- file: (\S+) -->\n```lua\n(.*?)```/gs,
);
const editor = `${read(`${root}/tools/npm/codemirror.js`)}
export const EXAMPLES = ${JSON.stringify([...examples].map((it) => it.slice(1)))};
export const TYPES = ${JSON.stringify(read(`${root}/scripting/types/seabattle.lua`))};`;
const { metafile } = await esbuild.build({
    stdin: { contents: editor, resolveDir: npm },
    outfile: `${site}/engine/codemirror.js`,
    format: "esm",
    bundle: true,
    minify: true,
    metafile: true,
});
const packages = Object.keys(metafile.inputs).map(
    (path) => path.match(/.*node_modules\/(@.+?\/)?[^/]+/)?.[0],
);
const licences = [...new Set(packages)].flatMap((folder) =>
    folder ? `${folder.replace(/.*node_modules\//, "")}\n\n${read(`${folder}/LICENSE`)}` : [],
);
const own = [read(`${root}/LICENSE`), read(`${libraries}/licences.txt`)];
fs.writeFileSync(`${site}/licences.txt`, [...own, ...licences].join("\n\n"));

// The first screen is drawn from these, without the engine.
fs.writeFileSync(`${build}/package.json`, '{"type": "module"}');
const { startEngine } = await import(pathToFileURL(`${site}/assets/engine/instance.js`).href);
const code = await WebAssembly.compile(fs.readFileSync(`${site}/engine/engine.wasm`));
const engine = await startEngine(code, () => {});
const catalogues = fs.readdirSync(`${root}/core/engine/text/po/text`);
for (const lang of ["en", ...catalogues.map((name) => name.replace(".po", ""))]) {
    const { bytes } = engine.serve({ path: "/api/setup", query: { lang } }, false);
    fs.writeFileSync(`${site}/engine/setup.${lang}.json`, bytes);
}

const worker = `${site}/service-worker.js`;
const hashes = filesIn(site).map((path) => [path, hash(fs.readFileSync(`${site}/${path}`))]);
// Hosts redirect "index.html", and some add to it, so it has another name here and no hash.
const kept = hashes.filter(
    ([path]) => !/^(index\.html|service-worker\.js|licences\.txt)$/.test(path),
);
const list = JSON.stringify({
    release: hash(`${hashes}`),
    files: { "./": "", ...Object.fromEntries(kept) },
});
fs.writeFileSync(worker, read(worker).replace(/\{ release: .*\}/, list));

if (target && target !== site) {
    // What else the folder has stays, such as a host's settings.
    const taken = fs.readdirSync(site).filter((name) => fs.existsSync(`${target}/${name}`));
    if (taken.length > 0 && !fs.existsSync(`${target}/engine/engine.wasm`)) {
        console.error(`${target} has ${taken[0]}, and is no earlier site; name another folder`);
        process.exit(2);
    }
    taken.forEach((name) => fs.rmSync(`${target}/${name}`, recursive));
    fs.cpSync(site, target, recursive);
}
