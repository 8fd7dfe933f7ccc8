/* References that leave the map's Git repository, and so lead nowhere in anybody else's clone. */
#include "base/path.h"
#include "base/system.h"
#include "format/loader.h"

#include <stdio.h>
#include <string.h>

static bool holds_file(const char *folder, const char *name)
{
    char path[KL_PATH_SIZE + 16];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return kl_system_file_id(path, &(kl_file_id){0});
}

/* The real path of the repository that holds a file, or "". In a submodule or a linked work tree, ".git" is a file. */
static const char *find_repository(kl_loader *loader, const char *file)
{
    char folder[KL_PATH_SIZE];
    if (!kl_system_real_path(kl_loader_resolve(loader, file, "."), folder)) return "";
    while (!holds_file(folder, ".git/HEAD") && !holds_file(folder, ".git")) {
        char *slash = strrchr(folder, '/');
        if (!slash) return "";
        *slash = '\0';
    }
    const char *copy = kl_loader_check_block(loader, kl_arena_copy_string(&loader->scratch, folder));
    return copy ? copy : "";
}

void kl_audit_repository(kl_loader *loader, const kl_node *value, const char *path)
{
    const kl_source *source = &loader->store->source;
    if (source->reader.open) return;
    if (!loader->audit.repository) loader->audit.repository = find_repository(loader, loader->path);
    const char *repository = loader->audit.repository;

    char real[KL_PATH_SIZE];
    if (!*repository || !kl_system_real_path(path, real) || kl_path_is_within(real, repository)) return;
    if (source->folder && !kl_path_is_within(real, source->folder)) return; /* a confined load counts it as missing */
    kl_loader_flag(loader, value, KILIM_WARNING_OUTSIDE_REPOSITORY,
                   "the path %s leads outside the map's Git repository, so a clone lacks that file", value->text);
}
