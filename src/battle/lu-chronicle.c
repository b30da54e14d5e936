#include "battle/lu-chronicle.h"

const char *const lu_mishap_words[] = { "killed", "taken", "freed", "rearmed", "walked-off", NULL };

static const LuMishapKind mishap_kinds[LU_N_STATES] = {
  [LU_STATE_ARMED] = LU_MISHAP_REARMED,  [LU_STATE_FREED] = LU_MISHAP_FREED,
  [LU_STATE_PRISONER] = LU_MISHAP_TAKEN, [LU_STATE_RETIRED] = LU_MISHAP_WALKED_OFF,
  [LU_STATE_DEAD] = LU_MISHAP_KILLED,
};

typedef struct
{
  LuMishap mishap;
  LuEventType type;
  LuState before;
} Booking;

typedef struct
{
  LuChronicle *chronicle;
  LuChapter *chapter;
  gboolean eventful; /* something has been done in it */
  GArray *bookings;
} Clerk;

static gboolean
is_deed (const LuEvent *event)
{
  return event->piece != NULL || event->type == LU_EVENT_MELEE || event->type == LU_EVENT_AWARD
         || event->type == LU_EVENT_NUMBER || event->type == LU_EVENT_DRAW
         || event->type == LU_EVENT_RECKONING;
}

static gboolean
has_event (const LuLine *line, LuEventType type)
{
  LU_FOREACH (const LuEvent, event, line->entry->events)
    if (event->type == type)
      return TRUE;
  return FALSE;
}

/* Takes back the last such booking of @piece, and returns the state that it had before. */
static LuState
take_back (Clerk *clerk, const LuPiece *piece, LuEventType type, LuState state)
{
  for (guint i = clerk->bookings->len; i-- > 0;)
    {
      Booking booking = g_array_index (clerk->bookings, Booking, i);

      if (booking.mishap.piece == piece && booking.type == type)
        {
          g_array_remove_index (clerk->bookings, i);
          return booking.before;
        }
    }
  return state;
}

static void
book (Clerk *clerk, const LuEvent *event, const LuPiece *was)
{
  const LuPiece *piece = lu_table_get (clerk->chronicle->battle->table, was->id);
  gboolean changes_state = event->type == LU_EVENT_STATE;
  gboolean corrects = event->change.cause == LU_CAUSE_CORRECTION;
  Booking booking = { { changes_state ? mishap_kinds[event->change.state] : LU_MISHAP_TAKEN,
                        event->change.cause, piece,
                        lu_piece_is_gun (piece) ? was->side : piece->side, clerk->chapter->move,
                        clerk->chapter->side },
                      event->type,
                      was->state };

  if (piece->state == LU_STATE_REMOVED
      || (changes_state ? event->change.state == was->state : event->side == was->side))
    return;
  if (corrects)
    booking.before = take_back (clerk, piece, event->type, was->state);
  if (changes_state
          ? event->change.state != booking.before && event->change.state != LU_STATE_REMOVED
          : !corrects)
    g_array_append_val (clerk->bookings, booking);
}

static void
open_chapter (Clerk *clerk, const LuTable *table)
{
  clerk->chapter = lu_chapter_new (table);
  clerk->eventful = FALSE;
  g_ptr_array_add (clerk->chronicle->chapters, clerk->chapter);
}

static gboolean
is_idle (const Clerk *clerk)
{
  return clerk->chapter->kind == LU_CHAPTER_MOVE && !clerk->eventful
         && clerk->chapter->upheld->len + clerk->chapter->overruled->len == 0;
}

static void
take_event (Clerk *clerk, const LuEvent *event)
{
  GPtrArray *chapters = clerk->chronicle->chapters;
  const LuPiece *piece =
      event->piece != NULL ? lu_table_find (clerk->chapter->table, event->piece) : NULL;
  LuPiece was = piece != NULL ? *piece : (LuPiece){ 0 };

  /* A note or a photograph from before anything is done is about the move just ended. */
  if (is_idle (clerk) && (event->type == LU_EVENT_NOTE || event->type == LU_EVENT_PHOTO))
    {
      lu_chapter_take (chapters->pdata[chapters->len - 2], event);
      return;
    }
  if (!lu_chapter_take (clerk->chapter, event))
    return;
  clerk->eventful |= is_deed (event);
  if (event->type == LU_EVENT_STATE || event->type == LU_EVENT_HOLDER)
    book (clerk, event, &was);
  if (event->type == LU_EVENT_TURN && clerk->chapter->kind != LU_CHAPTER_CLOSE)
    open_chapter (clerk, clerk->chapter->table);
}

static void
take_line (Clerk *clerk, const LuLine *line)
{
  if (has_event (line, LU_EVENT_RESULT))
    {
      GPtrArray *chapters = clerk->chronicle->chapters;

      if (is_idle (clerk))
        {
          const LuChapter *last = chapters->pdata[chapters->len - 2];

          clerk->chapter->move = last->move;
          clerk->chapter->side = last->side;
        }
      else
        open_chapter (clerk, clerk->chapter->table);
      clerk->chapter->kind = LU_CHAPTER_CLOSE;
    }
  lu_chapter_begin_line (clerk->chapter, line);
  LU_FOREACH (const LuEvent, event, line->entry->events)
    take_event (clerk, event);
}

LuChronicle *
lu_chronicle_new (const LuBattle *battle)
{
  LuChronicle *self = g_new (LuChronicle, 1);
  g_autoptr (LuTable) start = lu_battle_dup_start (battle);
  g_autoptr (GArray) bookings = lu_array_new (Booking);
  Clerk clerk = { self, .bookings = bookings };

  *self = (LuChronicle){ battle, g_ptr_array_new_with_free_func ((GDestroyNotify) lu_chapter_free),
                         lu_array_new (LuMishap) };
  open_chapter (&clerk, start);
  LU_FOREACH (const LuLine, line, battle->lines)
    if (!line->struck)
      take_line (&clerk, line);
  if (is_idle (&clerk))
    g_ptr_array_set_size (self->chapters, (int) self->chapters->len - 1);

  LU_FOREACH_PTR (LuChapter, chapter, self->chapters)
    {
      lu_table_share_country (chapter->table, battle->table);
      chapter->table->unit = battle->table->unit;
    }
  LU_FOREACH (const Booking, booking, bookings)
    g_array_append_val (self->mishaps, booking->mishap);
  return self;
}

void
lu_chronicle_free (LuChronicle *self)
{
  g_ptr_array_unref (self->chapters);
  g_array_unref (self->mishaps);
  g_free (self);
}
