// Cells, points and seats.

/** @type {Seat[]} */
export const SEATS = ["a", "b"];

/**
 * @param {Seat} seat
 * @returns {Seat}
 */
export function otherSeat(seat) {
    return seat === "a" ? "b" : "a";
}

/**
 * @param {Rules} rules
 * @param {number} cell
 * @returns {Point}
 */
export function pointOf(rules, cell) {
    return [cell % rules.width, Math.floor(cell / rules.width)];
}

/**
 * @param {Rules} rules
 * @param {Point} point
 */
export function cellOf(rules, [x, y]) {
    return y * rules.width + x;
}

/**
 * As the reader writes it.
 * @param {Rules} rules
 * @param {number} cell
 */
export function cellName(rules, cell) {
    const [x, y] = pointOf(rules, cell);
    return `${rules.columns[x]}${y + 1}`;
}

/** @param {Point} point As files and requests have it, whatever letters the screen has. */
export function latinName([x, y]) {
    return `${String.fromCharCode(65 + x)}${y + 1}`;
}

/** @param {number} count */
export const upTo = (count) => [...Array(count).keys()];

/** @param {Point[]} points */
export function boundsOf(points) {
    const xs = points.map(([x]) => x);
    const ys = points.map(([, y]) => y);
    const left = Math.min(...xs);
    const top = Math.min(...ys);
    return { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

/**
 * @param {number} value
 * @param {number} lowest
 * @param {number} highest
 */
export function clamp(value, lowest, highest) {
    return Math.max(lowest, Math.min(highest, value));
}
