/* Writes a Unity project's layers and matrix as a rule file. */
#ifndef EXCHANGE_UNITY_IMPORT_H
#define EXCHANGE_UNITY_IMPORT_H

#include "exchange/unity/project.h"

/* Returns false after reporting what a rule file cannot hold. */
bool check_importable(Job *job, const Project *project);

void write_rule_file(Buffer *out, const Project *project);

#endif
