#include "app/players/lu-players-controls.h"

#include "app/lu-dialogs.h"
#include "app/players/lu-point-row.h"
#include "base/lu-text.h"

#define MOST_SIDE_CHARACTERS 16

struct _LuPlayersControls
{
  AdwWindow parent_instance;

  GtkSwitch *open, *places;
  AdwComboRow *monitor, *mode, *curtain;
  GtkStringList *monitors, *curtains;
  GtkWidget *projecting, *places_row, *explanation;
  GtkToggleButton *calibrate;
  GtkBox *points;
  GtkLabel *complaint;
  LuPointRow *rows[LU_N_HANDLES];

  LuPlayers *players;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (LuPlayersControls, lu_players_controls, ADW_TYPE_WINDOW)

static LuProjector *
get_projector (LuPlayersControls *self)
{
  return lu_players_get_projector (self->players);
}

static const LuTable *
get_table (LuPlayersControls *self)
{
  return lu_session_get_table (lu_canvas_get_session (lu_players_get_canvas (self->players)));
}

static GListModel *
get_monitors (LuPlayersControls *self)
{
  return gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
}

/* Takes @builder. A list that is refilled under its own menu would close it. */
static void
fill_list (GtkStringList *list, GStrvBuilder *builder)
{
  g_auto (GStrv) names = g_strv_builder_end (builder);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (list));
  gboolean same = count == g_strv_length (names);

  for (guint i = 0; same && i < count; i++)
    same = g_str_equal (gtk_string_list_get_string (list, i), names[i]);
  if (!same)
    gtk_string_list_splice (list, 0, count, (const char *const *) names);
  g_strv_builder_unref (builder);
}

static void
fill_monitors (LuPlayersControls *self, GdkMonitor *chosen)
{
  GStrvBuilder *names = g_strv_builder_new ();
  guint selected = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < g_list_model_get_n_items (get_monitors (self)); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);
      const char *model = gdk_monitor_get_model (monitor);
      g_autofree char *name =
          /* Translators: a monitor's number and its name, as in "2: HDMI-1". */
          g_strdup_printf (C_ ("monitor", "%u: %s"), i + 1, model != NULL ? model : _ ("Unnamed"));

      g_strv_builder_add (names, name);
      selected = monitor == chosen ? i : selected;
    }
  fill_list (self->monitors, names);
  adw_combo_row_set_selected (self->monitor, selected);
}

static void
fill_curtains (LuPlayersControls *self, LuCurtain curtain)
{
  GStrvBuilder *names = g_strv_builder_new ();
  gboolean hangs = lu_table_has_curtain (get_table (self));

  g_strv_builder_add (names, C_ ("curtain", "Drawn"));
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *who =
          lu_text_shorten (lu_table_get_side_name (get_table (self), side), MOST_SIDE_CHARACTERS);
      g_autofree char *name = g_strdup_printf (_ ("%s’s men only"), who);

      g_strv_builder_add (names, name);
    }
  g_strv_builder_add (names, C_ ("curtain", "Raised"));
  fill_list (self->curtains, names);
  adw_combo_row_set_selected (self->curtain, hangs ? curtain : LU_CURTAIN_RAISED);
  gtk_widget_set_sensitive (GTK_WIDGET (self->curtain), hangs);
}

static void
fill_points (LuPlayersControls *self)
{
  for (guint i = 0; i < LU_N_HANDLES; i++)
    lu_point_row_show (self->rows[i], get_table (self),
                       lu_projector_get_handle (get_projector (self), i).floor);
}

static void
update (LuPlayersControls *self)
{
  LuShowing showing = lu_players_get_showing (self->players);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  self->filling = TRUE;
  gtk_switch_set_active (self->open, showing.open);
  gtk_switch_set_active (self->places, showing.places);
  gtk_toggle_button_set_active (self->calibrate, showing.calibrating);
  adw_combo_row_set_selected (self->mode, showing.projects);
  fill_monitors (self, showing.monitor);
  fill_curtains (self, showing.curtain);
  fill_points (self);
  gtk_widget_set_sensitive (self->projecting, showing.projects);
  gtk_widget_set_sensitive (self->places_row, showing.projects);
  self->filling = FALSE;
}

static void
on_projector_changed (LuPlayersControls *self)
{
  const char *complaint = lu_projector_get_complaint (get_projector (self));

  gtk_label_set_label (self->complaint, complaint != NULL ? complaint : "");
  gtk_widget_set_visible (GTK_WIDGET (self->complaint), complaint != NULL);
  gtk_widget_set_visible (self->explanation, complaint == NULL);
}

static void
on_chosen (LuPlayersControls *self)
{
  g_autoptr (GdkMonitor) monitor = NULL;
  gboolean calibrating = gtk_toggle_button_get_active (self->calibrate);

  if (self->filling || self->players == NULL)
    return;
  monitor = g_list_model_get_item (get_monitors (self), adw_combo_row_get_selected (self->monitor));
  lu_players_show (
      self->players,
      (LuShowing){ gtk_switch_get_active (self->open)
                       || calibrating > lu_players_get_showing (self->players).calibrating,
                   monitor, adw_combo_row_get_selected (self->mode) == 1,
                   gtk_switch_get_active (self->places), calibrating,
                   lu_table_has_curtain (get_table (self))
                       ? adw_combo_row_get_selected (self->curtain)
                       : LU_CURTAIN_DRAWN });
}

/* Points that are refused stay in their rows, since changing all four may pass through such. */
static void
on_point_changed (LuPlayersControls *self)
{
  g_autoptr (GError) error = NULL;
  LuVec points[LU_N_HANDLES];

  for (guint i = 0; i < LU_N_HANDLES && error == NULL; i++)
    lu_point_row_read (self->rows[i], &points[i], &error);
  if (error != NULL)
    lu_projector_complain (get_projector (self), error->message);
  else
    lu_projector_set_points (get_projector (self), points);
}

static void
on_turn (LuPlayersControls *self)
{
  lu_projector_turn (get_projector (self));
  fill_points (self);
}

static void
reset (GtkWidget *widget)
{
  lu_projector_reset (get_projector (LU_PLAYERS_CONTROLS (widget)));
  fill_points (LU_PLAYERS_CONTROLS (widget));
}

static void
on_reset (LuPlayersControls *self)
{
  lu_dialog_confirm (GTK_WIDGET (self), _ ("Forget This Monitor’s Calibration?"),
                     _ ("The handles go back to the corners of the floor, seen square on."),
                     _ ("_Forget"), reset);
}

GtkWindow *
lu_players_controls_new (GtkWindow *parent, LuPlayers *players)
{
  LuPlayersControls *self = g_object_new (LU_TYPE_PLAYERS_CONTROLS, "transient-for", parent, NULL);

  self->players = players;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  G_ACTION_GROUP (g_application_get_default ()));
  g_signal_connect_object (players, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_projector (self), "changed", G_CALLBACK (on_projector_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::visible", G_CALLBACK (update), NULL);
  return GTK_WINDOW (self);
}

static void
lu_players_controls_class_init (LuPlayersControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/players/controls.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, open);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, monitor);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, monitors);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, mode);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, curtain);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, curtains);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, places);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, places_row);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, projecting);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, calibrate);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, points);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, explanation);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersControls, complaint);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
lu_players_controls_init (LuPlayersControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < LU_N_HANDLES; i++)
    {
      self->rows[i] = lu_point_row_new (i);
      gtk_box_append (self->points, GTK_WIDGET (self->rows[i]));
      g_signal_connect_object (self->rows[i], "changed", G_CALLBACK (on_point_changed), self,
                               G_CONNECT_SWAPPED);
    }
}
