/* Category and mask bits, as the templates of a back end need them. */
#ifndef EMIT_BACKEND_FILTERS_H
#define EMIT_BACKEND_FILTERS_H

#include "base/template.h"
#include "emit/backend/language.h"
#include "solve/solution.h"

/* `%each filter.count` goes through the layers' filters and then the teams', and `%each
 * query.count` through the sets'. Returns false after reporting errors. */
bool bind_filters(Job *job, Bindings *bindings, const Language *language, const Solution *solution,
                  const Engine *engine);

#endif
