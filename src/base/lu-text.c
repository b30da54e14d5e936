#include "base/lu-text.h"

#define CONTROL_PICTURES 0x2400
#define REPLACEMENT_CHARACTER 0xfffd

#define BACKWARD_LETTER "[\\p{Arabic}\\p{Hebrew}\\p{Syriac}\\p{Thaana}\\p{Nko}]"
#define LEFT_TO_RIGHT_MARK "\xe2\x80\x8e"
#define ISOLATE "\xe2\x81\xa7"
#define END_ISOLATE "\xe2\x81\xa9"

int
lu_word_find (const char *const *words, const char *word)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (words[i], word) == 0)
      return i;
  return -1;
}

static gunichar
straighten (gunichar c)
{
  static const struct
  {
    char key;
    const char *likenesses;
  } keys[] = { { '\'', "‘’′´" }, { '"', "“”„″" }, { '-', "‐‑‒–−" }, { '/', "⁄" } };

  if (c < 0x80)
    return c;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_utf8_strchr (keys[i].likenesses, -1, c) != NULL)
      return keys[i].key;
  return g_unichar_isspace (c) ? ' ' : c;
}

char *
lu_text_straighten (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *straight = g_string_sized_new (strlen (valid));

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    g_string_append_unichar (straight, straighten (g_utf8_get_char (at)));
  return g_string_free (straight, FALSE);
}

char *
lu_name_fold (const char *name)
{
  g_autofree char *straight = NULL;
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (name))
    return g_ascii_strdown (name, -1);
  straight = lu_text_straighten (name);
  folded = g_utf8_casefold (straight, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

char *
lu_text_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_sized_new (strlen (valid));

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c < ' ' && c != '\t')
        c += CONTROL_PICTURES;
      else if (c == 0xfffe || c == 0xffff)
        c = REPLACEMENT_CHARACTER;
      g_string_append_unichar (clean, c);
    }
  return g_string_free (clean, FALSE);
}

char *
lu_text_fill (const char *template, ...)
{
  g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text = g_string_new (NULL);
  va_list args;

  va_start (args, template);
  for (char *key = va_arg (args, char *); key != NULL; key = va_arg (args, char *))
    g_hash_table_insert (values, key, va_arg (args, char *));
  va_end (args);

  for (const char *at = template; *at != '\0'; at++)
    {
      const char *end = *at == '{' ? strchr (at, '}') : NULL;
      g_autofree char *key = end != NULL ? g_strndup (at + 1, end - at - 1) : NULL;
      const char *value = key != NULL ? g_hash_table_lookup (values, key) : NULL;

      if (value != NULL)
        {
          g_string_append (text, value);
          at = end;
        }
      else
        g_string_append_c (text, *at);
    }
  return g_string_free (text, FALSE);
}

char *
lu_text_join (GPtrArray *items)
{
  char *text = g_strdup (items->len > 0 ? items->pdata[0] : "");

  for (guint i = 1; i < items->len; i++)
    {
      g_autofree char *head = text;
      const char *item = items->pdata[i];

      if (i + 1 == items->len)
        /* Translators: the end of a list, as in "a, b and c". */
        text = g_strdup_printf (C_ ("list", "%s and %s"), head, item);
      else
        text = g_strdup_printf (C_ ("list", "%s, %s"), head, item);
    }
  return text;
}

char *
lu_real_to_string (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (text, sizeof text, "%.15g", value);
  if (g_ascii_strtod (text, NULL) != value)
    g_ascii_dtostr (text, sizeof text, value);
  return g_strdup (text);
}

gboolean
lu_real_parse (const char *text, double *value)
{
  g_autofree char *straight = g_str_is_ascii (text) ? NULL : lu_text_straighten (text);
  const char *start = straight != NULL ? straight : text;
  char *end = NULL;

  *value = g_ascii_strtod (start, &end);
  return end != start && *end == '\0' && isfinite (*value) && strpbrk (start, "xX") == NULL;
}

char *
lu_halves_format (int halves)
{
  const char *sign = halves < 0 ? "−" : "";

  if (ABS (halves) == 1)
    return g_strconcat (sign, "½", NULL);
  return g_strdup_printf ("%s%d%s", sign, ABS (halves) / 2, halves % 2 != 0 ? "½" : "");
}

char *
lu_letters_format (int index)
{
  GString *letters = g_string_new (NULL);

  for (int rest = index + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (letters, (char) ('A' + (rest - 1) % 26));
  return g_string_free (letters, FALSE);
}

char *
lu_text_shorten (const char *text, int most)
{
  g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), most));

  return g_strconcat (start, g_str_equal (start, text) ? "" : "…", NULL);
}

static gpointer
compile_backward_run (gpointer unused)
{
  return g_regex_new (BACKWARD_LETTER "(?:[\\p{M} ]*" BACKWARD_LETTER ")*\\p{M}*", 0, 0, NULL);
}

char *
lu_text_isolate (const char *text)
{
  static GOnce once = G_ONCE_INIT;

  /* Translators: "rtl" if your language is written from right to left. */
  if (g_str_is_ascii (text) || !g_str_equal (C_ ("direction", "ltr"), "ltr")
      || !g_regex_match (g_once (&once, compile_backward_run, NULL), text, 0, NULL))
    return g_strdup (text);
  return g_regex_replace (once.retval, text, -1, 0, LEFT_TO_RIGHT_MARK ISOLATE "\\0" END_ISOLATE, 0,
                          NULL);
}

gboolean
lu_names_equal (const char *a, const char *b)
{
  g_autofree char *first = lu_name_fold (a);
  g_autofree char *second = lu_name_fold (b);

  return g_str_equal (first, second);
}

char *
lu_time_format (int minutes)
{
  int hours = minutes / 60;

  if (hours < 24)
    return g_strdup_printf ("%d:%02d", hours, minutes % 60);
  /* Translators: a time of day, and the day of the exercise. */
  return g_strdup_printf (_ ("%d:%02d (day %d)"), hours % 24, minutes % 60, hours / 24 + 1);
}

gboolean
lu_time_parse (const char *text, int *minutes, GError **error)
{
  g_autofree char *straight = lu_text_straighten (text);
  g_auto (GStrv) parts =
      g_regex_split_simple ("^\\s*([01]?[0-9]|2[0-3])(?:[:.]?([0-5][0-9]))?\\s*$", straight, 0, 0);
  guint count = g_strv_length (parts);

  if (count < 3)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is not a time of day such as 8:30 or 14:05"),
                    text);
  *minutes =
      (int) (60 * g_ascii_strtoll (parts[1], NULL, 10) + g_ascii_strtoll (parts[2], NULL, 10));
  return TRUE;
}
