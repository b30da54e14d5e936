/* Two graphs side by side. The scene's inches are pixels here. */
#include "paper/lu-drawing.h"

#define WIDTH 720.0
#define HEIGHT 270.0
#define MOST_TICKS 8

typedef double (*Measure) (const LuBook *book, const LuTable *table, LuSide side);

static double
count_armed (const LuBook *book, const LuTable *table, LuSide side)
{
  LuCensus census = lu_table_count (table, side);

  return lu_census_men (&census, LU_STATE_ARMED);
}

static double
count_points (const LuBook *book, const LuTable *table, LuSide side)
{
  return book->score (table, side).halves / 2.0;
}

/* 1, 2 or 5 times a power of ten. */
static double
choose_step (double range, int most_ticks)
{
  double step = 1;

  for (int i = 0; range / step > most_ticks; i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

/* In moves: the first player's ends halfway through, unless the move is both sides'. */
static double
get_time (const LuChapter *chapter)
{
  if (chapter->move == 0 || chapter->table->together)
    return chapter->move;
  return chapter->move - (chapter->side == chapter->table->first ? 0.5 : 0);
}

static LuVec
plot (LuBox area, LuBox range, LuVec value)
{
  return (LuVec){ area.x + (value.x - range.x) / range.width * area.width,
                  area.y + (value.y - range.y) / range.height * area.height };
}

/* Rounds @range out to whole steps. */
static void
add_axes (LuScene *scene, LuBox area, LuBox *range)
{
  LuVec step = { choose_step (range->width, MOST_TICKS),
                 choose_step (range->height, MOST_TICKS - 2) };
  int low = (int) floor (range->y / step.y);
  int high = (int) ceil ((range->y + range->height) / step.y);

  *range = (LuBox){ range->x, low * step.y, range->width, (high - low) * step.y };
  lu_scene_add_box (scene, LU_INK_FLOOR, (LuVec){ area.x, area.y },
                    (LuVec){ area.x + area.width, area.y + area.height });
  for (int i = low; i <= high; i++)
    {
      LuVec at = plot (area, *range, (LuVec){ range->x, i * step.y });

      if (i > low && i < high)
        lu_scene_add_line (scene, LU_INK_GRID, (LuVec[]){ at, { at.x + area.width, at.y } }, 2);
      lu_scene_take_label (scene, LU_INK_SCALE_TEXT, at, (LuVec){ -1, 0 },
                           g_strdup_printf ("%.0f", i * step.y));
    }
  for (int i = (int) ceil (range->x / step.x); i * step.x <= range->x + range->width; i++)
    {
      LuVec at = plot (area, *range, (LuVec){ i * step.x, range->y });

      lu_scene_add_line (scene, LU_INK_TICK, (LuVec[]){ at, { at.x, at.y - 4 } }, 2);
      lu_scene_take_label (scene, LU_INK_SCALE_TEXT, at, (LuVec){ 0, -1 },
                           g_strdup_printf ("%.0f", i * step.x));
    }
  lu_scene_take_label (scene, LU_INK_SCALE_TEXT, (LuVec){ area.x + area.width / 2, area.y - 16 },
                       (LuVec){ 0, -1 }, g_strdup (_ ("After move")));
}

static void
add_graph (LuScene *scene,
           const LuChronicle *chronicle,
           LuBox area,
           Measure measure,
           const char *title)
{
  g_autoptr (GPtrArray) lines = lu_paths_new ();
  GPtrArray *chapters = chronicle->chapters;
  double start = MAX (((const LuChapter *) chapters->pdata[0])->table->move - 1, 0);
  LuVec high = { start + 1, 1 };
  double low = 0;
  LuBox range;

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_ptr_array_add (lines, lu_array_new (LuVec));
      LU_FOREACH_PTR (const LuChapter, chapter, chapters)
        {
          LuVec value = { MAX (get_time (chapter), start),
                          measure (chronicle->battle->book, chapter->table, side) };

          g_array_append_val (lines->pdata[side], value);
          high = (LuVec){ MAX (high.x, ceil (value.x)), MAX (high.y, value.y) };
          low = MIN (low, value.y);
        }
    }
  range = (LuBox){ start, low, high.x - start, high.y - low };
  add_axes (scene, area, &range);
  lu_scene_take_label (scene, LU_INK_CAPTION,
                       (LuVec){ area.x + area.width / 2, area.y + area.height }, (LuVec){ 0, 1 },
                       g_strdup (title));

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      GArray *line = lines->pdata[side];

      LU_FOREACH (LuVec, point, line)
        *point = plot (area, range, *point);
      lu_scene_add_line (scene, LU_INK_RED_TRACK + side, &g_array_index (line, LuVec, 0),
                         line->len);
    }
}

LuDrawing *
lu_drawing_new_chart (const LuChronicle *chronicle)
{
  LuScene *scene = lu_scene_new (chronicle->battle->table);
  LuBox area = { 46, 42, WIDTH / 2 - 62, HEIGHT - 72 };

  add_graph (scene, chronicle, area, count_armed, _ ("Men under arms"));
  area.x += WIDTH / 2;
  add_graph (scene, chronicle, area, count_points, _ ("Points"));
  return lu_drawing_new (scene, &(LuView){ WIDTH, HEIGHT, { WIDTH / 2, HEIGHT / 2 }, 1 });
}
