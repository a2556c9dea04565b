#pragma once

#include "cli/shk-command.h"

extern const ShkCommand shk_explore_command;
