#include "draw/lu-labels.h"

/* Pixels. */
#define MAX_WIDTH 300

#define STAND_OFF 4

#define SHOVE 20

#define N_SHOVES 3
#define ARROW_BOXES 8

/* Covering another label is as bad as covering this many men. */
#define PLATE_COST 20

/* Each is tried against all the others and all the men. Beyond this many, no place is clear. */
#define MOST_PLACED 400

static gboolean
has_plate (const LuStyle *style)
{
  return style->fill != 0;
}

PangoLayout *
lu_painter_make_layout (gboolean scalable)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);

  if (scalable)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      cairo_font_options_destroy (options);
    }
  g_object_unref (context);
  return layout;
}

/* Cairo takes Unicode's noncharacters for invalid UTF-8, and then draws nothing more. */
char *
lu_painter_dup_drawable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *mended = g_string_sized_new (strlen (valid));

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (mended,
                               (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe ? 0xfffd : c);
    }

  return g_string_free (mended, FALSE);
}

void
lu_painter_set_text (PangoLayout *layout, const char *text)
{
  g_autofree char *drawable = lu_painter_dup_drawable (text);

  pango_layout_set_text (layout, drawable, -1);
}

/* Paper is read from nearer than a screen across a room, and its plates can be tighter. */
static LuVec
get_padding (const LuTheme *theme)
{
  return theme->scalable ? (LuVec){ 3, 1 } : (LuVec){ 6, 2 };
}

static PangoLayout *
make_layout (const LuTheme *theme)
{
  PangoLayout *layout = lu_painter_make_layout (theme->scalable);

  pango_layout_set_width (layout, MAX_WIDTH * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_auto_dir (layout, FALSE);
  return layout;
}

static void
set_label (PangoLayout *layout, const LuMark *mark, const LuStyle *style)
{
  PangoFontDescription *font = pango_font_description_from_string (style->font);

  pango_layout_set_font_description (layout, font);
  lu_painter_set_text (layout, mark->text);
  pango_font_description_free (font);
}

static int
count_covered (const GArray *boxes, const LuBox *box)
{
  int count = 0;

  LU_FOREACH (const LuBox, other, boxes)
    count += lu_box_overlaps (other, box);
  return count;
}

/* What a plate should keep off, in pixels. */
typedef struct
{
  GArray *plates, *figures;
  gboolean is_map;
} Obstacles;

static void
add_figure (GArray *boxes, const LuMark *mark, const LuFigures *size, const LuView *view)
{
  /* A gun is long and thin, so it goes as a row of small boxes. */
  int half_row = mark->kind == LU_KIND_GUN ? 2 : 0;
  double radius =
      (half_row > 0 ? size->gun_length / 10 : lu_figures_extent (size, mark->kind)) * view->scale;

  for (int i = -half_row; i <= half_row; i++)
    {
      LuVec at = lu_view_to_pixels (view, i == 0 ? mark->at
                                                 : lu_vec_step (mark->at,
                                                                lu_vec_from_heading (mark->facing),
                                                                i * size->gun_length / 5));
      LuBox box = { at.x - radius, at.y - radius, 2 * radius, 2 * radius };

      if (lu_box_overlaps (&box, &(LuBox){ 0, 0, view->width, view->height }))
        g_array_append_val (boxes, box);
    }
}

/* The first point of an arrow's outline is at its tail, and the middle one its tip. */
static void
add_arrow (GArray *boxes, const LuMark *mark, const LuView *view)
{
  GArray *outline = mark->paths->pdata[0];
  LuVec tail = lu_view_to_pixels (view, g_array_index (outline, LuVec, 0));
  LuVec tip = lu_view_to_pixels (view, g_array_index (outline, LuVec, outline->len / 2));

  for (int i = 1; i <= ARROW_BOXES; i++)
    {
      LuVec at = lu_vec_mix (tail, tip, (double) i / ARROW_BOXES);

      g_array_append_vals (
          boxes, &(LuBox){ at.x - STAND_OFF, at.y - STAND_OFF, 2 * STAND_OFF, 2 * STAND_OFF }, 1);
    }
}

/* A long body that lies aslant goes as a row of boxes along its back. */
static void
add_block (GArray *boxes, const LuMark *mark, const LuView *view)
{
  GArray *outline = mark->paths->pdata[0];
  LuVec right = lu_view_to_pixels (
      view, lu_vec_mix (g_array_index (outline, LuVec, 0), g_array_index (outline, LuVec, 1), 0.5));
  LuVec left = lu_view_to_pixels (view, g_array_index (outline, LuVec, outline->len - 2));

  for (int i = 0; i <= ARROW_BOXES; i++)
    {
      LuVec at = lu_vec_mix (right, left, (double) i / ARROW_BOXES);

      g_array_append_vals (
          boxes, &(LuBox){ at.x - STAND_OFF, at.y - STAND_OFF, 2 * STAND_OFF, 2 * STAND_OFF }, 1);
    }
}

static void
find_obstacles (Obstacles *obstacles, const LuScene *top, const LuView *view, const LuTheme *theme)
{
  for (const LuScene *scene = top; scene != NULL; scene = scene->under)
    LU_FOREACH (const LuMark, mark, scene->marks)
      if (mark->type == LU_MARK_FIGURE || mark->ink == LU_INK_DOOM)
        add_figure (obstacles->figures, mark, &scene->figures, view);
      else if (lu_mark_is_troops (mark))
        {
          add_block (obstacles->figures, mark, view);
          obstacles->is_map = TRUE;
        }
      else if (mark->ink == LU_INK_RED_ARROW || mark->ink == LU_INK_BLUE_ARROW)
        add_arrow (obstacles->figures, mark, view);
      else if (scene != top && mark->box.width > 0 && has_plate (&theme->styles[mark->ink]))
        g_array_append_val (obstacles->plates, mark->box);
}

static LuBox
stand_off (const LuMark *mark, const LuView *view, LuVec size, LuVec direction, int shoves)
{
  LuVec edge =
      lu_vec_add (mark->at, (LuVec){ direction.x * mark->half.x, direction.y * mark->half.y });
  LuVec at = lu_view_to_pixels (view, edge);
  LuVec away =
      lu_vec_unit (lu_vec_sub (lu_view_to_pixels (view, lu_vec_add (edge, direction)), at));
  double gap = STAND_OFF + shoves * SHOVE;

  return (LuBox){ round (at.x + away.x * (size.x / 2 + gap) - size.x / 2),
                  round (at.y + away.y * (size.y / 2 + gap) - size.y / 2), size.x, size.y };
}

/* The side that it asks for if that is clear, else the opposite, a flank, or farther out. */
static LuBox
place_plate (const LuMark *mark, const LuView *view, LuVec size, const Obstacles *obstacles)
{
  LuVec away = lu_vec_unit (mark->away);
  LuVec sides[] = { away, lu_vec_scale (away, -1), lu_vec_right (away),
                    lu_vec_scale (lu_vec_right (away), -1) };
  int least = G_MAXINT;
  LuBox best = { 0 };

  for (int shoves = 0; shoves < N_SHOVES; shoves++)
    for (guint i = 0; i < G_N_ELEMENTS (sides) && least > shoves; i++)
      {
        LuBox box = stand_off (mark, view, size, sides[i], shoves);
        int cost;

        box.x = MAX (MIN (box.x, view->width - box.width), 0);
        box.y = MAX (MIN (box.y, view->height - box.height), 0);
        /* On a floor, one on a flank may seem to belong to the next body along. On a map, bodies
         * follow each other down a road, and it is one that is shoved that does. */
        cost = shoves
               + (i < 2               ? 0
                  : obstacles->is_map ? 1
                                      : N_SHOVES)
               + PLATE_COST * count_covered (obstacles->plates, &box)
               + 2 * count_covered (obstacles->figures, &box);
        if (cost < least)
          {
            least = cost;
            best = box;
          }
      }
  return best;
}

static gboolean
is_in_view (const LuView *view, const LuMark *mark)
{
  LuVec a = lu_view_to_pixels (view, lu_vec_sub (mark->at, mark->half));
  LuVec b = lu_view_to_pixels (view, lu_vec_add (mark->at, mark->half));

  return MAX (a.x, b.x) >= 0 && MAX (a.y, b.y) >= 0 && MIN (a.x, b.x) <= view->width
         && MIN (a.y, b.y) <= view->height;
}

/* On paper there is no scrolling to see the rest. */
static gboolean
is_cut_off (const LuView *view, const LuBox *box)
{
  return box->x < 0 || box->y < 0 || box->x + box->width > view->width
         || box->y + box->height > view->height;
}

void
lu_labels_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme)
{
  g_autoptr (GArray) plates = lu_array_new (LuBox);
  g_autoptr (GArray) figures = lu_array_new (LuBox);
  Obstacles obstacles = { plates, figures };
  PangoLayout *layout = make_layout (theme);

  find_obstacles (&obstacles, scene, view, theme);
  LU_FOREACH (LuMark, mark, scene->marks)
    if (mark->type == LU_MARK_LABEL && theme->styles[mark->ink].font != NULL
        && is_in_view (view, mark))
      {
        const LuStyle *style = &theme->styles[mark->ink];
        int width = 0;
        int height = 0;
        LuVec size;

        set_label (layout, mark, style);
        pango_layout_get_pixel_size (layout, &width, &height);
        size = lu_vec_step ((LuVec){ width, height }, get_padding (theme), 2);
        mark->box = has_plate (style) && plates->len < MOST_PLACED
                        ? place_plate (mark, view, size, &obstacles)
                        : stand_off (mark, view, size, lu_vec_unit (mark->away), 0);
        if (has_plate (style))
          g_array_append_val (plates, mark->box);
        else if (theme->scalable && is_cut_off (view, &mark->box))
          mark->box = (LuBox){ 0 };
        else if (theme->scalable)
          g_array_append_val (figures, mark->box);
      }
  g_object_unref (layout);
}

static void
paint_plate (cairo_t *cr, const LuBox *box, const LuStyle *style, double corner)
{
  double left = box->x + corner;
  double right = box->x + box->width - corner;
  double top = box->y + corner;
  double bottom = box->y + box->height - corner;

  cairo_new_path (cr);
  cairo_arc (cr, right, top, corner, -G_PI / 2, 0);
  cairo_arc (cr, right, bottom, corner, 0, G_PI / 2);
  cairo_arc (cr, left, bottom, corner, G_PI / 2, G_PI);
  cairo_arc (cr, left, top, corner, G_PI, 3 * G_PI / 2);
  cairo_close_path (cr);
  lu_painter_ink (cr, style);
}

/* Only where the label has had to stand off from what it names. */
static void
paint_leader (cairo_t *cr, const LuMark *mark, const LuView *view, const LuStyle *style)
{
  const LuBox *box = &mark->box;
  LuVec middle = { box->x + box->width / 2, box->y + box->height / 2 };
  LuVec offset = lu_vec_sub (lu_view_to_floor (view, middle), mark->at);
  LuVec at = lu_view_to_pixels (
      view, lu_vec_add (mark->at, (LuVec){ CLAMP (offset.x, -mark->half.x, mark->half.x),
                                           CLAMP (offset.y, -mark->half.y, mark->half.y) }));

  if (lu_box_overlaps (box, &(LuBox){ at.x - 2 * STAND_OFF, at.y - 2 * STAND_OFF, 4 * STAND_OFF,
                                      4 * STAND_OFF }))
    return;
  cairo_move_to (cr, at.x, at.y);
  cairo_line_to (cr, middle.x, middle.y);
  lu_painter_ink (cr, &(LuStyle){ 0, style->stroke != 0 ? style->stroke : style->fill, 0.8 });
}

void
lu_labels_paint (cairo_t *cr,
                 const LuScene *scene,
                 const LuView *view,
                 const LuTheme *theme,
                 gboolean plates)
{
  LuBox seen = lu_painter_get_clip (cr);
  PangoLayout *layout = make_layout (theme);

  LU_FOREACH (const LuMark, mark, scene->marks)
    if (mark->type == LU_MARK_LABEL && mark->box.width > 0 && lu_box_overlaps (&mark->box, &seen)
        && has_plate (&theme->styles[mark->ink]) == plates)
      {
        const LuStyle *style = &theme->styles[mark->ink];

        if (mark->leads)
          paint_leader (cr, mark, view, style);
        if (plates)
          paint_plate (cr, &mark->box, style, get_padding (theme).x);
        set_label (layout, mark, style);
        lu_painter_set_colour (cr, style->text);
        cairo_move_to (cr, mark->box.x + get_padding (theme).x,
                       mark->box.y + get_padding (theme).y);
        pango_cairo_show_layout (cr, layout);
      }
  cairo_new_path (cr);
  g_object_unref (layout);
}
