#pragma once

#include <adwaita.h>

/* Makes @bin ask for these heights whatever it holds, unless its child cannot be made so small. */
void shk_bin_set_heights (AdwBin *bin, int least, int natural);
