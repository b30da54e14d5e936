/* Setting up a battle, beginning it, and what the umpire adds to its log. */
#include "rules/lu-common.h"

#include "base/lu-text.h"

static gboolean
judge_title (LuHearing *hearing, GError **error)
{
  lu_hearing_emit (hearing,
                   &(LuEvent){ LU_EVENT_TITLE, .text = g_intern_string (hearing->order->text) });
  return TRUE;
}

/* "name" and "players". */
static gboolean
judge_name (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;

  lu_hearing_emit (
      hearing,
      &(LuEvent){ order->kind->type == LU_ORDER_NAME ? LU_EVENT_SIDE_NAME : LU_EVENT_PLAYERS,
                  .text = g_intern_string (order->text), .side = order->side });
  return TRUE;
}

static gboolean
judge_note (LuHearing *hearing, GError **error)
{
  lu_hearing_emit (hearing,
                   &(LuEvent){ LU_EVENT_NOTE, .text = g_intern_string (hearing->order->text) });
  return TRUE;
}

static gboolean
judge_unit (LuHearing *hearing, GError **error)
{
  gboolean of_map = lu_unit_is_of_map (hearing->book->unit);

  if (lu_unit_is_of_map (hearing->order->unit) != of_map)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, "%s",
                    of_map ? _ ("A map is measured in “yd” or “m”")
                           : _ ("A floor is measured in “in” or “cm”"));
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_UNIT, .unit = hearing->order->unit });
  return TRUE;
}

static gboolean
set_number (LuHearing *hearing, const LuNumberSpec *spec, double value, GError **error)
{
  if (!lu_number_spec_check (spec, value, error))
    return FALSE;
  lu_hearing_emit (
      hearing, &(LuEvent){ LU_EVENT_NUMBER, .text = g_intern_string (spec->name), .value = value });
  return TRUE;
}

/* Numbers are spelt as lengths are, so that 1½ and 1,5 will do for points too. */
gboolean
lu_read_number (const char *text, LuNumberKind kind, LuUnit unit, double *value, GError **error)
{
  gboolean is_length = kind == LU_NUMBER_LENGTH;
  g_autofree char *straight = lu_text_straighten (text);
  LuLength length = 0;

  if (!is_length && lu_real_parse (text, value))
    return TRUE;
  if (!is_length
      && (strpbrk (straight, "imfycIMFYC'\"") != NULL
          || !lu_length_parse (text, LU_UNIT_INCH, &length, NULL)))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is not a number"), text);
  if (is_length && !lu_length_parse (text, unit, &length, error))
    return FALSE;
  *value = lu_inches (length);
  return TRUE;
}

gboolean
lu_read_angle (const char *text, LuHeading *angle, GError **error)
{
  double degrees = 0;

  if (text != NULL && !lu_read_number (text, LU_NUMBER_REAL, LU_UNIT_INCH, &degrees, error))
    return FALSE;
  *angle = (LuHeading) lround (fmod (degrees, 360) * LU_DEGREE);
  return TRUE;
}

gboolean
lu_point_check (LuPoint point, GError **error)
{
  return MAX (ABS (point.x), ABS (point.y)) <= LU_LENGTH_MAX
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("That place is too far off for any field"));
}

static gboolean
set_typed_number (LuHearing *hearing, const LuNumberSpec *spec, LuSetting setting, GError **error)
{
  double value = 0;

  if (spec == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("This battle has no number called “%s”"),
                    setting.name);
  return (spec->choices != NULL
              ? lu_number_spec_choose (spec, setting.value, &value, error)
              : lu_read_number (setting.value, spec->kind, hearing->table->unit, &value, error))
         && set_number (hearing, spec, value, error);
}

static gboolean
judge_rule (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;

  if (!set_typed_number (hearing, lu_book_find_number (hearing->book, order->name),
                         (LuSetting){ order->name, order->value }, error))
    return FALSE;

  /* The gun is no longer the one that was calibrated, nor the standard one. */
  if (lu_word_find (lu_gun_number_names, order->name) >= 0)
    lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_PROFILE,
                                          .text = g_intern_string (
                                              NC_ ("stock", "a gun with numbers of your own")) });
  return TRUE;
}

static gboolean
judge_profile (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;

  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_PROFILE, .text = g_intern_string (order->name),
                                        .profile = { order->subject, MAX (order->count, 0) } });
  for (guint i = 0; order->settings != NULL && i < order->settings->len; i++)
    {
      LuSetting setting = g_array_index (order->settings, LuSetting, i);
      const LuNumberSpec *spec = lu_number_spec_find (lu_gunnery_numbers, setting.name);

      if (spec == NULL)
        return LU_FAIL (error, LU_ERROR_NAME, _ ("“%s” is not a number of the gun or the floor"),
                        setting.name);
      if (!set_typed_number (hearing, spec, setting, error))
        return FALSE;
    }
  return TRUE;
}

/* "award" and "deduct". */
static gboolean
judge_award (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  LuEvent event = { LU_EVENT_AWARD, .text = g_intern_string (order->text), .side = order->side };

  if (!lu_read_number (order->value, LU_NUMBER_POINTS, hearing->table->unit, &event.value, error))
    return FALSE;
  if (event.value < 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("Points take no minus sign; “deduct” takes them away"));
  event.value *= order->kind->type == LU_ORDER_DEDUCT ? -1 : 1;
  return lu_hearing_emit_checked (hearing, &event, error);
}

static gboolean
judge_rules (LuHearing *hearing, GError **error)
{
  const LuBook *book = lu_book_find (hearing->order->name, error);

  if (book == NULL)
    return FALSE;
  if (book != hearing->book)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("This is for the rules “%s”, and the battle is under “%s”"), book->id,
                    hearing->book->id);
  return TRUE;
}

static gboolean
judge_figures (LuHearing *hearing, GError **error)
{
  for (const LuNumberSpec *spec = lu_figure_numbers; spec->name != NULL; spec++)
    if (!set_number (hearing, spec, lu_figure_number_scale (spec, hearing->order->count), error))
      return FALSE;
  return TRUE;
}

static gboolean
judge_game (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  const LuGameKind *game = lu_book_find_game (hearing->book, order->name);
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  g_autofree char *list = NULL;

  for (const LuGameKind *other = hearing->book->games; other->name != NULL; other++)
    g_ptr_array_add (known, (gpointer) other->name);
  list = lu_text_join (known);
  if (game == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("These rules have no game “%s”; they have %s"),
                    order->name, list);
  if (game->has_defender != (order->side != LU_NOT_GIVEN))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    game->has_defender ? _ ("The game “%s” needs “defender” and a side")
                                       : _ ("The game “%s” has no defender"),
                    game->name);
  if (!game->has_goal && order->goal != LU_NOT_GIVEN)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The game “%s” takes no “line”"), game->name);
  lu_hearing_emit (hearing,
                   &(LuEvent){ LU_EVENT_GAME, .text = g_intern_string (game->name),
                               .side = MAX (order->side, 0), .goal = MAX (order->goal, 0) });
  return TRUE;
}

gboolean
lu_judge_begin (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  LuDice coin = lu_hearing_get_dice (hearing, "toss");
  gboolean tossed = order->side == LU_NOT_GIVEN;
  LuSide first = tossed ? lu_dice_roll (&coin, LU_N_SIDES) - 1 : order->side;

  if (hearing->table->move > 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The battle has already begun"));
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_TURN, .side = first,
                                        .turn = { MAX (order->move, 1), first, tossed } });
  return TRUE;
}

const LuJudgeFunc lu_common_judges[LU_N_ORDER_TYPES] = {
  [LU_ORDER_RULES] = judge_rules,    [LU_ORDER_TITLE] = judge_title,
  [LU_ORDER_NAME] = judge_name,      [LU_ORDER_UNIT] = judge_unit,
  [LU_ORDER_RULE] = judge_rule,      [LU_ORDER_FIGURES] = judge_figures,
  [LU_ORDER_FLOOR] = lu_judge_floor, [LU_ORDER_FEATURE] = lu_judge_feature,
  [LU_ORDER_PUT] = lu_judge_put,     [LU_ORDER_BEGIN] = lu_judge_begin,
  [LU_ORDER_TOSS] = lu_judge_begin,  [LU_ORDER_CORRECT] = lu_judge_correct,
  [LU_ORDER_PLACE] = lu_judge_place, [LU_ORDER_LIFT] = lu_judge_lift,
  [LU_ORDER_NOTE] = judge_note,      [LU_ORDER_PLAYERS] = judge_name,
  [LU_ORDER_PHOTO] = lu_judge_photo, [LU_ORDER_UNDERLAY] = lu_judge_underlay,
  [LU_ORDER_CARDS] = lu_judge_cards, [LU_ORDER_AWARD] = judge_award,
  [LU_ORDER_DEDUCT] = judge_award,   [LU_ORDER_PROFILE] = judge_profile,
  [LU_ORDER_GAME] = judge_game,      [LU_ORDER_CATCH_UP] = lu_judge_catch_up,
  [LU_ORDER_STALE] = lu_judge_stale, [LU_ORDER_ROLL_CALL] = lu_judge_roll_call,
  [LU_ORDER_ALTER] = lu_judge_alter, [LU_ORDER_CLEAR] = lu_judge_clear,
  [LU_ORDER_BODY] = lu_judge_body,   [LU_ORDER_COMMAND] = lu_judge_command,
};
