/* Works the example in a window of 1920 by 1080, then weighs the program and watches it idle. */
#include "document/lu-scenario.h"
#include "lu-desk.h"
#include "lu-program.h"

#define EXAMPLE "hooks-farm"
#define ROUNDS 5
#define MAX_MEGABYTES 200

/* Long enough for the scroll bars to fade, which is the last of the work. */
#define SETTLE_SECONDS 5
#define IDLE_SECONDS 3

static char *
read_process_file (LuDesk *desk, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/%s", lu_program_get_pid (desk->program), name);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

static double
read_peak_megabytes (LuDesk *desk)
{
  g_autofree char *status = read_process_file (desk, "status");
  const char *line = strstr (status, "VmHWM:");

  g_assert_nonnull (line);
  return g_ascii_strtod (line + strlen ("VmHWM:"), NULL) * 1024 / 1e6;
}

/* The user and system times are the 12th and 13th fields after the program's name. */
static gint64
read_cpu_ticks (LuDesk *desk)
{
  g_autofree char *stat = read_process_file (desk, "stat");
  g_auto (GStrv) fields = g_strsplit (strrchr (stat, ')') + 1, " ", -1);

  return g_ascii_strtoll (fields[12], NULL, 10) + g_ascii_strtoll (fields[13], NULL, 10);
}

static LuBattle *
make_example (void)
{
  LuBattle *battle = lu_battle_new (lu_books[0], 0);
  g_autoptr (GError) error = NULL;

  if (lu_scenario_play (battle, EXAMPLE, LU_TRIAL_TIME, &error))
    lu_scenario_play_example (battle, EXAMPLE, LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}

/* It is undone to Red's third move, when the field is still full and the guns may fire. */
static void
open_example (LuDesk *desk)
{
  guint cursor = 0;

  lu_desk_open (desk, make_example ());
  lu_desk_resize (desk, (LuVec){ 1920, 1080 });
  lu_desk_await_label (desk, "Blue has won");

  while (g_array_index (desk->battle->lines, LuLine, cursor).move < 3)
    cursor++;
  for (guint i = cursor; i < desk->battle->cursor; i++)
    lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, (int) cursor - (int) desk->battle->cursor);
  lu_desk_await_label (desk, "Move 3: Red");
}

static void
await_order_and_undo (LuDesk *desk)
{
  lu_desk_await_save (desk, 1);
  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -1);
}

static void
drag_body (LuDesk *desk)
{
  lu_desk_click_piece (desk, "lancers10");
  lu_desk_click_piece (desk, "lancers10");
  lu_desk_await_label (desk, "* Red cavalry (lancers): *");
  lu_desk_drag_piece (desk, "lancers10", (LuVec){ 2, 14 });
  await_order_and_undo (desk);
}

static void
aim_and_fire (LuDesk *desk)
{
  lu_desk_click_piece (desk, "RG1");
  lu_desk_await_label (desk, "RG1: *");
  for (int x = 10; x < 110; x += 2)
    lu_desk_point (desk, (LuVec){ x, 72 });
  lu_desk_click (desk, (LuVec){ 60, 60 });
  lu_input_press ("s");
  await_order_and_undo (desk);
  lu_input_press ("Escape");
}

static void
zoom_and_pan (void)
{
  lu_input_scroll (LU_WHEEL_UP, 8);
  lu_input_press ("alt+Left alt+Up alt+Right alt+Down");
  lu_input_scroll (LU_WHEEL_DOWN, 8);
  lu_input_press ("0");
}

static gint64
count_idle_ticks (LuDesk *desk)
{
  gint64 before;

  lu_desk_click_piece (desk, "lancers10");
  lu_desk_await_label (desk, "Red’s lancers10: *");
  g_usleep (SETTLE_SECONDS * G_USEC_PER_SEC);
  before = read_cpu_ticks (desk);
  g_assert_cmpint (before, >, 0);
  g_usleep (IDLE_SECONDS * G_USEC_PER_SEC);
  return read_cpu_ticks (desk) - before;
}

int
main (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  gint64 ticks;
  double megabytes;

  open_example (desk);
  for (int i = 0; i < ROUNDS; i++)
    {
      drag_body (desk);
      aim_and_fire (desk);
      zoom_and_pan ();
    }
  ticks = count_idle_ticks (desk);
  megabytes = read_peak_megabytes (desk);

  g_print ("Peak resident memory: %.0f MB (must be under %d)\n", megabytes, MAX_MEGABYTES);
  g_print ("CPU ticks in %d idle seconds: %" G_GINT64_FORMAT " (must be 0)\n", IDLE_SECONDS, ticks);
  return megabytes < MAX_MEGABYTES && ticks == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
