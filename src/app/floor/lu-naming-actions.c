/* The action that names the battle, its sides and their players. */

#include "app/field/lu-field-page.h"
#include "base/lu-locale.h"

#include "app/lu-dialogs.h"
#include "orders/lu-phrase.h"

static const char *const naming_orders[] = { "title", "name red", "players red", "name blue",
                                             "players blue" };

static void
list_names (const LuTable *table, LuBlank *blanks)
{
  blanks[0] = (LuBlank){ _ ("Title"), lu_locale_translate_stock (table->title) };
  blanks[1] = (LuBlank){ _ ("Red’s name"), table->side_names[LU_SIDE_RED] };
  blanks[2] = (LuBlank){ _ ("Red is played by"), table->players[LU_SIDE_RED] };
  blanks[3] = (LuBlank){ _ ("Blue’s name"), table->side_names[LU_SIDE_BLUE] };
  blanks[4] = (LuBlank){ _ ("Blue is played by"), table->players[LU_SIDE_BLUE] };
}

static void
on_names_given (GtkWidget *page, const char *const *answers)
{
  LuSession *session = lu_field_page_get_session (page);
  LuBlank blanks[G_N_ELEMENTS (naming_orders)];

  list_names (lu_session_get_table (session), blanks);
  for (guint i = 0; i < G_N_ELEMENTS (blanks); i++)
    if (answers[i][0] != '\0' && g_strcmp0 (answers[i], blanks[i].text) != 0)
      {
        g_autoptr (GString) order = g_string_new (naming_orders[i]);

        lu_phrase_add_name (order, answers[i]);
        lu_session_give (session, order->str);
      }
}

static void
on_names (GtkWidget *page, const char *action, GVariant *unused)
{
  LuBlank blanks[G_N_ELEMENTS (naming_orders) + 1] = { 0 };

  list_names (lu_session_get_table (lu_field_page_get_session (page)), blanks);
  lu_dialog_ask (page, _ ("Title and Players"), _ ("_Save"), blanks, on_names_given);
}

void
lu_field_page_class_add_naming_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.names", NULL, on_names);
}
