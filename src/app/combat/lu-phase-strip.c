#include "app/combat/lu-phase-strip.h"

#include "battle/lu-account.h"

#define MOST_ABREAST 4

struct _LuPhaseStrip
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (LuPhaseStrip, lu_phase_strip, GTK_TYPE_GRID)

static GArray *
list_phases (const LuBattle *battle)
{
  return battle->book->list_phases != NULL && lu_table_is_in_play (battle->table)
             ? battle->book->list_phases (battle->table)
             : lu_array_new (LuPhase);
}

static char *
dup_order (LuPhase phase)
{
  return g_strconcat ("phase ", lu_phase_words[phase], NULL);
}

char *
lu_phase_dup_step (const LuBattle *battle, int step)
{
  g_autoptr (GArray) phases = list_phases (battle);

  for (int i = MAX (0, -step); i < (int) phases->len - MAX (0, step); i++)
    if (g_array_index (phases, LuPhase, i) == battle->table->phase)
      return dup_order (g_array_index (phases, LuPhase, i + step));
  return NULL;
}

/* The present one only brings back its tool, since opening it again would be an idle entry. */
static GtkWidget *
make_button (LuPhase phase, gboolean is_present, gboolean is_past)
{
  GtkWidget *button = gtk_button_new_with_label (lu_phase_get_title (phase));
  g_autofree char *order = dup_order (phase);
  const char *advice = is_present ? _ ("The Present Phase")
                       : is_past  ? _ ("Reopen This Phase (Page Up)")
                                  : _ ("Skip to This Phase (Page Down)");

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_tooltip_text (button, advice);
  gtk_widget_add_css_class (button, is_present ? "engaged" : is_past ? "past" : "ahead");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button),
                                  is_present ? "battle.select" : "battle.give");
  if (!is_present)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", order);
  return button;
}

void
lu_phase_strip_show (LuPhaseStrip *self, const LuBattle *battle)
{
  g_autoptr (GArray) phases = list_phases (battle);
  int abreast = (int) (phases->len > MOST_ABREAST ? (phases->len + 1) / 2 : MOST_ABREAST);
  gboolean is_past = TRUE;

  while (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    gtk_grid_remove (GTK_GRID (self), gtk_widget_get_first_child (GTK_WIDGET (self)));
  for (int i = 0; i < (int) phases->len; i++)
    {
      LuPhase phase = g_array_index (phases, LuPhase, i);

      is_past &= phase != battle->table->phase;
      gtk_grid_attach (GTK_GRID (self), make_button (phase, phase == battle->table->phase, is_past),
                       i % abreast, i / abreast, 1, 1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), phases->len > 0);
}

static void
lu_phase_strip_class_init (LuPhaseStripClass *klass)
{
}

static void
lu_phase_strip_init (LuPhaseStrip *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", 2, "row-spacing", 2, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "phases");
}
