/* Scripts, and nodes that export leaves alone, depend on what each bit means. So a bit that has the
 * name of a set or a layer goes on standing for it, and a layer takes a free bit only if those
 * cannot tell it apart. A mask is every bit whose layers are all wanted. Only when 32 bits are too
 * few for that is the packer asked. */
#include "exchange/godot/bits.h"

#include "exchange/common/names.h"
#include "model/selection.h"
#include "pack/listing.h"

#define PACKED_PREFIX "packed: "

enum { MOST_LAYERS_NAMED = 3 };

typedef struct {
    BitPlan *plan;
    const Model *model;
    Job *job;
    size_t words;
    const BitNames *old;
    BitMatrix wanted; /* row a: what a's mask must match, or in Godot 3 either side's mask */
    Word *areas;
    Word *seen;          /* the layers that something responds to or looks for */
    const char **titles; /* by layer: what its own bit is called */
    Map layer_titles;

    BitMatrix on_bit; /* row k: the layers that are on bit k */
    uint32_t held;    /* the bits that stand for a layer or a set */
    Word *have_own_bit;
} BitPlanner;

layerc_interaction wanted_response(const Solution *solution, size_t a, size_t b) {
    layerc_interaction response =
        layer_response(solution, default_situation(solution->model), a, b, 0);
    return response == LAYERC_FLUID ? LAYERC_SENSOR : response;
}

bool responds_to_nothing(const Solution *solution, size_t layer) {
    FOR_EACH_BIT (other, solution->model->used_layers, solution->model->layer_words) {
        if (wanted_response(solution, layer, other) != LAYERC_NONE) {
            return false;
        }
    }
    return true;
}

static const Set *find_set(const BitPlanner *planner, const char *name) {
    const Model *model = planner->model;
    uint32_t term = map_find(&planner->plan->terms, 0, text_of(name));
    const Set *set = term != NOT_FOUND && term >= model->layer_count
                         ? &model->sets[term - model->layer_count]
                         : NULL;
    return set && !set->is_query ? set : NULL;
}

/* Import adds "_set" where a layer has the name. */
static const Set *set_called(const BitPlanner *planner, const char *title) {
    const char *stem = name_from_text(planner->job->arena, text_of(title));
    const Set *set = find_set(planner, arena_format(planner->job->arena, "%s_set", stem));
    return set ? set : find_set(planner, stem);
}

static bool is_packed(const char *name) {
    return strncmp(name, PACKED_PREFIX, strlen(PACKED_PREFIX)) == 0;
}

/* Its label or name, unless the next export would take that for another's. */
static void choose_title(BitPlanner *planner, size_t layer) {
    const Entity *entity = &planner->model->layers[layer].entity;
    const char *title = entity->label && entity->label[0] ? entity->label : entity->name;
    for (unsigned tries = 0;
         is_packed(title) || set_called(planner, title) ||
         map_intern(&planner->layer_titles, 0, text_of(title), (uint32_t)layer) != layer;
         tries++) {
        title = tries == 0   ? entity->name
                : tries == 1 ? arena_format(planner->job->arena, "%s alone", entity->name)
                             : arena_format(planner->job->arena, "%u %s", tries, entity->name);
    }
    planner->titles[layer] = title;
}

static void study_rules(BitPlanner *planner) {
    const Model *model = planner->model;
    BitPlan *plan = planner->plan;
    for (size_t i = 0; i < model->set_count; i++) {
        map_intern(&plan->terms, 0, text_of(model->sets[i].entity.name),
                   (uint32_t)(model->layer_count + i));
        plan->queries[i] = default_filter(ROLE_RAY);
        if (model->sets[i].is_query) {
            bits_union(planner->seen, model->sets[i].members, planner->words);
        }
    }
    FOR_EACH_BIT (a, model->used_layers, planner->words) {
        map_intern(&plan->terms, 0, text_of(model->layers[a].entity.name), (uint32_t)a);
        choose_title(planner, a);
        plan->layers[a] = default_filter(model->layers[a].flags ? ROLE_AREA : ROLE_BODY);
        bits_set_range(planner->areas, a, a + 1, model->layers[a].flags != 0);
        FOR_EACH_BIT (b, model->used_layers, planner->words) {
            if (wanted_response(plan->solution, a, b) != LAYERC_NONE ||
                (plan->version == GODOT_3 &&
                 wanted_response(plan->solution, b, a) != LAYERC_NONE)) {
                bits_add(matrix_row(planner->wanted, a), b);
                bits_add(planner->seen, b);
            }
        }
        if (responds_to_nothing(plan->solution, a)) {
            plan->layers[a].role = model->layers[a].flags ? ROLE_AREA : ROLE_STATIC;
            plan->layers[a].switches &= ~(unsigned)SWITCH_MONITORING;
        }
    }
}

static void repurpose(const BitPlanner *planner, unsigned bit) {
    const char *name = planner->old->names[bit];
    planner->plan->repurposed |= name[0] && !is_packed(name) ? bit_of(bit) : 0;
    planner->plan->names[bit] = "";
}

static void give_bit(BitPlanner *planner, unsigned bit, size_t layer) {
    planner->held |= bit_of(bit);
    planner->plan->names[bit] = planner->titles[layer];
    bits_add(matrix_row(planner->on_bit, bit), layer);
    bits_add(planner->have_own_bit, layer);
}

/* An area that nothing sees, though others of its set are seen, is one that is not monitorable.
 * On the bit, it would keep that out of every mask. */
static void give_bit_to_set(BitPlanner *planner, unsigned bit, const Set *set) {
    planner->held |= bit_of(bit);
    bool is_seen = bits_overlap(set->members, planner->seen, planner->words);
    FOR_EACH_BIT (layer, set->members, planner->words) {
        if (!is_seen || !bits_has(planner->areas, layer) || bits_has(planner->seen, layer)) {
            bits_add(matrix_row(planner->on_bit, bit), layer);
        }
    }
}

/* Returns whether the bit went to a set. */
static bool keep_meaning(BitPlanner *planner, unsigned bit, bool keeps_sets) {
    const char *name = planner->old->names[bit];
    const Set *set = find_set(planner, arena_format(planner->job->arena, "bit_%u", bit + 1));
    uint32_t layer = map_find(&planner->layer_titles, 0, text_of(name));
    if (!set && layer == NOT_FOUND) {
        set = set_called(planner, name);
        layer = map_find(&planner->plan->terms, 0,
                         text_of(name_from_text(planner->job->arena, text_of(name))));
    }
    if (set && keeps_sets) {
        give_bit_to_set(planner, bit, set);
        return true;
    }
    if (set) {
        repurpose(planner, bit);
    } else if (layer < planner->model->layer_count && !bits_has(planner->have_own_bit, layer)) {
        give_bit(planner, bit, layer);
    }
    return false;
}

/* Sets a mask, and fills `missed` with the wanted layers that it does not match. It may match
 * unwanted areas too, if Godot keeps those from its owner anyway. */
static void choose_mask(const BitPlanner *planner, NodeFilter *filter, const Word *wanted,
                        bool is_blind_to_areas, Word *missed) {
    size_t words = planner->words;
    Word allowed[MAX_LAYER_WORDS];
    bits_copy(allowed, wanted, words);
    bits_union(allowed, planner->areas, is_blind_to_areas ? words : 0);
    bits_copy(missed, wanted, words);
    filter->words[MASK] = 0;
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        const Word *layers = matrix_row(planner->on_bit, bit);
        if (bits_overlap(layers, wanted, words) && bits_within(layers, allowed, words)) {
            filter->words[MASK] |= bit_of(bit);
            bits_subtract(missed, layers, words);
        }
    }
}

/* Sets all words from `on_bit`, and returns the layers that need a bit of their own. */
static Word *choose_words(const BitPlanner *planner) {
    const Model *model = planner->model;
    BitPlan *plan = planner->plan;
    size_t words = planner->words;
    Word *needy = bits_new(planner->job->arena, words);
    BitMatrix missed = matrix_new(planner->job->arena, model->layer_count, model->layer_count);
    FOR_EACH_BIT (a, model->used_layers, words) {
        NodeFilter *filter = &plan->layers[a];
        filter->words[CATEGORY] = 0;
        for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
            filter->words[CATEGORY] |= matrix_has(planner->on_bit, bit, a) ? bit_of(bit) : 0;
        }
        choose_mask(planner, filter, matrix_row(planner->wanted, a),
                    plan->version == GODOT_4 && filter->role == ROLE_BODY, matrix_row(missed, a));
    }
    FOR_EACH_BIT (a, model->used_layers, words) {
        FOR_EACH_BIT (b, matrix_row(missed, a), words) {
            if (plan->version == GODOT_4 || matrix_has(missed, b, a)) {
                bits_add(needy, b);
            }
        }
    }
    for (size_t i = 0; i < model->set_count; i++) {
        const Word *members = model->sets[i].members;
        if (model->sets[i].is_query) {
            choose_mask(planner, &plan->queries[i], members,
                        !bits_overlap(members, planner->areas, words), missed.cells);
            bits_union(needy, missed.cells, words);
        }
    }
    return needy;
}

/* The first with no name or, failing that, the last whose name is not in the rules. */
static unsigned free_bit(const BitPlanner *planner) {
    unsigned found = GODOT_BITS;
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        if (!(planner->held & bit_of(bit))) {
            found = bit;
            if (!planner->plan->names[bit][0]) {
                break;
            }
        }
    }
    return found;
}

static bool use_named_bits(BitPlanner *planner, bool keeps_sets) {
    const Model *model = planner->model;
    planner->on_bit = matrix_new(planner->job->arena, GODOT_BITS, model->layer_count);
    planner->have_own_bit = bits_new(planner->job->arena, planner->words);
    planner->held = planner->plan->repurposed = 0;
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        keeps_sets = keeps_sets && !is_packed(planner->old->names[bit]);
    }
    bool has_sets = false;
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        bool was_packed = is_packed(planner->old->names[bit]);
        planner->plan->names[bit] = was_packed ? "" : planner->old->names[bit];
        has_sets |= !was_packed && keep_meaning(planner, bit, keeps_sets);
    }
    bool all_get_one = !has_sets && bits_count(model->used_layers, planner->words) <= GODOT_BITS;
    const Word *needy = all_get_one ? model->used_layers : choose_words(planner);
    FOR_EACH_BIT (layer, needy, planner->words) {
        if (!bits_has(planner->have_own_bit, layer)) {
            unsigned bit = free_bit(planner);
            if (bit == GODOT_BITS) {
                return false;
            }
            repurpose(planner, bit);
            give_bit(planner, bit, layer);
        }
    }
    choose_words(planner);
    return true;
}

static const char *packed_name(const BitPlanner *planner, unsigned bit) {
    Buffer name = {.arena = planner->job->arena};
    size_t count = 0;
    FOR_EACH_BIT (layer, planner->model->used_layers, planner->words) {
        if ((planner->plan->layers[layer].words[CATEGORY] & bit_of(bit)) &&
            count++ < MOST_LAYERS_NAMED) {
            buffer_format(&name, "%s%s", count == 1 ? PACKED_PREFIX : ", ",
                          planner->model->layers[layer].entity.name);
        }
    }
    if (count > MOST_LAYERS_NAMED) {
        buffer_format(&name, " and %zu more", count - MOST_LAYERS_NAMED);
    }
    return buffer_string(&name);
}

static bool use_packer(const BitPlanner *planner) {
    const Model *model = planner->model;
    BitPlan *plan = planner->plan;
    PackRequest request = {.rule = plan->version == GODOT_4 ? RULE_ONE_WAY : RULE_OR,
                           .width = GODOT_BITS,
                           .with_queries = true,
                           .one_sided_rays = true};
    PackRows rows = layer_rows(planner->job->arena, model, planner->wanted);
    Packing packing = pack_rows(planner->job, &rows, request);
    if (packing.status != PACK_EXACT) {
        if (!job_failed(planner->job)) {
            report_no_fit(planner->job, request, &packing);
        }
        return false;
    }
    FOR_EACH_BIT (layer, model->used_layers, planner->words) {
        plan->layers[layer].words[CATEGORY] = (uint32_t)category_word(packing.layers, layer);
        plan->layers[layer].words[MASK] = (uint32_t)mask_word(packing.layers, layer);
    }
    for (size_t i = 0; i < model->set_count; i++) {
        plan->queries[i].words[MASK] = (uint32_t)mask_word(packing.queries, i);
    }
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        repurpose(planner, bit);
        plan->names[bit] = packed_name(planner, bit);
    }
    return true;
}

const BitPlan *plan_bits(const GodotProject *project, const Solution *solution) {
    Arena *arena = project->job->arena;
    const Model *model = solution->model;
    size_t count = model->layer_count;
    BitPlan *plan = NEW(arena, BitPlan);
    *plan = (BitPlan){solution,
                      model,
                      project->settings.version,
                      NEW_ARRAY(arena, NodeFilter, count),
                      NEW_ARRAY(arena, NodeFilter, model->set_count),
                      .terms = {.arena = arena, .folds_case = true}};
    BitPlanner planner = {plan,
                          model,
                          project->job,
                          model->layer_words,
                          .old = bit_names(&project->settings, project->dimension),
                          .wanted = matrix_new(arena, count, count),
                          .areas = bits_new(arena, model->layer_words),
                          .seen = bits_new(arena, model->layer_words),
                          .titles = NEW_ARRAY(arena, const char *, count),
                          .layer_titles = {.arena = arena}};
    study_rules(&planner);
    bool is_named = !has_fixed_words(model) &&
                    (use_named_bits(&planner, true) || use_named_bits(&planner, false));
    return is_named || use_packer(&planner) ? plan : NULL;
}
