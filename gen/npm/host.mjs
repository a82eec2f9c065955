// Node's half of the host: what gen/host/node.c asks for. gen/base/host.h has the contracts.
// Every argument is a number, or an address in the program's memory.
import fs from "node:fs";
import { sep } from "node:path";
import { isatty } from "node:tty";

/** Emscripten numbers errors as WASI does, whatever the system. @type {Record<string, number>} */
const errorNumbers = {
    EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29,
    EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOMEM: 48, ENOSPC: 51,
    ENOTDIR: 54, ENOTEMPTY: 55, ENXIO: 60, EPERM: 63, EPIPE: 64, EROFS: 69,
};

/** By OpenMode. */
const openFlags = ["r", "wx", fs.constants.O_WRONLY];

/** The program's memory, as of this call: it moves when it grows. @type {Buffer} */
let memory = Buffer.alloc(0);

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @param {string} code */
const failure = (code) => Object.assign(new Error(code), { code });

/** @param {number} address */
const textAt = (address) => memory.toString("utf8", address, memory.indexOf(0, address));

/** @param {string} text @param {number} address @param {number} room */
function putText(text, address, room) {
    if (Buffer.byteLength(text) >= room) {
        throw failure("ENAMETOOLONG");
    }
    memory.write(`${text}\0`, address);
}

/**
 * A standard stream may have been made non-blocking by another Node process, such as npx, and the
 * program cannot return to the event loop to wait for it.
 * @param {() => number} transfer
 */
function whenReady(transfer) {
    for (;;) {
        try {
            return transfer();
        } catch (error) {
            if (codeOf(error) === "EOF") {
                return 0; // that is how a pipe ends on Windows
            }
            if (codeOf(error) !== "EAGAIN") {
                throw error;
            }
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
        }
    }
}

const ignore = () => {};

/** @type {Record<string, (...values: number[]) => unknown>} */
const functions = {
    open: (path, mode, file) =>
        memory.writeInt32LE(fs.openSync(textAt(path), openFlags[mode]), file),
    read: (file, bytes, size, got) =>
        memory.writeUInt32LE(whenReady(() => fs.readSync(file, memory, bytes, size, null)), got),
    write(file, bytes, size) {
        for (let done = 0; done < size;) {
            const count = whenReady(() => fs.writeSync(file, memory, bytes + done, size - done));
            if (count === 0) {
                throw failure("EIO");
            }
            done += count;
        }
    },
    close: (file) => fs.closeSync(file),
    inspect(path, facts) {
        const status = fs.statSync(textAt(path), { bigint: true });
        const kind = status.isFile() ? 0n : status.isDirectory() ? 1n : 2n;
        const age = (BigInt(Date.now()) - status.mtimeMs) / 1000n;
        new BigInt64Array(memory.buffer, facts).set(
            [kind, status.mode & 0o777n, status.dev, status.ino, age]);
    },
    resolve: (path, resolved, room) =>
        putText(fs.realpathSync.native(textAt(path)).replaceAll(sep, "/"), resolved, room),
    setPermissions: (path, permissions) => fs.chmodSync(textAt(path), permissions),
    rename: (from, to) => fs.renameSync(textAt(from), textAt(to)),
    link: (from, to) => fs.linkSync(textAt(from), textAt(to)),
    remove: (path) => fs.unlinkSync(textAt(path)),
    makeDirectory: (path) => fs.mkdirSync(textAt(path)),
    removeDirectory: (path) => fs.rmdirSync(textAt(path)),
    list(path, entries, room, size) {
        const bytes = Buffer.from(fs.readdirSync(textAt(path), { withFileTypes: true })
            .map((entry) => `${entry.isDirectory() ? "d" : "f"}${entry.name}\0`).join(""));
        bytes.copy(memory, entries, 0, room);
        memory.writeUInt32LE(bytes.length, size);
    },
    // A request that comes while held is dropped: a command ends anyway once it has written.
    holdInterrupts(isHeld) {
        for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) {
            process[isHeld ? "on" : "off"](signal, ignore);
        }
    },
    terminalColumns(file, columns) {
        if (isatty(file)) {
            const stream = file === 1 ? process.stdout : process.stderr;
            memory.writeUInt32LE(stream.columns || 80, columns);
        }
    },
    environment(name, value, room) {
        const text = process.env[textAt(name)];
        if (text === undefined) {
            throw failure("ENOENT");
        }
        putText(text, value, room);
    },
};

/**
 * Calls one of the functions with the four numbers at `values`, and returns 0 or an errno value.
 * @param {Uint8Array} heap @param {number} name @param {number} values
 */
export function ask(heap, name, values) {
    memory = Buffer.from(heap.buffer);
    try {
        functions[textAt(name)](...new Uint32Array(heap.buffer, values, 4));
        return 0;
    } catch (error) {
        const code = codeOf(error);
        if (code === undefined) {
            throw error;
        }
        return errorNumbers[code] ?? errorNumbers.EIO;
    }
}
