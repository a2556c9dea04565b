#pragma once

#include "app/shk-documents.h"
#include "ui/pages/shk-page.h"

/* The user's exercise sets. */
#define SHK_TYPE_SETS_PAGE (shk_sets_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkSetsPage, shk_sets_page, SHK, SETS_PAGE, ShkPage)

/* @documents outlives the page. */
ShkPage *shk_sets_page_new (ShkPlaySession *session, ShkDocuments *documents);

/* Makes a set of the file's exercises, unless there is one already, and shows it. */
void shk_sets_page_open_file (ShkSetsPage *self, GFile *file);
