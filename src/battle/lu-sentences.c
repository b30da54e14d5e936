/* Cutting an entry's events into runs, each of which gets a sentence. */
#include "battle/lu-sentences.h"

const char *
lu_run_get_side_name (const LuRun *run)
{
  return lu_table_get_side_name (run->table, run->first->side);
}

const LuEvent *
lu_run_find_event (const LuRun *run, LuEventType type, const char *piece)
{
  LU_FOREACH (const LuEvent, event, run->events)
    if (event->type == type && (piece == NULL || event->piece == piece))
      return event;
  return NULL;
}

gboolean
lu_run_is_last (const LuRun *run)
{
  LU_FOREACH (const LuEvent, event, run->events)
    if (event > run->first && event->type == run->first->type)
      return FALSE;
  return TRUE;
}

gboolean
lu_event_befalls_gun (const LuEvent *event, const LuTable *table)
{
  const LuPiece *piece = lu_table_find (table, event->piece);

  return piece != NULL && lu_piece_is_gun (piece);
}

static gboolean
are_alike (const LuTable *table, const LuEvent *a, const LuEvent *b)
{
  if (a->type != b->type || a->piece == NULL)
    return a->type == b->type
           && (a->type == LU_EVENT_NUMBER || a->type == LU_EVENT_CARD
               || a->type == LU_EVENT_CHANCE);
  if (a->type == LU_EVENT_DEED && a->deed != b->deed)
    return FALSE;
  if (a->type == LU_EVENT_STATE
      && (a->change.state != b->change.state || a->change.cause != b->change.cause))
    return FALSE;
  return a->text == b->text && a->side == b->side
         && (a->type == LU_EVENT_PUT || a->type == LU_EVENT_PLACE || a->type >= LU_EVENT_BODY
             || (!lu_event_befalls_gun (a, table) && !lu_event_befalls_gun (b, table)));
}

static char *
tell_run (LuRun *run)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autofree char *who = NULL;
  char *sentence;

  for (const LuEvent *event = run->first; event < run->first + run->count; event++)
    {
      const LuPiece *piece = event->piece != NULL ? lu_table_find (run->table, event->piece) : NULL;

      if (piece != NULL)
        lu_pieces_add (pieces, piece);
      if (event->type == LU_EVENT_MOVE)
        run->longest = MAX (run->longest, event->string);
    }

  /* The pieces of a line that has been struck out may be on no table. */
  if (pieces->len > 0)
    who = lu_account_of_pieces (run->table, pieces);
  else if (run->count > 1)
    who = g_strdup_printf (ngettext ("%d piece", "%d pieces", run->count), run->count);
  run->who = who != NULL ? who : run->first->piece;
  if (run->first->type >= LU_EVENT_IDEA)
    return lu_run_tell_exercise (run);
  sentence = lu_run_tell_pieces (run);
  if (sentence == NULL)
    sentence = lu_run_tell_game (run);
  return sentence != NULL ? sentence : lu_run_tell_combat (run);
}

char *
lu_account_of_events (const LuBook *book, const LuTable *table, GArray *events)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < events->len;)
    {
      LuRun run = { book, table, events, &g_array_index (events, LuEvent, i), 1 };
      g_autofree char *sentence = NULL;

      while (i + run.count < events->len && are_alike (table, run.first, run.first + run.count))
        run.count++;
      sentence = tell_run (&run);
      if (sentence != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
      i += run.count;
    }
  return g_string_free (text, FALSE);
}
