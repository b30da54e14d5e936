#include "app/staff/lu-map-view.h"

#include "app/field/lu-look.h"
#include "app/staff/lu-staff-widgets.h"
#include "draw/lu-exercise-scene.h"

#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 40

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

static guint clicked_signal;

static void
fit (LuMapView *self)
{
  gboolean whole = lu_vec_distance (self->low, self->high) == 0;

  lu_view_fit (&self->view, whole ? self->size : lu_vec_sub (self->high, self->low),
               whole && self->table != NULL ? LU_VIEW_MARGIN + LU_MAP_MARGIN : 0);
  if (!whole)
    self->view.centre = lu_vec_mix (self->low, self->high, 0.5);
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
    fit (self);
  scene = self->table != NULL ? lu_scene_new_for_exercise (self->table, self->view.scale)
                              : lu_scene_copy (self->scene);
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
  self->handled = FALSE;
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

static void
lu_map_view_class_init (LuMapViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_map_view_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  clicked_signal = g_signal_new ("clicked", LU_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
lu_map_view_init (LuMapView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->view.scale = 1;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  lu_look_watch (G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
