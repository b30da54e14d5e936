#include "draw/lu-view.h"

#define assert_near(a, b) g_assert_cmpfloat (lu_vec_distance (a, b), <, 1e-6)

static const LuVec field = { 120, 96 };

static LuView
fit (int turns)
{
  LuView view = { 900, 700, .turns = turns };

  lu_view_fit (&view, field, LU_VIEW_MARGIN);
  return view;
}

static void
test_turns (void)
{
  /* Where the middle of Red's back line lies from the middle of the surface. */
  static const LuVec sides[] = { { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 0 } };

  for (int turns = 0; turns < 4; turns++)
    {
      LuView view = fit (turns);
      LuVec red = lu_view_to_pixels (&view, (LuVec){ 60, 0 });
      LuVec corner = lu_view_to_pixels (&view, field);

      assert_near (lu_vec_unit (lu_vec_sub (red, (LuVec){ 450, 350 })), sides[turns]);
      assert_near (lu_view_to_floor (&view, corner), field);
      g_assert_cmpfloat_with_epsilon (
          MIN (450 - fabs (corner.x - 450), 350 - fabs (corner.y - 350)), LU_VIEW_MARGIN, 1e-6);
    }
}

static void
test_zoom_and_pan (void)
{
  LuView view = fit (1);
  LuVec pointer = { 123, 456 };
  LuVec under = lu_view_to_floor (&view, pointer);
  double scale = view.scale;

  lu_view_zoom (&view, 2.5, pointer);
  g_assert_cmpfloat_with_epsilon (view.scale, 2.5 * scale, 1e-9);
  assert_near (lu_view_to_floor (&view, pointer), under);

  lu_view_pan (&view, (LuVec){ 40, -7 });
  assert_near (lu_view_to_pixels (&view, under), ((LuVec){ 163, 449 }));
}

static void
test_close_in (void)
{
  LuView view = fit (0);
  LuView near;

  lu_view_close_in (&view, (LuVec){ 80, 50 }, (LuVec){ 90, 60 }, 15);
  g_assert_cmpfloat (view.scale, ==, 15);
  assert_near (view.centre, ((LuVec){ 85, 55 }));

  /* An umpire who is already close enough, and sees it all, is left where he is. */
  lu_view_zoom (&view, 2, (LuVec){ 400, 300 });
  near = view;
  lu_view_close_in (&view, (LuVec){ 80, 50 }, (LuVec){ 90, 60 }, 15);
  g_assert_cmpfloat (view.scale, ==, near.scale);
  assert_near (view.centre, near.centre);

  lu_view_close_in (&view, (LuVec){ 0, 0 }, field, 15);
  g_assert_cmpfloat_with_epsilon (view.scale, fit (0).scale, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/view/turns", test_turns);
  g_test_add_func ("/view/zoom-and-pan", test_zoom_and_pan);
  g_test_add_func ("/view/close-in", test_close_in);
  return g_test_run ();
}
