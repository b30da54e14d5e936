/* The first row of the syllabus that applies gives the lesson. One that asks for a deed applies
 * only if the judge would accept its example. */
#include "opponent/lu-lesson-private.h"

#include "measure/lu-groups.h"
#include "opponent/lu-solo.h"

/* In inches: how far short of the enemy an advance stops. */
#define SHORT 8.0

static LuLesson *
settle (const Class *class)
{
  g_autoptr (OpTrial) trial = op_try (class->staff, class->staff->table, "end");
  gboolean fights = trial != NULL && trial->ruling->fights->len > 0;
  gboolean takes = trial != NULL && lu_events_find (trial->ruling->events, LU_EVENT_HOLDER) != NULL;

  if (!fights && !takes)
    return NULL;
  return lesson_teach (
      class, fights ? LU_TOPIC_MELEE : LU_TOPIC_SPOILS, "end",
      g_strjoin (" ",
                 fights ? _ ("All within the purple line kill man for man, but if the fewer have "
                             "no support near, some or all of them are taken.")
                        : _ ("Your men are in place."),
                 takes ? _ ("A gun with no defender falls to four men who have passed its axle. "
                            "Press E to see it done, and then Enter.")
                       : _ ("Press E to see who, and then Enter."),
                 NULL));
}

static gboolean
has_led_prisoners (const Class *class)
{
  LU_FOREACH (const LuLine, line, class->battle->lines)
    LU_FOREACH (const LuEvent, event, line->entry->events)
      if (!line->struck && line->to_move == class->staff->side && event->type == LU_EVENT_MOVE
          && lu_table_find (class->battle->table, event->piece)->side == class->staff->enemy
          && !lu_piece_is_gun (lu_table_find (class->battle->table, event->piece)))
        return TRUE;
  return FALSE;
}

static LuLesson *
lead_prisoners (const Class *class)
{
  const OpStaff *staff = class->staff;
  g_autoptr (GPtrArray) all = op_list_unmoved (staff, staff->enemy, LU_STATE_PRISONER);
  g_autoptr (GPtrArray) prisoners = NULL;
  g_autoptr (GString) order = NULL;

  if (all->len == 0 || has_led_prisoners (class))
    return NULL;
  prisoners = lu_table_list_group (staff->table, all->pdata[0]);
  order = op_order_new (staff, "rear", prisoners);
  return lesson_teach (
      class, LU_TOPIC_SPOILS, order->str,
      g_strdup (_ ("One man can guard seven prisoners, who go free if he falls. Click "
                   "your prisoners, and press W to march them to the rear with him.")));
}

/* Whether ending the move after @order would bring such an event; @found may be NULL. */
static gboolean
ends_in (const Class *class, const char *order, LuEventType type, LuEvent *found)
{
  const OpStaff *staff = class->staff;
  g_autoptr (OpTrial) trial = op_try (staff, staff->table, order);
  g_autoptr (OpTrial) ending = trial != NULL ? op_try (staff, trial->ruling->after, "end") : NULL;
  const LuEvent *event = ending != NULL ? lu_events_find (ending->ruling->events, type) : NULL;

  if (event != NULL && found != NULL)
    *found = *event;
  return event != NULL;
}

static const LuPiece *
find_nearest (GPtrArray *pieces, GPtrArray *men)
{
  g_autoptr (GPtrArray) nearest = g_ptr_array_copy (pieces, NULL, NULL);

  op_keep_nearest (nearest, op_middle (men), 1);
  return nearest->len > 0 ? nearest->pdata[0] : NULL;
}

static LuLesson *
charge_with (const Class *class, GPtrArray *men)
{
  const OpStaff *staff = class->staff;
  g_autoptr (GPtrArray) foes = lu_table_list_group (staff->table, find_nearest (staff->foes, men));
  g_autoptr (GString) order = op_order_new (staff, "charge", men);
  g_autofree char *name = lesson_dup_name (foes);
  LuEvent fight;

  op_order_add_who (staff, order, "against", foes);
  if (!ends_in (class, order->str, LU_EVENT_MELEE, &fight)
      || fight.melee.men[staff->side] <= fight.melee.men[staff->enemy])
    return NULL;
  return lesson_teach (
      class, LU_TOPIC_MELEE, order->str,
      lesson_say (_ ("Men who touch the enemy make a melee, and numbers win it. Click the label "
                     "of {who}, and then the nearest of {other}, to charge."),
                  men, name));
}

static LuLesson *
charge (const Class *class)
{
  LuLesson *lesson = NULL;

  LU_FOREACH_PTR (GPtrArray, men, class->bodies)
    if (lesson == NULL && class->staff->foes->len > 0 && class->staff->table->move > 1)
      lesson = charge_with (class, men);
  return lesson;
}

static LuLesson *
send (const Class *class, LuTopic topic, GPtrArray *men, LuVec to, char *text)
{
  g_autoptr (GString) order = op_order_new (class->staff, "move", men);

  op_order_add_point (class->staff, order, "towards", to);
  return lesson_teach (class, topic, order->str, text);
}

static LuLesson *
overrun (const Class *class, GPtrArray *men, const LuPiece *gun)
{
  g_autoptr (GString) order = op_order_new (class->staff, "charge", men);

  lu_phrase_add_word (order, "against");
  lu_phrase_add_name (order, gun->name);
  if (!ends_in (class, order->str, LU_EVENT_HOLDER, NULL))
    return NULL;
  return lesson_teach (
      class, LU_TOPIC_SPOILS, order->str,
      lesson_say (_ ("A gun with no defender within six inches is there for the taking. Click "
                     "the label of {who}, and then {other}, to overrun it."),
                  men, gun->name));
}

static LuLesson *
approach (const Class *class, GPtrArray *men, const LuPiece *gun)
{
  const OpStaff *staff = class->staff;

  if (men->len < staff->rules.gun_captors || lesson_has_marched (staff)
      || op_distance (gun, op_middle (men)) < staff->rules.gun_zone)
    return NULL;
  return send (
      class, LU_TOPIC_SPOILS, men, lu_piece_centre (gun),
      lesson_say (_ ("{other} has no defender, and four men can take it. Drag {who} by their "
                     "label towards it."),
                  men, gun->name));
}

static LuLesson *
take_gun (const Class *class)
{
  const OpStaff *staff = class->staff;
  const LuPiece *gun = staff->foe_guns->len > 0 ? staff->foe_guns->pdata[0] : NULL;
  LuLesson *lesson = NULL;

  if (gun == NULL || op_count_crew (staff, staff->table, gun) > 0)
    return NULL;
  LU_FOREACH_PTR (GPtrArray, men, class->bodies)
    lesson = lesson != NULL ? lesson : overrun (class, men, gun);
  LU_FOREACH_PTR (GPtrArray, men, class->bodies)
    lesson = lesson != NULL || staff->foes->len > 0 ? lesson : approach (class, men, gun);
  return lesson;
}

/* The foot's move into cover does not count. */
static gboolean
has_advanced (const OpStaff *staff)
{
  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (man->turn.marched && (man->kind == LU_KIND_CAVALRY || staff->table->move > 1))
      return TRUE;
  return FALSE;
}

/* In the first move they go straight ahead, which keeps them out of their gun's way. */
static LuLesson *
advance (const Class *class)
{
  const OpStaff *staff = class->staff;
  GPtrArray *men = class->bodies->len > 0 ? class->bodies->pdata[0] : NULL;
  const LuPiece *foe = men != NULL ? find_nearest (staff->foes, men) : NULL;
  gboolean is_first = staff->table->move == 1;
  LuVec to;

  if (foe == NULL || has_advanced (staff))
    return NULL;
  to = is_first
           ? lu_vec_step (op_middle (men), op_get_forward (staff), 2 * staff->stride)
           : lu_vec_step (lu_piece_centre (foe),
                          lu_vec_unit (lu_vec_sub (op_middle (men), lu_piece_centre (foe))), SHORT);
  return send (
      class, is_first ? LU_TOPIC_COVER : LU_TOPIC_MELEE, men, to,
      lesson_say (_ ("Foot go one foot in a move, and horse two. Drag {who} by their label "
                     "towards the enemy, ready to charge, but not across your gun’s front."),
                  men, NULL));
}

static gboolean
can_take_gun (const OpStaff *staff)
{
  return staff->foe_guns->len > 0 && staff->men->len >= staff->rules.gun_captors;
}

static LuLesson *
close_battle (const Class *class)
{
  const OpStaff *staff = class->staff;
  LuResult result = staff->book->decide (class->battle->table);

  if (result == LU_RESULT_NONE
      || (result == (LuResult) staff->side && can_take_gun (staff) && lesson_has_marched (staff)))
    return NULL;
  return lesson_teach (
      class, LU_TOPIC_SCORE, "finish",
      g_strdup (_ ("A battle is won when the enemy has no free man left, and drawn when "
                   "both sides have too few. Press Close the Battle.")));
}

/* Once all has been met there is no need to hunt down the last man. */
static LuLesson *
accept_surrender (const Class *class)
{
  const OpStaff *staff = class->staff;
  g_autofree char *order = g_strconcat ("finish ", lu_result_words[staff->side], NULL);

  if (staff->foe_guns->len > 0 || !has_led_prisoners (class) || staff->foes->len >= staff->men->len)
    return NULL;
  return lesson_teach (
      class, LU_TOPIC_SCORE, order,
      g_strdup_printf (_ ("A battle is won when the enemy has no free man left, or gives "
                          "in, as this one does. In the main menu, choose Close the "
                          "Battle and “%s Has Won”."),
                       lu_table_get_side_name (staff->table, staff->side)));
}

static LuLesson *
end_move (const Class *class)
{
  const OpStaff *staff = class->staff;
  LuTopic topic = staff->table->move == 1                  ? LU_TOPIC_COVER
                  : lesson_has_met (class, LU_EVENT_MELEE) ? LU_TOPIC_SPOILS
                                                           : LU_TOPIC_MELEE;

  return lesson_teach (
      class, topic, "end",
      g_strdup (_ ("Move any other men that you like, and keep four by your gun. Then "
                   "press E to end the move, and watch the enemy’s.")));
}

static LuLesson *
count_score (void)
{
  LuLesson lesson = {
    LU_TOPIC_SCORE,
    g_strdup (_ ("Victory scores 100, a gun 10, a horseman 1½ and a foot soldier 1; a prisoner is "
                 "½ to each side. Score, in the header bar, has the whole sheet. That is the game: "
                 "go back, and choose a battle against the computer."))
  };

  return g_memdup2 (&lesson, sizeof lesson);
}

static gboolean
is_at_liberty (const OpStaff *staff, const LuPiece *man)
{
  LU_FOREACH_PTR (const LuPiece, gun, staff->guns)
    if (!gun->prize && man->kind == LU_KIND_INFANTRY && op_is_in_zone (staff, gun, man))
      return FALSE;
  return !man->turn.moved;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE ((*(GPtrArray *const *) b)->len, (*(GPtrArray *const *) a)->len);
}

/* As their labels stand for them, less any who have moved or serve a gun. */
static GPtrArray *
list_bodies (const OpStaff *staff)
{
  g_autoptr (GPtrArray) groups = lu_table_list_groups (staff->table);
  GPtrArray *bodies = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  LU_FOREACH_PTR (GArray, ids, groups)
    {
      g_autoptr (GPtrArray) men = g_ptr_array_new ();

      LU_FOREACH (const guint, id, ids)
        if (lu_pieces_have (staff->men, lu_table_get (staff->table, *id))
            && is_at_liberty (staff, lu_table_get (staff->table, *id)))
          lu_pieces_add (men, lu_table_get (staff->table, *id));
      if (men->len > 0)
        g_ptr_array_add (bodies, g_steal_pointer (&men));
    }
  g_ptr_array_sort (bodies, compare_sizes);
  return bodies;
}

typedef LuLesson *(*Row) (const Class *class);

static const Row opening[] = { lesson_put_down, lesson_toe_line, lesson_toss, NULL };
static const Row syllabus[] = { settle,         lesson_haul_gun,  lesson_take_cover,
                                lesson_lay_gun, lead_prisoners,   take_gun,
                                close_battle,   accept_surrender, charge,
                                advance,        end_move,         NULL };

static LuLesson *
consult (const LuBattle *battle, LuSide pupil)
{
  g_autoptr (OpStaff) staff = op_staff_new (battle, pupil, LU_TEMPER_STEADY, NULL);
  g_autoptr (GPtrArray) bodies = list_bodies (staff);
  LuLesson *lesson = NULL;

  for (const Row *row = battle->table->move == 0 ? opening : syllabus;
       lesson == NULL && *row != NULL; row++)
    lesson = (*row) (&(Class){ battle, staff, bodies });
  return lesson;
}

LuLesson *
lu_lesson_new (const LuBattle *battle)
{
  const LuTable *table = battle->table;
  LuSide pupil = lu_solo_plays (table, LU_SIDE_RED) ? LU_SIDE_BLUE : LU_SIDE_RED;

  if (lu_solo_get_mode (table) != LU_SOLO_LESSON || lu_solo_plays (table, pupil)
      || lu_solo_is_generals_move (table) || !lu_general_can_play (battle, NULL))
    return NULL;
  return table->result != LU_RESULT_NONE ? count_score () : consult (battle, pupil);
}

void
lu_lesson_free (LuLesson *self)
{
  g_free (self->text);
  g_free (self->order);
  g_free (self);
}

const char *
lu_topic_get_title (LuTopic topic)
{
  static const char *const titles[LU_N_TOPICS] = {
    N_ ("Putting down"), N_ ("Guns first"),         N_ ("Moving under cover"), N_ ("Laying a gun"),
    N_ ("The melee"),    N_ ("Prisoners and guns"), N_ ("The score"),
  };

  return _ (titles[topic]);
}
