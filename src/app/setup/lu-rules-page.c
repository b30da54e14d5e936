#include "app/setup/lu-rules-page.h"

#include "app/setup/lu-number-row.h"

struct _LuRulesPage
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkToggleButton *changed_only;
  AdwPreferencesGroup *distances, *counts, *points, *figures, *mirror;
  GtkWidget *nothing;

  LuSession *session;
  GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE (LuRulesPage, lu_rules_page, GTK_TYPE_BOX)

static GtkWidget *
get_group (LuNumberRow *row)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (row), ADW_TYPE_PREFERENCES_GROUP);
}

static gboolean
is_wanted (LuRulesPage *self, LuNumberRow *row)
{
  return lu_number_row_matches (row, gtk_editable_get_text (self->search))
         && (!gtk_toggle_button_get_active (self->changed_only) || lu_number_row_is_changed (row));
}

/* A row that is reset stays in view until the next search, so that it can be changed again. */
static void
filter (LuRulesPage *self)
{
  g_autoptr (GHashTable) groups = g_hash_table_new (NULL, NULL);

  LU_FOREACH_PTR (LuNumberRow, row, self->rows)
    {
      gtk_widget_set_visible (GTK_WIDGET (row), is_wanted (self, row));
      if (gtk_widget_get_visible (GTK_WIDGET (row)))
        g_hash_table_add (groups, get_group (row));
    }
  for (GtkWidget *group = GTK_WIDGET (self->distances); ADW_IS_PREFERENCES_GROUP (group);
       group = gtk_widget_get_next_sibling (group))
    gtk_widget_set_visible (group, g_hash_table_contains (groups, group));
  gtk_widget_set_visible (self->nothing, g_hash_table_size (groups) == 0);
}

/* Enter goes on to the first that is found. */
static void
on_search_done (LuRulesPage *self)
{
  filter (self);
  for (GtkWidget *group = GTK_WIDGET (self->distances); group != NULL;
       group = gtk_widget_get_next_sibling (group))
    LU_FOREACH_PTR (LuNumberRow, row, self->rows)
      if (get_group (row) == group && gtk_widget_get_visible (GTK_WIDGET (row)))
        {
          adw_action_row_activate (ADW_ACTION_ROW (row));
          return;
        }
}

static void
on_search_stopped (LuRulesPage *self)
{
  if (gtk_editable_get_text (self->search)[0] != '\0')
    gtk_editable_set_text (self->search, "");
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

static AdwPreferencesGroup *
choose_group (LuRulesPage *self, const LuNumberSpec *set, const LuNumberSpec *spec)
{
  if (set == lu_figure_numbers)
    return self->figures;
  if (set == lu_mirror_numbers)
    return self->mirror;
  return spec->kind == LU_NUMBER_LENGTH   ? self->distances
         : spec->kind == LU_NUMBER_POINTS ? self->points
                                          : self->counts;
}

static void
add_rows (LuRulesPage *self, const LuNumberSpec *set)
{
  for (const LuNumberSpec *spec = set; spec->name != NULL; spec++)
    if (spec->label != NULL && spec->kind != LU_NUMBER_CHOICE)
      {
        LuNumberRow *row = lu_number_row_new (self->session, spec);

        adw_preferences_group_add (choose_group (self, set, spec), GTK_WIDGET (row));
        g_ptr_array_add (self->rows, row);
      }
}

/* There are so many rows that they are made only for someone who looks at them. */
static void
on_map (LuRulesPage *self)
{
  gboolean is_empty = self->rows->len == 0;

  for (guint set = 0; is_empty && set < LU_N_NUMBER_SETS; set++)
    add_rows (self, lu_book_get_numbers (lu_session_get_battle (self->session)->book, set));
  filter (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

void
lu_rules_page_set_session (LuRulesPage *self, LuSession *session)
{
  self->session = session;
  if (lu_unit_is_of_map (lu_session_get_table (session)->unit))
    adw_preferences_group_set_description (self->distances,
                                           _ ("Type any length, such as 80, 75 m or 1 mile"));
}

static void
lu_rules_page_finalize (GObject *object)
{
  g_ptr_array_unref (LU_RULES_PAGE (object)->rows);
  G_OBJECT_CLASS (lu_rules_page_parent_class)->finalize (object);
}

static void
lu_rules_page_class_init (LuRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_rules_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LuRulesPage, search);
  gtk_widget_class_bind_template_child (widget_class, LuRulesPage, changed_only);
  gtk_widget_class_bind_template_child (widget_class, LuRulesPage, distances);
  gtk_widget_class_bind_template_child (widget_class, LuRulesPage, counts);
  gtk_widget_class_bind_template_child (widget_class, LuRulesPage, points);
  gtk_widget_class_bind_template_child (widget_class, LuRulesPage, figures);
  gtk_widget_class_bind_template_child (widget_class, LuRulesPage, mirror);
  gtk_widget_class_bind_template_child (widget_class, LuRulesPage, nothing);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, on_search_done);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
}

static void
lu_rules_page_init (LuRulesPage *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
