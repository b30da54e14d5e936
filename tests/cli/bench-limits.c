/* The real command line refuses each monstrous log, with 1 GiB of addresses and 5 s of the
 * processor. */
#include "lu-monsters.h"
#include "lu-program.h"

#include <locale.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define MOST_BYTES (1L << 30)
#define MOST_SECONDS 5

static void
cap (gpointer unused)
{
  setrlimit (RLIMIT_AS, &(struct rlimit){ MOST_BYTES, MOST_BYTES });
  setrlimit (RLIMIT_CPU, &(struct rlimit){ MOST_SECONDS, MOST_SECONDS });
}

static void
write_monster (const LuScratch *scratch, const LuMonster *monster)
{
  g_autoptr (GString) log = lu_monster_dup_log (monster);

  g_print ("%-24s %6.1f MB: ", monster->name, (double) log->len / 1e6);
  lu_scratch_write (scratch, "battle.xml", log->str);
}

static gboolean
is_refused (const LuScratch *scratch, const LuMonster *monster)
{
  const char *argv[] = { g_getenv ("LU_CLI"), "check", "battle.xml", NULL };
  char message[1000] = "";
  struct rusage usage = { 0 };
  int status = 0;
  int errors = -1;
  GPid child = 0;

  write_monster (scratch, monster);
  g_assert_true (g_spawn_async_with_pipes (scratch->path, (char **) argv, NULL,
                                           G_SPAWN_DO_NOT_REAP_CHILD, cap, NULL, &child, NULL, NULL,
                                           &errors, NULL));
  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  g_assert_no_errno (read (errors, message, sizeof message - 1));
  close (errors);
  g_print ("%.2f s, %ld MB: %.*s\n",
           (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
               + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
           usage.ru_maxrss / 1024, (int) strcspn (message, "\n"), message);
  return WIFEXITED (status) && WEXITSTATUS (status) == 2
         && strstr (message, monster->cause) != NULL;
}

int
main (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  gboolean met = TRUE;

  setlocale (LC_ALL, "");
  for (const LuMonster *monster = lu_monsters; monster->name != NULL; monster++)
    met &= is_refused (scratch, monster);
  return met ? 0 : 1;
}
