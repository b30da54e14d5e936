#include "battle/lu-battle.h"

LuBattle *
lu_battle_new (const LuBook *book, guint64 seed)
{
  LuBattle *self = g_new0 (LuBattle, 1);

  self->book = book;
  self->seed = seed;
  for (guint set = 0; set < LU_N_NUMBER_SETS; set++)
    for (const LuNumberSpec *spec = lu_book_get_numbers (book, set); spec->name != NULL; spec++)
      lu_numbers_set (&self->numbers, spec->name, lu_book_get_standard (book, spec));
  self->journal = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_entry_free);
  self->live = g_ptr_array_new ();
  self->lines = lu_array_new (LuLine);
  self->table = lu_battle_dup_start (self);
  return self;
}

LuBattle *
lu_battle_copy (const LuBattle *self)
{
  return lu_battle_copy_until (self, self->cursor);
}

LuBattle *
lu_battle_copy_until (const LuBattle *self, guint cursor)
{
  LuBattle *copy = lu_battle_new (self->book, self->seed);

  lu_numbers_unref (copy->numbers);
  copy->numbers = lu_numbers_ref (self->numbers);
  copy->base = self->base;
  copy->clock = self->clock;
  for (guint i = 0; i < cursor; i++)
    lu_battle_restore (copy, lu_entry_copy (self->live->pdata[i]), NULL);
  lu_battle_seek (copy, cursor);
  lu_table_share_country (copy->table, self->table);
  return copy;
}

void
lu_battle_free (LuBattle *self)
{
  lu_numbers_unref (self->numbers);
  g_ptr_array_unref (self->journal);
  g_ptr_array_unref (self->live);
  g_array_unref (self->lines);
  lu_table_free (self->table);
  g_free (self);
}

LuTable *
lu_battle_dup_start (const LuBattle *self)
{
  LuTable *table = lu_table_new ();

  lu_event_apply (&(LuEvent){ LU_EVENT_FLOOR, .at = lu_point_from_vec (self->book->floor) }, table);
  table->unit = self->book->unit;
  table->numbers = lu_numbers_ref (self->numbers);
  lu_numbers_read (table->numbers, lu_figure_numbers, &table->figures);
  return table;
}

const LuLine *
lu_battle_find_line (const LuBattle *self, int number)
{
  const LuEntry *entry =
      number >= 1 && (guint) number <= self->cursor ? self->live->pdata[number - 1] : NULL;

  if (entry != NULL && entry->action == LU_ACTION_AMEND)
    number = entry->target;
  for (guint i = self->lines->len; i-- > 0;)
    if (g_array_index (self->lines, LuLine, i).number == number)
      return &g_array_index (self->lines, LuLine, i);
  return NULL;
}

static void
weave (LuBattle *self, const LuEntry *entry)
{
  LuLine fresh = { entry->number, entry,
                   .mended_by = entry->action != LU_ACTION_APPEND ? entry->number : 0 };
  LuLine *line = entry->action != LU_ACTION_APPEND
                     ? (LuLine *) lu_battle_find_line (self, entry->target)
                     : NULL;

  if (line == NULL)
    g_array_append_val (self->lines, fresh);
  else if (entry->action == LU_ACTION_INSERT)
    g_array_insert_val (self->lines, line - &g_array_index (self->lines, LuLine, 0), fresh);
  else if (entry->action == LU_ACTION_AMEND)
    {
      fresh.number = line->number;
      *line = fresh;
    }
  else if (entry->action == LU_ACTION_STRIKE)
    {
      line->struck = TRUE;
      line->mended_by = entry->number;
    }
  else
    line->verdict = entry->action == LU_ACTION_UPHOLD ? LU_VERDICT_UPHELD : LU_VERDICT_DISMISSED;
}

/* An event that an amendment has made impossible is passed over; lu-conflicts.h tells of it. */
static void
play (const LuLine *line, LuTable *table)
{
  if (line->struck)
    return;
  LU_FOREACH (const LuEvent, event, line->entry->events)
    lu_event_apply (event, table);
}

static void
date_and_play (LuLine *line, LuTable *table)
{
  line->move = table->move;
  line->to_move = table->to_move;
  play (line, table);
}

LuTable *
lu_battle_dup_table_before (const LuBattle *self, const LuLine *line)
{
  LuTable *table = lu_battle_dup_start (self);

  LU_FOREACH (const LuLine, earlier, self->lines)
    {
      if (earlier == line)
        break;
      play (earlier, table);
    }
  lu_table_share_country (table, self->table);
  return table;
}

void
lu_battle_seek (LuBattle *self, guint cursor)
{
  g_autoptr (LuTable) old = self->table;

  g_array_set_size (self->lines, 0);
  self->cursor = cursor;
  for (guint i = 0; i < cursor; i++)
    weave (self, self->live->pdata[i]);

  self->table = lu_battle_dup_start (self);
  LU_FOREACH (LuLine, line, self->lines)
    date_and_play (line, self->table);
  lu_table_share_country (self->table, old);
}

static gboolean
makes_line (const LuBattle *self, int number)
{
  const LuEntry *entry =
      number >= 1 && (guint) number <= self->live->len ? self->live->pdata[number - 1] : NULL;

  return entry != NULL && (entry->action == LU_ACTION_APPEND || entry->action == LU_ACTION_INSERT);
}

static guint
count_events (const LuEntry *entry)
{
  return entry->events->len + entry->faults->len;
}

gboolean
lu_battle_check_room (const LuBattle *self, const LuEntry *entry, GError **error)
{
  if (self->journal->len >= LU_MAX_ENTRIES)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A log can have at most %d entries"),
                    LU_MAX_ENTRIES);
  return self->n_events + count_events (entry) <= LU_MAX_EVENTS
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A log can have at most %d events"),
                     LU_MAX_EVENTS);
}

static gboolean
check_place (const LuBattle *self, const LuEntry *entry, GError **error)
{
  if (entry->number != (int) self->live->len + 1)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Entry %d stands where entry %u should"),
                    entry->number, self->live->len + 1);
  return entry->action == LU_ACTION_APPEND || makes_line (self, entry->target)
         || LU_FAIL (error, LU_ERROR_SYNTAX,
                     _ ("Entry %d acts on entry %d, which is not before it"), entry->number,
                     entry->target);
}

static void
enrol (LuBattle *self, LuEntry *entry)
{
  self->n_events += count_events (entry);
  g_ptr_array_add (self->journal, entry);
  if (!entry->discarded)
    g_ptr_array_add (self->live, entry);
}

gboolean
lu_battle_restore (LuBattle *self, LuEntry *entry, GError **error)
{
  if (!lu_battle_check_room (self, entry, error)
      || (!entry->discarded && !check_place (self, entry, error)))
    {
      lu_entry_free (entry);
      return FALSE;
    }
  enrol (self, entry);
  return TRUE;
}

void
lu_battle_add (LuBattle *self, LuEntry *entry)
{
  for (guint i = self->cursor; i < self->live->len; i++)
    ((LuEntry *) self->live->pdata[i])->discarded = TRUE;
  g_ptr_array_set_size (self->live, (int) self->cursor);

  entry->number = (int) ++self->cursor;
  enrol (self, entry);

  if (entry->action != LU_ACTION_APPEND)
    {
      lu_battle_seek (self, self->cursor);
      return;
    }
  weave (self, entry);
  date_and_play (&g_array_index (self->lines, LuLine, self->lines->len - 1), self->table);
}
