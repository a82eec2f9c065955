/* Decides on colour, by the NO_COLOR convention. */
#include "base/terminal.h"

#include <string.h>

bool wants_colour(Host *host, int file) {
    const char *no_colour = host->environment(host, "NO_COLOR");
    if (no_colour && no_colour[0] != '\0') {
        return false;
    }
    const char *terminal = host->environment(host, "TERM");
    return !(terminal && strcmp(terminal, "dumb") == 0) && host->terminal_columns(host, file) > 0;
}
