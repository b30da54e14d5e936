#include "document/lu-album.h"

#include "document/lu-store.h"
#include "model/lu-event.h"

#include <errno.h>

/* Logs name it, so it is not translated. */
#define FOLDER "photographs/"

char *
lu_album_dup_name (GBytes *jpeg)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, jpeg);

  return g_strdup_printf (FOLDER "%.16s.jpg", digest);
}

/* From the log's folder. */
static char *
dup_place (const char *name)
{
  g_autofree char *plain = g_canonicalize_filename (name, "/");

  return g_strconcat (g_str_has_prefix (plain + 1, FOLDER) ? "" : FOLDER, plain + 1, NULL);
}

static char *
dup_path (const char *log, const char *place)
{
  g_autofree char *home = g_path_get_dirname (log);

  return g_build_filename (home, place, NULL);
}

char *
lu_album_dup_display_name (const char *log, const char *name)
{
  g_autofree char *place = dup_place (name);
  g_autofree char *path = dup_path (log, place);

  return g_filename_display_name (path);
}

/* The way to the log is the user's own, and may have links. The rest came with the battle. */
static LuStore *
reach (const char *log, const char *place, GError **error)
{
  g_autofree char *path = dup_path (log, place);

  for (const char *end = place; *end != '\0';)
    {
      g_autofree char *steps = g_strndup (place, (end = strchrnul (end + 1, '/')) - place);
      g_autofree char *part = dup_path (log, steps);
      g_autofree char *shown = g_filename_display_name (part);

      if (g_file_test (part, G_FILE_TEST_IS_SYMLINK))
        {
          lu_set_error (
              error, LU_ERROR_IMPOSSIBLE,
              _ ("%s: This is a link, and a battle’s pictures must lie in its own folder"), shown);
          return NULL;
        }
      if (!g_file_test (part, G_FILE_TEST_IS_DIR))
        break;
    }
  return lu_store_new (path);
}

static LuStore *
find (const char *log, const char *name, GError **error)
{
  g_autofree char *place = dup_place (name);

  return lu_file_name_check (name, error) ? reach (log, place, error) : NULL;
}

GBytes *
lu_album_read (const char *log, const char *name, GError **error)
{
  g_autoptr (LuStore) store = find (log, name, error);

  return store != NULL ? lu_store_read (store, error) : NULL;
}

static gboolean
make_folder (const LuStore *store, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (lu_store_get_path (store));
  g_autofree char *shown = g_filename_display_name (folder);
  int number = g_mkdir_with_parents (folder, 0777) == 0 ? 0 : errno;

  if (number != 0)
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s: %s", shown,
                 g_strerror (number));
  return number == 0;
}

gboolean
lu_album_keep (const char *log, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) old = lu_album_read (log, name, NULL);
  g_autoptr (LuStore) store = find (log, name, error);

  if (old != NULL && g_bytes_equal (old, bytes))
    return TRUE;
  return store != NULL && make_folder (store, error) && lu_store_write (store, bytes, 0, error);
}

gboolean
lu_album_carry (const char *old_log, const char *name, const char *log, GError **error)
{
  g_autoptr (GBytes) bytes = lu_album_read (old_log, name, NULL);

  return bytes == NULL || lu_album_keep (log, name, bytes, error);
}

GBytes *
lu_album_read_loose (const char *log, const char *name, GError **error)
{
  g_autofree char *plain = g_canonicalize_filename (name, "/");
  g_autofree char *path = dup_path (log, plain + 1);
  g_autoptr (LuStore) store = NULL;

  if (!lu_file_name_check (name, error) || g_str_has_prefix (plain + 1, FOLDER)
      || !g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  store = reach (log, plain + 1, error);
  return store != NULL ? lu_store_read (store, error) : NULL;
}
