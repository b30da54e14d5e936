#include "app/pins/lu-pin-paint.h"

#include "base/lu-text.h"
#include "draw/lu-field-scene.h"
#include "measure/lu-ground.h"

/* Pixels. */
#define PIN_RADIUS 8.0
#define PADDING 4.0

#define NAME_FONT "Sans Bold 12px"

static void
stroke_shaded (cairo_t *cr, guint32 colour, double width)
{
  lu_painter_set_colour (cr, LU_PIN_SHADE);
  cairo_set_line_width (cr, width + 1.5);
  cairo_stroke_preserve (cr);
  lu_painter_ink (cr, &(LuStyle){ 0, colour, width });
}

/* How far inside the picture's edge number @edge the point @floor is seen, times its depth. That is
 * linear along a line of the floor, and nothing beyond the horizon is inside all four. */
static double
get_clearance (const LuMapping *mapping, int edge, LuVec floor)
{
  const double *row = mapping->m[edge / 2];
  const double *last = mapping->m[2];
  double along = row[0] * floor.x + row[1] * floor.y + row[2];

  return edge % 2 == 0 ? along : 100 * (last[0] * floor.x + last[1] * floor.y + last[2]) - along;
}

/* As much of the line from @a to @b on the floor as is in the picture. */
static void
trace (cairo_t *cr, const LuMapping *mapping, LuBox frame, LuVec a, LuVec b)
{
  for (int edge = 0; edge < 4; edge++)
    {
      double at_a = get_clearance (mapping, edge, a);
      double at_b = get_clearance (mapping, edge, b);

      if (at_a < 0 && at_b < 0)
        return;
      if (at_a < 0 || at_b < 0)
        *(at_a < 0 ? &a : &b) = lu_vec_mix (a, b, at_a / (at_a - at_b));
    }
  if (!lu_mapping_apply (mapping, a, &a) || !lu_mapping_apply (mapping, b, &b))
    return;
  a = lu_frame_to_pixels (frame, a);
  b = lu_frame_to_pixels (frame, b);
  cairo_move_to (cr, a.x, a.y);
  cairo_line_to (cr, b.x, b.y);
}

static void
paint_grid (LuPinning *self, cairo_t *cr, LuBox frame)
{
  LuVec size = lu_country_size (self->table->country);
  double step =
      lu_table_choose_grid (self->table, MAX (frame.width, frame.height) / MAX (size.x, size.y));

  for (int i = 1; i * step < size.x; i++)
    trace (cr, &self->mapping, frame, (LuVec){ i * step, 0 }, (LuVec){ i * step, size.y });
  for (int i = 1; i * step < size.y; i++)
    trace (cr, &self->mapping, frame, (LuVec){ 0, i * step }, (LuVec){ size.x, i * step });
  lu_painter_set_colour (cr, 0x00000040);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  lu_painter_ink (cr, &(LuStyle){ 0, 0xffffffa0, 1 });
}

static void
paint_field (LuPinning *self, cairo_t *cr, LuBox frame)
{
  LuVec size = lu_country_size (self->table->country);
  LuVec corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };

  paint_grid (self, cr, frame);
  LU_FOREACH (const LuPatch, patch, lu_ground_get (self->table)->patches)
    LU_FOREACH_PTR (GArray, ring, patch->rings)
      for (guint i = 0; i < ring->len; i++)
        trace (cr, &self->mapping, frame, g_array_index (ring, LuVec, i), lu_ring_next (ring, i));
  stroke_shaded (cr, 0xffffffff, 1.2);
  for (int i = 0; i < 4; i++)
    trace (cr, &self->mapping, frame, corners[i], corners[(i + 1) % 4]);
  stroke_shaded (cr, LU_PIN_COLOUR, 1.5);
}

void
lu_paint_cross_hairs (cairo_t *cr, LuVec at, double near, double far, guint32 colour)
{
  LuVec way = { 1, 0 };

  for (int i = 0; i < 4; i++, way = lu_vec_right (way))
    {
      cairo_move_to (cr, at.x + way.x * near, at.y + way.y * near);
      cairo_line_to (cr, at.x + way.x * far, at.y + way.y * far);
    }
  stroke_shaded (cr, colour, 1.2);
}

/* Under its pin, unless that is off the picture. */
static void
paint_name (cairo_t *cr, LuBox frame, LuVec at, const char *name, guint32 colour)
{
  g_autoptr (PangoLayout) layout = lu_painter_make_layout (FALSE);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (NAME_FONT);
  g_autofree char *text = lu_text_isolate (name);
  int width = 0;
  int height = 0;
  LuBox plate;

  pango_layout_set_font_description (layout, font);
  lu_painter_set_text (layout, text);
  pango_layout_get_pixel_size (layout, &width, &height);
  plate = (LuBox){ round (at.x - width / 2.0 - PADDING), round (at.y + PIN_RADIUS + PADDING),
                   width + 2 * PADDING, height };
  plate.x = MAX (MIN (plate.x, frame.x + frame.width - plate.width), frame.x);
  if (plate.y + height > frame.y + frame.height)
    plate.y -= 2 * (PIN_RADIUS + PADDING) + height;
  cairo_rectangle (cr, plate.x, plate.y, plate.width, plate.height);
  lu_painter_ink (cr, &(LuStyle){ LU_PIN_SHADE });
  lu_painter_set_colour (cr, colour);
  cairo_move_to (cr, plate.x + PADDING, plate.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
lu_pinning_paint (LuPinning *self, cairo_t *cr, LuBox frame)
{
  if (self->fits)
    paint_field (self, cr, frame);
  LU_FOREACH_PTR (const LuKnownPoint, point, self->points)
    if (point->marked)
      {
        LuVec at = lu_frame_to_pixels (frame, point->pin.picture);
        guint32 colour = point == self->chosen ? LU_CHOSEN_PIN_COLOUR : LU_PIN_COLOUR;

        cairo_arc (cr, at.x, at.y, PIN_RADIUS, 0, 2 * G_PI);
        stroke_shaded (cr, colour, point == self->chosen ? 3 : 1.5);
        lu_paint_cross_hairs (cr, at, 2, PIN_RADIUS, colour);
        paint_name (cr, frame, at, point->pin.name, colour);
      }
}
