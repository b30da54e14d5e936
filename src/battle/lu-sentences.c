/* Events in sentences. */
#include "battle/lu-sentences.h"

#include "base/lu-locale.h"
#include "base/lu-text.h"

static const char *
side_of (const LuRun *run)
{
  return lu_table_get_side_name (run->table, run->first->side);
}

static const LuEvent *
find_event (const LuRun *run, LuEventType type, const char *piece)
{
  LU_FOREACH (const LuEvent, event, run->events)
    if (event->type == type && (piece == NULL || event->piece == piece))
      return event;
  return NULL;
}

gboolean
lu_run_is_last (const LuRun *run)
{
  LU_FOREACH (const LuEvent, event, run->events)
    if (event > run->first && event->type == run->first->type)
      return FALSE;
  return TRUE;
}

static gboolean
is_gun (const LuTable *table, const char *name)
{
  const LuPiece *piece = lu_table_find (table, name);

  return piece != NULL && lu_piece_is_gun (piece);
}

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

  if (find_event (run, LU_EVENT_CLEAR, NULL) != NULL)
    return g_strdup_printf (_ ("The country is altered: %s."), run->first->feature.name);
  if (lu_unit_is_of_map (run->table->unit) || sentences[run->first->feature.kind] == NULL)
    return g_strdup_printf (_ ("Drawn on the map: %s."), run->first->feature.name);
  return lu_text_fill (_ (sentences[run->first->feature.kind]), "name", run->first->feature.name,
                       NULL);
}

static char *
tell_put (const LuRun *run)
{
  if (!lu_point_exists (run->first->at))
    return g_strdup_printf (ngettext ("%s is counted, but not mirrored.",
                                      "%s are counted, but not mirrored.", run->count),
                            run->who);
  return g_strdup_printf (ngettext ("%s is put down.", "%s are put down.", run->count), run->who);
}

static char *
tell_turn (const LuRun *run)
{
  if (run->first->turn.together)
    return lu_run_is_last (run) ? g_strdup_printf (_ ("Move %d begins."), run->first->turn.move)
                                : NULL;
  if (run->first->turn.tossed)
    return g_strdup_printf (_ ("%s wins the toss, and moves first."), side_of (run));
  return g_strdup_printf (_ ("%s begins move %d."), side_of (run), run->first->turn.move);
}

static char *
tell_move (const LuRun *run)
{
  g_autofree char *length = lu_length_format (lu_inches (run->longest), run->table->unit);
  const char *gun = run->first->text;
  const LuEvent *fate = find_event (run, LU_EVENT_STATE, run->first->piece);

  if (gun != NULL && find_event (run, LU_EVENT_MOVE, gun) != NULL)
    return g_strdup_printf (ngettext ("%s goes with %s.", "%s go with %s.", run->count), run->who,
                            gun);
  if (gun != NULL && (run->count > 2 || !lu_book_can_judge (run->book, LU_ORDER_TRAIL)))
    return g_strdup_printf (ngettext ("%s stands by %s.", "%s stand round %s.", run->count),
                            run->who, gun);
  if (gun != NULL)
    return g_strdup_printf (
        ngettext ("%s stands at the trail of %s.", "%s stand at the trail of %s.", run->count),
        run->who, gun);
  if (run->first->charged)
    return g_strdup_printf (ngettext ("%s charges %s.", "%s charge %s.", run->count), run->who,
                            length);
  if (find_event (run, LU_EVENT_LED_OFF, run->first->piece) != NULL
      || (fate != NULL && fate->change.state == LU_STATE_RETIRED))
    return NULL;
  if (run->longest == 0)
    return g_strdup_printf (ngettext ("%s moves.", "%s move.", run->count), run->who);
  return g_strdup_printf (ngettext ("%s moves %s.", "%s move %s.", run->count), run->who, length);
}

static char *
tell_place (const LuRun *run)
{
  if (!lu_point_exists (run->first->at))
    return g_strdup_printf (
        ngettext ("%s is lifted from the mirror.", "%s are lifted from the mirror.", run->count),
        run->who);
  return g_strdup_printf (ngettext ("%s is set in place.", "%s are set in place.", run->count),
                          run->who);
}

static char *
tell_shot (const LuRun *run)
{
  gboolean simulated = lu_point_exists (run->first->rest);

  if (find_event (run, LU_EVENT_RECKONING, NULL) != NULL)
    return simulated ? g_strdup_printf (_ ("%s fires a simulated shot."), run->who) : NULL;
  if (find_event (run, LU_EVENT_STATE, NULL) == NULL)
    return g_strdup_printf (simulated ? _ ("%s fires a simulated shot, and misses.")
                                      : _ ("%s fires, and misses."),
                            run->who);
  return g_strdup_printf (simulated ? _ ("%s fires a simulated shot.") : _ ("%s fires."), run->who);
}

static char *
tell_melee (const LuRun *run)
{
  g_autofree char *sum = lu_book_explain_melee (run->book, &run->first->melee, run->table);

  return g_strdup_printf (_ ("Melee: %s"), sum);
}

static char *
tell_state (const LuRun *run)
{
  int n = run->count;
  const char *who = run->who;

  if (run->first->change.cause == LU_CAUSE_MELEE && find_event (run, LU_EVENT_MELEE, NULL) != NULL)
    return NULL; /* the arithmetic has told it */
  if (run->first->change.cause == LU_CAUSE_ROLL_CALL && run->first->change.state == LU_STATE_DEAD)
    return g_strdup_printf (ngettext ("%s is missing at the roll call, and booked as dead.",
                                      "%s are missing at the roll call, and booked as dead.", n),
                            who);
  if (run->first->change.cause == LU_CAUSE_SURRENDER)
    return g_strdup_printf (ngettext ("%s surrenders.", "%s surrender.", n), who);

  switch (run->first->change.state)
    {
    case LU_STATE_ARMED:
      return g_strdup_printf (ngettext ("%s is under arms again.", "%s are under arms again.", n),
                              who);
    case LU_STATE_FREED:
      return g_strdup_printf (ngettext ("%s goes free, unarmed.", "%s go free, unarmed.", n), who);
    case LU_STATE_PRISONER:
      return g_strdup_printf (ngettext ("%s is taken prisoner.", "%s are taken prisoner.", n), who);
    case LU_STATE_RETIRED:
      return g_strdup_printf (ngettext ("%s leaves the field.", "%s leave the field.", n), who);
    case LU_STATE_DEAD:
      if (is_gun (run->table, run->first->piece))
        return g_strdup_printf (_ ("%s is destroyed."), who);
      return g_strdup_printf (ngettext ("%s falls.", "%s fall.", n), who);
    default:
      return g_strdup_printf (ngettext ("%s is removed, as entered by mistake.",
                                        "%s are removed, as entered by mistake.", n),
                              who);
    }
}

static char *
tell_led_off (const LuRun *run)
{
  return g_strdup_printf (
      ngettext ("%s is led off, past rescue.", "%s are led off, past rescue.", run->count),
      run->who);
}

static char *
tell_holder (const LuRun *run)
{
  if (run->first->change.cause == LU_CAUSE_CORRECTION)
    return g_strdup_printf (_ ("Correction: %s has %s."), side_of (run), run->who);
  if (run->first->change.cause == LU_CAUSE_FINISH)
    return g_strdup_printf (_ ("%s is in a position to take %s."), side_of (run), run->who);
  return g_strdup_printf (_ ("%s captures %s."), side_of (run), run->who);
}

static char *
tell_arm (const LuRun *run)
{
  return g_strdup_printf (_ ("The arm of %s is corrected."), run->who);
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
  return g_strdup_printf (_ ("%s is played by %s."), side_of (run), run->first->text);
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
  if (find_event (run, LU_EVENT_FEATURE, NULL) != NULL)
    return NULL;
  return g_strdup_printf (_ ("Cleared away: %s."), run->first->text);
}

static char *
tell_body (const LuRun *run)
{
  if (find_event (run, LU_EVENT_BOX, NULL) != NULL)
    return NULL;
  return g_strdup_printf (ngettext ("%d piece joins “%s”.", "%d pieces join “%s”.", run->count),
                          run->count, run->first->text);
}

static char *
tell_command (const LuRun *run)
{
  if (run->first->text == NULL)
    return g_strdup_printf (
        ngettext ("%s is under no one player.", "%s are under no one player.", run->count),
        run->who);
  return g_strdup_printf (_ ("%s commands %s."), run->first->text, run->who);
}

static char *
tell_box (const LuRun *run)
{
  if (run->first->yes)
    return g_strdup_printf (ngettext ("%s is shut in a box.", "%s are shut in a box.", run->count),
                            run->who);
  return g_strdup_printf (_ ("A box is opened, and discloses %s."), run->who);
}

static char *
tell_stale (const LuRun *run)
{
  return g_strdup_printf (ngettext ("The place of %d piece is no longer known.",
                                    "The places of %d pieces are no longer known.", run->count),
                          run->count);
}

static char *
tell_game (const LuRun *run)
{
  const LuGameKind *game = lu_book_find_game (run->book, run->first->text);
  const char *title = game != NULL ? _ (game->title) : run->first->text;

  if (game != NULL && game->has_defender)
    return g_strdup_printf (_ ("The game: %s, with %s defending."), title, side_of (run));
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
                       "side", side_of (run), NULL);
}

static char *
tell_decision (const LuRun *run)
{
  return g_strdup_printf (_ ("%s has reached the enemy’s back line, which decides the battle."),
                          side_of (run));
}

static char *(*const tellers[LU_N_EVENT_TYPES]) (const LuRun *run) = {
  [LU_EVENT_TITLE] = tell_title,       [LU_EVENT_SIDE_NAME] = tell_side_name,
  [LU_EVENT_UNIT] = tell_unit,         [LU_EVENT_NUMBER] = tell_number,
  [LU_EVENT_FLOOR] = tell_floor,       [LU_EVENT_FEATURE] = tell_feature,
  [LU_EVENT_PUT] = tell_put,           [LU_EVENT_TURN] = tell_turn,
  [LU_EVENT_MOVE] = tell_move,         [LU_EVENT_PLACE] = tell_place,
  [LU_EVENT_SHOT] = tell_shot,         [LU_EVENT_MELEE] = tell_melee,
  [LU_EVENT_STATE] = tell_state,       [LU_EVENT_LED_OFF] = tell_led_off,
  [LU_EVENT_HOLDER] = tell_holder,     [LU_EVENT_ARM] = tell_arm,
  [LU_EVENT_ANSWER] = tell_answer,     [LU_EVENT_RESULT] = tell_result,
  [LU_EVENT_NOTE] = tell_note,         [LU_EVENT_PLAYERS] = tell_players,
  [LU_EVENT_AWARD] = tell_award,       [LU_EVENT_PHOTO] = tell_photo,
  [LU_EVENT_PROFILE] = tell_profile,   [LU_EVENT_CLEAR] = tell_clear,
  [LU_EVENT_BODY] = tell_body,         [LU_EVENT_COMMAND] = tell_command,
  [LU_EVENT_BOX] = tell_box,           [LU_EVENT_STALE] = tell_stale,
  [LU_EVENT_GAME] = tell_game,         [LU_EVENT_DECISION] = tell_decision,
  [LU_EVENT_UNDERLAY] = tell_underlay, [LU_EVENT_CARD] = tell_cards,
  [LU_EVENT_SOLO] = tell_solo,
};

static gboolean
are_alike (const LuTable *table, const LuEvent *a, const LuEvent *b)
{
  if (a->type != b->type || a->piece == NULL)
    return a->type == b->type
           && (a->type == LU_EVENT_NUMBER || a->type == LU_EVENT_CARD
               || a->type == LU_EVENT_CHANCE);
  if (a->type == LU_EVENT_DEED && a->deed != b->deed)
    return FALSE;
  if (a->type == LU_EVENT_STATE
      && (a->change.state != b->change.state || a->change.cause != b->change.cause))
    return FALSE;
  return a->text == b->text && a->side == b->side
         && (a->type == LU_EVENT_PUT || a->type == LU_EVENT_PLACE || a->type >= LU_EVENT_BODY
             || (!is_gun (table, a->piece) && !is_gun (table, b->piece)));
}

static char *
tell_run (LuRun *run)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autofree char *who = NULL;

  for (const LuEvent *event = run->first; event < run->first + run->count; event++)
    {
      const LuPiece *piece = event->piece != NULL ? lu_table_find (run->table, event->piece) : NULL;

      if (piece != NULL)
        lu_pieces_add (pieces, piece);
      if (event->type == LU_EVENT_MOVE)
        run->longest = MAX (run->longest, event->string);
    }

  /* The pieces of a line that has been struck out may be on no table. */
  if (pieces->len > 0)
    who = lu_account_of_pieces (run->table, pieces);
  else if (run->count > 1)
    who = g_strdup_printf (ngettext ("%d piece", "%d pieces", run->count), run->count);
  run->who = who != NULL ? who : run->first->piece;
  if (run->first->type >= LU_EVENT_IDEA)
    return lu_run_tell_exercise (run);
  return (tellers[run->first->type] != NULL ? tellers[run->first->type] : lu_run_tell_combat) (run);
}

char *
lu_account_of_events (const LuBook *book, const LuTable *table, GArray *events)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < events->len;)
    {
      LuRun run = { book, table, events, &g_array_index (events, LuEvent, i), 1 };
      g_autofree char *sentence = NULL;

      while (i + run.count < events->len && are_alike (table, run.first, run.first + run.count))
        run.count++;
      sentence = tell_run (&run);
      if (sentence != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
      i += run.count;
    }
  return g_string_free (text, FALSE);
}
