/* Godot 3's classes and rule were seen in 3.2.3. Godot 4's rule is that of its source, and is the
 * same in its own 2D and 3D physics and in its Jolt module. */
#include "exchange/godot/physics.h"

#include "exchange/godot/reader.h"

const char *const godot_word_keys[WORD_COUNT] = {"collision_layer", "collision_mask"};

static const NodeClass classes[] = {
    {"StaticBody", "StaticBody2D", .role = ROLE_STATIC},
    {"AnimatableBody", "AnimatableBody2D", .role = ROLE_STATIC},
    {"GridMap", NULL, .role = ROLE_STATIC},
    {NULL, "TileMap", ROLE_STATIC, .has_tiles = true},
    {NULL, "TileMapLayer", ROLE_STATIC, .has_tiles = true},
    {"CSGBox", NULL, ROLE_STATIC, .starts_without_collision = true},
    {"CSGCombiner", NULL, ROLE_STATIC, .starts_without_collision = true},
    {"CSGCylinder", NULL, ROLE_STATIC, .starts_without_collision = true},
    {"CSGMesh", NULL, ROLE_STATIC, .starts_without_collision = true},
    {"CSGPolygon", NULL, ROLE_STATIC, .starts_without_collision = true},
    {"CSGSphere", NULL, ROLE_STATIC, .starts_without_collision = true},
    {"CSGTorus", NULL, ROLE_STATIC, .starts_without_collision = true},
    {"RigidBody", "RigidBody2D", .role = ROLE_BODY},
    {"KinematicBody", "KinematicBody2D", .role = ROLE_BODY},
    {"CharacterBody", "CharacterBody2D", .role = ROLE_BODY},
    {"PhysicalBone", "PhysicalBone2D", .role = ROLE_BODY},
    {"VehicleBody", NULL, .role = ROLE_BODY},
    {"SoftBody", NULL, .role = ROLE_BODY},
    {"Area", "Area2D", .role = ROLE_AREA},
    {"RayCast", "RayCast2D", .role = ROLE_RAY},
    {"ShapeCast", "ShapeCast2D", .role = ROLE_RAY},
    {"SpringArm", NULL, .role = ROLE_RAY},
    {"ClippedCamera", NULL, .role = ROLE_RAY},
};

static bool is_called(Text type, const char *name, const char *optional_suffix) {
    if (!name || type.length == 0 || type.bytes[0] != name[0] || !take_prefix(&type, name)) {
        return false;
    }
    take_prefix(&type, optional_suffix);
    return type.length == 0;
}

const NodeClass *find_node_class(Text type, Dimension *dimension) {
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        bool is_2d = is_called(type, classes[i].name_2d, "");
        if (is_2d || is_called(type, classes[i].name_3d, "3D")) {
            *dimension = is_2d ? DIMENSION_2D : DIMENSION_3D;
            return &classes[i];
        }
    }
    return NULL;
}

unsigned find_switch(Text key) {
    static const struct {
        const char *key;
        unsigned bit;
    } switches[] = {
        {"monitoring", SWITCH_MONITORING},           {"monitorable", SWITCH_MONITORABLE},
        {"collide_with_areas", SWITCH_HITS_AREAS},   {"clip_to_areas", SWITCH_HITS_AREAS},
        {"collide_with_bodies", SWITCH_HITS_BODIES}, {"clip_to_bodies", SWITCH_HITS_BODIES},
        {"use_collision", SWITCH_HAS_COLLISION},     {"collision_enabled", SWITCH_HAS_COLLISION},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (is_called(key, switches[i].key, "")) {
            return switches[i].bit;
        }
    }
    return 0;
}

NodeFilter default_filter(NodeRole role) {
    return (NodeFilter){role,
                        SWITCH_MONITORING | SWITCH_MONITORABLE | SWITCH_HITS_BODIES |
                            SWITCH_HAS_COLLISION,
                        {role == ROLE_RAY ? 0 : 1, 1}};
}

layerc_interaction godot_response(GodotVersion version, NodeFilter a, NodeFilter b) {
    bool is_area = b.role == ROLE_AREA;
    bool sees = (a.words[MASK] & b.words[CATEGORY]) != 0;
    bool meets = sees || (version == GODOT_3 && (b.words[MASK] & a.words[CATEGORY]) != 0);
    if (b.role == ROLE_RAY || a.role == ROLE_STATIC) {
        return LAYERC_NONE;
    }
    if (a.role == ROLE_RAY) {
        bool looks = (a.switches & (is_area ? SWITCH_HITS_AREAS : SWITCH_HITS_BODIES)) != 0;
        return sees && looks ? LAYERC_COLLISION : LAYERC_NONE;
    }
    if (a.role == ROLE_BODY) {
        return meets && !is_area ? LAYERC_COLLISION : LAYERC_NONE;
    }
    bool looks =
        (a.switches & SWITCH_MONITORING) && (!is_area || (b.switches & SWITCH_MONITORABLE));
    return meets && looks ? LAYERC_SENSOR : LAYERC_NONE;
}
