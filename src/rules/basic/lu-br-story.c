/* Each reckoning as the report tells it: in the past tense, and without its arithmetic. */
#include "rules/basic/lu-br.h"

#include "base/lu-text.h"

typedef struct
{
  const LuReckoning *sum;
  const LuRetelling *words;
  GStrvBuilder *sentences;
} Tale;

static void
say (const Tale *tale, const char *sentence)
{
  const LuRetelling *words = tale->words;
  LuSide winner = tale->sum->winner == LU_RESULT_BLUE ? LU_SIDE_BLUE : LU_SIDE_RED;
  g_autofree char *text =
      lu_text_fill (sentence, "subject", words->subject, "object", words->object, "toll",
                    words->toll != NULL ? words->toll : "", "place",
                    words->place != NULL ? words->place : "", "winner", words->sides[winner], NULL);

  g_strv_builder_add (tale->sentences, text);
}

static void
say_toll (const Tale *tale, const char *with_toll, const char *without)
{
  say (tale, tale->words->toll != NULL ? with_toll : without);
}

static void
tell_toss (const Tale *tale)
{
  say (tale, g_str_equal (tale->sum->method, "toss") ? _ ("{winner} won the toss.")
                                                     : _ ("{winner} won the choice of move."));
}

static void
tell_nerve (const Tale *tale)
{
  if (g_strcmp0 (tale->sum->dice, "1") == 0)
    /* Translators: {subject} and {object} are like "the lancers" or "gun g1", {toll} like "3 Red
     * infantry", and {place} like "near the Mill". A sentence is given its capital afterwards. */
    say (tale, _ ("{subject} would not go forward."));
}

static void
tell_melee (const Tale *tale)
{
  say (tale, tale->words->place != NULL ? _ ("{subject} and {object} came to blows {place}.")
                                        : _ ("{subject} and {object} came to blows."));
  if (tale->sum->winner == LU_RESULT_DRAW)
    say_toll (tale, _ ("It cost {toll}, and neither side gave way."), _ ("Neither side gave way."));
  else
    say_toll (tale, _ ("It cost {toll}, and {winner} held the ground."),
              _ ("{winner} held the ground."));
}

static void
tell_reinforced (const Tale *tale)
{
  say (tale, _ ("{winner} was the first to bring men up to the drawn melee, and so won it."));
}

static void
tell_morale (const Tale *tale)
{
  say (tale, tale->sum->winner == (LuResult) tale->sum->side
                 ? _ ("{subject} stood the fire, but {object} broke.")
                 : _ ("{object} stood the fire, but {subject} broke."));
}

static void
tell_volley (const Tale *tale)
{
  say_toll (tale, _ ("{subject} fired on {object}, and brought down {toll}."),
            _ ("{subject} fired on {object}, to no effect."));
}

static void
tell_burst (const Tale *tale)
{
  say_toll (tale, _ ("A burst from {subject} fell among {object}, and killed {toll}."),
            _ ("A burst from {subject} did no harm."));
}

static void
tell_guess (const Tale *tale)
{
  say_toll (tale, _ ("{subject} had the range of {object} exactly, and killed {toll}."),
            _ ("A burst from {subject} did no harm."));
}

static void
tell_spring (const Tale *tale)
{
  say_toll (tale, _ ("A shot from {subject} killed {toll}."),
            _ ("A shot from {subject} did no harm."));
}

static void
tell_canister (const Tale *tale)
{
  say_toll (tale, _ ("{subject} swept {object} with canister, and killed {toll}."),
            _ ("{subject} fired canister, to no effect."));
}

static void
tell_round_shot (const Tale *tale)
{
  say_toll (tale, _ ("A round shot from {subject} went through {object}, and killed {toll}."),
            _ ("A round shot from {subject} hit nobody."));
}

static void
tell_batter (const Tale *tale)
{
  say (tale, tale->sum->winner != LU_RESULT_DRAW ? _ ("{subject} destroyed {object}.")
                                                 : _ ("{subject} fired at {object} in vain."));
}

static void
tell_decision (const Tale *tale)
{
  g_autofree char *text = g_strdup_printf (_ ("A die was left to decide, and chose “%s”."),
                                           tale->sum->object != NULL ? tale->sum->object : "");

  g_strv_builder_add (tale->sentences, text);
}

static const struct
{
  const char *method;
  void (*tell) (const Tale *tale);
} tellers[] = {
  { "toss", tell_toss },
  { "initiative", tell_toss },
  { "sachs", tell_melee },
  { "sachs-points", tell_melee },
  { "reinforced", tell_reinforced },
  { "delabar", tell_melee },
  { "morale", tell_morale },
  { "nerve", tell_nerve },
  { "volley-dice", tell_volley },
  { "volley-table", tell_volley },
  { "volley-percent", tell_volley },
  { "burst", tell_burst },
  { "canister", tell_canister },
  { "round-shot", tell_round_shot },
  { "spring", tell_spring },
  { "guess-hit", tell_guess },
  { "guess-miss", tell_burst },
  { "batter", tell_batter },
  { "decide", tell_decision },
};

GStrv
br_retell (const LuReckoning *reckoning, const LuRetelling *words)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (tellers); i++)
    if (g_str_equal (tellers[i].method, reckoning->method))
      tellers[i].tell (&(Tale){ reckoning, words, sentences });
  return g_strv_builder_end (sentences);
}
