/* The life of the server: it agrees terms with the editor, and hands each message to its handler.
 *
 * There is one thread. Compiling waits until the input has run dry or a request needs the result,
 * so a burst of edits is compiled once. */
#include "lsp/server.h"

#include "lsp/request.h"
#include "lsp/uri.h"

typedef enum { STAGE_STARTING, STAGE_SERVING, STAGE_SHUT_DOWN } Stage;

typedef struct {
    const char *version;
    Transport transport;
    Workspace workspace;
    Client client;
    Stage stage;
    bool must_exit;
    Arena *scratch;
    Value *message;
} Server;

/* Each level needs what those before it do. */
typedef enum { NEEDS_NOTHING, NEEDS_DOCUMENT, NEEDS_UNIT, NEEDS_CURSOR } Needs;

typedef struct {
    const char *name;
    void (*handle)(Request *request);
    Needs needs;
    bool is_notification;
} Method;

static const Method methods[] = {
    {"textDocument/didOpen", take_opened_file, NEEDS_NOTHING, true},
    {"textDocument/didChange", take_changes, NEEDS_DOCUMENT, true},
    {"textDocument/didClose", take_closed_file, NEEDS_DOCUMENT, true},
    {"textDocument/didSave", take_disk_change, NEEDS_NOTHING, true},
    {"workspace/didChangeWatchedFiles", take_disk_change, NEEDS_NOTHING, true},
    {"textDocument/formatting", answer_formatting, NEEDS_DOCUMENT, false},
    {"textDocument/documentSymbol", answer_outline, NEEDS_UNIT, false},
    {"textDocument/codeAction", answer_code_actions, NEEDS_UNIT, false},
    {"layerc/report", answer_report, NEEDS_UNIT, false},
    {"textDocument/completion", answer_completion, NEEDS_CURSOR, false},
    {"textDocument/hover", answer_hover, NEEDS_CURSOR, false},
    {"textDocument/definition", answer_definition, NEEDS_CURSOR, false},
    {"textDocument/references", answer_references, NEEDS_CURSOR, false},
    {"textDocument/documentHighlight", answer_highlights, NEEDS_CURSOR, false},
    {"textDocument/prepareRename", answer_rename_range, NEEDS_CURSOR, false},
    {"textDocument/rename", answer_rename, NEEDS_CURSOR, false},
};

static bool is_string(Value *value, const char *string) {
    Text text = value_text(value);
    return text.bytes && texts_are_equal(text, text_of(string));
}

/* The first that the editor lists, as it lists them by preference. */
static Units choose_units(Value *offered) {
    for (size_t i = 0; i < value_count(offered); i++) {
        for (Units units = 0; units < UNITS_COUNT; units++) {
            if (is_string(value_item(offered, i), units_name(units))) {
                return units;
            }
        }
    }
    return UNITS_UTF16;
}

static Client read_client(Value *capabilities) {
    Value *formats = value_at(capabilities, "textDocument.hover.contentFormat");
    Client client = {
        .units = choose_units(value_at(capabilities, "general.positionEncodings")),
        .nests_symbols = value_is_true(value_at(
            capabilities, "textDocument.documentSymbol.hierarchicalDocumentSymbolSupport"))};
    for (size_t i = 0; i < value_count(formats); i++) {
        client.shows_markdown |= is_string(value_item(formats, i), "markdown");
    }
    return client;
}

static void add_folder(Workspace *workspace, Value *uri) {
    if (value_text(uri).bytes) {
        const char *path = path_of_uri(workspace->arena, value_text(uri).bytes);
        LIST_ADD(workspace->arena, workspace->folders, path);
    }
}

static void write_capabilities(JsonWriter *result, Client client) {
    static const char *const plain[] = {"hoverProvider",          "definitionProvider",
                                        "referencesProvider",     "documentHighlightProvider",
                                        "documentSymbolProvider", "documentFormattingProvider",
                                        "codeActionProvider"};
    enum { INCREMENTAL = 2 };
    JsonWriter json = json_object(result, "capabilities", JSON_COMPACT);
    json_string(&json, "positionEncoding", units_name(client.units));
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        json_bool(&json, plain[i], true);
    }
    JsonWriter sync = json_object(&json, "textDocumentSync", JSON_COMPACT);
    json_bool(&sync, "openClose", true);
    json_number(&sync, "change", INCREMENTAL);
    json_bool(&sync, "save", true);
    json_end(&sync);
    JsonWriter completion = json_object(&json, "completionProvider", JSON_COMPACT);
    JsonWriter triggers = json_array(&completion, "triggerCharacters", JSON_COMPACT);
    json_string(&triggers, NULL, ".");
    json_end(&triggers);
    json_end(&completion);
    JsonWriter rename = json_object(&json, "renameProvider", JSON_COMPACT);
    json_bool(&rename, "prepareProvider", true);
    json_end(&rename);
    json_end(&json);
}

static void initialise(Server *server, Request *request) {
    Value *folders = value_at(request->parameters, "workspaceFolders");
    for (size_t i = 0; i < value_count(folders); i++) {
        add_folder(&server->workspace, value_at(value_item(folders, i), "uri"));
    }
    add_folder(&server->workspace, value_at(request->parameters, "rootUri"));
    server->client = read_client(value_at(request->parameters, "capabilities"));
    server->stage = STAGE_SERVING;
    JsonWriter result = json_object(&request->response, "result", JSON_COMPACT);
    write_capabilities(&result, server->client);
    JsonWriter about = json_object(&result, "serverInfo", JSON_COMPACT);
    json_string(&about, "name", "layerc");
    json_string(&about, "version", server->version);
    json_end(&about);
    json_end(&result);
}

static Request request_new(Server *server) {
    return (Request){server->scratch, &server->workspace, server->client,
                     .parameters = value_at(server->message, "params")};
}

static void catch_up(Server *server) {
    Request request = request_new(server);
    TouchedFiles touched = update_workspace(&server->workspace, server->scratch);
    for (size_t i = 0; i < touched.count; i++) {
        publish_diagnostics(&request, &server->transport, touched.items[i]);
    }
}

/* Returns whether the handler has all that it needs. */
static bool meet_needs(Request *request, Needs needs) {
    const char *uri = value_text(value_at(request->parameters, "textDocument.uri")).bytes;
    request->document = uri ? document_with_uri(&request->workspace->documents, uri) : NULL;
    if (needs >= NEEDS_DOCUMENT && !request->document) {
        refuse(request, ERROR_BAD_PARAMETERS, "'textDocument.uri' must name a file that is open");
        return false;
    }
    if (needs < NEEDS_UNIT) {
        return true;
    }
    request->unit = unit_of(request->workspace, request->document->key);
    if (!request->unit) {
        return false;
    }
    request->source = source_with_key(request->unit->current, request->document->key);
    size_t offset = 0;
    if (needs == NEEDS_CURSOR &&
        !read_position(value_at(request->parameters, "position"), request->client.units,
                       request->source->text, &offset)) {
        refuse(request, ERROR_BAD_PARAMETERS, "'position' needs a 'line' and a 'character'");
        return false;
    }
    request->cursor = (Span){request->source->start + (uint32_t)offset, 0};
    return true;
}

static void call_method(Server *server, Request *request, const char *name, bool is_notification) {
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        if (strcmp(methods[i].name, name) != 0 || methods[i].is_notification != is_notification) {
            continue;
        }
        if (!is_notification) {
            catch_up(server);
        }
        if (meet_needs(request, methods[i].needs)) {
            methods[i].handle(request);
        }
        return;
    }
    if (!is_notification) {
        refuse(request, ERROR_NO_SUCH_METHOD, "there is no method '%s'", name);
    }
}

static JsonWriter begin_response(Arena *arena, const char *id) {
    JsonWriter response = begin_message(arena);
    buffer_add(json_raw(&response, "id"), id ? id : "null");
    return response;
}

static void send_error(Server *server, const char *id, int code, const char *message) {
    JsonWriter response = begin_response(server->scratch, id);
    JsonWriter error = json_object(&response, "error", JSON_COMPACT);
    buffer_format(json_raw(&error, "code"), "%d", code);
    json_string(&error, "message", message);
    json_end(&error);
    send_message(&server->transport, &response);
}

static void take_request(Server *server, const char *id, const char *method) {
    Request request = request_new(server);
    request.response = begin_response(server->scratch, id);
    size_t empty_length = request.response.out->length;
    bool is_initialise = strcmp(method, "initialize") == 0;
    if (server->stage == STAGE_STARTING && is_initialise) {
        initialise(server, &request);
    } else if (server->stage == STAGE_STARTING) {
        refuse(&request, ERROR_NOT_INITIALISED, "'initialize' must come first");
    } else if (server->stage == STAGE_SHUT_DOWN || is_initialise) {
        refuse(&request, ERROR_BAD_REQUEST, "it is too late for '%s'", method);
    } else if (strcmp(method, "shutdown") == 0) {
        server->stage = STAGE_SHUT_DOWN;
    } else {
        call_method(server, &request, method, false);
    }
    if (request.error) {
        send_error(server, id, request.error_code, request.error);
        return;
    }
    if (request.response.out->length == empty_length) {
        json_null(&request.response, "result");
    }
    send_message(&server->transport, &request.response);
}

/* A notification has no response, so its error goes to the editor's log. */
static void take_notification(Server *server, const char *method) {
    enum { LOG_ERROR = 1 };
    Request request = request_new(server);
    server->must_exit = strcmp(method, "exit") == 0;
    if (server->stage == STAGE_SERVING) {
        call_method(server, &request, method, true);
    }
    if (request.error) {
        JsonWriter message = begin_message(server->scratch);
        json_string(&message, "method", "window/logMessage");
        JsonWriter log = json_object(&message, "params", JSON_COMPACT);
        json_number(&log, "type", LOG_ERROR);
        json_string(&log, "message",
                    arena_format(server->scratch, "%s: %s", method, request.error));
        json_end(&log);
        send_message(&server->transport, &message);
    }
}

static void take_message(Server *server, Text text) {
    if (!parse_value(text, &server->message)) {
        send_error(server, NULL, ERROR_NOT_JSON, "the message is not JSON");
        return;
    }
    Value *message = server->message;
    const char *method = value_text(value_at(message, "method")).bytes;
    const char *id = value_scalar_json(value_at(message, "id"));
    if (method && id) {
        take_request(server, id, method);
    } else if (method && !value_has(message, "id")) {
        take_notification(server, method);
    } else if (!value_has(message, "result") && !value_has(message, "error")) {
        send_error(server, id, ERROR_BAD_REQUEST,
                   "a message needs a 'method', and an 'id' is a number or a string");
    }
}

static void take_messages(void *context) {
    Server *server = context;
    while (!server->must_exit) {
        Text text;
        Received received = receive_message(&server->transport, &text);
        if (received == RECEIVED_MESSAGE) {
            take_message(server, text);
        } else if (received == RECEIVED_BAD_HEADER) {
            send_error(server, NULL, ERROR_NOT_JSON, "the header has no usable Content-Length");
        }
        server->must_exit |= received == RECEIVED_END;
        if (server->stage == STAGE_SERVING && !has_unread_input(&server->transport)) {
            catch_up(server);
        }
        free_value(server->message);
        server->message = NULL;
        arena_free(server->scratch);
    }
}

bool serve(Job *job, const char *version) {
    Server *server = NEW(job->arena, Server);
    *server = (Server){version, .transport = {.input = {.arena = job->arena}},
                       .workspace = workspace_new(job->arena), .scratch = arena_branch(job->arena)};
    if (!arena_try(job->arena, take_messages, server)) {
        free_value(server->message); /* which is json-c's memory, not the arena's */
        arena_give_up(job->arena);
    }
    if (server->transport.error != 0) {
        report_error(job, "cannot-write", NOWHERE, "lost the connection to the editor: %s",
                     strerror(server->transport.error));
    }
    return server->stage == STAGE_SHUT_DOWN && server->transport.error == 0;
}
