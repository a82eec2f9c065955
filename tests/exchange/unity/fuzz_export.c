/* A libFuzzer target: whatever is exported reads back as the same names and pairs. */
#include "fuzz_project.h"

#define EXPORT "export", "unity", "rules", "p", "--script=Layers.cs"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sandbox sandbox;
    open_unity_project(&sandbox, (Text){(const char *)data, size});
    if (RUN(&sandbox, EXPORT)) {
        require(&sandbox, sandbox.changes > 0, "the script is written");
        require(&sandbox, RUN(&sandbox, EXPORT, "--check"), "what was written passes --check");
        require(&sandbox, sandbox.changes == 0, "--check writes nothing");
    }
    sandbox_close(&sandbox);
    return 0;
}
