#include "net/shk-json.h"

/* A message in Telegram can hold others, and formatting within formatting. */
#define MAX_DEPTH 256
#define ESCAPE_LENGTH 6

/* The UTF-16 unit of a "\uXXXX" at @at, or -1. */
static int
read_escape (const char *at)
{
  int unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return -1;

  for (int i = 2; i < ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }

  return unit;
}

/* Replaces a null or half a surrogate pair. Returns what follows the escape, or NULL. */
static char *
mend_escape (char *at)
{
  int unit = read_escape (at);

  if (unit < 0)
    return at[1] != '\0' && strchr ("\"\\/bfnrt", at[1]) != NULL ? at + 2 : NULL;

  char *next = at + ESCAPE_LENGTH;

  if ((unit & 0xFC00) == 0xD800 && (read_escape (next) & 0xFC00) == 0xDC00)
    return next + ESCAPE_LENGTH;
  if (unit == 0 || (unit & 0xF800) == 0xD800)
    for (int i = 0; i < ESCAPE_LENGTH; i++)
      at[i] = "\\ufffd"[i];

  return next;
}

/* Returns what follows the closing quote, or NULL. */
static char *
mend_string (char *at)
{
  while (at != NULL && *at != '"')
    at = (guchar) *at < ' ' ? NULL : *at == '\\' ? mend_escape (at) : at + 1;

  return at != NULL ? at + 1 : NULL;
}

/* JSON-GLib 1.6 recurses without limit, aborts on half a surrogate pair, and accepts comments and
 * other extensions in which those could hide. */
static gboolean
make_safe (char *text)
{
  char *at = text + strspn (text, " \t\r\n");
  int depth = 0;

  if (*at != '{')
    return FALSE;

  do
    {
      char byte = *at++;

      if (byte == '"')
        at = mend_string (at);
      else if (byte == '{' || byte == '[')
        depth++;
      else if (byte == '}' || byte == ']')
        depth--;
      else if (byte == '\0' || strchr (",:0123456789 \t\r\n+-.Eaeflnrstu", byte) == NULL)
        return FALSE;
    }
  while (at != NULL && depth > 0 && depth <= MAX_DEPTH);

  return at != NULL && depth == 0 && at[strspn (at, " \t\r\n")] == '\0';
}

JsonObject *
shk_json_parse (const char *text, gsize length)
{
  if (length == 0 || !g_utf8_validate_len (text, length, NULL))
    return NULL;

  g_autofree char *safe = g_strndup (text, length);
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!make_safe (safe) || !json_parser_load_from_data (parser, safe, length, NULL))
    return NULL;

  JsonObject *object = shk_json_get_object (json_parser_get_root (parser));

  return object != NULL ? json_object_ref (object) : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

const char *
shk_json_get_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

JsonObject *
shk_json_get_object (JsonNode *node)
{
  return holds (node, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL;
}

JsonArray *
shk_json_get_array (JsonNode *node)
{
  return holds (node, JSON_TYPE_ARRAY) ? json_node_get_array (node) : NULL;
}

gboolean
shk_json_get_int (JsonNode *node, gint64 max, gint64 *value)
{
  *value = holds (node, G_TYPE_INT64) ? json_node_get_int (node) : -1;

  return *value >= 0 && *value <= max;
}

gboolean
shk_json_get_uint (JsonNode *node, guint *value)
{
  gint64 wide;
  gboolean fits = shk_json_get_int (node, G_MAXINT, &wide);

  *value = fits ? wide : 0;
  return fits;
}

gboolean
shk_json_get_boolean (JsonNode *node, gboolean *value)
{
  *value = holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);

  return holds (node, G_TYPE_BOOLEAN);
}

JsonNode *
shk_json_find (JsonObject *object, const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, ".", -1);
  JsonNode *node = NULL;

  for (char **name = names; *name != NULL; name++)
    {
      node = object != NULL ? json_object_get_member (object, *name) : NULL;
      object = shk_json_get_object (node);
    }

  return node;
}

int
shk_json_get_word (JsonNode *node, const char *const *words)
{
  const char *text = shk_json_get_string (node);

  for (int i = 0; text != NULL && words[i] != NULL; i++)
    if (g_str_equal (words[i], text))
      return i;

  return -1;
}

gboolean
shk_json_is_null (JsonNode *node)
{
  return node == NULL || JSON_NODE_HOLDS_NULL (node);
}

void
shk_json_add_string (JsonBuilder *json, const char *name, const char *value)
{
  json_builder_set_member_name (json, name);
  if (value != NULL)
    json_builder_add_string_value (json, value);
  else
    json_builder_add_null_value (json);
}

void
shk_json_add_int (JsonBuilder *json, const char *name, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), value);
}

void
shk_json_add_boolean (JsonBuilder *json, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, name), value);
}

JsonBuilder *
shk_json_begin (const char *type)
{
  JsonBuilder *json = json_builder_begin_object (json_builder_new ());

  if (type != NULL)
    shk_json_add_string (json, "type", type);

  return json;
}

JsonNode *
shk_json_end (JsonBuilder *json)
{
  return json_builder_get_root (json_builder_end_object (json));
}
