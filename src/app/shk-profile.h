#pragma once

#include "store/shk-library.h"

/* One user's data folder, with its lock and its library. It emits "problem" (const char *summary,
 * const GError *) for trouble that the model meets by itself, with nobody waiting for an answer. */
#define SHK_TYPE_PROFILE (shk_profile_get_type ())
G_DECLARE_FINAL_TYPE (ShkProfile, shk_profile, SHK, PROFILE, GObject)

/* NULL while another program has @folder: two would write over each other's game. */
ShkProfile *shk_profile_open (const char *folder);

const char *shk_profile_get_folder (ShkProfile *self);
ShkLibrary *shk_profile_get_library (ShkProfile *self);

void shk_profile_report (ShkProfile *self, const char *summary, const GError *error);
