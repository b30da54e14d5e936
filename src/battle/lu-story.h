/* A chapter told afterwards, for readers who were not there. lu-account.h tells the umpire of each
 * order as it is given. */
#pragma once

#include "battle/lu-chapter.h"

/* Its paragraphs: the guns, the marches, and what came of them. The umpire's notes, rulings and
 * photographs are not among them. */
GPtrArray *lu_story_tell (const LuChapter *chapter);

/* lu-story-places.c: "near Hook’s Farm" or "on Farm Hill"; NULL in the open. */
char *lu_story_of_place (const LuTable *table, LuVec at);

/* lu-story-marches.c: each adds its sentences to @text. */
void lu_story_add_marches (GString *text, const LuChapter *chapter);

/* "the lancers", unless @name has its article already. */
char *lu_story_add_article (const char *name);

/* Adds @sentence to @text, and frees it. */
void lu_story_take (GString *text, char *sentence);

/* "3 Blue infantry and 2 Red cavalry", of the pieces with these @ids. */
char *lu_story_of_pieces (const LuTable *table, GArray *ids);
