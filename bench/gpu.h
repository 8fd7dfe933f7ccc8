/* An SDL renderer on the GPU, or on Mesa's stand-in for one, whose target is a full frame. */
#ifndef BENCH_GPU_H
#define BENCH_GPU_H

#include <SDL.h>

/* Starts SDL. NULL after saying why there is none. */
SDL_Renderer *open_gpu(void);
void close_gpu(SDL_Renderer *renderer);

#endif
