#pragma once

#include "app/shk-document.h"
#include "ui/widgets/shk-player-card.h"
#include "ui/widgets/shk-status-card.h"

/* What is said about a document at its cursor. @game is the moves up to there. */

void shk_record_show_player (ShkDocument *document,
                             const ShkGame *game,
                             ShkPlayerCard *card,
                             ShkSide side);
char *shk_record_describe_moment (ShkDocument *document, const ShkGame *game);

/* @status for a screen reader, with what only the move list shows: a long comment, and variations.
 */
char *shk_record_speak_status (const ShkNode *node, const ShkStatus *status);
