#pragma once

#include "app/shk-documents.h"
#include "ui/pages/shk-page.h"

/* Reads PDN in the background and lists its games. A single game gives way to its own page. */
#define SHK_TYPE_FILE_PAGE (shk_file_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkFilePage, shk_file_page, SHK, FILE_PAGE, ShkPage)

/* Of @file, or with none of @text. @documents outlives the page. */
ShkPage *
shk_file_page_new (ShkPlaySession *session, ShkDocuments *documents, GFile *file, const char *text);
