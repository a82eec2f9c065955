/* The steps of `import unity` and `export unity`, and the choice between the two matrices. */
#include "exchange/unity/unity.h"

#include "exchange/unity/import.h"
#include "exchange/unity/review.h"
#include "exchange/unity/rewrite.h"
#include "exchange/unity/script.h"
#include "exchange/unity/teams.h"

#define ONLY_OTHER "every box of the %s matrix is ticked, and only the %s matrix was edited"

static void note_other_matrix(Job *job, const Project *project) {
    report_remark(job, "other-matrix", NOWHERE, ONLY_OTHER "; for that one, %s",
                  project->is_2d ? "2D" : "3D", project->is_2d ? "3D" : "2D",
                  project->is_2d ? "use --3d" : "use --2d");
}

static const ImportMatrix *import_unity(const ExchangeRequest *request) {
    Job *job = request->job;
    const Project *project = read_project(job, request->folder, request->dimension == DIMENSION_2D);
    if (!project) {
        return NULL;
    }
    bool is_doubtful = only_other_matrix_is_edited(job, project);
    if (is_doubtful) {
        note_other_matrix(job, project);
    }
    return import_layers(job, project, project->is_2d ? " --2d" : is_doubtful ? " --3d" : "");
}

#define CAME_FROM_OTHER "these rules came from the %s matrix, but this exports to the %s one"
#define SAY_WHICH "say which one the rules are for, with --2d or --3d"

static bool changes_matrix(const Export *plan) {
    return memcmp(&plan->grid, &plan->project->grid, sizeof plan->grid) != 0;
}

/* The 3D matrix is the default, which must not catch the user of a 2D project. */
static void review_default_dimension(Job *job, const Export *plan) {
    Span heading = find_heading(plan->model, true);
    if (only_other_matrix_is_edited(job, plan->project)) {
        report_error(job, "other-matrix", NOWHERE, ONLY_OTHER, "3D", "2D");
        report_advice(job, SAY_WHICH);
    } else if (heading.start != 0) {
        (changes_matrix(plan) ? report_error : report_grave_warning)(job, "other-matrix", heading,
                                                                     CAME_FROM_OTHER, "2D", "3D");
        report_advice(job, SAY_WHICH);
    }
}

/* One file may serve both matrices, so a flag is obeyed. But it may be the import that lacked it.
 */
static void review_chosen_dimension(Job *job, const Export *plan) {
    const Project *project = plan->project;
    const char *chosen = project->is_2d ? "2D" : "3D";
    Span heading = find_heading(plan->model, !project->is_2d);
    if (only_other_matrix_is_edited(job, project)) {
        note_other_matrix(job, project);
    } else if (heading.start != 0 && is_edited(project) && changes_matrix(plan)) {
        report_grave_warning(job, "other-matrix", heading,
                             CAME_FROM_OTHER ", and replaces its rules",
                             project->is_2d ? "3D" : "2D", chosen);
        report_advice(job,
                      "to keep the %s rules, import again with %s; if the file is for both "
                      "matrices, delete this line",
                      chosen, project->is_2d ? "--2d" : "--3d");
    }
}

static void export_unity(const ExchangeRequest *request, const Solution *solution,
                         Changes *changes) {
    Job *job = request->job;
    const Project *project = read_project(job, request->folder, request->dimension == DIMENSION_2D);
    Export *plan = project ? plan_export(job, solution, project) : NULL;
    if (!plan) {
        return;
    }
    add_team_slots(job, plan);
    tick_boxes(plan);
    review_slots(job, plan);
    review_what_is_lost(job, plan);
    /* The gravest come last, where they are read. */
    (request->dimension == DIMENSION_UNSAID ? review_default_dimension
                                            : review_chosen_dimension)(job, plan);
    review_whole_renaming(job, plan);
    add_differences(changes, plan);
    rewrite_assets(changes, plan);
    if (request->script) {
        change_script(changes, request->script, render_script(job->arena, plan, request->script));
    }
}

const ProjectFormat unity_format = {
    .name = "unity",
    .import_help = {"print a Unity project's layers as a rule file",
                    "DIR is the project or its ProjectSettings folder. The 3D matrix is the\n"
                    "default.\n"},
    .export_help = {"write layer names and the matrix to a Unity project",
                    "DIR is the project or its ProjectSettings folder. The 3D matrix is the\n"
                    "default, unless only the 2D one was edited: then say which. Slots that FILE\n"
                    "does not declare are left alone. Either every file is written, or none is.\n"},
    .has_dimensions = true,
    .script_suffix = ".cs",
    .script_help = "also write C# constants for layers and sets",
    .is_built_in = require_yaml,
    .import_project = import_unity,
    .export_project = export_unity,
};
