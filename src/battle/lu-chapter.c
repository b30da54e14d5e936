#include "battle/lu-chapter.h"

#include "battle/lu-account.h"

static void
clear_firing (gpointer firing)
{
  g_array_unref (((LuFiring *) firing)->dead);
}

static void
clear_clash (gpointer data)
{
  LuClash *clash = data;

  g_array_unref (clash->dead);
  g_array_unref (clash->silenced);
}

LuChapter *
lu_chapter_new (const LuTable *table)
{
  LuChapter *self = g_new (LuChapter, 1);

  *self = (LuChapter){
    .kind = table->move > 0 ? LU_CHAPTER_MOVE : LU_CHAPTER_OPENING,
    .move = table->move,
    .side = table->to_move,
    .table = lu_table_copy (table),
    .tracks = lu_array_new (LuTrack),
    .firings = lu_array_new_clearing (sizeof (LuFiring), clear_firing),
    .clashes = lu_array_new_clearing (sizeof (LuClash), clear_clash),
    .fallen = lu_array_new (guint),
    .events = lu_events_new (),
    .upheld = lu_array_new (LuFault),
    .overruled = lu_array_new (LuFault),
    .track_of = g_hash_table_new (NULL, NULL),
  };
  return self;
}

LuChapter *
lu_chapter_new_for_line (const LuBattle *battle, const LuLine *line)
{
  g_autoptr (LuTable) before = lu_battle_dup_table_before (battle, line);
  LuChapter *self = lu_chapter_new (before);

  lu_chapter_begin_line (self, line);
  LU_FOREACH (const LuEvent, event, line->entry->events)
    lu_chapter_take (self, event);
  return self;
}

void
lu_chapter_free (LuChapter *self)
{
  lu_table_free (self->table);
  g_array_unref (self->tracks);
  g_array_unref (self->firings);
  g_array_unref (self->clashes);
  g_array_unref (self->fallen);
  g_array_unref (self->events);
  g_array_unref (self->upheld);
  g_array_unref (self->overruled);
  g_hash_table_unref (self->track_of);
  g_free (self);
}

void
lu_chapter_begin_line (LuChapter *self, const LuLine *line)
{
  self->firing = FALSE;
  self->clashing = FALSE;
  if (line->verdict == LU_VERDICT_UPHELD
      || (line->verdict == LU_VERDICT_OPEN && line->entry->overruled))
    g_array_append_vals (line->verdict == LU_VERDICT_UPHELD ? self->upheld : self->overruled,
                         line->entry->faults->data, line->entry->faults->len);
}

static void
add_track (LuChapter *self, const LuPiece *was, const LuEvent *event)
{
  guint known = GPOINTER_TO_UINT (g_hash_table_lookup (self->track_of, GUINT_TO_POINTER (was->id)));
  LuTrack track = { was->id,
                    lu_piece_centre (was),
                    lu_vec_from_point (event->at),
                    event->text,
                    was->state == LU_STATE_PRISONER,
                    lu_piece_master (was),
                    event->charged,
                    lu_piece_has_done (was, LU_DEED_BEATEN) };
  LuTrack *earlier = known > 0 ? &g_array_index (self->tracks, LuTrack, known - 1) : NULL;

  /* A retreat does not cancel the advance before it. */
  if (earlier != NULL && !track.retreats)
    {
      earlier->to = track.to;
      earlier->charges |= track.charges;
    }
  else if (lu_point_exists (was->at))
    g_hash_table_insert (self->track_of, GUINT_TO_POINTER (was->id),
                         GUINT_TO_POINTER (g_array_append_val (self->tracks, track)->len));
}

static void
add_firing (LuChapter *self, const LuPiece *gun, const LuEvent *event)
{
  LuFiring firing = { gun->id,
                      lu_vec_step (lu_piece_centre (gun), lu_vec_from_heading (event->facing),
                                   self->table->figures.gun_length / 2),
                      lu_vec_from_point (event->at),
                      lu_point_exists (gun->at) && lu_point_exists (event->at),
                      lu_array_new (guint) };

  g_array_append_val (self->firings, firing);
  self->firing = TRUE;
}

static LuFiring *
get_last_firing (const LuChapter *self)
{
  return &g_array_index (self->firings, LuFiring, self->firings->len - 1);
}

static LuClash *
get_last_clash (const LuChapter *self)
{
  return &g_array_index (self->clashes, LuClash, self->clashes->len - 1);
}

static void
add_clash (LuChapter *self, const LuEvent *event)
{
  LuClash clash = { event->reckoning, self->table->phase, lu_array_new (guint),
                    lu_array_new (guint) };
  LuFiring *firing = self->firing ? get_last_firing (self) : NULL;

  if (firing != NULL)
    {
      g_array_append_vals (clash.dead, firing->dead->data, firing->dead->len);
      g_array_set_size (firing->dead, 0);
      firing->reckoned = TRUE;
    }
  g_array_append_val (self->clashes, clash);
  self->clashing = TRUE;
}

gboolean
lu_chapter_take (LuChapter *self, const LuEvent *event)
{
  const LuPiece *piece = event->piece != NULL ? lu_table_find (self->table, event->piece) : NULL;
  LuPiece was = piece != NULL ? *piece : (LuPiece){ 0 };
  gboolean dies = event->type == LU_EVENT_STATE && event->change.state == LU_STATE_DEAD;

  if (!lu_event_apply (event, self->table))
    return FALSE;
  if (dies)
    g_array_append_val (self->fallen, was.id);

  if (event->type == LU_EVENT_MOVE)
    add_track (self, &was, event);
  else if (event->type == LU_EVENT_SHOT)
    add_firing (self, &was, event);
  else if (event->type == LU_EVENT_RECKONING)
    add_clash (self, event);
  else if (dies && (self->clashing || self->firing))
    g_array_append_val (self->clashing ? get_last_clash (self)->dead : get_last_firing (self)->dead,
                        was.id);
  else if (event->type == LU_EVENT_DEED && event->deed == LU_DEED_SILENCED && self->clashing)
    g_array_append_val (get_last_clash (self)->silenced, was.id);
  else if (event->type != LU_EVENT_DEED && event->type != LU_EVENT_RETREAT)
    lu_events_add (self->events, event);
  return TRUE;
}

char *
lu_chapter_dup_title (const LuChapter *self)
{
  if (self->kind == LU_CHAPTER_OPENING && self->table->move > 1)
    return g_strdup (_ ("How things stood"));
  if (self->kind != LU_CHAPTER_MOVE)
    return g_strdup (self->kind == LU_CHAPTER_OPENING ? _ ("Putting down") : _ ("The finish"));
  return lu_account_of_move (self->table, self->move, self->side);
}

gboolean
lu_chapter_has_side (const LuChapter *self, LuSide side)
{
  return self->move == 0 || self->table->together || self->side == side;
}

gboolean
lu_chapter_has_map (const LuChapter *chapter)
{
  LU_FOREACH (const LuPiece, piece, chapter->table->pieces)
    if (lu_piece_is_mirrored (piece))
      return TRUE;
  return FALSE;
}
