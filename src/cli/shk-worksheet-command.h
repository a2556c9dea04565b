#pragma once

#include "cli/shk-command.h"

extern const ShkCommand shk_worksheet_command;
