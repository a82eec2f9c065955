/* Answers a question by the seven steps of the outcome. */
#include "solve/question.h"

const Entity *subject_entity(const Model *model, Subject subject) {
    return subject.is_shape ? &model->shapes[subject.id].entity : &model->layers[subject.id].entity;
}

size_t subject_layer(const Model *model, Subject subject) {
    return subject.is_shape ? model->shapes[subject.id].layer : subject.id;
}

unsigned subject_flags(const Model *model, Subject subject) {
    return subject.is_shape ? model->shapes[subject.id].flags : 0;
}

size_t subject_group(const Model *model, Subject subject) {
    return subject.is_shape ? model->shapes[subject.id].group : 0;
}

bool are_in_one_instance(const Model *model, Question question) {
    return question.a.is_shape && question.b.is_shape && !question.apart &&
           question.a.id != question.b.id &&
           model->shapes[question.a.id].prefab == model->shapes[question.b.id].prefab;
}

Situation question_situation(const Model *model, Question question) {
    Kinship declared =
        group_kinship(model, subject_group(model, question.a), subject_group(model, question.b));
    return named_situation(question.condition, (Situation){declared, model->default_options});
}

layerc_interaction answer_by_layers(const Solution *solution, Question question) {
    const Model *model = solution->model;
    return (question.one_way ? layer_response : layer_outcome_in)(
        solution, question_situation(model, question), subject_layer(model, question.a),
        subject_layer(model, question.b),
        subject_flags(model, question.a) | subject_flags(model, question.b));
}

layerc_interaction answer(const Solution *solution, Question question) {
    bool passes = question.a.is_shape && question.b.is_shape &&
                  shapes_pass_through(solution, question.a.id, question.b.id,
                                      !are_in_one_instance(solution->model, question));
    return passes ? LAYERC_NONE : answer_by_layers(solution, question);
}
