// Starts the replay page. bundle.c joins this and all that it imports into one module, so their
// top-level names must differ.

import { fill, find, html } from "../shared/dom.js";
import { _, useTexts, withCells } from "../shared/texts.js";
import { keyList, legend, themeButton } from "../shared/widgets.js";
import { Viewer } from "./viewer.js";

/** @type {Replay} */
const shownReplay = JSON.parse(find("#game").textContent ?? "");
useTexts(shownReplay.texts);

const themeSwitch = themeButton();
const viewer = new Viewer(shownReplay);
const shortcuts = keyList([
    [["←", "→"], _("One move")],
    [["Shift", "←", "→"], _("Ten moves")],
    [["Home", "End"], `${_("To the start")} / ${_("To the end")}`],
    [[_("Space")], _("Play or pause")],
    [["F"], _("Fleets")],
    [["H"], _("Heat map")],
    [["N"], _("Next mistake")],
    [["R"], _("Try it again")],
    [["T"], _("Dark theme")],
]);
find("header").append(themeSwitch);
find("#scores").before(viewer.element, viewer.moves.element, viewer.course.element);
find("#reference").append(
    html("section", {}, html("h2", {}, _("Symbols")), legend(shownReplay.rules, ["last", "best"])),
    html("section", {}, html("h2", {}, _("Keys")), shortcuts),
);
for (const sentence of document.querySelectorAll("#decided, #costliest a")) {
    fill(sentence, ...withCells(sentence.textContent ?? ""));
}
find("#costliest").addEventListener("click", () =>
    viewer.element.scrollIntoView({ block: "nearest" }),
);
viewer.start(themeSwitch);
