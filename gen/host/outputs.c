/* Each file is first written beside its target. Only when all are complete are they renamed into
 * place, with the old files kept under a second name until the last rename has worked.
 *
 * All memory is taken before the disk is touched, so running out cannot leave anything behind. */
#include "host/outputs.h"

#include "host/files.h"

#include <errno.h>
#include <stdio.h>

enum { SUFFIX_BYTES = 16, NAME_ATTEMPTS = 1000, LINK_ATTEMPTS = 16 };

typedef struct {
    Output output;
    char *target; /* the path with links followed, so that a link stays a link */
    char *fresh, *backup;
    char *folder;            /* room for the leading part of the target */
    size_t first_new_folder; /* the length of the outermost folder made for it, or 0 */
    FileInfo old;
    bool existed, has_fresh, has_backup, target_changed;
} Pending;

static Pending plan(Job *job, Output output) {
    Host *host = job->host;
    size_t room = strlen(output.path) + HOST_PATH_BYTES + SUFFIX_BYTES;
    char *names = NEW_ARRAY(job->arena, char, 4 * room);
    Pending pending = {.output = output,
                       .target = names,
                       .fresh = names + room,
                       .backup = names + 2 * room,
                       .folder = names + 3 * room};
    pending.existed = host->inspect(host, output.path, &pending.old) == 0;
    if (!pending.existed || pending.old.kind != FILE_REGULAR ||
        host->resolve(host, output.path, pending.target) != 0) {
        snprintf(pending.target, room, "%s", output.path);
    }
    return pending;
}

static const char *folder_of_length(Pending *pending, size_t length) {
    memcpy(pending->folder, pending->target, length);
    pending->folder[length] = '\0';
    return pending->folder;
}

static int make_folders(Host *host, Pending *pending) {
    for (size_t i = 1; i < path_directory(pending->target).length; i++) {
        FileInfo info;
        if (!is_path_separator(pending->target[i]) || pending->target[i] == ':' ||
            host->inspect(host, folder_of_length(pending, i), &info) == 0) {
            continue;
        }
        int error = host->make_directory(host, pending->folder);
        if (error && error != EEXIST) {
            return error;
        }
        if (!error && pending->first_new_folder == 0) {
            pending->first_new_folder = i;
        }
    }
    return 0;
}

static void remove_new_folders(Host *host, Pending *pending) {
    size_t first = pending->first_new_folder;
    for (size_t i = path_directory(pending->target).length; first > 0 && i >= first; i--) {
        if (is_path_separator(pending->target[i])) {
            host->remove_directory(host, folder_of_length(pending, i));
        }
    }
}

static int write_and_close(Host *host, int file, Text contents) {
    int error = host->write(host, file, contents.bytes, contents.length);
    int close_error = host->close(host, file);
    return error ? error : close_error;
}

/* Only the run that holds a fresh name makes the backup that goes with it, but it keeps that for a
 * while after the name is free again. So the backup is looked for after the claim, not before. */
static int claim_names(Host *host, Pending *pending, int *file) {
    FileInfo info;
    int error = host->open(host, pending->fresh, OPEN_NEW, file);
    if (error || host->inspect(host, pending->backup, &info) != 0) {
        return error;
    }
    host->close(host, *file);
    host->remove(host, pending->fresh);
    return EEXIST;
}

/* Another run may be writing the same target, so the name is claimed and never assumed. */
static int create_fresh(Host *host, Pending *pending, int *file) {
    size_t room = strlen(pending->target) + SUFFIX_BYTES;
    int error = EEXIST;
    for (unsigned i = 0; i < NAME_ATTEMPTS && error == EEXIST; i++) {
        snprintf(pending->fresh, room, "%s.new%u", pending->target, i);
        snprintf(pending->backup, room, "%s.old%u", pending->target, i);
        error = claim_names(host, pending, file);
    }
    pending->has_fresh = error == 0;
    return error;
}

static int write_fresh(Host *host, Pending *pending) {
    int file = 0;
    if (pending->existed && pending->old.kind != FILE_REGULAR) {
        int error = pending->old.kind == FILE_DIRECTORY
                        ? EISDIR
                        : host->open(host, pending->target, OPEN_DEVICE, &file);
        return error ? error : write_and_close(host, file, pending->output.contents);
    }
    int error = make_folders(host, pending);
    error = error ? error : create_fresh(host, pending, &file);
    error = error ? error : write_and_close(host, file, pending->output.contents);
    if (!error && pending->existed) {
        /* Some file systems have no permissions to set, which is no reason to fail. */
        host->set_permissions(host, pending->fresh, pending->old.permissions);
    }
    return error;
}

/* A link fails with ENOENT if another run replaces the target at that moment. A target that is
 * really gone leaves nothing to keep. Moving it aside is for file systems that have no links. */
static int keep_old(Host *host, Pending *pending) {
    int error = ENOENT;
    for (unsigned i = 0; i < LINK_ATTEMPTS && error == ENOENT; i++) {
        error = host->link(host, pending->target, pending->backup);
    }
    if (error && error != ENOENT) {
        error = host->rename(host, pending->target, pending->backup);
        pending->target_changed = error == 0;
    }
    pending->has_backup = error == 0;
    return error == ENOENT ? 0 : error;
}

static int move_into_place(Host *host, Pending *pending, bool may_be_undone) {
    if (!pending->has_fresh) {
        return 0;
    }
    int error = pending->existed && may_be_undone ? keep_old(host, pending) : 0;
    error = error ? error : host->rename(host, pending->fresh, pending->target);
    if (!error) {
        pending->has_fresh = false;
        pending->target_changed = true;
    }
    return error;
}

static void undo(Host *host, Pending *pending) {
    if (pending->has_fresh) {
        host->remove(host, pending->fresh);
    }
    if (pending->target_changed && pending->has_backup) {
        /* Should this fail too, the backup stays: it is the only copy. */
        host->rename(host, pending->backup, pending->target);
    } else if (pending->target_changed && !pending->existed) {
        /* If another run had the old file aside, ours stays: that is better than none. */
        host->remove(host, pending->target);
    } else if (pending->has_backup) {
        host->remove(host, pending->backup);
    }
    remove_new_folders(host, pending);
}

static bool is_same_file(const FileInfo *a, const FileInfo *b) {
    return a->identity[0] == b->identity[0] && a->identity[1] == b->identity[1];
}

static bool is_rule_file(Job *job, const Pending *pending) {
    for (size_t i = 0; i < job->sources.files.count && pending->existed; i++) {
        const SourceFile *file = job->sources.files.items[i];
        FileInfo info;
        if (file->holds_rules && job->host->inspect(job->host, file->path, &info) == 0 &&
            is_same_file(&info, &pending->old)) {
            return true;
        }
    }
    return false;
}

static bool inspect_folder(Host *host, Pending *pending, FileInfo *info) {
    size_t length = path_directory(pending->target).length;
    return host->inspect(host, length > 0 ? folder_of_length(pending, length) : ".", info) == 0;
}

/* The folders must exist by now: only they can tell that two spellings are one path. */
static bool repeats_earlier_target(Host *host, Pending *all, size_t index) {
    for (size_t i = 0; i < index; i++) {
        FileInfo first;
        FileInfo second;
        if (strcmp(path_file_name(all[i].target), path_file_name(all[index].target)) == 0 &&
            inspect_folder(host, &all[i], &first) && inspect_folder(host, &all[index], &second) &&
            is_same_file(&first, &second)) {
            return true;
        }
    }
    return false;
}

/* Returns why it failed, or NULL. A slip on the command line must not cost the user a file. */
static const char *prepare(Job *job, Pending *all, size_t index) {
    if (is_rule_file(job, &all[index])) {
        return "it is one of the rule files";
    }
    int error = write_fresh(job->host, &all[index]);
    if (error) {
        return strerror(error);
    }
    return repeats_earlier_target(job->host, all, index) ? "two outputs have that path" : NULL;
}

bool write_outputs(Job *job, const Output *outputs, size_t count) {
    if (job_failed(job)) {
        return false;
    }
    Host *host = job->host;
    Pending *all = NEW_ARRAY(job->arena, Pending, count);
    for (size_t i = 0; i < count; i++) {
        all[i] = plan(job, outputs[i]);
    }
    const char *fault = NULL;
    const char *path = NULL;
    for (size_t i = 0; i < count && !fault; i++) {
        path = outputs[i].path;
        fault = prepare(job, all, i);
    }
    for (size_t i = 0; i < count && !fault; i++) {
        path = outputs[i].path;
        int error = move_into_place(host, &all[i], i + 1 < count);
        fault = error ? strerror(error) : NULL;
    }
    for (size_t i = count; i-- > 0;) {
        if (fault) {
            undo(host, &all[i]);
        } else if (all[i].has_backup) {
            host->remove(host, all[i].backup);
        }
    }
    if (fault) {
        report_error(job, "cannot-write", NOWHERE, "cannot write '%s': %s", path, fault);
    }
    return !fault;
}

bool output_is_current(Job *job, Output output) {
    FileInfo info;
    if (job->host->inspect(job->host, output.path, &info) != 0 || info.kind != FILE_REGULAR) {
        return false;
    }
    bool is_equal = false;
    int error = compare_file(job->host, output.path, output.contents, &is_equal);
    if (error) {
        report_error(job, "cannot-read", NOWHERE, "cannot read '%s': %s", output.path,
                     strerror(error));
    }
    return !error && is_equal;
}
