/* The pointer and the keys on a projector's handles. */
#include "app/players/lu-players-view.h"

/* Pixels. */
#define LEAST_DRAG 4
#define LONG_NUDGE 10.0
#define SHORT_NUDGE 0.2

static gboolean
is_calibrating (LuPlayers *players)
{
  return lu_players_get_showing (players).calibrating;
}

static void
hold (gpointer controller, LuProjector *projector, LuVec pixels)
{
  GtkWidget *view = gtk_event_controller_get_widget (controller);

  lu_projector_hold (projector, (LuVec){ CLAMP (pixels.x, 0, gtk_widget_get_width (view)),
                                         CLAMP (pixels.y, 0, gtk_widget_get_height (view)) });
}

/* A pointer is hard to steer on a carpet, so the nearest handle is taken from any distance. */
static void
on_drag_begin (GtkGesture *drag, double x, double y, LuPlayers *players)
{
  LuProjector *projector = lu_players_get_projector (players);
  double least = HUGE_VAL;
  guint nearest = 0;

  for (guint i = 0; i < LU_N_HANDLES; i++)
    {
      double distance =
          lu_vec_distance (lu_projector_get_handle (projector, i).picture, (LuVec){ x, y });

      nearest = distance < least ? i : nearest;
      least = MIN (least, distance);
    }
  if (is_calibrating (players))
    lu_projector_choose (projector, nearest);
  else
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
}

/* A click only chooses. */
static void
on_drag_update (GtkGesture *drag, double dx, double dy, LuPlayers *players)
{
  GdkEventSequence *sequence = gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag));
  LuVec at = { 0, 0 };

  if (hypot (dx, dy) >= LEAST_DRAG)
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  if (is_calibrating (players)
      && gtk_gesture_get_sequence_state (drag, sequence) == GTK_EVENT_SEQUENCE_CLAIMED
      && gtk_gesture_get_point (drag, sequence, &at.x, &at.y))
    hold (drag, lu_players_get_projector (players), at);
}

static void
drop (LuPlayers *players)
{
  lu_projector_drop (lu_players_get_projector (players));
}

static LuVec
get_nudge (guint key, GdkModifierType modifiers)
{
  LuVec way = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };

  return lu_vec_scale (way, (modifiers & GDK_SHIFT_MASK)     ? LONG_NUDGE
                            : (modifiers & GDK_CONTROL_MASK) ? SHORT_NUDGE
                                                             : 1);
}

static gboolean
on_key_pressed (GtkEventController *keys,
                guint key,
                guint code,
                GdkModifierType modifiers,
                LuPlayers *players)
{
  LuProjector *projector = lu_players_get_projector (players);
  guint chosen = lu_projector_get_chosen (projector);
  LuVec nudge = get_nudge (key, modifiers);

  if (!is_calibrating (players))
    return FALSE;
  if (lu_vec_length (nudge) > 0)
    hold (keys, projector, lu_vec_add (lu_projector_get_handle (projector, chosen).picture, nudge));
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    lu_projector_choose (projector, chosen + (key == GDK_KEY_Tab ? 1 : LU_N_HANDLES - 1));
  else if (key >= GDK_KEY_1 && key < GDK_KEY_1 + LU_N_HANDLES)
    lu_projector_choose (projector, key - GDK_KEY_1);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_t)
    lu_projector_turn (projector);
  else
    return FALSE;
  return TRUE;
}

void
lu_handles_add_input (GtkWidget *view, LuPlayers *players)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), players);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), players);
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (drop), players, G_CONNECT_SWAPPED);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), players);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (drop), players, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (view, keys);
}
