#include "app/setup/lu-troop-list.h"

#include "app/lu-named-rows.h"
#include "app/setup/lu-cell.h"
#include "app/setup/lu-kit-list.h"
#include "base/lu-text.h"
#include "document/lu-forces.h"
#include "document/lu-house-rules.h"

struct _LuTroopList
{
  GtkBox parent_instance;

  GtkBox *headings;
  GtkListBox *rows;
  GtkEditable *name;
  GtkLabel *message;

  LuSession *session;
  GtkSizeGroup *names;
};

G_DEFINE_FINAL_TYPE (LuTroopList, lu_troop_list, GTK_TYPE_BOX)

static const LuTable *
get_table (LuTroopList *self)
{
  return lu_session_get_table (self->session);
}

static gboolean
is_built_in (LuTroopList *self, const char *name)
{
  const char *const *names = lu_session_get_battle (self->session)->book->troops;

  return names != NULL && lu_word_find (names, name) >= 0;
}

static gboolean
exists (LuTroopList *self, const char *name)
{
  return is_built_in (self, name) || lu_kit_find (get_table (self)->troops, name) != NULL;
}

/* A row keeps each of its cells under the name of its number. */
static gpointer
get_cell (GtkListBoxRow *row, const LuNumberSpec *spec)
{
  return g_object_get_data (G_OBJECT (row), spec->name);
}

static char *
dup_enrolled (const LuTable *table, const char *name)
{
  int counts[LU_N_SIDES] = { 0, 0 };

  LU_FOREACH (const LuPiece, piece, table->pieces)
    counts[piece->side] += piece->troop == name && piece->state != LU_STATE_REMOVED;
  if (counts[LU_SIDE_RED] + counts[LU_SIDE_BLUE] == 0)
    return NULL;
  /* Translators: how many of a type each side has, as in "Red 6, Blue 4". */
  return g_strdup_printf (_ ("%s %d, %s %d"), lu_table_get_side_name (table, LU_SIDE_RED),
                          counts[LU_SIDE_RED], lu_table_get_side_name (table, LU_SIDE_BLUE),
                          counts[LU_SIDE_BLUE]);
}

static void
update_row (LuTroopList *self, GtkListBoxRow *row, const char *name)
{
  const LuTable *table = get_table (self);
  const LuTroopType *type = lu_kit_find (table->troops, name);
  g_autofree char *enrolled = dup_enrolled (table, name);

  lu_kit_list_set_detail (row, enrolled);
  for (const LuNumberSpec *spec = lu_troop_numbers; spec->name != NULL; spec++)
    {
      double value = type != NULL ? G_STRUCT_MEMBER (double, type, spec->offset) : spec->standard;
      g_autofree char *text =
          value != spec->standard ? lu_house_rule_format (spec, value, table->unit) : g_strdup ("");

      lu_cell_show (get_cell (row, spec), text);
    }
}

/* A cell that is left as its row goes must not define the type again. */
static void
on_entered (LuTroopList *self, const char *text, GtkWidget *cell)
{
  const LuNumberSpec *spec = g_object_get_data (G_OBJECT (cell), "spec");
  const char *name = lu_named_rows_get_name (cell);
  g_autoptr (GString) setting = g_string_new ("set");
  g_autoptr (GError) error = NULL;
  double value = spec->standard;

  if (!exists (self, name))
    return;
  if (text[0] != '\0' && !lu_house_rule_read (spec, text, get_table (self)->unit, &value, &error))
    {
      /* Translators: a column, a type of troops, and what is wrong with the number typed for them.
       */
      g_autofree char *complaint =
          g_strdup_printf (_ ("%s, for “%s”: %s"), _ (spec->label), name, error->message);

      lu_kit_list_say (self->message, complaint);
      return;
    }
  lu_house_rule_phrase (setting, spec, value, get_table (self)->unit);
  lu_kit_list_give (self->session, self->message, "troop", name, setting->str);
}

/* The button is about to go, and would take the keys with it. */
static void
on_remove (LuTroopList *self, GtkWidget *button)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  lu_kit_list_give (self->session, self->message, "troop", lu_named_rows_get_name (button),
                    "remove");
}

static GtkWidget *
make_cell (LuTroopList *self, const char *name, const LuNumberSpec *spec)
{
  /* Translators: a type of troops and a column, for a screen reader. */
  g_autofree char *label = g_strdup_printf (_ ("%s: %s"), name, _ (spec->label));
  g_autofree char *standard = lu_house_rule_format (spec, spec->standard, LU_UNIT_INCH);
  GtkWidget *cell = lu_cell_new (label);

  g_object_set (cell, "width-chars", 5, "max-width-chars", 5, "hexpand", TRUE, "placeholder-text",
                spec->standard != 0                                    ? standard
                : spec->offset == G_STRUCT_OFFSET (LuTroopType, limit) ? C_ ("limit", "any")
                                                                       : C_ ("number", "usual"),
                NULL);
  g_object_set_data (G_OBJECT (cell), "spec", (gpointer) spec);
  g_signal_connect_swapped (cell, "entered", G_CALLBACK (on_entered), self);
  return cell;
}

static GtkWidget *
make_row (gpointer data, const char *name)
{
  LuTroopList *self = data;
  GtkWidget *row = lu_kit_list_make_row (name, self->names);
  GtkBox *box = GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row)));
  GtkWidget *bin = lu_kit_list_make_bin (_ ("Remove {name}"), name);

  for (const LuNumberSpec *spec = lu_troop_numbers; spec->name != NULL; spec++)
    {
      GtkWidget *cell = make_cell (self, name, spec);

      gtk_box_append (box, cell);
      g_object_set_data (G_OBJECT (row), spec->name, cell);
    }
  gtk_box_append (box, bin);
  gtk_widget_set_child_visible (bin, !is_built_in (self, name));
  g_signal_connect_swapped (bin, "clicked", G_CALLBACK (on_remove), self);
  return row;
}

static void
update (LuTroopList *self)
{
  g_autoptr (GPtrArray) names = lu_forces_list_troops (lu_session_get_battle (self->session));

  lu_named_rows_sync (self->rows, names, make_row, self);
  for (guint i = 0; i < names->len; i++)
    update_row (self, gtk_list_box_get_row_at_index (self->rows, (int) i), names->pdata[i]);
  lu_kit_list_say (self->message, NULL);
}

static void
on_add (LuTroopList *self)
{
  g_autofree char *name = g_strstrip (lu_text_clean (gtk_editable_get_text (self->name)));

  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  if (name[0] == '\0' || exists (self, name))
    lu_kit_list_say (self->message, name[0] == '\0' ? _ ("Type a name for them first.")
                                                    : _ ("There is already a type of that name."));
  else if (lu_kit_list_give (self->session, self->message, "troop", name, NULL))
    {
      gtk_editable_set_text (self->name, "");
      gtk_widget_grab_focus (
          get_cell (GTK_LIST_BOX_ROW (gtk_widget_get_last_child (GTK_WIDGET (self->rows))),
                    lu_troop_numbers));
    }
}

void
lu_troop_list_set_session (LuTroopList *self, LuSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
lu_troop_list_finalize (GObject *object)
{
  g_object_unref (LU_TROOP_LIST (object)->names);
  G_OBJECT_CLASS (lu_troop_list_parent_class)->finalize (object);
}

static void
lu_troop_list_class_init (LuTroopListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_troop_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/troop-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LuTroopList, headings);
  gtk_widget_class_bind_template_child (widget_class, LuTroopList, rows);
  gtk_widget_class_bind_template_child (widget_class, LuTroopList, name);
  gtk_widget_class_bind_template_child (widget_class, LuTroopList, message);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
lu_troop_list_init (LuTroopList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  gtk_size_group_add_widget (self->names,
                             gtk_widget_get_prev_sibling (GTK_WIDGET (self->headings)));
  for (const LuNumberSpec *spec = lu_troop_numbers; spec->name != NULL; spec++)
    gtk_box_append (self->headings,
                    g_object_new (GTK_TYPE_LABEL, "label", _ (spec->label), "xalign", 0.0, "yalign",
                                  1.0, "wrap", TRUE, "max-width-chars", 1, "css-classes",
                                  (const char *[]){ "caption", NULL }, NULL));
}
