/* All that there is to say about one question, before any of it is put into words. */
#ifndef EXPLAIN_FINDINGS_H
#define EXPLAIN_FINDINGS_H

#include "explain/joints.h"
#include "explain/ruling.h"
#include "explain/situations.h"
#include "solve/question.h"

typedef struct {
    const Solution *solution;
    Question question;
    layerc_interaction answer;
    /* What the edits are to give. It starts as what was most likely meant, and may be set to any
     * other value but `answer`. */
    layerc_interaction wanted;

    bool together, same_body;
    JointMatches joints;
    size_t mrca;

    bool by_teams; /* their declared teams give the kinship, and rules ask about it */
    Situation situation;
    LayerPair layers;
    Ruling ruling;

    /* The same once the edits to groups are made, which may take a shape out of its team. */
    Situation edited_situation;
    Ruling edited_ruling;
} Findings;

Findings investigate(Arena *arena, const Solution *solution, Question question);

/* "in one instance" or "in two instances"; NULL unless they are shapes of one prefab. */
const char *instance_remark(const Findings *found);

/* As a rule would name it, with a space in front: " if same team"; or "" for the default. */
const char *situation_text(Arena *arena, const Model *model, Situation situation);

#endif
