#include "app/staff/lu-asking.h"

#include "app/field/lu-field-page.h"
#include "app/lu-dialogs.h"
#include "app/staff/lu-body-menu.h"
#include "orders/lu-phrase.h"

/* The heading, the blank's label, the order before and after its gap, and a name that is to be
 * changed, which is empty if a number is wanted. */
#define ASKING "(sssss)"

GVariant *
lu_asking_new (const char *heading, const char *label, const char *before, const char *after)
{
  return g_variant_new (ASKING, heading, label, before, after, "");
}

GVariant *
lu_asking_new_for_loss (const LuBody *body)
{
  g_autofree char *heading = g_strdup_printf (_ ("Losses of %s"), body->name);
  g_autoptr (GString) after = g_string_new (" of");

  lu_phrase_add_name (after, body->name);
  return lu_asking_new (heading, body->kind == LU_KIND_GUN ? _ ("Guns lost") : _ ("Men lost"),
                        "lose", after->str);
}

GVariant *
lu_asking_new_for_delay (GPtrArray *bodies)
{
  g_autofree char *before = lu_bodies_dup_order (bodies, "delay", " minutes");

  return lu_asking_new (_ ("Delay"), _ ("Minutes, or 0 for none"), before, "");
}

GVariant *
lu_asking_new_for_name (const LuBody *body)
{
  g_autoptr (GString) before = g_string_new ("refit");

  lu_phrase_add_name (before, body->name);
  lu_phrase_add_word (before, "called");
  return g_variant_new (ASKING, _ ("Rename the Body"), _ ("Name"), before->str, "", body->name);
}

static void
on_answered (GtkWidget *page, const char *const *answers)
{
  g_autoptr (GString) answer = g_string_new (answers[0]);
  g_autoptr (GString) order = NULL;
  const char *before = NULL;
  const char *after = NULL;
  const char *name = NULL;

  g_variant_get (g_object_get_data (G_OBJECT (page), "asking"), "(&s&s&s&s&s)", NULL, NULL, &before,
                 &after, &name);
  order = g_string_new (before);
  /* A length may be typed with a space before its unit. */
  if (name[0] == '\0')
    g_string_replace (answer, " ", "", 0);
  if (g_strstrip (answer->str)[0] == '\0' || g_str_equal (answer->str, name))
    return;
  (name[0] != '\0' ? lu_phrase_add_name : lu_phrase_add_word) (order, answer->str);
  lu_session_give (lu_field_page_get_session (page), g_string_append (order, after)->str);
}

static void
on_ask (GtkWidget *page, const char *action, GVariant *asking)
{
  const char *heading = NULL;
  LuBlank blanks[2] = { 0 };

  g_variant_get (asking, "(&s&s&s&s&s)", &heading, &blanks->label, NULL, NULL, &blanks->text);
  g_object_set_data_full (G_OBJECT (page), "asking", g_variant_ref (asking),
                          (GDestroyNotify) g_variant_unref);
  gtk_widget_grab_focus (page);
  lu_dialog_ask (page, heading, _ ("_Enter"), blanks, on_answered);
}

void
lu_field_page_class_add_asking_action (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "staff.ask", ASKING, on_ask);
}
