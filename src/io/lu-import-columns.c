/* Finding a sheet's headings, and with them its separator, its units and its decimal mark. */
#include "io/lu-import-private.h"

#include "base/lu-text.h"

#define SEPARATORS ",;\t|"
#define MAX_TITLE_ROWS 50
#define MOST_ROWS 100000
#define MOST_COLUMNS 500
#define MOST_HEADING_BYTES 200

/* The first is the column's own name, and wins over the others. */
static const char *const column_words[LU_N_COLUMNS][6] = {
  [LU_COLUMN_SIDE] = { "side", "army" },
  [LU_COLUMN_KIND] = { "kind", "arm", "type" },
  [LU_COLUMN_NAME] = { "name", "piece" },
  [LU_COLUMN_X] = { "x" },
  [LU_COLUMN_Y] = { "y" },
  [LU_COLUMN_COUNT] = { "count", "how many", "quantity", "qty", "strength" },
  [LU_COLUMN_BODY] = { "body" },
  [LU_COLUMN_FACING] = { "facing" },
  [LU_COLUMN_COMMAND] = { "command", "player" },
};

static const struct
{
  const char *pattern, *suffix;
} units[] = {
  { "^(in )?(in|ins|inch|inches|\")$", "in" },
  { "^(in )?(ft|foot|feet|')$", "ft" },
  { "^(in )?(yd|yards?)$", "yd" },
  { "^(in )?(mm|millimet(re|er)s?)$", "mm" },
  { "^(in )?(cm|centimet(re|er)s?)$", "cm" },
  { "^(in )?(m|met(re|er)s?)$", "m" },
};

static gboolean
is_length (LuColumn column)
{
  return column == LU_COLUMN_X || column == LU_COLUMN_Y;
}

static gpointer
compile_padding (gpointer unused)
{
  return g_regex_new ("(?:[][\\s()_/:*#.-]|pos(?:ition)?|coord(?:inate)?)+", 0, 0, NULL);
}

/* "X_position (cm):" is "x cm". */
static char *
dup_plain (const char *heading)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *folded = lu_name_fold (strlen (heading) <= MOST_HEADING_BYTES ? heading : "");

  return g_strstrip (
      g_regex_replace_literal (g_once (&once, compile_padding, NULL), folded, -1, 0, " ", 0, NULL));
}

/* Which of the column's words a plain heading is, or -1. A measure's may go on, to give its unit.
 */
static int
rank_plain (LuColumn column, const char *plain)
{
  g_autofree char *word = g_strndup (
      plain, strcspn (plain, is_length (column) || column == LU_COLUMN_FACING ? " " : ""));

  return lu_word_find (column_words[column], word);
}

static int
rank_heading (LuColumn column, const char *heading)
{
  g_autofree char *plain = dup_plain (heading);

  return rank_plain (column, plain);
}

/* The best of the cells from @start on, or -1. */
static int
find_column (const LuRecord *record, LuColumn column, int start)
{
  int best_rank = G_MAXINT;
  int best = -1;

  for (int i = start; i < (int) record->cells->len; i++)
    {
      int rank = rank_heading (column, lu_record_get (record, i));

      if (rank >= 0 && rank < best_rank)
        {
          best_rank = rank;
          best = i;
        }
    }
  return best;
}

static int
count_headings (const LuRecord *record)
{
  gboolean seen[LU_N_COLUMNS] = { 0 };
  int found = 0;

  for (int i = 0; i < (int) MIN (record->cells->len, MOST_COLUMNS) && record->cells->len > 1; i++)
    {
      g_autofree char *plain = dup_plain (lu_record_get (record, i));

      for (LuColumn column = 0; column < LU_N_COLUMNS; column++)
        if (!seen[column] && rank_plain (column, plain) >= 0)
          {
            seen[column] = TRUE;
            found++;
          }
    }
  return found;
}

/* The headings are the row that has most of them, since a title may have some by chance. Returns
 * its index, or -1. */
static int
find_headings (const char *text, char *separator)
{
  int most = 1;
  int best = -1;

  for (const char *tried = SEPARATORS; *tried != '\0'; tried++)
    {
      g_autoptr (GArray) records = lu_cells_split (text, *tried, MAX_TITLE_ROWS);

      for (guint i = 0; i < records->len; i++)
        {
          int found = count_headings (&g_array_index (records, LuRecord, i));

          if (found <= most)
            continue;
          most = found;
          best = (int) i;
          *separator = *tried;
        }
    }
  return best;
}

static const char *
find_unit (const char *words)
{
  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_regex_match_simple (units[i].pattern, words, 0, 0))
      return units[i].suffix;
  return NULL;
}

static gboolean
read_unit (LuLayout *self, LuColumn column, GError **error)
{
  const char *heading = lu_record_get (self->headings, self->columns[column]);
  g_autofree char *plain = dup_plain (heading);
  const char *rest = strchr (plain, ' ');

  self->units[column] = rest != NULL ? find_unit (rest + 1) : NULL;
  return rest == NULL || self->units[column] != NULL
         || LU_FAIL (error, LU_ERROR_SYNTAX,
                     _ ("The heading “%s” has no unit such as in, ft, cm or mm"), heading);
}

/* Units may have a row of their own under the headings. */
static void
read_row_of_units (LuLayout *self)
{
  g_autofree char *x = NULL;
  g_autofree char *y = NULL;

  if (self->headings == &g_array_index (self->records, LuRecord, self->records->len - 1))
    return;
  x = dup_plain (lu_record_get (self->first, self->columns[LU_COLUMN_X]));
  y = dup_plain (lu_record_get (self->first, self->columns[LU_COLUMN_Y]));
  if (find_unit (x) == NULL || find_unit (y) == NULL)
    return;
  self->units[LU_COLUMN_X] = find_unit (x);
  self->units[LU_COLUMN_Y] = find_unit (y);
  self->first++;
}

static gboolean
read_heading (LuLayout *self, LuColumn column, GError **error)
{
  int first = find_column (self->headings, column, 0);
  const char *heading = lu_record_get (self->headings, first);
  const char *rival =
      lu_record_get (self->headings, find_column (self->headings, column, first + 1));

  self->columns[column] = first;
  if (first >= 0 && rank_heading (column, heading) == rank_heading (column, rival))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Both “%s” and “%s” could be the column “%s”"),
                    heading, rival, column_words[column][0]);
  if (column == LU_COLUMN_FACING
      && g_regex_match_simple ("(?<![a-z])(rad|mil|grad|gon)", heading, G_REGEX_CASELESS, 0))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The column “%s” must be in degrees"), heading);
  return !is_length (column) || read_unit (self, column, error);
}

static gboolean
require (const LuLayout *self, LuColumn column, GError **error)
{
  return self->columns[column] >= 0
         || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("There is no column headed “%s”"),
                     column_words[column][0]);
}

static gboolean
check_columns (const LuLayout *self, GError **error)
{
  if (MAX (self->columns[LU_COLUMN_X], self->columns[LU_COLUMN_Y]) >= 0
      && !(require (self, LU_COLUMN_X, error) && require (self, LU_COLUMN_Y, error)))
    return FALSE;
  return self->columns[LU_COLUMN_NAME] >= 0
         || (require (self, LU_COLUMN_SIDE, error) && require (self, LU_COLUMN_KIND, error));
}

/* A mark that is not followed by just three digits cannot be for thousands. */
static gboolean
shows_decimal (const LuLayout *self, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  LU_FOREACH (const LuRecord, record, self->records)
    for (LuColumn column = LU_COLUMN_X; column <= LU_COLUMN_Y && record >= self->first; column++)
      if (g_regex_match (regex, lu_record_get (record, self->columns[column]), 0, NULL))
        return TRUE;
  return FALSE;
}

/* Spreadsheets turn to semicolons where the comma is the decimal mark. */
static char
find_decimal (const LuLayout *self)
{
  gboolean comma = shows_decimal (self, ",(?!\\d{3}(\\D|$))\\d");
  gboolean point = shows_decimal (self, "\\.(?!\\d{3}(\\D|$))\\d");

  if (comma != point)
    return comma ? ',' : '.';
  return !comma && self->separator == ';' ? ',' : '\0';
}

/* A first line such as "sep=;" needs no reading: it is one more title. */
gboolean
lu_layout_init (LuLayout *self, const char *text, GError **error)
{
  int index = find_headings (text, &self->separator);

  if (index < 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("No row has headings such as “side”, “kind”, “name”, “x” and “y”"));
  self->records = lu_cells_split (text, self->separator, MOST_ROWS + 1);
  if (self->records->len > MOST_ROWS)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A sheet can have at most %d rows"), MOST_ROWS);
  self->headings = &g_array_index (self->records, LuRecord, index);
  self->first = self->headings + 1;
  if (self->headings->cells->len > MOST_COLUMNS)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A sheet can have at most %d columns"),
                    MOST_COLUMNS);

  for (LuColumn column = 0; column < LU_N_COLUMNS; column++)
    if (!read_heading (self, column, error))
      return FALSE;
  read_row_of_units (self);
  self->decimal = find_decimal (self);
  return check_columns (self, error);
}

void
lu_layout_clear (LuLayout *self)
{
  g_clear_pointer (&self->records, g_array_unref);
}

static gboolean
is_read (const LuLayout *self, int index)
{
  for (LuColumn column = 0; column < LU_N_COLUMNS; column++)
    if (self->columns[column] == index)
      return TRUE;
  return FALSE;
}

void
lu_layout_list_unread (const LuLayout *self, GPtrArray *headings)
{
  for (int i = 0; i < (int) self->headings->cells->len; i++)
    if (!is_read (self, i) && *lu_record_get (self->headings, i) != '\0')
      g_ptr_array_add (headings, lu_text_shorten (lu_record_get (self->headings, i), 30));
}

static gboolean
repeats_headings (const LuLayout *self, const LuRecord *record)
{
  for (LuColumn column = 0; column < LU_N_COLUMNS; column++)
    if (g_ascii_strcasecmp (lu_record_get (record, self->columns[column]),
                            lu_record_get (self->headings, self->columns[column]))
        != 0)
      return FALSE;
  return TRUE;
}

static gboolean
is_total (const LuLayout *self, const LuRecord *record)
{
  static const char *const words[] = { "total", "totals", "total:", "grand total", "sum", NULL };

  if (*lu_record_get (record, self->columns[LU_COLUMN_KIND]) != '\0'
      && lu_word_find (words, lu_record_get (record, self->columns[LU_COLUMN_KIND])) < 0)
    return FALSE;
  LU_FOREACH_PTR (const char, cell, record->cells)
    if (*cell != '\0')
      return self->columns[LU_COLUMN_KIND] >= 0 && lu_word_find (words, cell) >= 0;
  return FALSE;
}

/* A piece may be called "#1". */
static gboolean
is_comment (const LuLayout *self, const LuRecord *record)
{
  return *lu_record_get (record, 0) == '#' && !record->is_open
         && (record->cells->len == 1 || self->columns[LU_COLUMN_SIDE] == 0);
}

gboolean
lu_layout_passes_over (const LuLayout *self, const LuRecord *record)
{
  return repeats_headings (self, record) || is_comment (self, record) || is_total (self, record);
}
