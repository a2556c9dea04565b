#pragma once

#include <gtk/gtk.h>

/* Arranges a ShkStage in whichever of two ways gives the larger board. */
#define SHK_TYPE_STAGE_LAYOUT (shk_stage_layout_get_type ())
G_DECLARE_FINAL_TYPE (ShkStageLayout, shk_stage_layout, SHK, STAGE_LAYOUT, GtkLayoutManager)
