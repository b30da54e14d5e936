#include "app/survey/lu-photo-bar.h"

#include "app/floor/lu-select-tool.h"
#include "app/lu-dialogs.h"
#include "app/pins/lu-pin-window.h"
#include "app/survey/lu-survey-tool.h"
#include "app/survey/lu-underlay.h"
#include "app/survey/lu-watch.h"

/* Bytes of the notice. */
#define MOST_COMPLAINING 300

struct _LuPhotoBar
{
  GtkBox parent_instance;

  GtkWidget *reading, *watching, *ready, *slider;
  GtkProgressBar *progress;
  GtkLabel *folder;
  GtkAdjustment *strength;

  LuCanvas *canvas;
  LuDarkroom *darkroom;
  LuPending *pending;
  LuUnderlay *underlay;
  LuWatch *watch;        /* or NULL */
  char *complaints;      /* the last notice of them, or NULL */
  GPtrArray *unmarked;   /* LuNegative; the first is in the pin window */
  GtkWindow *pin_window; /* weak */
  double last_strength;
};

G_DEFINE_FINAL_TYPE (LuPhotoBar, lu_photo_bar, GTK_TYPE_BOX)

static guint tool_wanted_signal;

static LuSession *
get_session (LuPhotoBar *self)
{
  return lu_canvas_get_session (self->canvas);
}

static GtkWindow *
get_window (LuPhotoBar *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

void
lu_photo_bar_refuse (LuPhotoBar *self, const char *cause)
{
  lu_dialog_error (get_window (self), _ ("The Photograph Could Not Be Used"), cause);
}

static gboolean
is_showing (LuPhotoBar *self)
{
  return LU_IS_SURVEY_TOOL (lu_canvas_get_tool (self->canvas));
}

static void
update_ready (LuPhotoBar *self)
{
  gtk_widget_set_visible (self->ready, self->pending != NULL && !lu_pending_is_empty (self->pending)
                                           && !is_showing (self));
}

static void
on_show (LuPhotoBar *self)
{
  if (!is_showing (self))
    g_signal_emit (self, tool_wanted_signal, 0, lu_survey_tool_new (self->canvas, self->pending));
  lu_pending_tell (self->pending);
}

gboolean
lu_photo_bar_conclude (LuPhotoBar *self)
{
  if (is_showing (self))
    lu_survey_tool_accept (lu_canvas_get_tool (self->canvas));
  else if (!lu_pending_is_empty (self->pending))
    on_show (self);
  return lu_pending_is_empty (self->pending);
}

static gboolean
is_busy (LuPhotoBar *self)
{
  return !gtk_widget_get_mapped (GTK_WIDGET (self->canvas))
         || !(LU_IS_SELECT_TOOL (lu_canvas_get_tool (self->canvas)) || is_showing (self));
}

/* What comes @unasked does not take the tool from the umpire's hand. */
static void
propose (LuPhotoBar *self, GPtrArray *readings, gboolean unasked)
{
  if (gtk_adjustment_get_value (self->strength) == 0)
    lu_photo_bar_toggle (self);
  if (lu_pending_add (self->pending, readings) && !(unasked && is_busy (self)))
    on_show (self);
}

static void
on_pinned (LuPhotoBar *self, LuPinWindow *window)
{
  const LuNegative *negative = self->unmarked->pdata[0];
  g_autoptr (GArray) pins = lu_pin_window_dup_pins (window);
  g_autoptr (GPtrArray) readings = lu_readings_new ();
  g_autoptr (GError) error = NULL;
  LuReading *reading = lu_reading_new_pinned (negative->picture, negative->name, pins, &error);

  if (reading == NULL)
    {
      lu_photo_bar_refuse (self, error->message);
      return;
    }
  g_ptr_array_add (readings, reading);
  propose (self, readings, FALSE);
}

static void mark_next (LuPhotoBar *self);

static gboolean
on_pin_window_closing (LuPhotoBar *self)
{
  g_clear_weak_pointer (&self->pin_window);
  g_ptr_array_remove_index (self->unmarked, 0);
  mark_next (self);
  return GDK_EVENT_PROPAGATE;
}

static void
mark_next (LuPhotoBar *self)
{
  const LuNegative *negative = self->unmarked->len > 0 ? self->unmarked->pdata[0] : NULL;
  LuPinWindow *window;

  if (negative == NULL || self->pin_window != NULL)
    return;
  window = lu_pin_window_new (get_window (self), negative->picture,
                              lu_session_get_table (get_session (self)), negative->reason);
  g_set_weak_pointer (&self->pin_window, GTK_WINDOW (window));
  g_signal_connect_object (window, "done", G_CALLBACK (on_pinned), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "close-request", G_CALLBACK (on_pin_window_closing), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (self->pin_window);
}

/* No dialog stops the umpire for what came unasked. Several may come together. */
static void
complain (LuPhotoBar *self, const char *cause)
{
  gboolean follows =
      self->complaints != NULL
      && g_strcmp0 (lu_session_get_notice (get_session (self)), self->complaints) == 0
      && strlen (self->complaints) < MOST_COMPLAINING;
  char *complaints = follows ? g_strjoin ("\n", self->complaints, cause, NULL) : g_strdup (cause);

  g_free (self->complaints);
  self->complaints = complaints;
  lu_session_set_notice (get_session (self), complaints);
}

static void
on_developed (LuPhotoBar *self, LuBatch *batch)
{
  gboolean unasked = batch->errand == LU_ERRAND_UNASKED;

  if (batch->error != NULL)
    {
      (unasked ? complain : lu_photo_bar_refuse) (self, batch->error->message);
      return;
    }
  if (batch->readings->len > 0)
    propose (self, batch->readings, unasked);
  for (guint i = 0; i < batch->negatives->len;)
    if (((LuNegative *) batch->negatives->pdata[i])->picture != NULL)
      g_ptr_array_add (self->unmarked, g_ptr_array_steal_index (batch->negatives, i));
    else
      i++;
  mark_next (self);
}

static void
on_progressed (LuPhotoBar *self)
{
  double progress = lu_darkroom_get_progress (self->darkroom);

  gtk_widget_set_visible (self->reading, progress >= 0);
  gtk_progress_bar_set_fraction (self->progress, MAX (progress, 0));
}

static void
on_stop (LuPhotoBar *self)
{
  lu_darkroom_stop (self->darkroom);
}

void
lu_photo_bar_take (LuPhotoBar *self, LuBatch *batch)
{
  lu_darkroom_take (self->darkroom, batch);
}

static void
on_arrived (LuPhotoBar *self, const char *path)
{
  LuBatch *batch = lu_batch_new (LU_ERRAND_UNASKED);

  lu_batch_add_file (batch, path);
  lu_photo_bar_take (self, batch);
}

static void
on_stop_watching (LuPhotoBar *self)
{
  g_clear_object (&self->watch);
  gtk_widget_set_visible (self->watching, FALSE);
  lu_watch_forget (lu_session_get_path (get_session (self)));
}

static void
on_lost (LuPhotoBar *self)
{
  on_stop_watching (self);
  lu_session_set_notice (get_session (self),
                         _ ("The folder that was watched for photographs has gone."));
}

/* If it fails, the folder that was watched still is. */
static gboolean
begin_watching (LuPhotoBar *self, const char *folder, GError **error)
{
  g_autoptr (LuWatch) watch = lu_watch_new (folder, error);
  g_autofree char *name = g_filename_display_basename (folder);
  g_autofree char *label = g_strdup_printf (_ ("Watching %s"), name);

  if (watch == NULL)
    return FALSE;
  g_set_object (&self->watch, watch);
  g_signal_connect_swapped (watch, "arrived", G_CALLBACK (on_arrived), self);
  g_signal_connect_swapped (watch, "lost", G_CALLBACK (on_lost), self);
  gtk_label_set_text (self->folder, label);
  gtk_widget_set_visible (self->watching, TRUE);
  return TRUE;
}

void
lu_photo_bar_watch (LuPhotoBar *self, const char *folder)
{
  g_autoptr (GError) error = NULL;

  if (begin_watching (self, folder, &error))
    lu_watch_remember (lu_session_get_path (get_session (self)), folder);
  else
    lu_dialog_error (get_window (self), _ ("The Folder Cannot Be Watched"), error->message);
}

static void
resume_watching (LuPhotoBar *self)
{
  g_autofree char *folder = lu_watch_recall (lu_session_get_path (get_session (self)));

  if (folder != NULL && !begin_watching (self, folder, NULL))
    on_lost (self);
}

void
lu_photo_bar_toggle (LuPhotoBar *self)
{
  double strength = gtk_adjustment_get_value (self->strength);

  gtk_adjustment_set_value (self->strength, strength > 0 ? 0 : self->last_strength);
  self->last_strength = strength > 0 ? strength : self->last_strength;
}

void
lu_photo_bar_set_canvas (LuPhotoBar *self, LuCanvas *canvas)
{
  self->canvas = canvas;
  self->pending = lu_pending_new (get_session (self));
  self->underlay = lu_underlay_new (canvas, self->pending);
  self->darkroom = lu_darkroom_new (get_session (self));
  g_object_bind_property (self->underlay, "strength", self->strength, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (self->underlay, "present", self->slider, "visible",
                          G_BINDING_SYNC_CREATE);
  self->last_strength = gtk_adjustment_get_value (self->strength);
  g_signal_connect_object (canvas, "tool-changed", G_CALLBACK (update_ready), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pending, "changed", G_CALLBACK (update_ready), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->darkroom, "developed", G_CALLBACK (on_developed), self);
  g_signal_connect_swapped (self->darkroom, "progressed", G_CALLBACK (on_progressed), self);
  resume_watching (self);
}

/* Nothing may arrive once the battle has left its window, though a dialog may still hold the bar.
 */
static void
lu_photo_bar_unroot (GtkWidget *widget)
{
  LuPhotoBar *self = LU_PHOTO_BAR (widget);

  if (self->darkroom != NULL)
    g_signal_handlers_disconnect_by_data (self->darkroom, self);
  if (self->pin_window != NULL)
    gtk_window_destroy (self->pin_window);
  g_clear_weak_pointer (&self->pin_window);
  g_clear_object (&self->darkroom);
  g_clear_object (&self->underlay);
  g_clear_object (&self->pending);
  g_clear_object (&self->watch);
  GTK_WIDGET_CLASS (lu_photo_bar_parent_class)->unroot (widget);
}

static void
lu_photo_bar_finalize (GObject *object)
{
  g_free (LU_PHOTO_BAR (object)->complaints);
  g_ptr_array_unref (LU_PHOTO_BAR (object)->unmarked);
  G_OBJECT_CLASS (lu_photo_bar_parent_class)->finalize (object);
}

static void
lu_photo_bar_class_init (LuPhotoBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_photo_bar_finalize;
  widget_class->unroot = lu_photo_bar_unroot;
  tool_wanted_signal = g_signal_new ("tool-wanted", LU_TYPE_PHOTO_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/survey/photo-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPhotoBar, reading);
  gtk_widget_class_bind_template_child (widget_class, LuPhotoBar, watching);
  gtk_widget_class_bind_template_child (widget_class, LuPhotoBar, ready);
  gtk_widget_class_bind_template_child (widget_class, LuPhotoBar, slider);
  gtk_widget_class_bind_template_child (widget_class, LuPhotoBar, progress);
  gtk_widget_class_bind_template_child (widget_class, LuPhotoBar, folder);
  gtk_widget_class_bind_template_child (widget_class, LuPhotoBar, strength);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_watching);
}

static void
lu_photo_bar_init (LuPhotoBar *self)
{
  self->unmarked = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_negative_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
