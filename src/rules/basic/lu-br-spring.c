/* The spring cannon: a burst where its shot comes to rest (BR-24). */
#include "rules/basic/lu-br.h"

/* With "fell", the point is where the real shot came to rest. A simulated shot always takes its
 * die, so that asking for one does not tell where it fell. Unless it kills in flight, it is laid to
 * come to rest on its target. */
gboolean
br_judge_fire (BrCase *self, GError **error)
{
  const LuPiece *gun = lu_hearing_find_gun (self->hearing, error);
  LuEvent event;
  g_autoptr (GPtrArray) struck =
      gun != NULL
          ? lu_hearing_shoot (self->hearing, gun, self->numbers->flight_kills == 0, &event, error)
          : NULL;
  g_auto (BrLaying) aimed = { 0 };
  g_auto (BrLaying) laying = { 0 };
  LuReckoning sum;

  if (struck == NULL)
    return FALSE;
  if (!lu_piece_is_mirrored (gun))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("“%s” is not mirrored; give the men under its burst, with “burst”"),
                    gun->name);
  br_check_gun (self, gun);
  if (self->numbers->cannon != BR_CANNON_SPRING)
    br_fault (self, BR_FAULT_NO_SPRING, gun, NULL);
  aimed = br_lay (self->field, gun, BR_SHOT_BURST, lu_vec_from_point (event.at));
  br_check_melees (self, aimed.covered);

  sum = br_reckoning_new ("spring", gun->side, gun->name, NULL);
  sum.worth = br_get_crew (self->field, gun).worth;
  sum.from = lu_point_from_vec (aimed.muzzle);
  sum.at = lu_point_exists (event.rest) ? event.rest : event.at;
  sum.radius = lu_length_from_inches (self->numbers->burst / 2);
  lu_hearing_emit (self->hearing, &event);
  if (self->numbers->flight_kills != 0)
    br_kill (self, struck, LU_CAUSE_SHOT);
  else if (self->order->fell != NULL && struck->len > 0)
    lu_hearing_note (self->hearing, _ ("In this game a shot kills nobody in flight (BR-24)."));

  laying = br_lay (self->field, gun, BR_SHOT_BURST, lu_vec_from_point (sum.at));
  lu_traces_add_circle (self->ruling->traces, LU_TRACE_PATTERN, laying.at, self->numbers->burst / 2,
                        NULL);
  self->ruling->secret |= self->ruling->shot != NULL;
  return br_strike (self, laying.covered, sum,
                    self->ruling->shot != NULL || laying.covered->len > 0, error);
}
