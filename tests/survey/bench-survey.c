/* Reading a photograph of Hook's Farm, against merely decoding it. */
#include "lu-example.h"
#include "lu-studio.h"
#include "survey/lu-mosaic.h"
#include "survey/lu-reading.h"

#include <time.h>

#define RUNS 5

/* Decoding takes about a tenth of a second, so this stands for two. */
#define TARGET 20.0

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* Lowers each of @best, for decoding, reading and straightening, if this run beats it. */
static void
run (GBytes *jpeg, LuStudio *studio, const LuTable *table, double best[3])
{
  double times[4] = { get_seconds () };
  g_autoptr (GdkPixbuf) picture = lu_picture_decode (jpeg, "", LU_PICTURE_WHOLE, NULL);
  g_autoptr (LuReading) reading = NULL;
  g_autoptr (GdkPixbuf) kept = NULL;
  g_autoptr (LuMosaic) mosaic = NULL;
  LuVantage vantage = { 0 };

  times[1] = get_seconds ();
  reading = lu_reading_new (picture, "", lu_studio_get_deck (studio), table, NULL, NULL);
  times[2] = get_seconds ();
  kept = lu_picture_decode (reading->jpeg, "", LU_PICTURE_WHOLE, NULL);
  mosaic = lu_mosaic_new (table, TRUE);
  lu_vantage_init (&vantage, lu_picture_get_size (kept), reading->pins, reading->lens, NULL);
  lu_mosaic_add (mosaic, kept, &vantage);
  times[3] = get_seconds ();
  for (int i = 0; i < 3; i++)
    best[i] = MIN (best[i], times[i + 1] - times[i]);
}

int
main (void)
{
  g_autoptr (LuBattle) battle = lu_example_play_until (1, LU_SIDE_RED, TRUE);
  g_autoptr (LuStudio) studio = lu_studio_new (battle);
  gboolean met = TRUE;

  lu_studio_lay_marks (studio, 0, 0);
  lu_studio_lay_forces (studio, battle->table);
  for (int carpet = 0; carpet < 2; carpet++)
    {
      g_autoptr (GdkPixbuf) picture =
          lu_studio_shoot (studio, battle->table, LU_CAMERA (60, -62, 60, 26), carpet);
      g_autoptr (GBytes) jpeg = lu_picture_encode (picture, LU_PICTURE_WHOLE, NULL);
      double best[] = { HUGE_VAL, HUGE_VAL, HUGE_VAL };
      double ratio;

      for (int i = 0; i < RUNS; i++)
        run (jpeg, studio, battle->table, best);
      ratio = (best[0] + best[1]) / best[0];
      g_print ("%s: decoding %.2f s, with reading %.2f s, ratio %.1f (target %.0f); straightening "
               "%.2f s\n",
               carpet ? "carpet" : "boards", best[0], best[0] + best[1], ratio, TARGET, best[2]);
      met &= ratio <= TARGET;
    }
  return met ? 0 : 1;
}
