#pragma once

#include "net/shk-hosting.h"
#include "play/shk-match.h"

/* One online table, as the application hosts or visits it. Until it has taken a match over, it
 * emits "changed" whenever it has a new state or error to show. */
#define SHK_TYPE_ONLINE_TABLE (shk_online_table_get_type ())
G_DECLARE_FINAL_TYPE (ShkOnlineTable, shk_online_table, SHK, ONLINE_TABLE, GObject)

ShkOnlineTable *shk_online_table_new_hosting (ShkHosting *hosting,
                                              GInetAddress *address,
                                              const ShkTableOptions *options);
ShkOnlineTable *shk_online_table_new_on_server (const char *base, const ShkTableOptions *options);
ShkOnlineTable *shk_online_table_new_visit (const char *base, const char *table);

/* NULL until the host has answered. */
const ShkTableState *shk_online_table_get_state (ShkOnlineTable *self);

/* Why the table is out of reach, or NULL. */
const GError *shk_online_table_get_error (ShkOnlineTable *self);

/* Replaces the game in @match with the table's, which must be known. Unless @sitter is NULL, it
 * also asks for the empty seat under that name. */
void shk_online_table_take_over (ShkOnlineTable *self, ShkMatch *match, const char *sitter);

/* Goes back to the table of a match that was saved. For any other match it does nothing. */
void shk_online_table_resume (ShkMatch *match, ShkHosting *hosting);

/* Asks for the empty seat, though only after shk_online_table_note_saved(): a crash must not lose
 * the key to a seat that is taken. */
void shk_online_table_sit (ShkOnlineTable *self, const char *name);
void shk_online_table_note_saved (ShkMatch *match);

void shk_online_table_retry (ShkOnlineTable *self);

/* Leaves a table that has not taken a match over, and drops the reference. */
void shk_online_table_abandon (ShkOnlineTable *self);
