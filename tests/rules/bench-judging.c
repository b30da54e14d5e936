/* What judging costs as the armies grow. The field is tiled: each tile has 100 men and two guns a
 * side, roughly placed, with one of its two pairs of bodies in contact. So the melees grow with the
 * men. The country is the same twelve houses and walls throughout. */
#include "lu-trial.h"

#include <time.h>

#define TILE 96
#define N_ROUNDS 15
#define MOST_FOR_TENFOLD 15.0

static const struct
{
  const char *title, *order;
} tasks[] = {
  { "a body of 50, round a house", "move a0_ by 2 11 within 0.5" },
  { "the same, onto a line", "move a0_ from 12 25 to 30 27 form line within 0.5" },
  { "the same, as far as it can", "move a0_ towards 20 90 within 0.5" },
  { "the same, charging", "charge a0_ against c0_ within 0.5" },
  { "the end of the move", "end" },
};

G_GNUC_PRINTF (2, 3)
static void
give (LuBattle *battle, const char *format, ...)
{
  g_autofree char *order = NULL;
  va_list args;

  va_start (args, format);
  order = g_strdup_vprintf (format, args);
  va_end (args);
  lu_trial_play (battle, order);
}

static LuBattle *
make_field (int n_tiles)
{
  int across = (int) ceil (sqrt (n_tiles));
  LuBattle *battle = lu_battle_new (lu_books[0], 0);

  give (battle, "floor %d %d", across * TILE, across * TILE);
  give (battle, "house farm 16 23 21 26");
  for (int i = 0; i < 11; i++)
    give (battle, i % 2 == 0 ? "house h%d %d 70 %d 76" : "wall w%d %d 80 %d 84", i, 4 + 8 * i,
          9 + 8 * i);
  for (int i = 0; i < n_tiles; i++)
    {
      int x = i % across * TILE;
      int y = i / across * TILE;

      give (battle, "put red infantry a%d_ 50 from %d %d to %d %d ranks 2 within 0.5", i, x + 8,
            y + 20, x + 32, y + 20);
      give (battle, "put blue infantry c%d_ 50 from %d %d to %d %d ranks 2 within 0.5", i, x + 8,
            y + 31, x + 32, y + 31);
      give (battle, "put red infantry b%d_ 50 from %d %d to %d %d ranks 2 within 0.5", i, x + 50,
            y + 40, x + 74, y + 40);
      give (battle, "put blue infantry d%d_ 50 from %d %d.85 to %d %d.85 ranks 2 within 0.5", i,
            x + 64, y + 40, x + 88, y + 40);
      give (battle, "put red gun g%d_ 2 from %d %d to %d %d within 0.5", i, x + 20, y + 13, x + 60,
            y + 33);
      give (battle, "put blue gun k%d_ 2 from %d %d to %d %d within 0.5", i, x + 20, y + 38, x + 80,
            y + 48);
    }
  give (battle, "begin red move 2");
  return battle;
}

/* Milliseconds of the processor, at the best of the rounds. */
static double
time_judging (const LuBattle *battle, const char *order)
{
  double best = HUGE_VAL;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      clock_t start = clock ();
      LuRuling *ruling = lu_trial_preview (battle, order);

      g_assert_cmpuint (ruling->events->len, >=,
                        g_str_equal (order, "end") ? battle->table->pieces->len / 10 : 50);
      lu_ruling_free (ruling);
      best = MIN (best, 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  return best;
}

int
main (void)
{
  /* The third is as many as a battle can hold, with their guns. */
  static const int tiles[] = { 1, 10, 98 };
  LuBattle *battles[G_N_ELEMENTS (tiles)];
  gboolean met = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++)
    battles[i] = make_field (tiles[i]);
  for (guint task = 0; task < G_N_ELEMENTS (tasks); task++)
    {
      double before = 0;

      g_print ("%s:", tasks[task].title);
      for (guint i = 0; i < G_N_ELEMENTS (tiles); i++)
        {
          double cost = time_judging (battles[i], tasks[task].order);

          g_print (" %d men %.2f ms", 200 * tiles[i], cost);
          if (i > 0)
            g_print (" (%.1f times)", cost / before);
          met &= i == 0 || cost / before <= MOST_FOR_TENFOLD * tiles[i] / tiles[i - 1] / 10;
          before = cost;
        }
      g_print ("\n");
    }
  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++)
    lu_battle_free (battles[i]);
  return met ? 0 : 1;
}
