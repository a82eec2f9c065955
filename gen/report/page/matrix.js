// The matrix, laid out as in Unity: a triangle with its columns in reverse. Only the cells in sight
// are built, so its size does not matter.
import { outcomeOf } from "./answers.js";
import { OUTCOMES, data, idsOf, titleOf } from "./data.js";
import { html, mark, notice } from "./dom.js";
import { showExplanation, showHint } from "./panel.js";

/** @typedef {{row: number, column: number}} Position */

/** @type {Record<string, Position>} */
const ARROWS = {
    ArrowUp: { row: -1, column: 0 },
    ArrowDown: { row: 1, column: 0 },
    ArrowLeft: { row: 0, column: -1 },
    ArrowRight: { row: 0, column: 1 },
};

/**
 * The pixels that the longest of these names needs, within reason.
 * @param {import("./data.js").Named[]} things
 * @param {number} most
 */
function roomForNames(things, most) {
    const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
    ruler.font = `600 13px ${getComputedStyle(document.body).fontFamily}`;
    const longest = things.map(titleOf).sort((a, b) => b.length - a.length).slice(0, 64);
    const width = Math.max(...longest.map((title) => ruler.measureText(title).width));
    return Math.min(most, Math.ceil(width) + 28);
}

class Matrix {
    /**
     * @param {boolean} ofShapes
     * @param {import("./search.js").Search} search
     */
    constructor(ofShapes, search) {
        this.ofShapes = ofShapes;
        this.apart = false;
        /** @type {import("./data.js").Named[]} */
        this.things = ofShapes ? data.shapes : data.layers;
        const ids = idsOf(this.things);
        this.rows = ids.filter((id) => search.rows(this.things[id]));
        this.columns = ids.filter((id) => search.columns(this.things[id])).reverse();
        this.isTriangle = search.isEmpty;
        /** @type {Position | undefined} */
        this.chosen = undefined;
        this.cell = ids.length <= 16 ? 36 : 24;
        this.left = roomForNames(this.rows.map((id) => this.things[id]),
            Math.min(260, innerWidth / 3));
        this.top = roomForNames(this.columns.map((id) => this.things[id]), 190);
        this.window = html("div", { class: "window" });
        this.scroller = this.buildScroller();
    }

    buildScroller() {
        const width = this.left + (this.columns.length + 1) * this.cell;
        const height = this.top + (this.rows.length + 1) * this.cell;
        const scroller = html("div", {
            class: "matrix",
            tabindex: 0,
            role: "group",
            "aria-label": "Matrix. The arrow keys choose a pair.",
            style: `--cell: ${this.cell}px; --left: ${this.left}px; --top: ${this.top}px`,
        }, [html("div", { style: `width: ${width}px; height: ${height}px` }, [this.window])]);
        scroller.addEventListener("scroll", () => this.draw());
        scroller.addEventListener("click", (event) => this.choose(this.positionOf(event)));
        scroller.addEventListener("mouseover", (event) => this.point(this.positionOf(event)));
        scroller.addEventListener("mouseleave", () => this.point(undefined));
        scroller.addEventListener("keydown", (event) => this.press(event));
        new ResizeObserver(() => this.draw()).observe(scroller);
        return scroller;
    }

    /** @param {Position} position */
    has({ row, column }) {
        return row in this.rows && column in this.columns &&
            (!this.isTriangle || this.rows[row] <= this.columns[column]);
    }

    /** @param {Position} position */
    pairAt({ row, column }) {
        const { ofShapes, apart } = this;
        return { ofShapes, apart, a: this.rows[row], b: this.columns[column] };
    }

    /** @param {Event} event */
    positionOf(event) {
        const cell = /** @type {Element} */ (event.target).closest("td[data-row]");
        return cell instanceof HTMLElement
            ? { row: Number(cell.dataset.row), column: Number(cell.dataset.column) } : undefined;
    }

    /** The rows and columns that fit in the window, whole. */
    capacity() {
        return {
            row: Math.max(1, Math.floor((this.scroller.clientHeight - this.top) / this.cell)),
            column: Math.max(1, Math.floor((this.scroller.clientWidth - this.left) / this.cell)),
        };
    }

    /**
     * @param {"row" | "column"} axis
     * @param {number} index
     */
    heading(axis, index) {
        const thing = this.things[(axis === "row" ? this.rows : this.columns)[index]];
        return html("th", {
            scope: axis === "row" ? "row" : "col",
            class: this.chosen?.[axis] === index ? "chosen" : "",
            [`data-${axis}`]: index,
            title: [thing.label, thing.name, thing.doc].filter(Boolean).join("\n"),
        }, [html("div", {}, [html("bdi", {}, [titleOf(thing)])])]);
    }

    /** @param {Position} position */
    cellAt(position) {
        if (!this.has(position)) {
            return html("td");
        }
        const pair = this.pairAt(position);
        const outcome = outcomeOf(pair);
        const { chosen } = this;
        const isChosen = chosen?.row === position.row && chosen.column === position.column;
        const [a, b] = [this.things[pair.a].name, this.things[pair.b].name];
        return html("td", {
            class: isChosen ? "chosen" : "",
            "data-row": position.row,
            "data-column": position.column,
            title: `${a} with ${b}: ${OUTCOMES[outcome]}`,
        }, [mark(outcome)]);
    }

    draw() {
        const { scroller, cell } = this;
        const inSight = (/** @type {number[]} */ all, /** @type {number} */ scrolled,
            /** @type {number} */ fitting) => {
            const first = Math.max(0, Math.round(scrolled / cell));
            const length = Math.min(fitting + 1, all.length - first);
            return Array.from({ length }, (_, i) => first + i);
        };
        const rows = inSight(this.rows, scroller.scrollTop, this.capacity().row);
        const columns = inSight(this.columns, scroller.scrollLeft, this.capacity().column);
        this.window.style.maxWidth = `${scroller.clientWidth}px`;
        this.window.style.maxHeight = `${scroller.clientHeight}px`;
        this.window.replaceChildren(html("table", {}, [
            html("tr", {}, [html("td"), ...columns.map((index) => this.heading("column", index))]),
            ...rows.map((row) => html("tr", {}, [this.heading("row", row),
                ...columns.map((column) => this.cellAt({ row, column }))])),
        ]));
    }

    /** @param {Position | undefined} position */
    point(position) {
        for (const lit of this.window.querySelectorAll(".lit")) {
            lit.classList.remove("lit");
        }
        const cross = `[data-row="${position?.row}"], [data-column="${position?.column}"]`;
        for (const element of this.window.querySelectorAll(cross)) {
            element.classList.add("lit");
        }
    }

    /** @param {Position | undefined} position */
    choose(position) {
        if (position && this.has(position)) {
            this.chosen = position;
            showExplanation(this.pairAt(position));
        }
        this.draw();
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const arrow = ARROWS[event.key];
        if (!arrow) {
            return;
        }
        event.preventDefault();
        const { chosen, scroller, cell } = this;
        const next = chosen
            ? { row: chosen.row + arrow.row, column: chosen.column + arrow.column }
            : { row: 0, column: 0 };
        if (this.has(next)) {
            const reveal = (/** @type {"row" | "column"} */ axis, /** @type {number} */ now) =>
                Math.min(next[axis] * cell,
                    Math.max(now, (next[axis] + 1 - this.capacity()[axis]) * cell));
            scroller.scrollTo(reveal("column", scroller.scrollLeft),
                reveal("row", scroller.scrollTop));
            this.choose(next);
        }
    }
}

/** The switch keeps its place while the search or the view changes. */
const apartSwitch = html("input", { type: "checkbox", id: "apart" });

/** @param {Matrix} matrix */
function toolbar(matrix) {
    matrix.apart = matrix.ofShapes && apartSwitch.checked;
    apartSwitch.onchange = () => {
        matrix.apart = apartSwitch.checked;
        matrix.choose(matrix.chosen);
    };
    return html("div", { class: "toolbar" }, [
        ...[1, 3, 2, 0].map((outcome) => html("span", {}, [mark(outcome), OUTCOMES[outcome]])),
        matrix.ofShapes ? html("label", {}, [apartSwitch, "apart: in two instances"]) : "",
    ]);
}

/**
 * @param {import("./search.js").Context} context
 * @param {boolean} ofShapes
 */
export function showMatrix({ view, search }, ofShapes) {
    const matrix = new Matrix(ofShapes, search);
    showHint("Why do these two collide, or not?", [
        "Click a cell, or move with the arrow keys, for the lines that decide it and the edit " +
            "that would change it.",
        "Search for a name to keep only its row. Write “a, b with c” to narrow the columns too.",
    ]);
    if (matrix.rows.length === 0 || matrix.columns.length === 0) {
        view.append(notice(`No ${ofShapes ? "shape" : "layer"} matches the search.`));
        return;
    }
    view.append(toolbar(matrix), matrix.scroller);
    const isOnePair = matrix.rows.length === 1 && matrix.columns.length === 1;
    matrix.choose(isOnePair ? { row: 0, column: 0 } : undefined);
}
