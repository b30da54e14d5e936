/* The action that keeps what was set up as a scenario. */
#include "app/field/lu-field-page.h"

#include "app/files/lu-shelf.h"
#include "app/lu-dialogs.h"
#include "battle/lu-account.h"
#include "document/lu-forces.h"
#include "document/lu-scenario.h"

static gboolean
save (GtkWidget *page, gboolean replace, GError **error)
{
  LuSession *session = lu_field_page_get_session (page);
  const char *const *answers = g_object_get_data (G_OBJECT (page), "scenario");
  g_autofree char *path = lu_shelf_make_scenario_path (answers[0]);
  g_autofree char *notice = g_strdup_printf (
      _ ("“%s” is saved, and is among the battles on the start page."), answers[0]);
  g_autofree char *text =
      lu_scenario_write (lu_session_get_battle (session), answers[0], answers[1], error);

  if (text == NULL || !lu_scenario_save (text, path, replace, error)
      || !lu_scenario_carry_map (lu_session_get_battle (session), lu_session_get_path (session),
                                 path, error))
    return FALSE;
  lu_session_set_notice (session, notice);
  return TRUE;
}

static void
complain (GtkWidget *page, const char *cause)
{
  lu_dialog_error (GTK_WINDOW (gtk_widget_get_root (page)), _ ("The Scenario Could Not Be Saved"),
                   cause);
}

static void
on_replace (GtkWidget *page)
{
  g_autoptr (GError) error = NULL;

  if (!save (page, TRUE, &error))
    complain (page, error->message);
}

static void
ask_to_replace (GtkWidget *page, const char *title)
{
  g_autofree char *path = lu_shelf_make_scenario_path (title);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *cause = g_strdup_printf (_ ("You already have one in the file “%s”."), name);

  lu_dialog_confirm (page, _ ("Replace the Scenario?"), cause, _ ("_Replace"), on_replace);
}

static void
on_described (GtkWidget *page, const char *const *answers)
{
  g_autoptr (GError) error = NULL;

  g_object_set_data_full (G_OBJECT (page), "scenario", g_strdupv ((char **) answers),
                          (GDestroyNotify) g_strfreev);
  if (answers[0][0] == '\0')
    complain (page, _ ("A scenario needs a title."));
  else if (save (page, FALSE, &error))
    return;
  else if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_EXIST))
    ask_to_replace (page, answers[0]);
  else
    complain (page, error->message);
}

static char *
dup_summary (const LuTable *table)
{
  g_autofree char *red = lu_forces_dup_summary (table, LU_SIDE_RED);
  g_autofree char *blue = lu_forces_dup_summary (table, LU_SIDE_BLUE);

  if (red == NULL || blue == NULL)
    return NULL;
  /* Translators: each %s is a force, such as "48 infantry and 3 guns". */
  return g_str_equal (red, blue) ? g_strdup_printf (_ ("%s a side"), red)
                                 : g_strdup_printf (_ ("%s against %s"), red, blue);
}

static void
on_save_scenario (GtkWidget *page, const char *action, GVariant *unused)
{
  const LuTable *table = lu_session_get_table (lu_field_page_get_session (page));
  g_autofree char *title = lu_account_of_title (table);
  g_autofree char *summary = dup_summary (table);

  /* The keys would stay with the submenu's item, which is hidden. */
  gtk_widget_grab_focus (page);
  lu_dialog_ask (page, _ ("Save as a Scenario"), _ ("_Save"),
                 (LuBlank[]){ { _ ("Title"), title }, { _ ("Description"), summary }, { NULL } },
                 on_described);
}

void
lu_field_page_class_add_scenario_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.save-scenario", NULL, on_save_scenario);
}
