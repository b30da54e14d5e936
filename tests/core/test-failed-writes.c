/* A save that fails, at whichever step, leaves the old file whole and the battle as it was. */
#include "lu-scratch.h"
#include "lu-trial.h"

#include "document/lu-document.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/fsuid.h>

#define NOBODY 65534

/* GLib's calls come to the functions below. After so many of them, all fail so. */
static int n_good_calls = -1;
static int failure;
static const char *first_failed;

static gboolean
fails (const char *call)
{
  if (n_good_calls != 0)
    {
      n_good_calls -= n_good_calls > 0;
      return FALSE;
    }
  first_failed = first_failed != NULL ? first_failed : call;
  errno = failure;
  return TRUE;
}

#define PASS_ON(call, ...)                                                                         \
  (fails (#call) ? -1 : ((__typeof__ (call) *) dlsym (RTLD_NEXT, #call)) (__VA_ARGS__))

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */

/* It takes a part, so that the disk can fill half-way through the file. */
ssize_t
write (int file, const void *bytes, size_t length)
{
  return PASS_ON (write, file, bytes, n_good_calls < 0 ? length : MIN (length, 1024));
}

int
fsync (int file)
{
  return PASS_ON (fsync, file);
}

int
rename (const char *from, const char *to)
{
  return PASS_ON (rename, from, to);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

typedef struct
{
  LuScratch *scratch;
  LuDocument *document;
  char *old_log, *new_log;
} Fixture;

static void
set_up (Fixture *self, gconstpointer unused)
{
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;

  self->scratch = lu_scratch_new ();
  folder = lu_scratch_dup_path (self->scratch, "stick");
  path = lu_scratch_dup_path (self->scratch, "stick/battle.xml");
  g_assert_no_errno (g_mkdir (folder, 0755));
  self->document = lu_document_new (lu_trial_new ("put red infantry a 9"), path);
  g_assert_true (lu_document_save (self->document, NULL));
  self->old_log = lu_scratch_read (self->scratch, "stick/battle.xml");
  lu_trial_play (lu_document_get_battle (self->document), "note precious");
  self->new_log = lu_trial_dup_log (lu_document_get_battle (self->document));
}

static void
assert_holds (Fixture *self, const char *name, const char *log)
{
  g_autofree char *found = lu_scratch_read (self->scratch, name);

  g_assert_cmpstr (found, ==, log);
}

/* Whatever went before, saving elsewhere loses nothing. */
static void
tear_down (Fixture *self, gconstpointer unused)
{
  g_autofree char *path = lu_scratch_dup_path (self->scratch, "elsewhere.xml");

  g_assert_true (lu_document_save_as (self->document, path, NULL));
  assert_holds (self, "elsewhere.xml", self->new_log);
  lu_document_free (self->document);
  lu_scratch_free (self->scratch);
  g_free (self->old_log);
  g_free (self->new_log);
}

static void
assert_failed (Fixture *self, const GError *error, const char *name, int number)
{
  g_autofree char *path = lu_scratch_dup_path (self->scratch, name);
  g_autofree char *message = g_strdup_printf ("%s: %s", path, g_strerror (number));

  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, ==, message);
}

static guint
count_files (Fixture *self)
{
  g_autofree char *folder = lu_scratch_dup_path (self->scratch, "stick");
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (files) != NULL)
    count++;
  return count;
}

static void
test_each_call (Fixture *self, gconstpointer number)
{
  g_autoptr (GString) calls = g_string_new (NULL);

  failure = GPOINTER_TO_INT (number);
  for (int n_calls = 0;; n_calls++)
    {
      g_autoptr (GError) error = NULL;
      gboolean saved;

      first_failed = NULL;
      n_good_calls = n_calls;
      saved = lu_document_save (self->document, &error);
      n_good_calls = -1;
      g_assert_cmpuint (count_files (self), ==, 1);
      assert_holds (self, "stick/battle.xml", saved ? self->new_log : self->old_log);
      if (saved)
        break;
      assert_failed (self, error, "stick/battle.xml", failure);
      g_string_append_printf (calls, "%s ", first_failed);
    }

  /* So the bytes are on the disk before they take the old ones' name. */
  g_assert_true (g_str_has_suffix (calls->str, "write write fsync rename "));
}

/* Root may write anywhere. */
static void
test_read_only_folder (Fixture *self, gconstpointer unused)
{
  g_autofree char *folder = lu_scratch_dup_path (self->scratch, "stick");
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_chmod (self->scratch->path, 0755));
  g_assert_no_errno (g_chmod (folder, 0555));
  setfsuid (NOBODY);
  lu_document_save (self->document, &error);
  setfsuid (geteuid ());
  g_assert_no_errno (g_chmod (folder, 0755));

  assert_failed (self, error, "stick/battle.xml", EACCES);
  assert_holds (self, "stick/battle.xml", self->old_log);
}

static void
test_folder_gone (Fixture *self, gconstpointer unused)
{
  g_autofree char *folder = lu_scratch_dup_path (self->scratch, "stick");
  g_autofree char *pocket = lu_scratch_dup_path (self->scratch, "pocket");
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_rename (folder, pocket));
  g_assert_false (lu_document_save (self->document, &error));
  assert_failed (self, error, "stick/battle.xml", ENOENT);
  assert_holds (self, "pocket/battle.xml", self->old_log);

  g_assert_no_errno (g_rename (pocket, folder));
  g_assert_true (lu_document_save (self->document, NULL));
  assert_holds (self, "stick/battle.xml", self->new_log);
}

static void
test_elsewhere_fails_too (Fixture *self, gconstpointer unused)
{
  g_autofree char *path = lu_scratch_dup_path (self->scratch, "stick/copy.xml");
  g_autoptr (GError) error = NULL;

  failure = ENOSPC;
  n_good_calls = 1;
  lu_document_save_as (self->document, path, &error);
  n_good_calls = -1;
  assert_failed (self, error, "stick/copy.xml", ENOSPC);
  g_assert_cmpuint (count_files (self), ==, 1);

  g_assert_true (lu_document_save (self->document, NULL));
  assert_holds (self, "stick/battle.xml", self->new_log);
}

static void
test_too_large_to_read_again (Fixture *self, gconstpointer unused)
{
  const gsize size = 128 * 1024 * 1024 + 1;
  g_autoptr (LuStore) store = lu_store_new (lu_document_get_path (self->document));
  g_autoptr (GBytes) old = lu_store_read (store, NULL);
  g_autoptr (GBytes) huge = g_bytes_new_take (g_malloc (size), size);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (old);
  g_assert_false (lu_store_write (store, huge, 0, &error));
  lu_assert_contains (error->message, "at most 128 MiB");
  assert_holds (self, "stick/battle.xml", self->old_log);
}

static void
add (const char *path, int number, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, GINT_TO_POINTER (number), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  umask (022);
  add ("/failed-writes/disk-full", ENOSPC, test_each_call);
  add ("/failed-writes/disk-failing", EIO, test_each_call);
  add ("/failed-writes/disk-turned-read-only", EROFS, test_each_call);
  add ("/failed-writes/read-only-folder", 0, test_read_only_folder);
  add ("/failed-writes/folder-gone", 0, test_folder_gone);
  add ("/failed-writes/elsewhere-too", 0, test_elsewhere_fails_too);
  add ("/failed-writes/too-large-to-read-again", 0, test_too_large_to_read_again);
  return g_test_run ();
}
