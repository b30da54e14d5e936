/* KS-3: pieces are exchanged and rejoined, and neither men nor frontage are gained or lost. */

#include "rules/kriegsspiel/lu-ks.h"

#include "base/lu-text.h"

/* A company has two to two and a half platoons. */
#define TENTHS_IN_LARGE_PLATOON 5
#define TENTHS_IN_SMALL_PLATOON 4

/* Inches before its body's front at which a post is thrown out. */
#define POST_LEAD (50 * LU_YARD)

static int
count_pieces (const LuBody *body, LuPieces pieces)
{
  if (pieces == LU_PIECES_HALVES)
    return 2;
  return body->tenths / (pieces == LU_PIECES_PLATOONS ? TENTHS_IN_LARGE_PLATOON : LU_TENTHS);
}

gboolean
ks_can_exchange (const LuBody *body, LuPieces pieces)
{
  static const LuKind kinds[] = {
    [LU_PIECES_SQUADRONS] = LU_KIND_CAVALRY, [LU_PIECES_BATTERIES] = LU_KIND_GUN
  };
  int count = count_pieces (body, pieces);

  if (pieces == LU_PIECES_HALVES)
    return body->tenths >= 4 * LU_TENTHS && body->tenths % (2 * LU_TENTHS) == 0
           && body->strength >= count;
  return body->kind == kinds[pieces] && count >= 2 && body->strength >= count;
}

/* Part @i of @total, when that is cut into @count. */
static gint64
share (gint64 total, int i, int count)
{
  return total / count + (i < total % count);
}

static const char *
name_part (const KsCase *self, const char *stem, int number, int step)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (; name->len == 0 || !ks_check_name (self, name->str, NULL); number += step)
    g_string_printf (name, "%s-%d", stem, number);
  return g_intern_string (name->str);
}

/* Those who were with @old, or firing on it, are now with or firing on @heir. */
static void
succeed (KsCase *self, const char *old, const char *heir)
{
  LU_FOREACH (const LuLeader, leader, self->exercise->leaders)
    if (leader->escort == old && old != heir)
      ks_emit (self, &(LuEvent){ LU_EVENT_LEADER, .leader = { leader->name, leader->superior, heir,
                                                              leader->side } });
  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    if (body->target == old && old != heir)
      ks_emit (self, &(LuEvent){ LU_EVENT_TARGET, .text = body->name,
                                 .body = { .target = heir, .fired = body->fired } });
}

/* It goes on firing as @body did. */
static void
muster (KsCase *self, const LuBody *body, gboolean withheld)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_MUSTER, .body = *body });
  if (withheld)
    ks_emit (self, &(LuEvent){ LU_EVENT_VEIL, .text = body->name, .yes = TRUE });
  if (body->target != NULL)
    ks_emit (self, &(LuEvent){ LU_EVENT_TARGET, .text = body->name,
                               .body = { .target = body->target, .fired = body->fired } });
}

/* With the route that the picking of it left out. It outlasts the body's leaving the map. */
static LuBody
recall (const KsCase *self, const LuBody *body)
{
  return *lu_exercise_find_body (self->hearing->before->exercise, body->name);
}

static LuPoint
keep_on_map (const KsCase *self, LuVec at)
{
  return lu_point_from_vec (lu_ground_step_out (lu_ground_get (self->table), at));
}

static void
part (KsCase *self, const LuBody *whole, int count)
{
  gboolean withheld = lu_exercise_is_withheld (self->exercise, whole->name);
  LuVec left = lu_body_get_flank (whole, FALSE);
  LuVec right = lu_body_get_flank (whole, TRUE);
  LuBody was = recall (self, whole);

  ks_emit (self, &(LuEvent){ LU_EVENT_MUSTER_OUT, .text = whole->name });
  for (int i = 0; i < count; i++)
    {
      LuBody piece = *whole;

      piece.name = name_part (self, whole->name, i + 1, 1);
      piece.strength = (int) share (whole->strength, i, count);
      piece.tenths = (int) share (whole->tenths, i, count);
      piece.frontage = MAX (share (whole->frontage, i, count), 1);
      piece.at = keep_on_map (self, lu_vec_mix (left, right, (i + 0.5) / count));
      muster (self, &piece, withheld);
      ks_hand_on_route (self, &was, &piece);
      if (i == 0)
        succeed (self, whole->name, piece.name);
    }
}

static gboolean
check_room (const KsCase *self, int more, GError **error)
{
  return (int) self->exercise->bodies->len + more <= LU_MOST_BODIES
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("An exercise can have at most %d bodies"),
                     LU_MOST_BODIES);
}

static gboolean
exchange (KsCase *self, const LuBody *body, GError **error)
{
  LuPieces pieces = self->order->subject;
  int usual = count_pieces (body, pieces);
  int most = pieces == LU_PIECES_PLATOONS
                 ? (body->tenths + TENTHS_IN_SMALL_PLATOON - 1) / TENTHS_IN_SMALL_PLATOON
                 : usual;
  int count = self->order->units != LU_NOT_GIVEN ? self->order->units : MAX (usual, 2);

  if (count < 2 || count > body->strength)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s cannot be made into %d pieces"), body->name,
                    count);
  if (!check_room (self, count - 1, error))
    return FALSE;

  if (!ks_can_exchange (body, pieces) || count < usual || count > most)
    ks_fault (self,
              pieces == LU_PIECES_PLATOONS && ks_can_exchange (body, pieces) ? KS_FAULT_PLATOONS
                                                                             : KS_FAULT_NO_EXCHANGE,
              &(LuFault){ .piece = body->name, .count = count });
  part (self, body, count);
  return TRUE;
}

gboolean
ks_judge_exchange (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);

  if (bodies == NULL)
    return FALSE;
  LU_FOREACH (const LuBody, body, bodies)
    if (!exchange (self, body, error))
      return FALSE;
  return TRUE;
}

/* Red's are odd and Blue's even, so that neither can count the other's by the gaps in its own. */
static const char *
name_post (const KsCase *self, const LuBody *body)
{
  return self->order->other != NULL
             ? g_intern_string (self->order->other)
             : name_part (self, body->kind == LU_KIND_CAVALRY ? "patrol" : "post",
                          1 + (int) body->side, LU_N_SIDES);
}

/* The body goes on with its route and its fire. */
gboolean
ks_judge_detach (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);
  const LuBody *body = bodies != NULL ? ks_first (bodies) : NULL;
  int count = self->order->count;
  LuBody post;

  if (body == NULL || !check_room (self, 1, error)
      || (self->order->other != NULL && !ks_check_name (self, self->order->other, error)))
    return FALSE;
  if (bodies->len > 1 || count >= body->strength || body->frontage < 2)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("A post is taken from one body, and must leave something of it"));
  if (body->kind == LU_KIND_GUN || count > self->numbers.post)
    ks_fault (
        self, body->kind == LU_KIND_GUN ? KS_FAULT_NO_EXCHANGE : KS_FAULT_LARGE_POST,
        &(LuFault){ .piece = body->name, .count = count, .needed = (int) self->numbers.post });

  post = (LuBody){ name_post (self, body),
                   body->leader,
                   body->side,
                   body->kind,
                   count,
                   0,
                   MAX (body->frontage / body->strength * count, 1),
                   keep_on_map (self, lu_vec_step (lu_body_centre (body),
                                                   lu_vec_from_heading (body->facing), POST_LEAD)),
                   body->facing,
                   body->dismounted,
                   body->held_until };
  ks_emit (self, &(LuEvent){ LU_EVENT_REFIT, .text = body->name,
                             .body = { .strength = body->strength - count,
                                       .frontage = body->frontage - post.frontage,
                                       .dismounted = body->dismounted } });
  muster (self, &post, lu_exercise_is_withheld (self->exercise, body->name));
  return TRUE;
}

/* Whether @name is that of a part of @stem, as "first-2-1" is of "first". */
static gboolean
is_part (const char *name, const char *stem)
{
  return g_str_has_prefix (name, stem)
         && g_regex_match_simple ("^(-[0-9]+)+$", name + strlen (stem), 0, 0);
}

static int
count_parts (GArray *bodies, const char *stem)
{
  int count = 0;

  LU_FOREACH (const LuBody, body, bodies)
    count += is_part (body->name, stem);
  return count;
}

/* Once @parts are off the map: the name of the body that they were all of, or else the first's. */
static const char *
name_whole (const KsCase *self, GArray *parts, const LuBody *chief)
{
  g_autofree char *stem = g_strdup (chief->name);
  const char *best = chief->name;

  for (char *dash = strrchr (stem, '-'); dash != NULL && dash != stem; dash = strrchr (stem, '-'))
    {
      *dash = '\0';
      if (is_part (chief->name, stem) && count_parts (self->exercise->bodies, stem) == 0
          && count_parts (parts, stem) > 1 && ks_check_name (self, stem, NULL))
        best = g_intern_string (stem);
    }
  return best;
}

static void
absorb (LuBody *whole, const LuBody *body)
{
  whole->strength += body->strength;
  whole->tenths += body->tenths;
  whole->frontage = MIN (whole->frontage + body->frontage, LU_LENGTH_MAX);
  whole->held_until = MAX (whole->held_until, body->held_until);
  whole->shelled = MAX (whole->shelled, body->shelled);
  whole->shot_at = MAX (whole->shot_at, body->shot_at);
}

/* It faces and fires as the strongest did, and stands where most of the men do. */
static LuBody
combine (const KsCase *self, GArray *parts, const LuBody *chief)
{
  LuBody whole = *chief;
  LuVec middle = { 0, 0 };

  LU_FOREACH (const LuBody, body, parts)
    if (body != chief)
      absorb (&whole, body);
  LU_FOREACH (const LuBody, body, parts)
    middle = lu_vec_step (middle, lu_body_centre (body), (double) body->strength / whole.strength);
  whole.at = keep_on_map (self, middle);
  return whole;
}

static gboolean
check_parts (KsCase *self, GArray *parts, const LuBody *whole, GError **error)
{
  LU_FOREACH (const LuBody, body, parts)
    {
      double gap = lu_vec_distance (lu_body_centre (body),
                                    lu_body_find_nearest (whole, lu_body_centre (body)));

      if (body->kind != whole->kind || parts->len < 2)
        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                        _ ("It takes two or more bodies of one arm to join"));
      if (!lu_within (gap, self->numbers.meeting))
        ks_fault (self, KS_FAULT_APART,
                  &(LuFault){ .piece = body->name,
                              .measured = lu_length_from_inches (gap),
                              .limit = lu_length_from_inches (self->numbers.meeting) });
    }
  return lu_event_check (&(LuEvent){ LU_EVENT_MUSTER, .body = *whole }, error);
}

gboolean
ks_judge_join (KsCase *self, GError **error)
{
  g_autoptr (GArray) parts = ks_pick (self, self->order->who, error);
  const LuBody *chief;
  gboolean withheld;
  LuBody whole, was;

  if (parts == NULL)
    return FALSE;
  chief = ks_first (parts);
  LU_FOREACH (const LuBody, body, parts)
    chief = body->strength > chief->strength ? body : chief;
  whole = combine (self, parts, chief);
  withheld = lu_exercise_is_withheld (self->exercise, chief->name);
  if (!check_parts (self, parts, &whole, error))
    return FALSE;

  LU_FOREACH (const LuBody, body, parts)
    ks_emit (self, &(LuEvent){ LU_EVENT_MUSTER_OUT, .text = body->name });
  if (self->order->other != NULL && !ks_check_name (self, self->order->other, error))
    return FALSE;
  whole.name = self->order->other != NULL ? g_intern_string (self->order->other)
                                          : name_whole (self, parts, chief);
  muster (self, &whole, withheld);
  was = recall (self, chief);
  ks_hand_on_route (self, &was, &whole);
  LU_FOREACH (const LuBody, body, parts)
    succeed (self, body->name, whole.name);
  return TRUE;
}
