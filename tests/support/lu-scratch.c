#include "lu-scratch.h"

#include <ftw.h>
#include <glib/gstdio.h>

#define MAX_OPEN_FOLDERS 8

LuScratch *
lu_scratch_new (void)
{
  LuScratch *self = g_new (LuScratch, 1);

  self->path = g_dir_make_tmp ("little-umpire-test-XXXXXX", NULL);
  g_assert_nonnull (self->path);
  return self;
}

static int
remove_one (const char *path, const struct stat *status, int type, struct FTW *walk)
{
  return g_remove (path);
}

void
lu_scratch_free (LuScratch *self)
{
  g_assert_no_errno (nftw (self->path, remove_one, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS));
  g_free (self->path);
  g_free (self);
}

char *
lu_scratch_dup_path (const LuScratch *self, const char *name)
{
  return g_build_filename (self->path, name, NULL);
}

char *
lu_scratch_read (const LuScratch *self, const char *name)
{
  g_autofree char *path = lu_scratch_dup_path (self, name);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

void
lu_scratch_write (const LuScratch *self, const char *name, const char *text)
{
  g_autofree char *path = lu_scratch_dup_path (self, name);
  g_autoptr (GError) error = NULL;

  g_file_set_contents (path, text, -1, &error);
  g_assert_no_error (error);
}

gboolean
lu_scratch_has (const LuScratch *self, const char *name)
{
  g_autofree char *path = lu_scratch_dup_path (self, name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}
