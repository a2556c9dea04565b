#pragma once

#include "play/shk-clock.h"
#include "server/telegram/shk-bot-api.h"
#include "server/telegram/shk-bot-user.h"

/* What people can ask of the bot in a chat. */

/* A wish for a table. */
typedef struct
{
  /* The same if Telegram repeats the update. */
  ShkSecret invitation;
  ShkBotUser user;
  ShkTimeControl control;
  /* As shk_bot_table_create_room() takes it. */
  JsonNode *place;
} ShkBotWish;

/* Puts the commands into Telegram's menu, in every language. */
void shk_bot_publish_commands (ShkBotApi *api);

/* If the update asks for a table, fills in @wish and returns TRUE; otherwise answers it. @bot is
 * the bot's name. @token only makes the invitation hard to guess. */
gboolean shk_bot_answer (ShkBotApi *api,
                         const char *bot,
                         const char *token,
                         JsonObject *update,
                         ShkBotWish *wish);

/* Says that the server has no room. */
void shk_bot_refuse (ShkBotApi *api, const ShkBotWish *wish);

void shk_bot_wish_clear (ShkBotWish *wish);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShkBotWish, shk_bot_wish_clear)
