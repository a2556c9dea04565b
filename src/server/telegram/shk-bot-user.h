#pragma once

#include "net/shk-json.h"
#include "net/shk-secret.h"
#include "play/shk-match-state.h"

typedef struct
{
  gint64 id;
  char name[SHK_NAME_SIZE];
  /* A tag such as "pt-br", or empty. */
  char language[16];
} ShkBotUser;

/* Reads one of Telegram's User objects. FALSE for anything else, and for a bot. */
gboolean shk_bot_user_read (JsonObject *object, ShkBotUser *user);

/* Checks the signature and the age of a Mini App's launch data. @invitation is left unset if the
 * launch names none. */
gboolean shk_bot_user_read_launch (const char *launch,
                                   const char *token,
                                   ShkBotUser *user,
                                   ShkSecret *invitation);
