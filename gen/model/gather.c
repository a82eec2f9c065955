/* Copies the syntax trees of all the files into one model, entering each included file at the line
 * that first names it. Indexes within a file become indexes within the model. Names are looked up
 * afterwards, when the trees are gone. */
#include "model/builder.h"

#include "model/selection.h"

/* One file, while its statements are gone through. */
typedef struct {
    Builder *builder;
    const Program *program;
    uint32_t file;
    const Syntax *syntax;
    uint32_t star_file; /* the file whose layers its `*` means */
    uint32_t first_mention, first_matrix;
    uint32_t *group_indexes;      /* in the model, by 1 + the index in the file */
    size_t next[STATEMENT_KINDS]; /* in each of the file's lists */
    size_t next_shape;
} Reading;

/* How far the arrays that are copied file by file have been filled. */
typedef struct {
    uint32_t mentions, matrices, rows, cells;
} Filled;

static void apply_for_number(Builder *builder, Kind kind, Entity *entity, Pin pin, uint32_t run) {
    entity->is_pinned = pin.at.start != 0;
    LIST_ADD(builder->arena, builder->applicants[kind], (Applicant){entity, pin, run});
}

static Range moved_range(const Reading *reading, Range mentions) {
    return (Range){mentions.first + reading->first_mention, mentions.end + reading->first_mention};
}

static Pairing moved_pairing(const Reading *reading, Pairing pairs) {
    pairs.left.first += reading->first_mention;
    pairs.right.first += reading->first_mention;
    return pairs;
}

/* No include can stand inside a prefab, so all its parts move by as much as the last one did. */
static uint32_t moved_part(const Reading *reading, uint32_t part) {
    size_t shift = reading->builder->model->part_count - reading->next[STATEMENT_PARTS];
    return part == NO_PART ? NO_PART : (uint32_t)(part + shift);
}

static void gather_layer(Reading *reading, size_t item) {
    Builder *builder = reading->builder;
    const LayerSyntax *layer = &reading->syntax->layers.items[item];
    DeclaredLayer *declared = &builder->layers.items[builder->layers.count++];
    *declared = (DeclaredLayer){{.entity = make_entity(builder, layer->head),
                                 .flags = layer->flags,
                                 .bits = layer->bits,
                                 .bits_at = layer->bits_at},
                                moved_range(reading, layer->sets),
                                reading->file};
    apply_for_number(builder, KIND_LAYER, &declared->layer.entity, layer->pin, 1);
}

static void add_set(Builder *builder, Head head, bool is_query, DeclaredSet declared) {
    Model *model = builder->model;
    Set *set = &model->sets[model->set_count];
    *set = (Set){.entity = make_entity(builder, head), .is_query = is_query};
    builder->sets[model->set_count++] = declared;
    apply_for_number(builder, KIND_SET, &set->entity, (Pin){NOWHERE, 0}, 1);
}

static void gather_set(Reading *reading, size_t item) {
    SetSyntax set = reading->syntax->sets.items[item];
    set.members.first += reading->first_mention;
    add_set(reading->builder, set.head, set.is_query, (DeclaredSet){set.members, NO_FILE});
}

static Entity numbered_copy(Arena *arena, Entity entity, uint32_t copy) {
    entity.name = arena_format(arena, "%s_%u", entity.name, (unsigned)copy);
    entity.label = entity.label ? arena_format(arena, "%s %u", entity.label, (unsigned)copy) : NULL;
    entity.doc = copy == 0 ? entity.doc : NULL;
    return entity;
}

static void gather_group(Reading *reading, size_t item) {
    Builder *builder = reading->builder;
    Model *model = builder->model;
    const GroupSyntax *syntax = &reading->syntax->groups.items[item];
    Entity entity = make_entity(builder, syntax->head);
    uint32_t count = syntax->copies > 0 ? syntax->copies : 1;
    reading->group_indexes[item + 1] = (uint32_t)model->group_count;
    for (uint32_t copy = 0; copy < count; copy++) {
        Group *group = &model->groups[model->group_count];
        group->entity = syntax->copies > 0 ? numbered_copy(builder->arena, entity, copy) : entity;
        group->own_name = group->entity.name;
        group->ignore = syntax->ignore;
        group->parent_mentions = moved_range(reading, syntax->parents);
        builder->groups[model->group_count++] =
            (DeclaredGroup){reading->group_indexes[syntax->nested_in],
                            moved_part(reading, syntax->prefab), syntax->is_team};
        apply_for_number(builder, KIND_GROUP, &group->entity,
                         (Pin){syntax->pin.at, syntax->pin.number + copy}, copy == 0 ? count : 0);
    }
}

static void gather_part(Reading *reading, size_t item) {
    Builder *builder = reading->builder;
    Model *model = builder->model;
    const PartSyntax *syntax = &reading->syntax->parts.items[item];
    Part *part = &model->parts[model->part_count++];
    *part = (Part){.entity = make_entity(builder, syntax->head),
                   .group_at = syntax->group,
                   .parent = moved_part(reading, syntax->parent),
                   .end = moved_part(reading, syntax->end),
                   .kind = syntax->kind};
    if (part->kind == PART_SHAPE) {
        const ShapeSyntax *own = &reading->syntax->shapes.items[reading->next_shape++];
        Shape *shape = &model->shapes[model->shape_count];
        *shape = (Shape){.entity = part->entity, .flags = own->flags};
        model->shape_layers[model->shape_count++] = own->layer;
        apply_for_number(builder, KIND_SHAPE, &shape->entity, own->pin, 1);
    }
}

static void open_condition(Reading *reading, Condition *condition, ConditionSyntax syntax,
                           Pairing pairs) {
    condition->kinship = syntax.kinship;
    if (syntax.options > 0) {
        OpenCondition open = {condition, pairing_mentions(pairs).end, syntax};
        LIST_ADD(reading->builder->arena, reading->builder->conditions, open);
    }
}

static void gather_rule(Reading *reading, size_t item) {
    Model *model = reading->builder->model;
    const RuleSyntax *syntax = &reading->syntax->rules.items[item];
    Rule *rule = &model->rules[model->rule_count++];
    *rule = (Rule){.pairs = moved_pairing(reading, syntax->pairs),
                   .matrix = syntax->matrix == NO_MATRIX
                                 ? NO_MATRIX
                                 : syntax->matrix + (int32_t)reading->first_matrix,
                   .relations = syntax->relations & (unsigned)ALL_RELATIONS,
                   .holds = syntax->holds,
                   .one_way = syntax->one_way};
    open_condition(reading, &rule->condition, syntax->condition, rule->pairs);
}

static void gather_joint(Reading *reading, size_t item) {
    Model *model = reading->builder->model;
    const JointSyntax *joint = &reading->syntax->joints.items[item];
    model->joints[model->joint_count++] =
        (Joint){moved_pairing(reading, joint->pairs), moved_part(reading, joint->compound)};
}

static void gather_expectation(Reading *reading, size_t item) {
    Model *model = reading->builder->model;
    const ExpectationSyntax *syntax = &reading->syntax->expectations.items[item];
    Expectation *expectation = &model->expectations[model->expectation_count++];
    *expectation = (Expectation){.pairs = moved_pairing(reading, syntax->pairs),
                                 .apart = syntax->apart,
                                 .outcome = syntax->outcome & 3U,
                                 .one_way = syntax->one_way};
    open_condition(reading, &expectation->condition, syntax->condition, expectation->pairs);
}

static void gather_event(Reading *reading, size_t item) {
    Builder *builder = reading->builder;
    const EventSyntax *syntax = &reading->syntax->events.items[item];
    Event *event = &builder->model->events[builder->model->event_count++];
    *event = (Event){make_entity(builder, syntax->head), moved_pairing(reading, syntax->pairs)};
    apply_for_number(builder, KIND_EVENT, &event->entity, (Pin){NOWHERE, 0}, 1);
}

static void gather_option(Reading *reading, size_t item) {
    Builder *builder = reading->builder;
    const OptionSyntax *syntax = &reading->syntax->options.items[item];
    builder->options_on |= (unsigned)syntax->is_on << builder->model->option_count;
    GameOption *option = &builder->model->options[builder->model->option_count++];
    option->entity = make_entity(builder, syntax->head);
    apply_for_number(builder, KIND_OPTION, &option->entity, (Pin){NOWHERE, 0}, 1);
}

static void gather_reserved(Reading *reading, size_t item) {
    LIST_ADD(reading->builder->arena, reading->builder->reserved,
             reading->syntax->reserved.items[item]);
}

static bool has_open_star(const Model *model, const RuleFile *file) {
    for (uint32_t i = file->mentions.first; i < file->mentions.end; i++) {
        if (model->terms[i] == TERM_ALL) {
            return true;
        }
    }
    return false;
}

static void warn_if_alias_is_late(const Builder *builder, Span alias, const RuleFile *file) {
    if (job_shows_warnings(builder->job) && has_open_star(builder->model, file)) {
        report_warning(builder->job, "late-alias", alias,
                       "this file has been read already, so its '*' means every layer");
        report_note(builder->job, file->included_at, "put the 'as' on this line");
    }
}

static void gather_file(Builder *builder, const Program *program, uint32_t file, uint32_t star_file,
                        Filled *filled);

static void gather_include(Reading *reading, size_t item, Filled *filled) {
    Builder *builder = reading->builder;
    const IncludeSyntax *include = &reading->syntax->includes.items[item];
    uint32_t target = reading->program->files.items[reading->file].targets[item];
    bool has_alias = include->alias.name.start != 0;
    if (has_alias) {
        add_set(builder, include->alias, false, (DeclaredSet){.file = target});
    }
    if (target == NO_FILE) {
        return;
    }
    RuleFile *file = &builder->model->files[target];
    if (!file->source) {
        *file = (RuleFile){.included_at = include->path, .has_alias = has_alias};
        gather_file(builder, reading->program, target, has_alias ? target : reading->star_file,
                    filled);
    } else if (has_alias) {
        warn_if_alias_is_late(builder, include->alias.name, file);
    }
    LIST_ADD(builder->arena, builder->inclusions, (Inclusion){reading->file, target});
}

static void copy_mentions(Reading *reading, Filled *filled) {
    Model *model = reading->builder->model;
    const SourceFile *source = reading->syntax->file;
    reading->first_mention = filled->mentions;
    for (size_t i = 0; i < reading->syntax->mentions.count; i++, filled->mentions++) {
        Span at = reading->syntax->mentions.items[i];
        bool is_star = at.length == 1 && source->text.bytes[at.start - source->start] == '*';
        model->mentions[filled->mentions] = at;
        model->terms[filled->mentions] = is_star ? FIRST_STAR_TERM + reading->star_file : NOT_FOUND;
    }
    model->files[reading->file].mentions = (Range){reading->first_mention, filled->mentions};
}

static void copy_matrices(Reading *reading, Filled *filled) {
    Model *model = reading->builder->model;
    const Syntax *syntax = reading->syntax;
    reading->first_matrix = filled->matrices;
    for (size_t i = 0; i < syntax->matrices.count; i++) {
        Matrix matrix = syntax->matrices.items[i];
        matrix.first_column += reading->first_mention;
        matrix.first_row += filled->rows;
        model->matrices[filled->matrices++] = matrix;
    }
    for (size_t i = 0; i < syntax->rows.count; i++) {
        MatrixRow row = syntax->rows.items[i];
        row.name += reading->first_mention;
        row.first_cell += filled->cells;
        model->rows[filled->rows++] = row;
    }
    for (size_t i = 0; i < syntax->cells.count; i++) {
        model->cells[filled->cells++] = syntax->cells.items[i];
    }
}

static void gather_statement(Reading *reading, Statement statement, Filled *filled) {
    static void (*const gatherers[STATEMENT_KINDS])(Reading *, size_t) = {
        [STATEMENT_LAYERS] = gather_layer,   [STATEMENT_SETS] = gather_set,
        [STATEMENT_GROUPS] = gather_group,   [STATEMENT_PARTS] = gather_part,
        [STATEMENT_RULES] = gather_rule,     [STATEMENT_JOINTS] = gather_joint,
        [STATEMENT_EVENTS] = gather_event,   [STATEMENT_EXPECTATIONS] = gather_expectation,
        [STATEMENT_OPTIONS] = gather_option, [STATEMENT_RESERVED] = gather_reserved};
    for (unsigned i = 0; i < statement.items; i++) {
        size_t item = reading->next[statement.kind]++;
        if (statement.kind == STATEMENT_INCLUDES) {
            gather_include(reading, item, filled);
        } else {
            gatherers[statement.kind](reading, item);
        }
    }
}

static void gather_file(Builder *builder, const Program *program, uint32_t file, uint32_t star_file,
                        Filled *filled) {
    Model *model = builder->model;
    const Syntax *syntax = program->files.items[file].syntax;
    Reading reading = {
        builder,   program,
        file,      syntax,
        star_file, .group_indexes = NEW_ARRAY(builder->arena, uint32_t, syntax->groups.count + 1)};
    RuleFile *own = &model->files[file];
    own->source = syntax->file;
    own->rules.first = (uint32_t)model->rule_count;
    own->shapes.first = (uint32_t)model->shape_count;
    copy_mentions(&reading, filled);
    copy_matrices(&reading, filled);
    for (size_t i = 0; i < syntax->statements.count; i++) {
        gather_statement(&reading, syntax->statements.items[i], filled);
    }
    own->rules.end = (uint32_t)model->rule_count;
    own->shapes.end = (uint32_t)model->shape_count;
}

/* The arrays are made at their full size, as applicants point into them. */
static void make_room_for_declarations(Builder *builder, const size_t counts[KIND_COUNT]) {
    Arena *arena = builder->arena;
    Model *model = builder->model;
    builder->layers.items = NEW_ARRAY(arena, DeclaredLayer, counts[KIND_LAYER]);
    builder->sets = NEW_ARRAY(arena, DeclaredSet, counts[KIND_SET]);
    builder->groups = NEW_ARRAY(arena, DeclaredGroup, counts[KIND_GROUP] + 1);
    model->shape_layers = NEW_ARRAY(arena, Span, counts[KIND_SHAPE] + 1);
    model->sets = NEW_ARRAY(arena, Set, counts[KIND_SET]);
    model->groups = NEW_ARRAY(arena, Group, counts[KIND_GROUP] + 1);
    model->shapes = NEW_ARRAY(arena, Shape, counts[KIND_SHAPE] + 1);
    model->events = NEW_ARRAY(arena, Event, counts[KIND_EVENT] + 1);
    model->options = NEW_ARRAY(arena, GameOption, counts[KIND_OPTION]);
    model->groups[model->group_count++] = (Group){.entity.name = "", .own_name = ""};
    model->shapes[model->shape_count++] =
        (Shape){.entity.name = "", .part = NO_PART, .group_giver = NO_PART};
    model->events[model->event_count++] = (Event){.entity.name = ""};
}

static void make_room_for_statements(Builder *builder, const Program *program) {
    Syntax all = {0};
    for (size_t i = 0; i < program->files.count; i++) {
        const Syntax *syntax = program->files.items[i].syntax;
        all.mentions.count += syntax->mentions.count;
        all.parts.count += syntax->parts.count;
        all.rules.count += syntax->rules.count;
        all.matrices.count += syntax->matrices.count;
        all.rows.count += syntax->rows.count;
        all.cells.count += syntax->cells.count;
        all.joints.count += syntax->joints.count;
        all.expectations.count += syntax->expectations.count;
    }
    Arena *arena = builder->arena;
    Model *model = builder->model;
    model->file_count = program->files.count;
    model->files = NEW_ARRAY(arena, RuleFile, model->file_count);
    model->mentions = NEW_ARRAY(arena, Span, all.mentions.count);
    model->terms = NEW_ARRAY(arena, uint32_t, all.mentions.count);
    model->parts = NEW_ARRAY(arena, Part, all.parts.count + 1); /* number_parts needs one more */
    model->rules = NEW_ARRAY(arena, Rule, all.rules.count);
    model->matrices = NEW_ARRAY(arena, Matrix, all.matrices.count);
    model->rows = NEW_ARRAY(arena, MatrixRow, all.rows.count);
    model->cells = NEW_ARRAY(arena, Cell, all.cells.count);
    model->joints = NEW_ARRAY(arena, Joint, all.joints.count);
    model->expectations = NEW_ARRAY(arena, Expectation, all.expectations.count);
}

void gather_program(Builder *builder, const Program *program) {
    make_room_for_declarations(builder, program->tally.counts);
    make_room_for_statements(builder, program);
    gather_file(builder, program, 0, 0, &(Filled){0});
}
