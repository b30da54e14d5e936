/* What the lists of special troops and of chance cards have in common. */
#pragma once

#include "app/lu-session.h"

#include <gtk/gtk.h>

/* Shows @text in @message, or hides it if that is NULL. */
void lu_kit_list_say (GtkLabel *message, const char *text);

/* Gives "VERB NAME REST", where @rest may be NULL, and says in @message what is wrong with it. */
gboolean lu_kit_list_give (LuSession *session,
                           GtkLabel *message,
                           const char *verb,
                           const char *name,
                           const char *rest);

/* A row whose child is a box. That begins with @name over a line of detail. */
GtkWidget *lu_kit_list_make_row (const char *name, GtkSizeGroup *names);
void lu_kit_list_set_detail (GtkListBoxRow *row, const char *text);

/* @template has a {name}. */
GtkWidget *lu_kit_list_make_bin (const char *template, const char *name);
