/* Makes a Unity project of a fuzzer's input. */
#include "fuzz_project.h"

static Text settings_from_triangle(Arena *arena, Text bits) {
    Buffer out = {.arena = arena};
    buffer_add(&out, "PhysicsManager:\n  m_LayerCollisionMatrix: ");
    for (size_t byte = 0; byte < 128; byte++) {
        unsigned value = 0;
        for (size_t bit = 0; bit < 8; bit++) {
            size_t a = byte / 4;
            size_t b = byte % 4 * 8 + bit;
            size_t cell = a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a;
            unsigned source = (unsigned char)bits.bytes[(1 + cell / 8) % bits.length];
            value |= (source >> (cell % 8) & 1) << bit;
        }
        buffer_add_hex(&out, value, 2);
    }
    return buffer_text(&out);
}

void open_unity_project(Sandbox *sandbox, Text input) {
    sandbox_open(sandbox);
    sandbox_put(sandbox, "p/TagManager.asset", take_part(&input));
    Text physics = take_part(&input);
    bool is_triangle = physics.length > 0 && physics.bytes[0] == '=';
    physics = is_triangle ? settings_from_triangle(&sandbox->arena, physics) : physics;
    sandbox_put(sandbox, "p/DynamicsManager.asset", physics);
    sandbox_put(sandbox, "p/Physics2DSettings.asset", physics);
    sandbox_put(sandbox, "rules", input);
}
