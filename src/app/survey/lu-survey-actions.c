/* The battle page's actions for photographs of the floor. */
#include "app/floor/lu-battle-page-private.h"

#include "app/survey/lu-photo-sources.h"

/* GTK 4.8 leaves the keys with the hidden item of a submenu. */
static LuPhotoBar *
get_bar (GtkWidget *page)
{
  gtk_widget_grab_focus (page);
  return LU_BATTLE_PAGE (page)->photo_bar;
}

static void
on_open (GtkWidget *page, const char *action, GVariant *by_hand)
{
  lu_photo_bar_choose_files (get_bar (page),
                             g_variant_get_boolean (by_hand) ? LU_ERRAND_BY_HAND : LU_ERRAND_READ);
}

static void
on_paste (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_photo_bar_paste (get_bar (page));
}

static void
on_watch (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_photo_bar_choose_folder (get_bar (page));
}

static void
on_toggle (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_photo_bar_toggle (get_bar (page));
}

void
lu_battle_page_class_add_survey_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.survey", "b", on_open);
  gtk_widget_class_install_action (widget_class, "battle.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "battle.watch", NULL, on_watch);
  gtk_widget_class_install_action (widget_class, "view.underlay", NULL, on_toggle);
}
