/* This walks a pattern as the parser does, but forgives whatever it finds. Each step suggests what
 * it could take if it meets the cursor, and returns whether the order may go on past it. */
#include "orders/lu-complete-private.h"

#include "base/lu-text.h"
#include "model/lu-event.h"

typedef struct
{
  const LuWord *next; /* its text is NULL at the cursor */
  LuSuggestions *suggestions;

  const LuOrderKind *kind;
  GStrv items;        /* of its pattern, each with its brackets */
  const char *clause; /* that is being walked, or NULL */
} Walk;

static gboolean walk_order (Walk *walk);

static gboolean
at_cursor (const Walk *walk)
{
  return walk->next->text == NULL;
}

static gboolean
skip (Walk *walk)
{
  if (at_cursor (walk))
    return FALSE;
  walk->next++;
  return TRUE;
}

static gboolean
accept (Walk *walk, const char *keyword)
{
  if (at_cursor (walk))
    lu_suggest_word (walk->suggestions, keyword);
  return lu_word_is (*walk->next, keyword) && skip (walk);
}

static gboolean
take (Walk *walk, void (*suggest) (LuSuggestions *suggestions))
{
  if (at_cursor (walk))
    suggest (walk->suggestions);
  return skip (walk);
}

static gboolean
choose (Walk *walk, const char *const *words)
{
  if (at_cursor (walk))
    lu_suggest_words (walk->suggestions, words);
  return skip (walk);
}

static char *
dup_bare (const char *item)
{
  return g_strndup (item + (*item == '['), strcspn (item + (*item == '['), "]"));
}

static gboolean
begins_clause (const char *item)
{
  return g_ascii_islower (item[*item == '[']);
}

/* The item of the clause that the next word begins, or NULL. */
static char **
find_clause (const Walk *walk)
{
  for (char **item = walk->items; *item != NULL; item++)
    {
      g_autofree char *keyword = dup_bare (*item);

      if (begins_clause (*item) && lu_word_is (*walk->next, keyword))
        return item;
    }
  return NULL;
}

static gboolean
at_answer (const Walk *walk)
{
  return lu_word_is (*walk->next, "yes") || lu_word_is (*walk->next, "no");
}

static gboolean
at_clause (const Walk *walk)
{
  return at_answer (walk) || find_clause (walk) != NULL;
}

static gboolean
walk_pair (Walk *walk)
{
  skip (walk);
  return skip (walk);
}

static gboolean
walk_tape (Walk *walk)
{
  for (guint reading = 0; reading < 2; reading++)
    if (!take (walk, lu_suggest_marks) || !skip (walk))
      return FALSE;
  return !accept (walk, "nearer") || take (walk, lu_suggest_marks);
}

static gboolean
walk_point (Walk *walk)
{
  if (accept (walk, "tape"))
    return walk_tape (walk);
  if (!skip (walk))
    return FALSE;
  for (const char *const *bearing = lu_bearing_words; *bearing != NULL; bearing++)
    if (accept (walk, *bearing))
      return take (walk, lu_suggest_pieces);
  return skip (walk);
}

static gboolean
walk_several (Walk *walk, gboolean (*walk_one) (Walk *walk))
{
  do
    if (!walk_one (walk))
      return FALSE;
  while (!at_cursor (walk) && !at_clause (walk));

  if (at_cursor (walk))
    walk_one (walk);
  return TRUE;
}

static gboolean
walk_points (Walk *walk)
{
  return walk_several (walk, walk_point);
}

static gboolean
walk_placing (Walk *walk)
{
  return walk_pair (walk) && accept (walk, "at") && walk_point (walk);
}

static gboolean
walk_placings (Walk *walk)
{
  return walk_several (walk, walk_placing);
}

/* Whose men the order most likely wants here. */
static LuSide
guess_side (const Walk *walk)
{
  static const char *const hostile[] = { "against", "fell", "over", "capture", NULL };
  LuSide mover = walk->suggestions->table->to_move;

  return lu_word_find (hostile, walk->clause != NULL ? walk->clause : walk->kind->verb) >= 0
             ? lu_side_other (mover)
             : mover;
}

static gboolean
walk_term (Walk *walk)
{
  const LuWord *first = walk->next;

  if (!at_cursor (walk) && !first->quoted && lu_word_find (lu_side_words, first->text) >= 0)
    return walk_pair (walk) && choose (walk, lu_kind_words);
  if (lu_word_is_digits (*first) && !(skip (walk) && accept (walk, "of")))
    return FALSE;
  if (!at_cursor (walk))
    return skip (walk);

  lu_suggest_who (walk->suggestions, guess_side (walk));
  lu_suggest_runs (walk->suggestions);
  if (walk->next == first)
    lu_suggest_sides (walk->suggestions);
  return FALSE;
}

static gboolean
walk_who (Walk *walk)
{
  static const char *const with_none[] = { "fell", "trail", "with", "dead", "prisoners", NULL };

  return (walk->clause != NULL && lu_word_find (with_none, walk->clause) >= 0
          && accept (walk, "none"))
         || walk_several (walk, walk_term);
}

static gboolean
walk_gun (Walk *walk)
{
  return take (walk, lu_suggest_guns);
}

static gboolean
walk_vocabulary (Walk *walk, LuOrderType type, const char *name)
{
  if (at_cursor (walk))
    lu_suggest_vocabulary (walk->suggestions, type, name);
  return skip (walk);
}

static gboolean
walk_value (Walk *walk)
{
  return walk_vocabulary (walk, walk->kind->type, walk->next[-1].text);
}

/* A pattern does not say what a name is the name of. Most are new, and have no suggestions. */
static gboolean
walk_name (Walk *walk)
{
  LuOrderType type = walk->kind->type;

  if (g_strcmp0 (walk->clause, "body") == 0 || type == LU_ORDER_BODY || type == LU_ORDER_BOX)
    return take (walk, lu_suggest_bodies);
  if (walk->clause != NULL)
    return skip (walk);
  if (type == LU_ORDER_ALTER || type == LU_ORDER_CLEAR || type == LU_ORDER_WORKS)
    return take (walk, lu_suggest_features);
  if (type == LU_ORDER_COMMAND)
    return accept (walk, "none") || take (walk, lu_suggest_commands);
  if (type == LU_ORDER_TROOP || type == LU_ORDER_ENROL)
    return (type == LU_ORDER_ENROL && accept (walk, "none")) || take (walk, lu_suggest_troops);
  if (type == LU_ORDER_CHANCE || type == LU_ORDER_DISCARD)
    return take (walk, lu_suggest_cards);
  return walk_vocabulary (walk, type, NULL);
}

static gboolean
walk_setting (Walk *walk)
{
  LuOrderType type = walk->kind->type == LU_ORDER_PROFILE ? LU_ORDER_RULE : walk->kind->type;

  return walk_vocabulary (walk, type, NULL)
         && walk_vocabulary (walk, type, type >= LU_ORDER_ASSAULT ? walk->next[-1].text : "");
}

static gboolean
walk_words (Walk *walk)
{
  return walk_several (walk, skip);
}

static gboolean
walk_target (Walk *walk)
{
  if (at_cursor (walk))
    lu_suggest_guns (walk->suggestions);
  return take (walk, lu_suggest_features);
}

static gboolean
walk_leader (Walk *walk)
{
  if (at_cursor (walk) && walk->kind->type == LU_ORDER_TELL)
    lu_suggest_words (walk->suggestions, lu_side_words);
  return take (walk, lu_suggest_leaders);
}

static gboolean
walk_unit (Walk *walk)
{
  for (LuUnit unit = 0; at_cursor (walk) && lu_unit_words[unit] != NULL; unit++)
    if (lu_unit_is_of_map (unit) == lu_unit_is_of_map (walk->suggestions->table->unit))
      lu_suggest_word (walk->suggestions, lu_unit_words[unit]);
  return skip (walk);
}

static gboolean
walk_text (Walk *walk)
{
  return FALSE;
}

/* Any other is one word, about which nothing is known. */
static const struct
{
  const char *name;
  gboolean (*walk) (Walk *walk);
  const char *const *words;
} arguments[] = {
  { "WHO", walk_who },
  { "GUN", walk_gun },
  { "NAME", walk_name },
  { "VALUE", walk_value },
  { "POINT", walk_point },
  { "POINTS", walk_points },
  { "PINS", walk_placings },
  { "CARDS", walk_placings },
  { "SHIFT", walk_pair },
  { "SIZE", walk_pair },
  { "DICE", walk_words },
  { "CHOICES", walk_words },
  { "TARGET", walk_target },
  { "LEADER", walk_leader },
  { "RECEIVER", walk_leader },
  { "MODE", NULL, lu_solo_words },
  { "TEMPER", NULL, lu_temper_words },
  { "IDEA", NULL, lu_idea_words },
  { "PIECES", NULL, lu_pieces_words },
  { "PHASE", NULL, lu_phase_words },
  { "LIGHT|HEAVY", NULL, lu_weight_words },
  { "TEXT", walk_text },
  { "WORDS", walk_text },
  { "ORDER", walk_order },
  { "SIDE", NULL, lu_side_words },
  { "KIND", NULL, lu_kind_words },
  { "STATE", NULL, lu_state_words },
  { "RESULT", NULL, lu_result_words },
  { "UNIT", walk_unit },
  { "FORM", NULL, lu_array_words },
  { "PART", NULL, lu_goal_words },
  { "GUN|FLOOR", NULL, lu_profile_words },
};

static gboolean
walk_argument (Walk *walk, const char *item)
{
  g_autofree char *name = dup_bare (item);

  for (guint i = 0; i < G_N_ELEMENTS (arguments); i++)
    if (g_str_equal (arguments[i].name, name))
      return arguments[i].walk != NULL ? arguments[i].walk (walk)
                                       : choose (walk, arguments[i].words);
  return skip (walk);
}

/* From @item up to the next clause. */
static gboolean
walk_arguments (Walk *walk, char **item)
{
  for (; *item != NULL && !begins_clause (*item); item++)
    {
      gboolean optional = **item == '[';
      gboolean left_out = optional && at_cursor (walk);

      if (!(optional && at_clause (walk)) && !walk_argument (walk, *item) && !left_out)
        return FALSE;
    }
  return TRUE;
}

static gboolean
walk_clause (Walk *walk, char **item)
{
  g_autofree char *keyword = dup_bare (*item);
  gboolean passed;

  skip (walk);
  walk->clause = keyword;
  passed = g_str_equal (keyword, "set") ? walk_several (walk, walk_setting)
                                        : walk_arguments (walk, item + 1);
  walk->clause = NULL;
  return passed;
}

static gboolean
walk_clauses (Walk *walk)
{
  g_autoptr (GHashTable) given = g_hash_table_new (NULL, NULL);

  while (!at_cursor (walk))
    {
      char **item = find_clause (walk);

      if (item != NULL ? !walk_clause (walk, item) : !(at_answer (walk) && walk_pair (walk)))
        return FALSE;
      g_hash_table_add (given, item);
    }

  for (char **item = walk->items; *item != NULL; item++)
    if (begins_clause (*item) && !g_hash_table_contains (given, item))
      {
        g_autofree char *keyword = dup_bare (*item);

        lu_suggest_clause (walk->suggestions, walk->kind->type, keyword);
      }
  return TRUE;
}

static const LuOrderKind *
find_kind (const LuWord *verb)
{
  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    if (lu_word_is (*verb, kind->verb))
      return kind;
  return NULL;
}

/* An order takes the rest of the line, so nothing goes on past it. */
static gboolean
walk_order (Walk *walk)
{
  g_auto (GStrv) items = NULL;

  if (at_cursor (walk))
    lu_suggest_verbs (walk->suggestions);
  if (accept (walk, "allow") && at_cursor (walk))
    lu_suggest_verbs (walk->suggestions);
  walk->kind = find_kind (walk->next);
  if (walk->kind == NULL)
    return FALSE;

  skip (walk);
  walk->items = items = g_strsplit (walk->kind->pattern, " ", -1);
  if (walk_arguments (walk, items))
    walk_clauses (walk);
  walk->items = NULL;
  return FALSE;
}

/* The quotation mark that the lexer missed is put in. */
static LuWord
read_unclosed (const char *text, GStringChunk *strings)
{
  g_autofree char *closed = g_strconcat (text, "\"", NULL);
  const char *cursor = closed;
  LuWord word = { 0 };

  lu_lexer_next (&cursor, strings, &word, NULL);
  return word;
}

/* Adds the whole words to @words, and returns the one that is being typed; within a comment, that
 * has no text. */
static LuWord
cut (const char *line, GStringChunk *strings, GArray *words, gsize *start)
{
  for (const char *cursor = line;;)
    {
      LuWord word;

      cursor = lu_lexer_skip_space (cursor);
      *start = cursor - line;
      if (*cursor == '\0')
        return (LuWord){ "" };
      if (!lu_lexer_next (&cursor, strings, &word, NULL))
        return read_unclosed (line + *start, strings);
      if (word.text == NULL || *cursor == '\0')
        return word;
      g_array_append_val (words, word);
    }
}

LuCompletion *
lu_complete (const LuTable *table, const char *line, const LuVocabulary *vocabulary)
{
  LuCompletion *self = g_new0 (LuCompletion, 1);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (128);
  g_autoptr (GArray) words = g_array_sized_new (TRUE, TRUE, sizeof (LuWord), 8);
  LuWord stem = cut (line, strings, words, &self->start);
  g_autoptr (LuSuggestions) suggestions =
      lu_suggestions_new (table, vocabulary, stem.text != NULL ? stem : (LuWord){ "" });
  Walk walk = { &g_array_index (words, LuWord, 0), suggestions };

  walk_order (&walk);
  self->kind = walk.kind;
  self->suggestions = stem.text != NULL ? lu_suggestions_list (suggestions) : g_ptr_array_new ();
  return self;
}

void
lu_completion_free (LuCompletion *self)
{
  g_ptr_array_unref (self->suggestions);
  g_free (self);
}
