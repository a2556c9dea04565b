#pragma once

#include <adwaita.h>

#define SHK_TYPE_APPLICATION (shk_application_get_type ())
G_DECLARE_FINAL_TYPE (ShkApplication, shk_application, SHK, APPLICATION, AdwApplication)

ShkApplication *shk_application_new (void);
