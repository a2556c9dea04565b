#pragma once

#include <adwaita.h>

GdkRGBA shk_get_accent_color (void);
