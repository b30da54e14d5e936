/* Cuts a line into words. Private to the parser. */
#pragma once

#include "base/lu-base.h"

#define LU_OPENING_SINGLE_QUOTE 0x2018

typedef struct
{
  const char *text; /* NULL at the end of the line */
  gboolean quoted;  /* so it is a name, whatever it spells */
} LuWord;

/* A quoted word is neither. */
gboolean lu_word_is (LuWord word, const char *keyword);
gboolean lu_word_is_digits (LuWord word);

/* Reads the word at *@cursor into @strings and steps past it. Fails on an unclosed quote. */
gboolean lu_lexer_next (const char **cursor, GStringChunk *strings, LuWord *word, GError **error);

const char *lu_lexer_skip_space (const char *text);
