/* Keywords, names and numbers as text. */
#pragma once

#include "base/lu-base.h"

/* The index of @word in the NULL-terminated @words, in any letter case, or -1. */
int lu_word_find (const char *const *words, const char *word);

/* With a keyboard's quotes, hyphens and spaces in place of a word processor's. */
char *lu_text_straighten (const char *text);

/* The form in which two names are compared. */
char *lu_name_fold (const char *name);
gboolean lu_names_equal (const char *a, const char *b);

/* Valid UTF-8 that XML can hold: a control character becomes its printable picture. */
char *lu_text_clean (const char *text);

/* Replaces each {key} in @template; the arguments are key, value, ..., NULL.
 * Translators can reorder and drop these, and users' text is never read as a format. */
char *lu_text_fill (const char *template, ...) G_GNUC_NULL_TERMINATED;

/* "a, b and c", in the user's language. */
char *lu_text_join (GPtrArray *items);

/* For files: the shortest text that reads back as @value, whatever the locale. */
char *lu_real_to_string (double value);

/* Reads a finite number with a decimal point. */
gboolean lu_real_parse (const char *text, double *value);

/* For people: @halves half points as "14½". */
char *lu_halves_format (int halves);

/* Counting from 0: A to Z, then AA. */
char *lu_letters_format (int index);

/* For people: at most @most characters of it, and then an ellipsis. */
char *lu_text_shorten (const char *text, int most);

/* For people: with each name in a right-to-left script set apart, so that it does not draw the
 * numbers and words round it out of order. */
char *lu_text_isolate (const char *text);

/* @minutes since midnight as "8:05"; for people, a later day is named too. */
char *lu_time_format (int minutes);

/* Reads 8:05, 8.05, 0805 or 8. */
gboolean lu_time_parse (const char *text, int *minutes, GError **error);
