/* A server turns away clients that were built from other rules. */
#include "game.h"
#include "modded.h"
#include "tidied.h"

#undef NDEBUG
#include <assert.h>

static bool may_join(uint64_t client_fingerprint) {
    return client_fingerprint == GAME_FINGERPRINT;
}

int main(void) {
    assert(may_join(TIDIED_FINGERPRINT));
    assert(!may_join(MODDED_FINGERPRINT));
    return 0;
}
