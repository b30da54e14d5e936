#include "survey/lu-scan.h"

#include "document/lu-store.h"
#include "model/lu-event.h"
#include "orders/lu-order.h"
#include "orders/lu-phrase.h"

/* Of the picture's longer side: nearer points than this would scale it too badly. */
#define LEAST_BASE 0.02

#define LEAST_SIDE (50 * LU_YARD)

gboolean
lu_scan_measure (GdkPixbuf *picture,
                 const LuVec ends[2],
                 double distance,
                 LuVec *size,
                 GError **error)
{
  LuVec pixels = lu_picture_get_size (picture);
  double base = lu_vec_distance (ends[0], ends[1]);

  for (int i = 0; i < 2; i++)
    if (!(ends[i].x >= 0 && ends[i].y >= 0 && ends[i].x <= pixels.x && ends[i].y <= pixels.y))
      return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                      _ ("Both points must be within the picture, which is %.0f by %.0f pixels"),
                      pixels.x, pixels.y);
  if (base < LEAST_BASE * MAX (pixels.x, pixels.y))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The two points are too close together to scale the map by"));
  if (distance <= 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The distance between the points must be more than zero"));

  *size = lu_vec_scale (pixels, distance / base);
  return (MIN (size->x, size->y) >= LEAST_SIDE
          && MAX (size->x, size->y) <= lu_inches (LU_LENGTH_MAX))
         || LU_FAIL (
             error, LU_ERROR_IMPOSSIBLE,
             _ ("At that scale the map would not be between 50 yards and 150 miles across"));
}

GStrv
lu_scan_attach (GdkPixbuf *picture,
                LuVec size,
                const LuTable *table,
                const char *log,
                GError **error)
{
  g_autoptr (GBytes) jpeg = lu_picture_encode (picture, LU_SCAN_LARGEST, error);
  g_autofree char *file = jpeg != NULL ? lu_picture_dup_file_name (jpeg) : NULL;
  g_autoptr (GString) field = g_string_new ("floor");
  g_autoptr (GString) map = g_string_new ("map");

  if (jpeg == NULL || !lu_store_keep_beside (log, file, jpeg, error))
    return NULL;
  lu_phrase_add_point (field, table, size);
  lu_phrase_add_name (map, file);
  return g_strdupv ((char *[]){ field->str, map->str, NULL });
}

gboolean
lu_scan_check_order (const char *line, const char *log, GError **error)
{
  g_autoptr (LuOrder) order = lu_order_parse (line, LU_UNIT_INCH, NULL);
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;

  if (order == NULL || order->kind->type != LU_ORDER_MAP || order->name == NULL)
    return TRUE;
  if (!lu_event_check (&(LuEvent){ LU_EVENT_MAP, .file = order->name }, error))
    return FALSE;
  folder = g_path_get_dirname (log);
  path = g_build_filename (folder, order->name, NULL);
  picture = lu_picture_load (path, LU_SCAN_LARGEST, error);
  return picture != NULL;
}
