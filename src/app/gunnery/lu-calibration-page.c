#include "app/gunnery/lu-calibration-page.h"

#include "app/gunnery/lu-gun-rack.h"
#include "app/gunnery/lu-trial-sheet.h"
#include "document/lu-armoury.h"
#include "document/lu-fitting.h"

/* One fit at a time runs on a worker. A change meanwhile is fitted after it. */
struct _LuCalibrationPage
{
  AdwBin parent_instance;

  GtkEditable *name;
  LuTrialSheet *sheet;
  GtkCheckButton *use_record;
  GtkGrid *results;
  GtkLabel *verdict;
  GtkWidget *save_button;

  LuSession *session;
  GBytes *own; /* the profile that may be written over, or NULL */
  LuFitting *sitting;

  GArray *proofs; /* that are being fitted, or were last */
  gboolean with_record, fitting, stale, unsaved;
  LuFit fit;
};

G_DEFINE_FINAL_TYPE (LuCalibrationPage, lu_calibration_page, ADW_TYPE_BIN)

static guint done_signal;

static void refit (LuCalibrationPage *self);

static void
tell (LuCalibrationPage *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ is_error ? "error" : NULL, NULL });
}

static void
show_fit (LuCalibrationPage *self)
{
  const LuFit *fit = &self->fit;
  g_autofree char *verdict = lu_fit_dup_verdict (fit, lu_session_get_table (self->session)->unit);

  for (int i = 0; i < LU_N_RINGS; i++)
    {
      g_autofree char *range = lu_length_format_long ((i + 1) * LU_RING_STEP,
                                                      lu_session_get_table (self->session)->unit);
      g_autofree char *chance = lu_armoury_tell_chance (fit->hits[i]);

      gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->results, 0, i)), range);
      gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->results, 1, i)), chance);
      gtk_level_bar_set_value (GTK_LEVEL_BAR (gtk_grid_get_child_at (self->results, 2, i)),
                               CLAMP (fit->hits[i].value, 0, 1));
    }
  tell (self, verdict, fit->odd_range > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->results), TRUE);
  gtk_widget_set_sensitive (self->save_button, fit->n_shots > 0);
}

static void
fit_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  LuCalibrationPage *self = source;

  self->fit = *lu_fitting_fit (self->sitting, self->proofs, self->with_record);
  g_task_return_boolean (task, TRUE);
}

static void
on_fitted (GObject *source, GAsyncResult *result, gpointer unused)
{
  LuCalibrationPage *self = LU_CALIBRATION_PAGE (source);

  self->fitting = FALSE;
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (self->stale)
    refit (self);
  else
    show_fit (self);
}

static void
refit (LuCalibrationPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;

  self->stale = self->fitting;
  gtk_widget_set_sensitive (self->save_button, FALSE);
  self->unsaved = TRUE;
  if (self->fitting || self->sitting == NULL)
    return;
  g_clear_pointer (&self->proofs, g_array_unref);
  self->proofs = lu_trial_sheet_dup_proofs (self->sheet, &error);
  if (self->proofs == NULL)
    {
      tell (self, error->message, TRUE);
      gtk_widget_set_sensitive (GTK_WIDGET (self->results), FALSE);
      return;
    }
  self->with_record = gtk_check_button_get_active (self->use_record);
  self->fitting = TRUE;
  task = g_task_new (self, NULL, on_fitted, NULL);
  g_task_run_in_thread (task, fit_in_thread);
}

static void
on_save (LuCalibrationPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuProfile) profile =
      lu_fitting_dup_profile (self->sitting, gtk_editable_get_text (self->name), &error);
  g_autofree char *order = profile != NULL ? lu_armoury_dup_order (profile) : NULL;

  if (profile == NULL || !lu_gun_rack_put (profile, self->own, &error)
      || !lu_session_try (self->session, order, &error))
    {
      tell (self, error->message, TRUE);
      return;
    }
  self->unsaved = FALSE;
  g_signal_emit (self, done_signal, 0);
}

static void
on_named (LuCalibrationPage *self)
{
  if (gtk_widget_get_sensitive (self->save_button))
    on_save (self);
}

void
lu_calibration_page_count_battle (LuCalibrationPage *self)
{
  gtk_check_button_set_active (self->use_record, TRUE);
}

gboolean
lu_calibration_page_warn (LuCalibrationPage *self)
{
  gboolean warns = self->unsaved && self->proofs != NULL && self->proofs->len > 0;

  if (warns)
    tell (self, _ ("These shots are not saved. Close the window again to drop them."), TRUE);
  self->unsaved = FALSE;
  return warns;
}

LuCalibrationPage *
lu_calibration_page_new (LuSession *session, const LuProfile *own, guint n_real_shots)
{
  LuCalibrationPage *self = g_object_new (LU_TYPE_CALIBRATION_PAGE, NULL);
  g_autofree char *label =
      g_strdup_printf (ngettext ("Count this battle’s %u real shot too",
                                 "Count this battle’s %u real shots too", n_real_shots),
                       n_real_shots);
  g_autofree char *name = own != NULL ? g_strdup (own->name) : lu_gun_rack_dup_free_name ();

  self->session = session;
  self->own = own != NULL ? lu_profile_write (own) : NULL;
  gtk_editable_set_text (self->name, name);
  gtk_check_button_set_label (self->use_record, label);
  gtk_widget_set_visible (GTK_WIDGET (self->use_record), n_real_shots > 0);
  lu_trial_sheet_begin (self->sheet, own != NULL ? own->proofs : NULL,
                        lu_session_get_table (session)->unit);
  self->sitting = lu_fitting_new (lu_session_get_battle (session), own);
  refit (self);
  self->unsaved = FALSE;
  return self;
}

static void
lu_calibration_page_finalize (GObject *object)
{
  LuCalibrationPage *self = LU_CALIBRATION_PAGE (object);

  g_clear_pointer (&self->sitting, lu_fitting_free);
  g_clear_pointer (&self->proofs, g_array_unref);
  g_clear_pointer (&self->own, g_bytes_unref);
  G_OBJECT_CLASS (lu_calibration_page_parent_class)->finalize (object);
}

static void
lu_calibration_page_class_init (LuCalibrationPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_TRIAL_SHEET);
  G_OBJECT_CLASS (klass)->finalize = lu_calibration_page_finalize;
  done_signal = g_signal_new ("done", LU_TYPE_CALIBRATION_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/gunnery/calibration-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCalibrationPage, name);
  gtk_widget_class_bind_template_child (widget_class, LuCalibrationPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, LuCalibrationPage, use_record);
  gtk_widget_class_bind_template_child (widget_class, LuCalibrationPage, results);
  gtk_widget_class_bind_template_child (widget_class, LuCalibrationPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, LuCalibrationPage, save_button);
  gtk_widget_class_bind_template_callback (widget_class, refit);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
}

static void
lu_calibration_page_init (LuCalibrationPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < LU_N_RINGS; i++)
    {
      GtkWidget *range = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
      GtkWidget *chance = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 15, NULL);
      GtkWidget *bar =
          g_object_new (GTK_TYPE_LEVEL_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_accessible_update_relation (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                      range, NULL, -1);

      /* A low chance is no warning. */
      gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (bar), GTK_LEVEL_BAR_OFFSET_LOW);
      gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (bar), GTK_LEVEL_BAR_OFFSET_FULL);
      gtk_grid_attach (self->results, range, 0, i, 1, 1);
      gtk_grid_attach (self->results, chance, 1, i, 1, 1);
      gtk_grid_attach (self->results, bar, 2, i, 1, 1);
    }
}
