/* Reading the cells of one row. */
#include "io/lu-import-private.h"

#include "base/lu-text.h"

#define MAX_SHOWN_CHARACTERS 40
#define MOST_CELL_CHARACTERS 200

typedef struct
{
  const LuLayout *layout;
  const LuRecord *record;
  const LuTable *table;
} Reader;

static const char *const kind_words[LU_N_KINDS][7] = {
  { "infantry", "infantryman", "infantrymen", "foot", "inf" },
  { "cavalry", "cavalryman", "cavalrymen", "horse", "cav" },
  { "gun", "guns", "artillery", "cannon" },
};

/* An apostrophe keeps a spreadsheet from taking the cell for a formula. */
static const char *
get_cell (const Reader *reader, LuColumn column)
{
  const char *cell = lu_record_get (reader->record, reader->layout->columns[column]);

  return cell[0] == '\'' && cell[1] != '\0' && strchr ("=+-@", cell[1]) != NULL ? cell + 1 : cell;
}

static gboolean
is_missing (const char *cell)
{
  static const char *const words[] = { "", "-", "–", "—", "n/a", "na", "null", NULL };

  return lu_word_find (words, cell) >= 0;
}

static gboolean
is_called (const char *cell, const char *name)
{
  g_autofree char *a = lu_name_fold (cell);
  g_autofree char *b = lu_name_fold (name);

  return g_str_equal (a, b);
}

static gboolean
read_side (const Reader *reader, int *side, GError **error)
{
  const char *cell = get_cell (reader, LU_COLUMN_SIDE);
  const char *colours[] = { _ ("Red"), _ ("Blue") };
  gboolean fits[LU_N_SIDES];

  for (LuSide each = 0; each < LU_N_SIDES; each++)
    fits[each] = is_called (cell, lu_table_get_side_name (reader->table, each))
                 || is_called (cell, lu_side_words[each]) || is_called (cell, colours[each]);
  *side = fits[LU_SIDE_RED] ? LU_SIDE_RED : fits[LU_SIDE_BLUE] ? LU_SIDE_BLUE : LU_NOT_GIVEN;
  if (fits[LU_SIDE_RED] && fits[LU_SIDE_BLUE])
    return LU_FAIL (error, LU_ERROR_NAME, _ ("“%s” could be either side; rename one of them"),
                    cell);
  return *side != LU_NOT_GIVEN || *cell == '\0'
         || LU_FAIL (error, LU_ERROR_NAME, _ ("“%s” is not a side; they are “%s” and “%s”"), cell,
                     lu_table_get_side_name (reader->table, LU_SIDE_RED),
                     lu_table_get_side_name (reader->table, LU_SIDE_BLUE));
}

static gboolean
read_kind (const Reader *reader, int *kind, GError **error)
{
  const char *cell = get_cell (reader, LU_COLUMN_KIND);
  const char *labels[] = { _ ("Infantry"), _ ("Cavalry"), _ ("Gun") };

  *kind = LU_NOT_GIVEN;
  for (int each = 0; each < LU_N_KINDS; each++)
    if (lu_word_find (kind_words[each], cell) >= 0 || is_called (cell, labels[each]))
      *kind = each;
  return *kind != LU_NOT_GIVEN || *cell == '\0'
         || LU_FAIL (error, LU_ERROR_NAME,
                     _ ("“%s” is not a kind; they are “infantry”, “cavalry” and “gun”"), cell);
}

/* With either decimal mark. */
static gboolean
parse_real (const char *cell, double *value)
{
  g_autoptr (GString) text = g_string_new (cell);

  g_string_replace (text, ",", ".", 0);
  return lu_real_parse (text->str, value);
}

/* Whether it has a mark that could be for thousands as well as for decimals. */
static gboolean
is_grouped (const char *cell, char mark)
{
  const char *at = strchr (cell, mark);
  const char *whole = cell + strspn (cell, "+-−–");
  gsize digits = strspn (whole, "0123456789");

  return at == whole + digits && digits >= 1 && digits <= 3 && *whole != '0'
         && strspn (at + 1, "0123456789") == 3;
}

static gboolean
read_count (const Reader *reader, int *count, GError **error)
{
  const char *cell = get_cell (reader, LU_COLUMN_COUNT);
  double value = LU_NOT_GIVEN;

  if (!is_missing (cell)
      && (is_grouped (cell, '.') || is_grouped (cell, ',') || !parse_real (cell, &value)
          || value < 0 || value > LU_MAX_PIECES || value != floor (value)))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("The count “%s” is not a plain whole number, up to %d"), cell,
                    LU_MAX_PIECES);
  *count = (int) value;
  return TRUE;
}

static gboolean
read_facing (const Reader *reader, LuHeading *facing, GError **error)
{
  const char *cell = get_cell (reader, LU_COLUMN_FACING);
  g_autofree char *number =
      g_strchomp (g_strndup (cell, strlen (cell) - (g_str_has_suffix (cell, "°") ? 2 : 0)));
  double degrees = 0;

  if (!is_missing (cell) && !parse_real (number, &degrees))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The facing “%s” is not a number of degrees"), cell);
  *facing = !is_missing (cell)
                ? lu_heading_add (0, (LuHeading) lround (fmod (degrees, 360) * LU_DEGREE))
                : LU_NOT_GIVEN;
  return TRUE;
}

/* As an order would have it, where a spreadsheet spells it otherwise. */
static char *
dup_respelt (const Reader *reader, const char *cell)
{
  double value = 0;

  if (strpbrk (cell, "eE") != NULL && parse_real (cell, &value))
    return g_ascii_formatd (g_malloc (G_ASCII_DTOSTR_BUF_SIZE), G_ASCII_DTOSTR_BUF_SIZE, "%.6f",
                            value);
  if (reader->layout->decimal == ',' && is_grouped (cell, ','))
    return g_strdelimit (g_strdup (cell), ",", '.');
  return g_strdup (cell);
}

static gboolean
is_bare (const char *text, LuLength inches)
{
  LuLength centimetres = inches;

  lu_length_parse (text, LU_UNIT_CENTIMETRE, &centimetres, NULL);
  return centimetres != inches;
}

static gboolean
read_length (const Reader *reader, LuColumn column, LuLength *length, GError **error)
{
  const char *cell = get_cell (reader, column);
  const char *unit = reader->layout->units[column];
  g_autofree char *text = dup_respelt (reader, cell);
  g_autofree char *whole =
      g_strconcat (text, unit != NULL ? unit : lu_unit_words[reader->table->unit], NULL);

  if (reader->layout->decimal == ',' && is_grouped (cell, '.'))
    return LU_FAIL (
        error, LU_ERROR_SYNTAX,
        _ ("The point in “%s” could mark thousands or decimals: leave it out, or use a comma"),
        cell);
  return lu_length_parse (text, LU_UNIT_INCH, length, error)
         && (!is_bare (text, *length) || lu_length_parse (whole, LU_UNIT_INCH, length, error));
}

static gboolean
read_place (const Reader *reader, LuPoint *at, GError **error)
{
  gboolean has_x = !is_missing (get_cell (reader, LU_COLUMN_X));
  gboolean has_y = !is_missing (get_cell (reader, LU_COLUMN_Y));

  *at = LU_NOWHERE;
  if (has_x != has_y)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("A position needs both x and y, not just “%s”"),
                    get_cell (reader, has_x ? LU_COLUMN_X : LU_COLUMN_Y));
  return !has_x
         || (read_length (reader, LU_COLUMN_X, &at->x, error)
             && read_length (reader, LU_COLUMN_Y, &at->y, error));
}

static const char *
get_name (const Reader *reader, LuColumn column)
{
  return *get_cell (reader, column) != '\0' ? get_cell (reader, column) : NULL;
}

static gboolean
check_cell (const char *cell, GError **error)
{
  g_autofree char *start = NULL;

  if (strchr (cell, '\n') == NULL && g_utf8_strlen (cell, -1) <= MOST_CELL_CHARACTERS)
    return TRUE;
  start = lu_text_shorten (cell, MAX_SHOWN_CHARACTERS);
  start[strcspn (start, "\n")] = '\0';
  if (strchr (cell, '\n') != NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The cell that begins “%s” runs on to another line"),
                    start);
  return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is longer than %d characters"), start,
                  MOST_CELL_CHARACTERS);
}

/* A stray separator shifts cells into the wrong columns, and a stray quote swallows whole rows. */
static gboolean
check_shape (const Reader *reader, GError **error)
{
  const LuRecord *record = reader->record;
  g_autofree char *last = NULL;

  if (record->is_open)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("A quotation mark is never closed"));
  for (LuColumn column = 0; column < LU_N_COLUMNS; column++)
    if (!check_cell (get_cell (reader, column), error))
      return FALSE;
  if (record->cells->len <= reader->layout->headings->cells->len)
    return TRUE;
  last =
      lu_text_shorten (lu_record_get (record, (int) record->cells->len - 1), MAX_SHOWN_CHARACTERS);
  return LU_FAIL (error, LU_ERROR_SYNTAX,
                  _ ("“%s” is under no heading; give it one, or put quotes round any cell that "
                     "has “%c” in it"),
                  last, reader->layout->separator);
}

gboolean
lu_row_read (LuRow *self,
             const LuLayout *layout,
             const LuRecord *record,
             const LuTable *table,
             GError **error)
{
  Reader reader = { layout, record, table };

  self->name = get_name (&reader, LU_COLUMN_NAME);
  self->body = get_name (&reader, LU_COLUMN_BODY);
  self->command = get_name (&reader, LU_COLUMN_COMMAND);
  return check_shape (&reader, error) && read_side (&reader, &self->side, error)
         && read_kind (&reader, &self->kind, error) && read_count (&reader, &self->count, error)
         && read_place (&reader, &self->at, error) && read_facing (&reader, &self->facing, error);
}
