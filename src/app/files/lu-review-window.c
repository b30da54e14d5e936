#include "app/files/lu-review-window.h"

#include "app/help/lu-citations.h"
#include "battle/lu-review.h"

#define MAX_ROWS 200

struct _LuReviewWindow
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkImage *icon;
  GtkLabel *summary, *rest;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (LuReviewWindow, lu_review_window, ADW_TYPE_WINDOW)

static void
review_in_thread (GTask *task, gpointer self, gpointer battle, GCancellable *cancellable)
{
  g_task_return_pointer (task, lu_battle_review (battle), (GDestroyNotify) g_array_unref);
}

static GtkWidget *
make_row (const LuDifference *difference)
{
  g_autofree char *account = lu_account_of_difference (difference);
  char *details = strchr (account, '\n');
  g_autofree char *title = g_markup_escape_text (account, details != NULL ? details - account : -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  lu_row_cite (row, details != NULL ? details + 1 : NULL);
  return row;
}

static void
show (LuReviewWindow *self, const LuBattle *battle, GArray *differences)
{
  g_autofree char *summary = lu_account_of_review (battle, differences);
  guint n_more = differences->len - MIN (differences->len, MAX_ROWS);
  g_autofree char *rest =
      g_strdup_printf (ngettext ("And %u more.", "And %u more.", n_more), n_more);

  gtk_image_set_from_icon_name (self->icon, differences->len == 0 ? "emblem-ok-symbolic"
                                                                  : "dialog-information-symbolic");
  gtk_label_set_text (self->summary, summary);
  for (guint i = 0; i < differences->len - n_more; i++)
    gtk_list_box_append (self->list, make_row (&g_array_index (differences, LuDifference, i)));
  gtk_widget_set_visible (GTK_WIDGET (self->list), differences->len > 0);
  gtk_label_set_text (self->rest, rest);
  gtk_widget_set_visible (GTK_WIDGET (self->rest), n_more > 0);
  gtk_stack_set_visible_child_name (self->stack, "findings");
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LuReviewWindow) self = data;
  g_autoptr (GArray) differences = g_task_propagate_pointer (G_TASK (result), NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    show (self, g_task_get_task_data (G_TASK (result)), differences);
}

void
lu_review_window_present (GtkWindow *parent, const LuBattle *battle)
{
  LuReviewWindow *self = g_object_new (LU_TYPE_REVIEW_WINDOW, "transient-for", parent, NULL);

  /* With no source, whose last reference might go on the other thread. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_reviewed, g_object_ref (self));

  g_task_set_task_data (task, lu_battle_copy (battle), (GDestroyNotify) lu_battle_free);
  g_task_run_in_thread (task, review_in_thread);
  gtk_window_present (GTK_WINDOW (self));
}

static void
lu_review_window_class_init (LuReviewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/files/review-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuReviewWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LuReviewWindow, icon);
  gtk_widget_class_bind_template_child (widget_class, LuReviewWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, LuReviewWindow, rest);
  gtk_widget_class_bind_template_child (widget_class, LuReviewWindow, list);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_review_window_init (LuReviewWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
