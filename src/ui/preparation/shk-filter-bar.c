#include "ui/preparation/shk-filter-bar.h"

#include "app/shk-properties.h"
#include "app/shk-study-phrases.h"
#include "ui/preparation/shk-suggestions.h"
#include "ui/widgets/shk-icon-button.h"
#include "ui/widgets/shk-rows.h"

struct _ShkFilterBar
{
  GtkBox parent_instance;

  GtkWidget *summary;
  GtkLabel *description;
  GtkWidget *player_button;
  GtkBox *players;

  ShkGameList *list;
  GtkEditable *search;
};

G_DEFINE_FINAL_TYPE (ShkFilterBar, shk_filter_bar, GTK_TYPE_BOX)

static guint player_chosen_signal;

static void
choose_filtered_player (ShkFilterBar *self)
{
  g_signal_emit (self, player_chosen_signal, 0, shk_game_list_get_filter (self->list)->player);
}

/* The search was only the way to the player. */
static void
choose_suggested_player (ShkFilterBar *self, GtkWidget *choice)
{
  g_autofree char *name = g_strdup (shk_choice_get_text (choice));

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_text (self->search, "");
  g_signal_emit (self, player_chosen_signal, 0, name);
}

static void
clear (ShkFilterBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  shk_game_list_set_filter (self->list, &(ShkGameFilter){ 0 });
}

static void
show_state (ShkFilterBar *self)
{
  const ShkGameFilter *filter = shk_game_list_get_filter (self->list);
  ShkGameIndex *index = shk_game_list_get_index (self->list);
  g_autofree char *description = shk_phrase_filter (filter);
  g_autofree char *query = index != NULL ? shk_editable_dup_text (self->search) : NULL;

  gtk_label_set_text (self->description, description);
  gtk_widget_set_visible (self->summary, *description != '\0');
  gtk_widget_set_visible (self->player_button, filter->player != NULL);
  shk_suggest_names (self->players, index, SHK_NAMES_PLAYERS, query,
                     G_CALLBACK (choose_suggested_player), self);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          *description != '\0'
                              || gtk_widget_get_visible (GTK_WIDGET (self->players)));
}

static void
shk_filter_bar_class_init (ShkFilterBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  player_chosen_signal = shk_class_install_signal (klass, "player-chosen", 1, G_TYPE_STRING);

  g_type_ensure (SHK_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/preparation/shk-filter-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkFilterBar, summary);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterBar, description);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterBar, player_button);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterBar, players);
  gtk_widget_class_bind_template_callback (widget_class, choose_filtered_player);
  gtk_widget_class_bind_template_callback (widget_class, clear);
}

static void
shk_filter_bar_init (ShkFilterBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
shk_filter_bar_follow (ShkFilterBar *self, ShkGameList *list, GtkEditable *search)
{
  self->list = list;
  self->search = search;
  shk_follow (list, "filtered", show_state, self);
  shk_follow (search, "changed", show_state, self);
  show_state (self);
}
