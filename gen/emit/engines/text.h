/* The text of an engine's header, as templates. */
#ifndef EMIT_ENGINES_TEXT_H
#define EMIT_ENGINES_TEXT_H

extern const char engine_opening[], engine_rules[], engine_word_filters[], engine_conversion[],
    engine_id_filters[], engine_adapter_types[], engine_install[], engine_adapter_verbs[];

#endif
