#pragma once

#include "rules/shk-game.h"
#include "tools/match/entrant.h"

/* A running engine. Every call waits for its answer, and after any error it can only be freed. */
typedef struct _ShkHubClient ShkHubClient;

/* The depth and nodes are the last that the engine reported, or zero. */
typedef struct
{
  ShkRoute route;
  GTimeSpan time;
  guint64 depth;
  guint64 nodes;
} ShkHubAnswer;

/* Starts the engine and sets its parameters. One that it does not declare is an error, so that a
 * slip of the finger cannot spoil a match. */
ShkHubClient *shk_hub_client_new (const ShkEntrant *entrant, GError **error);
void shk_hub_client_free (ShkHubClient *client);

gboolean shk_hub_client_start_game (ShkHubClient *client, GError **error);

/* Asks for a legal move. @level may be NULL. G_IO_ERROR_TIMED_OUT if none comes in @timeout. */
gboolean shk_hub_client_think (ShkHubClient *client,
                               const ShkGame *game,
                               const ShkHubLine *level,
                               GTimeSpan timeout,
                               ShkHubAnswer *answer,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkHubClient, shk_hub_client_free)
