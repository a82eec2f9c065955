// Small scenes that are judged by where bodies end up, with the engine free to let them sleep.
#include "scenes.h"
#include "driver.h"

#include <cmath>
#include <deque>

namespace {

layerc_object on(uint16_t layer, uint16_t group = LAYERC_NO_GROUP) {
    layerc_object object = {};
    object.layer = layer;
    object.group = group;
    return object;
}

class Scene {
public:
    Scene(const Rules &rules, const char *title, float gravity) : name(title) {
        Setup setup;
        setup.gravity = gravity;
        setup.is_continuous = true;
        world = rules.make_world(setup);
    }

    Actor &add(layerc_object object, Point at, Point half = {0, 0, 0}) {
        Actor &actor = actors.emplace_back();
        actor.index = static_cast<int>(actors.size()) - 1;
        actor.object = object;
        actor.start = at;
        actor.half = half;
        world->add(actor);
        return actor;
    }

    // Its top is at y = 0.
    Actor &add_floor(layerc_object object) {
        return add(object, {0, -1, 0}, {4, 1, 4});
    }

    // Returns the last outcome that was reported on the way.
    layerc_interaction run(int steps) {
        layerc_interaction reported = LAYERC_NONE;
        for (int i = 0; i < steps; i++) {
            world->step();
            reported = world->reported.empty() ? reported : world->reported.begin()->second;
        }
        return reported;
    }

    void wait_for_sleep(const Actor &actor) {
        run(300);
        world->lull(actor);
        require(world->is_asleep(actor), "the ball never fell asleep, so nothing is shown");
    }

    float height(const Actor &actor) {
        return world->position(actor).y;
    }

    void require(bool holds, const char *otherwise) const {
        if (!holds) {
            throw Failure(std::string(name) + ": " + otherwise);
        }
    }

    std::deque<Actor> actors;
    std::unique_ptr<World> world;

private:
    const char *name;
};

enum class Who { ball, floor };

void sleeper_falls(const Rules &rules, const char *title, Who who, layerc_object object,
                   layerc_interaction report) {
    Scene scene(rules, title, 10);
    Actor &floor = scene.add_floor(on(SCENES_LAYER_SOLID));
    Actor &ball = scene.add(on(SCENES_LAYER_SOLID), {0, 0.5F, 0});
    scene.wait_for_sleep(ball);
    scene.require(scene.height(ball) > 0.3F, "the ball did not rest on the floor");
    scene.world->set_object(who == Who::ball ? ball : floor, object);
    scene.require(scene.run(90) == report, "the wrong outcome was reported");
    scene.require(scene.height(ball) < -5, "the ball did not fall through");
}

void sleeper_is_pushed_out(const Rules &rules, const char *title, Who who, uint16_t layer) {
    Scene scene(rules, title, 0);
    Actor &floor = scene.add_floor(on(who == Who::floor ? layer : uint16_t{SCENES_LAYER_SOLID}));
    Actor &ball =
        scene.add(on(who == Who::ball ? layer : uint16_t{SCENES_LAYER_SOLID}), {0, 0.1F, 0});
    scene.wait_for_sleep(ball);
    scene.require(std::fabs(scene.height(ball) - 0.1F) < 1e-4F, "the ball was pushed too soon");
    scene.world->set_object(who == Who::ball ? ball : floor, on(SCENES_LAYER_SOLID));
    scene.run(90);
    scene.require(scene.height(ball) > 0.3F, "the ball was not pushed out");
}

// The bystanders spread the two over more than one batch of a refresh.
void sleeping_team_mates_part(const Rules &rules) {
    Scene scene(rules, "a team stops ignoring itself", 0);
    Actor &low =
        scene.add(on(SCENES_LAYER_SOLID, SCENES_GROUP_TEAM), {0, 0, 0}, {0.5F, 0.5F, 0.5F});
    for (int i = 0; i < 1100; i++) {
        scene.add(on(SCENES_LAYER_GHOST), {10 + 2 * static_cast<float>(i), 0, 0},
                  {0.5F, 0.5F, 0.5F});
    }
    Actor &high = scene.add(on(SCENES_LAYER_SOLID, SCENES_GROUP_TEAM), {0, 0.6F, 0});
    scene.wait_for_sleep(high);
    scene.require(scene.height(high) < 0.61F, "team mates pushed each other");
    scene.world->set_ignore(SCENES_GROUP_TEAM, false);
    scene.run(90);
    scene.require(scene.height(high) - scene.height(low) > 0.8F, "they were not pushed apart");
}

void sleeping_rival_falls(const Rules &rules) {
    Scene scene(rules, "a group starts ignoring itself", 10);
    scene.add_floor(on(SCENES_LAYER_SOLID, SCENES_GROUP_RIVALS));
    Actor &ball = scene.add(on(SCENES_LAYER_SOLID, SCENES_GROUP_RIVALS), {0, 0.5F, 0});
    scene.wait_for_sleep(ball);
    scene.world->set_ignore(SCENES_GROUP_RIVALS, true);
    scene.run(90);
    scene.require(scene.height(ball) < -5, "the ball did not fall through");
}

void an_option_moves_sleepers(const Rules &rules) {
    Scene trap(rules, "an option shuts a pair", 10);
    trap.add_floor(on(SCENES_LAYER_TRAP));
    Actor &ball = trap.add(on(SCENES_LAYER_SOLID), {0, 0.5F, 0});
    trap.wait_for_sleep(ball);
    trap.world->set_options(SCENES_OPTION_SPRUNG);
    trap.run(90);
    trap.require(trap.height(ball) < -5, "the ball did not fall through");

    Scene mist(rules, "an option makes a sensor solid", 0);
    Actor &floor = mist.add_floor(on(SCENES_LAYER_MIST));
    mist.world->set_object(floor, floor.object);
    Actor &sunk = mist.add(on(SCENES_LAYER_SOLID), {0, 0.1F, 0});
    mist.wait_for_sleep(sunk);
    mist.require(mist.height(sunk) < 0.11F, "the ball was pushed too soon");
    mist.world->set_options(SCENES_OPTION_SPRUNG);
    mist.run(90);
    mist.require(mist.height(sunk) > 0.3F, "the ball was not pushed out");
}

void a_sleeper_joins_the_floors_team(const Rules &rules) {
    Scene scene(rules, "a ball joins the team of its floor", 10);
    scene.add_floor(on(SCENES_LAYER_MATE, SCENES_GROUP_RED));
    Actor &ball = scene.add(on(SCENES_LAYER_MATE, SCENES_GROUP_BLUE), {0, 0.5F, 0});
    scene.wait_for_sleep(ball);
    scene.world->set_object(ball, on(SCENES_LAYER_MATE, SCENES_GROUP_RED));
    scene.run(90);
    scene.require(scene.height(ball) < -5, "the ball did not fall through");
}

// It ends fast enough for continuous collision to have a say.
void overlaps_do_not_slow_a_fall(const Rules &rules) {
    Scene scene(rules, "a fall through a sensor and a fluid", 40);
    scene.add(on(SCENES_LAYER_ZONE), {0, -5, 0}, {2, 1, 2});
    scene.add(on(SCENES_LAYER_WATER), {0, -12, 0}, {2, 1, 2});
    Actor &ball = scene.add(on(SCENES_LAYER_SOLID), {0, 0, 0});
    Actor &unhindered = scene.add(on(SCENES_LAYER_SOLID), {9, 0, 0});
    scene.require(scene.run(36) == LAYERC_SENSOR, "the sensor was not reported");
    scene.require(scene.run(24) == LAYERC_FLUID, "the fluid was not reported");
    scene.require(std::fabs(scene.height(ball) - scene.height(unhindered)) < 1e-3F,
                  "it was slowed");
}

// The balls arrive at nearly 2 m a step, each at another point of its step. Only an engine that
// sweeps can be given a thin wall.
void overlaps_do_not_hide_a_wall(const Rules &rules, uint16_t layer, layerc_interaction report) {
    Scene scene(rules, "a sensor or fluid with a wall behind it", 40);
    float half = scene.world->sweeps() ? 0.06F : 4;
    scene.add(on(layer), {0, 0.6F, 0}, {20, 0.5F, 2});
    scene.add(on(SCENES_LAYER_SOLID), {0, -half, 0}, {20, half, 2});
    std::vector<const Actor *> balls;
    for (int i = 0; i < 8; i++) {
        auto place = static_cast<float>(i);
        balls.push_back(&scene.add(on(SCENES_LAYER_SOLID), {2 * place - 8, 160 + place / 4, 0}));
    }
    scene.require(scene.run(300) == report, "the overlap was not reported");
    for (const Actor *ball : balls) {
        scene.require(scene.height(*ball) > 0, "a ball went through the wall");
    }
}

} // namespace

void check_scenes(const Rules &rules) {
    layerc_object sensing = on(SCENES_LAYER_SOLID);
    sensing.sensor = true;
    for (Who who : {Who::ball, Who::floor}) {
        sleeper_falls(rules, "one turns to a ghost", who, on(SCENES_LAYER_GHOST), LAYERC_NONE);
        sleeper_falls(rules, "one turns to water", who, on(SCENES_LAYER_WATER), LAYERC_FLUID);
        sleeper_falls(rules, "one turns to a sensor", who, sensing, LAYERC_SENSOR);
        sleeper_is_pushed_out(rules, "a ghost turns solid", who, SCENES_LAYER_GHOST);
        sleeper_is_pushed_out(rules, "a sensor turns solid", who, SCENES_LAYER_ZONE);
    }
    sleeping_team_mates_part(rules);
    sleeping_rival_falls(rules);
    an_option_moves_sleepers(rules);
    a_sleeper_joins_the_floors_team(rules);
    overlaps_do_not_slow_a_fall(rules);
    overlaps_do_not_hide_a_wall(rules, SCENES_LAYER_ZONE, LAYERC_SENSOR);
    overlaps_do_not_hide_a_wall(rules, SCENES_LAYER_WATER, LAYERC_FLUID);
}
