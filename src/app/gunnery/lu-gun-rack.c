#include "app/gunnery/lu-gun-rack.h"

#include "app/files/lu-shelf.h"
#include "document/lu-presets.h"

#define SUFFIX ".gun"

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "little-umpire", "guns", NULL);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(LuProfile *const *) a)->name, (*(LuProfile *const *) b)->name);
}

/* @stores gets the file of each, in the same order. */
static GPtrArray *
read_all (GPtrArray *stores, GString *complaints)
{
  g_autofree char *path = dup_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *guns = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_profile_free);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      {
        g_autofree char *file = g_build_filename (path, name, NULL);
        g_autoptr (LuStore) store = lu_store_new (file);
        g_autoptr (GError) error = NULL;
        g_autoptr (LuProfile) gun = lu_profile_load (store, &error);

        if (gun == NULL)
          g_string_append_printf (complaints, "%s%s", complaints->len > 0 ? "\n" : "",
                                  error->message);
        else if (gun->kind == LU_PROFILE_GUN)
          {
            g_ptr_array_add (guns, g_steal_pointer (&gun));
            g_ptr_array_add (stores, g_steal_pointer (&store));
          }
      }
  return guns;
}

GPtrArray *
lu_gun_rack_list (GString *complaints)
{
  g_autoptr (GPtrArray) stores = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_store_unref);
  GPtrArray *guns = read_all (stores, complaints);

  g_ptr_array_sort (guns, compare_names);
  return guns;
}

static LuStore *
make_store (const char *name)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *stem = lu_shelf_dup_stem (name);

  g_mkdir_with_parents (folder, 0700);
  for (int copy = 1;; copy++)
    {
      g_autofree char *path = copy > 1 ? g_strdup_printf ("%s/%s %d" SUFFIX, folder, stem, copy)
                                       : g_strdup_printf ("%s/%s" SUFFIX, folder, stem);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return lu_store_new (path);
    }
}

static gboolean
has_name (gconstpointer gun, gconstpointer name)
{
  return g_str_equal (((const LuProfile *) gun)->name, name);
}

gboolean
lu_gun_rack_put (const LuProfile *profile, GBytes *old, GError **error)
{
  g_autoptr (GString) complaints = g_string_new (NULL);
  g_autoptr (GPtrArray) stores = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_store_unref);
  g_autoptr (GPtrArray) guns = read_all (stores, complaints);
  g_autoptr (LuStore) store = NULL;

  for (guint i = 0; i < guns->len && old != NULL; i++)
    {
      g_autoptr (GBytes) written = lu_profile_write (guns->pdata[i]);

      if (has_name (guns->pdata[i], profile->name) && g_bytes_equal (written, old))
        return lu_profile_save (profile, stores->pdata[i], error);
    }
  if (g_ptr_array_find_with_equal_func (guns, profile->name, has_name, NULL))
    return LU_FAIL (error, LU_ERROR_NAME, _ ("You already have a gun called “%s”"), profile->name);
  store = make_store (profile->name);
  return lu_profile_save (profile, store, error);
}

char *
lu_gun_rack_dup_free_name (void)
{
  g_autoptr (GString) complaints = g_string_new (NULL);
  g_autoptr (GPtrArray) guns = lu_gun_rack_list (complaints);
  char *name = g_strdup (_ ("My gun"));

  for (int number = 2; g_ptr_array_find_with_equal_func (guns, name, has_name, NULL); number++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("My gun %d"), number);
    }
  return name;
}
