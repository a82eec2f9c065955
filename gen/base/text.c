/* Compares and splits text, and measures how far apart two spellings are. */
#include "base/text.h"

#include "base/limits.h"
#include "base/sizes.h"

unsigned hex_digit_value(char c) {
    char lower = ascii_lower(c);
    if (lower >= 'a' && lower <= 'f') {
        return (unsigned)(lower - 'a') + 10;
    }
    return is_digit(c) ? (unsigned)(c - '0') : 16;
}

bool bytes_equal_folded(const char *a, const char *b, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (ascii_lower(a[i]) != ascii_lower(b[i])) {
            return false;
        }
    }
    return true;
}

Text text_split(Text *rest, char separator) {
    Text head = *rest;
    const char *found = memchr(rest->bytes, separator, rest->length);
    size_t taken = rest->length;
    if (found) {
        head.length = (size_t)(found - head.bytes);
        taken = head.length + 1;
    }
    *rest = (Text){rest->bytes + taken, rest->length - taken};
    return head;
}

static bool same_letter(char a, char b) {
    return ascii_lower(a) == ascii_lower(b);
}

/* Edits that turn `a` into `b`, two swapped letters counting as one. Only cells within `limit` of
 * the diagonal are worked out, so any result above `limit` just means "too far". */
static size_t edit_distance(Text a, Text b, size_t limit) {
    size_t rows[3][MAX_NAME_BYTES + 2] = {{0}};
    for (size_t j = 0; j <= b.length; j++) {
        rows[0][j] = j;
    }
    for (size_t i = 1; i <= a.length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        size_t first = i > limit ? i - limit : 1;
        size_t last = smaller(b.length, i + limit);
        row[first - 1] = smaller(i, limit + 1);
        row[last + 1] = limit + 1;
        for (size_t j = first; j <= last; j++) {
            size_t replace = above[j - 1] + !same_letter(a.bytes[i - 1], b.bytes[j - 1]);
            row[j] = smaller(replace, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a.bytes[i - 1], b.bytes[j - 2]) &&
                same_letter(a.bytes[i - 2], b.bytes[j - 1])) {
                row[j] = smaller(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a.length % 3][b.length];
}

bool suggestion_consider(Suggestion *suggestion, Text candidate) {
    Text typed = suggestion->typed;
    size_t limit = smaller((typed.length + 1) / 3, 4);
    if (typed.length > MAX_NAME_BYTES || candidate.length > MAX_NAME_BYTES ||
        typed.length > candidate.length + limit || candidate.length > typed.length + limit) {
        return false;
    }
    size_t distance = edit_distance(typed, candidate, limit);
    if (distance > limit || (suggestion->best.length > 0 && distance >= suggestion->distance)) {
        return false;
    }
    suggestion->best = candidate;
    suggestion->distance = distance;
    return true;
}
