#pragma once

#include "app/shk-document.h"

/* The edits that a document's mode allows, each at its cursor. */

/* Follows the move if the record has it. Otherwise it corrects the next one while editing, and is a
 * variation while analyzing. Returns how many later moves no longer fit and were dropped. */
guint shk_document_play (ShkDocument *self, const ShkRoute *route);

/* Plays the moves in @text, which spaces separate, up to the first bad one. Returns the rest. */
char *
shk_document_play_text (ShkDocument *self, const char *text, guint *n_dropped, GError **error);

void shk_document_delete_moves (ShkDocument *self);
void shk_document_delete_variation (ShkDocument *self);
void shk_document_promote_variation (ShkDocument *self);

/* While setting up. */
void shk_document_set_position (ShkDocument *self, const ShkPosition *position);
