/* An attack on the map: gathering its terms, and carrying out the ruling. */

#include "rules/kriegsspiel/lu-ks.h"

#include "base/lu-text.h"

/* The cosine of the angle from a body's front past which an attack on it is in flank. */
#define FLANK 0.5

/* Inches. */
#define DEFILE_REACH (60 * LU_YARD)
#define COMMANDING_HEIGHT (3 * LU_YARD)

/* Minutes of fire by which one side must have had the better of it (KS-10). */
#define TELLING_FIRE 5

typedef struct
{
  GArray *attackers, *defenders; /* LuBody */
  const LuBody *chief;           /* the strongest of the defenders */
} Parties;

gboolean
ks_is_at_grips (const LuTable *table, const LuBody *body, const LuBody *enemy)
{
  return lu_within (lu_bodies_gap (body, enemy), ks_read_numbers (table).assault_range);
}

/* Guns count for no men in the odds. */
static int
get_men (const LuBody *body)
{
  return body->kind != LU_KIND_GUN ? body->strength : 0;
}

static int
count_men (GArray *bodies, gboolean only_fresh)
{
  int men = 0;

  LU_FOREACH (const LuBody, body, bodies)
    men += !only_fresh || body->shelled + body->shot_at == 0 ? get_men (body) : 0;
  return men;
}

static const LuBody *
find_chief (GArray *bodies)
{
  const LuBody *chief = ks_first (bodies);

  g_assert (chief != NULL);
  LU_FOREACH (const LuBody, body, bodies)
    chief = get_men (body) > get_men (chief) ? body : chief;
  return chief;
}

static const char *
join_names (GArray *bodies)
{
  g_autoptr (GString) names = g_string_new (NULL);

  LU_FOREACH (const LuBody, body, bodies)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", body->name);
  return g_intern_string (names->str);
}

static double
get_rise (const KsCase *self, const Parties *parties)
{
  const LuGround *ground = lu_ground_get (self->table);

  return lu_ground_get_height (ground, lu_body_centre (parties->chief))
         - lu_ground_get_height (ground, lu_body_centre (find_chief (parties->attackers)));
}

/* Troops on the march, or in the saddle, are in no position. */
static LuPosition
find_position (const KsCase *self, const Parties *parties, gboolean advancing)
{
  LuVec at = lu_body_centre (parties->chief);

  if (advancing || lu_body_is_mounted (parties->chief))
    return LU_POSITION_OPEN;
  if (ks_find_patch (self->table, LU_FEATURE_TRENCH, at, LU_WORKS_REACH) != NULL)
    return LU_POSITION_ENTRENCHED;
  if (ks_find_patch (self->table, LU_FEATURE_BRIDGE, at, DEFILE_REACH) != NULL)
    return LU_POSITION_DEFILE;
  return ks_is_screened (self->table, at)
                 || ks_find_patch (self->table, LU_FEATURE_WALL, at, LU_WORKS_REACH) != NULL
                 || get_rise (self, parties) >= COMMANDING_HEIGHT
             ? LU_POSITION_POSTED
             : LU_POSITION_OPEN;
}

static gboolean
is_in_flank (const LuBody *body, const LuBody *enemy)
{
  LuVec way =
      lu_vec_sub (lu_body_centre (body), lu_body_find_nearest (enemy, lu_body_centre (body)));

  return lu_vec_dot (way, lu_vec_from_heading (enemy->facing)) < FLANK * lu_vec_length (way);
}

/* A body turns a flank if the nearest enemy does not face it; a mere patrol turns none. */
static gboolean
turns_flank (const KsCase *self, GArray *bodies, GArray *enemies)
{
  LU_FOREACH (const LuBody, body, bodies)
    {
      const LuBody *nearest = ks_find_nearest (enemies, body);

      if (get_men (body) > MIN (self->numbers.post, get_men (nearest))
          && is_in_flank (body, nearest))
        return TRUE;
    }
  return FALSE;
}

static LuFavour
favour (double lead, double enough)
{
  return lead >= enough    ? LU_FAVOUR_ATTACKER
         : lead <= -enough ? LU_FAVOUR_DEFENDER
                           : LU_FAVOUR_NEITHER;
}

/* How the fight was conducted is not on the map. */
static void
gather_points (const KsCase *self, const Parties *parties, LuFinding *finding)
{
  const LuBody *leading = find_chief (parties->attackers);

  finding->points[0] = favour (parties->chief->shelled + parties->chief->shot_at - leading->shelled
                                   - leading->shot_at,
                               TELLING_FIRE);
  finding->points[1] =
      favour (count_men (parties->attackers, TRUE) - count_men (parties->defenders, TRUE),
              self->numbers.post);
  finding->points[3] =
      favour (finding->outflanked - turns_flank (self, parties->defenders, parties->attackers), 1);
  finding->points[4] = finding->position != LU_POSITION_OPEN
                           ? LU_FAVOUR_DEFENDER
                           : favour (-get_rise (self, parties), COMMANDING_HEIGHT);
}

static LuFinding
gather (const KsCase *self, const Parties *parties)
{
  const LuBody *real = lu_exercise_find_body (self->exercise, parties->chief->name);
  gboolean advancing =
      (real->route != NULL && real->held_until <= self->exercise->now)
      || (real->met != NULL && self->exercise->now - real->met_at < self->numbers.move_minutes);
  LuFinding finding = { NULL,
                        join_names (parties->attackers),
                        join_names (parties->defenders),
                        lu_point_from_vec (ks_get_middle (parties->defenders)),
                        ks_first (parties->attackers)->side,
                        self->exercise->now,
                        count_men (parties->attackers, FALSE),
                        count_men (parties->defenders, FALSE),
                        find_position (self, parties, advancing),
                        parties->chief->shelled,
                        TRUE,
                        turns_flank (self, parties->attackers, parties->defenders),
                        advancing,
                        TRUE,
                        TRUE,
                        !ks_is_screened (self->table,
                                         lu_body_centre (find_chief (parties->attackers))) };

  LU_FOREACH (const LuBody, body, parties->attackers)
    finding.mounted &= body->kind == LU_KIND_GUN || lu_body_is_mounted (body);
  if (self->order->kind->type == LU_ORDER_BAYONET)
    gather_points (self, parties, &finding);
  return finding;
}

/* Takes those of the umpire's settings that lie from @first up to @end among @terms. */
static gboolean
overrule (const KsCase *self,
          LuFinding *finding,
          const LuNumberSpec *terms,
          gsize first,
          gsize end,
          GError **error)
{
  for (guint i = 0; self->order->settings != NULL && i < self->order->settings->len; i++)
    {
      LuSetting setting = g_array_index (self->order->settings, LuSetting, i);
      const LuNumberSpec *term = lu_number_spec_find (terms, setting.name);
      double value = 0;

      if (term == NULL)
        return LU_FAIL (error, LU_ERROR_NAME, _ ("“%s” has no term called “%s”"),
                        self->order->kind->verb, setting.name);
      if (!(term->choices != NULL
                ? lu_number_spec_choose (term, setting.value, &value, error)
                : lu_read_number (setting.value, term->kind, LU_UNIT_INCH, &value, error)
                      && lu_number_spec_check (term, value, error)))
        return FALSE;
      if (term->offset >= first && term->offset < end)
        G_STRUCT_MEMBER (int, finding, term->offset) = (int) value;
    }
  return TRUE;
}

#define AT(member) G_STRUCT_OFFSET (LuFinding, member)

/* Each step follows from what the umpire has made of the one before. */
static gboolean
rule (const KsCase *self, LuFinding *finding, GError **error)
{
  gboolean bayonet = self->order->kind->type == LU_ORDER_BAYONET;
  const LuNumberSpec *terms = bayonet ? lu_bayonet_terms : lu_assault_terms;

  if (!overrule (self, finding, terms, 0, AT (success), error))
    return FALSE;
  (bayonet ? ks_decide_bayonet : ks_decide_assault) (finding);
  overrule (self, finding, terms, AT (success), AT (attacker_loss), NULL);
  ks_propose_losses (finding);
  overrule (self, finding, terms, AT (attacker_loss), AT (pursuit), NULL);
  ks_propose_pursuit (finding, &self->numbers);
  overrule (self, finding, terms, AT (pursuit), sizeof *finding, NULL);
  finding->pursuit = finding->success ? finding->pursuit : 0;
  return TRUE;
}

static void
check_attackers (KsCase *self, const Parties *parties)
{
  LU_FOREACH (const LuBody, body, parties->attackers)
    {
      double gap = lu_bodies_gap (body, ks_find_nearest (parties->defenders, body));

      if (body->held_until > self->exercise->now)
        ks_fault (self, KS_FAULT_HELD, &(LuFault){ .piece = body->name });
      if (!lu_within (gap, self->numbers.assault_range))
        ks_fault (self, KS_FAULT_FAR_ATTACK,
                  &(LuFault){ .piece = body->name,
                              .measured = lu_length_from_inches (gap),
                              .limit = lu_length_from_inches (self->numbers.assault_range) });
    }
}

/* In proportion to their men, and to the last man of @loss. */
static void
share_loss (KsCase *self, GArray *bodies, LuTidingKind what, int loss)
{
  int men = count_men (bodies, FALSE);

  LU_FOREACH (const LuBody, body, bodies)
    {
      int own = men > 0 ? (int) (((gint64) loss * get_men (body) + men / 2) / men) : 0;

      ks_tell (self, body, what, own, NULL);
      loss -= own;
      men -= get_men (body);
    }
}

/* Along the string, so that nobody crosses water, and by at most @most. It still faces as it did.
 */
static void
shift (KsCase *self, LuBody body, LuVec to, double most)
{
  const LuGround *ground = lu_ground_get (self->table);
  g_autoptr (GArray) path = lu_array_new (LuVec);
  LuVec at = lu_body_centre (&body);

  if (lu_exercise_find_body (self->exercise, body.name) == NULL)
    return;
  lu_string_measure (ground, at, lu_ground_step_out (ground, to), path);
  LU_FOREACH (const LuVec, bend, path)
    {
      double length = fmin (lu_vec_distance (at, *bend), most);

      at = lu_vec_step (at, lu_vec_unit (lu_vec_sub (*bend, at)), length);
      most -= length;
    }
  body.at = lu_point_from_vec (at);
  body.leg = 0;
  ks_cease (self, &body);
  ks_station (self, &body);
}

static void
fall_back (KsCase *self, GArray *beaten, GArray *victors)
{
  LuVec away = lu_vec_unit (lu_vec_sub (ks_get_middle (beaten), ks_get_middle (victors)));

  LU_FOREACH (const LuBody, body, beaten)
    shift (self, *body, lu_vec_step (lu_body_centre (body), away, self->numbers.retirement),
           self->numbers.retirement);
}

static void
occupy (KsCase *self, const Parties *parties)
{
  LU_FOREACH (const LuBody, body, parties->attackers)
    if (body->kind != LU_KIND_GUN)
      shift (
          self, *body,
          lu_body_find_nearest (ks_find_nearest (parties->defenders, body), lu_body_centre (body)),
          HUGE_VAL);
}

static void
hold (KsCase *self, GArray *victors, int minutes)
{
  LU_FOREACH (const LuBody, body, victors)
    if (minutes > 0 && lu_exercise_find_body (self->exercise, body->name) != NULL)
      ks_emit (self, &(LuEvent){ LU_EVENT_DELAY, .text = body->name,
                                 .body.held_until = self->exercise->now + minutes });
}

/* Equals who meet in the open both stand (KS-8). Otherwise the beaten fall back, and an attacker
 * who has carried a position stands in it. */
static void
carry_out (KsCase *self, const Parties *parties, const LuFinding *finding)
{

  gboolean in_open = g_str_equal (finding->clause, "KS-8");
  gboolean stand = in_open && finding->attackers == finding->defenders && !finding->success;

  ks_emit (self, &(LuEvent){ LU_EVENT_FINDING, .finding = *finding });
  share_loss (self, parties->attackers,
              finding->success ? LU_TIDING_CARRIED
              : stand          ? LU_TIDING_HELD
                               : LU_TIDING_REPULSED,
              finding->attacker_loss);
  share_loss (self, parties->defenders, finding->success ? LU_TIDING_DISLODGED : LU_TIDING_HELD,
              finding->defender_loss);
  if (finding->success)
    fall_back (self, parties->defenders, parties->attackers);
  else if (!stand)
    fall_back (self, parties->attackers, parties->defenders);
  if (finding->success && !in_open)
    occupy (self, parties);
  hold (self, parties->attackers, finding->pursuit);
}

/* "assault" and "bayonet". */
gboolean
ks_judge_attack (KsCase *self, GError **error)
{
  g_autoptr (GArray) attackers = NULL;
  g_autoptr (GArray) defenders = NULL;
  LuFinding finding;
  Parties parties;

  if (!ks_require_commenced (self, error) || !ks_pick_parties (self, &attackers, &defenders, error))
    return FALSE;
  if (count_men (attackers, FALSE) == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Guns do not attack; “engage” has them fire"));

  parties = (Parties){ attackers, defenders, find_chief (defenders) };
  finding = gather (self, &parties);
  if (!rule (self, &finding, error))
    return FALSE;
  if (finding.attacker_loss > count_men (attackers, FALSE)
      || finding.defender_loss > count_men (defenders, FALSE))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("A side cannot lose more men than it has in the fight"));
  if (finding.attacker_loss > finding.defenders)
    lu_hearing_note (self->hearing, _ ("The attackers lose more men than opposed them. At such "
                                       "odds the table’s share may be too much."));
  check_attackers (self, &parties);
  carry_out (self, &parties, &finding);
  return TRUE;
}
