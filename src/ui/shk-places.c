#include "ui/shk-places.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-dialog.h"
#include "ui/learn/shk-learn-page.h"
#include "ui/learn/shk-puzzles-page.h"
#include "ui/pages/shk-library-page.h"
#include "ui/pages/shk-play-page.h"
#include "ui/pages/shk-position-page.h"
#include "ui/pages/shk-record-page.h"

struct _ShkPlaces
{
  AdwBin parent_instance;

  AdwViewStack *stack;
  ShkNavigator *navigators[SHK_N_PLACES];
  /* One serves every page's header in turn, so it stays put while they change. */
  ShkSwitcher *switcher;

  /* Borrowed from the window. */
  ShkPlaySession *session;
  ShkDocuments *documents;

  ShkPlace place;
  ShkPlace place_to_return_to;
  /* Weak: a page that was opened from another place, while the user has stayed in its own. */
  ShkPage *visitor;
  ShkPlace visitor_origin;
};

G_DEFINE_FINAL_TYPE (ShkPlaces, shk_places, ADW_TYPE_BIN)

static guint page_changed_signal;

ShkPage *
shk_places_get_page (ShkPlaces *self)
{
  return shk_navigator_get_visible_page (self->navigators[self->place]);
}

ShkPage *
shk_places_get_play_page (ShkPlaces *self)
{
  return shk_navigator_get_root (self->navigators[SHK_PLACE_PLAY]);
}

static GtkWidget *
get_holder (ShkPlaces *self, ShkPlace place)
{
  return gtk_widget_get_parent (GTK_WIDGET (self->navigators[place]));
}

static ShkNavigator *
begin_place (ShkPlaces *self, ShkPlace place)
{
  ShkNavigator *navigator = self->navigators[place];

  if (shk_navigator_get_root (navigator) != NULL)
    return navigator;

  if (place == SHK_PLACE_GAMES)
    shk_navigator_push (navigator, shk_library_page_new (self->session, self->documents));
  else
    shk_navigator_push (navigator, shk_page_new (place == SHK_PLACE_LEARN ? SHK_TYPE_LEARN_PAGE
                                                                          : SHK_TYPE_PUZZLES_PAGE,
                                                 self->session));

  return navigator;
}

static void
on_page_changed (ShkPlaces *self, GParamSpec *pspec, ShkNavigator *navigator)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  ShkPage *page = shk_places_get_page (self);

  if (navigator != self->navigators[self->place])
    return;

  if (!shk_window_has_dialog (window))
    gtk_window_set_focus (window, NULL);
  shk_page_take_switcher (page, self->switcher);
  shk_page_restore_focus (page);

  shk_play_session_set_shown (self->session, self->place == SHK_PLACE_PLAY);
  g_signal_emit (self, page_changed_signal, 0);
}

static void
set_place_to_return_to (ShkPlaces *self, ShkPlace place)
{
  self->place_to_return_to = place;
  shk_set_flag (self, "can-return", place != SHK_PLACE_PLAY);
}

/* A place out of sight is hidden too, or a screen reader would find its pages. */
static void
on_place_changed (ShkPlaces *self)
{
  ShkPlace old = self->place;
  ShkPlace place = SHK_PLACE_PLAY;

  while (get_holder (self, place) != adw_view_stack_get_visible_child (self->stack))
    place++;

  g_clear_weak_pointer (&self->visitor);
  gtk_widget_set_visible (GTK_WIDGET (begin_place (self, place)), TRUE);
  self->place = place;
  set_place_to_return_to (self, place == SHK_PLACE_PLAY ? old : SHK_PLACE_PLAY);
  on_page_changed (self, NULL, self->navigators[place]);
  gtk_widget_set_visible (GTK_WIDGET (self->navigators[old]), FALSE);
}

void
shk_places_show (ShkPlaces *self, ShkPlace place)
{
  adw_view_stack_set_visible_child (self->stack, get_holder (self, place));
}

gpointer
shk_places_show_root (ShkPlaces *self, ShkPlace place)
{
  g_clear_weak_pointer (&self->visitor);
  shk_navigator_pop_to_root (begin_place (self, place));
  shk_places_show (self, place);

  return shk_places_get_page (self);
}

void
shk_places_leave (ShkPlaces *self)
{
  shk_places_show (self, SHK_PLACE_PLAY);
  set_place_to_return_to (self, SHK_PLACE_PLAY);
}

void
shk_places_return (ShkPlaces *self)
{
  shk_places_show (self, self->place_to_return_to);
}

gpointer
shk_places_get_root (ShkPlaces *self, ShkPlace place)
{
  return shk_navigator_get_root (begin_place (self, place));
}

static void
push_and_show (ShkPlaces *self, ShkPlace place, ShkPage *page)
{
  ShkPlace source = self->place;

  shk_navigator_push (self->navigators[place], page);
  shk_places_show (self, place);

  if (source != place)
    {
      g_set_weak_pointer (&self->visitor, page);
      self->visitor_origin = source;
    }
}

void
shk_places_visit (ShkPlaces *self, ShkPlace place, ShkPage *page)
{
  g_clear_weak_pointer (&self->visitor);
  shk_navigator_pop_to_root (begin_place (self, place));
  push_and_show (self, place, page);
}

void
shk_places_open (ShkPlaces *self, ShkPage *page)
{
  ShkNavigator *games = begin_place (self, SHK_PLACE_GAMES);

  /* A page that is there already stays in its stack. */
  if (self->place != SHK_PLACE_GAMES && gtk_widget_get_parent (GTK_WIDGET (page)) == NULL)
    shk_navigator_pop_to_root (games);
  push_and_show (self, SHK_PLACE_GAMES, page);
}

static void
on_popped (ShkPlaces *self, ShkPage *page)
{
  ShkPage *shown = shk_places_get_page (self);

  if (shk_page_get_document (page) != NULL)
    shk_documents_close (self->documents, shk_page_get_document (page));
  if (page != self->visitor)
    return;

  /* A file of one game gives way to that game, which lies where the file did. */
  if (gtk_widget_get_prev_sibling (GTK_WIDGET (shown)) == GTK_WIDGET (page))
    g_set_weak_pointer (&self->visitor, shown);
  else if (self->visitor_origin == SHK_PLACE_PLAY)
    shk_places_leave (self);
  else
    shk_places_show (self, self->visitor_origin);
}

static gboolean
shows_document (ShkPage *page, gpointer document)
{
  return shk_page_get_document (page) == document;
}

static void
on_document_opened (ShkPlaces *self, ShkDocument *document)
{
  ShkPage *page = shk_navigator_find (self->navigators[SHK_PLACE_GAMES], shows_document, document);

  if (page == NULL)
    page = shk_document_get_mode (document) == SHK_MODE_SETTING_UP
               ? shk_position_page_new (self->session, document)
               : shk_record_page_new (self->session, self->documents, document);
  shk_places_open (self, page);
}

static gboolean
has_unsaved_work (ShkPage *page, gpointer data)
{
  return shk_page_has_unsaved_work (page);
}

ShkPage *
shk_places_find_unsaved_page (ShkPlaces *self)
{
  ShkPage *page = shk_navigator_find (self->navigators[SHK_PLACE_GAMES], has_unsaved_work, NULL);

  return page != NULL
             ? page
             : shk_navigator_find (self->navigators[SHK_PLACE_PUZZLES], has_unsaved_work, NULL);
}

static ShkPlace
locate (ShkPlaces *self, ShkPage *page)
{
  ShkPlace place = SHK_PLACE_PLAY;

  while (GTK_WIDGET (self->navigators[place]) != gtk_widget_get_parent (GTK_WIDGET (page)))
    place++;

  return place;
}

void
shk_places_raise (ShkPlaces *self, ShkPage *page)
{
  push_and_show (self, locate (self, page), page);
}

static void
on_match_changed (ShkPlaces *self, ShkChange change)
{
  if (change == SHK_CHANGE_STARTED)
    shk_places_show (self, SHK_PLACE_PLAY);
}

static void
shk_places_dispose (GObject *object)
{
  ShkPlaces *self = SHK_PLACES (object);

  g_clear_weak_pointer (&self->visitor);
  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->stack), self);
  /* It holds the stack that it is inside of, so neither would be freed. */
  if (self->switcher != NULL)
    adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (GTK_WIDGET (self->switcher))), NULL);
  g_clear_object (&self->switcher);

  G_OBJECT_CLASS (shk_places_parent_class)->dispose (object);
}

static void
shk_places_class_init (ShkPlacesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = shk_places_dispose;

  shk_class_install_flags (klass, (const char *[]){ "can-return", NULL });
  page_changed_signal = shk_class_install_signal (klass, "page-changed", 0);
}

static void
shk_places_init (ShkPlaces *self)
{
  static const struct
  {
    const char *title;
    const char *icon;
  } places[SHK_N_PLACES] = {
    /* Translators: the four places of the window. They share a bar on a phone, so keep them short.
     */
    { NC_ ("place", "Play"), "shk-game-symbolic" },
    { NC_ ("place", "Puzzles"), "shk-puzzle-symbolic" },
    { NC_ ("place", "Learn"), "shk-lesson-symbolic" },
    { NC_ ("place", "Games"), "shk-moves-symbolic" },
  };

  self->stack =
      g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));

  for (ShkPlace place = SHK_PLACE_PLAY; place < SHK_N_PLACES; place++)
    {
      ShkNavigator *navigator =
          g_object_new (SHK_TYPE_NAVIGATOR, "visible", place == SHK_PLACE_PLAY, NULL);

      self->navigators[place] = navigator;
      adw_view_stack_add_titled_with_icon (
          self->stack, g_object_new (ADW_TYPE_BIN, "child", navigator, NULL), NULL,
          g_dpgettext2 (NULL, "place", places[place].title), places[place].icon);
      shk_follow (navigator, "notify::visible-page", on_page_changed, self);
      shk_follow (navigator, "popped", on_popped, self);
    }

  shk_follow (self->stack, "notify::visible-child", on_place_changed, self);
}

void
shk_places_start (ShkPlaces *self,
                  ShkPlaySession *session,
                  ShkDocuments *documents,
                  GActionMap *map,
                  AdwViewSwitcherBar *bar)
{
  self->session = session;
  self->documents = documents;
  self->switcher = g_object_ref_sink (shk_switcher_new (self->stack, bar));
  shk_navigator_push (self->navigators[SHK_PLACE_PLAY], shk_play_page_new (session, map));

  shk_follow (shk_play_session_get_match (session), "changed", on_match_changed, self);
  shk_follow (documents, "opened", on_document_opened, self);
}
