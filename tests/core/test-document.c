/* A battle and its file. */
#include "lu-scratch.h"
#include "lu-trial.h"

#include "document/lu-album.h"
#include "document/lu-document.h"
#include "io/lu-log.h"

#include <glib/gstdio.h>

static LuDocument *
create (const LuScratch *scratch, const char *name)
{
  g_autofree char *path = lu_scratch_dup_path (scratch, name);
  LuDocument *document = lu_document_new (lu_trial_new ("note first"), path);

  g_assert_true (lu_document_save (document, NULL));
  return document;
}

static void
assert_holds (const LuScratch *scratch, const char *name, const char *part)
{
  g_autofree char *text = lu_scratch_read (scratch, name);

  lu_assert_contains (text, part);
}

static void
test_failed_open_changes_nothing (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuDocument) document = create (scratch, "good.xml");
  g_autofree char *path = lu_scratch_dup_path (scratch, "cut.xml");
  g_autofree char *cut = NULL;
  g_autoptr (GError) error = NULL;

  lu_scratch_write (scratch, "cut.xml", "<battle format=");
  g_assert_null (lu_document_open (path, NULL));
  g_assert_false (lu_document_save_as (document, path, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST);

  lu_trial_play (lu_document_get_battle (document), "note second");
  g_assert_true (lu_document_save (document, NULL));
  assert_holds (scratch, "good.xml", "note second");
  cut = lu_scratch_read (scratch, "cut.xml");
  g_assert_cmpstr (cut, ==, "<battle format=");
}

static void
test_two_writers (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuDocument) first = create (scratch, "battle.xml");
  g_autoptr (LuDocument) second = lu_document_open (lu_document_get_path (first), NULL);
  g_autofree char *copy = lu_scratch_dup_path (scratch, "copy.xml");
  g_autoptr (GError) error = NULL;

  lu_trial_play (lu_document_get_battle (second), "note quick");
  lu_trial_play (lu_document_get_battle (first), "note slow");
  g_assert_true (lu_document_save (second, NULL));
  g_assert_false (lu_document_save (first, &error));
  g_assert_error (error, LU_ERROR, LU_ERROR_CHANGED);

  g_assert_true (lu_document_save_as (first, copy, NULL));
  g_assert_cmpstr (lu_document_get_path (first), ==, copy);
  assert_holds (scratch, "battle.xml", "note quick");
  assert_holds (scratch, "copy.xml", "note slow");
}

static void
test_link_and_mode_are_kept (gconstpointer mode)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuDocument) original = create (scratch, "battle.xml");
  g_autofree char *link = lu_scratch_dup_path (scratch, "link.xml");
  g_autoptr (LuDocument) document = NULL;
  GStatBuf status = { 0 };

  g_assert_no_errno (g_chmod (lu_document_get_path (original), GPOINTER_TO_INT (mode)));
  g_assert_no_errno (symlink ("battle.xml", link));
  document = lu_document_open (link, NULL);
  lu_trial_play (lu_document_get_battle (document), "note second");
  g_assert_true (lu_document_save (document, NULL));

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  assert_holds (scratch, "battle.xml", "note second");
  g_assert_no_errno (g_stat (link, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, GPOINTER_TO_INT (mode));
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer n_pending)
{
  g_assert_true (lu_document_save_finish (result, NULL));
  --*(int *) n_pending;
}

static void
test_last_save_wins (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuDocument) document = create (scratch, "battle.xml");
  g_autofree char *wanted = NULL;
  int n_pending = 0;

  for (; n_pending < 20; n_pending++)
    {
      lu_trial_play (lu_document_get_battle (document), "note again");
      lu_document_save_async (document, on_saved, &n_pending);
    }
  wanted = lu_trial_dup_log (lu_document_get_battle (document));
  g_clear_pointer (&document, lu_document_free);
  while (n_pending > 0)
    g_main_context_iteration (NULL, TRUE);
  assert_holds (scratch, "battle.xml", wanted);
}

/* The save is written while the entries that it has are discarded. */
static void
test_save_is_of_its_moment (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuDocument) document = create (scratch, "battle.xml");
  LuBattle *battle = lu_document_get_battle (document);
  g_autofree char *wanted = NULL;
  g_autoptr (LuLogDraft) draft = NULL;
  g_autoptr (GBytes) bytes = NULL;

  lu_trial_play (battle, "note second", "note third", "undo");
  wanted = lu_trial_dup_log (battle);
  draft = lu_log_draft_new (battle);
  lu_trial_play (battle, "undo", "note instead", "strike 1");
  bytes = lu_log_draft_write (draft);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), wanted,
                   strlen (wanted));
}

static void
test_outgrown (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuDocument) first = create (scratch, "battle.xml");
  g_autoptr (LuDocument) second = lu_document_open (lu_document_get_path (first), NULL);

  lu_trial_play (lu_document_get_battle (second), "note theirs");
  g_assert_false (lu_document_is_outgrown (second));
  g_assert_true (lu_document_save (second, NULL));
  g_assert_true (lu_document_is_outgrown (first));
  lu_trial_play (lu_document_get_battle (first), "note ours");
  g_assert_false (lu_document_is_outgrown (first));
}

static void
test_rescue (void)
{
  g_autoptr (LuScratch) home = lu_scratch_new ();
  g_autoptr (LuScratch) refuge = lu_scratch_new ();
  g_autoptr (LuDocument) document = create (home, "battle.xml");
  g_autofree char *path = lu_scratch_dup_path (refuge, "battle.xml");
  g_autoptr (GBytes) ours = g_bytes_new_static ("ours", 4);
  g_autoptr (GBytes) theirs = g_bytes_new_static ("theirs", 6);

  lu_trial_play (lu_document_get_battle (document), "photo a.jpg", "photo b.jpg");
  g_assert_true (lu_album_keep (lu_document_get_path (document), "a.jpg", ours, NULL));
  g_assert_true (lu_album_keep (lu_document_get_path (document), "b.jpg", ours, NULL));
  g_assert_true (lu_album_keep (path, "a.jpg", theirs, NULL));

  g_assert_false (lu_document_save_as (document, path, NULL));
  g_assert_true (lu_document_rescue (document, path, NULL));
  assert_holds (refuge, "battle.xml", "photo b.jpg");
  assert_holds (refuge, "photographs/a.jpg", "theirs");
  assert_holds (refuge, "photographs/b.jpg", "ours");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  umask (022);
  g_test_add_func ("/document/failed-open-changes-nothing", test_failed_open_changes_nothing);
  g_test_add_func ("/document/two-writers", test_two_writers);
  g_test_add_data_func ("/document/private-file", GINT_TO_POINTER (0600),
                        test_link_and_mode_are_kept);
  g_test_add_data_func ("/document/shared-file", GINT_TO_POINTER (0664),
                        test_link_and_mode_are_kept);
  g_test_add_func ("/document/last-save-wins", test_last_save_wins);
  g_test_add_func ("/document/save-is-of-its-moment", test_save_is_of_its_moment);
  g_test_add_func ("/document/outgrown", test_outgrown);
  g_test_add_func ("/document/rescue", test_rescue);
  return g_test_run ();
}
