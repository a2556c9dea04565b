#pragma once

#include "print/shk-printout.h"

/* Both add pages for an array of exercises, which they number from 1. @title is plain text. */

/* @per_page is 6 or 12. */
void shk_worksheet_add_diagrams (ShkPrintout *printout,
                                 const char *title,
                                 GPtrArray *exercises,
                                 guint per_page);
void shk_worksheet_add_answers (ShkPrintout *printout, const char *title, GPtrArray *exercises);
