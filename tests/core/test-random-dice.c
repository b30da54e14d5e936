/* Games under the basic rules, in each sequence and over the options. The players mostly do what
 * the book proposes, and now and then anything at all. */
#include "lu-audit.h"
#include "lu-fumbler.h"
#include "lu-schema.h"
#include "lu-trial.h"

#include "battle/lu-preview.h"
#include "orders/lu-phrase.h"

#define N_GAMES 9 /* of each sequence */
#define N_ORDERS 70

typedef struct
{
  LuBattle *battle;
  GRand *rand;
  GPtrArray *history;  /* the table as it was after each number of entries */
  GPtrArray *given[2]; /* each order, and its LuMode */
  GHashTable *reached; /* the methods of reckonings that had no fault */
  gboolean is_honest;  /* so nothing that the book proposes may have a fault */
} Game;

static const char *const fumbles[] = {
  "move WHO by SHIFT",
  "move WHO to POINT form line|column|square|loose",
  "move PIECE to CONTACT",
  "move GUN by SHIFT",
  "charge WHO against WHO",
  "charge WHO against GUN",
  "volley WHO against WHO",
  "volley WHO against WHO firing N dice 0|1|6|7",
  "volley red 3 infantry against WHO dead|spare WHO",
  "melee WHO",
  "melee WHO WHO square red|blue",
  "melee WHO WHO dice N N",
  "morale WHO",
  "morale WHO against WHO dice N N",
  "retreat|hold|dismount|mount|retire|lose|fell|lift|stale WHO",
  "retreat|hold|dismount|mount|retire|lose|fell|lift|stale WHO",
  "burst|canister|round-shot|fire GUN at POINT",
  "burst|canister|round-shot GUN against WHO",
  "burst GUN against GUN guess 10|20",
  "fire GUN at POINT fell PIECE dice N",
  "batter GUN GUN",
  "batter GUN farm|fence|span dice 3|4|6",
  "capture|hold|crew|retire|lift|lose GUN",
  "crew GUN with WHO",
  "gunners GUN WHO",
  "works farm|fence|span light|heavy",
  "troop jaegers|howitzer set move|range|fire|melee|limit 0|1|12",
  "troop jaegers remove",
  "enrol jaegers|vehicle|none WHO",
  "enrol howitzer|none GUN",
  "draw|deck|toss|end|undo|redo",
  "chance|discard Hotheads",
  "decide left right centre back",
  "phase move|countermove|initiative|melee|volleys|artillery",
  "lead red|blue",
  "rule cavalry-moves|musket-moves|rifle-moves|cannon-moves|howitzer-moves 0|1|3",
  "put red|blue infantry|cavalry|gun NAME at POINT",
  "put red|blue infantry|cavalry|gun NAME N",
  "place WHO at POINT",
  "correct WHO state armed|prisoner|retired|dead",
  "correct PIECE arm infantry|cavalry|gun",
  "correct PIECE holder red|blue",
  "body NAME WHO",
  "catch-up red|blue except WHO",
  "roll-call red|blue infantry 9|20 cavalry N",
  "finish red|draw",
  "strike|uphold ENTRY",
  "undo",
  NULL,
};

static int
roll (Game *self, guint faces)
{
  return g_rand_int_range (self->rand, 0, (int) faces);
}

static void
choose (Game *self, const char *name, int index)
{
  const LuNumberSpec *spec = lu_book_find_number (self->battle->book, name);

  lu_trial_record_printf (
      self->battle, "rule %s %s", name,
      spec->choices[index >= 0 ? index : roll (self, (guint) spec->most + 1)].word);
}

static void
put_down (Game *self, const char *sequence, int number)
{
  self->battle = lu_trial_new (
      "rules basic", "floor 40 40", "house farm 2 18 6 22", "wall fence 8 22 14 22 height 0.7",
      "wood copse 24 19 27 23", "stream brook 30 20 45 20 width 1", "bridge span 33 18 37 22",
      "troop jaegers set range 20 fire 1.5 melee 2", "deck", "put red gun g at 30 7",
      "put red infantry gs 5 from 28 3 to 32 3", "crew g with gs",
      "put red infantry r 16 from 8 7 to 14 7 ranks 2", "put red infantry j 6 from 23 7 to 26 7",
      "enrol jaegers j", "put red cavalry h 6 from 17 6 to 21 6", "put blue gun k at 32 33",
      "put blue infantry ks 5 from 30 37 to 34 37", "crew k with ks",
      "put blue infantry b 16 from 8 33 to 14 33 ranks 2",
      "put blue cavalry c 6 from 17 34 to 21 34", "put blue infantry m 8 from 23 33 to 28 33");
  if (!self->is_honest)
    lu_trial_play (self->battle, "put red infantry reserve 6", "put blue gun spare");

  lu_trial_record_printf (self->battle, "game %s", sequence);
  choose (self, "melee", number % 3);
  choose (self, "volleys", number / 3 % 3);
  choose (self, "cannon", (number + number / 3) % 3);
  choose (self, "morale", number % 4);
  for (const char *const *name =
           LU_LIST ("combat-order", "period", "push-and-fire", "flight-kills");
       *name != NULL; name++)
    choose (self, *name, -1);
  lu_trial_play (self->battle, "toss", "correct h by 0 6", "correct c by 0 -5");
  self->battle->base = self->battle->cursor;
}

/* Nobody dies but by the order's events, and of a reckoning no more than its arithmetic says. */
static void
check_tolls (Game *self, const LuRuling *ruling, const LuCensus before[LU_N_SIDES])
{
  const LuEvent *event = lu_events_find (ruling->events, LU_EVENT_RECKONING);
  const char *method = event != NULL ? event->reckoning.method : NULL;

  if (method == NULL || ruling->faults->len > 0)
    return;
  g_hash_table_add (self->reached, (gpointer) method);
  for (LuSide side = 0; side < LU_N_SIDES && !g_str_equal (method, "spring"); side++)
    {
      LuCensus after = lu_table_count (self->battle->table, side);
      int dead =
          lu_census_men (&after, LU_STATE_DEAD) - lu_census_men (&before[side], LU_STATE_DEAD);

      g_assert_cmpint (lu_census_ever (&after), ==, lu_census_ever (&before[side]));
      if (g_str_equal (method, "sachs-points") || g_str_equal (method, "delabar"))
        g_assert_cmpint (dead, <=, event->reckoning.lost[side]);
      else
        g_assert_cmpint (dead, ==, event->reckoning.lost[side]);
    }
}

/* Whether it stood. */
static gboolean
give (Game *self, const char *order, LuMode mode)
{
  LuBattle *battle = self->battle;
  LuCensus before[] = { lu_table_count (battle->table, LU_SIDE_RED),
                        lu_table_count (battle->table, LU_SIDE_BLUE) };
  guint n_entries = battle->journal->len;
  g_autoptr (LuOutcome) outcome = NULL;

  if (g_test_verbose ())
    g_test_message ("%s", order);
  g_ptr_array_add (self->given[0], g_strdup (order));
  g_ptr_array_add (self->given[1], GINT_TO_POINTER (mode));
  outcome = lu_battle_give (battle, order, mode, LU_TRIAL_TIME, NULL);
  if (outcome == NULL || outcome->refused || outcome->type == LU_ORDER_UNDO
      || outcome->type == LU_ORDER_REDO)
    {
      g_assert_cmpuint (battle->journal->len, ==, n_entries);
      lu_audit_table (battle, self->history->pdata[battle->cursor - battle->base]);
      return FALSE;
    }

  g_ptr_array_set_size (self->history, (int) (battle->cursor - battle->base));
  g_ptr_array_add (self->history, lu_audit_describe (battle));
  lu_audit_muster (battle);
  if (outcome->ruling != NULL && outcome->entry->action == LU_ACTION_APPEND)
    check_tolls (self, outcome->ruling, before);
  return TRUE;
}

static const LuPiece *
choose_piece (Game *self, LuSide side)
{
  const LuTable *table = self->battle->table;
  guint start = roll (self, table->pieces->len);

  for (guint i = 0; i < table->pieces->len; i++)
    {
      const LuPiece *piece = lu_table_get (table, (start + i) % table->pieces->len);

      if (piece->side == side && lu_piece_is_mirrored (piece))
        return piece;
    }
  return NULL;
}

/* A task that is pointed at random may be refused, and is then waived. */
static void
do_task (Game *self, const LuTask *task)
{
  const LuBattle *battle = self->battle;
  guint way = task->n_ways > 0 ? roll (self, task->n_ways) : 0;
  g_autofree char *order = battle->book->phrase_task (battle->table, task, way, NULL);
  const LuPiece *enemy = choose_piece (self, lu_side_other (task->side));

  if (order != NULL && self->is_honest)
    lu_assert_legal (self->battle, order);
  if (order == NULL && enemy != NULL)
    order = battle->book->phrase_task (battle->table, task, way,
                                       &(LuPointing){ lu_piece_centre (enemy), enemy });
  if (order != NULL && task->n_ways > 0 && task->ways[way]->guessed)
    {
      g_autofree char *aimed = order;

      order = g_strdup_printf ("%s guess %d", aimed, 14 + roll (self, 12));
    }
  if (order == NULL || !give (self, order, LU_MODE_STRICT))
    give (self, task->waiver != NULL ? task->waiver : "end", LU_MODE_STRICT);
}

static const LuPiece *
find_nearest_enemy (const LuTable *table, const LuPiece *man)
{
  g_autoptr (GPtrArray) enemies = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side != man->side && lu_piece_is_mirrored (piece))
      lu_pieces_add (enemies, piece);
  lu_pieces_sort (enemies, lu_rank_by_distance, (LuVec[]){ lu_piece_centre (man) });
  return enemies->len > 0 ? enemies->pdata[0] : NULL;
}

/* The horse are keenest, or the volleys would leave nobody for a melee. */
static const LuPiece *
choose_mover (Game *self, LuSide side)
{
  const LuPiece *man = choose_piece (self, side);

  for (int i = 0; i < 3 && man != NULL && man->kind != LU_KIND_CAVALRY; i++)
    man = choose_piece (self, side);
  return man;
}

static void
advance (Game *self)
{
  const LuTable *table = self->battle->table;
  LuSide side = table->both ? (LuSide) roll (self, LU_N_SIDES) : table->to_move;
  const LuPiece *man = choose_mover (self, side);
  const LuPiece *enemy = man != NULL ? find_nearest_enemy (table, man) : NULL;
  g_autoptr (GString) charge = g_string_new ("charge");
  g_autoptr (GString) march = g_string_new ("move");

  if (enemy == NULL || man->body == NULL || man->serves != NULL)
    return;
  lu_phrase_add_name (charge, man->body);
  lu_phrase_add_word (charge, "against");
  lu_phrase_add_name (charge, enemy->body != NULL ? enemy->body : enemy->name);
  lu_phrase_add_name (march, man->body);
  g_string_append (march, side == LU_SIDE_RED ? " by 0 5" : " by 0 -5");
  if (!give (self, charge->str, LU_MODE_STRICT))
    give (self, march->str, LU_MODE_STRICT);
}

static void
fumble (Game *self)
{
  g_autofree char *order = lu_fumbler_dup_order (self->battle, self->rand, fumbles);
  g_autoptr (LuPreview) preview = lu_preview_new (self->battle, order, LU_TRIAL_TIME, NULL);

  g_assert_true (preview == NULL || preview->account[0] != '\0');
  g_assert_true (preview == NULL || preview->faults == NULL || !strchr (preview->faults, '{'));
  give (self, order, roll (self, 2) == 0 ? LU_MODE_STRICT : LU_MODE_RECORD);
}

static void
take_step (Game *self)
{
  const LuTable *table = self->battle->table;
  g_autoptr (GArray) tasks = self->battle->book->list_tasks (table);

  if (!self->is_honest && (roll (self, 3) == 0 || !lu_table_is_in_play (table)))
    fumble (self);
  else if (tasks->len > 0 && (self->is_honest || roll (self, 8) > 0))
    do_task (self, &g_array_index (tasks, LuTask, 0));
  else if (lu_table_is_moving (table) && roll (self, 4) > 0)
    advance (self);
  else
    give (self, "end", LU_MODE_STRICT);
}

/* The same orders and seed give the same log. */
static void
check_replay (Game *self, LuBattle *again)
{
  g_autofree char *log = lu_trial_dup_log (self->battle);
  g_autofree char *replayed = NULL;

  for (guint i = 0; i < self->given[0]->len; i++)
    {
      g_autoptr (LuOutcome) outcome =
          lu_battle_give (again, self->given[0]->pdata[i],
                          GPOINTER_TO_INT (self->given[1]->pdata[i]), LU_TRIAL_TIME, NULL);
    }
  replayed = lu_trial_dup_log (again);
  g_assert_cmpstr (log, ==, replayed);
  g_assert_true (lu_schema_accepts (log));
}

static void
check_undo (Game *self)
{
  LuBattle *battle = self->battle;
  guint end = battle->cursor;

  for (int i = 0; i < 25 && lu_battle_can_undo (battle); i++)
    give (self, "undo", LU_MODE_STRICT);
  lu_audit_log (battle);
  while (battle->cursor < end)
    give (self, "redo", LU_MODE_STRICT);
}

static void
play_game (const char *sequence, int number, GHashTable *reached)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (sequence) + number);
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) orders = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) modes = g_ptr_array_new ();
  g_autoptr (LuBattle) again = NULL;
  Game self = { NULL, rand, history, { orders, modes }, reached, number % 2 == 0 };

  g_test_message ("game %d", number);
  put_down (&self, sequence, number);
  again = lu_trial_reopen (self.battle);
  g_ptr_array_add (history, lu_audit_describe (self.battle));
  while (orders->len < N_ORDERS)
    take_step (&self);

  lu_audit_log (self.battle);
  lu_audit_wording (self.battle);
  if (number < 2)
    lu_audit_review (self.battle);
  lu_audit_chronicle (self.battle);
  check_replay (&self, again);
  check_undo (&self);
  lu_battle_free (self.battle);
}

static void
test_sequence (gconstpointer sequence)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (g_str_hash, g_str_equal);

  for (int number = 0; number < (g_test_slow () ? 30 : 1) * N_GAMES; number++)
    play_game (sequence, number, reached);

  for (const char *const *method = LU_LIST (
           "sachs", "sachs-points", "delabar", "volley-dice", "volley-table", "volley-percent",
           "nerve", "burst", "guess-miss", "spring", "canister", "round-shot", "batter");
       *method != NULL; method++)
    if (!g_hash_table_contains (reached, *method))
      g_test_fail_printf ("No game came to “%s”", *method);
  g_assert_cmpint (g_hash_table_contains (reached, "morale"), !=,
                   g_str_equal (sequence, "alternate"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const LuGameKind *game = lu_book_find ("basic", NULL)->games; game->name != NULL; game++)
    {
      g_autofree char *path = g_strconcat ("/random-dice/", game->name, NULL);

      g_test_add_data_func (path, game->name, test_sequence);
    }
  return g_test_run ();
}
