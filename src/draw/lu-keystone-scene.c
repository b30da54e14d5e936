#include "draw/lu-keystone.h"

#include "base/lu-text.h"
#include "measure/lu-landmarks.h"

#define TEST_RING_INCHES 6.0
#define HANDLE_PIXELS 18.0

void
lu_overlay_test_ring (LuScene *scene, const LuTable *table, const LuKeystone *keystone)
{
  g_autofree char *radius = lu_length_format (TEST_RING_INCHES, table->unit);
  LuVec middle = { 0, 0 };

  for (guint i = 0; i < LU_N_HANDLES; i++)
    middle = lu_vec_step (middle, keystone->pins[i].floor, 1.0 / LU_N_HANDLES);
  lu_scene_add_circle (scene, LU_INK_MOVE_CIRCLE, middle, TEST_RING_INCHES);
  lu_scene_add_sign (scene, LU_INK_STRING, LU_SIGN_SIGHT, middle);
  lu_scene_take_label (scene, LU_INK_RING_TEXT, middle, (LuVec){ 0, -1 },
                       g_strdup_printf (_ ("%s from the middle"), radius))
      ->half = (LuVec){ TEST_RING_INCHES + 1, TEST_RING_INCHES + 1 };
}

static char *
describe_point (const LuTable *table, LuVec point)
{
  g_autoptr (GArray) landmarks = lu_table_list_landmarks (table);
  g_autofree char *x = lu_length_format (point.x, table->unit);
  g_autofree char *y = lu_length_format (point.y, table->unit);

  LU_FOREACH (const LuLandmark, landmark, landmarks)
    if (lu_vec_distance (landmark->at, point) <= LU_TOLERANCE)
      return lu_landmark_describe (landmark, table);
  return lu_text_fill (_ ("{x} across and {y} up"), "x", x, "y", y, NULL);
}

void
lu_overlay_handle (LuScene *scene,
                   const LuTable *table,
                   guint number,
                   const LuPin *pin,
                   gboolean chosen)
{
  g_autofree char *point = describe_point (table, pin->floor);
  LuVec at = lu_warp_place (pin->picture);
  LuInk ink = chosen ? LU_INK_FAULT : LU_INK_STRING;
  LuVec arm = { 1.5 * HANDLE_PIXELS, 0 };

  lu_scene_add_circle (scene, ink, at, HANDLE_PIXELS);
  for (int i = 0; i < 4; i++, arm = lu_vec_right (arm))
    lu_scene_add_line (scene, ink, (LuVec[]){ lu_vec_step (at, arm, 0.2), lu_vec_add (at, arm) },
                       2);
  /* Translators: a handle's number and its point, as in "1: Corner A, on Red’s left". */
  lu_scene_take_label (scene, chosen ? LU_INK_FAULT_NOTE : LU_INK_NOTE, at, (LuVec){ 0, 1 },
                       g_strdup_printf (C_ ("handle", "%u: %s"), number + 1, point))
      ->half = (LuVec){ arm.x, arm.x };
}
