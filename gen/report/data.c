#include "report/data.h"

#include "report/rulings.h"

/* Deep groups have a path for each pair of them. Past this many short paths, or fewer long ones,
 * the page goes without. */
enum { MAX_PATHS = 50000, LINKS_IN_A_SHORT_PATH = 64 };

/* The passages for two bodies that ignore each other. */
typedef struct {
    uint32_t reasons, edits;
} Barrier;

typedef struct {
    Book *book;
    const Model *model;
    Buffer *out;
    const uint32_t *ruling_rows;
    Word *groups_in_use; /* by a shape */
    Word *mrcas;         /* of the current group with those */
    uint32_t *row;
    size_t paths_told;
    LIST(Barrier) barriers; /* number 0 is none */
    Map barrier_numbers;    /* by JointMatches */
} Writer;

typedef void RecordWriter(Writer *writer, size_t id);

static void put_passage(Writer *writer, const char *key) {
    put_number(writer->out, key, keep_passage(writer->book));
}

static void put_entity(Writer *writer, const Entity *entity) {
    put_text(writer->out, "name", entity->name);
    put_text(writer->out, "label", entity->label);
    put_text(writer->out, "doc", entity->doc);
}

static void put_mask(Writer *writer, const char *key, Word mask) {
    if (has_masks(writer->model)) {
        put_key(writer->out, key);
        buffer_add(writer->out, "\"0x");
        buffer_add_hex(writer->out, mask, (unsigned)(writer->model->layer_count + 3) / 4);
        buffer_add_char(writer->out, '"');
    }
}

static void add_layer(Writer *writer, size_t id) {
    const Layer *layer = &writer->model->layers[id];
    if (!bits_has(writer->model->used_layers, id)) {
        return;
    }
    put_entity(writer, &layer->entity);
    put_number(writer->out, "flags", layer->flags);
    put_number(writer->out, "rulings", writer->ruling_rows[id]);
    tell_layer_flags(&writer->book->story, id);
    put_passage(writer, "flagged");
    put_mask(writer, "category", (Word)1 << id % 64);
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        put_mask(writer, relation_word(relation),
                 matrix_row(writer->book->solution->relations[relation], id)[0]);
    }
}

static void add_set(Writer *writer, size_t id) {
    const Set *set = &writer->model->sets[id];
    put_entity(writer, &set->entity);
    put_number(writer->out, "query", set->is_query);
    put_mask(writer, "mask", set->members[0]);
    for (size_t layer = 0; layer < writer->model->layer_count; layer++) {
        writer->row[layer] = bits_has(set->members, layer);
    }
    put_number(writer->out, "members",
               keep_row(writer->book, writer->row, writer->model->layer_count));
}

static void put_mrcas(Writer *writer, size_t id, bool apart) {
    for (size_t other = 0; other < writer->model->group_count; other++) {
        bool matters = bits_has(writer->groups_in_use, other);
        writer->row[other] = matters ? group_mrca(writer->book->solution, id, other, apart) : 0;
        bits_add(writer->mrcas, writer->row[other]);
    }
    put_number(writer->out, apart ? "apart" : "together",
               keep_row(writer->book, writer->row, writer->model->group_count));
}

static void put_ancestry(Writer *writer, size_t id) {
    size_t words = words_for(writer->model->group_count);
    bits_clear(writer->mrcas, words);
    put_mrcas(writer, id, false);
    put_mrcas(writer, id, true);
    if (writer->paths_told > MAX_PATHS) {
        return;
    }
    put_key(writer->out, "paths");
    buffer_add_char(writer->out, '{');
    FOR_EACH_BIT (mrca, writer->mrcas, words) {
        if (mrca != 0 && mrca != id) {
            size_t links = tell_path(&writer->book->story, id, mrca);
            writer->paths_told += 1 + links / LINKS_IN_A_SHORT_PATH;
            put_passage(writer, arena_format(writer->book->arena, "%zu", mrca));
        }
    }
    buffer_add_char(writer->out, '}');
}

static void put_numbers(Buffer *out, const char *key, const uint16_t *numbers, size_t count) {
    put_key(out, key);
    buffer_add_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        put_comma(out);
        buffer_add_number(out, numbers[i]);
    }
    buffer_add_char(out, ']');
}

static void add_group(Writer *writer, size_t id) {
    const Group *group = &writer->model->groups[id];
    Story *story = &writer->book->story;
    put_entity(writer, &group->entity);
    put_numbers(writer->out, "parents", group->parents, group->parent_count);
    tell_ancestor(story, id);
    put_passage(writer, "asAncestor");
    if (group->ignore) {
        advise_leaving_group(story, id);
        put_passage(writer, "ignore");
    }
    if (group->prefab != 0) {
        tell_local_group(story, id);
        put_passage(writer, "local");
    }
    if (id != 0 && bits_has(writer->groups_in_use, id)) {
        put_ancestry(writer, id);
    }
}

static void add_shape(Writer *writer, size_t id) {
    const Shape *shape = &writer->model->shapes[id];
    if (id == 0) {
        return;
    }
    put_entity(writer, &shape->entity);
    put_number(writer->out, "layer", shape->layer);
    put_number(writer->out, "group", shape->group);
    put_number(writer->out, "flags", shape->flags);
    put_number(writer->out, "prefab", shape->prefab);
    put_number(writer->out, "body", shape->body);
    tell_shape_layer(&writer->book->story, id);
    put_passage(writer, "onLayer");
    if (writer->model->group_count > 1) {
        tell_membership(&writer->book->story, id);
        put_passage(writer, "inGroup");
    }
}

static uint32_t keep_barrier(Writer *writer, JointMatches joints) {
    Book *book = writer->book;
    Text key = {(const char *)&joints, sizeof joints};
    uint32_t number = map_find(&writer->barrier_numbers, 0, key);
    if (number != NOT_FOUND) {
        return number;
    }
    tell_joint(&book->story, joints);
    Barrier barrier = {.reasons = keep_passage(book)};
    advise_removing_joints(&book->story, joints);
    barrier.edits = keep_passage(book);
    LIST_ADD(book->arena, writer->barriers, barrier);
    key.bytes = arena_copy_text(book->arena, key.bytes, key.length);
    return map_intern(&writer->barrier_numbers, 0, key, (uint32_t)writer->barriers.count - 1);
}

static size_t count_names(const Model *model, Range joints) {
    const Joint *all = model->joints;
    Selection last = all[joints.end - 1].pairs.right;
    return last.first + last.included + last.excluded - all[joints.first].pairs.left.first;
}

static void put_joints(Writer *writer, uint32_t body, uint32_t prefab) {
    const Model *model = writer->model;
    Range bodies = model->prefabs[prefab].bodies;
    BitMatrix joined = writer->book->solution->joints[prefab];
    Range joints = joints_of_prefab(model, prefab);
    memset(writer->row, 0, range_size(bodies) * sizeof *writer->row);
    FOR_EACH_BIT (other, matrix_row(joined, body - bodies.first), joined.words) {
        if (bodies.first + other != body && book_has_room(writer->book)) {
            JointMatches matches = find_joints(model, joints, body, bodies.first + (uint32_t)other);
            writer->row[other] = keep_barrier(writer, matches);
            writer->book->work += count_names(model, joints);
        }
    }
    put_number(writer->out, "joints", keep_row(writer->book, writer->row, range_size(bodies)));
}

static void add_body(Writer *writer, size_t id) {
    const Model *model = writer->model;
    const Part *part = &model->parts[model->bodies[id]];
    put_text(writer->out, "name", part_name(writer->book->arena, model, model->bodies[id]));
    if (range_size(part->shapes) > 1) {
        tell_same_body(&writer->book->story, (uint32_t)id);
        put_passage(writer, "shared");
    }
    if (writer->book->solution->joints[part->prefab].cells) {
        put_joints(writer, (uint32_t)id, part->prefab);
    }
}

static void put_joint_lines(Writer *writer, uint32_t prefab) {
    Range joints = joints_of_prefab(writer->model, prefab);
    for (uint32_t i = joints.first; i < joints.end; i++) {
        tell(&writer->book->story, writer->model->joints[i].pairs.at, "joint");
    }
    put_passage(writer, "joints");
}

static void add_prefab(Writer *writer, size_t id) {
    const Prefab *prefab = &writer->model->prefabs[id];
    if (id == 0) {
        return;
    }
    put_number(writer->out, "firstPart", prefab->part);
    put_number(writer->out, "endPart", writer->model->parts[prefab->part].end);
    put_number(writer->out, "firstBody", prefab->bodies.first);
    put_joint_lines(writer, (uint32_t)id);
    if (range_size(prefab->bodies) > 1) {
        advise_joining_bodies(&writer->book->story, (uint32_t)id);
        put_passage(writer, "joining");
    }
}

static const char *text_or_null(const Writer *writer, Span at) {
    Text text = span_text(writer->model->sources, at);
    return at.start ? arena_copy_text(writer->book->arena, text.bytes, text.length) : NULL;
}

static void add_part(Writer *writer, size_t id) {
    const Model *model = writer->model;
    const Part *part = &model->parts[id];
    put_text(writer->out, "kind", part_word(part->kind));
    put_text(writer->out, "name", part->entity.name);
    put_text(writer->out, "label", part->entity.label);
    put_text(writer->out, "doc", part->entity.doc);
    put_text(writer->out, "group", text_or_null(writer, part->group_at));
    put_number(writer->out, "up", part->parent == NO_PART ? 0 : id - part->parent);
    put_number(writer->out, "shape", part->kind == PART_SHAPE ? model->parts[id].shapes.first : 0);
}

static void put_records(Writer *writer, const char *key, size_t count, RecordWriter *add_record) {
    put_key(writer->out, key);
    buffer_add_char(writer->out, '[');
    for (size_t id = 0; id < count && book_has_room(writer->book); id++) {
        put_comma(writer->out);
        buffer_add_char(writer->out, '{');
        add_record(writer, id);
        buffer_add_char(writer->out, '}');
    }
    buffer_add_char(writer->out, ']');
}

static void add_barrier(Writer *writer, size_t id) {
    put_number(writer->out, "reasons", writer->barriers.items[id].reasons);
    put_number(writer->out, "edits", writer->barriers.items[id].edits);
}

static Writer start_writer(Book *book) {
    const Model *model = book->model;
    size_t widest = model->layer_count + model->group_count + model->body_count;
    Writer writer = {.book = book,
                     .model = model,
                     .out = book->out,
                     .groups_in_use = bits_new(book->arena, words_for(model->group_count)),
                     .mrcas = bits_new(book->arena, words_for(model->group_count)),
                     .row = NEW_ARRAY(book->arena, uint32_t, widest),
                     .barrier_numbers = {.arena = book->arena}};
    LIST_ADD(book->arena, writer.barriers, (Barrier){0, 0});
    for (size_t id = 1; id < model->shape_count; id++) {
        bits_add(writer.groups_in_use, model->shapes[id].group);
    }
    writer.ruling_rows = keep_rulings(book);
    return writer;
}

bool add_report_data(Buffer *out, const Solution *solution) {
    const Model *model = solution->model;
    Book book = book_start(out, solution);
    Writer writer = start_writer(&book);
    buffer_add(out, "{\"fingerprint\":\"0x");
    buffer_add_hex(out, solution->fingerprint, 16);
    buffer_add_char(out, '"');
    put_text(out, "file", portable_path(model, root_path(model)));
    put_numbers(out, "parentsFirst", model->parents_first + 1, model->group_count - 1);
    advise_parting_shapes(&book.story);
    put_passage(&writer, "parting");
    tell(&book.story, NOWHERE, "this page has no room for the path up: 'layerc explain' shows it");
    put_passage(&writer, "noPath");
    put_records(&writer, "layers", model->layer_count, add_layer);
    put_records(&writer, "sets", model->set_count, add_set);
    put_records(&writer, "groups", model->group_count, add_group);
    put_records(&writer, "shapes", model->shape_count, add_shape);
    put_records(&writer, "bodies", model->body_count, add_body);
    put_records(&writer, "prefabs", model->prefab_count, add_prefab);
    put_records(&writer, "parts", model->part_count, add_part);
    put_records(&writer, "barriers", writer.barriers.count, add_barrier);
    if (!book_has_room(&book)) {
        return false;
    }
    add_pools(&book);
    buffer_add_char(out, '}');
    return true;
}
