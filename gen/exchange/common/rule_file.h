/* Writes what an importer has found as a short rule file that passes `check --strict`. */
#ifndef EXCHANGE_COMMON_RULE_FILE_H
#define EXCHANGE_COMMON_RULE_FILE_H

#include "base/buffer.h"
#include "exchange/common/import_matrix.h"

void write_rule_file(Buffer *out, const ImportMatrix *matrix);

#endif
