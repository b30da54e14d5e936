#include "draw/lu-keystone.h"

/* Of the room, left round a floor that is seen square on. */
#define MARGIN_SHARE 0.14

/* A floor much longer than it is wide would have its corners in a line. */
#define LEAST_ASPECT 0.1

/* A window can be larger than its screen, but not so many times. */
#define MOST_SHARE 16

static gboolean
take (LuKeystone *self, LuKeystone *draft, GError **error)
{
  if (!lu_mapping_fit (&draft->mapping, draft->pins, LU_N_HANDLES, error))
    return FALSE;
  *self = *draft;
  return TRUE;
}

LuKeystone
lu_keystone_for_floor (LuVec floor, LuVec room, LuVec screen)
{
  LuVec size = { MAX (floor.x, floor.y * LEAST_ASPECT), MAX (floor.y, floor.x * LEAST_ASPECT) };
  LuVec corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };
  double scale = MIN (room.x / size.x, room.y / size.y) * (1 - 2 * MARGIN_SHARE);
  LuVec origin = { (room.x - size.x * scale) / 2, (room.y + size.y * scale) / 2 };
  LuKeystone self = { .mapping = { { { scale / screen.x, 0, origin.x / screen.x },
                                     { 0, -scale / screen.y, origin.y / screen.y },
                                     { 0, 0, 1 } } } };

  for (guint i = 0; i < LU_N_HANDLES; i++)
    {
      self.pins[i].floor = corners[i];
      lu_mapping_apply (&self.mapping, corners[i], &self.pins[i].picture);
    }
  return self;
}

gboolean
lu_keystone_move (LuKeystone *self, guint handle, LuVec place, GError **error)
{
  LuKeystone draft = *self;

  draft.pins[handle].picture = place;
  return take (self, &draft, error);
}

gboolean
lu_keystone_set_points (LuKeystone *self, const LuVec *points, GError **error)
{
  LuKeystone draft = *self;

  for (guint i = 0; i < LU_N_HANDLES; i++)
    draft.pins[i].floor = points[i];
  return take (self, &draft, error);
}

gboolean
lu_keystone_turn (LuKeystone *self, GError **error)
{
  LuKeystone draft = *self;

  for (guint i = 0; i < LU_N_HANDLES; i++)
    draft.pins[i].picture = self->pins[(i + 1) % LU_N_HANDLES].picture;
  return take (self, &draft, error);
}

LuWarp
lu_keystone_get_warp (const LuKeystone *self, LuVec size, LuVec screen)
{
  LuMapping stretch = { { { screen.x, 0, 0 }, { 0, screen.y, 0 }, { 0, 0, 1 } } };
  const LuPin *pins = self->pins;
  double lit = lu_vec_cross (lu_vec_sub (pins[2].picture, pins[0].picture),
                             lu_vec_sub (pins[3].picture, pins[1].picture));
  double floor = lu_vec_cross (lu_vec_sub (pins[2].floor, pins[0].floor),
                               lu_vec_sub (pins[3].floor, pins[1].floor));

  return (LuWarp){ lu_mapping_compose (&self->mapping, &stretch), size,
                   sqrt (MAX (fabs (lit) * screen.x * screen.y, 1) / MAX (fabs (floor), 1)) };
}

GVariant *
lu_keystone_to_variant (const LuKeystone *self)
{
  GVariantBuilder handles;

  g_variant_builder_init (&handles, G_VARIANT_TYPE (LU_KEYSTONE_TYPE));
  for (const LuPin *pin = self->pins; pin < self->pins + LU_N_HANDLES; pin++)
    g_variant_builder_add (&handles, "((dd)(dd))", pin->picture.x, pin->picture.y, pin->floor.x,
                           pin->floor.y);
  return g_variant_builder_end (&handles);
}

static gboolean
is_within (LuVec point, double most)
{
  return fabs (point.x) <= most && fabs (point.y) <= most;
}

gboolean
lu_keystone_from_variant (LuKeystone *self, GVariant *handles)
{
  LuKeystone draft = { 0 };

  if (g_variant_n_children (handles) != LU_N_HANDLES)
    return FALSE;
  for (guint i = 0; i < LU_N_HANDLES; i++)
    {
      LuPin *pin = &draft.pins[i];

      g_variant_get_child (handles, i, "((dd)(dd))", &pin->picture.x, &pin->picture.y,
                           &pin->floor.x, &pin->floor.y);
      if (!is_within (pin->picture, MOST_SHARE)
          || !is_within (pin->floor, lu_inches (LU_LENGTH_MAX)))
        return FALSE;
    }
  return take (self, &draft, NULL);
}
