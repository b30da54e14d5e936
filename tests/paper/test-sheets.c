/* The overlays' PDFs, measured. The sheets are rendered by Poppler and joined by their printed
 * targets, as the umpire would join them; the tiling only says roughly where to look. */
#include "lu-proof.h"
#include "paper/lu-tiling.h"

#define TENTH_MM (LU_POINTS_AN_INCH / 254)
#define N_RAYS 1440
#define N_EDGE_POINTS 200

/* Points along the arm of a target or a spoke, clear of the circle at its middle. */
#define TARGET_ARM 9.0
#define SPOKE 14.0

typedef struct
{
  LuTile tile;
  cairo_surface_t *picture;
  LuVec shift; /* from its own points to those of the first sheet */
  gboolean joined;
} Sheet;

typedef struct
{
  LuTiling *tiling;
  GArray *sheets;
  LuVec centre;
} Floor;

static const LuVec across = { 1, 0 };
static const LuVec down = { 0, 1 };

static void
clear_sheet (gpointer sheet)
{
  cairo_surface_destroy (((Sheet *) sheet)->picture);
}

static void
clear_floor (Floor *floor)
{
  lu_tiling_free (floor->tiling);
  g_array_unref (floor->sheets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Floor, clear_floor)

/* Where on @sheet the point @joined of the whole should be. FALSE if it is not well within it. */
static gboolean
look (const Floor *floor, const Sheet *sheet, LuVec joined, double margin, LuVec *at)
{
  LuBox window = lu_tiling_get_window (floor->tiling, sheet->tile);

  *at = (LuVec){ joined.x - window.x + floor->tiling->frame.x,
                 joined.y - window.y + floor->tiling->frame.y };
  return joined.x > window.x + margin && joined.x < window.x + window.width - margin
         && joined.y > window.y + margin && joined.y < window.y + window.height - margin;
}

/* The middle of the cross near @at, by whichever of its arms are clear. */
static LuVec
find_cross (cairo_surface_t *picture, LuVec at, double arm)
{
  LuVec found = { NAN, NAN };

  for (int hand = -1; hand <= 1; hand += 2)
    {
      found.x =
          isnan (found.x)
              ? at.x + lu_proof_find_line (picture, lu_vec_step (at, down, hand * arm), across)
              : found.x;
      found.y =
          isnan (found.y)
              ? at.y + lu_proof_find_line (picture, lu_vec_step (at, across, hand * arm), down)
              : found.y;
    }
  return found;
}

static void
join (const Floor *floor, const Sheet *fixed, Sheet *loose)
{
  LuTile a = fixed->tile;
  LuTile b = loose->tile;
  LuBox cell =
      lu_tiling_get_cell (floor->tiling, (LuTile){ MAX (a.row, b.row), MAX (a.column, b.column) });

  for (int end = 0; end < 2 && ABS (a.row - b.row) + ABS (a.column - b.column) == 1; end++)
    {
      double along = end == 0 ? LU_TARGET_INSET
                              : (a.row == b.row ? cell.height : cell.width) - LU_TARGET_INSET;
      LuVec target = lu_vec_step ((LuVec){ cell.x, cell.y }, a.row == b.row ? down : across, along);
      LuVec here, there, shift;

      g_assert_true (look (floor, fixed, target, 0, &here));
      g_assert_true (look (floor, loose, target, 0, &there));
      shift =
          lu_vec_add (fixed->shift, lu_vec_sub (find_cross (fixed->picture, here, TARGET_ARM),
                                                find_cross (loose->picture, there, TARGET_ARM)));
      if (isnan (shift.x + shift.y))
        continue;
      if (loose->joined)
        g_assert_cmpfloat (lu_vec_distance (shift, loose->shift), <, TENTH_MM);
      else
        loose->shift = shift;
      loose->joined = TRUE;
    }
}

static Floor
lay_out (const LuBattle *battle, const LuRequest *request, const LuTemplate *overlay)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuPdf) pdf = NULL;
  Floor floor = { lu_tiling_new (overlay, request->paper, request->orientation, request->correction,
                                 NULL),
                  lu_array_new_clearing (sizeof (Sheet), clear_sheet),
                  { NAN, NAN } };

  lu_proof_export (scratch, battle, request, "sheets.pdf");
  pdf = lu_proof_open (scratch, "sheets.pdf");
  g_assert_cmpint (poppler_document_get_print_scaling (pdf), ==, POPPLER_PRINT_SCALING_NONE);
  for (guint i = 0; i < floor.tiling->tiles->len; i++)
    g_array_append_vals (floor.sheets,
                         &(Sheet){ g_array_index (floor.tiling->tiles, LuTile, i),
                                   lu_proof_render (pdf, (int) i), .joined = i == 0 },
                         1);

  for (guint round = 0; round < floor.sheets->len; round++)
    LU_FOREACH (const Sheet, fixed, floor.sheets)
      LU_FOREACH (Sheet, loose, floor.sheets)
        if (fixed->joined)
          join (&floor, fixed, loose);
  LU_FOREACH (const Sheet, sheet, floor.sheets)
    {
      LuVec middle = lu_view_to_pixels (&floor.tiling->view, (LuVec){ 0, 0 });
      LuVec at;

      /* The round shot's stick ends where a spoke would first be looked for. */
      g_assert_true (sheet->joined);
      for (int far = 1; far <= 2 && isnan (floor.centre.x + floor.centre.y); far++)
        if (look (&floor, sheet, middle, far * SPOKE + 1, &at))
          floor.centre = lu_vec_add (sheet->shift, find_cross (sheet->picture, at, far * SPOKE));
    }
  g_assert_false (isnan (floor.centre.x + floor.centre.y));
  return floor;
}

typedef struct
{
  int n_points, n_shared; /* found on a sheet, and on two */
  double worst, worst_seam;
} Findings;

/* Of the line that should run through @place, square to @out. */
static void
measure_point (const Floor *floor, LuVec place, LuVec out, Findings *findings)
{
  const LuView *view = &floor->tiling->view;
  LuVec joined = lu_view_to_pixels (view, place);
  LuVec normal =
      lu_vec_unit (lu_vec_sub (lu_view_to_pixels (view, lu_vec_add (place, out)), joined));
  LuView upright = { .scale = LU_POINTS_AN_INCH, .turns = view->turns };
  LuVec earlier = { NAN, NAN };

  LU_FOREACH (const Sheet, sheet, floor->sheets)
    {
      LuVec at, found, point;

      if (!look (floor, sheet, joined, 4, &at))
        continue;
      found = lu_vec_add (
          sheet->shift, lu_vec_step (at, normal, lu_proof_find_line (sheet->picture, at, normal)));
      if (isnan (found.x))
        continue;
      point = lu_view_to_floor (&upright, lu_vec_sub (found, floor->centre));
      findings->n_points++;
      findings->worst = MAX (
          findings->worst, LU_POINTS_AN_INCH * fabs (lu_vec_dot (lu_vec_sub (point, place), out)));
      findings->n_shared += !isnan (earlier.x);
      findings->worst_seam = fmax (findings->worst_seam, lu_vec_distance (found, earlier));
      earlier = found;
    }
}

/* Of the line that should lie @inches from @outline, at its point that way from the middle. */
static void
measure_ray (const Floor *floor,
             const LuOutline *outline,
             double inches,
             LuVec way,
             Findings *findings)
{
  LuVec far = lu_vec_scale (way, inches + outline->extent);
  LuVec near = lu_outline_nearest (outline, far);
  LuVec out = lu_vec_unit (lu_vec_sub (far, near));

  measure_point (floor, lu_vec_step (near, out, inches), out, findings);
}

static void
measure_edge (const Floor *floor, LuVec from, LuVec to)
{
  Findings findings = { 0 };

  for (int i = 0; i < N_EDGE_POINTS; i++)
    measure_point (floor, lu_vec_mix (from, to, (i + 0.5) / N_EDGE_POINTS),
                   lu_vec_right (lu_vec_unit (lu_vec_sub (to, from))), &findings);
  g_test_message ("An edge of %.2f in: %d points, out by %.3f mm at most",
                  lu_vec_distance (from, to), findings.n_points, findings.worst / TENTH_MM / 10);
  g_assert_cmpint (findings.n_points, >, N_EDGE_POINTS * 9 / 10);
  g_assert_cmpfloat (findings.worst, <, TENTH_MM);
  g_assert_cmpfloat (findings.worst_seam, <, TENTH_MM);
}

static Findings
measure_ring (const Floor *floor, const LuOutline *outline, double inches, double half_angle)
{
  Findings findings = { 0 };

  for (int i = 0; i < N_RAYS; i++)
    {
      double angle = half_angle * G_PI / 180 * ((2.0 * i + 1) / N_RAYS - 1);

      measure_ray (floor, outline, inches, (LuVec){ sin (angle), cos (angle) }, &findings);
    }
  g_test_message (
      "%g in: %d points, out by %.3f mm at most; %d on two sheets, %.3f mm apart at most", inches,
      findings.n_points, findings.worst / TENTH_MM / 10, findings.n_shared,
      findings.worst_seam / TENTH_MM / 10);
  g_assert_cmpint (findings.n_points, >, N_RAYS * 9 / 10);
  g_assert_cmpfloat (findings.worst, <, TENTH_MM);
  g_assert_cmpfloat (findings.worst_seam, <, TENTH_MM);
  return findings;
}

typedef struct
{
  const char *name, *paper;
  LuVec size;
  int kind;
  LuOrientation orientation;
  guint n_sheets;
} ZoneCase;

static const ZoneCase zone_cases[] = {
  { "point-a4", "a4", { 595.28, 841.89 }, LU_NOT_GIVEN, .n_sheets = 4 },
  { "point-letter", "letter", { 612, 792 }, LU_NOT_GIVEN, .n_sheets = 4 },
  { "man-a3", "a3", { 841.89, 1190.55 }, LU_KIND_INFANTRY, .n_sheets = 2 },
  { "horseman-letter-sideways",
    "letter",
    { 792, 612 },
    LU_KIND_CAVALRY,
    LU_ORIENTATION_LANDSCAPE,
    6 },
  { "gun-a4", "a4", { 595.28, 841.89 }, LU_KIND_GUN, .n_sheets = 6 },
};

static void
test_zone (gconstpointer data)
{
  const ZoneCase *zone = data;
  g_autoptr (LuBattle) battle = lu_trial_new ("note Nothing is put down.");
  LuRequest request = { LU_SUBJECT_ZONE,
                        lu_paper_find (zone->paper, NULL),
                        zone->orientation,
                        { 1, 1 },
                        .kind = zone->kind };
  g_autoptr (LuTemplate) overlay =
      lu_template_new_zone (battle->book, battle->table, zone->kind, request.cut);
  g_auto (Floor) floor = lay_out (battle, &request, overlay);
  LuOutline outline =
      zone->kind == LU_NOT_GIVEN
          ? lu_outline_of_point ((LuVec){ 0, 0 })
          : lu_piece_outline (&(LuPiece){ .kind = zone->kind }, &battle->table->figures);

  g_assert_cmpuint (floor.sheets->len, <=, zone->n_sheets);
  g_assert_cmpfloat (MIN (lu_vec_distance (floor.tiling->page, zone->size),
                          zone->orientation == LU_ORIENTATION_BEST ? lu_vec_distance (
                              floor.tiling->page, (LuVec){ zone->size.y, zone->size.x })
                                                                   : 1),
                     <, 0.02);
  g_assert_cmpint (measure_ring (&floor, &outline, 432 / LU_POINTS_AN_INCH, 180).n_shared, >=,
                   4 * floor.sheets->len);
}

static void
test_range_strip (gconstpointer orientation)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("note Nothing is put down.");
  LuRequest request = {
    LU_SUBJECT_RANGES, lu_papers, GPOINTER_TO_INT (orientation), { 1, 1 }, { LU_CUT_STRIP }
  };
  g_autoptr (LuTemplate) overlay = lu_template_new_ranges (battle->table, request.cut);
  g_auto (Floor) floor = lay_out (battle, &request, overlay);
  LuOutline axle = lu_outline_of_point ((LuVec){ 0, 0 });

  g_assert_cmpuint (floor.sheets->len, <=, 8);
  for (int feet = 1; feet <= 5; feet++)
    measure_ring (&floor, &axle, 12 * feet + 4, asin (1.7 / (12 * feet + 4)) * 180 / G_PI);
}

static void
test_house_rule_fan (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("rule infantry-move 9", "rule cavalry-move 40cm");
  LuRequest request = {
    LU_SUBJECT_MOVES, lu_papers, .correction = { 1, 1 }, { LU_CUT_FAN, 60 }, LU_NOT_GIVEN
  };
  g_autoptr (LuTemplate) overlay =
      lu_template_new_moves (battle->book, battle->table, LU_NOT_GIVEN, request.cut);
  g_auto (Floor) floor = lay_out (battle, &request, overlay);
  LuOutline middle = lu_outline_of_point ((LuVec){ 0, 0 });

  measure_ring (&floor, &middle, 9, 29.5);
  measure_ring (&floor, &middle, 40 / 2.54, 29.5);
}

/* Under the dice rules, with one @rule changed. */
static Floor
lay_out_pattern (const char *rule, const char *name, LuCutKind cut)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("rules basic", rule);
  g_autoptr (GArray) patterns = battle->book->list_patterns (battle->table);
  LuRequest request = {
    LU_SUBJECT_PATTERN, lu_papers, .correction = { 1, 1 }, { cut }, .pattern = name
  };
  g_autoptr (LuTemplate) overlay = NULL;

  LU_FOREACH (const LuPattern, pattern, patterns)
    if (overlay == NULL && g_str_equal (pattern->name, name))
      overlay = lu_template_new_pattern (battle->table, pattern, request.cut);
  g_assert_nonnull (overlay);
  return lay_out (battle, &request, overlay);
}

static void
test_circles (void)
{
  g_auto (Floor) melee = lay_out_pattern ("rule period musket", "melee", LU_CUT_WHOLE);
  g_auto (Floor) burst = lay_out_pattern ("rule period musket", "burst", LU_CUT_STRIP);
  g_auto (Floor) smaller = lay_out_pattern ("rule infantry-move 6", "melee", LU_CUT_WHOLE);
  LuOutline middle = lu_outline_of_point ((LuVec){ 0, 0 });

  measure_ring (&melee, &middle, 4, 180);
  measure_ring (&burst, &middle, 1.5, 180);
  measure_ring (&smaller, &middle, 3, 180);
}

static void
test_rifle_range (void)
{
  g_auto (Floor) musket = lay_out_pattern ("rule period musket", "rifle", LU_CUT_STRIP);
  g_auto (Floor) modern = lay_out_pattern ("rule period modern", "ranges", LU_CUT_STRIP);
  LuOutline stand = lu_outline_of_point ((LuVec){ 0, 0 });
  static const double ranges[] = { 20, 24, 40 };

  measure_ring (&musket, &stand, 16, asin (1.7 / 16) * 180 / G_PI);
  for (guint i = 0; i < G_N_ELEMENTS (ranges); i++)
    measure_ring (&modern, &stand, ranges[i], asin (1.7 / ranges[i]) * 180 / G_PI);
}

/* The sides of the V are too close to tell apart in its first inch. */
static void
test_canister (void)
{
  g_auto (Floor) floor = lay_out_pattern ("rule period musket", "canister", LU_CUT_WHOLE);

  for (int hand = -1; hand <= 1; hand += 2)
    measure_edge (&floor, (LuVec){ hand / 8.0, 1 }, (LuVec){ hand * 2, 16 });
  measure_edge (&floor, (LuVec){ -1.9, 16 }, (LuVec){ 1.9, 16 });
}

static void
test_round_shot (void)
{
  g_auto (Floor) floor = lay_out_pattern ("rule period musket", "round-shot", LU_CUT_WHOLE);

  for (int hand = -1; hand <= 1; hand += 2)
    measure_edge (&floor, (LuVec){ hand * 3 / 16.0, 0 }, (LuVec){ hand * 3 / 16.0, 40 });
  for (int end = 8; end <= 40; end += 8)
    measure_edge (&floor, (LuVec){ -0.15, end }, (LuVec){ 0.15, end });
}

static void
test_special_moves (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("rules basic", "troop scout set move 12in");
  LuRequest request = {
    LU_SUBJECT_MOVES, lu_papers, .correction = { 1, 1 }, { LU_CUT_STRIP }, LU_NOT_GIVEN
  };
  g_autoptr (LuTemplate) overlay =
      lu_template_new_moves (battle->book, battle->table, LU_NOT_GIVEN, request.cut);
  g_auto (Floor) floor = lay_out (battle, &request, overlay);
  LuOutline middle = lu_outline_of_point ((LuVec){ 0, 0 });

  for (int move = 8; move <= 16; move += 4)
    measure_ring (&floor, &middle, move, asin (1.7 / move) * 180 / G_PI);
}

/* Between the ticks at the two ends of the ruler that starts at @from, in the page's points. */
static double
measure_ruler (cairo_surface_t *picture, LuVec from, LuVec along, double length)
{
  return length + lu_proof_find_line (picture, lu_vec_step (from, along, length), along)
         - lu_proof_find_line (picture, from, along);
}

/* A printer that gave 5.9 in along the short edge and 6.05 along the long one. */
static void
test_corrected_rulers (gconstpointer orientation)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_trial_new ("note Nothing is put down.");
  LuRequest request = {
    LU_SUBJECT_ZONE, lu_papers, GPOINTER_TO_INT (orientation), { 1, 1 }, .kind = LU_NOT_GIVEN
  };
  LuVec printer = request.orientation == LU_ORIENTATION_PORTRAIT ? (LuVec){ 5.9 / 6, 6.05 / 6 }
                                                                 : (LuVec){ 6.05 / 6, 5.9 / 6 };
  g_autoptr (LuTemplate) overlay =
      lu_template_new_zone (battle->book, battle->table, LU_NOT_GIVEN, request.cut);
  g_autoptr (LuTiling) tiling = NULL;
  g_autoptr (LuPdf) pdf = NULL;
  LuBox frame;

  g_assert_false (lu_correction_amend (&request.correction, 6, (LuVec){ 0, 6 }, NULL));
  g_assert_true (lu_correction_amend (&request.correction, 6, (LuVec){ 5.9, 6.05 }, NULL));
  tiling = lu_tiling_new (overlay, request.paper, request.orientation, request.correction, NULL);
  frame = tiling->frame;
  lu_proof_export (scratch, battle, &request, "sheets.pdf");
  pdf = lu_proof_open (scratch, "sheets.pdf");
  for (int page = 0; page < poppler_document_get_n_pages (pdf); page++)
    {
      g_autoptr (cairo_surface_t) picture = lu_proof_render (pdf, page);

      g_assert_cmpfloat_with_epsilon (
          printer.x
              * measure_ruler (
                  picture, (LuVec){ frame.x / printer.x, (frame.y + frame.height + 8) / printer.y },
                  across, 432 / printer.x),
          432, TENTH_MM);
      g_assert_cmpfloat_with_epsilon (
          printer.y
              * measure_ruler (picture, (LuVec){ (frame.x - 8) / printer.x, frame.y / printer.y },
                               down, 432 / printer.y),
          432, TENTH_MM);
    }
}

/* Every sheet that a ring crosses is there, and the corners that none does are not. */
static void
test_blank_sheets (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("note Nothing is put down.");
  g_autoptr (LuTemplate) overlay = lu_template_new_ranges (battle->table, (LuCut){ LU_CUT_WHOLE });

  for (const LuPaper *paper = lu_papers; paper->name != NULL; paper++)
    {
      g_autoptr (LuTiling) tiling =
          lu_tiling_new (overlay, paper, LU_ORIENTATION_BEST, (LuVec){ 1, 1 }, NULL);

      for (int i = 0; i < 5 * 360; i++)
        {
          int feet = 1 + i / 360;
          LuVec at = lu_view_to_pixels (
              &tiling->view,
              lu_vec_scale (lu_vec_from_heading (i % 360 * LU_DEGREE), 12 * feet + 4));
          int n_cells = 0;

          LU_FOREACH (const LuTile, tile, tiling->tiles)
            {
              LuBox cell = lu_tiling_get_cell (tiling, *tile);

              n_cells += lu_box_overlaps (&cell, &(LuBox){ at.x, at.y, 1e-6, 1e-6 });
            }
          g_assert_cmpint (n_cells, >=, 1);
        }
      g_assert_true (tiling->rows < 9 || !lu_tiling_has (tiling, (LuTile){ 0, 0 }));
    }
}

static void
test_words (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_trial_new ("unit cm", "rule scatter-across 0",
                                              "rule scatter-up 0", "rule scatter-speed 0");
  g_autoptr (LuPdf) pdf = NULL;
  g_autofree char *text = NULL;

  lu_proof_export (
      scratch, battle,
      &(LuRequest){ LU_SUBJECT_RANGES, lu_papers, .correction = { 1, 1 }, { LU_CUT_FAN, 20 } },
      "fan.pdf");
  pdf = lu_proof_open (scratch, "fan.pdf");
  text = lu_proof_dup_text (pdf);
  lu_assert_contains (text, "152.4 cm: 100%");
  lu_assert_contains (text, "both rulers must measure 15 cm");
  lu_assert_contains (text, "Assembly plan");
  lu_assert_contains (text, "joins B2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (zone_cases); i++)
    {
      g_autofree char *path = g_strconcat ("/sheets/six-inch/", zone_cases[i].name, NULL);

      g_test_add_data_func (path, &zone_cases[i], test_zone);
    }
  g_test_add_data_func ("/sheets/strip/upright", GINT_TO_POINTER (LU_ORIENTATION_PORTRAIT),
                        test_range_strip);
  g_test_add_data_func ("/sheets/strip/sideways", GINT_TO_POINTER (LU_ORIENTATION_LANDSCAPE),
                        test_range_strip);
  g_test_add_func ("/sheets/house-rule-fan", test_house_rule_fan);
  g_test_add_data_func ("/sheets/corrected/upright", GINT_TO_POINTER (LU_ORIENTATION_PORTRAIT),
                        test_corrected_rulers);
  g_test_add_data_func ("/sheets/corrected/sideways", GINT_TO_POINTER (LU_ORIENTATION_LANDSCAPE),
                        test_corrected_rulers);
  g_test_add_func ("/sheets/dice/circles", test_circles);
  g_test_add_func ("/sheets/dice/rifle-range", test_rifle_range);
  g_test_add_func ("/sheets/dice/canister", test_canister);
  g_test_add_func ("/sheets/dice/round-shot", test_round_shot);
  g_test_add_func ("/sheets/dice/special-moves", test_special_moves);
  g_test_add_func ("/sheets/blank-ones-left-out", test_blank_sheets);
  g_test_add_func ("/sheets/words", test_words);
  return g_test_run ();
}
