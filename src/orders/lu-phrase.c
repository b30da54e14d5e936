#include "orders/lu-phrase.h"

#include "base/lu-text.h"
#include "orders/lu-lexer.h"

static gboolean
needs_quotes (const char *name)
{
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_isalnum (g_utf8_get_char (at)) && *at != '-' && *at != '_')
      return TRUE;
  return name[strspn (name, "0123456789")] == '\0' || lu_order_is_keyword (name);
}

static void
append_name (GString *order, const char *name)
{
  if (!needs_quotes (name))
    {
      g_string_append (order, name);
      return;
    }

  g_string_append_c (order, '"');
  for (const char *at = name; *at != '\0'; at++)
    {
      if (*at == '"' || *at == '\\')
        g_string_append_c (order, '\\');
      g_string_append_c (order, *at);
    }
  g_string_append_c (order, '"');
}

void
lu_phrase_add_name (GString *order, const char *name)
{
  g_string_append_c (order, ' ');
  append_name (order, name);
}

void
lu_phrase_add_word (GString *order, const char *keyword)
{
  g_string_append_printf (order, " %s", keyword);
}

void
lu_phrase_add_length (GString *order, const LuTable *table, double inches)
{
  LuUnit unit = table->unit;
  LuLength step = lu_unit_is_of_map (unit) ? lu_length_from_inches (lu_unit_get_size (unit))
                  : unit == LU_UNIT_INCH   ? LU_INCH / 100
                                           : LU_INCH / 254;
  g_autofree char *text =
      lu_length_to_string (llround (inches * LU_INCH / (double) step) * step, unit);

  lu_phrase_add_word (order, text);
}

void
lu_phrase_add_point (GString *order, const LuTable *table, LuVec point)
{
  lu_phrase_add_length (order, table, point.x);
  lu_phrase_add_length (order, table, point.y);
}

void
lu_phrase_add_where (GString *order, const LuTable *table, const LuWhere *where)
{
  if (where->piece != NULL)
    {
      lu_phrase_add_length (order, table, lu_inches (where->point.x));
      lu_phrase_add_word (order, lu_bearing_words[where->bearing]);
      lu_phrase_add_name (order, where->piece);
      return;
    }

  lu_phrase_add_word (order, "tape");
  for (guint i = 0; i < 2; i++)
    {
      lu_phrase_add_name (order, where->marks[i]);
      lu_phrase_add_length (order, table, lu_inches (i == 0 ? where->point.x : where->point.y));
    }
  if (where->nearer == NULL)
    return;
  lu_phrase_add_word (order, "nearer");
  lu_phrase_add_name (order, where->nearer);
}

void
lu_phrase_add_roughly (GString *order, const LuTable *table)
{
  lu_phrase_add_word (order, "within");
  lu_phrase_add_length (order, table, lu_numbers_get (table->numbers, lu_mirror_numbers));
}

/* A body's name stands for fewer than all its men when they differ in state (lu-pick.h). */
static gboolean
is_whole_body (const LuTable *table, const guint8 *wanted, const LuPiece *first)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->body == first->body
        && (wanted[piece->id] ? piece->state != first->state || !lu_piece_is_mirrored (piece)
                              : lu_piece_is_on_field (piece)))
      return FALSE;
  return TRUE;
}

/* A piece or a body that is called "r1-r3" hides that run. */
static gboolean
is_run_hidden (const LuTable *table, const LuPiece *first, const LuPiece *last)
{
  g_autofree char *run = g_strconcat (first->name, "-", last->name, NULL);

  return lu_table_has_name (table, run);
}

/* The last of the wanted men who follow @first in its body with none left out but the absent. */
static const LuPiece *
find_run_end (const LuTable *table, const guint8 *wanted, const LuPiece *first)
{
  const LuPiece *last = first;

  for (guint id = first->id; first->batch != NULL && id < table->pieces->len; id++)
    {
      const LuPiece *piece = lu_table_get (table, id);

      if (piece->batch != first->batch || wanted[id] != lu_piece_is_on_field (piece))
        break;
      if (wanted[id])
        last = piece;
    }
  return is_run_hidden (table, first, last) ? first : last;
}

/* Names a body if it is wanted whole and is more than one man, and then wants it no longer. */
static gboolean
add_body (GString *order, const LuTable *table, guint8 *wanted, const LuPiece *first)
{
  g_autoptr (GPtrArray) men = NULL;
  guint count = 0;

  if (first->body == NULL || !is_whole_body (table, wanted, first))
    return FALSE;
  men = lu_table_list_body (table, first->body);
  LU_FOREACH_PTR (const LuPiece, man, men)
    count += wanted[man->id];
  if (count < 2)
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, man, men)
    wanted[man->id] = FALSE;
  lu_phrase_add_name (order, first->body);
  return TRUE;
}

void
lu_phrase_add_who (GString *order, const LuTable *table, GPtrArray *pieces)
{
  g_autofree guint8 *wanted = g_new0 (guint8, table->pieces->len + 1);

  if (pieces->len == 0)
    lu_phrase_add_word (order, "none");
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    wanted[piece->id] = TRUE;

  for (guint id = 0; id < table->pieces->len; id++)
    if (wanted[id] && !add_body (order, table, wanted, lu_table_get (table, id)))
      {
        const LuPiece *first = lu_table_get (table, id);
        const LuPiece *last = find_run_end (table, wanted, first);

        lu_phrase_add_name (order, first->name);
        if (last != first)
          {
            g_string_append_c (order, '-');
            append_name (order, last->name);
          }
        id = last->id;
      }
}

void
lu_phrase_add_answer (GString *order, const char *question, gboolean yes)
{
  lu_phrase_add_word (order, yes ? "yes" : "no");
  lu_phrase_add_name (order, question);
}

void
lu_phrase_drop_comment (GString *order)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (order->len + 1);
  const char *cursor = order->str;
  LuWord word;

  while (lu_lexer_next (&cursor, strings, &word, NULL) && word.text != NULL)
    continue;
  g_string_truncate (order, cursor - order->str);
}

static gboolean
ends_who (const LuWord *word)
{
  return !word->quoted && lu_order_is_keyword (word->text)
         && lu_word_find (lu_side_words, word->text) < 0
         && g_ascii_strcasecmp (word->text, "none") != 0;
}

void
lu_phrase_drop_who (GString *order, const char *keyword)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (order->len + 1);
  const char *cursor = order->str;
  gssize start = -1;
  gssize end = 0;
  LuWord word;

  for (; lu_lexer_next (&cursor, strings, &word, NULL) && word.text != NULL;
       end = cursor - order->str)
    if (start >= 0 && ends_who (&word))
      break;
    else if (!word.quoted && g_ascii_strcasecmp (word.text, keyword) == 0)
      start = end;
  if (start >= 0)
    g_string_erase (order, start, end - start);
}

static gboolean
is_name_free (const LuTable *table, const char *name, int count)
{
  for (int i = 1; i <= count && count > 1; i++)
    {
      g_autofree char *own = g_strdup_printf ("%s%d", name, i);

      if (lu_table_has_name (table, own))
        return FALSE;
    }
  return !lu_table_has_name (table, name);
}

static const char *
get_standard_name (LuKind kind)
{
  /* Translators: default names for bodies of infantry and cavalry, and for a gun. */
  const char *standard[] = { C_ ("body", "infantry"), C_ ("body", "cavalry"), C_ ("body", "gun") };

  return standard[kind];
}

static gboolean
has_stem (const char *name, const char *stem)
{
  return g_str_has_prefix (name, stem)
         && g_regex_match_simple ("^(-[A-Z]+)?$", name + strlen (stem), 0, 0);
}

/* The log may have been begun in English. */
gboolean
lu_phrase_is_standard_name (const char *name, LuKind kind)
{
  return has_stem (name, get_standard_name (kind)) || has_stem (name, lu_kind_words[kind]);
}

/* Sentences say "gun G1", so its name must not say it again. */
static char *
dup_free_gun_name (const LuTable *table)
{
  for (int n = 1;; n++)
    {
      g_autofree char *name = g_strdup_printf ("G%d", n);

      if (!lu_table_has_name (table, name))
        return g_steal_pointer (&name);
    }
}

/* Letters tell them apart, since a number would run into the men's. */
static char *
dup_lettered_name (const LuTable *table, const char *stem, int count)
{
  char *name = g_strdup (stem);

  for (int n = 1; !is_name_free (table, name, count); n++)
    {
      g_autofree char *letters = lu_letters_format (n);

      g_free (name);
      name = g_strdup_printf ("%s-%s", stem, letters);
    }
  return name;
}

char *
lu_phrase_dup_free_name (const LuTable *table, const char *wanted, LuKind kind, int count)
{
  if (wanted == NULL && kind == LU_KIND_GUN && count == 1)
    return dup_free_gun_name (table);
  return dup_lettered_name (table, wanted != NULL ? wanted : get_standard_name (kind), count);
}
