#pragma once

#include <gio/gio.h>

/* A file of data/engine, all of which are built into the program. */
GBytes *shk_engine_data_load (const char *name);
