#include "survey/lu-scan.h"

#include "document/lu-album.h"
#include "orders/lu-order.h"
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

static gboolean
take_in (const char *log, const char *name, GError **error)
{
  GError *cause = NULL;
  g_autoptr (GBytes) loose = lu_album_read_loose (log, name, &cause);
  g_autoptr (GdkPixbuf) picture =
      loose != NULL ? lu_picture_decode (loose, name, LU_SCAN_LARGEST, &cause) : NULL;

  if (cause == NULL)
    return picture == NULL || lu_album_keep (log, name, loose, error);
  g_propagate_error (error, cause);
  return FALSE;
}

/* The order itself, or the one that it puts into the past. NULL if it is no order. */
static LuOrder *
parse_innermost (const char *line)
{
  LuOrder *order = lu_order_parse (line, LU_UNIT_INCH, NULL);
  g_autoptr (LuOrder) outer = NULL;

  if (order == NULL
      || (order->kind->type != LU_ORDER_AMEND && order->kind->type != LU_ORDER_INSERT))
    return order;
  outer = order;
  return lu_order_parse (outer->text, LU_UNIT_INCH, NULL);
}

gboolean
lu_scan_check_order (const char *line, const char *log, GError **error)
{
  g_autoptr (LuOrder) order = parse_innermost (line);
  g_autoptr (GdkPixbuf) scan = NULL;

  if (order == NULL || order->name == NULL)
    return TRUE;
  if (order->kind->type == LU_ORDER_PHOTO || order->kind->type == LU_ORDER_UNDERLAY)
    return take_in (log, order->name, error);
  if (order->kind->type != LU_ORDER_MAP)
    return TRUE;
  if (take_in (log, order->name, error))
    scan = lu_picture_load_kept (log, order->name, LU_SCAN_LARGEST, error);
  return scan != NULL;
}
