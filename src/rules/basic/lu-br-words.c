/* Each reckoning with its arithmetic, and what is to be done now. A log may hold any numbers. */
#include "rules/basic/lu-br.h"

#include "base/lu-text.h"

typedef struct
{
  const LuReckoning *sum;
  const char *const *names;
  LuUnit unit;
  const char *dice;
  const char *subject, *object;
  GString *text;
} Telling;

G_GNUC_PRINTF (2, 3)
static void
say (const Telling *telling, const char *format, ...)
{
  va_list args;

  g_string_append (telling->text, telling->text->len > 0 ? " " : "");
  va_start (args, format);
  g_string_append_vprintf (telling->text, format, args);
  va_end (args);
}

/* Counting back from the last, which is 0. */
static int
get_die (const Telling *telling, gsize back)
{
  gsize count = strlen (telling->dice);

  return back < count ? telling->dice[count - 1 - back] - '0' : 0;
}

static LuSide
get_winner (const Telling *telling)
{
  return telling->sum->winner == LU_RESULT_BLUE ? LU_SIDE_BLUE : LU_SIDE_RED;
}

static void
say_ties (const Telling *telling)
{
  int ties = (int) strlen (telling->dice) / 2 - 1;

  if (ties > 0)
    say (telling, ngettext ("%d tie is thrown again.", "%d ties are thrown again.", ties), ties);
}

static void
tell_toss (const Telling *telling)
{
  say_ties (telling);
  say (telling, _ ("%s throws %d and %s %d."), telling->names[LU_SIDE_RED], get_die (telling, 1),
       telling->names[LU_SIDE_BLUE], get_die (telling, 0));
  if (g_str_equal (telling->sum->method, "initiative"))
    say (telling, _ ("%s chooses the move or the countermove."),
         telling->names[get_winner (telling)]);
}

static void
say_retreat (const Telling *telling)
{
  LuSide winner = get_winner (telling);
  LuSide loser = lu_side_other (winner);
  g_autofree char *length = lu_length_format (lu_inches (telling->sum->length), telling->unit);

  if (telling->sum->length > 0 && telling->sum->lost[loser] < telling->sum->strength[loser])
    say (telling, _ ("%s holds the ground, and %s retreats %s."), telling->names[winner],
         telling->names[loser], length);
  else
    say (telling, _ ("%s holds the ground."), telling->names[winner]);
}

static void
tell_sachs (const Telling *telling)
{
  const LuReckoning *sum = telling->sum;
  LuSide weak =
      sum->strength[LU_SIDE_RED] < sum->strength[LU_SIDE_BLUE] ? LU_SIDE_RED : LU_SIDE_BLUE;
  LuSide strong = lu_side_other (weak);
  int first = MIN (sum->strength[strong] - sum->strength[weak], sum->strength[weak]);

  say (telling,
       g_str_equal (sum->method, "sachs") ? _ ("Melee: %d %s against %d %s.")
                                          : _ ("Melee, in points: %d %s against %d %s."),
       sum->strength[strong], telling->names[strong], sum->strength[weak], telling->names[weak]);
  if (first == 0)
    say (telling, _ ("Each side loses half: %d."), sum->lost[weak]);
  else if (first == sum->strength[weak])
    say (telling, _ ("%s is weaker by %d, and is wiped out."), telling->names[weak],
         sum->strength[strong] - sum->strength[weak]);
  else
    say (telling,
         _ ("%s first loses the difference, %d; then every second man falls, %d %s and %d %s."),
         telling->names[weak], first, sum->lost[weak] - first, telling->names[weak],
         sum->lost[strong], telling->names[strong]);
  if (sum->winner == LU_RESULT_DRAW)
    say (telling, _ ("It is drawn, and goes to the first side to bring men up."));
  else
    say_retreat (telling);
}

static void
tell_reinforced (const Telling *telling)
{
  say (telling, _ ("Melee: %s is the first to bring men up."),
       telling->names[get_winner (telling)]);
  say_retreat (telling);
}

static char *
dup_products (const Telling *telling)
{
  const int *strength = telling->sum->strength;

  /* Translators: as in "Red 20 × 3 = 60, Blue 14 × 5 = 70". */
  return g_strdup_printf (_ ("%s %d × %d = %d, %s %d × %d = %d"), telling->names[LU_SIDE_RED],
                          strength[LU_SIDE_RED], get_die (telling, 1),
                          strength[LU_SIDE_RED] * get_die (telling, 1),
                          telling->names[LU_SIDE_BLUE], strength[LU_SIDE_BLUE],
                          get_die (telling, 0), strength[LU_SIDE_BLUE] * get_die (telling, 0));
}

static void
tell_delabar (const Telling *telling)
{
  g_autofree char *products = dup_products (telling);
  LuSide winner = get_winner (telling);
  LuSide loser = lu_side_other (winner);

  say_ties (telling);
  say (telling, _ ("Melee: %s."), products);
  say (telling, _ ("%s loses half its points, %d, and %s half of that, %d."), telling->names[loser],
       telling->sum->lost[loser], telling->names[winner], telling->sum->lost[winner]);
  say_retreat (telling);
}

static void
tell_morale (const Telling *telling)
{
  g_autofree char *products = dup_products (telling);

  say_ties (telling);
  say (telling, _ ("Morale of %s and %s: %s."), telling->subject, telling->object, products);
  say_retreat (telling);
}

static void
tell_nerve (const Telling *telling)
{
  say (telling,
       get_die (telling, 0) > 1 ? _ ("Morale of %s: %d, and they will go in.")
                                : _ ("Morale of %s: %d, and they stay where they are."),
       telling->subject, get_die (telling, 0));
}

/* "3 + 5 + 4 × 2/6" */
static gint64
add_dice (const Telling *telling, GString *terms)
{
  gint64 group = (gint64) MAX (telling->sum->rate, 1) * BR_WHOLE;
  gint64 left = telling->sum->worth;
  gint64 total = 0;

  for (const char *die = telling->dice; *die != '\0' && left > 0; die++, left -= group)
    {
      g_string_append_printf (terms, "%s%c", terms->len > 0 ? " + " : "", *die);
      if (left < group)
        g_string_append_printf (terms, " × %g/%d", (double) left / BR_WHOLE, telling->sum->rate);
      total += (*die - '0') * MIN (left, group) / group;
    }
  return total;
}

/* Neither this nor a shot may end in a figure, since the count of the fallen comes next. */
static void
tell_volley (const Telling *telling)
{
  const LuReckoning *sum = telling->sum;
  int men = sum->strength[sum->side];
  int exposed = sum->strength[lu_side_other (sum->side)];
  int per = g_str_equal (sum->method, "volley-table") ? 10 : 100;
  double worth = (double) sum->worth / BR_WHOLE;
  g_autoptr (GString) terms = g_string_new (NULL);
  gint64 total = *telling->dice != '\0' ? add_dice (telling, terms)
                                        : (gint64) sum->worth * sum->rate / BR_WHOLE / per;

  if (terms->len == 0)
    g_string_printf (terms, "%g × %d/%d", worth, sum->rate, per);
  if (terms->len > 1)
    g_string_append_printf (terms, " = %" G_GINT64_FORMAT, total);
  if (worth == men)
    say (telling, ngettext ("%d of %s fires on %s (%s).", "%d of %s fire on %s (%s).", men), men,
         telling->subject, telling->object, terms->str);
  else
    say (telling,
         ngettext ("%d of %s fires as %g on %s (%s).", "%d of %s fire as %g on %s (%s).", men), men,
         telling->subject, worth, telling->object, terms->str);
  if (total > exposed)
    say (telling, ngettext ("Only %d can be hit.", "Only %d can be hit.", exposed), exposed);
}

static int
count_covered (const Telling *telling)
{
  return telling->sum->strength[LU_SIDE_RED] + telling->sum->strength[LU_SIDE_BLUE];
}

static void
say_effect (const Telling *telling)
{
  int covered = count_covered (telling);

  if (covered == 0)
    say (telling, _ ("It covers nobody."));
  else if (*telling->dice != '\0')
    say (telling,
         ngettext ("It covers %d man, and a %d is thrown.", "It covers %d men, and a %d is thrown.",
                   covered),
         covered, get_die (telling, 0));
  else if (telling->sum->rate > 0)
    say (telling,
         ngettext ("In section %d it touches %d man.", "In section %d it touches %d men.", covered),
         telling->sum->rate, covered);
  else
    say (telling, ngettext ("It covers %d man.", "It covers %d men.", covered), covered);
  if (covered > 0 && telling->sum->worth < BR_WHOLE)
    say (telling, _ ("Served by infantry, it kills half as many."));
}

static void
tell_shot (const Telling *telling)
{
  const char *method = telling->sum->method;

  say (telling,
       g_str_equal (method, "burst")        ? _ ("%s fires a burst.")
       : g_str_equal (method, "canister")   ? _ ("%s fires canister.")
       : g_str_equal (method, "round-shot") ? _ ("%s fires round shot.")
                                            : _ ("The shot of %s bursts where it comes to rest."),
       telling->subject);
  say_effect (telling);
}

static void
tell_guess (const Telling *telling)
{
  const LuReckoning *sum = telling->sum;
  g_autofree char *guess = lu_length_format (lu_inches (sum->length), telling->unit);
  g_autofree char *range = lu_length_format (
      lu_vec_distance (lu_vec_from_point (sum->from), lu_vec_from_point (sum->at)), telling->unit);

  say (telling,
       g_str_equal (sum->method, "guess-hit")
           ? _ ("%s guesses %s for a range of %s: near enough for all under the burst to fall.")
           : _ ("%s guesses %s for a range of %s, and must throw."),
       telling->subject, guess, range);
  say_effect (telling);
}

static void
tell_batter (const Telling *telling)
{
  say (telling, _ ("%s fires at %s, needs %d and throws %d."), telling->subject, telling->object,
       telling->sum->rate, get_die (telling, 0));
}

static void
tell_decision (const Telling *telling)
{
  say (telling, _ ("The die shows %d, and of %d courses chooses: %s."), get_die (telling, 0),
       telling->sum->rate, telling->object);
}

/* Methods are stored in logs, and never change. */
static const struct
{
  const char *method;
  void (*tell) (const Telling *telling);
} tellers[] = {
  { "toss", tell_toss },
  { "initiative", tell_toss },
  { "sachs", tell_sachs },
  { "sachs-points", tell_sachs },
  { "reinforced", tell_reinforced },
  { "delabar", tell_delabar },
  { "morale", tell_morale },
  { "nerve", tell_nerve },
  { "volley-dice", tell_volley },
  { "volley-table", tell_volley },
  { "volley-percent", tell_volley },
  { "burst", tell_shot },
  { "canister", tell_shot },
  { "round-shot", tell_shot },
  { "spring", tell_shot },
  { "guess-hit", tell_guess },
  { "guess-miss", tell_guess },
  { "batter", tell_batter },
  { "decide", tell_decision },
};

char *
br_explain (const LuReckoning *reckoning, const char *const names[LU_N_SIDES], LuUnit unit)
{
  Telling telling = { reckoning,
                      names,
                      unit,
                      reckoning->dice != NULL ? reckoning->dice : "",
                      reckoning->subject != NULL ? reckoning->subject : "",
                      reckoning->object != NULL ? reckoning->object : "",
                      g_string_new (NULL) };

  for (guint i = 0; i < G_N_ELEMENTS (tellers); i++)
    if (g_str_equal (tellers[i].method, reckoning->method))
      tellers[i].tell (&telling);
  return g_string_free (telling.text, FALSE);
}

char *
br_explain_reckoning (const LuReckoning *reckoning, const LuTable *table)
{
  return br_explain (reckoning,
                     (const char *[]){ lu_table_get_side_name (table, LU_SIDE_RED),
                                       lu_table_get_side_name (table, LU_SIDE_BLUE) },
                     table->unit);
}

char *
br_prompt (const LuTable *table)
{
  static const char *const prompts[][2] = {
    [LU_PHASE_MOVE] = { N_ ("{side} moves. A gun either moves or fires."),
                        N_ ("Both sides move together, each from its left to its right.") },
    [LU_PHASE_COUNTERMOVE] = { N_ ("{side} makes the countermove."),
                               N_ ("{side} makes the countermove.") },
    [LU_PHASE_INITIATIVE] = { N_ ("{side} chooses the move or the countermove."),
                              N_ ("The higher die chooses the move or the countermove.") },
    [LU_PHASE_MELEE] = { N_ ("Melees are judged."), N_ ("Melees are judged.") },
    [LU_PHASE_VOLLEYS] = { N_ ("{side} fires its volleys."),
                           N_ ("Both sides fire their volleys, and men who fall still fire "
                               "theirs.") },
    [LU_PHASE_ARTILLERY] = { N_ ("{side} fires its guns."),
                             N_ ("The two sides’ guns fire alternately.") },
  };
  const char *prompt = prompts[table->phase][table->both != FALSE];

  if (table->result != LU_RESULT_NONE)
    return g_strdup (_ ("The battle is closed."));
  if (table->move == 0)
    return g_strdup (
        _ ("Each side sets up within an infantry move of its edge. A die decides who starts."));
  if (table->phase == LU_PHASE_MOVE && !table->both && br_read_numbers (table).pushing != 0)
    prompt = N_ ("{side} moves. A gun that is only pushed may still fire.");
  return lu_text_fill (_ (prompt), "side", lu_table_get_side_name (table, table->to_move), NULL);
}
