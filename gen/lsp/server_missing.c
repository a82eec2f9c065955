/* Takes the place of the rest of this folder in a build without json-c. */
#include "lsp/server.h"

bool serve(Job *job, const char *version) {
    (void)version;
    report_error(job, "missing-library", NOWHERE,
                 "this layerc was built without json-c, which its language server needs");
    report_advice(job,
                  "install json-c (on Debian, libjson-c-dev), and build layerc from source with "
                  "-DLAYERC_WITH_JSON_C=ON");
    return false;
}
