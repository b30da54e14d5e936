/* The line of fire seen from the side. */
#include "lu-butts.h"

#include "ballistics/lu-side-view.h"

static LuSideView *
look (const LuTable *table, LuAim aim)
{
  g_autoptr (LuGunnery) gunnery = lu_butts_dup_gunnery (table);

  return lu_side_view_new (gunnery, aim);
}

static void
test_ground (void)
{
  static const LuStretch expected[] = {
    { -4, 5 },        { 5, 8, .water = TRUE }, { 8, 10 },
    { 10, 14, 1, 1 }, { 14, 16, 1, 7 },        { 16, 20, 1, 1 },
    { 20, 25 },       { 25, 30, .canopy = 8 }, { 30, 52 },
  };
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuSideView) view = NULL;

  lu_butts_build (table, LU_FEATURE_POND, (LuVec){ -9, 5 }, (LuVec){ 9, 8 }, 0);
  lu_butts_build (table, LU_FEATURE_HILL, (LuVec){ -9, 10 }, (LuVec){ 9, 20 }, 1);
  lu_butts_build (table, LU_FEATURE_HOUSE, (LuVec){ -2, 14 }, (LuVec){ 2, 16 }, 6);
  lu_butts_build (table, LU_FEATURE_WOOD, (LuVec){ -9, 25 }, (LuVec){ 9, 30 }, 8);
  lu_butts_build (table, LU_FEATURE_HOUSE, (LuVec){ 2, 34 }, (LuVec){ 5, 36 }, 12);
  view = look (table, lu_aim_at ((LuVec){ 0, 40 }));
  g_assert_cmpfloat (view->target, ==, 40);
  g_assert_cmpfloat (view->top, ==, 8);
  g_assert_cmpuint (view->ground->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      const LuStretch *stretch = &g_array_index (view->ground, LuStretch, i);

      g_assert_cmpfloat_with_epsilon (stretch->from, expected[i].from, 1e-3);
      g_assert_cmpfloat_with_epsilon (stretch->to, expected[i].to, 1e-3);
      g_assert_cmpfloat (stretch->ground, ==, expected[i].ground);
      g_assert_cmpfloat (stretch->level, ==, expected[i].level);
      g_assert_cmpfloat (stretch->canopy, ==, expected[i].canopy);
      g_assert_cmpint (stretch->water, ==, expected[i].water);
    }
}

static void
test_men (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  guint target = lu_butts_put_man (table, 28, -4);
  guint horse = lu_butts_put (table, LU_KIND_CAVALRY, LU_SIDE_RED, (LuVec){ 14, -4.7 }, 90);
  g_autoptr (LuSideView) view = NULL;
  const LuSideMan *men;

  lu_butts_put_man (table, 20, -1);
  view = look (table, lu_aim_at ((LuVec){ 28, -4 }));
  g_assert_cmpuint (view->men->len, ==, 2);
  men = &g_array_index (view->men, LuSideMan, 0);
  g_assert_cmpuint (men[0].piece, ==, horse);
  g_assert_cmpfloat_with_epsilon (men[0].to - men[0].from, 2.25, 1e-9);
  g_assert_cmpfloat_with_epsilon (men[0].aside, 0.7, 1e-9);
  g_assert_cmpfloat (men[0].top, ==, 2.75);
  g_assert_false (men[0].falls);
  g_assert_cmpuint (men[1].piece, ==, target);
  g_assert_cmpfloat_with_epsilon (men[1].from, 24 - 0.375, 1e-9);
  g_assert_true (men[1].falls);
}

static void
test_lob_overshoots (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuSideView) view = look (table, lu_aim_by_hand ((LuVec){ 0, 24 }, 30));

  g_assert_cmpfloat_with_epsilon (view->elevation, 30, 1e-9);
  g_assert_cmpfloat_with_epsilon (view->top, 2 + 200 * 200 / (2 * LU_BUTTS_GRAVITY), 0.02);
  g_assert_cmpfloat (view->to, >, 400 * 400 * sin (G_PI / 3) / LU_BUTTS_GRAVITY);
  g_assert_cmpfloat (g_array_index (view->flight, LuSidePoint, 0).along, ==, 0);
  g_assert_cmpfloat (g_array_index (view->flight, LuSidePoint, view->flight->len - 1).along, >,
                     view->to);
  g_assert_cmpfloat (g_array_index (view->flight, LuSidePoint, view->flight->len - 2).along, <=,
                     view->to);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/side-view/ground", test_ground);
  g_test_add_func ("/side-view/men", test_men);
  g_test_add_func ("/side-view/lob-overshoots", test_lob_overshoots);
  return g_test_run ();
}
