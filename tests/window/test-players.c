/* The players' window, in screenshots. They are mapped back to the floor by arithmetic that owes
 * nothing to the program's. */
#include "lu-desk.h"
#include "lu-screenshot.h"
#include "lu-wait.h"

#define PLAYERS "^For the Players$"
#define CONTROLS "^Players.* Screen$"
#define UMPIRE "^Red against Blue$"
#define SETTINGS "glib-2.0/settings/keyfile"

#define RING 6.0
#define TOLERANCE 0.01
#define N_SECTORS 72

/* The window stands clear of the umpire's. */
static const LuVec corner = { 1320, 0 };
static const LuVec large = { 1200, 1100 };
static const LuVec small = { 1100, 900 };

/* Of the small one, all but the margin in which the way out is told for a time. */
static const LuVec watched = { 1100, 850 };

/* The projector lights this part of the floor, whose corners it has at these pixels. */
static const LuVec low = { 48, 36 };
static const LuVec high = { 96, 72 };
static const LuVec lit[] = { { 60, 840 }, { 1130, 900 }, { 930, 170 }, { 290, 110 } };

/* Heckbert's mapping of the unit square onto a quadrilateral, solved for the square's point. */
static LuVec
map_back (double x, double y)
{
  LuVec sum = { lit[0].x - lit[1].x + lit[2].x - lit[3].x,
                lit[0].y - lit[1].y + lit[2].y - lit[3].y };
  LuVec first = lu_vec_sub (lit[1], lit[2]);
  LuVec second = lu_vec_sub (lit[3], lit[2]);
  double g = lu_vec_cross (sum, second) / lu_vec_cross (first, second);
  double h = lu_vec_cross (first, sum) / lu_vec_cross (first, second);
  LuVec u = { lit[1].x - lit[0].x + g * (lit[1].x - x), lit[1].y - lit[0].y + g * (lit[1].y - y) };
  LuVec v = { lit[3].x - lit[0].x + h * (lit[3].x - x), lit[3].y - lit[0].y + h * (lit[3].y - y) };
  LuVec rest = { x - lit[0].x, y - lit[0].y };

  return (LuVec){ low.x + (high.x - low.x) * lu_vec_cross (rest, v) / lu_vec_cross (u, v),
                  low.y + (high.y - low.y) * lu_vec_cross (u, rest) / lu_vec_cross (u, v) };
}

/* The rings are green and yellow, and all that crosses them is grey. */
static int
get_hue (guint32 pixel)
{
  return MAX ((int) (pixel >> 8 & 0xff) - (int) (pixel & 0xff), 0);
}

/* The worst share by which the line round @inner, in any sector, is not six inches from it. */
static double
measure_ring (const LuScreenshot *shot, const LuOutline *inner)
{
  double light[N_SECTORS] = { 0 };
  double moment[N_SECTORS] = { 0 };
  double worst = 0;

  for (int y = 0; y < shot->height; y++)
    for (int x = 0; x < shot->width; x++)
      {
        int hue = get_hue (shot->pixels[y * shot->width + x]);
        LuVec at = hue > 0 ? map_back (x + 0.5, y + 0.5) : inner->centre;
        double gap = hue > 0 ? lu_vec_distance (at, lu_outline_nearest (inner, at)) : 0;
        int sector =
            lu_heading_from_vec (lu_vec_sub (at, inner->centre)) / (360 * LU_DEGREE / N_SECTORS);

        if (fabs (gap - RING) > 1)
          continue;
        light[sector] += hue;
        moment[sector] += hue * gap;
      }
  for (int i = 0; i < N_SECTORS; i++)
    worst = MAX (worst, light[i] > 0 ? fabs (moment[i] / light[i] / RING - 1) : 1);
  return worst;
}

static void
await_true_ring (const char *what, LuVec size, const LuOutline *inner)
{
  gint64 deadline = lu_wait_begin ();
  double error;

  do
    {
      g_autoptr (LuScreenshot) shot = lu_screenshot_take (corner, size);

      error = measure_ring (shot, inner);
    }
  while (error > TOLERANCE && lu_wait_more (deadline));
  g_test_message ("%s is out by %.2f%% at most", what, 100 * error);
  g_assert_cmpfloat (error, <=, TOLERANCE);
}

static void
open_players (LuVec size)
{
  lu_input_press ("F9");
  lu_input_focus_window (CONTROLS);
  lu_input_press ("alt+s");
  lu_input_move_window (PLAYERS, corner);
  lu_input_resize_window (PLAYERS, size);
}

static void
type_points (LuDesk *desk, const char *const points[4])
{
  LuExtents entry = lu_widgets_measure (desk->program, LU_ANY_ROLE, "Handle 1, across");
  LuVec window, size;

  lu_input_measure_window (CONTROLS, &window, &size);
  lu_input_click (lu_vec_step (lu_vec_add (window, entry.corner), entry.size, 0.5));
  lu_input_press ("ctrl+a");
  for (int i = 0; i < 4; i++)
    {
      lu_input_enter (points[i]);
      lu_input_press ("Tab Tab");
    }
}

/* A press anywhere takes the nearest handle. */
static void
drag (LuVec from, LuVec to)
{
  lu_input_drag (lu_vec_add (corner, from), lu_vec_add (corner, to));
}

static void
calibrate (LuDesk *desk)
{
  static const LuVec starts[] = { { 170, 870 }, { 1030, 870 }, { 1030, 230 }, { 170, 230 } };

  lu_input_focus_window (CONTROLS);
  lu_input_press ("alt+p");
  lu_desk_await_label (desk, "Floor overlays");
  lu_input_press ("Down Return");
  lu_desk_await_label (desk, "Nothing is true to size *");
  type_points (desk, LU_LIST ("4 ft\t36", "96\t3 ft", "96\t72", "48\t72"));
  lu_input_press ("alt+d");
  lu_desk_await_label (desk, "Drag each handle *");
  lu_input_focus_window (PLAYERS);
  for (int i = 0; i < 3; i++)
    drag (starts[i], lit[i]);
  drag (starts[3], lu_vec_add (lit[3], (LuVec){ -20, 2 }));
  lu_input_press ("shift+Right shift+Right Up Up Return");
  lu_desk_await_no_label (desk, "Drag each handle *");
  lu_desk_await_no_label (desk, "Nothing is true to size *");
}

static void
refuse (LuDesk *desk, LuVec to, const char *message)
{
  g_autofree char *before = lu_scratch_read (desk->home, SETTINGS);
  g_autofree char *after = NULL;
  LuOutline middle = lu_outline_of_point (lu_vec_mix (low, high, 0.5));

  drag (lit[2], to);
  lu_desk_await_label (desk, message);
  await_true_ring ("After a refusal, the ring", large, &middle);
  after = lu_scratch_read (desk->home, SETTINGS);
  g_assert_cmpstr (after, ==, before);
}

static void
test_projector (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  LuOutline middle = lu_outline_of_point (lu_vec_mix (low, high, 0.5));
  LuOutline gun;

  lu_desk_open (desk,
                lu_trial_new ("put red gun g at 66 56", "put red infantry r 4 from 63 53 to 69 53",
                              "put blue infantry b 4 from 10 90 to 14 90", "begin red move 3"));
  open_players (large);
  calibrate (desk);
  lu_input_press ("c");
  await_true_ring ("The ring", large, &middle);
  refuse (desk, lu_vec_mix (lit[1], lit[3], 0.5), "The points 2, 3 and 4 lie in a line.*");
  refuse (desk, (LuVec){ 30, 400 }, "The corners are crossed:*");
  lu_input_focus_window (UMPIRE);
  lu_desk_give (desk, "floor 160 120");
  lu_desk_quit (desk);

  lu_desk_reopen (desk);
  gun = lu_piece_outline (lu_table_find (desk->battle->table, "g"), &desk->battle->table->figures);
  open_players (small);
  lu_desk_close_dialog (desk, CONTROLS);
  lu_desk_click_piece (desk, "g");
  await_true_ring ("In another run, window and floor, the gun’s zone", small, &gun);

  lu_input_press ("ctrl+n");
  lu_input_await_no_window (PLAYERS);
}

static void
test_secrets (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuScreenshot) bare = lu_screenshot_take (corner, watched);
  g_autoptr (LuScreenshot) drawn = NULL;
  g_autoptr (LuScreenshot) lifted = NULL;
  g_autofree char *folder = lu_scratch_dup_path (desk->home, "little-umpire");

  g_mkdir_with_parents (folder, 0700);
  lu_scratch_write (desk->home, "little-umpire/players.ini",
                    "[players]\nprojects=perhaps\nmonitor=\\\n");
  lu_desk_open (desk,
                lu_trial_new ("put red gun g at 66 0", "put red infantry r 4 from 60 0 to 63 0",
                              "put blue infantry b 4 from 10 108 to 14 108"));
  open_players (small);
  lu_desk_close_dialog (desk, CONTROLS);
  lu_desk_await_label (desk, "Behind the curtain");
  drawn = lu_screenshot_await (bare, TRUE);

  lu_desk_give (desk, "put blue cavalry c 5 from 80 108 to 90 108");
  lu_desk_click_piece (desk, "g");
  lu_desk_await_label (desk, "g: *");
  lu_screenshot_free (lu_screenshot_await (drawn, FALSE));

  lu_input_press ("Escape");
  lu_desk_give (desk, "begin red");
  lu_desk_await_no_label (desk, "Behind the curtain");
  lu_input_park ();
  lifted = lu_screenshot_await (drawn, TRUE);

  lu_input_press ("d slash");
  lu_input_type ("move r by 0 9");
  lu_desk_await_label (desk, "*move 9 in*");
  lu_screenshot_free (lu_screenshot_await (lifted, FALSE));

  lu_desk_close_dialog (desk, PLAYERS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/players/projector", test_projector);
  g_test_add_func ("/window/players/secrets", test_secrets);
  return g_test_run ();
}
