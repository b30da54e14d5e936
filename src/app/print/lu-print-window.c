#include "app/print/lu-print-window.h"

#include "app/files/lu-shelf.h"
#include "app/lu-dialogs.h"
#include "app/print/lu-print-options.h"
#include "app/print/lu-print-preview.h"
#include "app/print/lu-printer.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "battle/lu-knowledge.h"
#include "paper/lu-press-job.h"

#define PROGRESS_MILLISECONDS 60

/* Pixels. It is as tall as leaves this much of its parent showing, up to the most. */
#define INSET 40
#define MOST_HEIGHT 800

struct _LuPrintWindow
{
  AdwWindow parent_instance;

  GtkListBox *subjects;
  LuPrintOptions *options;
  LuPrintPreview *preview;
  GtkLabel *summary, *status;
  GtkWidget *exporting;
  GtkProgressBar *progress;

  LuPress *press;
  LuPressJob *shown, *composing, *export; /* each may be NULL */
  LuPressJob *printing; /* the one that was shown when the printer was given it, or NULL */
  guint timer;
};

G_DEFINE_FINAL_TYPE (LuPrintWindow, lu_print_window, ADW_TYPE_WINDOW)

/* Of the last export. */
static char *last_folder;

static const LuPrintable *
get_printable (LuPrintWindow *self, GtkListBoxRow *row)
{
  return &g_array_index (lu_press_get_printables (self->press), LuPrintable,
                         gtk_list_box_row_get_index (row));
}

static void
update_actions (LuPrintWindow *self)
{
  gboolean ready = self->composing == NULL && self->shown != NULL && self->shown->pages != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "print.print", ready && self->printing == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "print.export", ready && self->export == NULL);
  gtk_widget_set_visible (self->exporting, self->export != NULL);
}

/* Takes @text. */
static void
tell (LuPrintWindow *self, char *text, GPtrArray *warnings)
{
  g_autofree char *whole = g_strjoin (
      " ", text, warnings != NULL && warnings->len > 0 ? warnings->pdata[0] : NULL, NULL);

  gtk_label_set_text (self->status, g_strstrip (whole));
  gtk_widget_set_visible (GTK_WIDGET (self->status), whole[0] != '\0');
  g_free (text);
}

static char *
count_sheets (const LuPages *pages, const LuPaper *paper)
{
  return g_strdup_printf (
      pages->size.x > pages->size.y
          ? ngettext ("%u sheet of %s, sideways.", "%u sheets of %s, sideways.", pages->count)
          : ngettext ("%u sheet of %s.", "%u sheets of %s.", pages->count),
      pages->count, _ (paper->label));
}

static void
on_composed (LuPressJob *job, gpointer data)
{
  LuPrintWindow *self = data;
  const LuPages *pages = job->pages;
  g_autofree char *count = pages != NULL ? count_sheets (pages, job->request.paper) : NULL;

  lu_print_preview_set_pages (self->preview, pages);
  if (self->shown != self->printing)
    g_clear_pointer (&self->shown, lu_press_job_abandon);
  self->shown = g_steal_pointer (&self->composing);
  gtk_label_set_text (self->summary, pages != NULL ? count : job->error->message);
  tell (self, g_strdup (""), job->warnings);
  update_actions (self);
}

static void
compose (LuPrintWindow *self)
{
  LuRequest request = lu_print_options_get_request (self->options);

  g_clear_pointer (&self->composing, lu_press_job_abandon);
  self->composing = lu_press_job_start (self->press, &request, NULL, on_composed, self);
  update_actions (self);
}

static void
on_subject (LuPrintWindow *self, GtkListBoxRow *row)
{
  if (row != NULL && self->press != NULL)
    lu_print_options_set_printable (self->options, get_printable (self, row));
}

/* Printing runs a main loop of its own, in which the window may be closed, or other pages composed.
 */
static void
on_print (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (LuPrintWindow) self = g_object_ref (LU_PRINT_WINDOW (widget));
  LuPressJob *job = self->shown;
  g_autoptr (GError) error = NULL;
  gboolean printed;

  tell (self, g_strdup (""), NULL);
  self->printing = job;
  update_actions (self);
  printed = lu_printer_print (GTK_WINDOW (self), job->pages, job->request.paper, &error);
  self->printing = NULL;
  if (job != self->shown)
    lu_press_job_abandon (job);
  if (self->press == NULL)
    return;
  update_actions (self);
  if (printed)
    tell (self, g_strdup (_ ("Sent to the printer.")), NULL);
  else if (error != NULL)
    lu_dialog_error (GTK_WINDOW (self), _ ("Nothing Was Printed"), error->message);
}

static void
on_exported (LuPressJob *job, gpointer data)
{
  LuPrintWindow *self = data;
  g_autofree char *name = g_filename_display_name (job->path);

  tell (self, g_strdup (""), NULL);

  if (job->error == NULL)
    tell (self, g_strdup_printf (_ ("Saved as “%s”."), name), job->warnings);
  else if (g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tell (self, g_strdup (_ ("The export was stopped, and nothing was written.")), NULL);
  else
    lu_dialog_error (GTK_WINDOW (self), _ ("Nothing Was Exported"), job->error->message);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->export, lu_press_job_abandon);
  update_actions (self);
}

static gboolean
show_progress (gpointer data)
{
  LuPrintWindow *self = data;

  gtk_progress_bar_set_fraction (self->progress,
                                 g_atomic_int_get (&self->export->progress.thousandths) / 1000.0);
  return G_SOURCE_CONTINUE;
}

static void
on_stop (LuPrintWindow *self)
{
  g_cancellable_cancel (self->export->progress.cancellable);
}

/* A name typed with no suffix gets one, unless that makes it a file that nobody was asked about. */
static void
on_file_chosen (GtkWidget *widget, const char *path)
{
  LuPrintWindow *self = LU_PRINT_WINDOW (widget);
  const char *dot = strrchr (path, '.');
  gboolean has_suffix = dot != NULL && lu_word_find (lu_format_words, dot + 1) >= 0;
  g_autofree char *completed = NULL;
  LuRequest request;

  if (self->press == NULL || self->export != NULL)
    return;
  g_free (last_folder);
  last_folder = g_path_get_dirname (path);
  request = lu_print_options_get_request (self->options);
  completed =
      g_strconcat (path, ".", lu_format_words[lu_print_options_get_format (self->options)], NULL);
  self->export = lu_press_job_start (
      self->press, &request,
      !has_suffix && !g_file_test (completed, G_FILE_TEST_EXISTS) ? completed : path, on_exported,
      self);
  self->timer = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  show_progress (self);
  update_actions (self);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuPrintWindow *self = LU_PRINT_WINDOW (widget);
  const char *subject = get_printable (self, gtk_list_box_get_selected_row (self->subjects))->label;
  const char *suffix = lu_format_words[lu_print_options_get_format (self->options)];
  g_autofree char *title =
      lu_account_of_title (lu_press_get_chronicle (self->press)->battle->table);
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  LuViewpoint viewpoint = lu_print_options_get_request (self->options).viewpoint;
  g_autofree char *whose = g_strjoin (
      " - ", title,
      viewpoint.partial
          ? lu_viewpoint_get_name (viewpoint, lu_press_get_chronicle (self->press)->battle->table)
          : NULL,
      NULL);
  g_autofree char *stem = lu_shelf_dup_stem (whose);
  g_autofree char *name = g_strdup_printf ("%s - %s.%s", stem, subject, suffix);

  lu_dialog_choose_file (widget,
                         &(LuChoosing){ _ ("Export"), subject, suffix, name,
                                        .folder = last_folder != NULL ? last_folder
                                                  : documents != NULL ? documents
                                                                      : g_get_home_dir () },
                         on_file_chosen);
}

static GtkListBoxRow *
add_row (LuPrintWindow *self, const LuPrintable *printable)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", printable->label, "xalign", 0.0, NULL);

  gtk_list_box_append (self->subjects, label);
  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (label));
}

static void
add_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  LuPrintWindow *self = data;

  if (self->press != NULL && gtk_list_box_row_get_header (row) == NULL
      && (before == NULL || get_printable (self, row)->subject == LU_SUBJECT_PLAN))
    gtk_list_box_row_set_header (
        row,
        g_object_new (GTK_TYPE_LABEL, "label",
                      before == NULL ? _ ("To Lay on the Floor") : _ ("To Keep"), "xalign", 0.0,
                      "css-classes", (const char *[]){ "section", "dim-label", NULL }, NULL));
}

/* The taller it is, the larger the preview. */
static void
grow (GtkWindow *window, GtkWidget *parent)
{
  int width = 0;
  int least = 0;

  gtk_window_get_default_size (window, &width, &least);
  gtk_window_set_default_size (window, width,
                               CLAMP (gtk_widget_get_height (parent) - INSET, least, MOST_HEIGHT));
}

void
lu_print_window_present (GtkWindow *parent, LuPress *press, const LuRequest *first)
{
  LuPrintWindow *self = g_object_new (LU_TYPE_PRINT_WINDOW, "transient-for", parent, NULL);
  GtkListBoxRow *chosen = NULL;

  grow (GTK_WINDOW (self), GTK_WIDGET (parent));
  self->press = lu_press_ref (press);
  lu_print_options_set_chronicle (self->options, lu_press_get_chronicle (press), first);
  LU_FOREACH (const LuPrintable, printable, lu_press_get_printables (press))
    {
      GtkListBoxRow *row = add_row (self, printable);

      chosen = chosen == NULL || printable->subject == first->subject ? row : chosen;
    }
  if (lu_press_get_chronicle (press)->battle->book->staff == NULL)
    gtk_list_box_set_header_func (self->subjects, add_heading, self, NULL);
  gtk_list_box_select_row (self->subjects, chosen);
  gtk_widget_grab_focus (GTK_WIDGET (chosen));
  gtk_window_present (GTK_WINDOW (self));
}

static gboolean
lu_print_window_close_request (GtkWindow *window)
{
  if (LU_PRINT_WINDOW (window)->export == NULL)
    return GTK_WINDOW_CLASS (lu_print_window_parent_class)->close_request (window);
  tell (LU_PRINT_WINDOW (window), g_strdup (_ ("It is still exporting. Wait for it, or stop it.")),
        NULL);
  return TRUE;
}

static void
lu_print_window_dispose (GObject *object)
{
  LuPrintWindow *self = LU_PRINT_WINDOW (object);

  if (self->press != NULL)
    g_signal_handlers_disconnect_by_data (self->options, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->export, lu_press_job_abandon);
  g_clear_pointer (&self->composing, lu_press_job_abandon);
  g_clear_pointer (&self->press, lu_press_unref);
  G_OBJECT_CLASS (lu_print_window_parent_class)->dispose (object);
}

/* The printer may still be reading the pages when the window is disposed of. */
static void
lu_print_window_finalize (GObject *object)
{
  g_clear_pointer (&LU_PRINT_WINDOW (object)->shown, lu_press_job_abandon);
  G_OBJECT_CLASS (lu_print_window_parent_class)->finalize (object);
}

static void
lu_print_window_class_init (LuPrintWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_PRINT_OPTIONS);
  g_type_ensure (LU_TYPE_PRINT_PREVIEW);
  G_OBJECT_CLASS (klass)->dispose = lu_print_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_print_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = lu_print_window_close_request;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/print/print-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPrintWindow, subjects);
  gtk_widget_class_bind_template_child (widget_class, LuPrintWindow, options);
  gtk_widget_class_bind_template_child (widget_class, LuPrintWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, LuPrintWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, LuPrintWindow, status);
  gtk_widget_class_bind_template_child (widget_class, LuPrintWindow, exporting);
  gtk_widget_class_bind_template_child (widget_class, LuPrintWindow, progress);
  gtk_widget_class_bind_template_callback (widget_class, compose);
  gtk_widget_class_bind_template_callback (widget_class, on_subject);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_install_action (widget_class, "print.print", NULL, on_print);
  gtk_widget_class_install_action (widget_class, "print.export", NULL, on_export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "print.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "print.export",
                                       NULL);
}

static void
lu_print_window_init (LuPrintWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
