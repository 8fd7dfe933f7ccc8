/* round-trip MAP OUT...: saves the map, or each level of a world, at each path, loads that and compares the two.
 * The paths must be absolute. Prints the warnings, any difference, and "same bytes" if a save in place would
 * leave the file as it is. */
#include "base/path.h"
#include "support/same_map.h"

#include <stdio.h>
#include <stdlib.h>

static void print_warning(void *user, const kilim_warning *warning)
{
    (void)user;
    printf("warning: %s\n", warning->cause);
}

/* The copy lies elsewhere, so it has to be told. */
static const char *project_of(const kilim_map *map)
{
    for (size_t i = 0; i < kilim_map_file_count(map); i++)
        if (kl_path_has_extension(kilim_map_file_at(map, i), ".tiled-project")) return kilim_map_file_at(map, i);
    return "";
}

static bool survives(const kilim_map *map, const char *path)
{
    kilim_error error;
    kilim_map *copy = kilim_map_save(map, path, &(kilim_save_options){.warn = print_warning}, &error)
                          ? kilim_map_load(path, &(kilim_load_options){.project = project_of(map)}, &error)
                          : NULL;
    if (!copy) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    map_difference difference = compare_maps(map, copy);
    kilim_map_destroy(copy);
    if (*difference.text) fprintf(stderr, "%s: %s\n", path, difference.text);
    return !*difference.text;
}

static bool matches_file(void *file, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (fgetc(file) != ((const unsigned char *)bytes)[i]) return false;
    return true;
}

static bool keeps_its_bytes(const kilim_map *map, const char *path)
{
    bool same = false;
    for (kilim_file_format format = KILIM_FORMAT_TMX; format <= KILIM_FORMAT_JSON && !same; format++) {
        FILE *file = fopen(path, "rb");
        if (!file) return false;
        same = kilim_map_write(map, path, &(kilim_save_options){.format = format}, matches_file, file, NULL) &&
               fgetc(file) == EOF;
        fclose(file);
    }
    return same;
}

int main(int argc, char **argv)
{
    kilim_error error = {.message = "Usage: round-trip MAP OUT..."};
    kilim_map *map = argc > 2 ? kilim_map_load(argv[1], NULL, &error) : NULL;
    if (!map) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    if (keeps_its_bytes(map, argv[1])) puts("same bytes");
    bool all = true;
    for (int i = 2; i < argc; i++) {
        if (!kilim_map_get_info(map)->world) all &= survives(map, argv[i]);
        for (size_t level = 0; level < kilim_map_member_count(map); level++)
            all &= survives(kilim_map_member_at(map, level), argv[i]);
    }
    kilim_map_destroy(map);
    return all ? EXIT_SUCCESS : EXIT_FAILURE;
}
