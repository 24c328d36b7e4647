// The screens, by the first parameter of the address. Each is loaded when it is wanted.

/** @type {Record<string, () => Promise<{show: (visit: Visit) => Promise<void> | void}>>} */
export const SCREENS = {
    home: () => import("./home.js"),
    game: () => import("./game.js"),
    data: () => import("../engine/backup.js"),
    rules: () => import("./rules.js"),
    record: () => import("./record.js"),
    script: () => import("../editor/screen.js"),
    open: () => import("../replay/screen.js"),
    review: () => import("../replay/screen.js"),
};
