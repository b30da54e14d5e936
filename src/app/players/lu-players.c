#include "app/players/lu-players.h"

#include "app/lu-settings.h"
#include "app/players/lu-players-window.h"

struct _LuPlayers
{
  GObject parent_instance;

  LuCanvas *canvas;
  LuTimekeeper *keeper;
  LuProjector *projector;

  LuShowing showing; /* it holds its monitor */
  LuPublic *seen;    /* NULL when out of date */
  GtkWindow *window; /* while it is open */
};

G_DEFINE_FINAL_TYPE (LuPlayers, lu_players, G_TYPE_OBJECT)

static guint changed_signal;

static const LuTable *
get_table (LuPlayers *self)
{
  return lu_session_get_table (lu_canvas_get_session (self->canvas));
}

static GListModel *
get_monitors (LuPlayers *self)
{
  return gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self->canvas)));
}

static gboolean
has_umpire (LuPlayers *self, GdkMonitor *monitor)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self->canvas)));

  return gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface) == monitor;
}

/* The one that was last used, or else one that the umpire is not at, or else his. */
static GdkMonitor *
find_monitor (LuPlayers *self)
{
  g_autofree char *wanted = g_settings_get_string (lu_settings_get (), "players-monitor");
  GdkMonitor *best = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (get_monitors (self)); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);
      g_autofree char *key = lu_monitor_dup_key (monitor);

      if (g_strcmp0 (key, wanted) == 0)
        return monitor;
      if (best == NULL || has_umpire (self, best))
        best = monitor;
    }
  return best;
}

static void
take_monitor (LuPlayers *self, GdkMonitor *monitor)
{
  if (!g_set_object (&self->showing.monitor, monitor))
    return;
  g_clear_pointer (&self->window, gtk_window_destroy);
  lu_projector_set_monitor (self->projector, monitor);
}

static void
remember (const LuShowing *now, const LuShowing *before)
{
  g_autofree char *key = now->monitor != NULL ? lu_monitor_dup_key (now->monitor) : NULL;

  /* A monitor that only stands in for an absent one is not a choice. */
  if (key != NULL
      && (now->monitor != before->monitor
          || (now->open
              && g_list_model_get_n_items (
                     gdk_display_get_monitors (gdk_monitor_get_display (now->monitor)))
                     > 1)))
    g_settings_set_string (lu_settings_get (), "players-monitor", key);
  g_settings_set_boolean (lu_settings_get (), "projects", now->projects);
  g_settings_set_boolean (lu_settings_get (), "projects-places", now->places);
}

static void
announce (LuPlayers *self)
{
  g_clear_pointer (&self->seen, lu_public_free);
  g_signal_emit (self, changed_signal, 0);
}

LuShowing
lu_players_get_showing (LuPlayers *self)
{
  return self->showing;
}

void
lu_players_show (LuPlayers *self, LuShowing showing)
{
  LuShowing before = self->showing;

  showing.open &= showing.monitor != NULL;
  showing.calibrating &= showing.open && showing.projects;
  remember (&showing, &before);
  lu_projector_drop (self->projector);
  take_monitor (self, showing.monitor);
  self->showing = showing;
  if (!showing.open)
    g_clear_pointer (&self->window, gtk_window_destroy);
  lu_projector_complain (self->projector, NULL);
  announce (self);

  /* The arrow keys are wanted there while it is calibrated. */
  if (showing.open && (self->window == NULL || showing.calibrating > before.calibrating))
    {
      self->window = self->window != NULL ? self->window : lu_players_window_new (self);
      gtk_window_present (self->window);
    }
}

/* The window of a monitor that has gone would otherwise land on the umpire's. */
static void
on_monitors_changed (LuPlayers *self)
{
  gboolean is_there = FALSE;
  gboolean was_open = self->showing.open;

  for (guint i = 0; i < g_list_model_get_n_items (get_monitors (self)); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);

      is_there |= monitor == self->showing.monitor;
    }
  if (!was_open || !is_there)
    {
      self->showing.open = self->showing.calibrating = FALSE;
      take_monitor (self, find_monitor (self));
    }
  announce (self);
  if (was_open && !is_there)
    lu_session_set_notice (lu_canvas_get_session (self->canvas),
                           _ ("The players’ screen was unplugged, so its window is closed."));
}

/* If the beginning is undone, the curtain is found drawn. */
static void
on_session_changed (LuPlayers *self)
{
  if (!lu_table_has_curtain (get_table (self)))
    self->showing.curtain = LU_CURTAIN_DRAWN;
  announce (self);
}

const LuPublic *
lu_players_get_seen (LuPlayers *self)
{
  if (self->seen == NULL)
    self->seen = lu_public_new (get_table (self), self->showing.curtain);
  return self->seen;
}

gboolean
lu_players_covers_umpire (LuPlayers *self)
{
  return has_umpire (self, self->showing.monitor);
}

LuCanvas *
lu_players_get_canvas (LuPlayers *self)
{
  return self->canvas;
}

LuTimekeeper *
lu_players_get_keeper (LuPlayers *self)
{
  return self->keeper;
}

LuProjector *
lu_players_get_projector (LuPlayers *self)
{
  return self->projector;
}

LuPlayers *
lu_players_new (LuCanvas *canvas, LuTimekeeper *keeper)
{
  LuPlayers *self = g_object_new (LU_TYPE_PLAYERS, NULL);

  self->canvas = canvas;
  self->keeper = keeper;
  self->projector = lu_projector_new (lu_canvas_get_session (canvas));
  self->showing.projects = g_settings_get_boolean (lu_settings_get (), "projects");
  self->showing.places = g_settings_get_boolean (lu_settings_get (), "projects-places");
  take_monitor (self, find_monitor (self));
  g_signal_connect_object (lu_canvas_get_session (canvas), "changed",
                           G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_monitors (self), "items-changed", G_CALLBACK (on_monitors_changed),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

static void
lu_players_dispose (GObject *object)
{
  LuPlayers *self = LU_PLAYERS (object);

  g_clear_pointer (&self->window, gtk_window_destroy);
  g_clear_pointer (&self->seen, lu_public_free);
  g_clear_object (&self->projector);
  g_clear_object (&self->showing.monitor);
  G_OBJECT_CLASS (lu_players_parent_class)->dispose (object);
}

static void
lu_players_class_init (LuPlayersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lu_players_dispose;
  changed_signal = g_signal_new ("changed", LU_TYPE_PLAYERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
lu_players_init (LuPlayers *self)
{
}
