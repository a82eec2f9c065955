#include "exchange/unity/asset.h"

#include "host/files.h"

#include <errno.h>

enum { MAX_ASSET_BYTES = 1024 * 1024 };

#define FORCE_TEXT                                                                                 \
    "in Unity, set Edit > Project Settings > Editor > Asset Serialization to Force Text, and "     \
    "save the project"

static bool begins(const char *bytes, const char *prefix) {
    return strncmp(bytes, prefix, strlen(prefix)) == 0;
}

static bool load(Arena *arena, const char *path, Text *text, Fault *fault) {
    FileInfo info;
    if (arena->host->inspect(arena->host, path, &info) == 0 && info.kind != FILE_REGULAR) {
        return fail(fault, NOWHERE, arena_format(arena, "'%s' is not a plain file", path),
                    RESTORE_IT);
    }
    int error = read_file(arena, path, MAX_ASSET_BYTES, text);
    switch (error) {
    case 0:
        return true;
    case ENOMEM:
        arena_give_up(arena);
    case ENOENT:
        return fail(fault, NOWHERE, arena_format(arena, "'%s' is missing", path),
                    "name a Unity project or its ProjectSettings folder; if this is one, open it "
                    "in Unity and save it, or " RESTORE_IT);
    case EFBIG:
        return fail(fault, NOWHERE,
                    arena_format(arena, "'%s' is past the limit of 1 MiB for settings", path),
                    "Unity's own are a few kilobytes; " RESTORE_IT);
    default:
        return fail(fault, NOWHERE,
                    arena_format(arena, "cannot read '%s': %s", path, strerror(error)),
                    "check its permissions, and that no other program has locked it");
    }
}

static bool check_is_text(Arena *arena, const SourceFile *file, Fault *fault) {
    Text text = file->text;
    const char *what = NULL;
    const char *cure = NULL;
    if (begins(text.bytes, "\xFF\xFE") || begins(text.bytes, "\xFE\xFF")) {
        what = "UTF-16 text, and Unity's settings are UTF-8";
        cure = "save it as UTF-8";
    } else if (memchr(text.bytes, '\0', text.length)) {
        what = "binary, and only text settings can be read";
        cure = FORCE_TEXT;
    } else if (begins(text.bytes, "version https://git-lfs")) {
        what = "a Git LFS pointer, not the file itself";
        cure = "install Git LFS, and run 'git lfs pull'";
    } else if (strspn(text.bytes, " \t\r\n") == text.length) {
        what = "empty";
        cure = RESTORE_IT;
    }
    return !what || fail(fault, NOWHERE, arena_format(arena, "'%s' is %s", file->path, what), cure);
}

static bool check_is_merged(const SourceFile *file, Fault *fault) {
    for (const char *line = file->text.bytes; *line; line += strspn(line, "\r\n")) {
        size_t length = strcspn(line, "\r\n");
        if (begins(line, "<<<<<<<") || begins(line, "=======") || begins(line, ">>>>>>>")) {
            Span at = {file->start + (uint32_t)(line - file->text.bytes), (uint32_t)length};
            return fail(fault, at, "this is a merge conflict marker",
                        "finish the merge first. If the conflict is in the layers, keep either "
                        "side, and export the merged rule file over it");
        }
        line += length;
    }
    return true;
}

/* libyaml's words for these two slips do not name them, and neither can be seen. */
static bool read_yaml(Job *job, const SourceFile *file, const Node **root, Fault *fault) {
    if (read_outline(job->arena, file, root, fault)) {
        return true;
    }
    Text line = fault->at.start ? span_place(&job->sources, fault->at).line_text : text_of("");
    const char *copy = arena_copy_text(job->arena, line.bytes, line.length);
    if (strchr(copy, '\t')) {
        fault->cure = "this line has a tab, where YAML needs spaces";
    } else if (strstr(copy, "\xC2\xA0")) {
        fault->cure = "this line has a no-break space, where YAML needs an ordinary one";
    }
    return false;
}

/* Adds to a search: `*found` may hold a key from another map already. */
static bool search_map(Job *job, const Node *map, const char *name, const Node **found,
                       Fault *fault) {
    for (const Node *key = map + 1; key < node_after(map); key = node_after(node_after(key))) {
        if (key->text.length != strlen(name) || strcmp(key->text.bytes, name) != 0) {
            continue;
        }
        if (*found) {
            return fail(fault, key->at, arena_format(job->arena, "'%s' is given twice", name),
                        "a merge may have kept both sides; delete one");
        }
        *found = key;
    }
    return true;
}

bool find_field(Job *job, const Asset *asset, const char *name, const Node **key, Fault *fault) {
    *key = NULL;
    return search_map(job, asset->fields, name, key, fault);
}

static bool find_object(Job *job, const Node *root, const char *top_key, Asset *asset,
                        Fault *fault) {
    const Node *key = NULL;
    for (const Node *document = root + 1; document < node_after(root);
         document = node_after(document)) {
        if (document->kind == NODE_MAP && !search_map(job, document, top_key, &key, fault)) {
            return false;
        }
    }
    if (!key || node_after(key)->kind != NODE_MAP) {
        return fail(fault, key ? key->at : (Span){asset->file->start, 0},
                    arena_format(job->arena, "this file holds no '%s' settings", top_key),
                    RESTORE_IT);
    }
    asset->top_key = key->at;
    asset->fields = node_after(key);
    return true;
}

bool read_asset(Job *job, const char *path, const char *top_key, Asset *asset, Fault *fault) {
    Text text = {"", 0};
    if (!load(job->arena, path, &text, fault)) {
        return false;
    }
    Text mark = {text.bytes, begins(text.bytes, "\xEF\xBB\xBF") ? 3 : 0};
    Text rest = {text.bytes + mark.length, text.length - mark.length};
    *asset = (Asset){.file = sources_add(&job->sources, path, rest), .mark = mark};
    const Node *root = NULL;
    return check_is_text(job->arena, asset->file, fault) && check_is_merged(asset->file, fault) &&
           read_yaml(job, asset->file, &root, fault) &&
           find_object(job, root, top_key, asset, fault);
}
