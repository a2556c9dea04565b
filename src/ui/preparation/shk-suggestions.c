#include "ui/preparation/shk-suggestions.h"

#include "app/shk-phrases.h"
#include "app/shk-study-phrases.h"
#include "ui/widgets/shk-rows.h"

#define MAX_SUGGESTIONS 3

void
shk_suggest_names (GtkBox *box,
                   ShkGameIndex *index,
                   ShkNames kind,
                   const char *query,
                   GCallback chosen,
                   gpointer owner)
{
  g_autoptr (GArray) names =
      query != NULL ? shk_game_index_list_names (index, kind, query, MAX_SUGGESTIONS) : NULL;

  shk_remove_children (box);
  gtk_widget_set_visible (GTK_WIDGET (box), names != NULL && names->len > 0);

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      const ShkNameCount *name = &g_array_index (names, ShkNameCount, i);
      g_autofree char *shown =
          g_strdelimit (shk_phrase_excerpt (name->name, SHK_MAX_TAG_SHOWN), "\n", ' ');
      g_autofree char *count = shk_phrase_n_games (name->n_games);
      g_autofree char *text = g_strjoin (" · ", shown, count, NULL);
      GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child", content, NULL);

      gtk_box_append (GTK_BOX (content),
                      g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                    kind == SHK_NAMES_PLAYERS ? "avatar-default-symbolic"
                                                              : "shk-daily-symbolic",
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize",
                                                       PANGO_ELLIPSIZE_MIDDLE, NULL));
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                      -1);
      shk_choice_set_text (button, name->name);
      shk_connect_choice (button, chosen, owner);
      gtk_box_append (box, button);
    }
}
