/* `import godot` and `export godot`. */
#include "exchange/godot/godot.h"

#include "exchange/godot/export.h"
#include "exchange/godot/import.h"
#include "exchange/godot/resolve.h"

static const GodotProject *open_project(const ExchangeRequest *request) {
    GodotProject *project = load_godot_project(request->job, request->folder);
    return project && resolve_project(project, request->dimension) ? project : NULL;
}

static const ImportMatrix *import_godot(const ExchangeRequest *request) {
    const GodotProject *project = open_project(request);
    return project ? import_objects(project) : NULL;
}

static void export_godot(const ExchangeRequest *request, const Solution *solution,
                         Changes *changes) {
    const GodotProject *project = open_project(request);
    if (project) {
        export_objects(project, solution, request->script, changes);
    }
}

const ProjectFormat godot_format = {
    .name = "godot",
    .import_help = {"print who meets whom in a Godot project as a rule file",
                    "DIR holds the project.godot of Godot 3 or 4. Nodes that behave alike become\n"
                    "a layer, bits become sets, and ray casts queries. Give --2d or --3d if the\n"
                    "project has both.\n"},
    .export_help = {"write layers and masks to a Godot project",
                    "Writes the layer names, DIR/collision_layers.gd, and the layer and mask of\n"
                    "each node in a group layerc_NAME. Other nodes are left alone, and --check\n"
                    "lists those that match no layer. Either every file is written, or none is.\n"},
    .has_dimensions = true,
    .script_suffix = ".gd",
    .script_help = "write the GDScript constants to this file",
    .import_project = import_godot,
    .export_project = export_godot,
};
