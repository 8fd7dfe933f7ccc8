/* Saving maps to text. In the text that a test spells out, ' stands for ". */
#ifndef KL_SUPPORT_SAVING_H
#define KL_SUPPORT_SAVING_H

#include "support/check.h"
#include <kilim/kilim.h>

/* Zeroed is empty. */
typedef struct saved_text {
    char *text;
    size_t size;
    char warnings[2048]; /* the causes, a line each */
} saved_text;

/* Replaces what `saved` held by the bytes for that path, and gives them. Fails the test where the map does not save. */
const char *save_text(saved_text *saved, const kilim_map *map, const char *path, kilim_save_options options);
void saved_text_clear(saved_text *saved);

/* Options that collect the warnings of a save. */
kilim_save_options with_warnings(saved_text *saved, kilim_save_options options);

#define assert_holds(text, part) check_holds(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_holds(text, part, false, __FILE__, __LINE__)
void check_holds(const char *text, const char *part, bool expected, const char *file, int line);

#endif
