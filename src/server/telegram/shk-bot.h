#pragma once

#include "net/shk-host.h"

/* Telegram's own web client shows a Mini App in a frame. */
#define SHK_TELEGRAM_FRAMER "https://web.telegram.org"
#define SHK_TELEGRAM_API "https://api.telegram.org/"

/* A Telegram bot that opens tables on a host; docs/telegram.md says how it behaves.
 *
 * "trouble" (const char *): a sentence for the operator. */
#define SHK_TYPE_BOT (shk_bot_get_type ())
G_DECLARE_FINAL_TYPE (ShkBot, shk_bot, SHK, BOT, GObject)

/* It starts at once. @api is where the Bot API is reached, with a final slash. */
ShkBot *shk_bot_new (ShkHost *host, const char *api, const char *token);

/* Call this before the host stops. What has not been told yet is told after the next start. */
void shk_bot_stop (ShkBot *self);
