#pragma once

#include "cli/shk-command.h"

/* The commands that go through a file of games. */
extern const ShkCommand shk_check_command;
extern const ShkCommand shk_convert_command;
