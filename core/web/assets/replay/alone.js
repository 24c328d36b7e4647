// Starts the page that stands alone. It and all that it imports are joined into one module, so their
// top-level names must differ.

import { fill, find } from "../shared/dom.js";
import { useTexts } from "../shared/texts.js";
import { themeButton } from "../shared/widgets.js";
import { reviewScreen } from "./viewer.js";

/** @type {Replay & {texts: Record<string, string>}} */
const shownReplay = JSON.parse(find("#game").textContent ?? "");
useTexts(shownReplay.texts);

const shownReview = reviewScreen(shownReplay, {
    tools: [themeButton()],
    moved: (place) => history.replaceState(null, "", place),
});
fill(find("main"), shownReview.element);
shownReview.goTo(location.hash);
addEventListener("hashchange", () => shownReview.goTo(location.hash));
