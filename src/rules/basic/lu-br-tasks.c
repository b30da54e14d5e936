/* What is still to be judged in a phase. */
#include "rules/basic/lu-br.h"

#include "orders/lu-phrase.h"

const LuManner br_ways[] = {
  [BR_WAY_CONTACT] = { N_ ("Melee"), N_ ("Click a man in contact to declare another point."), 'm' },
  [BR_WAY_VOLLEY] = { N_ ("Volley"), N_ ("Click another enemy to fire on him instead."), 'f' },
  [BR_WAY_BURST] = { N_ ("Burst"), N_ ("Click to lay the burst; on a gun, it calls the gunners."),
                     'b' },
  [BR_WAY_GUESS] = { N_ ("Burst"), N_ ("Click the target that is named, and then take the guess."),
                     'b', TRUE },
  [BR_WAY_SIMULATED] = { N_ ("Simulated Shot"), N_ ("Click to aim the simulated shot."), 'b' },
  [BR_WAY_REAL] = { N_ ("Real Shot"), N_ ("Click where the real shot came to rest."), 'l' },
  [BR_WAY_CANISTER] = { N_ ("Canister"), N_ ("Click to point the gun."), 'c' },
  [BR_WAY_ROUND] = { N_ ("Round Shot"), N_ ("Click to point the gun."), 'o' },
  [BR_WAY_BATTER] = { N_ ("Gun or Works"), N_ ("Click an enemy gun, a house, a wall or a bridge."),
                      'g' },
};

char *
br_dup_order (const char *verb, const char *name)
{
  GString *order = g_string_new (verb);

  lu_phrase_add_name (order, name);
  return g_string_free (order, FALSE);
}

/* Takes @title. The task is good until the next is added. */
static LuTask *
add_task (GArray *tasks,
          BrTaskKind kind,
          LuSide side,
          const LuPiece *piece,
          const LuPiece *other,
          char *title)
{
  LuTask task = { kind, side, .piece = piece != NULL ? piece->name : NULL,
                  .other = other != NULL ? other->name : NULL,
                  .moves = kind == BR_TASK_RETREAT || kind == BR_TASK_CREW };

  task.title = title;
  g_array_append_val (tasks, task);
  return &g_array_index (tasks, LuTask, tasks->len - 1);
}

static void
add_way (LuTask *task, BrWay way)
{
  task->ways[task->n_ways++] = &br_ways[way];
}

static void
add_initiative (GArray *tasks, const LuTable *table)
{
  LuSide chooser = table->to_move;
  const char *name = lu_table_get_side_name (table, chooser);

  if (table->both)
    add_task (tasks, BR_TASK_TOSS, chooser, NULL, NULL,
              g_strdup (_ ("Throw for the choice of move")));
  else
    {
      add_task (tasks, BR_TASK_LEAD, chooser, NULL, NULL,
                g_strdup_printf (_ ("%s takes the move"), name));
      add_task (tasks, BR_TASK_LEAD, lu_side_other (chooser), NULL, NULL,
                g_strdup_printf (_ ("%s takes the countermove"), name));
    }
}

static gboolean
has_gunners_near (const BrField *field, const LuPiece *gun)
{
  g_autoptr (GPtrArray) crew = br_list_crew (field, gun);

  return crew->len >= BR_GUN_PAIR;
}

static void
add_moves (GArray *tasks, const BrField *field)
{
  g_autoptr (GPtrArray) units = br_tests_morale (field, BR_MORALE_BEFORE)
                                    ? br_list_units (field->table, br_needs_nerve, field)
                                    : g_ptr_array_new ();

  LU_FOREACH_PTR (GPtrArray, men, units)
    add_task (tasks, BR_TASK_NERVE, br_first (men)->side, br_first (men), NULL,
              g_strdup_printf (_ ("Morale of %s, to go into combat"),
                               lu_piece_get_group (br_first (men))));
  LU_FOREACH (const LuPiece, gun, field->table->pieces)
    if (lu_piece_is_gun (gun) && lu_piece_is_fresh (gun)
        && lu_table_is_turn_of (field->table, gun->side)
        && br_get_crew (field, gun).men < BR_GUN_PAIR && has_gunners_near (field, gun))
      add_task (tasks, BR_TASK_CREW, gun->side, gun, NULL,
                g_strdup_printf (_ ("Bring gunners up to %s"), gun->name));
}

static gboolean
goes_back_with (const LuPiece *man, const LuPiece *first)
{
  return br_is_beaten (man, NULL) && man->side == first->side
         && man->turn.way_back == first->turn.way_back;
}

GPtrArray *
br_list_retreating (const LuTable *table, const LuPiece *first)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, man, table->pieces)
    if (goes_back_with (man, first))
      lu_pieces_add (men, man);
  return men;
}

/* Those who were beaten together go back together. */
static void
add_retreats (GArray *tasks, const LuTable *table)
{
  LU_FOREACH (const LuPiece, man, table->pieces)
    {
      g_autoptr (GPtrArray) men = br_is_beaten (man, NULL) ? br_list_retreating (table, man) : NULL;
      g_autofree char *length =
          men != NULL ? lu_length_format (lu_inches (man->turn.retreat), table->unit) : NULL;

      if (men != NULL && br_first (men) == man)
        add_task (tasks, BR_TASK_RETREAT, man->side, man, NULL,
                  g_strdup_printf (_ ("Retreat of %s, %s"), lu_piece_get_group (man), length));
    }
}

static void
add_melees (GArray *tasks, const BrField *field)
{
  g_autoptr (GArray) melees = br_list_melees (field);

  LU_FOREACH (BrMelee, melee, melees)
    {
      const LuPiece *foremost[LU_N_SIDES] = { NULL, NULL };

      lu_pieces_sort (melee->men, lu_rank_by_distance, &melee->at);
      LU_FOREACH_PTR (const LuPiece, man, melee->men)
        foremost[man->side] = foremost[man->side] != NULL ? foremost[man->side] : man;
      if (!melee->waits && foremost[LU_SIDE_RED] != NULL && foremost[LU_SIDE_BLUE] != NULL)
        add_way (add_task (tasks, BR_TASK_MELEE, field->table->to_move, melee->man,
                           foremost[lu_side_other (melee->man->side)],
                           g_strdup_printf (_ ("Melee: %s against %s"),
                                            lu_piece_get_group (foremost[LU_SIDE_RED]),
                                            lu_piece_get_group (foremost[LU_SIDE_BLUE]))),
                 BR_WAY_CONTACT);
    }
}

static gboolean
is_ready (const LuPiece *man, gconstpointer field)
{
  return br_is_known (man, NULL) && br_has_combat (((const BrField *) field)->table, man->side)
         && br_has_volley (man, field);
}

static gboolean
is_target (const LuPiece *man, gconstpointer unused)
{
  return lu_piece_is_armed_man (man) && lu_piece_is_fresh (man);
}

/* The enemy on whom the most can fire, and the nearest among equals. */
static GPtrArray *
choose_target (const BrField *field, GPtrArray *men, GPtrArray *units)
{
  LuVec middle = lu_vec_from_point (lu_pieces_middle (men));
  GPtrArray *chosen = NULL;
  double best = 0;

  LU_FOREACH_PTR (GPtrArray, targets, units)
    if (br_first (targets)->side != br_first (men)->side)
      {
        int count = br_count_firers (field, men, targets);
        double merit =
            count
            + 1 / (2 + lu_vec_distance (middle, lu_vec_from_point (lu_pieces_middle (targets))));

        if (count == 0 || merit <= best)
          continue;
        chosen = targets;
        best = merit;
      }
  return chosen;
}

static void
add_volleys (GArray *tasks, const BrField *field)
{
  g_autoptr (GPtrArray) ready = br_list_units (field->table, is_ready, field);
  g_autoptr (GPtrArray) units = br_list_units (field->table, is_target, NULL);

  LU_FOREACH_PTR (GPtrArray, men, ready)
    {
      GPtrArray *targets = choose_target (field, men, units);
      const LuPiece *first = br_first (men);
      LuTask *task;

      if (targets == NULL)
        continue;
      task = add_task (tasks, BR_TASK_VOLLEY, first->side, first, br_first (targets),
                       g_strdup_printf (_ ("Volley: %s on %s"), lu_piece_get_group (first),
                                        lu_piece_get_group (br_first (targets))));
      task->waiver = br_dup_order ("hold", lu_piece_get_group (first));
      add_way (task, BR_WAY_VOLLEY);
    }
}

static gboolean
is_volley (const LuReckoning *reckoning)
{
  return g_str_has_prefix (reckoning->method, "volley-");
}

/* An exchange of volleys has one test. */
static gboolean
wants_morale (GArray *reckonings, const LuReckoning *volley)
{
  LU_FOREACH (const LuReckoning, other, reckonings)
    if (((other->subject == volley->subject && other->object == volley->object)
         || (other->subject == volley->object && other->object == volley->subject))
        && (g_str_equal (other->method, "morale") || (is_volley (other) && other < volley)))
      return FALSE;
  return is_volley (volley);
}

/* Gunners fire no volleys, so they come last. */
static double
rank_gunners_last (const LuPiece *man, gconstpointer unused)
{
  return man->serves != NULL;
}

/* The nearest to @enemy, if he is given and mirrored. */
static const LuPiece *
find_steady (const LuTable *table, const char *unit, const LuPiece *enemy)
{
  g_autoptr (GPtrArray) body = br_list_unit (table, unit);
  g_autoptr (GPtrArray) men = br_filter (body, br_is_steady, NULL);

  if (enemy != NULL && lu_piece_is_mirrored (enemy))
    lu_pieces_sort (men, lu_rank_by_distance, (LuVec[]){ lu_piece_centre (enemy) });
  else
    lu_pieces_sort (men, rank_gunners_last, NULL);
  return men->len > 0 ? br_first (men) : NULL;
}

static void
add_morale (GArray *tasks, const LuTable *table)
{
  LU_FOREACH (const LuReckoning, volley, table->reckonings)
    {
      const LuPiece *man = wants_morale (table->reckonings, volley)
                               ? find_steady (table, volley->subject, NULL)
                               : NULL;
      const LuPiece *enemy = man != NULL ? find_steady (table, volley->object, man) : NULL;

      if (enemy != NULL && enemy->side != man->side)
        add_task (tasks, BR_TASK_MORALE, man->side, man, enemy,
                  g_strdup_printf (_ ("Morale: %s against %s"), volley->subject, volley->object));
    }
}

static void
add_gun (GArray *tasks, const BrField *field, const LuPiece *gun)
{
  static const BrWay bursts[] = { [BR_CANNON_BURST] = BR_WAY_BURST,
                                  [BR_CANNON_GUESS] = BR_WAY_GUESS,
                                  [BR_CANNON_SPRING] = BR_WAY_SIMULATED };
  LuTask *task = add_task (
      tasks, BR_TASK_GUN, gun->side, gun, NULL,
      g_strdup_printf (br_is_howitzer (gun) ? _ ("Howitzer: %s") : _ ("Gun: %s"), gun->name));

  task->waiver = br_dup_order ("hold", gun->name);
  add_way (task, bursts[(int) field->numbers.cannon]);
  if (field->numbers.cannon == BR_CANNON_SPRING)
    add_way (task, BR_WAY_REAL);
  if (!br_is_howitzer (gun))
    {
      add_way (task, BR_WAY_CANISTER);
      add_way (task, BR_WAY_ROUND);
    }
  add_way (task, BR_WAY_BATTER);
}

/* In the order in which they fire: alternately. */
static void
add_guns (GArray *tasks, const BrField *field)
{
  g_autoptr (GPtrArray) due = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  LuSide side = br_get_side_to_fire (field);

  LU_FOREACH (const LuPiece, gun, field->table->pieces)
    if (br_can_fire (field, gun))
      lu_pieces_add (gun->side == side ? due : others, gun);
  for (guint i = 0; i < MAX (due->len, others->len); i++)
    {
      if (i < due->len)
        add_gun (tasks, field, due->pdata[i]);
      if (i < others->len)
        add_gun (tasks, field, others->pdata[i]);
    }
}

static void
add_phase (GArray *tasks, const BrField *field, LuPhase phase)
{
  if (phase == LU_PHASE_INITIATIVE)
    add_initiative (tasks, field->table);
  else if (phase == LU_PHASE_MELEE)
    add_melees (tasks, field);
  else if (phase == LU_PHASE_VOLLEYS)
    add_volleys (tasks, field);
  else if (phase == LU_PHASE_ARTILLERY)
    add_guns (tasks, field);
  else
    add_moves (tasks, field);
  if (phase == LU_PHASE_VOLLEYS && br_tests_morale (field, BR_MORALE_AFTER))
    add_morale (tasks, field->table);
}

/* But for the retreats, which belong to no phase. */
GArray *
br_list_tasks_of (const BrField *field, LuPhase phase)
{
  GArray *tasks = lu_tasks_new ();

  add_phase (tasks, field, phase);
  return tasks;
}

GArray *
br_list_tasks (const LuTable *table)
{
  g_autoptr (BrField) field = br_field_new (table);
  GArray *tasks = lu_tasks_new ();

  if (!lu_table_is_in_play (table))
    return tasks;
  add_retreats (tasks, table);
  add_phase (tasks, field, table->phase);
  return tasks;
}
