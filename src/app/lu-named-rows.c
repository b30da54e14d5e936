#include "app/lu-named-rows.h"

#define KEY "lu-name"

const char *
lu_named_rows_get_name (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)),
                            KEY);
}

static GtkWidget *
get_row (GtkListBox *list, guint index)
{
  return (GtkWidget *) gtk_list_box_get_row_at_index (list, (int) index);
}

void
lu_named_rows_sync (GtkListBox *list, GPtrArray *names, LuMakeRowFunc make, gpointer owner)
{
  for (guint i = 0; i < names->len || get_row (list, i) != NULL;)
    {
      GtkWidget *row = get_row (list, i);
      guint place = 0;

      if (row != NULL
          && !(g_ptr_array_find (names, lu_named_rows_get_name (row), &place) && place >= i))
        {
          gtk_list_box_remove (list, row);
          continue;
        }
      if (row == NULL || place > i)
        {
          row = make (owner, names->pdata[i]);
          g_object_set_data (G_OBJECT (row), KEY, names->pdata[i]);
          gtk_list_box_insert (list, row, (int) i);
        }
      i++;
    }
}
