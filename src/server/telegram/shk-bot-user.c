#include "server/telegram/shk-bot-user.h"

#define MAX_LAUNCH_AGE_SECONDS (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)
#define DIGEST_SIZE 32

gboolean
shk_bot_user_read (JsonObject *object, ShkBotUser *user)
{
  const char *first = shk_json_get_string (shk_json_find (object, "first_name"));
  const char *last = shk_json_get_string (shk_json_find (object, "last_name"));
  const char *language = shk_json_get_string (shk_json_find (object, "language_code"));
  g_autofree char *name = g_strjoin (" ", first, last, NULL);
  gboolean is_bot;

  shk_name_tidy (user->name, name);
  g_strlcpy (user->language, language != NULL ? language : "", sizeof user->language);
  shk_json_get_boolean (shk_json_find (object, "is_bot"), &is_bot);

  return shk_json_get_int (shk_json_find (object, "id"), G_MAXINT64, &user->id) && !is_bot;
}

/* What Telegram signs: every field but the signature, sorted, one on a line. */
static char *
dup_signed_text (GHashTable *fields)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (fields), (GCompareFunc) strcmp);
  GString *text = g_string_new (NULL);

  for (GList *name = names; name != NULL; name = name->next)
    if (!g_str_equal (name->data, "hash"))
      g_string_append_printf (text, "%s%s=%s", text->len > 0 ? "\n" : "", (char *) name->data,
                              (char *) g_hash_table_lookup (fields, name->data));

  return g_string_free (text, FALSE);
}

static gboolean
is_signed (GHashTable *fields, const char *token)
{
  static const char purpose[] = "WebAppData";
  const char *claimed = g_hash_table_lookup (fields, "hash");
  g_autoptr (GHmac) hmac =
      g_hmac_new (G_CHECKSUM_SHA256, (const guchar *) purpose, strlen (purpose));
  g_autofree char *text = dup_signed_text (fields);
  guint8 key[DIGEST_SIZE];
  gsize size = sizeof key;

  g_hmac_update (hmac, (const guchar *) token, -1);
  g_hmac_get_digest (hmac, key, &size);

  g_autofree char *expected = g_compute_hmac_for_string (G_CHECKSUM_SHA256, key, size, text, -1);
  /* By their digests, so that the time taken says nothing about the signature. */
  ShkSecret right = shk_secret_derive (token, expected);
  ShkSecret given = shk_secret_derive (token, claimed != NULL ? claimed : "");

  return shk_secret_equal (&right, &given);
}

static gboolean
is_fresh (const char *date)
{
  gint64 oldest = g_get_real_time () / G_TIME_SPAN_SECOND - MAX_LAUNCH_AGE_SECONDS;

  return date != NULL && g_ascii_string_to_signed (date, 10, oldest, G_MAXINT64, NULL, NULL);
}

gboolean
shk_bot_user_read_launch (const char *launch,
                          const char *token,
                          ShkBotUser *user,
                          ShkSecret *invitation)
{
  g_autoptr (GHashTable) fields = g_uri_parse_params (launch, -1, "&", G_URI_PARAMS_WWW_FORM, NULL);

  if (fields == NULL || !is_signed (fields, token)
      || !is_fresh (g_hash_table_lookup (fields, "auth_date")))
    return FALSE;

  const char *described = g_hash_table_lookup (fields, "user");
  const char *parameter = g_hash_table_lookup (fields, "start_param");
  /* What may follow the invitation is for the page. */
  g_autofree char *named = g_strndup (parameter, SHK_SECRET_LENGTH);
  g_autoptr (JsonObject) object =
      described != NULL ? shk_json_parse (described, strlen (described)) : NULL;

  shk_secret_parse (named, invitation);
  return shk_bot_user_read (object, user);
}
