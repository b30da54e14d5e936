/* The cards for photographs, rendered by Poppler and read back by libapriltag. */
#include "lu-example.h"
#include "lu-proof.h"

#include <apriltag/apriltag.h>
#include <apriltag/tag36h11.h>

/* Of lu_proof_render(). */
#define PIXELS_A_POINT 3

typedef struct
{
  LuScratch *scratch;
  GArray *deck;
  GPtrArray *warnings;
  LuPages *pages;
  LuPdf *pdf;
} Printing;

static void
clear_printing (Printing *printing)
{
  g_object_unref (printing->pdf);
  lu_pages_free (printing->pages);
  g_ptr_array_unref (printing->warnings);
  g_array_unref (printing->deck);
  lu_scratch_free (printing->scratch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Printing, clear_printing)

static Printing
print (const LuBattle *battle, LuRequest request)
{
  Printing printing = { lu_scratch_new (), lu_deck_new (battle),
                        g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (LuPress) press = lu_press_new (battle, "battle.xml");
  g_autoptr (GError) error = NULL;

  request.subject = LU_SUBJECT_MARKS;
  printing.pages = lu_press_compose (press, &request, printing.warnings, NULL, &error);
  g_assert_no_error (error);
  lu_proof_export (printing.scratch, battle, &request, "cards.pdf");
  printing.pdf = lu_proof_open (printing.scratch, "cards.pdf");
  g_assert_cmpint (poppler_document_get_n_pages (printing.pdf), ==, printing.pages->count);
  return printing;
}

/* The green of each pixel. Debian's library does not export its own maker of these. */
static image_u8_t
make_grey (cairo_surface_t *page)
{
  int width = cairo_image_surface_get_width (page);
  int height = cairo_image_surface_get_height (page);
  const guint32 *pixels = (const guint32 *) (gpointer) cairo_image_surface_get_data (page);
  image_u8_t grey = { width, height, width, g_malloc ((gsize) width * height) };

  for (int i = 0; i < width * height; i++)
    grey.buf[i] = pixels[i] >> 8 & 0xff;
  return grey;
}

/* The point so many cells across the card in @box and down it, in pixels. */
static LuVec
locate_cell (LuBox box, double across, double down)
{
  return lu_vec_scale ((LuVec){ box.x + across * box.width / 10, box.y + down * box.height / 11.5 },
                       PIXELS_A_POINT);
}

static int
get_grey (const image_u8_t *grey, LuVec at)
{
  return grey->buf[(int) at.y * grey->stride + (int) at.x];
}

/* A pixel is spared at each edge, since it may be partly beyond it. */
static void
assert_white (const image_u8_t *grey, LuVec low, LuVec high)
{
  for (int y = (int) low.y + 2; y < (int) high.y - 1; y++)
    for (int x = (int) low.x + 2; x < (int) high.x - 1; x++)
      if (grey->buf[y * grey->stride + x] != 255)
        g_error ("There is ink in a white border, at pixel %d, %d", x, y);
}

static void
check_border (const image_u8_t *grey, LuBox box)
{
  assert_white (grey, locate_cell (box, 0, 1.5), locate_cell (box, 10, 2.5));
  assert_white (grey, locate_cell (box, 0, 10.5), locate_cell (box, 10, 11.5));
  assert_white (grey, locate_cell (box, 0, 1.5), locate_cell (box, 1, 11.5));
  assert_white (grey, locate_cell (box, 9, 1.5), locate_cell (box, 10, 11.5));
}

/* In cells, the arrow is as wide as it is far from its tip, and even about it. */
static void
check_arrow (const image_u8_t *grey, LuVec tip, LuVec cell)
{
  for (int down = 3; down < cell.y * 0.6; down++)
    {
      double ink = 0;
      double moment = 0;
      int y = (int) tip.y + down;

      for (int x = (int) (tip.x - cell.x * 0.45); x < tip.x + cell.x * 0.45; x++)
        {
          double darkness = 1 - get_grey (grey, (LuVec){ x, y }) / 255.0;

          ink += darkness;
          moment += darkness * (x + 0.5);
        }
      g_assert_cmpfloat_with_epsilon (ink, (y + 0.5 - tip.y) * cell.x / cell.y, 1.5);
      g_assert_cmpfloat_with_epsilon (moment / ink, tip.x, 1);
    }
}

static void
check_card (const Printing *printing,
            const image_u8_t *grey,
            guint page,
            const apriltag_detection_t *tag)
{
  /* The library's corners go anticlockwise from the bottom left of the upright tag. */
  static const LuVec cells[] = { { 1, 10.5 }, { 9, 10.5 }, { 9, 2.5 }, { 1, 2.5 } };
  LuVec forward = { (tag->p[3][0] - tag->p[0][0]) / 8, (tag->p[3][1] - tag->p[0][1]) / 8 };
  guint found = 0;
  LuBox box = { 0 };

  g_assert_cmpint (tag->hamming, ==, 0);
  g_assert_nonnull (lu_deck_find (printing->deck, tag->id));
  g_assert_true (lu_card_sheets_locate (printing->pages, tag->id, &found, &box));
  g_assert_cmpuint (found, ==, page);
  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat (lu_vec_distance ((LuVec){ tag->p[i][0], tag->p[i][1] },
                                        locate_cell (box, cells[i].x, cells[i].y)),
                       <, 1);
  check_border (grey, box);
  check_arrow (grey, lu_vec_step ((LuVec){ tag->c[0], tag->c[1] }, forward, LU_CARD_TIP),
               (LuVec){ (tag->p[1][0] - tag->p[0][0]) / 8, -forward.y });
}

/* Checks each card that can be read on @page, and returns how many there are. */
static int
read_page (const Printing *printing, guint page)
{
  g_autoptr (cairo_surface_t) picture = lu_proof_render (printing->pdf, (int) page);
  image_u8_t grey = make_grey (picture);
  apriltag_family_t *family = tag36h11_create ();
  apriltag_detector_t *detector = apriltag_detector_create ();
  zarray_t *tags;
  int count;

  apriltag_detector_add_family_bits (detector, family, 1);
  tags = apriltag_detector_detect (detector, &grey);
  count = zarray_size (tags);
  for (int i = 0; i < count; i++)
    {
      apriltag_detection_t *tag = NULL;

      zarray_get (tags, i, &tag);
      check_card (printing, &grey, page, tag);
    }
  apriltag_detections_destroy (tags);
  apriltag_detector_destroy (detector);
  tag36h11_destroy (family);
  g_free (grey.buf);
  return count;
}

static void
test_farm (void)
{
  g_autoptr (LuBattle) battle = lu_example_play_until (1, LU_SIDE_RED, FALSE);
  g_auto (Printing) printing = print (battle, (LuRequest) LU_REQUEST_INIT);
  g_autofree char *text = lu_proof_dup_text (printing.pdf);

  g_assert_cmpuint (printing.deck->len, ==, 28);
  g_assert_cmpuint (printing.pages->count, ==, 8);
  for (guint page = 0; page < 7; page++)
    g_assert_cmpint (read_page (&printing, page), ==, 4);
  g_assert_cmpint (read_page (&printing, 7), ==, 0);
  LU_FOREACH (const LuCard, card, printing.deck)
    lu_assert_contains (text, card->name);
  lu_assert_contains (text, "6 ft from A towards B");
  lu_assert_contains (text, "Blue’s gun");
  lu_assert_contains (text, "Red’s men");
  g_assert_true (g_str_has_suffix (text, "not all on one edge. "));
}

static void
test_sizes (void)
{
  static const struct
  {
    const char *paper;
    double width;
    LuVec correction;
    int count;
  } sizes[] = {
    { "letter", 3.5, { 1, 1 }, 4 },
    { "letter", 7.5, { 1, 1 }, 1 },
    { "a4", 2, { 1, 1 }, 12 },
    { "a4", 3.5, { 1.04, 0.97 }, 4 },
  };
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 2 from 40 30 to 45 30");

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      LuRequest request = { .paper = lu_paper_find (sizes[i].paper, NULL),
                            .correction = sizes[i].correction,
                            .cards = { LU_CARDS_FIELD, sizes[i].width } };
      g_auto (Printing) printing = print (battle, request);
      int body = g_array_index (printing.deck, LuCard, printing.deck->len - 1).code;
      guint page = 0;
      LuBox box = { 0 };

      g_assert_cmpint (read_page (&printing, 0), ==, sizes[i].count);
      g_assert_false (lu_card_sheets_locate (printing.pages, body, &page, &box));
      g_assert_true (lu_card_sheets_locate (printing.pages, 0, &page, &box));
      g_assert_cmpfloat_with_epsilon (box.width, 72 * sizes[i].width * sizes[i].correction.x, 1e-6);
      g_assert_cmpfloat_with_epsilon (box.height, 82.8 * sizes[i].width * sizes[i].correction.y,
                                      1e-6);
    }
}

static void
test_names (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "name red \"The Most Serene and Exceedingly Long-Winded Republic\"",
      "put red infantry \"<b>R&D %s {side}\" 2 from 10 10 to 12 10",
      "put red infantry \"The King’s Own Royal Loyal North and South Lancashire Fusiliers\" 2 "
      "from 20 10 to 22 10",
      "put blue cavalry \"פרשים\" 2 from 10 90 to 14 90",
      "put blue infantry \"g\u0316\u0316\u0316\u0316\u0316\u0316\u0316\u0316y\" 2 from 30 90 to 34 "
      "90");
  g_auto (Printing) printing = print (
      battle,
      (LuRequest){ .paper = lu_papers, .correction = { 1, 1 }, .cards = { LU_CARDS_FORCES, 3.5 } });
  g_autofree char *text = lu_proof_dup_text (printing.pdf);

  g_assert_cmpuint (printing.pages->count, ==, 2);
  g_assert_cmpint (read_page (&printing, 0), ==, 4);
  lu_assert_contains (text, "<b>R&D %s");
  lu_assert_contains (text, "The King’s Own");
  g_assert_null (strstr (text, "Fusiliers"));
}

static void
test_no_code (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 2 from 40 30 to 45 30");
  g_autoptr (GArray) deck = lu_deck_new (battle);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LuPages) pages = NULL;
  guint page = 0;
  LuBox box = { 0 };

  g_array_index (deck, LuCard, deck->len - 1).code = -1;
  pages = lu_card_sheets_new (battle->table, deck, (LuCardChoice){ LU_CARDS_ALL, 3.5 }, lu_papers,
                              (LuVec){ 1, 1 }, warnings, NULL);
  g_assert_false (lu_card_sheets_locate (pages, -1, &page, &box));
  g_assert_cmpuint (warnings->len, ==, 1);
  lu_assert_contains (warnings->pdata[0], "“r” has no card");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/farm", test_farm);
  g_test_add_func ("/cards/sizes", test_sizes);
  g_test_add_func ("/cards/names", test_names);
  g_test_add_func ("/cards/no-code", test_no_code);
  return g_test_run ();
}
