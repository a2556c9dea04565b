#include "play/shk-remote-table.h"

G_DEFINE_INTERFACE (ShkRemoteTable, shk_remote_table, G_TYPE_OBJECT)

static void
shk_remote_table_default_init (ShkRemoteTableInterface *iface)
{
}

void
shk_remote_table_move (ShkRemoteTable *self, const ShkRoute *route)
{
  g_return_if_fail (SHK_IS_REMOTE_TABLE (self));

  SHK_REMOTE_TABLE_GET_IFACE (self)->move (self, route);
}

void
shk_remote_table_ask (ShkRemoteTable *self, ShkWish wish)
{
  g_return_if_fail (SHK_IS_REMOTE_TABLE (self));

  SHK_REMOTE_TABLE_GET_IFACE (self)->ask (self, wish);
}

void
shk_remote_table_leave (ShkRemoteTable *self)
{
  g_return_if_fail (SHK_IS_REMOTE_TABLE (self));

  SHK_REMOTE_TABLE_GET_IFACE (self)->leave (self);
}
