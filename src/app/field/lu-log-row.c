#include "app/field/lu-log-row.h"

#include "app/help/lu-citations.h"
#include "battle/lu-account.h"

struct _LuLogRow
{
  GtkBox parent_instance;

  GtkLabel *number, *text, *flags;
  GtkWidget *verdict_box, *uphold, *dismiss, *mend;
};

G_DEFINE_FINAL_TYPE (LuLogRow, lu_log_row, GTK_TYPE_BOX)

static void
set_class (gpointer widget, const char *name, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

static void
set_order (GtkWidget *button, const char *verb, int number)
{
  g_autofree char *order = g_strdup_printf ("%s %d", verb, number);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", order);
}

static gboolean
ends_turn (const LuEntry *entry)
{
  return entry->events->len > 0
         && g_array_index (entry->events, LuEvent, entry->events->len - 1).type == LU_EVENT_TURN;
}

/* Returns whether any of them still wants the umpire's attention. */
static gboolean
list_flags (GString *text, LuSession *session, const LuLine *line)
{
  const LuBattle *battle = lu_session_get_battle (session);
  gboolean pressing = line->entry->faults->len > 0 && line->verdict != LU_VERDICT_DISMISSED
                      && !line->entry->overruled;

  LU_FOREACH (const LuFault, fault, line->entry->faults)
    {
      g_autofree char *message = lu_book_describe_fault (battle->book, fault, battle->table->unit);

      g_string_append_printf (text, "%s⚑ %s, %s: %s", text->len > 0 ? "\n" : "",
                              lu_account_of_verdict (line), fault->clause, message);
    }
  LU_FOREACH (const LuConflict, conflict, lu_session_get_conflicts (session))
    if (conflict->line == line->number)
      {
        g_string_append (text, text->len > 0 ? "\n" : "");
        g_string_append_printf (text, _ ("Conflict: %s"), conflict->text);
        pressing = TRUE;
      }
  return pressing;
}

void
lu_log_row_show (LuLogRow *self, LuSession *session, const LuLine *line)
{
  g_autofree char *number =
      g_strdup_printf (line->entry->action == LU_ACTION_APPEND ? "%d" : "%d*", line->number);
  g_autofree char *account = lu_account_of_entry (lu_session_get_battle (session), line->entry);
  g_autofree char *mend = g_strdup_printf (_ ("Mend Entry %d"), line->number);
  g_autoptr (GString) flags = g_string_new (NULL);
  gboolean pressing = !line->struck && list_flags (flags, session, line);

  gtk_label_set_text (self->number, number);
  lu_label_cite (self->text, account);
  lu_label_cite (self->flags, flags->str);
  set_class (self->text, "struck", line->struck);
  set_class (self->text, "turn", ends_turn (line->entry));
  set_class (self->flags, "fault", pressing);
  set_class (self->flags, "dim-label", !pressing);
  gtk_widget_set_visible (GTK_WIDGET (self->flags), flags->len > 0);
  gtk_widget_set_visible (self->verdict_box, !line->struck && line->entry->faults->len > 0
                                                 && line->verdict == LU_VERDICT_OPEN
                                                 && !line->entry->overruled);

  set_order (self->uphold, "uphold", line->number);
  set_order (self->dismiss, "dismiss", line->number);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->mend), "i", line->number);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->mend), GTK_ACCESSIBLE_PROPERTY_LABEL, mend,
                                  -1);
}

static void
lu_log_row_class_init (LuLogRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/field/log-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LuLogRow, number);
  gtk_widget_class_bind_template_child (widget_class, LuLogRow, text);
  gtk_widget_class_bind_template_child (widget_class, LuLogRow, flags);
  gtk_widget_class_bind_template_child (widget_class, LuLogRow, verdict_box);
  gtk_widget_class_bind_template_child (widget_class, LuLogRow, uphold);
  gtk_widget_class_bind_template_child (widget_class, LuLogRow, dismiss);
  gtk_widget_class_bind_template_child (widget_class, LuLogRow, mend);
}

static void
lu_log_row_init (LuLogRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
