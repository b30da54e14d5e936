#include "paper/lu-drawing.h"

#include "draw/lu-chapter-scene.h"
#include "draw/lu-field-scene.h"

/* Pixels. */
#define MAP_WIDTH 720.0
#define MAP_MARGIN 44.0
#define MAP_MARGIN_Y 28.0
#define ACTION_HEIGHT 380.0
#define GUTTER 6.0

/* Inches shown round what was done, and how much larger than on the whole field it may be drawn. */
#define ACTION_BORDER 3.0
#define MOST_ZOOM 2.0

/* Inches beyond a back line that a map will grow to show. */
#define MOST_OVERHANG 8.0

/* A field this many times as deep as it is wide is drawn on its side. */
#define DEEP_FIELD 1.4

typedef struct
{
  LuPages pages;
  LuDrawing *drawing;
  gboolean owned;
} Page;

LuDrawing *
lu_drawing_new (LuScene *scene, const LuView *view)
{
  LuDrawing *self = g_new (LuDrawing, 1);

  *self = (LuDrawing){ scene, *view };
  lu_painter_lay_out (scene, view, lu_theme_get_for_maps ());
  return self;
}

void
lu_drawing_free (LuDrawing *self)
{
  while (self != NULL)
    {
      g_autofree LuDrawing *old = self;

      lu_scene_free (old->scene);
      g_clear_pointer (&old->scan, lu_backdrop_free);
      self = old->beside;
    }
}

LuVec
lu_drawing_get_size (const LuDrawing *self)
{
  return (LuVec){ self->view.width + (self->beside != NULL ? GUTTER + self->beside->view.width : 0),
                  self->view.height };
}

static void
include (LuVec bounds[2], LuVec at)
{
  bounds[0] =
      (LuVec){ MIN (bounds[0].x, at.x - ACTION_BORDER), MIN (bounds[0].y, at.y - ACTION_BORDER) };
  bounds[1] =
      (LuVec){ MAX (bounds[1].x, at.x + ACTION_BORDER), MAX (bounds[1].y, at.y + ACTION_BORDER) };
}

static gboolean
find_action (const LuChapter *chapter, LuVec bounds[2])
{
  LU_FOREACH (const LuTrack, track, chapter->tracks)
    {
      include (bounds, track->from);
      include (bounds, track->to);
    }
  LU_FOREACH (const LuFiring, firing, chapter->firings)
    if (firing->mirrored)
      {
        include (bounds, firing->from);
        include (bounds, firing->at);
      }
  LU_FOREACH (const LuClash, clash, chapter->clashes)
    if (lu_point_exists (clash->sum.at))
      {
        include (bounds, lu_vec_from_point (clash->sum.at));
        include (bounds, lu_vec_from_point (lu_point_exists (clash->sum.from) ? clash->sum.from
                                                                              : clash->sum.at));
      }
  LU_FOREACH (const guint, id, chapter->fallen)
    if (lu_point_exists (lu_table_get (chapter->table, *id)->at))
      include (bounds, lu_piece_centre (lu_table_get (chapter->table, *id)));
  return bounds[0].x < bounds[1].x;
}

/* As near @wanted as leaves no more than the margin beyond the field, or the middle if it all fits.
 */
static double
keep_on_field (double wanted, double half_shown, double size)
{
  return half_shown * 2 >= size ? size / 2 : CLAMP (wanted, half_shown, size - half_shown);
}

static LuVec
turn (LuVec size, int turns)
{
  return turns == 0 ? size : (LuVec){ size.y, size.x };
}

/* How many inches of the pieces that overhang a back line, as a gun's trail does, find no room in
 * the margin. */
static double
measure_spill (const LuTable *table, double scale)
{
  double depth = lu_country_size (table->country).y;
  double overhang = 0;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_mirrored (piece))
      {
        LuOutline outline = lu_piece_outline (piece, &table->figures);

        overhang = MAX (overhang, fabs (outline.centre.y - depth / 2) + outline.extent - depth / 2);
      }
  return MAX (0, MIN (overhang, MOST_OVERHANG) - (MAP_MARGIN_Y - GUTTER) / scale);
}

/* The whole field, or as much of it as the chapter was fought over. */
static LuView
choose_view (const LuChapter *chapter)
{
  LuVec field = lu_country_size (chapter->table->country);
  int turns = field.y > DEEP_FIELD * field.x;
  LuVec size = turn (field, turns);
  LuVec bounds[2] = { { HUGE_VAL, HUGE_VAL }, { -HUGE_VAL, -HUGE_VAL } };
  LuVec room = { MAP_WIDTH - 2 * MAP_MARGIN, 0 };
  double scale = room.x / MAX (size.x, size.y);
  gboolean has_action = find_action (chapter, bounds);
  LuVec action = has_action ? turn (lu_vec_sub (bounds[1], bounds[0]), turns) : size;
  LuVec middle = has_action ? lu_vec_mix (bounds[0], bounds[1], 0.5) : lu_vec_scale (field, 0.5);
  LuVec half;
  double spill;

  if (has_action)
    scale = CLAMP (MIN (room.x / action.x, ACTION_HEIGHT / action.y), scale, MOST_ZOOM * scale);
  spill = measure_spill (chapter->table, scale);
  field.y += 2 * spill;
  room.y = turn (field, turns).y * scale;
  room.y = round (has_action ? MIN (MAX (action.y * scale, ACTION_HEIGHT), room.y) : room.y);
  half = turn (lu_vec_scale (room, 0.5 / scale), turns);
  return (LuView){ MAP_WIDTH,
                   room.y + 2 * MAP_MARGIN_Y,
                   { keep_on_field (middle.x, half.x, field.x),
                     keep_on_field (middle.y + spill, half.y, field.y) - spill },
                   scale,
                   turns };
}

/* The figures along the field's edge may be out of the picture. */
static void
add_scale (LuScene *scene, const LuTable *table, const LuView *view)
{
  g_autofree char *square =
      lu_length_format_long (lu_table_choose_grid (table, view->scale), table->unit);

  lu_scene_take_label (
      scene, LU_INK_RING_TEXT,
      lu_view_to_floor (view, (LuVec){ view->width - MAP_MARGIN, view->height - MAP_MARGIN_Y / 2 }),
      (LuVec){ 0, 0 }, g_strdup_printf (_ ("Grid: %s"), square));
}

LuDrawing *
lu_drawing_new_for_chapter (const LuChapter *chapter)
{
  LuView view = choose_view (chapter);
  LuScene *scene = lu_scene_new (chapter->table);
  LuDrawing *self;

  lu_scene_add_country (scene, chapter->table, view.scale);
  if (chapter->kind == LU_CHAPTER_MOVE)
    add_scale (scene, chapter->table, &view);
  lu_scene_add_chapter (scene, chapter, view.scale);
  self = lu_drawing_new (scene, &view);
  self->framed = TRUE;
  return self;
}

static void
paint_one (const LuDrawing *self, cairo_t *cr, LuVec at, double scale)
{
  LuTheme theme = *lu_theme_get_for_maps ();

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, self->view.width, self->view.height);
  cairo_clip (cr);
  if (self->scan != NULL)
    lu_backdrop_paint (self->scan, cr, &self->view, self->field, 1, &theme);
  lu_painter_paint (cr, self->scene, &self->view, &theme);
  if (self->framed)
    {
      cairo_rectangle (cr, 0, 0, self->view.width, self->view.height);
      lu_painter_ink (cr, &(LuStyle){ 0, 0x909090ff, 2 });
    }
  cairo_restore (cr);
}

void
lu_drawing_paint (const LuDrawing *self, cairo_t *cr, LuVec at, double scale)
{
  paint_one (self, cr, at, scale);
  if (self->beside != NULL)
    paint_one (self->beside, cr, (LuVec){ at.x + (self->view.width + GUTTER) * scale, at.y },
               scale);
}

static void
paint_page (const LuPages *pages, cairo_t *cr, guint page)
{
  lu_painter_clear (cr, lu_theme_get_for_maps ());
  lu_drawing_paint (((const Page *) pages)->drawing, cr, (LuVec){ 0, 0 }, 1);
}

static void
clear_page (LuPages *pages)
{
  if (((Page *) pages)->owned)
    lu_drawing_free (((Page *) pages)->drawing);
}

LuPages *
lu_drawing_as_page (LuDrawing *self, const char *title, gboolean takes)
{
  Page *page = g_new (Page, 1);

  *page = (Page){ { paint_page, NULL, clear_page, g_strdup (title), lu_drawing_get_size (self), 1 },
                  self,
                  takes };
  return &page->pages;
}
