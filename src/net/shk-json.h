#pragma once

#include <json-glib/json-glib.h>

/* Reading JSON from strangers. Each getter takes a member, or NULL for an absent one, and fails
 * quietly on any other type or value. A boolean is then FALSE. */

/* NULL unless the bytes are one JSON object of bounded depth. */
JsonObject *shk_json_parse (const char *text, gsize length);

/* NULL on failure. */
const char *shk_json_get_string (JsonNode *node);
JsonObject *shk_json_get_object (JsonNode *node);
JsonArray *shk_json_get_array (JsonNode *node);

gboolean shk_json_get_int (JsonNode *node, gint64 max, gint64 *value);
gboolean shk_json_get_uint (JsonNode *node, guint *value);
gboolean shk_json_get_boolean (JsonNode *node, gboolean *value);

/* The node at the end of a @path of members' names, such as "chat.id"; NULL if there is none.
 * @object may be NULL. */
JsonNode *shk_json_find (JsonObject *object, const char *path);

/* The place of the string among @words, which end with NULL; -1 on failure. */
int shk_json_get_word (JsonNode *node, const char *const *words);

/* Whether the member is absent or null. */
gboolean shk_json_is_null (JsonNode *node);

/* Writing. Each of these adds a member to the builder's open object; a NULL string is null. */
void shk_json_add_string (JsonBuilder *json, const char *name, const char *value);
void shk_json_add_int (JsonBuilder *json, const char *name, gint64 value);
void shk_json_add_boolean (JsonBuilder *json, const char *name, gboolean value);

/* A builder with an object open, which starts with the member "type" unless that is NULL. */
JsonBuilder *shk_json_begin (const char *type);

/* Closes that object, and returns it. */
JsonNode *shk_json_end (JsonBuilder *json);
