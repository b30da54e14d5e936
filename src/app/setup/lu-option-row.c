#include "app/setup/lu-option-row.h"

#include "app/help/lu-citations.h"
#include "document/lu-house-rules.h"

#define KEY "lu-option"

typedef struct
{
  LuSession *session;
  const LuNumberSpec *spec;
  GtkSwitch *toggle; /* NULL in an AdwComboRow */
} Option;

static Option *
get_option (AdwActionRow *row)
{
  return g_object_get_data (G_OBJECT (row), KEY);
}

static guint
get_value (const Option *option)
{
  return (guint) lu_numbers_get (lu_session_get_table (option->session)->numbers, option->spec);
}

static char *
dup_order (const Option *option, guint value)
{
  GString *order = g_string_new ("rule");

  lu_house_rule_phrase (order, option->spec, value, LU_UNIT_INCH);
  return g_string_free (order, FALSE);
}

gboolean
lu_option_is_fixed (const LuBattle *battle, const char *order)
{
  g_autoptr (LuRuling) trial =
      battle->table->move > 0 ? lu_battle_preview (battle, battle->table, order, NULL) : NULL;

  return trial != NULL && trial->faults->len > 0;
}

static void
update (AdwActionRow *row)
{
  const Option *option = get_option (row);
  guint value = get_value (option);
  g_autofree char *change = dup_order (option, value == 0);
  gboolean is_fixed = lu_option_is_fixed (lu_session_get_battle (option->session), change);

  gtk_widget_set_sensitive (GTK_WIDGET (row), !is_fixed);
  lu_row_cite (row, is_fixed ? _ ("Fixed, now that play has begun") : option->spec->clause);
  if (option->toggle != NULL)
    gtk_switch_set_active (option->toggle, value != 0);
  else
    adw_combo_row_set_selected (ADW_COMBO_ROW (row), value);
}

/* A row loses its choice as it goes, which is no order. */
static void
on_chosen (AdwActionRow *row)
{
  const Option *option = get_option (row);
  guint value = option->toggle != NULL ? (guint) gtk_switch_get_active (option->toggle)
                                       : adw_combo_row_get_selected (ADW_COMBO_ROW (row));
  g_autofree char *order = NULL;

  if (value == GTK_INVALID_LIST_POSITION || gtk_widget_get_root (GTK_WIDGET (row)) == NULL
      || value == get_value (option))
    return;
  order = dup_order (option, value);
  lu_session_give (option->session, order);
}

/* The usual label is cut off after twenty characters. */
static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static AdwActionRow *
make_combo (const LuNumberSpec *spec)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  AdwActionRow *row;

  for (const LuChoice *choice = spec->choices; choice->word != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  row = g_object_new (ADW_TYPE_COMBO_ROW, "model", labels, "factory", factory, "use-markup", TRUE,
                      NULL);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_chosen), NULL);
  return row;
}

static AdwActionRow *
make_switch (Option *option)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable-widget", toggle, NULL);

  option->toggle = GTK_SWITCH (toggle);
  adw_action_row_add_suffix (row, toggle);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (on_chosen), row);
  return row;
}

GtkWidget *
lu_option_row_new (LuSession *session, const LuNumberSpec *spec)
{
  Option *option = g_memdup2 (&(Option){ session, spec }, sizeof (Option));
  gboolean is_switch = spec->most == 1 && g_str_equal (spec->choices[0].word, "no");
  AdwActionRow *row = is_switch ? make_switch (option) : make_combo (spec);
  g_autofree char *title = g_markup_escape_text (_ (spec->label), -1);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  g_object_set_data_full (G_OBJECT (row), KEY, option, g_free);
  gtk_widget_add_css_class (GTK_WIDGET (row), "citing");
  g_signal_connect_object (session, "changed", G_CALLBACK (update), row, G_CONNECT_SWAPPED);
  update (row);
  return GTK_WIDGET (row);
}
