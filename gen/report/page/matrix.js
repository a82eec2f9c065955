// The matrix on screen: scrolling, pointing and the keys. Only the cells in sight are built, so its
// size does not matter.
import { go } from "./address.js";
import { currentSetting } from "./answers.js";
import { html } from "./dom.js";
import { Grid, range } from "./grid.js";

/** @typedef {import("./data.js").Subject} Subject */
/** @typedef {import("./grid.js").Position} Position */
/** @typedef {import("./grid.js").Axis} Axis */

/**
 * @param {number} pageRows
 * @returns {Record<string, [rows: number, columns: number] | undefined>}
 */
function movesByKey(pageRows) {
    return {
        ArrowUp: [-1, 0],
        ArrowDown: [1, 0],
        ArrowLeft: [0, -1],
        ArrowRight: [0, 1],
        PageUp: [-pageRows, 0],
        PageDown: [pageRows, 0],
        Home: [0, -Infinity],
        End: [0, Infinity],
    };
}

/**
 * @param {Event} event
 * @returns {Position} with NaN for an axis that the target is not on
 */
function positionOf(event) {
    const cell = /** @type {HTMLElement} */ (event.target).closest("td, th");
    const { row, column } = cell instanceof HTMLElement ? cell.dataset : { row: NaN, column: NaN };
    return { row: Number(row), column: Number(column) };
}

export class Matrix {
    /** @param {Record<Axis, Subject[]>} subjects */
    constructor(subjects) {
        this.subjects = subjects;
        this.chosen = { row: -1, column: -1 };
        this.cell = 0;
        this.grid = this.fitToScreen();
        this.window = html("div", { class: "window" });
        this.extent = html("div", {}, [this.window]);
        this.scroller = html("div", {
            class: "matrix",
            tabindex: 0,
            role: "group",
            "aria-label": "Matrix. The arrow keys choose a pair.",
        }, [this.extent]);
        this.listen();
    }

    fitToScreen() {
        const isSmall = Math.max(this.subjects.row.length, this.subjects.column.length) <= 16;
        this.cell = isSmall && Math.min(innerWidth, innerHeight) > 480 ? 36 : 24;
        this.screen = `${innerWidth}x${innerHeight}`;
        return new Grid(this.subjects,
            { row: Math.min(260, innerWidth / 3), column: Math.min(190, innerHeight / 4) });
    }

    listen() {
        const { scroller } = this;
        scroller.addEventListener("scroll", () => this.draw());
        scroller.addEventListener("click", (event) => this.choose(positionOf(event), ""));
        scroller.addEventListener("mouseover", (event) => this.style("lit", positionOf(event)));
        scroller.addEventListener("mouseleave", () => this.style("lit", { row: -1, column: -1 }));
        new ResizeObserver(() => {
            if (this.screen !== `${innerWidth}x${innerHeight}`) {
                this.grid = this.fitToScreen();
            }
            this.revealChosen();
        }).observe(scroller);
    }

    /**
     * The first row or column in sight, and how many fit whole.
     * @param {Axis} axis
     */
    sight(axis) {
        const { scroller, cell, grid: { headings } } = this;
        const [scrolled, room] = axis === "row"
            ? [scroller.scrollTop, scroller.clientHeight - headings.column.size]
            : [scroller.scrollLeft, scroller.clientWidth - headings.row.size];
        const first = Math.max(0, Math.round(scrolled / cell));
        return { first, count: Math.max(1, Math.floor(room / cell)) };
    }

    draw() {
        const { scroller, grid } = this;
        const inSight = (/** @type {Axis} */ axis) => {
            const { first, count } = this.sight(axis);
            return range(first, Math.min(first + count + 1, grid.axes[axis].length));
        };
        this.window.style.maxWidth = `${scroller.clientWidth}px`;
        this.window.style.maxHeight = `${scroller.clientHeight}px`;
        this.window.replaceChildren(grid.table(inSight("row"), inSight("column")));
        this.style("chosen", this.chosen);
    }

    /**
     * Gives a class to one row and one column, and takes it from the rest.
     * @param {string} name
     * @param {Position} position
     */
    style(name, { row, column }) {
        for (const cell of this.window.querySelectorAll(`.${name}`)) {
            cell.classList.remove(name);
        }
        const [inRow, inColumn] = [`[data-row="${row}"]`, `[data-column="${column}"]`];
        const cells = name === "lit" ? `${inRow}, ${inColumn}`
            : `th${inRow}, th${inColumn}, ${inRow}${inColumn}`;
        for (const cell of this.window.querySelectorAll(cells)) {
            cell.classList.add(name);
        }
    }

    revealChosen() {
        const { scroller, cell, grid: { axes, headings } } = this;
        scroller.style.setProperty("--cell", `${cell}px`);
        this.extent.style.width = `${headings.row.size + (axes.column.length + 1) * cell}px`;
        this.extent.style.height = `${headings.column.size + (axes.row.length + 1) * cell}px`;
        const offset = (/** @type {Axis} */ axis) => {
            const { first, count } = this.sight(axis);
            const wanted = this.grid.has(this.chosen) ? this.chosen[axis] : first;
            return cell * Math.min(wanted, Math.max(first, wanted + 1 - count));
        };
        scroller.scrollTo(offset("column"), offset("row"));
        this.draw();
    }

    /**
     * @param {Subject} [a]
     * @param {Subject} [b]
     */
    update(a, b) {
        this.grid.setting = currentSetting();
        this.chosen = this.grid.find(a, b);
        this.revealChosen();
    }

    /**
     * A heading chooses one name, and a cell two.
     * @param {Position} position
     * @param {string} gesture
     */
    choose({ row, column }, gesture) {
        const [a, b] = [this.grid.axes.row[row], this.grid.axes.column[column]].filter(Boolean);
        if (a) {
            go({ a: a.name, b: b?.name ?? "" }, gesture);
        }
    }

    /**
     * The nearest cell, going along the axis that changed.
     * @param {Position} position
     * @param {Axis} axis
     */
    clamped(position, axis) {
        const { axes, isTriangle } = this.grid;
        const across = isTriangle ? position[axis === "row" ? "column" : "row"] : 0;
        const last = axes[axis].length - 1 - across;
        return { ...position, [axis]: Math.max(0, Math.min(last, position[axis])) };
    }

    /**
     * Moves from the chosen cell or, if that has been scrolled away, from what is in sight.
     * @param {string} key
     */
    press(key) {
        const [rows, columns] = [this.sight("row"), this.sight("column")];
        const move = movesByKey(rows.count)[key];
        if (!move) {
            return false;
        }
        const { row, column } = this.chosen;
        const isInSight = row >= rows.first && row <= rows.first + rows.count &&
            column >= columns.first && column <= columns.first + columns.count;
        const corner = this.clamped({ row: rows.first, column: columns.first }, "column");
        const from = isInSight ? this.chosen : corner;
        const moved = this.clamped({ row: from.row + move[0], column: from.column + move[1] },
            move[0] === 0 ? "column" : "row");
        this.scroller.focus({ preventScroll: true });
        this.choose(!isInSight && key.startsWith("Arrow") ? corner : moved, "keys");
        return true;
    }
}
