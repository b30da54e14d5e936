#include "lu-butts.h"

#include "model/lu-event.h"

static void
apply (LuTable *table, LuEvent event)
{
  g_assert_true (lu_event_apply (&event, table));
}

static const char *
make_name (const char *prefix, guint number)
{
  g_autofree char *name = g_strdup_printf ("%s%u", prefix, number);

  return g_intern_string (name);
}

LuTable *
lu_butts_new (void)
{
  LuTable *table = lu_table_new ();

  lu_butts_put (table, LU_KIND_GUN, LU_SIDE_RED, (LuVec){ 0, -4 }, 0);
  return table;
}

void
lu_butts_set (LuTable *table, const char *number, double value)
{
  const LuNumberSpec *spec = lu_number_spec_find (lu_gunnery_numbers, number);

  if (spec == NULL)
    spec = lu_number_spec_find (lu_figure_numbers, number);
  g_assert_nonnull (spec);
  g_assert_true (lu_number_spec_check (spec, value, NULL));
  apply (table, (LuEvent){ LU_EVENT_NUMBER, .text = g_intern_string (number), .value = value });
}

guint
lu_butts_put (LuTable *table, LuKind kind, LuSide side, LuVec at, int degrees)
{
  guint id = table->pieces->len;

  apply (table, (LuEvent){ LU_EVENT_PUT, make_name ("piece", id), .at = lu_point_from_vec (at),
                           .facing = degrees * LU_DEGREE, .side = side, .kind = kind });
  return id;
}

guint
lu_butts_put_man (LuTable *table, double x, double y)
{
  return lu_butts_put (table, LU_KIND_INFANTRY, LU_SIDE_BLUE, (LuVec){ x, y }, 180);
}

void
lu_butts_put_row (LuTable *table, LuVec first, LuVec step, guint n_men)
{
  for (guint i = 0; i < n_men; i++)
    lu_butts_put_man (table, first.x + step.x * i, first.y + step.y * i);
}

void
lu_butts_change (LuTable *table, guint id, LuState state)
{
  apply (table, (LuEvent){ LU_EVENT_STATE, lu_table_get (table, id)->name,
                           .change = { state, LU_CAUSE_CORRECTION } });
}

void
lu_butts_place (LuTable *table, guint id, LuPoint at)
{
  apply (table, (LuEvent){ LU_EVENT_PLACE, lu_table_get (table, id)->name, .at = at });
}

void
lu_butts_build_outline (LuTable *table,
                        LuFeatureKind kind,
                        const LuVec *points,
                        guint n_points,
                        double width,
                        double height)
{
  g_autoptr (GArray) stored = lu_array_new (LuPoint);
  LuFeature feature = { kind, make_name ("feature", table->country->features->len), stored,
                        lu_length_from_inches (width), lu_length_from_inches (height) };

  for (guint i = 0; i < n_points; i++)
    {
      LuPoint point = lu_point_from_vec (points[i]);

      g_array_append_val (stored, point);
    }
  apply (table, (LuEvent){ LU_EVENT_FEATURE, .feature = feature });
}

void
lu_butts_build (LuTable *table, LuFeatureKind kind, LuVec a, LuVec b, double height)
{
  const LuFeatureTraits *traits = &lu_feature_traits[kind];
  const LuVec points[] = { a, b };

  lu_butts_build_outline (table, kind, points, traits->form == LU_FORM_SPOT ? 1 : 2, traits->width,
                          height);
}

LuGunnery *
lu_butts_dup_gunnery (const LuTable *table)
{
  return lu_gunnery_new (table, lu_table_get (table, 0), NULL);
}

LuShot *
lu_butts_fire (const LuTable *table, double x, double y)
{
  g_autoptr (LuGunnery) gunnery = lu_butts_dup_gunnery (table);

  return lu_gunnery_fire (gunnery, (LuVec){ x, y }, NULL);
}

double
lu_butts_measure_down (const LuTable *table, double x, double y, guint n_shots)
{
  g_autoptr (LuGunnery) gunnery = lu_butts_dup_gunnery (table);
  g_autoptr (LuPrediction) prediction = lu_gunnery_predict (gunnery, (LuVec){ x, y }, n_shots, 1);

  return prediction->mean_down;
}

const LuBoltPoint *
lu_shot_get_point (const LuShot *shot, guint index)
{
  g_assert_cmpuint (index, <, shot->path->len);
  return &g_array_index (shot->path, LuBoltPoint, index);
}

const LuBoltPoint *
lu_shot_get_rest (const LuShot *shot)
{
  return lu_shot_get_point (shot, shot->path->len - 1);
}

const LuBoltPoint *
lu_shot_get_first_impact (const LuShot *shot)
{
  guint index = 0;

  while (!lu_shot_get_point (shot, index)->impact)
    index++;
  return lu_shot_get_point (shot, index);
}

const LuBoltPoint *
lu_shot_get_point_at (const LuShot *shot, double time)
{
  guint index = 0;

  while (lu_shot_get_point (shot, index)->time < time)
    index++;
  return lu_shot_get_point (shot, index);
}

const char *
lu_shot_list_dead (const LuShot *shot)
{
  g_autoptr (GString) text = g_string_new (NULL);

  LU_FOREACH (const LuCasualty, casualty, shot->dead)
    g_string_append_printf (text, text->len > 0 ? " %u" : "%u", casualty->piece);
  return g_intern_string (text->str);
}
