/* Searches the folders, and reads what it finds. A scene that cannot be read is an error. A
 * resource or a script that cannot be is only a blind spot, unless a scene needs it. */
#include "exchange/godot/project.h"

#include "host/files.h"
#include "host/signature.h"

/* All that is read stays in memory, and places in it have 32 bits. */
enum { MAX_PROJECT_MEBIBYTES = 1024, MOST_BLIND_SPOTS_SHOWN = 20 };

static bool has_suffix(const char *path, const char *suffix) {
    const char *dot = strrchr(path, '.');
    return dot && text_equals_folded(text_of(dot), text_of(suffix));
}

bool is_text_resource(const char *path) {
    return has_suffix(path, ".tscn") || has_suffix(path, ".tres");
}

bool is_godots_own(const char *path) {
    return is_text_resource(path) || has_suffix(path, ".scn") || has_suffix(path, ".res");
}

const char *path_on_disk(const GodotProject *project, const char *path) {
    return path[0] ? path_join(project->job->arena, text_of(project->folder), path)
                   : project->folder;
}

void add_blind_spot(GodotProject *project, Span at, const char *message) {
    LIST_ADD(project->job->arena, project->blind_spots, (BlindSpot){at, message});
}

void add_binary_file(GodotProject *project, Span at, const char *what, const char *path) {
    size_t known = project->binary_paths.entries.count;
    if (map_classify(&project->binary_paths, 0, text_of(path)) == known) {
        add_blind_spot(project, at,
                       arena_format(project->job->arena,
                                    "res://%s is a binary or imported %s, so it is left out", path,
                                    what));
    }
}

static bool is_past_limit(const Job *job) {
    const SourceFile *last = job->sources.files.items[job->sources.files.count - 1];
    return (last->start + last->text.length) >> 20 >= MAX_PROJECT_MEBIBYTES;
}

static bool read_text(GodotProject *project, const char *path, ProjectFile *file, Fault *fault) {
    static const ProjectFileKind kind = {.most_mebibytes = 64, .if_missing = RESTORE_IT};
    if (is_past_limit(project->job)) {
        return fail(fault, NOWHERE,
                    "the project's scenes, resources and scripts are past the limit of 1 GiB",
                    "put an empty .gdignore file in folders that the game does not use");
    }
    return read_project_file(project->job, path_on_disk(project, path), &kind, file, fault);
}

Scene *scene_at(GodotProject *project, const char *path) {
    Arena *arena = project->job->arena;
    uint32_t index = map_classify(&project->scene_paths, 0, text_of(path));
    if (index == project->scenes.count) {
        Scene *scene = NEW(arena, Scene);
        scene->path = path;
        LIST_ADD(arena, project->scenes, scene);
        if (read_text(project, path, &scene->file, &scene->fault)) {
            parse_scene(arena, scene);
        }
        if (scene->uid.length > 0) {
            map_intern(&project->scene_uids, 0, scene->uid, index);
        }
    }
    return project->scenes.items[index];
}

static void pass_over(GodotProject *project, Fault fault) {
    if (is_past_limit(project->job)) {
        report_fault(project->job, fault);
    }
    add_blind_spot(project, fault.at,
                   arena_format(project->job->arena, "a file was passed over: %s", fault.cause));
}

#define MAY_CHANGE "may change what a node meets, and only the starting values are read"

static void take_scene(GodotProject *project, const char *path) {
    Scene *scene = scene_at(project, path);
    scene->is_listed = true;
    if (scene->fault.cause && has_suffix(path, ".tscn")) {
        report_fault(project->job, scene->fault);
    } else if (scene->fault.cause) {
        pass_over(project, scene->fault);
    } else if (scene->first_change.start != 0) {
        add_blind_spot(project, scene->first_change, "this animation or script " MAY_CHANGE);
    }
}

static void take_script(GodotProject *project, const char *path) {
    ProjectFile file;
    Fault fault;
    if (!read_text(project, path, &file, &fault)) {
        pass_over(project, fault);
        return;
    }
    Text code = file.source->text;
    Span change = find_filter_change((Piece){code, {file.source->start, (uint32_t)code.length}});
    if (change.start != 0 && !has_signature(code)) {
        add_blind_spot(project, change, "this script " MAY_CHANGE);
    }
}

static void take_file(GodotProject *project, const char *path) {
    if (is_text_resource(path)) {
        take_scene(project, path);
    } else if (has_suffix(path, ".gd") || has_suffix(path, ".cs")) {
        take_script(project, path);
    } else if (has_suffix(path, ".scn")) {
        add_binary_file(project, NOWHERE, "scene", path);
    }
}

/* As in the editor, a folder is skipped if it says so, or if it is another project. */
static bool is_skipped(FileNames names) {
    for (size_t i = 0; i < names.count; i++) {
        if (strcmp(names.items[i], ".gdignore") == 0 ||
            strcmp(names.items[i], "project.godot") == 0) {
            return true;
        }
    }
    return false;
}

/* `visited` keeps a symbolic link from leading round in a circle. */
static void search(GodotProject *project, const char *path, Map *visited) {
    Job *job = project->job;
    const char *on_disk = path_on_disk(project, path);
    FileInfo info;
    if (job->host->inspect(job->host, on_disk, &info) != 0 || info.kind != FILE_DIRECTORY) {
        take_file(project, path);
        return;
    }
    Text identity = {arena_copy_text(job->arena, (const char *)info.identity, sizeof info.identity),
                     sizeof info.identity};
    size_t known = visited->entries.count;
    if (map_classify(visited, 0, identity) < known) {
        return;
    }
    FileNames names;
    int error = list_folder(job->arena, on_disk, &names);
    if (error) {
        report_error(job, "cannot-read", NOWHERE, "cannot list '%s': %s", on_disk, strerror(error));
        report_advice(job, "check its permissions");
        return;
    }
    if (path[0] && is_skipped(names)) {
        return;
    }
    for (size_t i = 0; i < names.count && !(job_failed(job) && is_past_limit(job)); i++) {
        if (names.items[i][0] != '.') {
            search(project,
                   arena_format(job->arena, "%s%s%s", path, path[0] ? "/" : "", names.items[i]),
                   visited);
        }
    }
}

GodotProject *load_godot_project(Job *job, const char *folder) {
    GodotProject *project = NEW(job->arena, GodotProject);
    *project = (GodotProject){.job = job, .folder = folder};
    project->scene_paths = project->scene_uids = project->binary_paths = (Map){.arena = job->arena};
    Fault fault = {0};
    if (!require_folder(job, folder, "name the folder that holds project.godot", &fault) ||
        !read_godot_settings(job, path_on_disk(project, "project.godot"), &project->settings,
                             &fault)) {
        report_fault(job, fault);
        return NULL;
    }
    Map visited = {.arena = job->arena};
    search(project, "", &visited);
    return job_failed(job) ? NULL : project;
}

void report_blind_spots(const GodotProject *project) {
    size_t count = project->blind_spots.count;
    for (size_t i = 0; i < count && i < MOST_BLIND_SPOTS_SHOWN; i++) {
        BlindSpot spot = project->blind_spots.items[i];
        report_remark(project->job, "not-seen", spot.at, "%s", spot.message);
    }
    if (count > MOST_BLIND_SPOTS_SHOWN) {
        report_remark(project->job, "not-seen", NOWHERE, "%zu more such places are not shown",
                      count - MOST_BLIND_SPOTS_SHOWN);
    }
}

const char *object_address(Arena *arena, const PhysicsObject *object) {
    const char *address = node_address(arena, object->node);
    return object->tile_layer && object->node->tiles->layers.count > 1
               ? arena_format(arena, "%s (physics layer %u)", address,
                              (unsigned)object->tile_layer->number)
               : address;
}
