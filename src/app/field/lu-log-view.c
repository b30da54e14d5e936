#include "app/field/lu-log-view.h"

#include "app/field/lu-log-row.h"

struct _LuLogView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListView *list;
  GtkStringList *keys;

  LuSession *session;
};

G_DEFINE_FINAL_TYPE (LuLogView, lu_log_view, ADW_TYPE_BIN)

static guint mend_signal;

static int
get_number (GtkStringObject *key)
{
  return (int) g_ascii_strtoll (gtk_string_object_get_string (key), NULL, 10);
}

/* A line's number, and then whatever changes when its row must: so an order costs one new row. */
static char *
make_key (LuLogView *self, const LuLine *line)
{
  const LuTable *table = lu_session_get_table (self->session);
  guint conflicts = 0;

  LU_FOREACH (const LuConflict, conflict, lu_session_get_conflicts (self->session))
    conflicts += conflict->line == line->number ? g_str_hash (conflict->text) : 0;
  return g_strdup_printf ("%d %p %d %d %u %d %p %p", line->number, line->entry, line->struck,
                          line->verdict, conflicts, table->unit, table->side_names[LU_SIDE_RED],
                          table->side_names[LU_SIDE_BLUE]);
}

static gboolean
scroll_to_top (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (LU_LOG_VIEW (widget)->scroller),
                            0);
  return G_SOURCE_REMOVE;
}

static void
update (LuLogView *self)
{
  GArray *lines = lu_session_get_battle (self->session)->lines;
  g_autoptr (GPtrArray) fresh = g_ptr_array_new_null_terminated (lines->len, g_free, TRUE);
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->keys));
  guint head = 0;
  guint tail = 0;

  for (guint i = lines->len; i-- > 0;)
    g_ptr_array_add (fresh, make_key (self, &g_array_index (lines, LuLine, i)));
  while (tail < MIN (n_old, fresh->len)
         && g_str_equal (gtk_string_list_get_string (self->keys, n_old - 1 - tail),
                         fresh->pdata[fresh->len - 1 - tail]))
    tail++;
  while (head + tail < MIN (n_old, fresh->len)
         && g_str_equal (gtk_string_list_get_string (self->keys, head), fresh->pdata[head]))
    head++;

  g_ptr_array_set_size (fresh, (int) (fresh->len - tail));
  gtk_string_list_splice (self->keys, head, n_old - head - tail,
                          fresh->len > 0 ? (const char *const *) fresh->pdata + head : NULL);

  /* The list keeps its old top row in view, which would hide the new one. */
  if (head == 0 && lines->len > 0)
    {
      gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
      gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_top, NULL, NULL);
    }
}

static void
on_setup (LuLogView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (LU_TYPE_LOG_ROW, NULL));
}

static void
on_bind (LuLogView *self, GtkListItem *item)
{
  const LuLine *line = lu_battle_find_line (lu_session_get_battle (self->session),
                                            get_number (gtk_list_item_get_item (item)));

  if (line != NULL)
    lu_log_row_show (LU_LOG_ROW (gtk_list_item_get_child (item)), self->session, line);
}

static void
on_activate (LuLogView *self, guint position)
{
  g_autoptr (GtkStringObject) key = g_list_model_get_item (G_LIST_MODEL (self->keys), position);

  g_signal_emit (self, mend_signal, 0, get_number (key));
}

static void
on_mend (GtkWidget *widget, const char *action, GVariant *number)
{
  g_signal_emit (widget, mend_signal, 0, g_variant_get_int32 (number));
}

/* Tab comes in at the newest entry and leaves from the row that it is in, as the arrows go between
 * rows. The list's own way is to come in at the oldest, and to stop at every one. */
static gboolean
lu_log_view_focus (GtkWidget *widget, GtkDirectionType way)
{
  LuLogView *self = LU_LOG_VIEW (widget);
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  if (way != GTK_DIR_TAB_FORWARD && way != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (lu_log_view_parent_class)->focus (widget, way);
  if (gtk_widget_get_focus_child (widget) != NULL)
    return row != NULL && (way == GTK_DIR_TAB_FORWARD || !gtk_widget_is_focus (row))
           && gtk_widget_child_focus (row, way);

  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
  row = gtk_widget_get_first_child (GTK_WIDGET (self->list));
  return row != NULL && gtk_widget_grab_focus (row);
}

void
lu_log_view_set_session (LuLogView *self, LuSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "told", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
lu_log_view_class_init (LuLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = lu_log_view_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/field/log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LuLogView, scroller);
  gtk_widget_class_bind_template_child (widget_class, LuLogView, list);
  gtk_widget_class_bind_template_child (widget_class, LuLogView, keys);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_install_action (widget_class, "log.mend", "i", on_mend);
  mend_signal = g_signal_new ("mend", LU_TYPE_LOG_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
lu_log_view_init (LuLogView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
