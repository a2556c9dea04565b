#pragma once

#include "ui/pages/shk-page.h"

/* The position editor. It lets any piece be put on any dark square, and says what is wrong. */
#define SHK_TYPE_POSITION_PAGE (shk_position_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkPositionPage, shk_position_page, SHK, POSITION_PAGE, ShkPage)

ShkPage *shk_position_page_new (ShkPlaySession *session, ShkDocument *document);
