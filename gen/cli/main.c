#include "cli/driver.h"

int main(int argc, char **argv) {
    Host host = system_host();
    return run_layerc(&host, argc, (const char *const *)argv);
}
