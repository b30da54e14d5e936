/* Whose move it is, what may still be done in it, what its end will bring, and any question. */
#pragma once

#include "app/combat/lu-bout.h"
#include "app/lu-session.h"
#include "app/solo/lu-adjutant.h"
#include "opponent/lu-lesson.h"

#include <adwaita.h>

#define LU_TYPE_TURN_CARD (lu_turn_card_get_type ())

G_DECLARE_FINAL_TYPE (LuTurnCard, lu_turn_card, LU, TURN_CARD, GtkBox)

void lu_turn_card_set_session (LuTurnCard *self, LuSession *session);

/* The task that is in hand, or NULL. */
void lu_turn_card_show_bout (LuTurnCard *self, LuSession *session, const LuBout *bout);

void lu_turn_card_set_adjutant (LuTurnCard *self, LuAdjutant *adjutant);

/* The one that it shows, or NULL. */
const LuLesson *lu_turn_card_get_lesson (LuTurnCard *self);
