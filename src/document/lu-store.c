#include "document/lu-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define MAX_FILE_MEGABYTES 128

struct LuStore
{
  char *path;
  GMutex mutex;
  char *digest; /* of what was last read or written; NULL before that */
  guint64 revision;
};

LuStore *
lu_store_new (const char *path)
{
  LuStore *self = g_atomic_rc_box_new0 (LuStore);

  self->path = g_strdup (path);
  g_mutex_init (&self->mutex);
  return self;
}

LuStore *
lu_store_ref (LuStore *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_store (gpointer data)
{
  LuStore *self = data;

  g_free (self->path);
  g_free (self->digest);
  g_mutex_clear (&self->mutex);
}

void
lu_store_unref (LuStore *self)
{
  g_atomic_rc_box_release_full (self, clear_store);
}

const char *
lu_store_get_path (const LuStore *self)
{
  return self->path;
}

static gboolean
fail (const LuStore *self, GError **error, int number, const char *cause)
{
  g_autofree char *name = g_filename_display_name (self->path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s: %s", name,
               cause != NULL ? cause : g_strerror (number));
  return FALSE;
}

static gboolean
check_size (const LuStore *self, goffset size, GError **error)
{
  g_autofree char *cause = NULL;

  if (size <= MAX_FILE_MEGABYTES * 1024L * 1024)
    return TRUE;
  cause = g_strdup_printf (_ ("A file can have at most %d MiB"), MAX_FILE_MEGABYTES);
  return fail (self, error, EFBIG, cause);
}

static GBytes *
read_file (const LuStore *self, GError **error)
{
  char *contents = NULL;
  gsize length = 0;
  GStatBuf status;

  if (g_stat (self->path, &status) != 0)
    fail (self, error, errno, NULL);
  else if (S_ISDIR (status.st_mode))
    fail (self, error, EISDIR, NULL);
  else if (!S_ISREG (status.st_mode))
    fail (self, error, EINVAL, _ ("This is not an ordinary file"));
  else if (status.st_size == 0) /* as the kernel's own files claim to be, however endless */
    return g_bytes_new_static ("", 0);
  else if (check_size (self, status.st_size, error)
           && g_file_get_contents (self->path, &contents, &length, error))
    return g_bytes_new_take (contents, length);
  return NULL;
}

static void
remember (LuStore *self, GBytes *bytes)
{
  g_free (self->digest);
  self->digest = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
}

GBytes *
lu_store_read (LuStore *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GBytes *bytes = read_file (self, error);

  if (bytes != NULL)
    remember (self, bytes);
  return bytes;
}

gboolean
lu_store_has_file (LuStore *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->digest != NULL;
}

/* Contents are compared, since times and inode numbers repeat when saves come fast. */
static gboolean
check_unchanged (const LuStore *self, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->path);
  g_autoptr (GBytes) bytes = read_file (self, error);
  g_autofree char *digest =
      bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes) : NULL;

  return digest != NULL
         && (g_str_equal (digest, self->digest)
             || LU_FAIL (error, LU_ERROR_CHANGED,
                         _ ("%s: Another program has changed the file, so it is left as it is"),
                         name));
}

gboolean
lu_store_check (LuStore *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->digest == NULL || check_unchanged (self, error);
}

static gboolean
check_replaceable (const LuStore *self, GError **error)
{
  GStatBuf status;

  if (g_lstat (self->path, &status) != 0)
    return errno == ENOENT || fail (self, error, errno, NULL);
  if (self->digest == NULL)
    return fail (self, error, EEXIST, _ ("The file already exists, and is left as it is"));
  return check_unchanged (self, error)
         && (g_access (self->path, W_OK) == 0 || fail (self, error, errno, NULL));
}

/* GLib's message begins with the name of a temporary file, and ends with the system's cause. */
static gboolean
fail_to_replace (const LuStore *self, const GError *cause, GError **error)
{
  const char *colon = g_strrstr (cause->message, ": ");

  return fail (self, error, EIO, colon != NULL ? colon + 2 : cause->message);
}

static gboolean
replace (const LuStore *self, const char *target, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GStatBuf status;
  gboolean existed = g_stat (target, &status) == 0;
  int mode = existed ? (int) (status.st_mode & 0777) : 0666;
  gsize length = 0;
  const char *contents = g_bytes_get_data (bytes, &length);

  if (!g_file_set_contents_full (target, contents, (gssize) length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                 &cause))
    return fail_to_replace (self, cause, error);

  /* The umask may have narrowed it. A file system without modes refuses, which does no harm. */
  if (existed)
    g_chmod (target, mode);
  return TRUE;
}

gboolean
lu_store_write (LuStore *self, GBytes *bytes, guint64 revision, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree char *resolved = realpath (self->path, NULL);
  const char *target = resolved != NULL ? resolved : self->path;
  g_autofree char *folder = g_path_get_dirname (target);
  gboolean written;
  int lock;

  if (revision < self->revision)
    return TRUE;

  /* What could not be read again must not take the place of what can. */
  if (!check_size (self, (goffset) g_bytes_get_size (bytes), error))
    return FALSE;

  /* The file itself is replaced, so the lock that makes checking and replacing one step is on its
   * folder. Where a file system has no locks, the check alone has to do. */
  lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (lock < 0)
    return fail (self, error, errno, NULL);
  while (flock (lock, LOCK_EX) != 0 && errno == EINTR)
    continue;
  written = check_replaceable (self, error) && replace (self, target, bytes, error);
  g_close (lock, NULL);

  if (written)
    {
      self->revision = revision;
      remember (self, bytes);
    }
  return written;
}

gboolean
lu_store_export (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (LuStore) self = lu_store_new (path);
  g_autofree char *resolved = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  if (resolved != NULL && !g_file_test (resolved, G_FILE_TEST_IS_REGULAR))
    return fail (self, error, EINVAL, _ ("This is not an ordinary file"));
  if (g_access (resolved != NULL ? resolved : folder, W_OK) != 0)
    return fail (self, error, errno, NULL);
  return replace (self, resolved != NULL ? resolved : path, bytes, error);
}
