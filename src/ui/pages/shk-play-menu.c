#include "ui/pages/shk-play-menu.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "app/shk-properties.h"
#include "ui/pages/shk-game-menu.h"

/* In characters, so that the menu fits a phone. */
#define MAX_NAME_SHOWN 16

static void
append_with_keys (GMenu *menu, const char *label, const char *action, const char *keys)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "accel", "s", keys);
  g_menu_append_item (menu, item);
}

/* "Olya (White)", in which an underscore is no mnemonic. */
static char *
dup_player_label (const ShkMatchState *state, ShkSide side)
{
  g_autofree char *name =
      shk_phrase_excerpt (shk_match_state_get_name (state, side), MAX_NAME_SHOWN);
  GString *label = g_string_new (NULL);

  /* Translators: a player's name, in a menu of who is to resign or to offer a draw. */
  g_string_printf (label, side == SHK_WHITE ? _ ("%s (White)") : _ ("%s (Black)"), name);
  g_string_replace (label, "_", "__", 0);

  return g_string_free (label, FALSE);
}

static void
append_players (GMenu *menu,
                const char *label,
                const ShkMatchState *state,
                const char *const actions[SHK_N_SIDES])
{
  g_autoptr (GMenu) players = g_menu_new ();

  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    {
      g_autofree char *player = dup_player_label (state, side);

      g_menu_append (players, player, actions[side]);
    }

  g_menu_append_submenu (menu, label, G_MENU_MODEL (players));
}

static void
fill (GMenu *menu, ShkChange change, ShkMatch *match)
{
  const ShkMatchState *state = shk_match_get_state (match);

  if (change != SHK_CHANGE_STARTED)
    return;

  g_menu_remove_all (menu);
  append_with_keys (menu, _ ("R_edo"), "win.redo", "<Control><Shift>z");
  append_with_keys (menu, _ ("_Flip Board"), "win.flip-board", "<Control>r");
  if (shk_match_state_is_two_player (state))
    {
      append_players (menu, _ ("Offer _Draw As"), state,
                      (const char *[]){ "win.offer-draw-as-white", "win.offer-draw-as-black" });
      append_players (menu, _ ("Resi_gn As"), state,
                      (const char *[]){ "win.resign-as-white", "win.resign-as-black" });
    }
  else
    {
      g_menu_append (menu, _ ("Offer _Draw"), "win.offer-draw");
      g_menu_append (menu, _ ("Resi_gn…"), "win.resign");
    }
  g_menu_append (menu, _ ("Play a Friend _Online…"), "win.play-online");
  g_menu_append (menu, _ ("_Join a Game…"), "win.join");
}

void
shk_play_menu_attach (GtkMenuButton *button, ShkMatch *match)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  fill (menu, SHK_CHANGE_STARTED, match);
  shk_follow (match, "changed", fill, menu);
  shk_game_menu_attach (button, G_MENU_MODEL (menu));
}
