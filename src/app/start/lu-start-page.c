#include "app/start/lu-start-page.h"

#include "app/files/lu-recent-list.h"
#include "app/lu-dialogs.h"
#include "app/start/lu-battle-form.h"
#include "base/lu-time.h"
#include "battle/lu-local-unit.h"
#include "document/lu-scenario-list.h"
#include "document/lu-scenario.h"
#include "opponent/lu-lesson.h"

struct _LuStartPage
{
  GtkBox parent_instance;

  LuBattleForm *form;
  GtkWidget *recent_group, *campaign_card;
  GtkListBox *recent_list, *campaign_list, *other_list;
};

G_DEFINE_FINAL_TYPE (LuStartPage, lu_start_page, GTK_TYPE_BOX)

static guint started_signal;
static guint chosen_signal;

static void
on_started (LuStartPage *self, LuSession *session)
{
  g_signal_emit (self, started_signal, 0, session);
}

/* NULL, after saying why, if it cannot be made. */
static LuSession *
open_built_in (LuStartPage *self, const char *name, gboolean fought_out)
{
  g_autoptr (LuBattle) battle =
      lu_battle_new (lu_scenario_find_book (name), fought_out ? 0 : g_random_int ());
  g_autoptr (GError) error = NULL;

  if (!lu_scenario_play (battle, name, lu_time_now (), &error)
      || (fought_out && !lu_scenario_play_example (battle, name, lu_time_now (), &error)))
    {
      lu_dialog_error (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                       _ ("The Battle Could Not Be Opened"), error->message);
      return NULL;
    }
  lu_battle_take_local_unit (battle);
  return lu_session_new_on_shelf (g_steal_pointer (&battle));
}

/* The example gets a file of its own only if the umpire changes it. */
static void
on_example (LuStartPage *self, GObject *row)
{
  g_autoptr (LuSession) session = open_built_in (self, g_object_get_data (row, "name"), TRUE);

  if (session == NULL)
    return;
  if (lu_session_get_battle (session)->book->staff == NULL)
    lu_session_set_notice (session, _ ("Replay, in the header bar, goes through the battle."));
  on_started (self, session);
}

static void
on_lesson (LuStartPage *self)
{
  g_autoptr (LuSession) session = open_built_in (self, LU_LESSON_SCENARIO, FALSE);

  if (session == NULL)
    return;
  lu_autosave_request (lu_session_get_autosave (session));
  on_started (self, session);
}

static void
list_examples (LuStartPage *self)
{
  g_autoptr (GPtrArray) examples = lu_scenario_list_examples ();
  int place = 1; /* after the lesson */

  LU_FOREACH_PTR (const LuScenario, example, examples)
    {
      g_autofree char *title = g_markup_escape_text (example->title, -1);
      g_autofree char *summary = g_markup_escape_text (example->summary, -1);
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", summary,
                                        "activatable", TRUE, NULL);

      adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
      g_object_set_data_full (G_OBJECT (row), "name", g_strdup (example->name), g_free);
      g_signal_connect_swapped (row, "activated", G_CALLBACK (on_example), self);
      gtk_list_box_insert (self->other_list, GTK_WIDGET (row), place++);
    }
}

static void
on_recent (LuStartPage *self, GtkListBoxRow *row)
{
  g_autofree char *path = lu_recent_list_dup_path (row);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_signal_emit (self, chosen_signal, 0, file);
}

void
lu_start_page_refresh (LuStartPage *self)
{
  g_autoptr (GArray) battles = lu_shelf_list_recent ();
  g_autoptr (GArray) campaigns = lu_shelf_list_campaigns ();

  lu_battle_form_refresh (self->form);
  lu_recent_list_fill (self->recent_list, battles, "go-next-symbolic");
  gtk_widget_set_visible (self->recent_group, battles->len > 0);
  lu_recent_list_fill (self->campaign_list, campaigns, "go-next-symbolic");
  gtk_widget_set_visible (self->campaign_card, campaigns->len > 0);
}

const LuBook *
lu_start_page_get_book (LuStartPage *self)
{
  return lu_battle_form_get_book (self->form);
}

static gboolean
lu_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LU_START_PAGE (widget)->form));
}

static void
lu_start_page_class_init (LuStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_BATTLE_FORM);
  widget_class->grab_focus = lu_start_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/start/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LuStartPage, form);
  gtk_widget_class_bind_template_child (widget_class, LuStartPage, recent_group);
  gtk_widget_class_bind_template_child (widget_class, LuStartPage, recent_list);
  gtk_widget_class_bind_template_child (widget_class, LuStartPage, campaign_card);
  gtk_widget_class_bind_template_child (widget_class, LuStartPage, campaign_list);
  gtk_widget_class_bind_template_child (widget_class, LuStartPage, other_list);
  gtk_widget_class_bind_template_callback (widget_class, on_started);
  gtk_widget_class_bind_template_callback (widget_class, on_lesson);
  gtk_widget_class_bind_template_callback (widget_class, on_recent);
  started_signal = g_signal_new ("started", LU_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, LU_TYPE_SESSION);
  chosen_signal = g_signal_new ("chosen", LU_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
lu_start_page_init (LuStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  list_examples (self);
  lu_start_page_refresh (self);
}
