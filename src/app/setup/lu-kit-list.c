#include "app/setup/lu-kit-list.h"

#include "base/lu-text.h"
#include "document/lu-forces.h"
#include "orders/lu-phrase.h"

#define NAME_CHARACTERS 18

void
lu_kit_list_say (GtkLabel *message, const char *text)
{
  gtk_label_set_text (message, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (message), text != NULL);
}

gboolean
lu_kit_list_give (LuSession *session,
                  GtkLabel *message,
                  const char *verb,
                  const char *name,
                  const char *rest)
{
  g_autoptr (GString) order = g_string_new (verb);
  g_autoptr (GError) error = NULL;
  g_autofree char *fault = NULL;

  lu_phrase_add_name (order, name);
  if (rest != NULL)
    lu_phrase_add_word (order, rest);
  if (lu_session_try (session, order->str, &error))
    fault = lu_forces_dup_fault (lu_session_get_battle (session), lu_session_get_outcome (session));
  lu_kit_list_say (message, error != NULL ? error->message : fault);
  return error == NULL;
}

static GtkWidget *
make_label (const char *text, const char *const *styles)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", NAME_CHARACTERS, "css-classes",
                       styles, NULL);
}

GtkWidget *
lu_kit_list_make_row (const char *name, GtkSizeGroup *names)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *heading = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *detail = make_label ("", (const char *[]){ "caption", "dim-label", NULL });
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                 "focusable", FALSE, NULL);

  gtk_box_append (GTK_BOX (heading), make_label (name, (const char *[]){ NULL }));
  gtk_box_append (GTK_BOX (heading), detail);
  gtk_box_append (GTK_BOX (box), heading);
  gtk_size_group_add_widget (names, heading);
  g_object_set_data (G_OBJECT (row), "detail", detail);
  return row;
}

void
lu_kit_list_set_detail (GtkListBoxRow *row, const char *text)
{
  lu_kit_list_say (g_object_get_data (G_OBJECT (row), "detail"), text);
}

GtkWidget *
lu_kit_list_make_bin (const char *template, const char *name)
{
  g_autofree char *label = lu_text_fill (template, "name", name, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text", label,
                    "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  return button;
}
