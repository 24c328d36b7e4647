// Usage: node texts.mjs OUTPUT SCRIPT...
// Writes the scripts' calls of _(). An unchanged output is left alone, which spares a link.

import fs from "node:fs";

const [output, ...scripts] = process.argv.slice(2);
const calls = scripts.flatMap(
    (path) => fs.readFileSync(path, "utf8").match(/_\(\s*"[^"]*"/g) ?? [],
);
if (!fs.existsSync(output) || fs.readFileSync(output, "utf8") !== calls.join("\n")) {
    fs.writeFileSync(output, calls.join("\n"));
}
