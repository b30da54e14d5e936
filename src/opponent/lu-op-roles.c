/* Who keeps the guns, who escorts the prisoners, and who is free to fight. */
#include "opponent/lu-op.h"

/* Between the centres of men who count as one party. */
#define PARTY_GAP 6.0

/* How far a man is called to a gun, in moves of the foot: to serve it, and to stand by. */
#define CREW_CALL 3.0
#define SPARE_CALL 1.5

/* So many prisoners are given a second guard, lest one shot free them all (LW-24). */
#define MANY_PRISONERS 4

typedef struct
{
  const OpStaff *staff;
  const LuPiece *gun;
} Post;

void
op_keep_nearest (GPtrArray *pieces, LuVec point, guint count)
{
  lu_pieces_sort (pieces, lu_rank_by_distance, &point);
  g_ptr_array_set_size (pieces, (int) MIN (pieces->len, count));
}

gboolean
op_is_idle (const OpStaff *staff, const LuPiece *man, OpRole role)
{
  return staff->roles[man->id] == role && !man->turn.moved && !man->turn.freed;
}

GPtrArray *
op_list_idle (const OpStaff *staff, OpRole role)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (op_is_idle (staff, man, role))
      lu_pieces_add (men, man);
  return men;
}

GPtrArray *
op_list_unmoved (const OpStaff *staff, LuSide side, LuState state)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, man, staff->table->pieces)
    if (man->side == side && man->state == state && lu_piece_is_mirrored (man) && !man->boxed
        && !man->turn.moved && !man->turn.freed)
      lu_pieces_add (men, man);
  return men;
}

GPtrArray *
op_list_keepers (const OpStaff *staff, const LuPiece *gun)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (staff->posts[man->id] == gun)
      lu_pieces_add (men, man);
  return men;
}

/* Takes from @rest all who are linked to its first. */
static GPtrArray *
take_party (GPtrArray *rest, gboolean by_arm)
{
  GPtrArray *party = g_ptr_array_new ();

  g_ptr_array_add (party, g_ptr_array_steal_index (rest, 0));
  for (guint i = 0; i < party->len; i++)
    for (guint j = rest->len; j-- > 0;)
      {
        const LuPiece *member = party->pdata[i];
        const LuPiece *man = rest->pdata[j];

        if ((!by_arm || man->kind == member->kind)
            && op_distance (man, lu_piece_centre (member)) <= PARTY_GAP)
          g_ptr_array_add (party, g_ptr_array_steal_index (rest, j));
      }
  return party;
}

static double
rank_across (const LuPiece *man, gconstpointer data)
{
  return lu_piece_centre (man).x;
}

static void
add_shares (GPtrArray *parties, GPtrArray *party, guint most)
{
  guint shares = (party->len + most - 1) / most;

  lu_pieces_sort (party, rank_across, NULL);
  for (guint share = 0; share < shares; share++)
    {
      GPtrArray *men = g_ptr_array_new ();

      for (guint i = share * party->len / shares; i < (share + 1) * party->len / shares; i++)
        g_ptr_array_add (men, party->pdata[i]);
      g_ptr_array_add (parties, men);
    }
}

/* A list of pieces for each party of at most @most who stand together. */
GPtrArray *
op_gather (GPtrArray *men, gboolean by_arm, guint most)
{
  GPtrArray *parties = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) rest = g_ptr_array_copy (men, NULL, NULL);

  while (rest->len > 0)
    {
      g_autoptr (GPtrArray) party = take_party (rest, by_arm);

      add_shares (parties, party, most);
    }
  return parties;
}

static void
engage_captors (OpStaff *staff, const LuPiece *gun)
{
  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (op_is_in_zone (staff, gun, man))
      staff->roles[man->id] = OP_ROLE_ENGAGED;
}

static void
assign_engaged (OpStaff *staff)
{
  LU_FOREACH_PTR (const LuFight, fight, staff->ending->fights)
    LU_FOREACH (const LuFighter, fighter, fight->fighters)
      staff->roles[fighter->piece] = OP_ROLE_ENGAGED;
  LU_FOREACH (const LuPiece, gun, staff->table->pieces)
    if (gun->side != lu_table_get (staff->ending->after, gun->id)->side)
      engage_captors (staff, gun);
}

/* LW-23 */
guint
op_count_escort (const OpStaff *staff, GPtrArray *prisoners)
{
  return (guint) ceil (prisoners->len / staff->rules.escort_load)
         + (prisoners->len >= MANY_PRISONERS);
}

static void
assign_escorts (OpStaff *staff)
{
  g_autoptr (GPtrArray) prisoners = op_list_unmoved (staff, staff->enemy, LU_STATE_PRISONER);
  g_autoptr (GPtrArray) convoys = op_gather (prisoners, FALSE, LU_MAX_PIECES);

  LU_FOREACH_PTR (GPtrArray, convoy, convoys)
    {
      g_autoptr (GPtrArray) men = op_list_idle (staff, OP_ROLE_FREE);

      op_keep_nearest (men, op_middle (convoy), op_count_escort (staff, convoy));
      LU_FOREACH_PTR (const LuPiece, man, men)
        if (op_distance (man, op_middle (convoy)) <= staff->pace[man->kind] + PARTY_GAP)
          staff->roles[man->id] = OP_ROLE_ESCORT;
    }
}

/* Those at the gun come first, and of them the foot, since the horse have better things to do. Men
 * who have moved count too, or others would be sent after those who are on their way. */
static double
rank_for_keeping (const LuPiece *man, gconstpointer data)
{
  const Post *post = data;
  double distance = op_distance (man, lu_piece_centre (post->gun));

  if (op_is_in_zone (post->staff, post->gun, man))
    return distance / 1000 - (man->kind == LU_KIND_INFANTRY ? 2 : 1);
  return distance / post->staff->stride;
}

/* Once the guns are done, it is known which had neither a mark nor anywhere better to go. */
static gboolean
is_worth_keeping (const OpStaff *staff, const LuPiece *gun)
{
  gboolean idle = staff->ending != NULL && gun->turn.shots == 0 && !gun->turn.moved;

  return staff->men->len >= staff->rules.gun_crew && !(idle && staff->traits.restless);
}

static void
assign_keepers (OpStaff *staff, const LuPiece *gun, int wanted, double call)
{
  g_autoptr (GPtrArray) men = g_ptr_array_copy (staff->men, NULL, NULL);
  g_autoptr (GPtrArray) kept = op_list_keepers (staff, gun);
  Post post = { staff, gun };

  if (!is_worth_keeping (staff, gun))
    return;
  wanted -= (int) kept->len;
  lu_pieces_sort (men, rank_for_keeping, &post);
  LU_FOREACH_PTR (const LuPiece, man, men)
    if (wanted > 0 && staff->roles[man->id] == OP_ROLE_FREE
        && rank_for_keeping (man, &post) <= call)
      {
        staff->roles[man->id] = OP_ROLE_KEEPER;
        staff->posts[man->id] = gun;
        wanted--;
      }
}

/* Every gun has its crew before any has men to spare. */
void
op_assign_roles (OpStaff *staff)
{
  int crew = (int) staff->rules.gun_crew;

  LU_FOREACH (const LuPiece, piece, staff->table->pieces)
    {
      staff->roles[piece->id] = OP_ROLE_FREE;
      staff->posts[piece->id] = NULL;
    }
  if (staff->ending != NULL)
    assign_engaged (staff);
  assign_escorts (staff);
  LU_FOREACH_PTR (const LuPiece, gun, staff->guns)
    assign_keepers (staff, gun, crew, 0);
  LU_FOREACH_PTR (const LuPiece, gun, staff->guns)
    assign_keepers (staff, gun, crew, CREW_CALL);
  LU_FOREACH_PTR (const LuPiece, gun, staff->guns)
    assign_keepers (staff, gun, crew + staff->traits.spare, SPARE_CALL);
}
