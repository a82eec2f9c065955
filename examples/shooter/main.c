/* shooter RULES LEVEL PICTURE: plays a match with no window, by commands on standard input. */
#include "layerc_compiler.h"
#include "picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 7 };

static Match match;
static layerc_rules *loaded;

/* Reads a line, less any comment, and returns how many words it has; or -1 at the end. */
static int read_words(FILE *in, char *words[MAX_WORDS]) {
    static char line[256];
    int count = 0;
    if (!fgets(line, sizeof line, in)) {
        return -1;
    }
    line[strcspn(line, "#")] = '\0';
    for (char *word = strtok(line, " \t\r\n"); word && count < MAX_WORDS;
         word = strtok(NULL, " \t\r\n")) {
        words[count++] = word;
    }
    return count;
}

/* `words` are a team, or "-" for none, and a layer. */
static bool read_object(char **words, layerc_object *object) {
    int team = layerc_find_group(shooter_layer_rules(), words[0]);  /* glue */
    int layer = layerc_find_layer(shooter_layer_rules(), words[1]); /* glue */
    *object = (layerc_object){.layer = (uint16_t)layer, .group = (uint16_t)(team > 0 ? team : 0)};
    return layer >= 0 && (team > 0 || strcmp(words[0], "-") == 0);
}

/* Each soldier owns his shots. A turret, its range and its shots belong to the team's builder. */
static bool add_thing(char **words, uint32_t line) {
    layerc_object object;
    Point at = {strtof(words[2], NULL), strtof(words[3], NULL)};
    Point half = {strtof(words[4], NULL), strtof(words[5], NULL)};
    if (!read_object(words, &object) || !(half.x > 0 && half.y >= 0)) {
        return false;
    }
    if (object.layer == SHOOTER_LAYER_SOLDIER) {
        object.owner = SHOOTER_NUM_GROUPS + line;
    } else if (object.layer == SHOOTER_LAYER_TURRET || object.layer == SHOOTER_LAYER_RANGE) {
        object.owner = object.group;
    }
    return spawn(&match, object, at, half) != NULL;
}

static bool load_level(const char *path) {
    char *words[MAX_WORDS];
    FILE *in = fopen(path, "r");
    if (!in) {
        perror(path);
        return false;
    }
    int count = 0;
    uint32_t line = 0;
    while (count == 0 || (count == 6 && add_thing(words, line))) {
        count = read_words(in, words);
        line++;
    }
    if (count >= 0) {
        fprintf(stderr, "%s:%u: expected TEAM LAYER X Y HALF_WIDTH HALF_HEIGHT\n", path,
                (unsigned)line);
    }
    fclose(in);
    return count < 0;
}

/* A file with an error leaves the match as it was. */
static void watch_rules(const char *path) {
    static char reported[1024];
    char errors[sizeof reported];
    const layerc_rules *old = ENGINE(get_rules)(&match.adapter);            /* glue */
    layerc_rules *fresh = layerc_compile(path, old, errors, sizeof errors); /* glue */
    if (strcmp(errors, reported) != 0) {
        fputs(memcpy(reported, errors, sizeof errors), stdout);
    }
    if (fresh && layerc_rules_fingerprint(fresh) != layerc_rules_fingerprint(old) && /* glue */
        ENGINE(reload)(&match.adapter, fresh)) {
        puts("the rules have changed");
        layerc_free(loaded); /* glue */
        loaded = fresh;
    } else {
        layerc_free(fresh); /* glue */
    }
}

static void play(const char *rules, long seconds) {
    const Tally *tally = &match.tally;
    match.tally = (Tally){0};
    for (; seconds > 0; seconds--) {
        watch_rules(rules);
        for (int step = 0; step < STEPS_A_SECOND; step++) {
            play_step(&match);
        }
    }
    printf("%d hits, %d friendly, %d blocked, %d kills, %d heals, %d pickups, %d captures\n",
           tally->hits, tally->friendly_hits, tally->blocked, tally->kills, tally->heals,
           tally->pickups, tally->captures);
}

/* The first live thing of that team and layer, besides `other`. */
static const Thing *find_thing(char **words, const Thing *other) {
    layerc_object wanted;
    bool is_known = read_object(words, &wanted);
    for (const Thing *thing = match.things; is_known && thing < match.things + MAX_THINGS;
         thing++) {
        if (thing->life == ALIVE && thing != other && thing->object.layer == wanted.layer &&
            thing->object.group == wanted.group) {
            return thing;
        }
    }
    return NULL;
}

static void say_why(char **words) {
    char line[256] = "there are no such things now";
    const Thing *a = find_thing(words, NULL);
    const Thing *b = find_thing(words + 2, a);
    if (a && b) {
        ENGINE(why)(&match.adapter, a->shape, b->shape, line, sizeof line);
    }
    puts(line);
}

static void obey(const char *rules, char **words, int count) {
    if (count == 2 && strcmp(words[0], "play") == 0) {
        play(rules, strtol(words[1], NULL, 10));
    } else if (count == 2 && strcmp(words[0], "friendly_fire") == 0) {
        bool is_on = strcmp(words[1], "on") == 0;
        ENGINE(set_options)(&match.adapter, is_on ? SHOOTER_OPTION_FRIENDLY_FIRE : 0);
    } else if (count == 5 && strcmp(words[0], "why") == 0) {
        say_why(words + 1);
    } else if (count > 0) {
        puts("commands: play SECONDS, friendly_fire on|off, why TEAM LAYER TEAM LAYER");
    }
    fflush(stdout);
}

int main(int argc, char **argv) {
    char *words[MAX_WORDS];
    if (argc != 4) {
        fputs("usage: shooter RULES LEVEL PICTURE < COMMANDS\n", stderr);
        return 2;
    }
    open_match(&match);
    bool is_good = load_level(argv[2]);
    for (int count; is_good && (count = read_words(stdin, words)) >= 0;) {
        obey(argv[1], words, count);
    }
    if (is_good && !save_picture(&match, argv[3])) {
        perror(argv[3]);
        is_good = false;
    }
    if (!close_match(&match)) {
        fputs("a zone has lost count of its soldiers\n", stderr);
        is_good = false;
    }
    layerc_free(loaded);
    return is_good ? 0 : 1;
}
