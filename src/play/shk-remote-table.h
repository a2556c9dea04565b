#pragma once

#include <glib-object.h>

#include "rules/shk-route.h"

typedef enum
{
  SHK_WISH_RESIGN,
  SHK_WISH_OFFER_DRAW,
  SHK_WISH_ACCEPT_DRAW,
  SHK_WISH_DECLINE_DRAW,
  SHK_WISH_REMATCH,
} ShkWish;

/* Whoever rules an online match, and speaks for its remote players. The match passes on what the
 * person wants, and is told what came of it through shk_match_follow(). */
#define SHK_TYPE_REMOTE_TABLE (shk_remote_table_get_type ())
G_DECLARE_INTERFACE (ShkRemoteTable, shk_remote_table, SHK, REMOTE_TABLE, GObject)

struct _ShkRemoteTableInterface
{
  GTypeInterface parent_iface;

  void (*move) (ShkRemoteTable *self, const ShkRoute *route);
  void (*ask) (ShkRemoteTable *self, ShkWish wish);
  void (*leave) (ShkRemoteTable *self);
};

void shk_remote_table_move (ShkRemoteTable *self, const ShkRoute *route);
void shk_remote_table_ask (ShkRemoteTable *self, ShkWish wish);

/* From a seat this closes the table, if it can be reached. The table says nothing more. */
void shk_remote_table_leave (ShkRemoteTable *self);
