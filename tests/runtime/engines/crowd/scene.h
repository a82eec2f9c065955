// What the crowd benchmark asks of an engine. The file named for each engine holds the filter
// callback that a programmer would write there by hand.
#ifndef TESTS_ENGINES_CROWD_SCENE_H
#define TESTS_ENGINES_CROWD_SCENE_H

#include "layerc.h"

#include <memory>

enum class Way { callback, filters, adapter };

constexpr float step_seconds = 1.0F / 60;

struct Planar {
    float x, y;
};

// A ball of radius 0.5 that never sleeps. The engine's user data points at it.
struct Soldier {
    layerc_object object = {};
    void *native = nullptr;
};

inline layerc_object *object_at(void *user_data) {
    return &static_cast<Soldier *>(user_data)->object;
}

inline bool are_enemies(void *a, void *b) {
    return object_at(a)->group != object_at(b)->group;
}

class Scene {
public:
    virtual ~Scene() = default;
    virtual void add(Soldier &soldier, Planar at) = 0;
    virtual Planar position(const Soldier &soldier) = 0;
    virtual void set_velocity(const Soldier &soldier, Planar velocity) = 0;
    virtual void step() = 0;
};

std::unique_ptr<Scene> make_scene(Way way);

#endif
