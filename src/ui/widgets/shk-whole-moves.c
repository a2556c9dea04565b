#include "ui/widgets/shk-whole-moves.h"

#include <string.h>

static gboolean
is_square (const char *at)
{
  return at[0] >= 'a' && at[0] <= 'h' && at[1] >= '1' && at[1] <= '8';
}

static gboolean
is_hop (const char *at)
{
  return (at[0] == '-' || at[0] == ':' || at[0] == 'x') && is_square (at + 1);
}

/* Where the number before @move starts, or else @move. */
static const char *
find_number (const char *text, const char *move)
{
  const char *dots_end = move > text && move[-1] == ' ' ? move - 1 : move;
  const char *at = dots_end;

  if (at - text >= (int) strlen ("…") && g_str_has_prefix (at - strlen ("…"), "…"))
    at -= strlen ("…");
  while (at > text && at[-1] == '.')
    at--;

  const char *dots = at;

  while (at > text && g_ascii_isdigit (at[-1]))
    at--;

  return at < dots && dots < dots_end ? at : move;
}

const char *
shk_find_move_in_text (const char *text, const char **end)
{
  for (const char *at = text; *at != '\0'; at++)
    {
      if (!is_square (at) || !is_hop (at + 2))
        continue;

      *end = at + 2;
      while (is_hop (*end))
        *end += 3;
      *end += strspn (*end, "!?");

      return find_number (text, at);
    }

  return NULL;
}

void
shk_label_set_text_with_moves (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const char *end = text;

  for (const char *move; (move = shk_find_move_in_text (end, &end)) != NULL;)
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = move - text;
      whole->end_index = end - text;
      pango_attr_list_insert (attributes, whole);
    }

  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}
