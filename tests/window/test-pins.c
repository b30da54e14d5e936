/* Tying a photograph to the floor by hand. */
#include "base/lu-mapping.h"
#include "lu-desk.h"

#include <cairo.h>

#define PIN_WINDOW "^Mark Known Points$"

/* Pixels of the picture. */
#define WIDTH 1600
#define HEIGHT 1200

/* Pixels of the screen. */
#define TOLERANCE 1.5
#define PLAN_MARGIN 28

static const LuVec field = { 144, 108 };
static const LuVec corners[] = { { 0, 0 }, { 144, 0 }, { 144, 108 }, { 0, 108 } };

/* From behind Red's line, in per cent. */
static const LuMapping camera = { { { 0.6, 0.3, 7 }, { 0.02, -0.55, 88 }, { 0, 0.006, 1 } } };

typedef struct
{
  LuVec origin;      /* of the window's contents, on the screen */
  LuExtents picture; /* on the screen */
} Pins;

static LuVec
see (LuVec floor)
{
  LuVec at = { 0, 0 };

  g_assert_true (lu_mapping_apply (&camera, floor, &at));
  return at;
}

static void
draw_picture (const char *path)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, WIDTH / 100.0, HEIGHT / 100.0);
  for (int i = 0; i < 4; i++)
    cairo_line_to (cr, see (corners[i]).x, see (corners[i]).y);
  cairo_set_source_rgb (cr, 0.3, 0.5, 0.3);
  cairo_fill (cr);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static LuDesk *
open_desk (void)
{
  LuDesk *desk = lu_desk_new ();
  g_autofree char *path = lu_scratch_dup_path (desk->home, "floor.png");

  draw_picture (path);
  lu_desk_open (desk, lu_trial_new ("put red infantry r 6 from 40 30 to 45 30"));
  lu_input_press ("ctrl+shift+o");
  lu_input_choose_file ("Open Photographs of the Floor", path);
  lu_input_focus_window (PIN_WINDOW);
  lu_desk_await_label (desk, "*floor.png: No printed marks*");
  lu_desk_await_label (desk, "Corner A, on Red’s left");
  return desk;
}

static Pins
find_pins (LuDesk *desk)
{
  LuExtents contents = lu_widgets_measure (desk->program, LU_ANY_ROLE, "Mark Known Points");
  LuExtents photo = lu_widgets_measure (desk->program, ATSPI_ROLE_IMAGE, "Photograph");
  LuVec shown =
      lu_vec_scale ((LuVec){ WIDTH, HEIGHT }, MIN (photo.size.x / WIDTH, photo.size.y / HEIGHT));
  LuVec origin, size;

  lu_input_measure_window (PIN_WINDOW, &origin, &size);
  origin = lu_vec_step (origin, (LuVec){ 1, 1 }, (size.x - contents.size.x) / 2);
  return (Pins){
    origin,
    { lu_vec_step (lu_vec_add (origin, photo.corner), lu_vec_sub (photo.size, shown), 0.5), shown }
  };
}

static LuVec
to_screen (const Pins *pins, LuVec picture)
{
  return lu_vec_add (pins->picture.corner, (LuVec){ picture.x * pins->picture.size.x / 100,
                                                    picture.y * pins->picture.size.y / 100 });
}

static LuVec
locate (const Pins *pins, LuVec floor)
{
  return to_screen (pins, see (floor));
}

static void
click_plan (LuDesk *desk, const Pins *pins, LuVec floor)
{
  LuExtents plan = lu_widgets_measure (desk->program, ATSPI_ROLE_IMAGE, "Plan of the field");
  LuView view = { plan.size.x, plan.size.y };

  lu_view_fit (&view, field, PLAN_MARGIN);
  lu_input_click (
      lu_vec_add (lu_vec_add (pins->origin, plan.corner), lu_view_to_pixels (&view, floor)));
}

/* By Enter. The log must then have the pins of @places, where the camera saw them. */
static void
accept_pins (LuDesk *desk, const Pins *pins, const LuVec *places, guint n_places)
{
  g_autoptr (GArray) logged = NULL;
  const LuEntry *entry;
  const LuEvent *event;

  lu_input_press ("Return");
  lu_desk_await_legal_order (desk);
  entry = desk->battle->journal->pdata[desk->battle->journal->len - 1];
  event = &g_array_index (entry->events, LuEvent, 0);
  g_assert_cmpint (event->type, ==, LU_EVENT_UNDERLAY);
  g_assert_true (lu_scratch_has (desk->home, event->file));
  logged = lu_event_list_pins (event);
  g_assert_cmpuint (logged->len, ==, n_places);
  for (guint i = 0; i < n_places; i++)
    {
      const LuPin *pin = &g_array_index (logged, LuPin, i);

      g_assert_cmpfloat (lu_vec_distance (pin->floor, places[i]), <, 0.01);
      g_assert_cmpfloat (lu_vec_distance (to_screen (pins, pin->picture), locate (pins, places[i])),
                         <, TOLERANCE);
    }
  lu_input_await_no_window (PIN_WINDOW);
  lu_input_focus_window ("^Red against Blue$");
}

static void
test_corners (void)
{
  g_autoptr (LuDesk) desk = open_desk ();
  Pins pins = find_pins (desk);

  for (int i = 0; i < 3; i++)
    lu_input_click (locate (&pins, corners[i]));

  /* The last is by keys. Its pin goes in at 15%, 15%, and belongs at 23.9%, 17.4%. */
  lu_input_press ("Page_Down Page_Down Page_Up");
  lu_desk_await_label (desk, "3 ft from A towards B");
  lu_input_press ("Page_Up space ctrl+Right ctrl+Right ctrl+Right ctrl+Right shift+Right Right "
                  "Right Right Right ctrl+Down Down Down Down Down");
  lu_desk_await_label (desk, "Four pins always agree*");
  accept_pins (desk, &pins, corners, 4);
}

/* B is skipped for a station and a typed place, and D is put wrong and nudged right. */
static void
test_other_points (void)
{
  const LuVec places[] = { corners[0], corners[2], corners[3], { 108, 0 }, { 66, 36 } };
  g_autoptr (LuDesk) desk = open_desk ();
  Pins pins = find_pins (desk);
  LuVec astray = lu_vec_add (see (corners[3]), (LuVec){ 2200.0 / WIDTH, -2000.0 / HEIGHT });

  lu_input_click (locate (&pins, corners[0]));
  lu_input_press ("s");
  lu_input_click (locate (&pins, corners[2]));
  lu_input_click (to_screen (&pins, astray));
  lu_input_press ("shift+Left shift+Left Left Left shift+Down shift+Down");
  lu_desk_await_label (desk, "1 more point is needed.");
  click_plan (desk, &pins, places[3]);
  lu_desk_await_label (desk, "9 ft from A towards B");
  lu_input_click (locate (&pins, places[3]));

  /* This takes two lines, and moves the entries down. */
  lu_desk_await_label (desk, "If the lines fit the floor, press Enter");
  lu_input_click (lu_vec_add (
      lu_vec_add (pins.origin,
                  lu_widgets_measure (desk->program, LU_ANY_ROLE, "Across, towards B").corner),
      (LuVec){ 20, 10 }));
  lu_input_enter ("5 ft 6 in");
  lu_widgets_await_text (desk->program, "Across, towards B", "5 ft 6 in");
  lu_input_enter ("3ft");
  lu_desk_await_label (desk, "The point, 66 in across and 36 in up");
  lu_input_click (locate (&pins, (LuVec){ 66, 46 }));
  lu_desk_await_label (desk, "The worst pin is (66 in, 36 in), which is * in out.");
  lu_input_drag (locate (&pins, (LuVec){ 66, 46 }), locate (&pins, places[4]));
  accept_pins (desk, &pins, places, G_N_ELEMENTS (places));
}

static void
test_mistakes (void)
{
  g_autoptr (LuDesk) desk = open_desk ();
  Pins pins = find_pins (desk);
  g_autofree char *before = lu_scratch_read (desk->home, "battle.xml");
  g_autofree char *after = NULL;

  for (int i = 0; i < 4; i++)
    lu_input_click (locate (&pins, corners[3 - i]));
  lu_desk_await_label (desk, "The corners go round the wrong way*");
  lu_input_press ("Return Delete");
  lu_desk_await_label (desk, "Corner D, on Blue’s right");
  lu_input_click (locate (&pins, (LuVec){ 72, 108 }));
  lu_desk_await_label (desk, "The points A, B and D lie in a line.*");
  lu_input_press ("Return");
  lu_input_drag (locate (&pins, (LuVec){ 72, 108 }), locate (&pins, (LuVec){ 110, 70 }));
  lu_desk_await_label (desk, "The corners are crossed*");
  lu_input_press ("Return");
  lu_desk_close_dialog (desk, PIN_WINDOW);
  lu_desk_quit (desk);
  after = lu_scratch_read (desk->home, "battle.xml");
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/pins/corners", test_corners);
  g_test_add_func ("/window/pins/other-points", test_other_points);
  g_test_add_func ("/window/pins/mistakes", test_mistakes);
  return g_test_run ();
}
