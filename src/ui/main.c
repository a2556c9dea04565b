#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "ui/shk-application.h"

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, SHK_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Shashki"));

  g_autoptr (ShkApplication) application = shk_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
