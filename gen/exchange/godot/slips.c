/* Likely slips in a project's layers and masks. Each is reported once, at the first node that has
 * it. A scene whose instances give it other words is not expected to work as it stands. */
#include "exchange/godot/clusters.h"

typedef struct {
    const GodotProject *project;
    Clusters clusters;
    uint32_t categories; /* every bit that something is on */
    uint32_t explained;  /* bits that have a name, or have been warned of */
} SlipSearch;

static const WordLine *lines_of(const PhysicsObject *object) {
    return object->tile_layer ? object->tile_layer->lines : object->node->lines;
}

static Span place_of(const PhysicsObject *object, size_t word) {
    Span at = lines_of(object)[word].at;
    return at.start != 0 ? at : object->node->heading;
}

/* As "bit 3" or "bits 3, 5", counted from 1 as in Godot. */
static const char *list_bits(Arena *arena, Word bits) {
    Buffer list = {.arena = arena};
    FOR_EACH_BIT (bit, &bits, 1) {
        const char *opening = word_count_bits(bits) > 1 ? "bits " : "bit ";
        buffer_format(&list, "%s%zu", list.length > 0 ? ", " : opening, bit + 1);
    }
    return buffer_string(&list);
}

static void review_line(SlipSearch *search, WordLine line) {
    Job *job = search->project->job;
    uint32_t unnamed = line.value & ~search->explained;
    if (line.is_odd) {
        report_warning(job, "not-decimal", line.at,
                       "this is not a decimal number, so it counts as %lu",
                       (unsigned long)line.value);
        report_advice(job, "Godot reads no other kind: set it again in the editor");
    } else if (unnamed) {
        search->explained |= unnamed;
        report_warning(job, "unnamed-bit", line.at, "this uses %s, with no name in project.godot",
                       list_bits(job->arena, unnamed));
        report_advice(job, "name it under Project Settings > Layer Names, or clear it");
    }
}

static bool meets_anything(const SlipSearch *search, NodeFilter filter) {
    GodotVersion version = search->project->settings.version;
    for (size_t i = 0; i < search->clusters.count; i++) {
        NodeFilter other = search->clusters.items[i].filter;
        if (godot_response(version, filter, other) != LAYERC_NONE ||
            godot_response(version, other, filter) != LAYERC_NONE) {
            return true;
        }
    }
    return false;
}

static bool sees_static_body(const SlipSearch *search, NodeFilter filter) {
    for (size_t i = 0; i < search->clusters.count; i++) {
        NodeFilter other = search->clusters.items[i].filter;
        if (other.role == ROLE_STATIC && (filter.words[MASK] & other.words[CATEGORY])) {
            return (filter.switches & SWITCH_MONITORING) != 0;
        }
    }
    return false;
}

static void review_object(const SlipSearch *search, const PhysicsObject *object) {
    Job *job = search->project->job;
    NodeFilter filter = object->filter;
    uint32_t mask = filter.words[MASK];
    const char *name = object->node->name;
    if (filter.role == ROLE_AREA && !meets_anything(search, filter)) {
        report_warning(job, "idle-area", object->node->heading,
                       "nothing sees the area '%s', and it sees nothing", name);
        report_advice(job, "unless a script sets them, check its layer, mask and monitoring");
    } else if (filter.role != ROLE_STATIC && mask != 0 && !(mask & search->categories)) {
        report_warning(job, "empty-mask", place_of(object, MASK),
                       "the mask of '%s' matches nothing: no node is on %s", name,
                       list_bits(job->arena, mask));
        report_advice(job, "put what it should meet on that layer, or clear the mask");
    } else if (filter.role == ROLE_RAY && !meets_anything(search, filter)) {
        report_warning(job, "empty-mask", place_of(object, MASK), "the cast '%s' can hit nothing",
                       name);
        report_advice(job, "check its mask; it hits areas only with collide_with_areas");
    } else if (filter.role == ROLE_AREA && !(filter.switches & SWITCH_MONITORABLE) &&
               sees_static_body(search, filter)) {
        report_warning(job, "unmonitorable-area", object->node->heading,
                       "the mask of '%s' matches static bodies, but Godot's own physics hides "
                       "those from an area that is not monitorable",
                       name);
        report_advice(job, "if it should see them, make it monitorable, and clear its layer");
    }
}

void report_slips(const GodotProject *project, Clusters clusters) {
    SlipSearch search = {.project = project, .clusters = clusters};
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        search.explained |=
            bit_names(&project->settings, project->dimension)->names[bit][0] ? bit_of(bit) : 0;
    }
    for (size_t i = 0; i < clusters.count; i++) {
        search.categories |= clusters.items[i].filter.words[CATEGORY];
    }
    for (size_t i = 0; i < clusters.count; i++) {
        const Cluster *cluster = &clusters.items[i];
        for (size_t n = 0; n < cluster->objects.count; n++) {
            const PhysicsObject *object = cluster->objects.items[n];
            if (!object->node->is_template &&
                (is_original(object) || object->node->base->is_template)) {
                review_object(&search, object);
                break;
            }
        }
    }
    for (size_t i = 0; i < project->objects.count; i++) {
        review_line(&search, lines_of(&project->objects.items[i])[CATEGORY]);
        review_line(&search, lines_of(&project->objects.items[i])[MASK]);
    }
}
