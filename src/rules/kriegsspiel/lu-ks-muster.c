/* Preparing the exercise (KS-1, KS-2), and what the umpire may change in a body at any time. */

#include "rules/kriegsspiel/lu-ks.h"

#include "base/lu-text.h"

/* Inches. */
#define LEAST_FRONTAGE (10 * LU_YARD)

/* Bodies that are given no place stand in rows of so many along their side's edge. */
#define ROW 7

#define MOST_LEADERS 200

gboolean
ks_judge_idea (KsCase *self, GError **error)
{
  const char *text = self->order->text;

  ks_emit (self, &(LuEvent){ LU_EVENT_IDEA, .text = g_intern_string (text),
                             .idea = self->order->subject });
  return TRUE;
}

static gboolean
is_on_map (const LuTable *table, LuPoint point)
{
  return point.x <= table->country->width && point.y <= table->country->depth;
}

/* Where it stands, and what is left of its route. */
static gboolean
keeps_to_map (const LuTable *table, const LuBody *body)
{
  for (guint i = body->leg; body->route != NULL && i < body->route->len; i++)
    if (!is_on_map (table, g_array_index (body->route, LuPoint, i)))
      return FALSE;
  return is_on_map (table, body->at);
}

/* @sentence has a {bodies}. */
static void
note_bodies (KsCase *self, GPtrArray *names, const char *sentence)
{
  g_autofree char *list = lu_text_join (names);
  g_autofree char *note = lu_text_fill (sentence, "bodies", list, NULL);

  if (names->len > 0)
    lu_hearing_note (self->hearing, "%s", note);
}

/* Nobody is moved, for the size may be the mistake. */
gboolean
ks_judge_floor (KsCase *self, GError **error)
{
  g_autoptr (GPtrArray) stranded = g_ptr_array_new ();
  g_autoptr (GPtrArray) straying = g_ptr_array_new ();

  if (!lu_judge_floor (self->hearing, error))
    return FALSE;
  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    if (!keeps_to_map (self->table, body))
      g_ptr_array_add (is_on_map (self->table, body->at) ? straying : stranded,
                       (gpointer) body->name);
  note_bodies (self, stranded,
               ngettext ("{bodies} now stands beyond the edge of the map.",
                         "{bodies} now stand beyond the edge of the map.", stranded->len));
  note_bodies (self, straying,
               ngettext ("The route of {bodies} now leads off the map.",
                         "The routes of {bodies} now lead off the map.", straying->len));
  return TRUE;
}

gboolean
ks_judge_map (KsCase *self, GError **error)
{
  return lu_hearing_emit_checked (
      self->hearing, &(LuEvent){ LU_EVENT_MAP, .file = g_intern_string (self->order->name) },
      error);
}

static const LuLeader *
find_own_leader (const KsCase *self, const char *name, LuSide side, GError **error)
{
  const LuLeader *leader = ks_find_leader (self, name, error);

  if (leader == NULL || leader->side == side)
    return leader;
  lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("%s is of the other side"), leader->name);
  return NULL;
}

/* @known is he as he was, or NULL. The first of a side is its commander. */
static gboolean
choose_superior (const KsCase *self, LuLeader *leader, const LuLeader *known, GError **error)
{
  const LuLeader *superior = self->order->other != NULL
                                 ? find_own_leader (self, self->order->other, leader->side, error)
                                 : lu_exercise_get_commander (self->exercise, leader->side);

  if (self->order->other == NULL && (known != NULL || superior == NULL))
    return TRUE;
  if (superior == NULL)
    return FALSE;
  if (known != NULL && lu_exercise_serves (self->exercise, superior->name, known))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s cannot be under one who is under him"),
                    known->name);
  leader->superior = superior->name;
  return TRUE;
}

static gboolean
choose_escort (const KsCase *self, LuLeader *leader, GError **error)
{
  GArray *with = self->order->with;
  g_autoptr (GArray) bodies = with != NULL && with->len > 0 ? ks_pick (self, with, error) : NULL;

  if (with == NULL)
    return TRUE;
  leader->escort = bodies != NULL ? ks_first (bodies)->name : NULL;
  if (bodies != NULL && ks_first (bodies)->side != leader->side)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s is of the other side"), leader->escort);
  return bodies != NULL || with->len == 0;
}

gboolean
ks_judge_leader (KsCase *self, GError **error)
{
  const LuOrder *order = self->order;
  const LuLeader *known = lu_exercise_find_leader (self->exercise, order->name);
  LuLeader leader =
      known != NULL ? *known : (LuLeader){ g_intern_string (order->name), .side = order->side };

  if (known == NULL && self->exercise->leaders->len >= MOST_LEADERS)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("An exercise can have at most %d leaders"),
                    MOST_LEADERS);
  if (((known == NULL || (int) known->side != order->side)
       && !ks_check_name (self, order->name, error))
      || !choose_superior (self, &leader, known, error) || !choose_escort (self, &leader, error))
    return FALSE;
  ks_emit (self, &(LuEvent){ LU_EVENT_LEADER, .leader = leader });
  return TRUE;
}

gboolean
ks_judge_relieve (KsCase *self, GError **error)
{
  const LuLeader *leader = ks_find_leader (self, self->order->name, error);
  int heirs = 0;

  if (leader == NULL)
    return FALSE;
  LU_FOREACH (const LuLeader, other, self->exercise->leaders)
    heirs += other->superior == leader->name;
  if (leader->superior == NULL && heirs > 1)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("A detachment has one commander: first put the other leaders under the one "
                       "who is to succeed %s"),
                    leader->name);
  ks_emit (self, &(LuEvent){ LU_EVENT_RELIEF, .text = leader->name });
  return TRUE;
}

/* What @changes leaves at zero stays as it is, but for the saddle. */
static void
refit (KsCase *self, const LuBody *body, LuBody changes)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_REFIT, .text = body->name, .body = changes });
}

gboolean
ks_judge_command (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);
  const LuLeader *leader =
      bodies != NULL ? find_own_leader (self, self->order->name, ks_first (bodies)->side, error)
                     : NULL;

  if (leader == NULL)
    return FALSE;
  LU_FOREACH (const LuBody, body, bodies)
    refit (self, body, (LuBody){ .leader = leader->name, .dismounted = body->dismounted });
  return TRUE;
}

static LuLength
choose_frontage (const KsNumbers *numbers, const LuBody *body)
{
  const double fronts[] = { numbers->infantry_front / 100, numbers->cavalry_front / 100,
                            numbers->gun_front };

  return lu_length_from_inches (
      CLAMP (round (fronts[body->kind] * body->strength / LU_YARD) * LU_YARD, LEAST_FRONTAGE,
             lu_inches (LU_LENGTH_MAX)));
}

/* Less than half a company is a platoon, or a post. */
static int
count_tenths (const KsNumbers *numbers, const LuBody *body)
{
  const double sizes[] = { numbers->company, numbers->squadron, numbers->battery };
  double units = body->strength / sizes[body->kind];

  if (body->kind != LU_KIND_GUN && body->strength <= numbers->post)
    return 0;
  return units < 0.6 && body->kind == LU_KIND_INFANTRY ? LU_TENTHS / 2
                                                       : LU_TENTHS * (int) MAX (lround (units), 1);
}

static LuPoint
find_billet (const KsCase *self, LuSide side)
{
  LuVec size = lu_country_size (self->table->country);
  int count = 0;
  int row;
  double depth;

  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    count += body->side == side;
  row = count / ROW % ROW;
  depth = size.y * (1 + row) / (2 * ROW + 2);
  return lu_point_from_vec (lu_ground_step_out (
      lu_ground_get (self->table), (LuVec){ size.x * (1 + (count + ROW / 2) % ROW) / (ROW + 1),
                                            side == LU_SIDE_RED ? depth : size.y - depth }));
}

static gboolean
place (KsCase *self, LuBody *body, GError **error)
{
  const LuOrder *order = self->order;
  LuPoint front;

  body->at = find_billet (self, body->side);
  body->facing = lu_side_forward (body->side);
  if (order->from.given || order->to.given)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("A body stands “at” one point, and has a frontage"));
  if ((order->at.given && !ks_locate (self, &order->at, &body->at, error))
      || (order->facing.given && !lu_hearing_locate (self->hearing, &order->facing, &front, error)))
    return FALSE;
  if (order->facing.given)
    body->facing = lu_heading_from_vec (lu_vec_from_point (lu_point_sub (front, body->at)));
  return TRUE;
}

/* "muster", and "put" with a count. */
gboolean
ks_judge_muster (KsCase *self, GError **error)
{
  const LuOrder *order = self->order;
  const LuLeader *leader =
      order->other != NULL ? find_own_leader (self, order->other, order->side, error) : NULL;
  LuBody body = { g_intern_string (order->name), leader != NULL ? leader->name : NULL, order->side,
                  order->arm, MAX (order->count, 0) };

  if ((order->other != NULL && leader == NULL) || !ks_check_name (self, order->name, error)
      || !place (self, &body, error))
    return FALSE;
  if (self->exercise->bodies->len >= LU_MOST_BODIES)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("An exercise can have at most %d bodies"),
                    LU_MOST_BODIES);
  if (order->units > body.strength)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s is too weak to make so many pieces"),
                    body.name);

  body.tenths = order->units != LU_NOT_GIVEN ? LU_TENTHS * order->units
                                             : count_tenths (&self->numbers, &body);
  body.frontage =
      order->width != LU_NOT_GIVEN ? order->width : choose_frontage (&self->numbers, &body);
  return lu_hearing_emit_checked (self->hearing, &(LuEvent){ LU_EVENT_MUSTER, .body = body },
                                  error);
}

/* Two bodies that had gone by one name would be one in what the enemy knows. */
static gboolean
check_new_name (const KsCase *self, GArray *bodies, const char *name, GError **error)
{
  if (bodies->len > 1)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Only one body can be given a name"));
  if (lu_names_equal (name, ks_first (bodies)->name))
    return TRUE;
  LU_FOREACH (const LuContact, contact, self->exercise->contacts)
    if (lu_names_equal (contact->name, name))
      return LU_FAIL (error, LU_ERROR_NAME, _ ("The name “%s” is taken"), name);
  return ks_check_name (self, name, error);
}

gboolean
ks_judge_refit (KsCase *self, GError **error)
{
  const LuOrder *order = self->order;
  g_autoptr (GArray) bodies = ks_pick (self, order->who, error);
  gboolean resizes = order->width != LU_NOT_GIVEN || order->count != LU_NOT_GIVEN;

  if (bodies == NULL
      || (order->other != NULL && !check_new_name (self, bodies, order->other, error)))
    return FALSE;
  if (order->width == 0 || (!resizes && order->other == NULL))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("A body needs a strength and a frontage of more than zero"));
  LU_FOREACH (const LuBody, body, bodies)
    {
      if (resizes)
        refit (self, body,
               (LuBody){ .strength = MAX (order->count, 0),
                         .frontage = MAX (order->width, 0),
                         .dismounted = body->dismounted });
      if (order->other != NULL)
        refit (self, body,
               (LuBody){ g_intern_string (order->other), .dismounted = body->dismounted });
    }
  return TRUE;
}

/* "mount" and "dismount". */
gboolean
ks_judge_saddle (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);
  gboolean dismounts = self->order->kind->type == LU_ORDER_DISMOUNT;

  if (bodies == NULL)
    return FALSE;
  LU_FOREACH (const LuBody, body, bodies)
    {
      if (body->kind != LU_KIND_CAVALRY)
        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s is not cavalry"), body->name);
      refit (self, body, (LuBody){ .dismounted = dismounts });
      if (!dismounts)
        ks_cease (self, body);
    }
  return TRUE;
}

gboolean
ks_judge_lose (KsCase *self, GError **error)
{
  LU_FOREACH (const LuTerm, term, self->order->who)
    {
      const LuBody *body = lu_exercise_find_body (self->exercise, term->name);

      if (body == NULL)
        return LU_FAIL (error, LU_ERROR_NAME,
                        _ ("Name the body that loses them, as in “lose 40 of picket”"));
      if (term->count > body->strength)
        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s is only %d strong"), body->name,
                        body->strength);
      ks_tell (self, body, LU_TIDING_LOSS, term->count > 0 ? term->count : body->strength, NULL);
    }
  return TRUE;
}
