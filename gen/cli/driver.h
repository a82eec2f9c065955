/* The whole program, apart from the host that it runs on. */
#ifndef CLI_DRIVER_H
#define CLI_DRIVER_H

#include "base/host.h"

/* Takes main()'s arguments, as UTF-8, and returns the exit status. */
int run_layerc(Host *host, int count, const char *const *arguments);

#endif
