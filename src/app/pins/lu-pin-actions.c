#include "app/lu-battle-page-private.h"

#include "app/lu-dialogs.h"
#include "app/pins/lu-pin-window.h"
#include "base/lu-text.h"
#include "document/lu-store.h"
#include "orders/lu-phrase.h"
#include "survey/lu-picture.h"

/* Pixels along the longer side of the copy that is kept. */
#define KEPT 2800

static void
add_per_cent (GString *order, double value)
{
  g_autofree char *text = lu_real_to_string (round (value * 1000) / 1000);

  g_string_append_printf (order, " %s", text);
}

static gboolean
lay_under (LuSession *session, GdkPixbuf *picture, GArray *pins, GError **error)
{
  LuDocument *document = lu_autosave_get_document (lu_session_get_autosave (session));
  g_autoptr (GBytes) jpeg = lu_picture_encode (picture, KEPT, error);
  g_autofree char *file = jpeg != NULL ? lu_picture_dup_file_name (jpeg) : NULL;
  g_autoptr (GString) order = g_string_new ("underlay");

  if (jpeg == NULL || !lu_store_keep_beside (lu_document_get_path (document), file, jpeg, error))
    return FALSE;
  lu_phrase_add_name (order, file);
  LU_FOREACH (const LuPin, pin, pins)
    {
      add_per_cent (order, pin->picture.x);
      add_per_cent (order, pin->picture.y);
      lu_phrase_add_word (order, "at");
      lu_phrase_add_point (order, lu_session_get_table (session), pin->floor);
    }
  return lu_session_try (session, order->str, error);
}

static void
complain (GtkWidget *page, const GError *error)
{
  lu_dialog_error (GTK_WINDOW (gtk_widget_get_root (page)), _ ("The Photograph Could Not Be Used"),
                   error->message);
}

static void
on_done (LuPinWindow *window, GtkWidget *page)
{
  g_autoptr (GArray) pins = lu_pin_window_dup_pins (window);
  g_autoptr (GError) error = NULL;

  if (!lay_under (LU_BATTLE_PAGE (page)->session, g_object_get_data (G_OBJECT (window), "picture"),
                  pins, &error))
    complain (page, error);
}

static void
on_chosen (GtkWidget *page, const char *path)
{
  g_autoptr (GError) error = NULL;
  GdkPixbuf *picture = lu_picture_load (path, LU_PICTURE_WHOLE, &error);
  LuPinWindow *window;

  if (picture == NULL)
    {
      complain (page, error);
      return;
    }
  window = lu_pin_window_new (GTK_WINDOW (gtk_widget_get_root (page)), picture,
                              lu_session_get_table (LU_BATTLE_PAGE (page)->session),
                              _ ("Four known points will tie this photograph to the floor."));
  g_object_set_data_full (G_OBJECT (window), "picture", picture, g_object_unref);
  g_signal_connect_object (window, "done", G_CALLBACK (on_done), page, 0);
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_underlay (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_dialog_choose_file (
      page, &(LuChoosing){ _ ("Photograph of the Floor"), _ ("Pictures"), lu_picture_suffixes },
      on_chosen);
}

void
lu_battle_page_class_add_pin_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.underlay", NULL, on_underlay);
}
