/* A table as the orders that lay it out. */
#include "document/lu-scenario-writer-private.h"

#include "base/lu-text.h"
#include "document/lu-house-rules.h"
#include "document/lu-scenario.h"
#include "orders/lu-phrase.h"

void
lu_scribe_write (LuScribe *self, const char *order)
{
  g_autoptr (LuOutcome) outcome =
      self->error == NULL ? lu_battle_give (self->copy, order, LU_MODE_RECORD, 0, &self->error)
                          : NULL;

  if (outcome != NULL)
    g_string_append_printf (self->text, "%s%s\n", outcome->entry->faults->len > 0 ? "allow " : "",
                            order);
}

void
lu_scribe_break (LuScribe *self)
{
  if (!g_str_has_suffix (self->text->str, "\n\n"))
    g_string_append_c (self->text, '\n');
}

void
lu_scribe_add_length (const LuScribe *self, GString *order, LuLength length)
{
  g_autofree char *text = lu_length_to_string (length, self->table->unit);

  lu_phrase_add_word (order, text);
}

void
lu_scribe_add_point (const LuScribe *self, GString *order, LuPoint point)
{
  lu_scribe_add_length (self, order, point.x);
  lu_scribe_add_length (self, order, point.y);
}

static void
write_name (LuScribe *self, const char *start, const char *name)
{
  g_autoptr (GString) order = g_string_new (start);

  if (name == NULL || name[0] == '\0')
    return;
  lu_phrase_add_name (order, name);
  lu_scribe_write (self, order->str);
}

static void
write_heading (LuScribe *self, const char *title, const char *summary)
{
  g_autofree char *comment = lu_text_clean (summary);
  g_autoptr (GString) floor = g_string_new ("floor");

  if (comment[0] != '\0')
    g_string_append_printf (self->text, "# %s\n", comment);
  if (self->copy->book != lu_books[0])
    write_name (self, "rules", self->copy->book->id);
  write_name (self, "title", title);
  write_name (self, "name red", self->table->side_names[LU_SIDE_RED]);
  write_name (self, "name blue", self->table->side_names[LU_SIDE_BLUE]);
  if (self->table->unit != self->copy->table->unit)
    write_name (self, "unit", lu_unit_words[self->table->unit]);
  lu_scribe_add_point (self, floor,
                       (LuPoint){ self->table->country->width, self->table->country->depth });
  lu_scribe_write (self, floor->str);
}

static void
write_game (LuScribe *self)
{
  const LuGame *game = &self->table->game;
  const LuGameKind *kind = lu_book_find_game (self->copy->book, game->name);
  g_autoptr (GString) order = g_string_new ("game");

  if (game->name == NULL || kind == NULL)
    return;
  lu_phrase_add_word (order, kind->name);
  if (kind->has_defender)
    g_string_append_printf (order, " defender %s", lu_side_words[game->defender]);
  if (kind->has_goal)
    g_string_append_printf (order, " line %s", lu_goal_words[game->goal]);
  lu_scribe_write (self, order->str);
}

/* If the copy does not yet have it. */
static gboolean
add_number (const LuScribe *self, GString *order, const LuNumberSpec *spec)
{
  double value = lu_numbers_get (self->table->numbers, spec);

  if (value == lu_numbers_get (self->copy->table->numbers, spec))
    return FALSE;
  lu_house_rule_phrase (order, spec, value, self->table->unit);
  return TRUE;
}

static void
write_gun (LuScribe *self)
{
  g_autoptr (GString) order = g_string_new ("profile gun");
  g_autoptr (GString) numbers = g_string_new (NULL);

  if (self->table->gun.name == NULL)
    return;
  lu_phrase_add_name (order, self->table->gun.name);
  if (self->table->gun.shots > 0)
    g_string_append_printf (order, " shots %d", self->table->gun.shots);
  for (const char *const *name = lu_gun_number_names; *name != NULL; name++)
    add_number (self, numbers, lu_number_spec_find (lu_gunnery_numbers, *name));
  if (numbers->len > 0)
    g_string_append_printf (order, " set%s", numbers->str);
  lu_scribe_write (self, order->str);
}

static void
write_numbers (LuScribe *self, int scale)
{
  g_autoptr (GString) order = g_string_new (NULL);

  g_string_printf (order, "figures %d", scale);
  if (scale != 0 && scale != self->copy->book->figure_mm)
    lu_scribe_write (self, order->str);
  write_gun (self);
  for (guint set = 0; set < LU_N_NUMBER_SETS; set++)
    for (const LuNumberSpec *spec = lu_book_get_numbers (self->copy->book, set); spec->name != NULL;
         spec++)
      if (add_number (self, g_string_assign (order, "rule"), spec))
        lu_scribe_write (self, order->str);
}

static void
write_feature (LuScribe *self, const LuFeature *feature)
{
  LuFeature standard = lu_feature_get_standard (feature->kind, self->table->unit);
  g_autoptr (GString) order = g_string_new (lu_feature_words[feature->kind]);

  lu_phrase_add_name (order, feature->name);
  LU_FOREACH (const LuPoint, point, feature->points)
    lu_scribe_add_point (self, order, *point);
  if (standard.width > 0 && feature->width != standard.width)
    {
      lu_phrase_add_word (order, "width");
      lu_scribe_add_length (self, order, feature->width);
    }
  if (feature->kind != LU_FEATURE_MARK && feature->height != standard.height)
    {
      lu_phrase_add_word (order, "height");
      lu_scribe_add_length (self, order, feature->height);
    }
  lu_scribe_write (self, order->str);
  if (!feature->heavy)
    return;
  lu_phrase_add_name (g_string_assign (order, "works"), feature->name);
  lu_scribe_write (self, g_string_append (order, " heavy")->str);
}

static void
write_kit (LuScribe *self)
{
  g_autoptr (GString) order = g_string_new (NULL);

  LU_FOREACH (const LuTroopType, type, self->table->troops)
    {
      lu_phrase_add_name (g_string_assign (order, "troop"), type->name);
      lu_phrase_add_word (order, "set");
      for (const LuNumberSpec *spec = lu_troop_numbers; spec->name != NULL; spec++)
        lu_house_rule_phrase (order, spec, G_STRUCT_MEMBER (double, type, spec->offset),
                              self->table->unit);
      lu_scribe_write (self, order->str);
    }
  LU_FOREACH (const LuChance, card, self->table->deck)
    {
      lu_phrase_add_name (g_string_assign (order, "chance"), card->name);
      lu_phrase_add_word (order, card->text);
      lu_scribe_write (self, order->str);
    }
}

static gboolean
ends_quietly (const LuScribe *self, const char *beginning)
{
  g_autoptr (LuRuling) begun = lu_battle_preview (self->copy, self->copy->table, beginning, NULL);
  g_autoptr (LuRuling) ended =
      begun != NULL ? lu_battle_preview (self->copy, begun->after, "end", NULL) : NULL;

  return ended != NULL && ended->events->len == 1;
}

/* A first move is measured from the back line, so men who are far out must be taken up later. The
 * second player comes to his move by the end of the other's, unless that would settle something. */
static void
write_turn (LuScribe *self)
{
  const LuTable *table = self->table;
  g_autoptr (GString) order = g_string_new (NULL);
  gboolean passes = table->to_move != table->first && !table->together;

  if (table->move == 0 || (table->move == 1 && !passes))
    return;
  g_string_printf (order, "begin %s move %d", lu_side_words[table->first], table->move);
  if (passes && !ends_quietly (self, order->str))
    {
      g_string_printf (order, "begin %s move %d", lu_side_words[table->to_move],
                       MAX (table->move, 2));
      passes = FALSE;
    }
  lu_scribe_break (self);
  lu_scribe_write (self, order->str);
  if (passes)
    lu_scribe_write (self, "end");
}

static void
write_pieces (LuScribe *self)
{
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    lu_scribe_write_force (self, side);
  write_turn (self);
}

char *
lu_scenario_write (const LuBattle *battle, const char *title, const char *summary, GError **error)
{
  g_autoptr (LuBattle) copy = lu_battle_new (battle->book, battle->seed);
  g_autoptr (GString) text = g_string_new (NULL);
  LuScribe scribe = { battle->table, copy, text };

  write_heading (&scribe, title, summary);
  write_game (&scribe);
  write_numbers (&scribe, battle->book->staff == NULL ? lu_house_rules_find_scale (battle) : 0);
  write_kit (&scribe);
  lu_scribe_break (&scribe);
  LU_FOREACH (const LuFeature, feature, battle->table->country->features)
    write_feature (&scribe, feature);
  if (battle->book->staff != NULL)
    lu_scribe_write_exercise (&scribe);
  else
    write_pieces (&scribe);

  if (scribe.error == NULL)
    return g_string_free (g_steal_pointer (&text), FALSE);
  g_propagate_error (error, scribe.error);
  return NULL;
}
