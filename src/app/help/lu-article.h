/* A page of the manual, laid out in widgets. Its links activate "reader.show" with a passage's id.
 */
#pragma once

#include "app/help/lu-manual.h"

#include <gtk/gtk.h>

#define LU_TYPE_ARTICLE (lu_article_get_type ())

G_DECLARE_FINAL_TYPE (LuArticle, lu_article, LU, ARTICLE, GtkBox)

/* The page that has @passage. Whatever @sought matches is marked; it may be NULL. */
LuArticle *lu_article_new (const LuPassage *passage, const GRegex *sought);

/* The part of it that is that passage. It takes the focus, so that Tab goes on from there. */
GtkWidget *lu_article_get_target (LuArticle *self);
