/* The things of a Kriegsspiel in words. Each @table may be the truth or a view of it. */

#pragma once

#include "rules/lu-book.h"

/* "in Ashby", "400 yd north-east of Ashby", or failing any landmark "at 1200, 800". */
char *lu_words_of_place (const LuTable *table, LuVec at);

/* "1000 infantry" or "6 guns"; if @rough, "about 900 infantry". */
char *lu_words_of_strength (LuKind kind, int strength, gboolean rough);

/* "a battalion", "2 squadrons". */
char *lu_words_of_size (const LuBody *body);

/* What it is doing: "marching, due at 8:20". */
char *lu_words_of_state (const LuBook *book, const LuTable *table, const LuBody *body);

/* Its name, strength, place and state, in a sentence. */
char *lu_words_of_body (const LuBook *book, const LuTable *table, const LuBody *body);

/* Who handles it and who rides with it; NULL if its side has no leaders. */
char *lu_words_of_leaders (const LuBook *book, const LuTable *table, const LuBody *body);

/* What the enemy knows of it. */
char *lu_words_of_exposure (const LuBook *book, const LuTable *table, const LuBody *body);

/* What, where and when, in a sentence. */
char *lu_words_of_contact (const LuTable *table, const LuContact *contact);

/* These four are sentences without their time. */
char *lu_words_of_tiding (const LuTable *table, const LuTiding *tiding);
char *lu_words_of_sending (const LuTable *table, const LuMessage *message);
char *lu_words_of_delivery (const LuTable *table, const LuMessage *message);
char *lu_words_of_finding (const LuBook *book, const LuTable *table, const LuFinding *finding);

/* "8:25, move 6", "Preparing", or the result. */
char *lu_words_of_time (const LuTable *table);

/* An Idea is one line in the log, with this between its paragraphs. */
#define LU_PARAGRAPH " // "
