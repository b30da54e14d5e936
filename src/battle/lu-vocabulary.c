#include "battle/lu-vocabulary.h"

#include "base/lu-text.h"
#include "battle/lu-clock.h"

static void
add_words (GPtrArray *words, const char *const *more)
{
  for (; more != NULL && *more != NULL; more++)
    g_ptr_array_add (words, (gpointer) *more);
}

static void
add_numbers (GPtrArray *words, const LuNumberSpec *specs)
{
  for (; specs->name != NULL; specs++)
    g_ptr_array_add (words, (gpointer) specs->name);
}

static void
add_choices (GPtrArray *words, const LuNumberSpec *spec)
{
  for (guint i = 0; spec != NULL && spec->choices != NULL && spec->choices[i].word != NULL; i++)
    g_ptr_array_add (words, (gpointer) spec->choices[i].word);
}

static void
list (LuOrderType type, const char *name, GPtrArray *words, gconstpointer data)
{
  const LuBook *book = data;
  const LuNumberSpec *terms = type == LU_ORDER_ASSAULT   ? lu_assault_terms
                              : type == LU_ORDER_BAYONET ? lu_bayonet_terms
                                                         : NULL;

  if (terms != NULL && name != NULL)
    add_choices (words, lu_number_spec_find (terms, name));
  else if (terms != NULL)
    add_numbers (words, terms);
  else if (name != NULL)
    add_choices (words, type == LU_ORDER_RULE ? lu_book_find_number (book, name) : NULL);
  else if (type == LU_ORDER_RULE)
    for (guint set = 0; set < LU_N_NUMBER_SETS; set++)
      add_numbers (words, lu_book_get_numbers (book, set));
  else if (type == LU_ORDER_GAME)
    for (const LuGameKind *game = book->games; game->name != NULL; game++)
      g_ptr_array_add (words, (gpointer) game->name);
  else if (type == LU_ORDER_TROOP)
    add_numbers (words, lu_troop_numbers);
  else if (type == LU_ORDER_ENROL)
    add_words (words, book->troops);
  else if (type == LU_ORDER_CLOCK)
    add_words (words, lu_clock_deed_words);
}

static gboolean
has_sides_to_choose (const LuBook *book)
{
  for (const LuGameKind *game = book->games; game->name != NULL; game++)
    if (game->has_defender || game->has_goal)
      return TRUE;
  return FALSE;
}

/* The books share some orders, and each has no use for the others' clauses. */
static gboolean
admits (LuOrderType type, const char *clause, gconstpointer data)
{
  static const char *const of_dice[] = { "dice", "spare", "square", NULL };
  static const char *const of_bodies[] = { "at", "to", "by", "facing", "remove", NULL };
  static const char *const of_prisoners[] = { "prisoners", "support", "captive", NULL };
  const LuBook *book = data;

  if (clause == NULL)
    return lu_book_can_judge (book, type);
  if (book->staff != NULL
      && (type == LU_ORDER_MOVE || type == LU_ORDER_CORRECT || type == LU_ORDER_PUT))
    return lu_word_find (of_bodies, clause) >= 0;
  if (lu_word_find (of_dice, clause) >= 0
      || (type == LU_ORDER_FIRE && g_str_equal (clause, "dead")))
    return book->explain_reckoning != NULL;
  if (lu_word_find (of_prisoners, clause) >= 0 || type == LU_ORDER_END)
    return lu_book_can_judge (book, LU_ORDER_FREE);
  if (g_str_equal (clause, "trail"))
    return lu_book_can_judge (book, LU_ORDER_TRAIL);
  return type != LU_ORDER_GAME || has_sides_to_choose (book);
}

LuVocabulary
lu_vocabulary_of_book (const LuBook *book)
{
  return (LuVocabulary){ list, admits, book };
}
