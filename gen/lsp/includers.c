/* Searches folders for rule files, reads their `include` lines, and follows those backwards. */
#include "lsp/includers.h"

#include "base/limits.h"
#include "base/map.h"
#include "format/outline.h"
#include "host/files.h"
#include "lsp/uri.h"

/* The search is breadth first, so in a huge tree it is the deepest folders that are left out. */
enum { MAX_FOLDERS = 10000 };

typedef struct {
    const char *path;
    bool is_deep; /* the folders in it are searched too */
} Folder;

typedef struct {
    Arena *arena;   /* for the links */
    Arena *scratch; /* for the rest */
    Arena *file_scratch;
    IncludeLinks links;
    LIST(Folder) folders;
    Map seen;
} Survey;

static void add_links(Arena *arena, Arena *scratch, IncludeLinks *links, const char *path,
                      Text bytes) {
    Sources sources = {.arena = scratch};
    Encoding encoding = ENCODING_UTF8;
    Includes includes =
        file_includes(scratch, sources_add(&sources, path, decode_text(scratch, bytes, &encoding)));
    for (size_t i = 0; i < includes.count; i++) {
        IncludeLink link = {{arena_format(arena, "%s", path), file_key(arena, path)},
                            file_key(arena, includes.items[i].path)};
        LIST_ADD(arena, *links, link);
    }
}

static void add_folder(Survey *survey, const char *path, bool is_deep) {
    size_t count = survey->folders.count;
    if (count < MAX_FOLDERS && map_classify(&survey->seen, is_deep, text_of(path)) == count) {
        LIST_ADD(survey->scratch, survey->folders, (Folder){path, is_deep});
    }
}

static void read_links(Survey *survey, const char *path) {
    Host *host = survey->arena->host;
    FileInfo info;
    Text bytes;
    if (host->inspect(host, path, &info) == 0 && info.kind == FILE_REGULAR &&
        read_file(survey->file_scratch, path, MAX_SOURCE_BYTES, &bytes) == 0) {
        add_links(survey->arena, survey->file_scratch, &survey->links, path, bytes);
    }
    arena_free(survey->file_scratch);
}

static bool is_rule_file(Text name) {
    Text ending = text_of(".layers");
    return name.length > ending.length &&
           text_equals_folded(ending,
                              (Text){name.bytes + name.length - ending.length, ending.length});
}

/* Notes a rule file as "f" and its name, and a folder as "d" and its name, each with a NUL. The
 * host has the folder open, so this must not jump when memory runs out. */
static void note_entry(void *context, const char *name, bool is_folder) {
    Buffer *entries = context;
    bool is_wanted = is_folder ? strcmp(name, "node_modules") != 0 : is_rule_file(text_of(name));
    if (is_wanted && name[0] != '.' && buffer_try_reserve(entries, strlen(name) + 2)) {
        buffer_add_char(entries, is_folder ? 'd' : 'f');
        buffer_add_text(entries, (Text){name, strlen(name) + 1});
    }
}

static void search_folder(Survey *survey, Folder folder) {
    Host *host = survey->arena->host;
    Buffer entries = {.arena = survey->scratch};
    host->list(host, folder.path, note_entry, &entries); /* one that cannot be read holds nothing */
    for (Text rest = buffer_text(&entries); rest.length > 0;) {
        const char *entry = text_split(&rest, '\0').bytes;
        const char *path = path_join(survey->scratch, text_of(folder.path), entry + 1);
        if (entry[0] == 'f') {
            read_links(survey, path);
        } else if (folder.is_deep) {
            add_folder(survey, path, true);
        }
    }
}

IncludeLinks survey_includes(Arena *arena, const char *const *folders, size_t count,
                             const Documents *documents) {
    Arena *scratch = arena_branch(arena);
    Survey survey = {arena, scratch, arena_branch(arena), .seen = {.arena = scratch}};
    for (size_t i = 0; i < count; i++) {
        add_folder(&survey, folders[i], true);
    }
    for (size_t i = 0; i < documents->open.count; i++) {
        Text folder = path_directory(documents->open.items[i].path);
        for (int up = 0; up < 2 && folder.length > 0; up++) {
            const char *path = path_join(scratch, folder, up ? ".." : ".");
            add_folder(&survey, tidy_path(arena_copy_text(scratch, path, strlen(path))), false);
        }
    }
    for (size_t i = 0; i < survey.folders.count && arena->host->list; i++) {
        search_folder(&survey, survey.folders.items[i]);
    }
    arena_free(scratch);
    return survey.links;
}

IncludeLinks current_includes(Arena *arena, IncludeLinks saved, const Documents *documents) {
    IncludeLinks links = {0};
    for (size_t i = 0; i < documents->open.count; i++) {
        Document *document = &documents->open.items[i];
        if (document->text.length <= MAX_SOURCE_BYTES) {
            add_links(arena, arena, &links, document->path, buffer_text(&document->text));
        }
    }
    for (size_t i = 0; i < saved.count; i++) {
        if (!document_with_key(documents, saved.items[i].from.key)) {
            LIST_ADD(arena, links, saved.items[i]);
        }
    }
    return links;
}

static void add_once(Arena *arena, NamedFiles *files, NamedFile file) {
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].key, file.key) == 0) {
            return;
        }
    }
    LIST_ADD(arena, *files, file);
}

void add_roots(Arena *arena, NamedFiles *roots, IncludeLinks links, NamedFile file) {
    NamedFiles reached = {0};
    add_once(arena, &reached, file);
    bool has_root = false;
    for (size_t i = 0; i < reached.count; i++) {
        bool is_included = false;
        for (size_t j = 0; j < links.count; j++) {
            if (strcmp(links.items[j].to, reached.items[i].key) == 0) {
                add_once(arena, &reached, links.items[j].from);
                is_included = true;
            }
        }
        if (!is_included) {
            add_once(arena, roots, reached.items[i]);
            has_root = true;
        }
    }
    if (!has_root) { /* the includes form a cycle, which compiling will report */
        add_once(arena, roots, file);
    }
}
