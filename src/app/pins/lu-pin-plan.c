#include "app/pins/lu-pin-plan.h"

#include "app/field/lu-look.h"
#include "app/pins/lu-pin-paint.h"
#include "draw/lu-bare-plan.h"

/* Pixels. */
#define MARGIN 28
#define PICK 14.0

struct _LuPinPlan
{
  GtkWidget parent_instance;

  LuPinning *pinning;
};

G_DEFINE_FINAL_TYPE (LuPinPlan, lu_pin_plan, GTK_TYPE_WIDGET)

static LuView
get_view (LuPinPlan *self)
{
  LuView view = { gtk_widget_get_width (GTK_WIDGET (self)),
                  gtk_widget_get_height (GTK_WIDGET (self)) };

  lu_view_fit (&view, lu_country_size (self->pinning->table->country), MARGIN);
  return view;
}

static void
paint_field (LuPinPlan *self, cairo_t *cr, const LuView *view, const LuTheme *theme)
{
  const LuTable *table = self->pinning->table;
  g_autoptr (LuScene) scene = lu_scene_new (table);

  lu_scene_add_bare_plan (scene, table);
  lu_scene_name_back_lines (scene, table, FALSE);
  LU_FOREACH_PTR (const LuKnownPoint, point, self->pinning->points)
    if (point->is_corner)
      lu_scene_take_label (scene, LU_INK_SCALE_TEXT, point->pin.floor,
                           lu_bare_plan_get_away (table, point->pin.floor),
                           g_strdup (point->pin.name))
          ->half = (LuVec){ 4 / view->scale, 4 / view->scale };
  lu_painter_lay_out (scene, view, theme);
  lu_painter_paint (cr, scene, view, theme);
}

static void
paint_dot (cairo_t *cr, const LuView *view, LuVec floor, double radius, const LuStyle *style)
{
  LuVec at = lu_view_to_pixels (view, floor);

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  lu_painter_ink (cr, style);
}

static void
lu_pin_plan_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LuPinPlan *self = LU_PIN_PLAN (widget);
  const LuKnownPoint *wanted = self->pinning->wanted;
  const LuTheme *theme = lu_look_get_theme ();
  guint32 ink = theme->styles[LU_INK_SCALE_TEXT].text;
  LuView view = get_view (self);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) view.width, (float) view.height));

  paint_field (self, cr, &view, theme);
  LU_FOREACH_PTR (const LuKnownPoint, point, self->pinning->points)
    paint_dot (cr, &view, point->pin.floor, 2, &(LuStyle){ ink });
  LU_FOREACH_PTR (const LuKnownPoint, point, self->pinning->points)
    if (point->marked)
      paint_dot (cr, &view, point->pin.floor, point == self->pinning->chosen ? 6 : 4,
                 &(LuStyle){ point == self->pinning->chosen ? LU_CHOSEN_PIN_COLOUR : LU_PIN_COLOUR,
                             LU_PIN_SHADE, 1.5 });
  if (wanted != NULL)
    paint_dot (cr, &view, wanted->pin.floor, 8, &(LuStyle){ 0, 0xe66100ff, 3.5 });
  cairo_destroy (cr);
}

static LuKnownPoint *
find_point (LuPinPlan *self, LuVec pixels)
{
  LuView view = get_view (self);
  LuKnownPoint *nearest = NULL;
  double least = PICK;

  LU_FOREACH_PTR (LuKnownPoint, point, self->pinning->points)
    {
      double distance = lu_vec_distance (pixels, lu_view_to_pixels (&view, point->pin.floor));

      nearest = distance < least ? point : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

static void
on_pressed (LuPinPlan *self, int count, double x, double y)
{
  LuKnownPoint *point = find_point (self, (LuVec){ x, y });

  if (point != NULL)
    lu_pinning_want (self->pinning, point);
}

static gboolean
lu_pin_plan_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  const LuKnownPoint *point = find_point (LU_PIN_PLAN (widget), (LuVec){ x, y });

  if (point != NULL)
    gtk_tooltip_set_text (tooltip, point->description);
  return point != NULL;
}

void
lu_pin_plan_set_up (LuPinPlan *self, LuPinning *pinning)
{
  self->pinning = g_object_ref (pinning);
  g_signal_connect_object (pinning, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
lu_pin_plan_finalize (GObject *object)
{
  g_clear_object (&LU_PIN_PLAN (object)->pinning);
  G_OBJECT_CLASS (lu_pin_plan_parent_class)->finalize (object);
}

static void
lu_pin_plan_class_init (LuPinPlanClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_pin_plan_finalize;
  widget_class->snapshot = lu_pin_plan_snapshot;
  widget_class->query_tooltip = lu_pin_plan_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lu_pin_plan_init (LuPinPlan *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  lu_look_watch (G_CALLBACK (gtk_widget_queue_draw), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
