#pragma once

#include <gio/gio.h>

#include "net/shk-json.h"

/* In seconds: how long Telegram is asked to hold a request for updates. */
#define SHK_BOT_POLL_TIME 50

/* Calls to Telegram's Bot API, from the main loop. A call is repeated while Telegram is out of
 * reach, and after the wait that it asks for. No error or signal ever holds the token.
 *
 * "trouble" (const char *): a sentence for the operator, when an outage begins or ends. */
#define SHK_TYPE_BOT_API (shk_bot_api_get_type ())
G_DECLARE_FINAL_TYPE (ShkBotApi, shk_bot_api, SHK, BOT_API, GObject)

/* @base has a final slash. */
ShkBotApi *shk_bot_api_new (const char *base, const char *token);

/* Closes the open object of @parameters. After @lifetime microseconds the call is no longer
 * repeated, and fails. @callback may be NULL. */
void shk_bot_api_call_async (ShkBotApi *self,
                             const char *method,
                             JsonBuilder *parameters,
                             GTimeSpan lifetime,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* The whole answer, whose member "result" is what the method returns. */
JsonObject *shk_bot_api_call_finish (ShkBotApi *self, GAsyncResult *result, GError **error);

/* Fails every call, now and later, with G_IO_ERROR_CANCELLED. */
void shk_bot_api_stop (ShkBotApi *self);
