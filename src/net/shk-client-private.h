#pragma once

#include "net/shk-client.h"
#include "net/shk-connection.h"

/* Lets a test cut a client off. */
ShkConnection *shk_client_get_connection (ShkClient *self);
