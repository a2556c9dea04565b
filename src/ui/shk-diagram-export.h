#pragma once

#include "draw/shk-diagram.h"
#include "ui/pages/shk-page.h"

/* Asks for a file, and draws the page's board into it. */
void shk_export_diagram (ShkPage *page, ShkImageFormat format);
