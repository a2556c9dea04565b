#include "net/shk-secret.h"

#include <errno.h>
#include <sys/random.h>

static const char digits[] = "0123456789abcdef";

ShkSecret
shk_secret_generate (void)
{
  guint8 bytes[SHK_SECRET_LENGTH / 2];
  ShkSecret secret = { 0 };

  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("The kernel gives no random numbers: %s", g_strerror (errno));

  for (gsize i = 0; i < sizeof bytes; i++)
    {
      secret.text[2 * i] = digits[bytes[i] >> 4];
      secret.text[2 * i + 1] = digits[bytes[i] & 15];
    }

  return secret;
}

ShkSecret
shk_secret_derive (const char *key, const char *text)
{
  g_autofree char *digest =
      g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) key, strlen (key), text, -1);
  ShkSecret secret;

  g_strlcpy (secret.text, digest, sizeof secret.text);
  return secret;
}

gboolean
shk_secret_parse (const char *text, ShkSecret *secret)
{
  if (text == NULL || strspn (text, digits) != SHK_SECRET_LENGTH || text[SHK_SECRET_LENGTH] != '\0')
    return FALSE;

  memcpy (secret->text, text, sizeof secret->text);
  return TRUE;
}

gboolean
shk_secret_equal (const ShkSecret *a, const ShkSecret *b)
{
  volatile char difference = 0;

  for (gsize i = 0; i < SHK_SECRET_LENGTH; i++)
    difference |= a->text[i] ^ b->text[i];

  return difference == 0;
}

guint
shk_secret_hash (const ShkSecret *secret)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, secret->text, -1);

  return g_str_hash (digest);
}
