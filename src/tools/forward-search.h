#pragma once

#include "engine/tablebase/shk-tablebase.h"

/* Solves endings by searching forward to the end of the game, with no table and no evaluation. What
 * it proves is remembered from one position to the next. */
typedef struct _ForwardSearch ForwardSearch;

ForwardSearch *forward_search_new (void);
void forward_search_free (ForwardSearch *search);

/* FALSE if @max_nodes were not enough. */
gboolean forward_search_solve (ForwardSearch *search,
                               const ShkPosition *position,
                               guint64 max_nodes,
                               ShkTablebaseValue *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ForwardSearch, forward_search_free)
