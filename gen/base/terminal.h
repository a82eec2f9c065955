/* Colour on a terminal. */
#ifndef BASE_TERMINAL_H
#define BASE_TERMINAL_H

#include "base/host.h"

#include <stdbool.h>

#define STYLE_BOLD "\033[1m"
#define STYLE_DIM "\033[2m"
#define STYLE_RED "\033[1;31m"
#define STYLE_GREEN "\033[1;32m"
#define STYLE_YELLOW "\033[1;33m"
#define STYLE_BLUE "\033[1;34m"
#define STYLE_MAGENTA "\033[1;35m"
#define STYLE_CYAN "\033[1;36m"
#define STYLE_RESET "\033[0m"

/* Whether `file` is a terminal whose user has not turned colour off. */
bool wants_colour(Host *host, int file);

/* `style` if colour is on, and "" if not. */
static inline const char *style_if(bool colour, const char *style) {
    return colour ? style : "";
}

#endif
