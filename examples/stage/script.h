/* Input from the command line, at 60 frames a second. */
#ifndef EXAMPLES_SCRIPT_H
#define EXAMPLES_SCRIPT_H

#include "stage/stage.h"

typedef struct stage_script {
    char **steps; /* those to come, and then NULL */
    stage_input held;
    long frames_left;
} stage_script;

/* False at the end. A step that makes no sense ends the program. */
bool script_next(stage_script *script, stage_input *input);

#endif
