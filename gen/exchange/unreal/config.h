/* An Unreal project's collision channels and profiles, the engine's own included.
 *
 * A profile has one object type, which is a channel, and a response to every channel. A pair of
 * profiles gets the lower of each one's response to the other's type. */
#ifndef EXCHANGE_UNREAL_CONFIG_H
#define EXCHANGE_UNREAL_CONFIG_H

#include "exchange/unreal/ini.h"

/* Channels are numbered with the eight built-in ones first, and then ECC_GameTraceChannel1 on. */
enum {
    CHANNEL_WORLD_STATIC,
    CHANNEL_WORLD_DYNAMIC,
    CHANNEL_PAWN,
    CHANNEL_VISIBILITY,
    CHANNEL_CAMERA,
    CHANNEL_PHYSICS_BODY,
    CHANNEL_VEHICLE,
    CHANNEL_DESTRUCTIBLE,
    FIRST_CUSTOM_CHANNEL,
    END_OF_USUAL_CHANNELS = FIRST_CUSTOM_CHANNEL + 18, /* export adds none past this */
    CHANNEL_COUNT = 64
};

enum { MAX_PROFILES = 1024 };

typedef enum { RESPONSE_IGNORE, RESPONSE_OVERLAP, RESPONSE_BLOCK } ChannelResponse;

/* Flags, for the values of CollisionEnabled. */
enum { ENABLES_QUERY = 1, ENABLES_PHYSICS = 2, ENABLES_PROBE = 4 };

typedef struct {
    const char *name; /* NULL if the slot is free */
    Span at;
    bool is_trace;
    uint8_t usual; /* the response of a profile that does not list it */
} Channel;

typedef struct {
    const char *name;
    const IniEntry *entry, *edit; /* its lines in Profiles and EditProfiles; each may be NULL */
    bool is_engines;              /* by its name, though the project may repeat or change it */
    unsigned enables, type;
    uint8_t responses[CHANNEL_COUNT];
} Profile;

typedef struct {
    ProjectFile file;
    IniSection section;
    Channel channels[CHANNEL_COUNT];
    LIST(Profile) profiles;
} CollisionConfig;

/* `folder` is a project or its Config. Returns NULL after reporting errors. */
const CollisionConfig *read_collision_config(Job *job, const char *folder);

/* CHANNEL_COUNT if there is none of that name, now or before a redirect. */
unsigned find_channel(const CollisionConfig *config, const char *name);

/* The first line of EditProfiles for that name, which alone counts; or NULL. */
const IniEntry *find_edit(const CollisionConfig *config, const char *name);

/* The item of a line's CustomResponses that decides a channel, or NULL. `entry` may be NULL. */
const IniValue *listed_response(const CollisionConfig *config, const IniEntry *entry,
                                unsigned channel);

/* Works out a profile's responses from its lines. */
void resolve_responses(const CollisionConfig *config, Profile *profile);

/* What comes of two profiles, given each one's response to the other's type. */
ChannelResponse pair_response(unsigned a_enables, unsigned b_enables, unsigned a_response,
                              unsigned b_response);
ChannelResponse profile_pair(const Profile *a, const Profile *b);

static inline bool trace_finds(const Profile *profile, unsigned channel) {
    return (profile->enables & ENABLES_QUERY) && profile->responses[channel] != RESPONSE_IGNORE;
}

/* "Block", and "QueryOnly". */
const char *response_word(unsigned response);
const char *enables_word(unsigned enables);

#endif
