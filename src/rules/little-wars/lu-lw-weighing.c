/* The sum of each melee (LW-20, LW-21), and those of its doubts that could change the sum. */
#include "rules/little-wars/lu-lw.h"

/* Each such trial finds all the melees again. Past this many, a doubt is taken to matter. */
#define MOST_TRIALS 6

/* One side of one fight. */
typedef struct
{
  LwTally members; /* only the doubtful */
  LwTally support;
} Party;

/* Which doubts could change who falls. */
typedef struct
{
  gboolean members[LU_N_SIDES], support[LU_N_SIDES];
} Stakes;

static gboolean
is_same_toll (LuMeleeSum a, LuMeleeSum b)
{
  return memcmp (a.dead, b.dead, sizeof a.dead) == 0
         && memcmp (a.taken, b.taken, sizeof a.taken) == 0;
}

/* The sum if so many of each side's doubtful men are @in, and all or none of the doubtful supports
 * are @helping. A man who is just out of a melee is well within a move of it. */
static LuMeleeSum
suppose (const LwField *field,
         const LuFight *fight,
         const Party *parties,
         const int in[LU_N_SIDES],
         gboolean helping)
{
  LuOdds odds = { 0 };
  int more[LU_N_SIDES];
  const Party *smaller;

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      more[side] = in[side] - (parties[side].members.count - parties[side].members.sure);
      odds.men[side] = fight->sum.men[side] + more[side];
    }
  smaller = &parties[lw_get_smaller (odds.men)];
  odds.support = MAX (smaller->support.sure + smaller->support.stale
                          + helping * smaller->support.open - more[lw_get_smaller (odds.men)],
                      0);
  return lw_settle_by (&field->numbers, &odds);
}

static Stakes
find_stakes (const LwField *field, const LuFight *fight, const Party *parties)
{
  Stakes stakes = { 0 };
  int in[LU_N_SIDES];

  for (in[0] = 0; in[0] <= parties[0].members.open; in[0]++)
    for (in[1] = 0; in[1] <= parties[1].members.open; in[1]++)
      {
        LuMeleeSum sums[] = { suppose (field, fight, parties, in, FALSE),
                              suppose (field, fight, parties, in, TRUE) };

        stakes.support[lw_get_smaller (sums[0].men)] |= !is_same_toll (sums[0], sums[1]);
        for (LuSide side = 0; side < LU_N_SIDES; side++)
          for (int helping = 0; helping <= 1 && in[side] > 0; helping++)
            stakes.members[side] |= !is_same_toll (
                sums[helping],
                suppose (field, fight, parties, (int[]){ in[0] - (side == 0), in[1] - (side == 1) },
                         helping));
      }
  return stakes;
}

static gboolean
has_stale_men (const LwField *field, const LuFight *fight)
{
  LU_FOREACH (const LuFighter, fighter, fight->fighters)
    if (lu_table_get (field->table, fighter->piece)->stale)
      return TRUE;
  return FALSE;
}

static gboolean
stands (LuHearing *hearing, const LwField *field, const LuFight *fight, const char *number)
{
  return !has_stale_men (field, fight)
         || lw_ask (hearing, &(LwQuery){ "stands", number, .presumed = TRUE },
                    /* Translators: "Are 18 Red and 21 Blue in melee 1, as the mirror shows?" */
                    _ ("Are %d %s and %d %s in melee %s, as the mirror shows?"),
                    fight->sum.men[LU_SIDE_RED], lu_table_get_side_name (field->table, LU_SIDE_RED),
                    fight->sum.men[LU_SIDE_BLUE],
                    lu_table_get_side_name (field->table, LU_SIDE_BLUE), number);
}

typedef struct
{
  LuHearing *hearing;
  const LwField *field;
  GArray *doubts;
  const guint8 *busy;
  int unknown[LU_N_SIDES];
} Scales;

static void
count_parties (const Scales *scales, LuFight *fight, Party *parties)
{
  const int *men = fight->sum.men;

  LU_FOREACH (const LwDoubt, doubt, scales->doubts)
    if (doubt->fight == fight && doubt->call.topic == LW_TOPIC_MELEE)
      lw_tally_add (&parties[doubt->call.man->side].members, &doubt->call);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autoptr (GArray) ids = lu_array_new (guint);
      LuSide other = lu_side_other (side);

      if (men[side] - parties[side].members.open < men[other] + parties[other].members.open)
        parties[side].support = lw_tally_support (scales->field, side, fight, scales->busy,
                                                  men[side] < men[other] ? fight->supports : ids);
    }
}

/* LW-20: men whose places are not known may make up the support, or may not be there to give it. */
static int
count_support (const Scales *scales, const LuOdds *odds, const LwTally *tally, const char *number)
{
  LuSide smaller = lw_get_smaller (odds->men);
  int needed = lw_settle_by (&scales->field->numbers, odds).needed;
  LwTally settled = { tally->count, tally->count - tally->stale, tally->stale };

  if (lw_is_enough (scales->hearing, &settled, needed, scales->unknown[smaller],
                    (LwQuery){ "support", number, smaller },
                    /* Translators: "Are 9 Red within a move of melee 1?" */
                    ngettext ("Is %d %s within a move of melee %s?",
                              "Are %d %s within a move of melee %s?", needed),
                    needed, lu_table_get_side_name (scales->field->table, smaller), number))
    return MAX (tally->count, needed);
  return tally->count < needed ? tally->count : settled.sure;
}

static void
weigh (const Scales *scales, LuFight *fight, const char *number)
{
  LuOdds odds = { { fight->sum.men[LU_SIDE_RED], fight->sum.men[LU_SIDE_BLUE] } };
  Party parties[LU_N_SIDES] = { 0 };
  Stakes stakes;

  count_parties (scales, fight, parties);
  stakes = find_stakes (scales->field, fight, parties);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    lw_tally_ask (&parties[side].members, scales->hearing, stakes.members[side]);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    lw_tally_ask (&parties[side].support, scales->hearing, stakes.support[side]);

  odds.support = count_support (scales, &odds, &parties[lw_get_smaller (odds.men)].support, number);
  fight->sum = lw_settle_by (&scales->field->numbers, &odds);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      lw_tally_clear (&parties[side].members);
      lw_tally_clear (&parties[side].support);
    }
}

/* Of all the melees together, by the mirror, with one call @reversed unless that is NULL. */
static LuMeleeSum
find_toll (const LwField *field, const LwCall *reversed)
{
  g_autoptr (GPtrArray) fights = lw_find_melees (field, NULL, reversed);
  g_autofree guint8 *busy = lw_mark_fighters (field->table, fights);
  LuMeleeSum toll = { 0 };

  LU_FOREACH_PTR (LuFight, fight, fights)
    {
      LuOdds odds = { { fight->sum.men[LU_SIDE_RED], fight->sum.men[LU_SIDE_BLUE] } };
      g_auto (LwTally) support =
          lw_tally_support (field, lw_get_smaller (odds.men), fight, busy, fight->supports);
      LuMeleeSum sum;

      odds.support = support.count;
      sum = lw_settle_by (&field->numbers, &odds);
      for (LuSide side = 0; side < LU_N_SIDES; side++)
        {
          toll.dead[side] += sum.dead[side];
          toll.taken[side] += sum.taken[side];
        }
    }
  return toll;
}

/* A contact or a link decides which melees there are, so the only way to know is to try. */
static void
ask_about_shape (LuHearing *hearing, const LwField *field, GArray *doubts)
{
  LuMeleeSum toll = { 0 };
  int n_trials = 0;

  LU_FOREACH (const LwDoubt, doubt, doubts)
    {
      gboolean is_tried = !doubt->call.answered && !doubt->alone && n_trials < MOST_TRIALS;

      if (doubt->call.topic == LW_TOPIC_MELEE)
        continue;
      if (is_tried && n_trials++ == 0)
        toll = find_toll (field, NULL);
      if (!is_tried || !is_same_toll (toll, find_toll (field, &doubt->call)))
        lw_ask_call (hearing, &doubt->call);
    }
}

/* Gives the ruling its fights, all judged on the table as the move left it. */
void
lw_weigh_melees (LuHearing *hearing, const LwField *field)
{
  g_autoptr (GArray) doubts = lu_array_new (LwDoubt);
  g_autoptr (GPtrArray) fights = lw_find_melees (field, doubts, NULL);
  g_autofree guint8 *busy = lw_mark_fighters (field->table, fights);
  Scales scales = { hearing,
                    field,
                    doubts,
                    busy,
                    { lw_count_unknown (field->table, LU_SIDE_RED, busy),
                      lw_count_unknown (field->table, LU_SIDE_BLUE, busy) } };

  ask_about_shape (hearing, field, doubts);
  for (guint i = 0; i < fights->len; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      if (stands (hearing, field, fights->pdata[i], number))
        {
          weigh (&scales, fights->pdata[i], number);
          g_ptr_array_add (hearing->ruling->fights, fights->pdata[i]);
        }
      else
        {
          lu_hearing_note (
              hearing,
              _ ("Melee %s is not settled. Correct its men’s places, or book it by count."),
              number);
          lu_fight_free (fights->pdata[i]);
        }
    }
  g_ptr_array_set_free_func (fights, NULL);
}
