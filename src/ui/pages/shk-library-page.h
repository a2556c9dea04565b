#pragma once

#include "app/shk-documents.h"
#include "ui/pages/shk-page.h"

#define SHK_TYPE_LIBRARY_PAGE (shk_library_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkLibraryPage, shk_library_page, SHK, LIBRARY_PAGE, ShkPage)

/* @documents outlives the page. */
ShkPage *shk_library_page_new (ShkPlaySession *session, ShkDocuments *documents);

/* Brings back the games that the latest notice said were deleted. */
void shk_library_page_restore_recent (ShkLibraryPage *self);
