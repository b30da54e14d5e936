#include "app/players/lu-players-board.h"

#include "app/clock/lu-dial.h"
#include "battle/lu-account.h"
#include "battle/lu-clock-account.h"

struct _LuPlayersBoard
{
  GtkBox parent_instance;

  GtkLabel *red_name, *red_points, *red_strength;
  GtkLabel *blue_name, *blue_points, *blue_strength;
  GtkWidget *face;
  GtkLabel *turn, *time, *phase;

  LuPlayers *players;
};

G_DEFINE_FINAL_TYPE (LuPlayersBoard, lu_players_board, GTK_TYPE_BOX)

static const LuBook *
get_book (LuPlayersBoard *self)
{
  return lu_timekeeper_get_battle (lu_players_get_keeper (self->players))->book;
}

/* A side's allowance tells its numbers, so with boxes about it is not shown before it must be. */
static void
update_clock (LuPlayersBoard *self)
{
  const LuPublic *seen = lu_players_get_seen (self->players);
  const LuClock *clock = lu_timekeeper_get_clock (lu_players_get_keeper (self->players));
  LuSide side = lu_clock_get_side (clock, seen->table);
  LuTiming timing = get_book (self)->get_timing (seen->table, side);
  gboolean begun = clock->phase >= LU_CLOCK_MOVE;
  gboolean shown =
      lu_table_is_in_play (seen->table) && (begun || lu_public_count_crates (seen, side) == 0);
  g_autofree char *time = lu_clock_format (begun ? clock->left : timing.allowance);
  g_autofree char *phase = lu_account_of_phase (clock, &timing, seen->table);

  gtk_label_set_label (self->time, shown ? time : "");
  gtk_label_set_label (self->phase, shown ? phase : "");
  lu_dial_colour (self->face, shown ? clock : &(LuClock){ LU_CLOCK_OFF }, &timing);
}

static void
update_side (LuPlayersBoard *self, LuSide side, GtkLabel *const labels[3])
{
  const LuPublic *seen = lu_players_get_seen (self->players);
  g_autofree char *points = lu_public_dup_points (seen, get_book (self), side);
  g_autofree char *strength = lu_public_dup_strength (seen, side);

  gtk_label_set_label (labels[0], lu_table_get_side_name (seen->table, side));
  gtk_label_set_label (labels[1], points);
  gtk_label_set_label (labels[2], strength);
}

static void
update (LuPlayersBoard *self)
{
  g_autofree char *turn = lu_account_of_turn (lu_players_get_seen (self->players)->table);

  gtk_label_set_label (self->turn, turn);
  update_side (self, LU_SIDE_RED,
               (GtkLabel *[]){ self->red_name, self->red_points, self->red_strength });
  update_side (self, LU_SIDE_BLUE,
               (GtkLabel *[]){ self->blue_name, self->blue_points, self->blue_strength });
}

void
lu_players_board_set_players (LuPlayersBoard *self, LuPlayers *players)
{
  self->players = players;
  g_signal_connect_object (players, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  if (!lu_timekeeper_has_clock (lu_players_get_keeper (players)))
    return;
  g_signal_connect_object (players, "changed", G_CALLBACK (update_clock), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lu_players_get_keeper (players), "changed", G_CALLBACK (update_clock),
                           self, G_CONNECT_SWAPPED);
  update_clock (self);
}

static void
lu_players_board_class_init (LuPlayersBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/players/board.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, red_name);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, red_points);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, red_strength);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, blue_name);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, blue_points);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, blue_strength);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, face);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, turn);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, time);
  gtk_widget_class_bind_template_child (widget_class, LuPlayersBoard, phase);
}

static void
lu_players_board_init (LuPlayersBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
