/* Says which pairs a rule still decides, once the rules below it have had their say. */
#ifndef LSP_RULE_HOVER_H
#define LSP_RULE_HOVER_H

#include "base/buffer.h"
#include "model/model.h"

/* Adds the names of a set of layers, parted by commas. A long list is cut short. */
void add_layer_names(Buffer *out, const Model *model, const Word *layers);

/* The model has no errors. The text is Markdown that also reads well as it is. */
void describe_rule(Buffer *out, const Model *model, const Rule *rule);

#endif
