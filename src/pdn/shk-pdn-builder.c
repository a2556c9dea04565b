#include "pdn/shk-pdn-builder-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-move-lookup-private.h"
#include "pdn/shk-node-private.h"
#include "pdn/shk-pdn-error-private.h"
#include "pdn/shk-pdn-shapes-private.h"
#include "pdn/shk-pdn-spelling-private.h"

#define fail_syntax(error, ...) shk_pdn_fail (error, SHK_PDN_ERROR_SYNTAX, __VA_ARGS__)

void
shk_builder_init (ShkBuilder *builder, ShkRecord *record)
{
  *builder = (ShkBuilder){
    .record = record,
    .node = shk_record_get_root (record),
    .branch_points = g_ptr_array_new (),
    .expects_comment_after = TRUE,
    .comment_after = g_string_new (NULL),
    .comment_before = g_string_new (NULL),
    .type.corner = SHK_USUAL_CORNER,
    .first_number = 1,
  };
}

void
shk_builder_clear (ShkBuilder *builder)
{
  g_ptr_array_unref (builder->branch_points);
  g_string_free (builder->comment_after, TRUE);
  g_string_free (builder->comment_before, TRUE);
}

static void
join (GString *comment, char separator, const char *text, gsize length)
{
  if (comment->len > 0 && length > 0)
    g_string_append_c (comment, separator);
  g_string_append_len (comment, text, length);
}

static GString *
get_open_comment (const ShkBuilder *builder)
{
  return builder->expects_comment_after ? builder->comment_after : builder->comment_before;
}

static void
store_comment_after (ShkBuilder *builder)
{
  GString *comment = builder->comment_after;

  if (comment->len == 0)
    return;

  const char *earlier = shk_node_get_comment_after (builder->node);

  if (earlier != NULL)
    g_string_prepend (g_string_prepend_c (comment, ' '), earlier);
  shk_node_set_comment_after (builder->node, comment->str);
  g_string_truncate (comment, 0);
}

void
shk_builder_finish (ShkBuilder *builder)
{
  join (builder->comment_after, ' ', builder->comment_before->str, builder->comment_before->len);
  g_string_truncate (builder->comment_before, 0);
  store_comment_after (builder);
}

void
shk_builder_add_prose (ShkBuilder *builder, ShkSpan prose)
{
  join (get_open_comment (builder), '\n', prose.start, shk_span_length (prose));
}

static const char *
take_clock (ShkBuilder *builder, const char *text)
{
  ShkSide mover = shk_side_opponent (shk_node_get_position (builder->node)->turn);
  gint64 milliseconds;
  const char *rest = builder->line_has_move && shk_node_get_clock (builder->node) == SHK_NO_CLOCK
                         ? shk_pdn_scan_clock (text, mover, &milliseconds)
                         : NULL;

  if (rest != NULL)
    shk_node_set_clock (builder->node, milliseconds);

  return rest;
}

static const char *
take_shapes (ShkNode *node, const char *text)
{
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (ShkShape));
  guint n_earlier;
  const ShkShape *earlier = shk_node_get_shapes (node, &n_earlier);
  const char *rest = shk_pdn_scan_shapes (text, g_array_append_vals (shapes, earlier, n_earlier));

  if (rest != NULL)
    shk_node_set_shapes (node, (const ShkShape *) (gpointer) shapes->data, shapes->len);

  return rest;
}

/* Moves the first clock time in @comment, and its arrows and marked squares, to the latest node. */
static gboolean
extract_commands (ShkBuilder *builder, char *comment)
{
  gboolean had_command = FALSE;

  for (char *at = comment; (at = strstr (at, "[%")) != NULL;)
    {
      const char *rest = take_clock (builder, at);

      /* Their numbers would be read from the wrong corner. */
      if (rest == NULL && builder->type.corner == SHK_USUAL_CORNER)
        rest = take_shapes (builder->node, at);
      if (rest == NULL)
        {
          at++;
          continue;
        }

      rest += at > comment && at[-1] == ' ' && *rest == ' ';
      memmove (at, rest, strlen (rest) + 1);
      had_command = TRUE;
    }

  return had_command;
}

static void
add_comment (ShkBuilder *builder, ShkSpan inside)
{
  g_autofree char *raw = shk_span_dup (inside);
  gboolean had_command = extract_commands (builder, raw);
  g_autofree char *text = g_strstrip (shk_pdn_unescape_comment (raw, raw + strlen (raw)));

  if (had_command && *text == '\0')
    return;

  join (get_open_comment (builder), ' ', text, strlen (text));
  builder->expects_comment_after &= *text != '\0';
}

static void
add_sign (ShkBuilder *builder, ShkSpan sign)
{
  join (get_open_comment (builder), ' ', sign.start, shk_span_length (sign));
}

static void
add_glyph (ShkBuilder *builder, const ShkToken *token)
{
  if (builder->line_has_move)
    shk_node_add_glyph (builder->node, token->number);
  else
    add_sign (builder, token->text);
}

static void
add_number (ShkBuilder *builder, guint number)
{
  if (builder->n_moves == 0)
    builder->first_number = MAX (number, 1);
  builder->expects_comment_after = FALSE;
}

static gboolean
start_numbering (ShkBuilder *builder, GError **error)
{
  if (builder->first_number > 1 && !builder->has_position)
    return fail_syntax (error,
                        _ ("The game starts after move 1, but no FEN tag gives the position"));

  shk_node_set_start (builder->node, shk_node_get_position (builder->node), builder->first_number);
  return TRUE;
}

gboolean
shk_builder_look_up (const ShkBuilder *builder,
                     const ShkToken *token,
                     const ShkPosition *position,
                     ShkRoute *route,
                     GError **error)
{
  ShkMovePattern pattern = token->pattern;

  shk_corner_apply_to_move (builder->type.corner, &pattern);

  return shk_move_look_up (&pattern, position, route, error);
}

/* pydraughts says "A0" and numbers its moves from that corner, where others keep the usual numbers.
 * The first move shows which it is. */
static void
settle_corner (ShkBuilder *builder, const ShkToken *token)
{
  const ShkPosition *start = shk_node_get_position (builder->node);
  ShkRoute route;

  if (!builder->type.is_algebraic || !token->pattern.is_numbered
      || shk_builder_look_up (builder, token, start, &route, NULL))
    return;

  builder->type.corner = SHK_CORNER_BOTTOM_LEFT;
  if (!shk_builder_look_up (builder, token, start, &route, NULL))
    builder->type.corner = SHK_USUAL_CORNER;
}

static gboolean
add_move (ShkBuilder *builder, const ShkToken *token, GError **error)
{
  ShkRoute route;

  /* One dash may be punctuation. If it hides a move, the wrong side will be found to play. */
  if (builder->n_placeholders > 1)
    return fail_syntax (error, _ ("The moves before this one were not recorded"));
  if (builder->n_moves == SHK_PDN_MAX_MOVES)
    return shk_pdn_fail (error, SHK_PDN_ERROR_LIMIT,
                         _ ("The game has more moves than the limit of %d"), SHK_PDN_MAX_MOVES);
  if (builder->n_moves == 0)
    settle_corner (builder, token);
  if ((builder->n_moves == 0 && !start_numbering (builder, error))
      || !shk_builder_look_up (builder, token, shk_node_get_position (builder->node), &route,
                               error))
    return FALSE;

  store_comment_after (builder);
  builder->node = shk_node_append (builder->node, &route);
  builder->line_has_move = TRUE;
  builder->expects_comment_after = TRUE;
  builder->n_placeholders = 0;
  builder->n_moves++;

  if (builder->comment_before->len > 0)
    {
      shk_node_set_comment_before (builder->node, builder->comment_before->str);
      g_string_truncate (builder->comment_before, 0);
    }

  return TRUE;
}

static gboolean
open_variation (ShkBuilder *builder, GError **error)
{
  if (!builder->line_has_move)
    return fail_syntax (error, _ ("A variation has to follow the move that it replaces"));
  if (builder->branch_points->len == SHK_PDN_MAX_NESTING)
    return shk_pdn_fail (error, SHK_PDN_ERROR_LIMIT,
                         _ ("Variations are nested deeper than the limit of %d"),
                         SHK_PDN_MAX_NESTING);

  store_comment_after (builder);
  g_ptr_array_add (builder->branch_points, builder->node);
  builder->node = shk_node_get_parent (builder->node);
  builder->line_has_move = FALSE;
  builder->expects_comment_after = FALSE;
  return TRUE;
}

static gboolean
close_variation (ShkBuilder *builder, GError **error)
{
  GPtrArray *branch_points = builder->branch_points;

  if (branch_points->len == 0)
    return fail_syntax (error, _ ("A closing parenthesis has no opening one"));

  if (builder->line_has_move)
    shk_builder_finish (builder);
  builder->node = g_ptr_array_remove_index (branch_points, branch_points->len - 1);
  builder->line_has_move = TRUE;
  builder->expects_comment_after = FALSE;
  builder->n_placeholders = 0;
  return TRUE;
}

gboolean
shk_builder_add (ShkBuilder *builder, const ShkToken *token, GError **error)
{
  switch (token->type)
    {
    case SHK_TOKEN_MOVE:
      return add_move (builder, token, error);
    case SHK_TOKEN_OPEN:
      return open_variation (builder, error);
    case SHK_TOKEN_CLOSE:
      return close_variation (builder, error);
    case SHK_TOKEN_NUMBER:
      add_number (builder, token->number);
      return TRUE;
    case SHK_TOKEN_PLACEHOLDER:
      builder->n_placeholders++;
      return TRUE;
    case SHK_TOKEN_COMMENT:
      add_comment (builder, token->value);
      return TRUE;
    case SHK_TOKEN_GLYPH:
      add_glyph (builder, token);
      return TRUE;
    case SHK_TOKEN_SIGN:
    case SHK_TOKEN_RESULT:
      add_sign (builder, token->text);
      return TRUE;
    case SHK_TOKEN_UNCLOSED_COMMENT:
      return fail_syntax (error, _ ("A comment is opened but never closed"));
    case SHK_TOKEN_SETUP:
      return fail_syntax (error, _ ("Setting up a new position within a game is not supported"));
    default:
      return shk_pdn_fail_not_a_move (error, token->text.start, shk_span_length (token->text));
    }
}

char *
shk_builder_format_next_number (const ShkBuilder *builder)
{
  gboolean is_reply = shk_position_is_reply (shk_node_get_position (builder->node));
  guint number = builder->first_number;

  if (shk_node_get_ply (builder->node) > 0)
    number = shk_node_get_next_number (builder->node);

  return g_strdup_printf ("%u%s", number, is_reply ? "..." : ".");
}
