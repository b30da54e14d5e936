/* How each argument and clause of an order is read, and where it goes. */
#include "orders/lu-parser.h"

#include "base/lu-text.h"
#include "model/lu-event.h"

#define MAX_COUNT 1000000
#define MOST_NAME_CHARACTERS 100
#define MOST_WORDS_CHARACTERS 1000
#define MOST_TEXT_CHARACTERS 20000

const char *const lu_weight_words[] = { "light", "heavy", NULL };
const char *const lu_pieces_words[] = { "halves",    "companies", "platoons",
                                        "squadrons", "batteries", NULL };

static gboolean
check_size (LuParser *parser, const char *text, int most)
{
  return g_utf8_strlen (text, -1) <= most || lu_parser_fail_long (parser, text, most);
}

gboolean
lu_parser_read_name (LuParser *parser, const char **name)
{
  if (parser->next.text == NULL || parser->next.text[0] == '\0' || lu_word_is_digits (parser->next))
    return lu_parser_expected (parser, _ ("a name"));
  *name = lu_parser_advance (parser);
  return TRUE;
}

static gboolean
read_name (LuParser *parser, const LuSlot *slot, gpointer member)
{
  return lu_parser_read_name (parser, member);
}

/* A name that is given is kept shorter than a word, which may be a run of two with their numbers.
 */
static gboolean
read_new_name (LuParser *parser, const LuSlot *slot, gpointer member)
{
  return lu_parser_read_name (parser, member)
         && check_size (parser, *(const char **) member, MOST_NAME_CHARACTERS);
}

static gboolean
read_value (LuParser *parser, const LuSlot *slot, gpointer member)
{
  *(const char **) member = parser->next.text;
  return lu_parser_advance (parser) != NULL || lu_parser_expected (parser, _ ("a number"));
}

static gboolean
read_words (LuParser *parser, const LuSlot *slot, gpointer member)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; parser->next.text != NULL; lu_parser_advance (parser))
    {
      g_string_append (text, text->len > 0 ? " " : "");

      /* Single quotes are part of a title. */
      if (g_utf8_get_char (parser->rest) == LU_OPENING_SINGLE_QUOTE)
        g_string_append_len (text, parser->rest, parser->after - parser->rest);
      else
        g_string_append (text, parser->next.text);
    }
  *(const char **) member = g_string_chunk_insert (parser->order->strings, text->str);
  return text->len > 0 ? check_size (parser, text->str, MOST_WORDS_CHARACTERS)
                       : lu_parser_expected (parser, _ ("a name"));
}

static gboolean
read_rest (LuParser *parser, const LuSlot *slot, gpointer member)
{
  /* It is not cut into words, so an odd quotation mark in it is no error. */
  g_clear_error (&parser->error);
  *(const char **) member = g_string_chunk_insert (parser->order->strings, parser->rest);
  parser->next.text = NULL;
  return parser->rest[0] != '\0' || lu_parser_expected (parser, _ ("more words"));
}

static gboolean
read_text (LuParser *parser, const LuSlot *slot, gpointer member)
{
  return read_rest (parser, slot, member)
         && check_size (parser, parser->rest, MOST_TEXT_CHARACTERS);
}

static gboolean
read_keyword (LuParser *parser, const LuSlot *slot, gpointer member)
{
  int found = parser->next.text != NULL ? lu_word_find (slot->words, parser->next.text) : -1;
  g_autofree char *choices = NULL;

  /* The other arms are their own plurals. */
  if (slot->words == lu_kind_words && lu_parser_is_next (parser, "guns"))
    found = LU_KIND_GUN;
  *(int *) member = found;
  if (found >= 0)
    return lu_parser_advance (parser) != NULL;
  choices = g_strjoinv (" | ", (char **) slot->words);
  return lu_parser_expected (parser, choices);
}

static gboolean
read_count (LuParser *parser, const LuSlot *slot, gpointer member)
{
  guint64 count = 0;

  if (parser->next.text == NULL
      || !g_ascii_string_to_unsigned (parser->next.text, 10, 1, MAX_COUNT, &count, NULL))
    return lu_parser_expected (parser, _ ("a whole number from 1 to a million"));
  *(int *) member = (int) count;
  return lu_parser_advance (parser) != NULL;
}

static gboolean
read_strength (LuParser *parser, const LuSlot *slot, gpointer member)
{
  const char *text = parser->next.text;

  if (text != NULL && g_ascii_string_to_signed (text, 10, G_MININT64, 0, NULL, NULL))
    return lu_parser_expected (parser, _ ("a strength of at least 1"));
  return read_count (parser, slot, member);
}

static gboolean
read_count_or_zero (LuParser *parser, const LuSlot *slot, gpointer member)
{
  *(int *) member = 0;
  return lu_parser_accept (parser, "0") || read_count (parser, slot, member);
}

static gboolean
read_flag (LuParser *parser, const LuSlot *slot, gpointer member)
{
  *(gboolean *) member = TRUE;
  return TRUE;
}

/* "red 3 cavalry", as against a piece that happens to be called "red". */
static gboolean
at_pool (const LuParser *parser)
{
  const char *cursor = parser->after;
  LuWord count = { 0 };
  LuWord kind = { 0 };

  return parser->next.text != NULL && !parser->next.quoted
         && lu_word_find (lu_side_words, parser->next.text) >= 0
         && lu_lexer_next (&cursor, parser->order->strings, &count, NULL) && count.text != NULL
         && (lu_word_is_digits (count) || count.text[0] == '-')
         && lu_lexer_next (&cursor, parser->order->strings, &kind, NULL)
         && (kind.text == NULL || g_ascii_strcasecmp (kind.text, "of") != 0);
}

static gboolean
read_term (LuParser *parser, LuTerm *term)
{
  if (at_pool (parser))
    return read_keyword (parser, lu_slot_find ("SIDE"), &term->side)
           && read_count (parser, NULL, &term->count)
           && read_keyword (parser, lu_slot_find ("KIND"), &term->kind);
  if (lu_word_is_digits (parser->next)
      && !(read_count (parser, NULL, &term->count)
           && (lu_parser_accept (parser, "of") || lu_parser_expected (parser, "“of”"))))
    return FALSE;
  return read_name (parser, NULL, &term->name);
}

static gboolean
read_who (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *terms = *(GArray **) member = lu_array_new (LuTerm);

  if (member != &parser->order->who && lu_parser_accept (parser, "none"))
    return TRUE;
  do
    {
      LuTerm term = { 0 };

      if (!read_term (parser, &term))
        return FALSE;
      g_array_append_val (terms, term);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

static gboolean
read_settings (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *settings = *(GArray **) member = lu_array_new (LuSetting);

  do
    {
      LuSetting setting = { 0 };

      if (!read_name (parser, slot, &setting.name) || !read_value (parser, slot, &setting.value))
        return FALSE;
      g_array_append_val (settings, setting);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

static gboolean
read_placings (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *placings = *(GArray **) member = lu_array_new (LuPlacing);

  do
    {
      LuPlacing placing = { 0 };

      if (!read_value (parser, slot, &placing.words[0])
          || !read_value (parser, slot, &placing.words[1])
          || !(lu_parser_accept (parser, "at") || lu_parser_expected (parser, "“at”"))
          || !lu_read_where (parser, slot, &placing.where))
        return FALSE;
      g_array_append_val (placings, placing);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

/* Any whole numbers: one that no die shows is the book's to fault. */
static gboolean
read_dice (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *dice = *(GArray **) member = lu_array_new (int);

  do
    {
      g_auto (GStrv) parts =
          g_strsplit (lu_parser_at_clause (parser) ? "?" : parser->next.text, ",", -1);

      for (char **part = parts; *part != NULL; part++)
        {
          gint64 face = 0;

          if (g_ascii_string_to_signed (*part, 10, 0, MAX_COUNT, &face, NULL))
            g_array_append_vals (dice, (int[]){ (int) face }, 1);
          else if (**part != '\0')
            return lu_parser_expected (parser, _ ("the number on a die"));
        }
      lu_parser_advance (parser);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

/* "yes" and "no" are courses here, and answer no question. */
static gboolean
read_choices (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *choices = *(GArray **) member = lu_array_new (const char *);

  do
    {
      const char *choice = NULL;

      if (!read_name (parser, slot, (gpointer) &choice))
        return FALSE;
      g_array_append_val (choices, choice);
    }
  while (parser->next.text != NULL && !lu_parser_is_next (parser, "dice"));
  return TRUE;
}

#define SLOT(name, reader, member, ...)                                                            \
  {                                                                                                \
    name, reader, G_STRUCT_OFFSET (LuOrder, member), __VA_ARGS__                                   \
  }

static const LuSlot slots[] = {
  SLOT ("NAME", read_new_name, name),
  SLOT ("GUN", read_name, name),
  SLOT ("FILE", read_name, name),
  SLOT ("VALUE", read_value, value),
  SLOT ("WORDS", read_words, text),
  SLOT ("TEXT", read_text, text),
  SLOT ("ORDER", read_rest, text),
  SLOT ("SIDE", read_keyword, side, lu_side_words),
  SLOT ("KIND", read_keyword, arm, lu_kind_words),
  SLOT ("RESULT", read_keyword, result, lu_result_words),
  SLOT ("UNIT", read_keyword, unit, lu_unit_words),
  SLOT ("N", read_count, count),
  SLOT ("SIZE", lu_read_pair, at),
  SLOT ("POINT", lu_read_points, points),
  SLOT ("POINTS", lu_read_outline, points),
  SLOT ("WHO", read_who, who),
  SLOT ("PINS", read_placings, placings),
  SLOT ("CARDS", read_placings, placings),
  SLOT ("lens", read_value, value),
  SLOT ("at", lu_read_where, at),
  SLOT ("from", lu_read_where, from),
  SLOT ("to", lu_read_where, to),
  SLOT ("by", lu_read_pair, by),
  SLOT ("facing", lu_read_where, facing),
  SLOT ("ranks", read_count, ranks),
  SLOT ("move", read_count, move),
  SLOT ("support", read_count_or_zero, support),
  SLOT ("width", lu_read_size, width),
  SLOT ("height", lu_read_size, height),
  SLOT ("with", read_who, with),
  SLOT ("fell", read_who, fell),
  SLOT ("trail", read_who, trail),
  SLOT ("over", read_who, over),
  SLOT ("dead", read_who, dead),
  SLOT ("prisoners", read_who, prisoners),
  SLOT ("state", read_keyword, state, lu_state_words),
  SLOT ("arm", read_keyword, arm, lu_kind_words),
  SLOT ("holder", read_keyword, side, lu_side_words),
  SLOT ("remove", read_flag, remove),
  SLOT ("GUN|FLOOR", read_keyword, subject, lu_profile_words),
  SLOT ("shots", read_count, count),
  SLOT ("set", read_settings, settings),
  SLOT ("elevation", read_value, value),
  SLOT ("form", read_keyword, form, lu_array_words),
  SLOT ("within", lu_read_size, within),
  SLOT ("towards", lu_read_where, towards),
  SLOT ("turn", read_value, turn),
  SLOT ("about", lu_read_where, about),
  SLOT ("against", read_who, against),
  SLOT ("except", read_who, except),
  SLOT ("called", read_new_name, other),
  SLOT ("body", read_name, other),
  SLOT ("defender", read_keyword, side, lu_side_words),
  SLOT ("line", read_keyword, goal, lu_goal_words),
  SLOT ("infantry", read_count_or_zero, heads[LU_KIND_INFANTRY]),
  SLOT ("cavalry", read_count_or_zero, heads[LU_KIND_CAVALRY]),
  SLOT ("guns", read_count_or_zero, heads[LU_KIND_GUN]),
  SLOT ("captive", read_count_or_zero, captive),
  SLOT ("PHASE", read_keyword, phase, lu_phase_words),
  SLOT ("LIGHT|HEAVY", read_keyword, weight, lu_weight_words),
  SLOT ("TARGET", read_name, other),
  SLOT ("CHOICES", read_choices, choices),
  SLOT ("dice", read_dice, dice),
  SLOT ("spare", read_who, spare),
  SLOT ("guess", lu_read_size, guess),
  SLOT ("firing", read_count, count),
  SLOT ("square", read_keyword, side, lu_side_words),
  SLOT ("MODE", read_keyword, form, lu_solo_words),
  SLOT ("TEMPER", read_keyword, subject, lu_temper_words),
  SLOT ("IDEA", read_keyword, subject, lu_idea_words),
  SLOT ("into", read_keyword, subject, lu_pieces_words),
  SLOT ("TIME", read_value, value),
  SLOT ("LEADER", read_name, name),
  SLOT ("RECEIVER", read_name, other),
  SLOT ("strength", read_strength, count),
  SLOT ("units", read_count, units),
  SLOT ("under", read_name, other),
  SLOT ("for", read_name, other),
  SLOT ("via", lu_read_outline, points),
  SLOT ("minutes", read_count_or_zero, minutes),
};

const LuSlot *
lu_slot_find (const char *name)
{
  for (const LuSlot *slot = slots; slot < slots + G_N_ELEMENTS (slots); slot++)
    if (g_ascii_strcasecmp (slot->name, name) == 0)
      return slot;
  return NULL;
}

const LuSlot *
lu_slot_find_clause (const char *keyword)
{
  const LuSlot *slot = lu_slot_find (keyword);

  return slot != NULL && g_ascii_islower (slot->name[0]) ? slot : NULL;
}

gboolean
lu_slot_read (LuParser *parser, const LuSlot *slot)
{
  return slot->read (parser, slot, G_STRUCT_MEMBER_P (parser->order, slot->offset));
}

/* Free text may begin with any word, "no" too. */
gboolean
lu_slot_is_left_out (const LuParser *parser, const LuSlot *slot)
{
  return slot->read == read_text ? parser->rest[0] == '\0' : lu_parser_at_clause (parser);
}
