/* Writes the picture, in the level's own metres. */
#include "picture.h"

#include <stdio.h>

static const char *const colours[SHOOTER_NUM_GROUPS] = {[LAYERC_NO_GROUP] = "#6b7280",
                                                        [SHOOTER_GROUP_RED] = "#dc2626",
                                                        [SHOOTER_GROUP_BLUE] = "#2563eb",
                                                        [SHOOTER_GROUP_GREEN] = "#16a34a",
                                                        [SHOOTER_GROUP_GOLD] = "#ca8a04"};

static void draw_thing(FILE *out, const Thing *thing) {
    unsigned layer = thing->object.layer;
    const char *colour = colours[thing->object.group];
    Point at = position_of(thing->shape);
    Point half = thing->half;
    if (half.y == 0) {
        fprintf(out, "<circle cx='%.2f' cy='%.2f' r='%.2f' fill='%s'/>\n", at.x, -at.y, half.x,
                colour);
        return;
    }
    bool is_zone = shooter_in_set(SHOOTER_SET_ZONES, layer);
    double opacity = layer == SHOOTER_LAYER_RANGE ? 0.05 : is_zone ? 0.2 : 1;
    fprintf(out, "<rect x='%.2f' y='%.2f' width='%.2f' height='%.2f' fill='%s' opacity='%.2f'/>\n",
            at.x - half.x, -at.y - half.y, 2 * half.x, 2 * half.y, colour, opacity);
    if (layer != SHOOTER_LAYER_WALL) {
        fprintf(out, "<text x='%.2f' y='%.2f'>%s</text>\n", at.x, -at.y + half.y + 0.4,
                shooter_layer_name(layer));
    }
}

bool save_picture(const Match *match, const char *path) {
    FILE *out = fopen(path, "w");
    if (!out) {
        return false;
    }
    fputs("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-15 -10 30 21.5' width='900' "
          "font-family='sans-serif' font-size='0.42' text-anchor='middle'>\n"
          "<title>A match of four teams</title>\n"
          "<rect x='-15' y='-10' width='30' height='21.5' fill='#f8fafc'/>\n",
          out);
    for (const Hit *hit = match->hits; hit < match->hits + match->hit_count; hit++) {
        fprintf(out, "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='%s'/>\n",
                hit->from.x, -hit->from.y, hit->to.x, -hit->to.y,
                hit->is_friendly ? "black" : colours[hit->team],
                hit->is_friendly ? "0.07" : "0.02");
    }
    for (const Thing *thing = match->things; thing < match->things + MAX_THINGS; thing++) {
        if (thing->life == ALIVE) {
            draw_thing(out, thing);
        }
    }
    for (unsigned team = 1; team < SHOOTER_NUM_GROUPS; team++) {
        fprintf(out, "<text x='%d' y='11' font-size='0.6' fill='%s'>%s held %d s</text>\n",
                7 * (int)team - 17, colours[team], shooter_group_name(team),
                match->scores[team] / STEPS_A_SECOND);
    }
    fputs("</svg>\n", out);
    bool failed = ferror(out) != 0;
    return fclose(out) == 0 && !failed;
}
