#include "survey/lu-intake.h"

#include "document/lu-album.h"
#include "orders/lu-order.h"
#include "survey/lu-scan.h"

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
lu_intake_for_order (const char *line, const char *log, GError **error)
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
