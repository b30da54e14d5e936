#include "ballistics/lu-fan.h"

#define N_WEDGES 64

/* Inches, and a share of the distance: more than a float's rounding. */
#define SLACK 1e-3
#define SHARE_SLACK 1e-6

struct LuFan
{
  double spread;
  guint starts[N_WEDGES];
  GArray *entries; /* LuFanEntry */
};

/* A capsule in the frame of the line of fire. */
typedef struct
{
  LuVec a, b;
  double radius;
  guint item;
} Shape;

/* Cuts the segment back to where it is within its radius of one side of a line through the muzzle.
 */
static gboolean
cut (Shape *shape, LuVec inward)
{
  double a = lu_vec_dot (shape->a, inward) + shape->radius;
  double b = lu_vec_dot (shape->b, inward) + shape->radius;

  if (a < 0 && b < 0)
    return FALSE;
  if (a < 0 || b < 0)
    *(a < 0 ? &shape->a : &shape->b) = lu_vec_mix (shape->a, shape->b, a / (a - b));
  return TRUE;
}

/* Keeps those of @shapes that meet a wedge, cut down to it. */
static GArray *
cut_to_wedge (GArray *shapes, double low, double high)
{
  GArray *kept = lu_array_new (Shape);
  LuVec left = lu_vec_unit ((LuVec){ -low, 1 });
  LuVec right = lu_vec_unit ((LuVec){ high, -1 });

  LU_FOREACH (const Shape, whole, shapes)
    {
      Shape shape = *whole;

      if (cut (&shape, left) && cut (&shape, right) && cut (&shape, (LuVec){ 1, 0 }))
        g_array_append_val (kept, shape);
    }
  return kept;
}

/* There are only a few, so each is put in its place as it comes. */
static void
add_wedge (LuFan *self, GArray *shapes)
{
  guint start = self->entries->len;
  LuFanEntry *entries;

  g_array_set_size (self->entries, start + shapes->len + 1);
  entries = &g_array_index (self->entries, LuFanEntry, start);
  for (guint i = 0; i < shapes->len; i++)
    {
      const Shape *shape = &g_array_index (shapes, Shape, i);
      double near = MIN (shape->a.x, shape->b.x) - shape->radius;
      double far = MAX (lu_vec_length (shape->a), lu_vec_length (shape->b)) + shape->radius;
      LuFanEntry entry = { (float) (near * (1 - SHARE_SLACK)), (float) (far * (1 + SHARE_SLACK)),
                           shape->item };
      guint place = i;

      for (; place > 0 && entries[place - 1].near > entry.near; place--)
        entries[place] = entries[place - 1];
      entries[place] = entry;
    }
  entries[shapes->len] = (LuFanEntry){ HUGE_VALF, HUGE_VALF };
}

LuFan *
lu_fan_new (GArray *items, double margin, LuVec muzzle, LuVec direction, double spread)
{
  LuFan *self = g_new (LuFan, 1);
  g_autoptr (GArray) all = g_array_set_size (lu_array_new (Shape), items->len);
  g_autoptr (GArray) near = NULL;
  gsize size = g_array_get_element_size (items);
  double width = 2 * spread / N_WEDGES;

  for (guint i = 0; i < items->len; i++)
    {
      const LuCapsule *capsule = (gconstpointer) (items->data + i * size);

      g_array_index (all, Shape, i) = (Shape){ lu_to_frame (capsule->a, muzzle, direction),
                                               lu_to_frame (capsule->b, muzzle, direction),
                                               capsule->radius + margin + SLACK, i };
    }
  near = cut_to_wedge (all, -spread, spread);

  self->spread = spread;
  self->entries = lu_array_new (LuFanEntry);
  for (int i = 0; i < N_WEDGES; i++)
    {
      g_autoptr (GArray) shapes = cut_to_wedge (near, i * width - spread, (i + 1) * width - spread);

      self->starts[i] = self->entries->len;
      add_wedge (self, shapes);
    }
  return self;
}

void
lu_fan_free (LuFan *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

LuLane
lu_fan_find (const LuFan *self, double bearing)
{
  double wedge = (bearing / self->spread + 1) * (N_WEDGES / 2.0);

  if (!(wedge >= 0 && wedge < N_WEDGES))
    return (LuLane){ NULL };
  return (LuLane){ &g_array_index (self->entries, LuFanEntry, self->starts[(int) wedge]) };
}
