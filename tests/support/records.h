#pragma once

#include "pdn/shk-record.h"
#include "support.h"

/* Every game in @pdn, as an array of ShkRecord. */
GPtrArray *records_from (const char *pdn);

/* Fails the test unless @pdn is one sound game. */
ShkRecord *record_from (const char *pdn);

/* The main line's move at @ply; 0 is the root. */
ShkNode *node_at (const ShkRecord *record, guint ply);

/* Compares what the writer puts after the tags, on one line and without the closing star. */
void assert_moves (const ShkRecord *record, const char *expected);

/* Compares the tags, the moves and all their notes. A result may be spelled in any way. */
void assert_same_record (const ShkRecord *a, const ShkRecord *b);

/* Writing and reading give the same record, and writing that gives the same text. */
void assert_survives_writing (const ShkRecord *record);
