#include "lu-studio.h"

#include "lu-proof.h"
#include "measure/lu-ground.h"
#include "measure/lu-groups.h"
#include "paper/lu-card-sheets.h"

/* Of paper and ink, in a room. */
#define WHITE 225
#define BLACK 40

#define SAMPLES 3

struct LuStudio
{
  GArray *deck, *cards;
  LuPages *pages;
  GPtrArray *sheets; /* each page of the PDF, rendered */
};

LuStudio *
lu_studio_new (const LuBattle *battle)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuPress) press = lu_press_new (battle, "battle.xml");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LuPdf) pdf = NULL;
  LuRequest request = LU_REQUEST_INIT;
  LuStudio *self = g_new (LuStudio, 1);

  request.subject = LU_SUBJECT_MARKS;
  *self = (LuStudio){ lu_deck_new (battle), lu_array_new (LuLaidCard),
                      lu_press_compose (press, &request, warnings, NULL, NULL),
                      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy) };
  lu_proof_export (scratch, battle, &request, "marks.pdf");
  pdf = lu_proof_open (scratch, "marks.pdf");
  for (int i = 0; i + 1 < poppler_document_get_n_pages (pdf); i++)
    g_ptr_array_add (self->sheets, lu_proof_render (pdf, i));
  return self;
}

void
lu_studio_free (LuStudio *self)
{
  g_array_unref (self->deck);
  g_array_unref (self->cards);
  lu_pages_free (self->pages);
  g_ptr_array_unref (self->sheets);
  g_free (self);
}

GArray *
lu_studio_get_deck (LuStudio *self)
{
  return self->deck;
}

GArray *
lu_studio_get_cards (LuStudio *self)
{
  return self->cards;
}

LuLaidCard *
lu_studio_find (LuStudio *self, const char *name)
{
  LU_FOREACH (LuLaidCard, laid, self->cards)
    if (g_str_equal (laid->card->name, name))
      return laid;
  return NULL;
}

void
lu_studio_take_up (LuStudio *self, const char *name)
{
  for (guint i = self->cards->len; i-- > 0;)
    if (g_str_equal (g_array_index (self->cards, LuLaidCard, i).card->name, name))
      g_array_remove_index (self->cards, i);
}

void
lu_studio_lay (LuStudio *self, const char *name, LuVec tip, LuHeading facing)
{
  LU_FOREACH (const LuCard, card, self->deck)
    if (g_str_equal (card->name, name))
      g_array_append_vals (self->cards, &(LuLaidCard){ card, tip, facing }, 1);
  g_assert_nonnull (lu_studio_find (self, name));
}

void
lu_studio_lay_marks (LuStudio *self, double slip, guint64 seed)
{
  LuVec middle = lu_vec_scale (g_array_index (self->deck, LuCard, 2).mark.at, 0.5);
  LuDice dice = lu_dice_new (seed);

  LU_FOREACH (const LuCard, card, self->deck)
    if (card->kind == LU_CARD_MARK)
      {
        LuVec off = { lu_dice_normal (&dice), lu_dice_normal (&dice) };

        lu_studio_take_up (self, card->name);
        lu_studio_lay (self, card->name, lu_vec_step (card->mark.at, off, slip),
                       lu_heading_from_vec (lu_vec_sub (middle, card->mark.at)));
      }
}

static GPtrArray *
list_led (const LuTable *floor, const LuCard *card)
{
  g_autoptr (GPtrArray) groups = lu_table_list_groups (floor);
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH_PTR (GArray, ids, groups)
    {
      const LuPiece *first = lu_table_get (floor, g_array_index (ids, guint, 0));

      if ((card->kind == LU_CARD_GUN ? first->name : first->body) != card->name
          || ids->len <= men->len)
        continue;
      g_ptr_array_set_size (men, 0);
      LU_FOREACH (const guint, id, ids)
        lu_pieces_add (men, lu_table_get (floor, *id));
    }
  return men;
}

static void
lay_behind (LuStudio *self,
            const LuTable *floor,
            const LuCard *card,
            GPtrArray *men,
            const LuVec *eye)
{
  LuVec forward = lu_pieces_get_forward (men);
  LuVec middle = lu_vec_from_point (lu_pieces_middle (men));
  double back = 0;

  if (eye != NULL && lu_vec_dot (forward, lu_vec_sub (*eye, middle)) > 0)
    forward = lu_vec_scale (forward, -1);
  LU_FOREACH_PTR (const LuPiece, man, men)
    back = MAX (back, lu_vec_dot (lu_vec_sub (middle, lu_piece_centre (man)), forward)
                          + (man->kind == LU_KIND_GUN       ? floor->figures.gun_length
                             : man->kind == LU_KIND_CAVALRY ? floor->figures.cavalry_length
                                                            : floor->figures.infantry_width)
                                / 2);
  lu_studio_lay (self, card->name, lu_vec_step (middle, forward, -back),
                 lu_heading_from_vec (forward));
}

static void
lay_forces (LuStudio *self, const LuTable *floor, const LuVec *eye)
{
  LU_FOREACH (const LuCard, card, self->deck)
    if (card->kind != LU_CARD_MARK)
      {
        g_autoptr (GPtrArray) men = list_led (floor, card);

        lu_studio_take_up (self, card->name);
        if (men->len > 0)
          lay_behind (self, floor, card, men, eye);
      }
}

void
lu_studio_lay_forces (LuStudio *self, const LuTable *floor)
{
  lay_forces (self, floor, NULL);
}

void
lu_studio_lay_forces_for (LuStudio *self, const LuTable *floor, LuVec eye)
{
  lay_forces (self, floor, &eye);
}

/* A card as it lies, in inches: X to the right of its tip, and Y back from it. */
typedef struct
{
  const LuLaidCard *laid;
  cairo_surface_t *sheet;
  LuBox box; /* on that, in points */
  double height;
  guint panel; /* pixels of the picture that its tag and border have */
} Print;

static LuVec
card_to_floor (const Print *print, LuVec on_card)
{
  LuVec forward = lu_vec_from_heading (print->laid->facing);

  return lu_vec_step (lu_vec_step (print->laid->tip, lu_vec_right (forward), on_card.x), forward,
                      -on_card.y);
}

/* From 0 to 255, or -1 off the card. */
static int
read_print (const LuStudio *self, const Print *print, LuVec floor, gboolean *in_panel)
{
  LuVec forward = lu_vec_from_heading (print->laid->facing);
  LuVec off = lu_vec_scale (lu_vec_sub (floor, print->laid->tip), LU_POINTS_AN_INCH);
  LuVec at = { print->box.width / 2 + lu_vec_dot (off, lu_vec_right (forward)),
               -lu_vec_dot (off, forward) };
  double scale = cairo_image_surface_get_width (print->sheet) / self->pages->size.x;

  if (at.x < 0 || at.y < 0 || at.x >= print->box.width || at.y >= print->box.height)
    return -1;
  *in_panel |= at.y > print->box.height - print->box.width;
  return cairo_image_surface_get_data (
      print->sheet)[(gsize) ((print->box.y + at.y) * scale)
                        * cairo_image_surface_get_stride (print->sheet)
                    + (gsize) ((print->box.x + at.x) * scale) * 4 + 1];
}

static void
expose_pixel (const LuStudio *self, LuFilm *film, Print *print, int x, int y, guint8 owner)
{
  gboolean in_panel = FALSE;
  double level = 0;
  int hits = 0;

  for (int down = 0; down < SAMPLES; down++)
    for (int across = 0; across < SAMPLES; across++)
      {
        LuVec pixel = { x + (across + 0.5) / SAMPLES, y + (down + 0.5) / SAMPLES };
        int ink = read_print (self, print, lu_film_cast (film, pixel, print->height), &in_panel);

        hits += ink >= 0;
        level += ink >= 0 ? BLACK + ink * (WHITE - BLACK) / 255.0 : 0;
      }
  print->panel += in_panel;
  if (hits > 0)
    lu_film_expose (film, x, y, level / hits, (double) hits / (SAMPLES * SAMPLES),
                    in_panel ? owner : 0);
}

static void
expose_card (const LuStudio *self, LuFilm *film, Print *print, guint8 owner)
{
  LuVec low = { HUGE_VAL, HUGE_VAL };
  LuVec high = { -HUGE_VAL, -HUGE_VAL };

  for (int i = 0; i < 4; i++)
    {
      LuVec corner = { (i & 1 ? 0.5 : -0.5) * print->box.width, i & 2 ? print->box.height : 0 };
      LuVec at = lu_camera_project (
          &film->camera, card_to_floor (print, lu_vec_scale (corner, 1 / LU_POINTS_AN_INCH)),
          print->height);

      if (!(fabs (at.x) < 2 * film->width && fabs (at.y) < 2 * film->width))
        return;
      low = (LuVec){ MIN (low.x, at.x), MIN (low.y, at.y) };
      high = (LuVec){ MAX (high.x, at.x), MAX (high.y, at.y) };
    }
  for (int y = (int) low.y - 1; y <= high.y + 1; y++)
    for (int x = (int) low.x - 1; x <= high.x + 1; x++)
      expose_pixel (self, film, print, x, y, owner);
}

static GArray *
list_prints (const LuStudio *self, const LuGround *ground)
{
  GArray *prints = lu_array_new (Print);

  LU_FOREACH (const LuLaidCard, laid, self->cards)
    {
      Print print = { laid };
      guint page = 0;

      g_assert_true (lu_card_sheets_locate (self->pages, laid->card->code, &page, &print.box));
      g_assert_cmpfloat_with_epsilon (print.box.width, 3.5 * LU_POINTS_AN_INCH, 1e-6);
      print.sheet = self->sheets->pdata[page];
      print.height = lu_ground_get_height (ground, card_to_floor (&print, (LuVec){ 0, 2.25 }));
      g_array_append_val (prints, print);
    }
  return prints;
}

static void
expose_cards (const LuStudio *self, LuFilm *film, GArray *prints, double low, double high)
{
  for (guint i = 0; i < prints->len; i++)
    if (g_array_index (prints, Print, i).height >= low
        && g_array_index (prints, Print, i).height < high)
      expose_card (self, film, &g_array_index (prints, Print, i), i + 1);
}

/* The boards are laid from the lowest up, each after the cards that it could hide. */
static void
expose_ground (const LuStudio *self, LuFilm *film, const LuGround *ground, GArray *prints)
{
  double done = 0;

  LU_FOREACH (const LuPatch, patch, ground->patches)
    if (patch->feature->kind == LU_FEATURE_HILL)
      g_assert_cmpfloat (fmod (lu_inches (patch->feature->height), 0.25), ==, 0);
  for (int quarters = 1; quarters <= 24; quarters++)
    {
      expose_cards (self, film, prints, done, quarters / 4.0);
      done = quarters / 4.0;
      LU_FOREACH (const LuPatch, patch, ground->patches)
        {
          GArray *ring = patch->feature->kind == LU_FEATURE_HILL ? patch->rings->pdata[0] : NULL;

          if (ring != NULL
              && lu_ground_get_height (ground,
                                       lu_vec_mix (g_array_index (ring, LuVec, 0),
                                                   lu_vec_mix (patch->low, patch->high, 0.5), 0.01))
                     == done)
            lu_film_add_prism (film, ring, done - lu_inches (patch->feature->height), done,
                               0x7d9458 + quarters * 0x020201);
        }
    }
}

static void
expose_piece (LuFilm *film, const LuTable *floor, const LuPiece *piece)
{
  const LuFigures *size = &floor->figures;
  double base = lu_ground_get_height (lu_ground_get (floor), lu_piece_centre (piece));
  LuOutline outline = lu_piece_outline (piece, size);
  guint32 coat = piece->side == LU_SIDE_RED ? 0xb02020 : 0x203890;

  if (piece->kind == LU_KIND_INFANTRY)
    outline.parts[0].radius *= 0.8;
  for (guint i = 0; i < outline.n_parts; i++)
    lu_film_add_shape (film, &outline.parts[i], base,
                       base
                           + (piece->kind == LU_KIND_GUN       ? 1.2 + i * 0.8
                              : piece->kind == LU_KIND_CAVALRY ? size->cavalry_height
                                                               : size->infantry_height),
                       lu_piece_is_gun (piece) ? 0x383c38 : coat);
}

static void
expose_standing (LuFilm *film, const LuTable *floor)
{
  const LuGround *ground = lu_ground_get (floor);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, floor->pieces)
    if (lu_piece_is_mirrored (piece))
      lu_pieces_add (pieces, piece);
  lu_pieces_sort (pieces, lu_rank_by_distance, &film->camera.at);
  for (guint i = pieces->len; i-- > 0;)
    expose_piece (film, floor, pieces->pdata[i]);

  LU_FOREACH (const LuPatch, patch, ground->patches)
    if (lu_feature_traits[patch->feature->kind].solid || patch->feature->kind == LU_FEATURE_WOOD)
      {
        double base = lu_ground_get_height (ground, lu_vec_mix (patch->low, patch->high, 0.5));

        lu_film_add_prism (film, patch->rings->pdata[0], base,
                           base + lu_inches (patch->feature->height),
                           patch->feature->kind == LU_FEATURE_HOUSE ? 0xc8b8a0 : 0x305828);
      }
}

GdkPixbuf *
lu_studio_shoot (LuStudio *self, const LuTable *floor, LuCamera camera, guint64 seed)
{
  g_autoptr (LuFilm) film = lu_film_new (camera, seed);
  g_autoptr (GArray) prints = list_prints (self, lu_ground_get (floor));
  guint seen[256] = { 0 };

  g_assert_cmpuint (prints->len, <, G_N_ELEMENTS (seen));
  expose_ground (self, film, lu_ground_get (floor), prints);
  expose_standing (film, floor);
  lu_film_count_owners (film, seen);
  for (guint i = 0; i < prints->len; i++)
    g_array_index (self->cards, LuLaidCard, i).uncovered =
        seen[i + 1] > 0 && seen[i + 1] == g_array_index (prints, Print, i).panel;
  return lu_film_develop (film);
}

void
lu_studio_save (LuStudio *self, const LuTable *floor, LuCamera camera, const char *path)
{
  g_autoptr (GdkPixbuf) picture = lu_studio_shoot (self, floor, camera, 0);

  g_assert_true (gdk_pixbuf_save (picture, path, "jpeg", NULL, "quality", "90", NULL));
}
