#include "lu-rig.h"

#include <ode/ode.h>

#define ITERATIONS 20
#define MOST_CONTACTS 8
#define MOST_SECONDS 10.0

/* Inches a second, below which the bolt has stopped. */
#define LEAST_SPEED 0.2

/* A step that ends at a blow is halved this often, to find the bolt this many inches in. */
#define HALVINGS 10
#define TOUCH_DEPTH 1e-4

/* A man is still when he has turned and moved more slowly than this for this many seconds. */
#define STILL_SPEED 0.3
#define STILL_TIME 0.05

/* The cosine of the tilt of a man who is down, and can at most roll about. */
#define FLAT 0.1

typedef struct
{
  guint piece;
  dBodyID body;
  dGeomID parts[3];
  guint n_parts;
  dVector3 home;
  dMatrix3 upright;
  double balance; /* the cosine of the least tilt from which he falls */
  gboolean woken;
} Man;

typedef struct
{
  const LuPatch *patch;
  double height;
} Wood;

struct LuRig
{
  LuPhysics physics;
  LuCountry *country;
  const LuGround *ground;
  LuRigPace pace;
  LuGridBox bounds; /* of all that can be struck */

  dWorldID world;
  dSpaceID space;
  dJointGroupID contacts;
  dGeomID floor, ball;
  dGeomID sound; /* a copy of the ball, for looking ahead */
  dBodyID bolt;
  GPtrArray *men, *woken; /* Man */
  GArray *woods;

  LuRigEnd end;
  LuRigShot shot;
  gboolean tumbling, grounded;
};

/* Takes in something that can be struck. When all pairs are asked for, two such are no pair. */
static void
take_in (LuRig *self, dGeomID geom)
{
  dReal box[6];

  if (self->pace.all_pairs)
    {
      dGeomSetCategoryBits (geom, 1);
      dGeomSetCollideBits (geom, 2);
    }

  dGeomGetAABB (geom, box);
  self->bounds = lu_grid_box_join (
      self->bounds, (LuGridBox){ { box[0] - 1, box[2] - 1 }, { box[1] + 1, box[3] + 1 } });
}

/* Turns the Y axis to @forward. */
static void
turn_to (dMatrix3 rotation, LuVec forward)
{
  dRFromAxisAndAngle (rotation, 0, 0, 1, atan2 (-forward.x, forward.y));
}

/* Fixed things go down through the floor, so that a bolt that sinks in a step finds no lower edge.
 */
static void
fix (LuRig *self, dGeomID geom, LuVec centre, LuVec forward)
{
  dMatrix3 rotation;

  turn_to (rotation, forward);
  dGeomSetPosition (geom, centre.x, centre.y, 0);
  dGeomSetRotation (geom, rotation);
  take_in (self, geom);
}

static void
add_block (LuRig *self, LuVec centre, LuVec forward, LuVec size, double top)
{
  fix (self, dCreateBox (self->space, size.x, size.y, 2 * top), centre, forward);
}

/* Whether the patch covers a box, whose inside then meets none of its edges. */
static gboolean
covers (const LuPatch *patch, LuVec low, LuVec high)
{
  LU_FOREACH_PTR (GArray, ring, patch->rings)
    for (guint i = 0; i < ring->len; i++)
      {
        LuVec a = g_array_index (ring, LuVec, i);
        LuVec b = lu_ring_next (ring, i);

        g_assert_true (a.x == b.x || a.y == b.y);
        if (MAX (a.x, b.x) > low.x && MIN (a.x, b.x) < high.x && MAX (a.y, b.y) > low.y
            && MIN (a.y, b.y) < high.y)
          return FALSE;
      }
  return lu_patch_contains (patch, lu_vec_mix (low, high, 0.5));
}

static gboolean
is_largest (const LuPatch *patch, LuVec low, LuVec high)
{
  const double more = 0.01;

  return low.x < high.x && low.y < high.y && covers (patch, low, high)
         && !covers (patch, (LuVec){ low.x - more, low.y }, high)
         && !covers (patch, (LuVec){ low.x, low.y - more }, high)
         && !covers (patch, low, (LuVec){ high.x + more, high.y })
         && !covers (patch, low, (LuVec){ high.x, high.y + more });
}

/* The points that take their X from one corner and their Y from another. */
static GArray *
list_crossings (GArray *ring)
{
  GArray *points = lu_array_new (LuVec);

  LU_FOREACH (const LuVec, a, ring)
    LU_FOREACH (const LuVec, b, ring)
      {
        LuVec point = { a->x, b->y };
        gboolean known = FALSE;

        LU_FOREACH (const LuVec, other, points)
          known = known || lu_vec_distance (*other, point) == 0;
        if (!known)
          g_array_append_val (points, point);
      }
  return points;
}

/* As the largest boxes that fit, which overlap and so leave no seam for a bolt to catch on. */
static void
add_area (LuRig *self, const LuPatch *patch, double top)
{
  g_autoptr (GArray) points = list_crossings (patch->rings->pdata[0]);

  LU_FOREACH (const LuVec, low, points)
    LU_FOREACH (const LuVec, high, points)
      if (is_largest (patch, *low, *high))
        add_block (self, lu_vec_mix (*low, *high, 0.5), (LuVec){ 0, 1 }, lu_vec_sub (*high, *low),
                   top);
}

static void
add_patch (LuRig *self, const LuPatch *patch)
{
  const LuFeature *feature = patch->feature;
  LuVec middle = lu_vec_mix (patch->low, patch->high, 0.5);
  LuVec corner = lu_vec_step (patch->low, (LuVec){ 1, 1 }, 0.01);
  double height = lu_inches (feature->height);
  double top = lu_ground_get_height (self->ground, middle) + height;

  if (feature->kind == LU_FEATURE_WOOD)
    g_array_append_vals (self->woods, &(Wood){ patch, height }, 1);
  else if (feature->kind == LU_FEATURE_TREE)
    fix (self, dCreateCylinder (self->space, lu_inches (feature->width) / 2, 2 * top), middle,
         (LuVec){ 0, 1 });
  else if (feature->kind == LU_FEATURE_HILL)
    add_area (self, patch, lu_ground_get_height (self->ground, corner));
  else
    {
      g_assert_true (lu_feature_traits[feature->kind].solid);
      add_area (self, patch, top);
    }
}

static void
add_gun (LuRig *self, const LuPiece *gun, const LuFigures *figures)
{
  LuVec axle = lu_piece_centre (gun);
  LuVec forward = lu_vec_from_heading (gun->facing);
  double top = lu_ground_get_height (self->ground, axle) + self->physics.muzzle_height;

  add_block (self, axle, forward, (LuVec){ figures->gun_width, figures->gun_length }, top);
  add_block (self, axle, forward, (LuVec){ figures->wheels_width, figures->wheels_length }, top);
}

static void
add_part (Man *man, dGeomID part, double forward)
{
  dGeomSetBody (part, man->body);
  if (forward != 0)
    dGeomSetOffsetPosition (part, 0, forward, 0);
  man->parts[man->n_parts++] = part;
}

static void
stand_up (Man *man)
{
  dBodySetPosition (man->body, man->home[0], man->home[1], man->home[2]);
  dBodySetRotation (man->body, man->upright);
  dBodySetLinearVel (man->body, 0, 0, 0);
  dBodySetAngularVel (man->body, 0, 0, 0);
  dBodyDisable (man->body);
  man->woken = FALSE;
}

static void
add_man (LuRig *self, const LuPiece *piece, const LuFigures *figures)
{
  gboolean mounted = piece->kind == LU_KIND_CAVALRY;
  double width = mounted ? figures->cavalry_width : figures->infantry_width;
  double height = mounted ? figures->cavalry_height : figures->infantry_height;
  double spine = mounted ? figures->cavalry_length - width : 0;
  LuVec at = lu_piece_centre (piece);
  Man *man = g_new (Man, 1);
  dMass mass;

  *man = (Man){ piece->id, dBodyCreate (self->world),
                .home = { at.x, at.y, lu_ground_get_height (self->ground, at) + height / 2 },
                .balance = height / hypot (width, height) };
  turn_to (man->upright, lu_vec_from_heading (piece->facing));
  add_part (man, dCreateCylinder (self->space, width / 2, height), spine / 2);
  if (mounted)
    {
      add_part (man, dCreateCylinder (self->space, width / 2, height), -spine / 2);
      add_part (man, dCreateBox (self->space, width, spine, height), 0);
      dMassSetBoxTotal (&mass, self->physics.cavalry_mass, width, spine + width, height);
    }
  else
    dMassSetCylinderTotal (&mass, self->physics.infantry_mass, 3, width / 2, height);
  dBodySetMass (man->body, &mass);
  dBodySetData (man->body, man);
  stand_up (man);
  for (guint i = 0; i < man->n_parts; i++)
    take_in (self, man->parts[i]);
  g_ptr_array_add (self->men, man);
}

static void
make_world (LuRig *self)
{
  LuVec half = lu_vec_scale (self->ground->size, 0.5);
  dMass mass;

  dInitODE2 (0);
  dAllocateODEDataForThread (dAllocateMaskAll);
  self->world = dWorldCreate ();
  dWorldSetGravity (self->world, 0, 0, -LU_GRAVITY);
  dWorldSetQuickStepNumIterations (self->world, ITERATIONS);
  /* A fast bolt is found deep in what it strikes, and must not be shot out faster for that. */
  dWorldSetContactMaxCorrectingVel (self->world, 1);
  dWorldSetContactSurfaceLayer (self->world, 0.001);
  dWorldSetAutoDisableFlag (self->world, 1);
  dWorldSetAutoDisableLinearThreshold (self->world, STILL_SPEED);
  dWorldSetAutoDisableAngularThreshold (self->world, STILL_SPEED);
  dWorldSetAutoDisableTime (self->world, STILL_TIME);

  /* The margin keeps men on the back lines out of the root, which every search reads. */
  self->space = dQuadTreeSpaceCreate (NULL, (dVector3){ half.x, half.y, 0 },
                                      (dVector3){ half.x + 8, half.y + 8, 20 }, 4);
  self->contacts = dJointGroupCreate (0);
  self->floor = dCreatePlane (NULL, 0, 0, 1, 0);

  self->bolt = dBodyCreate (self->world);
  self->ball =
      dCreateSphere (self->pace.all_pairs ? self->space : NULL, self->physics.bolt_width / 2);
  self->sound = dCreateSphere (NULL, self->physics.bolt_width / 2);
  dMassSetParameters (&mass, self->physics.bolt_mass, 0, 0, 0, 1e9, 1e9, 1e9, 0, 0, 0);
  dBodySetMass (self->bolt, &mass);
  dBodySetGyroscopicMode (self->bolt, 0);
  dBodySetAutoDisableFlag (self->bolt, 0);
  dGeomSetBody (self->ball, self->bolt);
}

LuRig *
lu_rig_new (const LuTable *table, const LuPiece *gun, GPtrArray *lying, LuRigPace pace)
{
  LuRig *self = g_new0 (LuRig, 1);

  lu_numbers_read (table->numbers, lu_gunnery_numbers, &self->physics);
  self->country = lu_country_ref (table->country);
  self->ground = lu_ground_get (table);
  self->pace = pace;
  self->bounds = (LuGridBox){ lu_piece_centre (gun), lu_piece_centre (gun) };
  self->men = g_ptr_array_new_with_free_func (g_free);
  self->woken = g_ptr_array_new ();
  self->woods = lu_array_new (Wood);
  make_world (self);

  LU_FOREACH (const LuPatch, patch, self->ground->patches)
    add_patch (self, patch);
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->id != gun->id && lu_piece_is_mirrored (piece) && !lu_pieces_have (lying, piece))
      (lu_piece_is_gun (piece) ? add_gun : add_man) (self, piece, &table->figures);
  return self;
}

void
lu_rig_free (LuRig *self)
{
  dJointGroupDestroy (self->contacts);
  dGeomDestroy (self->floor);
  dGeomDestroy (self->ball);
  dGeomDestroy (self->sound);
  dSpaceDestroy (self->space);
  dWorldDestroy (self->world);
  dCloseODE ();
  g_ptr_array_unref (self->men);
  g_ptr_array_unref (self->woken);
  g_array_unref (self->woods);
  lu_country_unref (self->country);
  g_free (self);
}

static Man *
get_man (dBodyID body)
{
  return body != NULL ? dBodyGetData (body) : NULL;
}

static void
wake (LuRig *self, Man *man)
{
  if (man == NULL || man->woken)
    return;
  man->woken = TRUE;
  g_ptr_array_add (self->woken, man);
}

/* ODE's friction is a pyramid, which is Coulomb's cone along its first direction only. */
static void
face_the_slide (dContact *contact, const dReal *velocity)
{
  dAddScaledVectors3 (contact->fdir1, velocity, contact->geom.normal, 1,
                      -dCalcVectorDot3 (velocity, contact->geom.normal));
  if (dCalcVectorLength3 (contact->fdir1) > 1e-6)
    {
      dNormalize3 (contact->fdir1);
      contact->surface.mode |= dContactFDir1;
    }
}

static void
meet_bolt (LuRig *self, dContact *contact, const Man *man)
{
  const LuPhysics *physics = &self->physics;
  gboolean level = contact->geom.normal[2] > 0.999;

  if (!self->tumbling)
    self->shot.landing = (LuVec){ contact->geom.pos[0], contact->geom.pos[1] };
  self->tumbling = TRUE;
  self->grounded = self->grounded || level;
  if (self->shot.first_man == LU_RIG_NOBODY && man != NULL)
    self->shot.first_man = man->piece;
  else if (self->shot.first_man == LU_RIG_NOBODY)
    self->shot.way = MAX (self->shot.way, level ? LU_WAY_FLOOR : LU_WAY_FACE);

  if (man != NULL)
    contact->surface.bounce = physics->figure_bounce;
  else
    {
      contact->surface.bounce = level ? physics->floor_bounce : physics->obstacle_bounce;
      contact->surface.mu = level ? physics->floor_friction : physics->obstacle_friction;
      contact->surface.bounce_vel = level ? LU_LEAST_HOP / physics->floor_bounce : 0;
      face_the_slide (contact, dBodyGetLinearVel (self->bolt));
    }
}

static void
meet_man (const LuRig *self, dContact *contact, const Man *other)
{
  contact->surface.mu =
      other != NULL ? self->physics.obstacle_friction : self->physics.floor_friction;
  contact->surface.bounce = other != NULL ? self->physics.topple_bounce : 0;
  contact->surface.bounce_vel = STILL_SPEED;
}

/* @mover is the bolt or part of a man who is awake. */
static void
collide (LuRig *self, dGeomID mover, dGeomID other)
{
  dBodyID body = dGeomGetBody (mover);
  dBodyID other_body = dGeomGetBody (other);
  dContactGeom points[MOST_CONTACTS];
  Man *man = get_man (other_body);
  int n_points;

  /* Two men who are both awake each find the other. */
  if (body == other_body
      || (mover != self->ball && man != NULL && dBodyIsEnabled (other_body)
          && man->piece < get_man (body)->piece))
    return;

  n_points = dCollide (mover, other, MOST_CONTACTS, points, sizeof *points);
  for (int i = 0; i < n_points; i++)
    {
      dContact contact = { .surface.mode = dContactBounce | dContactApprox1, .geom = points[i] };

      if (mover == self->ball)
        meet_bolt (self, &contact, man);
      else
        meet_man (self, &contact, man);
      wake (self, man);
      dJointAttach (dJointCreateContact (self->world, self->contacts, &contact), body, other_body);
    }
}

typedef struct
{
  LuRig *rig;
  dGeomID mover;
} Search;

static void
on_near (void *data, dGeomID a, dGeomID b)
{
  const Search *search = data;

  if (a == search->mover || b == search->mover)
    collide (search->rig, search->mover, a == search->mover ? b : a);
}

static void
find_contacts (LuRig *self, dGeomID mover)
{
  collide (self, mover, self->floor);
  if (self->pace.all_pairs)
    dSpaceCollide (self->space, &(Search){ self, mover }, on_near);
  else
    dSpaceCollide2 (mover, (dGeomID) self->space, &(Search){ self, mover }, on_near);
}

/* Returns whether any is awake and not yet flat. A man who is struck in this step must stand on
 * something in it. */
static gboolean
find_contacts_of_men (LuRig *self)
{
  gboolean any = FALSE;

  for (guint i = 0; i < self->woken->len; i++)
    {
      const Man *man = self->woken->pdata[i];

      if (!dBodyIsEnabled (man->body) && dBodyGetNumJoints (man->body) == 0)
        continue;
      any = any || dBodyGetRotation (man->body)[10] > FLAT;
      for (guint part = 0; part < man->n_parts; part++)
        find_contacts (self, man->parts[part]);
    }
  return any;
}

static gboolean
is_in_wood (const LuRig *self, const dReal *position)
{
  LuVec at = { position[0], position[1] };

  LU_FOREACH (const Wood, wood, self->woods)
    if (lu_patch_contains (wood->patch, at)
        && position[2] - self->physics.bolt_width / 2
               < lu_ground_get_height (self->ground, at) + wood->height)
      return TRUE;
  return FALSE;
}

/* Gives the bolt its forces and contacts for a step, or puts it to sleep if it has done. */
static void
tend_bolt (LuRig *self, gboolean *in_own_wood)
{
  const dReal *at = dBodyGetPosition (self->bolt);
  const dReal *velocity = dBodyGetLinearVel (self->bolt);
  double speed = dCalcVectorLength3 (velocity);
  double drag = -self->physics.bolt_mass * self->physics.tumble_drag / 12 * speed;
  gboolean wooded = is_in_wood (self, at);

  self->shot.end = (LuVec){ at[0], at[1] };
  *in_own_wood = *in_own_wood && wooded;
  if ((wooded && !*in_own_wood) || (self->grounded && speed < LEAST_SPEED)
      || (self->end != LU_RIG_TO_REST
          && lu_grid_box_is_behind (&self->bounds, self->shot.end,
                                    (LuVec){ velocity[0], velocity[1] })))
    {
      dBodyDisable (self->bolt);
      return;
    }

  if (self->tumbling)
    {
      self->shot.hop = MAX (self->shot.hop, at[2]);
      dBodyAddForce (self->bolt, drag * velocity[0], drag * velocity[1], drag * velocity[2]);
    }
  self->grounded = FALSE;
  find_contacts (self, self->ball);
}

typedef struct
{
  dGeomID ball;
  const dReal *velocity;
  gboolean deep;
} Sounding;

static void
on_sounded (void *data, dGeomID a, dGeomID b)
{
  Sounding *sounding = data;
  dContactGeom point;

  if (dCollide (sounding->ball, a == sounding->ball ? b : a, 1, &point, sizeof point) > 0
      && point.depth > TOUCH_DEPTH && dCalcVectorDot3 (point.normal, sounding->velocity) < 0)
    sounding->deep = TRUE;
}

/* Whether the bolt would run into something, going straight on for @time. */
static gboolean
runs_deep (LuRig *self, double time)
{
  Sounding sounding = { self->sound, dBodyGetLinearVel (self->bolt) };
  dVector3 at;

  dAddScaledVectors3 (at, dBodyGetPosition (self->bolt), sounding.velocity, 1, time);
  dGeomSetPosition (self->sound, at[0], at[1], at[2]);
  on_sounded (&sounding, self->sound, self->floor);
  dSpaceCollide2 (self->sound, (dGeomID) self->space, &sounding, on_sounded);
  return sounding.deep;
}

/* Returns how long the step was. */
static double
take_step (LuRig *self)
{
  double step = self->pace.step;
  double clear = 0;

  if (self->pace.ends_at_blows && dBodyIsEnabled (self->bolt) && dBodyGetNumJoints (self->bolt) == 0
      && runs_deep (self, step))
    for (int i = 0; i < HALVINGS; i++)
      {
        double middle = (clear + step) / 2;

        *(runs_deep (self, middle) ? &step : &clear) = middle;
      }
  dWorldQuickStep (self->world, step);
  return step;
}

/* LW-18: he is over, or leans so that he would fall, or was touched before anyone fell. */
static void
count_down (LuRig *self)
{
  LU_FOREACH_PTR (Man, man, self->woken)
    {
      if (man->piece == self->shot.first_man || dBodyGetRotation (man->body)[10] < man->balance)
        self->shot.n_down++;
      stand_up (man);
    }
  g_ptr_array_set_size (self->woken, 0);
}

LuRigShot
lu_rig_fire (LuRig *self, LuBolt bolt, LuRigEnd end)
{
  double time = 0;

  self->end = end;
  self->shot = (LuRigShot){ LU_RIG_NOBODY };
  self->tumbling = self->grounded = FALSE;
  /* QuickStep shuffles its constraints. */
  dRandSetSeed (0);
  dBodySetPosition (self->bolt, bolt.at.x, bolt.at.y, bolt.z + self->physics.bolt_width / 2);
  dBodySetLinearVel (self->bolt, bolt.speed * bolt.direction.x, bolt.speed * bolt.direction.y,
                     bolt.climb);
  dBodySetForce (self->bolt, 0, 0, 0);
  dBodyEnable (self->bolt);

  while (time < MOST_SECONDS)
    {
      dJointGroupEmpty (self->contacts);
      if (dBodyIsEnabled (self->bolt))
        tend_bolt (self, &bolt.in_own_wood);
      if ((end == LU_RIG_TO_FIRST_MAN && self->shot.first_man != LU_RIG_NOBODY)
          || (!find_contacts_of_men (self) && !dBodyIsEnabled (self->bolt)))
        break;
      time += take_step (self);
    }
  count_down (self);
  return self->shot;
}
