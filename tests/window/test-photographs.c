/* Entering a move from a photograph of the printed cards. */
#include "lu-desk.h"
#include "lu-example.h"
#include "lu-studio.h"

#include <glib/gstdio.h>

#define REFUSAL "The Photograph Could Not Be Used"

static const LuCamera small_camera = { { 36, -14 }, 72, { 36, 20 }, 2, 1600, 0.02 };

/* The owner of the clipboard must outlast the pasting. */
static GSubprocess *
copy (const char *path, const char *type)
{
  GSubprocess *owner =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
                        "xclip", "-quiet", "-selection", "clipboard", "-t", type, path, NULL);
  char first = 0;

  /* It says that it is waiting, once it is. */
  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stderr_pipe (owner), &first, 1, NULL, NULL), ==, 1);
  return owner;
}

/* Lead soldiers carry no numbers, so each man of the floor is held to the nearest of his body. */
static double
measure_farthest (const LuTable *mirror, const LuTable *floor, const char *name)
{
  double farthest = 0;

  LU_FOREACH (const LuPiece, real, floor->pieces)
    if (g_str_equal (lu_piece_get_card_name (real), name))
      {
        double nearest = HUGE_VAL;

        LU_FOREACH (const LuPiece, piece, mirror->pieces)
          if (g_str_equal (lu_piece_get_card_name (piece), name))
            nearest =
                MIN (nearest, lu_vec_distance (lu_piece_centre (piece), lu_piece_centre (real)));
        farthest = MAX (farthest, nearest);
      }
  g_test_message ("%s: the farthest is %.2f in from its place", name, farthest);
  return farthest;
}

static void
test_whole_move (void)
{
  const LuCamera camera = LU_CAMERA (60, -62, 60, 26);
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuBattle) floor = lu_example_play_until (1, LU_SIDE_RED, TRUE);
  g_autoptr (LuStudio) studio = lu_studio_new (floor);
  g_autofree char *path = lu_scratch_dup_path (desk->home, "floor.jpg");
  g_autoptr (GSubprocess) clipboard = NULL;
  const LuTable *mirror;
  guint gestures;

  lu_studio_lay_marks (studio, 0.03, LU_TRIAL_SEED);
  lu_studio_lay_forces_for (studio, floor->table, camera.at);
  lu_studio_save (studio, floor->table, camera, path);
  lu_desk_open (desk, lu_example_play_until (1, LU_SIDE_RED, FALSE));
  clipboard = copy (path, "image/jpeg");

  gestures = lu_input_count_gestures ();
  lu_input_press ("ctrl+v");
  lu_widgets_await (desk->program, LU_ANY_ROLE, "Reading the photograph");
  lu_desk_await_label (desk, "6 cards have moved. No rule is broken.*");
  lu_desk_await_label (desk, "*Not found, and left alone: rifles and scouts.");
  lu_widgets_await (desk->program, LU_ANY_ROLE, "Strength of the photograph");

  /* Ending the move accepts it too. Ctrl counts as a gesture. */
  lu_input_press ("e");
  lu_desk_await_save (desk, 9);
  g_assert_cmpuint (lu_input_count_gestures () - gestures, ==, 3);
  g_subprocess_force_exit (clipboard);

  mirror = desk->battle->table;
  g_assert_cmpint (mirror->to_move, ==, LU_SIDE_BLUE);
  LU_FOREACH (const LuLine, line, desk->battle->lines)
    g_assert_cmpuint (line->entry->faults->len, ==, 0);
  for (const char *const *name = LU_LIST ("RG1", "RG2", "RG3", "hussars", "rifles"); *name != NULL;
       name++)
    g_assert_cmpfloat (measure_farthest (mirror, floor->table, *name), <, 0.25);

  /* These have changed their formation, of which a card tells nothing. */
  g_assert_cmpfloat (measure_farthest (mirror, floor->table, "fusiliers"), <, 2);
  g_assert_cmpfloat (measure_farthest (mirror, floor->table, "grenadiers"), <, 2);
  g_assert_cmpfloat (measure_farthest (mirror, floor->table, "lancers"), <, 4);
  lu_widgets_await_none (desk->program, LU_ANY_ROLE, "Strength of the photograph");
}

static LuBattle *
new_skirmish (void)
{
  return lu_trial_new ("floor 72 42", "put red infantry foot 4 at 20 8",
                       "put red cavalry horse 3 at 50 8", "put blue infantry enemy 4 at 50 40",
                       "put red infantry scouts 3 at 8 4", "begin red move 2");
}

/* The foot have gone 15 inches, and the horse 10. The scouts have no card. */
static LuStudio *
lay_skirmish (LuBattle *floor)
{
  LuStudio *studio = lu_studio_new (floor);

  lu_trial_play (floor, "correct foot by 0 15", "correct horse by 0 10");
  lu_studio_lay_marks (studio, 0, 0);
  lu_studio_lay_forces_for (studio, floor->table, small_camera.at);
  lu_studio_take_up (studio, "scouts");
  return studio;
}

/* As a sync program does, by way of a hidden file. */
static void
deliver (LuDesk *desk, LuStudio *studio, const LuBattle *floor, const char *name)
{
  g_autofree char *hidden = lu_scratch_dup_path (desk->home, "phone/.partial.jpg");
  g_autofree char *path = g_build_filename (desk->home->path, "phone", name, NULL);

  lu_studio_save (studio, floor->table, small_camera, hidden);
  g_assert_cmpint (g_rename (hidden, path), ==, 0);
}

static void
watch (LuDesk *desk)
{
  g_autofree char *folder = lu_scratch_dup_path (desk->home, "phone");

  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  lu_input_press ("F10");
  lu_widgets_activate (desk->program, LU_ANY_ROLE, "Photographs");
  lu_widgets_activate (desk->program, LU_ANY_ROLE, "Watch a Folder…");
  lu_input_choose_file ("Watch a Folder for Photographs", folder);
  lu_input_focus_window ("^Red against Blue$");
  lu_desk_await_label (desk, "Watching phone");
}

static void
test_watch_and_mend (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuBattle) floor = new_skirmish ();
  g_autoptr (LuStudio) studio = lay_skirmish (floor);
  g_autofree char *path = lu_scratch_dup_path (desk->home, "phone/IMG_2.jpg");
  g_autoptr (GSubprocess) clipboard = NULL;

  lu_desk_open (desk, new_skirmish ());
  watch (desk);
  lu_scratch_write (desk->home, "phone/cat.jpg", "miaow");
  lu_desk_await_label (desk, "*cat.jpg: This cannot be read as a picture*");

  /* It does not take the ruler from his hand, and the move cannot end with it unseen. */
  lu_input_press ("r");
  deliver (desk, studio, floor, "IMG_1.jpg");
  lu_widgets_await (desk->program, LU_ANY_ROLE, "Show the Proposed Move");
  lu_input_press ("e");
  lu_desk_await_label (desk, "2 cards have moved. 1 fault will be flagged.*");
  lu_input_press ("Escape");
  lu_desk_await_no_label (desk, "2 cards have moved.*");
  g_assert_false (lu_scratch_has (desk->home, "photographs"));

  deliver (desk, studio, floor, "IMG_2.jpg");
  lu_desk_await_label (desk, "2 cards have moved.*");
  lu_desk_drag (desk, (LuVec){ 18.5, 23 }, (LuVec){ 18.5, 19 });
  lu_desk_await_label (desk, "Drag “foot” to mend its place.*");
  lu_desk_click (desk, (LuVec){ 18.5, 19 });
  lu_desk_click (desk, (LuVec){ 50, 18 });
  lu_input_press ("Delete");
  lu_desk_await_label (desk, "“horse” is left as the mirror has it.");

  /* The mending outlasts another tool. */
  lu_input_press ("r");
  lu_desk_click_button (desk, "Show the Proposed Move");
  lu_desk_await_label (desk, "1 card has moved. No rule is broken.*");
  lu_desk_drag (desk, (LuVec){ 8, 4 }, (LuVec){ 8, 12 });
  lu_input_press ("Return");
  lu_desk_await_save (desk, 4);
  lu_assert_stands (desk, "scouts2", ((LuVec){ 8, 12 }));
  g_assert_cmpuint (lu_desk_get_last_line (desk)->entry->faults->len, ==, 0);
  lu_assert_stands (desk, "foot1", ((LuVec){ 18.5, 8 }));
  lu_assert_stands (desk, "foot3", ((LuVec){ 20, 19 }));
  lu_assert_stands (desk, "horse2", ((LuVec){ 50, 8 }));
  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -4);

  /* Pasted while an order is being typed; and a typed "end" takes the ghosts in first. */
  clipboard = copy (path, "image/jpeg");
  lu_input_press ("slash");

  /* GTK learns what the clipboard holds only after a turn or two of its main loop. */
  lu_widgets_measure (desk->program, LU_ANY_ROLE, "Order");
  lu_input_press ("ctrl+v");
  lu_desk_await_label (desk, "2 cards have moved.*");
  lu_input_press ("slash");
  lu_input_enter ("end");
  lu_desk_await_save (desk, 5);
  lu_assert_stands (desk, "horse2", ((LuVec){ 50, 18 }));
  g_assert_cmpint (desk->battle->table->to_move, ==, LU_SIDE_BLUE);

  /* The battle takes up its folder again when it is next opened. */
  lu_desk_quit (desk);
  lu_desk_reopen (desk);
  lu_desk_await_label (desk, "Watching phone");
  lu_scratch_write (desk->home, "phone/dog.jpg", "woof");
  lu_desk_await_label (desk, "*dog.jpg: This cannot be read as a picture*");
  g_subprocess_force_exit (clipboard);
}

static void
assert_refused (LuDesk *desk, const char *path, const char *cause)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *list = lu_scratch_dup_path (desk->home, "list");
  g_autoptr (GSubprocess) clipboard = NULL;

  lu_scratch_write (desk->home, "list", uri);
  clipboard = copy (list, "text/uri-list");
  lu_input_press ("ctrl+v");
  lu_desk_await_label (desk, cause);
  lu_desk_close_dialog (desk, REFUSAL);
  g_subprocess_force_exit (clipboard);
}

static void
test_refusals (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuBattle) floor = new_skirmish ();
  g_autoptr (LuStudio) studio = lay_skirmish (floor);
  g_autofree char *path = lu_scratch_dup_path (desk->home, "floor.jpg");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  lu_desk_open (desk, new_skirmish ());
  before = lu_scratch_read (desk->home, "battle.xml");
  lu_input_press ("ctrl+v");
  lu_desk_await_label (desk, "There is no picture on the clipboard.");
  lu_desk_close_dialog (desk, REFUSAL);

  lu_studio_lay (studio, "horse", (LuVec){ 36, 12 }, 0);
  lu_studio_save (studio, floor->table, small_camera, path);
  assert_refused (desk, path, "floor.jpg: The card “horse” is in the picture twice.*");
  g_assert_cmpint (truncate (path, 50000), ==, 0);
  assert_refused (desk, path, "*floor.jpg: The picture is damaged*");

  lu_desk_quit (desk);
  after = lu_scratch_read (desk->home, "battle.xml");
  g_assert_cmpstr (after, ==, before);
  g_assert_false (lu_scratch_has (desk->home, "photographs"));
}

static void
test_missing_file (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (
      desk, lu_trial_new (
                "put red gun g",
                "underlay lost.jpg 10 90 at 0 0 90 90 at 144 0 70 20 at 144 108 30 20 at 0 108"));
  lu_desk_await_label (desk, "A photograph is left out.*lost.jpg*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/photographs/whole-move", test_whole_move);
  g_test_add_func ("/window/photographs/watch-and-mend", test_watch_and_mend);
  g_test_add_func ("/window/photographs/refusals", test_refusals);
  g_test_add_func ("/window/photographs/missing-file", test_missing_file);
  return g_test_run ();
}
