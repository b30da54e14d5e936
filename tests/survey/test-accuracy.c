/* How well cards are read from rendered photographs of 12 MP. */
#include "lu-studio.h"
#include "measure/lu-ground.h"
#include "survey/lu-reading.h"

/* Inches each way by which a mark is laid off its point, as a standard deviation. */
#define SLIP 0.03

/* Inches. All the small floor is nearer than this; on the large, a photograph answers for no more.
 */
#define RANGE 156

typedef struct
{
  guint laid, uncovered, found, false_finds, bounded, raised;
  GArray *errors;
  double worst_turn, worst_raised, claimed;
} Tally;

static double
between (LuDice *dice, double low, double high)
{
  return low + (high - low) * lu_dice_uniform (dice);
}

/* A body or a gun in each square of 18 inches, facing any way; two squares in nine are hills. */
static LuBattle *
new_floor (int columns, int rows, LuDice *dice)
{
  static const char *const kinds[] = { "infantry", "cavalry", "infantry", "gun" };
  LuBattle *battle = lu_battle_new (lu_books[0], LU_TRIAL_SEED);

  lu_trial_record_printf (battle, "floor %d %d", columns * 18,
                          MAX (rows * 18, rows == 6 ? 120 : 0));
  for (int i = 0; i < columns * rows; i++)
    {
      int row = i / columns;
      LuVec corner = { i % columns * 18, row * (rows == 6 ? 20 : 18) };
      LuVec at = { corner.x + between (dice, 8.5, 9.5), corner.y + between (dice, 8.5, 9.5) };
      LuVec ahead = lu_vec_step (at, lu_vec_from_heading (lu_dice_roll (dice, 360) * LU_DEGREE), 9);
      gboolean inland = corner.x > 0 && i % columns < columns - 1 && row > 0 && row < rows - 1;

      if (inland && lu_dice_roll (dice, 2) == 1)
        lu_trial_record_printf (battle, "hill h%d %g %g %g %g height %g", i, corner.x, corner.y,
                                corner.x + 18, corner.y + 18, lu_dice_roll (dice, 4) * 0.5);
      lu_trial_record_printf (battle, "put %s %s p%dp %s at %.2f %.2f facing %.2f %.2f",
                              row < rows / 2 ? "red" : "blue", kinds[i % 4], i,
                              i % 4 == 3 ? "" : "10 ranks 2", at.x, at.y, ahead.x, ahead.y);
    }
  return battle;
}

/* By way of a JPEG, as from a phone. */
static LuReading *
photograph (LuStudio *studio, const LuTable *floor, LuCamera camera, guint64 seed)
{
  g_autoptr (GdkPixbuf) shot = lu_studio_shoot (studio, floor, camera, seed);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) jpeg = lu_picture_encode (shot, camera.width, &error);
  g_autoptr (GdkPixbuf) picture = lu_picture_decode (jpeg, "floor", LU_PICTURE_WHOLE, &error);
  LuReading *reading =
      lu_reading_new (picture, "floor", lu_studio_get_deck (studio), floor, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (reading->notes->len, ==, 0);
  return reading;
}

static void
tally_find (Tally *tally, const LuFind *find, const LuLaidCard *laid, const LuTable *floor)
{
  double error = lu_vec_distance (find->tip, laid->tip);
  double turn = fabs (remainder ((double) (find->facing - laid->facing) / LU_DEGREE, 360));

  g_array_append_val (tally->errors, error);
  tally->false_finds += error > 2;
  tally->bounded += error <= find->error;
  tally->claimed += find->error;
  tally->worst_turn = MAX (tally->worst_turn, turn);
  if (lu_ground_get_height (lu_ground_get (floor), laid->tip) == 0)
    return;
  tally->raised++;
  tally->worst_raised = MAX (tally->worst_raised, error);
}

/* @uncovered has the names of the cards that some photograph shows whole. */
static void
tally_floor (Tally *tally,
             LuStudio *studio,
             const LuTable *floor,
             GPtrArray *readings,
             GHashTable *uncovered)
{
  g_autoptr (GArray) finds = lu_readings_merge (readings);

  g_assert_true (lu_readings_check (readings, floor, NULL));
  tally->uncovered += g_hash_table_size (uncovered);
  LU_FOREACH (const LuLaidCard, laid, lu_studio_get_cards (studio))
    tally->laid += laid->card->kind != LU_CARD_MARK;
  LU_FOREACH (const LuFind, find, finds)
    {
      const LuLaidCard *laid = lu_studio_find (studio, find->name);

      tally->false_finds += laid == NULL;
      tally->found += g_hash_table_contains (uncovered, find->name);
      if (laid != NULL)
        tally_find (tally, find, laid, floor);
    }
}

/* The photographer stands within some inches of each of @cameras, and holds it a little askew. */
static void
survey_floor (Tally *tally, LuVec squares, const LuCamera *cameras, guint n_cameras, guint64 seed)
{
  LuDice dice = lu_dice_new (seed);
  g_autoptr (LuBattle) battle = new_floor ((int) squares.x, (int) squares.y, &dice);
  g_autoptr (LuStudio) studio = lu_studio_new (battle);
  g_autoptr (GPtrArray) readings = lu_readings_new ();
  g_autoptr (GHashTable) uncovered = g_hash_table_new (NULL, NULL);

  lu_studio_lay_marks (studio, SLIP, seed);
  lu_studio_lay_forces (studio, battle->table);
  for (guint i = 0; i < n_cameras; i++)
    {
      LuCamera camera = cameras[i];

      camera.at = lu_vec_add (camera.at, (LuVec){ between (&dice, -6, 6), between (&dice, -3, 3) });
      camera.roll = between (&dice, -3, 3);
      g_ptr_array_add (readings,
                       photograph (studio, battle->table, camera, seed + 2 * (guint64) i * 100));
      LU_FOREACH (const LuLaidCard, laid, lu_studio_get_cards (studio))
        if (laid->uncovered && laid->card->kind != LU_CARD_MARK
            && lu_vec_distance (camera.at, laid->tip) < RANGE)
          g_hash_table_add (uncovered, (gpointer) laid->card->name);
    }
  tally_floor (tally, studio, battle->table, readings, uncovered);
}

static int
compare_reals (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (*(const double *) a, *(const double *) b);
}

static void
judge (Tally *tally, double within)
{
  GArray *errors = tally->errors;
  double most;

  g_array_sort (errors, compare_reals);
  most = g_array_index (errors, double, (guint) ceil (0.95 * errors->len) - 1);
  g_test_message ("%u cards laid, %u uncovered, %u of those found, %u found in all, %u falsely",
                  tally->laid, tally->uncovered, tally->found, errors->len, tally->false_finds);
  g_test_message ("Inches out: median %.3f, 95%% %.3f, worst %.3f; worst of %u on hills %.3f",
                  g_array_index (errors, double, errors->len / 2), most,
                  g_array_index (errors, double, errors->len - 1), tally->raised,
                  tally->worst_raised);
  g_test_message (
      "Worst heading %.1f degrees; %u within the error claimed, which is %.3f on average",
      tally->worst_turn, tally->bounded, tally->claimed / errors->len);

  g_assert_cmpuint (tally->uncovered, >, tally->laid / 2);
  g_assert_cmpuint (tally->raised, >, 0);
  g_assert_cmpfloat (tally->found, >=, 0.98 * tally->uncovered);
  g_assert_cmpuint (tally->false_finds, ==, 0);
  g_assert_cmpfloat (most, <=, within);
  g_assert_cmpfloat (tally->worst_raised, <=, 2 * within);
  g_assert_cmpfloat (tally->bounded, >=, 0.9 * errors->len);
  g_array_unref (errors);
}

static void
test_small_floor (void)
{
  const LuCamera cameras[] = { LU_CAMERA (54, -62, 54, 22), LU_CAMERA (54, 134, 54, 50),
                               LU_CAMERA (-36, 36, 32, 36) };
  Tally tally = { .errors = lu_array_new (double) };

  for (guint64 seed = 0; seed < (g_test_thorough () ? 30 : 3); seed++)
    survey_floor (&tally, (LuVec){ 6, 4 }, &cameras[seed % 3], 1, seed);
  judge (&tally, 0.25);
}

/* From each end, and twice from the middle. */
static void
test_large_floor (void)
{
  const LuCamera cameras[] = { LU_CAMERA (-72, 60, 24, 60), LU_CAMERA (0, 60, 96, 60),
                               LU_CAMERA (216, 60, 120, 60), LU_CAMERA (288, 60, 192, 60) };
  Tally tally = { .errors = lu_array_new (double) };

  for (guint64 seed = 0; seed < (g_test_thorough () ? 6 : 1); seed++)
    survey_floor (&tally, (LuVec){ 12, 6 }, cameras, G_N_ELEMENTS (cameras), 1000 + seed);
  judge (&tally, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/accuracy/9-by-6", test_small_floor);
  g_test_add_func ("/accuracy/18-by-10", test_large_floor);
  return g_test_run ();
}
