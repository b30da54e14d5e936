#include "app/floor/lu-battle-page-private.h"

#include "app/players/lu-players-controls.h"

/* The page is leaving its window, and the clock is about to go. */
static void
close_players (LuBattlePage *self)
{
  g_clear_pointer (&self->players_controls, gtk_window_destroy);
  g_clear_object (&self->players);
}

static void
on_players (GtkWidget *page, const char *action, GVariant *unused)
{
  LuBattlePage *self = LU_BATTLE_PAGE (page);

  if (self->players == NULL)
    {
      self->players = lu_players_new (self->canvas, lu_clock_card_get_keeper (self->clock_card));
      self->players_controls =
          lu_players_controls_new (GTK_WINDOW (gtk_widget_get_root (page)), self->players);
      g_signal_connect (page, "unrealize", G_CALLBACK (close_players), NULL);
    }
  gtk_window_present (self->players_controls);
}

void
lu_battle_page_class_add_players_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.players", NULL, on_players);
}
