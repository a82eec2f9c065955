/* Asks the solution what each step of the outcome finds for one pair. */
#include "explain/findings.h"

#include "explain/advice.h"

static Ruling ruling_in(Arena *arena, const Model *model, LayerPair pair, Situation situation) {
    Ruling ruling = {.flags =
                         pair.flags | model->layers[pair.a].flags | model->layers[pair.b].flags,
                     .one_way = pair.one_way};
    bool has_cell = false;
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        ruling.there.of[relation] = find_decision(model, situation, relation, pair.a, pair.b);
        ruling.back.of[relation] = find_decision(model, situation, relation, pair.b, pair.a);
        has_cell |= ruling.back.of[relation].row != NULL;
    }
    if (has_cell) {
        /* A matrix may hold the pair twice. Cite the cell in a's row, as the report does. */
        Decisions *column = NEW_ARRAY(arena, Decisions, model->layer_count);
        find_row_decisions(model, situation, pair.a, TO_LAYER, column);
        ruling.back = column[pair.b];
    }
    return ruling;
}

static void look_at_bodies(Findings *found) {
    const Model *model = found->solution->model;
    const Shape *a = &model->shapes[found->question.a.id];
    const Shape *b = &model->shapes[found->question.b.id];
    found->same_body = a->body == b->body;
    if (!found->same_body) {
        found->joints = find_joints(model, joints_of_prefab(model, a->prefab), a->body, b->body);
    }
}

static void look_at_groups(Findings *found) {
    const Model *model = found->solution->model;
    Question question = found->question;
    size_t a = subject_group(model, question.a);
    size_t b = subject_group(model, question.b);
    found->mrca = group_mrca(found->solution, a, b, !found->together);
    found->by_teams = question.condition.kinship == KIN_NEUTRAL &&
                      (found->layers.kinships >> KIN_SAME_TEAM & 1) &&
                      (model->groups[a].team != 0 || model->groups[b].team != 0);

    /* Teams that no rule asks about are not worth a word, or an `if` in an edit. */
    Situation teamless = named_situation(question.condition, default_situation(model));
    found->situation = found->by_teams ? question_situation(model, question) : teamless;
    bool leaves_team = found->by_teams && advice_moves_shape(found->solution, found->mrca);
    found->edited_situation = leaves_team ? teamless : found->situation;
}

Findings investigate(Arena *arena, const Solution *solution, Question question) {
    const Model *model = solution->model;
    Findings found = {
        .solution = solution,
        .question = question,
        .answer = answer(solution, question),
        .together = are_in_one_instance(model, question),
        .layers = {subject_layer(model, question.a), subject_layer(model, question.b),
                   subject_flags(model, question.a) | subject_flags(model, question.b),
                   question.one_way, kinships_in_rules(model)}};
    if (found.together) {
        look_at_bodies(&found);
    }
    look_at_groups(&found);
    found.ruling = ruling_in(arena, model, found.layers, found.situation);
    found.edited_ruling = found.edited_situation.kinship == found.situation.kinship
                              ? found.ruling
                              : ruling_in(arena, model, found.layers, found.edited_situation);
    layerc_interaction hidden = ruling_answer(&found.edited_ruling);
    found.wanted = hidden != found.answer ? hidden : ruling_wish(&found.edited_ruling);
    return found;
}

const char *instance_remark(const Findings *found) {
    const Shape *shapes = found->solution->model->shapes;
    Subject a = found->question.a;
    Subject b = found->question.b;
    if (!a.is_shape || !b.is_shape || shapes[a.id].prefab != shapes[b.id].prefab) {
        return NULL;
    }
    return found->together ? "in one instance" : "in two instances";
}

const char *situation_text(Arena *arena, const Model *model, Situation situation) {
    return condition_text(arena, model, condition_for(model, situation));
}
