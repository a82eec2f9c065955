/* Follows the editor's files as they are opened, changed, saved and closed. */
#include "lsp/request.h"

void take_opened_file(Request *request) {
    Text uri = value_text(value_at(request->parameters, "textDocument.uri"));
    Text text = value_text(value_at(request->parameters, "textDocument.text"));
    if (!uri.bytes || !text.bytes) {
        refuse(request, ERROR_BAD_PARAMETERS, "an opened file needs a 'uri' and a 'text'");
        return;
    }
    Document *document = open_document(&request->workspace->documents, uri.bytes);
    replace_text(document, 0, document->text.length, text);
    note_other_change(request->workspace, true);
}

static bool apply_change(Document *document, Units units, Value *change) {
    Text text = buffer_text(&document->text);
    Text replacement = value_text(value_at(change, "text"));
    Value *range = value_at(change, "range");
    size_t start = 0;
    size_t end = text.length;
    if (range && !(read_position(value_at(range, "start"), units, text, &start) &&
                   read_position(value_at(range, "end"), units, text, &end))) {
        return false;
    }
    if (!replacement.bytes || start > end) {
        return false;
    }
    replace_text(document, start, end, replacement);
    return true;
}

void take_changes(Request *request) {
    Value *changes = value_at(request->parameters, "contentChanges");
    for (size_t i = 0; i < value_count(changes) && !request->error; i++) {
        if (!apply_change(request->document, request->client.units, value_item(changes, i))) {
            refuse(request, ERROR_BAD_PARAMETERS, "a change needs a 'text', and a valid 'range'");
        }
    }
    note_edit(request->workspace, request->document);
}

void take_closed_file(Request *request) {
    close_document(&request->workspace->documents, request->document);
    note_other_change(request->workspace, true);
}

/* What an open file includes is known from its text, so saving one needs no survey. */
void take_disk_change(Request *request) {
    Value *changes = value_at(request->parameters, "changes");
    bool needs_survey = false;
    for (size_t i = 0; i < value_count(changes); i++) {
        const char *uri = value_text(value_at(value_item(changes, i), "uri")).bytes;
        needs_survey |= uri && !document_with_uri(&request->workspace->documents, uri);
    }
    note_other_change(request->workspace, needs_survey);
}
