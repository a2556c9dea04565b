#pragma once

#include <glib.h>

/* Far above real use, these keep a damaged or hostile file from taking all memory. */
#define SHK_PDN_MAX_FILE_MIB 256
#define SHK_PDN_MAX_FILE_SIZE ((gsize) SHK_PDN_MAX_FILE_MIB * 1024 * 1024)
#define SHK_PDN_MAX_NESTING 256
#define SHK_PDN_MAX_TAGS 256
#define SHK_PDN_MAX_MOVES 1000000

#define SHK_PDN_ERROR (shk_pdn_error_quark ())

typedef enum
{
  SHK_PDN_ERROR_NOT_TEXT,
  SHK_PDN_ERROR_ENCODING,
  SHK_PDN_ERROR_LIMIT,
  SHK_PDN_ERROR_SYNTAX,
  SHK_PDN_ERROR_GAME_TYPE,
  SHK_PDN_ERROR_POSITION,
  SHK_PDN_ERROR_ILLEGAL_MOVE,
  SHK_PDN_ERROR_AMBIGUOUS_MOVE,
} ShkPdnError;

GQuark shk_pdn_error_quark (void);

/* A translated sentence to add when most of a file's games fail; otherwise NULL. */
const char *shk_pdn_get_failure_hint (guint n_games, guint n_failed);
