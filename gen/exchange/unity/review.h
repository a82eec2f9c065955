/* What to tell the user before an export to Unity. */
#ifndef EXCHANGE_UNITY_REVIEW_H
#define EXCHANGE_UNITY_REVIEW_H

#include "exchange/unity/export.h"

/* Names and numbers that would harm the project. Some are errors. */
void review_slots(Job *job, const Export *plan);

/* Whether these look like the rules of another project. */
void review_whole_renaming(Job *job, const Export *plan);

/* What the rules say and Unity's matrix cannot. */
void review_what_is_lost(Job *job, const Export *plan);

#endif
