/* A libFuzzer target: whatever imports gives a clean rule file. */
#include "fuzz_project.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sandbox sandbox;
    sandbox_open(&sandbox);
    sandbox_put(&sandbox, "p/s.gd", put_project(&sandbox, (Text){(const char *)data, size}));
    if (RUN(&sandbox, "import", "godot", "p", "--2d")) {
        sandbox_put(&sandbox, "rules", buffer_text(&sandbox.out));
        require(&sandbox, RUN(&sandbox, "check", "--strict", "rules"), "the rules are clean");
        require(&sandbox, RUN(&sandbox, "fmt", "--check", "rules"), "the rules are formatted");
    } else {
        require(&sandbox, sandbox.out.length == 0, "a failed import prints no rules");
    }
    sandbox_close(&sandbox);
    return 0;
}
