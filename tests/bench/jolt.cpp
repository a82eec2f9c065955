// Jolt's own table, built with the flags that its package asks for.
#include "race.h"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>

void add_jolt(std::vector<Contender> &contenders, const Pairs &pairs, const uint16_t *masks) {
    using JPH::ObjectLayer;
    JPH::RegisterDefaultAllocator();
    static JPH::ObjectLayerPairFilterTable table(32);
    for (ObjectLayer a = 0; a < 32; a++) {
        for (ObjectLayer b = 0; b < 32; b++) {
            if (masks_collide(masks, a, b)) {
                table.EnableCollision(a, b);
            }
        }
    }
    // Jolt's broad phase knows only the base class, so the compiler must not see through this.
    const JPH::ObjectLayerPairFilter *volatile hidden = &table;
    const JPH::ObjectLayerPairFilter *filter = hidden;
    contenders.push_back(
        contender("jolt", pairs, [filter](ObjectLayer a, uint32_t, ObjectLayer b, uint32_t) {
            return filter->ShouldCollide(a, b);
        }));
    contenders.push_back(
        contender("jolt inlined", pairs, [](ObjectLayer a, uint32_t, ObjectLayer b, uint32_t) {
            return table.ShouldCollide(a, b);
        }));
}
