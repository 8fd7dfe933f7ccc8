/* Copies of unsaved work. Each is a map beside a note that names its document. An editor keeps its note locked, and
 * the system drops the lock however the editor ends: so a note that can be locked was left behind.
 *
 * The map holds its own copy of each tileset whose file lacks changes, and so is whole by itself. A third file has what
 * those files would hold, so that the recovered map can refer to them again. */
#ifndef APPS_EDIT_DOCUMENT_RECOVERY_H
#define APPS_EDIT_DOCUMENT_RECOVERY_H

#include "edit/document/document.h"

/* Zeroed is no copy. */
typedef struct app_recovery {
    char *note_path;
    int note; /* the descriptor that holds the lock */
    uint64_t state;
} app_recovery;

/* Makes the copy, or brings it up to date. */
bool recovery_write(app_recovery *recovery, const app_document *document, kilim_error *error);

/* Takes over the newest copy that was left behind of the file `path`, or of any document if that is NULL.
 * Returns its document's path, which the caller frees, or NULL where there is none. */
char *recovery_claim(app_recovery *recovery, const char *path);

/* Opens the copy as a document with unsaved changes. */
bool recovery_open(const app_recovery *recovery, app_document *document, kilim_error *error);

/* The first leaves the copy for a later editor to find. */
void recovery_release(app_recovery *recovery);
void recovery_delete(app_recovery *recovery);

#endif
