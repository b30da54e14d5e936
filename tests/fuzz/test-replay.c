/* The seeds, and the inputs that once found a fault, through the fuzzers' own targets. */
#include "lu-fuzz.h"

typedef struct
{
  const char *name;
  void (*run) (GBytes *input);
} Target;

static const Target targets[] = {
  { "lengths", lu_fuzz_lengths },
  { "orders", lu_fuzz_orders },
  { "csv", lu_fuzz_csv },
  { "log", lu_fuzz_log },
};

static void
test_replay (gconstpointer data)
{
  const Target *target = data;
  const char *path = g_test_get_filename (G_TEST_DIST, "fuzz", "inputs", target->name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      g_autoptr (GMappedFile) mapped = g_mapped_file_new (file, FALSE, NULL);
      g_autoptr (GBytes) input = g_mapped_file_get_bytes (mapped);

      g_test_message ("%s", name);
      target->run (input);
    }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", targets[i].name, NULL);

      g_test_add_data_func (path, &targets[i], test_replay);
    }
  return g_test_run ();
}
