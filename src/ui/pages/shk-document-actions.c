#include "ui/pages/shk-document-actions.h"

#include "ui/classroom/shk-moment-dialog.h"
#include "ui/dialogs/shk-print-dialog.h"
#include "ui/shk-export.h"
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

static void
on_printing_confirmed (gpointer page, gboolean confirmed)
{
  if (confirmed)
    shk_print_game (page, shk_cursor_get_record (shk_page_get_cursor (page)));
}

static void
print (ShkPage *page)
{
  shk_confirm_writing (page, on_printing_confirmed);
}

static void
on_export_confirmed (gpointer page, gboolean confirmed)
{
  if (confirmed)
    shk_export_games (page, shk_get_text (shk_page_get_document (page), "title"),
                      shk_pdn_write_with (shk_cursor_get_record (shk_page_get_cursor (page)),
                                          SHK_CAPTURE_SIGN_X));
}

static void
export_with_x (ShkPage *page)
{
  shk_confirm_writing (page, on_export_confirmed);
}

void
shk_document_actions_add (gpointer page)
{
  static const ShkAction actions[] = {
    { "undo", G_CALLBACK (undo), "<Control>z" },
    { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y", "can-redo" },
    { "save", G_CALLBACK (save), "<Control>s" },
    { "save-to-library", G_CALLBACK (shk_save_to_library), NULL, "saves-to-file" },
    { "print", G_CALLBACK (print), "<Control>p" },
    { "export-with-x", G_CALLBACK (export_with_x) },
    { "add-exercise", G_CALLBACK (shk_moment_dialog_present), NULL, "can-analyze" },
    { NULL },
  };

  shk_page_add_actions (page, actions, page, shk_page_get_document (page));
  shk_follow (shk_page_get_document (page), "notify::can-undo", enable_undo, page);
  shk_follow (shk_page_get_board (page), "entry-changed", enable_undo, page);
  enable_undo (page);
}
