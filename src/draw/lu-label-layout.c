/* Where the labels go, so that they cover neither each other nor the men. */
#include "draw/lu-labels.h"

/* Pixels. */
#define STAND_OFF 4
#define SHOVE 20
#define NAME_SLACK 2 /* of a name's box that is blank all round */

#define N_SHOVES 3
#define ARROW_BOXES 8

/* Covering another label is as bad as covering this many men. */
#define PLATE_COST 20
#define NOTE_COST 1000

/* Each is tried against all the others and all the men. Beyond this many, no place is clear. */
#define MOST_PLACED 400

static int
count_covered (const GArray *boxes, const LuBox *box)
{
  int count = 0;

  LU_FOREACH (const LuBox, other, boxes)
    count += lu_box_overlaps (other, box);
  return count;
}

/* What labels should keep off, in pixels. */
typedef struct
{
  GArray *plates, *figures;
  GArray *notes;              /* the plates of a scene that lies over another, which matter most */
  GArray *houses, *lettering; /* which only the names of places mind */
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

/* In pixels, and no more of it than is in view. */
static LuBox
get_bounds (const LuView *view, LuVec corner, LuVec opposite)
{
  LuVec a = lu_view_to_pixels (view, corner);
  LuVec b = lu_view_to_pixels (view, opposite);
  LuVec low = { MAX (MIN (a.x, b.x), 0), MAX (MIN (a.y, b.y), 0) };

  return (LuBox){ low.x, low.y, MIN (MAX (a.x, b.x), view->width) - low.x,
                  MIN (MAX (a.y, b.y), view->height) - low.y };
}

static void
add_house (GArray *boxes, const LuMark *mark, const LuView *view)
{
  LuVec low = { HUGE_VAL, HUGE_VAL };
  LuVec high = { -HUGE_VAL, -HUGE_VAL };
  LuBox box;

  LU_FOREACH_PTR (GArray, ring, mark->paths)
    LU_FOREACH (const LuVec, corner, ring)
      {
        low = (LuVec){ MIN (low.x, corner->x), MIN (low.y, corner->y) };
        high = (LuVec){ MAX (high.x, corner->x), MAX (high.y, corner->y) };
      }
  box = get_bounds (view, low, high);
  if (box.width > 0 && box.height > 0)
    g_array_append_val (boxes, box);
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
      else if (mark->ink == LU_INK_HOUSE && scene == top)
        add_house (obstacles->houses, mark, view);
      else if (scene != top && mark->box.width > 0 && lu_label_has_plate (mark, theme))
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
               + NOTE_COST * count_covered (obstacles->notes, &box)
               + 2 * count_covered (obstacles->figures, &box);
        if (cost < least)
          {
            least = cost;
            best = box;
          }
      }
  return best;
}

/* On paper there is no scrolling to see the rest. */
static gboolean
is_cut_off (const LuView *view, const LuBox *box)
{
  return box->x < 0 || box->y < 0 || box->x + box->width > view->width
         || box->y + box->height > view->height;
}

/* Ways across and down the screen from the middle of a place, the best first. */
static const LuVec name_sides[] = { { 0, 1 },  { 0, -1 }, { 1, 0 },   { -1, 0 },
                                    { -1, 1 }, { 1, 1 },  { -1, -1 }, { 1, -1 } };

/* Against one @side of the @place. Outside it, a corner means that end of the top or bottom. */
static LuBox
set_against (const LuBox *place, const LuBox *name, LuVec side, gboolean inside)
{
  LuVec out = inside ? (LuVec){ -1, -1 } : (LuVec){ side.y == 0 ? 1 : 0, 1 };

  return (LuBox){
    round (place->x
           + (place->width - name->width + side.x * (place->width + out.x * name->width)) / 2),
    round (place->y
           + (place->height - name->height + side.y * (place->height + out.y * name->height)) / 2),
    name->width, name->height
  };
}

static LuBox
get_lettered_part (const LuBox *box)
{
  return (LuBox){ box->x + NAME_SLACK, box->y + NAME_SLACK, box->width - 2 * NAME_SLACK,
                  box->height - 2 * NAME_SLACK };
}

/* It never lies on another label, and is left out instead. On a screen, where zooming in brings it
 * back, it does not lie under men either. */
static LuBox
place_name (const LuMark *mark, const LuView *view, const Obstacles *obstacles, gboolean on_paper)
{
  LuBox place =
      get_bounds (view, lu_vec_sub (mark->at, mark->half), lu_vec_add (mark->at, mark->half));
  int least = on_paper ? G_MAXINT : 1;
  LuBox best = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (name_sides) && least > 0; i++)
    {
      LuBox box = set_against (&place, &mark->box, name_sides[i], mark->inside);
      LuBox letters = get_lettered_part (&box);
      int cost;

      if (is_cut_off (view, &letters) || count_covered (obstacles->plates, &letters) > 0
          || count_covered (obstacles->lettering, &letters) > 0)
        continue;
      cost = count_covered (obstacles->figures, &letters)
             + count_covered (obstacles->houses, &letters);
      best = cost < least ? box : best;
      least = MIN (least, cost);
    }
  return best;
}

static LuVec
get_size (const LuMark *mark)
{
  return (LuVec){ mark->box.width, mark->box.height };
}

/* Scales and captions, which have only one place. */
static void
fix_lettering (LuScene *scene, const LuView *view, const LuTheme *theme, Obstacles *obstacles)
{
  LU_FOREACH (LuMark, mark, scene->marks)
    if (mark->box.width > 0 && !lu_label_has_plate (mark, theme) && mark->ink != LU_INK_PLACE_NAME)
      {
        mark->box = stand_off (mark, view, get_size (mark), lu_vec_unit (mark->away), 0);
        if (theme->scalable && is_cut_off (view, &mark->box))
          mark->box = (LuBox){ 0 };
        else
          g_array_append_val (obstacles->lettering, mark->box);
      }
}

static void
place_names (LuScene *scene, const LuView *view, const LuTheme *theme, Obstacles *obstacles)
{
  guint count = 0;

  LU_FOREACH (LuMark, mark, scene->marks)
    if (mark->box.width > 0 && mark->ink == LU_INK_PLACE_NAME)
      {
        LuBox letters;

        mark->box = count++ < MOST_PLACED ? place_name (mark, view, obstacles, theme->scalable)
                                          : (LuBox){ 0 };
        letters = get_lettered_part (&mark->box);
        if (mark->box.width > 0)
          g_array_append_val (obstacles->lettering, letters);
      }
}

static void
place_plates (LuScene *scene, const LuView *view, const LuTheme *theme, Obstacles *obstacles)
{
  LU_FOREACH (LuMark, mark, scene->marks)
    if (mark->box.width > 0 && lu_label_has_plate (mark, theme))
      {
        mark->box = obstacles->plates->len < MOST_PLACED
                        ? place_plate (mark, view, get_size (mark), obstacles)
                        : stand_off (mark, view, get_size (mark), lu_vec_unit (mark->away), 0);
        g_array_append_val (obstacles->plates, mark->box);
        if (scene->under != NULL)
          g_array_append_val (obstacles->notes, mark->box);
      }
}

void
lu_labels_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme)
{
  g_autoptr (GArray) plates = lu_array_new (LuBox);
  g_autoptr (GArray) figures = lu_array_new (LuBox);
  g_autoptr (GArray) notes = lu_array_new (LuBox);
  g_autoptr (GArray) houses = lu_array_new (LuBox);
  g_autoptr (GArray) lettering = lu_array_new (LuBox);
  Obstacles obstacles = { plates, figures, notes, houses, lettering };
  guint n_fixed;

  lu_labels_measure (scene, view, theme);
  find_obstacles (&obstacles, scene, view, theme);
  fix_lettering (scene, view, theme, &obstacles);
  n_fixed = lettering->len;

  /* On paper the names choose first, and plates keep off them if they can. */
  if (theme->scalable)
    {
      guint n_figures = figures->len;

      place_names (scene, view, theme, &obstacles);
      g_array_append_vals (figures, lettering->data, lettering->len);
      place_plates (scene, view, theme, &obstacles);
      g_array_set_size (figures, n_figures);
      g_array_set_size (lettering, n_fixed);
    }
  else
    place_plates (scene, view, theme, &obstacles);
  place_names (scene, view, theme, &obstacles);
}
