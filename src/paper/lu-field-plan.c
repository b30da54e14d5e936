#include "paper/lu-field-plan.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "draw/lu-field-scene.h"
#include "draw/lu-overlays.h"
#include "measure/lu-ground.h"
#include "measure/lu-zone.h"
#include "paper/lu-paper.h"

#define N_COLUMNS 4
#define RING_STEPS 180

/* Some forty pages of readings. */
#define MOST_ITEMS 4000

/* The map's lettering is this many points to the pixel, and its margin so many pixels. */
#define MAP_ZOOM 0.6
#define MAP_MARGIN 46.0

/* The least share of the page that the map gets, and points kept for the line under it. */
#define LEAST_MAP 0.36
#define CAPTION_ROOM 50.0

/* Something to be put back by its two ends, or the next two corners of something. */
typedef struct
{
  guint number; /* 0 for further corners */
  char *name;
  LuVec ends[2];
  LuInk ink;
} Item;

static void
clear_item (gpointer item)
{
  g_free (((Item *) item)->name);
}

/* From the ends of whichever edge gives the squarest crossing of the tapes. */
char *
lu_field_plan_tape (const LuTable *table, LuVec at)
{
  LuVec size = lu_country_size (table->country);
  LuVec corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };
  double unit = table->unit == LU_UNIT_INCH ? 1 : 2.54;
  double most = -1;
  int best = 0;

  for (int i = 0; i < 4; i++)
    {
      double sine = lu_vec_cross (lu_vec_unit (lu_vec_sub (corners[i], at)),
                                  lu_vec_unit (lu_vec_sub (corners[(i + 1) % 4], at)));

      best = sine > most ? i : best;
      most = MAX (most, sine);
    }
  return g_strdup_printf ("%c %.1f %c %.1f", 'A' + best, unit * lu_vec_distance (at, corners[best]),
                          'A' + (best + 1) % 4,
                          unit * lu_vec_distance (at, corners[(best + 1) % 4]));
}

static LuVec
find_farthest (GArray *points, LuVec from)
{
  LuVec farthest = from;

  LU_FOREACH (const LuVec, point, points)
    if (lu_vec_distance (*point, from) > lu_vec_distance (farthest, from))
      farthest = *point;
  return farthest;
}

/* Takes its name. */
static void
add_item (GArray *items, Item item)
{
  guint last = 0;

  for (guint i = items->len; i-- > 0 && last == 0;)
    last = g_array_index (items, Item, i).number;
  item.number = item.name != NULL ? last + 1 : 0;
  g_array_append_val (items, item);
}

static void
add_group (GArray *items, const LuTable *table, GArray *ids)
{
  const LuPiece *first = lu_table_get (table, g_array_index (ids, guint, 0));
  g_autoptr (GArray) points = lu_array_new (LuVec);
  g_autofree char *name = ids->len == 1 && first->state == LU_STATE_ARMED
                              ? g_strdup (first->name)
                              : lu_group_dup_name (first, ids->len);
  LuVec muzzle = lu_vec_step (lu_piece_centre (first), lu_vec_from_heading (first->facing),
                              table->figures.gun_length / 2);
  LuVec far;

  LU_FOREACH (const guint, id, ids)
    {
      LuVec at = lu_piece_centre (lu_table_get (table, *id));

      g_array_append_val (points, at);
    }
  if (lu_piece_is_gun (first))
    g_array_append_val (points, muzzle);
  far = find_farthest (points, g_array_index (points, LuVec, 0));
  add_item (items, (Item){ 0,
                           g_strdup_printf (C_ ("plan", "%s: %s"),
                                            lu_table_get_side_name (table, first->side), name),
                           { find_farthest (points, far), far },
                           LU_INK_RED_TAG + first->side });
}

static GArray *
list_items (const LuTable *table)
{
  GArray *items = lu_array_new_clearing (sizeof (Item), clear_item);
  g_autoptr (GPtrArray) groups = lu_table_list_groups (table);

  LU_FOREACH_PTR (GArray, ids, groups)
    add_group (items, table, ids);
  LU_FOREACH (const LuFeature, feature, table->country->features)
    for (guint i = 0; i < feature->points->len; i += 2)
      add_item (items,
                (Item){ 0,
                        i == 0 ? g_strdup (feature->name) : NULL,
                        { lu_vec_from_point (g_array_index (feature->points, LuPoint, i)),
                          lu_vec_from_point (g_array_index (
                              feature->points, LuPoint, MIN (i + 1, feature->points->len - 1))) },
                        LU_INK_RING_TEXT });
  return items;
}

static gboolean
has_two_ends (const Item *item)
{
  return lu_vec_distance (item->ends[0], item->ends[1]) > 0;
}

/* In two halves, side by side. */
static LuLedger *
make_readings (const LuTable *table, GArray *items)
{
  const char *const heads[N_COLUMNS] = { _ ("No."), _ ("What"), _ ("From its number"),
                                         C_ ("reading", "To") };
  LuLedger *ledger = lu_ledger_new (2 * N_COLUMNS, 1, ~(1U | 1U << N_COLUMNS));
  guint n_rows = (items->len + 1) / 2;

  ledger->dense = TRUE;
  for (guint i = 0; i < ledger->n_columns; i++)
    lu_ledger_add (ledger, heads[i % N_COLUMNS]);
  for (guint row = 0; row < n_rows; row++)
    {
      for (guint i = row; i < items->len; i += n_rows)
        {
          const Item *item = &g_array_index (items, Item, i);

          lu_ledger_take (ledger,
                          item->number > 0 ? g_strdup_printf ("%u", item->number) : g_strdup (""));
          lu_ledger_add (ledger, item->name != NULL ? item->name : _ ("and on to"));
          lu_ledger_take (ledger, lu_field_plan_tape (table, item->ends[0]));
          lu_ledger_take (ledger, has_two_ends (item) ? lu_field_plan_tape (table, item->ends[1])
                                                      : g_strdup (""));
        }
      lu_ledger_end_row (ledger);
    }
  return ledger;
}

/* Only the arcs that lie on the field. */
static void
add_ring (LuScene *scene, const LuTable *table, LuVec centre, double radius)
{
  g_autoptr (GPtrArray) arcs = lu_paths_new ();
  gboolean was_on = FALSE;

  for (int i = 0; i <= RING_STEPS; i++)
    {
      LuVec at =
          lu_vec_step (centre, lu_vec_from_heading (i * 360 * LU_DEGREE / RING_STEPS), radius);
      gboolean is_on = lu_ground_is_on_field (lu_ground_get (table), at);

      if (is_on && was_on)
        g_array_append_val (arcs->pdata[arcs->len - 1], at);
      else if (is_on)
        lu_paths_add (arcs, &at, 1);
      was_on = is_on;
    }
  lu_scene_add_paths (scene, LU_MARK_LINES, LU_INK_RING, arcs);
}

/* Both sides' range rings together would be a thicket. */
static void
add_gun_rings (LuScene *scene, const LuBook *book, const LuTable *table, GArray *rings)
{
  LU_FOREACH (const LuPiece, gun, table->pieces)
    if (lu_piece_is_gun (gun) && lu_piece_is_mirrored (gun))
      {
        LuOutline outline = lu_piece_outline (gun, &table->figures);
        g_autoptr (GArray) outlines = g_array_append_val (lu_array_new (LuOutline), outline);
        g_autoptr (GPtrArray) edge =
            lu_zone_dup_edge (outlines, book->get_gauge (table, gun->kind).zone);

        lu_scene_add_paths (scene, LU_MARK_LINES, LU_INK_ZONE_EDGE, edge);
        LU_FOREACH (const LuRing, ring, rings)
          if (gun->side == table->to_move)
            add_ring (scene, table, outline.centre, ring->range + table->figures.gun_length / 2);
      }
}

static LuDrawing *
draw_map (const LuBook *book, const LuTable *table, GArray *items, GArray *rings, double scale)
{
  LuVec size = lu_country_size (table->country);
  LuView view = { size.x * scale + 2 * MAP_MARGIN, size.y * scale + 1.2 * MAP_MARGIN,
                  lu_vec_scale (size, 0.5), scale };
  LuScene *scene = lu_scene_new (table);

  lu_scene_add_country (scene, table, scale);
  add_gun_rings (scene, book, table, rings);
  lu_scene_add_figures (scene, table);
  LU_FOREACH (const Item, item, items)
    if (item->number > 0)
      lu_scene_take_label (scene, item->ink, item->ends[0],
                           has_two_ends (item) ? lu_vec_sub (item->ends[0], item->ends[1])
                                               : (LuVec){ 0, -1 },
                           g_strdup_printf ("%u", item->number))
          ->leads = TRUE;
  return lu_drawing_new (scene, &view);
}

/* The N of the largest handy scale of 1:N that is no larger than 1:@least. */
static double
round_scale (double least)
{
  static const double handy[] = { 10, 12, 15, 16, 18, 20, 22, 24, 25, 30,
                                  36, 40, 48, 50, 60, 72, 80, 96, 100 };
  double power = pow (10, floor (log10 (least)) - 1);
  guint i = 0;

  if (least <= 10)
    return ceil (least);
  while (i + 1 < G_N_ELEMENTS (handy) && handy[i] * power < least)
    i++;
  return handy[i] * power;
}

static char *
tell_key (const LuTable *table, GArray *rings, double ratio)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *gun = lu_account_of_gun (table);
  g_autofree char *chances = NULL;
  g_autofree char *reading = NULL;
  g_autofree char *guns = NULL;

  LU_FOREACH (const LuRing, ring, rings)
    g_ptr_array_add (labels, lu_ring_dup_label (ring, table->unit));
  chances = lu_text_join (labels);
  reading =
      g_strdup_printf (table->unit == LU_UNIT_INCH
                           ? _ ("Scale 1:%.0f. Readings are inches from the lettered corners; a "
                                "gun runs from its axle to its muzzle, and a block of men or a "
                                "plain oblong from corner to opposite corner.")
                           : _ ("Scale 1:%.0f. Readings are centimetres from the lettered corners; "
                                "a gun runs from its axle to its muzzle, and a block of men or a "
                                "plain oblong from corner to opposite corner."),
                       ratio);
  guns = rings->len == 0
             ? g_strdup (_ ("Each gun has its zone, dotted."))
             : g_strdup_printf (_ ("Each gun has its zone, dotted, and those of %s their range "
                                   "rings, dashed (%s). %s."),
                                lu_table_get_side_name (table, table->to_move), chances, gun);
  return g_strjoin (" ", reading, guns, NULL);
}

static void
add_counted (GArray *blocks, const LuTable *table)
{
  g_autoptr (GPtrArray) counted = g_ptr_array_new ();
  g_autofree char *who = NULL;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_counted (piece))
      lu_pieces_add (counted, piece);
  if (counted->len == 0)
    return;
  who = lu_account_of_pieces (table, counted);
  lu_blocks_take (blocks, LU_BLOCK_SMALL,
                  g_strdup_printf (_ ("On the field but not mirrored: %s."), who));
}

static GArray *
lay_out (const LuBook *book, const LuTable *table, GArray *items, LuVec size)
{
  GArray *blocks = lu_blocks_new ();
  g_autoptr (GArray) rings = book->has_bolt (table)
                                 ? lu_rings_measure (table->numbers, LU_RING_SHOTS, 0)
                                 : lu_array_new (LuRing);
  LuVec field =
      lu_vec_scale (lu_country_size (table->country), LU_POINTS_AN_INCH / lu_flow_get_zoom (size));
  LuVec room = lu_flow_get_room (size);
  LuBlock map = { LU_BLOCK_DRAWING, .scale = MAP_ZOOM };
  double ratio;

  lu_blocks_take (blocks, LU_BLOCK_HEADING, lu_account_of_title (table));
  lu_blocks_take (blocks, LU_BLOCK_SUBTITLE, lu_account_of_turn (table));
  if (items->len > 0)
    lu_blocks_add (blocks, LU_BLOCK_LEDGER, "")->ledger = make_readings (table, items);
  add_counted (blocks, table);

  room.y = MAX (room.y - lu_flow_measure (blocks, size) - CAPTION_ROOM, LEAST_MAP * room.y);
  ratio = round_scale (MAX (field.x / (room.x - 2 * MAP_MARGIN * MAP_ZOOM),
                            field.y / (room.y - 1.2 * MAP_MARGIN * MAP_ZOOM)));
  map.text = tell_key (table, rings, ratio);
  map.drawing = draw_map (book, table, items, rings,
                          LU_POINTS_AN_INCH / ratio / lu_flow_get_zoom (size) / MAP_ZOOM);
  return g_array_insert_val (blocks, 2, map);
}

GArray *
lu_field_plan_new (const LuBook *book, const LuTable *table, LuVec size, GError **error)
{
  g_autoptr (GArray) items = list_items (table);

  if (items->len <= MOST_ITEMS)
    return lay_out (book, table, items, size);
  lu_set_error (
      error, LU_ERROR_IMPOSSIBLE,
      _ ("The plan would have %u rows of readings, and can have at most %d; print the map "
         "of a move instead"),
      items->len, MOST_ITEMS);
  return NULL;
}
