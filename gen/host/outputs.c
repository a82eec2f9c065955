/* Writes a set of files all or not at all. Each is first written beside its target, as game.c.new0.
 * Only when all are complete are they renamed into place, with the old files kept as game.c.old0
 * until the last rename has worked.
 *
 * All memory is taken before the disk is touched, and Ctrl-C waits until the end, so neither can
 * leave anything behind. What a killed run leaves is removed by a later one. */
#include "host/outputs.h"

#include "host/files.h"

#include <errno.h>
#include <stdio.h>

enum {
    SUFFIX_BYTES = 16,
    NAME_ATTEMPTS = 1000,
    LINK_ATTEMPTS = 16,
    ABANDONED_SECONDS = 60, /* a live run keeps a temporary file for far less */
    LONGEST_GAP = 8         /* between the numbers of leftovers, where overlapping runs finished */
};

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

static void name_temporaries(Pending *pending, unsigned number) {
    size_t room = strlen(pending->target) + SUFFIX_BYTES;
    snprintf(pending->fresh, room, "%s.new%u", pending->target, number);
    snprintf(pending->backup, room, "%s.old%u", pending->target, number);
}

static bool exists(Host *host, const char *path) {
    FileInfo info;
    return host->inspect(host, path, &info) == 0;
}

/* Returns false if another run may still be using it. */
static bool remove_if_abandoned(Job *job, Output output, const char *path) {
    FileInfo info;
    if (job->host->inspect(job->host, path, &info) != 0 || info.kind != FILE_REGULAR) {
        return true;
    }
    output.path = path;
    if (info.age >= ABANDONED_SECONDS && !is_users_file(job, output) && !job_failed(job)) {
        job->host->remove(job->host, path);
    }
    return info.age >= ABANDONED_SECONDS;
}

/* It works from the highest number down, so that no gap hides what must wait for a later run. */
static void remove_leftovers(Job *job, Pending *pending) {
    unsigned end = 0;
    for (unsigned number = 0; number < end + LONGEST_GAP && number < NAME_ATTEMPTS; number++) {
        name_temporaries(pending, number);
        if (exists(job->host, pending->fresh) || exists(job->host, pending->backup)) {
            end = number + 1;
        }
    }
    for (bool goes_on = true; goes_on && end > 0;) {
        name_temporaries(pending, --end);
        goes_on = remove_if_abandoned(job, pending->output, pending->fresh) &&
                  remove_if_abandoned(job, pending->output, pending->backup);
    }
}

static const char *folder_of_length(Pending *pending, size_t length) {
    memcpy(pending->folder, pending->target, length);
    pending->folder[length] = '\0';
    return pending->folder;
}

static int make_folders(Host *host, Pending *pending) {
    for (size_t i = 1; i < path_directory(pending->target).length; i++) {
        if (!is_path_separator(pending->target[i]) || pending->target[i] == ':' ||
            exists(host, folder_of_length(pending, i))) {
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
    int error = host->open(host, pending->fresh, OPEN_NEW, file);
    if (error || !exists(host, pending->backup)) {
        return error;
    }
    host->close(host, *file);
    host->remove(host, pending->fresh);
    return EEXIST;
}

/* Another run may be writing the same target, so the name is claimed and never assumed. */
static int create_fresh(Host *host, Pending *pending, int *file) {
    int error = EEXIST;
    for (unsigned i = 0; i < NAME_ATTEMPTS && error == EEXIST; i++) {
        name_temporaries(pending, i);
        error = claim_names(host, pending, file);
    }
    pending->has_fresh = error == 0;
    return error;
}

static bool is_replaceable(const Pending *pending) {
    return !pending->existed || pending->old.kind == FILE_REGULAR;
}

static int write_through(Host *host, const Pending *pending) {
    int file = 0;
    int error = pending->old.kind == FILE_DIRECTORY
                    ? EISDIR
                    : host->open(host, pending->target, OPEN_DEVICE, &file);
    return error ? error : write_and_close(host, file, pending->output.contents);
}

static int write_fresh(Host *host, Pending *pending) {
    int file = 0;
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

/* Returns why it failed, or NULL. */
static const char *prepare(Host *host, Pending *all, size_t index) {
    int error = is_replaceable(&all[index]) ? write_fresh(host, &all[index]) : 0;
    if (error) {
        return strerror(error);
    }
    return repeats_earlier_target(host, all, index) ? "two outputs have that path" : NULL;
}

/* Returns why it failed, with the output's path in `path`, or NULL. */
static const char *replace_files(Host *host, Pending *all, size_t count, const char **path) {
    const char *fault = NULL;
    for (size_t i = 0; i < count && !fault; i++) {
        *path = all[i].output.path;
        fault = prepare(host, all, i);
    }
    for (size_t i = 0; i < count && !fault; i++) {
        *path = all[i].output.path;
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
    return fault;
}

static void hold_interrupts(Host *host, bool is_held) {
    if (host->hold_interrupts) {
        host->hold_interrupts(host, is_held);
    }
}

bool write_outputs(Job *job, const Output *outputs, size_t count) {
    if (job_failed(job)) {
        return false;
    }
    Host *host = job->host;
    Pending *all = NEW_ARRAY(job->arena, Pending, count);
    for (size_t i = 0; i < count; i++) {
        all[i] = plan(job, outputs[i]);
        refuse_users_file(job, outputs[i]);
    }
    for (size_t i = 0; i < count && !job_failed(job); i++) {
        remove_leftovers(job, &all[i]);
    }
    if (job_failed(job)) {
        return false;
    }
    const char *fault = NULL;
    const char *path = NULL;
    /* A pipe can keep us waiting for ever, so it is written while Ctrl-C still works. */
    for (size_t i = 0; i < count && !fault; i++) {
        path = outputs[i].path;
        int error = is_replaceable(&all[i]) ? 0 : write_through(host, &all[i]);
        fault = error ? strerror(error) : NULL;
    }
    hold_interrupts(host, true);
    fault = fault ? fault : replace_files(host, all, count, &path);
    hold_interrupts(host, false);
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
