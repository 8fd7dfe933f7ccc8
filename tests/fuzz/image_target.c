/* A libFuzzer target for the image readers that are our own. Its seeds decide which of them it explores. */
#include "base/memory.h"
#include "image/decode.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Drawing relies on this. Reading every pixel also lets the sanitizers see an image that is too small. */
static bool is_premultiplied(const kilim_image *image)
{
    for (int i = 0; i < image->info.width * image->info.height; i++)
        for (int channel = 0; channel < 3; channel++)
            if (kl_channel(image->pixels[i], channel) > kl_alpha(image->pixels[i])) return false;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const kilim_allocator allocator = {0};
    kl_budget budget = kl_budget_create(&(kilim_limits){.image_pixels = 1 << 14});
    kilim_error error = {0};
    kilim_image *image = kl_image_decode(&allocator, &(kl_image_file){data, size, .budget = &budget}, &error);
    if (image ? !is_premultiplied(image) : error.code == KILIM_OK || !error.message[0]) abort();
    kl_free(&allocator, image);
    return 0;
}
