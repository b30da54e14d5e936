/* What befalls a laptop on a floor loses no order that the window has acknowledged. */
#include "lu-desk.h"

#include "lu-program.h"
#include "lu-tally.h"
#include "lu-wait.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>

#define NOT_SAVED "The latest orders are not saved"
#define OUTDATED "The file no longer holds the battle as it is shown"
#define ORDERS_A_RUN 8
#define MOST_DELAY_MICROSECONDS 60000
#define KILLS_A_BATTLE 25

static LuBattle *
make_battle (void)
{
  return lu_trial_new ("put red infantry r at 20 20", "put blue infantry b at 100 100",
                       "begin red move 2");
}

static void
await_saved (LuDesk *desk, guint count)
{
  g_autofree char *label = g_strdup_printf ("%u entries saved · *", count);

  lu_desk_await_label (desk, label);
}

static LuBusObject
find_subtitle (LuDesk *desk)
{
  return lu_widgets_find (desk->program, ATSPI_ROLE_LABEL, "* entries saved · *");
}

static guint
read_saved (LuBusObject subtitle)
{
  g_autofree char *label = lu_widgets_dup_name (subtitle);

  return (guint) g_ascii_strtoull (label, NULL, 10);
}

/* It is in the window's own log, whatever becomes of the file. */
static void
give_note (LuDesk *desk, char writer, guint number)
{
  g_autofree char *order = lu_tally_dup_order (writer, number);
  g_autofree char *row = g_strconcat ("*", strchr (order, ' ') + 1, "*", NULL);

  lu_input_press ("slash");
  lu_input_enter (order);
  lu_input_press ("Escape");
  lu_desk_await_label (desk, row);
}

static void
end_by (LuDesk *desk, int signal_number)
{
  g_subprocess_send_signal (desk->program, signal_number);
  g_assert_true (g_subprocess_wait (desk->program, NULL, NULL));
  g_assert_true (signal_number == SIGKILL ? g_subprocess_get_if_signaled (desk->program)
                                          : g_subprocess_get_successful (desk->program));
  g_clear_object (&desk->program);
}

static GSubprocess *
start_typing (guint first)
{
  g_autoptr (GString) text = g_string_new ("/");

  for (guint number = first; number < first + ORDERS_A_RUN; number++)
    {
      g_autofree char *order = lu_tally_dup_order ('a', number);

      g_string_append_printf (text, "%s\r", order);
    }
  return g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "xdotool", "type", "--delay", "5",
                           text->str, NULL);
}

/* Returns how many entries it had acknowledged. */
static guint
kill_amid_orders (LuDesk *desk, GRand *rand, guint n_notes)
{
  LuBusObject subtitle = find_subtitle (desk);
  guint awaited = read_saved (subtitle) + g_rand_int_range (rand, 1, ORDERS_A_RUN / 2);
  g_autoptr (GSubprocess) typist = start_typing (n_notes + 1);
  gint64 deadline = lu_wait_begin ();
  guint n_saved;

  while (read_saved (subtitle) < awaited)
    g_assert_true (lu_wait_more (deadline));
  g_usleep (g_rand_int_range (rand, 0, MOST_DELAY_MICROSECONDS));
  n_saved = read_saved (subtitle);
  g_usleep (g_rand_int_range (rand, 0, MOST_DELAY_MICROSECONDS / 10));
  end_by (desk, SIGKILL);

  /* Or a key would be left down. */
  g_assert_true (g_subprocess_wait_check (typist, NULL, NULL));
  return n_saved;
}

static void
test_kills (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1913);
  guint n_kills = g_test_thorough () ? 1000 : 3;
  g_autoptr (LuDesk) desk = NULL;
  guint n_logged = 0;
  guint n_acknowledged = 0;
  guint n_midway = 0;
  guint n_drafts = 0;

  for (guint kill = 0; kill < n_kills; kill++)
    {
      guint before = kill % KILLS_A_BATTLE == 0 ? 0 : n_logged;
      guint n_seen;

      if (kill % KILLS_A_BATTLE == 0)
        {
          g_clear_pointer (&desk, lu_desk_free);
          desk = lu_desk_new ();
          lu_desk_save (desk, make_battle ());
        }
      lu_desk_start (desk, desk->log_path);
      n_seen = kill_amid_orders (desk, rand, before) - desk->battle->cursor;
      n_logged = lu_tally_count (desk->log_path, 'a');
      g_assert_cmpuint (n_logged, >=, n_seen);
      n_acknowledged += n_seen - before;
      n_midway += n_logged < before + ORDERS_A_RUN;
      n_drafts += lu_tally_sweep_drafts (desk->home);
    }
  g_test_message (
      "%u kills and %u acknowledged orders; %u kills came before the last save of their "
      "run, and %u within a write",
      n_kills, n_acknowledged, n_midway, n_drafts);
}

/* Every save waits for the lock on the log's folder, as it might for a slow disk. */
static void
test_stuck_disk (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  int lock = g_open (desk->home->path, O_RDONLY | O_CLOEXEC, 0);

  lu_desk_open (desk, make_battle ());
  g_assert_no_errno (flock (lock, LOCK_EX));
  give_note (desk, 'a', 1);
  lu_desk_drag_piece (desk, "r", (LuVec){ 0, 8 });
  lu_input_press ("Escape");
  give_note (desk, 'a', 2);
  g_assert_cmpuint (read_saved (find_subtitle (desk)), ==, 3);
  g_assert_cmpuint (lu_tally_count (desk->log_path, 'a'), ==, 0);

  g_close (lock, NULL);
  await_saved (desk, 6);
  g_assert_cmpuint (lu_tally_count (desk->log_path, 'a'), ==, 2);
  lu_desk_await_save (desk, 3);
  lu_assert_stands (desk, "r", ((LuVec){ 20, 28 }));
}

static void
limit_files (LuDesk *desk, rlim_t bytes)
{
  g_assert_no_errno (prlimit (lu_program_get_pid (desk->program), RLIMIT_FSIZE,
                              &(struct rlimit){ bytes, RLIM_INFINITY }, NULL));
}

/* The chooser keeps the suffix of the name that it proposes. */
static void
save_elsewhere (LuDesk *desk, const char *stem)
{
  g_autofree char *path = lu_scratch_dup_path (desk->home, stem);

  lu_desk_click_button (desk, "Save Elsewhere…");
  lu_input_choose_file ("^Keep the Battle in a New File$", path);
  lu_input_focus_window ("^Red against Blue$");
  lu_desk_await_no_label (desk, NOT_SAVED);
  desk->log_path = g_strconcat (path, ".xml", NULL);
}

static void
test_failed_writes (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuBattle) battle = make_battle ();
  g_autofree char *log = lu_trial_dup_log (battle);
  g_autofree char *stick = lu_scratch_dup_path (desk->home, "stick");
  g_autofree char *pocket = lu_scratch_dup_path (desk->home, "pocket");
  g_autofree char *path = g_build_filename (stick, "battle.xml", NULL);

  g_assert_no_errno (g_mkdir (stick, 0755));
  lu_scratch_write (desk->home, "stick/battle.xml", log);
  lu_desk_start (desk, path);

  /* The disk fills, and room is made. Nothing need be done to save again. */
  limit_files (desk, strlen (log));
  give_note (desk, 'a', 1);
  lu_desk_await_label (desk, NOT_SAVED);
  lu_desk_await_label (desk, "*/battle.xml: File too large");
  g_assert_cmpuint (lu_tally_count (path, 'a'), ==, 0);
  limit_files (desk, RLIM_INFINITY);
  await_saved (desk, 4);
  lu_desk_await_no_label (desk, NOT_SAVED);

  g_assert_no_errno (g_chmod (stick, 0555));
  give_note (desk, 'a', 2);
  lu_desk_await_label (desk, "*/battle.xml: Permission denied");
  give_note (desk, 'a', 3);
  g_assert_cmpuint (lu_tally_count (path, 'a'), ==, 1);
  lu_input_press ("ctrl+q");
  lu_desk_close_dialog (desk, "^The Latest Orders Are Not Saved$");

  g_assert_no_errno (g_rename (stick, pocket));
  g_assert_no_errno (g_chmod (pocket, 0755));
  lu_desk_await_label (desk, "*/battle.xml: No such file or directory");
  save_elsewhere (desk, "safe");
  give_note (desk, 'a', 4);
  await_saved (desk, 7);
  g_assert_cmpuint (lu_tally_count (desk->log_path, 'a'), ==, 4);
}

static void
give_as_rival (LuDesk *desk, guint number)
{
  g_autoptr (LuDocument) rival = lu_document_open (desk->log_path, NULL);
  g_autofree char *order = lu_tally_dup_order ('b', number);

  lu_trial_play (lu_document_get_battle (rival), order);
  g_assert_true (lu_document_save (rival, NULL));
}

static void
test_rival (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autofree char *shared = NULL;

  lu_desk_open (desk, make_battle ());
  shared = g_strdup (desk->log_path);
  give_as_rival (desk, 1);
  lu_desk_await_label (desk, OUTDATED);
  lu_desk_click_button (desk, "Reload");
  await_saved (desk, 4);
  lu_desk_await_no_label (desk, OUTDATED);
  give_note (desk, 'a', 1);
  await_saved (desk, 5);

  give_as_rival (desk, 2);
  give_note (desk, 'a', 2);
  lu_desk_await_label (desk, NOT_SAVED);
  lu_desk_click_button (desk, "Reload");
  lu_desk_close_dialog (desk, "^The Latest Orders Are Not Saved$");

  /* At logging out, nobody can be asked. */
  end_by (desk, SIGTERM);
  g_assert_cmpuint (lu_tally_count (shared, 'a'), ==, 1);
  g_assert_cmpuint (lu_tally_count (shared, 'b'), ==, 2);
  g_free (desk->log_path);
  desk->log_path = lu_desk_find_new_log (desk);
  g_assert_cmpuint (lu_tally_count (desk->log_path, 'a'), ==, 2);
}

/* The window then has the only whole battle, though it has given no order since. */
static void
test_older_copy (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autofree char *older = NULL;
  gint64 deadline;

  lu_desk_open (desk, make_battle ());
  older = lu_scratch_read (desk->home, "battle.xml");
  give_note (desk, 'a', 1);
  await_saved (desk, 4);
  g_assert_no_errno (g_unlink (desk->log_path));
  deadline = lu_wait_begin ();
  while (!lu_scratch_has (desk->home, "battle.xml"))
    g_assert_true (lu_wait_more (deadline));
  g_assert_cmpuint (lu_tally_count (desk->log_path, 'a'), ==, 1);

  lu_scratch_write (desk->home, "battle.xml", older);
  lu_desk_await_label (desk, OUTDATED);
  lu_desk_await_no_label (desk, "* entries saved · *");
  lu_input_press ("ctrl+q");
  lu_input_focus_window ("^The Latest Orders Are Not Saved$");
  lu_input_press ("alt+d");
  lu_program_await_exit (desk->program);
  g_clear_object (&desk->program);
  g_assert_cmpuint (lu_tally_count (desk->log_path, 'a'), ==, 0);
}

static void
assert_left_alone (LuDesk *desk, const char *name, const char *log)
{
  g_autofree char *found = lu_scratch_read (desk->home, name);

  g_assert_cmpstr (found, ==, log);
}

static void
open_file (LuDesk *desk, const char *name)
{
  g_autofree char *path = lu_scratch_dup_path (desk->home, name);

  lu_input_press ("ctrl+o");
  lu_input_choose_file ("^Open a Battle$", path);
}

static void
test_cut_off_log (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuBattle) other = lu_trial_new ("put red infantry x at 5 5", "begin red move 2",
                                             "move x by 0 6", "note b 1", "note b 2");
  g_autofree char *whole = lu_trial_dup_log (other);
  g_autoptr (GString) cut = g_string_new_len (whole, strstr (whole, "b 2") - whole);
  g_autofree char *recovered = lu_scratch_dup_path (desk->home, "cut (recovered).xml");

  g_string_replace (cut, "\"infantry-move\" value=\"12\"", "\"infantry-move\" value=\"5\"", 1);
  lu_scratch_write (desk->home, "cut.xml", cut->str);
  lu_desk_open (desk, make_battle ());
  open_file (desk, "cut.xml");
  lu_desk_await_label (desk, "Its first 4 entries are whole*cut.xml:*");
  lu_desk_close_dialog (desk, "Log Is Damaged$");
  give_note (desk, 'a', 1);
  await_saved (desk, 4);
  assert_left_alone (desk, "cut.xml", cut->str);

  open_file (desk, "cut.xml");
  lu_input_focus_window ("Log Is Damaged$");
  lu_input_press ("Return");
  lu_desk_await_label (desk, "4 entries saved · cut (recovered).xml");
  lu_input_focus_window ("^Red against Blue$");
  give_note (desk, 'b', 2);
  await_saved (desk, 5);
  g_assert_cmpuint (lu_tally_count (recovered, 'b'), ==, 2);
  g_assert_cmpuint (lu_tally_count (desk->log_path, 'a'), ==, 1);
  assert_left_alone (desk, "cut.xml", cut->str);

  lu_input_press ("F10");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, "Check the Log…");
  lu_desk_await_label (desk, "*1 entry would now be judged differently*");
  lu_desk_await_label (desk, "Entry 3: move x by 0 6");
  lu_desk_close_dialog (desk, "^Check the Log$");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/crashes/kills", test_kills);
  g_test_add_func ("/window/saving/stuck-disk", test_stuck_disk);
  g_test_add_func ("/window/saving/failed-writes", test_failed_writes);
  g_test_add_func ("/window/saving/rival", test_rival);
  g_test_add_func ("/window/saving/older-copy", test_older_copy);
  g_test_add_func ("/window/damage/cut-off-log", test_cut_off_log);
  return g_test_run ();
}
