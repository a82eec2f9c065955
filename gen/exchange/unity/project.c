/* Reads the names and a matrix out of their settings files, and checks that they are sound. */
#include "exchange/unity/project.h"

#include "host/files.h"

typedef struct {
    const char *file, *top_key, *page;
} Physics;

static const Physics physics_kinds[2] = {
    {"DynamicsManager.asset", "PhysicsManager", "Physics"},
    {"Physics2DSettings.asset", "Physics2DSettings", "Physics 2D"},
};

static bool take_name(Project *project, unsigned slot, const Node *node, Fault *fault) {
    if (node->kind != NODE_TEXT) {
        return fail(fault, node->at, "a layer's name must be plain or quoted text",
                    "put the name in double quotes");
    }
    project->names[slot] = node;
    project->named |= node->text.length > 0 ? slot_bit(slot) : 0;
    return true;
}

static bool read_name_list(Job *job, Project *project, const Node *key, Fault *fault) {
    const Node *list = node_after(key);
    if (list->kind != NODE_LIST) {
        return fail(fault, key->at, "'layers' is not a list", RESTORE_IT);
    }
    unsigned slot = 0;
    for (const Node *entry = list + 1; entry < node_after(list); entry = node_after(entry)) {
        if (slot < SLOT_COUNT && !take_name(project, slot, entry, fault)) {
            return false;
        }
        if (slot >= SLOT_COUNT && entry->text.length > 0) {
            report_warning(job, "bad-project", entry->at,
                           "entry %u is no layer: Unity's run from 0 to 31", slot);
            report_advice(job, "a merge may have pushed it here; move it to its own slot");
        }
        slot++;
    }
    if (slot < SLOT_COUNT) {
        report_warning(job, "bad-project", key->at, "this list has %u of Unity's 32 entries", slot);
        report_advice(job, "the rest count as unnamed; if lines were lost, " RESTORE_IT);
    }
    return true;
}

/* Without its ':' a key still has an empty value, but no place where a name could be written. */
static bool has_colon(const Job *job, const Node *key) {
    const char *after = job_text(job, span_end(key->at)).bytes;
    return after[strspn(after, " \t")] == ':';
}

/* Before Unity 5, each slot had a key of its own. */
static bool read_name_keys(Job *job, Project *project, Fault *fault) {
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        const char *name = arena_format(job->arena, "%s Layer %u",
                                        slot < FIRST_USER_SLOT ? "Builtin" : "User", slot);
        const Node *key = NULL;
        if (!find_field(job, &project->tags, name, &key, fault)) {
            return false;
        }
        if (!key || !has_colon(job, key)) {
            return fail(fault, project->tags.top_key,
                        arena_format(job->arena, "there is no 'layers' list, and no '%s:'", name),
                        RESTORE_IT);
        }
        if (!take_name(project, slot, node_after(key), fault)) {
            return false;
        }
    }
    return true;
}

static bool read_names(Job *job, Project *project, Fault *fault) {
    const char *path = path_join(job->arena, text_of(project->folder), "TagManager.asset");
    const Node *key = NULL;
    if (!read_asset(job, path, "TagManager", &project->tags, fault) ||
        !find_field(job, &project->tags, "layers", &key, fault)) {
        return false;
    }
    project->has_a_key_for_each_slot = !key;
    return key ? read_name_list(job, project, key, fault) : read_name_keys(job, project, fault);
}

/* The whole value, if escapes or line breaks hide where its characters are. */
static Span digit_place(const Node *digits, size_t index) {
    size_t quotes = digits->at.length - digits->text.length;
    return quotes == 0 || quotes == 2 ? (Span){digits->at.start + (uint32_t)(quotes / 2 + index), 1}
                                      : digits->at;
}

static bool decode_matrix(Job *job, Project *project, Fault *fault) {
    const Node *digits = project->digits;
    size_t count = strspn(digits->text.bytes, "0123456789abcdefABCDEF");
    if (digits->kind != NODE_TEXT || count < digits->text.length) {
        return fail(fault, digit_place(digits, count), "the matrix may hold only hex digits",
                    RESTORE_IT);
    }
    if (count != MATRIX_DIGITS) {
        return fail(fault, digits->at,
                    arena_format(job->arena, "the matrix is too %s: it has %zu hex digits, not 256",
                                 count < MATRIX_DIGITS ? "short" : "long", count),
                    RESTORE_IT ", or write 256 'f's here and export a rule file over them");
    }
    for (unsigned row = 0; row < SLOT_COUNT; row++) {
        for (unsigned column = 0; column < SLOT_COUNT; column += 4) {
            Slots digit = hex_digit_value(digits->text.bytes[digit_of_cell(row, column)]);
            project->grid.rows[row] |= digit << column;
        }
    }
    return true;
}

const char *describe_slot(Arena *arena, const Project *project, unsigned slot) {
    return slots_have(project->named, slot)
               ? arena_format(arena, "layer %u ('%s')", slot, slot_name(project, slot).bytes)
               : arena_format(arena, "layer %u (unnamed)", slot);
}

bool slot_is_called(const Project *project, unsigned slot, const char *name) {
    Text held = slot_name(project, slot);
    return held.length == strlen(name) && strcmp(held.bytes, name) == 0;
}

static bool fail_asymmetric(Job *job, const Project *project, unsigned ticked, unsigned clear,
                            Fault *fault) {
    const char *first = describe_slot(job->arena, project, ticked);
    const char *second = describe_slot(job->arena, project, clear);
    return fail(
        fault, digit_place(project->digits, digit_of_cell(clear, ticked)),
        arena_format(job->arena,
                     "the matrix is not symmetric: %s collides with %s, but not the reverse", first,
                     second),
        arena_format(job->arena,
                     "a hand edit or a merge can do this. In Unity, toggle that pair's box under "
                     "Edit > Project Settings > %s and save, or " RESTORE_IT,
                     physics_kinds[project->is_2d].page));
}

static bool check_symmetry(Job *job, const Project *project, Fault *fault) {
    const Slots *rows = project->grid.rows;
    for (unsigned a = 0; a < SLOT_COUNT; a++) {
        for (unsigned b = 0; b < SLOT_COUNT; b++) {
            if (slots_have(rows[a], b) && !slots_have(rows[b], a)) {
                return fail_asymmetric(job, project, a, b, fault);
            }
        }
    }
    return true;
}

static bool read_matrix(Job *job, Project *project, Fault *fault) {
    const Physics *kind = &physics_kinds[project->is_2d];
    const char *path = path_join(job->arena, text_of(project->folder), kind->file);
    const Node *key = NULL;
    if (!read_asset(job, path, kind->top_key, &project->physics, fault) ||
        !find_field(job, &project->physics, "m_LayerCollisionMatrix", &key, fault)) {
        return false;
    }
    if (!key) {
        return fail(fault, project->physics.top_key, "there is no 'm_LayerCollisionMatrix' here",
                    "open the project in Unity and save it, or " RESTORE_IT);
    }
    project->digits = node_after(key);
    return decode_matrix(job, project, fault) && check_symmetry(job, project, fault);
}

static bool find_settings(Job *job, const char *folder, Project *project, Fault *fault) {
    const char *inner = path_join(job->arena, text_of(folder), "ProjectSettings");
    project->folder = path_holds(job, inner, FILE_DIRECTORY) ? inner : folder;
    return require_folder(job, folder, "name a Unity project or its ProjectSettings folder", fault);
}

const Project *read_project(Job *job, const char *folder, bool is_2d) {
    Project *project = NEW(job->arena, Project);
    project->is_2d = is_2d;
    Fault fault;
    if (!find_settings(job, folder, project, &fault) || !read_names(job, project, &fault) ||
        !read_matrix(job, project, &fault)) {
        report_fault(job, fault);
        return NULL;
    }
    return project;
}

bool is_edited(const Project *project) {
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (project->grid.rows[slot] != ALL_SLOTS) {
            return true;
        }
    }
    return false;
}

bool only_other_matrix_is_edited(Job *job, const Project *project) {
    Project *other = NEW(job->arena, Project);
    *other = *project;
    other->is_2d = !project->is_2d;
    other->grid = (Grid){{0}};
    Fault ignored;
    return !is_edited(project) && read_matrix(job, other, &ignored) && is_edited(other);
}
