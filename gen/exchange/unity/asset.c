/* Reads a settings file, and finds its object and that object's fields. */
#include "exchange/unity/asset.h"

static const ProjectFileKind settings_kind = {
    .most_mebibytes = 1,
    .if_missing = "name a Unity project or its ProjectSettings folder; if this is one, open it in "
                  "Unity and save it, or " RESTORE_IT,
    .if_binary = "in Unity, set Edit > Project Settings > Editor > Asset Serialization to Force "
                 "Text, and save the project"};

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
        return fail(fault, key ? key->at : (Span){asset->file.source->start, 0},
                    arena_format(job->arena, "this file holds no '%s' settings", top_key),
                    RESTORE_IT);
    }
    asset->top_key = key->at;
    asset->fields = node_after(key);
    return true;
}

bool read_asset(Job *job, const char *path, const char *top_key, Asset *asset, Fault *fault) {
    if (!read_project_file(job, path, &settings_kind, &asset->file, fault)) {
        return false;
    }
    const SourceFile *source = asset->file.source;
    if (strspn(source->text.bytes, " \t\r\n") == source->text.length) {
        return fail(fault, NOWHERE, arena_format(job->arena, "'%s' is empty", path), RESTORE_IT);
    }
    const Node *root = NULL;
    return read_yaml(job, source, &root, fault) && find_object(job, root, top_key, asset, fault);
}
