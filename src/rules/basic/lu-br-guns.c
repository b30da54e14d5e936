/* Guns and their crews: who serves them, whether they may fire, and their capture (BR-18, BR-19,
 * BR-25). */
#include "rules/basic/lu-br.h"

static gboolean
is_gun_on_field (const LuPiece *piece)
{
  return lu_piece_is_gun (piece) && lu_piece_is_on_field (piece);
}

static gboolean
is_its_gunner (const LuPiece *man, const LuPiece *gun)
{
  return man->serves == gun->name && man->side == gun->side && lu_piece_is_armed_man (man);
}

gboolean
br_has_marks (const LuTable *table, const LuPiece *gun)
{
  LU_FOREACH (const LuPiece, man, table->pieces)
    if (man->serves == gun->name)
      return TRUE;
  return FALSE;
}

/* The fresh, armed men of @side within @distance of it, nearest first. */
GPtrArray *
br_list_near_gun (const BrField *field, const LuPiece *gun, double distance, LuSide side)
{
  g_autoptr (GArray) near = lu_piece_is_fresh (gun)
                                ? lu_crowd_find_armed (field->crowd, gun, distance, side)
                                : lu_array_new (LuNeighbour);
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH (const LuNeighbour, man, near)
    if (!man->piece->stale)
      lu_pieces_add (men, man->piece);
  return men;
}

static double
rank_gunners_first (const LuPiece *man, gconstpointer unused)
{
  return man->serves == NULL;
}

/* Those who are at it, gunners first. Where the mirror cannot tell, its own gunners are. */
static GPtrArray *
list_servers (const BrField *field, const LuPiece *gun)
{
  GPtrArray *men = br_list_near_gun (field, gun, field->numbers.crew_zone, gun->side);

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (is_its_gunner (man, gun) && !(lu_piece_is_fresh (gun) && lu_piece_is_fresh (man)))
      lu_pieces_add (men, man);
  lu_pieces_sort (men, rank_gunners_first, NULL);
  return men;
}

/* The two who serve it, or as many as there are. */
GPtrArray *
br_list_pair (const BrField *field, const LuPiece *gun)
{
  GPtrArray *men = list_servers (field, gun);

  g_ptr_array_set_size (men, MIN ((int) men->len, BR_GUN_PAIR));
  return men;
}

/* The mirrored men who go where it goes. */
GPtrArray *
br_list_crew (const BrField *field, const LuPiece *gun)
{
  g_autoptr (GPtrArray) pair = br_list_pair (field, gun);
  g_autoptr (GPtrArray) near =
      br_list_near_gun (field, gun, field->numbers.infantry_move, gun->side);
  GPtrArray *crew = br_filter (pair, lu_suits_mirrored, NULL);

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (is_its_gunner (man, gun) && lu_piece_is_mirrored (man) && !lu_pieces_have (crew, man)
        && (man->stale || gun->stale || lu_pieces_have (near, man)))
      lu_pieces_add (crew, man);
  return crew;
}

/* A gun that is only counted, and has never had men marked, is taken to have its crew. */
BrCrew
br_get_crew (const BrField *field, const LuPiece *gun)
{
  g_autoptr (GPtrArray) men = list_servers (field, gun);
  gboolean is_marked = br_has_marks (field->table, gun);
  gboolean is_regular = men->len > 0 ? br_first (men)->serves != NULL : !is_marked && !gun->prize;
  int count = (int) men->len;

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    count += count < BR_GUN_PAIR && man->side == gun->side && lu_piece_is_armed_man (man)
             && man->serves != gun->name
             && (!lu_piece_is_fresh (gun) || (!is_marked && !lu_piece_is_fresh (man)));
  return (BrCrew){ count, is_regular ? BR_WHOLE : BR_WHOLE / 2 };
}

static double
get_travel (const LuPiece *gun)
{
  return gun->turn.moved && lu_point_exists (gun->turn.from) && lu_point_exists (gun->at)
             ? lu_vec_distance (lu_vec_from_point (gun->turn.from), lu_piece_centre (gun))
             : 0;
}

static double
get_push (const BrField *field)
{
  return field->numbers.pushing != 0 ? field->numbers.push : 0;
}

static gboolean
has_fired (const LuPiece *gun)
{
  return gun->turn.shots > 0 || lu_piece_has_done (gun, LU_DEED_FIRED);
}

/* What keeps it from firing in this move, or LU_NOT_GIVEN. */
static int
find_hindrance (const BrField *field, const LuPiece *gun)
{
  if (has_fired (gun))
    return BR_FAULT_HAS_FIRED;
  if (lu_piece_has_done (gun, LU_DEED_CAPTURED))
    return BR_FAULT_JUST_TAKEN;
  if (lu_piece_has_done (gun, LU_DEED_SILENCED))
    return BR_FAULT_SILENCED;
  if (br_get_crew (field, gun).men < BR_GUN_PAIR)
    return BR_FAULT_NO_CREW;
  return lu_within (get_travel (gun), get_push (field)) ? LU_NOT_GIVEN : BR_FAULT_GUN_MOVED;
}

static gboolean
is_in_melee (const BrField *field, const LuPiece *gun)
{
  g_autoptr (GPtrArray) pair = br_list_pair (field, gun);

  LU_FOREACH_PTR (const LuPiece, man, pair)
    if (br_is_engaged (man, field))
      return TRUE;
  return FALSE;
}

/* In this move's artillery phase. */
gboolean
br_can_fire (const BrField *field, const LuPiece *gun)
{
  return is_gun_on_field (gun) && br_has_combat (field->table, gun->side)
         && find_hindrance (field, gun) == LU_NOT_GIVEN && !is_in_melee (field, gun);
}

/* BR-3 to BR-5: cannon fire alternately, for as long as both sides have one to fire. */
LuSide
br_get_side_to_fire (const BrField *field)
{
  LuSide first = field->table->first;
  int fired[LU_N_SIDES] = { 0, 0 };
  gboolean ready[LU_N_SIDES] = { FALSE, FALSE };
  LuSide due;

  LU_FOREACH (const LuPiece, gun, field->table->pieces)
    if (lu_piece_is_gun (gun))
      {
        fired[gun->side] += has_fired (gun);
        ready[gun->side] = ready[gun->side] || br_can_fire (field, gun);
      }
  due = fired[first] <= fired[lu_side_other (first)] ? first : lu_side_other (first);
  return ready[due] ? due : lu_side_other (due);
}

void
br_check_gun (BrCase *self, const LuPiece *gun)
{
  int hindrance = find_hindrance (self->field, gun);
  gboolean is_time = br_check_phase (self, LU_PHASE_ARTILLERY, gun);

  /* BR-21: any pattern or line that was shown would measure the range for the next guess. */
  self->ruling->secret = self->numbers->cannon == BR_CANNON_GUESS;
  if (hindrance != LU_NOT_GIVEN)
    br_fault (self, hindrance, gun,
              hindrance == BR_FAULT_GUN_MOVED
                  ? &(LuFault){ .measured = lu_length_from_inches (get_travel (gun)),
                                .limit = lu_length_from_inches (get_push (self->field)) }
              : hindrance == BR_FAULT_NO_CREW
                  ? &(LuFault){ .count = br_get_crew (self->field, gun).men, .needed = BR_GUN_PAIR }
                  : NULL);
  else if (is_in_melee (self->field, gun))
    br_fault (self, BR_FAULT_FROM_MELEE, gun, NULL);
  else if (is_time && br_get_side_to_fire (self->field) != gun->side)
    br_fault (self, BR_FAULT_OTHER_GUN, gun, NULL);
}

static const char *
summarize (const BrField *field, const LuPiece *gun, BrCrew crew)
{
  if (!lu_piece_is_on_field (gun))
    return gun->state == LU_STATE_DEAD ? _ ("Destroyed") : _ ("Off the field");
  switch (find_hindrance (field, gun))
    {
    case BR_FAULT_HAS_FIRED:
      return gun->turn.shots > 0 ? _ ("Has fired") : _ ("Holds its fire");
    case BR_FAULT_JUST_TAKEN:
      return _ ("Just captured");
    case BR_FAULT_SILENCED:
      return _ ("Silenced");
    case BR_FAULT_NO_CREW:
      return _ ("Needs two men at it");
    case BR_FAULT_GUN_MOVED:
      return _ ("Has moved");
    default:
      return crew.worth < BR_WHOLE && field->table->move > 0
                 ? _ ("Served by infantry, at half effect")
                 : _ ("Ready");
    }
}

LuGunStatus
br_get_gun_status (const LuTable *table, const LuPiece *gun)
{
  g_autoptr (BrField) field = br_field_new (table);
  BrCrew crew = br_get_crew (field, gun);
  LuGunStatus status = { crew.men, BR_GUN_PAIR, field->numbers.crew_zone,
                         lu_piece_is_on_field (gun) && crew.men >= BR_GUN_PAIR
                             && !lu_piece_has_done (gun, LU_DEED_SILENCED) };
  gboolean acts = lu_table_is_in_play (table) && lu_table_is_turn_of (table, gun->side);

  status.may_fire = acts && table->phase == LU_PHASE_ARTILLERY && br_can_fire (field, gun);
  status.may_move = acts && lu_table_is_moving (table) && status.in_action && gun->turn.shots == 0;
  g_strlcpy (status.summary, summarize (field, gun, crew), sizeof status.summary);
  return status;
}

static gboolean
suits_gun (const LuPiece *piece, gconstpointer unused)
{
  return lu_piece_is_gun (piece);
}

/* A man who is beaten back neither takes a gun nor keeps one, wherever the mirror still has him. */
static gboolean
stands_fast (const LuPiece *man, gconstpointer unused)
{
  return !lu_piece_has_done (man, LU_DEED_BEATEN);
}

static gboolean
is_defended (const BrField *field, const LuPiece *gun)
{
  g_autoptr (GPtrArray) men = list_servers (field, gun);
  g_autoptr (GPtrArray) standing = br_filter (men, stands_fast, NULL);

  return standing->len > 0;
}

/* At the end of each phase, a gun with an enemy at it and no friend changes hands. */
void
br_take_guns (BrCase *self)
{
  LU_FOREACH (const LuPiece, gun, self->table->pieces)
    if (is_gun_on_field (gun))
      {
        g_autoptr (GPtrArray) enemies = br_list_near_gun (
            self->field, gun, self->numbers->crew_zone, lu_side_other (gun->side));
        g_autoptr (GPtrArray) takers = br_filter (enemies, stands_fast, NULL);

        if (takers->len > 0 && !is_defended (self->field, gun))
          lu_hearing_set_holder (self->hearing, gun, lu_side_other (gun->side), LU_CAUSE_CAPTURE);
      }
}

gboolean
br_judge_capture (BrCase *self, GError **error)
{
  g_autoptr (GPtrArray) guns =
      lu_hearing_pick (self->hearing, self->order->who, &(LuPick){ NULL }, error);

  if (guns == NULL
      || !lu_pieces_require (guns, suits_gun, NULL,
                             _ ("These rules take no prisoners, and “{piece}” is not a gun"),
                             error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, gun, guns)
    lu_hearing_set_holder (self->hearing, gun, lu_side_other (gun->side), LU_CAUSE_TALLY);
  return TRUE;
}
