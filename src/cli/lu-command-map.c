#include "cli/lu-cli.h"

#include "base/lu-text.h"
#include "base/lu-time.h"
#include "survey/lu-scan.h"

static const GOptionEntry options[] = { { NULL } };

static char *
dup_details (void)
{
  return g_strdup (_ ("Each point is in pixels from the picture’s top left corner, as in 120,860.\n"
                      "DISTANCE is how far apart they really are, as in 1000yd or 2km.\n"));
}

static gboolean
read_pixel (const char *text, LuVec *pixel, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);

  return (g_strv_length (parts) == 2 && lu_real_parse (g_strstrip (parts[0]), &pixel->x)
          && lu_real_parse (g_strstrip (parts[1]), &pixel->y))
         || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is not a point in pixels, such as 120,860"),
                     text);
}

static GStrv
dup_orders (const LuBattle *battle, char **arguments, GError **error)
{
  g_autoptr (GdkPixbuf) picture = NULL;
  LuLength distance = 0;
  LuVec ends[2] = { 0 };
  LuVec size = { 0, 0 };

  if (!lu_book_can_judge (battle->book, LU_ORDER_MAP))
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is not an order of these rules"), "map");
      return NULL;
    }
  if (!read_pixel (arguments[2], &ends[0], error) || !read_pixel (arguments[3], &ends[1], error)
      || !lu_length_parse (arguments[4], battle->table->unit, &distance, error))
    return NULL;
  picture = lu_picture_load (arguments[1], LU_SCAN_LARGEST, error);
  return picture != NULL
                 && lu_scan_measure (lu_picture_get_full_size (picture), ends, lu_inches (distance),
                                     &size, error)
             ? lu_scan_attach (picture, size, battle->table, arguments[0], error)
             : NULL;
}

static LuExit
run (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document = lu_document_open (arguments[0], error);
  LuBattle *battle = document != NULL ? lu_document_get_battle (document) : NULL;
  g_auto (GStrv) orders = battle != NULL ? dup_orders (battle, arguments, error) : NULL;
  g_autoptr (LuOutcome) outcome =
      orders != NULL ? lu_battle_give_all (battle, (const char *const *) orders, LU_MODE_STRICT,
                                           lu_time_now (), NULL, error)
                     : NULL;

  return outcome != NULL && lu_document_save (document, error) ? LU_EXIT_DONE : LU_EXIT_ERROR;
}

const LuCommand lu_command_map = {
  "map",
  N_ ("BATTLE PICTURE X,Y X,Y DISTANCE"),
  N_ ("Lay a scanned map under a Kriegsspiel, scaled by two points"),
  5,
  5,
  options,
  dup_details,
  run
};
