#include "battle/lu-knowledge.h"

#include "base/lu-text.h"
#include "measure/lu-sight.h"

typedef struct
{
  const LuTable *table;
  const LuStaff *staff;
  const LuExercise *truth;
  LuSide side;
  const LuLeader *leader; /* NULL where the side knows as one */
  GArray *known;          /* LuContact, under their real names */
  LuTable *view;
} Scribe;

static gboolean
is_enemy_body (const LuContact *contact)
{
  return !contact->friendly && contact->works == NULL;
}

/* Nobody reads a name off the enemy. NULL if it is not known, or is a trench. */
static const char *
get_alias (const Scribe *self, const char *name, gboolean only_in_sight)
{
  int index = 0;

  LU_FOREACH (const LuContact, contact, self->known)
    if (contact->name != name)
      index += is_enemy_body (contact);
    else if (is_enemy_body (contact) && (!only_in_sight || contact->sight == LU_CONTACT_LIVE))
      {
        g_autofree char *letters = lu_letters_format (index);

        return g_intern_string (letters);
      }
  return NULL;
}

/* Until the exercise commences, all of a side are together. */
static gboolean
is_own (const Scribe *self, const LuBody *body)
{
  return body->side == self->side
         && (self->leader == NULL || self->table->move == 0
             || self->staff->attends (self->truth, self->leader, body));
}

static gboolean
hears (const Scribe *self, LuSide side, const char *observer)
{
  return side == self->side
         && (self->leader == NULL || observer == NULL || observer == self->leader->name);
}

static void
copy_bodies (const Scribe *self)
{
  LU_FOREACH (const LuBody, real, self->truth->bodies)
    if (is_own (self, real))
      {
        LuBody body = *real;

        body.target = get_alias (self, real->target, TRUE);
        body.met = NULL;
        body.shelled = body.shot_at = 0;
        lu_bodies_add (self->view->exercise->bodies, &body);
      }
  LU_FOREACH (const LuLeader, leader, self->truth->leaders)
    if (leader->side == self->side)
      g_array_append_vals (self->view->exercise->leaders,
                           &(LuLeader){ leader->name, leader->superior, .side = leader->side }, 1);
}

static void
add_trench (const Scribe *self, GArray *points, LuLength width)
{
  g_autoptr (LuCountry) old = self->view->country;

  self->view->country = lu_country_with (old, &(LuFeature){ LU_FEATURE_TRENCH, "", points, width });
}

static gboolean
is_held (const Scribe *self, const LuPatch *trench)
{
  LU_FOREACH (const LuBody, body, self->view->exercise->bodies)
    if (lu_patch_is_near (trench, lu_body_centre (body), LU_WORKS_REACH))
      return TRUE;
  return FALSE;
}

/* Both sides have the map, but no trench is on it. */
static void
copy_country (const Scribe *self)
{
  for (guint i = self->table->country->features->len; i-- > 0;)
    {
      LuCountry *old = self->view->country;

      if (g_array_index (old->features, LuFeature, i).kind != LU_FEATURE_TRENCH)
        continue;
      self->view->country = lu_country_without (old, &g_array_index (old->features, LuFeature, i));
      lu_country_unref (old);
    }
  LU_FOREACH (const LuPatch, patch, lu_ground_get (self->table)->patches)
    if (self->table->move == 0 && patch->feature->kind == LU_FEATURE_TRENCH
        && is_held (self, patch))
      add_trench (self, patch->feature->points, patch->feature->width);
}

static void
copy_contacts (const Scribe *self)
{
  LU_FOREACH (const LuContact, known, self->known)
    {
      LuContact contact = *known;

      if (contact.sight == LU_CONTACT_GONE
          || (contact.friendly && contact.works == NULL
              && (self->leader == NULL
                  || lu_exercise_find_body (self->view->exercise, contact.name) != NULL)))
        continue;
      contact.name = contact.friendly ? contact.name : get_alias (self, contact.name, FALSE);
      contact.observer = NULL;
      if (contact.works != NULL)
        add_trench (self, contact.works, contact.frontage);
      else
        lu_contacts_add (self->view->exercise->contacts, &contact);
    }
}

static void
copy_tidings (const Scribe *self)
{
  LU_FOREACH (const LuTiding, real, self->truth->tidings)
    if (hears (self, real->side, real->observer) && real->what != LU_TIDING_PREPARED)
      {
        LuTiding tiding = *real;

        tiding.body =
            real->what <= LU_TIDING_REPORTED ? get_alias (self, real->body, FALSE) : real->body;
        tiding.other = get_alias (self, real->other, FALSE);
        g_array_append_val (self->view->exercise->tidings, tiding);
      }
}

/* Until a message is delivered, only its sender has its words, and he does not hear what becomes of
 * it. */
static void
copy_messages (const Scribe *self)
{
  LU_FOREACH (const LuMessage, real, self->truth->messages)
    {
      gboolean sent = self->leader != NULL && real->from == self->leader->name;
      gboolean received = real->state == LU_POST_DELIVERED
                          && (hears (self, real->side, real->to)
                              || (sent && real->distance == 0 && real->due == real->sent));
      LuMessage message = { real->from,
                            real->to,
                            sent || received ? real->text : NULL,
                            .side = real->side,
                            real->is_report,
                            real->sent,
                            received ? real->due : 0,
                            received ? LU_POST_DELIVERED : LU_POST_RIDING };

      if (sent || received || (self->leader == NULL && real->side == self->side))
        lu_messages_add (self->view->exercise->messages, &message);
    }
}

static const LuLeader *
choose_leader (const LuTable *table, const LuBook *book, LuViewpoint viewpoint)
{
  const LuLeader *leader = lu_exercise_find_leader (table->exercise, viewpoint.leader);

  if (!book->staff->is_by_leader (table))
    return NULL;
  return leader != NULL && leader->side == viewpoint.side
             ? leader
             : lu_exercise_get_commander (table->exercise, viewpoint.side);
}

static LuExercise *
begin_exercise (const Scribe *self)
{
  LuExercise *exercise = lu_exercise_new ();

  exercise->ideas[LU_IDEA_GENERAL] = self->truth->ideas[LU_IDEA_GENERAL];
  exercise->ideas[self->side] = self->truth->ideas[self->side];
  exercise->map = self->truth->map;
  exercise->now = self->truth->now;
  exercise->move_began = self->truth->move_began;
  exercise->viewpoint =
      (LuViewpoint){ self->leader != NULL ? self->leader->name : NULL, self->side, TRUE };
  return exercise;
}

LuTable *
lu_table_dup_view (const LuTable *self, const LuBook *book, LuViewpoint viewpoint)
{
  Scribe scribe = { self, book->staff, self->exercise, viewpoint.side,
                    .view = lu_table_copy (self) };
  g_autoptr (GArray) known = NULL;

  if (!viewpoint.partial)
    return scribe.view;

  scribe.leader = choose_leader (self, book, viewpoint);
  known = book->staff->dup_knowledge (self->exercise, viewpoint.side,
                                      scribe.leader != NULL ? scribe.leader->name : NULL);
  scribe.known = known;
  lu_exercise_unref (scribe.view->exercise);
  scribe.view->exercise = begin_exercise (&scribe);
  copy_bodies (&scribe);
  copy_country (&scribe);
  copy_contacts (&scribe);
  copy_tidings (&scribe);
  copy_messages (&scribe);
  LU_FOREACH (const LuTiding, tiding, scribe.view->exercise->tidings)
    if (tiding->what > LU_TIDING_REPORTED)
      scribe.view->exercise->lost[viewpoint.side][tiding->kind] += tiding->count;
  return scribe.view;
}

GArray *
lu_table_list_viewpoints (const LuTable *self, const LuBook *book)
{
  GArray *viewpoints = lu_array_new (LuViewpoint);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_array_append_vals (viewpoints, &(LuViewpoint){ NULL, side, TRUE }, 1);
      LU_FOREACH (const LuLeader, leader, self->exercise->leaders)
        if (leader->side == side && leader->superior != NULL && book->staff->is_by_leader (self))
          g_array_append_vals (viewpoints, &(LuViewpoint){ leader->name, side, TRUE }, 1);
    }
  return viewpoints;
}

gboolean
lu_viewpoint_find (LuViewpoint *self, const LuTable *table, const char *name, GError **error)
{
  const LuLeader *leader = lu_exercise_find_leader (table->exercise, name);
  int side = lu_word_find (lu_side_words, name);

  if (side < 0 && leader == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("“%s” is neither “red”, “blue” nor a leader"), name);
  *self = side >= 0 ? (LuViewpoint){ NULL, side, TRUE }
                    : (LuViewpoint){ leader->name, leader->side, TRUE };
  return TRUE;
}

const char *
lu_viewpoint_get_name (LuViewpoint self, const LuTable *table)
{
  if (!self.partial)
    return _ ("Umpire");
  return self.leader != NULL ? self.leader : lu_table_get_side_name (table, self.side);
}

char *
lu_viewpoint_dup_label (LuViewpoint self, const LuTable *table, const LuBook *book)
{
  const LuLeader *leader = self.partial ? choose_leader (table, book, self) : NULL;

  if (leader == NULL)
    return g_strdup (lu_viewpoint_get_name (self, table));
  /* Translators: a leader and his side. */
  return g_strdup_printf (C_ ("leader", "%s (%s)"), leader->name,
                          lu_table_get_side_name (table, leader->side));
}
