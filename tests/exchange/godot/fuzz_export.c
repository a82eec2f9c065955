/* A libFuzzer target: what an export writes can be read again, and passes --check. */
#include "fuzz_project.h"

#define EXPORT "export", "godot", "rules", "p", "--2d"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sandbox sandbox;
    sandbox_open(&sandbox);
    sandbox_put(&sandbox, "rules", put_project(&sandbox, (Text){(const char *)data, size}));
    if (RUN(&sandbox, EXPORT)) {
        require(&sandbox, RUN(&sandbox, EXPORT, "--check"), "what was written passes --check");
    }
    sandbox_close(&sandbox);
    return 0;
}
