#pragma once

#include "net/shk-json.h"
#include "net/shk-table-state.h"

/* What the bot says. Each @language is a reader's tag from Telegram: gettext speaks one language in
 * a process, so these use the catalogues that are built beside the guest's page. */

/* The tags that have a catalogue. */
GStrv shk_bot_list_languages (void);

/* @message is marked with N_() in this folder. */
const char *shk_bot_translate (const char *language, const char *message) G_GNUC_FORMAT (2);

char *shk_bot_phrase_clock (const char *language, ShkTimeControl control);
char *shk_bot_phrase_invitation (const char *language, const char *name, ShkTimeControl control);

/* The invitation, the pairing or the result, whichever is the latest. */
char *shk_bot_phrase_table (const char *language, const ShkTableState *state);

/* Adds a message's text as the member @name. It has no markup, and gets no preview of a link. */
void shk_bot_add_text (JsonBuilder *json, const char *name, const char *text);

/* Adds a message's one button. @kind is the member that says what it does. */
void shk_bot_add_button (JsonBuilder *json, const char *label, const char *kind, const char *value);

/* A button that opens the Mini App of @bot with @parameter. */
void shk_bot_add_app_button (JsonBuilder *json,
                             const char *label,
                             const char *bot,
                             const char *parameter);
