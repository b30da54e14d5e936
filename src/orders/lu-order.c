/* The parser. It follows the patterns in lu-order-kinds.c, where a word in capitals is an
 * argument, a word in lower case begins a clause, and brackets mark what may be left out. Clauses
 * come after the arguments, in any order. */
#include "orders/lu-order.h"

#include "base/lu-text.h"
#include "orders/lu-parser.h"

#define MOST_ANSWERS 1000

static const char *const other_keywords[] = { "allow", "tape", "of",     "none",
                                              "no",    "yes",  "nearer", NULL };

static gboolean
read_answer (LuParser *parser)
{
  LuAnswer answer = { .yes = lu_parser_is_next (parser, "yes") };

  if (parser->order->answers->len == MOST_ANSWERS)
    return LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("An order can answer at most %d questions"),
                    MOST_ANSWERS);
  lu_parser_advance (parser);
  if (!lu_parser_read_name (parser, &answer.question))
    return FALSE;
  g_array_append_val (parser->order->answers, answer);
  return TRUE;
}

/* @required is the one clause that the order cannot do without, or NULL. */
static gboolean
read_clauses (LuParser *parser, const char *required)
{
  const LuOrderKind *kind = parser->order->kind;
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();

  while (parser->next.text != NULL)
    {
      const LuSlot *slot = lu_slot_find_clause (parser->next.text);

      if (!lu_parser_at_clause (parser))
        return LU_FAIL (&parser->error, LU_ERROR_SYNTAX,
                        _ ("“%s” does not belong here; the order is: %s %s"), parser->next.text,
                        kind->verb, kind->pattern);
      if (slot == NULL)
        {
          if (!read_answer (parser))
            return FALSE;
          continue;
        }
      if (g_ptr_array_find (seen, slot, NULL))
        return LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("“%s” is given twice"), slot->name);
      g_ptr_array_add (seen, (gpointer) slot);
      if (g_strcmp0 (slot->name, required) == 0)
        required = NULL;
      lu_parser_advance (parser);
      if (!lu_slot_read (parser, slot))
        return FALSE;
    }
  return required == NULL || lu_parser_expected (parser, required);
}

static gboolean
read_pattern (LuParser *parser)
{
  g_auto (GStrv) items = g_strsplit (parser->order->kind->pattern, " ", -1);
  char **item = items;

  for (; *item != NULL; item++)
    {
      gboolean optional = **item == '[';
      g_autofree char *name = g_strndup (*item + optional, strcspn (*item + optional, "]"));

      if (g_ascii_islower (name[0]))
        break;
      if (!(optional && lu_slot_is_left_out (parser, lu_slot_find (name)))
          && !lu_slot_read (parser, lu_slot_find (name)))
        return FALSE;
    }
  return read_clauses (parser, *item != NULL && **item != '[' ? *item : NULL);
}

static gboolean
read_order (LuParser *parser)
{
  lu_parser_advance (parser);
  parser->order->allow = lu_parser_accept (parser, "allow");
  if (parser->next.text == NULL)
    return lu_parser_expected (parser, _ ("more words"));

  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    if (lu_parser_accept (parser, kind->verb))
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
  LuParser parser = { .order = self, .unit = unit, .after = g_strstrip (clean) };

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
  const LuSlot *slot = lu_slot_find_clause (word);

  /* The arms are clauses only of an order that has no WHO, and are the usual names of bodies. */
  return (slot != NULL && lu_word_find (lu_kind_words, word) < 0)
         || lu_word_find (other_keywords, word) >= 0 || lu_word_find (lu_side_words, word) >= 0;
}
