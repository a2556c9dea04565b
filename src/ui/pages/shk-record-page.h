#pragma once

#include "ui/pages/shk-page.h"

/* A recorded game, to step through or to edit. */
#define SHK_TYPE_RECORD_PAGE (shk_record_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkRecordPage, shk_record_page, SHK, RECORD_PAGE, ShkPage)

/* Takes @record over. @uid names it in the library, and is NULL if it is not there. */
ShkPage *shk_record_page_new (ShkRecord *record, const char *uid);

/* An empty scoresheet, ready for its first move. */
ShkPage *shk_record_page_new_blank (void);
