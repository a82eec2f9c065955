/* The back end for Rust. */
#ifndef EMIT_RUST_RUST_H
#define EMIT_RUST_RUST_H

#include "emit/backend/language.h"

extern const Language rust_language;

#endif
