#include "battle/lu-account.h"

#include "base/lu-text.h"

/* A run of like events, which one sentence tells. */
typedef struct
{
  const LuBook *book;
  const LuTable *table;
  GArray *events; /* all those of the entry */
  const LuEvent *first;
  int count;
  const char *who;
  LuLength longest;
} Run;

char *
lu_account_of_count (int count, const char *side, LuKind kind)
{
  if (kind == LU_KIND_INFANTRY)
    return g_strdup_printf (ngettext ("%d %s infantryman", "%d %s infantry", count), count, side);
  if (kind == LU_KIND_CAVALRY)
    return g_strdup_printf (ngettext ("%d %s cavalryman", "%d %s cavalry", count), count, side);
  return g_strdup_printf (ngettext ("%d %s gun", "%d %s guns", count), count, side);
}

char *
lu_account_of_pieces (const LuTable *table, GPtrArray *pieces)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  const LuPiece *first = pieces->pdata[0];
  const char *body = first->body;
  int counts[LU_N_SIDES][LU_N_KINDS] = { 0 };

  /* A gun changes hands, so an old entry must not name its side. */
  if (pieces->len == 1 && lu_piece_is_gun (first))
    return g_strdup (first->name);
  if (pieces->len == 1 && lu_point_exists (first->at))
    /* Translators: a side and the name of one of its men, as in "Red’s r3". */
    return g_strdup_printf (_ ("%s’s %s"), lu_table_get_side_name (table, first->side),
                            first->name);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      counts[piece->side][piece->kind]++;
      body = piece->body == body ? body : NULL;
    }
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
      if (counts[side][kind] > 0)
        g_ptr_array_add (parts, lu_account_of_count (counts[side][kind],
                                                     lu_table_get_side_name (table, side), kind));
  list = lu_text_join (parts);
  return body != NULL && !g_str_equal (body, lu_kind_words[first->kind])
             ? g_strdup_printf ("%s (%s)", list, body)
             : g_steal_pointer (&list);
}

char *
lu_account_of_result (const LuTable *table, LuResult result)
{
  if (result == LU_RESULT_DRAW)
    return g_strdup (_ ("The battle is drawn"));
  return g_strdup_printf (_ ("%s has won"), lu_table_get_side_name (table, (LuSide) result));
}

char *
lu_account_of_title (const LuTable *table)
{
  if (table->title != NULL)
    return g_strdup (table->title);
  return g_strdup_printf (_ ("%s against %s"), lu_table_get_side_name (table, LU_SIDE_RED),
                          lu_table_get_side_name (table, LU_SIDE_BLUE));
}

static void
add_strength (GString *text, int count, const char *phrase)
{
  g_autofree char *number = g_strdup_printf ("%d", count);
  g_autofree char *filled = lu_text_fill (phrase, "count", number, NULL);

  if (count > 0 || text->len == 0)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", filled);
}

char *
lu_account_of_strength (const LuTable *table, LuSide side)
{
  LuCensus census = lu_table_count (table, side);
  GString *text = g_string_new (NULL);
  int unmirrored = 0;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    unmirrored += piece->side == side && !lu_piece_is_gun (piece) && lu_piece_is_counted (piece);

  /* Translators: these follow each other under a side's score. Keep their spaces unbreakable. */
  add_strength (text, lu_census_men (&census, LU_STATE_ARMED), _ ("{count} armed"));
  add_strength (text, lu_census_men (&census, LU_STATE_DEAD), _ ("{count} dead"));
  add_strength (text, lu_census_men (&census, LU_STATE_PRISONER), _ ("{count} taken"));
  add_strength (text, lu_census_men (&census, LU_STATE_FREED), _ ("{count} unarmed"));
  add_strength (text, lu_census_men (&census, LU_STATE_RETIRED), _ ("{count} walked off"));
  add_strength (text, unmirrored, _ ("{count} not mirrored"));
  return g_string_free (text, FALSE);
}

char *
lu_account_of_gun (const LuTable *table)
{
  const LuGunName *gun = &table->gun;

  if (gun->name == NULL)
    return g_strdup (_ ("The standard gun’s figures, not yours"));
  if (gun->shots == 0)
    return g_strdup_printf (_ ("Not calibrated: %s"), gun->name);
  return g_strdup_printf (
      ngettext ("%s, calibrated on %d shot", "%s, calibrated on %d shots", gun->shots), gun->name,
      gun->shots);
}

char *
lu_account_of_turn (const LuTable *table)
{
  if (table->result != LU_RESULT_NONE)
    return lu_account_of_result (table, table->result);
  if (table->move == 0)
    return g_strdup (_ ("Putting down"));
  return g_strdup_printf (_ ("Move %d: %s"), table->move,
                          lu_table_get_side_name (table, table->to_move));
}

static const char *
side_of (const Run *run)
{
  return lu_table_get_side_name (run->table, run->first->side);
}

static const LuEvent *
find_event (const Run *run, LuEventType type, const char *piece)
{
  LU_FOREACH (const LuEvent, event, run->events)
    if (event->type == type && (piece == NULL || event->piece == piece))
      return event;
  return NULL;
}

static char *
tell_title (const Run *run)
{
  return g_strdup_printf (_ ("The battle is called “%s”."), run->first->text);
}

static char *
tell_side_name (const Run *run)
{
  return g_strdup_printf (run->first->side == LU_SIDE_RED ? _ ("Red is called “%s”.")
                                                          : _ ("Blue is called “%s”."),
                          run->first->text);
}

static char *
tell_unit (const Run *run)
{
  return g_strdup (run->first->unit == LU_UNIT_INCH ? _ ("Lengths are in inches.")
                                                    : _ ("Lengths are in centimetres."));
}

static char *
tell_number (const Run *run)
{
  const LuNumberSpec *spec = lu_book_find_number (run->book, run->first->text);
  g_autofree char *value = spec != NULL && spec->kind == LU_NUMBER_LENGTH
                               ? lu_length_format (run->first->value, run->table->unit)
                               : g_strdup_printf ("%g", run->first->value);

  if (g_array_index (run->events, LuEvent, 0).type == LU_EVENT_PROFILE)
    return NULL;
  if (run->count > 1)
    return g_strdup (_ ("The figures are given new sizes."));
  return g_strdup_printf (_ ("House rule: %s is %s."), run->first->text, value);
}

static char *
tell_floor (const Run *run)
{
  g_autofree char *width = lu_length_format_long (lu_inches (run->first->at.x), run->table->unit);
  g_autofree char *depth = lu_length_format_long (lu_inches (run->first->at.y), run->table->unit);

  return g_strdup_printf (_ ("The field is %s by %s."), width, depth);
}

static char *
tell_feature (const Run *run)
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
  return lu_text_fill (_ (sentences[run->first->feature.kind]), "name", run->first->feature.name,
                       NULL);
}

static char *
tell_put (const Run *run)
{
  if (!lu_point_exists (run->first->at))
    return g_strdup_printf (ngettext ("%s is counted, but not mirrored.",
                                      "%s are counted, but not mirrored.", run->count),
                            run->who);
  return g_strdup_printf (ngettext ("%s is put down.", "%s are put down.", run->count), run->who);
}

static char *
tell_turn (const Run *run)
{
  if (run->first->turn.tossed)
    return g_strdup_printf (_ ("%s wins the toss, and moves first."), side_of (run));
  return g_strdup_printf (_ ("%s begins move %d."), side_of (run), run->first->turn.move);
}

static char *
tell_move (const Run *run)
{
  g_autofree char *length = lu_length_format (lu_inches (run->longest), run->table->unit);
  const char *gun = run->first->text;
  const LuEvent *fate = find_event (run, LU_EVENT_STATE, run->first->piece);

  if (gun != NULL && find_event (run, LU_EVENT_MOVE, gun) != NULL)
    return g_strdup_printf (ngettext ("%s goes with %s.", "%s go with %s.", run->count), run->who,
                            gun);
  if (gun != NULL && run->count > 2)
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
tell_place (const Run *run)
{
  if (!lu_point_exists (run->first->at))
    return g_strdup_printf (
        ngettext ("%s is lifted from the mirror.", "%s are lifted from the mirror.", run->count),
        run->who);
  return g_strdup_printf (ngettext ("%s is set in place.", "%s are set in place.", run->count),
                          run->who);
}

static char *
tell_shot (const Run *run)
{
  gboolean simulated = lu_point_exists (run->first->rest);

  if (find_event (run, LU_EVENT_STATE, NULL) == NULL)
    return g_strdup_printf (simulated ? _ ("%s fires a simulated shot, and misses.")
                                      : _ ("%s fires, and misses."),
                            run->who);
  return g_strdup_printf (simulated ? _ ("%s fires a simulated shot.") : _ ("%s fires."), run->who);
}

static char *
tell_melee (const Run *run)
{
  g_autofree char *sum = lu_book_explain_melee (run->book, &run->first->melee, run->table);

  return g_strdup_printf (_ ("Melee: %s"), sum);
}

static char *
tell_state (const Run *run)
{
  int n = run->count;
  const char *who = run->who;

  if (run->first->change.cause == LU_CAUSE_MELEE)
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
      return g_strdup_printf (ngettext ("%s falls.", "%s fall.", n), who);
    default:
      return g_strdup_printf (ngettext ("%s is removed, as entered by mistake.",
                                        "%s are removed, as entered by mistake.", n),
                              who);
    }
}

static char *
tell_led_off (const Run *run)
{
  return g_strdup_printf (
      ngettext ("%s is led off, past rescue.", "%s are led off, past rescue.", run->count),
      run->who);
}

static char *
tell_holder (const Run *run)
{
  if (run->first->change.cause == LU_CAUSE_CORRECTION)
    return g_strdup_printf (_ ("Correction: %s has %s."), side_of (run), run->who);
  if (run->first->change.cause == LU_CAUSE_FINISH)
    return g_strdup_printf (_ ("%s is in a position to take %s."), side_of (run), run->who);
  return g_strdup_printf (_ ("%s captures %s."), side_of (run), run->who);
}

static char *
tell_arm (const Run *run)
{
  return g_strdup_printf (_ ("The arm of %s is corrected."), run->who);
}

static char *
tell_answer (const Run *run)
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
tell_result (const Run *run)
{
  if (run->first->result == LU_RESULT_DRAW)
    return g_strdup (_ ("The battle is closed as a draw."));
  return g_strdup_printf (_ ("The battle is closed, and %s has won."),
                          lu_table_get_side_name (run->table, (LuSide) run->first->result));
}

static char *
tell_note (const Run *run)
{
  return g_strdup_printf (_ ("Note: %s"), run->first->text);
}

static char *
tell_players (const Run *run)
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
tell_award (const Run *run)
{
  return lu_account_of_award (run->table, run->first);
}

static char *
tell_profile (const Run *run)
{
  if (g_array_index (run->events, LuEvent, 0).type == LU_EVENT_NUMBER)
    return NULL;
  return g_strdup_printf (run->first->profile.is_floor ? _ ("The floor is now “%s”.")
                                                       : _ ("The gun is now “%s”."),
                          run->first->text);
}

static char *
tell_photo (const Run *run)
{
  if (run->first->text == NULL)
    return g_strdup (_ ("A photograph is taken."));
  return g_strdup_printf (_ ("Photograph: %s"), run->first->text);
}

static char *
tell_underlay (const Run *run)
{
  return g_strdup (_ ("A photograph is laid under the field."));
}

static char *
tell_cards (const Run *run)
{
  return g_strdup_printf (ngettext ("%d card is seen.", "%d cards are seen.", run->count),
                          run->count);
}

static char *
tell_clear (const Run *run)
{
  if (find_event (run, LU_EVENT_FEATURE, NULL) != NULL)
    return NULL;
  return g_strdup_printf (_ ("Cleared away: %s."), run->first->text);
}

static char *
tell_body (const Run *run)
{
  if (find_event (run, LU_EVENT_BOX, NULL) != NULL)
    return NULL;
  return g_strdup_printf (ngettext ("%d piece joins “%s”.", "%d pieces join “%s”.", run->count),
                          run->count, run->first->text);
}

static char *
tell_command (const Run *run)
{
  if (run->first->text == NULL)
    return g_strdup_printf (
        ngettext ("%s is under no one player.", "%s are under no one player.", run->count),
        run->who);
  return g_strdup_printf (_ ("%s commands %s."), run->first->text, run->who);
}

static char *
tell_box (const Run *run)
{
  if (run->first->yes)
    return g_strdup_printf (ngettext ("%s is shut in a box.", "%s are shut in a box.", run->count),
                            run->who);
  return g_strdup_printf (_ ("A box is opened, and discloses %s."), run->who);
}

static char *
tell_stale (const Run *run)
{
  return g_strdup_printf (ngettext ("The place of %d piece is no longer known.",
                                    "The places of %d pieces are no longer known.", run->count),
                          run->count);
}

static char *
tell_game (const Run *run)
{
  const LuGameKind *game = lu_book_find_game (run->book, run->first->text);
  const char *title = game != NULL ? _ (game->title) : run->first->text;

  if (game != NULL && game->has_defender)
    return g_strdup_printf (_ ("The game: %s, with %s defending."), title, side_of (run));
  return g_strdup_printf (_ ("The game: %s."), title);
}

static char *
tell_decision (const Run *run)
{
  return g_strdup_printf (_ ("%s has reached the enemy’s back line, which decides the battle."),
                          side_of (run));
}

/* An approach is bookkeeping, and has no sentence. */
static char *(*const tellers[LU_N_EVENT_TYPES]) (const Run *run) = {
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
};

static gboolean
is_gun (const LuTable *table, const char *name)
{
  const LuPiece *piece = lu_table_find (table, name);

  return piece != NULL && lu_piece_is_gun (piece);
}

static gboolean
are_alike (const LuTable *table, const LuEvent *a, const LuEvent *b)
{
  if (a->type != b->type || a->piece == NULL)
    return a->type == b->type && (a->type == LU_EVENT_NUMBER || a->type == LU_EVENT_CARD);
  if (a->type == LU_EVENT_STATE
      && (a->change.state != b->change.state || a->change.cause != b->change.cause))
    return FALSE;
  return a->text == b->text && a->side == b->side
         && (a->type == LU_EVENT_PUT || a->type == LU_EVENT_PLACE || a->type >= LU_EVENT_BODY
             || (!is_gun (table, a->piece) && !is_gun (table, b->piece)));
}

static char *
tell_run (Run *run)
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
  return tellers[run->first->type] != NULL ? tellers[run->first->type](run) : NULL;
}

char *
lu_account_of_events (const LuBook *book, const LuTable *table, GArray *events)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < events->len;)
    {
      Run run = { book, table, events, &g_array_index (events, LuEvent, i), 1 };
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

char *
lu_account_of_entry (const LuBattle *battle, const LuEntry *entry)
{
  if (entry->action == LU_ACTION_STRIKE)
    return g_strdup_printf (_ ("Entry %d is struck out."), entry->target);
  if (entry->action == LU_ACTION_UPHOLD)
    return g_strdup_printf (_ ("The fault in entry %d is upheld."), entry->target);
  if (entry->action == LU_ACTION_DISMISS)
    return g_strdup_printf (_ ("The fault in entry %d is dismissed."), entry->target);
  if (entry->events->len == 0)
    return g_strdup (_ ("Nothing happens."));
  return lu_account_of_events (battle->book, battle->table, entry->events);
}

char *
lu_account_of_outcome (const LuBattle *battle, const LuOutcome *outcome)
{
  if (outcome->type == LU_ORDER_UNDO)
    return g_strdup_printf (_ ("Undone: %s"), outcome->entry->order);
  if (outcome->type == LU_ORDER_REDO)
    return g_strdup_printf (_ ("Redone: %s"), outcome->entry->order);
  return lu_account_of_entry (battle, outcome->entry);
}

static char *
describe_decision (const LuTable *table, LuResult result)
{
  if (result == LU_RESULT_DRAW)
    return g_strdup (_ ("The battle is decided as a draw, and may be closed."));
  return g_strdup_printf (_ ("The battle is decided for %s, and may be closed."),
                          lu_table_get_side_name (table, (LuSide) result));
}

char *
lu_account_of_stage (const LuBook *book, const LuTable *table)
{
  LuResult decided = lu_table_is_in_play (table) ? book->decide (table) : LU_RESULT_NONE;
  g_autofree char *decision = NULL;
  g_autofree char *prompt = NULL;

  if (decided == LU_RESULT_NONE)
    return book->prompt (table);
  decision = describe_decision (table, decided);
  /* A side that is beaten by an objective may still have its moves of retreat. */
  prompt = table->game.decision != LU_RESULT_NONE ? book->prompt (table) : NULL;
  return g_strjoin (" ", decision, prompt, NULL);
}

const char *
lu_account_of_verdict (const LuLine *line)
{
  if (line->verdict != LU_VERDICT_OPEN)
    return line->verdict == LU_VERDICT_UPHELD ? _ ("Upheld") : _ ("Dismissed");
  return line->entry->overruled ? _ ("Overruled") : _ ("Fault");
}
