/* The language's limits. gen/manual/language.md lists them for users. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    MAX_LAYERS = 4096,
    MAX_GROUPS = 4096,
    MAX_PARENT_LINKS = 16384,
    MAX_SHAPES = 65535,
    MAX_SETS = 65535,
    MAX_EVENTS = 4096,
    MAX_OPTIONS = 8,
    /* Rules and `expect` lines with an `if` or a `->` are worked out pair by pair. These bound how
     * many pairs they name in all, and how many different results they give. */
    MAX_SITUATED_PAIRS = 128 * 1024 * 1024,
    MAX_BEHAVIOURS = 65535,
    MAX_NESTING = 256,
    MAX_NAME_BYTES = 255,
    MAX_FULL_NAME_BYTES = 1024,
    MAX_SOURCE_BYTES = 16 * 1024 * 1024,
    MAX_TABLE_BYTES = 64 * 1024 * 1024
};

#endif
