/* Puts the files of page/ and the data together into one HTML file. */
#include "report/page.h"

#include "base/template.h"
#include "report/data.h"

extern const char report_html[], report_style[], report_scripts[];

static bool begins_with(Text line, const char *word) {
    return line.length >= strlen(word) && memcmp(line.bytes, word, strlen(word)) == 0;
}

/* A page in one file cannot import, so the modules become one, and share their top-level names.
 * Each `import` must be on one line. */
static void add_scripts(Buffer *out, const void *scripts, size_t item) {
    (void)item;
    for (Text rest = text_of(scripts); rest.length > 0;) {
        Text line = text_split(&rest, '\n');
        size_t skipped = begins_with(line, "export ") ? strlen("export ") : 0;
        if (!begins_with(line, "import ")) {
            buffer_add_text(out, (Text){line.bytes + skipped, line.length - skipped});
            buffer_add_char(out, '\n');
        }
    }
}

static void report_too_large(Job *job, const Pools *pools) {
    if (pools->work > MAX_REPORT_STEPS) {
        report_error(job, "limit", NOWHERE,
                     "explaining every pair takes more than a report's limit of %d billion steps",
                     MAX_REPORT_STEPS / 1000000000);
        report_advice(job, "the steps grow with %s", pools->cause);
    } else {
        report_error(job, "limit", NOWHERE, "the page would be larger than the limit of %d MiB",
                     MAX_REPORT_BYTES >> 20);
        report_advice(job, "its size grows with %s", pools->cause);
    }
    report_advice(job, "'layerc table' and 'layerc explain' work at any size");
}

bool write_report(Job *job, Buffer *out, const Solution *solution) {
    Buffer data = {.arena = job->arena};
    Pools *pools = pools_new(&data, solution);
    if (!add_report_data(pools)) {
        report_too_large(job, pools);
        return false;
    }
    Bindings parts = bindings_new(job->arena);
    bind_text(&parts, "style", report_style);
    bind_writer(&parts, "script", add_scripts, report_scripts);
    bind_text(&parts, "data", buffer_string(&data));
    add_template(out, &parts, report_html);
    return true;
}
