#include "app/staff/lu-staff-widgets.h"

#include "base/lu-text.h"

/* How strongly a scan is painted. Light troops would be lost on white paper. */
#define ON_LIGHT 0.85
#define ON_DARK 0.3

typedef struct
{
  const char *file;
  LuLength width;
  LuBackdrop *scan;
  GError *error;
} Cache;

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  g_clear_pointer (&cache->scan, lu_backdrop_free);
  g_clear_error (&cache->error);
  g_free (cache);
}

LuBackdrop *
lu_session_get_scan (LuSession *session, const char **trouble)
{
  const LuTable *table = lu_session_get_table (session);
  Cache *cache = g_object_get_data (G_OBJECT (session), "scan");

  if (cache == NULL || cache->file != table->exercise->map || cache->width != table->country->width)
    {
      const char *log = lu_session_get_path (session);

      cache = g_memdup2 (&(Cache){ table->exercise->map, table->country->width }, sizeof *cache);
      cache->scan =
          cache->file != NULL ? lu_backdrop_new_for_scan (table, log, &cache->error) : NULL;
      g_object_set_data_full (G_OBJECT (session), "scan", cache, free_cache);
    }
  if (trouble != NULL)
    *trouble = cache->error != NULL ? cache->error->message : NULL;
  return cache->scan;
}

void
lu_scan_paint (const LuBackdrop *scan, cairo_t *cr, const LuView *view, LuVec size, LuTheme *theme)
{
  if (scan != NULL)
    lu_backdrop_paint (
        scan, cr, view, size,
        adw_style_manager_get_dark (adw_style_manager_get_default ()) ? ON_DARK : ON_LIGHT, theme);
}

void
lu_widget_name (gpointer widget, const char *format, ...)
{
  g_autofree char *name = NULL;
  va_list arguments;

  va_start (arguments, format);
  name = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
lu_box_clear (GtkBox *box)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (GTK_WIDGET (box)));
}

GtkWidget *
lu_paragraph_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

GtkBox *
lu_box_add_dated (GtkBox *box, int time, const char *text)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  g_autofree char *when = lu_time_format (time);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", when, "xalign", 1.0,
                                               "yalign", 0.0, "width-chars", 4, "css-classes",
                                               (const char *[]){ "numeric", "bold", NULL }, NULL));
  gtk_box_append (GTK_BOX (row), lu_paragraph_new (text, NULL));
  gtk_box_append (box, row);
  return GTK_BOX (row);
}

const char *
lu_drop_down_get_text (GtkDropDown *list)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (list);

  return item != NULL ? gtk_string_object_get_string (item) : NULL;
}

void
lu_drop_down_choose (GtkDropDown *list, const char *text)
{
  GListModel *model = gtk_drop_down_get_model (list);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++)
    if (g_strcmp0 (gtk_string_list_get_string (GTK_STRING_LIST (model), i), text) == 0)
      gtk_drop_down_set_selected (list, i);
}

void
lu_drop_down_fill (GtkDropDown *list, const char *const *choices)
{
  g_autofree char *chosen = g_strdup (lu_drop_down_get_text (list));
  g_autoptr (GtkStringList) model = gtk_string_list_new (choices);

  gtk_drop_down_set_model (list, G_LIST_MODEL (model));
  lu_drop_down_choose (list, chosen);
}
