#include "io/lu-cells.h"

#include "io/lu-decode.h"

#include <csv.h>

#define ZERO_WIDTH_SPACE 0x200b

typedef struct
{
  GArray *records;
  LuRecord record; /* being read */
  int line;
} Splitter;

/* A zip archive, or the older container of Microsoft Office. */
static gboolean
is_workbook (const GString *bytes)
{
  return g_str_has_prefix (bytes->str, "PK\x03\x04")
         || g_str_has_prefix (bytes->str, "\xd0\xcf\x11\xe0");
}

static char *
dup_with_line_feeds (const char *text)
{
  GString *lines = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    if (*at != '\r' || at[1] != '\n')
      g_string_append_c (lines, *at == '\r' ? '\n' : *at);
  return g_string_free (g_string_append_c (lines, '\n'), FALSE);
}

char *
lu_cells_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GString) raw =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autofree char *text = NULL;

  if (is_workbook (raw))
    {
      lu_set_error (error, LU_ERROR_SYNTAX,
                    _ ("This is a spreadsheet’s own kind of file; save the sheet as CSV"));
      return NULL;
    }
  if (!lu_check_text_size (raw->len, error) || (lu_is_utf16 (raw) && !lu_decode_utf16 (raw, error)))
    return NULL;

  text = lu_decode (raw->str, raw->len);
  if (text != NULL)
    return dup_with_line_feeds (text);
  lu_set_error (error, LU_ERROR_SYNTAX, _ ("This is not text; save the sheet as CSV in UTF-8"));
  return NULL;
}

const char *
lu_record_get (const LuRecord *self, int column)
{
  return column >= 0 && (guint) column < self->cells->len ? self->cells->pdata[column] : "";
}

/* Spaces that look alike in a spreadsheet are made alike: each run is one plain space. */
static char *
dup_tidy (const char *text, gsize length)
{
  g_autoptr (GString) cell = g_string_new (NULL);

  for (const char *at = text; at < text + length; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == '\n' || !(g_unichar_isspace (c) || c == ZERO_WIDTH_SPACE))
        g_string_append_unichar (cell, c);
      else if (c != ZERO_WIDTH_SPACE && cell->len > 0 && cell->str[cell->len - 1] != ' ')
        g_string_append_c (cell, ' ');
    }
  return g_strdup (g_strstrip (cell->str));
}

static void
on_cell (void *text, size_t length, void *data)
{
  Splitter *splitter = data;

  g_ptr_array_add (splitter->record.cells, dup_tidy (length > 0 ? text : "", length));
}

static void
on_row (int terminator, void *data)
{
  Splitter *splitter = data;
  GPtrArray *cells = splitter->record.cells;

  while (cells->len > 0 && *(char *) cells->pdata[cells->len - 1] == '\0')
    g_ptr_array_set_size (cells, (int) cells->len - 1);

  /* The text ends with a line feed, so only quotes can carry a row past it. */
  splitter->record.is_open = terminator != '\n';
  if (cells->len > 0)
    {
      g_array_append_val (splitter->records, splitter->record);
      splitter->record.cells = g_ptr_array_new_with_free_func (g_free);
    }
  splitter->record.line = splitter->line + 1;
}

static void
clear_record (gpointer record)
{
  g_ptr_array_unref (((LuRecord *) record)->cells);
}

/* Not strict, so that the sign for inches may stand in a cell that has no quotes. */
GArray *
lu_cells_split (const char *text, char separator, guint most)
{
  Splitter splitter = { lu_array_new_clearing (sizeof (LuRecord), clear_record),
                        { 1, g_ptr_array_new_with_free_func (g_free) },
                        1 };
  struct csv_parser parser;

  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, separator);
  for (const char *end; splitter.records->len < most && (end = strchr (text, '\n')) != NULL;
       text = end + 1, splitter.line++)
    csv_parse (&parser, text, end + 1 - text, on_cell, on_row, &splitter);
  csv_fini (&parser, on_cell, on_row, &splitter);
  csv_free (&parser);
  clear_record (&splitter.record);
  return splitter.records;
}
