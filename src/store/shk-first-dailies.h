#pragma once

#include <sqlite3.h>

/* A step in migrating a library of version 1, whose tries do not say which day's puzzle they were
 * at. It works that out from that release's daily puzzles, and returns an SQLite status. */
int shk_first_dailies_mark (sqlite3 *connection);
