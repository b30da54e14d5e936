/* The guide's words in a first battle. It is hidden in any other. */
#pragma once

#include "app/lu-session.h"
#include "opponent/lu-lesson.h"

#include <gtk/gtk.h>

#define LU_TYPE_LESSON_CARD (lu_lesson_card_get_type ())

G_DECLARE_FINAL_TYPE (LuLessonCard, lu_lesson_card, LU, LESSON_CARD, GtkBox)

void lu_lesson_card_set_session (LuLessonCard *self, LuSession *session);

/* NULL if it shows none. */
const LuLesson *lu_lesson_card_get_lesson (LuLessonCard *self);
