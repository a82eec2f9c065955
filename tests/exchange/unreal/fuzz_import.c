/* A libFuzzer target: whatever imports gives a clean rule file, whose export changes nothing. */
#include "sandbox.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sandbox sandbox;
    Text input = {(const char *)data, size};
    sandbox_open(&sandbox);
    sandbox_put(&sandbox, "p/DefaultEngine.ini", take_part(&input));
    if (RUN(&sandbox, "import", "unreal", "p")) {
        sandbox_put(&sandbox, "rules", buffer_text(&sandbox.out));
        require(&sandbox, RUN(&sandbox, "check", "--strict", "rules"), "the rules are clean");
        require(&sandbox, RUN(&sandbox, "export", "unreal", "rules", "p") && sandbox.changes == 0,
                "import then export touches no file");
    } else {
        require(&sandbox, sandbox.out.length == 0, "a failed import prints no rules");
    }
    sandbox_close(&sandbox);
    return 0;
}
