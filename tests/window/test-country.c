/* Laying out a country in the real window, and changing it. */
#include "lu-desk.h"

#include "measure/lu-ground.h"

/* Inches that a pointer may be out. */
#define SLACK 0.6

static const LuFeature *
find (LuDesk *desk, const char *name)
{
  const LuFeature *feature = lu_country_find (desk->battle->table->country, name);

  if (feature == NULL)
    g_error ("The country has no “%s”", name);
  return feature;
}

static LuVec
get_point (LuDesk *desk, const char *name, guint index)
{
  g_assert_cmpuint (index, <, find (desk, name)->points->len);
  return lu_vec_from_point (g_array_index (find (desk, name)->points, LuPoint, index));
}

#define assert_point(desk, name, index, x, y)                                                      \
  g_assert_cmpfloat (lu_vec_distance (get_point (desk, name, index), (LuVec){ x, y }), <, SLACK)

static double
measure (LuDesk *desk, const char *name, guint from, guint to)
{
  return lu_vec_distance (get_point (desk, name, from), get_point (desk, name, to));
}

static void
drag (LuDesk *desk, LuVec from, LuVec to)
{
  lu_desk_drag (desk, from, to);
  lu_desk_await_save (desk, 1);
}

static void
press (LuDesk *desk, const char *keys, int entries)
{
  lu_input_press (keys);
  lu_desk_await_save (desk, entries);
}

/* The tool has a second row, which the field makes room for. */
static void
take_tool (LuDesk *desk)
{
  LuExtents field;

  lu_input_press ("F3");
  lu_widgets_measure (desk->program, LU_ANY_ROLE, "House");
  field = lu_widgets_measure (desk->program, LU_ANY_ROLE, "The field");
  desk->view.height = field.size.y;
  lu_view_fit (&desk->view, lu_country_size (desk->battle->table->country), LU_VIEW_MARGIN);
}

static void
draw_house (LuDesk *desk)
{
  lu_desk_click_widget (desk, LU_ANY_ROLE, "House");
  drag (desk, (LuVec){ 20, 20 }, (LuVec){ 40, 30 });
  assert_point (desk, "House", 0, 20, 20);
  assert_point (desk, "House", 1, 40, 30);

  drag (desk, (LuVec){ 100, 80 }, (LuVec){ 110, 90 });
  g_assert_cmpuint (desk->battle->table->country->features->len, ==, 2);
  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -1);

  drag (desk, (LuVec){ 30, 25 }, (LuVec){ 70, 25 });
  assert_point (desk, "House", 0, 60, 20);
  lu_desk_await_label (desk, "“House” is now on top of “a”*");
}

/* The ring stands 30 pixels off the far side, and the other handles 8 off each. */
static void
turn_and_stretch_house (LuDesk *desk)
{
  double ring = 5 + 30 / desk->view.scale;
  LuVec corner = { 10 + 8 / desk->view.scale, 5 + 8 / desk->view.scale };
  LuVec middle = { 70, 25 };

  drag (desk, (LuVec){ 70, 25 + ring },
        lu_vec_step (middle, lu_vec_from_heading (30 * LU_DEGREE), 40));
  g_assert_cmpfloat_with_epsilon (
      lu_heading_from_vec (lu_vec_sub (get_point (desk, "House", 3), get_point (desk, "House", 0))),
      30 * LU_DEGREE, 5.1 * LU_DEGREE);

  corner = lu_vec_add (middle, corner);
  drag (desk, lu_vec_turn_about (corner, middle, 30 * LU_DEGREE),
        lu_vec_turn_about (lu_vec_add (corner, (LuVec){ 4, 6 }), middle, 30 * LU_DEGREE));
  g_assert_cmpfloat_with_epsilon (measure (desk, "House", 0, 1), 24, 2 * SLACK);
  g_assert_cmpfloat_with_epsilon (measure (desk, "House", 1, 2), 16, 2 * SLACK);
  g_assert_cmpfloat_with_epsilon (measure (desk, "House", 0, 2), measure (desk, "House", 1, 3),
                                  0.01);
}

static void
type_sizes (LuDesk *desk)
{
  lu_input_press ("F2");
  lu_input_type ("Hook's <Farm>\t1 ft 6 in\t\t5,5");
  press (desk, "Return", 3);
  g_assert_cmpfloat_with_epsilon (measure (desk, "Hook's <Farm>", 0, 1), 18, 0.002);
  g_assert_cmpfloat (lu_inches (find (desk, "Hook's <Farm>")->height), ==, 5.5);
}

static void
stack_boards (LuDesk *desk)
{
  lu_input_press ("4");
  drag (desk, (LuVec){ 10, 60 }, (LuVec){ 50, 100 });
  press (desk, "b", 1);
  g_assert_cmpfloat (lu_ground_get_height (lu_ground_get (desk->battle->table), (LuVec){ 30, 80 }),
                     ==, 2);

  lu_desk_click (desk, (LuVec){ 30, 80 });
  lu_desk_click (desk, (LuVec){ 30, 80 });
  drag (desk, (LuVec){ 30, 80 }, (LuVec){ 26, 80 });
  assert_point (desk, "Hill", 0, 6, 60);
  assert_point (desk, "Hill 2", 0, 16, 66);
}

static void
click_out_stream (LuDesk *desk)
{
  static const LuVec bends[] = { { -2, 50 }, { 70, 55 }, { 146, 45 } };

  lu_input_press ("5");
  for (guint i = 0; i < G_N_ELEMENTS (bends); i++)
    lu_desk_click (desk, bends[i]);
  press (desk, "Return", 1);
  g_assert_cmpfloat (get_point (desk, "Stream", 0).x, ==, 0);
  g_assert_cmpfloat (get_point (desk, "Stream", 2).x, ==, 144);

  lu_input_press ("c");
  drag (desk, bends[1], (LuVec){ 80, 65 });
  assert_point (desk, "Stream", 1, 80, 65);
}

static void
use_keys_alone (LuDesk *desk)
{
  press (desk, "2 Return shift+Up", 2);
  assert_point (desk, "Wall", 0, 66, 55);
  press (desk, "Delete", 1);
  g_assert_null (lu_country_find (desk->battle->table->country, "Wall"));

  lu_input_press ("s");
  lu_input_type ("10ft");
  press (desk, "Return", 1);
  g_assert_cmpfloat (lu_inches (desk->battle->table->country->width), ==, 120);
}

static void
test_country (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, lu_trial_new ("put red infantry a at 75 22", "begin red"));
  take_tool (desk);
  draw_house (desk);
  turn_and_stretch_house (desk);
  type_sizes (desk);
  stack_boards (desk);
  click_out_stream (desk);
  use_keys_alone (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/country", test_country);
  return g_test_run ();
}
