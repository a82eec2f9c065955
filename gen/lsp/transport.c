/* Cuts the input into messages. A header with a wrong length leaves stray bytes before the next
 * one, so a length is taken from the end of any line: that is how the two sides fall in step again.
 */
#include "lsp/transport.h"

#include "base/limits.h"

/* The largest rule file fits, with every character escaped. */
enum { READ_BYTES = 64 * 1024, MAX_MESSAGE_BYTES = 7 * MAX_SOURCE_BYTES };

#define NO_LENGTH SIZE_MAX

static Text unread(const Transport *transport) {
    return (Text){transport->input.bytes + transport->taken,
                  transport->input.length - transport->taken};
}

/* Returns false at the end of the input. */
static bool read_more(Transport *transport) {
    Buffer *input = &transport->input;
    Host *host = input->arena->host;
    if (transport->taken > 0) {
        Text rest = unread(transport);
        memmove(input->bytes, rest.bytes, rest.length);
        input->length = rest.length;
        transport->taken = 0;
    }
    if (!buffer_try_reserve(input, READ_BYTES)) {
        arena_give_up(input->arena);
    }
    size_t got = 0;
    if (transport->error == 0) {
        transport->error =
            host->read(host, HOST_STDIN, input->bytes + input->length, READ_BYTES, &got);
    }
    input->length += got;
    return got > 0;
}

/* Gives it without its line end. */
static bool take_line(Transport *transport, Text *line) {
    for (size_t searched = 0; has_unread_input(transport) || read_more(transport);) {
        Text rest = unread(transport);
        const char *end = memchr(rest.bytes + searched, '\n', rest.length - searched);
        if (end || rest.length > MAX_MESSAGE_BYTES) {
            size_t length = end ? (size_t)(end - rest.bytes) : rest.length - 1;
            transport->taken += length + 1;
            *line = (Text){rest.bytes, length - (length > 0 && rest.bytes[length - 1] == '\r')};
            return true;
        }
        searched = rest.length;
        if (!read_more(transport)) {
            break;
        }
    }
    return false;
}

/* The N of a line that ends in "Content-Length: N", or else `otherwise`. */
static size_t length_in(Text line, size_t otherwise) {
    Text name = text_of("content-length:");
    size_t start = line.length;
    while (start > 0 && (is_digit(line.bytes[start - 1]) || line.bytes[start - 1] == ' ')) {
        start--;
    }
    if (start < name.length || start == line.length ||
        !text_equals_folded(name, (Text){line.bytes + start - name.length, name.length})) {
        return otherwise;
    }
    size_t length = 0;
    for (size_t i = start; i < line.length && length <= MAX_MESSAGE_BYTES; i++) {
        length = line.bytes[i] == ' ' ? length : length * 10 + (size_t)(line.bytes[i] - '0');
    }
    return length <= MAX_MESSAGE_BYTES ? length : NO_LENGTH;
}

Received receive_message(Transport *transport, Text *message) {
    size_t length = NO_LENGTH;
    bool has_header = false;
    for (Text line = {0}; line.length > 0 || !has_header;) {
        if (transport->error != 0 || !take_line(transport, &line)) {
            return RECEIVED_END;
        }
        has_header |= line.length > 0;
        length = length_in(line, length);
    }
    if (length == NO_LENGTH) {
        return RECEIVED_BAD_HEADER;
    }
    while (unread(transport).length < length) {
        if (!read_more(transport)) {
            return RECEIVED_END;
        }
    }
    *message = (Text){unread(transport).bytes, length};
    transport->taken += length;
    return RECEIVED_MESSAGE;
}

JsonWriter begin_message(Arena *arena) {
    Buffer *out = NEW(arena, Buffer);
    out->arena = arena;
    JsonWriter message = json_start(out, JSON_COMPACT);
    json_string(&message, "jsonrpc", "2.0");
    return message;
}

void send_message(Transport *transport, JsonWriter *message) {
    json_end(message);
    Buffer whole = {message->out->arena, .file = HOST_STDOUT, .error = transport->error};
    buffer_format(&whole, "Content-Length: %zu\r\n\r\n", message->out->length);
    buffer_add_text(&whole, buffer_text(message->out));
    buffer_flush(&whole);
    transport->error = whole.error;
}
