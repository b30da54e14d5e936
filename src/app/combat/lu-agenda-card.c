#include "app/combat/lu-agenda-card.h"

#include "app/help/lu-citations.h"
#include "base/lu-dice.h"
#include "battle/lu-preview.h"

struct _LuAgendaCard
{
  GtkBox parent_instance;

  GtkLabel *title, *odds, *complaint, *typed, *others;
  GtkWidget *bout_box;
  GtkBox *faces, *tasks;
};

G_DEFINE_FINAL_TYPE (LuAgendaCard, lu_agenda_card, GTK_TYPE_BOX)

static void
show_text (GtkLabel *label, const char *text)
{
  lu_label_cite (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static char *
dup_typed (const LuBout *bout)
{
  g_autoptr (GString) dice = g_string_new (NULL);

  if (bout->stage == LU_BOUT_GUESSING)
    /* Translators: the figures typed so far, and the unit. */
    return g_strdup_printf (_ ("The guess: %s_ %s"), bout->guess->str,
                            lu_unit_words[bout->battle->table->unit]);
  if (bout->stage != LU_BOUT_THROWING)
    return NULL;
  if (bout->dice->len == 0)
    return g_strdup (bout->next_die);
  for (const char *digit = bout->dice->str; *digit != '\0'; digit++)
    g_string_append_printf (dice, dice->len > 0 ? " %c" : "%c", *digit);
  /* Translators: the dice typed so far, and the next, as in "Thrown: 3 4. Die 3 of 3". */
  return g_strdup_printf (_ ("Thrown: %s. %s"), dice->str, bout->next_die);
}

static void
show_bout (LuAgendaCard *self, const LuBout *bout)
{
  const LuRuling *ruling = bout->ruling != NULL && !bout->ruling->secret ? bout->ruling : NULL;
  g_autofree char *faults =
      ruling != NULL ? lu_account_of_faults (bout->battle->book, ruling) : NULL;
  g_autofree char *typed = dup_typed (bout);
  const char *odds = ruling != NULL ? ruling->odds : NULL;

  if (bout->phrase == NULL && bout->task->n_ways > 0)
    odds = _ ("It is not aimed yet.");
  gtk_label_set_text (self->title, bout->task->title);
  show_text (self->odds, odds);
  show_text (self->complaint, bout->complaint != NULL ? bout->complaint : faults);
  show_text (self->typed, typed);
  gtk_widget_set_visible (GTK_WIDGET (self->faces), bout->stage == LU_BOUT_THROWING);
}

static GtkWidget *
make_task_button (const LuTable *table, const LuTask *task, guint index)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", row, "focus-on-click", FALSE, NULL);
  GtkWidget *side =
      g_object_new (GTK_TYPE_LABEL, "label", lu_table_get_side_name (table, task->side),
                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", task->title, "xalign", 0.0,
                                               "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "max-width-chars", 1, NULL));
  gtk_box_append (GTK_BOX (row), side);
  gtk_widget_set_visible (side, task->piece != NULL);
  gtk_widget_add_css_class (button, "task");
  gtk_widget_add_css_class (side, lu_side_words[task->side]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  task->title, -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "battle.take-up-task");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  return button;
}

static void
show_tasks (LuAgendaCard *self, const LuTable *table, GArray *tasks, const LuTask *in_hand)
{
  GtkWidget *list = GTK_WIDGET (self->tasks);

  while (gtk_widget_get_first_child (list) != NULL)
    gtk_box_remove (self->tasks, gtk_widget_get_first_child (list));
  for (guint i = 0; i < tasks->len; i++)
    if (&g_array_index (tasks, LuTask, i) != in_hand)
      gtk_box_append (self->tasks, make_task_button (table, &g_array_index (tasks, LuTask, i), i));
  gtk_widget_set_visible (gtk_widget_get_parent (list), gtk_widget_get_first_child (list) != NULL);
}

void
lu_agenda_card_show (LuAgendaCard *self, LuSession *session, const LuBout *bout)
{
  GArray *tasks = lu_session_get_tasks (session);

  gtk_widget_set_visible (self->bout_box, bout != NULL);
  if (bout != NULL)
    show_bout (self, bout);
  gtk_label_set_text (self->others, bout != NULL && lu_bout_is_choice (bout)
                                        ? _ ("The other choice")
                                        : _ ("Still to be judged"));
  show_tasks (self, lu_session_get_table (session), tasks, bout != NULL ? bout->task : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), tasks->len > 0);
}

static void
lu_agenda_card_class_init (LuAgendaCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/combat/agenda-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LuAgendaCard, bout_box);
  gtk_widget_class_bind_template_child (widget_class, LuAgendaCard, title);
  gtk_widget_class_bind_template_child (widget_class, LuAgendaCard, odds);
  gtk_widget_class_bind_template_child (widget_class, LuAgendaCard, complaint);
  gtk_widget_class_bind_template_child (widget_class, LuAgendaCard, typed);
  gtk_widget_class_bind_template_child (widget_class, LuAgendaCard, others);
  gtk_widget_class_bind_template_child (widget_class, LuAgendaCard, faces);
  gtk_widget_class_bind_template_child (widget_class, LuAgendaCard, tasks);
}

/* The faces are for a finger, and stand for the keys. */
static void
lu_agenda_card_init (LuAgendaCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint face = 1; face <= LU_DIE_FACES; face++)
    {
      GtkWidget *button = gtk_button_new_with_label ((char[]){ (char) ('0' + face), '\0' });

      gtk_widget_set_focus_on_click (button, FALSE);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "battle.press");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", GDK_KEY_0 + face);
      gtk_box_append (self->faces, button);
    }
}
