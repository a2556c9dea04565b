#pragma once

#include "cli/shk-command.h"

/* The commands that answer a question about a position. */
extern const ShkCommand shk_moves_command;
extern const ShkCommand shk_perft_command;
extern const ShkCommand shk_best_command;
extern const ShkCommand shk_probe_command;
