#pragma once

#include "store/shk-library.h"
#include "ui/pages/shk-page.h"

#define SHK_TYPE_LIBRARY_PAGE (shk_library_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkLibraryPage, shk_library_page, SHK, LIBRARY_PAGE, ShkPage)

ShkPage *shk_library_page_new (ShkLibrary *library);
