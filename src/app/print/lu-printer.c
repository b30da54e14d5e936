#include "app/print/lu-printer.h"

#include "app/lu-settings.h"

/* Points by which two descriptions of one paper may differ. */
#define PAPER_SLACK 3.0

typedef struct
{
  const LuPages *pages;
  GError *error;
} Printing;

/* The printer and its options, from one job to the next. */
static GtkPrintSettings *last_settings;

LuPrinter
lu_printer_recall (void)
{
  g_autofree char *name = g_settings_get_string (lu_settings_get (), "paper");
  const LuPaper *chosen = lu_paper_find (name, NULL);
  LuPrinter self = { chosen != NULL ? chosen : lu_paper_get_default () };

  g_settings_get (lu_settings_get (), "printer-correction", "(dd)", &self.correction.x,
                  &self.correction.y);
  if (!lu_correction_is_sound (self.correction))
    self.correction = (LuVec){ 1, 1 };
  return self;
}

/* If this fails, the rulers on the next sheet will show it. */
void
lu_printer_remember (const LuPrinter *self)
{
  g_settings_set_string (lu_settings_get (), "paper", self->paper->name);
  g_settings_set (lu_settings_get (), "printer-correction", "(dd)", self->correction.x,
                  self->correction.y);
}

static LuVec
get_size (GtkPrintContext *context)
{
  return (LuVec){ gtk_print_context_get_width (context), gtk_print_context_get_height (context) };
}

static gboolean
check_scale (GtkPrintSettings *settings, GtkPrintContext *context, LuVec size, GError **error)
{
  if (gtk_print_settings_get_scale (settings) != 100)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The print dialog’s scale was %.0f%%, and an overlay is no use but at "
                       "100%%. If your printer is out, enter what its rulers measure instead."),
                    gtk_print_settings_get_scale (settings));
  if (gtk_print_settings_get_number_up (settings) > 1)
    return LU_FAIL (
        error, LU_ERROR_IMPOSSIBLE,
        _ ("The print dialog was set to several pages a side, which would shrink the overlay."));
  return lu_vec_distance (get_size (context), size) <= PAPER_SLACK
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("The print dialog was set to other paper than the overlay was cut for. "
                        "Choose the paper beside the preview."));
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
  if (printing->pages->true_scale
      && !check_scale (gtk_print_operation_get_print_settings (operation), context,
                       printing->pages->size, &printing->error))
    gtk_print_operation_cancel (operation);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Printing *printing)
{
  const LuPages *pages = printing->pages;
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double fit = pages->true_scale ? 1
                                 : MIN (get_size (context).x / pages->size.x,
                                        get_size (context).y / pages->size.y);

  cairo_scale (cr, fit, fit);
  pages->paint (pages, cr, page);
  if (printing->error == NULL && !lu_cairo_check (cairo_status (cr), &printing->error))
    gtk_print_operation_cancel (operation);
}

static void
set_up (GtkPrintOperation *operation, const LuPages *pages, const LuPaper *paper)
{
  g_autoptr (GtkPrintSettings) settings =
      last_settings != NULL ? gtk_print_settings_copy (last_settings) : gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (paper->pwg);
  GtkPageOrientation orientation = pages->size.x > pages->size.y ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                                 : GTK_PAGE_ORIENTATION_PORTRAIT;

  gtk_page_setup_set_paper_size (setup, size);
  gtk_page_setup_set_orientation (setup, orientation);
  gtk_print_settings_set_paper_size (settings, size);
  gtk_print_settings_set_orientation (settings, orientation);
  gtk_print_settings_set_scale (settings, 100);
  gtk_print_settings_set_print_pages (settings, GTK_PRINT_PAGES_ALL);

  if (pages->true_scale || pages->one_sided)
    gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_SIMPLEX);

  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_n_pages (operation, (int) pages->count);
  gtk_print_operation_set_job_name (operation, pages->title);
  gtk_print_operation_set_show_progress (operation, TRUE);
}

gboolean
lu_printer_print (GtkWindow *parent, const LuPages *pages, const LuPaper *paper, GError **error)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  Printing printing = { pages };
  GtkPrintOperationResult result;

  set_up (operation, pages, paper);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), &printing);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), &printing);
  result =
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, error);
  g_signal_handlers_disconnect_by_data (operation, &printing);
  if (printing.error != NULL)
    {
      g_clear_error (error);
      g_propagate_error (error, printing.error);
      return FALSE;
    }
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
  return result == GTK_PRINT_OPERATION_RESULT_APPLY;
}
