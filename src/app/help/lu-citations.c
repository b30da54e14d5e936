#include "app/help/lu-citations.h"

#include "app/help/lu-manual.h"

#include <adwaita.h>

static gboolean
add_link (const GMatchInfo *match, GString *markup, gpointer unused)
{
  g_autofree char *clause = g_match_info_fetch (match, 0);
  const LuPassage *passage = lu_manual_find_clause (clause);

  if (passage != NULL)
    g_string_append_printf (markup, "<a href='" LU_MANUAL_URI "%s'>%s</a>", passage->id, clause);
  else
    g_string_append (markup, clause);
  return FALSE;
}

static char *
dup_markup (const char *text)
{
  static GRegex *clause;
  g_autofree char *escaped = g_markup_escape_text (text != NULL ? text : "", -1);

  if (clause == NULL)
    clause = g_regex_new ("\\b[A-Z]+-[0-9]+\\b", 0, 0, NULL);
  return g_regex_replace_eval (clause, escaped, -1, 0, 0, add_link, NULL, NULL);
}

/* The label may be in a dialog, which has none of the application's actions. */
static gboolean
on_link (GtkLabel *label, const char *uri)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "help",
                                  g_variant_new_string (uri + strlen (LU_MANUAL_URI)));
  return TRUE;
}

/* In @widget if it is a label, and in any labels within it. */
static void
follow_links (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  if (!GTK_IS_LABEL (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      follow_links (child);
  else if (g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_link, NULL) == 0)
    g_signal_connect (widget, "activate-link", G_CALLBACK (on_link), NULL);
}

void
lu_label_cite (GtkLabel *label, const char *text)
{
  g_autofree char *markup = dup_markup (text);

  follow_links (GTK_WIDGET (label));
  gtk_label_set_markup (label, markup);
}

void
lu_row_cite (gpointer row, const char *text)
{
  g_autofree char *markup = dup_markup (text);

  follow_links (row);
  adw_action_row_set_subtitle (row, markup);
}
