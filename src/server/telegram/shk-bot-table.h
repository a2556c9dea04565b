#pragma once

#include "net/shk-host.h"
#include "server/telegram/shk-bot-api.h"
#include "server/telegram/shk-bot-user.h"

/* A table that was opened from a chat, and keeps that chat up to date. It only reads the game, so
 * no failure of Telegram can touch it. What it must remember is the room's "chat". */
#define SHK_TYPE_BOT_TABLE (shk_bot_table_get_type ())
G_DECLARE_FINAL_TYPE (ShkBotTable, shk_bot_table, SHK, BOT_TABLE, GObject)

/* Opens a table for @user, or returns NULL if the limits allow none. @place has the members
 * "chat_id" and perhaps "message_thread_id", or else "inline_message_id". */
ShkRoom *shk_bot_table_create_room (ShkRoomList *rooms,
                                    const ShkSecret *invitation,
                                    const ShkBotUser *user,
                                    ShkTimeControl control,
                                    JsonNode *place);

/* NULL if the room's "chat" is missing or damaged. */
ShkBotTable *shk_bot_table_new (ShkRoom *room, ShkBotApi *api);

/* What the chat's button carries. Unlike the table's token, it is of no use without a launch that
 * Telegram has signed, so it may be seen in a proxy's log. */
const ShkSecret *shk_bot_table_get_invitation (ShkBotTable *self);

/* A user has the same key on every device. */
void shk_bot_table_admit (ShkBotTable *self, const ShkBotUser *user, ShkVisitor *visitor);

/* Tells the chat whatever it has not heard. Without the name of the @bot, the news waits for a
 * later call. Unless the room is @kept, it is never used again. */
void shk_bot_table_report (ShkBotTable *self, const char *bot, gboolean kept);
