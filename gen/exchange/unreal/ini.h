/* The arrays of [/Script/Engine.CollisionProfile], as Unreal builds them: each line of a config
 * file adds a value to an array, removes one, or empties the array. */
#ifndef EXCHANGE_UNREAL_INI_H
#define EXCHANGE_UNREAL_INI_H

#include "exchange/common/project_file.h"

#define COLLISION_SECTION "[/Script/Engine.CollisionProfile]"

/* Text, or a list in parentheses. A struct is a list whose items have names. */
typedef struct IniValue IniValue;
struct IniValue {
    Text name; /* before its '=', or empty */
    Span at;   /* with its quotes or parentheses, and without its name */
    bool is_list;
    const char *text; /* without quotes and escapes; "" for a list */
    const IniValue *first, *next;
};

typedef enum { ARRAY_PROFILES, ARRAY_EDITS, ARRAY_CHANNELS, ARRAY_REDIRECTS, ARRAY_COUNT } IniArray;

typedef struct {
    const IniValue *value;
    bool is_built_in;
    LIST(uint32_t) repeats; /* where later lines add the same text, to no effect */
} IniEntry;

typedef struct {
    LIST(IniEntry) arrays[ARRAY_COUNT];
    Span section_end; /* the end of the section's last setting in the last file read, or NOWHERE */
} IniSection;

/* Lays a file over what `section` holds already. */
bool read_ini(Job *job, const SourceFile *file, bool is_built_in, IniSection *section,
              Fault *fault);

const char *array_key(IniArray array);

/* The last item of that name in any letter case, or NULL. */
const IniValue *ini_field(const IniValue *value, const char *name);

/* Its text, or "" if it is not there. */
const char *ini_field_text(const IniValue *value, const char *name);

/* Unreal's names ignore letter case. */
static inline bool same_name(const char *a, const char *b) {
    return text_equals_folded(text_of(a), text_of(b));
}

#endif
