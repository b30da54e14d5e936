#include "app/players/lu-players-window.h"

#include "app/clock/lu-magnifier.h"
#include "app/players/lu-players-board.h"
#include "app/players/lu-players-view.h"

#define WAY_OUT_MILLISECONDS 5000

struct _LuPlayersWindow
{
  GtkWindow parent_instance;

  GtkWidget *heading, *guidance, *warning, *way_out;
  LuPlayersBoard *board;
  LuPlayersView *view;
  GtkLabel *complaint;

  LuPlayers *players;
  guint timer; /* while the way out is shown */
};

G_DEFINE_FINAL_TYPE (LuPlayersWindow, lu_players_window, GTK_TYPE_WINDOW)

static void
update (LuPlayersWindow *self)
{
  LuShowing showing = lu_players_get_showing (self->players);
  LuProjector *projector = lu_players_get_projector (self->players);
  const char *complaint = lu_projector_get_complaint (projector);

  gtk_widget_set_visible (self->heading, !showing.projects);
  gtk_widget_set_visible (self->guidance, showing.calibrating);
  gtk_widget_set_visible (self->warning, showing.projects && !showing.calibrating
                                             && !lu_projector_is_calibrated (projector));
  gtk_widget_set_visible (self->way_out, self->timer != 0 && !showing.calibrating);
  gtk_widget_set_visible (GTK_WIDGET (self->complaint), showing.calibrating && complaint != NULL);
  gtk_label_set_label (self->complaint, complaint != NULL ? complaint : "");
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view),
                                   showing.calibrating ? "crosshair" : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "players.calibrate", showing.projects);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "players.done", showing.calibrating);
}

static void
hide_way_out (gpointer data)
{
  LuPlayersWindow *self = data;

  self->timer = 0;
  update (self);
}

static gboolean
lu_players_window_close_request (GtkWindow *window)
{
  LuPlayers *players = LU_PLAYERS_WINDOW (window)->players;
  LuShowing showing = lu_players_get_showing (players);

  showing.open = FALSE;
  lu_players_show (players, showing);
  return TRUE;
}

static void
on_calibrate (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuPlayers *players = LU_PLAYERS_WINDOW (widget)->players;
  LuShowing showing = lu_players_get_showing (players);

  showing.calibrating = !showing.calibrating;
  lu_players_show (players, showing);
}

static void
on_leave (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (lu_players_get_showing (LU_PLAYERS_WINDOW (widget)->players).calibrating)
    on_calibrate (widget, action, NULL);
  else
    gtk_window_close (GTK_WINDOW (widget));
}

static void
on_full_screen (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuShowing showing = lu_players_get_showing (LU_PLAYERS_WINDOW (widget)->players);

  if (gtk_window_is_fullscreen (GTK_WINDOW (widget)))
    gtk_window_unfullscreen (GTK_WINDOW (widget));
  else
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (widget), showing.monitor);
}

static void
on_controls (GtkWidget *widget, const char *action, GVariant *unused)
{
  gtk_widget_activate_action (
      GTK_WIDGET (lu_players_get_canvas (LU_PLAYERS_WINDOW (widget)->players)), "battle.players",
      NULL);
}

/* Like the large clock, it is neither the application's nor transient. */
GtkWindow *
lu_players_window_new (LuPlayers *players)
{
  LuPlayersWindow *self = g_object_new (LU_TYPE_PLAYERS_WINDOW, NULL);

  self->players = players;
  lu_players_board_set_players (self->board, players);
  lu_players_view_set_players (self->view, players);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  G_ACTION_GROUP (g_application_get_default ()));
  g_signal_connect_object (players, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lu_players_get_projector (players), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  if (lu_players_covers_umpire (players))
    self->timer = g_timeout_add_once (WAY_OUT_MILLISECONDS, hide_way_out, self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->view));
  gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), lu_players_get_showing (players).monitor);
  update (self);
  return GTK_WINDOW (self);
}

static void
lu_players_window_unrealize (GtkWidget *widget)
{
  g_clear_handle_id (&LU_PLAYERS_WINDOW (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (lu_players_window_parent_class)->unrealize (widget);
}

static void
lu_players_window_class_init (LuPlayersWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_MAGNIFIER);
  g_type_ensure (LU_TYPE_PLAYERS_BOARD);
  g_type_ensure (LU_TYPE_PLAYERS_VIEW);
  GTK_WINDOW_CLASS (klass)->close_request = lu_players_window_close_request;
  widget_class->unrealize = lu_players_window_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/players/window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPlayersWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersWindow, board);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersWindow, view);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersWindow, guidance);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersWindow, complaint);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersWindow, warning);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersWindow, way_out);
  gtk_widget_class_install_action (widget_class, "players.calibrate", NULL, on_calibrate);
  gtk_widget_class_install_action (widget_class, "players.done", NULL, on_calibrate);
  gtk_widget_class_install_action (widget_class, "players.leave", NULL, on_leave);
  gtk_widget_class_install_action (widget_class, "players.full-screen", NULL, on_full_screen);
  gtk_widget_class_install_action (widget_class, "players.controls", NULL, on_controls);
}

static void
lu_players_window_init (LuPlayersWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
