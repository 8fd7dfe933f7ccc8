/* JSON on standard output. Each value is the member `name` of the open object, or an item where `name` is NULL. */
#ifndef APPS_CLI_JSON_H
#define APPS_CLI_JSON_H

#include <stdbool.h>
#include <yajl/yajl_gen.h>

/* Both also deal with the outermost object. */
yajl_gen json_begin(void);
void json_end(yajl_gen json);

/* Close these with yajl_gen_map_close and yajl_gen_array_close. */
void json_object(yajl_gen json, const char *name);
void json_array(yajl_gen json, const char *name);

void json_text(yajl_gen json, const char *name, const char *text);
void json_number(yajl_gen json, const char *name, double number);
void json_bool(yajl_gen json, const char *name, bool value);

#endif
