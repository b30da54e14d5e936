/* Who went where. Bodies that did the same are told in one sentence. */
#include "battle/lu-story.h"

#include "base/lu-text.h"

/* Inches: less is only dressing the ranks. */
#define LEAST_MARCH 3.0

/* Inches from a melee or a prisoner. */
#define BESIDE 7.5

typedef enum
{
  WAY_FORWARD,
  WAY_BACK,
  WAY_LEFT,
  WAY_RIGHT,
  WAY_CHARGE,
} Way;

typedef struct
{
  const LuPiece *first;
  gboolean prisoners;
  guint count;
  LuVec shift, to; /* sums */
  Way way;
  char *where;
} Party;

static void
clear_party (gpointer party)
{
  g_free (((Party *) party)->where);
}

static Party *
find_party (GArray *parties, const LuPiece *piece, gboolean prisoners)
{
  LU_FOREACH (Party, party, parties)
    if (!lu_piece_is_gun (piece) && party->prisoners == prisoners
        && party->first->side == piece->side
        && (prisoners || (party->first->body == piece->body && party->first->kind == piece->kind)))
      return party;
  g_array_append_vals (parties, &(Party){ piece, prisoners }, 1);
  return &g_array_index (parties, Party, parties->len - 1);
}

static Way
find_way (LuSide side, LuVec shift)
{
  LuVec forward = lu_vec_from_heading (lu_side_forward (side));
  double ahead = lu_vec_dot (shift, forward);
  double right = lu_vec_dot (shift, lu_vec_right (forward));

  if (fabs (right) > 2 * fabs (ahead))
    return right > 0 ? WAY_RIGHT : WAY_LEFT;
  return ahead > 0 ? WAY_FORWARD : WAY_BACK;
}

/* LW-16: that step is part of firing the gun. */
static gboolean
is_at_trail (const LuChapter *chapter, const LuTrack *track)
{
  LU_FOREACH (const LuFiring, firing, chapter->firings)
    if (lu_table_get (chapter->table, firing->gun)->name == track->gun)
      return TRUE;
  return FALSE;
}

/* His gun's march tells his own. */
static gboolean
is_with_gun (const LuChapter *chapter, const LuTrack *track)
{
  return track->gun != NULL && lu_table_get (chapter->table, track->piece)->serves == track->gun;
}

static gboolean
ends_in_melee (const LuChapter *chapter, const LuTrack *track)
{
  LU_FOREACH (const LuClash, clash, chapter->clashes)
    if (clash->phase == LU_PHASE_MELEE && track->charges)
      return TRUE;
  LU_FOREACH (const LuEvent, event, chapter->events)
    if (event->type == LU_EVENT_MELEE
            ? lu_point_exists (event->at)
                  && lu_vec_distance (lu_vec_from_point (event->at), track->to) < BESIDE
            : event->type == LU_EVENT_STATE && event->change.cause == LU_CAUSE_MELEE
                  && event->piece == lu_table_get (chapter->table, track->piece)->name)
      return TRUE;
  return FALSE;
}

/* He went with prisoners towards his own back line, which is no retreat. */
static gboolean
is_escort (const LuChapter *chapter, const LuTrack *track)
{
  if (track->prisoner || find_way (track->side, lu_vec_sub (track->to, track->from)) != WAY_BACK)
    return FALSE;
  LU_FOREACH (const LuTrack, other, chapter->tracks)
    if (other->prisoner && lu_vec_distance (other->to, track->to) < BESIDE)
      return TRUE;
  return FALSE;
}

static GArray *
list_parties (const LuChapter *chapter, LuSide side)
{
  GArray *parties = lu_array_new_clearing (sizeof (Party), clear_party);

  LU_FOREACH (const LuTrack, track, chapter->tracks)
    {
      const LuPiece *piece = lu_table_get (chapter->table, track->piece);
      Party *party;

      /* A retreat is told with the clash that caused it. */
      if (track->side != side || track->retreats || is_with_gun (chapter, track))
        continue;

      /* Those who left the field are told of with the outcomes. */
      if (piece->state == LU_STATE_RETIRED || piece->led_off || is_at_trail (chapter, track)
          || is_escort (chapter, track) || lu_vec_distance (track->from, track->to) < LEAST_MARCH)
        continue;
      party = find_party (parties, piece, track->prisoner);
      party->count++;
      party->way = ends_in_melee (chapter, track) ? WAY_CHARGE : party->way;
      party->shift = lu_vec_add (party->shift, lu_vec_sub (track->to, track->from));
      party->to = lu_vec_add (party->to, track->to);
    }
  LU_FOREACH (Party, party, parties)
    if (party->way != WAY_CHARGE)
      {
        party->way = find_way (side, party->shift);
        party->where =
            lu_story_of_place (chapter->table, lu_vec_scale (party->to, 1.0 / party->count));
      }
  return parties;
}

static gboolean
is_whole_body (const LuChapter *chapter, const Party *party)
{
  guint strength = 0;

  LU_FOREACH (const LuPiece, man, chapter->table->pieces)
    strength += man->body == party->first->body && lu_piece_is_armed_man (man);
  return party->count >= strength;
}

static char *
name_party (const LuChapter *chapter, const Party *party)
{
  const LuPiece *first = party->first;
  g_autofree char *body = first->body != NULL ? lu_story_of_body (first->body) : NULL;

  if (lu_piece_is_gun (first))
    return g_strdup_printf (_ ("gun %s"), first->name);
  if (body == NULL)
    return g_strdup_printf (first->kind == LU_KIND_CAVALRY
                                ? ngettext ("a horseman", "a party of %u horse", party->count)
                                : ngettext ("a foot soldier", "a party of %u foot", party->count),
                            party->count);
  if (is_whole_body (chapter, party) && party->count == 1)
    /* Translators: %s is a body, such as "the lancers". Word each party as a singular. */
    return g_strdup_printf (_ ("the last of %s"), body);
  if (is_whole_body (chapter, party))
    return g_steal_pointer (&body);
  if (party->count == 1)
    return g_strdup_printf (_ ("one of %s"), body);
  if (party->count == 2)
    return g_strdup_printf (_ ("two of %s"), body);
  return g_strdup_printf (ngettext ("a party of %u %s", "a party of %u %s", party->count),
                          party->count, first->body);
}

/* For @n parties, which went as @party did. */
static const char *
choose_sentence (const Party *party, guint n)
{
  gboolean placed = party->where != NULL;

  switch (party->way)
    {
    case WAY_FORWARD:
      /* Translators: {who} is "the lancers and gun g1", which count as two, and {where} is "near
       * the Cottage". */
      return placed ? ngettext ("{who} took post {where}.", "{who} took post {where}.", n)
                    : ngettext ("{who} advanced.", "{who} advanced.", n);
    case WAY_BACK:
      return placed ? ngettext ("{who} fell back, and halted {where}.",
                                "{who} fell back, and halted {where}.", n)
                    : ngettext ("{who} fell back.", "{who} fell back.", n);
    case WAY_LEFT:
      return placed ? ngettext ("{who} moved to the left, and halted {where}.",
                                "{who} moved to the left, and halted {where}.", n)
                    : ngettext ("{who} moved to the left.", "{who} moved to the left.", n);
    case WAY_RIGHT:
      return placed ? ngettext ("{who} moved to the right, and halted {where}.",
                                "{who} moved to the right, and halted {where}.", n)
                    : ngettext ("{who} moved to the right.", "{who} moved to the right.", n);
    default:
      return ngettext ("{who} charged.", "{who} charged.", n);
    }
}

static char *
tell_alike (const LuChapter *chapter, GArray *parties, const Party *first)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  g_autofree char *who = NULL;

  LU_FOREACH (Party, party, parties)
    if (!party->prisoners && party->way == first->way
        && g_strcmp0 (party->where, first->where) == 0)
      {
        g_ptr_array_add (names, name_party (chapter, party));
        party->count = 0;
      }
  list = lu_text_join (names);
  who = lu_story_capitalise (list);
  return lu_text_fill (choose_sentence (first, names->len), "who", who, "where", first->where,
                       NULL);
}

void
lu_story_add_marches (GString *text, const LuChapter *chapter, LuSide side)
{
  g_autoptr (GArray) parties = list_parties (chapter, side);

  LU_FOREACH (const Party, party, parties)
    if (!party->prisoners && party->count > 0)
      lu_story_take (text, tell_alike (chapter, parties, party));
  LU_FOREACH (const Party, party, parties)
    if (party->prisoners)
      lu_story_take (text, g_strdup_printf (ngettext ("Under escort, %u prisoner was marched on.",
                                                      "Under escort, %u prisoners were marched on.",
                                                      party->count),
                                            party->count));
}
