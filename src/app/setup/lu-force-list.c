#include "app/setup/lu-force-list.h"

#include "app/lu-named-rows.h"
#include "app/setup/lu-force-row.h"
#include "base/lu-text.h"
#include "document/lu-forces.h"
#include "opponent/lu-solo.h"

struct _LuForceList
{
  GtkBox parent_instance;

  GtkLabel *name, *summary, *total, *message;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
  GtkSpinButton *count;
  GtkCheckButton *mirrored;
  GtkWidget *add_infantry, *add_cavalry, *add_gun;

  LuSession *session;
  LuSide side;
  gboolean follows_end; /* a row has been added, and is to be brought into view */
};

G_DEFINE_FINAL_TYPE (LuForceList, lu_force_list, GTK_TYPE_BOX)

static void
say (LuForceList *self, const char *text)
{
  gtk_label_set_text (self->message, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), text != NULL);
}

static char *
tell_total (const LuPurse *purse)
{
  g_autofree char *spent = lu_halves_format (purse->spent);
  g_autofree char *limit = lu_halves_format (purse->limit);
  g_autofree char *balance = lu_halves_format (ABS (purse->limit - purse->spent));

  return lu_text_fill (purse->limit == 0              ? _ ("Points: {spent}")
                       : purse->spent <= purse->limit ? _ ("{spent} of {limit}, {balance} left")
                                                      : _ ("{spent} of {limit}, {balance} over"),
                       "spent", spent, "limit", limit, "balance", balance, NULL);
}

static void
update_total (LuForceList *self, const LuBattle *battle)
{
  LuPurse purse = battle->book->get_purse (battle->table, self->side);
  g_autofree char *total = tell_total (&purse);
  gboolean is_over = purse.limit > 0 && purse.spent > purse.limit;

  gtk_label_set_text (self->total, total);
  gtk_widget_set_css_classes (GTK_WIDGET (self->total),
                              (const char *[]){ "heading", is_over ? "error" : NULL, NULL });
}

static GtkWidget *
make_row (gpointer data, const char *name)
{
  LuForceList *self = data;

  return GTK_WIDGET (lu_force_row_new (self->session, self->side, name));
}

static void
update_rows (LuForceList *self, const LuTable *table)
{
  g_autoptr (GPtrArray) names = lu_forces_list_bodies (table, self->side);

  for (guint i = names->len; i-- > 0;)
    {
      g_autoptr (GPtrArray) pieces = lu_forces_list_pieces (table, self->side, names->pdata[i]);

      if (lu_solo_hides (table, pieces->pdata[0]))
        g_ptr_array_remove_index (names, i);
    }
  lu_named_rows_sync (self->rows, names, make_row, self);
  for (guint i = 0; i < names->len; i++)
    lu_force_row_update (LU_FORCE_ROW (gtk_list_box_get_row_at_index (self->rows, (int) i)));
}

static void
update (LuForceList *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  gboolean has_secret = lu_solo_has_secret (battle->table, self->side);
  g_autofree char *summary = has_secret
                                 ? g_strdup (_ ("The computer’s closed boxes are not listed"))
                                 : lu_forces_dup_summary (battle->table, self->side);

  gtk_label_set_text (self->name, lu_table_get_side_name (battle->table, self->side));
  gtk_label_set_text (self->summary, summary != NULL ? summary : "");
  if (battle->book->get_purse != NULL)
    update_total (self, battle);
  gtk_widget_set_visible (GTK_WIDGET (self->total), !has_secret);
  update_rows (self, battle->table);
  say (self, NULL);
}

static void
tell_added (LuForceList *self, gboolean mirrored)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  const LuPiece *last = lu_table_get (battle->table, battle->table->pieces->len - 1);
  g_autofree char *fault = lu_forces_dup_fault (battle, lu_session_get_outcome (self->session));

  self->follows_end = TRUE;
  say (self, mirrored && lu_piece_is_counted (last)
                 ? _ ("There is no room for them near the back line, so they are only counted.")
                 : fault);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *arm)
{
  LuForceList *self = LU_FORCE_LIST (widget);
  gboolean mirrored = gtk_check_button_get_active (self->mirrored);
  const LuTable *table = lu_session_get_table (self->session);
  g_autoptr (GError) error = NULL;
  g_autofree char *order = NULL;

  gtk_spin_button_update (self->count);
  order = lu_forces_dup_adding (table, self->side,
                                lu_word_find (lu_kind_words, g_variant_get_string (arm, NULL)),
                                gtk_spin_button_get_value_as_int (self->count), mirrored);
  if (lu_session_try (self->session, order, &error))
    tell_added (self, mirrored);
  else
    say (self, error->message);
}

static void
scroll_to_end (gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  g_object_unref (adjustment);
}

/* This comes in the middle of laying out, when a new value would not be drawn. */
static void
on_extent_changed (LuForceList *self, GtkAdjustment *adjustment)
{
  if (self->follows_end)
    g_idle_add_once (scroll_to_end, g_object_ref (adjustment));
  self->follows_end = FALSE;
}

/* Both sides have the same buttons, which a screen reader must tell apart. */
static void
name_widget (LuForceList *self, gpointer widget, const char *template)
{
  g_autofree char *label = lu_text_fill (template, "side", gtk_label_get_text (self->name), NULL);

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_set_tooltip_text (widget, label);
}

void
lu_force_list_set_session (LuForceList *self, LuSession *session, LuSide side)
{
  self->session = session;
  self->side = side;
  gtk_widget_add_css_class (GTK_WIDGET (self->name), lu_side_words[side]);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  name_widget (self, self->count, _ ("How many men to add to {side}"));
  name_widget (self, self->add_infantry, _ ("Add Infantry to {side}"));
  name_widget (self, self->add_cavalry, _ ("Add Cavalry to {side}"));
  name_widget (self, self->add_gun, _ ("Add a Gun to {side}"));
}

static void
lu_force_list_class_init (LuForceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/force-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LuForceList, name);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, summary);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, total);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, message);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, scroller);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, rows);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, count);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, mirrored);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, add_infantry);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, add_cavalry);
  gtk_widget_class_bind_template_child (widget_class, LuForceList, add_gun);
  gtk_widget_class_install_action (widget_class, "force.add", "s", on_add);
}

static void
lu_force_list_init (LuForceList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_extent_changed), self, G_CONNECT_SWAPPED);
}
