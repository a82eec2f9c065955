/* Prints the sum of probe.h, for a machine that has a C library. */
#include "probe.h"

#include <stdio.h>

int main(void) {
    uint32_t sums[SUMS];
    probe(sums);
    for (unsigned i = 0; i < SUMS; i++) {
        printf("%lu\n", (unsigned long)sums[i]);
    }
    return 0;
}
