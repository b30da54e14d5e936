/* The parser. It follows the patterns in lu-order-kinds.c, where a word in capitals is an
 * argument, a word in lower case begins a clause, and brackets mark what may be left out. Clauses
 * come after the arguments, in any order. */
#include "orders/lu-order.h"

#include "base/lu-text.h"
#include "model/lu-event.h"
#include "orders/lu-lexer.h"

#define MAX_COUNT 1000000

typedef struct
{
  LuOrder *order;
  LuUnit unit;
  const char *rest;  /* of the line, from the next word on */
  const char *after; /* likewise, past that word */
  LuWord next;
  GError *error;
} Parser;

typedef struct Slot Slot;

/* Where an argument or a clause goes in the order, and how it is read. */
struct Slot
{
  const char *name;
  gboolean (*read) (Parser *parser, const Slot *slot, gpointer member);
  gsize offset;
  const char *const *words;
};

static const char *const other_keywords[] = { "allow", "tape", "of",     "none",
                                              "no",    "yes",  "nearer", NULL };

const char *const lu_bearing_words[] = { "ahead-of", "right-of", "behind", "left-of", NULL };

const char *const lu_weight_words[] = { "light", "heavy", NULL };
const char *const lu_pieces_words[] = { "halves",    "companies", "platoons",
                                        "squadrons", "batteries", NULL };

static const Slot *find_slot (const char *name);
static const Slot *find_clause (const char *keyword);

static const char *
advance (Parser *parser)
{
  const char *text = parser->next.text;

  parser->rest = lu_lexer_skip_space (parser->after);
  if (!lu_lexer_next (&parser->after, parser->order->strings, &parser->next,
                      parser->error == NULL ? &parser->error : NULL))
    parser->next.text = NULL;
  return text;
}

static gboolean
is_next (const Parser *parser, const char *keyword)
{
  return parser->next.text != NULL && !parser->next.quoted
         && g_ascii_strcasecmp (parser->next.text, keyword) == 0;
}

static gboolean
accept (Parser *parser, const char *keyword)
{
  return is_next (parser, keyword) && advance (parser) != NULL;
}

static gboolean
expected (Parser *parser, const char *what)
{
  if (parser->error != NULL)
    return FALSE;
  if (parser->next.text == NULL)
    /* Translators: %s is "a name", "a point" or the like. */
    return LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("The order ends where it needs %s"), what);
  return LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("Found “%s” where the order needs %s"),
                  parser->next.text, what);
}

static gboolean
pattern_has (const char *pattern, const char *keyword)
{
  g_auto (GStrv) items = g_strsplit_set (pattern, " []", -1);

  for (char **item = items; *item != NULL; item++)
    if (g_ascii_islower (**item) && g_ascii_strcasecmp (*item, keyword) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
at_clause (const Parser *parser)
{
  const char *text = parser->next.text;

  return text == NULL || is_next (parser, "yes") || is_next (parser, "no")
         || (!parser->next.quoted && find_clause (text) != NULL
             && pattern_has (parser->order->kind->pattern, text));
}

static gboolean
is_digits (LuWord word)
{
  return word.text != NULL && !word.quoted && word.text[strspn (word.text, "0123456789")] == '\0';
}

static gboolean
read_name (Parser *parser, const Slot *slot, gpointer member)
{
  if (parser->next.text == NULL || parser->next.text[0] == '\0' || is_digits (parser->next))
    return expected (parser, _ ("a name"));
  *(const char **) member = advance (parser);
  return TRUE;
}

static gboolean
read_value (Parser *parser, const Slot *slot, gpointer member)
{
  *(const char **) member = parser->next.text;
  return advance (parser) != NULL || expected (parser, _ ("a number"));
}

static gboolean
read_words (Parser *parser, const Slot *slot, gpointer member)
{
  g_autoptr (GString) text = g_string_new (NULL);

  while (parser->next.text != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", advance (parser));
  *(const char **) member = g_string_chunk_insert (parser->order->strings, text->str);
  return text->len > 0 || expected (parser, _ ("a name"));
}

static gboolean
read_rest (Parser *parser, const Slot *slot, gpointer member)
{
  /* It is not cut into words, so an odd quotation mark in it is no error. */
  g_clear_error (&parser->error);
  *(const char **) member = g_string_chunk_insert (parser->order->strings, parser->rest);
  parser->next.text = NULL;
  return parser->rest[0] != '\0' || expected (parser, _ ("more words"));
}

static gboolean
read_keyword (Parser *parser, const Slot *slot, gpointer member)
{
  int found = parser->next.text != NULL ? lu_word_find (slot->words, parser->next.text) : -1;
  g_autofree char *choices = NULL;

  /* The other arms are their own plurals. */
  if (slot->words == lu_kind_words && is_next (parser, "guns"))
    found = LU_KIND_GUN;
  *(int *) member = found;
  if (found >= 0)
    return advance (parser) != NULL;
  choices = g_strjoinv (" | ", (char **) slot->words);
  return expected (parser, choices);
}

static gboolean
read_count (Parser *parser, const Slot *slot, gpointer member)
{
  guint64 count = 0;

  if (parser->next.text == NULL
      || !g_ascii_string_to_unsigned (parser->next.text, 10, 1, MAX_COUNT, &count, NULL))
    return expected (parser, _ ("a whole number from 1 to a million"));
  *(int *) member = (int) count;
  return advance (parser) != NULL;
}

static gboolean
read_strength (Parser *parser, const Slot *slot, gpointer member)
{
  const char *text = parser->next.text;

  if (text != NULL && g_ascii_string_to_signed (text, 10, G_MININT64, 0, NULL, NULL))
    return expected (parser, _ ("a strength of at least 1"));
  return read_count (parser, slot, member);
}

static gboolean
read_count_or_zero (Parser *parser, const Slot *slot, gpointer member)
{
  *(int *) member = 0;
  return accept (parser, "0") || read_count (parser, slot, member);
}

static gboolean
read_flag (Parser *parser, const Slot *slot, gpointer member)
{
  *(gboolean *) member = TRUE;
  return TRUE;
}

static gboolean
read_length (Parser *parser, LuLength *length)
{
  if (at_clause (parser))
    return expected (parser, _ ("a length"));
  return lu_length_parse (parser->next.text, parser->unit, length, &parser->error)
         && advance (parser) != NULL;
}

static gboolean
read_size (Parser *parser, const Slot *slot, gpointer member)
{
  if (!read_length (parser, member) || parser->error != NULL)
    return FALSE;
  return *(LuLength *) member >= 0
         || LU_FAIL (&parser->error, LU_ERROR_SYNTAX,
                     _ ("A width, a height or an error cannot be negative"));
}

static gboolean
read_pair (Parser *parser, const Slot *slot, gpointer member)
{
  LuWhere *where = member;

  where->given = TRUE;
  return read_length (parser, &where->point.x) && read_length (parser, &where->point.y);
}

static gboolean
read_tape (Parser *parser, const Slot *slot, LuWhere *where)
{
  return read_name (parser, slot, &where->marks[0]) && read_length (parser, &where->point.x)
         && read_name (parser, slot, &where->marks[1]) && read_length (parser, &where->point.y)
         && (!accept (parser, "nearer") || read_name (parser, slot, &where->nearer));
}

static gboolean
read_where (Parser *parser, const Slot *slot, gpointer member)
{
  LuWhere *where = member;

  where->given = TRUE;
  if (accept (parser, "tape"))
    return read_tape (parser, slot, where);
  if (!read_length (parser, &where->point.x))
    return FALSE;
  for (where->bearing = 0; lu_bearing_words[where->bearing] != NULL; where->bearing++)
    if (accept (parser, lu_bearing_words[where->bearing]))
      return read_name (parser, slot, &where->piece);
  return read_length (parser, &where->point.y);
}

static gboolean
read_points (Parser *parser, const Slot *slot, gpointer member)
{
  GArray *points = *(GArray **) member = lu_array_new (LuWhere);

  do
    {
      LuWhere where = { 0 };

      if (!read_where (parser, slot, &where))
        return FALSE;
      g_array_append_val (points, where);
    }
  while (!at_clause (parser));
  return TRUE;
}

/* "red 3 cavalry", as against a piece that happens to be called "red". */
static gboolean
at_pool (const Parser *parser)
{
  const char *cursor = parser->after;
  LuWord count = { 0 };
  LuWord kind = { 0 };

  return parser->next.text != NULL && !parser->next.quoted
         && lu_word_find (lu_side_words, parser->next.text) >= 0
         && lu_lexer_next (&cursor, parser->order->strings, &count, NULL) && count.text != NULL
         && (is_digits (count) || count.text[0] == '-')
         && lu_lexer_next (&cursor, parser->order->strings, &kind, NULL)
         && (kind.text == NULL || g_ascii_strcasecmp (kind.text, "of") != 0);
}

static gboolean
read_term (Parser *parser, LuTerm *term)
{
  if (at_pool (parser))
    return read_keyword (parser, find_slot ("SIDE"), &term->side)
           && read_count (parser, NULL, &term->count)
           && read_keyword (parser, find_slot ("KIND"), &term->kind);
  if (is_digits (parser->next)
      && !(read_count (parser, NULL, &term->count)
           && (accept (parser, "of") || expected (parser, "“of”"))))
    return FALSE;
  return read_name (parser, NULL, &term->name);
}

static gboolean
read_who (Parser *parser, const Slot *slot, gpointer member)
{
  GArray *terms = *(GArray **) member = lu_array_new (LuTerm);

  if (member != &parser->order->who && accept (parser, "none"))
    return TRUE;
  do
    {
      LuTerm term = { 0 };

      if (!read_term (parser, &term))
        return FALSE;
      g_array_append_val (terms, term);
    }
  while (!at_clause (parser));
  return TRUE;
}

static gboolean
read_settings (Parser *parser, const Slot *slot, gpointer member)
{
  GArray *settings = *(GArray **) member = lu_array_new (LuSetting);

  do
    {
      LuSetting setting = { 0 };

      if (!read_name (parser, slot, &setting.name) || !read_value (parser, slot, &setting.value))
        return FALSE;
      g_array_append_val (settings, setting);
    }
  while (!at_clause (parser));
  return TRUE;
}

static gboolean
read_placings (Parser *parser, const Slot *slot, gpointer member)
{
  GArray *placings = *(GArray **) member = lu_array_new (LuPlacing);

  do
    {
      LuPlacing placing = { 0 };

      if (!read_value (parser, slot, &placing.words[0])
          || !read_value (parser, slot, &placing.words[1])
          || !(accept (parser, "at") || expected (parser, "“at”"))
          || !read_where (parser, slot, &placing.where))
        return FALSE;
      g_array_append_val (placings, placing);
    }
  while (!at_clause (parser));
  return TRUE;
}

/* Any whole numbers: one that no die shows is the book's to fault. */
static gboolean
read_dice (Parser *parser, const Slot *slot, gpointer member)
{
  GArray *dice = *(GArray **) member = lu_array_new (int);

  do
    {
      g_auto (GStrv) parts = g_strsplit (at_clause (parser) ? "?" : parser->next.text, ",", -1);

      for (char **part = parts; *part != NULL; part++)
        {
          gint64 face = 0;

          if (g_ascii_string_to_signed (*part, 10, 0, MAX_COUNT, &face, NULL))
            g_array_append_vals (dice, (int[]){ (int) face }, 1);
          else if (**part != '\0')
            return expected (parser, _ ("the number on a die"));
        }
      advance (parser);
    }
  while (!at_clause (parser));
  return TRUE;
}

/* "yes" and "no" are courses here, and answer no question. */
static gboolean
read_choices (Parser *parser, const Slot *slot, gpointer member)
{
  GArray *choices = *(GArray **) member = lu_array_new (const char *);

  do
    {
      const char *choice = NULL;

      if (!read_name (parser, slot, (gpointer) &choice))
        return FALSE;
      g_array_append_val (choices, choice);
    }
  while (parser->next.text != NULL && !is_next (parser, "dice"));
  return TRUE;
}

#define SLOT(name, reader, member, ...)                                                            \
  {                                                                                                \
    name, reader, G_STRUCT_OFFSET (LuOrder, member), __VA_ARGS__                                   \
  }

static const Slot slots[] = {
  SLOT ("NAME", read_name, name),
  SLOT ("GUN", read_name, name),
  SLOT ("FILE", read_name, name),
  SLOT ("VALUE", read_value, value),
  SLOT ("WORDS", read_words, text),
  SLOT ("TEXT", read_rest, text),
  SLOT ("ORDER", read_rest, text),
  SLOT ("SIDE", read_keyword, side, lu_side_words),
  SLOT ("KIND", read_keyword, arm, lu_kind_words),
  SLOT ("RESULT", read_keyword, result, lu_result_words),
  SLOT ("UNIT", read_keyword, unit, lu_unit_words),
  SLOT ("N", read_count, count),
  SLOT ("SIZE", read_pair, at),
  SLOT ("POINT", read_points, points),
  SLOT ("POINTS", read_points, points),
  SLOT ("WHO", read_who, who),
  SLOT ("PINS", read_placings, placings),
  SLOT ("CARDS", read_placings, placings),
  SLOT ("lens", read_value, value),
  SLOT ("at", read_where, at),
  SLOT ("from", read_where, from),
  SLOT ("to", read_where, to),
  SLOT ("by", read_pair, by),
  SLOT ("facing", read_where, facing),
  SLOT ("ranks", read_count, ranks),
  SLOT ("move", read_count, move),
  SLOT ("support", read_count_or_zero, support),
  SLOT ("width", read_size, width),
  SLOT ("height", read_size, height),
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
  SLOT ("within", read_size, within),
  SLOT ("towards", read_where, towards),
  SLOT ("turn", read_value, turn),
  SLOT ("about", read_where, about),
  SLOT ("against", read_who, against),
  SLOT ("except", read_who, except),
  SLOT ("called", read_name, other),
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
  SLOT ("guess", read_size, guess),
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
  SLOT ("via", read_points, points),
  SLOT ("minutes", read_count_or_zero, minutes),
};

static const Slot *
find_slot (const char *name)
{
  for (const Slot *slot = slots; slot < slots + G_N_ELEMENTS (slots); slot++)
    if (g_ascii_strcasecmp (slot->name, name) == 0)
      return slot;
  return NULL;
}

static const Slot *
find_clause (const char *keyword)
{
  const Slot *slot = find_slot (keyword);

  return slot != NULL && g_ascii_islower (slot->name[0]) ? slot : NULL;
}

static gboolean
read_slot (Parser *parser, const Slot *slot)
{
  return slot->read (parser, slot, G_STRUCT_MEMBER_P (parser->order, slot->offset));
}

static gboolean
read_answer (Parser *parser)
{
  LuAnswer answer = { .yes = is_next (parser, "yes") };

  advance (parser);
  if (!read_name (parser, NULL, &answer.question))
    return FALSE;
  g_array_append_val (parser->order->answers, answer);
  return TRUE;
}

/* @required is the one clause that the order cannot do without, or NULL. */
static gboolean
read_clauses (Parser *parser, const char *required)
{
  const LuOrderKind *kind = parser->order->kind;
  gboolean seen[G_N_ELEMENTS (slots)] = { 0 };

  while (parser->next.text != NULL)
    {
      const Slot *slot = find_clause (parser->next.text);

      if (!at_clause (parser))
        return LU_FAIL (&parser->error, LU_ERROR_SYNTAX,
                        _ ("“%s” does not belong here; the order is: %s %s"), parser->next.text,
                        kind->verb, kind->pattern);
      if (slot == NULL)
        {
          if (!read_answer (parser))
            return FALSE;
          continue;
        }
      if (seen[slot - slots])
        return LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("“%s” is given twice"), slot->name);
      seen[slot - slots] = TRUE;
      if (g_strcmp0 (slot->name, required) == 0)
        required = NULL;
      advance (parser);
      if (!read_slot (parser, slot))
        return FALSE;
    }
  return required == NULL || expected (parser, required);
}

/* Free text may begin with any word, "no" too. */
static gboolean
is_left_out (const Parser *parser, const Slot *slot)
{
  return slot->read == read_rest ? parser->rest[0] == '\0' : at_clause (parser);
}

static gboolean
read_pattern (Parser *parser)
{
  g_auto (GStrv) items = g_strsplit (parser->order->kind->pattern, " ", -1);
  char **item = items;

  for (; *item != NULL; item++)
    {
      gboolean optional = **item == '[';
      g_autofree char *name = g_strndup (*item + optional, strcspn (*item + optional, "]"));

      if (g_ascii_islower (name[0]))
        break;
      if (!(optional && is_left_out (parser, find_slot (name)))
          && !read_slot (parser, find_slot (name)))
        return FALSE;
    }
  return read_clauses (parser, *item != NULL && **item != '[' ? *item : NULL);
}

static gboolean
read_order (Parser *parser)
{
  advance (parser);
  parser->order->allow = accept (parser, "allow");
  if (parser->next.text == NULL)
    return expected (parser, _ ("more words"));

  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    if (accept (parser, kind->verb))
      {
        parser->order->kind = kind;
        return read_pattern (parser);
      }
  return LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("“%s” is not an order"), parser->next.text);
}

LuOrder *
lu_order_parse (const char *line, LuUnit unit, GError **error)
{
  g_autofree char *clean = lu_text_clean (line);
  g_autoptr (LuOrder) self = g_new0 (LuOrder, 1);
  Parser parser = { .order = self, .unit = unit, .after = g_strstrip (clean) };

  self->subject = self->side = self->arm = self->state = self->result = self->unit = LU_NOT_GIVEN;
  self->minutes = self->units = LU_NOT_GIVEN;
  self->support = self->count = self->ranks = self->move = LU_NOT_GIVEN;
  self->phase = self->weight = self->form = self->goal = self->captive = LU_NOT_GIVEN;
  self->guess = self->width = self->height = self->within = LU_NOT_GIVEN;
  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    self->heads[kind] = LU_NOT_GIVEN;
  self->answers = lu_array_new (LuAnswer);
  self->strings = g_string_chunk_new (128);

  if (read_order (&parser) && parser.error == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, parser.error);
  return NULL;
}

void
lu_order_free (LuOrder *self)
{
  GArray *arrays[] = { self->points,   self->who,      self->with,    self->fell,
                       self->trail,    self->over,     self->dead,    self->prisoners,
                       self->answers,  self->settings, self->against, self->except,
                       self->placings, self->spare,    self->dice,    self->choices };

  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_clear_pointer (&arrays[i], g_array_unref);
  g_string_chunk_free (self->strings);
  g_free (self);
}

gboolean
lu_order_is_blank (const char *line)
{
  g_autofree char *valid = g_utf8_make_valid (line, -1);
  const char *start = lu_lexer_skip_space (valid);

  return *start == '\0' || *start == '#';
}

gboolean
lu_order_is_keyword (const char *word)
{
  const Slot *slot = find_clause (word);

  /* The arms are clauses only of an order that has no WHO, and are the usual names of bodies. */
  return (slot != NULL && lu_word_find (lu_kind_words, word) < 0)
         || lu_word_find (other_keywords, word) >= 0 || lu_word_find (lu_side_words, word) >= 0;
}
