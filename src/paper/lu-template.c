#include "paper/lu-template.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "draw/lu-overlays.h"
#include "measure/lu-zone.h"

/* Inches. */
#define BORDER 0.25
#define HALF_STRIP 1.75
#define LABEL_SPACING 6.0
#define TICK 0.16

#define ARC_STEPS 90
#define MOST_NAME 16

const char *const lu_cut_words[] = { "whole", "fan", "strip", NULL };

/* Rings about the origin, on their way to being a template. Forward is +Y. */
typedef struct
{
  LuTemplate *made;
  LuCut cut;
  LuOutline stand; /* of the piece that stands on it */
  LuVec reach;     /* of the outermost ring, across and forward */
} Draft;

/* LW-2: the spine and the wheels, as they are measured from. */
static void
add_gun_outline (LuScene *scene, const LuOutline *gun)
{
  g_autoptr (GPtrArray) parts = lu_paths_new ();

  for (guint i = 0; i < gun->n_parts; i++)
    lu_paths_add (parts, gun->parts[i].corners, gun->parts[i].n_corners);
  lu_scene_add_paths (scene, LU_MARK_AREA, LU_INK_RULE, parts);
  lu_scene_take_label (
      scene, LU_INK_CAPTION,
      (LuVec){ scene->figures.gun_width / -2, scene->figures.gun_length / 2 - BORDER / 2 },
      (LuVec){ -1, 0 }, g_strdup (_ ("Muzzle")));
}

static Draft
begin (const LuTable *table, int kind, LuCut cut, char *title)
{
  LuPiece piece = { .kind = MAX (kind, 0), .side = LU_SIDE_BLUE };
  Draft draft = { g_new (LuTemplate, 1), cut,
                  kind != LU_NOT_GIVEN ? lu_piece_outline (&piece, &table->figures)
                                       : lu_outline_of_point ((LuVec){ 0, 0 }) };

  *draft.made = (LuTemplate){ NULL, table->unit, lu_scene_new (table), lu_paths_new () };
  draft.made->title = title;
  if (kind == LU_KIND_GUN)
    add_gun_outline (draft.made->scene, &draft.stand);
  else if (kind != LU_NOT_GIVEN)
    lu_scene_add_figure (draft.made->scene, &piece);
  return draft;
}

static LuVec
get_direction (double degrees)
{
  return lu_vec_from_heading ((LuHeading) lround (degrees * LU_DEGREE));
}

/* The point that lies @distance beyond @outline that way. */
static LuVec
find_edge (const LuOutline *outline, LuVec direction, double distance)
{
  LuVec far = lu_vec_step (outline->centre, direction, outline->extent + distance);
  LuVec near = lu_outline_nearest (outline, far);

  return lu_vec_step (near, lu_vec_unit (lu_vec_sub (far, near)), distance);
}

static double
get_half_strip (const Draft *draft)
{
  return MAX (HALF_STRIP, find_edge (&draft->stand, (LuVec){ 1, 0 }, BORDER).x);
}

/* Labels go all along it, so that each sheet has one, but keep off the scale in the middle. */
static void
add_ring (Draft *draft, const LuOutline *outline, double distance, const char *label)
{
  LuScene *scene = draft->made->scene;
  LuVec reach = { find_edge (outline, (LuVec){ 1, 0 }, distance).x,
                  find_edge (outline, (LuVec){ 0, 1 }, distance).y };
  double half = draft->cut.kind == LU_CUT_WHOLE ? 180 : draft->cut.angle / 2.0;
  int n_labels = draft->cut.kind == LU_CUT_STRIP
                     ? 0
                     : 2 * (int) MIN (reach.y * half * G_PI / 180 / LABEL_SPACING, 40);

  if (outline->n_parts == 1 && outline->parts[0].n_corners == 1)
    lu_scene_add_circle (scene, LU_INK_RULE, outline->centre, reach.y);
  else
    {
      g_autoptr (GArray) outlines = g_array_append_vals (lu_array_new (LuOutline), outline, 1);
      g_autoptr (GPtrArray) edge = lu_zone_dup_fine_edge (outlines, distance);

      lu_scene_add_paths (scene, LU_MARK_LINES, LU_INK_RULE, edge);
    }

  if (n_labels == 0)
    lu_scene_take_label (scene, LU_INK_RING_TEXT, (LuVec){ -HALF_STRIP / 2, reach.y - BORDER / 2 },
                         (LuVec){ 0, -1 }, g_strdup (label));
  for (int i = 0; i < n_labels; i++)
    {
      LuVec out = get_direction (half * ((2.0 * i + 1) / n_labels - 1));

      lu_scene_take_label (scene, LU_INK_RING_TEXT, find_edge (outline, out, distance - BORDER),
                           lu_vec_scale (out, -1), g_strdup (label));
    }
  draft->reach = (LuVec){ MAX (draft->reach.x, reach.x), MAX (draft->reach.y, reach.y) };
}

/* Halves of the unit along the middle, counted from @zero. */
static void
add_scale (const Draft *draft, double zero)
{
  g_autoptr (GPtrArray) ticks = lu_paths_new ();
  double step = draft->made->unit == LU_UNIT_INCH ? 0.5 : 0.5 / 2.54;

  for (int i = 1; zero + i * step < draft->reach.y - step / 2; i++)
    {
      LuVec end = { i % 2 == 0 ? TICK : TICK / 2, zero + i * step };

      lu_paths_add (ticks, (LuVec[]){ { 0, end.y }, end }, 2);
      if (i % 2 == 0)
        lu_scene_take_label (draft->made->scene, LU_INK_SCALE_TEXT, end, (LuVec){ 1, 0 },
                             g_strdup_printf ("%d", i / 2));
    }
  lu_scene_add_paths (draft->made->scene, LU_MARK_LINES, LU_INK_TICK, ticks);
}

static void
cover_box (LuTemplate *self, LuVec low, LuVec high)
{
  lu_paths_add (self->shape, (LuVec[]){ low, { high.x, low.y }, high, { low.x, high.y } }, 4);
}

/* A fan is a sector on a stub of strip, which holds the piece and the first label. */
static void
cut_out (const Draft *draft, LuVec origin)
{
  LuTemplate *self = draft->made;
  LuVec low = { -get_half_strip (draft), -draft->stand.extent - 2 * BORDER };
  double radius = MAX (draft->reach.x, draft->reach.y) + BORDER;
  LuVec sector[ARC_STEPS + 2] = { origin };

  cover_box (self, lu_vec_add (origin, low),
             lu_vec_add (origin, (LuVec){ -low.x, draft->reach.y + BORDER }));
  for (int i = 0; i <= ARC_STEPS; i++)
    sector[i + 1] = lu_vec_step (
        origin, get_direction (draft->cut.angle * (0.5 - (double) i / ARC_STEPS)), radius);
  if (draft->cut.kind == LU_CUT_FAN)
    lu_paths_add (self->shape, sector, G_N_ELEMENTS (sector));
}

static LuTemplate *
bound (LuTemplate *self)
{
  self->low = (LuVec){ HUGE_VAL, HUGE_VAL };
  self->high = lu_vec_scale (self->low, -1);
  LU_FOREACH_PTR (GArray, ring, self->shape)
    LU_FOREACH (const LuVec, corner, ring)
      {
        self->low = (LuVec){ MIN (self->low.x, corner->x), MIN (self->low.y, corner->y) };
        self->high = (LuVec){ MAX (self->high.x, corner->x), MAX (self->high.y, corner->y) };
      }
  return self;
}

/* Blank sheets are left out, so it is the spokes that hold the rings to the middle. */
static LuTemplate *
finish (const Draft *draft, double zero)
{
  LuScene *scene = draft->made->scene;
  LuVec reach = draft->reach;
  LuVec corner = { reach.x + BORDER, reach.y + BORDER };

  lu_scene_add_line (scene, LU_INK_GUIDE, (LuVec[]){ { 0, -reach.y }, { 0, reach.y } }, 2);
  lu_scene_add_line (scene, LU_INK_GUIDE, (LuVec[]){ { -reach.x, 0 }, { reach.x, 0 } }, 2);
  lu_scene_add_sign (scene, LU_INK_RULE, LU_SIGN_SIGHT, (LuVec){ 0, 0 });
  add_scale (draft, zero);
  if (draft->cut.kind == LU_CUT_WHOLE)
    cover_box (draft->made, lu_vec_scale (corner, -1), corner);
  else
    cut_out (draft, (LuVec){ 0, 0 });
  return bound (draft->made);
}

LuTemplate *
lu_template_new_zone (const LuBook *book, const LuTable *table, int kind, LuCut cut)
{
  static const char *const titles[] = { N_ ("{length} about a point"), N_ ("{length} round a man"),
                                        N_ ("{length} round a horseman"),
                                        N_ ("{length} round a gun") };
  double zone = book->get_gauge (table, MAX (kind, 0)).zone;
  g_autofree char *length = lu_length_format (zone, table->unit);
  Draft draft =
      begin (table, kind, cut, lu_text_fill (_ (titles[kind + 1]), "length", length, NULL));

  add_ring (&draft, &draft.stand, zone, length);
  return finish (&draft, draft.reach.y - zone);
}

static gboolean
has_ring (GArray *radii, double radius)
{
  LU_FOREACH (const double, other, radii)
    if (fabs (*other - radius) < LU_TOLERANCE)
      return TRUE;
  return FALSE;
}

/* LW-11: a move is measured from centre to centre. */
LuTemplate *
lu_template_new_moves (const LuBook *book, const LuTable *table, int kind, LuCut cut)
{
  Draft draft = begin (table, LU_NOT_GIVEN, cut, g_strdup (_ ("Moves, from the middle of a man")));
  g_autoptr (GArray) moves = lu_array_new (double);

  for (LuKind arm = LU_KIND_INFANTRY; arm <= LU_KIND_CAVALRY; arm++)
    if (kind == LU_NOT_GIVEN || kind == (int) arm)
      {
        double move = book->get_gauge (table, arm).move;
        g_autofree char *length = lu_length_format_long (move, table->unit);
        g_autofree char *label = g_strdup_printf (
            arm == LU_KIND_INFANTRY ? _ ("Infantry: %s") : _ ("Cavalry: %s"), length);

        add_ring (&draft, &draft.stand, move, label);
        g_array_append_val (moves, move);
      }
  LU_FOREACH (const LuTroopType, type, table->troops)
    if (kind == LU_NOT_GIVEN && type->move > 0 && !has_ring (moves, type->move))
      {
        g_autofree char *length = lu_length_format_long (type->move, table->unit);
        g_autofree char *name = lu_text_shorten (type->name, MOST_NAME);
        /* Translators: a type of troops and its move, as in "scouts: 1 ft". */
        g_autofree char *label = g_strdup_printf (C_ ("ring", "%s: %s"), name, length);

        add_ring (&draft, &draft.stand, type->move, label);
        g_array_append_val (moves, type->move);
      }
  return finish (&draft, 0);
}

gboolean
lu_pattern_can_be_cut (const LuPattern *pattern)
{
  LU_FOREACH (const LuTrace, trace, pattern->traces)
    if (trace->kind != LU_TRACE_RANGE || trace->radius == 0)
      return FALSE;
  return TRUE;
}

static void
add_circle_trace (Draft *draft, const LuTrace *trace)
{
  if (trace->label != NULL)
    add_ring (draft, &draft->stand, trace->radius, trace->label);
  else
    lu_scene_add_circle (draft->made->scene, LU_INK_RULE, (LuVec){ 0, 0 }, trace->radius);
  draft->reach =
      (LuVec){ MAX (draft->reach.x, trace->radius), MAX (draft->reach.y, trace->radius) };
}

/* Its label goes beside its far end, outside what is to be cut out. */
static void
add_outline_trace (Draft *draft, const LuTrace *trace, GPtrArray *rings)
{
  LuVec far = { 0, 0 };

  lu_paths_add (rings, &g_array_index (trace->points, LuVec, 0), trace->points->len);
  LU_FOREACH (const LuVec, corner, trace->points)
    far = (LuVec){ MAX (far.x, fabs (corner->x)), MAX (far.y, corner->y) };
  if (trace->label != NULL)
    lu_scene_take_label (draft->made->scene, LU_INK_RING_TEXT,
                         (LuVec){ far.x + BORDER / 2, far.y - BORDER }, (LuVec){ 1, 0 },
                         g_strdup (trace->label));
  draft->reach = (LuVec){ MAX (draft->reach.x, far.x), MAX (draft->reach.y, far.y) };
}

/* A shot's pattern runs forward from the muzzle, which a line across marks. */
static LuTemplate *
finish_shot (const Draft *draft)
{
  LuScene *scene = draft->made->scene;
  double half = MAX (draft->reach.x + BORDER, HALF_STRIP);

  lu_scene_add_line (scene, LU_INK_GUIDE, (LuVec[]){ { -2 * BORDER, 0 }, { 2 * BORDER, 0 } }, 2);
  lu_scene_add_line (scene, LU_INK_GUIDE, (LuVec[]){ { 0, -2 * BORDER }, { 0, 0 } }, 2);
  lu_scene_take_label (scene, LU_INK_CAPTION, (LuVec){ 2 * BORDER, 0 }, (LuVec){ 1, 0 },
                       g_strdup (_ ("Muzzle")));
  cover_box (draft->made, (LuVec){ -half, -3 * BORDER }, (LuVec){ half, draft->reach.y + BORDER });
  return bound (draft->made);
}

LuTemplate *
lu_template_new_pattern (const LuTable *table, const LuPattern *pattern, LuCut cut)
{
  Draft draft =
      begin (table, LU_NOT_GIVEN, lu_pattern_can_be_cut (pattern) ? cut : (LuCut){ LU_CUT_WHOLE },
             g_strdup (pattern->title));
  g_autoptr (GPtrArray) outlines = lu_paths_new ();

  LU_FOREACH (const LuTrace, trace, pattern->traces)
    if (trace->radius > 0)
      add_circle_trace (&draft, trace);
    else
      add_outline_trace (&draft, trace, outlines);
  if (outlines->len == 0)
    return finish (&draft, 0);

  /* As one mark, an edge that two sections share is inked once. */
  lu_scene_add_paths (draft.made->scene, LU_MARK_AREA, LU_INK_RULE, outlines);
  return finish_shot (&draft);
}

/* LW-1: range runs from the muzzle, which swings round the axle. */
LuTemplate *
lu_template_new_ranges (const LuTable *table, LuCut cut)
{
  g_autofree char *gun = lu_account_of_gun (table);
  Draft draft = begin (table, LU_KIND_GUN, cut,
                       g_strdup_printf (_ ("Chance of hitting a lone man. %s"), gun));
  g_autoptr (GArray) rings = lu_rings_measure (table->numbers, LU_RING_SHOTS, 0);
  LuOutline axle = lu_outline_of_point ((LuVec){ 0, 0 });
  double muzzle = table->figures.gun_length / 2;

  LU_FOREACH (const LuRing, ring, rings)
    {
      g_autofree char *label = lu_ring_dup_label (ring, table->unit);

      add_ring (&draft, &axle, muzzle + ring->range, label);
    }
  return finish (&draft, muzzle);
}

LuTemplate *
lu_template_new_region (const LuTable *table,
                        const LuScene *scene,
                        const char *name,
                        LuVec low,
                        LuVec high,
                        LuCut cut)
{
  g_autofree char *x = lu_length_format_rough (low.x, table->unit);
  g_autofree char *y = lu_length_format_rough (low.y, table->unit);
  Draft draft = begin (
      table, LU_NOT_GIVEN, cut,
      name != NULL ? g_strdup (name)
                   : g_strdup_printf (
                       _ ("The field, from %s along Red’s back line and %s out from it"), x, y));

  lu_scene_free (draft.made->scene);
  draft.made->scene = lu_scene_copy (scene);
  draft.reach.y = (high.y - low.y) / 2;
  if (cut.kind == LU_CUT_WHOLE)
    cover_box (draft.made, low, high);
  else
    cut_out (&draft, lu_vec_mix (low, high, 0.5));
  return bound (draft.made);
}

void
lu_template_free (LuTemplate *self)
{
  g_free (self->title);
  lu_scene_free (self->scene);
  g_ptr_array_unref (self->shape);
  g_free (self);
}
