/* What the country tool's keys do. Its buttons press the same keys. */
#include "app/country/lu-country-tool-private.h"

#include "app/country/lu-country-pick.h"
#include "app/field/lu-canvas.h"
#include "orders/lu-phrase.h"

#define TURN_DEGREES 15

/* Of a hill's shorter side: the ledge that is left round the next board. */
#define LEDGE_SHARE 0.15

static void
remove_selected (LuCountryTool *self)
{
  g_autoptr (LuSketch) sketch = lu_sketch_copy (self->selected);
  GString *order;

  if (self->corner < 0)
    lu_phrase_add_name (order = g_string_new ("clear"), sketch->name);
  else if (sketch->points->len > lu_sketch_get_least (sketch))
    {
      g_array_remove_index (sketch->points, self->corner);
      order = lu_sketch_phrase_outline (sketch, lu_tool_get_table (self));
    }
  else
    {
      lu_session_set_notice (lu_tool_get_session (self), _ ("It has no corner to spare."));
      return;
    }
  self->corner = -1;
  lu_country_tool_give (self, order);
}

static void
add_board (LuCountryTool *self)
{
  LuSketch *board = lu_sketch_copy (self->selected);
  LuVec size = lu_sketch_get_frame (board).size;
  LuSnap snap = lu_country_tool_get_snap (self);
  double ledge = lu_snap_length (&snap, MIN (size.x, size.y) * LEDGE_SHARE);

  board->name = lu_country_get_free_name (lu_tool_get_table (self)->country, board->kind);
  lu_sketch_stretch (board, lu_vec_sub (size, (LuVec){ 2 * ledge, 2 * ledge }), (LuVec){ 0, 0 });
  lu_country_tool_build (self, board);
}

static void
turn (LuCountryTool *self, int degrees)
{
  GString *order = lu_sketch_phrase_altering (self->selected);

  g_string_append_printf (order, " turn %d", degrees);
  lu_country_tool_give (self, order);
}

/* By an inch, a centimetre or ten of a map's unit, the way that the arrow points on the screen. */
static void
nudge (LuCountryTool *self, LuVec pixels)
{
  const LuTable *table = lu_tool_get_table (self);
  const LuView *view = lu_canvas_get_view (lu_tool_get_canvas (self));
  LuVec way =
      lu_vec_sub (lu_view_to_floor (view, pixels), lu_view_to_floor (view, (LuVec){ 0, 0 }));
  LuVec by = lu_vec_scale (lu_vec_unit (way), lu_unit_get_size (table->unit)
                                                  * (lu_unit_is_of_map (table->unit) ? 10 : 1));
  LuSnap fine = lu_snap_for (table, 0);
  LuGrip grip = { self->corner >= 0 ? LU_GRIP_POINT : LU_GRIP_BODY,
                  lu_sketch_get_point (self->selected, MAX (self->corner, 0)),
                  .index = MAX (self->corner, 0) };
  g_autoptr (LuPull) pulled = lu_pull_new (&grip, self->selected, by, &fine, table);

  if (pulled->order != NULL)
    lu_country_tool_give (self, g_steal_pointer (&pulled->order));
}

static void
add_corner (LuCountryTool *self)
{
  g_autoptr (LuSketch) sketch = lu_sketch_copy (self->selected);
  int last = (int) sketch->points->len - 1 - (lu_sketch_get_form (sketch) != LU_FORM_AREA);
  int index = CLAMP (self->corner, 0, last);
  LuVec middle =
      lu_vec_mix (lu_sketch_get_point (sketch, index), lu_ring_next (sketch->points, index), 0.5);

  g_array_insert_val (sketch->points, index + 1, middle);
  self->corner = index + 1;
  self->by_corners = TRUE;
  lu_country_tool_give (self, lu_sketch_phrase_outline (sketch, lu_tool_get_table (self)));
}

static void
fortify (LuCountryTool *self, const LuFeature *works)
{
  GString *order = g_string_new ("works");

  lu_phrase_add_name (order, works->name);
  lu_phrase_add_word (order, works->heavy ? "light" : "heavy");
  lu_country_tool_give (self, order);
}

static gboolean
press_for_outline (LuCountryTool *self, guint key)
{
  if (key == GDK_KEY_c)
    {
      self->by_corners = !self->by_corners;
      self->corner = -1;
    }
  else if (key == GDK_KEY_a)
    add_corner (self);
  else if (key == GDK_KEY_comma || key == GDK_KEY_period)
    turn (self, key == GDK_KEY_comma ? -TURN_DEGREES : TURN_DEGREES);
  else if (key == GDK_KEY_b && self->selected->kind == LU_FEATURE_HILL)
    add_board (self);
  else if (key == GDK_KEY_w && lu_country_tool_find_works (self) != NULL)
    fortify (self, lu_country_tool_find_works (self));
  else
    return FALSE;
  return TRUE;
}

/* Plain arrows pan the field, so those that come here while it has the focus have Shift. */
static gboolean
press_for_selected (LuCountryTool *self, guint key)
{
  gboolean on_field = gtk_widget_is_focus (GTK_WIDGET (lu_tool_get_canvas (self)));

  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    remove_selected (self);
  else if (key >= GDK_KEY_Left && key <= GDK_KEY_Down && on_field)
    nudge (self, (LuVec){ (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                          (key == GDK_KEY_Down) - (key == GDK_KEY_Up) });
  else
    return lu_sketch_get_form (self->selected) != LU_FORM_SPOT && press_for_outline (self, key);
  return TRUE;
}

static void
stamp (LuCountryTool *self)
{
  LuSnap snap = lu_country_tool_get_snap (self);

  lu_country_tool_build (
      self, lu_pen_dup_stamp (self->pen, lu_canvas_get_view (lu_tool_get_canvas (self))->centre,
                              &snap, lu_tool_get_table (self)));
}

static gboolean
press_for_pen (LuCountryTool *self, guint key)
{
  GArray *corners = self->pen->sketch->points;

  if (key == GDK_KEY_f)
    self->pen->freehand = !self->pen->freehand;
  else if (key == GDK_KEY_Return && corners->len != 1)
    (corners->len > 0 ? lu_country_tool_finish : stamp) (self);
  else if ((key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) && corners->len > 0)
    g_array_set_size (corners, corners->len - 1);
  else
    return FALSE;
  return TRUE;
}

static void
step (LuCountryTool *self, gboolean backwards)
{
  int count = self->by_corners && self->selected != NULL ? (int) self->selected->points->len : 0;

  if (count > 0)
    self->corner = (backwards ? MAX (self->corner, 0) + count - 1 : self->corner + 1) % count;
  else
    lu_country_tool_select (
        self,
        lu_country_get_next (lu_tool_get_table (self)->country,
                             self->selected != NULL ? self->selected->name : NULL, backwards));
  self->dug_out = TRUE;
}

/* Or -1. */
static int
find_kind (guint key, LuUnit unit)
{
  for (guint i = 0; i < LU_N_FEATURE_KINDS; i++)
    if (gdk_keyval_to_unicode (key) == (guint32) lu_pen_keys[i].key
        && lu_pen_is_offered (lu_pen_keys[i].kind, unit))
      return (int) lu_pen_keys[i].kind;
  return -1;
}

static gboolean
press (LuCountryTool *self, guint key)
{
  int kind = find_kind (key, lu_tool_get_table (self)->unit);

  if (kind >= 0)
    lu_country_tool_take_pen (self, self->pen != &self->pens[kind] ? &self->pens[kind] : NULL);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    step (self, key == GDK_KEY_Page_Up);
  else if (key == GDK_KEY_F2 || key == GDK_KEY_s)
    lu_country_controls_focus (self->controls, key == GDK_KEY_F2 ? LU_BLANK_NAME : LU_BLANK_X);
  else if (self->pen != NULL)
    return press_for_pen (self, key);
  else
    return self->selected != NULL && press_for_selected (self, key);
  return TRUE;
}

/* A text entry lets by some keys that it has no use for, and they are not meant for the field. */
gboolean
lu_country_tool_press (LuTool *tool, guint key)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (lu_tool_get_canvas (tool)));

  if (GTK_IS_EDITABLE (gtk_root_get_focus (window)) || !press (LU_COUNTRY_TOOL (tool), key))
    return FALSE;
  lu_tool_changed (tool);
  return TRUE;
}
