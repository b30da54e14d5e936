#include "io/lu-import-private.h"

#include "base/lu-text.h"
#include "orders/lu-phrase.h"

/* Inches to the point that a piece is made to face. */
#define FACING_REACH 100

/* Each is an order, which is judged against the whole table. */
#define MOST_ROWS_READ 2000
#define MOST_ROWS_BY_PIECES 10000000

/* One order for all the rows that name the same body, or the same command. */
typedef struct
{
  GString *order;
  int line;
} Group;

typedef struct
{
  LuImport *import;
  LuTable *table;      /* the battle's, with the names that earlier rows have added */
  GHashTable *seen;    /* folded name to its line */
  GHashTable *numbers; /* stem to the last number given to a nameless piece */
  GHashTable *index;   /* key to its place in the groups, from 1 */
  GArray *groups;
  gboolean of_map; /* so a row is one body, and its count is its strength */
  int line;
} Writer;

static void
take_order (Writer *writer, GString *order, int line)
{
  g_ptr_array_add (writer->import->orders, g_string_free (order, FALSE));
  g_array_append_val (writer->import->lines, line);
}

/* Not rounded as a gesture's is, since a sixteenth of an inch may have been meant. */
static void
add_point (GString *order, const char *keyword, LuPoint point, LuUnit unit)
{
  g_autofree char *x = lu_length_to_string (point.x, unit);
  g_autofree char *y = lu_length_to_string (point.y, unit);

  g_string_append_printf (order, " %s %s %s", keyword, x, y);
}

static void
add_place (GString *order, const char *keyword, const LuRow *row, LuUnit unit)
{
  LuVec ahead = lu_vec_scale (lu_vec_from_heading (row->facing), FACING_REACH);

  if (!lu_point_exists (row->at))
    return;
  add_point (order, keyword, row->at, unit);
  if (row->facing != LU_NOT_GIVEN)
    add_point (order, "facing", lu_point_add (row->at, lu_point_from_vec (ahead)), unit);
}

/* The sides are kept apart, so that a name that both use is blamed on the right row. */
static void
join (Writer *writer, const char *verb, const char *title, const LuRow *row)
{
  g_autofree char *folded = lu_name_fold (title);
  g_autofree char *key = g_strdup_printf ("%s %d %s", verb, row->side, folded);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (writer->index, key));

  if (place == 0)
    {
      Group group = { g_string_new (verb), writer->line };

      lu_phrase_add_name (group.order, title);
      place = g_array_append_val (writer->groups, group)->len;
      g_hash_table_insert (writer->index, g_steal_pointer (&key), GUINT_TO_POINTER (place));
    }
  lu_phrase_add_name (g_array_index (writer->groups, Group, place - 1).order, row->name);
}

static char *
dup_next_name (Writer *writer, const char *stem)
{
  int number = GPOINTER_TO_INT (g_hash_table_lookup (writer->numbers, stem));
  char *name = NULL;

  while (name == NULL || lu_table_has_name (writer->table, name))
    {
      g_free (name);
      name = g_strdup_printf ("%s%d", stem, ++number);
    }
  g_hash_table_insert (writer->numbers, g_strdup (stem), GINT_TO_POINTER (number));
  return name;
}

static int
count_pieces (const Writer *writer, const LuRow *row)
{
  return writer->of_map ? 1 : MAX (row->count, 1);
}

static char *
dup_free_name (Writer *writer, const LuRow *row)
{
  g_autofree char *stem = row->body != NULL ? g_strdup (row->body)
                                            : g_strconcat (lu_side_words[row->side], "-",
                                                           lu_kind_words[row->kind], NULL);

  return row->count > 1 ? lu_phrase_dup_free_name (writer->table, stem, row->kind, row->count)
                        : dup_next_name (writer, stem);
}

static void
enrol (Writer *writer, const LuRow *row)
{
  int count = count_pieces (writer, row);

  for (int i = 1; i <= count; i++)
    {
      g_autofree char *name =
          count > 1 ? g_strdup_printf ("%s%d", row->name, i) : g_strdup (row->name);

      lu_event_apply (&(LuEvent){ LU_EVENT_PUT, g_intern_string (name),
                                  count > 1 ? g_intern_string (row->name) : NULL, row->at,
                                  .side = row->side, .kind = row->kind },
                      writer->table);
      writer->import->added++;
    }
}

static gboolean
check_new (const Writer *writer, const LuRow *row, GError **error)
{
  if (writer->table->pieces->len + count_pieces (writer, row) > LU_MAX_PIECES)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A battle can have at most %d pieces"),
                    LU_MAX_PIECES);
  if (row->side != LU_NOT_GIVEN && row->kind != LU_NOT_GIVEN)
    return TRUE;
  if (row->name == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The row needs a side and a kind, or a name"));
  return LU_FAIL (
      error, LU_ERROR_NAME,
      _ ("There is no piece or body called “%s”, and a new one needs a side and a kind"),
      row->name);
}

static void
put (Writer *writer, const LuRow *row)
{
  GString *order = g_string_new (NULL);

  g_string_printf (order, "put %s %s", lu_side_words[row->side], lu_kind_words[row->kind]);
  lu_phrase_add_name (order, row->name);
  if (row->count > (writer->of_map ? 0 : 1))
    g_string_append_printf (order, " %d", row->count);
  add_place (order, "at", row, writer->table->unit);
  take_order (writer, order, writer->line);
  enrol (writer, row);
}

static GPtrArray *
list_on_field (const LuTable *table, const char *name)
{
  const LuPiece *one = lu_table_find (table, name);
  GPtrArray *pieces = one != NULL ? g_ptr_array_new () : lu_table_list_body (table, name);

  if (one != NULL)
    lu_pieces_add (pieces, one);
  for (guint i = pieces->len; i-- > 0;)
    if (!lu_piece_is_on_field (pieces->pdata[i]))
      g_ptr_array_remove_index (pieces, i);
  return pieces;
}

/* A name that is taken by someone else must not move him. */
static gboolean
check_known (GPtrArray *pieces, const LuRow *row, GError **error)
{
  gboolean has_kind = row->kind == LU_NOT_GIVEN;

  if (pieces->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is no longer on the field"), row->name);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      has_kind |= (int) piece->kind == row->kind;
      if (row->side != LU_NOT_GIVEN && (int) piece->side != row->side)
        return LU_FAIL (error, LU_ERROR_NAME, _ ("The other side already has a “%s”"), row->name);
    }
  if (!has_kind)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("There is already a “%s”, of another kind"),
                    row->name);
  return row->count == LU_NOT_GIVEN || row->count == (int) pieces->len
         || LU_FAIL (error, LU_ERROR_NAME,
                     _ ("There is already a “%s”, whose count is %u and not %d"), row->name,
                     pieces->len, row->count);
}

static guint
count_mirrored (GPtrArray *pieces)
{
  guint count = 0;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    count += lu_piece_is_mirrored (piece);
  return count;
}

static gboolean
relocate (Writer *writer, LuRow *row, GError **error)
{
  g_autoptr (GPtrArray) pieces = list_on_field (writer->table, row->name);
  guint mirrored = count_mirrored (pieces);
  GString *order;

  if (!check_known (pieces, row, error))
    return FALSE;
  row->side = (int) ((const LuPiece *) pieces->pdata[0])->side;
  if (!lu_point_exists (row->at) && row->facing != LU_NOT_GIVEN && mirrored == pieces->len)
    row->at = lu_pieces_middle (pieces);
  writer->import->changed += lu_point_exists (row->at) || row->body != NULL || row->command != NULL;
  if (!lu_point_exists (row->at))
    return TRUE;

  order = g_string_new (mirrored > 0 ? "correct" : "place");
  lu_phrase_add_name (order, row->name);
  add_place (order, mirrored > 0 ? "to" : "at", row, writer->table->unit);
  take_order (writer, order, writer->line);

  /* A later row may name one of a body's men, or the body of a man. */
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (mirrored == 0)
      lu_event_apply (&(LuEvent){ LU_EVENT_PLACE, piece->name, .at = row->at }, writer->table);
  return TRUE;
}

static gboolean
check_unseen (Writer *writer, const char *name, GError **error)
{
  char *folded = lu_name_fold (name);
  int earlier = GPOINTER_TO_INT (g_hash_table_lookup (writer->seen, folded));

  g_hash_table_insert (writer->seen, folded, GINT_TO_POINTER (writer->line));
  return earlier == 0
         || LU_FAIL (error, LU_ERROR_NAME,
                     _ ("“%s” is on line %d too; a name that men share goes in the column “body”"),
                     name, earlier);
}

static gboolean
write_row (Writer *writer, LuRow row, GError **error)
{
  gboolean known = row.name != NULL && lu_table_has_name (writer->table, row.name);
  guint most = MIN (MOST_ROWS_READ, MOST_ROWS_BY_PIECES / (writer->table->pieces->len + 1));
  g_autofree char *free_name = NULL;

  if (row.count == 0 && !known)
    return TRUE;
  if (g_hash_table_size (writer->seen) >= most)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("This battle can import at most %u rows at once; the column “count” puts "
                       "many men in one"),
                    most);
  if (!known && !check_new (writer, &row, error))
    return FALSE;
  if (row.name == NULL)
    {
      free_name = dup_free_name (writer, &row);
      row.name = free_name;
    }
  if (!check_unseen (writer, row.name, error) || (known && !relocate (writer, &row, error)))
    return FALSE;

  if (!known)
    put (writer, &row);
  if (row.body != NULL)
    join (writer, "body", row.body, &row);
  if (row.command != NULL)
    join (writer, "command", row.command, &row);
  return TRUE;
}

static gboolean
write_rows (Writer *writer, const LuLayout *layout, GError **error)
{
  LU_FOREACH (const LuRecord, record, layout->records)
    if (record >= layout->first && !lu_layout_passes_over (layout, record))
      {
        LuRow row;

        writer->line = record->line;
        if (!lu_row_read (&row, layout, record, writer->table, error)
            || !write_row (writer, row, error))
          return FALSE;
      }
  return TRUE;
}

static GHashTable *
index_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* @line gets the one that is at fault. */
static gboolean
write_orders (LuImport *self,
              const LuLayout *layout,
              const LuTable *before,
              int *line,
              GError **error)
{
  g_autoptr (LuTable) table = lu_table_copy (before);
  g_autoptr (GHashTable) seen = index_new ();
  g_autoptr (GHashTable) numbers = index_new ();
  g_autoptr (GHashTable) index = index_new ();
  g_autoptr (GArray) groups = lu_array_new (Group);
  Writer writer = { self, table, seen, numbers, index, groups, lu_unit_is_of_map (table->unit) };
  gboolean written = write_rows (&writer, layout, error);

  LU_FOREACH (const Group, group, groups)
    take_order (&writer, group->order, group->line);
  *line = written ? 0 : writer.line;
  return written;
}

static gboolean
read_file (LuImport *self, GBytes *bytes, const LuTable *table, int *line, GError **error)
{
  g_autofree char *text = lu_cells_decode (bytes, error);
  g_auto (LuLayout) layout = { NULL };

  if (text == NULL || !lu_layout_init (&layout, text, error))
    {
      *line = layout.headings != NULL ? layout.headings->line : 0;
      return FALSE;
    }
  lu_layout_list_unread (&layout, self->unread);
  return write_orders (self, &layout, table, line, error)
         && (self->orders->len > 0
             || LU_FAIL (
                 error, LU_ERROR_IMPOSSIBLE,
                 _ ("No row has a new piece or a position, so there is nothing to import")));
}

LuImport *
lu_import_new (const LuBattle *battle, GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (LuImport) self = g_new0 (LuImport, 1);
  int line = 0;

  self->source = g_filename_display_name (path);
  self->orders = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->lines = lu_array_new (int);
  self->unread = g_ptr_array_new_with_free_func (g_free);
  self->cursor = battle->cursor;
  if (read_file (self, bytes, battle->table, &line, error))
    return g_steal_pointer (&self);

  if (line > 0)
    g_prefix_error (error, "%s:%d: ", self->source, line);
  else
    g_prefix_error (error, "%s: ", self->source);
  return NULL;
}

void
lu_import_free (LuImport *self)
{
  g_free (self->source);
  g_ptr_array_unref (self->orders);
  g_array_unref (self->lines);
  g_ptr_array_unref (self->unread);
  g_free (self);
}

const char *const *
lu_import_get_orders (const LuImport *self)
{
  return (const char *const *) self->orders->pdata;
}

char *
lu_import_dup_blame (const LuImport *self, guint index, const char *message)
{
  return g_strdup_printf ("%s:%d: %s", self->source, g_array_index (self->lines, int, index),
                          message);
}

GArray *
lu_import_get_faults (const LuImport *self, const LuBattle *battle, guint index)
{
  return ((const LuEntry *) battle->live->pdata[self->cursor + index])->faults;
}

static guint
count_flagged (const LuImport *self, const LuBattle *battle)
{
  guint count = 0;

  for (guint i = 0; i < self->orders->len; i++)
    count += lu_import_get_faults (self, battle, i)->len > 0;
  return count;
}

char *
lu_import_dup_summary (const LuImport *self, const LuBattle *battle)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *unread = self->unread->len > 0 ? lu_text_join (self->unread) : NULL;
  guint flagged = count_flagged (self, battle);

  if (self->added > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u piece is imported.",
                                                       "%u pieces are imported.", self->added),
                                             self->added));
  if (self->changed > 0)
    g_ptr_array_add (
        parts,
        g_strdup_printf (ngettext ("%u piece or body is brought up to date.",
                                   "%u pieces or bodies are brought up to date.", self->changed),
                         self->changed));
  if (flagged > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u row is flagged in the log.",
                                                       "%u rows are flagged in the log.", flagged),
                                             flagged));
  if (unread != NULL)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("This column was not read: %s.",
                                          "These columns were not read: %s.", self->unread->len),
                                unread));
  return g_strjoinv (" ", (char **) parts->pdata);
}
