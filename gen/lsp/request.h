/* What the handler of a message is given, and the handlers. */
#ifndef LSP_REQUEST_H
#define LSP_REQUEST_H

#include "lsp/positions.h"
#include "lsp/transport.h"
#include "lsp/workspace.h"

/* The protocol's error codes. */
enum {
    ERROR_NOT_JSON = -32700,
    ERROR_BAD_REQUEST = -32600,
    ERROR_NO_SUCH_METHOD = -32601,
    ERROR_BAD_PARAMETERS = -32602,
    ERROR_NOT_INITIALISED = -32002,
    ERROR_REFUSED = -32803
};

/* What was agreed with the editor at the start. */
typedef struct {
    Units units;
    bool shows_markdown, nests_symbols;
} Client;

typedef struct {
    Arena *arena; /* freed after the message */
    Workspace *workspace;
    Client client;
    Value *parameters;

    /* For a method about one file. The unit and the source are NULL together; see unit_of. */
    Document *document;
    Unit *unit;
    const SourceFile *source;
    Span cursor; /* for a method about one place in it */

    JsonWriter response; /* the handler adds "result", or else that is null */
    int error_code;
    const char *error;
} Request;

/* Answers with an error. */
void refuse(Request *request, int code, const char *format, ...) PRINTF_LIKE(3, 4);

/* The name at the cursor, or NULL. */
const Reference *reference_at_cursor(const Request *request);

void write_location(JsonWriter *parent, const char *key, const Request *request,
                    const Analysis *analysis, Span at);

/* Opens the member of a WorkspaceEdit's "changes" for one file. */
JsonWriter begin_file_edits(JsonWriter *changes, const Request *request, NamedFile file);

/* editing.c */
void take_opened_file(Request *request);
void take_changes(Request *request);
void take_closed_file(Request *request);
void take_disk_change(Request *request);

/* diagnostics.c */
void publish_diagnostics(const Request *request, Transport *transport, TouchedFile file);
void answer_code_actions(Request *request);

/* navigation.c */
void answer_definition(Request *request);
void answer_references(Request *request);
void answer_highlights(Request *request);
void answer_outline(Request *request);

/* rename.c */
void answer_rename_range(Request *request);
void answer_rename(Request *request);

/* completion.c and hover.c */
void answer_completion(Request *request);
void answer_hover(Request *request);

/* whole_file.c */
void answer_formatting(Request *request);
void answer_report(Request *request);

#endif
