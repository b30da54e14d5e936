/* Gathering the words and names that begin with what has been typed. */
#pragma once

#include "orders/lu-complete.h"
#include "orders/lu-lexer.h"

typedef struct
{
  const LuTable *table;
  const LuVocabulary *vocabulary; /* or NULL */
  char *stem;                     /* folded */
  gboolean quoted;                /* so it can only be a name */
  GPtrArray *words, *names;
} LuSuggestions;

LuSuggestions *
lu_suggestions_new (const LuTable *table, const LuVocabulary *vocabulary, LuWord stem);
void lu_suggestions_free (LuSuggestions *self);

/* Keywords come before names, and a word that is already whole before either. */
GPtrArray *lu_suggestions_list (const LuSuggestions *self);

void lu_suggest_word (LuSuggestions *self, const char *word);
void lu_suggest_words (LuSuggestions *self, const char *const *words);
void lu_suggest_verbs (LuSuggestions *self);
void lu_suggest_clause (LuSuggestions *self, LuOrderType type, const char *keyword);

/* Whatever the vocabulary lists. */
void lu_suggest_vocabulary (LuSuggestions *self, LuOrderType type, const char *name);

/* As in "red 3 cavalry", if any men are not mirrored. */
void lu_suggest_sides (LuSuggestions *self);

/* Bodies and pieces, those of the side @first before the others. */
void lu_suggest_who (LuSuggestions *self, LuSide first);

/* Mirrored ones, to measure from. */
void lu_suggest_pieces (LuSuggestions *self);

void lu_suggest_bodies (LuSuggestions *self);
void lu_suggest_guns (LuSuggestions *self);
void lu_suggest_runs (LuSuggestions *self);
void lu_suggest_commands (LuSuggestions *self);
void lu_suggest_leaders (LuSuggestions *self);
void lu_suggest_features (LuSuggestions *self);
void lu_suggest_marks (LuSuggestions *self);
void lu_suggest_troops (LuSuggestions *self);
void lu_suggest_cards (LuSuggestions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuSuggestions, lu_suggestions_free)
