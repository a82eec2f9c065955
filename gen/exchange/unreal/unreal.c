/* `import unreal` and `export unreal`. */
#include "exchange/unreal/unreal.h"

#include "exchange/unreal/export.h"
#include "exchange/unreal/import.h"

static const ImportMatrix *import_unreal(const ExchangeRequest *request) {
    const CollisionConfig *config = read_collision_config(request->job, request->folder);
    return config ? import_profiles(request->job, config) : NULL;
}

static void export_unreal(const ExchangeRequest *request, const Solution *solution,
                          Changes *changes) {
    const CollisionConfig *config = read_collision_config(request->job, request->folder);
    if (config) {
        export_profiles(config, solution, changes);
    }
}

const ProjectFormat unreal_format = {
    .name = "unreal",
    .import_help = {"print an Unreal project's profiles as a rule file",
                    "DIR is the project or its Config folder. Each collision profile becomes a\n"
                    "layer, and each trace channel a query.\n"},
    .export_help = {"write profiles and channels to an Unreal project",
                    "DIR is the project or its Config folder. Only what differs is changed in\n"
                    "DefaultEngine.ini. Channels keep their slots.\n"},
    .import_project = import_unreal,
    .export_project = export_unreal,
};
