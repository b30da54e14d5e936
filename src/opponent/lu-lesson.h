/* The guide of a first battle. Like the general it remembers nothing: the lesson follows from the
 * battle, so it outlasts undo and reopening, and a pupil may take things in another order. */
#pragma once

#include "battle/lu-battle.h"

/* The built-in scenario that is laid out for it. */
#define LU_LESSON_SCENARIO "first-battle"

/* In the order in which they are usually met. */
typedef enum
{
  LU_TOPIC_PUTTING_DOWN,
  LU_TOPIC_GUNS_FIRST,
  LU_TOPIC_COVER,
  LU_TOPIC_LAYING,
  LU_TOPIC_MELEE,
  LU_TOPIC_SPOILS,
  LU_TOPIC_SCORE,
} LuTopic;

#define LU_N_TOPICS 7

typedef struct
{
  LuTopic topic;
  char *text;       /* what the rule is, and what to do now */
  char *order;      /* one way to do that, which a strict game accepts; NULL when all is done */
  const char *body; /* interned: whose men are to be put down; or NULL */
} LuLesson;

/* NULL unless the battle is a lesson, and the pupil has something to do or to read. */
LuLesson *lu_lesson_new (const LuBattle *battle);
void lu_lesson_free (LuLesson *self);

const char *lu_topic_get_title (LuTopic topic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuLesson, lu_lesson_free)
