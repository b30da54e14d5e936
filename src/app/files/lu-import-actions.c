/* The battle page's action that reads forces and positions from a spreadsheet. */
#include "app/floor/lu-battle-page-private.h"

#include "app/floor/lu-select-tool.h"
#include "app/lu-dialogs.h"
#include "document/lu-store.h"
#include "io/lu-import.h"

/* Returns the cause of its failure, or NULL. */
static char *
import_file (LuSession *session, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuStore) store = lu_store_new (path);
  g_autoptr (GBytes) bytes = lu_store_read (store, &error);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (LuImport) import =
      bytes != NULL ? lu_import_new (lu_session_get_battle (session), bytes, name, &error) : NULL;
  g_autofree char *summary = NULL;
  guint failed = 0;

  if (import == NULL)
    return g_strdup (error->message);
  if (!lu_session_try_all (session, lu_import_get_orders (import), &failed, &error))
    return lu_import_dup_blame (import, failed, error->message);
  summary = lu_import_dup_summary (import, lu_session_get_battle (session));
  lu_session_set_notice (session, summary);
  return NULL;
}

static void
on_chosen (GtkWidget *page, const char *path)
{
  g_autofree char *cause = NULL;

  lu_battle_page_take_tool (page, lu_select_tool_new (LU_BATTLE_PAGE (page)->canvas, NULL));
  cause = import_file (LU_BATTLE_PAGE (page)->session, path);
  if (cause != NULL)
    lu_dialog_error (GTK_WINDOW (gtk_widget_get_root (page)), _ ("Nothing Was Imported"), cause);
}

static void
on_import (GtkWidget *page, const char *action, GVariant *unused)
{
  /* GTK 4.8 leaves the keys with the hidden item of a submenu. */
  gtk_widget_grab_focus (page);
  lu_dialog_choose_file (
      page, &(LuChoosing){ _ ("Import from a Spreadsheet"), _ ("CSV Files"), "csv tsv txt" },
      on_chosen);
}

void
lu_battle_page_class_add_import_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.import", NULL, on_import);
}
