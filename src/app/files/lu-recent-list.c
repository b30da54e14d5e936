#include "app/files/lu-recent-list.h"

static GtkWidget *
make_row (const LuRecent *recent, const char *icon_name)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (recent->opened);
  /* Translators: when a battle or a campaign was last open, as g_date_time_format() takes it. */
  g_autofree char *date = g_date_time_format (local, _ ("%-e %B, %H:%M"));
  g_autofree char *title = g_markup_escape_text (recent->title != NULL ? recent->title : "", -1);
  g_autofree char *subtitle =
      g_markup_printf_escaped ("%s · %s", recent->standing != NULL ? recent->standing : "", date);
  g_autofree char *tooltip = g_filename_display_name (recent->path);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "title-lines", 1,
                    "subtitle-lines", 1, "activatable", TRUE, "tooltip-text", tooltip, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_image_new_from_icon_name (icon_name));
  g_object_set_data_full (G_OBJECT (row), "path", g_strdup (recent->path), g_free);
  return row;
}

void
lu_recent_list_clear (GtkListBox *list)
{
  while (gtk_list_box_get_row_at_index (list, 0) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
}

void
lu_recent_list_fill (GtkListBox *list, GArray *recents, const char *icon_name)
{
  lu_recent_list_clear (list);
  LU_FOREACH (const LuRecent, recent, recents)
    gtk_list_box_append (list, make_row (recent, icon_name));
}

char *
lu_recent_list_dup_path (GtkListBoxRow *row)
{
  return g_strdup (g_object_get_data (G_OBJECT (row), "path"));
}
