/* A chapter told afterwards, for readers who were not there. lu-account.h tells the umpire of each
 * order as it is given. */
#pragma once

#include "battle/lu-chapter.h"

/* Its paragraphs: the guns, the marches, each phase of combat, and what came of them. The umpire's
 * notes, rulings and photographs are not among them. */
GPtrArray *lu_story_tell (const LuBook *book, const LuChapter *chapter);

/* lu-story-places.c: "near Hook’s Farm" or "on Farm Hill"; NULL in the open. */
char *lu_story_of_place (const LuTable *table, LuVec at);

/* Likewise: "the Mill", or "Hook’s Farm". */
char *lu_story_of_feature (const char *name);

/* lu-story-marches.c: each of these adds its sentences to @text. */
void lu_story_add_marches (GString *text, const LuChapter *chapter, LuSide side);

/* lu-story-outcomes.c. The second tells who mounted or dismounted. */
void lu_story_add_outcomes (GString *text, const LuChapter *chapter);
void lu_story_add_saddles (GString *text, const LuChapter *chapter, LuSide side);

/* lu-story-clashes.c. */
void lu_story_add_clash (GString *text,
                         const LuBook *book,
                         const LuChapter *chapter,
                         const LuClash *clash);

/* The chance cards that were drawn. */
void lu_story_add_cards (GString *text, const LuChapter *chapter);

/* Of a sentence that begins with a word of ours, so that no user's name is changed. */
char *lu_story_capitalise (const char *text);

/* Fills in a @phrase such as "the {name}", unless @name has that article already. */
char *lu_story_add_article (const char *phrase, const char *name);

/* "the lancers". */
char *lu_story_of_body (const char *name);

/* Adds @sentence to @text, and frees it. */
void lu_story_take (GString *text, char *sentence);

/* "3 Blue infantry and 2 Red cavalry", of the pieces with these @ids. */
char *lu_story_of_pieces (const LuTable *table, GArray *ids);
