#pragma once

#include "pdn/shk-record.h"

/* Text as it is searched. Everything here takes valid UTF-8. */

/* Without capitals or accents. */
char *shk_words_fold (const char *text);

/* The folded words of a text, or of all a record's comments, each after one space. */
char *shk_words_of_text (const char *text);
char *shk_words_of_comments (const ShkRecord *record);

/* Whether each of @wanted begins one of @words. Both come from those two. */
gboolean shk_words_include (const char *words, const char *wanted);
