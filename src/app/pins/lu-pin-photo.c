#include "app/pins/lu-pin-photo.h"

#include "app/pins/lu-loupe.h"
#include "app/pins/lu-pin-paint.h"

/* Pixels of the screen. */
#define PICK 12.0

/* Pixels of the picture that a key moves a pin with Shift; without, it is one. */
#define STRIDE 10

/* Per cent of the picture that it moves with Ctrl. */
#define LEAP 2.0

struct _LuPinPhoto
{
  GtkWidget parent_instance;

  LuPinning *pinning;
  GdkPixbuf *picture;
  LuBox frame;

  /* Each is kept until it is out of date, so that moving the glass repaints nothing else. */
  cairo_surface_t *reduced;
  int step; /* pixels of the picture to one of that */
  GskRenderNode *backdrop, *pins;

  LuKnownPoint *held;
  LuVec held_from; /* pixels */
  gboolean magnifying;
  LuVec magnified; /* per cent */
};

G_DEFINE_FINAL_TYPE (LuPinPhoto, lu_pin_photo, GTK_TYPE_WIDGET)

static LuVec
get_size (LuPinPhoto *self)
{
  return (LuVec){ gtk_widget_get_width (GTK_WIDGET (self)),
                  gtk_widget_get_height (GTK_WIDGET (self)) };
}

static GskRenderNode *
make_node (LuPinPhoto *self)
{
  return gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (0, 0, (float) get_size (self).x, (float) get_size (self).y));
}

/* Averaging whole squares of pixels is quick, and leaves Cairo little to scale. */
static void
reduce (LuPinPhoto *self, int factor)
{
  GdkRectangle whole = { 0, 0, gdk_pixbuf_get_width (self->picture),
                         gdk_pixbuf_get_height (self->picture) };
  int step = (int) (whole.width / self->frame.width / factor);

  step = MAX (MIN (step, MIN (whole.width, whole.height)), 1);
  if (step == self->step)
    return;
  g_clear_pointer (&self->reduced, cairo_surface_destroy);
  self->reduced = lu_surface_from_picture (self->picture, whole, step);
  self->step = step;
}

/* Not a GdkTexture, for the reason given in lu-canvas.c. */
static GskRenderNode *
paint_backdrop (LuPinPhoto *self)
{
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) self->frame.width * factor, (int) self->frame.height * factor);
  GskRenderNode *node = make_node (self);
  cairo_t *cr;

  reduce (self, factor);
  cairo_surface_set_device_scale (surface, factor, factor);
  cr = cairo_create (surface);
  cairo_scale (cr, self->frame.width * self->step / gdk_pixbuf_get_width (self->picture),
               self->frame.height * self->step / gdk_pixbuf_get_height (self->picture));
  cairo_set_source_surface (cr, self->reduced, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);

  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, surface, self->frame.x, self->frame.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return node;
}

static GskRenderNode *
paint_pins (LuPinPhoto *self)
{
  GskRenderNode *node = make_node (self);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  lu_pinning_paint (self->pinning, cr, self->frame);
  cairo_destroy (cr);
  return node;
}

static void
lu_pin_photo_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LuPinPhoto *self = LU_PIN_PHOTO (widget);

  if (self->backdrop == NULL)
    self->backdrop = paint_backdrop (self);
  if (self->pins == NULL)
    self->pins = paint_pins (self);
  gtk_snapshot_append_node (snapshot, self->backdrop);
  gtk_snapshot_append_node (snapshot, self->pins);
  if (self->magnifying)
    lu_loupe_snapshot (snapshot, self->picture, self->frame, self->magnified, get_size (self));
}

static void
repaint_pins (LuPinPhoto *self)
{
  g_clear_pointer (&self->pins, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
repaint (LuPinPhoto *self)
{
  g_clear_pointer (&self->backdrop, gsk_render_node_unref);
  repaint_pins (self);
}

static void
lu_pin_photo_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LuPinPhoto *self = LU_PIN_PHOTO (widget);
  LuVec size = { gdk_pixbuf_get_width (self->picture), gdk_pixbuf_get_height (self->picture) };

  size = lu_vec_scale (size, MIN (width / size.x, height / size.y));
  size = (LuVec){ MAX (round (size.x), 1), MAX (round (size.y), 1) };
  self->frame =
      (LuBox){ floor ((width - size.x) / 2), floor ((height - size.y) / 2), size.x, size.y };
  repaint (self);
}

/* NULL puts the glass away. */
static void
magnify (LuPinPhoto *self, const LuVec *at)
{
  self->magnifying = at != NULL;
  if (at != NULL)
    self->magnified = *at;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_in_picture (LuVec at)
{
  return MIN (at.x, at.y) >= 0 && MAX (at.x, at.y) <= 100;
}

static LuKnownPoint *
find_pin (LuPinPhoto *self, LuVec pixels)
{
  LuKnownPoint *nearest = NULL;
  double least = PICK;

  LU_FOREACH_PTR (LuKnownPoint, point, self->pinning->points)
    {
      double distance =
          lu_vec_distance (pixels, lu_frame_to_pixels (self->frame, point->pin.picture));

      if (point->marked && distance < least)
        {
          nearest = point;
          least = distance;
        }
    }
  return nearest;
}

/* Over a pin the glass shows the pin's own point, which is what a press would take hold of. */
static void
on_motion (LuPinPhoto *self, double x, double y)
{
  const LuKnownPoint *pin = find_pin (self, (LuVec){ x, y });
  LuVec at = pin != NULL ? pin->pin.picture : lu_frame_to_picture (self->frame, (LuVec){ x, y });

  if (self->held != NULL)
    return;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), pin != NULL ? "move" : "crosshair");
  magnify (self, is_in_picture (at) ? &at : NULL);
}

static void
on_leave (LuPinPhoto *self)
{
  if (self->held == NULL)
    magnify (self, NULL);
}

static void
move_pin (LuPinPhoto *self, LuKnownPoint *point, LuVec to)
{
  lu_pinning_mark (self->pinning, point, to);
  magnify (self, &point->pin.picture);
}

static void
on_drag_begin (LuPinPhoto *self, double x, double y)
{
  LuKnownPoint *pin = find_pin (self, (LuVec){ x, y });
  LuVec at = pin != NULL ? pin->pin.picture : lu_frame_to_picture (self->frame, (LuVec){ x, y });

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->held = pin != NULL ? pin : is_in_picture (at) ? self->pinning->wanted : NULL;
  self->held_from = lu_frame_to_pixels (self->frame, at);
  if (self->held != NULL)
    move_pin (self, self->held, at);
}

static void
on_drag_update (LuPinPhoto *self, double x, double y)
{
  if (self->held != NULL && self->held->marked)
    move_pin (self, self->held,
              lu_frame_to_picture (self->frame, lu_vec_add (self->held_from, (LuVec){ x, y })));
}

static void
on_drag_end (LuPinPhoto *self)
{
  self->held = NULL;
}

static gboolean
nudge (LuPinPhoto *self, guint key, GdkModifierType modifiers)
{
  LuKnownPoint *point = self->pinning->chosen;
  LuVec way = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  LuVec pixel = { way.x * 100 / gdk_pixbuf_get_width (self->picture),
                  way.y * 100 / gdk_pixbuf_get_height (self->picture) };

  if (point == NULL || lu_vec_length (way) == 0)
    return FALSE;
  move_pin (self, point,
            modifiers & GDK_CONTROL_MASK
                ? lu_vec_step (point->pin.picture, way, LEAP)
                : lu_vec_step (point->pin.picture, pixel, modifiers & GDK_SHIFT_MASK ? STRIDE : 1));
  return TRUE;
}

static gboolean
on_key_pressed (LuPinPhoto *self, guint key, guint code, GdkModifierType modifiers)
{
  LuKnownPoint *wanted = self->pinning->wanted;

  if (key == GDK_KEY_space && wanted != NULL)
    move_pin (self, wanted, lu_pinning_guess (self->pinning, wanted));
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    lu_pinning_want_another (self->pinning, key == GDK_KEY_Page_Down ? 1 : -1);
  else
    return nudge (self, key, modifiers);
  return TRUE;
}

void
lu_pin_photo_set_up (LuPinPhoto *self, LuPinning *pinning, GdkPixbuf *picture)
{
  self->pinning = g_object_ref (pinning);
  self->picture = g_object_ref (picture);
  g_signal_connect_object (pinning, "changed", G_CALLBACK (repaint_pins), self, G_CONNECT_SWAPPED);
}

static void
lu_pin_photo_finalize (GObject *object)
{
  LuPinPhoto *self = LU_PIN_PHOTO (object);

  g_clear_object (&self->pinning);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->reduced, cairo_surface_destroy);
  g_clear_pointer (&self->backdrop, gsk_render_node_unref);
  g_clear_pointer (&self->pins, gsk_render_node_unref);
  G_OBJECT_CLASS (lu_pin_photo_parent_class)->finalize (object);
}

static void
lu_pin_photo_class_init (LuPinPhotoClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_pin_photo_finalize;
  widget_class->snapshot = lu_pin_photo_snapshot;
  widget_class->size_allocate = lu_pin_photo_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lu_pin_photo_init (LuPinPhoto *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (repaint), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
