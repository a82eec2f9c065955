/* A libFuzzer target: whatever imports gives a clean rule file, whose export changes nothing. */
#include "fuzz_project.h"

static size_t count_lines_beginning(const char *text, const char *lead) {
    size_t count = 0;
    for (; (text = strstr(text, lead)) != NULL; text++) {
        count++;
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sandbox sandbox;
    open_unity_project(&sandbox, (Text){(const char *)data, size});
    if (RUN(&sandbox, "import", "unity", "p")) {
        const char *text = buffer_string(&sandbox.out);
        size_t rules =
            count_lines_beginning(text, "\nignore ") + count_lines_beginning(text, "\nallow ");
        require(&sandbox, rules <= count_lines_beginning(text, "\nlayer "),
                "there are no more rules than layers");
        sandbox_put(&sandbox, "rules", buffer_text(&sandbox.out));
        require(&sandbox, RUN(&sandbox, "check", "--werror", "rules"), "the rules are clean");
        require(&sandbox,
                RUN(&sandbox, "export", "unity", "rules", "p", "--3d") && sandbox.changes == 0,
                "import then export touches no file");
    } else {
        require(&sandbox, sandbox.out.length == 0, "a failed import prints no rules");
    }
    sandbox_close(&sandbox);
    return 0;
}
