// The cells of the matrix, laid out as in Unity: a triangle with its columns in reverse. It is a
// square when it shows responses, and a rectangle when a search has narrowed it.
import { answerTo, currentSetting } from "./answers.js";
import { OUTCOMES, titleOf } from "./data.js";
import { html, mark } from "./dom.js";
import { shortener, widthOf } from "./titles.js";

/** @typedef {import("./data.js").Subject} Subject */
/** @typedef {"row" | "column"} Axis */
/** @typedef {Record<Axis, number>} Position */

const HEADING_PADDING = 16;
const PRINTED = { columnsInBlock: 28, rowsInBlock: 36, most: 200, rowNames: 200, columnNames: 170 };

/**
 * @param {number} first
 * @param {number} end
 */
export function range(first, end) {
    return Array.from({ length: end - first }, (_, i) => first + i);
}

/**
 * The pixels that the headings of one axis get, and their text.
 * @param {Subject[]} subjects
 * @param {number} most
 */
function fitHeadings(subjects, most) {
    const titles = subjects.map(titleOf);
    const longest = [...titles].sort((a, b) => b.length - a.length).slice(0, 64);
    const room = Math.ceil(Math.min(most - HEADING_PADDING, Math.max(...longest.map(widthOf))));
    return { size: room + HEADING_PADDING, shorten: shortener(titles, room) };
}

export class Grid {
    /**
     * @param {Record<Axis, Subject[]>} subjects
     * @param {Position} room the most pixels for the headings of each axis
     */
    constructor(subjects, room) {
        this.subjects = subjects;
        this.isWhole = subjects.row === subjects.column;
        this.axes = { row: subjects.row, column: [...subjects.column].reverse() };
        this.headings = {
            row: fitHeadings(subjects.row, room.row),
            column: fitHeadings(subjects.column, room.column),
        };
        this.setting = currentSetting();
    }

    get isTriangle() {
        return this.isWhole && !this.setting.directed;
    }

    /** @param {Position} position */
    has({ row, column }) {
        return row in this.axes.row && column in this.axes.column &&
            (!this.isTriangle || row + column < this.axes.row.length);
    }

    /**
     * A pair is in the triangle in one order only.
     * @param {Subject} [a]
     * @param {Subject} [b]
     * @returns {Position} with -1 for what is not there
     */
    find(a, b) {
        const at = (/** @type {Subject | undefined} */ row,
            /** @type {Subject | undefined} */ column) => ({
            row: this.axes.row.findIndex((subject) => subject === row),
            column: this.axes.column.findIndex((subject) => subject === column),
        });
        const isSwapped = !this.has(at(a, b)) && !this.setting.directed && this.has(at(b, a));
        return isSwapped ? at(b, a) : at(a, b);
    }

    /**
     * @param {Axis} axis
     * @param {number} index
     */
    heading(axis, index) {
        const subject = this.axes[axis][index];
        return html("th", {
            scope: axis === "row" ? "row" : "col",
            [`data-${axis}`]: index,
            title: [subject.label, subject.name, subject.doc].filter(Boolean).join("\n"),
        }, [html("div", {}, [html("bdi", {}, [this.headings[axis].shorten(titleOf(subject))])])]);
    }

    /** @param {Position} position */
    cell({ row, column }) {
        if (!this.has({ row, column })) {
            return html("td");
        }
        const [a, b] = [this.axes.row[row], this.axes.column[column]];
        const answer = answerTo({ ...this.setting, a, b });
        const link = this.setting.directed ? "->" : "with";
        return html("td", {
            "data-row": row,
            "data-column": column,
            title: `${a.name} ${link} ${b.name}: ${OUTCOMES[answer]}`,
        }, [mark(answer)]);
    }

    /**
     * @param {number[]} rows
     * @param {number[]} columns
     */
    table(rows, columns) {
        const { row: left, column: top } = this.headings;
        const style = `--left: ${left.size}px; --top: ${top.size}px`;
        return html("table", { class: "grid", style }, [
            html("tr", {}, [html("td"), ...columns.map((index) => this.heading("column", index))]),
            ...rows.map((row) => html("tr", {}, [this.heading("row", row),
                ...columns.map((column) => this.cell({ row, column }))])),
        ]);
    }
}

/**
 * The whole matrix, in blocks that each fit on a sheet with their headings.
 * @param {Record<Axis, Subject[]>} subjects
 */
export function printedGrid(subjects) {
    const rows = subjects.row.slice(0, PRINTED.most);
    const columns = subjects.column.slice(0, PRINTED.most);
    const grid = new Grid({ row: rows, column: subjects.row === subjects.column ? rows : columns },
        { row: PRINTED.rowNames, column: PRINTED.columnNames });
    const sheets = html("div");
    if (rows.length < subjects.row.length || columns.length < subjects.column.length) {
        sheets.append(html("p", { class: "warning" }, [
            `Only the first ${rows.length} of ${subjects.row.length} rows and ${columns.length} ` +
            `of ${subjects.column.length} columns are printed. Search to choose others.`]));
    }
    for (let column = 0; column < columns.length; column += PRINTED.columnsInBlock) {
        const block = range(column, Math.min(columns.length, column + PRINTED.columnsInBlock));
        const filled = range(0, rows.length).filter((row) => grid.has({ row, column }));
        while (filled.length > 0) {
            sheets.append(grid.table(filled.splice(0, PRINTED.rowsInBlock), block));
        }
    }
    return sheets;
}
