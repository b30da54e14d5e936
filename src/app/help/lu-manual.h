/* The manual's Mallard pages, as they are built into the program. They are read when first wanted,
 * and never freed. */
#pragma once

#include "base/lu-base.h"

#include <libxml/tree.h>

#define LU_MANUAL_RESOURCES "/little-umpire/help/"
#define LU_MANUAL_URI "help:" GETTEXT_PACKAGE "/"
#define LU_MANUAL_INDEX "index"

typedef struct LuPassage LuPassage;

/* A page, or a section of one. */
struct LuPassage
{
  char *id; /* "page" or "page#section" */
  char *title;
  char *summary; /* may be empty */
  char *words;   /* its own, without those of its sections */
  char *guide;   /* the id of the passage that lists it, or NULL */
  char *rank;    /* by which it is sorted there */
  const LuPassage *page;
  const xmlNode *node;
};

/* These two give NULL if there is none. A clause, such as "LW-11", is a section of that name. */
const LuPassage *lu_manual_find (const char *id);
const LuPassage *lu_manual_find_clause (const char *clause);

/* The LuPassage that @guide lists, in order. */
GPtrArray *lu_manual_list (const LuPassage *guide);

/* The LuPassage that have a word beginning with each of @words; first those whose titles do. A
 * section may have some of them in the title of its page. */
GPtrArray *lu_manual_search (const char *words);

/* Matches any of @words where a search would; NULL if there are none. */
GRegex *lu_manual_dup_pattern (const char *words);

/* @node is a page or a section. */
const LuPassage *lu_passage_of_node (const xmlNode *node);

/* A few of its words, from just before the first that @pattern matches. */
char *lu_passage_dup_excerpt (const LuPassage *self, const GRegex *pattern);

gboolean lu_node_is (const xmlNode *node, const char *name);

/* These two give NULL if there is none. */
const xmlNode *lu_node_find (const xmlNode *parent, const char *name);
const char *lu_node_get (const xmlNode *node, const char *attribute);

/* As plain text. @node may be NULL. */
char *lu_node_dup_words (const xmlNode *node);

/* @parent may be NULL. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define LU_FOREACH_ELEMENT(child, parent)                                                          \
  for (const xmlNode *child = xmlFirstElementChild ((xmlNode *) (parent)); (child) != NULL;        \
       (child) = xmlNextElementSibling ((xmlNode *) (child)))
/* NOLINTEND(bugprone-macro-parentheses) */
