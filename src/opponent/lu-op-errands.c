/* Men with one thing to do: escorts, a gun's keepers, and the freed. */
#include "opponent/lu-op.h"

#define LARGEST_PARTY 12

static LuDirective *
escort (const OpStaff *staff, GPtrArray *convoy)
{
  g_autoptr (GPtrArray) guards = op_list_idle (staff, OP_ROLE_ESCORT);
  g_autoptr (GString) order = op_order_new (staff, "rear", convoy);
  g_autoptr (OpTrial) trial = NULL;
  g_autofree char *prisoners = NULL;

  op_keep_nearest (guards, op_middle (convoy), op_count_escort (staff, convoy));
  op_order_add_who (staff, order, "with", guards);
  trial = guards->len > 0 ? op_try_march (staff, order->str) : NULL;
  if (trial == NULL)
    return NULL;
  prisoners = g_strdup_printf (ngettext ("%u prisoner", "%u prisoners", convoy->len), convoy->len);
  return op_direct (
      LU_DIRECTIVE_MOVE, trial,
      op_say_with (staff, _ ("Lead {other} to the rear, escorted by {who}."), guards, prisoners),
      g_strdup (_ ("Prisoners are past rescue once they are over the back line.")));
}

/* LW-23 */
LuDirective *
op_escort_prisoners (const OpStaff *staff)
{
  g_autoptr (GPtrArray) prisoners = op_list_unmoved (staff, staff->enemy, LU_STATE_PRISONER);
  g_autoptr (GPtrArray) convoys = op_gather (prisoners, FALSE, LU_MAX_PIECES);
  LuDirective *step = NULL;

  for (guint i = 0; step == NULL && i < convoys->len; i++)
    step = escort (staff, convoys->pdata[i]);
  return step;
}

/* Abreast of its trail on the hand that they come from, where they neither mask it nor make a
 * file with the men who are there. */
static OpTrial *
try_joining (const OpStaff *staff, const LuPiece *gun, GPtrArray *men)
{
  LuVec axle = lu_piece_centre (gun);
  LuVec forward = gun->turn.shots > 0 ? lu_vec_from_heading (gun->facing) : op_get_forward (staff);
  LuVec right = lu_vec_right (forward);
  double hand = lu_vec_dot (lu_vec_sub (op_middle (men), axle), right) < 0 ? -1 : 1;
  LuVec post = lu_vec_step (
      axle, right, hand * (staff->table->figures.wheels_width + staff->rules.gun_zone) / 2);
  g_autoptr (GString) order = op_order_new (staff, "move", men);

  post =
      lu_ground_step_out (staff->ground, lu_vec_step (post, forward, -staff->rules.gun_zone / 3));
  op_order_add_point (staff, order, "towards", post);
  op_order_add_form (staff, order, LU_ARRAY_LINE, men->len > staff->rules.gun_crew ? 2 : 1, post,
                     forward);
  return op_try_march (staff, order->str);
}

static LuDirective *
man_gun (const OpStaff *staff, const LuPiece *gun)
{
  g_autoptr (GPtrArray) keepers = op_list_keepers (staff, gun);
  g_autoptr (GPtrArray) men = g_ptr_array_new ();
  g_autoptr (OpTrial) trial = NULL;
  LuDirective *step;

  LU_FOREACH_PTR (const LuPiece, man, keepers)
    if (!man->turn.moved && !op_is_in_zone (staff, gun, man))
      lu_pieces_add (men, man);
  trial = men->len > 0 ? try_joining (staff, gun, men) : NULL;
  if (trial == NULL)
    return NULL;
  step = op_direct (LU_DIRECTIVE_MOVE, trial,
                    op_say_with (staff, _ ("Bring {who} up towards gun {other}."), men, gun->name),
                    g_strdup (op_count_crew (staff, staff->table, gun) < staff->rules.gun_crew
                                  ? _ ("It has too few men to be worked.")
                                  : _ ("A gun needs men to spare, or one shot may silence it.")));
  step->gun = gun->name;
  return step;
}

/* LW-14 */
LuDirective *
op_man_guns (const OpStaff *staff)
{
  LuDirective *step = NULL;

  for (guint i = 0; step == NULL && i < staff->guns->len; i++)
    step = man_gun (staff, staff->guns->pdata[i]);
  return step;
}

/* LW-25 */
LuDirective *
op_rearm (const OpStaff *staff)
{
  g_autoptr (GPtrArray) freed = op_list_unmoved (staff, staff->side, LU_STATE_FREED);
  g_autoptr (GPtrArray) parties = op_gather (freed, TRUE, LARGEST_PARTY);

  LU_FOREACH_PTR (GPtrArray, men, parties)
    {
      g_autoptr (OpTrial) trial = op_try_homeward (staff, men, NULL);

      if (trial != NULL)
        return op_direct (LU_DIRECTIVE_MOVE, trial, op_say_march (staff, men, trial),
                          g_strdup (_ ("Freed men must go to their own back line for arms.")));
    }
  return NULL;
}
