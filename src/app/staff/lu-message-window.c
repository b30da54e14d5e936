#include "app/staff/lu-message-window.h"

#include "app/staff/lu-staff-widgets.h"
#include "base/lu-text.h"
#include "orders/lu-phrase.h"

struct _LuMessageWindow
{
  AdwWindow parent_instance;

  GtkDropDown *from, *to;
  GtkToggleButton *order, *report;
  GtkWidget *kinds, *send_button;
  GtkEditable *text;
  GtkLabel *outlook;

  LuSession *session;
  GPtrArray *receivers; /* as an order names them, in the order of their list */
};

G_DEFINE_FINAL_TYPE (LuMessageWindow, lu_message_window, ADW_TYPE_WINDOW)

static const LuExercise *
get_exercise (LuMessageWindow *self)
{
  return lu_session_get_table (self->session)->exercise;
}

/* NULL for the umpire, who comes last. */
static const LuLeader *
get_sender (LuMessageWindow *self)
{
  GArray *leaders = get_exercise (self)->leaders;
  guint index = gtk_drop_down_get_selected (self->from);

  return index < leaders->len ? &g_array_index (leaders, LuLeader, index) : NULL;
}

static const char *
get_receiver (LuMessageWindow *self)
{
  guint index = gtk_drop_down_get_selected (self->to);

  return index < self->receivers->len ? self->receivers->pdata[index] : NULL;
}

/* NULL if there is nobody to send it to. */
static char *
dup_order (LuMessageWindow *self, const char *text)
{
  const LuLeader *sender = get_sender (self);
  GString *order;

  if (get_receiver (self) == NULL)
    return NULL;
  order = g_string_new (sender == NULL                                ? "tell"
                        : gtk_toggle_button_get_active (self->report) ? "report"
                                                                      : "order");
  if (sender != NULL)
    lu_phrase_add_name (order, sender->name);
  lu_phrase_add_name (order, get_receiver (self));
  lu_phrase_add_word (order, text);
  return g_string_free (order, FALSE);
}

static char *
dup_outlook (LuMessageWindow *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_autofree char *order = dup_order (self, "…");
  g_autoptr (LuRuling) ruling =
      order != NULL ? lu_battle_preview (battle, battle->table, order, NULL) : NULL;
  const LuEvent *event = ruling != NULL ? lu_events_find (ruling->events, LU_EVENT_MESSAGE) : NULL;
  g_autofree char *distance =
      event != NULL ? lu_length_format (lu_inches (event->message.distance), battle->table->unit)
                    : NULL;
  g_autofree char *due = event != NULL ? lu_time_format (event->message.due) : NULL;

  if (event == NULL)
    return g_strdup (_ ("His side has no other leader."));
  if (event->message.due == event->message.sent)
    return g_strdup (_ ("It is delivered at once."));
  return g_strdup_printf (_ ("The messenger has %s to ride, and arrives at %s."), distance, due);
}

static void
update (LuMessageWindow *self)
{
  g_autofree char *outlook = self->session != NULL ? dup_outlook (self) : NULL;

  if (outlook == NULL)
    return;
  gtk_label_set_text (self->outlook, outlook);
  gtk_widget_set_sensitive (self->send_button,
                            get_receiver (self) != NULL
                                && gtk_editable_get_text (self->text)[0] != '\0');
}

/* What goes down the chain of command is an order, unless he says otherwise. */
static void
on_receiver (LuMessageWindow *self)
{
  const LuLeader *sender = self->session != NULL ? get_sender (self) : NULL;

  if (sender != NULL)
    gtk_toggle_button_set_active (
        lu_exercise_serves (get_exercise (self), get_receiver (self), sender) ? self->order
                                                                              : self->report,
        TRUE);
  update (self);
}

static void
on_sender (LuMessageWindow *self)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const LuLeader *sender;

  if (self->session == NULL)
    return;
  sender = get_sender (self);
  g_ptr_array_set_size (self->receivers, 0);
  for (LuSide side = 0; sender == NULL && side < LU_N_SIDES; side++)
    {
      g_ptr_array_add (self->receivers, (gpointer) lu_side_words[side]);
      g_ptr_array_add (
          labels, (gpointer) lu_table_get_side_name (lu_session_get_table (self->session), side));
    }
  LU_FOREACH (const LuLeader, leader, get_exercise (self)->leaders)
    if (sender == NULL || (leader != sender && leader->side == sender->side))
      {
        int place = sender != NULL && leader->name == sender->superior ? 0 : -1;

        g_ptr_array_insert (self->receivers, place, (gpointer) leader->name);
        g_ptr_array_insert (labels, place, (gpointer) leader->name);
      }
  gtk_drop_down_set_model (self->to, NULL);
  lu_drop_down_fill (self->to, (const char *const *) labels->pdata);
  gtk_widget_set_sensitive (self->kinds, sender != NULL);
  on_receiver (self);
}

static void
on_send (LuMessageWindow *self)
{
  g_autofree char *order = dup_order (self, gtk_editable_get_text (self->text));
  g_autoptr (GError) error = NULL;

  if (order != NULL && lu_session_try (self->session, order, &error))
    gtk_window_close (GTK_WINDOW (self));
  else if (error != NULL)
    gtk_label_set_text (self->outlook, error->message);
}

void
lu_message_window_present (GtkWindow *parent, LuSession *session, const char *sender)
{
  LuMessageWindow *self = g_object_new (LU_TYPE_MESSAGE_WINDOW, "transient-for", parent, NULL);
  const LuTable *table = lu_session_get_table (session);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint chosen = 0;

  LU_FOREACH (const LuLeader, leader, table->exercise->leaders)
    {
      chosen = leader->name == sender ? labels->len : chosen;
      /* Translators: a leader and his side. */
      g_ptr_array_add (labels, g_strdup_printf (C_ ("leader", "%s (%s)"), leader->name,
                                                lu_table_get_side_name (table, leader->side)));
    }
  g_ptr_array_add (labels, g_strdup (_ ("Umpire")));
  lu_drop_down_fill (self->from, (const char *const *) labels->pdata);
  gtk_drop_down_set_selected (self->from, chosen);
  self->session = g_object_ref (session);
  on_sender (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
  gtk_window_present (GTK_WINDOW (self));
}

static void
lu_message_window_dispose (GObject *object)
{
  g_clear_object (&LU_MESSAGE_WINDOW (object)->session);
  G_OBJECT_CLASS (lu_message_window_parent_class)->dispose (object);
}

static void
lu_message_window_finalize (GObject *object)
{
  g_ptr_array_unref (LU_MESSAGE_WINDOW (object)->receivers);
  G_OBJECT_CLASS (lu_message_window_parent_class)->finalize (object);
}

static void
lu_message_window_class_init (LuMessageWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_message_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_message_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/message-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuMessageWindow, from);
  gtk_widget_class_bind_template_child (widget_class, LuMessageWindow, to);
  gtk_widget_class_bind_template_child (widget_class, LuMessageWindow, order);
  gtk_widget_class_bind_template_child (widget_class, LuMessageWindow, report);
  gtk_widget_class_bind_template_child (widget_class, LuMessageWindow, kinds);
  gtk_widget_class_bind_template_child (widget_class, LuMessageWindow, send_button);
  gtk_widget_class_bind_template_child (widget_class, LuMessageWindow, text);
  gtk_widget_class_bind_template_child (widget_class, LuMessageWindow, outlook);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_sender);
  gtk_widget_class_bind_template_callback (widget_class, on_receiver);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_message_window_init (LuMessageWindow *self)
{
  self->receivers = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
