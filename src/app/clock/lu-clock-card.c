#include "app/clock/lu-clock-card.h"

#include "app/clock/lu-clock-window.h"
#include "app/clock/lu-dial.h"
#include "app/floor/lu-battle-page.h"
#include "base/lu-text.h"

struct _LuClockCard
{
  GtkBox parent_instance;

  LuDial dial;

  LuSession *session;
  LuTimekeeper *keeper; /* while the card is in a window */
  GtkWindow *large;     /* or NULL */
};

G_DEFINE_FINAL_TYPE (LuClockCard, lu_clock_card, GTK_TYPE_BOX)

static void
update (LuClockCard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const LuTable *table = lu_session_get_table (self->session);
  const LuClock *clock = lu_timekeeper_get_clock (self->keeper);
  gboolean in_interval = clock->phase == LU_CLOCK_INTERVAL;

  gtk_widget_set_visible (widget, lu_table_is_in_play (table));
  lu_dial_show (&self->dial, self->keeper);
  gtk_widget_action_set_enabled (widget, "clock.pause", in_interval && clock->running);
  gtk_widget_action_set_enabled (widget, "clock.resume",
                                 in_interval && !clock->running && clock->left > 0);
  gtk_widget_action_set_enabled (widget, "clock.start", clock->phase == LU_CLOCK_MOVE);
  gtk_widget_action_set_enabled (widget, "clock.interval", !in_interval);
  gtk_widget_action_set_enabled (widget, "clock.back", lu_clock_get_lead (clock, table) > 0);
  gtk_widget_action_set_enabled (widget, "clock.stop", clock->phase != LU_CLOCK_OFF);
}

/* The actions are named after their deeds. */
static void
on_deed (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_timekeeper_do (LU_CLOCK_CARD (widget)->keeper,
                    lu_word_find (lu_clock_deed_words, strchr (action, '.') + 1));
}

/* Otherwise the space bar would open the menu again. */
static void
on_menu_closed (LuClockCard *self)
{
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), LU_TYPE_BATTLE_PAGE));
}

LuTimekeeper *
lu_clock_card_get_keeper (LuClockCard *self)
{
  return self->keeper;
}

void
lu_clock_card_press (LuClockCard *self)
{
  lu_timekeeper_press (self->keeper);
}

void
lu_clock_card_enlarge (LuClockCard *self)
{
  if (!lu_timekeeper_has_clock (self->keeper))
    return;
  if (self->large == NULL)
    self->large = lu_clock_window_new (self->keeper);
  gtk_window_present (self->large);
}

void
lu_clock_card_set_session (LuClockCard *self, LuSession *session)
{
  self->session = session;
}

static void
lu_clock_card_root (GtkWidget *widget)
{
  LuClockCard *self = LU_CLOCK_CARD (widget);

  GTK_WIDGET_CLASS (lu_clock_card_parent_class)->root (widget);
  self->keeper = lu_timekeeper_new (self->session, GTK_WINDOW (gtk_widget_get_root (widget)));
  if (!lu_timekeeper_has_clock (self->keeper))
    {
      gtk_widget_set_visible (widget, FALSE);
      return;
    }
  g_signal_connect_swapped (self->keeper, "changed", G_CALLBACK (update), self);
  update (self);
}

static void
lu_clock_card_unroot (GtkWidget *widget)
{
  LuClockCard *self = LU_CLOCK_CARD (widget);

  g_clear_pointer (&self->large, gtk_window_destroy);
  g_clear_object (&self->keeper);
  GTK_WIDGET_CLASS (lu_clock_card_parent_class)->unroot (widget);
}

static void
lu_clock_card_class_init (LuClockCardClass *klass)
{
  static const char *const actions[] = { "clock.start",    "clock.pause", "clock.resume",
                                         "clock.interval", "clock.back",  "clock.stop" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = lu_clock_card_root;
  widget_class->unroot = lu_clock_card_unroot;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/clock/clock-card.ui");
  lu_dial_bind (widget_class, G_STRUCT_OFFSET (LuClockCard, dial));
  gtk_widget_class_bind_template_callback (widget_class, lu_clock_card_press);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_deed);
}

static void
lu_clock_card_init (LuClockCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
