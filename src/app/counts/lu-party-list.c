#include "app/counts/lu-party-list.h"

#include "app/lu-named-rows.h"
#include "base/lu-text.h"
#include "orders/lu-phrase.h"

struct _LuPartyList
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkCheckButton *square;
  GtkListBox *rows;

  GPtrArray *picked; /* GtkListBoxRow */
  gboolean only_one;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LuPartyList, lu_party_list, GTK_TYPE_BOX)

static guint changed_signal;
static guint done_signal;

static GtkToggleButton *
get_toggle (gpointer row)
{
  return GTK_TOGGLE_BUTTON (gtk_widget_get_first_child (gtk_list_box_row_get_child (row)));
}

static GtkEditable *
get_count (gpointer row)
{
  return GTK_EDITABLE (gtk_widget_get_last_child (gtk_list_box_row_get_child (row)));
}

static void
drop (LuPartyList *self, gpointer row)
{
  gboolean was_updating = self->updating;

  self->updating = TRUE;
  gtk_toggle_button_set_active (get_toggle (row), FALSE);
  gtk_editable_set_text (get_count (row), "");
  g_ptr_array_remove (self->picked, row);
  self->updating = was_updating;
}

static void
drop_all (LuPartyList *self)
{
  while (self->picked->len > 0)
    drop (self, self->picked->pdata[0]);
}

static void
announce (LuPartyList *self)
{
  if (!self->updating)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_toggled (LuPartyList *self, GtkToggleButton *toggle)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (toggle), GTK_TYPE_LIST_BOX_ROW);
  GtkWidget *count = GTK_WIDGET (get_count (row));
  gboolean picks = gtk_toggle_button_get_active (toggle);

  if (self->updating)
    return;
  if (picks && self->only_one)
    drop_all (self);
  if (picks)
    g_ptr_array_add (self->picked, g_object_ref (row));
  else
    drop (self, row);
  announce (self);
  if (picks && gtk_widget_get_visible (count))
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (count));
  else if (picks)
    g_signal_emit (self, done_signal, 0);
}

/* Typing a count picks its body. */
static void
on_counted (LuPartyList *self, GtkWidget *count)
{
  GtkToggleButton *toggle = get_toggle (gtk_widget_get_ancestor (count, GTK_TYPE_LIST_BOX_ROW));

  if (!self->updating && !gtk_toggle_button_get_active (toggle))
    gtk_toggle_button_set_active (toggle, TRUE);
  else
    announce (self);
}

static void
on_activate (LuPartyList *self)
{
  g_signal_emit (self, done_signal, 0);
}

static GtkWidget *
make_row (gpointer self, const char *name)
{
  g_autofree char *label = g_strdup_printf (_ ("How many of %s"), name);
  g_autofree char *verb = g_strdup_printf (_ ("Pick %s"), name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "hexpand", TRUE, "focus-on-click", FALSE, "child",
                    g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL),
                    NULL);
  GtkWidget *count = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, "xalign",
                                   1.0, "max-length", 5, "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                                   "enable-undo", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_PROPERTY_LABEL, verb, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (count), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_box_append (GTK_BOX (box), toggle);
  gtk_box_append (GTK_BOX (box), count);
  g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (on_toggled), self);
  g_signal_connect_swapped (count, "changed", G_CALLBACK (on_counted), self);
  g_signal_connect_swapped (count, "activate", G_CALLBACK (on_activate), self);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

/* BR-6: a body that has just been shot down to a man may still have its own volley to fire. */
static GPtrArray *
list_bodies (const LuTable *table, LuSide side, GArray *strengths)
{
  GPtrArray *names = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side == side
        && (lu_piece_is_on_field (piece) || lu_piece_has_done (piece, LU_DEED_SHOT_DOWN)))
      {
        guint index = names->len;

        if (!g_ptr_array_find (names, lu_piece_get_group (piece), &index))
          {
            g_ptr_array_add (names, (gpointer) lu_piece_get_group (piece));
            g_array_set_size (strengths, names->len);
          }
        g_array_index (strengths, int, index) += lu_piece_is_on_field (piece);
      }
  return names;
}

/* The keys pick men by counting them, so Tab stops at a gun's button alone. */
static void
update_row (LuPartyList *self,
            gpointer row,
            const LuPiece *piece,
            int strength,
            const LuPartyTerms *terms)
{
  gboolean is_gun = piece != NULL && lu_piece_is_gun (piece);
  gboolean is_wanted = is_gun ? terms->guns : terms->men;
  g_autofree char *all = g_strdup_printf ("%d", strength);

  if (!is_wanted)
    drop (self, row);
  gtk_widget_set_sensitive (row, is_wanted);
  gtk_widget_set_focusable (GTK_WIDGET (get_toggle (row)), is_gun);
  gtk_widget_set_visible (GTK_WIDGET (get_count (row)), !is_gun);
  gtk_entry_set_placeholder_text (GTK_ENTRY (get_count (row)), all);
}

void
lu_party_list_show (LuPartyList *self, const LuTable *table, LuSide side, const LuPartyTerms *terms)
{
  g_autoptr (GArray) strengths = g_array_new (FALSE, TRUE, sizeof (int));
  g_autoptr (GPtrArray) names = list_bodies (table, side, strengths);
  g_autofree char *heading =
      lu_text_fill (terms->role, "side", lu_table_get_side_name (table, side), NULL);

  self->updating = TRUE;
  self->only_one = terms->only_one;
  gtk_label_set_text (self->heading, heading);
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), lu_side_words[side]);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), side == LU_SIDE_RED ? "of-red" : "of-blue");
  gtk_widget_set_child_visible (GTK_WIDGET (self->square), terms->square);
  if (!terms->square)
    gtk_check_button_set_active (self->square, FALSE);

  for (guint i = self->picked->len; i-- > 0;)
    if (!g_ptr_array_find (names, lu_named_rows_get_name (self->picked->pdata[i]), NULL))
      drop (self, self->picked->pdata[i]);
  lu_named_rows_sync (self->rows, names, make_row, self);
  for (guint i = 0; i < names->len; i++)
    update_row (self, gtk_list_box_get_row_at_index (self->rows, (int) i),
                lu_table_find (table, names->pdata[i]), g_array_index (strengths, int, i), terms);
  self->updating = FALSE;
}

void
lu_party_list_clear (LuPartyList *self)
{
  self->updating = TRUE;
  drop_all (self);
  gtk_check_button_set_active (self->square, FALSE);
  self->updating = FALSE;
}

const char *
lu_party_list_get_first (LuPartyList *self)
{
  return self->picked->len > 0 ? lu_named_rows_get_name (self->picked->pdata[0]) : NULL;
}

gboolean
lu_party_list_is_in_square (LuPartyList *self)
{
  return gtk_check_button_get_active (self->square);
}

gboolean
lu_party_list_phrase (LuPartyList *self, GString *order, GError **error)
{
  LU_FOREACH_PTR (GtkWidget, row, self->picked)
    {
      g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (get_count (row))));
      guint64 count = 0;

      if (text[0] != '\0' && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &count, NULL))
        return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is not a number of men."), text);
      if (count > 0)
        g_string_append_printf (order, " %d of", (int) count);
      lu_phrase_add_name (order, lu_named_rows_get_name (row));
    }
  return TRUE;
}

static void
lu_party_list_finalize (GObject *object)
{
  g_ptr_array_unref (LU_PARTY_LIST (object)->picked);
  G_OBJECT_CLASS (lu_party_list_parent_class)->finalize (object);
}

static void
lu_party_list_class_init (LuPartyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_party_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/counts/party-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPartyList, heading);
  gtk_widget_class_bind_template_child (widget_class, LuPartyList, square);
  gtk_widget_class_bind_template_child (widget_class, LuPartyList, rows);
  gtk_widget_class_bind_template_callback (widget_class, announce);
  changed_signal = g_signal_new ("changed", LU_TYPE_PARTY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  done_signal = g_signal_new ("done", LU_TYPE_PARTY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
lu_party_list_init (LuPartyList *self)
{
  self->picked = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}
