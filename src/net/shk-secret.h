#pragma once

#include <glib.h>

#define SHK_SECRET_LENGTH 32

/* A table's token or a visitor's key: 128 bits in lower-case hexadecimal. All zero is none. */
typedef struct
{
  char text[SHK_SECRET_LENGTH + 1];
} ShkSecret;

/* From the kernel's random source. */
ShkSecret shk_secret_generate (void);

/* Always the same for @key and @text, and not to be guessed without @key. */
ShkSecret shk_secret_derive (const char *key, const char *text);

/* @text may be NULL. @secret is left alone on failure. */
gboolean shk_secret_parse (const char *text, ShkSecret *secret);

/* Takes the same time wherever the two differ. */
gboolean shk_secret_equal (const ShkSecret *a, const ShkSecret *b);

/* Of a digest, so that the time of a look-up says nothing about the secrets in a hash table. */
guint shk_secret_hash (const ShkSecret *secret);

static inline gboolean
shk_secret_is_set (const ShkSecret *secret)
{
  return secret->text[0] != '\0';
}
