/* The events of the game as a whole, and of its country, in sentences. */
#include "battle/lu-sentences.h"

#include "base/lu-locale.h"
#include "base/lu-text.h"

static char *
tell_title (const LuRun *run)
{
  return g_strdup_printf (_ ("The battle is called “%s”."),
                          lu_locale_translate_stock (run->first->text));
}

static char *
tell_side_name (const LuRun *run)
{
  return g_strdup_printf (run->first->side == LU_SIDE_RED ? _ ("Red is called “%s”.")
                                                          : _ ("Blue is called “%s”."),
                          run->first->text);
}

static char *
tell_unit (const LuRun *run)
{
  static const char *const sentences[] = { N_ ("Lengths are in inches."),
                                           N_ ("Lengths are in centimetres."),
                                           N_ ("Lengths are in yards."),
                                           N_ ("Lengths are in metres.") };

  return g_strdup (_ (sentences[run->first->unit]));
}

static char *
tell_number (const LuRun *run)
{
  const LuNumberSpec *spec = lu_book_find_number (run->book, run->first->text);
  g_autofree char *value = spec != NULL && spec->kind == LU_NUMBER_LENGTH
                               ? lu_length_format (run->first->value, run->table->unit)
                               : g_strdup_printf ("%g", run->first->value);

  if (g_array_index (run->events, LuEvent, 0).type == LU_EVENT_PROFILE)
    return NULL;
  if (spec != NULL && spec->choices != NULL)
    return g_strdup_printf (_ ("%s: %s."), _ (spec->label),
                            _ (spec->choices[(int) run->first->value].label));
  if (run->count > 1)
    return g_strdup (_ ("The figures are given new sizes."));
  return g_strdup_printf (_ ("House rule: %s is %s."), run->first->text, value);
}

static char *
tell_floor (const LuRun *run)
{
  g_autofree char *width = lu_length_format_long (lu_inches (run->first->at.x), run->table->unit);
  g_autofree char *depth = lu_length_format_long (lu_inches (run->first->at.y), run->table->unit);

  return g_strdup_printf (_ ("The field is %s by %s."), width, depth);
}

static char *
tell_feature (const LuRun *run)
{
  static const char *const sentences[LU_N_FEATURE_KINDS] = {
    [LU_FEATURE_HILL] = N_ ("A board is laid: {name}."),
    [LU_FEATURE_POND] = N_ ("A pond is chalked: {name}."),
    [LU_FEATURE_STREAM] = N_ ("A stream is chalked: {name}."),
    [LU_FEATURE_FORD] = N_ ("A ford is chalked: {name}."),
    [LU_FEATURE_BRIDGE] = N_ ("A bridge is laid: {name}."),
    [LU_FEATURE_WOOD] = N_ ("A wood is planted: {name}."),
    [LU_FEATURE_WALL] = N_ ("A wall is built: {name}."),
    [LU_FEATURE_HOUSE] = N_ ("A house is built: {name}."),
    [LU_FEATURE_TREE] = N_ ("A tree is planted: {name}."),
    [LU_FEATURE_MARK] = N_ ("A mark is made: {name}."),
  };

  if (lu_run_find_event (run, LU_EVENT_CLEAR, NULL) != NULL)
    return g_strdup_printf (_ ("The country is altered: %s."), run->first->feature.name);
  if (lu_unit_is_of_map (run->table->unit) || sentences[run->first->feature.kind] == NULL)
    return g_strdup_printf (_ ("Drawn on the map: %s."), run->first->feature.name);
  return lu_text_fill (_ (sentences[run->first->feature.kind]), "name", run->first->feature.name,
                       NULL);
}

static char *
tell_turn (const LuRun *run)
{
  if (run->first->turn.together)
    return lu_run_is_last (run) ? g_strdup_printf (_ ("Move %d begins."), run->first->turn.move)
                                : NULL;
  if (run->first->turn.tossed)
    return g_strdup_printf (_ ("%s wins the toss, and moves first."), lu_run_get_side_name (run));
  return g_strdup_printf (_ ("%s begins move %d."), lu_run_get_side_name (run),
                          run->first->turn.move);
}

static char *
tell_answer (const LuRun *run)
{
  char *finding = run->book->explain_answer (run->first->text, run->first->yes);

  if (finding != NULL)
    return finding;
  return g_strdup (
      run->first->yes
          ? _ ("The umpire counts in men who are not mirrored.")
          : _ ("The umpire finds that the men who are not mirrored make no difference."));
}

static char *
tell_result (const LuRun *run)
{
  if (run->first->result == LU_RESULT_DRAW)
    return g_strdup (_ ("The battle is closed as a draw."));
  return g_strdup_printf (_ ("The battle is closed, and %s has won."),
                          lu_table_get_side_name (run->table, (LuSide) run->first->result));
}

static char *
tell_note (const LuRun *run)
{
  return g_strdup_printf (_ ("Note: %s"), lu_locale_translate_stock (run->first->text));
}

static char *
tell_players (const LuRun *run)
{
  return g_strdup_printf (_ ("%s is played by %s."), lu_run_get_side_name (run), run->first->text);
}

char *
lu_account_of_award (const LuTable *table, const LuEvent *award)
{
  int halves = (int) fabs (2 * award->value);
  g_autofree char *points = lu_halves_format (halves);
  int n = (halves + 1) / 2;

  return g_strdup_printf (
      award->value > 0 ? ngettext ("%s is awarded %s point: %s", "%s is awarded %s points: %s", n)
                       : ngettext ("%s forfeits %s point: %s", "%s forfeits %s points: %s", n),
      lu_table_get_side_name (table, award->side), points, award->text);
}

static char *
tell_award (const LuRun *run)
{
  return lu_account_of_award (run->table, run->first);
}

static char *
tell_profile (const LuRun *run)
{
  if (g_array_index (run->events, LuEvent, 0).type == LU_EVENT_NUMBER)
    return NULL;
  return g_strdup_printf (run->first->profile.is_floor ? _ ("The floor is now “%s”.")
                                                       : _ ("The gun is now “%s”."),
                          lu_locale_translate_stock (run->first->text));
}

static char *
tell_photo (const LuRun *run)
{
  if (run->first->text == NULL)
    return g_strdup (_ ("A photograph is taken."));
  return g_strdup_printf (_ ("Photograph: %s"), run->first->text);
}

static char *
tell_underlay (const LuRun *run)
{
  return g_strdup (_ ("A photograph is laid under the field."));
}

static char *
tell_cards (const LuRun *run)
{
  return g_strdup_printf (ngettext ("%d card is seen.", "%d cards are seen.", run->count),
                          run->count);
}

static char *
tell_clear (const LuRun *run)
{
  if (lu_run_find_event (run, LU_EVENT_FEATURE, NULL) != NULL)
    return NULL;
  return g_strdup_printf (_ ("Cleared away: %s."), run->first->text);
}

static char *
tell_game (const LuRun *run)
{
  const LuGameKind *game = lu_book_find_game (run->book, run->first->text);
  const char *title = game != NULL ? _ (game->title) : run->first->text;

  if (game != NULL && game->has_defender)
    return g_strdup_printf (_ ("The game: %s, with %s defending."), title,
                            lu_run_get_side_name (run));
  return g_strdup_printf (_ ("The game: %s."), title);
}

static char *
tell_solo (const LuRun *run)
{
  static const char *const sentences[] = { N_ ("A cautious general plays {side}."),
                                           N_ ("A steady general plays {side}."),
                                           N_ ("A rash general plays {side}.") };
  LuSolo solo = run->first->solo;

  return lu_text_fill (solo.mode == LU_SOLO_OFF ? _ ("The computer no longer plays {side}.")
                                                : _ (sentences[solo.temper]),
                       "side", lu_run_get_side_name (run), NULL);
}

static char *
tell_decision (const LuRun *run)
{
  return g_strdup_printf (_ ("%s has reached the enemy’s back line, which decides the battle."),
                          lu_run_get_side_name (run));
}

char *
lu_run_tell_game (const LuRun *run)
{
  static char *(*const tellers[LU_N_EVENT_TYPES]) (const LuRun *run) = {
    [LU_EVENT_TITLE] = tell_title,       [LU_EVENT_SIDE_NAME] = tell_side_name,
    [LU_EVENT_UNIT] = tell_unit,         [LU_EVENT_NUMBER] = tell_number,
    [LU_EVENT_FLOOR] = tell_floor,       [LU_EVENT_FEATURE] = tell_feature,
    [LU_EVENT_TURN] = tell_turn,         [LU_EVENT_ANSWER] = tell_answer,
    [LU_EVENT_RESULT] = tell_result,     [LU_EVENT_NOTE] = tell_note,
    [LU_EVENT_PLAYERS] = tell_players,   [LU_EVENT_AWARD] = tell_award,
    [LU_EVENT_PHOTO] = tell_photo,       [LU_EVENT_PROFILE] = tell_profile,
    [LU_EVENT_CLEAR] = tell_clear,       [LU_EVENT_GAME] = tell_game,
    [LU_EVENT_DECISION] = tell_decision, [LU_EVENT_UNDERLAY] = tell_underlay,
    [LU_EVENT_CARD] = tell_cards,        [LU_EVENT_SOLO] = tell_solo,
  };

  return tellers[run->first->type] != NULL ? tellers[run->first->type](run) : NULL;
}
