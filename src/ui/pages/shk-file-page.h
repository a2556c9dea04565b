#pragma once

#include "ui/pages/shk-page.h"

/* Reads PDN in the background and lists its games. A single game gives way to its own page. */
#define SHK_TYPE_FILE_PAGE (shk_file_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkFilePage, shk_file_page, SHK, FILE_PAGE, ShkPage)

ShkPage *shk_file_page_new (GFile *file);
ShkPage *shk_file_page_new_for_text (const char *text);
