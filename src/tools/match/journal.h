#pragma once

#include "tools/match/standings.h"

/* A match's PDN file, with enough in its tags to take the match up again. */
typedef struct _ShkJournal ShkJournal;

/* Creates the file, or adds the games in it to @standings. It has to be this same match's. */
ShkJournal *shk_journal_open (const ShkOptions *options, ShkStandings *standings, GError **error);
void shk_journal_free (ShkJournal *journal);

gboolean shk_journal_append (ShkJournal *journal, const ShkReport *report, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkJournal, shk_journal_free)
