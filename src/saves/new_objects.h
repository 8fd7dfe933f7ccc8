/* What makes an object that is no copy of one in the baseline: its shape, and what it inherits. */
#ifndef KL_SAVES_NEW_OBJECTS_H
#define KL_SAVES_NEW_OBJECTS_H

#include "saves/changes.h"

void kl_encode_new_object(kl_change_writer *writer, const kilim_object *object);

/* Fills in a struct for kilim_object_copy. End it afterwards, unless this is false. */
bool kl_decode_new_object(kl_change_reader *reader, kilim_layer *layer, kilim_object *model);
void kl_end_new_object(kilim_object *model);

/* The points or the text that its shape calls for. Decoding overwrites those of `info` without releasing them. */
void kl_encode_shape_parts(kl_encoder *out, const kilim_object_info *info);
void kl_decode_shape_parts(kl_change_reader *reader, kilim_object_info *info);

#endif
