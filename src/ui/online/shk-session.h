#pragma once

#include "net/shk-client.h"
#include "play/shk-match.h"

/* A visit to one online table, and the remote table of the match that is played there. Until it has
 * taken a match over, it emits "changed" whenever it has a new table or error to show. */
#define SHK_TYPE_SESSION (shk_session_get_type ())
G_DECLARE_FINAL_TYPE (ShkSession, shk_session, SHK, SESSION, GObject)

ShkSession *shk_session_new_hosting (GInetAddress *address, const ShkTableOptions *options);
ShkSession *shk_session_new_on_server (const char *base, const ShkTableOptions *options);
ShkSession *shk_session_new_visit (const char *base, const char *table);

/* NULL until the host has answered. */
const ShkTableState *shk_session_get_table (ShkSession *self);

/* Why the table is out of reach, or NULL. */
const GError *shk_session_get_error (ShkSession *self);

/* Replaces the game in @match with the table's, which must be known. Unless @sitter is NULL, it
 * also asks for the empty seat under that name. */
void shk_session_take_over (ShkSession *self, ShkMatch *match, const char *sitter);

/* Goes back to the table of a match that was saved. For any other match it does nothing. */
void shk_session_resume (ShkMatch *match);

/* Asks for the empty seat, though only after shk_session_note_saved(): a crash must not lose the
 * key to a seat that is taken. */
void shk_session_sit (ShkSession *self, const char *name);
void shk_session_note_saved (ShkMatch *match);

void shk_session_retry (ShkSession *self);

/* Leaves the table of a session that has not taken a match over, and drops the reference. */
void shk_session_abandon (ShkSession *self);
