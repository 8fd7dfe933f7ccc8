/* A texture that is filled shelf by shelf. */
#ifndef KL_SDL_PAGE_H
#define KL_SDL_PAGE_H

#include "system.h"

enum {
    KL_USUAL_SHARED_SIDE = 2048,
    KL_LARGEST_SHARED_SIDE = 4096,
    KL_SHELF_STEP = 4 /* shelves are a multiple of this high */
};

typedef struct kl_page {
    struct kl_page *next;
    SDL_Texture *texture;
    kilim_coord size;
    bool is_smooth;
    uint64_t last_draw;
    int shelf_count, shelved_height;
    kilim_area shelves[KL_LARGEST_SHARED_SIDE / KL_SHELF_STEP]; /* what is left of each */
} kl_page;

/* Sets room of that size aside. False where there is none. */
bool kl_page_take(kl_page *page, kilim_coord size, kilim_coord *position);

#endif
