#include "format/parse/node.h"

#include "base/number.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool kl_node_fail(const kl_node *node, kilim_error_code code, const char *format, ...)
{
    if (!kl_node_ok(node)) return false;
    char cause[sizeof node->document->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return KL_FAIL_AT(node->document->error, code, node->document->path, node->line, "%s", cause);
}

bool kl_node_fail_memory(const kl_node *node)
{
    return kl_fail_memory(node->document->error);
}

bool kl_node_spend(const kl_node *node, kl_limit limit, uint64_t amount)
{
    const kl_document *document = node->document;
    return kl_node_ok(node) &&
           kl_budget_spend(document->budget, limit, amount, document->path, node->line, document->error);
}

/* Nodes are const to the readers, so that only this file changes them. */
static kl_node *editable(const kl_node *node)
{
    union {
        const kl_node *given;
        kl_node *same;
    } both = {node};
    return both.same;
}

const kl_node *kl_node_mark(const kl_node *node, kl_node_state state)
{
    if (node && (state != KL_NODE_READ || (node->state != KL_NODE_DONE && node->state != KL_NODE_MALFORMED)))
        editable(node)->state = state;
    return node;
}

bool kl_node_is(const kl_node *node, const char *name)
{
    return node->name[0] == name[0] && strcmp(node->name, name) == 0;
}

static const kl_node *find_from(const kl_node *node, const char *name)
{
    while (node && !kl_node_is(node, name)) node = node->next;
    return node;
}

const kl_node *kl_node_find(const kl_node *node, const char *name)
{
    return node ? find_from(node->first, name) : NULL;
}

const kl_node *kl_node_find_after(const kl_node *node, const kl_node *previous, const char *name)
{
    return previous && previous->next && kl_node_is(previous->next, name) ? previous->next : kl_node_find(node, name);
}

/* In XML, an attribute and an element may share a name. */
static const kl_node *find_container_from(const kl_node *node, const char *name)
{
    node = find_from(node, name);
    while (node && node->kind != KL_NODE_ELEMENT && node->kind != KL_NODE_ARRAY) node = find_from(node->next, name);
    return kl_node_mark(node, KL_NODE_READ);
}

const kl_node *kl_node_child(const kl_node *node, const char *name)
{
    return node ? find_container_from(node->first, name) : NULL;
}

const kl_node *kl_node_value(const kl_node *node, const char *name)
{
    const kl_node *found = kl_node_find(node, name);
    if (!found || kl_node_is_value(found)) return kl_node_mark(found, KL_NODE_READ);
    if (found->document->json && found->kind != KL_NODE_NULL)
        kl_node_fail(found, KILIM_ERROR_FORMAT, "\"%s\" must be a single value", name);
    return NULL;
}

const kl_node *kl_node_first_item(const kl_node *node, const char *plural, const char *singular)
{
    if (!node) return NULL;
    if (!node->document->json) {
        const kl_node *wrapper = kl_node_child(node, plural), *loose = kl_node_child(node, singular);
        if (!wrapper) return loose;
        for (; loose; loose = kl_node_next_item(loose)) kl_node_mark(loose, KL_NODE_SUPERSEDED);
        return kl_node_child(wrapper, singular);
    }
    const kl_node *list = kl_node_mark(kl_node_find(node, plural), KL_NODE_READ);
    if (!list || list->kind == KL_NODE_NULL) return NULL;
    const kl_node *wrong = list->kind == KL_NODE_ARRAY ? list->first : list;
    while (wrong && wrong != list && wrong->kind == KL_NODE_ELEMENT) wrong = kl_node_mark(wrong, KL_NODE_READ)->next;
    if (!wrong) return list->first;
    kl_node_fail(wrong, KILIM_ERROR_FORMAT, "\"%s\" must be an array of objects", plural);
    return NULL;
}

const kl_node *kl_node_next_item(const kl_node *item)
{
    return item->document->json ? item->next : find_container_from(item->next, item->name);
}

size_t kl_node_count_items(const kl_node *first)
{
    size_t count = 0;
    for (; first; first = kl_node_next_item(first)) count++;
    return count;
}

static kl_node **end_of_children(const kl_node *node)
{
    kl_node **end = &editable(node)->first;
    while (*end) end = &(*end)->next;
    return end;
}

/* Moves the containers of that name, or with NULL all children, to the link `end`. Gives the new end. */
static kl_node **move_children(const kl_node *from, const char *name, kl_node **end)
{
    for (kl_node **link = &editable(from)->first, *child; (child = *link);) {
        if (name && (!kl_node_is(child, name) || kl_node_is_value(child))) {
            link = &child->next;
            continue;
        }
        *link = child->next;
        child->next = NULL;
        *end = child;
        end = &child->next;
    }
    return end;
}

void kl_node_merge_lists(const kl_node *to, const kl_node *from, const char *name, const char *item_name)
{
    if (from) move_children(from, name, end_of_children(to));
    const kl_node *first = kl_node_child(to, name);
    kl_node **end = NULL;
    for (const kl_node *list = first ? first->next : NULL; list; list = list->next) {
        if (list->kind != first->kind || !kl_node_is(list, name)) continue;
        end = move_children(kl_node_mark(list, KL_NODE_READ), to->document->json ? NULL : item_name,
                            end ? end : end_of_children(first));
    }
}

const kl_node *kl_node_add_attribute(const kl_node *element, const char *name, const char *text)
{
    kl_document *document = element->document;
    kl_node *node = kl_arena_allocate(&document->arena, 1, sizeof *node);
    if (!node) {
        kl_node_fail_memory(element);
        return NULL;
    }
    *node = (kl_node){.name = name,
                      .text = text,
                      .next = element->first,
                      .document = document,
                      .line = element->line,
                      .kind = KL_NODE_STRING};
    return editable(element)->first = node;
}

static bool is_absent(const kl_node *value)
{
    return !value || !*kl_skip_space(value->text);
}

static void reject(const kl_node *value, const char *expected)
{
    kl_node_fail(value, KILIM_ERROR_FORMAT, "%s is \"%.40s\"; it must be %s", *value->name ? value->name : "a value",
                 value->text, expected);
}

static bool parse_double(const char *text, double *number)
{
    return kl_scan_double(&text, number) && !*text;
}

/* Some exporters write 16 as 16.0. */
static bool parse_integer(const char *text, int64_t *integer)
{
    const char *end = text;
    if (kl_scan_integer(&end, integer) && !*end) return true;
    double number;
    if (!parse_double(text, &number) || number != trunc(number) || fabs(number) >= 0x1p63) return false;
    *integer = (int64_t)number;
    return true;
}

int64_t kl_value_integer(const kl_node *value, int64_t fallback, int64_t low, int64_t high)
{
    if (is_absent(value)) return fallback;
    int64_t integer;
    if (!parse_integer(value->text, &integer)) {
        reject(value, "a whole number");
        return fallback;
    }
    if (integer >= low && integer <= high) return integer;
    /* Below a small bound a number makes no sense; past a large one it is only too much. */
    kl_node_fail(value, integer < low && low >= -1 ? KILIM_ERROR_FORMAT : KILIM_ERROR_LIMIT,
                 "%s is %lld; it must be from %lld to %lld", *value->name ? value->name : "a value", (long long)integer,
                 (long long)low, (long long)high);
    return fallback;
}

double kl_value_double(const kl_node *value, double fallback, double limit)
{
    if (is_absent(value)) return fallback;
    double number;
    if (!parse_double(value->text, &number))
        reject(value, "a finite number");
    else if (fabs(number) > limit)
        kl_node_fail(value, KILIM_ERROR_LIMIT, "%s is %.40s; the limit is %.0f either side of 0", value->name,
                     value->text, limit);
    else
        return number;
    return fallback;
}

bool kl_value_bool(const kl_node *value, bool fallback)
{
    if (is_absent(value)) return fallback;
    if (strcmp(value->text, "true") == 0 || strcmp(value->text, "True") == 0) return true;
    if (strcmp(value->text, "false") == 0 || strcmp(value->text, "False") == 0) return false;
    int64_t integer;
    if (parse_integer(value->text, &integer)) return integer != 0;
    reject(value, "true, false, 1 or 0");
    return fallback;
}

const char *kl_node_text(const kl_node *node, const char *name, const char *fallback)
{
    const kl_node *value = kl_node_value(node, name);
    return value ? value->text : fallback;
}

int kl_node_int(const kl_node *node, const char *name, int fallback, int low, int high)
{
    return (int)kl_value_integer(kl_node_value(node, name), fallback, low, high);
}

double kl_node_double(const kl_node *node, const char *name, double fallback, double limit)
{
    return kl_value_double(kl_node_value(node, name), fallback, limit);
}

bool kl_node_bool(const kl_node *node, const char *name, bool fallback)
{
    return kl_value_bool(kl_node_value(node, name), fallback);
}

int kl_node_choice(const kl_node *node, const char *name, const char *const *choices)
{
    const char *text = kl_node_text(node, name, "");
    for (int i = 0; choices[i]; i++)
        if (strcmp(text, choices[i]) == 0) return i;
    if (*text) kl_node_mark(kl_node_find(node, name), KL_NODE_UNREAD);
    return 0;
}

int kl_node_strict_choice(const kl_node *node, const char *name, const char *const *choices)
{
    int choice = kl_node_choice(node, name, choices);
    const kl_node *value = kl_node_value(node, name);
    if (is_absent(value) || strcmp(value->text, choices[choice]) == 0) return choice;
    char known[128] = "one of";
    for (size_t i = 0, length; choices[i]; i++) {
        length = strlen(known);
        if (*choices[i])
            snprintf(known + length, sizeof known - length, " %s%s", choices[i], choices[i + 1] ? "," : "");
    }
    reject(value, known);
    return 0;
}
