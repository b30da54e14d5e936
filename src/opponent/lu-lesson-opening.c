/* The lessons up to the first shots, and what all lessons are made with. */
#include "opponent/lu-lesson-private.h"

#include "base/lu-text.h"
#include "battle/lu-story.h"

/* In inches: off the back line, and behind the middle of a house. */
#define STRAY 3.0
#define LEE 4.5

/* Takes @text. NULL if @order would be refused. */
LuLesson *
lesson_teach (const Class *class, LuTopic topic, const char *order, char *text)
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

char *
lesson_dup_name (GPtrArray *men)
{
  const LuPiece *first = men->pdata[0];

  return first->body != NULL ? lu_story_of_body (first->body) : g_strdup (first->name);
}

/* Fills in {who} and {other}. */
char *
lesson_say (const char *template, GPtrArray *men, const char *other)
{
  g_autofree char *who = lesson_dup_name (men);

  return lu_text_fill (template, "who", who, "other", other != NULL ? other : "", NULL);
}

/* Whether he had such an event in a move before this one. */
gboolean
lesson_has_met (const Class *class, LuEventType type)
{
  LU_FOREACH (const LuLine, line, class->battle->lines)
    if (!line->struck && line->to_move == class->staff->side
        && line->move < class->battle->table->move
        && lu_events_find (line->entry->events, type) != NULL)
      return TRUE;
  return FALSE;
}

gboolean
lesson_has_marched (const OpStaff *staff)
{
  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (man->turn.marched)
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
  lesson = lesson_teach (
      class, LU_TOPIC_PUTTING_DOWN, order->str,
      lesson_say (_ ("You are {other}. Each side puts down on its own back line, unseen by "
                     "the other. Drag along the free part of yours, to stand {who} there."),
                  men, lu_table_get_side_name (staff->table, staff->side)));
  if (lesson != NULL)
    lesson->body = body;
  return lesson;
}

LuLesson *
lesson_put_down (const Class *class)
{
  LU_FOREACH (const LuPiece, piece, class->staff->table->pieces)
    if (piece->side == class->staff->side && piece->body != NULL && lu_piece_is_counted (piece))
      return put_down_body (class, piece->body);
  return NULL;
}

LuLesson *
lesson_toe_line (const Class *class)
{
  const OpStaff *staff = class->staff;
  double line = lu_table_get_back_line (staff->table, staff->side);

  LU_FOREACH_PTR (GPtrArray, men, class->bodies)
    if (fabs (op_middle (men).y - line) > STRAY)
      {
        g_autoptr (GString) order = op_order_new (staff, "correct", men);

        op_order_add_point (staff, order, "to", (LuVec){ op_middle (men).x, line });
        lu_phrase_add_roughly (order, staff->table);
        return lesson_teach (
            class, LU_TOPIC_PUTTING_DOWN, order->str,
            lesson_say (_ ("The first move is measured from the back line, wherever a man "
                           "stands. Drag {who} back to it by their label."),
                        men, NULL));
      }
  return NULL;
}

/* With the first move, his gun is sure to have its men when it may fire. */
LuLesson *
lesson_toss (const Class *class)
{
  LuSide side = class->staff->side;
  g_autofree char *order = g_strconcat ("begin ", lu_side_words[side], NULL);

  return lesson_teach (
      class, LU_TOPIC_PUTTING_DOWN, order,
      g_strdup_printf (_ ("Your men are down. A toss decides who begins, but today it is "
                          "yours: press “%s Won It”, and the enemy puts down."),
                       lu_table_get_side_name (class->staff->table, side)));
}

static LuGunStatus
get_status (const Class *class, const LuPiece *gun)
{
  return class->staff->book->get_gun_status (class->staff->table, gun);
}

LuLesson *
lesson_haul_gun (const Class *class)
{
  const OpStaff *staff = class->staff;
  const LuPiece *gun = staff->guns->len > 0 ? staff->guns->pdata[0] : NULL;
  g_autoptr (GString) order = g_string_new ("move");

  if (staff->table->move > 1 || gun == NULL || gun->turn.moved || !get_status (class, gun).may_move)
    return NULL;
  lu_phrase_add_name (order, gun->name);
  op_order_add_point (staff, order, "towards",
                      lu_vec_step (lu_piece_centre (gun), op_get_forward (staff), staff->stride));
  return lesson_teach (
      class, LU_TOPIC_GUNS_FIRST, order->str,
      g_strdup_printf (_ ("A gun moves or fires before any man moves, and needs four men "
                          "beside it. None may fire yet, so drag %s a little forward. "
                          "Its men go with it."),
                       gun->name));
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
  g_autofree char *name = lu_story_of_feature (house->name);

  op_order_add_point (class->staff, order, "towards", find_lee (class->staff, house));
  return lesson_teach (
      class, LU_TOPIC_COVER, order->str,
      lesson_say (_ ("Houses and walls really stop the bolt. D shows the ground that the "
                     "enemy’s gun cannot hit, and D again puts that away. Drag {who} by their "
                     "label to behind {other}."),
                  men, name));
}

/* For the foot, since the horse will be wanted for the charge. */
LuLesson *
lesson_take_cover (const Class *class)
{
  const OpStaff *staff = class->staff;

  if (staff->table->move > 1 || lesson_has_marched (staff))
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
  return lesson_teach (
      class, LU_TOPIC_LAYING, order->str,
      g_strdup_printf (gun->turn.shots == 0
                           ? _ ("Now the guns may fire. Click %s, and point at the enemy "
                                "to see the bolt’s path. Click to lay the gun, and click "
                                "again to fire.")
                           : _ ("Every man whom the bolt knocks over is dead, friend or "
                                "foe. %s has four shots in a move: lay it and fire again."),
                       gun->name));
}

LuLesson *
lesson_lay_gun (const Class *class)
{
  const LuPiece *gun = class->staff->guns->len > 0 ? class->staff->guns->pdata[0] : NULL;
  g_autoptr (GString) order = g_string_new ("trail");

  if (gun == NULL || lesson_has_met (class, LU_EVENT_SHOT) || lesson_has_marched (class->staff))
    return NULL;
  if (get_status (class, gun).may_fire)
    return fire (class, gun);
  lu_phrase_add_name (order, gun->name);
  return get_status (class, gun).wants_trail ? lesson_teach (
             class, LU_TOPIC_LAYING, order->str,
             g_strdup (_ ("Two men must stand at the trail of a gun that has fired. With "
                          "the gun in hand, press T.")))
                                             : NULL;
}
