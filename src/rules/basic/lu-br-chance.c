/* The solo player's aids: a deck of chance cards, and a die for decisions (BR-28). */
#include "rules/basic/lu-br.h"

static const LuChance standard_cards[] = {
  { NC_ ("stock", "All quiet"), NC_ ("stock", "Nothing out of the ordinary happens.") },
  { NC_ ("stock", "Orders astray"),
    NC_ ("stock", "The body farthest from its own edge stands still in this move.") },
  { NC_ ("stock", "Forced march"), NC_ ("stock", "One body may go half a move farther.") },
  { NC_ ("stock", "Hotheads"),
    NC_ ("stock", "The body nearest to the enemy must go straight at him.") },
  { NC_ ("stock", "Damp powder"), NC_ ("stock", "The largest body fires no volley in this move.") },
  { NC_ ("stock", "Steady aim"), NC_ ("stock", "One volley may be thrown again.") },
  { NC_ ("stock", "Broken wheel"), NC_ ("stock", "One gun neither moves nor fires in this move.") },
  { NC_ ("stock", "Soft ground"),
    NC_ ("stock", "Cavalry go no faster than infantry in this move.") },
  { NC_ ("stock", "False alarm"),
    NC_ ("stock", "The body on the left flank falls back half a move.") },
  { NC_ ("stock", "Stragglers"),
    NC_ ("stock", "Three fallen infantry come on again at their own edge.") },
};

static void
write_card (BrCase *self, const char *name, const char *text)
{
  const LuChance *known = lu_kit_find (self->table->deck, name);

  lu_hearing_emit (
      self->hearing,
      &(LuEvent){ LU_EVENT_CHANCE,
                  .chance.card = { known != NULL ? known->name : g_intern_string (name),
                                   g_intern_string (text) } });
}

gboolean
br_judge_chance (BrCase *self, GError **error)
{
  write_card (self, self->order->name, self->order->text);
  return TRUE;
}

gboolean
br_judge_discard (BrCase *self, GError **error)
{
  const LuChance *card = lu_kit_find (self->table->deck, self->order->name);

  if (card == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("The deck has no card called “%s”"),
                    self->order->name);
  lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_DISCARD, .text = card->name });
  return TRUE;
}

/* A card that the player has reworded is left as it is. */
gboolean
br_judge_deck (BrCase *self, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (standard_cards); i++)
    if (lu_kit_find (self->table->deck, standard_cards[i].name) == NULL)
      write_card (self, standard_cards[i].name, standard_cards[i].text);
  return TRUE;
}

/* No card comes twice until all have come. */
gboolean
br_judge_draw (BrCase *self, GError **error)
{
  GArray *deck = self->table->deck;
  g_autoptr (GPtrArray) left = g_ptr_array_new ();
  LuEvent event = { LU_EVENT_DRAW, .side = self->order->side != LU_NOT_GIVEN
                                               ? (LuSide) self->order->side
                                               : self->table->to_move };
  LuDice dice;

  if (deck->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The deck has no cards; “deck” adds the standard ones"));
  LU_FOREACH (LuChance, card, deck)
    if (!card->drawn)
      g_ptr_array_add (left, card);
  event.chance.shuffled = left->len == 0;
  LU_FOREACH (LuChance, card, deck)
    if (event.chance.shuffled)
      g_ptr_array_add (left, card);

  dice = lu_dice_for (lu_hearing_get_dice (self->hearing, "draw"), left->len);
  event.chance.card = *(const LuChance *) left->pdata[lu_dice_roll (&dice, (int) left->len) - 1];
  self->ruling->rolled = TRUE;
  self->ruling->odds = g_strdup_printf (
      ngettext ("%u card is left, and is drawn.", "One of %u cards is drawn.", left->len),
      left->len);
  lu_hearing_emit (self->hearing, &event);
  return TRUE;
}

/* Each course has as many faces as the others, and a face that is left over is thrown again. */
gboolean
br_judge_decide (BrCase *self, GError **error)
{
  GArray *choices = self->order->choices;
  int faces = LU_DIE_FACES / (int) choices->len;
  LuReckoning sum = br_reckoning_new ("decide", self->table->to_move, NULL, NULL);
  guint chosen;

  if (choices->len < 2 || choices->len > LU_DIE_FACES)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("A die chooses among two to six courses, not %u"), choices->len);
  do
    chosen = (br_throw (self, g_strdup (_ ("The die"))) - 1) / faces;
  while (chosen >= choices->len);

  self->ruling->odds = g_strdup_printf (_ ("Each course has one chance in %u."), choices->len);
  sum.object = g_intern_string (g_array_index (choices, const char *, chosen));
  sum.rate = (int) choices->len;
  br_reckon (self, sum);
  return TRUE;
}
