#include "survey/lu-scan.h"

#include "document/lu-album.h"
#include "orders/lu-phrase.h"

/* Of the picture's longer side: nearer points than this would scale it too badly. */
#define LEAST_BASE 0.02

#define LEAST_SIDE (50 * LU_YARD)

gboolean
lu_scan_measure (LuVec pixels, const LuVec ends[2], double distance, LuVec *size, GError **error)
{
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
  g_autofree char *file = jpeg != NULL ? lu_album_dup_name (jpeg) : NULL;
  g_autoptr (GString) field = g_string_new ("floor");
  g_autoptr (GString) map = g_string_new ("map");

  if (jpeg == NULL || !lu_album_keep (log, file, jpeg, error))
    return NULL;
  lu_phrase_add_point (field, table, size);
  lu_phrase_add_name (map, file);
  return g_strdupv ((char *[]){ field->str, map->str, NULL });
}
