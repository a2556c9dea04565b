#pragma once

#include "ui/pages/shk-page.h"

/* What can be done to the match without its board, and the questions that @page asks first. */
void shk_match_actions_add (ShkPage *page, GActionMap *map);
