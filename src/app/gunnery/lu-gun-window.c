#include "app/gunnery/lu-gun-window.h"

#include "app/gunnery/lu-calibration-page.h"
#include "app/gunnery/lu-gun-rack.h"
#include "app/lu-dialogs.h"
#include "base/lu-locale.h"
#include "battle/lu-account.h"
#include "document/lu-armoury.h"
#include "document/lu-real-shots.h"

struct _LuGunWindow
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkWidget *choices, *back_button;
  AdwBin *calibrating;
  GtkListBox *guns, *floors;
  GtkLabel *basis, *complaints, *comparison;

  LuSession *session;
  const LuProfile *own;   /* the user's gun that the battle has, or NULL; its row holds it */
  int n_real_shots;       /* -1 while they are being compared */
  gboolean page_is_stale; /* the calibration began from another gun or floor */
  guint generation;       /* of the comparison that is wanted */
};

G_DEFINE_FINAL_TYPE (LuGunWindow, lu_gun_window, ADW_TYPE_WINDOW)

typedef struct
{
  LuBattle *battle;
  guint generation;
  LuComparison result;
} Comparing;

static void
free_comparing (gpointer comparing)
{
  lu_battle_free (((Comparing *) comparing)->battle);
  g_free (comparing);
}

static void
compare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Comparing *comparing = data;
  g_autoptr (GArray) record = lu_battle_list_real_shots (comparing->battle, LU_BOTH_SIDES);

  comparing->result = lu_record_compare (record);
  g_task_return_boolean (task, TRUE);
}

static void
update_actions (LuGunWindow *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "gun.calibrate", self->n_real_shots >= 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "gun.refit", self->n_real_shots > 0);
}

static void
on_compared (GObject *source, GAsyncResult *result, gpointer unused)
{
  LuGunWindow *self = LU_GUN_WINDOW (source);
  const Comparing *comparing = g_task_get_task_data (G_TASK (result));
  g_autofree char *text = lu_armoury_tell_comparison (&comparing->result);

  if (self->session == NULL || comparing->generation != self->generation)
    return;
  self->n_real_shots = (int) comparing->result.n_shots;
  gtk_label_set_text (self->comparison, text);
  update_actions (self);
}

static void
compare (LuGunWindow *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_compared, NULL);
  Comparing *comparing = g_new (Comparing, 1);

  *comparing =
      (Comparing){ lu_battle_copy (lu_session_get_battle (self->session)), ++self->generation };
  self->n_real_shots = -1;
  gtk_label_set_text (self->comparison, _ ("Simulating them…"));
  update_actions (self);
  g_task_set_task_data (task, comparing, free_comparing);
  g_task_run_in_thread (task, compare_in_thread);
}

/* Two guns may have the same numbers, so the battle's is the one with its name too, if it has one.
 */
static gboolean
is_in_use (LuGunWindow *self, const LuProfile *profile, gboolean is_own)
{
  const LuTable *table = lu_session_get_table (self->session);

  return lu_profile_is_in (profile, table->numbers)
         && (is_own ? g_strcmp0 (table->gun.name, profile->name) == 0
                    : profile->kind == LU_PROFILE_FLOOR
                          || (table->gun.shots == 0 && self->own == NULL));
}

/* Takes @profile. */
static void
add_row (LuGunWindow *self, LuProfile *profile, const char *basis, gboolean is_own)
{
  g_autofree char *title = g_markup_escape_text (lu_locale_translate_stock (profile->name), -1);
  g_autofree char *subtitle = g_markup_escape_text (basis, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "activatable", TRUE, NULL);
  gboolean in_use = is_in_use (self, profile, is_own);

  self->own = is_own && in_use ? profile : self->own;
  adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                           "opacity", in_use ? 1.0 : 0.0, NULL));
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, in_use, -1);
  g_object_set_data_full (G_OBJECT (row), "profile", profile, (GDestroyNotify) lu_profile_free);
  gtk_list_box_append (profile->kind == LU_PROFILE_GUN ? self->guns : self->floors, row);
}

static void
clear_list (GtkListBox *list)
{
  while (gtk_list_box_get_row_at_index (list, 0) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
}

static void
fill (LuGunWindow *self)
{
  const LuTable *table = lu_session_get_table (self->session);
  g_autoptr (GString) complaints = g_string_new (NULL);
  g_autoptr (GPtrArray) own = lu_gun_rack_list (complaints);
  g_autofree char *in_use = lu_account_of_gun (table);

  self->own = NULL;
  self->page_is_stale = TRUE;
  clear_list (self->guns);
  clear_list (self->floors);
  while (own->len > 0)
    {
      LuProfile *profile = g_ptr_array_steal_index (own, 0);
      g_autofree char *basis = lu_armoury_tell_basis (profile, table->unit);

      add_row (self, profile, basis, TRUE);
    }
  for (LuProfileKind kind = LU_PROFILE_GUN; kind <= LU_PROFILE_FLOOR; kind++)
    {
      g_auto (GStrv) ids = lu_preset_list (kind);

      for (char **id = ids; *id != NULL; id++)
        add_row (self, lu_preset_load (*id, NULL), lu_preset_get_basis (*id), FALSE);
    }
  gtk_label_set_text (self->basis, in_use);
  gtk_label_set_text (self->complaints, complaints->str);
  gtk_widget_set_visible (GTK_WIDGET (self->complaints), complaints->len > 0);
  compare (self);
}

static void
use (LuGunWindow *self, const LuProfile *profile)
{
  g_autofree char *order = lu_armoury_dup_order (profile);

  lu_session_give (self->session, order);
}

/* The rows are made anew, so the keys are handed to the one in the same place. */
static void
on_row (LuGunWindow *self, GtkListBoxRow *row, GtkListBox *list)
{
  int index = gtk_list_box_row_get_index (row);

  use (self, g_object_get_data (G_OBJECT (row), "profile"));
  if (gtk_list_box_get_row_at_index (list, index) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, index)));
}

/* A gun of that name in the rack is left as it is, and the battle still gets the one opened. */
static void
on_file_chosen (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuProfile) profile = lu_armoury_find (path, &error);

  if (profile == NULL)
    lu_dialog_error (GTK_WINDOW (widget), _ ("The Profile Could Not Be Opened"), error->message);
  else if (LU_GUN_WINDOW (widget)->session != NULL)
    {
      if (profile->kind == LU_PROFILE_GUN)
        lu_gun_rack_put (profile, NULL, NULL);
      use (LU_GUN_WINDOW (widget), profile);
    }
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_dialog_choose_file (widget,
                         &(LuChoosing){ _ ("Open a Profile"), _ ("Guns and Floors"), "gun floor" },
                         on_file_chosen);
}

static void
show_choices (LuGunWindow *self)
{
  gtk_window_set_title (GTK_WINDOW (self), _ ("Gun and Floor"));
  gtk_stack_set_visible_child (self->stack, self->choices);
  gtk_widget_set_visible (self->back_button, FALSE);
}

static void
show_calibration (LuGunWindow *self)
{
  gtk_window_set_title (GTK_WINDOW (self), _ ("Calibrate Your Gun"));
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->calibrating));
  gtk_widget_set_visible (self->back_button, TRUE);
}

/* Going back and returning finds the shots as they were left. */
static void
on_calibrate (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuGunWindow *self = LU_GUN_WINDOW (widget);

  if (self->page_is_stale)
    {
      LuCalibrationPage *page =
          lu_calibration_page_new (self->session, self->own, self->n_real_shots);

      g_signal_connect_object (page, "done", G_CALLBACK (show_choices), self, G_CONNECT_SWAPPED);
      adw_bin_set_child (self->calibrating, GTK_WIDGET (page));
      self->page_is_stale = FALSE;
    }
  if (g_str_equal (action, "gun.refit"))
    lu_calibration_page_count_battle (LU_CALIBRATION_PAGE (adw_bin_get_child (self->calibrating)));
  show_calibration (self);
}

static gboolean
lu_gun_window_close_request (GtkWindow *window)
{
  LuGunWindow *self = LU_GUN_WINDOW (window);

  if (self->page_is_stale
      || !lu_calibration_page_warn (LU_CALIBRATION_PAGE (adw_bin_get_child (self->calibrating))))
    return GTK_WINDOW_CLASS (lu_gun_window_parent_class)->close_request (window);
  show_calibration (self);
  return TRUE;
}

void
lu_gun_window_present (GtkWindow *parent, LuSession *session)
{
  LuGunWindow *self = g_object_new (LU_TYPE_GUN_WINDOW, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  fill (self);
  show_choices (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
lu_gun_window_dispose (GObject *object)
{
  LuGunWindow *self = LU_GUN_WINDOW (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (lu_gun_window_parent_class)->dispose (object);
}

static void
lu_gun_window_class_init (LuGunWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_gun_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = lu_gun_window_close_request;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/gunnery/gun-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, choices);
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, calibrating);
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, guns);
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, floors);
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, basis);
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, complaints);
  gtk_widget_class_bind_template_child (widget_class, LuGunWindow, comparison);
  gtk_widget_class_bind_template_callback (widget_class, on_row);
  gtk_widget_class_bind_template_callback (widget_class, show_choices);
  gtk_widget_class_install_action (widget_class, "gun.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "gun.calibrate", NULL, on_calibrate);
  gtk_widget_class_install_action (widget_class, "gun.refit", NULL, on_calibrate);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_gun_window_init (LuGunWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
