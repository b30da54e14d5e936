#pragma once

#include "opponent/lu-lesson.h"
#include "opponent/lu-op.h"

typedef struct
{
  const LuBattle *battle;
  const OpStaff *staff; /* the pupil's */
  GPtrArray *bodies;    /* his groups that have yet to move, the largest first */
} Class;

/* lu-lesson-opening.c */
LuLesson *lesson_teach (const Class *class, LuTopic topic, const char *order, char *text);
char *lesson_dup_name (GPtrArray *men);
char *lesson_say (const char *template, GPtrArray *men, const char *other);
gboolean lesson_has_met (const Class *class, LuEventType type);
gboolean lesson_has_marched (const OpStaff *staff);

/* The rows of the first two moves. */
LuLesson *lesson_put_down (const Class *class);
LuLesson *lesson_toe_line (const Class *class);
LuLesson *lesson_toss (const Class *class);
LuLesson *lesson_haul_gun (const Class *class);
LuLesson *lesson_take_cover (const Class *class);
LuLesson *lesson_lay_gun (const Class *class);
