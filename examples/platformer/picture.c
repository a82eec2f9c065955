/* Writes the shapes of the scene as SVG. */
#include "picture.h"

#define PIXELS 50.0 /* in a metre */

static const char *colour_of(const Thing *thing) {
    static const char *const colours[PLATFORMER_NUM_LAYERS] = {
        [PLATFORMER_LAYER_GROUND] = "#6b7280", [PLATFORMER_LAYER_PLATFORM] = "#16a34a",
        [PLATFORMER_LAYER_HERO] = "#2563eb",   [PLATFORMER_LAYER_SLIPPING_HERO] = "#2563eb",
        [PLATFORMER_LAYER_CRATE] = "#b45309",  [PLATFORMER_LAYER_LIMB] = "#9333ea",
        [PLATFORMER_LAYER_SHOT] = "#dc2626",   [PLATFORMER_LAYER_COIN] = "#eab308",
        [PLATFORMER_LAYER_WATER] = "#bae6fd",
    };
    return thing->object.instance == 2 ? "#db2777" : colours[thing->object.layer];
}

/* A collected coin is left as a ring. */
static void draw_thing(FILE *out, const Thing *thing) {
    cpVect at = cpvmult(cpBodyGetPosition(thing->body), PIXELS);
    cpVect half = cpvmult(thing->half, PIXELS);
    cpFloat radius = thing->is_box ? 0 : half.x;
    fprintf(out,
            "<rect transform='translate(%.1f %.1f) rotate(%.0f)' x='%.1f' y='%.1f' width='%.1f' "
            "height='%.1f' rx='%.1f' fill='%s' stroke='%s'/>\n",
            at.x, -at.y, cpBodyGetAngle(thing->body) * -180 / CP_PI, -half.x, -half.y - radius,
            2 * half.x, 2 * (half.y + radius), radius,
            thing->is_collected ? "none" : colour_of(thing),
            thing->object.layer == PLATFORMER_LAYER_LIMB ? "white" : colour_of(thing));
}

static void draw_trail(FILE *out, const Thing *thing) {
    fprintf(out,
            "<polyline fill='none' stroke='%s' stroke-width='2' stroke-dasharray='5 4' points='",
            colour_of(thing));
    for (int step = thing->first_step; step < STEPS; step += 4) {
        fprintf(out, "%.0f,%.0f ", thing->trail[step].x * PIXELS, -thing->trail[step].y * PIXELS);
    }
    fputs("'/>\n", out);
}

static void draw_labels(FILE *out) {
    static const struct {
        cpVect at;
        const char *text;
    } labels[] = {
        {{2.4, 4.4}, "coins: a sensor"},
        {{3.1, 1.7}, "one-way platform"},
        {{6.6, 3.8}, "the shot starts inside the hero"},
        {{10.5, -1.3}, "water: a fluid"},
        {{15.5, 1.6}, "two ragdolls of one prefab"},
    };
    for (size_t i = 0; i < sizeof labels / sizeof *labels; i++) {
        fprintf(out, "<text x='%.0f' y='%.0f'>%s</text>\n", labels[i].at.x * PIXELS,
                -labels[i].at.y * PIXELS, labels[i].text);
    }
}

bool save_picture(const Level *level, const char *path) {
    FILE *out = fopen(path, "w");
    if (!out) {
        return false;
    }
    fputs("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 -250 900 375' width='900' "
          "font-family='sans-serif' font-size='14' text-anchor='middle'>\n"
          "<title>Six seconds of a platformer</title>\n"
          "<rect y='-250' width='900' height='375' fill='#f8fafc'/>\n",
          out);
    for (int i = 0; i < level->thing_count; i++) {
        draw_thing(out, &level->things[i]);
    }
    draw_trail(out, level->hero);
    draw_trail(out, level->shot);
    draw_trail(out, level->crate);
    draw_labels(out);
    fputs("</svg>\n", out);
    bool failed = ferror(out) != 0;
    return fclose(out) == 0 && !failed;
}
