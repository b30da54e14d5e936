/* Who dies in a melee and who is taken (LW-22): the charging player's choice, or a proposal. */
#include "rules/little-wars/lu-lw.h"

/* One side of one fight, farthest from the contact first. */
typedef struct
{
  GPtrArray *men;    /* LuFighter whose fate is still open */
  int dead, taken;   /* how many more are due */
  GPtrArray *spared; /* LuFighter who are known to survive */
} Party;

/* A list is NULL where the order has no such clause. */
typedef struct
{
  GPtrArray *dead, *taken;
} Choice;

static const LuPiece *
get_man (const LwField *field, const LuFighter *fighter)
{
  return lu_table_get (field->table, fighter->piece);
}

static int
count_places (const Party *party)
{
  return (int) party->men->len - party->dead - party->taken;
}

static void
decide (Party *party, LuFighter *fighter, LuFate fate)
{
  fighter->fate = fate;
  party->dead -= fate == LU_FATE_DIES;
  party->taken -= fate == LU_FATE_TAKEN;
  g_ptr_array_remove (party->men, fighter);
  if (fate == LU_FATE_SURVIVES)
    g_ptr_array_add (party->spared, fighter);
}

/* Where the order names anyone of this party for @fate, or says "none", it has named them all. */
static void
follow_choice (LuHearing *hearing,
               const LwField *field,
               Party *party,
               GPtrArray *named,
               LuFate fate)
{
  g_autoptr (GPtrArray) open = g_ptr_array_copy (party->men, NULL, NULL);
  int *due = fate == LU_FATE_DIES ? &party->dead : &party->taken;
  LuFault facts = { .needed = *due };

  if (named == NULL || open->len == 0)
    return;
  facts.other = get_man (field, open->pdata[0])->name;
  LU_FOREACH_PTR (LuFighter, fighter, open)
    if (lu_pieces_have (named, get_man (field, fighter)))
      {
        facts.other = get_man (field, fighter)->name;
        facts.count++;
        decide (party, fighter, fate);
      }
  if (facts.count == 0 && named->len > 0)
    return;
  if (facts.count != facts.needed)
    lu_hearing_fault (hearing, fate == LU_FATE_DIES ? LW_FAULT_WRONG_DEAD : LW_FAULT_WRONG_TAKEN,
                      NULL, &facts);
  *due = 0;
}

static LuFighter *
find_escort (const LwField *field, GPtrArray *men, const LuFighter *prisoner, const int *loads)
{
  LU_FOREACH_PTR (LuFighter, man, men)
    if (loads[man->piece] < field->numbers.escort_load
        && lu_within (lu_pieces_gap (field->table, get_man (field, man), get_man (field, prisoner)),
                      field->numbers.escort_zone))
      return man;
  return NULL;
}

/* Gives @prisoner a survivor of @captors within reach, sparing one for it if need be. */
static gboolean
give_escort (const LwField *field, Party *captors, const LuFighter *prisoner, int *loads)
{
  LuFighter *escort = find_escort (field, captors->spared, prisoner, loads);

  if (escort == NULL && count_places (captors) > 0)
    {
      escort = find_escort (field, captors->men, prisoner, loads);
      if (escort != NULL)
        decide (captors, escort, LU_FATE_SURVIVES);
    }
  if (escort != NULL)
    loads[escort->piece]++;
  return escort != NULL;
}

static void
propose_prisoners (const LwField *field, LuFight *fight, LuSide side, Party parties[LU_N_SIDES])
{
  Party *party = &parties[side];
  Party *captors = &parties[lu_side_other (side)];
  g_autoptr (GPtrArray) open = g_ptr_array_copy (party->men, NULL, NULL);
  g_autofree int *loads = g_new0 (int, field->table->pieces->len + 1);

  LU_FOREACH (const LuFighter, fighter, fight->fighters)
    if (fighter->fate == LU_FATE_TAKEN && get_man (field, fighter)->side == side)
      give_escort (field, captors, fighter, loads);
  LU_FOREACH_PTR (LuFighter, fighter, open)
    if (party->taken > 0 && give_escort (field, captors, fighter, loads))
      decide (party, fighter, LU_FATE_TAKEN);
  while (party->taken > 0 && party->men->len > 0)
    decide (party, party->men->pdata[0], LU_FATE_TAKEN);
}

static void
choose (LuHearing *hearing, const LwField *field, LuFight *fight, const Choice *choice)
{
  Party parties[LU_N_SIDES];

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      Party *party = &parties[side];

      *party = (Party){ g_ptr_array_new (), fight->sum.dead[side], fight->sum.taken[side],
                        g_ptr_array_new () };
      for (guint i = fight->fighters->len; i-- > 0;)
        if (get_man (field, &g_array_index (fight->fighters, LuFighter, i))->side == side)
          g_ptr_array_add (party->men, &g_array_index (fight->fighters, LuFighter, i));
      follow_choice (hearing, field, party, choice->dead, LU_FATE_DIES);
      follow_choice (hearing, field, party, choice->taken, LU_FATE_TAKEN);
    }

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (fight->sum.taken[side] > 0)
      propose_prisoners (field, fight, side, parties);

  for (Party *party = parties; party < parties + LU_N_SIDES; party++)
    {
      while (party->dead > 0 && party->men->len > 0)
        decide (party, party->men->pdata[party->men->len - 1], LU_FATE_DIES);
      g_ptr_array_unref (party->men);
      g_ptr_array_unref (party->spared);
    }
}

/* His place among the fighters of his melee, counted from the contact; -1 if he is in none. */
static double
rank_in_melee (const LuPiece *man, gconstpointer fights)
{
  LU_FOREACH_PTR (const LuFight, fight, (const GPtrArray *) fights)
    for (guint i = 0; i < fight->fighters->len; i++)
      if (g_array_index (fight->fighters, LuFighter, i).piece == man->id)
        return i;
  return -1;
}

static gboolean
is_in_melee (const LuPiece *man, gconstpointer fights)
{
  return rank_in_melee (man, fights) >= 0;
}

static void
check_named (LuHearing *hearing, GPtrArray *named)
{
  LU_FOREACH_PTR (const LuPiece, man, named)
    if (!is_in_melee (man, hearing->ruling->fights))
      lu_hearing_fault (hearing, LW_FAULT_NOT_IN_MELEE, man, NULL);
}

/* Leaves out the counts among @terms. NULL if a name is wrong, which picking them all will tell. */
static GPtrArray *
pick_by_name (LuHearing *hearing, GArray *terms, const LuPick *how)
{
  g_autoptr (GArray) named = lu_array_new (LuTerm);

  for (guint i = 0; terms != NULL && i < terms->len; i++)
    if (g_array_index (terms, LuTerm, i).count == 0)
      g_array_append_val (named, g_array_index (terms, LuTerm, i));
  return lu_hearing_pick (hearing, named, how, NULL);
}

/* Sets the fate of every fighter in the ruling. */
static gboolean
choose_fates (LuHearing *hearing, const LwField *field, GError **error)
{
  const LuOrder *order = hearing->order;
  LuPick how = { is_in_melee, rank_in_melee, hearing->ruling->fights };
  g_autoptr (GPtrArray) spared = pick_by_name (hearing, order->prisoners, &how);
  g_autoptr (GPtrArray) dead = NULL;
  g_autoptr (GPtrArray) taken = NULL;

  /* A count of the dead leaves out the prisoners who are named, as one of prisoners does the dead.
   */
  how.taken = spared;
  dead = lu_hearing_pick (hearing, order->dead, &how, error);
  how.taken = dead;
  taken = dead != NULL ? lu_hearing_pick (hearing, order->prisoners, &how, error) : NULL;
  if (taken == NULL)
    return FALSE;

  LU_FOREACH_PTR (LuFight, fight, hearing->ruling->fights)
    choose (
        hearing, field, fight,
        &(Choice){ order->dead != NULL ? dead : NULL, order->prisoners != NULL ? taken : NULL });
  LU_FOREACH_PTR (const LuPiece, man, taken)
    if (lu_pieces_have (dead, man))
      lu_hearing_fault (hearing, LW_FAULT_NAMED_TWICE, man, NULL);
  check_named (hearing, dead);
  check_named (hearing, taken);
  return TRUE;
}

static void
book_fate (LuHearing *hearing, const LuFight *fight, LuFate fate, LuState state)
{
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    LU_FOREACH (const LuFighter, fighter, fight->fighters)
      if (fighter->fate == fate && lu_table_get (hearing->table, fighter->piece)->side == side)
        lu_hearing_set_state (hearing, lu_table_get (hearing->table, fighter->piece), state,
                              LU_CAUSE_MELEE);
}

/* Fights out the ruling's melees, which have been weighed. */
gboolean
lw_book_fates (LuHearing *hearing, const LwField *field, GError **error)
{
  g_autoptr (LwEscorts) escorts = lw_escorts_new (field);

  if (!choose_fates (hearing, field, error))
    return FALSE;

  LU_FOREACH_PTR (const LuFight, fight, hearing->ruling->fights)
    {
      LuPoint at =
          fight->contacts->len > 0 ? lu_point_from_vec (lu_fight_get_centre (fight)) : LU_NOWHERE;

      lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_MELEE, .at = at, .melee = fight->sum });
      book_fate (hearing, fight, LU_FATE_DIES, LU_STATE_DEAD);
      book_fate (hearing, fight, LU_FATE_TAKEN, LU_STATE_PRISONER);
    }
  lw_escorts_release (escorts, hearing);
  return TRUE;
}
