/* The canvas's gestures. The primary button belongs to the tool; the others, the wheel and a pinch
 * move the view. */
#include "app/field/lu-canvas.h"

/* A press that moves fewer pixels than this is a click. */
#define DRAG_PIXELS 4
#define FINGER_DRAG_PIXELS 10
#define ZOOM_PER_NOTCH 1.2
#define PIXELS_PER_NOTCH 40

typedef struct
{
  LuCanvas *canvas;
  LuVec pointer;
  gboolean pressed, dragging, touched;
  LuVec start;
  LuView start_view;
  LuTool *dragger; /* weak: a key may change the tool in the middle of its drag */
} Input;

static GdkModifierType
get_modifiers (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller);
}

#define CALL_TOOL(input, method, pixels, controller)                                               \
  call_tool (input, LU_TOOL_GET_CLASS (lu_canvas_get_tool ((input)->canvas))->method, pixels,      \
             controller)

static void
call_tool (Input *input, LuPointerFunc method, LuVec pixels, gpointer controller)
{
  LuPointer pointer = lu_canvas_point (input->canvas, pixels, get_modifiers (controller));

  lu_canvas_call_tool (input->canvas, method, &pointer);
}

static void
on_motion (GtkEventControllerMotion *controller, double x, double y, Input *input)
{
  /* GTK makes up a motion whenever the layout changes. */
  if (lu_vec_distance (input->pointer, (LuVec){ x, y }) >= 1)
    lu_crosshair_hide (lu_canvas_get_crosshair (input->canvas));
  input->pointer = (LuVec){ x, y };
  lu_canvas_track (input->canvas, &input->pointer, get_modifiers (controller));
}

static void
on_leave (GtkEventControllerMotion *controller, Input *input)
{
  if (!input->dragging)
    lu_canvas_track (input->canvas, NULL, 0);
}

static gboolean
is_primary (gpointer gesture)
{
  return gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY;
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, Input *input)
{
  GdkDevice *device = gtk_gesture_get_device (GTK_GESTURE (gesture));

  input->touched = device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;
  lu_canvas_set_touched (input->canvas, input->touched);
  lu_crosshair_hide (lu_canvas_get_crosshair (input->canvas));
  input->pressed = TRUE;
  input->dragging = FALSE;
  input->start = (LuVec){ x, y };
  input->start_view = *lu_canvas_get_view (input->canvas);
  gtk_widget_grab_focus (GTK_WIDGET (input->canvas));
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, Input *input)
{
  LuVec at = lu_vec_add (input->start, (LuVec){ dx, dy });
  LuView view = input->start_view;

  if (!input->pressed
      || (!input->dragging && hypot (dx, dy) < (input->touched ? FINGER_DRAG_PIXELS : DRAG_PIXELS)))
    return;
  if (!input->dragging && is_primary (gesture))
    {
      CALL_TOOL (input, begin_drag, input->start, gesture);
      g_set_weak_pointer (&input->dragger, lu_canvas_get_tool (input->canvas));
    }
  input->dragging = TRUE;
  lu_canvas_track (input->canvas, &at, get_modifiers (gesture));
  if (is_primary (gesture))
    return;

  lu_view_pan (&view, (LuVec){ dx, dy });
  lu_canvas_set_view (input->canvas, &view);
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, Input *input)
{
  if (!input->pressed)
    return;
  on_drag_update (gesture, dx, dy, input);

  if (is_primary (gesture) && input->dragging
      && input->dragger == lu_canvas_get_tool (input->canvas))
    CALL_TOOL (input, end_drag, lu_vec_add (input->start, (LuVec){ dx, dy }), gesture);
  else if (is_primary (gesture) && !input->dragging)
    CALL_TOOL (input, click, input->start, gesture);
  else if (!input->dragging
           && gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture))
                  == GDK_BUTTON_SECONDARY)
    g_signal_emit_by_name (input->canvas, "menu-wanted", input->start.x, input->start.y);

  /* A finger that is lifted points at nothing. */
  if (input->touched)
    lu_canvas_track (input->canvas, NULL, 0);
  input->pressed = input->dragging = FALSE;
}

static void
on_drag_cancel (GtkGesture *gesture, GdkEventSequence *sequence, Input *input)
{
  LuTool *current = lu_canvas_get_tool (input->canvas);
  g_autoptr (LuTool) tool = current != NULL ? g_object_ref (current) : NULL;

  if (tool != NULL && input->dragging)
    LU_TOOL_GET_CLASS (tool)->cancel (tool);
  input->pressed = input->dragging = FALSE;
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, Input *input)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  LuView view = *lu_canvas_get_view (input->canvas);

  /* Two fingers on a touchpad slide the floor, as they would a map. */
  if (!is_wheel && !(get_modifiers (controller) & GDK_CONTROL_MASK))
    lu_view_pan (&view, (LuVec){ -dx, -dy });
  else
    lu_view_zoom (&view, pow (ZOOM_PER_NOTCH, -dy / (is_wheel ? 1 : PIXELS_PER_NOTCH)),
                  input->pointer);
  lu_canvas_set_view (input->canvas, &view);
  return TRUE;
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, Input *input)
{
  on_drag_cancel (gesture, sequence, input);
  input->start_view = *lu_canvas_get_view (input->canvas);
  gtk_gesture_get_bounding_box_center (gesture, &input->start.x, &input->start.y);
}

static void
on_pinch (GtkGestureZoom *gesture, double factor, Input *input)
{
  LuView view = input->start_view;
  LuVec middle = input->start;

  gtk_gesture_get_bounding_box_center (GTK_GESTURE (gesture), &middle.x, &middle.y);
  lu_view_zoom (&view, factor, input->start);
  lu_view_pan (&view, lu_vec_sub (middle, input->start));
  lu_canvas_set_view (input->canvas, &view);
}

static void
free_input (gpointer input)
{
  g_clear_weak_pointer (&((Input *) input)->dragger);
  g_free (input);
}

void
lu_canvas_add_gestures (LuCanvas *self)
{
  Input *input = g_new0 (Input, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  input->canvas = self;
  g_object_set_data_full (G_OBJECT (self), "input", input, free_input);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);

  g_signal_connect (motion, "enter", G_CALLBACK (on_motion), input);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), input);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), input);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), input);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), input);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), input);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), input);
  g_signal_connect (drag, "cancel", G_CALLBACK (on_drag_cancel), input);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), input);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), input);

  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}
