#pragma once

#include "cli/shk-command.h"

/* Makes, checks or removes the endgame tables that are not built in. */
extern const ShkCommand shk_tables_command;
