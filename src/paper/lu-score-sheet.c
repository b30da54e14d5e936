#include "paper/lu-score-sheet.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"

#define BLANK_MOVES 9

/* The columns of a side's losses. The dead of each arm have one for each way of dying. */
enum
{
  BY_SHOT,
  BY_VOLLEY,
  IN_MELEE,
  OTHERWISE,
  N_DEATHS,
  TAKEN = 2 * N_DEATHS,
  FREED,
  REARMED,
  WALKED_OFF,
  GUNS_LOST,
  N_LOSSES,
};

typedef struct
{
  int counts[N_LOSSES];
} Losses;

static gboolean
takes_prisoners (const LuBook *book)
{
  return lu_book_can_judge (book, LU_ORDER_SURRENDER);
}

static gboolean
has_column (const LuBook *book, int column)
{
  if (column < TAKEN)
    return column % N_DEATHS != BY_VOLLEY || lu_book_can_judge (book, LU_ORDER_VOLLEY);
  return column > REARMED || takes_prisoners (book);
}

/* -1 for what is no loss: a gun that is taken home. */
static int
get_column (const LuMishap *mishap)
{
  if (lu_piece_is_gun (mishap->piece))
    return mishap->kind <= LU_MISHAP_TAKEN ? GUNS_LOST : -1;
  if (mishap->kind != LU_MISHAP_KILLED)
    return TAKEN + (int) mishap->kind - LU_MISHAP_TAKEN;
  return (int) mishap->piece->kind * N_DEATHS
         + (mishap->cause == LU_CAUSE_SHOT     ? BY_SHOT
            : mishap->cause == LU_CAUSE_VOLLEY ? BY_VOLLEY
            : mishap->cause == LU_CAUSE_MELEE  ? IN_MELEE
                                               : OTHERWISE);
}

static LuLedger *
begin_losses (const LuBook *book)
{
  const char *const groups[N_LOSSES] = { _ ("Infantry dead"), [N_DEATHS] = _ ("Cavalry dead"),
                                         [TAKEN] = _ ("Prisoners lost"), [WALKED_OFF] = "", "" };
  /* Translators: these head narrow columns. One soft hyphen (U+00AD) may break a head. */
  const char *const heads[N_LOSSES] = { has_column (book, BY_VOLLEY) ? C_ ("losses", "Cannon")
                                                                     : C_ ("losses", "Shot"),
                                        C_ ("losses", "Volley"),
                                        C_ ("losses", "Melee"),
                                        C_ ("losses", "Other"),
                                        [TAKEN] = C_ ("losses", "Taken"),
                                        C_ ("losses", "Freed"),
                                        C_ ("losses", "Rearmed"),
                                        C_ ("losses", "Walked off"),
                                        C_ ("losses", "Guns lost") };
  guint n_columns = 2;
  LuLedger *ledger;

  for (int i = 0; i < N_LOSSES; i++)
    n_columns += has_column (book, i);
  ledger = lu_ledger_new (n_columns, 2, 1);
  lu_ledger_add (ledger, "");
  for (int i = 0; i < N_LOSSES; i++)
    if (has_column (book, i))
      lu_ledger_add (ledger, groups[i]);
  lu_ledger_add (ledger, "");

  lu_ledger_add (ledger, _ ("Move"));
  for (int i = 0; i < N_LOSSES; i++)
    if (has_column (book, i))
      lu_ledger_add (ledger, heads[i < TAKEN ? i % N_DEATHS : i]);
  lu_ledger_add (ledger, _ ("Points"));
  ledger->summed = TRUE;
  return ledger;
}

static void
add_losses (LuLedger *ledger, const LuBook *book, const Losses *losses, int halves)
{
  for (int i = 0; i < N_LOSSES; i++)
    if (has_column (book, i))
      lu_ledger_add_count (ledger, losses->counts[i]);
  lu_ledger_take (ledger, lu_halves_format (halves));
}

/* Mishaps and chapters are both in order of time, so one pass does for the two. */
static LuLedger *
make_losses (const LuChronicle *chronicle, LuSide side)
{
  const LuBattle *battle = chronicle->battle;
  GPtrArray *chapters = chronicle->chapters;
  LuLedger *ledger = begin_losses (battle->book);
  Losses total = { 0 };
  guint next = 0;

  for (guint i = 0; i < chapters->len; i++)
    {
      const LuChapter *chapter = chapters->pdata[i];
      Losses losses = { 0 };

      if (i + 1 < chapters->len
          && ((const LuChapter *) chapters->pdata[i + 1])->move == chapter->move)
        continue;
      for (; next < chronicle->mishaps->len
             && g_array_index (chronicle->mishaps, LuMishap, next).move == chapter->move;
           next++)
        {
          const LuMishap *mishap = &g_array_index (chronicle->mishaps, LuMishap, next);

          if (mishap->side == side && get_column (mishap) >= 0)
            {
              losses.counts[get_column (mishap)]++;
              total.counts[get_column (mishap)]++;
            }
        }
      lu_ledger_take (ledger, chapter->move > 0 ? g_strdup_printf ("%d", chapter->move)
                                                : g_strdup (_ ("Start")));
      add_losses (ledger, battle->book, &losses, battle->book->score (chapter->table, side).halves);
    }
  lu_ledger_add (ledger, _ ("In all"));
  add_losses (ledger, battle->book, &total, battle->book->score (battle->table, side).halves);
  return ledger;
}

static LuLedger *
make_blank_losses (const LuBook *book)
{
  LuLedger *ledger = begin_losses (book);

  for (int move = 1; move <= BLANK_MOVES + 1; move++)
    {
      lu_ledger_take (ledger,
                      move <= BLANK_MOVES ? g_strdup_printf ("%d", move) : g_strdup (_ ("In all")));
      lu_ledger_end_row (ledger);
    }
  return ledger;
}

/* Under arms, unarmed, and so on: every man is in just one column, but for the prisoners held. */
static LuLedger *
make_standing (const LuBook *book, const LuTable *table, gboolean blank)
{
  gboolean prisoners = takes_prisoners (book);
  const char *const heads[] = { _ ("Men in all"),
                                _ ("Under arms"),
                                prisoners ? _ ("Unarmed") : NULL,
                                prisoners ? _ ("Prisoners lost") : NULL,
                                _ ("Walked off"),
                                _ ("Dead"),
                                prisoners ? _ ("Prisoners held") : NULL,
                                _ ("Guns held") };
  guint n_columns = 1;
  LuLedger *ledger;

  for (guint i = 0; i < G_N_ELEMENTS (heads); i++)
    n_columns += heads[i] != NULL;
  ledger = lu_ledger_new (n_columns, 1, 1);
  lu_ledger_add (ledger, "");
  for (guint i = 0; i < G_N_ELEMENTS (heads); i++)
    if (heads[i] != NULL)
      lu_ledger_add (ledger, heads[i]);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      LuCensus own = lu_table_count (table, side);
      LuCensus enemy = lu_table_count (table, lu_side_other (side));
      int counts[G_N_ELEMENTS (heads)] = { [LU_STATE_REMOVED + 1] =
                                               lu_census_men (&enemy, LU_STATE_PRISONER),
                                           lu_census_guns (&own) };

      for (LuState state = 0; state < LU_STATE_REMOVED; state++)
        counts[0] += counts[state + 1] = lu_census_men (&own, state);
      lu_ledger_add (ledger, lu_table_get_side_name (table, side));
      for (guint i = 0; i < G_N_ELEMENTS (counts) && !blank; i++)
        if (heads[i] != NULL)
          lu_ledger_add_count (ledger, counts[i]);
      lu_ledger_end_row (ledger);
    }
  return ledger;
}

static LuLedger *
make_points (const LuBattle *battle, gboolean blank)
{
  g_autoptr (LuTable) table = lu_table_copy (battle->table);
  const char *const heads[] = { "",
                                "",
                                lu_table_get_side_name (table, LU_SIDE_RED),
                                NULL,
                                lu_table_get_side_name (table, LU_SIDE_BLUE),
                                NULL,
                                "",
                                _ ("Each"),
                                _ ("Number"),
                                _ ("Points"),
                                _ ("Number"),
                                _ ("Points") };
  LuLedger *ledger = lu_ledger_new (G_N_ELEMENTS (heads) / 2, 2, 1);
  LuScore scores[LU_N_SIDES];

  /* A blank sheet has the line for a victory, and one for awards. */
  table->result = blank ? LU_RESULT_NONE : table->result;
  table->awards[LU_SIDE_RED].count += blank;
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    scores[side] = battle->book->score (table, side);

  for (guint i = 0; i < G_N_ELEMENTS (heads); i++)
    lu_ledger_add (ledger, heads[i]);
  for (guint i = 0; i < scores[0].n_items; i++)
    {
      lu_ledger_add (ledger, scores[0].items[i].label);
      lu_ledger_take (ledger, scores[0].items[i].each != 0
                                  ? lu_halves_format (scores[0].items[i].each)
                                  : g_strdup (""));
      for (LuSide side = 0; side < LU_N_SIDES && !blank; side++)
        {
          lu_ledger_add_count (ledger, scores[side].items[i].count);
          lu_ledger_take (ledger, lu_halves_format (scores[side].items[i].halves));
        }
      lu_ledger_end_row (ledger);
    }
  lu_ledger_add (ledger, _ ("Score"));
  lu_ledger_add (ledger, "");
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      lu_ledger_add (ledger, "");
      lu_ledger_take (ledger, blank ? g_strdup ("") : lu_halves_format (scores[side].halves));
    }
  ledger->summed = TRUE;
  return ledger;
}

static void
add_ledger (GArray *blocks, const char *heading, LuLedger *ledger, gboolean blank)
{
  ledger->ruled = blank;
  lu_blocks_add (blocks, LU_BLOCK_SUBHEADING, heading);
  lu_blocks_add (blocks, LU_BLOCK_LEDGER, "")->ledger = ledger;
}

void
lu_score_sheet_add (GArray *blocks, const LuChronicle *chronicle, gboolean blank)
{
  const LuTable *table = chronicle->battle->table;

  add_ledger (blocks, _ ("Points"), make_points (chronicle->battle, blank), blank);
  LU_FOREACH_PTR (const LuChapter, chapter, chronicle->chapters)
    LU_FOREACH (const LuEvent, event, chapter->events)
      if (event->type == LU_EVENT_AWARD && !blank)
        lu_blocks_take (blocks, LU_BLOCK_SMALL, lu_account_of_award (table, event));
  add_ledger (blocks, _ ("How the sides stand"),
              make_standing (chronicle->battle->book, table, blank), blank);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *heading =
          g_strdup_printf (_ ("%s’s losses"), lu_table_get_side_name (table, side));

      add_ledger (blocks, heading,
                  blank ? make_blank_losses (chronicle->battle->book)
                        : make_losses (chronicle, side),
                  blank);
    }
}

GArray *
lu_score_sheet_new (const LuChronicle *chronicle, gboolean blank)
{
  const LuTable *table = chronicle->battle->table;
  g_autofree char *turn = lu_account_of_turn (table);
  GArray *blocks = lu_blocks_new ();

  lu_blocks_take (blocks, LU_BLOCK_TITLE, lu_account_of_title (table));
  lu_blocks_take (blocks, LU_BLOCK_SUBTITLE,
                  blank ? g_strdup (_ ("Score sheet"))
                        : g_strdup_printf (_ ("Score sheet. %s."), turn));
  lu_score_sheet_add (blocks, chronicle, blank);
  return blocks;
}
