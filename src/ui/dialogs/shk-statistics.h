#pragma once

#include <gtk/gtk.h>

#include "store/shk-ledger.h"

void shk_present_statistics (GtkWidget *parent, const ShkStatistics *statistics);
