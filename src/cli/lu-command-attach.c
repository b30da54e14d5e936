#include "cli/lu-cli.h"

#include "base/lu-time.h"
#include "paper/lu-photo.h"

static char *caption;

/* A caption is taken as bytes, which are UTF-8 in every locale. */
static const GOptionEntry options[] = {
  { "caption", 0, 0, G_OPTION_ARG_FILENAME, &caption, N_ ("Words to go under it"), N_ ("TEXT") },
  { NULL },
};

static LuExit
run (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document = lu_cli_open_floor (arguments[0], error);
  g_autofree char *order =
      document != NULL ? lu_photo_attach (arguments[0], arguments[1], caption, error) : NULL;
  g_autoptr (LuOutcome) outcome = order != NULL
                                      ? lu_battle_give (lu_document_get_battle (document), order,
                                                        LU_MODE_STRICT, lu_time_now (), error)
                                      : NULL;

  return outcome != NULL && lu_document_save (document, error) ? LU_EXIT_DONE : LU_EXIT_ERROR;
}

const LuCommand lu_command_attach = { "attach",
                                      N_ ("BATTLE PHOTO"),
                                      N_ ("Add a photograph to the report, at the present move"),
                                      2,
                                      2,
                                      options,
                                      NULL,
                                      run };
