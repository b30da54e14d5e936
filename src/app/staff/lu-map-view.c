#include "app/staff/lu-map-view.h"

#include "app/field/lu-look.h"
#include "app/staff/lu-staff-widgets.h"
#include "draw/lu-exercise-scene.h"

#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 40
#define NOTCHES_PER_KEY 2

/* Pixels. A map that is less wide has terse labels, until it is zoomed in on. */
#define SMALL_MAP 440

/* Pixels that an arrow slides it by; with Shift, by one. */
#define SLIDE 40

/* A press that moves fewer pixels than this is a click. */
#define DRAG_PIXELS 4

struct _LuMapView
{
  GtkDrawingArea parent_instance;

  LuTable *table; /* or NULL */
  LuScene *scene; /* likewise */
  LuBackdrop *scan;
  LuVec size;
  LuVec low, high; /* equal for the whole field */
  LuView view, start_view;
  LuVec pointer;
  gboolean handled; /* the view is the user's own */
};

G_DEFINE_FINAL_TYPE (LuMapView, lu_map_view, GTK_TYPE_DRAWING_AREA)

static guint clicked_signal, moved_signal;

static LuView
get_fitted (LuMapView *self)
{
  gboolean whole = lu_vec_distance (self->low, self->high) == 0;
  LuView view = self->view;

  lu_view_fit (&view, whole ? self->size : lu_vec_sub (self->high, self->low),
               whole && self->table != NULL ? LU_VIEW_MARGIN + LU_MAP_MARGIN : 0);
  if (!whole)
    view.centre = lu_vec_mix (self->low, self->high, 0.5);
  return view;
}

static LuScene *
compose (LuMapView *self)
{
  LuScene *scene;

  if (self->table != NULL)
    return lu_scene_new_for_exercise (self->table, self->view.scale,
                                      self->view.width * self->view.scale / get_fitted (self).scale
                                          < SMALL_MAP);
  scene = lu_scene_copy (self->scene);
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    lu_scene_add_sign (scene, LU_INK_STRING, LU_SIGN_SIGHT, self->view.centre);
  return scene;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LuMapView *self = LU_MAP_VIEW (area);
  LuTheme theme = *(self->table != NULL ? lu_look_get_theme () : lu_theme_get (FALSE));
  g_autoptr (LuScene) scene = NULL;

  if (self->table == NULL && self->scene == NULL)
    return;
  self->view.width = width;
  self->view.height = height;
  if (!self->handled)
    self->view = get_fitted (self);
  scene = compose (self);
  lu_painter_lay_out (scene, &self->view, &theme);
  lu_painter_clear (cr, &theme);
  if (self->table != NULL)
    lu_scan_paint (self->scan, cr, &self->view, self->size, &theme);
  else
    lu_backdrop_paint (self->scan, cr, &self->view, self->size, 1, &theme);
  lu_painter_paint (cr, scene, &self->view, &theme);
}

static void
clear (LuMapView *self)
{
  g_clear_pointer (&self->table, lu_table_free);
  g_clear_pointer (&self->scene, lu_scene_free);
  g_clear_pointer (&self->scan, lu_backdrop_free);
}

static void
show (LuMapView *self, LuBackdrop *scan, LuVec size)
{
  scan = scan != NULL ? lu_backdrop_ref (scan) : NULL;
  clear (self);
  self->scan = scan;
  self->size = size;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lu_map_view_take_table (LuMapView *self, LuTable *table, LuBackdrop *scan)
{
  show (self, scan, lu_country_size (table->country));
  self->table = table;
}

void
lu_map_view_take_picture (LuMapView *self, LuBackdrop *picture, LuVec size, LuScene *scene)
{
  show (self, picture, size);
  self->scene = scene;
}

void
lu_map_view_frame (LuMapView *self, LuVec low, LuVec high)
{
  self->low = low;
  self->high = high;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lu_map_view_follow (LuMapView *self, LuMapView *other)
{
  self->view.centre = other->view.centre;
  self->view.scale = other->view.scale;
  self->handled = other->handled;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The field cannot be lost off the edge. */
static void
set_view (LuMapView *self, LuView view)
{
  view.centre =
      (LuVec){ CLAMP (view.centre.x, 0, self->size.x), CLAMP (view.centre.y, 0, self->size.y) };
  self->view = view;
  self->handled = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

void
lu_map_view_fit (LuMapView *self)
{
  self->handled = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

void
lu_map_view_zoom (LuMapView *self, int steps)
{
  LuView view = self->view;

  lu_view_zoom (&view, pow (ZOOM_PER_NOTCH, NOTCHES_PER_KEY * steps),
                (LuVec){ view.width / 2, view.height / 2 });
  set_view (self, view);
}

static gboolean
on_key_pressed (LuMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  LuVec way = { (key == GDK_KEY_Left) - (key == GDK_KEY_Right),
                (key == GDK_KEY_Up) - (key == GDK_KEY_Down) };
  LuView view = self->view;

  if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && self->scene != NULL)
    {
      g_signal_emit (self, clicked_signal, 0, view.centre.x, view.centre.y);
      return TRUE;
    }
  if (way.x == 0 && way.y == 0)
    return FALSE;
  lu_view_pan (&view, lu_vec_scale (way, (modifiers & GDK_SHIFT_MASK) ? 1 : SLIDE));
  set_view (self, view);
  return TRUE;
}

static void
on_motion (LuMapView *self, double x, double y)
{
  self->pointer = (LuVec){ x, y };
}

static gboolean
on_scroll (LuMapView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  LuView view = self->view;

  lu_view_zoom (&view,
                pow (ZOOM_PER_NOTCH, -dy
                                         / (gtk_event_controller_scroll_get_unit (controller)
                                                    == GDK_SCROLL_UNIT_WHEEL
                                                ? 1
                                                : PIXELS_PER_NOTCH)),
                self->pointer);
  set_view (self, view);
  return TRUE;
}

static void
on_drag_begin (LuMapView *self)
{
  self->start_view = self->view;
}

static void
on_drag_update (LuMapView *self, double dx, double dy)
{
  LuView view = self->start_view;

  lu_view_pan (&view, (LuVec){ dx, dy });
  if (hypot (dx, dy) >= DRAG_PIXELS)
    set_view (self, view);
}

static void
on_drag_end (LuMapView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  LuVec at = { 0, 0 };

  gtk_gesture_drag_get_start_point (gesture, &at.x, &at.y);
  at = lu_view_to_floor (&self->view, at);
  if (hypot (dx, dy) < DRAG_PIXELS)
    g_signal_emit (self, clicked_signal, 0, at.x, at.y);
}

static void
lu_map_view_finalize (GObject *object)
{
  clear (LU_MAP_VIEW (object));
  G_OBJECT_CLASS (lu_map_view_parent_class)->finalize (object);
}

static gboolean
on_map_key (LuMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  gunichar sign = gdk_keyval_to_unicode (key);

  if (sign == '0')
    lu_map_view_fit (self);
  else if (sign == '+' || sign == '=' || sign == '-')
    lu_map_view_zoom (self, sign == '-' ? -1 : 1);
  else
    return FALSE;
  return TRUE;
}

/* Before its children have them, for a slider would take + and −. */
void
lu_map_view_take_keys (LuMapView *self, GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_map_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, keys);
}

static void
lu_map_view_class_init (LuMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_map_view_finalize;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (widget_class, "mapview");
  clicked_signal = g_signal_new ("clicked", LU_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  moved_signal = g_signal_new ("moved", LU_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
lu_map_view_init (LuMapView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->view.scale = 1;
  lu_map_view_take_keys (self, GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  lu_look_watch (G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
