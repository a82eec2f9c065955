/* Messages on standard input and output, each after a header that gives its length. */
#ifndef LSP_TRANSPORT_H
#define LSP_TRANSPORT_H

#include "base/json_writer.h"

/* Start one as {.input = {.arena = arena}}. */
typedef struct {
    Buffer input;
    size_t taken; /* how much of `input` has been dealt with */
    int error;    /* the first failure to read or write */
} Transport;

typedef enum { RECEIVED_MESSAGE, RECEIVED_BAD_HEADER, RECEIVED_END } Received;

/* Waits for the next message, which is valid until the next call. */
Received receive_message(Transport *transport, Text *message);

/* Whether more has arrived already. */
static inline bool has_unread_input(const Transport *transport) {
    return transport->taken < transport->input.length;
}

/* Opens a message, in a buffer of its own. */
JsonWriter begin_message(Arena *arena);
/* Ends and sends it. */
void send_message(Transport *transport, JsonWriter *message);

#endif
