/* The umpire's map, panel and bars in a Kriegsspiel. */

#pragma once

#include "app/field/lu-field-page.h"

#define LU_TYPE_EXERCISE_PAGE (lu_exercise_page_get_type ())
G_DECLARE_FINAL_TYPE (LuExercisePage, lu_exercise_page, LU, EXERCISE_PAGE, LuFieldPage)

LuFieldPage *lu_exercise_page_new (LuSession *session);
