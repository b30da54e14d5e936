#include "app/lu-order-bar.h"

struct _LuOrderBar
{
  GtkBox parent_instance;

  GtkEntry *entry;
  GtkLabel *message, *heading;
  GtkWidget *mend_box;

  LuSession *session;
  gboolean untouched;   /* nothing has been typed since an order was given */
  int mending;          /* a line's number, or 0 */
  const LuEntry *shown; /* its entry */
};

G_DEFINE_FINAL_TYPE (LuOrderBar, lu_order_bar, GTK_TYPE_BOX)

static guint done_signal;

static void
show_message (LuOrderBar *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->message, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), text != NULL);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->message),
      (const char *[]){ "caption", is_error ? "error" : "dim-label", NULL });
}

static void
set_mending (LuOrderBar *self, int number)
{
  g_autofree char *heading = g_strdup_printf (_ ("Entry %d"), number);

  self->mending = number;
  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (self->mend_box, number > 0);
}

static void
leave (LuOrderBar *self)
{
  set_mending (self, 0);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  g_signal_emit (self, done_signal, 0);
}

/* @verb is NULL for a new order. What cannot be read stays in the entry, to be put right. */
static void
give (LuOrderBar *self, const char *verb, gboolean with_text)
{
  const char *text = with_text ? gtk_editable_get_text (GTK_EDITABLE (self->entry)) : "";
  g_autofree char *order =
      verb != NULL ? g_strdup_printf ("%s %d %s", verb, self->mending, text) : g_strdup (text);
  g_autoptr (GError) error = NULL;

  if (!lu_order_is_blank (order) && !lu_session_try (self->session, order, &error))
    show_message (self, error->message, TRUE);
  else if (verb != NULL || lu_order_is_blank (order))
    leave (self);
  else
    {
      gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
      self->untouched = TRUE;
    }
}

static void
on_activate (LuOrderBar *self)
{
  give (self, self->mending > 0 ? "amend" : NULL, TRUE);
}

static void
on_insert (LuOrderBar *self)
{
  give (self, "insert", TRUE);
}

static void
on_strike (LuOrderBar *self)
{
  give (self, "strike", FALSE);
}

/* Shows the pattern of the order being typed. */
static void
on_changed (LuOrderBar *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autofree char *verb = g_strndup (text, strcspn (text, " "));
  g_autofree char *usage = NULL;

  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    if (g_ascii_strcasecmp (kind->verb, verb) == 0 && usage == NULL)
      usage = g_strdup_printf ("%s\n%s %s", _ (kind->summary), kind->verb, kind->pattern);
  show_message (self, usage, FALSE);
  self->untouched = FALSE;
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  leave (LU_ORDER_BAR (widget));
  return TRUE;
}

void
lu_order_bar_begin (LuOrderBar *self, const char *text)
{
  if (text != NULL)
    {
      set_mending (self, 0);
      gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
    }
  gtk_entry_grab_focus_without_selecting (self->entry);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
}

void
lu_order_bar_mend (LuOrderBar *self, int number)
{
  const LuLine *line = lu_battle_find_line (lu_session_get_battle (self->session), number);

  if (line == NULL)
    return;
  lu_order_bar_begin (self, line->entry->order);
  set_mending (self, number);
  self->shown = line->entry;
}

/* After an undo, the number may come to mean another entry. */
static void
on_session_changed (LuOrderBar *self)
{
  const LuLine *line = lu_battle_find_line (lu_session_get_battle (self->session), self->mending);

  if (self->mending > 0 && (line == NULL || line->entry != self->shown))
    leave (self);
}

void
lu_order_bar_set_canvas (LuOrderBar *self, LuCanvas *canvas)
{
  self->session = lu_canvas_get_session (canvas);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
}

/* Straight after a typed order, it is that order which the umpire wants back. */
static gboolean
on_undo (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return LU_ORDER_BAR (widget)->untouched
         && gtk_widget_activate_action (widget, "battle.undo", NULL);
}

static void
lu_order_bar_class_init (LuOrderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/order-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, entry);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, message);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, heading);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, mend_box);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_insert);
  gtk_widget_class_bind_template_callback (widget_class, on_strike);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, leave);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  done_signal = g_signal_new ("done", LU_TYPE_ORDER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
lu_order_bar_init (LuOrderBar *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_z, GDK_CONTROL_MASK),
                        gtk_callback_action_new (on_undo, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
