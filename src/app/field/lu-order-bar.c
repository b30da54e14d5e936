#include "app/field/lu-order-bar.h"

#include "app/help/lu-citations.h"
#include "base/lu-text.h"
#include "base/lu-time.h"
#include "battle/lu-preview.h"
#include "battle/lu-vocabulary.h"
#include "draw/lu-draft.h"
#include "opponent/lu-solo.h"

/* Milliseconds for which typing must rest before the order is judged. */
#define REST 60

/* Characters: the panel has little room. */
#define MOST_SHOWN 240

struct _LuOrderBar
{
  GtkBox parent_instance;

  GtkEntry *entry;
  GtkLabel *usage, *message, *faults, *heading;
  GtkWidget *mend_box;
  GtkScrolledWindow *strip;
  GtkBox *chips;
  GtkEventControllerFocus *focus;

  LuCanvas *canvas;
  LuSession *session;
  gboolean untouched;   /* nothing has been typed since an order was given */
  int mending;          /* a line's number, or 0 */
  const LuEntry *shown; /* its entry */

  guint timer;       /* while what is shown lags behind the text */
  guint chosen;      /* the suggestion that Tab takes */
  gboolean drafting; /* the field shows this order */
};

G_DEFINE_FINAL_TYPE (LuOrderBar, lu_order_bar, GTK_TYPE_BOX)

static guint done_signal;

static const char *
get_text (LuOrderBar *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

static void
show_text (GtkLabel *label, const char *text)
{
  g_autofree char *brief = lu_text_shorten (text != NULL ? text : "", MOST_SHOWN);

  lu_label_cite (label, brief);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* @style may be NULL. */
static void
show_message (LuOrderBar *self, const char *text, const char *style)
{
  show_text (self->message, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->message),
                              (const char *[]){ "caption", style, NULL });
}

/* Of the text up to the cursor. An entry that is being mended may name men who have since fallen.
 */
static LuCompletion *
complete (LuOrderBar *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  const LuLine *line = lu_battle_find_line (battle, self->mending);
  g_autoptr (LuTable) past = line != NULL ? lu_battle_dup_table_before (battle, line) : NULL;
  g_autofree char *head = gtk_editable_get_chars (
      GTK_EDITABLE (self->entry), 0, gtk_editable_get_position (GTK_EDITABLE (self->entry)));
  LuVocabulary vocabulary = lu_vocabulary_of_book (battle->book);
  LuCompletion *completion = lu_complete (past != NULL ? past : battle->table, head, &vocabulary);
  char next = get_text (self)[strlen (head)];

  /* In an empty entry, or the middle of a word, Tab goes on to the next widget as usual. */
  if (head[0] == '\0' || (next != '\0' && next != ' '))
    g_ptr_array_set_size (completion->suggestions, 0);
  return completion;
}

static gboolean
take_suggestion (LuOrderBar *self, guint index)
{
  GtkEditable *editable = GTK_EDITABLE (self->entry);
  g_autoptr (LuCompletion) completion = complete (self);
  int start = (int) g_utf8_strlen (get_text (self), (gssize) completion->start);
  int end = gtk_editable_get_position (editable);
  g_autofree char *text = NULL;

  if (index >= completion->suggestions->len)
    return FALSE;
  text = g_strconcat (completion->suggestions->pdata[index], " ", NULL);
  gtk_editable_delete_text (editable, start, end + 1);
  gtk_editable_insert_text (editable, text, -1, &start);
  gtk_editable_set_position (editable, start);
  return TRUE;
}

static void
on_take (GtkWidget *widget, const char *action, GVariant *index)
{
  take_suggestion (LU_ORDER_BAR (widget), g_variant_get_uint32 (index));
}

static GtkWidget *
make_chip (const char *text, guint index, gboolean chosen)
{
  GtkWidget *chip = gtk_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *key = gtk_label_new (_ ("Tab"));

  gtk_widget_add_css_class (key, "key");
  gtk_widget_set_valign (key, GTK_ALIGN_CENTER);
  gtk_widget_set_visible (key, chosen);
  gtk_box_append (GTK_BOX (box), gtk_label_new (text));
  gtk_box_append (GTK_BOX (box), key);
  gtk_button_set_child (GTK_BUTTON (chip), box);
  if (chosen)
    gtk_widget_add_css_class (chip, "chosen");
  gtk_widget_set_focus_on_click (chip, FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (chip), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (chip), "order.take");
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  return chip;
}

/* The row turns like a ring, so that the chosen one is always in sight. */
static void
show_suggestions (LuOrderBar *self, GPtrArray *suggestions)
{
  guint count = suggestions != NULL ? suggestions->len : 0;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->chips)) != NULL)
    gtk_box_remove (self->chips, gtk_widget_get_first_child (GTK_WIDGET (self->chips)));
  for (guint i = 0; i < count; i++)
    {
      guint index = (self->chosen + i) % count;

      gtk_box_append (self->chips, make_chip (suggestions->pdata[index], index, i == 0));
    }
  gtk_adjustment_set_value (gtk_scrolled_window_get_hadjustment (self->strip), 0);
  gtk_widget_set_visible (GTK_WIDGET (self->strip), count > 0);
}

/* Takes @scene, which may be NULL. */
static void
show_draft (LuOrderBar *self, LuScene *scene)
{
  if (scene != NULL || self->drafting)
    lu_canvas_take_draft (self->canvas, scene);
  self->drafting = scene != NULL;
}

static void
show_nothing (LuOrderBar *self)
{
  show_text (self->usage, NULL);
  show_text (self->message, NULL);
  show_text (self->faults, NULL);
  show_suggestions (self, NULL);
  show_draft (self, NULL);
}

static void
show_usage (LuOrderBar *self, const LuOrderKind *kind)
{
  g_autofree char *usage = kind != NULL ? g_strconcat (kind->verb, " ", kind->pattern, NULL) : NULL;

  show_text (self->usage, usage);
}

/* A word that is on its way to being right is not complained of, and a verb is explained. */
static const char *
excuse (LuOrderBar *self, const LuCompletion *completion, const GError *error)
{
  if (self->chosen >= completion->suggestions->len || get_text (self)[completion->start] == '\0')
    return error->message;
  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    if (completion->kind == NULL
        && g_str_equal (kind->verb, completion->suggestions->pdata[self->chosen]))
      return _ (kind->summary);
  return NULL;
}

static void
show_outlook (LuOrderBar *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_autoptr (LuCompletion) completion = complete (self);
  g_autofree char *order = self->mending > 0
                               ? g_strdup_printf ("amend %d %s", self->mending, get_text (self))
                               : g_strdup (get_text (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (LuPreview) preview = lu_preview_new (battle, order, lu_time_now (), &error);

  if (preview != NULL && preview->ruling != NULL
      && lu_solo_would_reveal (battle->table, preview->ruling->events))
    lu_preview_conceal (preview);
  show_suggestions (self, completion->suggestions);
  show_usage (self, preview == NULL ? completion->kind : NULL);
  show_text (self->faults, preview != NULL ? preview->faults : NULL);
  show_draft (self, preview != NULL ? lu_preview_dup_scene (
                        preview, battle, order, lu_canvas_get_view (self->canvas)->scale)
                                    : NULL);
  if (preview != NULL)
    show_message (self, preview->account, "preview");
  else
    show_message (self, excuse (self, completion, error), "dim-label");
}

/* Without the keys it gives way, since its draft would hide whatever is dragged on the field. */
static void
refresh (LuOrderBar *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (!lu_order_is_blank (get_text (self))
      && gtk_event_controller_focus_contains_focus (self->focus))
    show_outlook (self);
  else
    show_nothing (self);
}

static void
on_rest (gpointer data)
{
  LU_ORDER_BAR (data)->timer = 0;
  refresh (data);
}

static void
schedule (LuOrderBar *self)
{
  self->chosen = 0;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    self->timer = g_timeout_add_once (REST, on_rest, self);
}

static void
show_error (LuOrderBar *self, const GError *error)
{
  refresh (self);
  show_message (self, error->message, "error");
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
  const char *text = with_text ? get_text (self) : "";
  g_autofree char *order =
      verb != NULL ? g_strdup_printf ("%s %d %s", verb, self->mending, text) : g_strdup (text);
  g_autoptr (GError) error = NULL;

  if (!lu_order_is_blank (order) && !lu_session_try (self->session, order, &error))
    show_error (self, error);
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

static void
on_changed (LuOrderBar *self)
{
  self->untouched = FALSE;
  schedule (self);
}

static gboolean
on_tab (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return take_suggestion (data, LU_ORDER_BAR (data)->chosen);
}

static gboolean
on_arrow (GtkWidget *widget, GVariant *step, gpointer data)
{
  LuOrderBar *self = data;
  g_autoptr (LuCompletion) completion = complete (self);
  guint count = completion->suggestions->len;

  if (count == 0)
    return FALSE;
  self->chosen = (self->chosen + count + g_variant_get_int32 (step)) % count;
  refresh (self);
  return TRUE;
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
  show_draft (self, NULL);
  if (get_text (self)[0] != '\0')
    schedule (self);
}

void
lu_order_bar_set_canvas (LuOrderBar *self, LuCanvas *canvas)
{
  self->canvas = canvas;
  self->session = lu_canvas_get_session (canvas);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
}

/* Straight after a typed order, it is that order which the umpire wants back. */
static gboolean
on_undo (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return LU_ORDER_BAR (data)->untouched && gtk_widget_activate_action (widget, "battle.undo", NULL);
}

static void
lu_order_bar_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&LU_ORDER_BAR (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (lu_order_bar_parent_class)->unroot (widget);
}

static void
lu_order_bar_class_init (LuOrderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = lu_order_bar_unroot;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/field/order-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, entry);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, message);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, heading);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, mend_box);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, usage);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, faults);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, strip);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, chips);
  gtk_widget_class_bind_template_child (widget_class, LuOrderBar, focus);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_insert);
  gtk_widget_class_bind_template_callback (widget_class, on_strike);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, leave);
  gtk_widget_class_bind_template_callback (widget_class, schedule);
  gtk_widget_class_install_action (widget_class, "order.take", "u", on_take);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  done_signal = g_signal_new ("done", LU_TYPE_ORDER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
add_key (LuOrderBar *self,
         GtkEventController *keys,
         const char *key,
         GtkShortcutFunc func,
         int step)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (key),
                                       gtk_callback_action_new (func, self, NULL), "i", step));
}

static void
lu_order_bar_init (LuOrderBar *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  add_key (self, keys, "<Control>z", on_undo, 0);
  add_key (self, keys, "Tab", on_tab, 0);
  add_key (self, keys, "Down", on_arrow, 1);
  add_key (self, keys, "Up", on_arrow, -1);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), keys);
}
