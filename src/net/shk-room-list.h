#pragma once

#include "net/shk-room.h"

/* A host's rooms, and their file. Changes gather while one batch is written on a worker thread, and
 * go into the next together.
 *
 * "written" (GError *, gboolean had_own_room): a batch has been stored or, with an error, taken
 * back.
 * "chat-table-written" (ShkRoom *, gboolean kept): the same for one room that has a chat. Unless
 * @kept, the room is about to be freed. */
#define SHK_TYPE_ROOM_LIST (shk_room_list_get_type ())
G_DECLARE_FINAL_TYPE (ShkRoomList, shk_room_list, SHK, ROOM_LIST, GObject)

/* Waits for the disk, so call it on a worker thread. All else is for the main thread. */
ShkRoomList *shk_room_list_open (const char *folder, const ShkHostConfig *config, GError **error);

/* Suspends every room, and finishes once they are stored and the file is closed. */
void
shk_room_list_close_async (ShkRoomList *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean shk_room_list_close_finish (ShkRoomList *self, GAsyncResult *result, GError **error);

/* Whether the limits allow one more table from @origin. An old table may be discarded for it. */
gboolean shk_room_list_make_way (ShkRoomList *self, const char *origin);

/* The arguments are those of shk_room_new(). */
ShkRoom *shk_room_list_create (ShkRoomList *self,
                               const ShkMessage *create,
                               const char *origin,
                               const char *home,
                               const char *chat);

/* Each returns NULL if there is none. The own room is the one with a home. */
ShkRoom *shk_room_list_find (ShkRoomList *self, const ShkSecret *token);
ShkRoom *shk_room_list_get_own (ShkRoomList *self);

/* Free only the list. */
GList *shk_room_list_get_all (ShkRoomList *self);

void shk_room_list_sweep (ShkRoomList *self);
