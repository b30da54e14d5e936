#include "rules/kriegsspiel/lu-ks.h"

#include "base/lu-text.h"
#include "measure/lu-sight.h"

static gboolean
is_play (LuOrderType type)
{
  return type == LU_ORDER_END || type == LU_ORDER_MOVE
         || (type >= LU_ORDER_MARCH && type <= LU_ORDER_BAYONET);
}

gboolean
ks_case_hear (LuHearing *hearing, KsJudgeFunc judge, GError **error)
{
  g_autoptr (GHashTable) sightlines = ks_sightlines_new ();
  KsCase self = { hearing,
                  hearing->order,
                  hearing->table,
                  lu_exercise_own (&hearing->ruling->after->exercise),
                  ks_read_numbers (hearing->table),
                  sightlines };

  if (self.table->result != LU_RESULT_NONE && is_play (self.order->kind->type))
    ks_fault (&self, KS_FAULT_OVER, NULL);
  if (!judge (&self, error))
    return FALSE;
  if (self.table->move > 0)
    ks_look (&self, self.exercise->now);
  return TRUE;
}

static gboolean
supersedes (const LuEvent *event, const LuEvent *earlier)
{
  const LuContact *a = &event->contact;
  const LuContact *b = &earlier->contact;

  if (event->type != earlier->type)
    return FALSE;
  if (event->type == LU_EVENT_CONTACT)
    return a->name == b->name && a->side == b->side && a->observer == b->observer
           && a->since == b->since;
  return event->text == earlier->text
         && (event->type == LU_EVENT_TIME || event->type == LU_EVENT_STATION
             || event->type == LU_EVENT_UNDER_FIRE || event->type == LU_EVENT_TARGET);
}

/* The later takes the earlier's place, so things come to be known in the same order in a replay. */
void
ks_emit (KsCase *self, const LuEvent *event)
{
  GArray *events = self->hearing->ruling->events;
  guint last = events->len;

  lu_hearing_emit (self->hearing, event);
  for (guint i = last; events->len > last && i-- > 0;)
    {
      LuEvent *earlier = &g_array_index (events, LuEvent, i);
      LuEvent old = *earlier;

      if (earlier->type == LU_EVENT_TURN)
        return;
      if (!supersedes (event, earlier))
        continue;
      if (event->type == LU_EVENT_CONTACT)
        {
          *earlier = g_array_index (events, LuEvent, last);
          g_array_index (events, LuEvent, last) = old;
        }
      g_array_remove_index (events, event->type == LU_EVENT_CONTACT ? last : i);
    }
}

void
ks_fault (KsCase *self, KsFault kind, const LuFault *facts)
{
  lu_hearing_fault (self->hearing, kind, NULL, facts);
}

void
ks_station (KsCase *self, const LuBody *body)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_STATION, .text = body->name, body->at, body->facing,
                             .body.leg = body->leg });
}

const char *
ks_get_observer (const KsCase *self, const LuBody *body)
{
  return self->numbers.knowledge != 0 ? lu_exercise_get_handler (self->exercise, body) : NULL;
}

void
ks_tell (KsCase *self, const LuBody *body, LuTidingKind what, int lost, const char *enemy)
{
  ks_emit (self,
           &(LuEvent){ LU_EVENT_TIDING,
                       .tiding = { body->name, enemy, ks_get_observer (self, body), body->at, what,
                                   body->side, self->exercise->now, body->kind, lost } });
}

gboolean
ks_require_commenced (const KsCase *self, GError **error)
{
  return self->table->move > 0
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The exercise has not commenced"));
}

static void
add_once (GArray *bodies, const LuBody *body)
{
  LuBody copy = *body;

  LU_FOREACH (const LuBody, other, bodies)
    if (other->name == body->name)
      return;
  copy.route = NULL;
  g_array_append_val (bodies, copy);
}

static gboolean
add_term (const KsCase *self, GArray *bodies, const LuTerm *term, GError **error)
{
  const LuBody *named = lu_exercise_find_body (self->exercise, term->name);
  const LuLeader *leader = lu_exercise_find_leader (self->exercise, term->name);

  if (term->name == NULL || (term->count > 0 && self->order->kind->type != LU_ORDER_LOSE))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("Bodies go by their names here; to part one, use “exchange” or “detach”"));
  if (named == NULL && leader == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("There is no body or leader called “%s”"), term->name);

  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    if (named != NULL ? body == named
                      : lu_exercise_serves (self->exercise,
                                            lu_exercise_get_handler (self->exercise, body), leader))
      add_once (bodies, body);
  return bodies->len > 0
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s has no troops"), term->name);
}

GArray *
ks_pick (const KsCase *self, GArray *terms, GError **error)
{
  g_autoptr (GArray) bodies = lu_array_new (LuBody);
  gboolean one_side = TRUE;

  if (terms->len > LU_MOST_BODIES)
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("An exercise can have at most %d bodies"),
                    LU_MOST_BODIES);
      return NULL;
    }
  LU_FOREACH (const LuTerm, term, terms)
    if (!add_term (self, bodies, term, error))
      return NULL;
  LU_FOREACH (const LuBody, body, bodies)
    one_side &= body->side == ks_first (bodies)->side;
  if (bodies->len > 0 && one_side)
    return g_steal_pointer (&bodies);
  lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("Name one or more bodies, all of one side"));
  return NULL;
}

gboolean
ks_pick_parties (const KsCase *self, GArray **own, GArray **enemy, GError **error)
{
  *own = ks_pick (self, self->order->who, error);
  *enemy = *own != NULL ? ks_pick (self, self->order->against, error) : NULL;
  return *enemy != NULL
         && (ks_first (*own)->side != ks_first (*enemy)->side
             || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s and %s are of the same side"),
                         ks_first (*own)->name, ks_first (*enemy)->name));
}

const LuLeader *
ks_find_leader (const KsCase *self, const char *name, GError **error)
{
  const LuLeader *leader = lu_exercise_find_leader (self->exercise, name);

  if (leader == NULL)
    lu_set_error (error, LU_ERROR_NAME, _ ("There is no leader called “%s”"), name);
  return leader;
}

gboolean
ks_check_name (const KsCase *self, const char *name, GError **error)
{
  return (lu_exercise_find_body (self->exercise, name) == NULL
          && lu_exercise_find_leader (self->exercise, name) == NULL
          && lu_word_find (lu_side_words, name) < 0)
         || LU_FAIL (error, LU_ERROR_NAME, _ ("The name “%s” is taken"), name);
}

gboolean
ks_locate (KsCase *self, const LuWhere *where, LuPoint *point, GError **error)
{
  return lu_hearing_locate (self->hearing, where, point, error)
         && (lu_ground_is_on_field (lu_ground_get (self->table), lu_vec_from_point (*point))
             || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("That place is off the map")));
}

LuVec
ks_get_middle (GArray *bodies)
{
  LuVec middle = { 0, 0 };

  LU_FOREACH (const LuBody, body, bodies)
    middle = lu_vec_step (middle, lu_body_centre (body), 1.0 / bodies->len);
  return middle;
}

const LuBody *
ks_find_nearest (GArray *bodies, const LuBody *body)
{
  const LuBody *nearest = ks_first (bodies);

  LU_FOREACH (const LuBody, other, bodies)
    nearest = lu_bodies_gap (body, other) < lu_bodies_gap (body, nearest) ? other : nearest;
  return nearest;
}

const LuPatch *
ks_find_patch (const LuTable *table, LuFeatureKind kind, LuVec point, double reach)
{
  LU_FOREACH (const LuPatch, patch, lu_ground_get (table)->patches)
    if (patch->feature->kind == kind && lu_patch_is_near (patch, point, reach))
      return patch;
  return NULL;
}

gboolean
ks_is_screened (const LuTable *table, LuVec point)
{
  return ks_find_patch (table, LU_FEATURE_WOOD, point, 0) != NULL
         || ks_find_patch (table, LU_FEATURE_VILLAGE, point, 0) != NULL;
}
