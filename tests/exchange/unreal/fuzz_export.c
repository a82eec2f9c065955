/* A libFuzzer target: an export writes just when --check fails, and leaves nothing for it to find.
 * An input is a DefaultEngine.ini and then a rule file. */
#include "sandbox.h"

#define EXPORT "export", "unreal", "rules", "p"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sandbox sandbox;
    Text input = {(const char *)data, size};
    sandbox_open(&sandbox);
    sandbox_put(&sandbox, "p/DefaultEngine.ini", take_part(&input));
    sandbox_put(&sandbox, "rules", input);
    bool agrees = RUN(&sandbox, EXPORT, "--check");
    if (RUN(&sandbox, EXPORT)) {
        require(&sandbox, agrees == (sandbox.changes == 0), "--check foretells a change");
        require(&sandbox, RUN(&sandbox, EXPORT, "--check"), "what was written passes --check");
    }
    sandbox_close(&sandbox);
    return 0;
}
