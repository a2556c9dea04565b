#include "ui/pages/shk-document-actions.h"

#include "ui/shk-saving.h"

static void
undo (ShkPage *page)
{
  if (shk_board_is_mid_capture (shk_page_get_board (page)))
    shk_board_cancel_entry (shk_page_get_board (page));
  else
    shk_document_undo (shk_page_get_document (page));
}

static void
enable_undo (ShkPage *page)
{
  shk_actions_enable (shk_page_get_actions (page), "undo",
                      shk_get_flag (shk_page_get_document (page), "can-undo")
                          || shk_board_is_mid_capture (shk_page_get_board (page)));
}

static void
redo (ShkPage *page)
{
  shk_document_redo (shk_page_get_document (page));
}

static void
save (ShkPage *page)
{
  shk_save (page, NULL);
}

void
shk_document_actions_add (gpointer page)
{
  static const ShkAction actions[] = {
    { "undo", G_CALLBACK (undo), "<Control>z" },
    { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y", "can-redo" },
    { "save", G_CALLBACK (save), "<Control>s" },
    { "save-to-library", G_CALLBACK (shk_save_to_library), NULL, "saves-to-file" },
    { NULL },
  };

  shk_page_add_actions (page, actions, page, shk_page_get_document (page));
  shk_follow (shk_page_get_document (page), "notify::can-undo", enable_undo, page);
  shk_follow (shk_page_get_board (page), "entry-changed", enable_undo, page);
  enable_undo (page);
}
