#include "app/floor/lu-count-popover.h"

#include "app/counts/lu-dice-form.h"
#include "opponent/lu-solo.h"
#include "orders/lu-phrase.h"

struct _LuCountPopover
{
  GtkPopover parent_instance;

  GtkListBox *list;
  GtkSpinButton *count;
  GtkWidget *free_button, *rearm_button, *combat_button;
  GtkLabel *message;

  LuSession *session;
  const char *chosen; /* the name of the row that is selected */
};

G_DEFINE_FINAL_TYPE (LuCountPopover, lu_count_popover, GTK_TYPE_POPOVER)

typedef struct
{
  const LuPiece *first;
  int present, unmirrored;
} Body;

static void
add_row (LuCountPopover *self, const Body *body)
{
  const LuTable *table = lu_session_get_table (self->session);
  const char *name = lu_piece_get_group (body->first);
  const char *side = lu_table_get_side_name (table, body->first->side);
  g_autofree char *standing = body->unmirrored > 0
                                  ? g_strdup_printf (_ ("%s: %d, of whom %d not mirrored"), side,
                                                     body->present, body->unmirrored)
                                  : g_strdup_printf (_ ("%s: %d"), side, body->present);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (
      GTK_BOX (box),
      g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                    PANGO_ELLIPSIZE_END, "css-classes",
                    (const char *[]){ "heading", lu_side_words[body->first->side], NULL }, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", standing, "ellipsize",
                                               PANGO_ELLIPSIZE_START, NULL));
  g_object_set_data (G_OBJECT (row), "name", (gpointer) name);
  gtk_list_box_append (self->list, row);
  if (name == self->chosen || gtk_list_box_get_selected_row (self->list) == NULL)
    gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
}

/* Mirrored guns and lone men are clicked instead. */
static void
fill (LuCountPopover *self)
{
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) bodies = g_ptr_array_new_with_free_func (g_free);

  while (gtk_list_box_get_row_at_index (self->list, 0) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
  LU_FOREACH (const LuPiece, piece, lu_session_get_table (self->session)->pieces)
    {
      Body *body = g_hash_table_lookup (found, lu_piece_get_group (piece));

      if (body == NULL)
        {
          g_ptr_array_add (bodies, body = g_memdup2 (&(Body){ piece }, sizeof (Body)));
          g_hash_table_insert (found, (gpointer) lu_piece_get_group (piece), body);
        }
      body->present += lu_piece_is_on_field (piece);
      body->unmirrored += lu_piece_is_counted (piece);
    }
  LU_FOREACH_PTR (const Body, body, bodies)
    if ((body->first->body != NULL ? body->present > 0 : body->unmirrored > 0)
        && !lu_solo_hides (lu_session_get_table (self->session), body->first))
      add_row (self, body);
}

static void
on_show (LuCountPopover *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->message), FALSE);
  gtk_spin_button_set_value (self->count, 1);
  gtk_widget_set_visible (self->combat_button,
                          lu_dice_form_is_wanted (lu_session_get_battle (self->session)));
  fill (self);
  if (gtk_list_box_get_selected_row (self->list) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->list)));
}

/* Placing needs a line on the field, so here it is only tried. */
static void
begin_placing (LuCountPopover *self, const char *who, GError **error)
{
  g_autofree char *order = g_strdup_printf ("place%s at 0 0", who);
  g_autoptr (LuRuling) trial = lu_battle_preview (
      lu_session_get_battle (self->session), lu_session_get_table (self->session), order, error);

  if (trial != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "battle.place", "s", who);
}

static void
on_book (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LuCountPopover *self = LU_COUNT_POPOVER (widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  const char *verb = g_variant_get_string (parameter, NULL);
  g_autoptr (GString) who = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *order = NULL;

  if (row == NULL)
    return;
  gtk_spin_button_update (self->count);
  self->chosen = g_object_get_data (G_OBJECT (row), "name");
  g_string_printf (who, " %d of", gtk_spin_button_get_value_as_int (self->count));
  lu_phrase_add_name (who, self->chosen);
  order = g_strconcat (verb, who->str, NULL);

  if (g_str_equal (verb, "place"))
    begin_placing (self, who->str, &error);
  else
    lu_session_try (self->session, order, &error);

  gtk_label_set_text (self->message, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), error != NULL);
  if (error == NULL)
    gtk_popover_popdown (GTK_POPOVER (self));
}

static void
on_combat (LuCountPopover *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "battle.score", NULL);
}

void
lu_count_popover_choose (LuCountPopover *self, const LuPiece *piece)
{
  self->chosen = lu_piece_get_group (piece);
}

void
lu_count_popover_set_session (LuCountPopover *self, LuSession *session)
{
  const LuBook *book = lu_session_get_battle (session)->book;

  self->session = session;
  gtk_widget_set_visible (self->free_button, lu_book_can_judge (book, LU_ORDER_FREE));
  gtk_widget_set_visible (self->rearm_button, lu_book_can_judge (book, LU_ORDER_REARM));
}

static void
lu_count_popover_class_init (LuCountPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/floor/count-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCountPopover, list);
  gtk_widget_class_bind_template_child (widget_class, LuCountPopover, count);
  gtk_widget_class_bind_template_child (widget_class, LuCountPopover, free_button);
  gtk_widget_class_bind_template_child (widget_class, LuCountPopover, rearm_button);
  gtk_widget_class_bind_template_child (widget_class, LuCountPopover, combat_button);
  gtk_widget_class_bind_template_child (widget_class, LuCountPopover, message);
  gtk_widget_class_bind_template_callback (widget_class, on_combat);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_install_action (widget_class, "count.book", "s", on_book);
}

static gboolean
on_tab (GtkWidget *list, GVariant *arguments, gpointer count)
{
  return gtk_widget_grab_focus (count);
}

static void
lu_count_popover_init (LuCountPopover *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Left to itself, Tab would go through the rows and select each in turn. */
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Tab, 0),
                        gtk_callback_action_new (on_tab, self->count, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->list), keys);
}
