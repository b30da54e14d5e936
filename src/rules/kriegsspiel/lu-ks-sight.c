/* KS-4: what each side or leader sees, as range and ground allow and as the umpire overrules. */

#include "rules/kriegsspiel/lu-ks.h"

#include "measure/lu-sight.h"

/* Inches above the ground, of an eye and of what it looks at. */
#define HEIGHT (2 * LU_YARD)

/* Whoever looks, with the bodies that he sees by. */
typedef struct
{
  LuSide side;
  const char *name;
  GPtrArray *eyes;
} Observer;

GHashTable *
ks_sightlines_new (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

/* Most bodies stand still from one minute to the next. */
static gboolean
is_clear (KsCase *self, LuVec a, LuVec b)
{
  gboolean swapped = a.x > b.x || (a.x == b.x && a.y > b.y);
  LuVec ends[] = { swapped ? b : a, swapped ? a : b };
  g_autoptr (GBytes) key = g_bytes_new (ends, sizeof ends);
  gpointer clear = NULL;

  if (!g_hash_table_lookup_extended (self->sightlines, key, NULL, &clear))
    {
      clear = GINT_TO_POINTER (
          lu_ground_can_see (lu_ground_get (self->table), (LuEye){ ends[0], HEIGHT },
                             (LuEye){ ends[1], HEIGHT }, self->numbers.wood_sight));
      g_hash_table_insert (self->sightlines, g_steal_pointer (&key), clear);
    }
  return clear != NULL;
}

static gboolean
sees_point (KsCase *self, const LuBody *eye, LuVec point)
{
  return is_clear (self, lu_body_centre (eye), point)
         || is_clear (self, lu_body_get_flank (eye, FALSE), point)
         || is_clear (self, lu_body_get_flank (eye, TRUE), point);
}

static gboolean
knows_place (const KsCase *self, LuSide side, const char *observer, const LuBody *body)
{
  const LuContact *known = lu_exercise_find_contact (self->exercise, side, observer, body->name);

  return known != NULL && lu_point_equal (known->at, body->at);
}

/* A body under cover gives itself away by marching or firing, and cannot hide from one who knows
 * where to look. */
static double
get_visibility (const KsCase *self, const LuBody *eye, const LuBody *body)
{
  LuVec at = lu_body_centre (body);
  gboolean stirs =
      body->target != NULL || (body->route != NULL && body->held_until <= self->exercise->now);

  if (body->target == NULL && body->kind != LU_KIND_GUN && body->strength <= self->numbers.post)
    return self->numbers.near_sight;
  if (stirs || knows_place (self, eye->side, NULL, body)
      || knows_place (self, eye->side, ks_get_observer (self, eye), body))
    return self->numbers.sight;
  return (ks_is_screened (self->table, at)
          || ks_find_patch (self->table, LU_FEATURE_TRENCH, at, LU_WORKS_REACH) != NULL)
             ? self->numbers.near_sight
             : self->numbers.sight;
}

gboolean
ks_sees (KsCase *self, const LuBody *eye, const LuBody *other)
{
  gboolean hostile = eye->side != other->side;
  double gap = lu_bodies_gap (eye, other);

  if (hostile && lu_exercise_is_withheld (self->exercise, other->name))
    return FALSE;
  if (gap <= self->numbers.meeting + LU_YARD
      || (eye->met == other->name && eye->met_at == self->exercise->now))
    return TRUE;
  return lu_within (gap, MAX (self->numbers.sight, self->numbers.near_sight))
         && lu_within (gap, hostile ? get_visibility (self, eye, other) : self->numbers.sight)
         && (sees_point (self, eye, lu_body_centre (other))
             || sees_point (self, other, lu_body_centre (eye)));
}

/* To one figure, or two if the first is a 1. Guns can be counted. */
static int
estimate (const LuBody *body)
{
  int step = 1;

  while (body->kind != LU_KIND_GUN && body->strength >= 20 * step)
    step *= 10;
  return (body->strength + step / 2) / step * step;
}

static LuContact
glimpse_body (const KsCase *self, const LuBody *body, LuSide side)
{
  LuContact contact = lu_contact_of_body (body, self->exercise->now);

  contact.side = side;
  contact.friendly = side == body->side;
  contact.strength = contact.friendly ? body->strength : estimate (body);
  return contact;
}

static LuContact
glimpse_trench (const KsCase *self, const LuFeature *trench, LuSide side)
{
  LuPoint first = g_array_index (trench->points, LuPoint, 0);
  LuPoint last = g_array_index (trench->points, LuPoint, trench->points->len - 1);

  return (LuContact){ trench->name,
                      NULL,
                      trench->points,
                      { (first.x + last.x) / 2, (first.y + last.y) / 2 },
                      trench->width,
                      side,
                      .time = self->exercise->now,
                      self->exercise->now };
}

static gboolean
looks_the_same (const LuContact *a, const LuContact *b)
{
  return lu_point_equal (a->at, b->at) && a->facing == b->facing && a->frontage == b->frontage
         && a->strength == b->strength && a->kind == b->kind && a->friendly == b->friendly
         && lu_points_equal (a->works, b->works);
}

static void
tell_of (KsCase *self, const LuContact *contact, LuTidingKind what)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_TIDING,
                             .tiding = { contact->name, NULL, contact->observer, contact->at, what,
                                         contact->side, self->exercise->now, contact->kind,
                                         contact->strength } });
}

/* An enemy who has only passed behind something for a minute or two is no news, nor is a trench
 * that was known before. */
static gboolean
is_news (const KsCase *self, const LuContact *contact)
{
  g_autoptr (GArray) known = ks_dup_knowledge (self->exercise, contact->side, contact->observer);

  LU_FOREACH (const LuContact, other, known)
    if (other->name == contact->name)
      return !contact->friendly && contact->works == NULL
             && self->exercise->now - other->time > self->numbers.move_minutes;
  return !contact->friendly;
}

static void
see (KsCase *self, const Observer *observer, LuContact contact, GArray *in_sight)
{
  const LuContact *known =
      lu_exercise_find_contact (self->exercise, observer->side, observer->name, contact.name);
  gboolean fresh = known == NULL || known->sight != LU_CONTACT_LIVE;

  contact.observer = observer->name;
  contact.since = fresh ? contact.since : known->since;
  g_array_append_val (in_sight, contact);
  if (fresh && is_news (self, &contact))
    tell_of (self, &contact, LU_TIDING_SIGHTED);
  if (fresh || !looks_the_same (known, &contact))
    ks_emit (self, &(LuEvent){ LU_EVENT_CONTACT, .contact = contact });
}

static gboolean
observes_body (KsCase *self, const Observer *observer, const LuBody *body)
{
  if (body->side == observer->side
      && (observer->name == NULL || g_ptr_array_find (observer->eyes, body, NULL)))
    return FALSE;
  LU_FOREACH_PTR (const LuBody, eye, observer->eyes)
    if (ks_sees (self, eye, body))
      return TRUE;
  return FALSE;
}

/* @held is whether one of his own bodies is in it. */
static gboolean
observes_trench (KsCase *self, const Observer *observer, const LuPatch *trench, gboolean *held)
{
  gboolean seen = FALSE;

  *held = FALSE;
  LU_FOREACH_PTR (const LuBody, eye, observer->eyes)
    {
      LuVec centre = lu_body_centre (eye);

      *held |= lu_patch_is_near (trench, centre, LU_WORKS_REACH);
      seen = seen
             || (lu_patch_is_near (trench, centre, self->numbers.near_sight)
                 && sees_point (self, eye, lu_patch_find_nearest (trench, centre)));
    }
  return *held || (seen && !lu_exercise_is_withheld (self->exercise, trench->feature->name));
}

static void
look_round (KsCase *self, LuSide side, const LuLeader *leader, GArray *in_sight)
{
  g_autoptr (GPtrArray) eyes = g_ptr_array_new ();
  Observer observer = { side, leader != NULL ? leader->name : NULL, eyes };
  gboolean held;

  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    if (leader != NULL ? ks_attends (self->exercise, leader, body) : body->side == side)
      g_ptr_array_add (eyes, (gpointer) body);
  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    if (observes_body (self, &observer, body))
      see (self, &observer, glimpse_body (self, body, side), in_sight);
  LU_FOREACH (const LuPatch, patch, lu_ground_get (self->table)->patches)
    if (patch->feature->kind == LU_FEATURE_TRENCH
        && observes_trench (self, &observer, patch, &held))
      {
        LuContact contact = glimpse_trench (self, patch->feature, side);

        contact.friendly = held;
        see (self, &observer, contact, in_sight);
      }
}

static gboolean
is_among (const LuContact *contact, GArray *contacts)
{
  LU_FOREACH (const LuContact, other, contacts)
    if (other->name == contact->name && other->side == contact->side
        && other->observer == contact->observer)
      return TRUE;
  return FALSE;
}

static gboolean
exists (const KsCase *self, const LuContact *contact)
{
  return contact->works != NULL ? lu_country_find (self->table->country, contact->name) != NULL
                                : lu_exercise_find_body (self->exercise, contact->name) != NULL;
}

void
ks_look (KsCase *self, int before)
{
  g_autoptr (GArray) in_sight = lu_array_new (LuContact);
  gboolean by_leader = self->numbers.knowledge != 0;

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (!by_leader || lu_exercise_get_commander (self->exercise, side) == NULL)
      look_round (self, side, NULL, in_sight);
  LU_FOREACH (const LuLeader, leader, self->exercise->leaders)
    if (by_leader)
      look_round (self, leader->side, leader, in_sight);

  for (guint i = 0; i < self->exercise->contacts->len; i++)
    {
      LuContact contact = g_array_index (self->exercise->contacts, LuContact, i);

      if (contact.sight != LU_CONTACT_LIVE || is_among (&contact, in_sight))
        continue;
      contact.sight = exists (self, &contact) ? LU_CONTACT_LOST : LU_CONTACT_GONE;
      contact.time = before;
      ks_emit (self, &(LuEvent){ LU_EVENT_CONTACT, .contact = contact });
    }
}

static gboolean
knows_as_much (const KsCase *self, const char *observer, const LuContact *contact)
{
  const LuContact *known =
      lu_exercise_find_contact (self->exercise, contact->side, observer, contact->name);

  return known != NULL
         && (known->sight == LU_CONTACT_LIVE || known->time > contact->time
             || (known->time == contact->time && looks_the_same (known, contact)));
}

/* @what is how it goes into the diary, if it is of the enemy. */
static void
hand_over (KsCase *self, LuContact contact, LuTidingKind what)
{
  const LuContact *known =
      lu_exercise_find_contact (self->exercise, contact.side, contact.observer, contact.name);
  gboolean is_new = known == NULL || !looks_the_same (known, &contact) || what == LU_TIDING_SIGHTED;

  if (knows_as_much (self, contact.observer, &contact) || knows_as_much (self, NULL, &contact))
    return;
  contact.sight = MAX (contact.sight, LU_CONTACT_LOST);
  contact.since = self->exercise->now;
  if (is_new && !contact.friendly && contact.sight != LU_CONTACT_GONE)
    tell_of (self, &contact, what);
  ks_emit (self, &(LuEvent){ LU_EVENT_CONTACT, .contact = contact });
}

void
ks_inform (KsCase *self, LuSide side, const char *observer, const LuContact *contact)
{
  LuContact told = *contact;

  told.side = side;
  told.observer = observer;
  hand_over (self, told, LU_TIDING_REPORTED);
}

void
ks_take_bearings (KsCase *self)
{
  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    {
      const LuPatch *patch =
          ks_find_patch (self->table, LU_FEATURE_TRENCH, lu_body_centre (body), LU_WORKS_REACH);
      LuContact trench =
          patch != NULL ? glimpse_trench (self, patch->feature, body->side) : (LuContact){ 0 };

      trench.friendly = TRUE;
      hand_over (self, glimpse_body (self, body, body->side), LU_TIDING_SIGHTED);
      if (patch != NULL)
        hand_over (self, trench, LU_TIDING_SIGHTED);
    }
}

static const LuFeature *
find_trench (const KsCase *self, const LuTerm *term)
{
  const LuFeature *feature =
      term->name != NULL ? lu_country_find (self->table->country, term->name) : NULL;

  return feature != NULL && feature->kind == LU_FEATURE_TRENCH
                 && lu_exercise_find_body (self->exercise, term->name) == NULL
             ? feature
             : NULL;
}

/* Each body and trench that the order names, as it looks to its enemy. A trench belongs to neither
 * side, and is listed for both. */
static GArray *
list_named (KsCase *self, GError **error)
{
  g_autoptr (GArray) contacts = lu_array_new (LuContact);

  LU_FOREACH (const LuTerm, term, self->order->who)
    {
      const LuFeature *trench = find_trench (self, term);
      g_autoptr (GArray) terms = g_array_append_vals (lu_array_new (LuTerm), term, 1);
      g_autoptr (GArray) bodies =
          trench == NULL ? ks_pick (self, terms, error) : lu_array_new (LuBody);

      if (bodies == NULL)
        return NULL;
      LU_FOREACH (const LuBody, body, bodies)
        g_array_append_vals (
            contacts, (LuContact[]){ glimpse_body (self, body, lu_side_other (body->side)) }, 1);
      for (LuSide side = 0; trench != NULL && side < LU_N_SIDES; side++)
        g_array_append_vals (contacts, (LuContact[]){ glimpse_trench (self, trench, side) }, 1);
    }
  return g_steal_pointer (&contacts);
}

static void
veil (KsCase *self, const char *name, gboolean withheld)
{
  if (lu_exercise_is_withheld (self->exercise, name) != withheld)
    ks_emit (self, &(LuEvent){ LU_EVENT_VEIL, .text = name, .yes = withheld });
}

gboolean
ks_judge_reveal (KsCase *self, GError **error)
{
  const LuLeader *leader =
      self->order->other != NULL ? ks_find_leader (self, self->order->other, error) : NULL;
  g_autoptr (GArray) contacts =
      leader != NULL || self->order->other == NULL ? list_named (self, error) : NULL;

  if (contacts == NULL)
    return FALSE;
  LU_FOREACH (LuContact, contact, contacts)
    {
      if (leader != NULL && contact->side != leader->side && contact->works != NULL)
        continue;
      if (leader != NULL && contact->side != leader->side)
        *contact = glimpse_body (self, lu_exercise_find_body (self->exercise, contact->name),
                                 leader->side);
      if (leader == NULL)
        veil (self, contact->name, FALSE);
      contact->observer = leader != NULL && self->numbers.knowledge != 0 ? leader->name : NULL;
      hand_over (self, *contact, LU_TIDING_SIGHTED);
    }
  return TRUE;
}

/* A sighting of this very minute was only proposed, and is taken back. */
gboolean
ks_judge_withhold (KsCase *self, GError **error)
{
  g_autoptr (GArray) contacts = list_named (self, error);

  if (contacts == NULL)
    return FALSE;
  LU_FOREACH (const LuContact, contact, contacts)
    {
      veil (self, contact->name, !self->order->remove);
      if (!self->order->remove)
        ks_emit (self,
                 &(LuEvent){ LU_EVENT_RETRACTION, .text = contact->name, .side = contact->side });
    }
  return TRUE;
}
