/* Writes and wipes the line that shows a long search's progress on a terminal. */
#include "pack/progress.h"

#include "base/sizes.h"

#include <stdarg.h>
#include <stdio.h>

enum { STEPS_BETWEEN_LINES = 250000000, MAX_COLUMNS = 79 };

/* Spaces wipe what the last line left, as not every terminal knows the code for it. A failure to
 * write is no reason to stop searching. */
static void write_line(Progress *progress, const char *text, size_t columns) {
    char line[MAX_COLUMNS + 1];
    size_t length = larger(columns, progress->columns);
    memset(line, ' ', length);
    memcpy(line, text, columns);
    line[length] = '\r';
    progress->columns = columns;
    (void)progress->host->write(progress->host, HOST_STDERR, line, length + 1);
}

void progress_show(Progress *progress, Steps left, const char *format, ...) {
    Steps spent = progress->total - (left > 0 ? left : 0);
    if (spent - progress->shown_at < STEPS_BETWEEN_LINES) {
        return;
    }
    progress->shown_at = spent;
    size_t room = progress->host->terminal_columns(progress->host, HOST_STDERR);
    if (room == 0) {
        return;
    }
    char text[MAX_COLUMNS + 1];
    int percent = (int)(spent * 100 / progress->total);
    size_t length = (size_t)snprintf(text, sizeof text, "packing, %d%%: ", percent);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text + length, sizeof text - length, format, arguments);
    va_end(arguments);
    length = strlen(text);
    write_line(progress, text, length < room ? length : room - 1);
}

void progress_end(Progress *progress) {
    if (progress->columns > 0) {
        write_line(progress, "", 0);
    }
}
