/* The first row of the syllabus that applies gives the lesson. One that asks for a deed applies
 * only if the judge would accept its example. */
#include "opponent/lu-lesson.h"

#include "base/lu-text.h"
#include "battle/lu-story.h"
#include "measure/lu-groups.h"
#include "opponent/lu-op.h"
#include "opponent/lu-solo.h"

/* In inches: off the back line, behind a house, and short of the enemy. */
#define STRAY 3.0
#define LEE 4.5
#define SHORT 8.0

typedef struct
{
  const LuBattle *battle;
  const OpStaff *staff; /* the pupil's */
  GPtrArray *bodies;    /* his groups that have yet to move, the largest first */
} Class;

/* Takes @text. NULL if @order would be refused. */
static LuLesson *
teach (const Class *class, LuTopic topic, const char *order, char *text)
{
  g_autoptr (OpTrial) trial = op_try (class->staff, class->battle->table, order);
  LuLesson lesson = { topic, text };

  if (trial == NULL)
    {
      g_free (text);
      return NULL;
    }
  lesson.order = g_strdup (trial->order);
  return g_memdup2 (&lesson, sizeof lesson);
}

static char *
dup_name (GPtrArray *men)
{
  const LuPiece *first = men->pdata[0];

  return first->body != NULL ? lu_story_add_article (first->body) : g_strdup (first->name);
}

/* Fills in {who} and {other}. */
static char *
say (const char *template, GPtrArray *men, const char *other)
{
  g_autofree char *who = dup_name (men);

  return lu_text_fill (template, "who", who, "other", other != NULL ? other : "", NULL);
}

/* Whether he had such an event in a move before this one. */
static gboolean
has_met (const Class *class, LuEventType type)
{
  LU_FOREACH (const LuLine, line, class->battle->lines)
    if (!line->struck && line->to_move == class->staff->side
        && line->move < class->battle->table->move
        && lu_events_find (line->entry->events, type) != NULL)
      return TRUE;
  return FALSE;
}

/* His example stands them in two ranks, midway between the others and the edge. */
static LuLesson *
put_down_body (const Class *class, const char *body)
{
  const OpStaff *staff = class->staff;
  g_autoptr (GPtrArray) men = g_ptr_array_new ();
  g_autoptr (GString) order = NULL;
  double flank = 0;
  LuLesson *lesson;

  LU_FOREACH (const LuPiece, piece, staff->table->pieces)
    if (lu_piece_is_mirrored (piece))
      flank = MAX (flank, lu_piece_centre (piece).x);
    else if (piece->body == body && lu_piece_is_counted (piece))
      lu_pieces_add (men, piece);
  order = op_order_new (staff, "place", men);
  op_order_add_point (staff, order, "at",
                      (LuVec){ (flank + staff->ground->size.x) / 2,
                               lu_table_get_back_line (staff->table, staff->side) });
  lu_phrase_add_roughly (g_string_append (order, " ranks 2"), staff->table);
  lesson = teach (class, LU_TOPIC_PUTTING_DOWN, order->str,
                  say (_ ("You are {other}. Each side puts down on its own back line, unseen by "
                          "the other. Drag along the free part of yours, to stand {who} there."),
                       men, lu_table_get_side_name (staff->table, staff->side)));
  if (lesson != NULL)
    lesson->body = body;
  return lesson;
}

static LuLesson *
put_down (const Class *class)
{
  LU_FOREACH (const LuPiece, piece, class->staff->table->pieces)
    if (piece->side == class->staff->side && piece->body != NULL && lu_piece_is_counted (piece))
      return put_down_body (class, piece->body);
  return NULL;
}

static LuLesson *
toe_line (const Class *class)
{
  const OpStaff *staff = class->staff;
  double line = lu_table_get_back_line (staff->table, staff->side);

  LU_FOREACH_PTR (GPtrArray, men, class->bodies)
    if (fabs (op_middle (men).y - line) > STRAY)
      {
        g_autoptr (GString) order = op_order_new (staff, "correct", men);

        op_order_add_point (staff, order, "to", (LuVec){ op_middle (men).x, line });
        lu_phrase_add_roughly (order, staff->table);
        return teach (class, LU_TOPIC_PUTTING_DOWN, order->str,
                      say (_ ("The first move is measured from the back line, wherever a man "
                              "stands. Drag {who} back to it by their label."),
                           men, NULL));
      }
  return NULL;
}

/* With the first move, his gun is sure to have its men when it may fire. */
static LuLesson *
toss (const Class *class)
{
  LuSide side = class->staff->side;
  g_autofree char *order = g_strconcat ("begin ", lu_side_words[side], NULL);

  return teach (class, LU_TOPIC_PUTTING_DOWN, order,
                g_strdup_printf (_ ("Your men are down. A toss decides who begins, but today it is "
                                    "yours: press “%s Won It”, and the enemy puts down."),
                                 lu_table_get_side_name (class->staff->table, side)));
}

static LuGunStatus
get_status (const Class *class, const LuPiece *gun)
{
  return class->staff->book->get_gun_status (class->staff->table, gun);
}

static LuLesson *
haul_gun (const Class *class)
{
  const OpStaff *staff = class->staff;
  const LuPiece *gun = staff->guns->len > 0 ? staff->guns->pdata[0] : NULL;
  g_autoptr (GString) order = g_string_new ("move");

  if (staff->table->move > 1 || gun == NULL || gun->turn.moved || !get_status (class, gun).may_move)
    return NULL;
  lu_phrase_add_name (order, gun->name);
  op_order_add_point (staff, order, "towards",
                      lu_vec_step (lu_piece_centre (gun), op_get_forward (staff), staff->stride));
  return teach (class, LU_TOPIC_GUNS_FIRST, order->str,
                g_strdup_printf (_ ("A gun moves or fires before any man moves, and needs four men "
                                    "beside it. None may fire yet, so drag %s a little forward. "
                                    "Its men go with it."),
                                 gun->name));
}

static gboolean
has_marched (const OpStaff *staff)
{
  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (man->turn.marched)
      return TRUE;
  return FALSE;
}

static LuVec
find_lee (const OpStaff *staff, const LuFeature *house)
{
  LuVec middle = { 0, 0 };

  LU_FOREACH (const LuPoint, point, house->points)
    middle = lu_vec_step (middle, lu_vec_from_point (*point), 1.0 / house->points->len);
  return lu_vec_step (middle, op_get_forward (staff), -LEE);
}

static LuLesson *
shelter (const Class *class, GPtrArray *men, const LuFeature *house)
{
  g_autoptr (GString) order = op_order_new (class->staff, "move", men);
  g_autofree char *name = lu_story_add_article (house->name);

  op_order_add_point (class->staff, order, "towards", find_lee (class->staff, house));
  return teach (class, LU_TOPIC_COVER, order->str,
                say (_ ("Houses and walls really stop the bolt. D shows the ground that the "
                        "enemy’s gun cannot hit, and D again puts that away. Drag {who} by their "
                        "label to behind {other}."),
                     men, name));
}

/* For the foot, since the horse will be wanted for the charge. */
static LuLesson *
take_cover (const Class *class)
{
  const OpStaff *staff = class->staff;

  if (staff->table->move > 1 || has_marched (staff))
    return NULL;
  LU_FOREACH_PTR (GPtrArray, men, class->bodies)
    LU_FOREACH (const LuFeature, feature, staff->table->country->features)
      if (feature->kind == LU_FEATURE_HOUSE
          && ((const LuPiece *) men->pdata[0])->kind == LU_KIND_INFANTRY)
        return shelter (class, men, feature);
  return NULL;
}

static LuLesson *
fire (const Class *class, const LuPiece *gun)
{
  OpAim aim = op_find_aim (class->staff, gun);
  g_autoptr (GString) order = g_string_new ("fire");

  if (aim.target == NULL)
    return NULL;
  lu_phrase_add_name (order, gun->name);
  op_order_add_point (class->staff, order, "at", lu_piece_centre (aim.target));
  return teach (
      class, LU_TOPIC_LAYING, order->str,
      g_strdup_printf (gun->turn.shots == 0
                           ? _ ("Now the guns may fire. Click %s, and point at the enemy "
                                "to see the bolt’s path. Click to lay the gun, and click "
                                "again to fire.")
                           : _ ("Every man whom the bolt knocks over is dead, friend or "
                                "foe. %s has four shots in a move: lay it and fire again."),
                       gun->name));
}

static LuLesson *
lay_gun (const Class *class)
{
  const LuPiece *gun = class->staff->guns->len > 0 ? class->staff->guns->pdata[0] : NULL;
  g_autoptr (GString) order = g_string_new ("trail");

  if (gun == NULL || has_met (class, LU_EVENT_SHOT) || has_marched (class->staff))
    return NULL;
  if (get_status (class, gun).may_fire)
    return fire (class, gun);
  lu_phrase_add_name (order, gun->name);
  return get_status (class, gun).wants_trail
             ? teach (class, LU_TOPIC_LAYING, order->str,
                      g_strdup (_ ("Two men must stand at the trail of a gun that has fired. With "
                                   "the gun in hand, press T.")))
             : NULL;
}

static LuLesson *
settle (const Class *class)
{
  g_autoptr (OpTrial) trial = op_try (class->staff, class->staff->table, "end");
  gboolean fights = trial != NULL && trial->ruling->fights->len > 0;
  gboolean takes = trial != NULL && lu_events_find (trial->ruling->events, LU_EVENT_HOLDER) != NULL;

  if (!fights && !takes)
    return NULL;
  return teach (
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
  return teach (class, LU_TOPIC_SPOILS, order->str,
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
  g_autofree char *name = dup_name (foes);
  LuEvent fight;

  op_order_add_who (staff, order, "against", foes);
  if (!ends_in (class, order->str, LU_EVENT_MELEE, &fight)
      || fight.melee.men[staff->side] <= fight.melee.men[staff->enemy])
    return NULL;
  return teach (class, LU_TOPIC_MELEE, order->str,
                say (_ ("Men who touch the enemy make a melee, and numbers win it. Click the label "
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
  return teach (class, topic, order->str, text);
}

static LuLesson *
overrun (const Class *class, GPtrArray *men, const LuPiece *gun)
{
  g_autoptr (GString) order = op_order_new (class->staff, "charge", men);

  lu_phrase_add_word (order, "against");
  lu_phrase_add_name (order, gun->name);
  if (!ends_in (class, order->str, LU_EVENT_HOLDER, NULL))
    return NULL;
  return teach (class, LU_TOPIC_SPOILS, order->str,
                say (_ ("A gun with no defender within six inches is there for the taking. Click "
                        "the label of {who}, and then {other}, to overrun it."),
                     men, gun->name));
}

static LuLesson *
approach (const Class *class, GPtrArray *men, const LuPiece *gun)
{
  const OpStaff *staff = class->staff;

  if (men->len < staff->rules.gun_captors || has_marched (staff)
      || op_distance (gun, op_middle (men)) < staff->rules.gun_zone)
    return NULL;
  return send (class, LU_TOPIC_SPOILS, men, lu_piece_centre (gun),
               say (_ ("{other} has no defender, and four men can take it. Drag {who} by their "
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
  return send (class, is_first ? LU_TOPIC_COVER : LU_TOPIC_MELEE, men, to,
               say (_ ("Foot go one foot in a move, and horse two. Drag {who} by their label "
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
      || (result == (LuResult) staff->side && can_take_gun (staff) && has_marched (staff)))
    return NULL;
  return teach (class, LU_TOPIC_SCORE, "finish",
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
  return teach (class, LU_TOPIC_SCORE, order,
                g_strdup_printf (_ ("A battle is won when the enemy has no free man left, or gives "
                                    "in, as this one does. In the main menu, choose Close the "
                                    "Battle and “%s Has Won”."),
                                 lu_table_get_side_name (staff->table, staff->side)));
}

static LuLesson *
end_move (const Class *class)
{
  const OpStaff *staff = class->staff;
  LuTopic topic = staff->table->move == 1           ? LU_TOPIC_COVER
                  : has_met (class, LU_EVENT_MELEE) ? LU_TOPIC_SPOILS
                                                    : LU_TOPIC_MELEE;

  return teach (class, topic, "end",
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

static const Row opening[] = { put_down, toe_line, toss, NULL };
static const Row syllabus[] = { settle,         haul_gun, take_cover,   lay_gun,
                                lead_prisoners, take_gun, close_battle, accept_surrender,
                                charge,         advance,  end_move,     NULL };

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
