#pragma once

#include "cli/hub/shk-hub-notation.h"
#include "engine/shk-engine.h"

/* The answer to one "go": a thread that prints "info" lines, and then exactly one "done". */
typedef struct _ShkHubSearch ShkHubSearch;

/* @engine and @game have to be left alone until the search is finished. */
ShkHubSearch *shk_hub_search_start (ShkEngine *engine,
                                    const ShkGame *game,
                                    const ShkRequest *request,
                                    gboolean ponder,
                                    ShkHubNumbering numbering);

/* Neither waits, and both do nothing once the search is done. */
void shk_hub_search_stop (ShkHubSearch *search);
void shk_hub_search_hit_ponder (ShkHubSearch *search);

/* Stops it, after waiting up to @grace for a search that would end by itself. */
void shk_hub_search_stop_after (ShkHubSearch *search, GTimeSpan grace);

/* Waits for "done" and frees the search. One that has no end of its own is stopped. */
void shk_hub_search_finish (ShkHubSearch *search);
