#include "app/country/lu-country-tool-private.h"

#include "app/country/lu-country-pick.h"
#include "app/field/lu-canvas.h"

/* Pixels. */
#define CORNER_KNOB 4
#define CHOSEN_KNOB 8

G_DEFINE_FINAL_TYPE (LuCountryTool, lu_country_tool, LU_TYPE_TOOL)

LuSnap
lu_country_tool_get_snap (LuCountryTool *self)
{
  return lu_snap_for (lu_tool_get_table (self),
                      1 / lu_canvas_get_view (lu_tool_get_canvas (self))->scale);
}

static void
load (LuCountryTool *self, const char *name)
{
  const LuFeature *feature =
      name != NULL ? lu_country_find (lu_tool_get_table (self)->country, name) : NULL;

  g_clear_pointer (&self->selected, lu_sketch_free);
  self->selected = feature != NULL ? lu_sketch_new_from_feature (feature) : NULL;
  self->grip.type = LU_GRIP_NONE;
  if (self->selected == NULL || self->corner >= (int) self->selected->points->len)
    self->corner = -1;
}

static void
hold (LuCountryTool *self, LuPen *pen, const char *name)
{
  if (self->pen != NULL)
    lu_pen_lift (self->pen);
  self->pen = pen;
  self->dug_out = self->just_built = self->by_corners = FALSE;
  self->corner = -1;
  load (self, name);
  lu_tool_changed (self);
}

void
lu_country_tool_select (LuCountryTool *self, const char *name)
{
  hold (self, NULL, name);
}

void
lu_country_tool_take_pen (LuCountryTool *self, LuPen *pen)
{
  hold (self, pen, NULL);
}

gboolean
lu_country_tool_give (LuCountryTool *self, GString *order)
{
  g_autofree char *text = g_string_free (order, FALSE);

  return lu_session_give (lu_tool_get_session (self), text);
}

/* Trees are planted many at a time, so their pen stays in hand. */
void
lu_country_tool_build (LuCountryTool *self, LuSketch *sketch)
{
  if (self->pen != NULL)
    lu_pen_lift (self->pen);
  if (lu_country_tool_give (self, lu_sketch_phrase_building (sketch, lu_tool_get_table (self))))
    {
      self->pens[sketch->kind].sketch->name = "";
      if (sketch->kind != LU_FEATURE_TREE)
        hold (self, NULL, sketch->name);
      self->dug_out = self->just_built = TRUE;
      lu_tool_changed (self);
    }
  lu_sketch_free (sketch);
}

void
lu_country_tool_finish (LuCountryTool *self)
{
  LuSnap snap = lu_country_tool_get_snap (self);

  lu_country_tool_build (self,
                         lu_pen_dup_sketch (self->pen, NULL, &snap, lu_tool_get_table (self)));
}

static LuGrip
find_grip (LuCountryTool *self, const LuPointer *pointer)
{
  g_autoptr (GArray) grips = self->selected != NULL
                                 ? lu_grips_list (self->selected, self->by_corners, pointer->pixel)
                                 : NULL;

  return grips != NULL ? lu_grips_find (grips, self->selected, pointer->at, pointer->pixel)
                       : (LuGrip){ LU_GRIP_NONE };
}

static const char *
get_selected_name (LuCountryTool *self)
{
  return self->selected != NULL ? self->selected->name : NULL;
}

/* Each click goes one deeper, but the first always finds what is on top. */
static void
pick (LuCountryTool *self, const LuPointer *pointer)
{
  g_autoptr (GPtrArray) names =
      lu_country_list_at (lu_tool_get_table (self), pointer->at, pointer->pixel);
  gboolean again = lu_vec_distance (pointer->at, self->start) < CHOSEN_KNOB * pointer->pixel;
  const char *name = lu_names_get_next (names, again ? get_selected_name (self) : NULL);

  lu_country_tool_select (self, name);
  self->dug_out = name != NULL && name != names->pdata[0];
  self->start = pointer->at;
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuCountryTool *self = LU_COUNTRY_TOOL (tool);
  LuSnap snap = lu_country_tool_get_snap (self);
  LuGrip grip = find_grip (self, pointer);

  if (self->pen != NULL && lu_pen_click (self->pen, pointer->at, &snap))
    lu_country_tool_finish (self);
  else if (self->by_corners && grip.type == LU_GRIP_POINT)
    self->corner = self->corner != (int) grip.index ? (int) grip.index : -1;
  else if (self->pen == NULL)
    pick (self, pointer);
  lu_tool_changed (self);
}

static void
grasp (LuCountryTool *self, const LuPointer *start)
{
  g_autoptr (GPtrArray) names =
      lu_country_list_at (lu_tool_get_table (self), start->at, start->pixel);
  const char *top = lu_names_get_next (names, NULL);

  if (top == NULL && self->just_built && self->selected != NULL)
    {
      lu_country_tool_take_pen (self, &self->pens[self->selected->kind]);
      lu_pen_drag (self->pen, start->at);
      return;
    }
  if (top != get_selected_name (self)
      && !(self->dug_out && g_ptr_array_find (names, get_selected_name (self), NULL)))
    lu_country_tool_select (self, top);
  self->grip.type = self->selected != NULL ? LU_GRIP_BODY : LU_GRIP_NONE;
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LuCountryTool *self = LU_COUNTRY_TOOL (tool);

  self->start = start->at;
  self->grip = find_grip (self, start);
  if (self->pen != NULL && !lu_pen_has_corners (self->pen))
    lu_pen_drag (self->pen, start->at);
  else if (self->pen == NULL && self->grip.type == LU_GRIP_NONE)
    grasp (self, start);
}

static LuPull *
pull (LuCountryTool *self, const LuPointer *pointer)
{
  LuSnap snap = lu_country_tool_get_snap (self);

  return lu_pull_new (&self->grip, self->selected, lu_vec_sub (pointer->at, self->start), &snap,
                      lu_tool_get_table (self));
}

/* A finger that slips while it taps out a corner has still made a corner. */
static void
end_stroke (LuCountryTool *self, const LuPointer *pointer)
{
  gboolean slipped = self->pen->trace->len > 0;

  if (slipped)
    lu_pen_drag (self->pen, pointer->at);
  LU_FOREACH (const LuVec, point, self->pen->trace)
    slipped &= lu_vec_distance (*point, self->start) < CHOSEN_KNOB * pointer->pixel;
  if (slipped)
    lu_pen_lift (self->pen);
  if (slipped || lu_pen_has_corners (self->pen))
    click (LU_TOOL (self), pointer);
  else if (self->pen->trace->len > 0)
    lu_country_tool_finish (self);
}

static void
end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuCountryTool *self = LU_COUNTRY_TOOL (tool);
  g_autoptr (LuPull) pulled = self->grip.type != LU_GRIP_NONE ? pull (self, pointer) : NULL;

  self->grip.type = LU_GRIP_NONE;
  self->corner = -1;
  if (self->pen != NULL)
    end_stroke (self, pointer);
  else if (pulled != NULL && pulled->order != NULL)
    lu_country_tool_give (self, g_steal_pointer (&pulled->order));
  lu_tool_changed (self);
}

/* One step back at a time. */
static void
cancel (LuTool *tool)
{
  LuCountryTool *self = LU_COUNTRY_TOOL (tool);

  if (self->grip.type != LU_GRIP_NONE || self->by_corners)
    lu_country_tool_select (self, get_selected_name (self));
  else if (self->pen != NULL && (lu_pen_has_corners (self->pen) || self->pen->trace->len > 0))
    lu_country_tool_take_pen (self, self->pen);
  else if (self->pen != NULL || self->selected != NULL)
    lu_country_tool_select (self, NULL);
  else
    lu_tool_leave (tool);
}

/* A field is entered when it loses the focus. */
static void
commit (LuTool *tool)
{
  gtk_widget_grab_focus (GTK_WIDGET (lu_tool_get_canvas (tool)));
}

static void
refresh (LuTool *tool)
{
  load (LU_COUNTRY_TOOL (tool), get_selected_name (LU_COUNTRY_TOOL (tool)));
}

/* Tools hear of the pointer's motion only here, so this is also where a freehand line grows. */
static void
draw_pen (LuCountryTool *self, LuScene *scene, const LuPointer *pointer)
{
  const LuTable *table = lu_tool_get_table (self);
  LuSnap snap = lu_country_tool_get_snap (self);
  g_autoptr (LuSketch) sketch = NULL;

  if (pointer != NULL && self->pen->trace->len > 0)
    lu_pen_drag (self->pen, pointer->at);
  sketch = lu_pen_dup_sketch (self->pen, pointer != NULL ? &pointer->at : NULL, &snap, table);
  if (sketch->points->len == 0)
    return;

  lu_sketch_show (sketch, table, scene);
  lu_sketch_show_outline (sketch, scene);
  LU_FOREACH (const LuVec, corner, self->pen->sketch->points)
    lu_grip_show_knob (*corner, CORNER_KNOB * snap.pixel, scene);
  lu_sketch_show_note (sketch, scene,
                       sketch->points->len > 1
                           ? lu_sketch_dup_size (sketch, table->unit)
                           : lu_point_format (lu_sketch_get_point (sketch, 0), table->unit));
}

static void
draw_pull (LuCountryTool *self, LuScene *scene, const LuPointer *pointer)
{
  g_autoptr (LuPull) pulled = pull (self, pointer);

  lu_sketch_show (pulled->sketch, lu_tool_get_table (self), scene);
  lu_sketch_show_outline (pulled->sketch, scene);
  lu_sketch_show_note (pulled->sketch, scene, g_steal_pointer (&pulled->note));
}

static void
draw_selected (LuCountryTool *self, LuScene *scene)
{
  double pixel = lu_country_tool_get_snap (self).pixel;
  g_autoptr (GArray) grips = lu_grips_list (self->selected, self->by_corners, pixel);

  lu_sketch_show_outline (self->selected, scene);
  lu_grips_show (grips, self->selected, pixel, scene);
  if (self->corner >= 0)
    lu_grip_show_knob (lu_sketch_get_point (self->selected, self->corner), CHOSEN_KNOB * pixel,
                       scene);
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuCountryTool *self = LU_COUNTRY_TOOL (tool);

  if (self->pen != NULL)
    draw_pen (self, scene, pointer);
  else if (self->grip.type != LU_GRIP_NONE && pointer != NULL)
    draw_pull (self, scene, pointer);
  else if (self->selected != NULL)
    draw_selected (self, scene);
}

static GtkWidget *
get_controls (LuTool *tool)
{
  return GTK_WIDGET (LU_COUNTRY_TOOL (tool)->controls);
}

static void
on_pressed (LuTool *tool, guint key)
{
  commit (tool);
  lu_country_tool_press (tool, key);
}

LuTool *
lu_country_tool_new (LuCanvas *canvas)
{
  LuCountryTool *self = lu_tool_new (LU_TYPE_COUNTRY_TOOL, canvas);

  for (LuFeatureKind kind = 0; kind < LU_N_FEATURE_KINDS; kind++)
    lu_pen_init (&self->pens[kind], kind, lu_tool_get_table (self)->unit);
  return LU_TOOL (self);
}

static void
lu_country_tool_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (LU_COUNTRY_TOOL (object)->controls, object);
  G_OBJECT_CLASS (lu_country_tool_parent_class)->dispose (object);
}

static void
lu_country_tool_finalize (GObject *object)
{
  LuCountryTool *self = LU_COUNTRY_TOOL (object);

  for (LuFeatureKind kind = 0; kind < LU_N_FEATURE_KINDS; kind++)
    lu_pen_clear (&self->pens[kind]);
  g_clear_pointer (&self->selected, lu_sketch_free);
  g_object_unref (self->controls);
  G_OBJECT_CLASS (lu_country_tool_parent_class)->finalize (object);
}

static void
lu_country_tool_class_init (LuCountryToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_country_tool_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_country_tool_finalize;
  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->end_drag = end_drag;
  tool_class->cancel = cancel;
  tool_class->commit = commit;
  tool_class->refresh = refresh;
  tool_class->press = lu_country_tool_press;
  tool_class->draw_live = draw_live;
  tool_class->describe = lu_country_tool_describe;
  tool_class->get_controls = get_controls;
}

static void
lu_country_tool_init (LuCountryTool *self)
{
  self->corner = -1;
  self->controls = g_object_ref_sink (g_object_new (LU_TYPE_COUNTRY_CONTROLS, NULL));
  g_signal_connect_swapped (self->controls, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (self->controls, "entered", G_CALLBACK (lu_country_tool_enter), self);
}
