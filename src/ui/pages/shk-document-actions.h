#pragma once

#include "ui/pages/shk-page.h"

/* Undo, Redo, Save, Print, Export and Add to Exercise Set, for a page that has its board and its
 * document. */
void shk_document_actions_add (gpointer page);
