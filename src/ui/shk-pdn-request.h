#pragma once

#include <glib/gi18n.h>

#include "ui/compat/shk-file-chooser.h"

/* Asks for a PDN file. Without a @name to suggest for saving, it opens one. */
#define SHK_PDN_REQUEST(title, name)                                                               \
  (&(ShkFileRequest){ title, _ ("Draughts Games (PDN)"), "pdn", name })
