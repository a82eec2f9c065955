// The adapter borrows pre-solve events, and the game's callback must not notice.
#include "quirks_box2d3.h"
#include "expect.h"

#include <initializer_list>

namespace {

// A box that rests on a floor.
struct Stack {
    Stack() {
        b2WorldDef def = b2DefaultWorldDef();
        world = b2CreateWorld(&def);
        quirks_box2d3_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](b2ShapeId shape, void *) {
            return static_cast<layerc_object *>(b2Shape_GetUserData(shape));
        };
        hooks.pre_solve = [](b2ShapeId, b2ShapeId, b2Manifold *, void *self) {
            return static_cast<Stack *>(self)->was_asked = true;
        };
        quirks_box2d3_install(&adapter, world, &hooks);
        add(0, false);
    }

    ~Stack() {
        b2DestroyWorld(world);
    }

    b2ShapeId add(int level, bool wants_events) {
        b2BodyDef body = b2DefaultBodyDef();
        body.type = level ? b2_dynamicBody : b2_staticBody;
        body.position.y = 2 * static_cast<float>(level);
        b2ShapeDef def = b2DefaultShapeDef();
        def.userData = &objects[level];
        def.enablePreSolveEvents = wants_events;
        b2Polygon box = b2MakeBox(1, 1);
        b2ShapeId shape = b2CreatePolygonShape(b2CreateBody(world, &body), &def, &box);
        quirks_box2d3_set_object(&adapter, shape, on(QUIRKS_LAYER_SOLID));
        return shape;
    }

    bool asks_game_as(b2ShapeId shape, uint16_t layer) {
        quirks_box2d3_set_object(&adapter, shape, on(layer));
        was_asked = false;
        b2World_Step(world, 0.001F, 4);
        return was_asked;
    }

    b2WorldId world;
    quirks_box2d3_adapter adapter = {};
    layerc_object objects[2] = {};
    bool was_asked = false;
};

} // namespace

int main() {
    Stack stack;
    for (bool wants : {false, true}) {
        b2ShapeId box = stack.add(1, wants);
        expect(stack.asks_game_as(box, QUIRKS_LAYER_SOLID) == wants, "a new shape has its wish");
        expect(!stack.asks_game_as(box, QUIRKS_LAYER_WATER), "a fluid pair is not the game's");
        expect(stack.asks_game_as(box, QUIRKS_LAYER_SOLID) == wants, "a former fluid has its wish");
        expect(b2Shape_ArePreSolveEventsEnabled(box) == wants, "the flag is as the game left it");
        expect(stack.asks_game_as(box, QUIRKS_LAYER_FENCE) == wants, "a solid sensor has its wish");
        // The next shape takes its index, while its events are borrowed.
        b2DestroyBody(b2Shape_GetBody(box));
    }
    return failures;
}
