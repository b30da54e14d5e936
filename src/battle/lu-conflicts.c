#include "battle/lu-conflicts.h"

#include "battle/lu-umpire.h"
#include "measure/lu-reach.h"

typedef struct
{
  const LuBattle *battle;
  const LuLine *line;
  LuTable *table; /* before the line */
  GArray *conflicts;
} Review;

static void
clear_conflict (gpointer conflict)
{
  g_free (((LuConflict *) conflict)->text);
}

static void
report (Review *review, char *text)
{
  LuConflict conflict = { .line = review->line->number };

  conflict.text = text;
  g_array_append_val (review->conflicts, conflict);
}

static gboolean
had_fault (const LuEntry *entry, const LuFault *fault)
{
  LU_FOREACH (const LuFault, logged, entry->faults)
    if (logged->reason == fault->reason)
      return TRUE;
  return FALSE;
}

/* Whether every piece that the order would move now goes where the log has it. */
static gboolean
goes_as_logged (const LuEntry *entry, const LuRuling *ruling)
{
  LU_FOREACH (const LuEvent, event, entry->events)
    {
      const LuPiece *piece =
          event->type == LU_EVENT_MOVE ? lu_table_find (ruling->after, event->piece) : NULL;

      if (piece != NULL && lu_piece_is_on_field (piece) && !lu_point_equal (piece->at, event->at))
        return FALSE;
    }
  return TRUE;
}

/* Where an order such as "move r by 0 9" now starts from elsewhere, it is the logged end of the
 * move that has to be within reach. */
static void
check_strings (Review *review)
{
  const LuTable *table = review->table;

  LU_FOREACH (const LuEvent, event, review->line->entry->events)
    {
      const LuPiece *piece =
          event->type == LU_EVENT_MOVE ? lu_table_find (table, event->piece) : NULL;
      g_autofree char *measured = NULL;
      g_autofree char *limit = NULL;
      LuStride stride;
      double length;

      if (piece == NULL || !lu_piece_is_mirrored (piece))
        continue;
      stride = review->battle->book->get_stride (table, piece);
      length = lu_string_measure (lu_ground_get (table), stride.origin,
                                  lu_vec_from_point (event->at), NULL);
      if (lu_within (length, MAX (stride.allowance, lu_inches (event->string))))
        continue;

      measured = lu_length_format_beside (length, stride.allowance, table->unit);
      limit = lu_length_format (stride.allowance, table->unit);
      report (review, isinf (length) ? g_strdup_printf (
                          _ ("%s now has no way to where the entry puts him."), piece->name)
                                     : g_strdup_printf (_ ("%s now has %s to go, and may go %s."),
                                                        piece->name, measured, limit));
      return;
    }
}

/* A count of what the end of a move did, by kind of event and by side. */
typedef struct
{
  int states[LU_N_SIDES][LU_N_STATES];
  int guns[LU_N_SIDES];
} Toll;

static Toll
count_toll (const LuTable *table, GArray *events)
{
  Toll toll = { 0 };

  LU_FOREACH (const LuEvent, event, events)
    {
      const LuPiece *piece = event->piece != NULL ? lu_table_find (table, event->piece) : NULL;

      if (piece != NULL && event->type == LU_EVENT_STATE)
        toll.states[piece->side][event->change.state]++;
      else if (event->type == LU_EVENT_HOLDER)
        toll.guns[event->side]++;
    }
  return toll;
}

static void
check_settlement (Review *review, const LuRuling *ruling)
{
  Toll logged = count_toll (review->table, review->line->entry->events);
  Toll fresh = count_toll (review->table, ruling->events);
  GString *text;

  if (memcmp (&logged, &fresh, sizeof logged) == 0)
    return;
  text = g_string_new (_ ("Judged now, it would be settled differently."));
  LU_FOREACH_PTR (const LuFight, fight, ruling->fights)
    {
      g_autofree char *sum =
          lu_book_explain_melee (review->battle->book, &fight->sum, review->table);

      g_string_append_printf (text, " %s", sum);
    }
  report (review, g_string_free (text, FALSE));
}

static gboolean
settles (const LuEntry *entry)
{
  LU_FOREACH (const LuEvent, event, entry->events)
    if (event->type == LU_EVENT_TURN || event->type == LU_EVENT_RESULT
        || event->type == LU_EVENT_MELEE
        || (event->type == LU_EVENT_RECKONING && !event->reckoning.rolled))
      return TRUE;
  return FALSE;
}

/* Where the clock has run, a change in the past is felt in all that follows. */
static void
check_exercise (Review *review)
{
  const LuEntry *entry = review->line->entry;
  g_autoptr (LuRuling) ruling =
      lu_battle_preview (review->battle, review->table, entry->order, NULL);
  gboolean same = ruling != NULL && ruling->events->len == entry->events->len;

  for (guint i = 0; same && i < entry->events->len; i++)
    same = lu_event_equal (&g_array_index (entry->events, LuEvent, i),
                           &g_array_index (ruling->events, LuEvent, i));
  if (!same)
    report (review, g_strdup (_ ("Judged now, it would be settled differently.")));
}

static void
judge_again (Review *review)
{
  const LuEntry *entry = review->line->entry;
  g_autoptr (LuRuling) ruling =
      lu_battle_preview (review->battle, review->table, entry->order, NULL);
  gboolean same_places = ruling != NULL && goes_as_logged (entry, ruling);

  if (!same_places)
    check_strings (review);
  if (ruling == NULL)
    return;

  LU_FOREACH (const LuFault, fault, ruling->faults)
    if (!had_fault (entry, fault)
        && (same_places || (fault->measured == 0 && fault->other == NULL)))
      report (review, lu_book_describe_fault (review->battle->book, fault, review->table->unit));
  if (settles (entry))
    check_settlement (review, ruling);
}

static void
play (Review *review)
{
  const char *first = NULL;
  int n_lost = 0;

  LU_FOREACH (const LuEvent, event, review->line->entry->events)
    if (!lu_event_apply (event, review->table) && event->type != LU_EVENT_APPROACH
        && event->type < LU_EVENT_IDEA && n_lost++ == 0)
      first = event->piece;

  if (n_lost == 1)
    report (review,
            g_strdup_printf (_ ("What it says of %s can no longer have happened, and is left out."),
                             first));
  else if (n_lost > 1)
    report (
        review,
        g_strdup_printf (
            ngettext (
                "What it says of %s and %d other can no longer have happened, and is left out.",
                "What it says of %s and %d others can no longer have happened, and is left out.",
                n_lost - 1),
            first, n_lost - 1));
}

GArray *
lu_battle_find_conflicts (const LuBattle *self)
{
  g_autoptr (LuTable) table = lu_battle_dup_start (self);
  Review review = { self, NULL, table,
                    lu_array_new_clearing (sizeof (LuConflict), clear_conflict) };
  int mended_by = 0;

  LU_FOREACH (const LuLine, line, self->lines)
    {
      review.line = line;
      if (!line->struck && line->entry->number < mended_by)
        {
          lu_table_share_country (table, self->table);
          (self->book->staff != NULL ? check_exercise : judge_again) (&review);
        }
      if (!line->struck)
        play (&review);
      mended_by = MAX (mended_by, line->mended_by);
    }
  return review.conflicts;
}
