/* Gathers names, labels and traits into three flat lists. */
#include "layout/catalogue.h"

#include "host/files.h"

#include <stdlib.h>

const TableId catalogued_tables[LAYERC_IMPL_TABLE_COUNT] = {
    [LAYERC_IMPL_LAYER_CELLS] = LAYER_CELLS,
    [LAYERC_IMPL_RESPONSE_CELLS] = RESPONSE_CELLS,
    [LAYERC_IMPL_OUTCOME_VARIANTS] = OUTCOME_VARIANTS,
    [LAYERC_IMPL_RESPONSE_VARIANTS] = RESPONSE_VARIANTS,
    [LAYERC_IMPL_VARIANT_STARTS] = VARIANT_STARTS,
    [LAYERC_IMPL_OPTION_CHOICES] = OPTION_CHOICES,
    [LAYERC_IMPL_SITUATED_CELLS] = SITUATED_CELLS,
    [LAYERC_IMPL_LAYER_EVENTS] = LAYER_EVENTS,
    [LAYERC_IMPL_SET_BYTES] = SET_BYTES,
    [LAYERC_IMPL_GROUP_TEAMS] = GROUP_TEAMS,
    [LAYERC_IMPL_GROUP_CLASSES] = GROUP_CLASSES,
    [LAYERC_IMPL_OWN_MRCAS] = OWN_MRCAS,
    [LAYERC_IMPL_SHARED_MRCAS] = SHARED_MRCAS,
    [LAYERC_IMPL_LOCAL_MRCAS] = LOCAL_MRCAS,
    [LAYERC_IMPL_SHAPE_BLOCKS] = SHAPE_BLOCKS};

static int compare_entities(const void *a, const void *b) {
    return layerc_impl_compare_names((*(const Entity *const *)a)->name,
                                     (*(const Entity *const *)b)->name);
}

static void sort_names(Arena *arena, Catalogue *catalogue, const Numbering *numbering,
                       CatalogueKind *kind) {
    const Entity **entities = NEW_ARRAY(arena, const Entity *, numbering->count);
    for (size_t number = 0; number < numbering->count; number++) {
        if (numbering->entities[number]) {
            entities[kind->named++] = numbering->entities[number];
        }
    }
    qsort((void *)entities, kind->named, sizeof *entities, compare_entities);
    kind->sorted = catalogue->sorted.count;
    for (size_t i = 0; i < kind->named; i++) {
        LIST_ADD(arena, catalogue->sorted, (uint16_t)entities[i]->number);
    }
}

static size_t list_texts(Arena *arena, Catalogue *catalogue, const Numbering *numbering,
                         bool are_labels) {
    size_t first = catalogue->texts.count;
    bool has_any = false;
    for (size_t number = 0; number < numbering->count; number++) {
        const Entity *entity = numbering->entities[number];
        const char *text =
            are_labels ? (entity ? entity->label : NULL) : (entity ? entity->name : "");
        LIST_ADD(arena, catalogue->texts, text);
        has_any |= text != NULL;
    }
    catalogue->texts.count = has_any ? catalogue->texts.count : first;
    return has_any ? first : NOT_LISTED;
}

static void list_traits(Arena *arena, Catalogue *catalogue, const Model *model) {
    const Numbering *sets = &model->numbers[KIND_SET];
    catalogue->kinds[KIND_LAYER].traits = 0;
    catalogue->kinds[KIND_SET].traits = model->layer_count;
    for (size_t number = 0; number < model->layer_count; number++) {
        LIST_ADD(arena, catalogue->traits, (uint8_t)model->layers[number].flags);
    }
    for (size_t number = 0; number < sets->count; number++) {
        LIST_ADD(arena, catalogue->traits,
                 sets->entities[number] && model->sets[sets->indexes[number]].is_query);
    }
}

Catalogue make_catalogue(Arena *arena, const Tables *tables) {
    const Model *model = tables->solution->model;
    Catalogue catalogue = {.origins = list_origins(arena, tables)};
    for (size_t i = 0; i < (catalogue.origins.count > 0 ? model->file_count : 1); i++) {
        LIST_ADD(arena, catalogue.texts,
                 path_from_root(root_path(model), model->files[i].source->path));
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const Numbering *numbering = &model->numbers[kind];
        bool header_has_names = kind == KIND_LAYER || kind == KIND_GROUP || kind == KIND_SHAPE;
        CatalogueKind *own = &catalogue.kinds[kind];
        own->names =
            header_has_names ? NOT_LISTED : list_texts(arena, &catalogue, numbering, false);
        own->labels = list_texts(arena, &catalogue, numbering, true);
        own->traits = NOT_LISTED;
        sort_names(arena, &catalogue, numbering, own);
    }
    list_traits(arena, &catalogue, model);
    return catalogue;
}
