#include "model/lu-event.h"

#define MAX_AWARD 10000

GArray *
lu_event_list_pins (const LuEvent *self)
{
  GArray *pins = lu_array_new (LuPin);

  for (guint i = 0; i < self->pins->len; i++)
    g_array_append_vals (pins,
                         &(LuPin){ lu_vec_from_point (g_array_index (self->pins, LuPoint, i)),
                                   lu_vec_from_point (g_array_index (self->places, LuPoint, i)) },
                         1);
  return pins;
}

static gboolean
check_underlay (const LuEvent *self, GError **error)
{
  g_autoptr (GArray) pins = self->pins->len == self->places->len ? lu_event_list_pins (self) : NULL;
  LuMapping mapping = { 0 };

  if (pins == NULL)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Each pin of a photograph needs one place"));
  if (fabs (self->lens) > LU_MOST_LENS)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("No lens bends a picture as much as that"));
  return lu_mapping_fit_view (&mapping, (const LuPin *) (gpointer) pins->data, pins->len, error);
}

static gboolean
check_troop (const LuTroopType *type, GError **error)
{
  for (const LuNumberSpec *spec = lu_troop_numbers; spec->name != NULL; spec++)
    if (!lu_number_spec_check (spec, G_STRUCT_MEMBER (double, type, spec->offset), error))
      return FALSE;
  return TRUE;
}

gboolean
lu_file_name_check (const char *name, GError **error)
{
  g_auto (GStrv) steps = g_strsplit (name, "/", -1);

  return !(g_path_is_absolute (name) || g_strv_contains ((const char *const *) steps, ".."))
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("The photograph “%s” is not within the battle’s folder"), name);
}

gboolean
lu_event_check (const LuEvent *self, GError **error)
{
  if (self->type == LU_EVENT_AWARD
      && (self->value == 0 || fabs (self->value) > MAX_AWARD || fmod (self->value, 0.5) != 0))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Points are given in halves, from ½ to %d"),
                    MAX_AWARD);

  if (self->type == LU_EVENT_MUSTER && (self->body.strength < 1 || self->body.frontage <= 0))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("A body needs a strength and a frontage of more than zero"));
  if ((self->type == LU_EVENT_MUSTER || self->type == LU_EVENT_REFIT)
      && MAX (self->body.strength, self->body.tenths) > LU_MOST_STRENGTH)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A body can be at most a million strong"));
  if (self->type == LU_EVENT_CONTACT && self->contact.works != NULL)
    return lu_feature_check (&(LuFeature){ LU_FEATURE_TRENCH, self->contact.name,
                                           self->contact.works, self->contact.frontage },
                             error);
  if (self->type == LU_EVENT_TROOP)
    return check_troop (&self->troop, error);

  if (self->type == LU_EVENT_RECKONING && self->reckoning.dice != NULL
      && self->reckoning.dice[strspn (self->reckoning.dice, "123456")] != '\0')
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A die shows from 1 to 6"));

  if (self->error < 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The error of a place cannot be negative"));

  if (self->type == LU_EVENT_SHOT && fabs (self->elevation) > 90)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("An elevation is from -90 to 90 degrees"));

  if (lu_event_get_file (self) != NULL && !lu_file_name_check (self->file, error))
    return FALSE;
  return self->type != LU_EVENT_UNDERLAY || check_underlay (self, error);
}

/* The arrays that it shares; either may be NULL. */
static void
list_arrays (const LuEvent *event, GArray *arrays[2])
{
  arrays[0] = event->type == LU_EVENT_FEATURE    ? event->feature.points
              : event->type == LU_EVENT_UNDERLAY ? event->pins
              : event->type == LU_EVENT_ROUTE    ? event->march.route
              : event->type == LU_EVENT_CONTACT  ? event->contact.works
                                                 : NULL;
  arrays[1] = event->type == LU_EVENT_UNDERLAY ? event->places : NULL;
}

static void
clear_event (gpointer event)
{
  GArray *arrays[2];

  list_arrays (event, arrays);
  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_clear_pointer (&arrays[i], g_array_unref);
}

static gboolean
members_equal (const LuField *field, gconstpointer a, gconstpointer b)
{
  static const gsize sizes[] = {
    [LU_FIELD_TEXT] = sizeof (char *),   [LU_FIELD_WORD] = sizeof (int),
    [LU_FIELD_FLAG] = sizeof (int),      [LU_FIELD_COUNT] = sizeof (int),
    [LU_FIELD_REAL] = sizeof (double),   [LU_FIELD_LENGTH] = sizeof (LuLength),
    [LU_FIELD_POINT] = sizeof (LuPoint), [LU_FIELD_HEADING] = sizeof (LuHeading)
  };

  if (field->type == LU_FIELD_POINTS)
    return lu_points_equal (G_STRUCT_MEMBER (GArray *, a, field->offset),
                            G_STRUCT_MEMBER (GArray *, b, field->offset));
  return memcmp (G_STRUCT_MEMBER_P (a, field->offset), G_STRUCT_MEMBER_P (b, field->offset),
                 sizes[field->type])
         == 0;
}

gboolean
lu_fields_equal (const LuField *fields, gconstpointer a, gconstpointer b)
{
  for (const LuField *field = fields; field->name != NULL; field++)
    if (!members_equal (field, a, b))
      return FALSE;
  return TRUE;
}

gboolean
lu_event_equal (const LuEvent *a, const LuEvent *b)
{
  return a->type == b->type && lu_fields_equal (lu_event_specs[a->type].fields, a, b);
}

GArray *
lu_events_new (void)
{
  return lu_array_new_clearing (sizeof (LuEvent), clear_event);
}

void
lu_events_add (GArray *events, const LuEvent *event)
{
  GArray *arrays[2];

  list_arrays (event, arrays);
  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    if (arrays[i] != NULL)
      g_array_ref (arrays[i]);
  g_array_append_vals (events, event, 1);
}

const LuEvent *
lu_events_find (GArray *events, LuEventType type)
{
  LU_FOREACH (const LuEvent, event, events)
    if (event->type == type)
      return event;
  return NULL;
}
