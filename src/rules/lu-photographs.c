/* Photographs, and what was seen in them. None of this changes the table. */
#include "rules/lu-common.h"

gboolean
lu_judge_photo (LuHearing *hearing, GError **error)
{
  return lu_hearing_emit_checked (hearing,
                                  &(LuEvent){ LU_EVENT_PHOTO,
                                              .text = g_intern_string (hearing->order->text),
                                              .file = g_intern_string (hearing->order->name) },
                                  error);
}

static gboolean
read_real (const char *text, double *value, GError **error)
{
  return lu_read_number (text, LU_NUMBER_REAL, LU_UNIT_INCH, value, error);
}

static gboolean
add_pin (LuHearing *hearing, LuEvent *event, const LuPlacing *placing, GError **error)
{
  LuVec pin = { 0, 0 };
  LuPoint place = { 0, 0 };

  if (!read_real (placing->words[0], &pin.x, error) || !read_real (placing->words[1], &pin.y, error)
      || !lu_hearing_locate (hearing, &placing->where, &place, error)
      || !lu_point_check (place, error))
    return FALSE;
  if (MIN (pin.x, pin.y) < 0 || MAX (pin.x, pin.y) > 100)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("A pin is from 0 to 100 per cent across the picture, and down it"));
  g_array_append_vals (event->pins, (LuPoint[]){ lu_point_from_vec (pin) }, 1);
  g_array_append_val (event->places, place);
  return TRUE;
}

gboolean
lu_judge_underlay (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  g_autoptr (GArray) pins = lu_array_new (LuPoint);
  g_autoptr (GArray) places = lu_array_new (LuPoint);
  LuEvent event = { LU_EVENT_UNDERLAY, .file = g_intern_string (order->name), .pins = pins,
                    .places = places };

  LU_FOREACH (const LuPlacing, placing, order->placings)
    if (!add_pin (hearing, &event, placing, error))
      return FALSE;
  return (order->value == NULL || read_real (order->value, &event.lens, error))
         && lu_hearing_emit_checked (hearing, &event, error);
}

gboolean
lu_judge_cards (LuHearing *hearing, GError **error)
{
  LU_FOREACH (const LuPlacing, placing, hearing->order->placings)
    {
      const LuPiece *gun = lu_table_find (hearing->table, placing->words[0]);
      LuEvent event = { LU_EVENT_CARD, .text = gun != NULL ? gun->name
                                                           : lu_table_find_body (
                                                               hearing->table, placing->words[0]) };

      if (event.text == NULL)
        return LU_FAIL (error, LU_ERROR_NAME, _ ("There is no body or gun called “%s”"),
                        placing->words[0]);
      if (!lu_read_angle (placing->words[1], &event.facing, error)
          || !lu_hearing_locate (hearing, &placing->where, &event.at, error)
          || !lu_point_check (event.at, error))
        return FALSE;
      event.facing = lu_heading_add (event.facing, 0);
      lu_hearing_emit (hearing, &event);
    }
  return TRUE;
}
