#pragma once

#include "app/shk-documents.h"
#include "ui/shk-navigator.h"

typedef enum
{
  SHK_PLACE_PLAY,
  SHK_PLACE_PUZZLES,
  SHK_PLACE_LEARN,
  SHK_PLACE_GAMES,
  SHK_N_PLACES,
} ShkPlace;

/* The four places, each with a stack of pages that is begun on the first visit. It emits
 * "page-changed" when another page is in front. Each document that is opened gets a page in Games.
 */
#define SHK_TYPE_PLACES (shk_places_get_type ())
G_DECLARE_FINAL_TYPE (ShkPlaces, shk_places, SHK, PLACES, AdwBin)

/* Shows Play, whose actions go into @map. @bar shows the places whenever the header has no room. */
void shk_places_start (ShkPlaces *self,
                       ShkPlaySession *session,
                       ShkDocuments *documents,
                       GActionMap *map,
                       AdwViewSwitcherBar *bar);

ShkPage *shk_places_get_page (ShkPlaces *self);
ShkPage *shk_places_get_play_page (ShkPlaces *self);

/* As the place was left; and on its first page, which is returned. */
void shk_places_show (ShkPlaces *self, ShkPlace place);
gpointer shk_places_show_root (ShkPlaces *self, ShkPlace place);

/* Shows @page in Games. From another place it goes straight on the library, and closing it leads
 * back to that place. */
void shk_places_open (ShkPlaces *self, ShkPage *page);

/* Shows @page on the first page of @place. From another place, closing it leads back there. */
void shk_places_visit (ShkPlaces *self, ShkPlace place, ShkPage *page);

/* The first page of @place, which is begun if need be and stays out of sight. */
gpointer shk_places_get_root (ShkPlaces *self, ShkPlace place);

/* NULL if no page has unsaved work. */
ShkPage *shk_places_find_unsaved_page (ShkPlaces *self);

/* Brings a page to the front of the place that it is in. */
void shk_places_raise (ShkPlaces *self, ShkPage *page);

/* From a place's first page, the way back leads to Play, and leaves nothing to return to. */
void shk_places_leave (ShkPlaces *self);

/* From Play to the place that was last left for it. The flag "can-return" says if there is one. */
void shk_places_return (ShkPlaces *self);
