#pragma once

#include "app/shk-documents.h"
#include "ui/pages/shk-page.h"

/* A document's game, to step through, edit, analyze or review. */
#define SHK_TYPE_RECORD_PAGE (shk_record_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkRecordPage, shk_record_page, SHK, RECORD_PAGE, ShkPage)

ShkPage *
shk_record_page_new (ShkPlaySession *session, ShkDocuments *documents, ShkDocument *document);
