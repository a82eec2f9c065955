/* Tells Make and Ninja which files the output was made from. */
#ifndef EMIT_C_DEPFILE_H
#define EMIT_C_DEPFILE_H

#include "host/outputs.h"

/* Returns false after reporting a path that the format cannot hold. */
bool emit_depfile(Job *job, Buffer *out, const Output *outputs, size_t count);

/* For Output.recognise. */
bool is_our_depfile(Text opening, Text contents);

#endif
