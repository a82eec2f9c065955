#include "report/page.h"

#include "base/template.h"
#include "report/data.h"

/* The files of this folder, each ended by a NUL. embed.cmake defines them. */
extern const unsigned char layerc_report_html[], layerc_report_style[], layerc_report_script[];

bool write_report(Job *job, Buffer *out, const Solution *solution) {
    Buffer data = {.arena = job->arena};
    if (!add_report_data(&data, solution)) {
        report_error(job, "limit", NOWHERE,
                     "these rules are too large for one page to explain every pair");
        report_advice(job, "'layerc table' and 'layerc explain' work at any size");
        return false;
    }
    Bindings parts = bindings_new(job->arena);
    bind_text(&parts, "style", (const char *)layerc_report_style);
    bind_text(&parts, "script", (const char *)layerc_report_script);
    bind_text(&parts, "data", buffer_string(&data));
    add_template(out, &parts, (const char *)layerc_report_html);
    return true;
}
