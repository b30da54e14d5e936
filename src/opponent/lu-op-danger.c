/* What may befall men who stand in a place, in the enemy's next move. */
#include "opponent/lu-op.h"

/* A bolt aimed at a body finds somebody within this many men's widths to either hand. */
#define BODY_WIDTHS 2.5

/* A gun is masked by what stands this many of its lengths before it, and in its line of fire. */
#define MASKING_LENGTHS 5.0

/* LW-21: how many more the smaller side loses than the larger. */
double
op_count_taken (const OpStaff *staff, int many, int few, int support)
{
  if (many <= few || support >= ceil (few * staff->rules.support_percent / 100))
    return 0;
  return MIN (many - few, few);
}

/* His armed men, but for those of @body. */
GPtrArray *
op_list_friends (const OpStaff *staff, GPtrArray *body)
{
  GPtrArray *friends = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (!lu_pieces_have (body, man))
      lu_pieces_add (friends, man);
  return friends;
}

/* As the crow flies, which errs on the safe side. None if nobody could come into contact. */
int
op_count_attackers (const OpStaff *staff, LuVec at, double radius)
{
  gboolean reached = FALSE;
  int count = 0;

  LU_FOREACH_PTR (const LuPiece, foe, staff->foes)
    {
      double beyond = op_distance (foe, at) - radius - staff->pace[foe->kind];

      reached |= beyond <= 0;
      count += beyond <= staff->rules.melee_zone;
    }
  return reached ? count : 0;
}

/* The men that he stands to lose for nothing, if @count at @at are charged by all who can. */
double
op_get_threat (const OpStaff *staff, GPtrArray *friends, guint count, LuVec at)
{
  int attackers = op_count_attackers (staff, at, 1.5 + sqrt (count));
  int fighters = (int) count;
  int support = 0;

  if (attackers == 0)
    return 0;
  LU_FOREACH_PTR (const LuPiece, man, friends)
    if (op_distance (man, at) <= staff->rules.melee_zone)
      fighters++;
    else
      support += op_distance (man, at) <= staff->pace[man->kind] - 2;
  return op_count_taken (staff, attackers, fighters, support)
         + (attackers >= fighters ? MAX (-staff->traits.appetite, 0) * count : 0);
}

/* Whether a true shot gets there no higher than a man. */
static gboolean
can_hit (const OpStaff *staff, const LuGunnery *gunnery, LuVec at)
{
  g_autoptr (LuShot) shot = lu_gunnery_fire (gunnery, at, NULL);
  const LuFigures *figures = &staff->table->figures;

  for (guint i = 1; i < shot->path->len; i++)
    {
      const LuBoltPoint *a = &g_array_index (shot->path, LuBoltPoint, i - 1);
      const LuBoltPoint *b = a + 1;
      LuVec nearest = lu_segment_nearest ((LuVec){ a->x, a->y }, (LuVec){ b->x, b->y }, at);

      if (lu_vec_distance (nearest, at) <= figures->infantry_width / 2)
        return MIN (a->z, b->z)
               <= lu_ground_get_height (staff->ground, at) + figures->cavalry_height;
    }
  return FALSE;
}

static double
count_down (const OpStaff *staff, guint battery, LuVec at)
{
  double width = BODY_WIDTHS * staff->table->figures.infantry_width;
  double range = lu_vec_distance (g_array_index (staff->axles, LuVec, battery), at);
  double spread = range * tan (staff->rules.scatter * G_PI / 180);

  if (!can_hit (staff, staff->batteries->pdata[battery], at))
    return 0;
  return staff->rules.gun_shots * erf (width / MAX (G_SQRT2 * spread, LU_TOLERANCE));
}

/* The men whom the enemy's guns could knock over in a move, of a body at @at; 0 in dead ground. */
double
op_get_exposure (const OpStaff *staff, LuVec at)
{
  double down = 0;

  for (guint i = 0; i < staff->batteries->len; i++)
    down += count_down (staff, i, at);
  return down;
}

/* The way that a rank at @at should face so as not to be raked; zero in dead ground. */
LuVec
op_face_fire (const OpStaff *staff, LuVec at)
{
  LuVec way = { 0, 0 };

  for (guint i = 0; i < staff->batteries->len; i++)
    way = lu_vec_step (way, lu_vec_unit (lu_vec_sub (g_array_index (staff->axles, LuVec, i), at)),
                       count_down (staff, i, at));
  return lu_vec_unit (way);
}

/* How many foot soldier's moves @at is from the middle of the others, beyond the first. */
double
op_get_straying (const OpStaff *staff, GPtrArray *friends, LuVec at)
{
  if (friends->len == 0)
    return 0;
  return MAX (lu_vec_distance (op_middle (friends), at) / staff->stride - 1, 0);
}

/* From 0 to 1: how much a party within @radius of @at is in the way of a gun at @axle. */
double
op_get_masking (const OpStaff *staff, LuVec axle, LuVec forward, LuVec at, double radius)
{
  LuVec offset = lu_vec_sub (at, axle);
  double ahead =
      lu_vec_dot (offset, forward) / (MASKING_LENGTHS * staff->table->figures.gun_length);
  double aside =
      fabs (lu_vec_cross (forward, offset)) / (radius + staff->table->figures.wheels_width);

  return ahead > 0 ? MAX (1 - ahead * ahead, 0) * MAX (1 - aside * aside, 0) : 0;
}
