// Starts the page that stands alone. It and all that it imports are joined into one module, so their
// top-level names must differ.

import { button, fill, find, html } from "../shared/dom.js";
import { _, useTexts } from "../shared/texts.js";
import { themeButton } from "../shared/widgets.js";
import { reviewScreen } from "./viewer.js";

/** @type {(replay: Replay, back: HTMLElement | false) => void} */
function showAlone(replay, back) {
    const { element, goTo } = reviewScreen(replay, {
        tools: [back, themeButton()],
        moved: (place) => history.replaceState(null, "", place),
    });
    fill(find("main"), element);
    goTo(location.hash);
    addEventListener("hashchange", () => goTo(location.hash));
}

/** A page on a disk can fetch nothing, but it can load a script. */
function showGameBeside() {
    const script = html("script", { src: `games/${location.search.match(/[\w-]+/)}.js` });
    script.onerror = () => fill(find("main"), html("h1", {}, _("There is no such game.")));
    script.onload = async () => {
        const back = history.length > 1 && button({ id: "leave" }, () => history.back(), _("Back"));
        showAlone(await Reflect.get(self, "viewedGame"), back);
    };
    document.head.append(script);
}

const pageData = JSON.parse(find("#game").textContent ?? "");
useTexts(pageData.texts);
if (pageData.frames) {
    showAlone(pageData, false);
} else {
    showGameBeside();
}
