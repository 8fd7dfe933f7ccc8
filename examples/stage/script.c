#include "stage/script.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FRAMES_PER_SECOND 60.0
#define LONGEST_STEP 3600.0

static bool read_click(const char *place, stage_input *input)
{
    char *end;
    input->clicked = true;
    input->cursor.x = (int)strtol(place, &end, 10);
    if (*end != ',') return false;
    input->cursor.y = (int)strtol(end + 1, &end, 10);
    return !*end;
}

static bool read_word(const char *word, stage_input *input)
{
    if (strncmp(word, "click@", 6) == 0) return read_click(word + 6, input);
    int x = !strcmp(word, "right") - !strcmp(word, "left"), y = !strcmp(word, "down") - !strcmp(word, "up");
    int key = !strcmp(word, "tab") ? '\t' : !strcmp(word, "space") ? ' ' : word[1] ? 0 : word[0];
    input->arrows.x += x;
    input->arrows.y += y;
    input->space |= key == ' ';
    if (key) input->key = key;
    return x || y || key || !strcmp(word, "wait");
}

static bool read_step(const char *step, stage_script *script)
{
    char words[128], *end;
    snprintf(words, sizeof words, "%s", step);
    char *colon = strchr(words, ':');
    if (!colon) return false;
    *colon = 0;
    double seconds = strtod(colon + 1, &end);
    if (*end || !(seconds >= 0 && seconds <= LONGEST_STEP)) return false;
    script->frames_left = lround(fmax(seconds * FRAMES_PER_SECOND, 1));
    script->held = (stage_input){.seconds = 1 / FRAMES_PER_SECOND, .cursor = script->held.cursor};
    for (const char *word = strtok(words, "+"); word; word = strtok(NULL, "+"))
        if (!read_word(word, &script->held)) return false;
    return true;
}

bool script_next(stage_script *script, stage_input *input)
{
    if (!script->frames_left) {
        const char *step = *script->steps;
        if (!step) return false;
        script->steps++;
        if (!read_step(step, script)) {
            fprintf(stderr, "\"%s\" is no step. These are: right+space:0.5 click@400,300:3 wait:1\n", step);
            exit(2);
        }
    }
    script->frames_left--;
    *input = script->held;
    script->held.key = 0;
    script->held.clicked = false;
    return true;
}
